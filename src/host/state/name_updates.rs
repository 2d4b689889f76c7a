//! Keeps the names in a server's standings current, by checking them when a player uses the bot.

use std::{
    hash::{BuildHasher, RandomState},
    sync::Arc,
};

use dashmap::DashMap;
use tokio::time::timeout;
use tracing::warn;

use crate::{
    host::{Caller, sync::keyed_lock::PEEK_TIMEOUT},
    ids::{GuildId, PlayerId},
    store::Store,
};

/// Saves players' changed names, and remembers whose have been checked.
pub struct NameUpdates {
    store: Arc<Store>,
    /// A hash of each recent caller's names as last checked, which spares most requests a query.
    checked: DashMap<(GuildId, PlayerId), u64>,
    hasher: RandomState,
}

impl NameUpdates {
    pub(in crate::host) fn new(store: Arc<Store>) -> Self {
        Self { store, checked: DashMap::new(), hasher: RandomState::new() }
    }

    /// Saves the caller's names if they have changed. If the store is slow or fails, the update is
    /// left to their next request, because this one may open a form, which cannot be deferred.
    pub async fn refresh(&self, caller: &Caller) {
        let guild = caller.guild;
        let (key, names) = ((guild, caller.player.id), self.hasher.hash_one(&caller.player));
        if self.checked.get(&key).is_some_and(|checked| *checked == names) {
            return;
        }
        let refresh = Box::pin(self.store.refresh_name(guild, &caller.player));
        match timeout(PEEK_TIMEOUT, refresh).await {
            Ok(Ok(())) => {
                self.checked.insert(key, names);
            }
            Ok(Err(fault)) => warn!("cannot refresh a name: {fault:#}"),
            Err(_elapsed) => {}
        }
    }

    /// Forgets all checks, so that each player's names are checked again at their next request.
    pub(in crate::host) fn clear(&self) {
        self.checked.clear();
    }
}
