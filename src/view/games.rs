//! Games to choose from: in autocomplete, and in the question "which game?".

use super::{
    button::{Button, cut},
    draft::Draft,
    move_buttons,
    words::{family_name, game_name, versus, who_within},
};
use crate::{
    chat::{Choice, UserId, limit},
    command::Action,
    model::{ClubGame, GameRef},
    rules::Move,
    text::{Locale, Text, text},
};

/// Short enough for two names to share a label.
const NAME_IN_LABEL: usize = 20;

fn players(game: &ClubGame) -> Text {
    versus(game.players().each_ref().map(|player| who_within(player, NAME_IN_LABEL)))
}

/// A game as autocomplete offers it.
pub fn choice(game: &ClubGame, locale: Locale) -> Choice {
    let (number, live) = (game.id().0, game.is_live());
    let name = text!("games-choice", number, players = players(game), game = game_name(game.terms().variant), live);
    Choice { name: cut(name.plain(locale), limit::SHORT_TEXT), value: game.id().to_string() }
}

/// In lower case, what someone might type of a game's choice: the kind of game with any computer in it, and "vs".
pub fn search_words(game: &ClubGame, locale: Locale) -> (String, String) {
    let computer = game.terms().level.map(|_| text!("name-computer"));
    let kind = Text::sentences([family_name(game.terms().variant.into())].into_iter().chain(computer));
    let between = versus(["", ""].map(Text::verbatim));
    (kind.plain(locale).to_lowercase(), between.plain(locale).trim().to_lowercase())
}

fn label(game: &ClubGame, asker: UserId) -> Text {
    let name = game_name(game.terms().variant);
    match game.side_of(asker) {
        Some(side) => {
            text!("button-own-game", game = name, rival = who_within(game.player(side.other()), NAME_IN_LABEL))
        }
        None => text!("button-other-game", game = name, players = players(game)),
    }
}

fn ask(buttons: Vec<Button>) -> Draft {
    Draft::private(text!("games-which", too_many = buttons.len() > limit::BUTTONS))
        .buttons(buttons.into_iter().take(limit::BUTTONS))
}

pub fn which(games: &[ClubGame], asker: UserId, action: impl Fn(GameRef) -> Action) -> Draft {
    ask(games.iter().map(|game| Button::new(label(game, asker), action(game.reference()))).collect())
}

/// Asks where to play a typed move that is legal in several games.
pub fn which_to_move(readings: &[(&ClubGame, Vec<Move>)], asker: UserId) -> Draft {
    let mut buttons = Vec::new();
    for (game, moves) in readings {
        for mv in move_buttons::first_taps(moves) {
            let label = text!("button-move-in", mv = Text::verbatim(mv), game = label(game, asker));
            buttons.push(move_buttons::play(game, label, mv));
        }
    }
    ask(buttons)
}
