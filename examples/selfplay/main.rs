//! Tunes and measures the computer player by letting it play itself. `docs/computer.md` has the recipe.

mod fit;
mod games;
mod matches;
mod samples;
mod tune;

use std::error::Error;
use std::path::Path;

use clap::Parser;
use hinkey::engine::network::{Network, WEIGHTS};
use hinkey::engine::{Engine, Tables};
use hinkey::rules::Variant;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Parser)]
enum Command {
    /// Play games, and print each position with what it turned out to be worth
    Games(games::Args),
    /// Fit a network to those positions
    Fit(fit::Args),
    /// Match one network against another
    Duel(matches::Duel),
    /// Look for a better selectivity for the search
    Tune(tune::Args),
    /// Match each level against the one below, and level 1 against a greedy player
    Ladder(matches::Ladder),
}

fn main() -> std::process::ExitCode {
    let result = match Command::parse() {
        Command::Games(args) => games::run(&args),
        Command::Fit(args) => fit::run(&args),
        Command::Duel(args) => matches::duel(&args),
        Command::Tune(args) => tune::run(&args),
        Command::Ladder(args) => matches::ladder(&args),
    };
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(2, |()| 0).into()
}

fn weights(path: &Path) -> Result<[u8; 2 * WEIGHTS]> {
    let bytes = std::fs::read(path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(bytes.try_into().map_err(|_| format!("{} is not a file of weights", path.display()))?)
}

/// An engine with its tables ready, and with the network in the file `weights` or else the built-in one.
fn engine(variant: Variant, weights: Option<&Path>) -> Result<Engine> {
    let tables = Tables::new(std::env::var_os("HINKEY_CACHE").map(Into::into));
    tables.wait(variant, |_| {});
    let mut engine = Engine::new(tables);
    if let Some(path) = weights {
        engine.judgement(variant).network = Network::new(&self::weights(path)?);
    }
    Ok(engine)
}
