//! The words that a picture of a game shows.

use super::words::side_names;
use crate::{
    picture::{Captions, Look, Scene},
    rules::Game,
    text::{Locale, Text, text},
};

/// A game in a look, with English captions and no players' names.
pub fn scene(game: Game, look: Look) -> Scene {
    let look = look.or_default_for(game.variant());
    Scene::new(game, look, captions(look, Locale::default()))
}

pub fn captions(look: Look, locale: Locale) -> Captions {
    let words = |text: Text| text.plain(locale);
    Captions {
        sides: side_names(look).map(words),
        players: [1, 2].map(|number| words(text!("caption-player", number))),
        to_move: words(text!("caption-to-move")),
        must_jump: words(text!("caption-must-jump")),
        to_place: words(text!("caption-to-place")),
        to_fly: words(text!("caption-to-fly")),
        to_take: words(text!("caption-to-take")),
        won: words(text!("caption-won")),
        lost: words(text!("caption-lost")),
        blocked: words(text!("caption-blocked")),
        resigned: words(text!("caption-resigned")),
        timed_out: words(text!("caption-timed-out")),
        drew: words(text!("caption-drew")),
        aborted: words(text!("caption-aborted")),
        left: words(text!("caption-left")),
        in_hand: words(text!("caption-in-hand")),
        keeps: words(text!("caption-keeps")),
        legend: words(text!("caption-legend")),
    }
}
