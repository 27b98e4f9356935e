//! A game as an animation, with its game file.

use super::{
    describe::result_by_side,
    diagram::{Diagram, drawn_name},
    draft::{Audience, Draft, small},
    end_card,
    words::{game_name, pairing, title},
};
use crate::{
    chat::File,
    command::Action,
    model::{ClubGame, Family},
    picture::{Look, usual_bottom},
    rules::{
        Side,
        pdn::{self, Record, Tags},
    },
    text::{Locale, text},
};

/// `own` is the asker's side, if they played.
pub fn of_game(game: &ClubGame, own: Option<Side>, flip: bool, audience: Audience) -> Draft {
    let bottom = own.unwrap_or(usual_bottom(game.terms().variant));
    let state = game.outcome().map_or_else(|| text!("replay-live"), |outcome| end_card::result(game, outcome));
    Draft::public(text!("replay-heading", players = pairing(game)))
        .line(state)
        .notice(title(game))
        .picture(Diagram::of(game).seen_from(bottom, flip).replay())
        .file(game_file(game))
        .in_language(game.terms().language)
        .shown_to(audience, Action::ShareReplay(game.reference()))
}

/// The names in a pasted game appear only in its picture and its file.
pub fn of_record(record: &Record, look: Look, flip: bool, is_first_of_several: bool) -> Draft {
    let (game, variant) = (&record.game, record.game.variant());
    let diagram = Diagram::of_record(record, look, game.moves().len()).seen_from(usual_bottom(variant), flip);
    Draft::public(text!("replay-pasted", game = game_name(variant)))
        .lines(record.outcome.map(|outcome| result_by_side(outcome, game, look)))
        .lines(is_first_of_several.then(|| small(text!("replay-first-only"))))
        .picture(diagram.replay())
        .file(record_file(record))
}

pub(super) fn record_file(record: &Record) -> File {
    File { name: format!("{}.pdn", Family::from(record.game.variant())), alt: None, bytes: pdn::rewrite(record).into() }
}

/// A game file is for other programs, so it is the same in every language.
pub fn game_file(game: &ClubGame) -> File {
    let tags = Tags {
        players: game.players().each_ref().map(|player| drawn_name(player, Locale::default()).display),
        date: game.started_at().rfc3339().split('T').next().unwrap_or_default().replace('-', "."),
        event: format!("Hinkey game {}", game.id()),
        outcome: game.outcome(),
    };
    let name = format!("{}-{}.pdn", Family::from(game.terms().variant), game.id());
    File { name, alt: None, bytes: pdn::write(game.state(), &tags).into() }
}
