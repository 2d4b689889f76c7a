//! Caches word lists in memory, evicting the least recently used to stay within a byte budget.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use lru::LruCache;

use crate::words::{ListId, WordList};

/// The word lists that are in memory, which all servers share.
pub struct ListCache {
    /// The number of bytes that the lists may take in total.
    budget: usize,
    lists: Mutex<LruCache<ListId, Arc<WordList>>>,
}

impl ListCache {
    pub fn new(budget: usize) -> Self {
        Self { budget, lists: Mutex::new(LruCache::unbounded()) }
    }

    /// Returns a list if it is cached, and marks it as the most recently used.
    pub fn get(&self, id: &ListId) -> Option<Arc<WordList>> {
        self.lists().get(id).cloned()
    }

    /// Adds a list, and evicts the least recently used lists that no longer fit. The new list is
    /// always kept, even if it exceeds the budget by itself.
    pub fn insert(&self, newest: ListId, list: WordList) -> Arc<WordList> {
        let list = Arc::new(list);
        let mut lists = self.lists();
        lists.put(newest.clone(), Arc::clone(&list));
        let mut total = 0;
        let mut surplus = Vec::new();
        for (id, list) in lists.iter() {
            if total + list.memory_bytes() <= self.budget {
                total += list.memory_bytes();
            } else if *id != newest {
                surplus.push(id.clone());
            }
        }
        for id in surplus {
            lists.pop(&id);
        }
        list
    }

    fn lists(&self) -> MutexGuard<'_, LruCache<ListId, Arc<WordList>>> {
        self.lists.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::numbered_list;

    /// Requests lists of these sizes in order, and returns whether each is still cached at the end.
    fn still_cached<const N: usize>(budget: usize, sizes: [usize; N]) -> [bool; N] {
        let cache = ListCache::new(budget);
        let id = |size: usize| ListId::Builtin(size.to_string());
        for size in sizes {
            cache.get(&id(size)).unwrap_or_else(|| cache.insert(id(size), numbered_list(size)));
        }
        sizes.map(|size| cache.get(&id(size)).is_some())
    }

    #[test]
    fn the_latest_stays_even_over_the_budget_and_pushes_out_nothing_that_fits() {
        assert_eq!(still_cached(1, [10, 20]), [false, true]);
        assert_eq!(still_cached(numbered_list(10).memory_bytes(), [10, 600]), [true, true]);
    }

    #[test]
    fn the_list_that_was_used_longest_ago_goes_first() {
        let all_three = [10, 20, 30].map(|size| numbered_list(size).memory_bytes()).iter().sum();
        assert_eq!(still_cached(all_three, [10, 20, 10, 30]), [true; 4]);
        assert_eq!(still_cached(all_three - 1, [10, 20, 10, 30]), [true, false, true, true]);
    }
}
