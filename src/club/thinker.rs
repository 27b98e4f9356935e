//! Runs the engine off the async workers. The longer the queue, the less it thinks, so that everyone is answered.

use std::{
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use tokio::sync::Semaphore;

use crate::{
    engine::{Engine, Level, Review, Tables},
    rules::{Game, Move, Side},
};

const MOST_THREADS: usize = 4;

/// One queue, with its threads and its promise.
struct Lane {
    threads: usize,
    free: Arc<Semaphore>,
    waiting: AtomicUsize,
    /// Past this, a job is turned away.
    most_waiting: usize,
    /// The time from joining the queue within which a job should be done.
    promise: Duration,
    /// The least and the most time that one job gets.
    thought: (Duration, Duration),
}

impl Lane {
    fn new(threads: usize, most_waiting: usize, [promise, least, most]: [u64; 3]) -> Self {
        let (free, millis) = (Arc::new(Semaphore::new(threads)), Duration::from_millis);
        let thought = (millis(least), millis(most));
        Self { threads, free, waiting: AtomicUsize::new(0), most_waiting, promise: millis(promise), thought }
    }

    /// An even share, with those still waiting, of the time left to keep the promise.
    fn share(&self, waited: Duration) -> Duration {
        let rounds = 1 + self.waiting.load(Ordering::Relaxed).div_ceil(self.threads);
        (self.promise.saturating_sub(waited) / rounds as u32).clamp(self.thought.0, self.thought.1)
    }
}

/// A place in a lane's queue, given up on drop.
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
    moves: Lane,
    /// Apart, so that a review delays nobody's move.
    reviews: Lane,
}

impl Thinker {
    pub fn new(tables: Arc<Tables>) -> Self {
        // One core is left for people's moves.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let moves = Lane::new((cores - 1).clamp(1, MOST_THREADS), 2000, [1200, 2, 700]);
        Self { tables, idle: Arc::default(), moves, reviews: Lane::new(1, 20, [7000, 100, 3000]) }
    }

    pub fn waiting(&self) -> usize {
        self.moves.waiting.load(Ordering::Relaxed) + self.reviews.waiting.load(Ordering::Relaxed)
    }

    pub async fn choose(&self, game: Game, level: Level, seed: u64) -> Option<Move> {
        Some(self.run(&self.moves, move |engine, time| engine.choose(&game, level, time, seed)).await??.mv)
    }

    pub async fn accepts_draw(&self, game: Game, computer: Side) -> bool {
        // A glance is enough, and the offer has yet to be acknowledged.
        let glance = Duration::from_millis(200);
        let job = move |engine: &mut Engine, time: Duration| engine.accepts_draw(&game, computer, time.min(glance));
        self.run(&self.moves, job).await.unwrap_or(false)
    }

    pub async fn review(&self, game: Game) -> Option<Review> {
        self.run(&self.reviews, move |engine, time| engine.review(&game, time)).await
    }

    /// `None` if the queue is full or the engine panicked.
    async fn run<T: Send + 'static>(
        &self,
        lane: &Lane,
        job: impl FnOnce(&mut Engine, Duration) -> T + Send + 'static,
    ) -> Option<T> {
        let asked = Instant::now();
        let ahead = lane.waiting.fetch_add(1, Ordering::Relaxed);
        let waiting = Waiting(&lane.waiting);
        if ahead >= lane.most_waiting {
            return None;
        }
        let thread = lane.free.clone().acquire_owned().await.ok()?;
        drop(waiting);

        let (time, idle, tables) = (lane.share(asked.elapsed()), self.idle.clone(), self.tables.clone());
        let think = move || {
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let spare = idle().pop();
            let mut engine = spare.unwrap_or_else(|| Engine::new(tables));
            let result = job(&mut engine, time);
            idle().push(engine);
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
        let lane = Lane::new(1, 100, [1200, 2, 700]);
        assert_eq!(lane.share(Duration::ZERO), Duration::from_millis(700));
        lane.waiting.store(49, Ordering::Relaxed);
        assert_eq!(lane.share(Duration::from_millis(700)), Duration::from_millis(10));
        assert_eq!(lane.share(Duration::from_secs(5)), Duration::from_millis(2));
    }
}
