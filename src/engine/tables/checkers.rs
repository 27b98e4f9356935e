//! Checkers endings of up to four pieces.
//!
//! A side's arrangement is seen from its own end of the board, so one table serves both colours.

use super::ending::{Ending, Material};
use super::subsets;
use crate::engine::games::Playable;
use crate::rules::checkers::{Direction, Position};
use crate::rules::{Side, Variant, bits};

const MAX_PIECES: usize = 4;
/// A man can stand on any square short of the far row.
const MAN_SQUARES: usize = 28;
/// The squares for a man, and then all 32 for a king.
const PLACES: usize = MAN_SQUARES + 32;

impl Ending for Position {
    const GROUPS: &[&[Material]] = &[&[(1, 1)], &[(2, 1), (1, 2)], &[(3, 1), (1, 3)], &[(2, 2)]];

    fn arrangements((ours, theirs): Material) -> [Vec<u64>; 2] {
        [ours, theirs].map(|pieces| subsets::all(PLACES, pieces))
    }

    fn shape((ours, theirs): Material) -> (usize, usize) {
        (subsets::count(PLACES, ours), subsets::count(PLACES, theirs))
    }

    #[inline]
    fn arranged(_: Variant, ours: u64, theirs: u64) -> Option<Self> {
        let split = |places: u64| (places as u32 & ((1 << MAN_SQUARES) - 1), (places >> MAN_SQUARES) as u32);
        let ((our_men, our_kings), (their_men, their_kings)) = (split(ours), split(theirs));
        let (men, kings) = ([our_men, their_men.reverse_bits()], [our_kings, their_kings.reverse_bits()]);
        let collisions = men[0] & kings[0] | men[1] & kings[1] | (men[0] | kings[0]) & (men[1] | kings[1]);
        (collisions == 0).then(|| Self::from_bitboards(Side::First, men, kings))
    }

    #[inline]
    fn ending(&self) -> Option<Material> {
        let count = |side| self.pieces(side).count_ones() as usize;
        let (ours, theirs) = (count(self.turn()), count(self.turn().other()));
        (ours + theirs <= MAX_PIECES).then_some((ours, theirs))
    }

    #[inline]
    fn cell(&self) -> (usize, usize) {
        let rank = |side| {
            let own_view = |squares: u32| u64::from(if side == Side::First { squares } else { squares.reverse_bits() });
            subsets::rank(own_view(self.men(side)) | own_view(self.kings(side)) << MAN_SQUARES)
        };
        (rank(self.turn()), rank(self.turn().other()))
    }

    fn nears_ending(&self) -> bool {
        (self.pieces(Side::First) | self.pieces(Side::Second)).count_ones() <= 10
    }

    #[inline]
    fn retract(&self, mut found: impl FnMut(Self)) {
        let mover = self.turn().other();
        let men = [self.men(Side::First), self.men(Side::Second)];
        let kings = [self.kings(Side::First), self.kings(Side::Second)];
        let empty = !(self.pieces(Side::First) | self.pieces(Side::Second));
        let mut undo = |men_moved: u32, kings_moved: u32| {
            let (mut men, mut kings) = (men, kings);
            men[mover.index()] ^= men_moved;
            kings[mover.index()] ^= kings_moved;
            let before = Self::from_bitboards(mover, men, kings);
            if !before.can_capture() {
                found(before);
            }
        };
        for square in bits(self.pieces(mover)) {
            let to = 1 << square;
            let on_far_row = square / 4 == if mover == Side::First { 7 } else { 0 };
            for way in Direction::ALL {
                let from = way.opposite().step(to) & empty;
                let (is_king, forward) = (self.kings(mover) & to != 0, way.is_forward(mover));
                if from != 0 && is_king {
                    undo(0, from | to);
                    if forward && on_far_row {
                        undo(from, to);
                    }
                } else if from != 0 && forward {
                    undo(from | to, 0);
                }
            }
        }
    }
}
