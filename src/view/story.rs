//! The last move in words, and what it means for the next.

use super::words::{count, list, side};
use crate::{
    picture::Look,
    rules::{Game, Move, Position, Side, checkers, hinkey},
};

/// The count toward an automatic draw is shown for this many plies before it.
const DRAW_WARNING: usize = 20;

/// `None` before the first move.
pub fn last_move(game: &Game, look: Look) -> Option<String> {
    let (&last, earlier) = game.moves().split_last()?;
    let before = game.position_at(earlier.len())?;
    let deed = match (before, last) {
        (Position::Checkers(before), Move::Checkers(mv)) => checkers_deed(&before, mv),
        (Position::Hinkey(before), Move::Hinkey(mv)) => hinkey_deed(&before, mv),
        _ => return None,
    };
    Some(format!("{} {deed}", side(look, before.turn())))
}

fn checkers_deed(before: &checkers::Position, mv: checkers::Move) -> String {
    let played =
        if mv.is_jump() { format!("jumped {mv}, taking {}.", list(mv.taken())) } else { format!("moved {mv}.") };
    if before.crowns(mv) { format!("{played} Crowned on {}!", mv.to()) } else { played }
}

fn hinkey_deed(before: &hinkey::Position, mv: hinkey::Move) -> String {
    let played = match mv.from() {
        None => format!("placed on {}", mv.to()),
        Some(from) if from.neighbours().any(|point| point == mv.to()) => format!("moved {}", mv.stem()),
        Some(_) => format!("flew {}", mv.stem()),
    };
    match mv.takes() {
        Some(taken) => format!("{played}, made a formation and took {taken}."),
        None if before.makes_formation(mv) => format!("{played} and made a formation, but there was nothing to take."),
        None => format!("{played}."),
    }
}

/// The end of placing and the start of flying, on the move that brings them.
pub fn milestones(game: &Game, look: Look) -> Vec<String> {
    let before = game.moves().len().checked_sub(1).and_then(|ply| game.position_at(ply));
    let (Some(Position::Hinkey(before)), Position::Hinkey(now)) = (before, game.position()) else { return Vec::new() };
    let placing = |position: &hinkey::Position| Side::ALL.iter().any(|&side| position.in_hand(side) > 0);
    let words = look.words();
    let mut news = Vec::new();
    if placing(&before) && !placing(&now) {
        news.push(format!("Placing is over: all the {} are on the board.", words.pieces));
    }
    let taking_off = Side::ALL.into_iter().filter(|&side| now.is_flying(side) && !before.is_flying(side));
    news.extend(taking_off.map(|side| words.flying[side.index()].to_owned()));
    news
}

/// What the side to move has to do, if there is more to say than "move".
pub fn task(game: &Game, look: Look) -> Option<String> {
    let (turn, piece) = (game.turn(), look.words().piece);
    match game.position() {
        Position::Checkers(_) => game.legal_moves().iter().any(|mv| mv.captures() > 0).then(|| "You must jump.".into()),
        Position::Hinkey(position) => Some(match position.in_hand(turn) {
            0 if position.is_flying(turn) => format!("Fly a {piece} to any empty point."),
            0 => format!("Slide a {piece} along a line."),
            left => format!("Place a {piece} ({left} in hand)."),
        }),
    }
}

pub fn draw_warnings(game: &Game) -> Vec<String> {
    let mut warnings = Vec::new();
    let (quiet, limit) = (game.quiet_plies(), game.quiet_limit());
    if limit.saturating_sub(quiet) <= DRAW_WARNING {
        let unless = if game.variant().is_hinkey() { "something is taken" } else { "a man moves or a piece is taken" };
        let left = count(limit.saturating_sub(quiet).div_ceil(2) as i64, "move", "moves");
        warnings.push(format!("{} of {} quiet moves each: a draw in {left}, unless {unless}.", quiet / 2, limit / 2));
    }
    if game.occurrences() == 2 {
        warnings.push("This position has come up twice: a third time is a draw.".into());
    }
    warnings
}
