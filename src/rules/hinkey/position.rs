//! A Hinkey position and its legal moves.

use super::{BOARD, COINS, FEWEST_COINS, FORMATIONS, Move, Point, completing, in_formation};
use crate::rules::{MoveList, Rules, Side, Variant, bits};

/// The coins on the board and in hand, the side to move and the rule set. It displays as `H:Ha1,d2:Tb4,g7:7:7`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    /// The coins of the side to move.
    ours: u32,
    theirs: u32,
    our_hand: u8,
    their_hand: u8,
    turn: Side,
    variant: Variant,
}

impl Position {
    pub(in crate::rules) const fn start(variant: Variant) -> Self {
        Self::from_bitboards(variant, Side::First, [0, 0], [COINS; 2])
    }

    /// Unchecked: `variant` must be a Hinkey rule set, and the coins, Heads' first, at most nine a side and apart.
    #[doc(hidden)]
    #[inline]
    pub const fn from_bitboards(variant: Variant, turn: Side, coins: [u32; 2], in_hand: [u8; 2]) -> Self {
        let (us, them) = (turn.index(), turn.other().index());
        Self { ours: coins[us], theirs: coins[them], our_hand: in_hand[us], their_hand: in_hand[them], turn, variant }
    }

    /// The rule set.
    #[inline]
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// A side's coins on the board, as a bitboard.
    #[inline]
    pub fn coins(&self, side: Side) -> u32 {
        if side == self.turn { self.ours } else { self.theirs }
    }

    /// Whose coin is on a point.
    pub fn coin_at(&self, point: Point) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.coins(side) & point.bit() != 0)
    }

    /// How many coins a side has yet to place.
    #[inline]
    pub fn in_hand(&self, side: Side) -> u8 {
        if side == self.turn { self.our_hand } else { self.their_hand }
    }

    /// How many coins a side has on the board.
    #[inline]
    pub fn on_board(&self, side: Side) -> u8 {
        self.coins(side).count_ones() as u8
    }

    /// Whether a side has exactly three coins, none in hand, and so may move to any empty point.
    #[inline]
    pub fn is_flying(&self, side: Side) -> bool {
        self.in_hand(side) == 0 && self.on_board(side) == FEWEST_COINS
    }

    /// A side's formations.
    pub fn formations(&self, side: Side) -> impl Iterator<Item = [Point; 3]> + use<> {
        let coins = self.coins(side);
        FORMATIONS.into_iter().filter(move |line| line.iter().all(|point| coins & point.bit() != 0))
    }

    /// Whether a move from this position makes a formation, even one that finds nothing to take.
    #[inline]
    pub fn makes_formation(&self, mv: Move) -> bool {
        completing(self.ours & !mv.left_bits()) & mv.to().bit() != 0
    }

    /// The enemy coins that a new formation may take, as a bitboard.
    #[inline]
    pub(crate) fn takeable(&self) -> u32 {
        let loose = self.theirs & !in_formation(self.theirs);
        if loose == 0 && self.variant == Variant::Morris { self.theirs } else { loose }
    }

    /// Calls `found` for the hand, or else for each coin, with the points that it can reach and those of them where it
    /// would make a formation.
    #[inline(always)]
    fn each_origin(&self, mut found: impl FnMut(Option<Point>, u32, u32)) {
        if self.is_wiped_out(self.turn) {
            return;
        }
        let empty = BOARD & !(self.ours | self.theirs);
        let closing = completing(self.ours) & empty;
        if self.our_hand > 0 {
            return found(None, empty, closing);
        }
        let flying = self.is_flying(self.turn);
        for from in bits(self.ours).map(Point) {
            let reach = if flying { empty } else { from.neighbour_bits() & empty };
            // A coin cannot complete a line by moving along it.
            let closing = if reach & closing == 0 { 0 } else { reach & completing(self.ours & !from.bit()) };
            found(Some(from), reach, closing);
        }
    }
}

impl Rules for Position {
    type Move = Move;

    const QUIET_LIMIT: usize = 100;

    #[inline]
    fn turn(&self) -> Side {
        self.turn
    }

    #[inline]
    fn generate(&self, moves: &mut MoveList<Move>) {
        moves.clear();
        self.each_origin(|from, reach, closing| {
            let takeable = if closing == 0 { 0 } else { self.takeable() };
            let taking = if takeable == 0 { 0 } else { closing };
            for stem in bits(taking).map(|to| Move::new(from, Point(to))) {
                moves.extend(bits(takeable).map(|coin| stem.taking(Point(coin))));
            }
            moves.extend(bits(reach & !taking).map(|to| Move::new(from, Point(to))));
        });
    }

    #[inline]
    fn count_moves(&self) -> usize {
        let mut count = 0;
        self.each_origin(|_, reach, closing| {
            count += reach.count_ones();
            if closing != 0 {
                count += closing.count_ones() * self.takeable().count_ones().saturating_sub(1);
            }
        });
        count as usize
    }

    #[inline]
    fn after(&self, mv: Move) -> Self {
        Self {
            ours: self.theirs & !mv.taken_bits(),
            theirs: self.ours & !mv.left_bits() | mv.to().bit(),
            our_hand: self.their_hand,
            their_hand: self.our_hand.saturating_sub(1),
            turn: self.turn.other(),
            variant: self.variant,
        }
    }

    #[inline]
    fn is_progress(&self, mv: Move) -> bool {
        mv.from().is_none() || mv.takes().is_some()
    }

    #[inline]
    fn is_wiped_out(&self, side: Side) -> bool {
        self.in_hand(side) < FEWEST_COINS && self.in_hand(side) + self.on_board(side) < FEWEST_COINS
    }
}
