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
        let open = springboards(self.theirs, self.empty());
        let [a, b, c, d] = each_direction!(direction => self.facing(direction) & open[direction as usize]);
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

    /// Finds every whole jump. First hops are found for all pieces at once, and most jumps end there.
    #[inline(always)]
    fn each_jump(&self, found: &mut impl FnMut(Move)) {
        let open = springboards(self.theirs, self.empty());
        each_direction!(direction => {
            for from in bits(self.facing(direction) & open[direction as usize]).map(Square) {
                self.hop(Move::step(from, from), 0, direction, found);
            }
        });
    }

    /// Adds a hop to a jump of `hops` hops, and follows every route onward. A man stays a man until the turn ends, so
    /// it stops on the far row for want of a way forward.
    #[inline(always)]
    fn hop(&self, so_far: Move, hops: u32, direction: Direction, found: &mut impl FnMut(Move)) {
        let (start, at) = (so_far.from().bit(), so_far.to().bit());
        let landing = direction.leap(at);
        let jump = so_far.with_hop(hops, direction, direction.step(at), Square::first_of(landing));
        let onward = springboards(self.theirs & !jump.taken_bits(), self.empty() | start);
        let open = each_direction!(next => (onward[next as usize] & landing != 0) & (self.facing(next) & start != 0));
        if open == [false; 4] { found(jump) } else { self.branch(jump, hops + 1, open, found) }
    }

    #[inline(never)]
    fn branch(&self, so_far: Move, hops: u32, open: [bool; 4], found: &mut impl FnMut(Move)) {
        for direction in Direction::ALL.into_iter().filter(|&direction| open[direction as usize]) {
            self.hop(so_far, hops, direction, found);
        }
    }
}

/// For each direction, the squares from which a piece could jump one of `prey` and land on `empty`.
#[inline(always)]
fn springboards(prey: u32, empty: u32) -> [u32; 4] {
    each_direction!(direction => direction.opposite().step(prey) & direction.opposite().leap(empty))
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
        if self.jumpers() != 0 {
            return self.each_jump(&mut |jump| moves.push(jump));
        }
        each_direction!(direction => {
            for to in bits(direction.step(self.facing(direction)) & self.empty()).map(Square) {
                moves.push(Move::step(Square::first_of(direction.opposite().step(to.bit())), to));
            }
        });
    }

    #[inline]
    fn count_moves(&self) -> usize {
        if self.jumpers() != 0 {
            let mut count = 0;
            self.each_jump(&mut |_| count += 1);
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
