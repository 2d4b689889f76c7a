//! Limits how many slow tasks run at once, and shares that capacity fairly between servers.

use std::sync::Arc;

use anyhow::Result;
use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::ids::GuildId;

/// A semaphore that is fair between servers. Each server has only a few places in the queue, so one
/// with a thousand tasks delays another by only that few.
pub struct FairQueue {
    /// A semaphore for each server with a task running or waiting, which holds its places.
    places: DashMap<GuildId, Arc<Semaphore>>,
    places_per_server: usize,
    /// The semaphore that limits how many tasks run at once, across all servers.
    capacity: Arc<Semaphore>,
}

/// The right to run one task, which is released when dropped.
pub struct Permit<'a> {
    capacity: SharedPermit,
    _place: OwnedSemaphorePermit,
    // This field must be dropped last, so that it can tell whether the server's places are in use.
    _entry_guard: ServerEntryGuard<'a>,
}

/// A guard that lives while a task waits for or holds one of a server's places. Dropping the
/// server's last guard removes its entry from the map.
struct ServerEntryGuard<'a> {
    queue: &'a FairQueue,
    guild: GuildId,
}

/// A shareable handle on a task's share of the queue's capacity. The next task waits until every
/// clone is dropped.
pub type SharedPermit = Arc<OwnedSemaphorePermit>;

impl FairQueue {
    /// Creates a queue that runs `at_once` tasks at a time and gives each server one place.
    pub fn new(at_once: usize) -> Self {
        Self::with_places(at_once, 1)
    }

    /// Creates a queue that runs `at_once` tasks at a time and gives each server
    /// `places_per_server` places.
    pub fn with_places(at_once: usize, places_per_server: usize) -> Self {
        Self {
            places: DashMap::new(),
            places_per_server,
            capacity: Arc::new(Semaphore::new(at_once)),
        }
    }

    /// Waits for one of the server's places, and then for free capacity.
    pub async fn acquire(&self, guild: GuildId) -> Permit<'_> {
        let entry_guard = ServerEntryGuard { queue: self, guild };
        let all_free = || Arc::new(Semaphore::new(self.places_per_server));
        let places = Arc::clone(&self.places.entry(guild).or_insert_with(all_free));
        let place = places.acquire_owned().await.expect("it is never closed");
        let permit = Arc::clone(&self.capacity).acquire_owned().await.expect("it is never closed");
        Permit { capacity: Arc::new(permit), _place: place, _entry_guard: entry_guard }
    }
}

impl Drop for ServerEntryGuard<'_> {
    fn drop(&mut self) {
        self.queue.places.remove_if(&self.guild, |_, places| Arc::strong_count(places) == 1);
    }
}

impl Permit<'_> {
    /// Runs `work` on a blocking thread. A thread cannot be stopped, so the capacity stays taken
    /// until `work` ends, even if the caller is cancelled.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.share();
        let work = move || {
            let _permit = permit;
            work()
        };
        Ok(tokio::task::spawn_blocking(work).await?)
    }

    /// Returns a handle that keeps the capacity taken after `self` is dropped.
    pub fn share(&self) -> SharedPermit {
        Arc::clone(&self.capacity)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Mutex, mpsc};

    use futures_util::{FutureExt, future::join_all};

    use super::*;

    #[tokio::test]
    async fn servers_take_turns_however_many_jobs_one_has() {
        let queue = FairQueue::new(1);
        let order = Mutex::new(Vec::new());
        join_all([1, 1, 1, 1, 2, 2, 3].map(async |server| {
            let _permit = queue.acquire(GuildId(server)).await;
            order.lock().unwrap().push(server);
            tokio::task::yield_now().await;
        }))
        .await;
        assert_eq!(order.into_inner().unwrap(), [1, 2, 3, 1, 2, 1, 1]);
        assert!(queue.places.is_empty());
    }

    #[tokio::test]
    async fn work_whose_caller_gave_up_still_holds_its_turn() {
        let queue = FairQueue::new(1);
        let (finish, finished) = mpsc::channel();
        let permit = queue.acquire(GuildId(1)).await;
        assert!(permit.run(move || finished.recv()).now_or_never().is_none());
        drop(permit);
        assert!(queue.acquire(GuildId(1)).now_or_never().is_none());
        finish.send(()).unwrap();
        queue.acquire(GuildId(1)).await;
    }
}
