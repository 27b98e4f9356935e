//! Making training data. A line is a variant, a position, and its worth to the mover from -1 (lost) to 1 (won).

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use fastrand::Rng;
use hinkey::engine::score::{self, Score};
use hinkey::engine::{Effort, Engine};
use hinkey::rules::{Game, Position, Variant};

use crate::Result;

/// How much of a position's worth comes from the rest of the game, and not from its own search: TD(λ).
const HINDSIGHT: f32 = 0.8;
/// A result counts for a little less with each ply that it is away, which teaches the winner to make progress.
const DISCOUNT: f32 = 0.998;
/// Shuffling teaches little, so a level game is dropped after this many plies without progress.
const PATIENCE: usize = 8;
/// A side that leads by more than this is given longer, and if it gets nowhere its lead counts for less.
const LEVEL: f32 = 0.2;
const LEADERS_PATIENCE: usize = 28;
const STUCK: f32 = 0.7;
/// Each game is replayed this many times from a random move, because a search must also judge positions that good
/// play never reaches.
const BRANCHES: usize = 4;
const BRANCH_PLIES: usize = 28;
/// The branches start within this many plies, since most games turn there.
const MIDDLE_GAME: usize = 44;
const DECIDED: Score = 400;

#[derive(clap::Args)]
pub struct Args {
    variant: Variant,
    /// Stop after this many positions
    #[arg(long, default_value_t = 1_000_000)]
    positions: usize,
    /// Nodes a move
    #[arg(long, default_value_t = 1_000)]
    nodes: u64,
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Play with this network, not the built-in one
    #[arg(long)]
    weights: Option<PathBuf>,
}

struct Step {
    position: Position,
    worth: f32,
    /// The search never estimates a position with a compulsory capture.
    estimated: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut engine = crate::engine(args.variant, args.weights.as_deref())?;
    let (mut random, mut out) = (Rng::with_seed(args.seed), BufWriter::new(std::io::stdout().lock()));
    let mut written = 0;
    while written < args.positions {
        let mut game = opening(&mut engine, args.variant, &mut random)?;
        written += write(&mut out, &play(&mut engine, &mut game, args.nodes, usize::MAX, &mut random)?)?;
        for _ in 0..BRANCHES {
            let mut branch = game.until(random.usize(..game.moves().len().min(MIDDLE_GAME)));
            branch.play(random.choice(branch.legal_moves()).ok_or("a game went on after its end")?)?;
            written += write(&mut out, &play(&mut engine, &mut branch, args.nodes, BRANCH_PLIES, &mut random)?)?;
        }
    }
    Ok(out.flush()?)
}

/// A few careless moves.
pub fn opening(engine: &mut Engine, variant: Variant, random: &mut Rng) -> Result<Game> {
    let mut game = Game::new(variant);
    let effort = Effort { depth: 1, whim: random.i32(60..400), recalls: false, ..Effort::FULL };
    for _ in 0..random.usize(3..14) {
        let Some(analysis) = engine.analyse(&game, effort, random.u64(..)) else { break };
        game.play(analysis.mv)?;
    }
    Ok(game)
}

fn play(engine: &mut Engine, game: &mut Game, nodes: u64, plies: usize, random: &mut Rng) -> Result<Vec<Step>> {
    let mut steps: Vec<Step> = Vec::new();
    loop {
        match (steps.last_mut(), game.quiet_plies()) {
            (Some(last), PATIENCE..) if last.worth.abs() < LEVEL => break,
            (Some(last), LEADERS_PATIENCE..) => {
                last.worth *= STUCK;
                break;
            }
            _ => {}
        }
        let nodes = if game.legal_moves().len() == 1 { nodes / 8 } else { nodes };
        let effort = Effort { nodes, whim: 6, ..Effort::FULL };
        let Some(analysis) = engine.analyse(game, effort, random.u64(..)) else { break };
        let estimated = game.variant().is_hinkey() || analysis.mv.captures() == 0;
        steps.push(Step { position: game.position(), worth: worth(analysis.score), estimated });
        game.play(analysis.mv)?;
        // The play of a decided game is all alike, so only a little of it is kept.
        let is_decided = analysis.result.is_some() || analysis.score.abs() > DECIDED;
        if estimated && (is_decided && random.u32(..4) == 0 || steps.len() >= plies) {
            break;
        }
    }
    Ok(steps)
}

/// Prints a game's positions, the last first, and says how many there were.
fn write(out: &mut impl Write, steps: &[Step]) -> Result<usize> {
    let mut later: Option<f32> = None;
    for Step { position, worth, estimated } in steps.iter().rev() {
        let worth = worth + HINDSIGHT * (later.map_or(*worth, |later| -later * DISCOUNT) - worth);
        later = Some(worth);
        if *estimated {
            writeln!(out, "{} {position} {worth:.4}", position.variant())?;
        }
    }
    Ok(steps.iter().filter(|step| step.estimated).count())
}

pub fn worth(score: Score) -> f32 {
    match score::plies_to_go(score) {
        Some(plies) => DISCOUNT.powi(plies) * score.signum() as f32,
        None => (score as f32 / 200.0).tanh(),
    }
}
