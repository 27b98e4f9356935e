//! What a button does, and the id that carries it. Posted buttons outlive releases, so a form once used is kept.
//!
//! An id is `1:verb:fields…`, where `1` is the format's version and a field left out is empty.

use std::{fmt, str::FromStr};

use crate::{
    chat::{UserId, limit},
    model::{Coins, GameId, OfferKind, SideChoice, UnknownWord, worded},
    picture::Look,
    rules::Variant,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Challenge(Proposal),
    Accept(GameId),
    Decline(GameId),
    Cancel(GameId),
    /// A whole move, or one whose capture is still to be chosen.
    Play {
        game: GameId,
        turn: u32,
        mv: String,
    },
    /// A menu whose values are moves. `menu` only keeps the ids in one message apart.
    Pick {
        game: GameId,
        turn: u32,
        menu: u8,
    },
    /// Gives up a half-made move.
    Back {
        game: GameId,
        turn: u32,
    },
    More {
        game: GameId,
        turn: u32,
    },
    Board(GameId),
    AskResign(GameId),
    /// `cost` is what the player was told, and they are asked again if it has risen.
    Resign {
        game: GameId,
        cost: Coins,
    },
    Offer {
        game: GameId,
        kind: OfferKind,
    },
    Answer {
        game: GameId,
        offer: u32,
        accept: bool,
    },
    Watch(GameId),
    /// A step from where the viewer stands.
    View {
        game: GameId,
        ply: usize,
        flipped: bool,
        step: Step,
    },
    Rematch(GameId),
    Replay(GameId),
    Review(GameId),
    Games {
        page: u32,
    },
    /// The page that starts with this entry.
    Ledger {
        newest: i64,
    },
    Help(Topic),
    Rules {
        variant: Variant,
        look: Look,
    },
    Pings(bool),
    TextBoard(bool),
    /// Drops the asker's own choice of looks.
    ServerLooks,
    Forget,
    /// Closes a question with nothing done.
    Never,
}

impl Action {
    /// The kind of public message that carries this button, if pressing it may rewrite that message.
    pub fn home(&self) -> Option<(Home, GameId)> {
        match *self {
            Self::Accept(game) | Self::Decline(game) | Self::Cancel(game) => Some((Home::Card, game)),
            Self::Play { game, .. } | Self::Pick { game, .. } | Self::Back { game, .. } | Self::More { game, .. } => {
                Some((Home::Board, game))
            }
            Self::Answer { game, .. } => Some((Home::Offer, game)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Card,
    Board,
    Offer,
}

/// A challenge as far as it is spelt out. Defaults fill the rest.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Proposal {
    pub hinkey: bool,
    pub rules: Option<Variant>,
    pub opponent: Option<UserId>,
    pub stake: Option<Coins>,
    pub side: SideChoice,
    /// In seconds.
    pub pace: Option<u64>,
    pub look: Option<Look>,
    pub level: Option<u8>,
}

impl Proposal {
    pub fn new(hinkey: bool) -> Self {
        let side = SideChoice::Random;
        Self { hinkey, rules: None, opponent: None, stake: None, side, pace: None, look: None, level: None }
    }
}

worded! {
    Step {
        First = "first",
        Back = "back",
        Forward = "forward",
        Latest = "latest",
        Flip = "flip",
        Moves = "moves",
        Follow = "follow",
        Unfollow = "unfollow",
    }
}

worded! {
    Topic { Start = "start", Checkers = "checkers", Hinkey = "hinkey", Coins = "coins", Commands = "commands" }
}

fn or_empty(field: Option<impl ToString>) -> String {
    field.map_or_else(String::new, |field| field.to_string())
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("1:")?;
        match self {
            Self::Challenge(Proposal { hinkey, rules, opponent, stake, side, pace, look, level }) => {
                let (rules, opponent, stake) = (or_empty(*rules), or_empty(*opponent), or_empty(*stake));
                let (pace, look, level) = (or_empty(*pace), or_empty(*look), or_empty(*level));
                write!(f, "challenge:{hinkey}:{rules}:{opponent}:{stake}:{side}:{pace}:{look}:{level}")
            }
            Self::Accept(game) => write!(f, "accept:{game}"),
            Self::Decline(game) => write!(f, "decline:{game}"),
            Self::Cancel(game) => write!(f, "cancel:{game}"),
            Self::Play { game, turn, mv } => write!(f, "play:{game}:{turn}:{mv}"),
            Self::Pick { game, turn, menu } => write!(f, "pick:{game}:{turn}:{menu}"),
            Self::Back { game, turn } => write!(f, "back:{game}:{turn}"),
            Self::More { game, turn } => write!(f, "more:{game}:{turn}"),
            Self::Board(game) => write!(f, "board:{game}"),
            Self::AskResign(game) => write!(f, "ask-resign:{game}"),
            Self::Resign { game, cost } => write!(f, "resign:{game}:{cost}"),
            Self::Offer { game, kind } => write!(f, "offer:{game}:{kind}"),
            Self::Answer { game, offer, accept } => write!(f, "answer:{game}:{offer}:{accept}"),
            Self::Watch(game) => write!(f, "watch:{game}"),
            Self::View { game, ply, flipped, step } => write!(f, "view:{game}:{ply}:{flipped}:{step}"),
            Self::Rematch(game) => write!(f, "rematch:{game}"),
            Self::Replay(game) => write!(f, "replay:{game}"),
            Self::Review(game) => write!(f, "review:{game}"),
            Self::Games { page } => write!(f, "games:{page}"),
            Self::Ledger { newest } => write!(f, "ledger:{newest}"),
            Self::Help(topic) => write!(f, "help:{topic}"),
            Self::Rules { variant, look } => write!(f, "rules:{variant}:{look}"),
            Self::Pings(on) => write!(f, "pings:{on}"),
            Self::TextBoard(on) => write!(f, "text-board:{on}"),
            Self::ServerLooks => f.write_str("server-looks"),
            Self::Forget => f.write_str("forget"),
            Self::Never => f.write_str("never"),
        }
    }
}

struct Fields<'a>(std::str::Split<'a, char>);

