//! The lists in use, loaded on demand and shared by every game, within a budget of bytes.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use lru::LruCache;
use tokio::sync::OnceCell;

use super::background::in_background;
use crate::{
    store::Store,
    words::{Entries, Kind, ListId, WordList, builtin},
};

/// Filled once, however many games ask at the same time.
type LazyList = Arc<OnceCell<Arc<WordList>>>;

pub struct Library {
    store: Arc<Store>,
    budget: usize,
    lists: Mutex<LruCache<ListId, LazyList>>,
}

impl Library {
    pub fn new(store: Arc<Store>, budget: usize) -> Self {
        Self { store, budget, lists: Mutex::new(LruCache::unbounded()) }
    }

    pub async fn list(&self, id: &ListId) -> Result<Arc<WordList>> {
        let lazy = Arc::clone(self.lists().get_or_insert_ref(id, LazyList::default));
        if let Some(list) = lazy.get() {
            return Ok(Arc::clone(list));
        }
        // Boxed, so that the rare load does not enlarge every move's future.
        let list = lazy.get_or_try_init(|| Box::pin(self.load(id))).await?;
        self.trim(id);
        Ok(Arc::clone(list))
    }

    async fn load(&self, id: &ListId) -> Result<Arc<WordList>> {
        let list = match id {
            ListId::Builtin(name) => {
                let list =
                    builtin::named(name).with_context(|| format!("no built-in list {name}"))?;
                in_background(|| list.load()).await?
            }
            ListId::Stored { name, version } => {
                let (info, lines) = self.store.read_version(name, *version).await?;
                let index =
                    move || WordList::new(info.alphabet, info.kind, Entries::from_lines(lines));
                in_background(index).await?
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
            total += list.memory();
            if total > self.budget && id != newest {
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
