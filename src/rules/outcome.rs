//! How a game ended.

use std::fmt;
use std::str::FromStr;

use super::{Side, UnknownName};

/// The result of a finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Outcome {
    /// Who won: nobody after a draw or an aborted game.
    pub winner: Option<Side>,
    /// What ended the game.
    pub reason: Reason,
}

/// What ended a game. The first four arise on the board; the rest are for whoever runs the game to declare.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// The loser has no piece left, or in Hinkey only two coins.
    Captured,
    /// The loser has no legal move.
    Blocked,
    /// A position occurred for the third time.
    Repetition,
    /// Too many quiet moves: see [`Game::quiet_limit`](super::Game::quiet_limit).
    NoProgress,
    /// The loser gave up.
    Resigned,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed to a draw.
    Agreed,
    /// The game was called off and does not count.
    Aborted,
}

impl Reason {
    /// Every reason.
    pub const ALL: [Self; 8] = [
        Self::Captured,
        Self::Blocked,
        Self::Repetition,
        Self::NoProgress,
        Self::Resigned,
        Self::Timeout,
        Self::Agreed,
        Self::Aborted,
    ];

    /// The name in files and JSON, such as `no-progress`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Captured => "captured",
            Self::Blocked => "blocked",
            Self::Repetition => "repetition",
            Self::NoProgress => "no-progress",
            Self::Resigned => "resigned",
            Self::Timeout => "timeout",
            Self::Agreed => "agreed",
            Self::Aborted => "aborted",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Reason {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::find(name, &Self::ALL, Self::name)
    }
}
