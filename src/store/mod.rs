//! The database layer. It holds all SQL, written once for both SQLite and PostgreSQL.

mod cleanup;
mod db;
mod forget;
mod games;
mod jobs;
mod lists;
mod results;
mod server_data;
mod servers;
#[cfg(test)]
mod tests;
mod uptime;

use std::ops::DerefMut;

use anyhow::Result;
use sqlx::{
    Any, AnyConnection, AnyPool, Decode, Encode, Row, Type, any::AnyArguments, query::Query,
};

use self::db::{errors::parse_rows, writer::SqliteWriter};
pub use self::{
    db::{
        copy::{CopyOutcome, CopyProgress, CopyStage, backup::BackupOutcome},
        errors::{Damaged, is_damage, is_outage, none_if_damaged},
        readiness::Readiness,
        stored_game::{Place, StoredGame},
    },
    games::{
        board_messages::{AnswerToken, Messages},
        daily_words::DailyWord,
        decks::StoredDeck,
        lobbies::{Started, StoredLobby},
        private_boards::{BOARD_USE_RETENTION, BoardInUse},
        races::StoredRace,
    },
    jobs::{Job, LEASE},
    lists::{
        files::{UploadedFile, max_upload_bytes},
        undo::UndoStep,
        versions::VersionChange,
    },
    server_data::ServerUsage,
    servers::{
        Arrival, ServerSettings, reminders::REMINDER_LIFETIME, threads::THREAD_LIMIT_WINDOW,
    },
};
use crate::{ids::GameId, shards::Shards};

type Statement = Query<'static, Any, AnyArguments>;

/// An open SQLite or PostgreSQL database.
pub struct Store {
    pool: AnyPool,
    /// SQLite's only writing connection. `None` for PostgreSQL, where any connection may write.
    writer: Option<SqliteWriter>,
    /// The locked file that keeps a second process from opening the same SQLite database.
    _lock: Option<std::fs::File>,
}

/// The outcome of a conditional write, which can lose to a concurrent one.
#[must_use]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Saved,
    /// The write's condition failed, usually because another process wrote first. Nothing was
    /// written.
    Conflict,
}

impl SaveOutcome {
    /// The number of times that a change is attempted before a conflict makes it fail.
    pub const MAX_ATTEMPTS: usize = 4;

    fn from_rows(rows: u64) -> Self {
        if rows > 0 { Self::Saved } else { Self::Conflict }
    }
}

impl Store {
    /// Checks that the database accepts writes, by inserting, updating and deleting a dummy row. A
    /// query would not do, as a full, locked or read-only database still answers queries.
    pub async fn probe_write(&self) -> Result<()> {
        const NO_GAME: GameId = GameId(0);
        let statements = [
            "INSERT INTO games (id, guild, channel, list_version, revision, touched_at, is_over, state)
             VALUES ($1, 0, 0, 0, 0, 0, 1, '') ON CONFLICT DO NOTHING",
            "UPDATE games SET revision = revision + 1 WHERE id = $1",
            "DELETE FROM games WHERE id = $1",
        ];
        self.write_each(NO_GAME, &statements).await?;
        self.flush().await
    }

    /// Waits until everything saved so far would survive a power cut. This does nothing on
    /// PostgreSQL, which flushes at each commit.
    pub async fn flush(&self) -> Result<()> {
        match &self.writer {
            Some(writer) => writer.flush().await,
            None => Ok(()),
        }
    }

    /// Closes the connection pool, and checkpoints SQLite's write-ahead log into the main file.
    pub async fn close(&self) {
        self.pool.close().await;
        if let Some(writer) = &self.writer
            && let Err(error) = writer.checkpoint_wal().await
        {
            tracing::warn!("cannot checkpoint the database: {error:#}");
        }
    }

    /// Acquires a connection to write on. On SQLite, all other writes wait until it is dropped.
    async fn writer(&self) -> Result<Box<dyn DerefMut<Target = AnyConnection> + Send + '_>> {
        Ok(match &self.writer {
            Some(writer) => Box::new(writer.lock().await),
            None => Box::new(self.pool.acquire().await?),
        })
    }

    /// Executes a writing statement, and returns the number of rows changed.
    async fn write(&self, statement: Statement) -> Result<u64> {
        Ok(statement.execute(&mut **self.writer().await?).await?.rows_affected())
    }

    /// Executes each statement in order, with `id` bound to `$1`.
    ///
    /// They are not one transaction, so that moves can be saved in between. If a row marks the work
    /// as unfinished, delete it last, so that a crash only delays the remaining statements.
    async fn write_each(
        &self,
        id: impl Copy + Encode<'static, Any> + Type<Any>,
        statements: &[&'static str],
    ) -> Result<()> {
        for &sql in statements {
            self.write(sqlx::query(sql).bind(id)).await?;
        }
        Ok(())
    }

    /// Runs a query and returns the first column of each row, skipping damaged rows.
    async fn fetch_ids<Id: for<'r> Decode<'r, Any> + Type<Any>>(
        &self,
        query: Statement,
    ) -> Result<Vec<Id>> {
        Ok(parse_rows(&query.fetch_all(&self.pool).await?, |row| Ok(row.try_get(0)?)))
    }
}

/// Builds a statement limited to this process's servers, by appending a condition on
/// `guild_column`. `sql` must end in `WHERE` or `AND`, and its own parameters start at `$4`.
fn filter_by_shards(sql: &str, guild_column: &str, shards: Shards) -> Statement {
    bind_shards(format!("{sql} {}", shard_condition(guild_column)), shards)
}

/// Returns the SQL condition that a row's server is on this process's shards, with the parameters
/// of [`bind_shards`]. It follows `Shards::shard_of`, and a conversation's id is negative.
fn shard_condition(guild_column: &str) -> String {
    format!(
        "CASE WHEN {guild_column} < 0 THEN 0 ELSE ({guild_column} >> 22) % $1 END BETWEEN $2 AND $3"
    )
}

/// Builds a statement with the total number of shards bound to `$1`, and this process's first and
/// last shard to `$2` and `$3`.
fn bind_shards(sql: String, shards: Shards) -> Statement {
    let Shards { first, last, total } = shards;
    sqlx::query(sqlx::AssertSqlSafe(sql))
        .bind(i64::from(total))
        .bind(i64::from(first))
        .bind(i64::from(last))
}
