//! The search below the root: alpha-beta, and what it skips or looks at less deeply.

use arrayvec::ArrayVec;

use super::memory::{Bound, Finding};
use super::ordering::Queue;
use super::{MAX_PLY, Node, Search};
use crate::engine::score::{self, INFINITY, Score, is_decisive};
use crate::engine::tables::Ending;
use crate::rules::MoveList;

/// Within this many plies of a move-count draw, the count is part of what a position is remembered by.
const NEAR_THE_LIMIT: usize = 24;

impl<P: Ending> Search<'_, P> {
    /// The worth of the move that led to `child`, for the side that made it. Every move but a node's first has a
    /// `reduction`: it is expected to fail, so it gets a cheap test before a full search.
    #[inline]
    pub(super) fn search_move(
        &mut self,
        child: &Node<P>,
        layer: usize,
        depth: i32,
        reduction: Option<i32>,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if let Some(reduction) = reduction {
            let mut score = -self.search(child, layer, depth - reduction, -alpha - 1, -alpha);
            if score > alpha && reduction > 0 {
                score = -self.search(child, layer, depth, -alpha - 1, -alpha);
            }
            if score <= alpha || beta - alpha == 1 {
                return score;
            }
        }
        -self.search(child, layer, depth, -beta, -alpha)
    }

    /// A node's score if it lies between `alpha` and `beta`, or else a bound beyond them. `layer` is the place of the
    /// last hidden layer computed on the way here. The result means nothing once the search has stopped.
    fn search(&mut self, node: &Node<P>, layer: usize, depth: i32, alpha: Score, beta: Score) -> Score {
        if !self.visit() {
            return 0;
        }
        self.lines[node.ply].clear();
        let key = node.position.key();
        self.keys[self.root + node.ply] = key;
        if let Some(score) = self.known(node, key, alpha, beta) {
            score
        } else if node.ply + 1 >= MAX_PLY {
            self.guessed = true;
            self.evaluate(node, layer)
        } else if depth <= 0 {
            self.quiesce(node, layer, depth, alpha, beta)
        } else {
            self.branch(node, layer, key, depth, alpha, beta)
        }
    }

    /// The score of a node that needs no search: the game is over, the tables have it, or no win here is good enough.
    #[inline]
    fn known(&self, node: &Node<P>, key: u64, alpha: Score, beta: Score) -> Option<Score> {
        let position = &node.position;
        if position.is_lost() {
            return Some(-score::win(-position.lead(), node.ply));
        }
        if node.quiet >= P::QUIET_LIMIT || self.repeats(node, key) {
            return Some(score::draw(position.lead()));
        }
        if node.quiet == 0
            && let Some(verdict) = self.table.and_then(|table| table.verdict(position))
        {
            return Some(verdict.score(position, node.ply));
        }
        if is_decisive(alpha) {
            let most = score::win(position.richest_win(position.turn()), node.ply + 1);
            let least = -score::win(position.richest_win(position.turn().other()), node.ply + 2);
            return (most <= alpha).then_some(most).or((least >= beta).then_some(least));
        }
        None
    }

    /// Whether this is a position's third occurrence. A second within the search counts too: whoever could repeat it
    /// once can do so again.
    #[inline]
    fn repeats(&self, node: &Node<P>, key: u64) -> bool {
        let (mut back, mut seen) = (4, false);
        while back <= node.quiet {
            if self.keys[self.root + node.ply - back] == key {
                if seen || back < node.ply {
                    return true;
                }
                seen = true;
            }
            back += 2;
        }
        false
    }

    /// Past the horizon: follows captures until the position is quiet enough to estimate.
    fn quiesce(&mut self, node: &Node<P>, mut layer: usize, depth: i32, mut alpha: Score, beta: Score) -> Score {
        let position = &node.position;
        let mut best = -INFINITY;
        if !(P::MUST_CAPTURE && position.can_capture()) {
            self.guessed = true;
            best = self.evaluate(node, layer);
            layer += 1;
            if best >= beta || P::MUST_CAPTURE || !position.can_capture() {
                return best;
            }
            alpha = alpha.max(best);
        }
        let (mut moves, mut queue) = (MoveList::new(), Queue::new());
        position.generate(&mut moves);
        self.habits.fill(&mut queue, node, &moves, None, |mv| P::captures(mv) > 0);
        while let Some(place) = queue.pop() {
            let score = -self.search(&node.after(moves[place]), layer, depth - 1, -beta, -alpha);
            best = best.max(score);
            if score >= beta {
                break;
            }
            if score > alpha {
                alpha = score;
                self.extend_line(node.ply, moves[place]);
            }
        }
        best
    }

    /// Before the horizon: tries every move that might matter.
    fn branch(
        &mut self,
        node: &Node<P>,
        mut layer: usize,
        key: u64,
        mut depth: i32,
        alpha: Score,
        beta: Score,
    ) -> Score {
        let position = &node.position;
        let principal = beta - alpha > 1;
        let key = if node.quiet + NEAR_THE_LIMIT >= P::QUIET_LIMIT { key ^ node.quiet as u64 } else { key };
        let recalled = self.memory.recall(key);
        if let Some(finding) = recalled.filter(|finding| !principal && i32::from(finding.depth) >= depth) {
            let score = score::delayed(finding.score.into(), node.ply as i32);
            if finding.settles(score, alpha, beta) {
                self.guessed = true;
                return score;
            }
        }

        let forced = P::MUST_CAPTURE && position.can_capture();
        let mut hopeless = false;
        if !forced && !principal && !is_decisive(beta) {
            let estimate = self.evaluate(node, layer);
            layer += 1;
            if depth <= 3 && estimate - 10 - 30 * depth >= beta && !position.is_threatened() {
                self.guessed = true;
                return estimate - 10 - 30 * depth;
            }
            // A shallow search that clears the bar by a margin stands in for a deep one.
            let bar = beta + 20 + 6 * depth;
            if depth >= 4 && estimate >= beta && !is_decisive(bar) {
                let score = self.branch(node, layer - 1, position.key(), depth * 2 / 5, bar - 1, bar);
                if score >= bar {
                    self.guessed = true;
                    return if is_decisive(score) { score } else { score - (bar - beta) };
                }
            }
            hopeless = depth <= 2 && estimate + 70 * depth <= alpha;
        }

        let (mut moves, mut queue) = (MoveList::new(), Queue::new());
        position.generate(&mut moves);
        let first = recalled.and_then(|finding| finding.best);
        self.habits.fill(&mut queue, node, &moves, first, |_| true);
        if moves.len() == 1 && forced {
            depth += 1;
        }

        let (mut best, mut best_place) = (-INFINITY, first);
        let mut failures = ArrayVec::<u16, 256>::new();
        while let Some(place) = queue.pop() {
            let (mv, tried) = (moves[place], failures.len());
            let child = node.after(mv);
            let calm = P::captures(mv) == 0;
            let late = hopeless || !principal && depth <= 3 && tried as i32 >= 4 + 3 * depth * depth;
            if late && calm && !is_decisive(best) && !child.position.is_threatened() {
                self.guessed = true;
                continue;
            }
            let reduction = (tried > 0).then(|| if calm { reduction(depth, tried, principal) } else { 0 });
            let score = self.search_move(&child, layer, depth - 1, reduction, alpha.max(best), beta);
            if self.stopped {
                return 0;
            }
            if score > alpha.max(best) {
                best_place = Some(place as u8);
                if principal {
                    self.extend_line(node.ply, mv);
                }
            }
            best = best.max(score);
            if score >= beta {
                self.habits.learn(node, depth, child.last, &failures);
                break;
            }
            failures.push(child.last as u16);
        }

        let bound = match best {
            _ if best >= beta => Bound::AtLeast,
            _ if best <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let score = score::delayed(best, -(node.ply as i32)) as i16;
        let depth = depth - i32::from(moves.len() == 1 && forced);
        self.memory.store(key, Finding { score, bound, depth: depth as u8, best: best_place });
        best
    }

    /// Makes the best line from `ply` be `mv` and then the best line after it.
    fn extend_line(&mut self, ply: usize, mv: P::Move) {
        let (ours, next) = self.lines.split_at_mut(ply + 1);
        ours[ply].clear();
        ours[ply].push(mv);
        ours[ply].extend_from_slice(&next[0]);
    }
}

/// How many plies less deeply a quiet move is first searched, when `tried` others have failed.
#[inline]
fn reduction(depth: i32, tried: usize, principal: bool) -> i32 {
    if depth < 2 {
        return 0;
    }
    let lateness = (depth.ilog2() * (tried + 1).ilog2()) as i32;
    ((lateness * 5 + 8) / 16 - i32::from(principal)).clamp(0, depth - 1)
}
