//! Does the host's maintenance: cache eviction, the periodic clean-up, health checks, and recording
//! deleted channels.

use anyhow::Result;

use super::channel_setup;
use crate::{
    calendar::Time,
    channel_setup::StopReason,
    host::Host,
    ids::{ChannelId, GuildId},
};

/// Drops from memory what has not been used since the last call.
pub fn evict_idle(host: &Host) {
    host.tables.evict_idle();
    host.servers.evict_idle();
    host.names.clear();
}

/// Returns whether every shard is connected and has reconciled its servers. Until then, a
/// server that looks long gone may have invited the bot back, so its data must not be erased.
pub fn may_clean_up(host: &Host) -> bool {
    host.connectivity.all_shards_connected() && host.reconciled_shards.len() == host.shards.count()
}

/// Deletes outdated data from the store and from memory, records that the bot is running, and
/// wakes the recap and autoplay jobs.
pub async fn clean_up(host: &Host, now: Time) -> Result<()> {
    // A wrong clock may have scheduled a recap far in the future. Wake the recaps first: the
    // clean-up can take long, and a wake with an outdated `now` would undo claims made since.
    host.store.wake_recap_jobs(host.shards, now).await?;
    host.store.record_uptime(now).await?;
    host.boards_in_use.evict_idle(now);
    host.store.clean_up(host.shards, now).await?;
    host.restrictions.reload_all().await?;
    // The clean-up may have freed a channel.
    host.store.wake_autoplay_jobs(host.shards).await
}

/// Clears a deleted channel's setup, ends its game and erases its other data.
pub async fn channel_deleted(
    host: &Host,
    guild: GuildId,
    channel: ChannelId,
    now: Time,
) -> Result<()> {
    channel_setup::stop(host, guild, channel, StopReason::Deleted, now).await?;
    host.tables.channel_deleted(channel).await?;
    host.store.erase_channel(channel).await
}

/// Returns whether the database accepts writes, by making a test write.
pub async fn can_save_moves(host: &Host) -> bool {
    host.store.probe_write().await.is_ok()
}

/// Counts the unfinished games on this process's shards, including waiting and private ones.
pub async fn count_live_games(host: &Host) -> Result<i64> {
    host.store.count_live_games(host.shards).await
}
