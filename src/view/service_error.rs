//! The apologies for when the bot cannot answer properly.

use super::draft::Draft;
use crate::text::text;

/// What keeps the bot from answering properly, through no fault in the request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServiceError {
    Flooding,
    Busy,
    Storage,
    /// It is not known whether the change was saved.
    Unsure,
    Bug,
    /// The interaction could not be read.
    Unreadable,
    /// Discord refused the answer in every form.
    NotShown,
    /// The server's AutoMod refused a challenge's card, so the challenge was withdrawn.
    ChallengeFiltered,
    /// Discord showed a challenge's card only to its maker, so the challenge was withdrawn.
    ChallengeTurnedPrivate,
    /// Discord showed a board or an offer only to the asker.
    TurnedPrivate,
}

impl From<ServiceError> for Draft {
    fn from(error: ServiceError) -> Self {
        Self::private(match error {
            ServiceError::Flooding => text!("error-flooding"),
            ServiceError::Busy => text!("error-busy"),
            ServiceError::Storage => text!("error-storage"),
            ServiceError::Unsure => text!("error-unsure"),
            ServiceError::Bug => text!("error-bug"),
            ServiceError::Unreadable => text!("error-unreadable"),
            ServiceError::ChallengeTurnedPrivate => text!("error-challenge-turned-private"),
            ServiceError::TurnedPrivate => text!("error-turned-private"),
            ServiceError::NotShown => text!("error-not-shown"),
            ServiceError::ChallengeFiltered => text!("error-challenge-filtered"),
        })
    }
}
