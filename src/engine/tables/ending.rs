//! What the solver needs from a game.

use crate::engine::games::Playable;
use crate::rules::Variant;

/// How many pieces the mover and the opponent have.
pub type Material = (usize, usize);

/// A game with small endings. The table for one material is a grid, with a row for each arrangement of the mover's
/// pieces and a column for each of the opponent's. Positions that play alike may share a cell.
pub trait Ending: Playable {
    /// The materials to solve, in groups. A capture leads to an earlier group, and any other move stays in its own.
    const GROUPS: &[&[Material]];

    /// The arrangements that head the rows, and the columns.
    fn arrangements(material: Material) -> [Vec<u64>; 2];

    /// How many rows and columns there are.
    fn shape(material: Material) -> (usize, usize);

    /// The position with these arrangements, unless they collide or another cell stands for it.
    fn arranged(variant: Variant, ours: u64, theirs: u64) -> Option<Self>;

    /// The material, if it is small enough to be in the tables.
    fn ending(&self) -> Option<Material>;

    /// The row and column of a position that is in the tables.
    fn cell(&self) -> (usize, usize);

    /// Whether a search from here may reach the tables.
    fn nears_ending(&self) -> bool;

    /// Calls `found` with every position from which a move that takes nothing leads here.
    fn retract(&self, found: impl FnMut(Self));
}
