//! The one way to work on a list, which loads it if need be and gives each server its turn.

use std::sync::Arc;

use anyhow::Result;
use tracing::error;

use super::{
    Error,
    list_cache::ListCache,
    queue::{FairQueue, Turn},
};
use crate::{
    games::Game,
    ids::GuildId,
    store::{Damaged, Store, StoredGame, is_damage},
    words::{Entries, Kind, ListId, ListRefusal, WordList, builtin},
};

/// Work on a list with more text than this can take seconds, and several times its memory.
const LARGE_BYTES: usize = 4 << 20;
const LIGHT_JOBS_AT_ONCE: usize = 2;

/// There are three queues, so that nothing waits behind work much heavier than itself.
pub struct Library {
    store: Arc<Store>,
    cache: Arc<ListCache>,
    /// For a list that is in memory, whatever its size.
    glances: FairQueue,
    ordinary: FairQueue,
    /// One job at a time, which bounds memory.
    large: FairQueue,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// A few matches at most.
    Glance,
    /// A glance if the list's tiers have been worked out, and otherwise a study.
    GlanceAtTiers,
    /// It may weigh every entry.
    Study,
}

impl Effort {
    /// The effort that a move in this game may take.
    pub fn of_move(game: &Game) -> Self {
        if game.swaps_secret() {
            Self::Study
        } else if game.needs_tiers() {
            Self::GlanceAtTiers
        } else {
            Self::Glance
        }
    }

    fn is_glance(self, list: &WordList) -> bool {
        match self {
            Self::Glance => true,
            Self::GlanceAtTiers => list.has_tiers(),
            Self::Study => false,
        }
    }
}

impl Library {
    /// `budget` is the bytes that cached lists may take.
    pub fn new(store: Arc<Store>, budget: usize) -> Self {
        Self {
            store,
            cache: Arc::new(ListCache::new(budget)),
            glances: FairQueue::new(LIGHT_JOBS_AT_ONCE),
            ordinary: FairQueue::new(LIGHT_JOBS_AT_ONCE),
            large: FairQueue::new(1),
        }
    }

    /// Does a server's work on a list: at once if it is quick, and otherwise in that server's turn.
    /// Its one refusal is of a damaged list.
    pub async fn consult<T: Send + 'static>(
        &self,
        guild: Option<GuildId>,
        id: &ListId,
        effort: Effort,
        work: impl FnOnce(&WordList) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let is_quick = |list: &Arc<WordList>| effort.is_glance(list) && list.is_quick_to_match();
        if let Some(list) = self.cache.get(id).filter(is_quick) {
            return Ok(work(&list));
        }
        // Boxed, so that this does not enlarge every move's future.
        Box::pin(self.in_turn(guild, id, effort, work)).await.map_err(|fault| {
            if !is_damage(&fault) {
                return fault.into();
            }
            error!("the list {id:?} is damaged: {fault:#}");
            ListRefusal::Damaged(id.name().to_owned()).into()
        })
    }

    /// The same for the list that a game is played on.
    pub async fn consult_for<T: Send + 'static>(
        &self,
        game: StoredGame,
        effort: Effort,
        work: impl FnOnce(StoredGame, &WordList) -> T + Send + 'static,
    ) -> Result<T, Error> {
        let id = game.table.setup.list.clone();
        self.consult(game.guild, &id, effort, |list| work(game, list)).await
    }

    /// For other work that takes as much memory as that on a large list.
    pub async fn large_turn(&self, guild: GuildId) -> Turn<'_> {
        self.large.turn(Some(guild)).await
    }

    /// Work that waits holds no list, so the cache alone decides which are in memory.
    async fn in_turn<T: Send + 'static>(
        &self,
        guild: Option<GuildId>,
        id: &ListId,
        effort: Effort,
        work: impl FnOnce(&WordList) -> T + Send + 'static,
    ) -> Result<T> {
        if self.cache.get(id).is_some_and(|list| effort.is_glance(&list)) {
            let turn = self.glances.turn(guild).await;
            if let Some(list) = self.cache.get(id) {
                return turn.run(move || work(&list)).await;
            }
        }
        let is_large =
            id.version().is_some() && self.store.version_info(id).await?.bytes > LARGE_BYTES;
        let queue = if is_large { &self.large } else { &self.ordinary };
        let turn = queue.turn(guild).await;
        let list = match self.cache.get(id) {
            Some(list) => list,
            None => self.load(id, &turn).await?,
        };
        turn.run(move || work(&list)).await
    }

    async fn load(&self, id: &ListId, turn: &Turn<'_>) -> Result<Arc<WordList>> {
        // On the thread that indexes it, so that it is kept even if the caller gives up.
        let cache = Arc::clone(&self.cache);
        let key = id.clone();
        let keep = move |list| cache.insert(key, list);
        match id {
            ListId::Builtin(name) => {
                let list = builtin::named(name).ok_or(Damaged("it is not built in".into()))?;
                turn.run(|| keep(list.load())).await
            }
            ListId::Stored { .. } => {
                let info = self.store.version_info(id).await?;
                let lines = self.store.version_lines(&info).await?;
                let index =
                    move || WordList::new(info.alphabet, info.kind, Entries::from_lines(lines));
                turn.run(|| keep(index())).await
            }
            ListId::Empty(alphabet) => {
                Ok(keep(WordList::new(*alphabet, Kind::Words, Entries::default())))
            }
        }
    }
}
