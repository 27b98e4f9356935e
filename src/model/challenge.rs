//! An invitation to play.

use std::time::Duration;

use strum::{Display, EnumString};

use super::{
    ids::{GameId, GameRef, Stamp, Stamped},
    player::Player,
    standing::Family,
    terms::{SideChoice, Terms},
    time::{DAY, MINUTE, Time},
};
use crate::chat::{MessageId, Place, UserId};

#[derive(Clone, Debug)]
pub struct Challenge {
    /// The game takes this id.
    pub id: GameId,
    pub stamp: Option<Stamp>,
    pub place: Place,
    pub terms: Terms,
    pub challenger: Player,
    /// `None` if anyone may accept.
    pub opponent: Option<Player>,
    pub side: SideChoice,
    pub status: ChallengeStatus,
    /// The card's message, once it is posted.
    pub card: Option<MessageId>,
    /// The card is posted, or is still being tried.
    pub has_card: bool,
    pub made_at: Time,
}

impl Challenge {
    pub const LIFE: Duration = DAY;
    /// A quick game's clock starts at Accept, so its challenge lasts only while its maker is likely to be there.
    const QUICK_LIFE: Duration = MINUTE.saturating_mul(10);

    pub fn new(
        id: GameId,
        place: Place,
        terms: Terms,
        challenger: Player,
        opponent: Option<Player>,
        side: SideChoice,
        now: Time,
    ) -> Self {
        let (stamp, status) = (Some(Stamp::at(now)), ChallengeStatus::Open);
        Self { id, stamp, place, terms, challenger, opponent, side, status, card: None, has_card: true, made_at: now }
    }

    /// The challenge as its buttons name it.
    pub fn reference(&self) -> GameRef {
        Stamped { number: self.id, stamp: self.stamp }
    }

    pub fn lapses_at(&self) -> Time {
        // The first release's cards, which have no stamp, all promised a day.
        let is_quick = self.terms.pace.is_quick() && self.stamp.is_some();
        self.made_at + if is_quick { Self::QUICK_LIFE } else { Self::LIFE }
    }

    /// Until this time it counts toward its maker's limits, unless it is accepted.
    pub fn counts_until(&self) -> Time {
        self.made_at + Self::LIFE
    }

    /// Whether it can be seen and accepted now.
    pub fn is_waiting(&self, now: Time) -> bool {
        self.is_open() && self.has_card && now < self.lapses_at()
    }

    /// Whether this person may accept it.
    pub fn invites(&self, user: UserId) -> bool {
        !self.challenger.is(user) && self.opponent.as_ref().is_none_or(|opponent| opponent.is(user))
    }

    /// Whether both are to checkers, or both to Hinkey, in one channel. A pair can play only one such game at a time.
    pub fn competes_with(&self, other: &Self) -> bool {
        self.place.shares_surface(&other.place) && Family::from(self.terms.variant) == other.terms.variant.into()
    }

    /// Whether accepting this gives the maker of `wanted` the game and the side that they asked for, in any look.
    pub fn fits(&self, wanted: &Self) -> bool {
        let has_their_side = wanted.side == SideChoice::Random || wanted.side == self.side.other();
        has_their_side
            && Terms { look: wanted.terms.look, language: wanted.terms.language, ..self.terms } == wanted.terms
    }

    pub fn is_open(&self) -> bool {
        self.status == ChallengeStatus::Open
    }

    pub fn is_for(&self, player: &Player) -> bool {
        self.opponent.as_ref().is_some_and(|opponent| opponent.id == player.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ChallengeStatus {
    Open,
    Declined,
    Cancelled,
    /// Its maker started another quick game.
    Withdrawn,
    Accepted,
    Lapsed,
}
