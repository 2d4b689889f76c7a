//! Decides whether a game may be started in a new thread.

use std::sync::Arc;

use super::{Caller, Error, error::HostRefusal, slots::Slots, starts::Starts};
use crate::{
    games::Start,
    ids::{GuildId, PlayerId},
    store::{Saved, Store, THREADS_COUNT_FOR},
    voice::Locale,
};

/// The most threads that one player may open within `THREADS_COUNT_FOR`, because a server has room
/// for only so many.
const MOST_THREADS: i64 = 10;

pub struct Threads {
    pub(super) store: Arc<Store>,
    pub(super) starts: Arc<Starts>,
    /// A lock per player, held while their threads are counted and a new one is recorded.
    pub(super) counts: Slots<(GuildId, PlayerId), ()>,
}

impl Threads {
    /// Checks that the caller may open a thread and that the start would succeed, then counts the
    /// thread towards their limit. Returns the language that the game will use.
    ///
    /// Call it before creating the thread, so that a refusal leaves no empty thread behind.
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
