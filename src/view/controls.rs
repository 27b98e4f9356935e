//! Everything under a live board.
//!
//! A tap changes the board under the thumb, so each layout leaves nothing live where the tap that led to it was.

use super::{
    button::{Button, Menu},
    diagram::bottom,
    keypad,
    move_buttons::{MILL_MARK, MoveButtons, captures, first_taps, origin, take_label},
    rows::Controls,
};
use crate::{
    chat::{Style, limit},
    command::Action,
    model::ClubGame,
    rules::{Game, Move, Position, Side, hinkey::Point},
    text::{Text, text},
};

/// One button is always More.
const MOST_BUTTONS: usize = limit::BUTTONS - 1;
const MOST_MENUS: usize = limit::ROWS - 1;
/// A phone has room for this many slides in a row.
const SLIDES_IN_ROW: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Placing,
    Flying,
    /// Sliding in Hinkey, and all of checkers.
    Stepping,
}

fn phase(state: &Game) -> Phase {
    match state.position() {
        Position::Hinkey(position) if position.in_hand(position.turn()) > 0 => Phase::Placing,
        Position::Hinkey(position) if position.is_flying(position.turn()) => Phase::Flying,
        _ => Phase::Stepping,
    }
}

pub fn more(game: &ClubGame) -> Button {
    Button::new(text!("button-more"), Action::More { game: game.reference(), turn: game.turn() })
}

/// The controls, and whether they offer all of the moves. More has the last row, where an arriving offer's Accept lands.
pub fn under_board(game: &ClubGame) -> (Vec<Controls>, bool) {
    let moves = MoveButtons::of(game);
    let mut last_row = vec![more(game)];
    let (mut controls, all_offered) = match (game.choosing(), phase(game.state())) {
        _ if game.waits_on_computer() => (waiting(game), true),
        (Some(stem), _) => {
            let back = Action::Back { game: game.reference(), turn: game.turn() };
            last_row.insert(0, Button::new(text!("button-back"), back));
            (vec![taking(moves, stem)], true)
        }
        (None, Phase::Placing) => (vec![placing(game, &landings(moves, None))], true),
        (None, Phase::Flying) => (vec![flying(moves)], true),
        (None, Phase::Stepping) => match steps(moves) {
            steps if steps.len() > MOST_BUTTONS => menus(moves),
            steps => (vec![Controls::Buttons(steps.into_iter().map(|mv| moves.button(mv)).collect())], true),
        },
    };
    controls.push(Controls::Buttons(last_row));
    (controls, all_offered)
}

/// The first taps of steps or slides, with the starred ones first. Checkers' squares run as they do in the picture.
fn steps(moves: MoveButtons) -> Vec<Move> {
    let mut steps = first_taps(&moves.state.legal_moves());
    if !moves.state.variant().is_hinkey() && bottom(moves.game) == Side::First {
        steps.reverse();
    }
    steps.sort_by_key(|&mv| !moves.is_starred(mv));
    steps
}

/// The buttons of steps or slides, disabled, with the one that was tapped still in its colour.
fn spent_steps(moves: MoveButtons, tapped: Move) -> Vec<Button> {
    let spent =
        |mv: Move| if mv.stem() == tapped.stem() { moves.button(mv) } else { moves.button(mv).style(Style::Plain) };
    steps(moves).into_iter().map(|mv| spent(mv).enabled(false)).collect()
}

/// While the computer thinks, the player's buttons stay where they were, disabled.
fn waiting(game: &ClubGame) -> Vec<Controls> {
    let played = game.own_moves();
    let before = game.state().until(game.state().moves().len().saturating_sub(1));
    if phase(&before) != Phase::Stepping {
        return vec![placing(game, &[])];
    }
    let spent = played.last().map(|&last| spent_steps(MoveButtons { game, state: &before }, last));
    spent.filter(|spent| spent.len() <= MOST_BUTTONS).map(Controls::Buttons).into_iter().collect()
}

/// The keys that put down a piece from this point, or with `None` from the hand.
fn landings(moves: MoveButtons, from: Option<Point>) -> Vec<(Point, Button)> {
    let key = |mv| match mv {
        Move::Hinkey(hinkey) if hinkey.from() == from => Some((hinkey.to(), moves.button(mv))),
        _ => None,
    };
    first_taps(&moves.state.legal_moves()).into_iter().filter_map(key).collect()
}

fn placing(game: &ClubGame, keys: &[(Point, Button)]) -> Controls {
    let rows = keypad::rows(game, keys);
    Controls::Keypad { classic: vec![Controls::Buttons(rows.concat())], rows }
}

