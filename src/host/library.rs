//! The lists in use, loaded on demand and shared by every game, within a budget of bytes.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use anyhow::{Context, Result};
use tokio::sync::OnceCell;

use super::{Host, in_background};
use crate::words::{Entries, Kind, ListId, WordList, builtin};

/// Filled once, however many games ask at the same time.
type Shelf = Arc<OnceCell<Arc<WordList>>>;

pub struct Library {
    budget: usize,
    /// With when each was last asked for.
    shelves: Mutex<HashMap<ListId, (Shelf, Instant)>>,
}

impl Host {
    pub(super) async fn list(&self, id: &ListId) -> Result<Arc<WordList>> {
        let shelf = self.library.shelf(id);
        if let Some(list) = shelf.get() {
            return Ok(Arc::clone(list));
        }
        let list = shelf
            .get_or_try_init(|| Box::pin(async { self.load(id).await.map(Arc::new) }))
            .await
            .cloned();
        self.library.trim(id);
        list
    }

    async fn load(&self, id: &ListId) -> Result<WordList> {
        match id {
            ListId::Builtin(name) => {
                let list =
                    builtin::named(name).with_context(|| format!("no built-in list {name}"))?;
                in_background(|| list.load()).await
            }
            ListId::Stored { .. } => {
                let (info, lines) = self.store.read_version(id).await?;
                in_background(move || {
                    WordList::new(info.alphabet, info.kind, Entries::from_lines(lines))
                })
                .await
            }
            ListId::Empty(alphabet) => {
                Ok(WordList::new(*alphabet, Kind::Words, Entries::default()))
            }
        }
    }
}

impl Library {
    pub fn new(budget: usize) -> Self {
        Self { budget, shelves: Mutex::default() }
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.shelves().len()
    }

    fn shelf(&self, id: &ListId) -> Shelf {
        let mut shelves = self.shelves();
        let (shelf, used_at) =
            shelves.entry(id.clone()).or_insert_with(|| (Shelf::default(), Instant::now()));
        *used_at = Instant::now();
        Arc::clone(shelf)
    }

    /// Drops the least recently used lists until the rest fit. The one just loaded stays, however large.
    fn trim(&self, newest: &ListId) {
        let mut shelves = self.shelves();
        let size = |shelf: &Shelf| shelf.get().map_or(0, |list| list.memory());
        let mut total: usize = shelves.values().map(|(shelf, _)| size(shelf)).sum();
        while total > self.budget {
            let loaded =
                shelves.iter().filter(|(id, (shelf, _))| *id != newest && shelf.initialized());
            let Some((id, (shelf, _))) = loaded.min_by_key(|(_, (_, used_at))| *used_at) else {
                break;
            };
            total = total.saturating_sub(size(shelf));
            let id = id.clone();
            shelves.remove(&id);
        }
    }

    fn shelves(&self) -> MutexGuard<'_, HashMap<ListId, (Shelf, Instant)>> {
        self.shelves.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
