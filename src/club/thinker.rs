//! Runs the engine off the async workers. The longer the queue, the less it thinks, so that everyone is answered.

use std::{
    ops::RangeInclusive,
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use tokio::sync::Semaphore;

use crate::{
    engine::{Analysis, Effort, Engine, Level, Review, Tables},
    locks::lock,
    rules::{Game, Move, Side},
};

const MOST_THREADS: usize = 4;
const ANALYSIS_NODES: u64 = 1_000_000;

const fn millis(count: u64) -> Duration {
    Duration::from_millis(count)
}

/// Searches that wait for the same threads.
struct Queue {
    threads: usize,
    free: Arc<Semaphore>,
    waiting: AtomicUsize,
    /// Past this, a search is turned away.
    most_waiting: usize,
    /// The time from joining the queue within which a search should be done.
    target: Duration,
    /// The least and the most time that one search gets.
    time: RangeInclusive<Duration>,
}

impl Queue {
    fn new(threads: usize, most_waiting: usize, target: Duration, time: RangeInclusive<Duration>) -> Self {
        let free = Arc::new(Semaphore::new(threads));
        Self { threads, free, waiting: AtomicUsize::new(0), most_waiting, target, time }
    }

    /// An even share, with those still waiting, of the time left to meet the target.
    fn share(&self, waited: Duration) -> Duration {
        let rounds = 1 + self.waiting.load(Ordering::Relaxed).div_ceil(self.threads);
        (self.target.saturating_sub(waited) / rounds as u32).clamp(*self.time.start(), *self.time.end())
    }
}

/// Counts one search as waiting until it is dropped.
struct Waiting<'a>(&'a AtomicUsize);

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.0.fetch_sub(1, Ordering::Relaxed);
    }
}

pub struct Thinker {
    tables: Arc<Tables>,
    /// Made on first need, and never more than there are threads.
    idle: Arc<Mutex<Vec<Engine>>>,
    moves: Queue,
    /// Reviews have their own queue, so that one delays nobody's move.
    reviews: Queue,
    /// So do quick looks at one position, which someone is waiting for.
    analyses: Queue,
}

impl Thinker {
    pub fn new(tables: Arc<Tables>) -> Self {
        // One core is left for people's moves.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let moves = Queue::new((cores - 1).clamp(1, MOST_THREADS), 2000, millis(1200), millis(2)..=millis(700));
        Self {
            tables,
            idle: Arc::default(),
            moves,
            reviews: Queue::new(1, 20, millis(7000), millis(100)..=millis(3000)),
            analyses: Queue::new(1, 50, millis(1200), millis(20)..=millis(500)),
        }
    }

    pub fn waiting(&self) -> usize {
        [&self.moves, &self.reviews, &self.analyses].iter().map(|queue| queue.waiting.load(Ordering::Relaxed)).sum()
    }

    pub async fn choose(&self, game: Game, level: Level, seed: u64) -> Option<Move> {
        Some(self.run(&self.moves, move |engine, time| engine.choose(&game, level, time, seed)).await??.mv)
    }

    pub async fn accepts_draw(&self, game: Game, computer: Side, level: Level) -> bool {
        // A glance is enough, and the offer has yet to be acknowledged.
        let glance = millis(200);
        let search =
            move |engine: &mut Engine, time: Duration| engine.accepts_draw(&game, computer, level, time.min(glance));
        self.run(&self.moves, search).await.unwrap_or(false)
    }

    /// A look at full strength, quick enough for a first answer. `None` if the game is over or the queue is full.
    pub async fn analyse(&self, game: Game) -> Option<Analysis> {
        let effort = |time| Effort { nodes: ANALYSIS_NODES, time, ..Effort::FULL };
        self.run(&self.analyses, move |engine, time| engine.analyse(&game, effort(time), 0)).await?
    }

    pub async fn review(&self, game: Game, set_plies: usize) -> Option<Review> {
        self.run(&self.reviews, move |engine, time| engine.review(&game, set_plies, time)).await
    }

    /// `None` if the queue is full or the engine panicked.
    async fn run<T: Send + 'static>(
        &self,
        queue: &Queue,
        search: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Option<T> {
        let asked = Instant::now();
        let ahead = queue.waiting.fetch_add(1, Ordering::Relaxed);
        let waiting = Waiting(&queue.waiting);
        if ahead >= queue.most_waiting {
            return None;
        }
        let thread = queue.free.clone().acquire_owned().await.ok()?;
        drop(waiting);

        let (time, idle, tables) = (queue.share(asked.elapsed()), self.idle.clone(), self.tables.clone());
        let think = move || {
            let spare = lock(&idle).pop();
            let mut engine = spare.unwrap_or_else(|| Engine::new(tables));
            let result = search(&mut engine, time);
            lock(&idle).push(engine);
            drop(thread);
            result
        };
        tokio::task::spawn_blocking(think).await.ok()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crowd_shares_the_time_that_one_would_have_had() {
        let queue = Queue::new(1, 100, millis(1200), millis(2)..=millis(700));
        assert_eq!(queue.share(Duration::ZERO), Duration::from_millis(700));
        queue.waiting.store(49, Ordering::Relaxed);
        assert_eq!(queue.share(Duration::from_millis(700)), Duration::from_millis(10));
        assert_eq!(queue.share(Duration::from_secs(5)), Duration::from_millis(2));
    }
}