impl Fields<'_> {
    fn maybe<T: FromStr>(&mut self) -> Result<Option<T>, UnknownWord> {
        let field = self.0.next().ok_or(UnknownWord)?;
        (!field.is_empty()).then(|| field.parse().map_err(|_| UnknownWord)).transpose()
    }

    fn next<T: FromStr>(&mut self) -> Result<T, UnknownWord> {
        self.maybe()?.ok_or(UnknownWord)
    }
}

impl FromStr for Action {
    type Err = UnknownWord;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let rest = id.strip_prefix("1:").filter(|_| id.len() <= limit::SHORT_TEXT).ok_or(UnknownWord)?;
        let mut f = Fields(rest.split(':'));
        let action = match f.0.next().unwrap_or_default() {
            "challenge" => Self::Challenge(Proposal {
                hinkey: f.next()?,
                rules: f.maybe()?,
                opponent: f.maybe()?,
                stake: f.maybe()?,
                side: f.next()?,
                pace: f.maybe()?,
                look: f.maybe()?,
                level: f.maybe()?,
            }),
            "accept" => Self::Accept(f.next()?),
            "decline" => Self::Decline(f.next()?),
            "cancel" => Self::Cancel(f.next()?),
            "play" => Self::Play { game: f.next()?, turn: f.next()?, mv: f.next()? },
            "pick" => Self::Pick { game: f.next()?, turn: f.next()?, menu: f.next()? },
            "back" => Self::Back { game: f.next()?, turn: f.next()? },
            "more" => Self::More { game: f.next()?, turn: f.next()? },
            "board" => Self::Board(f.next()?),
            "ask-resign" => Self::AskResign(f.next()?),
            "resign" => Self::Resign { game: f.next()?, cost: f.next()? },
            "offer" => Self::Offer { game: f.next()?, kind: f.next()? },
            "answer" => Self::Answer { game: f.next()?, offer: f.next()?, accept: f.next()? },
            "watch" => Self::Watch(f.next()?),
            "view" => Self::View { game: f.next()?, ply: f.next()?, flipped: f.next()?, step: f.next()? },
            "rematch" => Self::Rematch(f.next()?),
            "replay" => Self::Replay(f.next()?),
            "review" => Self::Review(f.next()?),
            "games" => Self::Games { page: f.next()? },
            "ledger" => Self::Ledger { newest: f.next()? },
            "help" => Self::Help(f.next()?),
            "rules" => Self::Rules { variant: f.next()?, look: f.next()? },
            "pings" => Self::Pings(f.next()?),
            "text-board" => Self::TextBoard(f.next()?),
            "server-looks" => Self::ServerLooks,
            "forget" => Self::Forget,
            "never" => Self::Never,
            _ => return Err(UnknownWord),
        };
        // Only what we would have written: no extra field, and no other spelling of a number.
        if action.to_string() == id { Ok(action) } else { Err(UnknownWord) }
    }
}
