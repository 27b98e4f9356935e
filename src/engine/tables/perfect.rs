//! Playing a position that is in the tables, in a game that has the draws which the tables ignore.

use std::collections::HashSet;

use super::{Ending, Table, Verdict};
use crate::engine::score::{self, Score};
use crate::engine::{Analysis, Proven};
use crate::rules::Game;

/// What the tables say about a game.
pub enum Advice<M> {
    /// It is won or lost, and this is the quickest win or the longest defence.
    Play(Analysis),
    /// It is drawn, and these moves keep it so. A search should pick the one that sets the most problems.
    Hold(Vec<M>),
    /// The tables' result would be overtaken by a repetition or the move count. These are the moves worth searching.
    Search(Vec<M>),
}

impl Table {
    /// Advice for `position`, which is where `game` stands, if it is in the table. The seed breaks ties.
    pub fn advise<P: Ending>(&self, game: &Game, position: P, seed: u64) -> Option<Advice<P::Move>> {
        let verdict = self.verdict(&position)?;
        let mut moves = position.moves().to_vec();
        let nodes = moves.len() as u64;
        fastrand::Rng::with_seed(seed).shuffle(&mut moves);
        moves.sort_by_cached_key(|&mv| -self.worth(&position, mv));
        if !matches!(verdict, Verdict::Loss(_)) {
            moves.retain(|&mv| !matches!(self.verdict_after(&position, mv), Verdict::Win(_)));
        }
        let repeated = has_repeated(game);
        let decides = |&mv: &P::Move| self.decides(game, repeated, position, mv);
        let best = match verdict {
            Verdict::Draw => return Some(Advice::Hold(moves)),
            Verdict::Win(_) => moves.iter().copied().find(decides),
            Verdict::Loss(_) => moves.first().copied().filter(|_| moves.iter().all(decides)),
        };
        let Some(mv) = best else { return Some(Advice::Search(moves)) };
        let score = self.worth(&position, mv);
        let replies = self.line(position, mv).skip(1).map(Into::into).collect();
        Some(Advice::Play(Analysis { mv: mv.into(), replies, score, depth: 0, nodes, result: Proven::of(score) }))
    }

    fn worth<P: Ending>(&self, position: &P, mv: P::Move) -> Score {
        -self.verdict_after(position, mv).score(&position.after(mv), 1)
    }

    /// `first`, and then best play by both sides for as long as one of them is winning.
    fn line<P: Ending>(&self, mut position: P, first: P::Move) -> impl Iterator<Item = P::Move> {
        std::iter::successors(Some(first), move |&last| {
            position = position.after(last);
            let best = position.moves().into_iter().max_by_key(|&mv| self.worth(&position, mv));
            best.filter(|&mv| score::is_decisive(self.worth(&position, mv)))
        })
    }

    /// Whether best play after `mv` ends in a win for either side before any automatic draw.
    fn decides<P: Ending>(&self, game: &Game, repeated: bool, position: P, mv: P::Move) -> bool {
        let (Verdict::Win(plies) | Verdict::Loss(plies)) = self.verdict_after(&position, mv) else { return false };
        // Best play never repeats itself, so it can only bring a position round a third time if the game has twice.
        if !repeated && game.quiet_plies() + usize::from(plies) < P::QUIET_LIMIT {
            return true;
        }
        let mut game = game.clone();
        self.line(position, mv).all(|mv| game.play(mv.into()).is_ok())
    }
}

/// Whether any position since the last progress has occurred twice.
fn has_repeated(game: &Game) -> bool {
    let (plies, mut seen) = (game.moves().len(), HashSet::new());
    (plies - game.quiet_plies()..=plies).any(|ply| !seen.insert(game.position_at(ply)))
}
