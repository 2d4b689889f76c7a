//! Caches drawings that come from a small, fixed set. Nothing is ever evicted.

use std::{
    hash::Hash,
    sync::{Arc, LazyLock},
};

use dashmap::DashMap;

/// A thread-safe cache that can be a `static`. It never evicts, so its keys must be few.
pub struct Memo<K, V>(LazyLock<DashMap<K, Arc<V>>>);

impl<K: Eq + Hash, V> Memo<K, V> {
    pub const fn new() -> Self {
        Self(LazyLock::new(DashMap::new))
    }

    /// Returns the cached value for `key`, calling `make` if there is none. `make` runs with no
    /// lock held, so two threads may both compute a value the first time.
    pub fn get_or_insert_with(&self, key: K, make: impl FnOnce() -> V) -> Arc<V> {
        if let Some(known) = self.0.get(&key) {
            return Arc::clone(&known);
        }
        let made = Arc::new(make());
        self.0.insert(key, Arc::clone(&made));
        made
    }
}
