//! Purses, and the transfers that fill and empty them.

use super::{DAY, GameId, Player, PlayerId, Time, worded};
use crate::chat::ServerId;

pub type Coins = i64;

/// A side's pieces at the start of Hinkey.
pub const PIECES: Coins = 9;
/// Enough for a game at the lowest stake.
pub const SAFETY_NET: Coins = PIECES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Purse {
    pub free: Coins,
    /// Put up in live games.
    pub staked: Coins,
    pub topped_up_at: Option<Time>,
    /// How many transfers it has had.
    pub entries: i64,
}

impl Purse {
    /// A purse as it will be when it is opened.
    pub fn unopened(coins: Coins) -> Self {
        Self { free: coins, staked: 0, topped_up_at: None, entries: 0 }
    }

    pub fn total(&self) -> Coins {
        self.free + self.staked
    }

    /// When the safety net will next fill it, if it is low enough for that.
    pub fn top_up_due(&self) -> Option<Time> {
        (self.total() < SAFETY_NET).then(|| self.topped_up_at.map_or(Time(0), |last| last + DAY))
    }
}

worded! {
    /// Why coins moved, which also settles between which accounts.
    Cause {
        Opening = "opening",
        TopUp = "top-up",
        Stake = "stake",
        Payout = "payout",
        /// The stake of a game that turned out to be no game.
        Refund = "refund",
        /// The purse of someone who is forgotten.
        Closing = "closing",
    }
}

impl Cause {
    pub fn fills_purse(self) -> bool {
        !matches!(self, Self::Stake | Self::Closing)
    }
}

/// Coins moving between a purse and either the mint or a game's pot.
#[derive(Clone, Copy, Debug)]
pub struct Transfer {
    pub server: ServerId,
    pub player: PlayerId,
    pub cause: Cause,
    /// The pot's game. `None` for the mint.
    pub game: Option<GameId>,
    pub amount: Coins,
    pub at: Time,
}

impl Transfer {
    /// The same for any two transfers that must not both happen.
    pub fn id(&self) -> String {
        let (server, player, game) = (self.server, self.player.0, self.game.map_or(0, |game| game.0));
        match self.cause {
            Cause::Opening | Cause::Closing => format!("{}:{server}:{player}", self.cause),
            Cause::TopUp => format!("top-up:{server}:{player}:{}", self.at.since(Time(0)).as_secs() / DAY.as_secs()),
            Cause::Stake => format!("stake:{game}:{player}"),
            Cause::Payout | Cause::Refund => format!("settle:{game}:{player}"),
        }
    }
}

/// A line of someone's ledger.
#[derive(Clone, Debug)]
pub struct Entry {
    pub cause: Cause,
    pub game: Option<(GameId, Player)>,
    pub amount: Coins,
    pub balance: Coins,
    pub at: Time,
}
