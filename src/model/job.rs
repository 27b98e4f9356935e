//! Work that falls due by itself.

use strum::{Display, EnumString, VariantArray};

use super::{ids::GameId, time::Time};
use crate::chat::{Place, ServerId};

/// Each kind has a queue of its own, so a backlog of one kind delays no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum JobKind {
    /// Ends a game whose time is up.
    TimeOut,
    /// Pings the player to move.
    Ping,
    /// Asks the computer again, in case the first request died with its process.
    ComputerMove,
    /// Plays the only legal move, for a player who asked for that.
    ForcedMove,
    /// Brings a game's stored deadline and its board up to date after an outage.
    CatchUp,
    /// Closes or deletes an old challenge.
    Expire,
    /// Starts a tournament's games that are due, or lets one lapse that nobody has started.
    Tournament,
    /// Counts a game in its tournament.
    CountResult,
    /// Ends a game whose tournament was cancelled.
    CallOff,
    /// Ends a game, a challenge or a tournament whose channel or server is lost.
    Abandon,
    /// Erases the data of a server that removed the bot.
    EraseServer,
}

/// A job only says when to look at its subject. If nothing is due by then, running it changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub kind: JobKind,
    /// The number of a game, a challenge or a tournament, or a server's id.
    pub subject: i64,
    /// The process that has this server's shard runs the job.
    pub server: Option<ServerId>,
    pub due_at: Time,
}

impl Job {
    /// A job for the game, challenge or tournament with this number.
    pub fn new(kind: JobKind, subject: GameId, place: &Place, due_at: Time) -> Self {
        Self { kind, subject: subject.0, server: place.guild(), due_at }
    }

    pub fn game(&self) -> GameId {
        GameId(self.subject)
    }
}
