//! Positions with their known moves, counts and results.

use hinkey::rules::{Position, Variant};
use serde_json::{Value, json};

use super::set_up;
use crate::terminal::succeeds;

fn cases() -> Vec<(Variant, Value)> {
    let lines =
        concat!(include_str!("../../data/vectors/checkers.jsonl"), include_str!("../../data/vectors/hinkey.jsonl"));
    let cases: Vec<Value> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() > 100);
    cases.into_iter().map(|case| (case["rules"].as_str().unwrap_or("checkers").parse().unwrap(), case)).collect()
}

#[test]
fn the_terminal_gives_every_vectors_moves_and_outcome() {
    for (variant, case) in cases() {
        let args = ["position", "--json", variant.name(), "--from", case["position"].as_str().unwrap()];
        let report: Value = serde_json::from_str(&succeeds(&args)).unwrap();
        for key in ["position", "moves", "outcome"] {
            assert_eq!(report[key], case[key], "{key} of {}", case["name"]);
        }
    }
}

#[test]
fn every_vectors_moves_can_be_typed_and_counted() {
    for (variant, case) in cases() {
        let game = set_up(variant, case["position"].as_str().unwrap());
        for text in case["moves"].as_array().unwrap() {
            assert_eq!(&json!(game.clone().play_text(text.as_str().unwrap()).unwrap().to_string()), text);
        }
        for (depth, count) in (1..).zip(case["perft"].as_array().unwrap()) {
            assert_eq!(&json!(game.position().perft(depth)), count, "depth {depth} of {}", case["name"]);
        }
    }
}

fn check_start_counts(most_nodes: u64) {
    let counts: Value = serde_json::from_str(include_str!("../../data/vectors/perft.json")).unwrap();
    for variant in Variant::ALL {
        let start = Position::start(variant);
        assert_eq!(counts[variant.name()]["position"], start.to_string());
        for row in counts[variant.name()]["perft"].as_array().unwrap() {
            let (depth, nodes) = (row["depth"].as_u64().unwrap() as u32, row["nodes"].as_u64().unwrap());
            if nodes <= most_nodes {
                assert_eq!(start.perft(depth), nodes, "{variant} at depth {depth}");
            }
        }
    }
}

#[test]
fn the_start_positions_have_the_published_counts() {
    check_start_counts(100_000_000);
}

/// Deep enough to tell Hinkey's rule sets apart, and to catch a generator that merges two routes of a jump.
#[test]
#[ignore = "takes a minute without --release"]
fn the_start_positions_have_the_published_deep_counts() {
    check_start_counts(2_000_000_000);
}
