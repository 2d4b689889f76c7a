//! Decides whether a game may be started in a new thread.

use super::starts::{self, StartPreview, StartRequest};
use crate::{
    host::{Caller, Error, Host, error::HostRefusal},
    store::{SaveOutcome, THREAD_LIMIT_WINDOW},
};

/// The most threads that one player may open within `THREAD_LIMIT_WINDOW`, because a server has
/// room for only so many.
const MAX_THREADS_PER_PLAYER: i64 = 10;

/// Checks that the caller may open a thread and that the start would succeed, then counts the
/// thread towards their limit. Returns what the start would make.
///
/// Call it before creating the thread, so that a refusal leaves no empty thread behind.
pub async fn authorize_thread(
    host: &Host,
    caller: &Caller,
    request: StartRequest,
) -> Result<StartPreview, Error> {
    let guild = caller.require_server()?;
    let player = caller.player.id;
    caller.check_may_create_threads()?;
    let _counting = host.thread_count_locks.lock((guild, player)).await;
    if host.store.count_recent_threads(guild, player, caller.now).await? >= MAX_THREADS_PER_PLAYER {
        let minutes = THREAD_LIMIT_WINDOW.as_secs() / 60;
        return Err(HostRefusal::TooManyThreads { limit: MAX_THREADS_PER_PLAYER, minutes }.into());
    }
    let preview = starts::dry_run(host, caller, request).await?;
    match host.store.claim_thread(caller.request, guild, player, caller.now).await? {
        SaveOutcome::Saved => Ok(preview),
        SaveOutcome::Conflict => Err(Error::Duplicate),
    }
}
