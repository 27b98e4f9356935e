//! Reviewing a game: who stood better after each move, and where it turned.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::score::{self, Score};
use super::{Analysis, Effort, Engine, Proven};
use crate::rules::{Game, Move, Side};

const MAX_TURNING_POINTS: usize = 3;
/// How many of the first pass's suspects get a second look.
const SUSPECTS: usize = 6;
/// A move must give away this much advantage, out of the 200 from won to lost, to be called a mistake.
const MISTAKE: i16 = 12;
const FIRST_LOOK_NODES: u64 = 200_000;
/// How many times longer the second look is.
const SECOND_LOOK: u64 = 5;
/// No line that is shown is longer than this.
const MAX_LINE: usize = 8;

/// A finished game, as the engine sees it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The first side's advantage in each position, the start included: from -100 (lost) to 100 (won).
    pub scores: Vec<i16>,
    /// Up to three of the costliest mistakes, in the order of play.
    pub turning_points: Vec<TurningPoint>,
}

/// A move that changed the game's likely result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurningPoint {
    /// Its place in the game's moves.
    pub ply: usize,
    /// What should have been played.
    pub better: String,
    pub reason: Mistake,
}

/// What was wrong with a move. A `line` starts with the opponent's reply, and has at most eight moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Mistake {
    /// It let in this capture, which wins material and which the better move would have prevented.
    Allowed { reply: String },
    /// It is this many pieces down by the end of `line`.
    LostMaterial { pieces: u8, line: Vec<String> },
    /// The better move takes more.
    MissedCapture,
    /// The better move wins by force.
    MissedWin,
    /// It loses by force, and `line` is how that begins.
    Loses { line: Vec<String> },
    /// It costs no material yet, but leaves a worse position.
    Weakened,
}

/// The engine's view of one position in a game.
struct View {
    /// For the side to move.
    score: Score,
    /// Best play from here: nothing once the game is over.
    line: Vec<Move>,
}

impl Engine {
    /// Reviews a game within `time`: a quick look at every position, then a longer one at the likely mistakes.
    pub fn review(&mut self, game: &Game, time: Duration) -> Review {
        self.review_within(game, time, FIRST_LOOK_NODES)
    }

    /// The same, with the quick look limited to `nodes`.
    pub fn review_within(&mut self, game: &Game, time: Duration, nodes: u64) -> Review {
        let started = Instant::now();
        let share = |part: Duration, looks: usize| part.saturating_sub(started.elapsed()) / looks as u32;
        let plies = game.moves().len();

        let mut rewound = game.clone();
        let mut views = Vec::with_capacity(plies + 1);
        for left in (1..=plies + 1).rev() {
            views.push(self.view(&rewound, nodes, share(time / 5 * 3, left)));
            rewound.undo();
        }
        views.reverse();

        let mut suspects = costliest(game, &views, 0..plies, SUSPECTS);
        let mut again: Vec<usize> = suspects.iter().flat_map(|&ply| [ply, ply + 1]).collect();
        again.sort_unstable();
        again.dedup();
        for (done, &ply) in again.iter().enumerate() {
            let time = share(time / 10 * 9, again.len() - done);
            if !time.is_zero() {
                views[ply] = self.view(&game.until(ply), nodes * SECOND_LOOK, time);
            }
        }
        carry_back(game, &mut views);
        suspects = costliest(game, &views, suspects.into_iter(), MAX_TURNING_POINTS);
        suspects.sort_unstable();

        let turns = std::iter::successors(Some(game.start().turn()), |side| Some(side.other()));
        let for_first =
            |(view, turn): (&View, Side)| score::advantage(view.score) * if turn == Side::First { 1 } else { -1 };
        let turning_point = |ply: usize| TurningPoint {
            ply,
            better: views[ply].line[0].to_string(),
            reason: explain(&game.until(ply), game.moves()[ply], &views[ply], &views[ply + 1]),
        };
        Review {
            scores: views.iter().zip(turns).map(for_first).collect(),
            turning_points: suspects.into_iter().map(turning_point).collect(),
        }
    }

