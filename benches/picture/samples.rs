//! The games that are drawn, and the timer.

use cpu_time::ThreadTime;
use hinkey::picture::{Look, Name, Scene};
use hinkey::rules::{Game, Move, Variant};
use hinkey::view::captions;

const GAMES: usize = 6;
const REPLAY_PLIES: usize = 80;

/// Seeded random games of the replay's length. Every other one takes whenever it can, which makes busier pictures.
pub fn games(look: Look) -> Vec<Game> {
    let variant = if look.suits(Variant::Checkers) { Variant::Checkers } else { Variant::Hinkey };
    let is_capture = |mv: &Move| mv.captures() > 0;
    let play = |seed: u64| {
        let (mut random, mut game) = (fastrand::Rng::with_seed(seed), Game::new(variant));
        for _ in 0..REPLAY_PLIES {
            let mut moves = game.legal_moves();
            if seed % 2 == 1 && moves.iter().any(is_capture) {
                moves.retain(is_capture);
            }
            game.play(random.choice(moves)?).ok()?;
        }
        Some(game)
    };
    [0, 1].into_iter().flat_map(|first| (first..).step_by(2).filter_map(play).take(GAMES / 2)).collect()
}

pub fn scene(look: Look, game: Game, number: usize) -> Scene {
    let name = |name| Name { display: format!("{name} {number}"), username: String::new() };
    Scene { names: ["Alexandra", "Bartholomew"].map(name), ..captions::scene(game, look) }
}

/// The thread CPU time that `work` takes, in seconds, and what it gives.
pub fn timed<T>(work: impl Fn() -> T) -> (f64, T) {
    let start = ThreadTime::now();
    let made = work();
    (start.elapsed().as_secs_f64(), made)
}
