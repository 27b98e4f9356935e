//! The groups of columns that several tables share: a place, terms and a player.

use sqlx::{FromRow, Row, any::AnyRow};

use super::{
    database::Result,
    values::{Id, Values, damaged, values, word},
};
use crate::{
    chat::{Place, Reach, ServerId, Surface, SurfaceKind, Venue},
    engine::Level,
    model::{Bottom, Coins, LONGEST_MATCH, Pace, Player, PlayerId, Preferences, Terms},
    picture::{Look, Name},
    rules::{Position, Variant},
};

#[derive(FromRow)]
pub struct PlaceRow {
    server: i64,
    channel: i64,
    parent: Option<i64>,
    surface: String,
    joined: i64,
    friends: i64,
}

impl PlaceRow {
    pub fn place(&self) -> Place {
        if self.friends != 0 {
            return Place::friends(Id::from_sql(self.channel));
        }
        Place {
            venue: <Option<ServerId>>::from_sql(self.server).into(),
            surface: Surface {
                channel: Id::from_sql(self.channel),
                parent: self.parent.map(Id::from_sql),
                kind: self.surface.parse().unwrap_or(SurfaceKind::Other),
            },
            reach: if self.joined == 0 { Reach::TokenOnly } else { Reach::Bot },
        }
    }

    pub fn values(place: &Place) -> Values {
        values! {
            server: place.server().sql(),
            channel: place.channel(),
            parent: place.parent(),
            surface: place.surface.kind.to_string(),
            joined: place.reach == Reach::Bot,
            friends: matches!(place.venue, Venue::Friends(_)),
        }
    }
}

