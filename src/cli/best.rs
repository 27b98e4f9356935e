//! `hinkey best`: the computer's move.

use std::sync::Arc;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::line::Line;
use super::{
    failure::Failure,
    output::{print, print_json},
};
use crate::config::Config;
use crate::engine::{Choice, Effort, Engine, Level, Proven, Tables};
use crate::rules::{Outcome, Position, Variant};

const DEFAULT_MILLIS: u64 = 1_000;
const MAX_MILLIS: u64 = 24 * 60 * 60 * 1_000;
const MAX_NODES: u64 = 1_000_000_000_000;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    line: Line,

    /// Play as this level does, from 1 to 6, or a step between two such as 2.5
    #[arg(long, value_name = "N", allow_negative_numbers = true, group = "strength")]
    level: Option<Level>,

    /// Think at full strength for this many milliseconds [default: 1000]
    #[arg(long, value_name = "N", allow_negative_numbers = true, group = "strength", value_parser = clap::value_parser!(u64).range(1..=MAX_MILLIS))]
    millis: Option<u64>,

    /// Think at full strength until this many positions have been visited
    #[arg(long, value_name = "N", allow_negative_numbers = true, group = "strength", value_parser = clap::value_parser!(u64).range(1..=MAX_NODES))]
    nodes: Option<u64>,

    /// With --level or --nodes, the same seed gives the same answer [default: random]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    r#move: String,
    nodes: u64,
    result: Option<Proven>,
}

pub fn run(args: &Args, config: &Config) -> Result<(), Failure> {
    let game = args.line.game()?;
    if let Some(Outcome { reason, .. }) = game.outcome() {
        return Err(Failure::bad_input(format!("the game is over ({reason}), so there is no move to find")));
    }

    let mut engine = Engine::new(tables(args, game.position(), config));
    let seed = args.seed.unwrap_or_else(|| fastrand::u64(..));
    let effort = match args.nodes {
        Some(nodes) => Effort { nodes, ..Effort::FULL },
        None => Effort { time: Duration::from_millis(args.millis.unwrap_or(DEFAULT_MILLIS)), ..Effort::FULL },
    };
    let choice = match args.level {
        Some(level) => engine.choose(&game, level, Duration::MAX, seed),
        None => engine.analyse(&game, effort, seed).map(Choice::from),
    };
    let Choice { mv, nodes, result } = choice.ok_or_else(|| Failure::other("the search found no move"))?;

    if args.json {
        return print_json(&Report { r#move: mv.to_string(), nodes, result });
    }
    print(format_args!("move: {mv}\nnodes: {nodes}"))?;
    match result {
        Some(Proven::Win) => print("result: win"),
        Some(Proven::Draw) => print("result: draw"),
        Some(Proven::Loss) => print("result: loss"),
        None => Ok(()),
    }
}

/// An answer that must repeat cannot depend on what happens to be cached, so only a timed search uses tables that it
/// would not wait for.
fn tables(args: &Args, position: Position, config: &Config) -> Arc<Tables> {
    if Tables::cover(position) && args.level.is_none_or(Level::finishes) {
        let tables = Tables::new(config.cache.clone());
        wait_for(&tables, position.variant());
        return tables;
    }
    match &config.cache {
        Some(cache) if args.level.is_none() && args.nodes.is_none() => Tables::already_built(cache, position),
        _ => Tables::none(),
    }
}

/// Shows a bar on standard error, if that is a terminal, for as long as the tables take to build.
fn wait_for(tables: &Tables, variant: Variant) {
    let style = ProgressStyle::with_template("Solving the endgames {bar:30} {percent}%");
    let bar = ProgressBar::new(100).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
    tables.wait(variant, |done| bar.set_position((done * 100.0) as u64));
    bar.finish_and_clear();
}
