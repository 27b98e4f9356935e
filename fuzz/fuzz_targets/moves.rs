//! Typed moves. The first line of the input is the text, and the bytes after it choose the game and its moves.

#![no_main]

#[allow(dead_code, reason = "each target checks its own share of the promises")]
#[path = "../../tests/suite/rules/promises.rs"]
mod promises;

use hinkey::rules::{Position, Variant};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let (text, rest) = data.split_at(data.iter().position(|&byte| byte == b'\n').unwrap_or(data.len()));
    let [_, variant, picks @ ..] = rest else { return };
    let game = promises::play_out(Position::start(Variant::ALL[usize::from(*variant) % Variant::ALL.len()]), picks);
    promises::typed_move(&game, &String::from_utf8_lossy(text));
});
