//! The viewer's two menus: going to a move, and trying one.

use std::collections::BTreeSet;

use super::{
    button::Menu,
    describe::takes,
    move_buttons::{first_taps, origin, take_label},
    rows::Controls,
    studied::numbered,
};
use crate::{
    chat::limit,
    command::{Action, Spot, Step, Study},
    rules::{Game, Move},
    text::{Text, text},
};

/// How many plies either side of the present one are always in the menu of moves to go to.
const NEARBY: usize = 6;

/// What a value of the menu of moves to try stands for.
pub enum Picked {
    Move(Move),
    /// A piece, or a move whose capture is still to be chosen.
    Begun,
}

pub(super) fn action(spot: &Spot, step: Step) -> Action {
    Action::Study(Study::Board(spot.clone(), step))
}

/// The moves around the present one, and others spread over the game, so that any move is a pick or two away.
pub(super) fn go_to(game: &Game, spot: &Spot) -> Option<Controls> {
    let last = game.moves().len();
    let mut plies: BTreeSet<_> = (spot.ply.saturating_sub(NEARBY)..=last.min(spot.ply + NEARBY)).collect();
    let others: Vec<_> = (0..=last).filter(|ply| !plies.contains(ply)).collect();
    let room = (limit::OPTIONS - plies.len()).min(others.len());
    plies.extend((0..room).map(|index| others[index * (others.len() - 1) / (room - 1).max(1)]));
    let label = |ply: usize| match ply.checked_sub(1) {
        Some(played) => Text::verbatim(format_args!("{} {}", numbered(game, played), game.moves()[played])),
        None => text!("menu-start"),
    };
    let options = plies.into_iter().map(|ply| (label(ply), ply.to_string())).collect();
    (last > 0)
        .then(|| Controls::Menu(Menu { action: action(spot, Step::GoTo), placeholder: text!("menu-go-to"), options }))
}

/// The legal moves that start with this piece or this half-made move.
fn beginning_with(game: &Game, begun: &str) -> Vec<Move> {
    let is_begun = |&mv: &Move| mv.stem().to_string() == begun || origin(mv) == begun;
    game.legal_moves().into_iter().filter(is_begun).collect()
}

pub fn pick(game: &Game, value: &str) -> Option<Picked> {
    match game.legal_moves().into_iter().find(|mv| mv.to_string() == value) {
        Some(mv) => Some(Picked::Move(mv)),
        None => (!beginning_with(game, value).is_empty()).then_some(Picked::Begun),
    }
}

/// Every move if they fit. If not, their captures are left for a second pick, and after that where each piece goes.
pub(super) fn try_move(game: &Game, spot: &Spot, begun: Option<&str>) -> Option<Controls> {
    let mut moves = begun.map_or_else(|| game.legal_moves(), |begun| beginning_with(game, begun));
    if game.variant().is_hinkey() {
        moves.sort_by_cached_key(Move::to_string);
    }
    let (taps, whole) = (first_taps(&moves), |mv: &Move| (Text::verbatim(mv), mv.to_string()));
    let take = |mv: &Move| Some((take_label(takes(*mv)?), mv.to_string()));
    let piece = |piece: &[Move]| (text!("menu-try-piece", from = Text::verbatim(origin(piece[0]))), origin(piece[0]));
    let (placeholder, mut options): (_, Vec<_>) = match begun {
        Some(_) if taps.len() == 1 && moves.len() > 1 => {
            (text!("menu-try-take", mv = Text::verbatim(taps[0])), moves.iter().filter_map(take).collect())
        }
        Some(from) => (text!("menu-try-from", from = Text::verbatim(from)), taps.iter().map(whole).collect()),
        None if moves.len() <= limit::OPTIONS => (text!("menu-try"), moves.iter().map(whole).collect()),
        None if taps.len() <= limit::OPTIONS => (text!("menu-try"), taps.iter().map(whole).collect()),
        None => (text!("menu-try"), moves.chunk_by(|&a, &b| origin(a) == origin(b)).map(piece).collect()),
    };
    options.truncate(limit::OPTIONS);
    (!options.is_empty()).then(|| Controls::Menu(Menu { action: action(spot, Step::Try), placeholder, options }))
}
