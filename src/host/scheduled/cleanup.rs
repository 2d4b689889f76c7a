//! Does the host's maintenance: cache eviction, the periodic clean-up, health checks, and recording
//! deleted channels and the servers that add or remove the bot.

use std::collections::HashSet;

use anyhow::Result;

use super::channel_setup;
use crate::{
    calendar::Time,
    channel_setup::StopReason,
    host::Host,
    ids::{ChannelId, GuildId},
    shards::Shards,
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

/// Deletes outdated data from the store and from memory, and wakes the recap and autoplay jobs.
pub async fn clean_up(host: &Host, now: Time) -> Result<()> {
    // A wrong clock may have scheduled a recap far in the future. Wake the recaps first: the
    // clean-up can take long, and a wake with an outdated `now` would undo claims made since.
    host.store.wake_recap_jobs(host.shards, now).await?;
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

/// Records that the bot was removed from a server, which starts the countdown to erasing its
/// data.
pub async fn bot_removed_from(host: &Host, guild: GuildId, now: Time) -> Result<()> {
    host.servers.mark_removed(guild, now).await
}

/// Records that the bot is a member of a server.
pub async fn bot_added_to(host: &Host, guild: GuildId) -> Result<()> {
    host.store.mark_member(guild).await
}

/// Reconciles the store with `guilds`, the servers that a shard reports, to catch up on
/// removals and invitations while it was offline. A server that installed only the commands is
/// never among `guilds`, and is left alone.
pub async fn reconcile_servers(
    host: &Host,
    shard: u32,
    guilds: &HashSet<GuildId>,
    now: Time,
) -> Result<()> {
    let this_shard = Shards { first: shard, last: shard, ..host.shards };
    let known = HashSet::from_iter(host.store.guilds_with_bot(this_shard).await?);
    // A failure for one server must not stop the others from being updated.
    let mut outcome = Ok(());
    for &guild in known.difference(guilds) {
        outcome = outcome.and(bot_removed_from(host, guild, now).await);
    }
    for &guild in guilds.difference(&known) {
        outcome = outcome.and(bot_added_to(host, guild).await);
    }
    outcome?;
    host.reconciled_shards.insert(shard);
    Ok(())
}

/// Marks a shard as disconnected and as needing to reconcile its servers again, because a new
/// gateway session does not replay missed events.
pub fn session_lost(host: &Host, shard: u32) {
    host.connectivity.mark_disconnected(shard);
    host.reconciled_shards.remove(&shard);
}

/// Returns whether the database accepts writes, by making a test write.
pub async fn can_save_moves(host: &Host) -> bool {
    host.store.probe_write().await.is_ok()
}

/// Counts the unfinished games on this process's shards, including waiting and private ones.
pub async fn count_live_games(host: &Host) -> Result<i64> {
    host.store.count_live_games(host.shards).await
}
