//! The search below the root: alpha-beta, and what it skips or looks at less deeply.

use arrayvec::ArrayVec;

use super::Search;
use super::memory::{Bound, Finding};
use super::node::{MAX_PLY, Node};
use super::ordering::Queue;
use super::selectivity::{Late, Selectivity};
use crate::engine::score::{self, INFINITY, Score, is_decisive};
use crate::engine::tables::Ending;
use crate::rules::MoveList;

/// Within this many plies of a move-count draw, the count is part of what a position is remembered by.
const NEAR_THE_LIMIT: usize = 24;
/// Up to this depth, moves may be skipped on the strength of an estimate, and whole nodes one ply further.
const SHALLOW: i32 = 3;
/// No estimate causes a skip this near the root, so a win in two moves is never missed.
const NEAR_THE_ROOT: usize = 2;

/// How to try a node's moves.
#[derive(Clone, Copy)]
struct Plan {
    depth: i32,
    /// The place of the move that was best last time.
    first: Option<u8>,
    /// How far the estimate is below the window, if there is one.
    shortfall: Option<Score>,
}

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
            self.branch(node, layer, depth, alpha, beta)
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
        let (mut best, mut evades) = (-INFINITY, false);
        if !(P::MUST_CAPTURE && position.can_capture()) {
            self.guessed = true;
            best = self.evaluate(node, layer);
            layer += 1;
            let near = self.selectivity.evasion;
            evades = P::MUST_CAPTURE
                && depth == 0
                && (alpha - near..beta + near).contains(&best)
                && position.is_threatened();
            if evades {
                best = -INFINITY;
            } else if best >= beta || P::MUST_CAPTURE || !position.can_capture() {
                return best;
            }
            alpha = alpha.max(best);
        }
        let (mut moves, mut queue) = (MoveList::new(), Queue::new());
        position.generate(&mut moves);
        self.habits.fill(&mut queue, node, &moves, None, |mv| evades || P::captures(mv) > 0);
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

    /// Before the horizon: answers from memory or from a shortcut if it can, and otherwise tries the moves.
    fn branch(&mut self, node: &Node<P>, mut layer: usize, depth: i32, alpha: Score, beta: Score) -> Score {
        let count = if node.quiet + NEAR_THE_LIMIT >= P::QUIET_LIMIT { node.quiet } else { 0 };
        let key = self.keys[self.root + node.ply] ^ count as u64;
        let principal = beta - alpha > 1;
        let recalled = self.memory.recall(key);
        if let Some(finding) = recalled.filter(|finding| !principal && i32::from(finding.depth) >= depth) {
            let score = score::delayed(finding.score.into(), node.ply as i32);
            if finding.settles(score, alpha, beta) {
                self.guessed = true;
                return score;
            }
        }

        let mut plan = Plan { depth, first: recalled.and_then(|finding| finding.best), shortfall: None };
        if !(principal || is_decisive(beta) || P::MUST_CAPTURE && node.position.can_capture()) {
            let estimate = self.evaluate(node, layer);
            if let Some(score) = self.shortcut(node, layer, depth, estimate, beta) {
                self.guessed = true;
                return score;
            }
            plan.shortfall = Some(alpha - estimate);
            layer += 1;
        }

        let (best, place) = self.try_moves(node, layer, plan, alpha, beta);
        let bound = match best {
            _ if self.stopped => return 0,
            _ if best >= beta => Bound::AtLeast,
            _ if best <= alpha => Bound::AtMost,
            _ => Bound::Exact,
        };
        let score = score::delayed(best, -(node.ply as i32)) as i16;
        self.memory.store(key, Finding { score, bound, depth: depth as u8, best: place.or(plan.first) });
        best
    }

    /// A score of at least `beta`, if the estimate or a much shallower search clears it by a safe margin.
    #[inline]
    fn shortcut(&mut self, node: &Node<P>, layer: usize, depth: i32, estimate: Score, beta: Score) -> Option<Score> {
        let Selectivity {
            doubt, doubt_per_ply, doubt_if_threatened, probe_from, probe_doubt, probe_doubt_per_ply, ..
        } = self.selectivity;
        let safe = estimate - doubt - doubt_per_ply * depth;
        if depth <= SHALLOW + 1
            && node.ply > NEAR_THE_ROOT
            && safe >= beta
            && (safe >= beta + doubt_if_threatened || !node.position.is_threatened())
        {
            return Some(safe);
        }
        let margin = probe_doubt + probe_doubt_per_ply * depth;
        if depth <= SHALLOW || estimate < beta + probe_from || is_decisive(beta + margin) {
            return None;
        }
        let score = self.branch(node, layer, depth * 2 / 5, beta + margin - 1, beta + margin);
        (score >= beta + margin).then(|| if is_decisive(score) { score } else { score - margin })
    }

    /// The best score among the moves that might matter, and the place of its move if that beat `alpha`.
    #[inline]
    fn try_moves(
        &mut self,
        node: &Node<P>,
        layer: usize,
        plan: Plan,
        alpha: Score,
        beta: Score,
    ) -> (Score, Option<u8>) {
        let (mut moves, mut queue) = (MoveList::new(), Queue::new());
        node.position.generate(&mut moves);
        self.habits.fill(&mut queue, node, &moves, plan.first, |_| true);
        // A jump that leaves no choice costs no depth.
        let depth = plan.depth + i32::from(P::MUST_CAPTURE && moves.len() == 1 && P::captures(moves[0]) > 0);
        let (principal, Selectivity { hope, patience, .. }) = (beta - alpha > 1, self.selectivity);
        let may_skip = depth <= SHALLOW && node.ply > NEAR_THE_ROOT;
        // The position is so far short that only a capture or a threat could matter.
        let hopeless = may_skip && plan.shortfall.is_some_and(|shortfall| shortfall >= hope * depth);

        let (mut best, mut best_place) = (-INFINITY, None);
        let mut failures = ArrayVec::<u16, 256>::new();
        while let Some(place) = queue.pop() {
            let (mv, tried) = (moves[place], failures.len());
            let (child, calm) = (node.after(mv), P::captures(mv) == 0);
            let late = !principal && may_skip && tried as i32 >= (patience << depth) / 4;
            // While every move so far loses, none is skipped, so a loss is always proven.
            if (late || hopeless) && calm && !is_decisive(best) && !child.position.is_threatened() {
                self.guessed = true;
                continue;
            }
            let reduction = (tried > 0).then(|| match depth {
                1 => 0,
                _ => self.selectivity.reduction(&Late {
                    depth,
                    tried,
                    is_principal: principal,
                    shortfall: plan.shortfall.unwrap_or(0),
                    is_unexplored: plan.first.is_none(),
                    record: self.habits.record(node, child.last),
                    threatens: child.position.is_threatened(),
                    offers: child.position.can_capture(),
                    captures: !calm,
                }),
            });
            let score = self.search_move(&child, layer, depth - 1, reduction, alpha.max(best), beta);
            if self.stopped {
                break;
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
        (best, best_place)
    }

    /// Makes the best line from `ply` be `mv` and then the best line after it.
    fn extend_line(&mut self, ply: usize, mv: P::Move) {
        let (ours, next) = self.lines.split_at_mut(ply + 1);
        ours[ply].clear();
        ours[ply].push(mv);
        ours[ply].extend_from_slice(&next[0]);
    }
}
