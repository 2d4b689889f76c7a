//! The lists in use, within a budget of bytes, and the one way to work on them.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::Context;
use lru::LruCache;
use tokio::sync::OnceCell;
use tracing::error;

use super::{
    Error,
    queue::{FairQueue, Turn},
};
use crate::{
    ids::GuildId,
    store::{Store, is_damage},
    words::{Entries, Kind, ListId, ListRefusal, WordList, builtin},
};

/// Work on a list with more text than this can take seconds, and several times its memory.
const LARGE_BYTES: usize = 4 << 20;
const ORDINARY_JOBS_AT_ONCE: usize = 2;

/// Filled once, however many games ask at the same time.
type LazyList = Arc<OnceCell<Arc<WordList>>>;

pub struct Library {
    store: Arc<Store>,
    budget: usize,
    lists: Mutex<LruCache<ListId, LazyList>>,
    ordinary: FairQueue,
    /// One job at a time, which bounds memory. No ordinary list waits behind it.
    large: FairQueue,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// A few matches at most.
    Glance,
    /// It may weigh every entry.
    Study,
}

impl Library {
    pub fn new(store: Arc<Store>, budget: usize) -> Self {
        Self {
            store,
            budget,
            lists: Mutex::new(LruCache::unbounded()),
            ordinary: FairQueue::new(ORDINARY_JOBS_AT_ONCE),
            large: FairQueue::new(1),
        }
    }

    /// Does a server's work on a list: at once if it is quick, and otherwise in that server's turn.
    /// Work that waits holds no list, so the cache alone decides which are in memory. Its one
    /// refusal is of a damaged list.
    pub async fn consult<T: Send + 'static>(
        &self,
        guild: Option<GuildId>,
        id: &ListId,
        effort: Effort,
        work: impl FnOnce(&WordList) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let cached = self.lists().get(id).and_then(|lazy| lazy.get().cloned());
        let bytes = match cached {
            Some(list) if effort == Effort::Glance && list.is_quick_to_match() => {
                return Ok(work(&list));
            }
            cached => cached.map(|list| list.entries.as_lines().len()),
        };
        // Boxed, so that this does not enlarge every move's future.
        let in_turn = Box::pin(async {
            let bytes = match bytes {
                None if id.version().is_some() => self.store.version_info(id).await?.bytes,
                known => known.unwrap_or(0),
            };
            let queue = if bytes > LARGE_BYTES { &self.large } else { &self.ordinary };
            let turn = queue.turn(guild).await;
            let list = self.list(id, &turn).await?;
            turn.run(move || work(&list)).await
        });
        in_turn.await.map_err(|fault| {
            if !is_damage(&fault) {
                return fault.into();
            }
            error!("the list {id:?} is damaged: {fault:#}");
            ListRefusal::Damaged(id.name().to_owned()).into()
        })
    }

    /// For other work that takes as much memory as that on a large list.
    pub async fn large_turn(&self, guild: GuildId) -> Turn<'_> {
        self.large.turn(Some(guild)).await
    }

    #[cfg(test)]
    pub fn holds(&self, id: &ListId) -> bool {
        self.lists().contains(id)
    }

    async fn list(&self, id: &ListId, turn: &Turn<'_>) -> anyhow::Result<Arc<WordList>> {
        let lazy = Arc::clone(self.lists().get_or_insert_ref(id, LazyList::default));
        if let Some(list) = lazy.get() {
            return Ok(Arc::clone(list));
        }
        let list = lazy.get_or_try_init(|| self.load(id, turn)).await?;
        self.trim(id);
        Ok(Arc::clone(list))
    }

    async fn load(&self, id: &ListId, turn: &Turn<'_>) -> anyhow::Result<Arc<WordList>> {
        let list = match id {
            ListId::Builtin(name) => {
                let list =
                    builtin::named(name).with_context(|| format!("no built-in list {name}"))?;
                turn.run(|| list.load()).await?
            }
            ListId::Stored { .. } => {
                let info = self.store.version_info(id).await?;
                let lines = self.store.version_lines(&info).await?;
                turn.run(move || {
                    WordList::new(info.alphabet, info.kind, Entries::from_lines(lines))
                })
                .await?
            }
            ListId::Empty(alphabet) => WordList::new(*alphabet, Kind::Words, Entries::default()),
        };
        Ok(Arc::new(list))
    }

    /// Keeps the lists most recently used, as far as they fit. The one just loaded stays, however
    /// large, and so does any that is still loading.
    fn trim(&self, newest: &ListId) {
        let mut lists = self.lists();
        lists.promote(newest);
        let mut total = 0;
        let mut surplus = Vec::new();
        for (id, lazy) in lists.iter() {
            let Some(list) = lazy.get() else { continue };
            if total + list.memory() <= self.budget {
                total += list.memory();
            } else if id != newest {
                surplus.push(id.clone());
            }
        }
        for id in surplus {
            lists.pop(&id);
        }
    }

    fn lists(&self) -> MutexGuard<'_, LruCache<ListId, LazyList>> {
        self.lists.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
