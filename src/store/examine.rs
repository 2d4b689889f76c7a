//! Checking that a database would serve, without changing it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{AnyConnection, Connection};

use super::{
    Store,
    open::{self, Address},
};

#[derive(Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    /// The first start will set it up.
    New,
}

impl Store {
    pub async fn examine(url: &str) -> Result<Readiness> {
        let address = Address::read(url)?;
        let mut connection = match &address.file {
            Some(file) => {
                check_writable(file)?;
                if !file.exists() {
                    return Ok(Readiness::New);
                }
                open::connect(&Address::read(&read_only(url, file))?.options).await?
            }
            None => {
                let mut connection = open::connect(&address.options).await?;
                check_postgres(&mut connection).await?;
                connection
            }
        };
        let format = open::stored_format(&mut connection, address.file.is_some()).await?;
        connection.close().await?;
        Ok(if format == 0 { Readiness::New } else { Readiness::Ready })
    }
}

/// Even a reader creates SQLite's log, unless it is told that the file cannot change.
fn read_only(url: &str, file: &Path) -> String {
    let address = url.split('?').next().unwrap_or(url);
    format!("{address}?mode=ro&immutable={}", !open::beside(file, "-wal").exists())
}

/// SQLite keeps its log in the same folder.
fn check_writable(file: &Path) -> Result<()> {
    let file = std::path::absolute(file)?;
    let folder = file.parent().context("DATABASE_URL must name a file")?;
    for path in [Some(folder), file.exists().then_some(&file)].into_iter().flatten() {
        may_write(path).with_context(|| format!("cannot write to {}", path.display()))?;
    }
    Ok(())
}

#[cfg(unix)]
fn may_write(path: &Path) -> std::io::Result<()> {
    Ok(rustix::fs::access(path, rustix::fs::Access::WRITE_OK)?)
}

#[cfg(not(unix))]
fn may_write(path: &Path) -> std::io::Result<()> {
    path.metadata().map(drop)
}

async fn check_postgres(connection: &mut AnyConnection) -> Result<()> {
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
