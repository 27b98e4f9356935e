//! Which moves to try first, learnt from those that refuted others earlier in the search.

use arrayvec::ArrayVec;

use super::node::{MAX_PLY, Node};
use crate::engine::games::{HABITS, Playable};

/// A habit's record stays within this, either way.
const BEST_RECORD: i32 = 8192;
/// What one point of [`Playable::promise`] counts for, beside a record.
const PROMISE: i32 = 512;
const KILLER: i32 = 6000;
const ANSWER: i32 = 3000;
const FIRST: i32 = 1 << 22;

/// What has worked so far, by [`Playable::habit`].
pub struct Habits {
    /// By side.
    record: [[i16; HABITS]; 2],
    /// By side: the last refutation of each move.
    answers: [[u16; HABITS]; 2],
    /// By ply: the last refutation there.
    killers: [u16; MAX_PLY],
}

/// Places in a list of moves, to be taken best first. Most searches stop after one or two, so it is never sorted.
pub struct Queue(ArrayVec<i32, 256>);

impl Habits {
    pub fn new() -> Self {
        Self { record: [[0; HABITS]; 2], answers: [[u16::MAX; HABITS]; 2], killers: [u16::MAX; MAX_PLY] }
    }

    /// Queues those of a node's moves that are `wanted`, with the one at `first` in front.
    #[inline]
    pub fn fill<P: Playable>(
        &self,
        queue: &mut Queue,
        node: &Node<P>,
        moves: &[P::Move],
        first: Option<u8>,
        wanted: impl Fn(P::Move) -> bool,
    ) {
        let side = node.position.turn().index();
        let (killer, answer) = (usize::from(self.killers[node.ply]), usize::from(self.answers[side][node.last]));
        let promise = node.position.promise();
        for (place, &mv) in moves.iter().enumerate().filter(|&(_, &mv)| wanted(mv)) {
            let habit = P::habit(mv);
            let rank = i32::from(self.record[side][habit])
                + PROMISE * promise(mv)
                + KILLER * i32::from(habit == killer)
                + ANSWER * i32::from(habit == answer)
                + FIRST * i32::from(first == Some(place as u8));
            queue.0.push(rank << 8 | place as i32);
        }
    }

    /// How well a habit has done for the side to move at `node`.
    #[inline]
    pub fn record<P: Playable>(&self, node: &Node<P>, habit: usize) -> i32 {
        self.record[node.position.turn().index()][habit].into()
    }

    /// Notes that `refutation` worked at a node where the habits in `failures` had not.
    pub fn learn<P: Playable>(&mut self, node: &Node<P>, depth: i32, refutation: usize, failures: &[u16]) {
        let side = node.position.turn().index();
        self.killers[node.ply] = refutation as u16;
        self.answers[side][node.last] = refutation as u16;
        let step = (32 * depth * depth).min(BEST_RECORD / 4);
        let mut nudge = |habit: usize, change: i32| {
            let record = &mut self.record[side][habit];
            *record += (change - i32::from(*record) * step / BEST_RECORD) as i16;
        };
        nudge(refutation, step);
        failures.iter().for_each(|&habit| nudge(habit.into(), -step));
    }
}

impl Queue {
    #[inline]
    pub fn new() -> Self {
        Self(ArrayVec::new())
    }

    #[inline]
    pub fn pop(&mut self) -> Option<usize> {
        let mut best = self.0.pop()?;
        for other in &mut self.0 {
            (best, *other) = (best.max(*other), best.min(*other));
        }
        Some(best as usize & 0xff)
    }
}
