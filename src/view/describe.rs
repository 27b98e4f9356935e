//! A board in words, complete enough to play from. It is the picture's alt text, and the text board.

use super::{
    end_card, story,
    words::{game_name, list, side},
};
use crate::{
    picture::Scene,
    rules::{Position, Side, checkers, hinkey},
};

pub fn scene(scene: &Scene) -> String {
    let Scene { game, look, .. } = scene;
    let mut parts = vec![format!("{} board.", game_name(game.variant()))];
    for owner in Side::ALL {
        let pieces = match game.position() {
            Position::Checkers(position) => checkers_side(&position, owner),
            Position::Hinkey(position) => hinkey_side(&position, owner),
        };
        let taken = game.tally().map_or_else(String::new, |tally| format!("; has taken {}", tally.taken(owner)));
        parts.push(format!("{}: {pieces}{taken}.", side(*look, owner)));
    }
    parts.extend(story::last_move(game, *look));
    let mover = side(*look, game.turn());
    match (scene.outcome, scene.choosing) {
        (Some(outcome), _) => parts.push(end_card::result_by_side(outcome, game.variant(), *look)),
        (None, Some(stem)) => {
            let takeable =
                game.legal_moves().into_iter().filter(|mv| mv.stem() == stem).filter_map(super::controls::takes);
            parts.push(format!("{mover} is playing {stem}, and may take one of {}.", list(takeable)));
        }
        (None, None) => {
            parts.push(format!("{mover} to move."));
            parts.extend(story::task(game, *look));
        }
    }
    parts.join(" ")
}

fn checkers_side(position: &checkers::Position, owner: Side) -> String {
    let group = |king: bool, one: &str, many: &str| {
        let is_here =
            |&square: &_| position.piece_at(square).is_some_and(|piece| (piece.side, piece.king) == (owner, king));
        let squares: Vec<_> = checkers::Square::all().filter(is_here).collect();
        (!squares.is_empty()).then(|| format!("{} on {}", if squares.len() == 1 { one } else { many }, list(squares)))
    };
    let groups: Vec<_> = [group(false, "a man", "men"), group(true, "a king", "kings")].into_iter().flatten().collect();
    if groups.is_empty() { "no pieces".into() } else { groups.join("; ") }
}

fn hinkey_side(position: &hinkey::Position, owner: Side) -> String {
    let held = hinkey::Point::all().filter(|&point| position.coin_at(point) == Some(owner));
    let mut points: Vec<_> = held.map(|point| point.to_string()).collect();
    points.sort();
    let mut facts = vec![if points.is_empty() { "none on the board".into() } else { format!("on {}", list(points)) }];
    facts.extend(position.formations(owner).map(|[a, b, c]| format!("formation {a} {b} {c}")));
    if position.in_hand(owner) > 0 {
        facts.push(format!("{} in hand", position.in_hand(owner)));
    }
    facts.join("; ")
}
