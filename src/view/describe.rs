//! A board in words that are complete enough to play from: its alt text, and the text board.

use super::{
    story,
    words::{game_name, side_names},
};
use crate::{
    picture::{Look, Scene},
    rules::{Game, Move, Outcome, Position, Side, checkers, hinkey},
    text::{Text, text},
};

pub fn in_words(scene: &Scene) -> Text {
    let Scene { game, look, .. } = scene;
    let names = side_names(*look);
    let mut sentences = vec![text!("alt-board", game = game_name(game.variant()))];
    for owner in Side::ALL {
        let facts = match game.position() {
            Position::Checkers(position) => checkers_side(&position, owner),
            Position::Hinkey(position) => hinkey_side(&position, owner),
        };
        let taken = game.tally().map(|tally| text!("alt-taken", taken = tally.taken(owner)));
        let facts = Text::clauses(facts.into_iter().chain(taken));
        sentences.push(text!("alt-side", side = names[owner.index()].clone(), facts));
    }
    sentences.extend(story::last_move(game, &names));
    let side = names[game.turn().index()].clone();
    match (scene.outcome, scene.choosing) {
        (Some(outcome), _) => sentences.push(result_by_side(outcome, game, *look)),
        (None, Some(stem)) => {
            let captures = game.legal_moves().into_iter().filter(|mv| mv.stem() == stem);
            let points = Text::one_of(captures.filter_map(takes).map(Text::verbatim));
            sentences.push(text!("alt-choosing", side, mv = Text::verbatim(stem), points));
        }
        (None, None) => {
            sentences.push(text!("alt-turn", side));
            sentences.extend(story::task(game, *look));
        }
    }
    sentences.extend(scene.advice.bad.map(|mv| text!("alt-mistake", mv = Text::verbatim(mv))));
    sentences.extend(scene.advice.good.map(|mv| text!("alt-suggested", mv = Text::verbatim(mv))));
    Text::sentences(sentences)
}

/// The point from which a move of Hinkey takes a piece.
pub fn takes(mv: Move) -> Option<hinkey::Point> {
    if let Move::Hinkey(mv) = mv { mv.takes() } else { None }
}

/// Who won and why, in plain text that names only the sides.
pub fn result_by_side(outcome: Outcome, game: &Game, look: Look) -> Text {
    let names = side_names(look);
    let winner = outcome.winner.map(|winner| text!("alt-won", side = names[winner.index()].clone()));
    Text::sentences(winner.into_iter().chain([story::ending(outcome, game.variant().is_hinkey(), &names)]))
}

fn checkers_side(position: &checkers::Position, owner: Side) -> Vec<Text> {
    let group = |king: bool| {
        let is_here =
            |&square: &_| position.piece_at(square).is_some_and(|piece| (piece.side, piece.king) == (owner, king));
        let squares: Vec<_> = checkers::Square::all().filter(is_here).map(Text::verbatim).collect();
        (!squares.is_empty()).then(|| (squares.len(), Text::all_of(squares)))
    };
    let men = group(false).map(|(count, squares)| text!("alt-men", count, squares));
    let kings = group(true).map(|(count, squares)| text!("alt-kings", count, squares));
    let groups: Vec<_> = men.into_iter().chain(kings).collect();
    if groups.is_empty() { vec![text!("alt-no-pieces")] } else { groups }
}

fn hinkey_side(position: &hinkey::Position, owner: Side) -> Vec<Text> {
    let mut held: Vec<_> = hinkey::Point::all().filter(|&point| position.coin_at(point) == Some(owner)).collect();
    held.sort_by_key(|point| (point.file(), point.rank()));
    let (count, points) = (held.len(), Text::all_of(held.into_iter().map(Text::verbatim)));
    let mill = |points: [hinkey::Point; 3]| text!("alt-mill", points = Text::joined(" ", points.map(Text::verbatim)));
    let mut facts = vec![text!("alt-points", count, points)];
    facts.extend(position.formations(owner).map(mill));
    if position.in_hand(owner) > 0 {
        facts.push(text!("alt-in-hand", count = position.in_hand(owner)));
    }
    facts
}
