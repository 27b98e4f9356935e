//! Discord's two limits on new sessions: a few every 5 seconds, and so many a day, past which it resets the token.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use serenity::all::SessionStartLimit;
use tokio::{
    sync::{Mutex as Queue, MutexGuard},
    time::{Instant, sleep_until},
};

use crate::chat::Shard;

const SPACING: Duration = Duration::from_millis(5100);
const DAY: Duration = Duration::from_secs(24 * 3600);
const MOST_QUEUES: u64 = 1024;

pub struct Starts {
    /// When each queue may next start a session.
    queues: Vec<Queue<Instant>>,
    budget: Mutex<Budget>,
}

/// A shard's place at the head of its queue. Dropping it unused costs nothing.
pub struct Turn<'a> {
    next: MutexGuard<'a, Instant>,
    budget: &'a Mutex<Budget>,
}

struct Budget {
    total: u64,
    remaining: u64,
    resets: Instant,
}

impl Starts {
    pub fn new(limit: &SessionStartLimit) -> Self {
        let now = Instant::now();
        let resets = now + Duration::from_millis(limit.reset_after).min(DAY);
        Self {
            queues: (0..limit.max_concurrency.clamp(1, MOST_QUEUES)).map(|_| Queue::new(now)).collect(),
            budget: Mutex::new(Budget { total: limit.total, remaining: limit.remaining, resets }),
        }
    }

    pub async fn turn(&self, shard: Shard) -> Turn<'_> {
        let next = self.queues[shard.index as usize % self.queues.len()].lock().await;
        let spent_until = self.budget.lock().unwrap_or_else(PoisonError::into_inner).spent_until(Instant::now());
        if let Some(until) = spent_until {
            let minutes = until.duration_since(Instant::now()).as_secs().div_ceil(60);
            tracing::error!(minutes, "Discord's new sessions for the day are used up: waiting, to spare the token");
        }
        sleep_until(spent_until.unwrap_or(*next).max(*next)).await;
        Turn { next, budget: &self.budget }
    }
}

impl Turn<'_> {
    pub fn spend(mut self) {
        *self.next = Instant::now() + SPACING;
        self.budget.lock().unwrap_or_else(PoisonError::into_inner).spend(Instant::now());
    }
}

impl Budget {
    /// A hundredth is left over, because other processes draw on the same budget.
    fn spent_until(&self, now: Instant) -> Option<Instant> {
        (self.remaining <= self.total / 100 && now < self.resets).then_some(self.resets)
    }

    fn spend(&mut self, now: Instant) {
        if now >= self.resets {
            (self.remaining, self.resets) = (self.total, now + DAY);
        }
        self.remaining = self.remaining.saturating_sub(1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_sessions_of_the_day_are_never_spent() {
        let now = Instant::now();
        let resets = now + DAY / 2;
        let mut budget = Budget { total: 1000, remaining: 11, resets };
        assert_eq!(budget.spent_until(now), None);
        budget.spend(now);
        assert_eq!((budget.spent_until(now), budget.spent_until(resets)), (Some(resets), None));
        budget.spend(resets);
        assert_eq!((budget.remaining, budget.resets), (999, resets + DAY));
    }
}