/// The first unreadable column of a row that is read as far as it can be.
#[derive(Default)]
pub struct Damage(pub Option<&'static str>);

impl Damage {
    /// The value if it could be read, and otherwise `fallback`.
    pub fn or<T>(&mut self, column: &'static str, value: Option<T>, fallback: T) -> T {
        if value.is_none() {
            self.0.get_or_insert(column);
        }
        value.unwrap_or(fallback)
    }
}

/// A level is stored in tenths.
pub fn level(tenths: i64) -> Option<Level> {
    tenths.try_into().ok().and_then(Level::from_tenths)
}

#[derive(FromRow)]
pub struct TermsRow {
    game: String,
    set_position: Option<String>,
    opening: Option<String>,
    best_of: i64,
    stake: i64,
    pace: i64,
    increment: Option<i64>,
    first_move_minute: i64,
    look: String,
    level: Option<i64>,
    fitted: i64,
    unrated: i64,
    language: Option<String>,
}

impl TermsRow {
    pub fn terms(&self) -> Result<Terms> {
        let mut damage = Damage::default();
        let terms = self.salvage(&mut damage);
        damage.0.map_or(Ok(terms), |column| Err(damaged(column)))
    }

    /// The terms, with a default in place of each value that is unreadable.
    pub fn salvage(&self, damage: &mut Damage) -> Terms {
        let variant = damage.or("game", self.game.parse().ok(), Variant::Hinkey);
        let from = self.set_position.as_ref().map_or(Some(None), |text| Position::parse(variant, text).ok().map(Some));
        let pace = damage.or("pace", Pace::from_stored(self.pace, None), Pace::DEFAULT);
        let may_have_opening = !variant.is_hinkey() && self.set_position.is_none();
        let opening = |text: &String| text.parse().ok().filter(|_| may_have_opening).map(Some);
        let best_of = u8::try_from(self.best_of).ok().filter(|games| (1..=LONGEST_MATCH).contains(games));
        let look = self.look.parse().ok().filter(|look: &Look| look.suits(variant));
        Terms {
            variant,
            from: damage.or("set_position", from, None),
            opening: damage.or("opening", self.opening.as_ref().map_or(Some(None), opening), None),
            best_of: damage.or("best_of", best_of, 1),
            stake: Coins(damage.or("stake", u32::try_from(self.stake).ok(), 0).into()),
            pace: damage.or("increment", Pace::from_stored(self.pace, self.increment), pace),
            first_move_minute: self.first_move_minute != 0,
            look: damage.or("look", look, Look::default_for(variant)),
            level: self.level.map(|tenths| damage.or("level", level(tenths), Level::EASIEST)),
            fitted: self.fitted != 0,
            unrated: self.unrated != 0,
            // A language that this build lacks is no reason to stop a game. The audit reports it.
            language: self.language.as_ref().and_then(|tag| tag.parse().ok()).unwrap_or_default(),
        }
    }

    pub fn values(terms: &Terms) -> Values {
        let (pace, increment) = terms.pace.stored();
        values! {
            game: terms.variant.to_string(),
            set_position: terms.from.map(|position| position.to_string()),
            opening: terms.opening.map(|opening| opening.to_string()),
            best_of: i64::from(terms.best_of),
            stake: terms.stake,
            pace: pace,
            increment: increment,
            first_move_minute: terms.first_move_minute,
            look: terms.look.to_string(),
            level: terms.level.map(|level| i64::from(level.tenths())),
            fitted: terms.fitted,
            unrated: terms.unrated,
            language: terms.language.to_string(),
        }
    }
}

/// Selects the player in `$column`, under names that start with `$as`. It needs [`join_player`].
macro_rules! select_player {
    ($column:literal, $as:literal) => {
        concat!(
            concat!($column, " AS ", $as, "_id, "),
            concat!($as, ".user_id AS ", $as, "_user, "),
            concat!($as, ".pings AS ", $as, "_pings, "),
            concat!($as, ".text_board AS ", $as, "_text_board, "),
            concat!($as, ".forced_moves AS ", $as, "_forced_moves, "),
            concat!($as, ".ask_first AS ", $as, "_ask_first, "),
            concat!($as, ".star_hints AS ", $as, "_star_hints, "),
            concat!($as, ".dm_reminders AS ", $as, "_dm_reminders, "),
            concat!($as, ".bottom AS ", $as, "_bottom, "),
            concat!($as, ".checkers_look AS ", $as, "_checkers_look, "),
            concat!($as, ".hinkey_look AS ", $as, "_hinkey_look, "),
            concat!($as, "_names.name AS ", $as, "_name, "),
            concat!($as, "_names.username AS ", $as, "_username "),
        )
    };
}

macro_rules! join_player {
    ($column:literal, $server:literal, $as:literal) => {
        concat!(
            concat!(" LEFT JOIN people ", $as, " ON ", $as, ".player = ", $column),
            concat!(" LEFT JOIN names ", $as, "_names ON ", $as, "_names.player = ", $column),
            concat!(" AND ", $as, "_names.server = ", $server, " "),
        )
    };
}
pub(super) use {join_player, select_player};

/// Reads what [`select_player`] selected. A row may hold two players, and `FromRow` takes no prefix.
pub fn maybe_player(row: &AnyRow, prefix: &str) -> Result<Option<Player>> {
    let number = |name| row.try_get::<Option<i64>, _>(&*format!("{prefix}_{name}"));
    let text = |name| row.try_get::<Option<String>, _>(&*format!("{prefix}_{name}"));
    // A look or a side that is unreadable is only a lost preference. The audit reports it.
    let look = |name| text(name).map(|look| word(&look?, name).ok());
    let Some(id) = number("id")? else { return Ok(None) };
    Ok(Some(Player {
        id: PlayerId(id),
        user: number("user")?.map(Id::from_sql),
        name: Name { display: text("name")?.unwrap_or_default(), username: text("username")?.unwrap_or_default() },
        preferences: Preferences {
            pings: number("pings")? != Some(0),
            text_board: number("text_board")? == Some(1),
            forced_moves: number("forced_moves")? == Some(1),
            ask_first: number("ask_first")? == Some(1),
            star_hints: number("star_hints")? != Some(0),
            dm_reminders: number("dm_reminders")? == Some(1),
            bottom: text("bottom")?.and_then(|bottom| bottom.parse().ok()).unwrap_or(Bottom::Auto),
            checkers_look: look("checkers_look")?,
            hinkey_look: look("hinkey_look")?,
        },
    }))
}

pub fn player(row: &AnyRow, prefix: &str) -> Result<Player> {
    maybe_player(row, prefix)?.ok_or_else(|| damaged("player"))
}
