//! A process's share of the shards.

use std::{fmt, str::FromStr};

use crate::chat::Shard;

/// At a thousand servers each, this is more than Discord has.
const MOST: u32 = 65_536;

/// From `first` to `last` inclusive, out of `total`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shards {
    first: u32,
    last: u32,
    total: u32,
}

impl Shards {
    pub fn all(total: u32) -> Self {
        let total = total.clamp(1, MOST);
        Self { first: 0, last: total - 1, total }
    }

    pub fn count(self) -> u32 {
        self.last - self.first + 1
    }

    pub fn total(self) -> u32 {
        self.total
    }

    pub fn iter(self) -> impl Iterator<Item = Shard> {
        (self.first..=self.last).map(move |index| Shard { index, total: self.total })
    }

    /// Whether some server belongs to both, even if they divide the servers differently.
    pub fn overlaps(self, other: Self) -> bool {
        // Two remainders can come from one number exactly when they agree modulo the divisors' greatest common one.
        let (mut common, mut rest) = (self.total, other.total);
        while rest != 0 {
            (common, rest) = (rest, common % rest);
        }
        let in_other = |index: u32| (index + common - other.first % common) % common < other.count();
        self.iter().any(|shard| in_other(shard.index))
    }
}

impl FromStr for Shards {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "must be a shard or a range of them, out of a total, such as 1/2 or 0-3/8";
        let number = |text: &str| text.trim().parse::<u32>().map_err(|_| FORM);
        let (range, total) = text.split_once('/').ok_or(FORM)?;
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        match (number(first)?, number(last)?, number(total)?) {
            (_, _, total) if total > MOST => Err("has a total of more than 65536 shards"),
            (first, last, _) if first > last => Err("must give the lower shard first, as in 0-3/8"),
            (_, last, total) if last >= total => Err("names a shard past the last: they count from 0, as in 0-7/8"),
            (first, last, total) => Ok(Self { first, last, total }),
        }
    }
}

impl fmt::Display for Shards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { first, last, total } = self;
        if first == last { write!(f, "{first}/{total}") } else { write!(f, "{first}-{last}/{total}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_share() -> Vec<Shards> {
        let ranges =
            |total| (0..total).flat_map(move |last| (0..=last).map(move |first| Shards { first, last, total }));
        (1..=6).flat_map(ranges).collect()
    }

    #[test]
    fn a_share_reads_back() {
        for share in every_share() {
            assert_eq!(share.to_string().parse(), Ok(share));
        }
        assert_eq!(" 0 – 3 / 8".parse::<Shards>().unwrap().iter().map(|shard| shard.index).max(), Some(3));
    }

    #[test]
    fn an_impossible_share_is_refused() {
        for text in ["", "3", "2/2", "0-8/8", "3-1/8", "0/0", "-1/2", "0-1-2/4", "a/b", "0/99999999"] {
            assert!(text.parse::<Shards>().is_err(), "{text}");
        }
    }

    #[test]
    fn shares_overlap_when_a_server_is_in_both() {
        let holds = |share: Shards, server: u32| (share.first..=share.last).contains(&(server % share.total));
        for one in every_share() {
            for other in every_share() {
                let shared = (0..60).any(|server| holds(one, server) && holds(other, server));
                assert_eq!(one.overlaps(other), shared, "{one} and {other}");
            }
        }
    }
}
