//! Runs the club against a chat service: admission, deadlines, drawing, delivery and timers.

mod alarms;
mod courier;
mod metrics;
mod painter;
mod serve;
mod throttle;

use std::{
    collections::HashSet,
    ops::Deref,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::Semaphore;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use self::{alarms::Alarms, metrics::Metrics, painter::Painter, throttle::Throttle};
pub use crate::club::Setup;
use crate::{
    chat::{Chat, UserId},
    club::{Club, Locks},
    engine::Tables,
    model::GameId,
};

/// How long stopping waits for work in flight.
const GRACE: Duration = Duration::from_millis(3500);
/// How many "busy" and "slow down" notices may be on their way. Past that, requests go unanswered.
const MOST_NOTICES: usize = 2000;
/// How many old boards may wait to be deleted. Past that they stay, and say that they are old when tapped.
const MOST_DELETIONS: usize = 5000;
/// Few, so that they leave room in Discord's rate limit for pings and time-outs.
const DELETED_AT_ONCE: usize = 8;

#[derive(Clone)]
pub struct Host(Arc<Parts>);

pub struct Parts {
    pub club: Club,
    chat: Arc<dyn Chat>,
    painter: Painter,
    metrics: Metrics,
    alarms: Alarms,
    throttle: Mutex<Throttle>,
    /// Each person's requests are worked on one at a time, so that nobody can fill the queues alone.
    askers: Locks<UserId>,
    capacity: usize,
    seats: Arc<Semaphore>,
    notices: Arc<Semaphore>,
    deletions: Arc<Semaphore>,
    deleting: Semaphore,
    /// The games in which the computer has been asked for its move.
    thinking: Mutex<HashSet<GameId>>,
    tasks: TaskTracker,
    timekeeper: TaskTracker,
    stopping: CancellationToken,
}

impl Deref for Host {
    type Target = Parts;

    fn deref(&self) -> &Parts {
        &self.0
    }
}

impl Host {
    /// No clock runs until a shard is reported as connected.
    pub fn start(setup: Setup, chat: Arc<dyn Chat>) -> Self {
        let tables = Tables::new(setup.cache.clone());
        Self::start_with(setup, tables, chat)
    }

    pub fn start_with(setup: Setup, tables: Arc<Tables>, chat: Arc<dyn Chat>) -> Self {
        let (limits, metrics) = (setup.limits, Metrics::default());
        let capacity = limits.requests_in_flight as usize;
        let host = Self(Arc::new(Parts {
            club: Club::new(setup, tables),
            chat,
            painter: Painter::new(metrics.draw_time.clone()),
            metrics,
            alarms: Alarms::default(),
            throttle: Mutex::new(Throttle::new(limits.actions_per_ten_seconds)),
            askers: Locks::default(),
            capacity,
            seats: Arc::new(Semaphore::new(capacity)),
            notices: Arc::new(Semaphore::new(MOST_NOTICES)),
            deletions: Arc::new(Semaphore::new(MOST_DELETIONS)),
            deleting: Semaphore::new(DELETED_AT_ONCE),
            thinking: Mutex::default(),
            tasks: TaskTracker::new(),
            timekeeper: TaskTracker::new(),
            stopping: CancellationToken::new(),
        }));
        host.timekeeper.spawn(host.clone().keep_time());
        host.timekeeper.close();
        host
    }

    /// Waits until nothing is in flight.
    pub async fn idle(&self) {
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// Takes no more work, and finishes what is in flight if that is quick.
    pub async fn stop(&self) {
        self.stopping.cancel();
        let finished = tokio::time::timeout(GRACE, async { tokio::join!(self.timekeeper.wait(), self.idle()) }).await;
        if finished.is_err() {
            tracing::warn!(unfinished = self.tasks.len(), "stopped without waiting any longer");
        }
    }

    /// In the OpenMetrics text format.
    pub async fn metrics(&self) -> String {
        let live_games = async { self.club.store.read().await?.live_count().await }.await;
        let queues = [
            ("requests", self.capacity - self.seats.available_permits()),
            ("drawing", self.painter.waiting()),
            ("thinking", self.club.waiting_to_think()),
            ("deletions", MOST_DELETIONS - self.deletions.available_permits()),
            ("alarms", self.alarms.ringing()),
        ];
        self.metrics.render(queues, live_games.ok())
    }
}

/// A panic elsewhere leaves the host's bookkeeping usable.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
