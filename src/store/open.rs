//! Opening the store for play, with its schema brought up to date.

use std::path::Path;

use anyhow::{Context, Result};
use sqlx::{AnyConnection, AnyPool, AssertSqlSafe, Connection, any::AnyPoolOptions};

use super::{
    SqliteWriter, Store,
    address::{Address, DATABASE_URL, PATIENCE},
    locks, schema,
};

/// With NORMAL a commit does not flush, which `writer.rs` does before each answer. Each connection
/// caches 512 KiB, as the system's own cache holds the rest.
const SQLITE_SETTINGS: &str =
    "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608; PRAGMA cache_size = -512";
/// Ends a stuck statement before its caller gives up, so that it cannot commit afterwards.
const POSTGRES_SETTINGS: &str = "SET statement_timeout = '30s'";
const SQLITE_READERS: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 10;

impl Store {
    pub async fn open(url: &str) -> Result<Self> {
        let address = Address::read(DATABASE_URL, url)?;
        let lock = locks::claim_file(&address)?;
        let mut connection = address.connect().await?;
        if !address.is_sqlite() {
            share_unless_copied(&mut connection).await?;
        }
        // Asked first, so that a database that is refused stays untouched.
        schema::stored_format(&mut connection, &address).await?;
        address.use_log(&mut connection).await?;
        schema::migrate(&mut connection, schema::LATEST_FORMAT).await?;
        let (pool, writer) = match address.file.as_ref().zip(address.open_log()?) {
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
        let trial = store.try_writing().await;
        trial.with_context(|| format!("cannot write to the database in {DATABASE_URL}"))?;
        Ok(store)
    }
}

fn sqlite_readers(address: &Address) -> AnyPool {
    AnyPoolOptions::new()
        .max_connections(SQLITE_READERS)
        .acquire_timeout(PATIENCE)
        .test_before_acquire(false)
        .after_connect(|connection, _| {
            Box::pin(async { sqlx::raw_sql(SQLITE_SETTINGS).execute(connection).await.map(drop) })
        })
        .connect_lazy_with(address.options.clone())
}

/// One connection stays open even while no one plays, as it tells a copy that a bot is running.
async fn postgres_pool(address: &Address) -> Result<AnyPool> {
    let pool = AnyPoolOptions::new()
        .min_connections(1)
        .max_connections(POSTGRES_CONNECTIONS)
        .acquire_timeout(PATIENCE)
        .after_connect(|connection, _| {
            Box::pin(async {
                sqlx::raw_sql(POSTGRES_SETTINGS).execute(&mut *connection).await?;
                share_unless_copied(connection).await
            })
        });
    pool.connect_with(address.options.clone()).await.with_context(|| address.cannot_open())
}

async fn share_unless_copied(connection: &mut AnyConnection) -> sqlx::Result<()> {
    if locks::share_postgres(connection).await? {
        return Ok(());
    }
    let cause = format!("the database in {DATABASE_URL} is being copied; wait for that to end");
    Err(sqlx::Error::InvalidArgument(cause))
}

/// A rewrite makes a temporary copy of everything, which belongs on the database's own disk: that
/// is the one which the host has encrypted.
async fn keep_temporary_files_beside(file: &Path, connection: &mut AnyConnection) -> Result<()> {
    let file = file.canonicalize()?;
    let folder = file.parent().unwrap_or(&file).to_string_lossy().replace('\'', "''");
    let sql = format!("PRAGMA temp_store_directory = '{folder}'");
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await?;
    Ok(())
}
