//! One search for both games: iterative deepening over a principal-variation search.

mod memory;
mod node;
mod ordering;
mod selectivity;
mod tree;

use std::sync::Arc;
use std::time::{Duration, Instant};

pub use memory::Memory;
use node::{MAX_PLY, Node};
use ordering::Habits;
pub use selectivity::Selectivity;

use super::network::{Hidden, Network};
use super::score::{self, INFINITY, Score};
use super::tables::{Ending, Table};
use super::{Analysis, Proven};
use crate::rules::Game;

/// The clock is read once in this many nodes.
const CLOCK_INTERVAL: u64 = 256;
/// How far from the last iteration's score the next is first looked for.
const ASPIRATION: Score = 20;
/// Once a game of Hinkey is decided, the search goes this much further than it was asked to, for the coins.
const COIN_PLIES: u8 = 4;

/// How hard to think. The search stops at whichever limit comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort {
    /// In plies, not counting the captures that follow.
    pub depth: u8,
    /// Positions visited.
    pub nodes: u64,
    pub time: Duration,
    /// Each move is liked by a random amount up to this, which never outweighs a proven result.
    pub whim: Score,
    /// Each move is also liked for how natural it looks, by up to this.
    pub urge: Score,
    /// Whether to use the endgame tables.
    pub tables: bool,
    /// Whether to use what the engine's last search found, if that was for one of this game's last two moves.
    pub recalls: bool,
}

impl Effort {
    /// Full strength with no limit: set one.
    pub const FULL: Self =
        Self { depth: 100, nodes: u64::MAX, time: Duration::MAX, whim: 0, urge: 0, tables: true, recalls: true };
}

/// What the search knows of one game.
#[derive(Clone)]
pub struct Judgement {
    pub network: Arc<Network>,
    pub selectivity: Selectivity,
}

/// A move at the root, and how much it is liked beyond its worth.
#[derive(Clone, Copy)]
struct Candidate<M> {
    mv: M,
    whim: Score,
}

/// The state of one search.
pub struct Search<'a, P: Ending> {
    network: &'a Network,
    selectivity: Selectivity,
    memory: &'a mut Memory,
    table: Option<&'a Table>,
    effort: Effort,
    started: Instant,
    habits: Habits,
    /// The keys of the game's positions since its last progress, the root's at `root`, and then the current line's.
    keys: Vec<u64>,
    root: usize,
    /// The best line found from each ply.
    lines: Vec<Vec<P::Move>>,
    /// The network's hidden layers along the current line, after that of an empty board.
    layers: Vec<Hidden>,
    nodes: u64,
    stopped: bool,
    /// Whether this iteration relied on any estimate. If not, even a draw is proven.
    guessed: bool,
}

impl<'a, P: Ending> Search<'a, P> {
    pub fn new(judgement: &'a Judgement, memory: &'a mut Memory, table: Option<&'a Table>, effort: Effort) -> Self {
        let network = &*judgement.network;
        Self {
            network,
            selectivity: judgement.selectivity,
            memory,
            table,
            effort,
            started: Instant::now(),
            habits: Habits::new(),
            keys: Vec::new(),
            root: 0,
            lines: vec![Vec::new(); MAX_PLY + 1],
            layers: vec![network.blank()],
            nodes: 0,
            stopped: false,
            guessed: false,
        }
    }

    /// Finds the best of `moves` in `position`, which is where `game` stands. The seed breaks ties and sets the whims.
    pub fn run(mut self, game: &Game, position: P, moves: &[P::Move], seed: u64) -> Option<Analysis> {
        let root = Node { position, ply: 0, quiet: game.quiet_plies(), last: 0 };
        let plies = game.moves().len();
        let since_progress = (plies - root.quiet..=plies).filter_map(|ply| P::of(game.position_at(ply)?));
        self.keys = since_progress.map(|position| position.key()).collect();
        self.root = root.quiet;
        self.keys.resize(self.root + MAX_PLY + 1, 0);

        let mut random = fastrand::Rng::with_seed(seed);
        let Effort { whim, urge, .. } = self.effort;
        let candidate = |&mv| Candidate { mv, whim: random.i32(0..=whim) + position.appeal(mv).min(urge) };
        let mut candidates: Vec<_> = moves.iter().map(candidate).collect();
        random.shuffle(&mut candidates);
        let promise = position.promise();
        candidates.sort_by_key(|candidate| -promise(candidate.mv));

        let mut best = Analysis {
            mv: candidates.first()?.mv.into(),
            replies: Vec::new(),
            score: self.evaluate(&root, 0),
            depth: 0,
            nodes: 0,
            result: None,
        };
        for depth in 1..=self.effort.depth.saturating_add(COIN_PLIES) {
            if depth > self.effort.depth && !(game.variant().is_hinkey() && best.result.is_some()) {
                break;
            }
            self.deepen(&root, &mut candidates, depth.into(), &mut best);
            if self.stopped {
                break;
            }
            best.depth = depth;
            if !self.guessed {
                best.result = Some(Proven::of(best.score).unwrap_or(Proven::Draw));
                break;
            }
            let winner = if best.score > 0 { position.turn() } else { position.turn().other() };
            if best.score.abs() >= score::win(position.richest_win(winner), usize::from(depth / 2)) {
                break;
            }
        }
        Some(Analysis { nodes: self.nodes, ..best })
    }

