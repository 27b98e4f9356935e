//! A whole Hinkey turn.

use std::fmt;

use super::{BOARD, Point};

/// Stands for no point. Its bit is off the board.
const NOWHERE: u8 = 24;

/// A placement, slide or flight, with the coin that it takes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[repr(align(4))]
pub struct Move {
    from: u8,
    to: u8,
    takes: u8,
}

impl Move {
    #[inline]
    pub(super) fn new(from: Option<Point>, to: Point) -> Self {
        Self { from: from.map_or(NOWHERE, |point| point.0), to: to.0, takes: NOWHERE }
    }

    #[inline]
    pub(super) const fn taking(self, coin: Point) -> Self {
        Self { takes: coin.0, ..self }
    }

    /// Where the coin starts, unless it comes from the hand.
    #[inline]
    pub const fn from(self) -> Option<Point> {
        Point::new(self.from as usize)
    }

    /// Where the coin ends.
    #[inline]
    pub const fn to(self) -> Point {
        Point(self.to)
    }

    /// The enemy coin that it takes.
    #[inline]
    pub const fn takes(self) -> Option<Point> {
        Point::new(self.takes as usize)
    }

    /// The move without its capture.
    #[inline]
    #[must_use]
    pub const fn stem(self) -> Self {
        Self { takes: NOWHERE, ..self }
    }

    /// The point that it leaves, if any, as a bitboard.
    #[inline]
    pub(crate) const fn left_bits(self) -> u32 {
        1 << self.from & BOARD
    }

    /// The coin that it takes, if any, as a bitboard.
    #[inline]
    pub(crate) const fn taken_bits(self) -> u32 {
        1 << self.takes & BOARD
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(from) = Self::from(*self) {
            write!(f, "{from}-")?;
        }
        write!(f, "{}", self.to())?;
        self.takes().map_or(Ok(()), |coin| write!(f, "x{coin}"))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
