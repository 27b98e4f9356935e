//! A checkers position and its legal moves.

use super::{Direction, Move, Square};
use crate::rules::{MoveList, Rules, Side, bits};

/// The row on which each side's men are crowned.
pub(super) const FAR_ROW: [u32; 2] = [0xf000_0000, 0x0000_000f];

/// A man or a king.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// Whether it has been crowned.
    pub king: bool,
}

/// The pieces on the board and the side to move. It displays as FEN: `B:W21,22,K30:B1,2,K9`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The pieces of the side to move.
    ours: u32,
    theirs: u32,
    kings: u32,
    turn: Side,
}

/// Repeats code for each direction, so that the shifts in it are constants.
macro_rules! each_direction {
    ($direction:ident => $body:expr) => {
        each_direction!($direction => $body; UpLeft UpRight DownLeft DownRight)
    };
    ($direction:ident => $body:expr; $($name:ident)*) => {
        [$({ let $direction = Direction::$name; $body }),*]
    };
}

impl Position {
    pub(crate) const START: Self = Self::from_bitboards(Side::First, [0x0000_0fff, 0xfff0_0000], [0, 0]);

    /// Unchecked: the bitboards, Black's first, must not overlap, and no man may be on its far row.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bitboards(turn: Side, men: [u32; 2], kings: [u32; 2]) -> Self {
        let (us, them) = (turn.index(), turn.other().index());
        Self { ours: men[us] | kings[us], theirs: men[them] | kings[them], kings: kings[0] | kings[1], turn }
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// A side's men and kings, as a bitboard.
    #[inline]
    pub fn pieces(&self, side: Side) -> u32 {
        if side == self.turn { self.ours } else { self.theirs }
    }

    /// A side's uncrowned men, as a bitboard.
    #[inline]
    pub fn men(&self, side: Side) -> u32 {
        self.pieces(side) & !self.kings
    }

    /// A side's kings, as a bitboard.
    #[inline]
    pub fn kings(&self, side: Side) -> u32 {
        self.pieces(side) & self.kings
    }

    /// What stands on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = Side::ALL.into_iter().find(|&side| self.pieces(side) & square.bit() != 0)?;
        Some(Piece { side, king: self.kings & square.bit() != 0 })
    }

    /// Whether a move from this position makes a king.
    #[inline]
    pub fn crowns(&self, mv: Move) -> bool {
        self.men(self.turn) & mv.from().bit() != 0 && FAR_ROW[self.turn.index()] & mv.to().bit() != 0
    }

    /// The mover's pieces that can jump, as a bitboard. If there are any, one of them must.
    #[inline(always)]
    pub fn jumpers(&self) -> u32 {
        let [a, b, c, d] = each_direction!(direction => {
            let back = direction.opposite();
            self.facing(direction) & back.step(self.theirs) & back.leap(self.empty())
        });
        a | b | c | d
    }

    #[inline(always)]
    fn empty(&self) -> u32 {
        !(self.ours | self.theirs)
    }

    /// The mover's pieces that may go in a direction.
    #[inline(always)]
    fn facing(&self, direction: Direction) -> u32 {
        if direction.is_forward(self.turn) { self.ours } else { self.ours & self.kings }
    }

    #[inline]
    fn each_jump(&self, jumpers: u32, found: &mut impl FnMut(Move)) {
        for from in bits(jumpers).map(Square) {
            self.jump_on(Move::step(from, from), 0, found);
        }
    }

    /// Follows every route onward from a jump of `hops` hops. A man stays a man until the turn ends, so it stops on
    /// the far row for want of a way forward.
    fn jump_on(&self, so_far: Move, hops: u32, found: &mut impl FnMut(Move)) {
        let (start, at) = (so_far.from().bit(), so_far.to().bit());
        let (prey, empty) = (self.theirs & !so_far.taken_bits(), self.empty() | start);
        let went_on = each_direction!(direction => {
            let (over, landing) = (direction.step(at) & prey, direction.leap(at) & empty);
            let open = over != 0 && landing != 0 && self.facing(direction) & start != 0;
            if open {
                self.jump_on(so_far.with_hop(hops, direction, over, Square::first_of(landing)), hops + 1, found);
            }
            open
        });
        if went_on == [false; 4] {
            found(so_far);
        }
    }
}

impl Rules for Position {
    type Move = Move;

    const QUIET_LIMIT: usize = 80;

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn generate(&self, moves: &mut MoveList<Move>) {
        moves.clear();
        let jumpers = self.jumpers();
        if jumpers != 0 {
            return self.each_jump(jumpers, &mut |jump| moves.push(jump));
        }
        each_direction!(direction => {
            for to in bits(direction.step(self.facing(direction)) & self.empty()).map(Square) {
                moves.push(Move::step(Square::first_of(direction.opposite().step(to.bit())), to));
            }
        });
    }

    #[inline]
    fn count_moves(&self) -> usize {
        let jumpers = self.jumpers();
        if jumpers != 0 {
            let mut count = 0;
            self.each_jump(jumpers, &mut |_| count += 1);
            return count;
        }
        let [a, b, c, d] =
            each_direction!(direction => u64::from(direction.step(self.facing(direction)) & self.empty()));
        ((a << 32 | b).count_ones() + (c << 32 | d).count_ones()) as usize
    }

    #[inline]
    fn after(&self, mv: Move) -> Self {
        let (from, to, taken) = (mv.from().bit(), mv.to().bit(), mv.taken_bits());
        let crown = if self.kings & from != 0 { to } else { to & (FAR_ROW[0] | FAR_ROW[1]) };
        Self {
            ours: self.theirs & !taken,
            theirs: self.ours & !from | to,
            kings: self.kings & !(from | taken) | crown,
            turn: self.turn.other(),
        }
    }

    #[inline]
    fn is_progress(&self, mv: Move) -> bool {
        mv.is_jump() || self.kings & mv.from().bit() == 0
    }

    #[inline]
    fn is_wiped_out(&self, side: Side) -> bool {
        self.pieces(side) == 0
    }
}
