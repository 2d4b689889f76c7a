//! Checks that a database is usable, without changing it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{AnyConnection, Connection};

use super::{
    address::{Address, DATABASE_URL},
    schema,
};
use crate::store::Store;

/// The free space below which a disk counts as full. SQLite's log alone may grow to this size.
const MIN_FREE_MEBIBYTES: u64 = 8;

/// The state of a usable database.
#[derive(Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    /// The database is missing or has none of our tables. The bot's first start will set it up.
    New,
}

impl Store {
    /// Checks that the bot could open and write the database at `url`, without changing it. An
    /// error says why it could not.
    pub async fn check_readiness(url: &str) -> Result<Readiness> {
        let address = Address::parse(DATABASE_URL, url)?;
        if let Some(file) = &address.file {
            check_writable(file)?;
        }
        if address.is_missing_file() {
            return Ok(Readiness::New);
        }
        let mut connection = address.connect_for_reading().await?;
        if !address.is_sqlite() {
            check_postgres(&mut connection).await?;
            try_writing_to_postgres(&mut connection).await.context("it cannot be written")?;
        }
        let format = schema::stored_format(&mut connection, &address).await?;
        connection.close().await?;
        Ok(if format == 0 { Readiness::New } else { Readiness::Ready })
    }
}

/// Checks that a SQLite file and its folder are writable, and that the disk has room. The folder
/// matters because SQLite keeps its log there.
fn check_writable(file: &Path) -> Result<()> {
    let file = std::path::absolute(file)?;
    let folder = file.parent().context("DATABASE_URL must name a file")?;
    for path in [Some(folder), file.exists().then_some(&file)].into_iter().flatten() {
        may_write(path).with_context(|| format!("cannot write to {}", path.display()))?;
    }
    check_free_space(folder, free_bytes(folder)?)
}

/// Fails if `free_bytes` is under `MIN_FREE_MEBIBYTES`. `folder` is only named in the error.
pub fn check_free_space(folder: &Path, free_bytes: u64) -> Result<()> {
    ensure!(
        free_bytes >= MIN_FREE_MEBIBYTES << 20,
        "the disk that holds {} is full, with under {MIN_FREE_MEBIBYTES} MiB free",
        folder.display()
    );
    Ok(())
}

#[cfg(unix)]
fn free_bytes(folder: &Path) -> std::io::Result<u64> {
    let disk = rustix::fs::statvfs(folder)?;
    // A file system that reports no size is assumed to have room.
    Ok(if disk.f_blocks == 0 { u64::MAX } else { disk.f_bavail.saturating_mul(disk.f_frsize) })
}

#[cfg(not(unix))]
fn free_bytes(_folder: &Path) -> std::io::Result<u64> {
    Ok(u64::MAX)
}

/// Creates and fills a table, then rolls back. This fails if the database server's disk is full.
async fn try_writing_to_postgres(connection: &mut AnyConnection) -> Result<()> {
    let mut transaction = connection.begin().await?;
    let trial = sqlx::raw_sql("CREATE TABLE doctors_trial AS SELECT generate_series(1, 1000)");
    trial.execute(&mut *transaction).await?;
    Ok(transaction.rollback().await?)
}

#[cfg(unix)]
fn may_write(path: &Path) -> std::io::Result<()> {
    Ok(rustix::fs::access(path, rustix::fs::Access::WRITE_OK)?)
}

#[cfg(not(unix))]
fn may_write(path: &Path) -> std::io::Result<()> {
    path.metadata().map(drop)
}

/// Checks that the user may create tables, and that the database is writable and can store UTF-8.
pub async fn check_postgres(connection: &mut AnyConnection) -> Result<()> {
    for (condition, complaint) in [
        (
            "SELECT COALESCE(has_schema_privilege(current_schema(), 'CREATE'), false)",
            "its user may not create tables; make that user the database's owner",
        ),
        ("SELECT current_setting('transaction_read_only') = 'off'", "it is read-only"),
        (
            "SELECT current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')",
            "its encoding is not UTF-8",
        ),
    ] {
        let holds: bool = sqlx::query_scalar(condition).fetch_one(&mut *connection).await?;
        ensure!(holds, complaint);
    }
    Ok(())
}
