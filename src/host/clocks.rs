//! What is due, and when. Kept apart from the games, which leave memory when idle. The store has
//! it all too, for the next start.

use std::time::Duration;

use anyhow::Result;
use dashmap::DashMap;

use crate::{
    calendar::Time,
    ids::{ChannelId, GuildId, RaceId},
    shards::Shards,
    store::{Owed, Place, Store, StoredGame},
};

/// How long until what has not been seen to is tried again.
const RETRY_AFTER: Duration = Duration::from_secs(15);

/// Between a game's end and the next waiting one, which lets the result and any podium come first.
const AUTOPLAY_PAUSE: Duration = Duration::from_secs(2);

pub struct Clocks {
    running: DashMap<Due, Clock>,
    /// The channels that keep a game waiting, so that a game's end need not ask the store.
    autoplay: DashMap<ChannelId, GuildId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Due {
    /// The turn in a channel runs out, or its match has been idle too long.
    Turn(ChannelId),
    /// A race's message is behind, or its time is up.
    Race(RaceId),
    /// A message did not go out with the answer that it was to follow.
    Owed(Owed),
    /// A channel that keeps a game waiting may have none.
    Autoplay(ChannelId),
    Recap(GuildId),
}

struct Clock {
    deadline: Time,
    guild: Option<GuildId>,
}

impl Clocks {
    pub async fn open(store: &Store, shards: Shards) -> Result<Self> {
        let clocks = Self { running: DashMap::new(), autoplay: DashMap::new() };
        for (channel, guild, deadline) in store.deadlines(shards).await? {
            clocks.set(Due::Turn(channel), guild, deadline);
        }
        for (race, guild, deadline) in store.race_deadlines(shards).await? {
            clocks.set(Due::Race(race), guild, deadline);
        }
        for (owed, guild, deadline) in store.all_owed(shards).await? {
            clocks.set(Due::Owed(owed), guild, deadline);
        }
        Ok(clocks)
    }

    /// Takes on the messages that an overlapping process has left owed.
    pub async fn adopt_owed(&self, store: &Store, shards: Shards, now: Time) -> Result<()> {
        for (owed, guild, _) in store.all_owed(shards).await? {
            let clock = Clock { deadline: now + RETRY_AFTER, guild };
            self.running.entry(Due::Owed(owed)).or_insert(clock);
        }
        Ok(())
    }

    pub fn set(&self, due: Due, guild: Option<GuildId>, deadline: Time) {
        self.running.insert(due, Clock { deadline, guild });
    }

    /// Leaves a deadline that is sooner as it is.
    pub fn hasten(&self, due: Due, guild: Option<GuildId>, deadline: Time) {
        let mut clock = self.running.entry(due).or_insert(Clock { deadline, guild });
        clock.deadline = clock.deadline.min(deadline);
    }

    /// For what is being seen to now, in case that fails.
    pub fn set_retry(&self, due: Due, guild: Option<GuildId>, now: Time) {
        self.set(due, guild, now + RETRY_AFTER);
    }

    pub fn stop(&self, due: Due) {
        self.running.remove(&due);
    }

    pub fn follow_turn(&self, game: &StoredGame) {
        match (game.place, game.deadline()) {
            (Place::Channel(channel), Some(deadline)) => {
                self.set(Due::Turn(channel), game.guild, deadline)
            }
            (place, _) => self.stop_turn(place),
        }
    }

    pub fn stop_turn(&self, place: Place) {
        if let Place::Channel(channel) = place {
            self.stop(Due::Turn(channel));
        }
    }

    pub fn start_autoplay(&self, channel: ChannelId, guild: GuildId) {
        self.autoplay.insert(channel, guild);
    }

    pub fn stop_autoplay(&self, channel: ChannelId) {
        self.autoplay.remove(&channel);
    }

    /// None unless the channel keeps a game waiting.
    pub fn autoplay_server(&self, channel: ChannelId) -> Option<GuildId> {
        self.autoplay.get(&channel).map(|guild| *guild)
    }

    /// For a place whose game has ended.
    pub fn note_free(&self, place: Place, since: Time) {
        if let Place::Channel(channel) = place
            && let Some(guild) = self.autoplay_server(channel)
        {
            self.set(Due::Autoplay(channel), Some(guild), since + AUTOPLAY_PAUSE);
        }
    }

    /// All whose time has come, longest ago first. Each is named once, unless it is not seen to.
    pub fn claim_overdue(&self, now: Time) -> Vec<(Due, Option<GuildId>)> {
        let mut overdue = Vec::new();
        for mut clock in self.running.iter_mut().filter(|clock| clock.deadline <= now) {
            overdue.push((clock.deadline, *clock.key(), clock.guild));
            clock.deadline = now + RETRY_AFTER;
        }
        overdue.sort_unstable();
        overdue.into_iter().map(|(_, due, guild)| (due, guild)).collect()
    }
}
