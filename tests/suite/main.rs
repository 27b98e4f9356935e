//! The integration tests: one binary, with a module for each area.

mod endings;
mod rules;
mod terminal;
