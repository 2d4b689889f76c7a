//! What happens with no one asking: tidying up, and channels or servers that come and go.

use std::{collections::HashSet, sync::Arc};

use anyhow::Result;
use dashmap::DashSet;

use super::{
    decks::Decks, hearing::Hearing, in_use::BoardsInUse, name_updates::NameUpdates,
    restrictions::Restrictions, routines::RoutineAdmin, servers::Servers, tables::Tables,
};
use crate::{
    calendar::Time,
    ids::{ChannelId, GuildId},
    routines::Stoppage,
    shards::Shards,
    store::Store,
};

pub struct Upkeep {
    pub(super) store: Arc<Store>,
    pub(super) shards: Shards,
    pub(super) tables: Arc<Tables>,
    pub(super) servers: Arc<Servers>,
    pub(super) decks: Arc<Decks>,
    pub(super) hearing: Arc<Hearing>,
    pub(super) in_use: Arc<BoardsInUse>,
    pub(super) names: Arc<NameUpdates>,
    pub(super) restrictions: Arc<Restrictions>,
    pub(super) routines: Arc<RoutineAdmin>,
    /// The shards whose servers have been compared with the store since their session began.
    pub(super) caught_up: DashSet<u32>,
}

impl Upkeep {
    /// Drops from memory what has not been used since the last call.
    pub fn evict_idle(&self) {
        self.tables.evict_idle();
        self.servers.evict_idle();
        self.decks.evict_idle();
        self.names.evict_idle();
    }

    /// Until every shard is up, a server that looks long gone may have invited the bot back.
    pub fn may_clean_up(&self) -> bool {
        self.hearing.hears_everyone() && self.caught_up.len() == self.shards.count()
    }

    pub async fn clean_up(&self, now: Time) -> Result<()> {
        // A wrong clock may have put a recap far off. This comes first because the clean-up can take
        // long, and a wake with an old `now` would undo the claims made since.
        self.store.wake_recap_jobs(self.shards, now).await?;
        self.in_use.evict_idle(now);
        self.store.clean_up(self.shards, now).await?;
        self.restrictions.reload_all().await?;
        // The clean-up may have freed a channel.
        self.store.wake_autoplay_jobs(self.shards).await
    }

    pub async fn channel_deleted(
        &self,
        guild: Option<GuildId>,
        channel: ChannelId,
        now: Time,
    ) -> Result<()> {
        if let Some(guild) = guild {
            self.routines.stop(guild, channel, Stoppage::Deleted, now).await?;
        }
        self.tables.channel_deleted(channel).await?;
        self.store.erase_channel(channel).await
    }

    pub async fn removed_from(&self, guild: GuildId, now: Time) -> Result<()> {
        self.servers.mark_removed(guild, now).await
    }

    pub async fn added_to(&self, guild: GuildId) -> Result<()> {
        self.store.mark_member(guild).await
    }

    /// Catches up on removals and invitations while a shard was offline. A server that has only
    /// the commands is never among `guilds`, and is left alone.
    pub async fn shard_serves(
        &self,
        shard: u32,
        guilds: &HashSet<GuildId>,
        now: Time,
    ) -> Result<()> {
        let share = Shards { first: shard, last: shard, ..self.shards };
        let known = HashSet::from_iter(self.store.guilds_with_bot(share).await?);
        // One server's failure must not hold up the others.
        let mut outcome = Ok(());
        for &guild in known.difference(guilds) {
            outcome = outcome.and(self.removed_from(guild, now).await);
        }
        for &guild in guilds.difference(&known) {
            outcome = outcome.and(self.added_to(guild).await);
        }
        outcome?;
        self.caught_up.insert(shard);
        Ok(())
    }

    /// A new session replays nothing that the shard has missed.
    pub fn session_lost(&self, shard: u32) {
        self.hearing.note_deaf(shard);
        self.caught_up.remove(&shard);
    }

    pub async fn can_save_moves(&self) -> bool {
        self.store.try_writing().await.is_ok()
    }

    /// Waits until all that has been saved so far would survive a power cut.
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
