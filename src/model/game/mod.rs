//! A game between two players, as a pure aggregate: commands go in, and events or a refusal come out.

mod apply;
mod command;
mod counting;
mod deadline;
mod practice;
mod saved;
mod spectators;
mod state;
#[cfg(test)]
mod tests;
mod time_left;

pub use command::{GameCommand, GameEvent, GameRefusal};
pub use practice::was_helped;
pub use saved::{Abort, Ending, Notes, Posted, Receipt, SavedGame, Spectated};
pub use state::{ClubGame, STALLED_AFTER};
