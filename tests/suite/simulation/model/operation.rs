//! What the model can be asked to do.

use hinkey::{
    chat::{Options, Place, UserId},
    command::Proposal,
    engine::Level,
    model::OfferKind,
    rules::{Position, Variant},
};
use strum::IntoStaticStr;

#[derive(Clone, Debug)]
pub struct Operation {
    pub by: UserId,
    pub place: Place,
    pub act: Act,
    /// The bot may rightly do nothing, for a reason that the model does not follow.
    pub doubtful: bool,
}

#[derive(Clone, Debug, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Act {
    /// Looking, asking, or half of a move.
    Nothing,
    Challenge(Proposal, Option<Position>),
    /// A challenge that accepts the rival's own, if that is the same.
    Rematch(Proposal, Option<Position>),
    /// A rematch with the computer at this level.
    #[strum(serialize = "easier or harder")]
    Step(Proposal, Option<Position>, Level),
    /// An open challenge that is posted although the same is waiting.
    Insist(Proposal, Option<Position>),
    Accept(i64),
    Decline(i64),
    Cancel(i64),
    /// A moderator's Cancel.
    Overrule(i64),
    Tap {
        game: i64,
        turn: u32,
        mv: String,
        is_private: bool,
    },
    #[strum(serialize = "typed move")]
    Type(i64, String),
    /// With no cost, the player was promised that it would be no game.
    Resign {
        game: i64,
        cost: Option<i64>,
    },
    Claim(i64),
    Hint(i64),
    Offer(i64, OfferKind),
    Answer {
        game: i64,
        offer: u32,
        accept: bool,
    },
    Void(i64),
    #[strum(serialize = "void of a finished game")]
    VoidResult(i64),
    #[strum(serialize = "end of a season")]
    EndSeason(i64),
    /// The question mentioned the live games that had started by this time.
    Forget(i64),
    #[strum(serialize = "purse")]
    CountCoins,
    Settings(Options),
    Prefer(Preference, bool),
    /// A whole move after so many plies of a puzzle, or with no move a look at its answer.
    Puzzle {
        variant: Variant,
        number: usize,
        mv: Option<(usize, String)>,
    },
    Replay(i64),
    Review(i64),
    History,
    TimeOut(i64),
    PlayForced(i64),
    /// A hidden board gets through so soon that it counts as never hidden.
    ShowAtOnce(i64),
}

/// The preferences that bear on play, named as the options of `/preferences` are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Preference {
    ForcedMoves,
    AskFirst,
}

impl Act {
    pub fn name(&self) -> &'static str {
        self.into()
    }
}

/// The time and any increment. The crowd types both in seconds.
pub fn pace(typed: &str) -> (i64, Option<i64>) {
    let mut parts = typed.split('+').map(|part| part.trim_end_matches('s').parse().unwrap());
    (parts.next().unwrap(), parts.next())
}
