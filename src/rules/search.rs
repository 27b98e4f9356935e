//! What a search needs from either game: fast, unchecked and free of allocation.

use std::fmt::{Debug, Display};
use std::hash::Hash;

use arrayvec::ArrayVec;

use super::{Side, checkers, hinkey};

/// Room for the moves of any position. Hinkey needs the most: under 32 slides, times the coins that each may take.
pub type MoveList<M> = ArrayVec<M, 256>;

pub trait Sealed {}
impl Sealed for checkers::Position {}
impl Sealed for hinkey::Position {}

/// A position of either game. It has no history, so draws are the caller's business.
pub trait Rules: Sealed + Copy + Eq + Hash + Debug + Display + Send + Sync + 'static {
    /// One whole turn.
    type Move: Copy + Ord + Hash + Debug + Display + Send + Sync + Into<super::Move> + 'static;

    /// This many plies in a row without progress draw the game.
    const QUIET_LIMIT: usize;

    /// The side to move.
    fn turn(&self) -> Side;

    /// Replaces the contents of `moves` with the legal moves, in no promised order. With none, the mover has lost.
    fn generate(&self, moves: &mut MoveList<Self::Move>);

    /// How many moves [`Rules::generate`] would give, without listing them.
    fn count_moves(&self) -> usize;

    /// The position after a move, which must be legal.
    #[must_use]
    fn after(&self, mv: Self::Move) -> Self;

    /// Whether a legal move can never be undone, and so restarts the count of quiet plies.
    fn is_progress(&self, mv: Self::Move) -> bool;

    /// Whether a side has too few pieces to play on.
    fn is_wiped_out(&self, side: Side) -> bool;

    /// The legal moves in a new list.
    #[inline]
    fn moves(&self) -> MoveList<Self::Move> {
        let mut moves = MoveList::new();
        self.generate(&mut moves);
        moves
    }
}

/// Counts the sequences of exactly `depth` moves, ignoring draws.
pub fn perft<P: Rules>(position: &P, depth: u32) -> u64 {
    if depth < 2 {
        return if depth == 0 { 1 } else { position.count_moves() as u64 };
    }
    let mut moves = MoveList::new();
    position.generate(&mut moves);
    let children = moves.iter().map(|&mv| position.after(mv));
    if depth == 2 {
        children.map(|child| child.count_moves() as u64).sum()
    } else {
        children.map(|child| perft(&child, depth - 1)).sum()
    }
}

/// The indices of a bitboard's set bits, lowest first.
#[inline]
pub fn bits(mut set: u32) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        (set != 0).then(|| {
            let lowest = set.trailing_zeros() as u8;
            set &= set - 1;
            lowest
        })
    })
}
