//! SQLite's single writing connection, and the flushing of its commits to disk.
//!
//! SQLite could flush at every commit, but each move would then wait for the flushes of all earlier
//! moves. Instead a commit only appends to the write-ahead log. A task that is about to respond
//! flushes that log, once for all commits so far.

use std::{
    fs::File,
    ops::{Deref, DerefMut},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
};

use anyhow::{Context, Result, ensure};
use sqlx::{AnyConnection, Row};
use tokio::{
    sync::{Mutex, MutexGuard},
    task::spawn_blocking,
    time::{Instant, sleep_until},
};

/// The ratio of total time to time spent in `VACUUM`. Moves wait while it rewrites the file, so
/// rewrites are spaced to take at most one part in this many.
const VACUUM_INTERVAL_FACTOR: u32 = 20;

/// The only connection that writes to a SQLite database, and how much of its log has been flushed.
pub struct SqliteWriter {
    /// The connection. Writes queue on this mutex, so they never find the file busy. It is kept out
    /// of the pool, whose health check would wake its thread one more time for every move.
    connection: Mutex<AnyConnection>,
    wal: Arc<File>,
    /// The number of times that the connection has been locked and released.
    written: AtomicU64,
    /// The value of `written` at the start of the last completed flush.
    flushed: AtomicU64,
    flushing: Mutex<()>,
    /// The earliest time at which the file may be rewritten again.
    next_vacuum: Mutex<Instant>,
}

/// Exclusive access to the writing connection. Dropping it marks its writes as needing a flush.
pub struct WriterGuard<'a> {
    connection: MutexGuard<'a, AnyConnection>,
    written: &'a AtomicU64,
}

impl SqliteWriter {
    /// Wraps the writing connection. `wal` is the database's `-wal` file, which exists for as long
    /// as the connection is open.
    pub fn new(connection: AnyConnection, wal: File) -> Self {
        Self {
            connection: Mutex::new(connection),
            wal: Arc::new(wal),
            written: AtomicU64::new(0),
            flushed: AtomicU64::new(0),
            flushing: Mutex::new(()),
            next_vacuum: Mutex::new(Instant::now()),
        }
    }

    pub async fn lock(&self) -> WriterGuard<'_> {
        WriterGuard { connection: self.connection.lock().await, written: &self.written }
    }

    /// Waits until everything that has been committed so far is on the disk.
    pub async fn flush(&self) -> Result<()> {
        let needed = self.written.load(SeqCst);
        if self.flushed.load(SeqCst) >= needed {
            return Ok(());
        }
        let _flushing = self.flushing.lock().await;
        // The flush that held the lock before us may already have covered our writes.
        if self.flushed.load(SeqCst) < needed {
            let covered = self.written.load(SeqCst);
            let log = Arc::clone(&self.wal);
            spawn_blocking(move || log.sync_data()).await?.context("cannot flush the database")?;
            self.flushed.store(covered, SeqCst);
        }
        Ok(())
    }

    /// If a purge is pending, rewrites the file and empties the log, so that no deleted data
    /// remains in them. It first sleeps until `next_vacuum`. After a failure the purge stays
    /// pending.
    ///
    /// Zeroing deleted rows would not be enough, as SQLite leaves copies behind when it moves a
    /// row.
    pub async fn purge_if_pending(&self) -> Result<()> {
        let mut next_vacuum = self.next_vacuum.lock().await;
        let pending = sqlx::query("SELECT 1 FROM owed_purges LIMIT 1");
        if pending.fetch_optional(&mut *self.lock().await).await?.is_none() {
            return Ok(());
        }
        sleep_until(*next_vacuum).await;
        let mut connection = self.lock().await;
        let began_at = Instant::now();
        let outcome = purge(&mut connection).await;
        *next_vacuum = began_at + began_at.elapsed() * VACUUM_INTERVAL_FACTOR;
        outcome
    }

    /// Checkpoints the whole write-ahead log into the main file and truncates the log. Fails if
    /// another program is reading it.
    pub async fn checkpoint_wal(&self) -> Result<()> {
        checkpoint_wal(&mut *self.lock().await).await
    }

    #[cfg(test)]
    pub fn into_connection(self) -> AnyConnection {
        self.connection.into_inner()
    }
}

/// Rewrites the file with `VACUUM`, empties the log, and clears the pending purges.
async fn purge(connection: &mut AnyConnection) -> Result<()> {
    let rewrite = sqlx::raw_sql("VACUUM").execute(&mut *connection).await;
    rewrite.context("cannot rewrite the database file")?;
    checkpoint_wal(connection).await?;
    sqlx::raw_sql("DELETE FROM owed_purges").execute(connection).await?;
    Ok(())
}

async fn checkpoint_wal(connection: &mut AnyConnection) -> Result<()> {
    let row = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").fetch_one(connection).await?;
    let was_blocked = row.try_get::<i64, _>(0)? != 0;
    ensure!(!was_blocked, "cannot empty the database's log while another program reads it");
    Ok(())
}

impl Deref for WriterGuard<'_> {
    type Target = AnyConnection;

    fn deref(&self) -> &AnyConnection {
        &self.connection
    }
}

impl DerefMut for WriterGuard<'_> {
    fn deref_mut(&mut self) -> &mut AnyConnection {
        &mut self.connection
    }
}

impl Drop for WriterGuard<'_> {
    fn drop(&mut self) {
        self.written.fetch_add(1, SeqCst);
    }
}
