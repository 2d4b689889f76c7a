//! Locks that keep `copy-database` and `erase-server` off a database that a bot is using, and keep
//! two bots from sharing a SQLite file.

use std::{
    fs::{File, TryLockError},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::address::{Address, LOCK_SUFFIX, file_error_message, path_with_suffix};

/// The key of the PostgreSQL advisory lock that bots hold shared and a copy holds exclusively. Its
/// bytes spell "ghostwrd".
const ADVISORY_LOCK_KEY: i64 = 0x6768_6f73_7477_7264;
const LOCK_NOT_AVAILABLE: &str = "55P03";

/// Locks a SQLite database against other processes until the returned file is dropped, creating the
/// database's file if needed. Returns `None` for PostgreSQL.
pub fn create_and_lock_sqlite(address: &Address) -> Result<Option<File>> {
    let Some(path) = &address.file else { return Ok(None) };
    address.create_private_files()?;
    lock_file(path).map(Some)
}

/// Locks a SQLite database against other processes without creating any file. Returns `None` for
/// PostgreSQL, or if there is no lock file, in which case no bot can be running.
pub fn lock_existing_sqlite(address: &Address) -> Result<Option<File>> {
    match &address.file {
        Some(path) if path_with_suffix(path, LOCK_SUFFIX)?.exists() => lock_file(path).map(Some),
        _ => Ok(None),
    }
}

/// Fails if a bot or a copy is using an existing database at this moment.
pub async fn ensure_unused(address: &Address) -> Result<()> {
    if address.is_sqlite() {
        return lock_existing_sqlite(address).map(drop);
    }
    let mut connection = address.connect().await?;
    lock_postgres_exclusive(&mut connection, address).await?;
    // Closing alone would release the lock only a moment later.
    sqlx::raw_sql("SELECT pg_advisory_unlock_all()").execute(&mut connection).await?;
    Ok(connection.close().await?)
}

/// Takes the shared lock that marks a PostgreSQL database as used by a bot, until this connection
/// closes. Returns false if a copy holds the lock.
pub async fn try_lock_postgres_shared(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let query = sqlx::query_scalar("SELECT pg_try_advisory_lock_shared($1)");
    query.bind(ADVISORY_LOCK_KEY).fetch_one(connection).await
}

/// Takes the exclusive lock that keeps every bot off a PostgreSQL database, until this connection
/// closes. Fails if a bot or another copy holds the lock.
pub async fn lock_postgres_exclusive(
    connection: &mut AnyConnection,
    address: &Address,
) -> Result<()> {
    // Wait briefly, as PostgreSQL takes a moment to notice that a bot has stopped.
    let sql = format!(
        "SET lock_timeout = '2s'; SELECT pg_advisory_lock({ADVISORY_LOCK_KEY}); RESET lock_timeout"
    );
    let outcome = sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await;
    let code = outcome.as_ref().err().and_then(|error| error.as_database_error()?.code());
    ensure!(
        code.as_deref() != Some(LOCK_NOT_AVAILABLE),
        "another ghostword is using the database in {}; stop it first",
        address.setting
    );
    outcome.map(drop).with_context(|| address.open_error_message())
}

/// Locks the `.lock` file next to a SQLite database until the result is dropped. Fails at once if
/// another process holds it.
fn lock_file(database: &Path) -> Result<File> {
    let path = path_with_suffix(database, LOCK_SUFFIX)?;
    let file = File::open(&path).with_context(|| file_error_message(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => {
            bail!("another ghostword is using {}; stop it first", database.display())
        }
        Err(error) => Err(error).with_context(|| file_error_message(database)),
    }
}
