//! Decides whether a game may be started in a new thread.

use std::sync::Arc;

use super::starts::Starts;
use crate::{
    games::StartOptions,
    host::{Caller, Error, error::HostRefusal, sync::keyed_lock::KeyedLock},
    i18n::Locale,
    ids::{GuildId, PlayerId},
    store::{SaveOutcome, Store, THREAD_LIMIT_WINDOW},
};

/// The most threads that one player may open within `THREAD_LIMIT_WINDOW`, because a server has room
/// for only so many.
const MAX_THREADS_PER_PLAYER: i64 = 10;

pub struct Threads {
    pub(in crate::host) store: Arc<Store>,
    pub(in crate::host) starts: Arc<Starts>,
    /// A lock per player, held while their threads are counted and a new one is recorded.
    pub(in crate::host) count_locks: KeyedLock<(GuildId, PlayerId), ()>,
}

impl Threads {
    /// Checks that the caller may open a thread and that the start would succeed, then counts the
    /// thread towards their limit. Returns the language that the game will use.
    ///
    /// Call it before creating the thread, so that a refusal leaves no empty thread behind.
    pub async fn authorize_thread(
        &self,
        caller: &Caller,
        start: StartOptions,
    ) -> Result<Locale, Error> {
        let guild = caller.require_server()?;
        let player = caller.player.id;
        caller.check_may_create_threads()?;
        let _counting = self.count_locks.lock((guild, player)).await;
        if self.store.count_recent_threads(guild, player, caller.now).await?
            >= MAX_THREADS_PER_PLAYER
        {
            let minutes = THREAD_LIMIT_WINDOW.as_secs() / 60;
            return Err(
                HostRefusal::TooManyThreads { limit: MAX_THREADS_PER_PLAYER, minutes }.into()
            );
        }
        let locale = self.starts.dry_run(caller, start).await?;
        match self.store.claim_thread(caller.request, guild, player, caller.now).await? {
            SaveOutcome::Saved => Ok(locale),
            SaveOutcome::Conflict => Err(Error::Duplicate),
        }
    }
}
