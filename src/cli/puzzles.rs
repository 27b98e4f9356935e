//! `hinkey puzzles`: print a game's puzzles with their solutions.

use super::{
    failure::Failure,
    output::{print, print_json},
};
use crate::puzzle::{self, Puzzle};
use crate::rules::Variant;

#[derive(clap::Args)]
pub struct Args {
    /// checkers or hinkey
    #[arg(value_name = "GAME")]
    variant: Variant,

    /// Print a JSON object for each puzzle
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    if args.variant == Variant::Morris {
        return Err(Failure::bad_input("there are no puzzles for the morris rules: ask for hinkey or checkers"));
    }
    puzzle::all(args.variant).iter().try_for_each(|Puzzle { number, entry, .. }| match args.json {
        true => print_json(entry),
        false => {
            let (grade, goal, solution) = (entry.grade.name(), entry.goal.name(), entry.solution.join(" "));
            print(format_args!("{number:>3}  {grade:<6}  {goal:<4}  {}  {solution}", entry.position))
        }
    })
}
