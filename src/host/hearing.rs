//! Since when players have been heard and answered, which is when their turn clocks may run.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use dashmap::DashMap;

use crate::{calendar::Time, ids::GuildId, shards::Shards};

pub struct Hearing {
    shards: Shards,
    since: DashMap<u32, Time>,
    muted_until: AtomicI64,
}

impl Hearing {
    pub(super) fn new(shards: Shards) -> Self {
        Self { shards, since: DashMap::new(), muted_until: AtomicI64::new(0) }
    }

    pub fn note_heard(&self, shard: u32, now: Time) {
        self.since.insert(shard, now);
    }

    pub fn note_deaf(&self, shard: u32) {
        self.since.remove(&shard);
    }

    /// For a time in which the bot can say nothing, on any shard.
    pub fn note_muted_until(&self, end: Time) {
        self.muted_until.store(end.0, Relaxed);
    }

    /// Counts the shards that hear as having begun to do so now, because the clock has jumped.
    pub(super) fn restart(&self, now: Time) {
        self.since.alter_all(|_, _| now);
        self.muted_until.store(0, Relaxed);
    }

    pub fn hears_everyone(&self) -> bool {
        self.since.len() == self.shards.count()
    }

    /// None while the server's shard is deaf.
    pub(super) fn since(&self, guild: Option<GuildId>) -> Option<Time> {
        let heard_since = *self.since.get(&self.shards.serving(guild))?;
        Some(heard_since.max(Time(self.muted_until.load(Relaxed))))
    }
}
