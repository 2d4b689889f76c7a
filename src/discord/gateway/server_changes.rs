//! Saves gateway events about servers and channels to the store, and retries those that fail.

use std::{collections::HashSet, sync::Arc, time::Duration};

use anyhow::Result;
use tokio::{
    sync::mpsc::UnboundedReceiver,
    time::{Instant, timeout_at},
};
use tracing::warn;

use super::greeting::{self, SystemChannel};
use crate::{
    calendar::Time,
    discord::state::bot::Bot,
    host::scheduled::{cleanup, membership},
    ids::{ChannelId, GuildId},
    shards::Shards,
};

const RETRY_EVERY: Duration = Duration::from_secs(5);

/// A change to the set of servers that the bot is in, or the deletion of a channel or thread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ServerChange {
    /// The shard with this id has started a session, and these are all of its servers.
    ShardReady(u32, HashSet<GuildId>),
    /// The bot is in this server, which is greeted in this channel if it has only just added the
    /// bot.
    Added(GuildId, Option<SystemChannel>),
    Removed(GuildId),
    ChannelDeleted(GuildId, ChannelId),
}

/// Calls `record` on each queued change in order of arrival, until the queue closes. A change that
/// fails is set aside and retried later, so that it does not block the others. Changes that still
/// await a retry when the queue closes are dropped.
pub async fn record_all<F: Future<Output = Result<()>>>(
    mut queue: UnboundedReceiver<ServerChange>,
    shards: Shards,
    record: impl Fn(ServerChange) -> F,
) {
    let mut failed: Vec<ServerChange> = Vec::new();
    let mut retry_at = Instant::now() + RETRY_EVERY;
    loop {
        let changes = match timeout_at(retry_at, queue.recv()).await {
            Ok(None) => return,
            Ok(Some(change)) => {
                failed.retain_mut(|earlier| earlier.reconcile_with(&change, shards));
                vec![change]
            }
            Err(_) => {
                retry_at = Instant::now() + RETRY_EVERY;
                std::mem::take(&mut failed)
            }
        };
        for change in changes {
            if let Err(fault) = record(change.clone()).await {
                warn!("cannot record a change to a server or channel yet: {fault:#}");
                failed.push(change);
            }
        }
    }
}

impl ServerChange {
    /// Has the host apply this change to the stored servers, channels and games, and greets a
    /// new server in the background.
    pub async fn record(&self, bot: &Arc<Bot>) -> Result<()> {
        let host = &bot.host;
        match self {
            Self::ShardReady(shard, guilds) => {
                membership::reconcile_servers(host, *shard, guilds, Time::now()).await
            }
            Self::Added(guild, system_channel) => {
                let is_new = membership::bot_added_to(host, *guild).await?;
                if let Some(channel) = system_channel.filter(|_| is_new) {
                    host.store.flush().await?;
                    bot.tasks.spawn(greeting::post(Arc::clone(bot), *guild, channel));
                }
                Ok(())
            }
            Self::Removed(guild) => membership::bot_removed_from(host, *guild, Time::now()).await,
            Self::ChannelDeleted(guild, channel) => {
                cleanup::channel_deleted(host, *guild, *channel, Time::now()).await
            }
        }
    }

    /// Adjusts this failed change so that retrying it cannot undo the `later` change. Returns false
    /// if `later` supersedes it entirely, in which case it should be dropped.
    fn reconcile_with(&mut self, later: &Self, shards: Shards) -> bool {
        let shard_of = |guild: &GuildId| shards.shard_of(*guild);
        match (self, later) {
            (Self::ShardReady(shard, guilds), Self::Added(guild, _))
                if *shard == shard_of(guild) =>
            {
                guilds.insert(*guild);
                true
            }
            (Self::ShardReady(_, guilds), Self::Removed(guild)) => {
                guilds.remove(guild);
                true
            }
            (Self::ShardReady(shard, _), Self::ShardReady(later, _)) => shard != later,
            (Self::Added(guild, _) | Self::Removed(guild), Self::ShardReady(shard, _)) => {
                shard_of(guild) != *shard
            }
            (
                Self::Added(guild, _) | Self::Removed(guild),
                Self::Added(later, _) | Self::Removed(later),
            ) => guild != later,
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use anyhow::ensure;
    use tokio::{sync::mpsc::unbounded_channel, time::sleep};

    use super::{ServerChange::*, *};

    #[tokio::test(start_paused = true)]
    async fn a_failed_change_holds_up_no_other_and_never_undoes_a_later_one() {
        let serves = |guilds: &[u64]| ShardReady(0, guilds.iter().copied().map(GuildId).collect());
        let deletion = ChannelDeleted(GuildId(1), ChannelId(1));
        let failing = [serves(&[1, 2]), deletion.clone(), Removed(GuildId(1))];
        let later = [Added(GuildId(1), None), Removed(GuildId(2)), Added(GuildId(3), None)];
        let (start, recorded) = (Instant::now(), RefCell::new(Vec::new()));
        let record = async |change: ServerChange| {
            ensure!(later.contains(&change) || start.elapsed() > RETRY_EVERY, "not yet");
            recorded.borrow_mut().push(change);
            Ok(())
        };
        let (sender, queue) = unbounded_channel();
        let events = async {
            for change in failing.iter().chain(&later) {
                sender.send(change.clone()).unwrap();
            }
            sleep(RETRY_EVERY / 2).await;
            assert_eq!(recorded.take(), later);
            sleep(3 * RETRY_EVERY).await;
            drop(sender);
        };
        tokio::join!(record_all(queue, Shards::all(1), record), events);
        assert_eq!(recorded.take(), [serves(&[1, 3]), deletion]);
    }
}
