//! Which game is played, and by which side.

use std::fmt;
use std::str::FromStr;

use super::UnknownName;

/// A game and its rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Variant {
    /// English checkers.
    Checkers,
    /// Hinkey, where a coin in a formation is never taken.
    Hinkey,
    /// Hinkey with the house rule that any coin may be taken when all are in formations.
    Morris,
}

impl Variant {
    /// Every variant.
    pub const ALL: [Self; 3] = [Self::Checkers, Self::Hinkey, Self::Morris];

    /// Whether this is either of Hinkey's rule sets.
    pub const fn is_hinkey(self) -> bool {
        !matches!(self, Self::Checkers)
    }

    /// `checkers`, `hinkey` or `morris`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Checkers => "checkers",
            Self::Hinkey => "hinkey",
            Self::Morris => "morris",
        }
    }

    /// `black` or `white` in checkers, `heads` or `tails` in Hinkey.
    pub const fn side_name(self, side: Side) -> &'static str {
        let names = if self.is_hinkey() { ["heads", "tails"] } else { ["black", "white"] };
        names[side.index()]
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find(name, &Self::ALL, Self::name)
    }
}

/// One of the two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// Black or Heads, who moves first.
    First,
    /// White or Tails.
    Second,
}

impl Side {
    /// Both sides, in the order of [`Side::index`].
    pub const ALL: [Self; 2] = [Self::First, Self::Second];

    /// The opponent.
    #[inline]
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// 0 for the first side and 1 for the second.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }
}
