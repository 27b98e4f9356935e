//! Help in a game against the computer: a hint that is asked for, and a warning that is not.

use super::{
    diagram::Diagram,
    draft::{Draft, small},
    move_buttons, reasons,
};
use crate::{
    chat::Style,
    engine::{Analysis, Merit, threats},
    model::ClubGame,
    rules::Move,
    text::{Text, text},
};

/// Up to the last step of this level, the board points out what the computer threatens.
const HIGHEST_WARNED: u8 = 2;

/// The move of `analysis` on a private board, with its reason and a button that plays it.
pub fn hint(game: &ClubGame, analysis: &Analysis) -> Draft {
    let (state, mv) = (game.state(), analysis.mv);
    let merit = Merit::of(state, &analysis.line(), analysis.result, analysis.advantage());
    let advice = [text!("hint-move", mv = Text::verbatim(mv)), reasons::merit(merit, state.variant())];
    let play = move_buttons::play(game, text!("button-play-hint", mv = Text::verbatim(mv)), mv).style(Style::Success);
    Draft::private(Text::sentences(advice))
        .lines(game.is_spoilt_by_hint().then(|| small(text!("ladder-helped"))))
        .picture(Diagram::of(game).suggesting(mv).board())
        .buttons([play])
        .with_text_board(game.mover().preferences.text_board)
}

/// What a gentle computer could take next, for the board of a player who is about to choose a move.
pub(super) fn warning(game: &ClubGame) -> Option<Text> {
    let (state, level) = (game.state(), game.terms().level?);
    // A player who must jump cannot answer a threat.
    let must_jump = state.legal_moves().iter().any(|mv| matches!(mv, Move::Checkers(mv) if mv.is_jump()));
    if level.number() > HIGHEST_WARNED || game.waits_on_computer() || game.choosing().is_some() || must_jump {
        return None;
    }
    let place = |threat| match threat {
        Move::Checkers(mv) => mv.taken().next().map(|square| (square.index(), Text::verbatim(square))),
        Move::Hinkey(mv) => Some((mv.to().index(), Text::verbatim(mv.to()))),
    };
    let mut places: Vec<_> = threats(state.position()).into_iter().filter_map(place).collect();
    places.sort_by_key(|&(index, _)| index);
    places.dedup();
    let (count, places) = (places.len(), Text::one_of(places.into_iter().map(|(_, name)| name)));
    (count > 0).then(|| text!("hint-threat", hinkey = state.variant().is_hinkey(), places))
}
