//! What each of the scheduler's jobs does, and when it is due again. A game's, race's or removal's
//! job also names the row in which the ids of its messages are stored.

use std::sync::Arc;

use anyhow::Result;

use super::{
    Error, Recap, View, autoplay::Autoplay, moves::Moves, races::Races, recaps::Recaps,
    tables::Tables,
};
use crate::{
    calendar::Time,
    ids::{ChannelId, GameId, GuildId, RequestId},
    store::{AnswerToken, Job, LEASE, Saved, Store, StoredMessages},
};

pub struct Jobs {
    pub(super) store: Arc<Store>,
    pub(super) tables: Arc<Tables>,
    pub(super) moves: Arc<Moves>,
    pub(super) races: Arc<Races>,
    pub(super) autoplay: Autoplay,
    pub(super) recaps: Arc<Recaps>,
}

/// What a job has come to. The default is that nothing is left to do, now or later.
#[derive(Default)]
pub struct JobResult {
    pub output: Option<Output>,
    /// When the job is due again, once its output has been shown.
    pub next: Option<Time>,
}

/// What a job has to show in a channel.
pub enum Output {
    /// A game or race as it stands now.
    View(View),
    /// A game or race whose messages are to be deleted.
    Removal(GameId, Option<GuildId>, ChannelId),
    Recap(Recap),
}

impl Jobs {
    /// Lists the jobs that are due, each with its server, oldest first.
    pub async fn due(&self, now: Time) -> Result<Vec<(Job, Option<GuildId>)>> {
        self.store.due_jobs(self.tables.shards, now).await
    }

    /// Claims a job and does its work. None if it is no longer due. If the work fails, or
    /// [`Self::finish`] is never called, the job comes due again when its lease ends.
    pub async fn run(&self, job: Job, now: Time) -> Result<Option<JobResult>> {
        if self.store.claim_job(job, now).await? == Saved::Overtaken {
            return Ok(None);
        }
        match self.work(job, now).await {
            Ok(result) => Ok(Some(result)),
            Err(Error::Fault(fault)) => Err(fault),
            // The game's list is damaged. The next player to come ends the game, with an apology.
            Err(Error::Refused(_) | Error::Duplicate) => Ok(Some(JobResult::default())),
        }
    }

    /// Sets when a job that was run at `now` is due again. Output that has not been shown is tried
    /// again when the lease ends.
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

    /// Gives everyone a whole turn from now, and has every job work out its time afresh.
    pub async fn note_clock_jump(&self, now: Time) -> Result<()> {
        self.tables.hearing.restart(now);
        self.store.wake_all_jobs(self.tables.shards, now).await
    }

    /// Reads a game or race as it stands now, once that is on the disk. None if it is gone.
    pub async fn view(&self, job: Job, now: Time) -> Result<Option<View>, Error> {
        let view = match job {
            Job::Game(id) if let Some(game) = self.tables.current(id, now).await? => {
                Some(self.moves.view(game).await?)
            }
            Job::Race(id) => self.races.view(id).await?,
            _ => None,
        };
        self.store.flush().await?;
        Ok(view)
    }

    pub async fn load_messages(&self, job: Job) -> Result<Option<StoredMessages>> {
        self.store.messages(job).await
    }

    /// See [`Store::save_messages`].
    pub async fn save_messages(
        &self,
        job: Job,
        before: &str,
        after: &str,
        last_answer: Option<RequestId>,
    ) -> Result<Saved> {
        self.store.save_messages(job, before, after, last_answer).await
    }

    pub async fn add_answer_token(&self, job: Job, answer: &AnswerToken) -> Result<()> {
        self.store.add_answer_token(job, answer).await
    }

    async fn work(&self, job: Job, now: Time) -> Result<JobResult, Error> {
        let (output, next) = match job {
            Job::Game(id) => return self.run_game(id, now).await,
            Job::Race(id) => match self.races.end_if_due(id, now).await? {
                Some((view, end_time)) => (Some(Output::View(view)), end_time),
                None => (None, None),
            },
            Job::Removal(id) => {
                let row = self.store.messages(job).await?;
                (row.map(|row| Output::Removal(id, row.guild, row.channel)), None)
            }
            Job::Autoplay(guild) => (None, self.autoplay.refill(guild, now).await?),
            Job::Recap(guild) => {
                let (recap, next) = self.recaps.prepare(guild, now).await?;
                (recap.map(Output::Recap), next)
            }
        };
        Ok(JobResult { output, next })
    }

    async fn run_game(&self, id: GameId, now: Time) -> Result<JobResult, Error> {
        let mut game = self.tables.current(id, now).await?;
        if let Some(overdue) =
            game.as_ref().filter(|it| it.deadline().is_some_and(|end| end <= now))
        {
            self.moves.skip(overdue.channel, now).await?;
            game = self.tables.current(id, now).await?;
        }
        let Some(game) = game else { return Ok(JobResult::default()) };
        let next = game.deadline();
        Ok(JobResult { output: Some(Output::View(self.moves.view(game).await?)), next })
    }
}
