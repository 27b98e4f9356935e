//! The looks. Each is a [`Design`]: colours, and functions that draw its table and its pieces.

mod coins;
mod cows;
mod design;
mod draughtsmen;
mod smooches;

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::rules::Variant;
pub(super) use design::{Board, Design, Points, Squares};

/// How a game is dressed. It changes pictures and words, never rules or notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive, parse_err_ty = UnknownLook, parse_err_fn = UnknownLook::new)]
pub enum Look {
    Classic,
    Club,
    Coins,
    Round,
    Cows,
    Smooches,
}

impl Look {
    pub const ALL: [Self; <Self as VariantArray>::VARIANTS.len()] =
        *<Self as VariantArray>::VARIANTS.first_chunk().unwrap();

    pub(super) const fn design(self) -> &'static Design {
        match self {
            Self::Classic => &draughtsmen::CLASSIC,
            Self::Club => &draughtsmen::CLUB,
            Self::Coins => &coins::COINS,
            Self::Round => &coins::ROUND,
            Self::Cows => &cows::COWS,
            Self::Smooches => &smooches::SMOOCHES,
        }
    }

    pub fn default_for(variant: Variant) -> Self {
        if variant == Variant::Checkers { Self::Classic } else { Self::Coins }
    }

    /// This look, or the game's default if it is for the other game.
    pub fn or_default_for(self, variant: Variant) -> Self {
        if self.suits(variant) { self } else { Self::default_for(variant) }
    }

    pub fn suits(self, variant: Variant) -> bool {
        matches!(self.design().board, Board::Squares(_)) == (variant == Variant::Checkers)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such look: choose from {}", <Look as VariantNames>::VARIANTS.join(", "))]
pub struct UnknownLook;

impl UnknownLook {
    fn new(_name: &str) -> Self {
        Self
    }
}
