//! Turning away a request that was delivered before, or that comes from someone who is flooding.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    time::Duration,
};

use crate::{
    chat::{InteractionId, UserId},
    model::Time,
};

/// The database stops an older duplicate from acting. This stops a recent one from being answered twice.
const REMEMBERED: usize = 4096;
const WINDOW: Duration = Duration::from_secs(10);

pub struct Throttle {
    seen: HashSet<InteractionId>,
    seen_in_order: VecDeque<InteractionId>,
    /// Each person's allowance refills evenly over the window. This is when it will be whole again, in microseconds.
    whole_at: HashMap<UserId, i64>,
    /// What one action uses up.
    cost: i64,
    swept_at: Time,
}

impl Throttle {
    pub fn new(actions_in_window: u32) -> Self {
        let cost = WINDOW.as_micros() as i64 / i64::from(actions_in_window.max(1));
        Self { seen: HashSet::new(), seen_in_order: VecDeque::new(), whole_at: HashMap::new(), cost, swept_at: Time(0) }
    }

    pub fn is_new(&mut self, id: InteractionId) -> bool {
        if !self.seen.insert(id) {
            return false;
        }
        self.seen_in_order.push_back(id);
        if self.seen_in_order.len() > REMEMBERED
            && let Some(oldest) = self.seen_in_order.pop_front()
        {
            self.seen.remove(&oldest);
        }
        true
    }

    /// Counts an action, unless the allowance is used up.
    pub fn allows(&mut self, user: UserId, now: Time) -> bool {
        let (micros, window) = (now.0.saturating_mul(1000), WINDOW.as_micros() as i64);
        if now.since(self.swept_at) > WINDOW {
            self.whole_at.retain(|_, whole_at| *whole_at > micros);
            self.swept_at = now;
        }
        let whole_at = self.whole_at.entry(user).or_default();
        // The upper bound matters only if the clock is set back.
        *whole_at = (*whole_at).clamp(micros, micros + window);
        let allowed = *whole_at + self.cost <= micros + window;
        *whole_at += if allowed { self.cost } else { 0 };
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_allowance_is_personal_and_refills() {
        let (mut throttle, start) = (Throttle::new(250), Time(1_000_000));
        let mut burst = |user, at| (0..1000).filter(|_| throttle.allows(UserId(user), at)).count();
        assert_eq!(burst(1, start), 250);
        assert_eq!(burst(2, start), 250);
        assert_eq!(burst(1, start + Duration::from_secs(1)), 25);
        assert_eq!(burst(1, start + Duration::from_secs(60)), 250);
        assert_eq!(throttle.whole_at.len(), 1);
    }
}
