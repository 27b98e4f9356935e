//! Why a move, a position or a name was not accepted.
//!
//! Each message is one lower-case sentence with no full stop, ready to show to a player. None repeats what was typed,
//! beyond the name of a square or point.

use std::fmt::Display;

/// Why a move was not played, in the players' words: "you must jump: 14x23".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(super) String);

/// Why text is not a position: "square 9 is named twice".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct PositionError(pub(super) String);

/// Text that names no [`Variant`](super::Variant) or [`Reason`](super::Reason).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected {0}")]
pub struct UnknownName(String);

impl UnknownName {
    pub(super) fn find<T: Copy>(text: &str, all: &[T], name: fn(T) -> &'static str) -> Result<T, Self> {
        let found = all.iter().copied().find(|&item| name(item).eq_ignore_ascii_case(text));
        found.ok_or_else(|| Self(one_of(all.iter().copied().map(name))))
    }
}

/// Makes a [`Refusal`] as `format!` makes a string.
macro_rules! refusal {
    ($($words:tt)*) => { $crate::rules::Refusal(format!($($words)*)) };
}

/// Makes a [`PositionError`] as `format!` makes a string.
macro_rules! bad_position {
    ($($words:tt)*) => { $crate::rules::PositionError(format!($($words)*)) };
}

pub(super) use {bad_position, refusal};

/// Lists choices as "a, b or c", counting those past the ninth so that a message stays short.
pub(super) fn one_of(choices: impl IntoIterator<Item = impl Display>) -> String {
    const SHOWN: usize = 9;
    let mut names: Vec<String> = choices.into_iter().map(|choice| choice.to_string()).collect();
    if names.len() > SHOWN {
        let others = names.split_off(SHOWN - 1).len();
        names.push(format!("{others} others"));
    }
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}
