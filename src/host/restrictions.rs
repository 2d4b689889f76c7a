//! Who is banned and what is blocked in each server. All of it is in memory, as every request
//! needs it and a move does not read the store.

use std::{collections::HashSet, sync::Arc};

use anyhow::Result;
use dashmap::DashMap;

use super::{Caller, Error, error::HostRefusal, slots::Slots};
use crate::{
    ids::GuildId,
    player::{Barred, NameFilter},
    refusal::Refusal,
    shards::Shards,
    store::Store,
};

pub struct Restrictions {
    store: Arc<Store>,
    shards: Shards,
    /// Only of the servers that have any.
    by_server: DashMap<GuildId, Arc<Barred>>,
    /// Held while a server's are changed or read from the store.
    changes: Slots<GuildId, ()>,
}

impl Restrictions {
    pub(super) async fn open(store: Arc<Store>, shards: Shards) -> Result<Self> {
        let restrictions =
            Self { store, shards, by_server: DashMap::new(), changes: Slots::default() };
        restrictions.reload_all().await?;
        Ok(restrictions)
    }

    pub fn check_not_banned(&self, caller: &Caller) -> Result<(), Refusal> {
        if self.of(caller.guild).players.contains(&caller.player.id) {
            return Err(HostRefusal::Banned.into());
        }
        Ok(())
    }

    pub(super) fn of(&self, guild: Option<GuildId>) -> Arc<Barred> {
        let barred = guild.and_then(|guild| self.by_server.get(&guild));
        barred.map_or_else(Barred::nothing, |barred| Arc::clone(&barred))
    }

    /// How people are shown in a server.
    pub fn filter(&self, guild: Option<GuildId>) -> NameFilter {
        NameFilter::of(self.of(guild))
    }

    /// `write` is handed what the store has, and changes the store.
    pub(super) async fn change<F: Future<Output = Result<(), Error>>>(
        &self,
        guild: GuildId,
        write: impl FnOnce(Arc<Barred>) -> F,
    ) -> Result<(), Error> {
        let _changing = self.changes.lock(guild).await;
        self.reload(guild).await?;
        write(self.of(Some(guild))).await?;
        Ok(self.reload(guild).await?)
    }

    /// Reads the bans and blocked words of a server that another process serves.
    pub(super) async fn load_foreign(&self, guild: Option<GuildId>) -> Result<()> {
        let Some(guild) = guild else { return Ok(()) };
        let _changing = self.changes.lock(guild).await;
        self.reload(guild).await
    }

    /// Catches up with what the clean-up has erased, or an overlapping process has changed.
    pub(super) async fn reload_all(&self) -> Result<()> {
        let mut guilds =
            HashSet::<GuildId>::from_iter(self.store.guilds_with_restrictions(self.shards).await?);
        guilds.extend(self.by_server.iter().map(|server| *server.key()));
        for guild in guilds {
            let _changing = self.changes.lock(guild).await;
            self.reload(guild).await?;
        }
        Ok(())
    }

    async fn reload(&self, guild: GuildId) -> Result<()> {
        let barred = Barred::new(
            self.store.bans(guild).await?.iter().map(|player| player.id).collect(),
            self.store.blocked_words(guild).await?.iter().collect(),
        );
        if barred.players.is_empty() && barred.words.count() == 0 {
            self.by_server.remove(&guild);
        } else {
            self.by_server.insert(guild, Arc::new(barred));
        }
        Ok(())
    }
}
