//! SQLite's one writing connection, and getting what it has written onto the disk.
//!
//! SQLite itself could flush at every commit, but each move would then wait for the flushes of all
//! those before it. So a commit only appends to SQLite's log, and whoever is about to answer
//! flushes that log, once for all that has been committed by then.

use std::{
    fs::File,
    ops::{Deref, DerefMut},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering::SeqCst},
    },
    time::Duration,
};

use anyhow::{Context, Result, ensure};
use sqlx::{AnyConnection, Row};
use tokio::{
    sync::{Mutex, MutexGuard},
    task::spawn_blocking,
    time::{Instant, sleep_until},
};

/// Moves wait while the file is rewritten, so the next rewrite waits this many times as long.
const REST_AFTER_REWRITE: u32 = 20;

pub struct SqliteWriter {
    /// Moves queue here and never find the file busy. It stays out of the pool, whose health check
    /// would wake its thread once more for every move.
    connection: Mutex<AnyConnection>,
    log: Arc<File>,
    /// Counts the times that the connection has been used.
    written: AtomicU64,
    /// What `written` was when the last flush began that has finished.
    flushed: AtomicU64,
    flushing: Mutex<()>,
    last_rewrite: Mutex<Option<Rewrite>>,
}

/// The use of the connection. What it has written is due to be flushed once this is dropped.
pub struct WriterGuard<'a> {
    connection: MutexGuard<'a, AnyConnection>,
    written: &'a AtomicU64,
}

struct Rewrite {
    began_at: Instant,
    took: Duration,
}

impl SqliteWriter {
    /// `log` is the database's `-wal` file, which stays for as long as the connection is open.
    pub fn new(connection: AnyConnection, log: File) -> Self {
        Self {
            connection: Mutex::new(connection),
            log: Arc::new(log),
            written: AtomicU64::new(0),
            flushed: AtomicU64::new(0),
            flushing: Mutex::new(()),
            last_rewrite: Mutex::new(None),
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
        // The flush that this one has waited for may have covered it.
        if self.flushed.load(SeqCst) < needed {
            let covered = self.written.load(SeqCst);
            let log = Arc::clone(&self.log);
            spawn_blocking(move || log.sync_data()).await?.context("cannot flush the database")?;
            self.flushed.store(covered, SeqCst);
        }
        Ok(())
    }

    /// Rewrites the file and empties the log, so that nothing which has been deleted stays in them.
    /// Zeroing deleted rows is not enough, as SQLite leaves copies behind when it moves a row.
    pub async fn purge_deleted(&self) -> Result<()> {
        let asked_at = Instant::now();
        let mut last_rewrite = self.last_rewrite.lock().await;
        match *last_rewrite {
            Some(Rewrite { began_at, .. }) if began_at > asked_at => return Ok(()),
            Some(Rewrite { began_at, took }) => {
                sleep_until(began_at + took * REST_AFTER_REWRITE).await;
            }
            None => {}
        }
        let mut connection = self.lock().await;
        let began_at = Instant::now();
        let rewrite = sqlx::raw_sql("VACUUM").execute(&mut *connection).await;
        rewrite.context("cannot rewrite the database file")?;
        empty_log(&mut connection).await?;
        *last_rewrite = Some(Rewrite { began_at, took: began_at.elapsed() });
        Ok(())
    }

    /// Moves all that the log holds into the main file.
    pub async fn empty_log(&self) -> Result<()> {
        empty_log(&mut *self.lock().await).await
    }

    #[cfg(test)]
    pub fn into_connection(self) -> AnyConnection {
        self.connection.into_inner()
    }
}

async fn empty_log(connection: &mut AnyConnection) -> Result<()> {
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
