//! The scheduler, which polls the database for due jobs, has the host run each, and sends the
//! output to Discord.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use dashmap::DashSet;
use tokio::time::{Instant, sleep, timeout};
use tracing::{error, warn};

use super::{
    render::message::Message,
    send::{
        keeper::{Keepers, ShowReason},
        reply::Reply,
    },
    state::{
        bot::{Bot, HOST_TIMEOUT},
        sent_message::Destination,
    },
};
use crate::{
    calendar::Time,
    host::{
        FairQueue, JobOutput, JobResult, Recap,
        scheduled::{channel_setup, jobs, recaps},
    },
    ids::GuildId,
    store::Job,
};

const POLL_EVERY: Duration = Duration::from_millis(250);
const RETRY_DELAY: Duration = Duration::from_secs(5);
/// The limit on concurrent jobs, which is enough to keep the request queue busy. A backlog runs
/// only as fast as that queue moves, so that a player's turn does not start long before it is
/// announced.
const MAX_CONCURRENT_JOBS: usize = 32;
const MAX_CONCURRENT_JOBS_PER_SERVER: usize = 7;
/// The limit on concurrent recaps, which have their own queue as thousands can be due together. It
/// is below the limit on requests in flight, so other requests wait behind only a few recaps.
const MAX_CONCURRENT_RECAPS: usize = 8;
/// How far the wall clock must differ from the elapsed time to count as a jump.
const CLOCK_JUMP_THRESHOLD: Duration = Duration::from_mins(1);

/// Runs the jobs that are due, with a limit on how many run at once, in all and for each server.
struct Scheduler {
    bot: Arc<Bot>,
    keepers: Arc<Keepers>,
    queue: FairQueue,
    recap_queue: FairQueue,
    /// The jobs that are running or queued.
    started: DashSet<Job>,
}

/// Polls for due jobs and starts them. It never returns.
pub async fn run(bot: Arc<Bot>, keepers: Arc<Keepers>) {
    let scheduler = Arc::new(Scheduler {
        bot,
        keepers,
        queue: FairQueue::with_places(MAX_CONCURRENT_JOBS, MAX_CONCURRENT_JOBS_PER_SERVER),
        recap_queue: FairQueue::new(MAX_CONCURRENT_RECAPS),
        started: DashSet::new(),
    });
    let mut last_poll = (Time::now(), Instant::now());
    loop {
        let this_poll = (Time::now(), Instant::now());
        match scheduler.poll(this_poll.0, clock_has_jumped(last_poll, this_poll)).await {
            Ok(()) => last_poll = this_poll,
            Err(fault) => {
                error!("cannot look for jobs: {fault:#}");
                sleep(RETRY_DELAY).await;
            }
        }
        sleep(POLL_EVERY).await;
    }
}

/// Returns whether the wall clock jumped, in either direction, between two readings. Each reading
/// pairs the wall clock with the monotonic clock, which never jumps.
fn clock_has_jumped(before: (Time, Instant), (now, instant): (Time, Instant)) -> bool {
    let expected = before.0 + (instant - before.1);
    now.since(expected).max(expected.since(now)) > CLOCK_JUMP_THRESHOLD
}

impl Scheduler {
    /// Starts each job that is due and not yet started. It first tells the host of a clock jump
    /// (`has_jumped`) and of a long rate-limit pause, as both affect deadlines.
    async fn poll(self: &Arc<Self>, now: Time, has_jumped: bool) -> Result<()> {
        let host = &self.bot.host;
        if has_jumped {
            warn!("the clock has jumped, so every deadline is worked out again");
            jobs::handle_clock_jump(host, now).await?;
        }
        let pause = self.bot.api.rate_limiter.remaining_long_pause();
        if let Some(rest) = pause {
            host.connectivity.mark_sending_paused_until(now + rest);
        }
        for (job, guild) in timeout(HOST_TIMEOUT, jobs::due_jobs(host, now)).await?? {
            // A recap does nothing but post, so it waits until the rate-limit pause is over.
            let must_wait = pause.is_some() && matches!(job, Job::Recap(_));
            if !must_wait && self.started.insert(job) {
                tokio::spawn(Arc::clone(self).queue_and_run(job, guild));
            }
        }
        Ok(())
    }

