//! What keeps some of a list's secrets from being used in a server just now.

use std::sync::Arc;

use anyhow::Result;

use crate::{
    calendar::{Calendar, Time},
    ids::GuildId,
    player::Barred,
    store::Store,
    table::DAILY_GRACE,
    words::{Blocklist, Deck, Pool, WordList},
};

/// Everything that a [`Pool`] borrows, in a form that can be sent to another thread.
#[derive(Clone)]
pub struct Exclusions {
    pub barred: Arc<Barred>,
    pub held: Arc<Blocklist>,
    /// The server's deck, where what it has dealt is to be avoided.
    pub deck: Option<Deck>,
}

/// The secrets that some people in a server have still to guess. No other game may give them away.
#[derive(Default)]
pub struct HeldWords {
    daily: Vec<String>,
    in_races: Vec<String>,
}

impl Exclusions {
    pub fn blocked_only(barred: Arc<Barred>) -> Self {
        Self { barred, held: Arc::default(), deck: None }
    }

    pub fn with_pool<T>(&self, list: &WordList, work: impl FnOnce(Pool) -> T) -> T {
        let drawn = self.deck.as_ref().map(|deck| deck.drawn_ids(list)).unwrap_or_default();
        work(Pool::without(list, &self.barred.words).without_held(&self.held).noting_drawn(&drawn))
    }
}

impl HeldWords {
    /// Asks the store each time, as another process may have dealt them. A direct message has none.
    pub async fn read(
        store: &Store,
        guild: Option<GuildId>,
        calendar: &Calendar,
        now: Time,
    ) -> Result<Self> {
        let mut held = Self::default();
        let Some(guild) = guild else { return Ok(held) };
        // Yesterday's word stays open for a while.
        let mut open_days = vec![calendar.today(now - DAILY_GRACE), calendar.today(now)];
        open_days.dedup();
        for day in open_days {
            held.daily.extend(store.daily_word(guild, day).await?.map(|word| word.secret.text));
        }
        for stored in store.running_races(guild).await? {
            if stored.is_running(now) {
                held.in_races.extend(stored.race.secrets().map(|secret| secret.text.clone()));
            }
        }
        Ok(held)
    }

    pub fn all(&self) -> Arc<Blocklist> {
        Arc::new(self.daily.iter().chain(&self.in_races).collect())
    }

    /// Leaves out the races' words, for an admin who gives a second group the same ones.
    pub fn daily_only(&self) -> Arc<Blocklist> {
        Arc::new(self.daily.iter().collect())
    }
}
