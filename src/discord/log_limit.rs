//! Keeps a warning that could come with every request from flooding the log.

use std::{sync::Mutex, time::Duration};

use tokio::time::Instant;

use crate::locks::lock;

const INTERVAL: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct LogLimit {
    last_logged: Mutex<Option<Instant>>,
}

impl LogLimit {
    /// True at most once a minute.
    pub fn allows(&self) -> bool {
        let mut last_logged = lock(&self.last_logged);
        let allowed = last_logged.is_none_or(|last| last.elapsed() >= INTERVAL);
        if allowed {
            *last_logged = Some(Instant::now());
        }
        allowed
    }
}
