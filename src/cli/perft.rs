//! `hinkey perft`: count move sequences, to check and time the move generator.

use super::line::Start;
use super::{Failure, print};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    start: Start,

    /// How many moves each sequence has, up to 64
    #[arg(value_parser = clap::value_parser!(u32).range(..=64), allow_negative_numbers = true)]
    depth: u32,

    /// Changes nothing, as a number is JSON already
    #[arg(long)]
    json: bool,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    print(args.start.position()?.perft(args.depth))
}
