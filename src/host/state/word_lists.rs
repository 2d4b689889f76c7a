//! Runs all work on word lists. It loads a list when needed, and queues slow work so that servers
//! share the threads fairly.

use std::sync::Arc;

use anyhow::Result;
use tracing::error;

use super::list_cache::ListCache;
use crate::{
    games::Game,
    host::{
        Error,
        sync::fair_queue::{FairQueue, Permit},
    },
    ids::GuildId,
    store::{Damaged, Store, StoredGame, is_damage},
    words::{Entries, ListId, ListKind, ListRefusal, WordList},
};

/// The size of text above which a list counts as large. Work on such a list can take seconds, and
/// several times the list's memory.
const LARGE_LIST_BYTES: usize = 4 << 20;
const MAX_TASKS_PER_QUEUE: usize = 2;

/// The cache of word lists and the queues for work on them. There are three queues, so that no work
/// waits behind much heavier work.
pub struct WordLists {
    store: Arc<Store>,
    cache: Arc<ListCache>,
    /// The queue for light work on a cached list of any size.
    light_queue: FairQueue,
    /// The queue for heavy work on, or the loading of, a list that is not large.
    ordinary_queue: FairQueue,
    /// The queue for heavy work on, or the loading of, a large list. It runs one task at a time to
    /// bound memory use.
    large_queue: FairQueue,
}

/// How expensive a piece of work on a list is, which decides where it runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cost {
    /// At most a few pattern matches against the list.
    Light,
    /// Light if the list's difficulty tiers have already been computed, and otherwise heavy.
    LightIfTiersCached,
    /// Work that may examine every entry.
    Heavy,
}

impl Cost {
    /// Returns the most that a move in this game can cost.
    pub fn of_move(game: &Game) -> Self {
        if game.swaps_secret() {
            Self::Heavy
        } else if game.needs_tiers() {
            Self::LightIfTiersCached
        } else {
            Self::Light
        }
    }

    fn is_light(self, list: &WordList) -> bool {
        match self {
            Self::Light => true,
            Self::LightIfTiersCached => list.has_tiers(),
            Self::Heavy => false,
        }
    }
}

impl WordLists {
    /// Creates an empty cache, in which lists may take up to `budget` bytes.
    pub fn new(store: Arc<Store>, budget: usize) -> Self {
        Self {
            store,
            cache: Arc::new(ListCache::new(budget)),
            light_queue: FairQueue::new(MAX_TASKS_PER_QUEUE),
            ordinary_queue: FairQueue::new(MAX_TASKS_PER_QUEUE),
            large_queue: FairQueue::new(1),
        }
    }

    /// Calls `work` with a list, loading the list if needed. Quick work on a cached list runs at
    /// once; other work waits in a queue as `guild` and runs on a blocking thread.
    ///
    /// The only refusal that it returns is for a damaged list.
    pub async fn with_list<T: Send + 'static>(
        &self,
        guild: GuildId,
        id: &ListId,
        cost: Cost,
        work: impl FnOnce(&WordList) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let is_quick = |list: &Arc<WordList>| cost.is_light(list) && list.is_quick_to_match();
        if let Some(list) = self.cache.get(id).filter(is_quick) {
            return Ok(work(&list));
        }
        // Boxed, so that the slow path does not enlarge the future of every move.
        Box::pin(self.run_queued(guild, id, cost, work)).await.map_err(|fault| {
            if !is_damage(&fault) {
                return fault.into();
            }
            error!("the list {id:?} is damaged: {fault:#}");
            ListRefusal::Damaged(id.name().to_owned()).into()
        })
    }

    /// Calls `work` with a game and the list that it is played on, loading and queueing as
    /// [`Self::with_list`] does. A damaged list is refused, but the game is not ended.
    pub async fn with_game_list<T: Send + 'static>(
        &self,
        game: StoredGame,
        cost: Cost,
        work: impl FnOnce(StoredGame, &WordList) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let id = game.table.setup.list.clone();
        self.with_list(game.guild, &id, cost, |list| work(game, list)).await
    }

    /// Waits for a permit in the queue for large lists. This is for other work that needs as much
    /// memory, such as parsing a big file.
    pub async fn acquire_large_permit(&self, guild: GuildId) -> Permit<'_> {
        self.large_queue.acquire(guild).await
    }

    /// Waits in the appropriate queue, loads the list if needed, and runs `work` on a blocking
    /// thread. No list is held while waiting, so the cache alone decides which stay in memory.
    async fn run_queued<T: Send + 'static>(
        &self,
        guild: GuildId,
        id: &ListId,
        cost: Cost,
        work: impl FnOnce(&WordList) -> T + Send + 'static,
    ) -> Result<T> {
        if self.cache.get(id).is_some_and(|list| cost.is_light(&list)) {
            let permit = self.light_queue.acquire(guild).await;
            if let Some(list) = self.cache.get(id) {
                return permit.run(move || work(&list)).await;
            }
        }
        let is_large =
            id.version().is_some() && self.store.version_info(id).await?.bytes > LARGE_LIST_BYTES;
        let queue = if is_large { &self.large_queue } else { &self.ordinary_queue };
        let permit = queue.acquire(guild).await;
        let list = match self.cache.get(id) {
            Some(list) => list,
            None => self.load(id, &permit).await?,
        };
        permit.run(move || work(&list)).await
    }

    /// Reads and indexes a list, and adds it to the cache.
    async fn load(&self, id: &ListId, permit: &Permit<'_>) -> Result<Arc<WordList>> {
        // The indexing thread does the insert, so the list is cached even if the caller is
        // cancelled.
        let cache = Arc::clone(&self.cache);
        let key = id.clone();
        let keep = move |list| cache.insert(key, list);
        match id {
            ListId::Builtin(_) => {
                let list = id.builtin().ok_or(Damaged("it is not built in".into()))?;
                permit.run(|| keep(list.load())).await
            }
            ListId::Stored { .. } => {
                let info = self.store.version_info(id).await?;
                let lines = self.store.version_lines(&info).await?;
                let index =
                    move || WordList::new(info.alphabet, info.kind, Entries::from_lines(lines));
                permit.run(|| keep(index())).await
            }
            ListId::Empty(alphabet) => {
                Ok(keep(WordList::new(*alphabet, ListKind::Words, Entries::default())))
            }
        }
    }
}
