//! The time, and being woken at one.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant, SystemTime},
};

use futures_util::{FutureExt, future::BoxFuture};
use tokio::sync::watch;

use crate::{
    locks::lock,
    model::{MINUTE, SECOND, Time},
};

pub const SLOWEST_PULSE: Duration = SECOND.saturating_mul(30);

/// How often the bot notes that it is running, with this long to the next deadline. A crash gives back up to one such
/// interval too much.
pub fn pulse_interval(time_left: Duration) -> Duration {
    (time_left / 20).clamp(SECOND, SLOWEST_PULSE)
}

/// The source of the time. It is passed in, so that tests can set it.
#[derive(Clone)]
pub struct Clock {
    now: Arc<dyn Fn() -> Time + Send + Sync>,
    pause: Arc<dyn Fn(Duration) -> BoxFuture<'static, ()> + Send + Sync>,
}

impl Clock {
    /// A clock whose pauses take no time.
    pub fn new(now: impl Fn() -> Time + Send + Sync + 'static) -> Self {
        Self { now: Arc::new(now), pause: Arc::new(|_| async {}.boxed()) }
    }

    /// The same clock, with another way to pause.
    pub fn pausing(self, pause: impl Fn(Duration) -> BoxFuture<'static, ()> + Send + Sync + 'static) -> Self {
        Self { pause: Arc::new(pause), ..self }
    }

    /// The machine's clock, except that it never goes back.
    pub fn system() -> Self {
        let (started, steady) = (Instant::now(), Mutex::new(Steady::default()));
        Self::new(move || {
            let mut steady = lock(&steady);
            steady.read(Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default(), started.elapsed())
        })
        .pausing(|duration| tokio::time::sleep(duration).boxed())
    }

    pub fn now(&self) -> Time {
        (self.now)()
    }

    /// Waits, so that people have time to see something.
    pub async fn pause(&self, duration: Duration) {
        (self.pause)(duration).await;
    }
}

/// Follows a wall clock forward. While that clock is behind, it counts on by the monotonic clock instead.
///
/// A step forward looks like a stall to the scheduler, which gives that time back to the players.
#[derive(Default)]
struct Steady {
    /// Both clocks, when the wall clock was last believed.
    anchor: (Time, Duration),
    is_far_ahead: bool,
}

impl Steady {
    fn read(&mut self, wall: Time, monotonic: Duration) -> Time {
        // Counting a thousandth slow lets a wall clock that drifts catch up.
        let elapsed = monotonic.saturating_sub(self.anchor.1);
        let counted = self.anchor.0 + (elapsed - elapsed / 1000);
        if wall >= counted {
            self.anchor = (wall, monotonic);
        }
        let was_far_ahead = std::mem::replace(&mut self.is_far_ahead, counted.since(wall) > MINUTE);
        if self.is_far_ahead && !was_far_ahead {
            tracing::warn!(
                seconds = counted.since(wall).as_secs(),
                "the machine's clock went back, and the bot keeps its own time: if the machine is right now, restart \
                 the bot, or boards will show late deadlines"
            );
        }
        wall.max(counted)
    }
}

/// The earliest time at which the scheduler has been asked to look at its jobs and posts.
pub struct Wakeup(watch::Sender<Time>);

const NEVER: Time = Time(i64::MAX);

impl Default for Wakeup {
    fn default() -> Self {
        Self(watch::Sender::new(NEVER))
    }
}

impl Wakeup {
    pub fn at(&self, time: Time) {
        self.0.send_if_modified(|earliest| {
            let sooner = time < *earliest;
            *earliest = time.min(*earliest);
            sooner
        });
    }

    /// Unlike asking for the present time, this also ends a sleep that the clock has jumped past.
    pub fn at_once(&self) {
        self.at(Time(0));
    }

    /// Sleeps until the earliest time that was asked for, and clears it.
    pub async fn wait(&self, clock: &Clock) {
        // The wall clock can be set, or the machine suspended, so the clock is read again now and then.
        const LONGEST_SLEEP: Duration = Duration::from_secs(30);
        let mut earliest = self.0.subscribe();
        loop {
            let wait = earliest.borrow_and_update().since(clock.now());
            if wait.is_zero() {
                self.0.send_replace(NEVER);
                return;
            }
            let _ = tokio::time::timeout(wait.min(LONGEST_SLEEP), earliest.changed()).await;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::HOUR;

    #[test]
    fn a_clock_that_is_slow_for_a_while_changes_nothing() {
        let (mut steady, start) = (Steady::default(), Time(1_800_000_000_000));
        assert_eq!(steady.read(start, Duration::ZERO), start);
        assert_eq!(steady.read(start + 10 * SECOND - HOUR, 10 * SECOND), start + 10 * SECOND - SECOND / 100);
        assert_eq!(steady.read(start + 20 * SECOND, 20 * SECOND), start + 20 * SECOND);
        assert_eq!(steady.read(start + HOUR, 21 * SECOND), start + HOUR);
    }
}
