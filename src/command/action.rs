//! What a button does, and the id that carries it. Posted buttons outlive releases, so a form once used is kept.
//!
//! An id is `1:verb:fields…`, where `1` is the format's version.

use std::{
    fmt,
    str::{FromStr, Split},
};

use strum::{Display, EnumString, VariantArray};

use super::{
    id::{IdField, plain_fields},
    proposal::Proposal,
    puzzle::PuzzleAction,
    study::{Step, Study},
    tournament::TournamentButton,
};
use crate::{
    chat::{UserId, limit},
    model::{
        Bottom, Coins, Family, GameId, GameRef, Lesson, OfferKind, Period, Ranking, Season, SideChoice, Stamped, Time,
        Way,
    },
    picture::Look,
    rules::Variant,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Challenge(Proposal),
    /// An open challenge on the same terms as another, which the asker would rather not accept.
    ChallengeLike {
        other: GameRef,
        side: SideChoice,
        look: Look,
    },
    Accept(GameRef),
    Decline(GameRef),
    Cancel(GameRef),
    /// A whole move, or one whose capture is still to be chosen.
    Play {
        game: GameRef,
        turn: Stamped<u32>,
        mv: String,
    },
    /// A menu whose values are moves. `menu` only keeps the ids in one message apart.
    Pick {
        game: GameRef,
        turn: Stamped<u32>,
        menu: u8,
    },
    /// Picks up the piece on this point, to fly it.
    Lift {
        game: GameRef,
        turn: Stamped<u32>,
        from: String,
    },
    /// Gives up a half-made move.
    Back {
        game: GameRef,
        turn: Stamped<u32>,
    },
    More {
        game: GameRef,
        turn: Stamped<u32>,
    },
    Board(GameRef),
    AskResign(GameRef),
    /// `cost` is what the player was told, and they are asked again if it has risen.
    Resign {
        game: GameRef,
        cost: ResignCost,
    },
    Claim(GameRef),
    Offer {
        game: GameRef,
        kind: OfferKind,
    },
    Answer {
        game: GameRef,
        offer: Stamped<u32>,
        accept: bool,
    },
    Watch(GameRef),
    Study(Study),
    /// A step of the first release's viewer.
    View {
        game: GameRef,
        ply: usize,
        flipped: bool,
        step: Step,
    },
    Rematch(GameRef),
    /// Easier or Harder: a rematch with the computer at another level.
    RematchAt {
        game: GameRef,
        way: Way,
    },
    Replay(GameRef),
    Review(GameRef),
    /// Each of these posts what the asker was shown in private.
    ShareReplay(GameRef),
    ShareReview(GameRef),
    ShareStats {
        player: UserId,
        versus: Option<UserId>,
    },
    /// Confirms a question about a live game.
    Void(GameRef),
    /// Confirms a question about a finished one.
    VoidResult(GameRef),
    Tournament {
        tournament: GameRef,
        button: TournamentButton,
    },
    EndSeason(Season),
    /// With no season, it is the one for all time.
    Leaderboard {
        ranking: Ranking,
        season: Option<Season>,
        page: u32,
    },
    Tally {
        period: Period,
        player: Option<UserId>,
        page: u32,
    },
    Games {
        page: u32,
    },
    /// The page that starts with this entry.
    Ledger {
        newest: i64,
    },
    /// The same as a file, which holds many more lines.
    LedgerFile {
        newest: i64,
    },
    Help(Topic),
    /// Opens a lesson, or answers it.
    Lesson {
        lesson: Lesson,
        answer: Option<String>,
    },
    Hint(GameRef),
    Puzzle {
        family: Family,
        action: PuzzleAction,
    },
    Rules {
        variant: Variant,
        look: Look,
    },
    Pings(bool),
    TextBoard(bool),
    ForcedMoves(bool),
    AskFirst(bool),
    StarHints(bool),
    DmReminders(bool),
    Bottom(Bottom),
    /// Drops the asker's own choice of looks.
    ServerLooks,
    /// Confirms a question that mentioned no live game.
    Forget,
    /// Confirms a question that mentioned the live games which had started by this time.
    ForgetAndResign(Time),
    /// Closes a question with nothing done.
    Dismiss,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not the id of a button")]
pub struct UnknownButton;

/// Writes and reads each action's id from one list.
macro_rules! ids {
    ($($verb:literal => $variant:ident $(($only:ident))? $({ $($field:ident),* })?),* $(,)?) => {
        impl fmt::Display for Action {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let mut id = String::with_capacity(limit::SHORT_TEXT) + "1:";
                match self {$(
                    Self::$variant $(($only))? $({ $($field),* })? => {
                        id.push_str($verb);
                        $($only.write(&mut id);)?
                        $($($field.write(&mut id);)*)?
                    }
                )*}
                f.write_str(&id)
            }
        }

        fn read_action(fields: &mut Split<char>) -> Option<Action> {
            match fields.next()? {
                $($verb => {
                    $(let $only = IdField::read(fields)?;)?
                    Some(Action::$variant $(($only))? $({ $($field: IdField::read(fields)?),* })?)
                })*
                _ => None,
            }
        }
    };
}

