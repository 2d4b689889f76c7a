//! Long work, bounded in number and shared fairly between servers.

use std::sync::Arc;

use anyhow::Result;
use dashmap::DashMap;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::ids::GuildId;

/// Each server has a few places in line, so a server with a thousand jobs delays another only by
/// that few. Direct messages count as one server.
pub struct FairQueue {
    places: DashMap<Option<GuildId>, Arc<Semaphore>>,
    places_each: usize,
    turns: Arc<Semaphore>,
}

pub struct Turn<'a> {
    permit: Permit,
    _place: OwnedSemaphorePermit,
    // Dropped last, when it can tell whether the server's places are still in use.
    _visit: Visit<'a>,
}

/// Lasts while someone waits for a server's place or holds it. The last one forgets the server.
struct Visit<'a> {
    queue: &'a FairQueue,
    guild: Option<GuildId>,
}

/// The next in line waits until every copy of it is dropped.
pub type Permit = Arc<OwnedSemaphorePermit>;

impl FairQueue {
    /// Gives each server one place.
    pub fn new(at_once: usize) -> Self {
        Self::with_places(at_once, 1)
    }

    pub fn with_places(at_once: usize, places_each: usize) -> Self {
        Self { places: DashMap::new(), places_each, turns: Arc::new(Semaphore::new(at_once)) }
    }

    pub async fn turn(&self, guild: Option<GuildId>) -> Turn<'_> {
        let visit = Visit { queue: self, guild };
        let all_free = || Arc::new(Semaphore::new(self.places_each));
        let places = Arc::clone(&self.places.entry(guild).or_insert_with(all_free));
        let place = places.acquire_owned().await.expect("it is never closed");
        let permit = Arc::clone(&self.turns).acquire_owned().await.expect("it is never closed");
        Turn { permit: Arc::new(permit), _place: place, _visit: visit }
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.queue.places.remove_if(&self.guild, |_, places| Arc::strong_count(places) == 1);
    }
}

impl Turn<'_> {
    /// A thread cannot be stopped, so the turn lasts to its end even if the caller gives up.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let permit = self.permit();
        let work = move || {
            let _permit = permit;
            work()
        };
        Ok(tokio::task::spawn_blocking(work).await?)
    }

    pub fn permit(&self) -> Permit {
        Arc::clone(&self.permit)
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
            let _turn = queue.turn(Some(GuildId(server))).await;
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
        let turn = queue.turn(None).await;
        assert!(turn.run(move || finished.recv()).now_or_never().is_none());
        drop(turn);
        assert!(queue.turn(None).now_or_never().is_none());
        finish.send(()).unwrap();
        queue.turn(None).await;
    }
}
