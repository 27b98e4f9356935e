//! An invitation to play.

use std::time::Duration;

use super::{DAY, GameId, Player, SideChoice, Terms, Time, worded};
use crate::chat::{MessageId, Place};

#[derive(Clone, Debug)]
pub struct Challenge {
    /// The game takes this id.
    pub id: GameId,
    pub place: Place,
    pub terms: Terms,
    pub challenger: Player,
    /// `None` if anyone may accept.
    pub opponent: Option<Player>,
    pub side: SideChoice,
    pub status: ChallengeStatus,
    pub card: Option<MessageId>,
    pub made_at: Time,
}

impl Challenge {
    pub const LIFE: Duration = DAY;
    /// A card that has not been recorded by then is taken to be lost.
    const CARD_TIME: Duration = Duration::from_secs(30);

    pub fn lapses_at(&self) -> Time {
        self.made_at + Self::LIFE
    }

    /// Whether its card was posted, or may still be on its way.
    pub fn has_card(&self, now: Time) -> bool {
        self.card.is_some() || now < self.made_at + Self::CARD_TIME
    }
}

worded! {
    /// Only the first three are stored: an accepted or lapsed challenge is deleted.
    ChallengeStatus {
        Open = "open",
        Declined = "declined",
        Cancelled = "cancelled",
        Accepted = "accepted",
        Lapsed = "lapsed",
    }
}
