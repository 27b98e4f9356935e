//! A bounded map for what is worth remembering for a while, and safe to forget.

use std::{collections::HashMap, hash::Hash, time::Instant};

const CAPACITY: usize = 10_000;

pub struct Expiring<K, V>(HashMap<K, (V, Instant)>);

impl<K, V> Default for Expiring<K, V> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<K: Eq + Hash, V> Expiring<K, V> {
    pub fn get(&mut self, key: &K, now: Instant) -> Option<&mut V> {
        self.0.get_mut(key).filter(|(_, until)| now < *until).map(|(value, _)| value)
    }

    pub fn insert(&mut self, key: K, value: V, now: Instant, until: Instant) {
        if self.0.len() >= CAPACITY {
            // Always making room for many more keeps the cost of an insertion constant.
            let mut room = CAPACITY * 3 / 4;
            self.0.retain(|_, (_, until)| {
                let keep = now < *until && room > 0;
                room -= usize::from(keep);
                keep
            });
        }
        self.0.insert(key, (value, until));
    }

    pub fn forget(&mut self, mut unwanted: impl FnMut(&K, &V) -> bool) {
        self.0.retain(|key, (value, _)| !unwanted(key, value));
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn entries_expire_and_never_outgrow_the_capacity() {
        let (mut map, now) = (Expiring::default(), Instant::now());
        let later = now + Duration::from_secs(1);
        for key in 0..3 * CAPACITY {
            map.insert(key, (), now, later);
            assert!(map.0.len() <= CAPACITY && map.get(&key, now).is_some() && map.get(&key, later).is_none());
        }
    }
}
