//! What a game is played under, and a server's limits and defaults for that.

use strum::{Display, EnumString, VariantArray};

use super::{coins::Coins, opening::Opening, pace::Pace};
use crate::{
    chat::{ChannelId, Request},
    engine::Level,
    picture::Look,
    rules::{Game, Position, Side, Variant},
    text::Locale,
};

/// A side's pieces at the start of Hinkey.
pub const PIECES: i64 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Terms {
    pub variant: Variant,
    /// A set position to start from.
    pub from: Option<Position>,
    /// The first moves of a game of checkers. A game never has both this and a set position.
    pub opening: Option<Opening>,
    /// The most games that the match may have, or 1 for a single game.
    pub best_of: u8,
    /// Coins per piece. Zero unless it is a contest of Hinkey.
    pub stake: Coins,
    pub pace: Pace,
    /// Each side has at least a minute for its first move, and no clock is charged for that minute.
    pub first_move_minute: bool,
    pub look: Look,
    /// The computer's, if it plays.
    pub level: Option<Level>,
    /// That level came from the player's ladder, and the result moves them on it.
    pub fitted: bool,
    /// The challenge said `rated:false`.
    pub unrated: bool,
    /// The language of its public messages.
    pub language: Locale,
}

impl Terms {
    /// One rated game between people, from the usual start, with no stake and the default pace and look.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            from: None,
            opening: None,
            best_of: 1,
            stake: Coins::ZERO,
            pace: Pace::DEFAULT,
            first_move_minute: false,
            look: Look::default_for(variant),
            level: None,
            fitted: false,
            unrated: false,
            language: Locale::default(),
        }
    }

    /// Whether two people play from the usual start. Only a contest can be staked or rated.
    pub fn is_contest(&self) -> bool {
        self.from.is_none() && self.level.is_none()
    }

    pub fn is_rated(&self) -> bool {
        self.is_contest() && !self.unrated
    }

    /// The level that a win counts as beating, if it has no help. A set position or an opening may be won already.
    pub fn level_to_beat(&self) -> Option<Level> {
        self.level.filter(|_| self.from.is_none() && self.opening.is_none())
    }

    /// What each player puts in the pot.
    pub fn put_up(&self) -> Coins {
        self.stake * PIECES
    }

    /// A loser always keeps two pieces.
    pub fn most_lost(&self) -> Coins {
        self.stake * (PIECES - 2)
    }

    /// The game with no move in its record.
    pub fn set_up(&self) -> Game {
        self.from.map_or_else(|| Game::new(self.variant), Game::from_position)
    }

    /// The game as its players take it over, after any opening.
    pub fn new_game(&self) -> Game {
        self.opening.map_or_else(|| self.set_up(), Opening::game)
    }

    /// How many plies of the record are the opening's.
    pub fn opening_plies(&self) -> usize {
        self.opening.map_or(0, Opening::plies)
    }

    /// Whether these are the terms that were `due`, once any ballot has been drawn.
    pub fn are_drawn_from(&self, due: Self) -> bool {
        let is_drawn = due.opening == Some(Opening::BALLOT) && self.opening.is_some_and(Opening::is_ballot);
        *self == Self { opening: if is_drawn { self.opening } else { due.opening }, ..due }
    }

    /// The terms of the next game between the same two, with the sides swapped.
    pub fn next(self) -> Self {
        Self { opening: self.opening.map(Opening::next), ..self }
    }

    /// Whether a game's record starts with this opening, and any ballot has been drawn.
    pub fn is_opening_of(&self, game: &Game) -> bool {
        self.opening.is_none_or(|opening| opening.plies() > 0 && game.moves().starts_with(opening.game().moves()))
    }
}

/// The side that a challenger asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum SideChoice {
    First,
    Second,
    Random,
}

impl SideChoice {
    pub fn side(self) -> Option<Side> {
        match self {
            Self::First => Some(Side::First),
            Self::Second => Some(Side::Second),
            Self::Random => None,
        }
    }

    /// What is left for the opponent.
    pub fn other(self) -> Self {
        self.side().map_or(Self::Random, |side| side.other().into())
    }
}

impl From<Side> for SideChoice {
    fn from(side: Side) -> Self {
        match side {
            Side::First => Self::First,
            Side::Second => Self::Second,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub stakes: bool,
    pub highest_stake: Coins,
    pub starting_purse: Coins,
    pub checkers_pace: Pace,
    pub hinkey_pace: Pace,
    pub rules: Variant,
    pub checkers_look: Look,
    pub hinkey_look: Look,
    /// Each game gets a thread of its own.
    pub threads: bool,
    /// The one channel where games begin.
    pub home: Option<ChannelId>,
    /// The language of public messages, if the server has chosen one.
    pub language: Option<Locale>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            stakes: true,
            highest_stake: Coins(100),
            starting_purse: Coins(100),
            checkers_pace: Pace::DEFAULT,
            hinkey_pace: Pace::DEFAULT,
            rules: Variant::Hinkey,
            checkers_look: Look::default_for(Variant::Checkers),
            hinkey_look: Look::default_for(Variant::Hinkey),
            threads: false,
            home: None,
            language: None,
        }
    }
}

impl Settings {
    pub fn pace(&self, variant: Variant) -> Pace {
        if variant.is_hinkey() { self.hinkey_pace } else { self.checkers_pace }
    }

    /// The default against the computer, which a server can slow down and never speed up.
    pub fn practice_pace(&self, variant: Variant) -> Pace {
        match self.pace(variant) {
            slow @ Pace::PerMove(time) if time > Pace::DEFAULT.time() => slow,
            _ => Pace::DEFAULT,
        }
    }

    pub fn look(&self, variant: Variant) -> Look {
        if variant.is_hinkey() { self.hinkey_look } else { self.checkers_look }
    }

    /// The language of what a request makes public: the server's choice, else its Community language, else the asker's.
    pub fn language_for(&self, request: &Request) -> Locale {
        let unchosen = || Locale::from_discord(request.community_locale.as_ref().unwrap_or(&request.locale));
        self.language.unwrap_or_else(unchosen)
    }

    /// The highest entry fee, which is what a game at the highest stake puts up.
    pub fn entry_limit(&self) -> Coins {
        self.stake_limit() * PIECES
    }

    /// Zero where stakes are off.
    pub fn stake_limit(&self) -> Coins {
        if self.stakes { self.highest_stake } else { Coins::ZERO }
    }
}
