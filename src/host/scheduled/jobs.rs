//! Runs the scheduler's jobs and works out when each is due again.
//!
//! The job of a game, race or removal also identifies the row that stores the ids of its messages.

use std::sync::Arc;

use anyhow::Result;

use super::{autoplay::Autoplay, recaps::Recaps};
use crate::{
    calendar::Time,
    host::{
        Error, Recap, View,
        play::{moves::Moves, races::Races},
        state::tables::Tables,
    },
    ids::{ChannelId, GameId, GuildId, RequestId},
    store::{AnswerToken, Job, LEASE, SaveOutcome, Store, StoredMessages},
};

pub struct Jobs {
    pub(in crate::host) store: Arc<Store>,
    pub(in crate::host) tables: Arc<Tables>,
    pub(in crate::host) moves: Arc<Moves>,
    pub(in crate::host) races: Arc<Races>,
    pub(in crate::host) autoplay: Autoplay,
    pub(in crate::host) recaps: Arc<Recaps>,
}

/// The result of running a job. The default value means that nothing is left to do, now or later.
#[derive(Default)]
pub struct JobResult {
    pub output: Option<JobOutput>,
    /// When the job is due again, once its output has been shown.
    pub next: Option<Time>,
}

/// What a job has to show in a channel.
pub enum JobOutput {
    /// The current view of a game or race.
    View(View),
    /// A game or race whose messages are to be deleted.
    Removal(GameId, Option<GuildId>, ChannelId),
    Recap(Recap),
}

impl Jobs {
    /// Lists the jobs that are due, each with its server, oldest first.
    pub async fn due_jobs(&self, now: Time) -> Result<Vec<(Job, Option<GuildId>)>> {
        self.store.due_jobs(self.tables.shards, now).await
    }

    /// Claims a job and runs it. Returns `None` if the job is no longer due. If it fails, or
    /// [`Self::finish`] is never called, the job becomes due again when its lease ends.
    pub async fn run(&self, job: Job, now: Time) -> Result<Option<JobResult>> {
        if self.store.claim_job(job, now).await? == SaveOutcome::Conflict {
            return Ok(None);
        }
        match self.run_claimed(job, now).await {
            Ok(result) => Ok(Some(result)),
            Err(Error::Fault(fault)) => Err(fault),
            // The game's list is damaged. The next player's request ends the game with an apology.
            Err(Error::Refused(_) | Error::Duplicate) => Ok(Some(JobResult::default())),
        }
    }

    /// Sets when a job that was run at `now` is next due. If its output was not shown, the job is
    /// retried no later than the end of its lease.
    pub async fn finish(
        &self,
        job: Job,
        now: Time,
        next: Option<Time>,
        is_shown: bool,
    ) -> Result<()> {
        let retry = (!is_shown).then_some(now + LEASE);
        self.store.finish_job(job, now, next.into_iter().chain(retry).min()).await
    }

    /// Makes a job due at once.
    pub async fn wake(&self, job: Job) -> Result<()> {
        self.store.wake_job(job).await
    }

    /// Handles a jump of the system clock: gives every player a full turn from `now`, and wakes the
    /// jobs so that they recompute their times.
    pub async fn handle_clock_jump(&self, now: Time) -> Result<()> {
        self.tables.connectivity.reset_after_clock_jump(now);
        self.store.wake_all_jobs(self.tables.shards, now).await
    }

    /// Returns the current view of a job's game or race, after waiting for pending writes to reach
    /// the disk. `None` if it no longer exists, or for any other kind of job.
    pub async fn view(&self, job: Job, now: Time) -> Result<Option<View>, Error> {
        let view = match job {
            Job::Game(id) if let Some(game) = self.tables.read_latest(id, now).await? => {
                Some(self.moves.view(game).await?)
            }
            Job::Race(id) => self.races.view(id).await?,
            _ => None,
        };
        self.store.flush().await?;
        Ok(view)
    }

    /// Reads the stored record of the messages of a job's game, race or removal.
    pub async fn load_messages(&self, job: Job) -> Result<Option<StoredMessages>> {
        self.store.messages(job).await
    }

    /// Replaces the stored record of a job's messages, if it still equals `before`. See
    /// [`Store::save_messages`].
    pub async fn save_messages(
        &self,
        job: Job,
        before: &str,
        after: &str,
        last_answer: Option<RequestId>,
    ) -> Result<SaveOutcome> {
        self.store.save_messages(job, before, after, last_answer).await
    }

    /// Stores the response token of a request that saves no game, so that the board it posts can be
    /// found after a crash.
    pub async fn add_answer_token(&self, job: Job, answer: &AnswerToken) -> Result<()> {
        self.store.add_answer_token(job, answer).await
    }

    /// Does the work of a job that has been claimed.
    async fn run_claimed(&self, job: Job, now: Time) -> Result<JobResult, Error> {
        let (output, next) = match job {
            Job::Game(id) => return self.run_game(id, now).await,
            Job::Race(id) => match self.races.end_if_due(id, now).await? {
                Some((view, end_time)) => (Some(JobOutput::View(view)), end_time),
                None => (None, None),
            },
            Job::Removal(id) => {
                let row = self.store.messages(job).await?;
                (row.map(|row| JobOutput::Removal(id, row.guild, row.channel)), None)
            }
            Job::Autoplay(guild) => (None, self.autoplay.refill(guild, now).await?),
            Job::Recap(guild) => {
                let (recap, next) = self.recaps.prepare(guild, now).await?;
                (recap.map(JobOutput::Recap), next)
            }
        };
        Ok(JobResult { output, next })
    }

    /// Skips the turn or ends the idle match if a game's deadline has passed. Returns the game's
    /// view and its next deadline.
    async fn run_game(&self, id: GameId, now: Time) -> Result<JobResult, Error> {
        let mut game = self.tables.read_latest(id, now).await?;
        if let Some(overdue) =
            game.as_ref().filter(|it| it.deadline().is_some_and(|end| end <= now))
        {
            self.moves.skip_overdue_turn(overdue.channel, now).await?;
            game = self.tables.read_latest(id, now).await?;
        }
        let Some(game) = game else { return Ok(JobResult::default()) };
        let next = game.deadline();
        Ok(JobResult { output: Some(JobOutput::View(self.moves.view(game).await?)), next })
    }
}
