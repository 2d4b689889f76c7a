//! Tracks since when the bot has been able to receive and answer moves. Turn clocks count only from
//! that time.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use dashmap::DashMap;

use crate::{calendar::Time, ids::GuildId, shards::Shards};

/// The connection state of this process's shards.
pub struct Hearing {
    shards: Shards,
    /// The time at which each connected shard last connected. A disconnected shard has no entry.
    since: DashMap<u32, Time>,
    /// The `Time` until which the bot cannot send anything to Discord.
    muted_until: AtomicI64,
}

impl Hearing {
    pub(super) fn new(shards: Shards) -> Self {
        Self { shards, since: DashMap::new(), muted_until: AtomicI64::new(0) }
    }

    /// Records that a shard has connected and is receiving events.
    pub fn note_heard(&self, shard: u32, now: Time) {
        self.since.insert(shard, now);
    }

    /// Records that a shard has stopped receiving events.
    pub fn note_deaf(&self, shard: u32) {
        self.since.remove(&shard);
    }

    /// Records that the bot cannot send anything, on any shard, until `end`.
    pub fn note_muted_until(&self, end: Time) {
        self.muted_until.store(end.0, Relaxed);
    }

    /// Treats every connected shard as having connected at `now`, and clears any pause in sending.
    /// Call it after the system clock has jumped.
    pub(super) fn restart(&self, now: Time) {
        self.since.alter_all(|_, _| now);
        self.muted_until.store(0, Relaxed);
    }

    /// Returns whether all of this process's shards are connected.
    pub fn hears_everyone(&self) -> bool {
        self.since.len() == self.shards.count()
    }

    /// Returns the time since which the server's moves can be received and answered, which is in
    /// the future during a pause in sending. `None` while the server's shard is disconnected.
    pub(super) fn since(&self, guild: Option<GuildId>) -> Option<Time> {
        let heard_since = *self.since.get(&self.shards.serving(guild))?;
        Some(heard_since.max(Time(self.muted_until.load(Relaxed))))
    }
}
