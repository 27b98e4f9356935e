//! The integration tests: one binary, with a module for each area.

mod backup;
mod club;
mod database;
mod discord;
mod endings;
mod parsers;
mod rules;
mod terminal;