    fn view(&mut self, game: &Game, nodes: u64, time: Duration) -> View {
        // A game too long for its time gets one static estimate a position.
        let effort = match time.is_zero() {
            true => Effort { nodes: 0, tables: false, ..Effort::FULL },
            false => Effort { nodes, time, ..Effort::FULL },
        };
        match self.analyse(game, effort, 0) {
            Some(Analysis { mv, replies, score, result, .. }) => {
                // A search cut short may have seen only that its first move loses.
                let score = if result.is_some() { score } else { score.max(-score::MAX_ESTIMATE) };
                View { score, line: [vec![mv], replies].concat() }
            }
            None => {
                let winner = game.outcome().and_then(|outcome| outcome.winner);
                let score = winner.map_or(0, |winner| score::win(0, 0) * if winner == game.turn() { 1 } else { -1 });
                View { score, line: Vec::new() }
            }
        }
    }
}

/// Uses hindsight: the search of the next position saw further, so a position is worth at least what its move led to,
/// and exactly that if it had no other move.
fn carry_back(game: &Game, views: &mut [View]) {
    let mut rewound = game.clone();
    while let Some(played) = rewound.undo() {
        let ply = rewound.moves().len();
        let reached = score::delayed(-views[ply + 1].score, 1);
        if reached > views[ply].score || views[ply].line[0] == played && rewound.legal_moves().len() == 1 {
            let line = std::iter::once(played).chain(views[ply + 1].line.iter().copied()).take(4 * MAX_LINE).collect();
            views[ply] = View { score: reached, line };
        }
    }
}

/// Up to `most` of `plies` whose moves were mistakes, the costliest first.
fn costliest(game: &Game, views: &[View], plies: impl Iterator<Item = usize>, most: usize) -> Vec<usize> {
    let cost = |ply: usize| score::advantage(views[ply].score) + score::advantage(views[ply + 1].score);
    let mut mistakes: Vec<usize> =
        plies.filter(|&ply| cost(ply) >= MISTAKE && views[ply].line[0] != game.moves()[ply]).collect();
    mistakes.sort_by_key(|&ply| Reverse(cost(ply)));
    mistakes.truncate(most);
    mistakes
}

/// Why `played` was worse than the best move in `game`, given the views before and after it.
fn explain(game: &Game, played: Move, before: &View, after: &View) -> Mistake {
    let better = before.line[0];
    let words = |line: &[Move]| line.iter().take(MAX_LINE).map(Move::to_string).collect();
    let (lost, plies) = material_lost(played, &after.line);
    let costs_material = lost > material_lost(better, &before.line[1..]).0.max(0);
    let possible_anyway = |reply: Move| {
        let mut game = game.clone();
        game.play(better).is_ok() && game.legal_moves().iter().any(|other| other.stem() == reply.stem())
    };
    let loses = Proven::of(after.score) == Some(Proven::Win);
    match after.line.first() {
        Some(&reply) if reply.captures() > 0 && costs_material && !possible_anyway(reply) => {
            Mistake::Allowed { reply: reply.to_string() }
        }
        Some(_) if loses => Mistake::Loses { line: words(&after.line) },
        _ if Proven::of(before.score) == Some(Proven::Win) => Mistake::MissedWin,
        _ if better.captures() > played.captures() => Mistake::MissedCapture,
        _ if costs_material => Mistake::LostMaterial { pieces: lost as u8, line: words(&after.line[..plies]) },
        _ => Mistake::Weakened,
    }
}

/// How many pieces down the side that plays `mv` is after the first few `replies`, and how many of them that takes.
/// The count never stops in the middle of an exchange, and leaves out what is won back later.
fn material_lost(mv: Move, replies: &[Move]) -> (i32, usize) {
    let lost_after = |plies: usize| {
        let taken = replies[..plies].iter().zip([1, -1].into_iter().cycle());
        taken.map(|(reply, sign)| sign * reply.captures() as i32).sum::<i32>() - mv.captures() as i32
    };
    let is_pause = |plies: usize| replies.get(plies).is_none_or(|next| next.captures() == 0);
    let pauses = || (0..=replies.len().min(MAX_LINE)).filter(|&plies| is_pause(plies));
    let lost = pauses().next_back().map_or(0, lost_after).min(lost_after(replies.len()));
    pauses().find(|&plies| lost_after(plies) == lost).map_or((0, 0), |plies| (lost, plies))
}
