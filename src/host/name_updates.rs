//! Keeping the names on a server's standings current, whenever their owners use the bot.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

use dashmap::DashMap;
use tokio::time::timeout;
use tracing::warn;

use super::{Caller, slots::PEEK_PATIENCE};
use crate::{
    ids::{GuildId, PlayerId},
    store::Store,
};

pub struct NameUpdates {
    store: Arc<Store>,
    /// A hash of the names that each recent caller was checked with, which spares most requests
    /// a look at the store.
    checked: DashMap<(GuildId, PlayerId), u64>,
    hasher: RandomState,
}

impl NameUpdates {
    pub(super) fn new(store: Arc<Store>) -> Self {
        Self { store, checked: DashMap::new(), hasher: RandomState::new() }
    }

    /// Saves the caller's names if they have changed. If the store is slow or fails, that is left
    /// to their next request, as this one may be for a form, which cannot wait.
    pub async fn refresh(&self, caller: &Caller) {
        let Some(guild) = caller.guild else { return };
        let (key, names) = ((guild, caller.player.id), self.hasher.hash_one(&caller.player));
        if self.checked.get(&key).is_some_and(|checked| *checked == names) {
            return;
        }
        let refresh = Box::pin(self.store.refresh_name(guild, &caller.player));
        match timeout(PEEK_PATIENCE, refresh).await {
            Ok(Ok(())) => {
                self.checked.insert(key, names);
            }
            Ok(Err(fault)) => warn!("cannot refresh a name: {fault:#}"),
            Err(_elapsed) => {}
        }
    }

    pub(super) fn evict_idle(&self) {
        self.checked.clear();
    }
}
