//! One game's solved endings: a byte for each position.

use std::ops::Range;

use super::ending::{Ending, Material};
use crate::engine::games::Playable;
use crate::engine::score::{self, Score};

/// The result of perfect play for the side to move, ignoring repetition and the move count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// In this many plies.
    Win(u8),
    Draw,
    /// In this many plies.
    Loss(u8),
}

impl Verdict {
    /// A draw is 0, and anything else is one more than its length. Wins are odd in length and losses even.
    #[inline]
    pub(super) fn of(byte: u8) -> Self {
        match byte {
            0 => Self::Draw,
            _ if byte.is_multiple_of(2) => Self::Win(byte - 1),
            _ => Self::Loss(byte - 1),
        }
    }

    /// Its score for `position`, reached `ply` plies into a search.
    ///
    /// In Hinkey's tables nobody is ever blocked, and nobody who can take a coin loses, so every win is the richest.
    #[inline]
    pub fn score<P: Playable>(self, position: &P, ply: usize) -> Score {
        let win = |winner, plies: u8| score::win(position.richest_win(winner), ply + usize::from(plies));
        match self {
            Self::Win(plies) => win(position.turn(), plies),
            Self::Draw => score::draw(position.lead()),
            Self::Loss(plies) => -win(position.turn().other(), plies),
        }
    }
}

/// Where one material's grid lies among a table's bytes.
#[derive(Clone, Copy)]
pub(super) struct Grid {
    pub start: usize,
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    pub fn cells(self) -> Range<usize> {
        self.start..self.start + self.rows * self.columns
    }
}

/// The solved endings of one variant.
pub struct Table {
    /// By the mover's and the opponent's number of pieces.
    grids: [[Option<Grid>; 5]; 5],
    pub(super) bytes: Vec<u8>,
}

impl Table {
    /// A table in which everything is drawn.
    pub(super) fn blank<P: Ending>() -> Self {
        let (mut grids, mut start) = ([[None; 5]; 5], 0);
        for &(ours, theirs) in P::GROUPS.iter().copied().flatten() {
            let (rows, columns) = P::shape((ours, theirs));
            grids[ours][theirs] = Some(Grid { start, rows, columns });
            start += rows * columns;
        }
        Self { grids, bytes: vec![0; start] }
    }

    /// The verdict on a position, if it is in the table.
    #[inline]
    pub fn verdict<P: Ending>(&self, position: &P) -> Option<Verdict> {
        self.place(position).map(|place| Verdict::of(self.bytes[place]))
    }

    /// As [`Table::verdict`], but also for the position after the last capture.
    #[inline]
    pub fn verdict_after<P: Ending>(&self, position: &P, mv: P::Move) -> Verdict {
        self.verdict(&position.after(mv)).unwrap_or(Verdict::Loss(0))
    }

    /// How much memory it takes, in bytes.
    pub fn size(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    pub(super) fn grid(&self, (ours, theirs): Material) -> Option<Grid> {
        *self.grids.get(ours)?.get(theirs)?
    }

    #[inline]
    pub(super) fn place<P: Ending>(&self, position: &P) -> Option<usize> {
        let grid = self.grid(position.ending()?)?;
        let (row, column) = position.cell();
        Some(grid.start + row * grid.columns + column)
    }
}
