//! Move generation against a plain C bitboard counter, which is compiled with `cc -O2` and timed in the same run.
//!
//! `cargo bench --bench perft` fails if the counts differ, or if ours runs at under 0.8 of the C counter's speed.

use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::time::Instant;

use hinkey::rules::Side::{First, Second};
use hinkey::rules::{Position, Variant};

const COUNTER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/perft-in-c");
const ROUNDS: usize = 5;
const LEAST_RATIO: f64 = 0.8;

/// The first side is to move in each.
const CASES: [(&str, Variant, &str, u32); 4] = [
    ("checkers, start", Variant::Checkers, "B:W21-32:B1-12", 11),
    ("checkers, kings", Variant::Checkers, "B:WK3,K12,21,26,28:B5,9,K18,K30,K32", 10),
    ("hinkey, start", Variant::Hinkey, "H:H:T:9:9", 6),
    ("hinkey, sliding", Variant::Hinkey, "H:Ha1,g1,d2,e5,c4:Tb4,f4,c5,d7:0:0", 6),
];

fn main() -> ExitCode {
    let compiled = Command::new("cc")
        .args(["-O2", "-std=c11", "-Wall", "-Wextra", "-Wconversion", "-pedantic", "-Werror", "-o", COUNTER])
        .arg(concat!(env!("CARGO_MANIFEST_DIR"), "/benches/perft.c"))
        .status();
    assert!(compiled.expect("this benchmark needs a C compiler called cc").success());

    println!("million leaves a second, best of {ROUNDS} alternating rounds");
    println!("{:16} {:>5} {:>11} {:>6} {:>6} {:>6}", "", "depth", "leaves", "Rust", "C", "ratio");
    let mut fast_enough = true;
    for (name, variant, text, depth) in CASES {
        let position = Position::parse(variant, text).expect("the case is a position");
        let (mut leaves, mut ours, mut theirs) = (0, f64::MAX, f64::MAX);
        for _ in 0..ROUNDS {
            let start = Instant::now();
            leaves = black_box(position).perft(depth);
            ours = ours.min(start.elapsed().as_secs_f64());
            let (expected, seconds) = count_in_c(position, depth);
            assert_eq!(leaves, expected, "{name}");
            theirs = theirs.min(seconds);
        }
        let [rust, c] = [ours, theirs].map(|seconds| leaves as f64 / seconds / 1e6);
        println!("{name:16} {depth:5} {leaves:11} {rust:6.0} {c:6.0} {:6.2}", rust / c);
        fast_enough &= rust / c >= LEAST_RATIO;
    }
    if fast_enough { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// The C counter's count, and how many seconds it took.
fn count_in_c(position: Position, depth: u32) -> (u64, f64) {
    let numbers = match position {
        Position::Checkers(p) => vec![depth, p.pieces(First), p.pieces(Second), p.kings(First) | p.kings(Second)],
        Position::Hinkey(p) => {
            vec![depth, p.coins(First), p.coins(Second), p.in_hand(First).into(), p.in_hand(Second).into()]
        }
    };
    let output = Command::new(COUNTER).arg(position.variant().name()).args(numbers.iter().map(u32::to_string)).output();
    let line = String::from_utf8(output.expect("the counter runs").stdout).expect("the counter prints text");
    let (count, seconds) = line.trim().split_once(' ').expect("the counter prints two numbers");
    (count.parse().expect("a count"), seconds.parse().expect("a time"))
}
