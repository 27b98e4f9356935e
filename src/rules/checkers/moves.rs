//! A whole checkers turn, packed into eight bytes.

use std::cmp::Ordering;
use std::fmt;

use super::{Direction, Square};
use crate::rules::text::join;

/// A step, or a jump with all its hops. Two routes between the same squares are different moves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// From the lowest bit: the start, the end, and then each hop's direction. No jump has more than nine hops.
    route: u32,
    taken: u32,
}

const SQUARE_BITS: u32 = 5;
const SQUARE_MASK: u32 = (1 << SQUARE_BITS) - 1;

/// Where the direction of a hop is kept in the route.
const fn hop_shift(hop: u32) -> u32 {
    2 * SQUARE_BITS + 2 * hop
}

impl Move {
    #[inline]
    pub(super) const fn step(from: Square, to: Square) -> Self {
        Self { route: from.0 as u32 | (to.0 as u32) << SQUARE_BITS, taken: 0 }
    }

    /// This move with one more hop, which will be hop number `hop`, counting from 0.
    #[inline]
    pub(super) const fn with_hop(self, hop: u32, direction: Direction, over: u32, to: Square) -> Self {
        let route = self.route & !(SQUARE_MASK << SQUARE_BITS) | (to.0 as u32) << SQUARE_BITS;
        Self { route: route | (direction as u32) << hop_shift(hop), taken: self.taken | over }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        Square((self.route & SQUARE_MASK) as u8)
    }

    /// Where the piece ends, which after a king's round trip is where it started.
    #[inline]
    pub const fn to(self) -> Square {
        Square((self.route >> SQUARE_BITS & SQUARE_MASK) as u8)
    }

    /// Whether it takes anything.
    #[inline]
    pub const fn is_jump(self) -> bool {
        self.taken != 0
    }

    /// The start, and every square landed on.
    pub fn path(self) -> impl Iterator<Item = Square> + Clone {
        let landings = self.hops().map(|(_, landing)| landing);
        std::iter::once(self.from()).chain(landings).chain((!self.is_jump()).then(|| self.to()))
    }

    /// The squares of the pieces taken, in the order in which they are jumped.
    pub fn taken(self) -> impl Iterator<Item = Square> + Clone {
        self.hops().map(|(over, _)| over)
    }

    /// The pieces taken, as a bitboard.
    #[inline]
    pub(crate) const fn taken_bits(self) -> u32 {
        self.taken
    }

    /// The square jumped and the square landed on, for each hop.
    fn hops(self) -> impl Iterator<Item = (Square, Square)> + Clone {
        (0..self.taken.count_ones()).scan(self.from().bit(), move |at, hop| {
            let direction = Direction::ALL[(self.route >> hop_shift(hop) & 3) as usize];
            let over = direction.step(*at);
            *at = direction.leap(*at);
            Some((Square::first_of(over), Square::first_of(*at)))
        })
    }
}

impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        self.path().cmp(other.path())
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        join(f, self.path(), if self.is_jump() { "x" } else { "-" })
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
