//! Collects the secrets that a server may not use at the moment: blocked, reserved or already
//! drawn.

use std::sync::Arc;

use anyhow::Result;

use crate::{
    calendar::{Calendar, Time},
    ids::GuildId,
    player::Restrictions,
    store::Store,
    table::DAILY_GRACE,
    words::{Blocklist, Deck, Pool, WordList},
};

/// An owned copy of the filters that a [`Pool`] borrows, which can be sent to another thread.
#[derive(Clone)]
pub struct Exclusions {
    pub restrictions: Arc<Restrictions>,
    /// The secrets reserved by the daily word and running races.
    pub reserved: Arc<Blocklist>,
    /// The server's deck, if secrets that it has already dealt should be avoided.
    pub deck: Option<Deck>,
}

/// The secrets of a server's open daily words and running races. People are still guessing them, so
/// no other game may reveal them.
#[derive(Default)]
pub struct ReservedWords {
    daily: Vec<String>,
    in_races: Vec<String>,
}

impl Exclusions {
    pub fn blocked_only(restrictions: Arc<Restrictions>) -> Self {
        Self { restrictions, reserved: Arc::default(), deck: None }
    }

    /// Builds the pool of `list` without the excluded secrets, and calls `work` with it.
    pub fn with_pool<T>(&self, list: &WordList, work: impl FnOnce(Pool) -> T) -> T {
        let drawn = self.deck.as_ref().map(|deck| deck.drawn_ids(list)).unwrap_or_default();
        work(
            Pool::without_blocked(list, &self.restrictions.words)
                .without_reserved(&self.reserved)
                .with_drawn(&drawn),
        )
    }
}

impl ReservedWords {
    /// Reads a server's reserved secrets from the store. They are not cached, because another
    /// process may have dealt them.
    pub async fn read(
        store: &Store,
        guild: GuildId,
        calendar: &Calendar,
        now: Time,
    ) -> Result<Self> {
        let mut reserved = Self::default();
        // Yesterday's word stays playable for a grace period.
        let mut open_days = vec![calendar.today(now - DAILY_GRACE), calendar.today(now)];
        open_days.dedup();
        for day in open_days {
            reserved.daily.extend(store.daily_word(guild, day).await?.map(|word| word.secret.text));
        }
        for stored in store.running_races(guild).await? {
            // A challenge's word is not from a list, and reserving it would show what it is.
            if stored.is_running(now) && stored.race.setter().is_none() {
                reserved.in_races.extend(stored.race.secrets().map(|secret| secret.text.clone()));
            }
        }
        Ok(reserved)
    }

    /// Returns the secrets of both the daily words and the races.
    pub fn all(&self) -> Arc<Blocklist> {
        Arc::new(self.daily.iter().chain(&self.in_races).collect())
    }

    /// Returns only the daily words. This lets an admin start a second race on the same words as a
    /// running one.
    pub fn daily_only(&self) -> Arc<Blocklist> {
        Arc::new(self.daily.iter().collect())
    }
}
