//! How boldly the search skips moves and looks less deeply at them. `selfplay tune` chose the numbers, by matches.

use crate::engine::score::Score;

/// A reduction is worked out in these parts of a ply.
const PLY: i32 = 64;

/// Declares the struct with a list of its fields for the tuner. Each line is a field, its values for checkers and for
/// Hinkey, and the least change in it that a match can notice.
macro_rules! selectivity {
    ($($(#[$doc:meta])* $name:ident: $checkers:literal, $hinkey:literal, $step:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Selectivity {
            $($(#[$doc])* pub(super) $name: i32,)*
        }

        impl Selectivity {
            pub const CHECKERS: Self = Self { $($name: $checkers),* };
            pub const HINKEY: Self = Self { $($name: $hinkey),* };

            /// Each field's name, value and step.
            pub fn fields(&mut self) -> Vec<(&'static str, &mut i32, i32)> {
                vec![$((stringify!($name), &mut self.$name, $step)),*]
            }
        }
    };
}

selectivity! {
    /// How much a calm move might gain, for each ply of depth.
    hope: 25, 52, 15;
    /// How many moves may fail at a depth of two before the calm ones among the rest are skipped.
    patience: 16, 11, 3;
    /// How far an estimate may be from a shallow search.
    doubt: -4, 0, 10;
    doubt_per_ply: 29, 27, 7;
    doubt_if_threatened: 130, 80, 60;
    /// How far an estimate must be above the window for a much shallower search to be tried.
    probe_from: 25, 45, 25;
    /// How far that search may be from a deep one.
    probe_doubt: 2, 4, 10;
    probe_doubt_per_ply: 5, 6, 2;
    /// At the horizon, a threatened side with an estimate this near the window gets one more move.
    evasion: 50, 0, 40;
    /// The parts of a late move's reduction: a fixed one, and one that grows with the depth and the moves tried.
    reduction: 2, 32, 16;
    lateness: 32, 26, 6;
    /// For each hundred points that the estimate is below the window.
    if_behind: 65, 18, 20;
    if_unexplored: 40, 8, 24;
    if_habit_is_good: -6, -4, 8;
    if_threatening: -32, -30, 32;
    if_offering: 10, 70, 32;
    if_capturing: -128, -128, 48;
}

/// What is known of a move that is not its node's first.
pub struct Late {
    pub depth: i32,
    /// How many moves have failed before it.
    pub tried: usize,
    pub is_principal: bool,
    /// How far the node's estimate is below the window.
    pub shortfall: Score,
    /// No earlier visit found a best move at the node.
    pub is_unexplored: bool,
    /// How well the same move has done elsewhere.
    pub record: i32,
    pub threatens: bool,
    pub offers: bool,
    pub captures: bool,
}

impl Selectivity {
    /// How many plies less deeply a late move is first searched.
    #[inline]
    pub(super) fn reduction(&self, late: &Late) -> i32 {
        let parts = self.reduction
            + self.lateness * log2(late.depth as u32) * log2(late.tried as u32 + 1) / 256
            + self.if_behind * late.shortfall.clamp(-30, 200) / 100
            + self.if_habit_is_good * late.record / 4096
            + self.if_unexplored * i32::from(late.is_unexplored)
            + self.if_threatening * i32::from(late.threatens)
            + self.if_offering * i32::from(late.offers)
            + self.if_capturing * i32::from(late.captures);
        (parts / PLY - i32::from(late.is_principal)).clamp(0, late.depth - 1)
    }
}

/// In sixteenths, and straight between the powers of two.
#[inline]
fn log2(number: u32) -> i32 {
    let whole = number.ilog2();
    (16 * whole + ((16 * number) >> whole) - 16) as i32
}
