//! Scenarios played through the host and an in-memory channel, on a fake clock.

mod challenges;
mod clocks;
mod coins;
mod computer;
pub mod evening;
mod faults;
pub mod flaky;
mod moves;
mod offers;
mod privacy;
mod standings;
mod watching;
