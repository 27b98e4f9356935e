//! Nodes a second on one thread, and how long the endgame tables take to build: `cargo bench --bench engine`.
//!
//! Perft, one move at a time, runs between the searches as a yardstick, so that the ratio holds on a busy machine.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hinkey::engine::{Effort, Engine, Level, Tables};
use hinkey::rules::{Game, Position, Rules, Variant};

const NODES: u64 = 300_000;
/// Each position is timed this often, and its best time counts.
const ROUNDS: usize = 3;

fn main() {
    let mut engine = Engine::new(Tables::none());
    for variant in [Variant::Checkers, Variant::Hinkey] {
        let (mut searched, mut searching, mut walked, mut walking) = (0, 0.0, 0, 0.0);
        let games = positions(&mut engine, variant);
        for game in &games {
            let effort = Effort { nodes: NODES, ..Effort::FULL };
            let (nodes, seconds) = best_time(|| engine.analyse(game, effort, 0).map_or(0, |analysis| analysis.nodes));
            (searched, searching) = (searched + nodes, searching + seconds);
            let (nodes, seconds) = best_time(|| match game.position() {
                Position::Checkers(position) => walk(&position, 6),
                Position::Hinkey(position) => walk(&position, 4),
            });
            (walked, walking) = (walked + nodes, walking + seconds);
        }
        let (search, walk) = (searched as f64 / searching / 1e6, walked as f64 / walking / 1e6);
        let (count, cost) = (games.len(), walk / search);
        println!("{variant}: {search:.1} M nodes/s over {count} positions; a node costs {cost:.1} plain moves");
    }
    for variant in Variant::ALL {
        let started = Instant::now();
        let megabytes = Tables::new(None).wait(variant, |_| {}).size() as f64 / 1e6;
        println!("{variant} endings: {megabytes:.1} MB in {:.2} s", started.elapsed().as_secs_f64());
    }
}

/// Every sixth position from the first 60 plies of three games between equals.
fn positions(engine: &mut Engine, variant: Variant) -> Vec<Game> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut positions = Vec::new();
    for _ in 0..3 {
        let mut game = Game::new(variant);
        for ply in 0..60 {
            let Some(choice) = engine.choose(&game, Level::ALL[4], Duration::MAX, random.u64(..)) else { break };
            if ply % 6 == 0 {
                positions.push(game.clone());
            }
            game.play(choice.mv).expect("the engine's move is legal");
        }
    }
    positions
}

fn walk<P: Rules>(position: &P, depth: u32) -> u64 {
    if depth == 0 {
        black_box(position);
        return 1;
    }
    1 + position.moves().iter().map(|&mv| walk(&position.after(mv), depth - 1)).sum::<u64>()
}

fn best_time(mut work: impl FnMut() -> u64) -> (u64, f64) {
    (0..ROUNDS).fold((0, f64::MAX), |(_, best), _| {
        let started = Instant::now();
        (work(), best.min(started.elapsed().as_secs_f64()))
    })
}
