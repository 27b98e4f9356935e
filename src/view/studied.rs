//! The words and pictures that are the same for a game played here and for a pasted one.

use std::ops::Range;

use super::{
    button::cut,
    diagram::Diagram,
    words::{self, WHOLE_NAME, facts, game_name, seat, side_name, versus},
};
use crate::{
    model::Studied,
    picture::usual_bottom,
    rules::{Game, Side},
    text::{Text, text},
};

const LONGEST_EVENT: usize = 40;

/// In the order of play. A side that a file does not name goes by the look's name for it.
pub fn names(studied: &Studied) -> [Text; 2] {
    match studied {
        Studied::Game(game) => words::names(game),
        Studied::Pasted(pasted) => Side::ALL.map(|side| match &pasted.record.players[side.index()] {
            Some(name) => Text::quote(cut(name.clone(), WHOLE_NAME)),
            None => side_name(pasted.look, side),
        }),
    }
}

pub fn pairing(studied: &Studied) -> Text {
    match studied {
        Studied::Game(game) => words::pairing(game),
        Studied::Pasted(pasted) => {
            let names = names(studied);
            versus(Side::ALL.map(|side| seat(pasted.look, side, names[side.index()].clone())))
        }
    }
}

pub fn title(studied: &Studied) -> Text {
    match studied {
        Studied::Game(game) => words::title(game),
        Studied::Pasted(pasted) => {
            let which = text!("title-pasted", number = pasted.reference.number, count = pasted.count);
            let event = pasted.record.notes.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case("Event"));
            let event = event
                .filter(|(_, event)| event != "?")
                .map(|(_, event)| Text::quote(cut(event.clone(), LONGEST_EVENT)));
            let (game, opening) = (game_name(studied.state().variant()), words::opening(studied.state()));
            facts([game, which].into_iter().chain(event).chain(opening))
        }
    }
}

/// The game after `ply` moves. It has an outcome only at its end.
pub fn diagram(studied: &Studied, ply: usize, flipped: bool) -> Diagram {
    let diagram = match studied {
        Studied::Game(game) => Diagram::at(game, ply),
        Studied::Pasted(pasted) => Diagram::of_record(&pasted.record, pasted.look, ply),
    };
    diagram.seen_from(usual_bottom(studied.state().variant()), flipped)
}

/// What a pasted game says after `ply` moves.
pub fn comment(studied: &Studied, ply: usize) -> Option<Text> {
    const LONGEST: usize = 400;
    let Studied::Pasted(pasted) = studied else { return None };
    let comments = pasted.record.notes.comments.iter().filter(|(after, _)| *after == ply);
    let words = comments.map(|(_, comment)| comment.as_str()).collect::<Vec<_>>().join(" ");
    (!words.is_empty()).then(|| text!("viewer-comment", comment = Text::quote(cut(words, LONGEST))))
}

/// The number of the move that a ply belongs to, and whether the ply opens it.
pub fn move_number(game: &Game, ply: usize) -> (usize, bool) {
    let from_first = ply + game.start().turn().index();
    (from_first / 2 + 1, from_first.is_multiple_of(2))
}

/// `12.` or `12…`, as it is written before a ply.
pub fn numbered(game: &Game, ply: usize) -> String {
    let (number, opens) = move_number(game, ply);
    format!("{number}{}", if opens { "." } else { "…" })
}

/// Numbered moves, with the one that led to position `shown` in bold.
pub fn move_list(game: &Game, plies: Range<usize>, shown: usize) -> String {
    let mut words = Vec::new();
    for ply in plies.clone() {
        if move_number(game, ply).1 || ply == plies.start {
            // The number is written as code, or Discord would make the line a numbered list.
            words.push(format!("`{}`", numbered(game, ply)));
        }
        let mv = game.moves()[ply];
        words.push(if ply + 1 == shown { format!("**{mv}**") } else { mv.to_string() });
    }
    words.join(" ")
}

/// The moves up to `reach` plies either side of position `shown`, or twice as many on one side near an end.
pub fn moves_around(game: &Game, shown: usize, reach: usize) -> Text {
    let last = game.moves().len();
    let from = shown.saturating_sub(reach).min(last.saturating_sub(2 * reach));
    Text::verbatim(move_list(game, from..last.min(from + 2 * reach), shown))
}

/// The title, and how far into the game a ply is.
pub fn progress(studied: &Studied, ply: usize) -> Text {
    let number = |plies: usize| plies.checked_sub(1).map_or(0, |ply| move_number(studied.state(), ply).0);
    let progress = text!("viewer-progress", number = number(ply), total = number(studied.plies()));
    facts([title(studied)].into_iter().chain((studied.plies() > 0).then_some(progress)))
}
