//! The public messages that should be showing: boards, cards and offers.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, FromRepr, VariantArray};

use super::{
    ids::GameId,
    offer::{Fate, Offer},
    player::PlayerId,
    time::Time,
};
use crate::chat::{MessageId, Place};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum PostKind {
    Board,
    /// A challenge.
    Card,
    Offer,
    /// The one line in the channel that a game's thread hangs from.
    Line,
    /// It is no message, but the archiving of the thread that is its place.
    Archive,
    /// A tournament's live message.
    Tournament,
    /// How a tournament ended.
    Podium,
    /// The last reminder, for when the board must stay where it is.
    Reminder,
    /// A reminder in the DM of a player who has asked for those. Its place is still its game's.
    Dm,
}

/// What a post is about. Each subject has one message at a time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Subject {
    pub kind: PostKind,
    pub game: GameId,
    /// An offer's number, and otherwise 0.
    pub part: u32,
}

impl Subject {
    pub fn new(kind: PostKind, game: GameId) -> Self {
        Self { kind, game, part: 0 }
    }

    pub fn offer(game: GameId, number: u32) -> Self {
        Self { kind: PostKind::Offer, game, part: number }
    }
}

/// The order in which owed posts are sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, FromRepr)]
#[repr(i64)]
pub enum Priority {
    /// A new turn, a result, a card or an offer.
    News,
    Ping,
    /// A change that nobody is waiting for.
    Redraw,
}

/// Why a post is being sent.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    /// It just shows how things stand.
    #[default]
    Refresh,
    Accepted,
    Nudge,
    Reminder,
    /// The game has just ended, and these spectators asked to be told.
    Ended(Vec<PlayerId>),
    OfferMade(Offer),
    OfferClosed(Offer, Fate),
}

/// A change that a post is owed. It is stored as JSON, and holds no user's id or name.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Update {
    pub occasion: Occasion,
    /// Post it at the bottom of the channel and delete the old message, rather than edit that.
    pub repost: bool,
    /// Only a new message can ping, so any ping makes a repost.
    pub pings: Vec<PlayerId>,
}

impl Update {
    pub fn repost() -> Self {
        Self { repost: true, ..Self::default() }
    }

    pub fn needs_new_message(&self) -> bool {
        self.repost || !self.pings.is_empty()
    }

    /// This update, without dropping the ping or the repost of an earlier one that is still owed.
    pub fn after(self, earlier: Self) -> Self {
        let repost = self.repost || earlier.repost;
        Self { repost, ..if self.pings.is_empty() { earlier } else { self } }
    }
}

#[derive(Clone, Debug)]
pub struct Post {
    pub subject: Subject,
    pub place: Place,
    /// The message that shows it now.
    pub message: Option<MessageId>,
    /// That message uses Components V2, which no edit can undo.
    pub v2: bool,
    /// It goes up with every update, so that delivering an older one does not cancel a newer.
    pub version: i64,
    /// `None` when the message is up to date.
    pub owed: Option<Update>,
    pub priority: Priority,
    pub wanted_at: Time,
    /// Since this time no message has shown the present turn, so the game's clock is stopped.
    pub hidden_since: Option<Time>,
    /// Discord lets the bot into this channel only through interactions.
    pub no_access: bool,
}

impl Post {
    /// A post that has no message yet, and is owed none.
    pub fn new(subject: Subject, place: Place, now: Time) -> Self {
        Self {
            subject,
            place,
            message: None,
            v2: false,
            version: 0,
            owed: None,
            priority: Priority::Redraw,
            wanted_at: now,
            hidden_since: None,
            no_access: false,
        }
    }

    /// Owes the post an update, in place of any earlier one.
    pub fn replace(&mut self, update: Update, priority: Priority, now: Time) {
        self.version += 1;
        self.owed = Some(update);
        self.priority = priority;
        self.wanted_at = now;
    }

    /// Owes the post an update, on top of any earlier one.
    pub fn amend(&mut self, update: Update, priority: Priority, now: Time) {
        match self.owed.take() {
            Some(earlier) => self.replace(update.after(earlier), priority.min(self.priority), now),
            None => self.replace(update, priority, now),
        }
    }
}
