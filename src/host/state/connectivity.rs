//! Tracks since when the bot has been able to receive and answer moves. Turn clocks count only from
//! that time.

use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

use dashmap::DashMap;

use crate::{calendar::Time, ids::GuildId, shards::Shards};

/// The connection state of this process's shards.
pub struct Connectivity {
    shards: Shards,
    /// The time at which each connected shard last connected. A disconnected shard has no entry.
    connected_since: DashMap<u32, Time>,
    /// The `Time` until which the bot cannot send anything to Discord.
    sending_paused_until: AtomicI64,
}

impl Connectivity {
    pub(in crate::host) fn new(shards: Shards) -> Self {
        Self { shards, connected_since: DashMap::new(), sending_paused_until: AtomicI64::new(0) }
    }

    /// Records that a shard has connected and is receiving events.
    pub fn mark_connected(&self, shard: u32, now: Time) {
        self.connected_since.insert(shard, now);
    }

    /// Records that a shard has stopped receiving events.
    pub fn mark_disconnected(&self, shard: u32) {
        self.connected_since.remove(&shard);
    }

    /// Records that the bot cannot send anything, on any shard, until `end`.
    pub fn mark_sending_paused_until(&self, end: Time) {
        self.sending_paused_until.store(end.0, Relaxed);
    }

    /// Treats every connected shard as having connected at `now`, and clears any pause in sending.
    /// Call it after the system clock has jumped.
    pub(in crate::host) fn reset_after_clock_jump(&self, now: Time) {
        self.connected_since.alter_all(|_, _| now);
        self.sending_paused_until.store(0, Relaxed);
    }

    /// Returns whether all of this process's shards are connected.
    pub fn all_shards_connected(&self) -> bool {
        self.connected_since.len() == self.shards.count()
    }

    /// Returns the time since which the server's moves can be received and answered, which is in
    /// the future during a pause in sending. `None` while the server's shard is disconnected.
    ///
    /// If another process runs the server's shard, the nearest of this process's shards is used
    /// instead. That happens because any shard may get a request from a server that lacks the app.
    pub(in crate::host) fn responsive_since(&self, guild: GuildId) -> Option<Time> {
        let shard = self.shards.shard_of(guild).clamp(self.shards.first, self.shards.last);
        let responsive_since = *self.connected_since.get(&shard)?;
        Some(responsive_since.max(Time(self.sending_paused_until.load(Relaxed))))
    }
}
