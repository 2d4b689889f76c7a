//! Runs the scheduler's jobs and works out when each is due again.
//!
//! The job of a game, race, lobby or removal also identifies the row that stores the ids of its
//! messages.

use anyhow::Result;

use super::{autoplay, recaps};
use crate::{
    calendar::Time,
    host::{
        Error, Host, Recap, View,
        play::{lobbies, moves, races},
    },
    ids::{ChannelId, GameId, GuildId},
    store::{Job, LEASE, SaveOutcome},
};

/// The result of running a job. The default value means that nothing is left to do, now or later.
#[derive(Default)]
pub struct JobResult {
    pub output: Option<JobOutput>,
    /// When the job is due again, once its output has been shown.
    pub next: Option<Time>,
}

/// What a job has to show in a channel.
pub enum JobOutput {
    /// The current view of a game, race or lobby.
    View(View),
    /// A game or race whose messages are to be deleted.
    Removal(GameId, GuildId, ChannelId),
    Recap(Recap),
}

/// Lists the jobs that are due on this process's shards, each with its server, oldest first.
pub async fn due_jobs(host: &Host, now: Time) -> Result<Vec<(Job, GuildId)>> {
    host.store.due_jobs(host.shards, now).await
}

/// Claims a job and runs it. Returns `None` if the job is no longer due, and an empty result for a
/// game whose list is damaged. If it fails, or [`finish`] is never called, the job becomes due
/// again when its lease ends.
pub async fn run(host: &Host, job: Job, now: Time) -> Result<Option<JobResult>> {
    if host.store.claim_job(job, now).await? == SaveOutcome::Conflict {
        return Ok(None);
    }
    match run_claimed(host, job, now).await {
        Ok(result) => Ok(Some(result)),
        // The next player's request ends such a game, with an apology.
        Err(error) if error.is_damaged_list() => Ok(Some(JobResult::default())),
        Err(error) => Err(error.into()),
    }
}

/// Sets when a job is next due, unless a move or a wake has changed that since it was claimed.
/// `claimed_at` must be the time that was given to [`run`]. If its output was not shown, the job is
/// retried no later than the end of its lease.
pub async fn finish(
    host: &Host,
    job: Job,
    claimed_at: Time,
    next: Option<Time>,
    is_shown: bool,
) -> Result<()> {
    let retry = (!is_shown).then_some(claimed_at + LEASE);
    host.store.finish_job(job, claimed_at, next.into_iter().chain(retry).min()).await
}

/// Handles a jump of the system clock: gives every player a full turn from `now`, and wakes the
/// jobs so that they recompute their times.
pub async fn handle_clock_jump(host: &Host, now: Time) -> Result<()> {
    host.connectivity.reset_after_clock_jump(now);
    host.store.wake_all_jobs(host.shards, now).await
}

/// Returns the current view of a job's game, race or lobby, after waiting for pending writes to
/// reach the disk. `None` if it no longer exists, or for any other kind of job.
pub async fn view(host: &Host, job: Job, now: Time) -> Result<Option<View>, Error> {
    let view = match job {
        Job::Game(id) if let Some(game) = host.tables.read_latest(id, now).await? => {
            Some(moves::view(host, game).await?)
        }
        Job::Race(id) => races::view(host, id).await?,
        Job::Lobby(id) => lobbies::close_if_lapsed(host, id, now).await?.map(|(view, _)| view),
        _ => None,
    };
    host.store.flush().await?;
    Ok(view)
}

/// Does the work of a job that has been claimed.
async fn run_claimed(host: &Host, job: Job, now: Time) -> Result<JobResult, Error> {
    let (output, next) = match job {
        Job::Game(id) => return run_game(host, id, now).await,
        Job::Race(id) => match races::end_if_due(host, id, now).await? {
            Some((view, end_time)) => (Some(JobOutput::View(view)), end_time),
            None => (None, None),
        },
        Job::Lobby(id) => match lobbies::close_if_lapsed(host, id, now).await? {
            Some((view, lapses_at)) => (Some(JobOutput::View(view)), lapses_at),
            None => (None, None),
        },
        Job::Removal(id) => {
            let row = host.store.messages(job).await?;
            (row.map(|row| JobOutput::Removal(id, row.guild, row.channel)), None)
        }
        Job::Autoplay(guild) => (None, autoplay::refill(host, guild, now).await?),
        Job::Recap(guild) => {
            let (recap, next) = recaps::prepare(host, guild, now).await?;
            (recap.map(JobOutput::Recap), next)
        }
    };
    Ok(JobResult { output, next })
}

/// Acts on a game's deadline if that has passed. Returns the game's view and its next deadline.
async fn run_game(host: &Host, id: GameId, now: Time) -> Result<JobResult, Error> {
    let mut game = host.tables.read_latest(id, now).await?;
    if let Some(overdue) = game.as_ref().filter(|it| it.deadline().is_some_and(|end| end <= now)) {
        moves::time_out_if_overdue(host, overdue.channel, now).await?;
        game = host.tables.read_latest(id, now).await?;
    }
    let Some(game) = game else { return Ok(JobResult::default()) };
    let next = game.deadline();
    Ok(JobResult { output: Some(JobOutput::View(moves::view(host, game).await?)), next })
}
