//! Moments in time.

use std::{
    ops::{Add, Sub},
    time::{Duration, UNIX_EPOCH},
};

use serde::{Deserialize, Serialize};

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_secs(60);
pub const HOUR: Duration = Duration::from_secs(60 * 60);
pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The wait before trying again something that has been failing for this long: from 2 seconds to an hour.
pub fn backoff(failing_for: Duration) -> Duration {
    (failing_for / 4).clamp(2 * SECOND, HOUR)
}

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

impl Time {
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }

    /// In UTC, to the second. A time before 1970 or after 9999 is written as the nearest that can be.
    pub fn rfc3339(self) -> String {
        const LAST_SECOND: u64 = 253_402_300_799;
        let seconds = self.since(Self(0)).as_secs().min(LAST_SECOND);
        humantime::format_rfc3339_seconds(UNIX_EPOCH + Duration::from_secs(seconds)).to_string()
    }

    /// Zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(self.0.saturating_sub(earlier.0).try_into().unwrap_or(0))
    }
}

fn millis(duration: Duration) -> i64 {
    duration.as_millis().try_into().unwrap_or(i64::MAX)
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0.saturating_add(millis(duration)))
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0.saturating_sub(millis(duration)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_time_can_be_written() {
        let written = [i64::MIN, 86_401_999, i64::MAX].map(|millis| Time(millis).rfc3339());
        assert_eq!(written, ["1970-01-01T00:00:00Z", "1970-01-02T00:00:01Z", "9999-12-31T23:59:59Z"]);
    }
}
