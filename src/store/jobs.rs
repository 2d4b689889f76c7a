//! Stores the scheduler's jobs. A job is a due time in the row that it concerns, so the statement
//! that saves a move also schedules the game's next deadline.

use std::time::Duration;

use anyhow::Result;
use sqlx::{AssertSqlSafe, Row};

use super::{
    SaveOutcome, Statement, Store, bind_shards, db::errors::parse_rows, filter_by_shards,
    shard_condition,
};
use crate::{
    calendar::Time,
    ids::{GameId, GuildId, RaceId},
    shards::Shards,
};

/// How long a claim reserves a job for one process. A job that fails is due again after this time.
pub const LEASE: Duration = Duration::from_secs(15);
/// The window in which a bulk wake skips jobs that are due anyway, so that it cancels no claim. It
/// is longer than a lease, as another process may claim a job after the caller has read the clock.
const DUE_SOON: Duration = LEASE.saturating_mul(2);
/// The maximum number of jobs of each kind that one poll returns. Later polls return the rest.
const MAX_JOBS_LISTED: usize = 2000;
/// How far before the last stored move to look for moves that a killed process may have saved but
/// not yet shown.
const RECOVERY_WINDOW: Duration = Duration::from_mins(1);

/// A piece of work that the scheduler runs when it is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    /// Acts on a deadline that has passed or ends an idle match, and updates the game's messages.
    Game(GameId),
    /// Ends a race whose time is up, and brings its messages up to date.
    Race(RaceId),
    /// Closes a lobby that has been idle for too long, and brings its message up to date.
    Lobby(GameId),
    /// Deletes the messages of a game, race or lobby that has been removed.
    Removal(GameId),
    /// Deals a waiting game in each of a server's channels that should have one.
    Autoplay(GuildId),
    /// Posts a server's daily recap.
    Recap(GuildId),
}

/// A kind of job, as the function that builds the `Job` from its row's id.
type JobKind = fn(i64) -> Job;

const RECAP: JobKind = |id| Job::Recap(GuildId(id as u64));
const KINDS: [JobKind; 6] = [
    |id| Job::Game(GameId(id)),
    |id| Job::Race(RaceId(id)),
    |id| Job::Lobby(GameId(id)),
    |id| Job::Removal(GameId(id)),
    |id| Job::Autoplay(GuildId(id as u64)),
    RECAP,
];

impl Job {
    /// Returns where the job is stored: the SQL table, the column of its due time, and the row's
    /// id.
    pub(super) fn storage_location(self) -> (&'static str, &'static str, i64) {
        match self {
            Self::Game(id) => ("games", "due_at", id.0),
            Self::Race(id) => ("races", "due_at", id.0),
            Self::Lobby(id) => ("lobbies", "due_at", id.0),
            Self::Removal(id) => ("removals", "due_at", id.0),
            Self::Autoplay(guild) => ("guilds", "autoplay_due_at", guild.0 as i64),
            Self::Recap(guild) => ("guilds", "recap_due_at", guild.0 as i64),
        }
    }
}

