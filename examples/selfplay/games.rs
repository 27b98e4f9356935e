//! Making training data. A line is a variant, a position, and its worth to the mover from -1 (lost) to 1 (won).

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use fastrand::Rng;
use hinkey::engine::score::{self, Score};
use hinkey::engine::{Effort, Engine};
use hinkey::rules::{Game, Position, Variant};

use crate::Result;

/// How much of a position's worth comes from the rest of the game, and not from its own search: TD(λ).
const HINDSIGHT: f32 = 0.75;
/// A result counts for a little less with each ply that it is away, which teaches the winner to make progress.
const DISCOUNT: f32 = 0.998;
/// Shuffling teaches little, so a game is dropped after this many plies without progress.
const PATIENCE: usize = 20;
/// One move in this many is random, because a search must also judge positions that good play never reaches.
const STRAY: u32 = 24;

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
    /// The move was random, so what followed says nothing about this position.
    strayed: bool,
    /// The search never estimates a position with a compulsory capture.
    estimated: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let mut engine = crate::engine(args.variant, args.weights.as_deref())?;
    let (mut random, mut out) = (Rng::with_seed(args.seed), BufWriter::new(std::io::stdout().lock()));
    let mut written = 0;
    while written < args.positions {
        let mut later: Option<f32> = None;
        for step in play(&mut engine, args, &mut random)?.iter().rev() {
            let hindsight = later.filter(|_| !step.strayed).map_or(step.worth, |later| -later * DISCOUNT);
            let worth = step.worth + HINDSIGHT * (hindsight - step.worth);
            later = Some(worth);
            if step.estimated {
                writeln!(out, "{} {} {worth:.4}", args.variant, step.position)?;
                written += 1;
            }
        }
    }
    Ok(out.flush()?)
}

fn play(engine: &mut Engine, args: &Args, random: &mut Rng) -> Result<Vec<Step>> {
    let mut game = Game::new(args.variant);
    let opening = Effort { depth: 1, whim: random.i32(60..500), ..Effort::FULL };
    for _ in 0..random.usize(2..12) {
        let Some(analysis) = engine.analyse(&game, opening, random.u64(..)) else { break };
        game.play(analysis.mv)?;
    }
    let mut steps = Vec::new();
    let effort = Effort { nodes: args.nodes, whim: 8, ..Effort::FULL };
    while game.quiet_plies() < PATIENCE {
        let moves = game.legal_moves();
        let nodes = if moves.len() == 1 { args.nodes / 4 } else { args.nodes };
        let Some(analysis) = engine.analyse(&game, Effort { nodes, ..effort }, random.u64(..)) else { break };
        let mv = if random.u32(..STRAY) == 0 { moves[random.usize(..moves.len())] } else { analysis.mv };
        let estimated = args.variant.is_hinkey() || mv.captures() == 0;
        steps.push(Step {
            position: game.position(),
            worth: worth(analysis.score),
            strayed: mv != analysis.mv,
            estimated,
        });
        game.play(mv)?;
        // The play of a decided game is all alike, so only a little of it is kept.
        if analysis.result.is_some() && random.u32(..6) == 0 {
            break;
        }
    }
    Ok(steps)
}

fn worth(score: Score) -> f32 {
    match score::plies_to_go(score) {
        Some(plies) => DISCOUNT.powi(plies) * score.signum() as f32,
        None => (score as f32 / 200.0).tanh(),
    }
}
