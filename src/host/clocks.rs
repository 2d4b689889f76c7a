//! When each channel's turn runs out. Kept apart from the games, which leave memory when idle.

use std::time::Duration;

use dashmap::DashMap;

use crate::{
    calendar::Time,
    ids::{ChannelId, GuildId},
    store::{Place, StoredGame},
};

/// How long until a skip that failed is tried again.
const RETRY_AFTER: Duration = Duration::from_secs(15);

pub struct Clocks(DashMap<ChannelId, Clock>);

struct Clock {
    deadline: Time,
    guild: Option<GuildId>,
}

impl Clocks {
    pub fn new(running: Vec<(ChannelId, Option<GuildId>, Time)>) -> Self {
        let clock = |(channel, guild, deadline)| (channel, Clock { deadline, guild });
        Self(running.into_iter().map(clock).collect())
    }

    pub fn follow(&self, game: &StoredGame) {
        match game.table.deadline {
            Some(deadline) => self.set(game, deadline),
            None => self.stop(game.place),
        }
    }

    /// Keeps a table from counting as overdue again at once, should its skip not be saved.
    pub fn postpone(&self, game: &StoredGame, now: Time) {
        self.set(game, now + RETRY_AFTER);
    }

    pub fn stop(&self, place: Place) {
        if let Place::Channel(channel) = place {
            self.0.remove(&channel);
        }
    }

    /// The channels whose player has run out of time, longest ago first. Each is named once,
    /// unless its skip fails.
    pub fn claim_overdue(&self, now: Time) -> Vec<(ChannelId, Option<GuildId>)> {
        let mut overdue = Vec::new();
        for mut clock in self.0.iter_mut().filter(|clock| clock.deadline <= now) {
            overdue.push((clock.deadline, *clock.key(), clock.guild));
            clock.deadline = now + RETRY_AFTER;
        }
        overdue.sort_unstable();
        overdue.into_iter().map(|(_, channel, guild)| (channel, guild)).collect()
    }

    fn set(&self, game: &StoredGame, deadline: Time) {
        if let Place::Channel(channel) = game.place {
            self.0.insert(channel, Clock { deadline, guild: game.guild });
        }
    }
}
