//! Records the servers that add or remove the bot, and decides which are greeted.

use std::collections::HashSet;

use anyhow::Result;
use tracing::info;

use crate::{calendar::Time, host::Host, ids::GuildId, shards::Shards, store::Arrival};

/// Records that the bot was removed from a server, which starts the countdown to erasing its
/// data.
pub async fn bot_removed_from(host: &Host, guild: GuildId, now: Time) -> Result<()> {
    host.servers.mark_removed(guild, now).await?;
    info!("removed from server {guild}");
    Ok(())
}

/// Records that the bot is a member of a server. Returns whether to greet it, which is so only if
/// the bot has just joined it for the first time.
///
/// Discord sends the same event for each of the bot's existing servers when a session begins.
/// [`reconcile_servers`] records those, so no server is greeted until it has succeeded.
pub async fn bot_added_to(host: &Host, guild: GuildId) -> Result<bool> {
    let Some(arrival) = host.store.mark_member(guild).await? else { return Ok(false) };
    info!("joined server {guild}");
    Ok(arrival == Arrival::First && host.reconciled_shards.contains(&host.shards.shard_of(guild)))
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
        outcome = outcome.and(bot_added_to(host, guild).await.map(drop));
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
