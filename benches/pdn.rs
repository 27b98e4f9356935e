//! Reading a file of 10,000 random games, each played to its end.
//!
//! `cargo bench --bench pdn` fails if a game does not read back, or if a file takes a second or more.

use std::process::ExitCode;
use std::time::{Duration, Instant};

use hinkey::rules::pdn::{self, Tags};
use hinkey::rules::{Game, Variant};

const GAMES: usize = 10_000;
const ROUNDS: usize = 5;

fn main() -> ExitCode {
    let mut random = fastrand::Rng::with_seed(1);
    let tags = Tags { players: ["First".into(), "Second".into()], ..Tags::default() };
    let mut fast_enough = true;
    for variant in [Variant::Checkers, Variant::Hinkey] {
        let (mut file, mut plies) = (String::new(), 0);
        for _ in 0..GAMES {
            let mut game = Game::new(variant);
            while let Some(mv) = random.choice(game.legal_moves()) {
                game.play(mv).expect("the move is legal");
            }
            plies += game.moves().len();
            file += &pdn::write(&game, &tags);
        }
        let best = (0..ROUNDS).map(|_| time_reading(file.as_bytes(), plies)).min().expect("there is a round");
        let megabytes = file.len() as f64 / 1e6;
        println!("{variant:8} {GAMES} games, {plies} plies, {megabytes:.1} MB: {best:.0?} (best of {ROUNDS})");
        fast_enough &= best < Duration::from_secs(1);
    }
    if fast_enough { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn time_reading(file: &[u8], plies: usize) -> Duration {
    let start = Instant::now();
    let text = pdn::decode(file).expect("the file is text");
    let read: usize = pdn::games(&text).map(|record| record.expect("the game reads back").game.moves().len()).sum();
    assert_eq!(read, plies);
    start.elapsed()
}
