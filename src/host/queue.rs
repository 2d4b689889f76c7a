//! Long work, bounded in number and shared fairly between servers.

use std::{hash::Hash, sync::Arc};

use anyhow::Result;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::slots::{Locked, Slots};
use crate::ids::GuildId;

/// Each server has one place in line, so a server with a thousand jobs delays another by one.
/// Direct messages share a place.
pub struct FairQueue<Who = Option<GuildId>> {
    places: Slots<Who, ()>,
    turns: Arc<Semaphore>,
}

pub struct Turn<'a, Who: Eq + Hash = Option<GuildId>> {
    _place: Locked<'a, Who, ()>,
    permit: Permit,
}

/// The next in line waits until every copy of it is dropped.
pub type Permit = Arc<OwnedSemaphorePermit>;

impl<Who: Eq + Hash + Clone> FairQueue<Who> {
    pub fn new(at_once: usize) -> Self {
        Self { places: Slots::default(), turns: Arc::new(Semaphore::new(at_once)) }
    }

    pub async fn turn(&self, who: Who) -> Turn<'_, Who> {
        let place = self.places.lock(who).await;
        let permit = Arc::clone(&self.turns).acquire_owned().await.expect("it is never closed");
        Turn { _place: place, permit: Arc::new(permit) }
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
