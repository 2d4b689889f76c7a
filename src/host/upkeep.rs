//! What happens with no one asking: tidying up, and channels or servers that come and go.

use std::{collections::HashSet, sync::Arc};

use anyhow::Result;

use super::{decks::Decks, servers::Servers, tables::Tables};
use crate::{
    calendar::Time,
    ids::{ChannelId, GuildId},
    shards::Shards,
    store::{Place, Store},
};

pub struct Upkeep {
    pub(super) store: Arc<Store>,
    pub(super) shards: Shards,
    pub(super) tables: Arc<Tables>,
    pub(super) servers: Arc<Servers>,
    pub(super) decks: Arc<Decks>,
}

impl Upkeep {
    /// Drops from memory what has not been used since the last call.
    pub fn evict_idle(&self) {
        self.tables.evict_idle();
        self.servers.evict_idle();
        self.decks.evict_idle();
    }

    pub async fn clean_up(&self, now: Time) -> Result<()> {
        self.store.clean_up(self.shards, now).await
    }

    pub async fn channel_deleted(&self, channel: ChannelId) -> Result<()> {
        self.tables.discard(Place::Channel(channel)).await
    }

    pub async fn removed_from(&self, guild: GuildId, now: Time) -> Result<()> {
        self.servers.mark_removed(guild, now).await
    }

    pub async fn added_to(&self, guild: GuildId) -> Result<()> {
        self.store.mark_present(guild).await
    }

    /// Catches up on removals that happened while a shard was offline.
    pub async fn shard_serves(
        &self,
        shard: u32,
        guilds: &HashSet<GuildId>,
        now: Time,
    ) -> Result<()> {
        let shard = Shards { first: shard, last: shard, ..self.shards };
        for guild in self.store.present_guilds(shard).await? {
            if !guilds.contains(&guild) {
                self.removed_from(guild, now).await?;
            }
        }
        Ok(())
    }

    pub async fn is_store_healthy(&self) -> bool {
        self.store.is_healthy().await
    }

    pub async fn count_live_games(&self) -> Result<i64> {
        self.store.count_live_games(self.shards).await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