    /// Waits for a permit from the job's queue, runs the job, and removes it from `started`.
    async fn queue_and_run(self: Arc<Self>, job: Job, guild: GuildId) {
        let queue = if matches!(job, Job::Recap(_)) { &self.recap_queue } else { &self.queue };
        let permit = queue.acquire(guild).await;
        // Shutdown waits for running jobs but starts no more. A panic has already been logged.
        if !self.bot.tasks.is_closed()
            && let Ok(Err(fault)) = self.bot.tasks.spawn(Arc::clone(&self).run_job(job)).await
        {
            error!("cannot run the job {job:?}: {fault:#}");
            // If even the claim was not stored, the job is still due, so delay its retry.
            drop(permit);
            sleep(RETRY_DELAY).await;
        }
        self.started.remove(&job);
    }

    /// Has the host claim and run a job, sends its output, and stores when it is next due. Does
    /// nothing if the job is no longer due.
    async fn run_job(self: Arc<Self>, job: Job) -> Result<()> {
        let (host, now) = (&self.bot.host, Time::now());
        let Some(JobResult { output, next }) =
            timeout(HOST_TIMEOUT, jobs::run(host, job, now)).await??
        else {
            return Ok(());
        };
        let is_shown = match output {
            Some(output) => self.send_output(output).await?,
            None => true,
        };
        jobs::finish(host, job, now, next, is_shown).await
    }

    /// Flushes the job's writes to disk, and then sends its output to Discord. Returns false if the
    /// sending must be retried.
    async fn send_output(&self, output: JobOutput) -> Result<bool> {
        self.bot.host.store.flush().await?;
        let pending = match output {
            JobOutput::View(view) => self.keepers.show(view, ShowReason::Job),
            JobOutput::Removal(id, guild, channel) => {
                self.keepers.remove(id, Destination { guild, channel })
            }
            JobOutput::Recap(recap) => return post_recap(&self.bot, recap).await,
        };
        Ok(pending.wait_with_timeout().await.is_some_and(|outcome| !outcome.needs_retry))
    }
}

/// Posts a recap and records how that went. Returns false if the post failed temporarily and must
/// be retried.
async fn post_recap(bot: &Arc<Bot>, recap: Recap) -> Result<bool> {
    let host = &bot.host;
    let Recap { guild, channel, day, .. } = recap;
    let mut post =
        Reply::channel_post(bot, Destination { guild, channel }).with_nonce(recap.nonce());
    let mut message = Message::from_recap(recap, bot.picture_size);
    let style = message.style_without_embed();
    let Err(error) = post.send(&mut message, style, None).await else {
        recaps::mark_posted(host, guild, channel, day, Time::now()).await?;
        return Ok(true);
    };
    warn!("a recap was not delivered: {error}");
    match error.stop_reason() {
        // The day is not marked as done, so that its recap can still come if the channel opens
        // soon.
        Some(cause) => {
            channel_setup::record_refused_post(host, guild, channel, cause, Time::now()).await?
        }
        None if error.is_permanent() => recaps::mark_done(host, guild, day).await?,
        None => return Ok(false),
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_either_way_is_noticed_and_a_long_wait_or_a_small_correction_is_none() {
        let (time, instant) = (Time(1_800_000_000_000), Instant::now());
        let (second, hour) = (Duration::from_secs(1), Duration::from_hours(1));
        let has_jumped = |now, waited| clock_has_jumped((time, instant), (now, instant + waited));
        assert!(has_jumped(time + hour, second));
        assert!(has_jumped(time - hour, second));
        assert!(has_jumped(time, hour));
        assert!(!has_jumped(time + hour, hour));
        assert!(!has_jumped(time - 5 * second, second));
    }
}
