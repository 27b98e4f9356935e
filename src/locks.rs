//! Locks that a panic does not spoil.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use tokio::sync::OwnedMutexGuard;

/// A panic elsewhere leaves the data usable.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Each lock, with how many hold it or wait for it.
type Queues<K> = Arc<Mutex<HashMap<K, (Arc<tokio::sync::Mutex<()>>, usize)>>>;

/// A lock for each key, which takes no memory while nobody holds it or waits for it.
#[derive(Debug)]
pub struct Locks<K>(Queues<K>);

impl<K> Default for Locks<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Copy + Eq + Hash> Locks<K> {
    /// How many hold this key's lock or wait for it.
    pub fn users(&self, key: K) -> usize {
        lock(&self.0).get(&key).map_or(0, |(_, users)| *users)
    }

    /// First come, first served.
    pub async fn lock(&self, key: K) -> Guard<K> {
        let lock = {
            let mut queues = lock(&self.0);
            let (lock, users) = queues.entry(key).or_default();
            *users += 1;
            lock.clone()
        };
        // Made before the wait, so that giving up the wait leaves the queue too.
        let mut guard = Guard { key, queues: self.0.clone(), _guard: None };
        guard._guard = Some(lock.lock_owned().await);
        guard
    }
}

#[derive(Debug)]
pub struct Guard<K: Copy + Eq + Hash> {
    pub key: K,
    queues: Queues<K>,
    _guard: Option<OwnedMutexGuard<()>>,
}

impl<K: Copy + Eq + Hash> Drop for Guard<K> {
    fn drop(&mut self) {
        let mut queues = lock(&self.queues);
        match queues.get_mut(&self.key) {
            Some((_, users @ 2..)) => *users -= 1,
            _ => drop(queues.remove(&self.key)),
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn keys_wait_apart_and_leave_nothing_behind() {
        let locks = Locks::default();
        let first = locks.lock(1).now_or_never().unwrap();
        assert!(locks.lock(2).now_or_never().is_some());
        assert!(locks.lock(1).now_or_never().is_none());
        drop(first);
        assert!(locks.0.lock().unwrap().is_empty());
    }
}
