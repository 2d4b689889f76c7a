//! Does the host's maintenance: cache eviction, the periodic clean-up, health checks, and recording
//! deleted channels and the servers that add or remove the bot.

use std::{collections::HashSet, sync::Arc};

use anyhow::Result;
use dashmap::DashSet;

use super::channel_setup::ChannelSetupAdmin;
use crate::{
    calendar::Time,
    channel_setup::StopReason,
    host::state::{
        connectivity::Connectivity, decks::Decks, name_updates::NameUpdates,
        private_boards::BoardsInUse, restrictions::RestrictionCache, servers::Servers,
        tables::Tables,
    },
    ids::{ChannelId, GuildId},
    shards::Shards,
    store::Store,
};

pub struct Cleanup {
    pub(in crate::host) store: Arc<Store>,
    pub(in crate::host) shards: Shards,
    pub(in crate::host) tables: Arc<Tables>,
    pub(in crate::host) servers: Arc<Servers>,
    pub(in crate::host) decks: Arc<Decks>,
    pub(in crate::host) connectivity: Arc<Connectivity>,
    pub(in crate::host) in_use: Arc<BoardsInUse>,
    pub(in crate::host) names: Arc<NameUpdates>,
    pub(in crate::host) restrictions: Arc<RestrictionCache>,
    pub(in crate::host) channel_setup: Arc<ChannelSetupAdmin>,
    /// The shards whose list of servers has been reconciled with the store in their current gateway
    /// session.
    pub(in crate::host) reconciled_shards: DashSet<u32>,
}

impl Cleanup {
    /// Drops from memory what has not been used since the last call.
    pub fn evict_idle(&self) {
        self.tables.evict_idle();
        self.servers.evict_idle();
        self.decks.evict_idle();
        self.names.clear();
    }

    /// Returns whether every shard is connected and has reconciled its servers. Until then, a
    /// server that looks long gone may have invited the bot back, so its data must not be erased.
    pub fn may_clean_up(&self) -> bool {
        self.connectivity.all_shards_connected()
            && self.reconciled_shards.len() == self.shards.count()
    }

    /// Deletes outdated data from the store and from memory, and wakes the recap and autoplay jobs.
    pub async fn clean_up(&self, now: Time) -> Result<()> {
        // A wrong clock may have scheduled a recap far in the future. Wake the recaps first: the
        // clean-up can take long, and a wake with an outdated `now` would undo claims made since.
        self.store.wake_recap_jobs(self.shards, now).await?;
        self.in_use.evict_idle(now);
        self.store.clean_up(self.shards, now).await?;
        self.restrictions.reload_all().await?;
        // The clean-up may have freed a channel.
        self.store.wake_autoplay_jobs(self.shards).await
    }

    /// Clears a deleted channel's setup, ends its game and erases its other data.
    pub async fn channel_deleted(
        &self,
        guild: Option<GuildId>,
        channel: ChannelId,
        now: Time,
    ) -> Result<()> {
        if let Some(guild) = guild {
            self.channel_setup.stop(guild, channel, StopReason::Deleted, now).await?;
        }
        self.tables.channel_deleted(channel).await?;
        self.store.erase_channel(channel).await
    }

    /// Records that the bot was removed from a server, which starts the countdown to erasing its
    /// data.
    pub async fn bot_removed_from(&self, guild: GuildId, now: Time) -> Result<()> {
        self.servers.mark_removed(guild, now).await
    }

    /// Records that the bot is a member of a server.
    pub async fn bot_added_to(&self, guild: GuildId) -> Result<()> {
        self.store.mark_member(guild).await
    }

    /// Reconciles the store with `guilds`, the servers that a shard reports, to catch up on
    /// removals and invitations while it was offline. A server that installed only the commands is
    /// never among `guilds`, and is left alone.
    pub async fn reconcile_servers(
        &self,
        shard: u32,
        guilds: &HashSet<GuildId>,
        now: Time,
    ) -> Result<()> {
        let share = Shards { first: shard, last: shard, ..self.shards };
        let known = HashSet::from_iter(self.store.guilds_with_bot(share).await?);
        // A failure for one server must not stop the others from being updated.
        let mut outcome = Ok(());
        for &guild in known.difference(guilds) {
            outcome = outcome.and(self.bot_removed_from(guild, now).await);
        }
        for &guild in guilds.difference(&known) {
            outcome = outcome.and(self.bot_added_to(guild).await);
        }
        outcome?;
        self.reconciled_shards.insert(shard);
        Ok(())
    }

    /// Marks a shard as disconnected and as needing to reconcile its servers again, because a new
    /// gateway session does not replay missed events.
    pub fn session_lost(&self, shard: u32) {
        self.connectivity.mark_disconnected(shard);
        self.reconciled_shards.remove(&shard);
    }

    /// Returns whether the database accepts writes, by making a test write.
    pub async fn can_save_moves(&self) -> bool {
        self.store.probe_write().await.is_ok()
    }

    /// Waits until everything saved so far would survive a power cut.
    pub async fn flush(&self) -> Result<()> {
        self.store.flush().await
    }

    pub async fn count_live_games(&self) -> Result<i64> {
        self.store.count_live_games(self.shards).await
    }

    pub async fn close(&self) {
        self.store.close().await;
    }
}
