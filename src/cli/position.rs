//! `hinkey position`: where a line of moves leads.

use serde::Serialize;

use super::line::Line;
use super::{
    failure::Failure,
    output::{print, print_json},
};
use crate::rules::{Game, Move, Side};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    line: Line,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    position: String,
    moves: Vec<String>,
    outcome: Option<Ending>,
    #[serde(skip_serializing_if = "Option::is_none")]
    keeps: Option<Keeps>,
}

#[derive(Serialize)]
struct Ending {
    winner: Option<&'static str>,
    reason: &'static str,
}

#[derive(Serialize)]
struct Keeps {
    heads: u8,
    tails: u8,
}

pub fn run(args: &Args) -> Result<(), Failure> {
    let mut report = Report::of(&args.line.game()?);
    if args.json {
        // Scripts compare the list, so its order is that of plain strings.
        report.moves.sort_unstable();
        return print_json(&report);
    }
    print(format_args!("position: {}", report.position))?;
    match report.outcome {
        None => print(format_args!("moves: {}", report.moves.join(" "))),
        Some(Ending { winner: Some(winner), reason }) => print(format_args!("outcome: {winner} wins ({reason})")),
        Some(Ending { winner: None, reason }) => print(format_args!("outcome: draw ({reason})")),
    }?;
    report.keeps.map_or(Ok(()), |Keeps { heads, tails }| print(format_args!("keeps: heads {heads}, tails {tails}")))
}

impl Report {
    fn of(game: &Game) -> Self {
        Self {
            position: game.position().to_string(),
            moves: game.legal_moves().iter().map(Move::to_string).collect(),
            outcome: game.outcome().map(|outcome| Ending {
                winner: outcome.winner.map(|side| game.variant().side_name(side)),
                reason: outcome.reason.name(),
            }),
            keeps: game
                .tally()
                .map(|tally| Keeps { heads: tally.keeps(Side::First), tails: tally.keeps(Side::Second) }),
        }
    }
}
