//! What a picture of a game shows.

use super::{Captions, Look, Name};
use crate::rules::{Game, Move, Outcome, Position, Rules, Side, Variant, hinkey};

/// A game, and how to show it.
#[derive(Clone, Debug)]
pub struct Scene {
    pub game: Game,
    /// One that does not suit the game gives way to the game's default.
    pub look: Look,
    pub captions: Captions,
    /// In the order of play. A side with no name goes by the look's name for it.
    pub names: [Name; 2],
    /// How the game ended, on the board or off it. The tally is then shown as settled.
    pub outcome: Option<Outcome>,
    /// A Hinkey move whose capture is being chosen. It is shown made, with the coins that it may take marked.
    pub choosing: Option<Move>,
    /// The side whose strip is at the bottom. A checkers board turns with the strips, and a Hinkey board does not.
    /// `None` means [`usual_bottom`].
    pub bottom: Option<Side>,
    /// What the computer adds to a board. A replay shows none of it.
    pub advice: Advice,
    /// In the order of play.
    pub clocks: [Option<ClockFace>; 2],
}

/// The time that a side has left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClockFace {
    /// "4:57"
    pub time: String,
    pub is_low: bool,
}

/// Marks on a board for moves that have not been played. Each must be a move of the scene's position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Advice {
    /// Drawn in green: an arrow, and a ring where it lands and around each piece that it takes.
    pub good: Option<Move>,
    /// The same in red, with broken rings.
    pub bad: Option<Move>,
    /// The first side's advantage from -100 to 100, drawn as a bar beside the board.
    pub advantage: Option<i16>,
    /// Ties the board to a numbered mark on a chart.
    pub number: Option<u8>,
}

/// The side at the bottom of a public board. Checkers is drawn as in books, so that its numbers read from the top.
pub const fn usual_bottom(variant: Variant) -> Side {
    if variant.is_hinkey() { Side::First } else { Side::Second }
}

impl Scene {
    pub fn new(game: Game, look: Look, captions: Captions) -> Self {
        Self {
            outcome: game.outcome(),
            game,
            look,
            captions,
            names: Default::default(),
            choosing: None,
            bottom: None,
            advice: Advice::default(),
            clocks: [None, None],
        }
    }

    /// The game as it stands.
    pub(super) fn still(&self) -> Still<'_> {
        let mut still = self.still_at(self.game.moves().len());
        still.outcome = self.outcome;
        still.clocks = self.clocks.each_ref().map(Option::as_ref);
        still.to_move = self.outcome.is_none().then(|| self.game.turn());
        if let (Some(Move::Hinkey(chosen)), Position::Hinkey(before), None) =
            (self.choosing, still.position, self.outcome)
        {
            let stem = chosen.stem();
            still.takeable = before.moves().iter().filter(|mv| mv.stem() == stem).filter_map(|mv| mv.takes()).collect();
            if !still.takeable.is_empty() {
                still.last = Some((before.into(), stem.into()));
                still.position = before.after(stem).into();
            }
        }
        still
    }

    /// The game after `ply` moves, with no result and nobody to move.
    pub(super) fn still_at(&self, ply: usize) -> Still<'_> {
        let (game, variant) = (&self.game, self.game.variant());
        Still {
            look: self.look.or_default_for(variant),
            names: [0, 1].map(|index| self.names[index].shown(&self.captions.players[index])),
            captions: &self.captions,
            bottom: self.bottom.unwrap_or(usual_bottom(variant)),
            position: game.position_at(ply).unwrap_or(game.position()),
            last: ply.checked_sub(1).and_then(|ply| game.position_at(ply).zip(game.moves().get(ply).copied())),
            to_move: None,
            clocks: [None; 2],
            takeable: Vec::new(),
            advice: Advice::default(),
            outcome: None,
        }
    }
}

/// One moment of a scene, with every choice made: a board's picture, or a frame of a replay.
pub(super) struct Still<'a> {
    pub look: Look,
    pub captions: &'a Captions,
    pub names: [Option<String>; 2],
    pub bottom: Side,
    pub position: Position,
    /// The last move, and the position that it was played in.
    pub last: Option<(Position, Move)>,
    pub to_move: Option<Side>,
    pub clocks: [Option<&'a ClockFace>; 2],
    /// The coins among which a capture is being chosen.
    pub takeable: Vec<hinkey::Point>,
    pub advice: Advice,
    pub outcome: Option<Outcome>,
}
