//! What happens with no one asking: skipped turns, tidying up, and channels or servers that go.

use std::{collections::HashSet, time::Duration};

use anyhow::Result;

use super::{Host, View};
use crate::{
    shards::Shards,
    store::{Place, Saved},
    table::Time,
};

/// How long until a skip that failed is tried again.
const RETRY_AFTER: Duration = Duration::from_secs(15);

impl Host {
    /// The channels whose player has run out of time. Each is named once, unless its skip fails.
    pub fn overdue(&self, now: Time) -> Vec<u64> {
        let overdue = self.deadlines.iter_mut().filter(|deadline| **deadline <= now);
        overdue
            .map(|mut deadline| {
                *deadline = now + RETRY_AFTER;
                *deadline.key()
            })
            .collect()
    }

    /// The board to post, unless the player moved after all.
    pub async fn skip(&self, channel: u64, now: Time) -> Result<Option<View>> {
        let mut slot = self.lock_table(Place::Channel(channel), now).await?;
        let Some(mut game) = slot.clone() else { return Ok(None) };
        let previous_turn = game.table.turn();
        if !game.table.skip_if_overdue(now) {
            return Ok(None);
        }
        self.set_clock(game.place(), Some(now + RETRY_AFTER));
        let view = View::of(&game, &*self.list(&game.table.setup.list).await?, previous_turn);
        Ok((self.commit(&mut slot, game).await? == Saved::Yes).then_some(view))
    }

    /// Drops from memory what has not been used since the last call.
    pub fn evict_idle(&self) {
        self.tables.evict_idle();
        self.servers.evict_idle();
        self.decks.evict_idle();
        self.daily_words.evict_idle();
    }

    pub async fn clean_up(&self, now: Time) -> Result<()> {
        self.store.clean_up(self.shards, now).await
    }

    pub async fn channel_deleted(&self, channel: u64) -> Result<()> {
        let place = Place::Channel(channel);
        let mut slot = self.tables.lock(place).await;
        *slot = None;
        self.set_clock(place, None);
        self.store.discard_game(place).await
    }

    pub async fn removed_from(&self, guild: u64, now: Time) -> Result<()> {
        let mut slot = self.servers.lock(guild).await;
        *slot = None;
        self.store.mark_removed(guild, now).await
    }

    pub async fn added_to(&self, guild: u64) -> Result<()> {
        self.store.mark_present(guild).await
    }

    /// Catches up on removals that happened while a shard was offline.
    pub async fn shard_serves(&self, shard: u32, guilds: &HashSet<u64>, now: Time) -> Result<()> {
        let shard = Shards { first: shard, last: shard, ..self.shards };
        for guild in self.store.present_guilds(shard).await? {
            if !guilds.contains(&guild) {
                self.removed_from(guild, now).await?;
            }
        }
        Ok(())
    }
}
