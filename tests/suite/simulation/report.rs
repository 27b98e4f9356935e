//! What a run got through.

use std::{collections::BTreeMap, fmt};

/// How often each thing took effect.
#[derive(Default)]
pub struct Report {
    pub counts: BTreeMap<&'static str, u64>,
    /// Of all that was stored and shown.
    pub fingerprint: u64,
}

impl Report {
    pub fn count(&mut self, event: &'static str) {
        *self.counts.entry(event).or_default() += 1;
    }

    pub fn add(&mut self, other: Self) {
        other.counts.into_iter().for_each(|(event, times)| *self.counts.entry(event).or_default() += times);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.counts.iter().try_for_each(|(event, times)| writeln!(f, "{times:>9} {event}"))
    }
}
