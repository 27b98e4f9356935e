//! Typed positions of either game, and every move from those that are accepted.

#![no_main]

#[allow(dead_code, reason = "each target checks its own share of the promises")]
#[path = "../../tests/suite/rules/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|text: &str| promises::typed_position(text));
