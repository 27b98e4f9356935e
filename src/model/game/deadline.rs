//! A turn's deadline. A player's time runs only while that player could move.

use std::time::Duration;

use crate::model::{outage::Outage, time::Time};

/// When the time for a turn is up. An outage that still lasts is counted until `now`.
///
/// Time that several outages share is given back once, and an outage that began after the time was up gives nothing.
pub fn deadline(began: Time, allowed: Duration, outages: &[Outage], now: Time) -> Time {
    let mut outages = outages.to_vec();
    outages.sort_by_key(|outage| outage.from);
    let (mut deadline, mut counted_until) = (began + allowed, began);
    for outage in outages {
        let (from, until) = (outage.from.max(counted_until), outage.until.unwrap_or(now));
        if from < deadline && from < until {
            deadline = deadline + until.since(from);
            counted_until = until;
        }
    }
    deadline
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::outage::OutageScope;

    /// The deadline of a 60 ms turn that began at 100, seen at 500.
    fn with(outages: &[(i64, Option<i64>)]) -> i64 {
        let outage = |&(from, until): &(_, Option<_>)| Outage {
            scope: OutageScope::Shard,
            from: Time(from),
            until: until.map(Time),
        };
        deadline(Time(100), Duration::from_millis(60), &outages.iter().map(outage).collect::<Vec<_>>(), Time(500)).0
    }

    #[test]
    fn just_the_time_lost_is_given_back() {
        assert_eq!(with(&[]), 160);
        assert_eq!(with(&[(120, Some(153))]), 193);
        assert_eq!(with(&[(0, Some(90))]), 160, "before the turn");
        assert_eq!(with(&[(0, Some(110))]), 170, "partly before the turn");
        assert_eq!(with(&[(160, Some(300))]), 160, "after the time was up");
        assert_eq!(with(&[(130, Some(170)), (110, Some(140)), (135, Some(136))]), 220, "overlapping");
        assert_eq!(with(&[(110, Some(200)), (240, Some(245))]), 255, "within the time that was given back");
        assert_eq!(with(&[(150, None)]), 510, "still lasting");
    }
}
