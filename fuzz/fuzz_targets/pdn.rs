//! Game files in any encoding.

#![no_main]

#[allow(dead_code, reason = "each target checks its own share of the promises")]
#[path = "../../tests/suite/rules/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| promises::game_file(bytes));
