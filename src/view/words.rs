//! The values and phrases that many messages share.

use super::button::cut;
use crate::{
    chat::{ChannelId, MessageId, Person, Place, UserId},
    model::{ClubGame, Coins, Family, Player, Terms, Time, opening_name, tournament::Tournament},
    picture::Look,
    rules::{Game, Side, Variant},
    text::{Text, text},
};

/// Discord's own limit on a name.
pub const WHOLE_NAME: usize = 32;

/// An amount as the catalogue takes it. Every amount of coins in a message passes through here.
pub fn coins(amount: Coins) -> i64 {
    amount.0
}

/// `+3`, `-3` or `0`.
pub fn signed(number: i64) -> Text {
    Text::verbatim(if number == 0 { "0".into() } else { format!("{number:+}") })
}

/// Only for a line that pings: a mention that does not may show as "unknown user".
pub fn mention(user: UserId) -> Text {
    Text::verbatim(format_args!("<@{user}>"))
}

pub fn person(person: &Person) -> Text {
    Text::person(person.id.0, cut(person.name.clone(), WHOLE_NAME))
}

pub fn who(player: &Player) -> Text {
    who_within(player, WHOLE_NAME)
}

/// A player's name, cut to `most` characters.
pub fn who_within(player: &Player, most: usize) -> Text {
    let name = if player.name.display.trim().is_empty() { &player.name.username } else { &player.name.display };
    match player.user {
        Some(user) => Text::person(user.0, cut(name.clone(), most)),
        None if player.is_computer() => text!("name-computer"),
        None => text!("name-forgotten"),
    }
}

/// Both names, in the order of play.
pub fn names(game: &ClubGame) -> [Text; 2] {
    game.players().each_ref().map(who)
}

/// The key `first` or `second`, for a selector.
pub fn side_key(side: Side) -> Text {
    Text::verbatim(["first", "second"][side.index()])
}

/// What a look calls a side.
pub fn side_name(look: Look, side: Side) -> Text {
    text!("side-name", look = Text::verbatim(look), side = side_key(side))
}

/// In the order of play.
pub fn side_names(look: Look) -> [Text; 2] {
    Side::ALL.map(|side| side_name(look, side))
}

pub fn look_name(look: Look) -> Text {
    text!("look-name", look = Text::verbatim(look))
}

/// A name behind the emoji of its side's pieces. No line breaks between the two.
pub fn seat(look: Look, side: Side, name: Text) -> Text {
    let emoji = match look {
        Look::Classic => ["⚫", "⚪"],
        Look::Club => ["🔴", "⚪"],
        Look::Coins | Look::Round => ["🟡", "🔵"],
        Look::Cows => ["🐂", "🐄"],
        Look::Smooches => ["💋", "🤗"],
    };
    Text::joined("\u{a0}", [Text::verbatim(emoji[side.index()]), name])
}

/// Each player's [`seat`], with names cut to `most` characters, and the computer's level.
pub fn seats(game: &ClubGame, most: usize) -> [Text; 2] {
    Side::ALL.map(|side| {
        let name = match (game.player(side), game.terms().level) {
            (player, Some(level)) if player.is_computer() => text!("name-computer-at", level = Text::decimal(level)),
            (player, _) => who_within(player, most),
        };
        seat(game.terms().look, side, name)
    })
}

pub fn versus([first, second]: [Text; 2]) -> Text {
    text!("versus", first, second)
}

/// Who plays which side.
pub fn pairing(game: &ClubGame) -> Text {
    versus(seats(game, WHOLE_NAME))
}

/// What each side keeps of a game of Hinkey: in coins if there is a stake, with who is up, and else in pieces.
pub fn keeps(terms: &Terms, [first, second]: [Text; 2], pieces: [u8; 2]) -> Text {
    let stake = coins(terms.stake);
    if stake == 0 {
        return text!("keeps-pieces", first, second, first_keeps = pieces[0], second_keeps = pieces[1]);
    }
    let [first_keeps, second_keeps] = pieces.map(|pieces| stake.saturating_mul(pieces.into()));
    let lead = (first_keeps - second_keeps) / 2;
    let ahead = match lead {
        0 => Text::verbatim("nobody"),
        1.. => side_key(Side::First),
        _ => side_key(Side::Second),
    };
    text!("keeps-coins", first, second, first_keeps, second_keeps, ahead, lead = lead.abs())
}

pub fn game_name(variant: Variant) -> Text {
    text!("game-name", rules = Text::verbatim(variant))
}

/// A game's name with no word of its rule set.
pub fn family_name(family: Family) -> Text {
    game_name(family.variant())
}

/// What a game calls one of its pieces.
pub fn piece(variant: Variant) -> Text {
    if variant.is_hinkey() { text!("piece-hinkey") } else { text!("piece-checkers") }
}

/// The name of a game's opening, once it has one. These names are the same in every language.
pub fn opening(game: &Game) -> Option<Text> {
    opening_name(game).map(Text::verbatim)
}

/// What is played for, in a few words.
pub fn stakes(terms: &Terms) -> Option<Text> {
    match terms.level {
        Some(level) => Some(text!("title-level", level = Text::decimal(level), whole = level.number())),
        None if terms.from.is_some() => Some(text!("title-set-position")),
        None if coins(terms.stake) > 0 => Some(text!("title-stake", stake = coins(terms.stake))),
        None => terms.variant.is_hinkey().then(|| text!("title-no-stake")),
    }
}

/// The game, its number and what it is played for.
pub fn title(game: &ClubGame) -> Text {
    let unrated = (game.terms().is_contest() && !game.terms().is_rated()).then(|| text!("title-unrated"));
    let terms = fixture(game).or_else(|| stakes(game.terms())).into_iter().chain(unrated).chain(opening(game.state()));
    facts([game_name(game.terms().variant), game_number(game)].into_iter().chain(terms))
}

/// The round that a tournament's game is played in.
pub fn fixture(game: &ClubGame) -> Option<Text> {
    game.fixture().map(|fixture| text!("title-fixture", round = fixture.round))
}

/// "Hinkey Swiss".
pub fn tournament_name(tournament: &Tournament) -> Text {
    text!("tournament-name", game = game_name(tournament.variant), format = Text::verbatim(tournament.format))
}

pub fn game_number(game: &ClubGame) -> Text {
    text!("title-number", number = game.id().0)
}

/// Short facts on one line, with dots between them.
pub fn facts(facts: impl IntoIterator<Item = Text>) -> Text {
    Text::joined(" · ", facts)
}

/// Shown as "in 3 days" or "5 minutes ago".
pub fn relative(time: Time) -> Text {
    Text::verbatim(format_args!("<t:{}:R>", time.seconds()))
}

pub fn channel(channel: ChannelId) -> Text {
    Text::verbatim(format_args!("<#{channel}>"))
}

/// The address of a message, or of its channel if the message is not known.
pub fn link(place: &Place, message: Option<MessageId>) -> Text {
    let server = place.guild().map_or_else(|| "@me".into(), |server| server.to_string());
    let message = message.map_or_else(String::new, |message| format!("/{message}"));
    Text::verbatim(format_args!("https://discord.com/channels/{server}/{}{message}", place.channel()))
}

/// The address of a game's channel. A board is deleted whenever it is posted afresh, so a link to it would not last.
pub fn game_link(game: &ClubGame) -> Text {
    link(game.place(), None)
}
