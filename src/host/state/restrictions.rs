//! Caches each server's banned players and blocked words. All of them are kept in memory, because
//! every request needs them and a move should not read the store.

use std::{collections::HashSet, sync::Arc};

use anyhow::Result;
use dashmap::DashMap;

use crate::{
    host::{Caller, Error, error::HostRefusal, sync::keyed_lock::KeyedLock},
    ids::GuildId,
    player::{NameFilter, Restrictions},
    refusal::Refusal,
    shards::Shards,
    store::Store,
};

/// The bans and blocked words of this process's servers, in memory.
pub struct RestrictionCache {
    store: Arc<Store>,
    shards: Shards,
    /// The bans and blocked words of each server that has any.
    by_server: DashMap<GuildId, Arc<Restrictions>>,
    /// A lock per server, held while its bans and blocked words are changed or reloaded.
    locks: KeyedLock<GuildId, ()>,
}

impl RestrictionCache {
    /// Loads the bans and blocked words of every server on `shards`.
    pub(in crate::host) async fn open(store: Arc<Store>, shards: Shards) -> Result<Self> {
        let restrictions =
            Self { store, shards, by_server: DashMap::new(), locks: KeyedLock::default() };
        restrictions.reload_all().await?;
        Ok(restrictions)
    }

    pub fn check_not_banned(&self, caller: &Caller) -> Result<(), Refusal> {
        if self.for_server(caller.guild).players.contains(&caller.player.id) {
            return Err(HostRefusal::Banned.into());
        }
        Ok(())
    }

    /// Returns a server's bans and blocked words from memory.
    pub(in crate::host) fn for_server(&self, guild: GuildId) -> Arc<Restrictions> {
        let restrictions = self.by_server.get(&guild);
        restrictions.map_or_else(Restrictions::none, |restrictions| Arc::clone(&restrictions))
    }

    /// Returns the filter that decides how players' names are shown in a server.
    pub fn name_filter(&self, guild: GuildId) -> NameFilter {
        NameFilter::of(self.for_server(guild))
    }

    /// Changes a server's bans or blocked words under its lock. `write` is given the freshly loaded
    /// ones and writes to the store, after which the cache is reloaded.
    pub(in crate::host) async fn change<F: Future<Output = Result<(), Error>>>(
        &self,
        guild: GuildId,
        write: impl FnOnce(Arc<Restrictions>) -> F,
    ) -> Result<(), Error> {
        let _changing = self.locks.lock(guild).await;
        self.reload(guild).await?;
        write(self.for_server(guild)).await?;
        Ok(self.reload(guild).await?)
    }

    /// Caches the bans and blocked words of a server that is on another process's shard.
    pub(in crate::host) async fn load_foreign(&self, guild: GuildId) -> Result<()> {
        let _changing = self.locks.lock(guild).await;
        self.reload(guild).await
    }

    /// Reloads every server's bans and blocked words, to pick up what the clean-up has erased or an
    /// overlapping process has changed.
    pub(in crate::host) async fn reload_all(&self) -> Result<()> {
        let mut guilds =
            HashSet::<GuildId>::from_iter(self.store.guilds_with_restrictions(self.shards).await?);
        guilds.extend(self.by_server.iter().map(|server| *server.key()));
        for guild in guilds {
            let _changing = self.locks.lock(guild).await;
            self.reload(guild).await?;
        }
        Ok(())
    }

    /// Replaces a server's cached entry with what the store has. The caller must hold its lock.
    async fn reload(&self, guild: GuildId) -> Result<()> {
        let restrictions = Restrictions::new(
            self.store.bans(guild).await?.iter().map(|player| player.id).collect(),
            self.store.blocked_words(guild).await?.iter().collect(),
        );
        if restrictions.players.is_empty() && restrictions.words.count() == 0 {
            self.by_server.remove(&guild);
        } else {
            self.by_server.insert(guild, Arc::new(restrictions));
        }
        Ok(())
    }
}
