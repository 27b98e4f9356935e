//! English checkers. Black starts on squares 1-12 and moves first.
//!
//! In a bitboard, square `n` is bit `n - 1`.

mod fen;
mod moves;
mod position;
mod reading;
mod square;

pub(super) use fen::parse_position;
pub use moves::Move;
pub use position::{Piece, Position};
pub(super) use reading::{could_become, read_move};
#[doc(hidden)]
pub use square::Direction;
pub use square::Square;
