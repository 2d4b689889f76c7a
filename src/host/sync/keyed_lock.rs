//! Provides a map with an async lock for each key, which serves as a cache or just as a set of
//! locks.

use std::{
    hash::Hash,
    ops::{Deref, DerefMut},
    sync::Arc,
    time::Duration,
};

use dashmap::DashMap;
use tokio::{
    sync::{Mutex, OwnedMutexGuard},
    time::timeout,
};

/// How long a request that cannot be deferred waits for a lock or for the store.
pub const PEEK_TIMEOUT: Duration = Duration::from_millis(300);

/// A map of optional values, each behind its own async lock. A key and its lock are called a slot.
///
/// When it is used as a cache, an empty slot means that the store must be read. Code that changes a
/// value takes it out until the change is saved, so that a failure, a panic or a timeout never
/// leaves an unsaved change in memory.
pub struct KeyedLock<K, V>(DashMap<K, Arc<Mutex<Cached<V>>>>);

struct Cached<V> {
    value: Option<V>,
    /// Whether the slot has been locked since the last call to `evict_idle`.
    was_recently_locked: bool,
}

/// The guard of a locked slot, which dereferences to its optional value. Dropping it removes an
/// empty slot from the map, unless another task is waiting for it.
pub struct KeyedGuard<'a, K: Eq + Hash, V> {
    guard: OwnedMutexGuard<Cached<V>>,
    slots: &'a KeyedLock<K, V>,
    key: K,
}

impl<K: Eq + Hash, V> Default for KeyedLock<K, V> {
    fn default() -> Self {
        Self(DashMap::new())
    }
}

impl<K: Eq + Hash + Clone, V> KeyedLock<K, V> {
    /// Locks the slot for `key`. It waits only for others who lock the same key, in order of
    /// arrival.
    pub async fn lock(&self, key: K) -> KeyedGuard<'_, K, V> {
        let empty = || Arc::new(Mutex::new(Cached { value: None, was_recently_locked: true }));
        let slot = Arc::clone(&self.0.entry(key.clone()).or_insert_with(empty));
        let mut guard = slot.lock_owned().await;
        guard.was_recently_locked = true;
        KeyedGuard { guard, slots: self, key }
    }

    /// Calls `look` on the cached value. Returns `None` if the slot is empty or stays locked for
    /// longer than `PEEK_TIMEOUT`, as it does when the store is slow.
    pub async fn peek<T>(&self, key: K, look: impl FnOnce(&V) -> T) -> Option<T> {
        timeout(PEEK_TIMEOUT, self.lock(key)).await.ok()?.as_ref().map(look)
    }

    /// Drops the slots that no one has locked since the last call.
    pub fn evict_idle(&self) {
        self.0.retain(|_, slot| {
            Arc::get_mut(slot)
                .is_none_or(|slot| std::mem::take(&mut slot.get_mut().was_recently_locked))
        });
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.0.len()
    }
}

impl<K: Eq + Hash, V> Deref for KeyedGuard<'_, K, V> {
    type Target = Option<V>;

    fn deref(&self) -> &Option<V> {
        &self.guard.value
    }
}

impl<K: Eq + Hash, V> DerefMut for KeyedGuard<'_, K, V> {
    fn deref_mut(&mut self) -> &mut Option<V> {
        &mut self.guard.value
    }
}

impl<K: Eq + Hash, V> Drop for KeyedGuard<'_, K, V> {
    fn drop(&mut self) {
        // The map and this guard account for two references. A third means that a task is waiting,
        // so the entry must stay for later tasks to find the same lock.
        if self.guard.value.is_none() {
            self.slots.0.remove_if(&self.key, |_, slot| Arc::strong_count(slot) == 2);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_peek_waits_out_a_brief_lock_and_gives_up_on_a_long_one() {
        let slots = KeyedLock::default();
        let mut held = slots.lock("key").await;
        *held = Some(7);
        assert_eq!(slots.peek("key", |value| *value).await, None);
        let release = async {
            tokio::time::sleep(PEEK_TIMEOUT - Duration::from_millis(10)).await;
            drop(held);
        };
        let (seen, ()) = tokio::join!(slots.peek("key", |value| *value), release);
        assert_eq!(seen, Some(7));
    }
}
