//! The button for one move: its label, its arrow and its star.

use std::cmp::Ordering::{Equal, Greater, Less};

use super::{button::Button, describe::takes, diagram::bottom};
use crate::{
    chat::Style,
    command::Action,
    model::ClubGame,
    rules::{Game, Move, Position, Side, hinkey::Point},
    text::{Text, text},
};

pub const MILL_MARK: &str = "★";

/// What each first tap plays: the whole move, less its capture if there is a choice of piece to take.
pub fn first_taps(moves: &[Move]) -> Vec<Move> {
    let mut taps: Vec<Move> = Vec::new();
    for &mv in moves {
        match taps.iter_mut().find(|tap| tap.stem() == mv.stem()) {
            Some(tap) => *tap = mv.stem(),
            None => taps.push(mv),
        }
    }
    // An eye looks for a point by its name. Checkers' moves are in the order of their squares already.
    if matches!(taps.first(), Some(Move::Hinkey(_))) {
        taps.sort_by_cached_key(Move::to_string);
    }
    taps
}

/// Where a move starts. A placing starts where it lands.
pub fn origin(mv: Move) -> String {
    match mv {
        Move::Checkers(mv) => mv.from().to_string(),
        Move::Hinkey(mv) => mv.from().unwrap_or(mv.to()).to_string(),
    }
}

pub fn play(game: &ClubGame, label: Text, mv: impl ToString) -> Button {
    Button::new(label, Action::Play { game: game.reference(), turn: game.turn(), mv: mv.to_string() })
}

/// Makes the buttons for the moves of one of a game's positions.
#[derive(Clone, Copy)]
pub struct MoveButtons<'a> {
    pub game: &'a ClubGame,
    pub state: &'a Game,
}

impl<'a> MoveButtons<'a> {
    /// For the present position.
    pub fn of(game: &'a ClubGame) -> Self {
        Self { game, state: game.state() }
    }

    /// Whether the move makes a mill, and its player wants that pointed out.
    pub fn is_starred(self, mv: Move) -> bool {
        let (Position::Hinkey(position), Move::Hinkey(mv)) = (self.state.position(), mv) else { return false };
        self.game.player(position.turn()).preferences.star_hints && position.makes_formation(mv)
    }

    pub fn label(self, mv: Move) -> Text {
        let is_flight =
            matches!(self.state.position(), Position::Hinkey(position) if position.is_flying(position.turn()));
        let marks = [arrow(mv, bottom(self.game)).filter(|_| !is_flight), self.is_starred(mv).then_some(MILL_MARK)];
        Text::joined(" ", [Text::verbatim(mv)].into_iter().chain(marks.into_iter().flatten().map(Text::verbatim)))
    }

    pub fn button(self, mv: Move) -> Button {
        let is_jump = matches!(mv, Move::Checkers(mv) if mv.is_jump());
        let style = if is_jump || self.is_starred(mv) { Style::Success } else { Style::Primary };
        play(self.game, self.label(mv), mv).style(style)
    }

    /// A button for each of [`captures`].
    pub fn takes(self, stem: Move) -> Vec<(Point, Button)> {
        let button = |(point, mv)| (point, play(self.game, take_label(point), mv).style(Style::Danger));
        captures(self.state, stem).into_iter().map(button).collect()
    }
}

/// The ways to finish a half-made move, in the order of the points that they take from.
pub fn captures(state: &Game, stem: Move) -> Vec<(Point, Move)> {
    let moves = state.legal_moves().into_iter().filter(|mv| mv.stem() == stem);
    let mut captures: Vec<_> = moves.filter_map(|mv| Some((takes(mv)?, mv))).collect();
    captures.sort_by_key(|(point, _)| (point.file(), point.rank()));
    captures
}

pub fn take_label(point: Point) -> Text {
    text!("button-take", point = Text::verbatim(point))
}

/// The way that a step or a slide goes in the picture. Placements, jumps and flights have no arrow.
pub fn arrow(mv: Move, bottom: Side) -> Option<&'static str> {
    let (from, to) = match mv {
        Move::Checkers(mv) if !mv.is_jump() => ((mv.from().file(), mv.from().rank()), (mv.to().file(), mv.to().rank())),
        Move::Checkers(_) => return None,
        Move::Hinkey(mv) => {
            let from = mv.from().filter(|from| from.neighbours().any(|point| point == mv.to()))?;
            ((from.file(), from.rank()), (mv.to().file(), mv.to().rank()))
        }
    };
    // Files run to the right and ranks run up. Only a checkers board is turned round for the second side.
    let is_turned = matches!(mv, Move::Checkers(_)) && bottom == Side::Second;
    let (from, to) = if is_turned { (to, from) } else { (from, to) };
    Some(match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
        (Less, Greater) => "↖",
        (Equal, Greater) => "↑",
        (Greater, Greater) => "↗",
        (Less, Equal) => "←",
        (Greater, Equal) => "→",
        (Less, Less) => "↙",
        (Equal, Less) => "↓",
        (Greater, Less) => "↘",
        (Equal, Equal) => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Variant;

    #[test]
    fn arrows_turn_with_a_checkers_board_and_never_with_a_hinkey_board() {
        let arrows = |variant, position, mv| {
            let mv = Game::from_position(Position::parse(variant, position).unwrap()).play_text(mv).unwrap();
            Side::ALL.map(|bottom| arrow(mv, bottom).unwrap_or_default())
        };
        // With Black at the bottom, 11 is c3 and 15 is d4.
        assert_eq!(arrows(Variant::Checkers, "B:W32:B11", "11-15"), ["↗", "↙"]);
        assert_eq!(arrows(Variant::Checkers, "B:W32:B11", "11-16"), ["↖", "↘"]);
        assert_eq!(arrows(Variant::Checkers, "B:W15:B11", "11x18"), ["", ""]);
        let position = "H:Ha1,d2,g7,c5:Tb4,c4,f6:0:0";
        assert_eq!(arrows(Variant::Hinkey, position, "a1-d1"), ["→", "→"]);
        assert_eq!(arrows(Variant::Hinkey, position, "d2-d3"), ["↑", "↑"]);
    }
}
