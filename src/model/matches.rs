//! A match: the best of several games between two players, with the sides alternating.
//!
//! A match has no row of its own. Each of its games carries the score that it began with.

use serde::{Deserialize, Serialize};

use super::ids::GameId;
use crate::rules::{Outcome, Reason, Side};

/// In games.
pub const LONGEST_MATCH: u8 = 9;

/// A game's place in its match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchGame {
    /// From 1.
    pub number: u8,
    /// The score before this game, in this game's order of play.
    pub score: MatchScore,
    /// The number of the game before it.
    pub previous: Option<i64>,
    /// Who won that game, as a side's index in this one.
    pub previous_winner: Option<u8>,
    /// Why no game follows this one. `None` while it is live.
    pub end: Option<MatchEnd>,
}

/// Each side's half points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchScore(pub [u8; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MatchEnd {
    /// Every game is played, or the lead cannot be caught.
    Decided,
    LostOnTime,
    NoGame,
    /// A purse cannot cover the next stake.
    ShortPurse,
    /// A player asked to be forgotten.
    Left,
}

impl MatchScore {
    pub fn after(mut self, outcome: Outcome) -> Self {
        for side in Side::ALL.into_iter().filter(|_| outcome.reason != Reason::Aborted) {
            let halves = outcome.winner.map_or(1, |winner| 2 * u8::from(winner == side));
            self.0[side.index()] = self.0[side.index()].saturating_add(halves);
        }
        self
    }

    pub fn leader(self) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.0[side.index()] > self.0[side.other().index()])
    }
}

impl MatchGame {
    pub const FIRST: Self =
        Self { number: 1, score: MatchScore([0; 2]), previous: None, previous_winner: None, end: None };

    /// Why this result ends a match of `best_of` games, if it does.
    pub fn ended_by(self, outcome: Outcome, best_of: u8) -> Option<MatchEnd> {
        let ([first, second], games_left) = (self.score.after(outcome).0, best_of.saturating_sub(self.number));
        match outcome.reason {
            Reason::Aborted => Some(MatchEnd::NoGame),
            _ if games_left == 0 || first.abs_diff(second) > games_left.saturating_mul(2) => Some(MatchEnd::Decided),
            Reason::Timeout => Some(MatchEnd::LostOnTime),
            _ => None,
        }
    }

    /// The place of the game that follows game `id`, in which the sides are swapped.
    pub fn next(self, id: GameId, outcome: Outcome) -> Self {
        let [first, second] = self.score.after(outcome).0;
        Self {
            number: self.number.saturating_add(1),
            score: MatchScore([second, first]),
            previous: Some(id.0),
            previous_winner: outcome.winner.map(|winner| winner.other().index() as u8),
            end: None,
        }
    }
}
