//! Keeping a bot and a copy of its database out of each other's way, and a second bot off a
//! SQLite file.

use std::{
    fs::{File, TryLockError},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{AnyConnection, AssertSqlSafe};

use super::address::{Address, LOCK, beside, cannot_open_file};

/// The PostgreSQL advisory lock that bots share and a copy takes for itself. It spells "ghostwrd".
const IN_USE: i64 = 0x6768_6f73_7477_7264;
const LOCK_NOT_AVAILABLE: &str = "55P03";

/// Creates a SQLite file if need be, and keeps other processes off it until the result is dropped.
pub fn claim_file(address: &Address) -> Result<Option<File>> {
    let Some(path) = &address.file else { return Ok(None) };
    address.create_private_files()?;
    lock_file(path).map(Some)
}

/// Does the same but creates nothing: where there is no lock file, no bot can be running.
pub fn claim_file_to_read(address: &Address) -> Result<Option<File>> {
    match &address.file {
        Some(path) if beside(path, LOCK)?.exists() => lock_file(path).map(Some),
        _ => Ok(None),
    }
}

/// Marks a PostgreSQL database as used by a bot, for as long as this connection is open.
pub async fn share_postgres(connection: &mut AnyConnection) -> sqlx::Result<bool> {
    let query = sqlx::query_scalar("SELECT pg_try_advisory_lock_shared($1)");
    query.bind(IN_USE).fetch_one(connection).await
}

/// Keeps every bot off a PostgreSQL database, for as long as this connection is open.
pub async fn claim_postgres(connection: &mut AnyConnection, address: &Address) -> Result<()> {
    // The server takes a moment to notice that a bot has stopped.
    let sql =
        format!("SET lock_timeout = '2s'; SELECT pg_advisory_lock({IN_USE}); RESET lock_timeout");
    let outcome = sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await;
    let code = outcome.as_ref().err().and_then(|error| error.as_database_error()?.code());
    ensure!(
        code.as_deref() != Some(LOCK_NOT_AVAILABLE),
        "another ghostword is using the database in {}; stop it first",
        address.setting
    );
    outcome.map(drop).with_context(|| address.cannot_open())
}

fn lock_file(database: &Path) -> Result<File> {
    let path = beside(database, LOCK)?;
    let file = File::open(&path).with_context(|| cannot_open_file(&path))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "another ghostword is using {}; stop it first, as only PostgreSQL can be shared",
            database.display()
        ),
        Err(error) => Err(error).with_context(|| cannot_open_file(database)),
    }
}
