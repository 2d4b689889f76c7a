//! Whether a start may have a thread of its own.

use std::sync::Arc;

use super::{Caller, Error, error::HostRefusal, slots::Slots, starts::Starts};
use crate::{
    games::Start,
    ids::{GuildId, PlayerId},
    store::{Saved, Store, THREADS_COUNT_FOR},
    voice::Locale,
};

/// For one player, in `THREADS_COUNT_FOR`. A server has room for only so many threads.
const MOST_THREADS: i64 = 10;

pub struct Threads {
    pub(super) store: Arc<Store>,
    pub(super) starts: Arc<Starts>,
    /// Held while a player's threads are counted and one is added.
    pub(super) counts: Slots<(GuildId, PlayerId), ()>,
}

impl Threads {
    /// Asked before the thread is made, so that a refusal leaves no empty one behind. Returns the
    /// language that the game will speak.
    pub async fn permit(&self, caller: &Caller, start: Start) -> Result<Locale, Error> {
        let guild = caller.require_server()?;
        let player = caller.player.id;
        caller.check_may_create_threads()?;
        let _counting = self.counts.lock((guild, player)).await;
        if self.store.count_recent_threads(guild, player, caller.now).await? >= MOST_THREADS {
            let minutes = THREADS_COUNT_FOR.as_secs() / 60;
            return Err(HostRefusal::TooManyThreads { limit: MOST_THREADS, minutes }.into());
        }
        let locale = self.starts.rehearse(caller, start).await?;
        match self.store.claim_thread(caller.request, guild, player, caller.now).await? {
            Saved::Yes => Ok(locale),
            Saved::Overtaken => Err(Error::Duplicate),
        }
    }
}