impl Store {
    /// Lists the jobs that are due in this process's servers, each with its server, oldest first.
    pub async fn due_jobs(&self, shards: Shards, now: Time) -> Result<Vec<(Job, GuildId)>> {
        let mut selects = Vec::new();
        for (kind, make_job) in KINDS.iter().enumerate() {
            let (table, column, _) = make_job(0).storage_location();
            let guild = guild_column(table);
            let is_ours = shard_condition(guild);
            selects.push(format!(
                "SELECT * FROM (
                     SELECT CAST({kind} AS BIGINT) AS kind, id, {guild} AS guild, {column} AS due_at FROM {table}
                     WHERE {column} <= $4 AND {is_ours}
                     ORDER BY {column} LIMIT {MAX_JOBS_LISTED}) AS kind_{kind}"
            ));
        }
        let sql = format!("{} ORDER BY due_at", selects.join(" UNION ALL "));
        let rows = bind_shards(sql, shards).bind(now.0).fetch_all(&self.pool).await?;
        Ok(parse_rows(&rows, |row| {
            let make_job = KINDS[usize::try_from(row.try_get::<i64, _>("kind")?)?];
            Ok((make_job(row.try_get("id")?), row.try_get("guild")?))
        }))
    }

    /// Claims a job by setting its due time one `LEASE` ahead. Returns `Conflict` if the job is no
    /// longer due.
    pub async fn claim_job(&self, job: Job, now: Time) -> Result<SaveOutcome> {
        let claim = set_due_time(job, Some(now + LEASE), "<= $3").bind(now.0);
        Ok(SaveOutcome::from_rows(self.write(claim).await?))
    }

    /// Sets a claimed job's next due time, or unschedules it if `next` is `None`. Does nothing if a
    /// move or a wake has changed the due time since the claim.
    pub async fn finish_job(&self, job: Job, claimed_at: Time, next: Option<Time>) -> Result<()> {
        self.write(set_due_time(job, next, "= $3").bind((claimed_at + LEASE).0)).await?;
        Ok(())
    }

    /// Makes a job due at once.
    pub async fn wake_job(&self, job: Job) -> Result<()> {
        let (table, column, id) = job.storage_location();
        let sql = format!("UPDATE {table} SET {column} = 0 WHERE id = $1");
        self.write(sqlx::query(AssertSqlSafe(sql)).bind(id)).await?;
        Ok(())
    }

    /// Makes the scheduled jobs of this process's servers due, so that each recomputes its due
    /// time. Jobs due within `DUE_SOON` are skipped.
    pub async fn wake_all_jobs(&self, shards: Shards, now: Time) -> Result<()> {
        for kind in KINDS {
            self.wake_kind(kind, shards, now).await?;
        }
        Ok(())
    }

    /// Makes the recap jobs of this process's servers due, so that each recomputes its due time.
    /// Jobs due within `DUE_SOON` are skipped.
    pub async fn wake_recap_jobs(&self, shards: Shards, now: Time) -> Result<()> {
        self.wake_kind(RECAP, shards, now).await
    }

    /// Makes the autoplay jobs of this process's servers due. That includes a running job, which
    /// may have checked a channel before the channel became free.
    pub async fn wake_autoplay_jobs(&self, shards: Shards) -> Result<()> {
        let sql = "UPDATE guilds SET autoplay_due_at = 0 WHERE autoplay_due_at IS NOT NULL AND";
        self.write(filter_by_shards(sql, "id", shards)).await?;
        Ok(())
    }

    /// At startup, makes due the jobs of the games, races and lobbies whose messages the previous
    /// process may have left out of date.
    ///
    /// They are inferred from recent moves, leftover answer tokens and due times. A move does not
    /// store a "not shown yet" flag, because clearing the flag would cost a second write.
    pub async fn wake_interrupted_jobs(&self, shards: Shards, now: Time) -> Result<()> {
        // Leave out daily games and practice, which have no public message. A daily game's
        // `touched_at` is not the time of its last move either. Both have slashes in `place` and no
        // race.
        const IS_SHOWN_IN_PUBLIC: &str = "(race IS NOT NULL OR COALESCE(place, '') NOT LIKE '%/%')";
        let sql = format!(
            "SELECT MAX(touched_at) FROM games WHERE touched_at <= $4 AND {IS_SHOWN_IN_PUBLIC} AND"
        );
        let row = filter_by_shards(&sql, "guild", shards).bind(now.0).fetch_one(&self.pool).await?;
        let last_move = row.try_get::<Option<i64>, _>(0)?.map_or(now, Time);
        let recent = "touched_at BETWEEN $4 AND $5";
        let unfinished = "answer_tokens <> '' OR due_at <= $6";
        for sql in [
            format!(
                "UPDATE games SET due_at = $5
                 WHERE ({recent} OR {unfinished}) AND race IS NULL AND {IS_SHOWN_IN_PUBLIC} AND"
            ),
            format!(
                "UPDATE races SET due_at = $5
                 WHERE (id IN (SELECT race FROM games WHERE {recent}) OR {unfinished}) AND"
            ),
        ] {
            let wake =
                filter_by_shards(&sql, "guild", shards).bind((last_move - RECOVERY_WINDOW).0);
            self.write(wake.bind(now.0).bind((now + LEASE).0)).await?;
        }
        let lobbies = "UPDATE lobbies SET due_at = $4 WHERE due_at <= $5 AND";
        let wake = filter_by_shards(lobbies, "guild", shards).bind(now.0);
        self.write(wake.bind((now + LEASE).0)).await?;
        Ok(())
    }

    /// Makes the scheduled jobs of one kind due, except those that are claimed or due soon anyway.
    async fn wake_kind(&self, make_job: JobKind, shards: Shards, now: Time) -> Result<()> {
        let (table, column, _) = make_job(0).storage_location();
        let sql = format!("UPDATE {table} SET {column} = $4 WHERE {column} > $5 AND");
        let wake = filter_by_shards(&sql, guild_column(table), shards);
        self.write(wake.bind(now.0).bind((now + DUE_SOON).0)).await?;
        Ok(())
    }
}

/// Builds the statement that makes a server's autoplay job due, if it has one. Run it when one of
/// the server's channels becomes free.
pub(super) fn wake_autoplay(guild: GuildId) -> Statement {
    sqlx::query(
        "UPDATE guilds SET autoplay_due_at = 0 WHERE id = $1 AND autoplay_due_at IS NOT NULL",
    )
    .bind(guild)
}

/// Builds the statement that sets a job's due time if the stored time meets `condition`, an SQL
/// fragment such as `<= $3`. The caller binds `$3`.
fn set_due_time(job: Job, time: Option<Time>, condition: &str) -> Statement {
    let (table, column, id) = job.storage_location();
    let sql = format!("UPDATE {table} SET {column} = $2 WHERE id = $1 AND {column} {condition}");
    sqlx::query(AssertSqlSafe(sql)).bind(id).bind(time.map(|time| time.0))
}

fn guild_column(table: &str) -> &'static str {
    if table == "guilds" { "id" } else { "guild" }
}