ids! {
    "challenge" => Challenge(proposal),
    "challenge-like" => ChallengeLike { other, side, look },
    "accept" => Accept(game),
    "decline" => Decline(game),
    "cancel" => Cancel(game),
    "play" => Play { game, turn, mv },
    "pick" => Pick { game, turn, menu },
    "fly" => Lift { game, turn, from },
    "back" => Back { game, turn },
    "more" => More { game, turn },
    "board" => Board(game),
    "ask-resign" => AskResign(game),
    "resign" => Resign { game, cost },
    "claim" => Claim(game),
    "offer" => Offer { game, kind },
    "answer" => Answer { game, offer, accept },
    "watch" => Watch(game),
    "study" => Study(study),
    "view" => View { game, ply, flipped, step },
    "rematch" => Rematch(game),
    "rematch-at" => RematchAt { game, way },
    "replay" => Replay(game),
    "review" => Review(game),
    "share-replay" => ShareReplay(game),
    "share-review" => ShareReview(game),
    "share-stats" => ShareStats { player, versus },
    "void" => Void(game),
    "tournament" => Tournament { tournament, button },
    "void-result" => VoidResult(game),
    "end-season" => EndSeason(season),
    "leaderboard" => Leaderboard { ranking, season, page },
    "tally" => Tally { period, player, page },
    "games" => Games { page },
    "ledger" => Ledger { newest },
    "ledger-file" => LedgerFile { newest },
    "help" => Help(topic),
    "lesson" => Lesson { lesson, answer },
    "hint" => Hint(game),
    "puzzle" => Puzzle { family, action },
    "rules" => Rules { variant, look },
    "pings" => Pings(on),
    "text-board" => TextBoard(on),
    "forced-moves" => ForcedMoves(on),
    "ask-first" => AskFirst(on),
    "star-hints" => StarHints(on),
    "dm-reminders" => DmReminders(on),
    "bottom" => Bottom(side),
    "server-looks" => ServerLooks,
    "forget" => Forget,
    "forget-and-resign" => ForgetAndResign(started_by),
    "never" => Dismiss,
}

impl FromStr for Action {
    type Err = UnknownButton;

    fn from_str(id: &str) -> Result<Self, Self::Err> {
        let rest = id.strip_prefix("1:").filter(|_| id.len() <= limit::SHORT_TEXT).ok_or(UnknownButton)?;
        // Only what the bot would have written is read: no extra field, and no other spelling of a number.
        read_action(&mut rest.split(':')).filter(|action| action.to_string() == id).ok_or(UnknownButton)
    }
}

impl Action {
    /// The kind of public message that carries this button, if pressing it may rewrite that message.
    pub fn home(&self) -> Option<(Home, GameId)> {
        let (home, game) = match *self {
            Self::Accept(game) | Self::Decline(game) | Self::Cancel(game) => (Home::Card, game),
            Self::Play { game, .. }
            | Self::Pick { game, .. }
            | Self::Lift { game, .. }
            | Self::Back { game, .. }
            | Self::More { game, .. } => (Home::Board, game),
            Self::Answer { game, .. } => (Home::Offer, game),
            Self::Tournament { tournament, button } if button != TournamentButton::Show => {
                (Home::Tournament, tournament)
            }
            _ => return None,
        };
        Some((home, game.number))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Home {
    Card,
    Board,
    Offer,
    Tournament,
}

/// The coins that resigning loses, or `None` if it makes no game. That is -1 in an id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResignCost(pub Option<Coins>);

impl IdField for ResignCost {
    fn write(&self, id: &mut String) {
        self.0.unwrap_or(Coins(-1)).write(id);
    }

    fn read(fields: &mut Split<char>) -> Option<Self> {
        Coins::read(fields).map(|cost| Self((cost >= Coins::ZERO).then_some(cost)))
    }
}

/// A page of `/help`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Topic {
    Start,
    Checkers,
    Hinkey,
    Coins,
    Commands,
}

plain_fields!(Lesson, Topic, Way);
