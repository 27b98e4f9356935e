//! The ids of buttons and menus, which anyone can forge.

#![no_main]

#[allow(dead_code, reason = "each target checks its own share of the promises")]
#[path = "../../tests/suite/parsers/promises.rs"]
mod promises;

libfuzzer_sys::fuzz_target!(|text: &str| {
    promises::button_id(text);
});
