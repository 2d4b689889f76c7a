//! Which shards hear their players, and since when.

use dashmap::DashMap;

use crate::{calendar::Time, ids::GuildId, shards::Shards};

pub struct Hearing {
    shards: Shards,
    since: DashMap<u32, Time>,
}

impl Hearing {
    pub(super) fn new(shards: Shards) -> Self {
        Self { shards, since: DashMap::new() }
    }

    pub fn note_heard(&self, shard: u32, now: Time) {
        self.since.insert(shard, now);
    }

    pub fn note_deaf(&self, shard: u32) {
        self.since.remove(&shard);
    }

    pub fn hears_everyone(&self) -> bool {
        self.since.len() == self.shards.count()
    }

    /// None while the server's shard is deaf.
    pub(super) fn since(&self, guild: Option<GuildId>) -> Option<Time> {
        self.since.get(&self.shards.serving(guild)).map(|since| *since)
    }
}
