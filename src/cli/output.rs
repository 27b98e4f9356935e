//! Writing a command's results.

use std::fmt::Display;
use std::io::{self, Write};

use serde::Serialize;

use super::failure::Failure;

/// Writes a line to standard output. Unlike `println!`, it does not panic when the reader has gone.
pub fn print(line: impl Display) -> Result<(), Failure> {
    writeln!(io::stdout().lock(), "{line}").map_err(Failure::writing)
}

pub fn print_json(value: &impl Serialize) -> Result<(), Failure> {
    print(serde_json::to_string(value).map_err(Failure::other)?)
}

/// Writes a line to standard error, beside the results. A reader that has gone is no failure.
pub fn note(line: impl Display) {
    writeln!(io::stderr().lock(), "{line}").ok();
}
