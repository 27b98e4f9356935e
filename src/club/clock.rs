//! The time, and being woken at one.

use std::{
    sync::Arc,
    time::{Duration, SystemTime},
};

use tokio::sync::watch;

use crate::model::Time;

/// Passed in, so that tests can set the time.
#[derive(Clone)]
pub struct Clock(Arc<dyn Fn() -> Time + Send + Sync>);

impl Clock {
    pub fn new(now: impl Fn() -> Time + Send + Sync + 'static) -> Self {
        Self(Arc::new(now))
    }

    pub fn system() -> Self {
        Self::new(|| Time(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default())
    }

    pub fn now(&self) -> Time {
        (self.0)()
    }
}

/// The earliest time at which anyone has asked for the alarms to be looked at.
pub struct Bell(watch::Sender<Time>);

const NEVER: Time = Time(i64::MAX);

impl Default for Bell {
    fn default() -> Self {
        Self(watch::Sender::new(NEVER))
    }
}

impl Bell {
    pub fn ring_at(&self, time: Time) {
        self.0.send_if_modified(|earliest| {
            let sooner = time < *earliest;
            *earliest = time.min(*earliest);
            sooner
        });
    }

    /// Sleeps until it rings, and clears it.
    pub async fn rung(&self, clock: &Clock) {
        // The wall clock can be set, or the machine suspended, so it is read again now and then.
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