    /// Searches to `depth`, in a window round the last score that widens until the new one falls inside it.
    fn deepen(&mut self, root: &Node<P>, candidates: &mut [Candidate<P::Move>], depth: i32, best: &mut Analysis) {
        let mut reach = ASPIRATION + self.effort.whim + self.effort.urge;
        let (mut alpha, mut beta) = (-INFINITY, INFINITY);
        if depth > 3 && !score::is_decisive(best.score) {
            (alpha, beta) = (best.score - reach, best.score + reach);
        }
        loop {
            self.guessed = false;
            let found = self.search_root(root, candidates, depth, alpha, beta, best);
            reach = if score::is_decisive(found) { 2 * INFINITY } else { 2 * reach };
            match found {
                _ if self.stopped => return,
                _ if found <= alpha => alpha = (found - reach).max(-INFINITY),
                _ if found >= beta => beta = (found + reach).min(INFINITY),
                _ => return,
            }
        }
    }

    /// Any move that proves better than `alpha` and those before it goes to the front, and into `best`.
    fn search_root(
        &mut self,
        root: &Node<P>,
        candidates: &mut [Candidate<P::Move>],
        depth: i32,
        mut alpha: Score,
        beta: Score,
        best: &mut Analysis,
    ) -> Score {
        let mut highest = -INFINITY;
        for place in 0..candidates.len() {
            let Candidate { mv, whim } = candidates[place];
            let shifted = |score: Score, by: Score| match score::is_decisive(score) {
                true => score,
                false => (score + by).clamp(-score::MAX_ESTIMATE, score::MAX_ESTIMATE),
            };
            let (low, high) = (shifted(alpha, -whim), shifted(beta, -whim));
            let worth = self.search_move(&root.after(mv), 1, depth - 1, (place > 0).then_some(0), low, high);
            if self.stopped {
                break;
            }
            let liked = shifted(worth, whim);
            highest = highest.max(liked);
            if liked > alpha {
                alpha = liked;
                candidates[..=place].rotate_right(1);
                self.adopt(best, mv, worth);
                if liked >= beta {
                    return liked;
                }
            }
        }
        if !self.stopped && highest == alpha {
            best.result = Proven::of(best.score);
        }
        highest
    }

    /// Makes `mv` the answer, unless that would forget a proof: a deeper search skips other moves, and may miss one.
    fn adopt(&self, best: &mut Analysis, mv: P::Move, worth: Score) {
        match (best.result, Proven::of(worth)) {
            (Some(Proven::Win), _) if worth < best.score => return,
            (Some(Proven::Loss), None) => return,
            // One winning move proves a win, but a loss is proven only when every move has been tried.
            (_, Some(Proven::Win)) => best.result = Some(Proven::Win),
            _ => {}
        }
        (best.mv, best.score) = (mv.into(), worth);
        best.replies = self.lines[1].iter().map(|&reply| reply.into()).collect();
    }

    /// Counts a node, unless the search must stop.
    #[inline]
    fn visit(&mut self) -> bool {
        let late = || self.nodes % CLOCK_INTERVAL == CLOCK_INTERVAL - 1 && self.started.elapsed() >= self.effort.time;
        self.stopped = self.stopped || self.nodes >= self.effort.nodes || late();
        self.nodes += u64::from(!self.stopped);
        !self.stopped
    }

    /// Estimates a node from the hidden layer at `near`, and leaves its own in the next place.
    #[inline]
    fn evaluate(&mut self, node: &Node<P>, near: usize) -> Score {
        if self.layers.len() == near + 1 {
            self.layers.extend_from_within(near..);
        }
        let (before, after) = self.layers.split_at_mut(near + 1);
        self.network.evaluate(&node.position, &before[near], &mut after[0])
    }
}
