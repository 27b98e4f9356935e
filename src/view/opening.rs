//! An opening in words, the openings that autocomplete offers, and why one is refused.

use super::{causes, words};
use crate::{
    chat::{Choice, limit},
    model::{BadOpening, LONGEST_OPENING, Opening, search_key},
    text::{Locale, Text, text},
};

/// The moves that were played for the players, for their first board.
pub fn played(opening: Opening) -> Text {
    text!("opening-played", ballot = opening.is_ballot(), moves = Text::verbatim(opening.moves()))
}

/// The opening as one of the terms of a challenge or a tournament.
pub fn condition(opening: Opening) -> Text {
    let moves = Text::verbatim(opening.moves());
    match words::opening(&opening.game()) {
        Some(name) => text!("opening-named", name, moves),
        None => text!("opening-ballot"),
    }
}

/// What is typed so far if it is a whole opening, then the ballot and the names that it is part of.
pub fn choices(typed: &str, locale: Locale) -> Vec<Choice> {
    let choice = |value: String, detail: Text| {
        let name = words::facts([Text::verbatim(&value), detail]).plain(locale);
        Choice { name: if name.chars().count() <= limit::SHORT_TEXT { name } else { value.clone() }, value }
    };
    let (key, whole) = (search_key(typed), Opening::read(typed).ok());
    let own_word = search_key(&text!("typed-ballot").plain(locale));
    let ballot = ("ballot".starts_with(&key) || own_word.starts_with(&key) || whole == Some(Opening::BALLOT))
        .then(|| choice("ballot".into(), text!("opening-ballot-choice")));
    let mut named: Vec<_> = Opening::named()
        .filter(|(name, opening)| search_key(name).contains(&key) || opening.moves().starts_with(typed.trim()))
        .collect();
    named.sort_by_key(|&(_, opening)| Some(opening) != whole);
    let unnamed = whole.filter(|&whole| !whole.is_ballot() && named.first().is_none_or(|first| first.1 != whole));
    let unnamed = unnamed.and_then(|opening| Some(choice(opening.moves(), words::opening(&opening.game())?)));
    let named = named.into_iter().map(|(name, opening)| choice(name.into(), Text::verbatim(opening.moves())));
    let all = ballot.into_iter().chain(unnamed).chain(named);
    all.filter(|choice| choice.value.len() <= limit::SHORT_TEXT).collect()
}

pub(super) fn refusal(fault: &BadOpening) -> Text {
    match fault {
        BadOpening::Unknown => text!("no-opening-unknown"),
        BadOpening::TooLong => text!("no-opening-length", most = LONGEST_OPENING / 2),
        BadOpening::NotAMove(word) => text!("no-opening-word", word = Text::quote(word)),
        BadOpening::Illegal(word, why) => {
            text!("no-opening-move", word = Text::quote(word), cause = causes::bad_move(&why.0))
        }
    }
}