/// A tap on a piece, and then on a point. The other pieces stay live, for a change of mind.
fn flying(moves: MoveButtons) -> Controls {
    let (game, lifted) = (moves.game, moves.game.lifted());
    let position = moves.state.position();
    let is_own = |&point: &Point| matches!(position, Position::Hinkey(at) if at.coin_at(point) == Some(at.turn()));
    let piece = |point: Point| {
        let is_starred = |mv| origin(mv) == point.to_string() && moves.is_starred(mv);
        let star = (lifted.is_none() && moves.state.legal_moves().into_iter().any(is_starred)).then_some(MILL_MARK);
        let words = [text!("button-fly", point = Text::verbatim(point))].into_iter().chain(star.map(Text::verbatim));
        let lift = Action::Lift { game: game.reference(), turn: game.turn(), from: point.to_string() };
        let button = Button::new(Text::joined(" ", words), lift);
        let key = match lifted {
            Some(lifted) if lifted == point => keypad::idle(game, point).style(Style::Primary),
            Some(_) => button,
            None => button.style(if star.is_some() { Style::Success } else { Style::Primary }),
        };
        (point, key)
    };
    let mut keys: Vec<_> = Point::all().filter(is_own).map(piece).collect();
    keys.extend(lifted.into_iter().flat_map(|from| landings(moves, Some(from))));
    Controls::Keypad { rows: keypad::rows(game, &keys), classic: menus(moves).0 }
}

/// The choice of a piece to take. Where no buttons would be safe, it is a menu, which one stray tap only opens.
fn taking(moves: MoveButtons, stem: Move) -> Controls {
    let (game, mut takes) = (moves.game, moves.takes(stem));
    let menu = Controls::Menu(Menu {
        action: Action::Pick { game: game.reference(), turn: game.turn(), menu: 0 },
        placeholder: text!("menu-take"),
        options: captures(moves.state, stem)
            .into_iter()
            .map(|(point, mv)| (take_label(point), mv.to_string()))
            .collect(),
    });
    let Move::Hinkey(half) = stem else { return menu };
    let mut rows = Vec::new();
    if phase(moves.state) == Phase::Stepping {
        // The slides stay above the keys. A message has room for only one row of them beside a whole keypad.
        rows.extend(spent_steps(moves, stem).chunks(SLIDES_IN_ROW).map(<[_]>::to_vec));
        if !steps(moves).iter().take(SLIDES_IN_ROW).any(|&mv| mv == stem) {
            rows.extend(takes.chunks(SLIDES_IN_ROW).map(|row| row.iter().map(|(_, button)| button.clone()).collect()));
            return Controls::Keypad { rows, classic: vec![menu] };
        }
        rows.truncate(1);
    } else {
        // A Take key is wider than a point's, so two of them would reach under the last key of their row.
        let is_takeable = |point: &Point| takes.iter().any(|(at, _)| at == point);
        if keypad::lines().iter().any(|line| line[2] == half.to() && line[..2].iter().all(is_takeable)) {
            return menu;
        }
    }
    takes.push((half.to(), keypad::idle(game, half.to()).style(Style::Primary)));
    rows.extend(keypad::rows(game, &takes));
    Controls::Keypad { rows, classic: vec![menu] }
}

/// A menu for each piece where they are few, as in flying, and otherwise as few menus as will do.
fn menus(moves: MoveButtons) -> (Vec<Controls>, bool) {
    let (game, taps) = (moves.game, first_taps(&moves.state.legal_moves()));
    let mut groups: Vec<_> = taps.chunk_by(|&a, &b| origin(a) == origin(b)).collect();
    if groups.len() > MOST_MENUS || groups.iter().any(|group| group.len() > limit::OPTIONS) {
        groups = taps.chunks(taps.len().div_ceil(taps.len().div_ceil(limit::OPTIONS))).collect();
    }
    let menu = |(number, group): (u8, &&[Move])| {
        let mut origins: Vec<_> = group.iter().map(|&mv| origin(mv)).collect();
        origins.dedup();
        let from = text!("menu-move-from", origins = Text::joined(", ", origins.iter().map(Text::verbatim)));
        let mark = group.iter().any(|&mv| moves.is_starred(mv)).then(|| Text::verbatim(MILL_MARK));
        Controls::Menu(Menu {
            action: Action::Pick { game: game.reference(), turn: game.turn(), menu: number },
            placeholder: Text::joined(" ", [from].into_iter().chain(mark)),
            options: group.iter().map(|&mv| (moves.label(mv), mv.to_string())).collect(),
        })
    };
    ((0..).zip(&groups).take(MOST_MENUS).map(menu).collect(), groups.len() <= MOST_MENUS)
}
