//! The scheduler's jobs. A job is a time in the row that it concerns, so a move stores its next
//! deadline in the statement that saves it.

use std::time::Duration;

use anyhow::Result;
use sqlx::{AssertSqlSafe, Row};

use super::{
    Saved, Statement, Store,
    columns::{NO_GUILD, guild_in},
    on_shards,
    trouble::readable,
    with_shards,
};
use crate::{
    calendar::Time,
    ids::{GameId, GuildId, RaceId},
    shards::Shards,
};

/// How long a claim keeps other processes off. A job that fails comes due again when that ends.
pub const LEASE: Duration = Duration::from_secs(15);
/// Waking many jobs leaves alone those that are due within this time, so that it undoes no claim. It
/// is longer than a lease, as another process may claim a job after the caller has read the clock.
const DUE_SOON: Duration = LEASE.saturating_mul(2);
/// The most jobs of each kind that one look returns. The rest come as those are done.
const MAX_JOBS_LISTED: usize = 2000;
/// A process may have been killed while it was still showing the moves of this last stretch.
const UNSHOWN_WINDOW: Duration = Duration::from_mins(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Job {
    /// Skips a turn that has run out or ends an idle match, and brings the game's messages up to date.
    Game(GameId),
    /// Ends a race whose time is up, and brings its messages up to date.
    Race(RaceId),
    /// Deletes the messages of a game or race that has been taken away.
    Removal(GameId),
    /// Deals a waiting game in each of a server's channels that should have one.
    Autoplay(GuildId),
    /// Posts a server's daily recap.
    Recap(GuildId),
}

/// Makes a job of one kind from the id of its row.
type Kind = fn(i64) -> Job;

const RECAP: Kind = |id| Job::Recap(GuildId(id as u64));
const KINDS: [Kind; 5] = [
    |id| Job::Game(GameId(id)),
    |id| Job::Race(RaceId(id)),
    |id| Job::Removal(GameId(id)),
    |id| Job::Autoplay(GuildId(id as u64)),
    RECAP,
];

impl Job {
    /// Returns its table, the column that holds its time, and the id of its row.
    pub(super) fn row(self) -> (&'static str, &'static str, i64) {
        match self {
            Self::Game(id) => ("games", "due_at", id.0),
            Self::Race(id) => ("races", "due_at", id.0),
            Self::Removal(id) => ("removals", "due_at", id.0),
            Self::Autoplay(guild) => ("guilds", "autoplay_due_at", guild.0 as i64),
            Self::Recap(guild) => ("guilds", "recap_due_at", guild.0 as i64),
        }
    }
}

impl Store {
    /// Lists the jobs that are due in this process's servers, each with its server, oldest first.
    pub async fn due_jobs(&self, shards: Shards, now: Time) -> Result<Vec<(Job, Option<GuildId>)>> {
        let mut selects = Vec::new();
        for (kind, make_job) in KINDS.iter().enumerate() {
            let (table, column, _) = make_job(0).row();
            let guild = guild_column(table);
            selects.push(format!(
                "SELECT * FROM (
                     SELECT CAST({kind} AS BIGINT) AS kind, id, {guild} AS guild, {column} AS due_at FROM {table}
                     WHERE {column} <= $4 AND ({guild} >> 22) % $1 BETWEEN $2 AND $3
                     ORDER BY {column} LIMIT {MAX_JOBS_LISTED}) AS kind_{kind}"
            ));
        }
        let sql = format!("{} ORDER BY due_at", selects.join(" UNION ALL "));
        let rows = with_shards(sql, shards).bind(now.0).fetch_all(&self.pool).await?;
        Ok(readable(&rows, |row| {
            let make_job = KINDS[usize::try_from(row.try_get::<i64, _>("kind")?)?];
            Ok((make_job(row.try_get("id")?), guild_in(row)?))
        }))
    }

    /// Takes a job for the length of a lease. Overtaken if it is no longer due.
    pub async fn claim_job(&self, job: Job, now: Time) -> Result<Saved> {
        let claim = set_due_time(job, Some(now + LEASE), "<= $3").bind(now.0);
        Ok(Saved::from_rows(self.write(claim).await?))
    }

    /// Sets when a claimed job is next due, unless a move or a wake has set that meanwhile.
    pub async fn finish_job(&self, job: Job, claimed_at: Time, next: Option<Time>) -> Result<()> {
        self.write(set_due_time(job, next, "= $3").bind((claimed_at + LEASE).0)).await?;
        Ok(())
    }

    /// Makes a job due at once.
    pub async fn wake_job(&self, job: Job) -> Result<()> {
        let (table, column, id) = job.row();
        let sql = format!("UPDATE {table} SET {column} = 0 WHERE id = $1");
        self.write(sqlx::query(AssertSqlSafe(sql)).bind(id)).await?;
        Ok(())
    }

    /// Makes every job of this process's servers due, so that each works out its time afresh.
    pub async fn wake_all_jobs(&self, shards: Shards, now: Time) -> Result<()> {
        for kind in KINDS {
            self.wake_kind(kind, shards, now).await?;
        }
        Ok(())
    }

    /// Makes the recaps of this process's servers due, so that each works out its time afresh.
    pub async fn wake_recap_jobs(&self, shards: Shards, now: Time) -> Result<()> {
        self.wake_kind(RECAP, shards, now).await
    }

    /// Makes autoplay due in this process's servers. That includes a job that is running, which may
    /// have looked at a channel before it became free.
    pub async fn wake_autoplay_jobs(&self, shards: Shards) -> Result<()> {
        let sql = "UPDATE guilds SET autoplay_due_at = 0 WHERE autoplay_due_at IS NOT NULL AND";
        self.write(on_shards(sql, "id", shards)).await?;
        Ok(())
    }

    /// Makes the games and races due whose messages the last process may have left unfinished. A
    /// move does not store that it has yet to be shown, as taking that back would be a second write.
    pub async fn wake_unshown(&self, shards: Shards, now: Time) -> Result<()> {
        // A daily game has slashes in its place, and a time that is not that of its last move.
        const NOT_DAILY: &str = "(race IS NOT NULL OR COALESCE(place, '') NOT LIKE '%/%')";
        let sql =
            format!("SELECT MAX(touched_at) FROM games WHERE touched_at <= $4 AND {NOT_DAILY} AND");
        let row = on_shards(&sql, "guild", shards).bind(now.0).fetch_one(&self.pool).await?;
        let last_move = row.try_get::<Option<i64>, _>(0)?.map_or(now, Time);
        let recent = "touched_at BETWEEN $4 AND $5";
        let unfinished = "answer_tokens <> '' OR due_at <= $6";
        for sql in [
            format!(
                "UPDATE games SET due_at = $5
                 WHERE ({recent} OR {unfinished}) AND race IS NULL AND {NOT_DAILY} AND"
            ),
            format!(
                "UPDATE races SET due_at = $5
                 WHERE (id IN (SELECT race FROM games WHERE {recent}) OR {unfinished}) AND"
            ),
        ] {
            let wake = on_shards(&sql, "guild", shards).bind((last_move - UNSHOWN_WINDOW).0);
            self.write(wake.bind(now.0).bind((now + LEASE).0)).await?;
        }
        Ok(())
    }

    /// Makes the jobs of one kind due, except those that are claimed or about to be due anyway.
    async fn wake_kind(&self, make_job: Kind, shards: Shards, now: Time) -> Result<()> {
        let (table, column, _) = make_job(0).row();
        let sql = format!("UPDATE {table} SET {column} = $4 WHERE {column} > $5 AND");
        let wake = on_shards(&sql, guild_column(table), shards);
        self.write(wake.bind(now.0).bind((now + DUE_SOON).0)).await?;
        Ok(())
    }
}

/// Makes a server's autoplay due, if it has any, because one of its channels has become free.
pub(super) fn wake_autoplay(guild: Option<GuildId>) -> Statement {
    sqlx::query(
        "UPDATE guilds SET autoplay_due_at = 0 WHERE id = $1 AND autoplay_due_at IS NOT NULL",
    )
    .bind(guild.unwrap_or(NO_GUILD))
}

/// Sets a job's time if the stored one meets `condition`.
fn set_due_time(job: Job, time: Option<Time>, condition: &str) -> Statement {
    let (table, column, id) = job.row();
    let sql = format!("UPDATE {table} SET {column} = $2 WHERE id = $1 AND {column} {condition}");
    sqlx::query(AssertSqlSafe(sql)).bind(id).bind(time.map(|time| time.0))
}

fn guild_column(table: &str) -> &'static str {
    if table == "guilds" { "id" } else { "guild" }
}
