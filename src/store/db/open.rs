//! Opens the database for the bot and migrates it to the latest schema.

use std::path::Path;

use anyhow::{Context, Result};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection, any::AnyPoolOptions};
use tracing::info;

use super::{
    address::{Address, CONNECT_TIMEOUT, DATABASE_URL},
    locks,
    migrations::{self, LATEST_FORMAT},
    schema,
};
use crate::store::{SqliteWriter, Store};

/// The settings of each SQLite connection. With NORMAL a commit does not flush; `SqliteWriter` does
/// that before each response. Each connection caches only 512 KiB, as the operating system caches
/// the rest.
const SQLITE_SETTINGS: &str =
    "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608; PRAGMA cache_size = -512";
/// The settings of each pooled PostgreSQL connection. The timeout aborts a stuck statement before
/// its caller gives up, so that it cannot commit afterwards.
const POSTGRES_SETTINGS: &str = "SET statement_timeout = '30s'";
const SQLITE_READERS: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 10;

impl Store {
    /// Opens the database at `url`, creating a SQLite file if it is missing. It also locks the
    /// database against a copy, migrates it and checks that it accepts writes.
    pub async fn open(url: &str) -> Result<Self> {
        let address = Address::parse(DATABASE_URL, url)?;
        let lock = locks::create_and_lock_sqlite(&address)?;
        let mut connection = address.connect().await?;
        if !address.is_sqlite() {
            lock_shared_or_fail(&mut connection).await?;
        }
        // Check the format first, so that an unusable database is rejected before any change to it.
        let format = schema::stored_format(&mut connection, &address).await?;
        address.enable_wal(&mut connection).await?;
        let location = address.location()?;
        match format {
            0 => info!("creating {location}"),
            LATEST_FORMAT => info!("opening {location}, which is up to date"),
            _ => info!("migrating {location}, which an earlier release wrote"),
        }
        migrations::upgrade(&mut connection, format).await?;
        let (pool, writer) = match address.file.as_ref().zip(address.open_wal()?) {
            Some((file, log)) => {
                sqlx::raw_sql(SQLITE_SETTINGS).execute(&mut connection).await?;
                keep_temporary_files_beside(file, &mut connection).await?;
                (sqlite_readers(&address), Some(SqliteWriter::new(connection, log)))
            }
            None => {
                let pool = postgres_pool(&address).await?;
                connection.close().await?;
                (pool, None)
            }
        };
        let store = Self { pool, writer, _lock: lock };
        let trial = store.probe_write().await;
        trial.with_context(|| format!("cannot write to the database in {DATABASE_URL}"))?;
        Ok(store)
    }
}

/// Creates SQLite's pool of reading connections, which connect when they are first needed.
fn sqlite_readers(address: &Address) -> AnyPool {
    AnyPoolOptions::new()
        .max_connections(SQLITE_READERS)
        .acquire_timeout(CONNECT_TIMEOUT)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async { sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop) })
        })
        .connect_lazy_with(address.options.clone())
}

/// Opens the PostgreSQL connection pool. One connection stays open even when idle, because its
/// advisory lock shows `copy-database` that a bot is running.
async fn postgres_pool(address: &Address) -> Result<AnyPool> {
    let pool = AnyPoolOptions::new()
        .min_connections(1)
        .max_connections(POSTGRES_CONNECTIONS)
        .acquire_timeout(CONNECT_TIMEOUT)
        .after_connect(|connection, _| {
            Box::pin(async {
                sqlx::raw_sql(POSTGRES_SETTINGS).execute(&mut *connection).await?;
                lock_shared_or_fail(connection).await
            })
        });
    pool.connect_with(address.options.clone()).await.with_context(|| address.open_error_message())
}

/// Takes the bots' shared PostgreSQL lock, or fails if the database is being copied.
async fn lock_shared_or_fail(connection: &mut AnyConnection) -> sqlx::Result<()> {
    if locks::try_lock_postgres_shared(connection).await? {
        return Ok(());
    }
    let cause = format!("the database in {DATABASE_URL} is being copied; wait for that to end");
    Err(sqlx::Error::InvalidArgument(cause))
}

/// Makes SQLite put its temporary files in the database's folder. `VACUUM` makes a temporary copy
/// of all data, which must stay on the disk that the operator has encrypted.
async fn keep_temporary_files_beside(file: &Path, connection: &mut AnyConnection) -> Result<()> {
    let file = file.canonicalize()?;
    let folder = file.parent().unwrap_or(&file).to_string_lossy().replace('\'', "''");
    let sql = format!("PRAGMA temp_store_directory = '{folder}'");
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await?;
    Ok(())
}
