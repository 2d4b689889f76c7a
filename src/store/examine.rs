//! Checking that a database would serve, without changing it.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use sqlx::{AnyConnection, Connection};

use super::{
    Store,
    address::{Address, DATABASE_URL},
    schema,
};

#[derive(Debug, PartialEq, Eq)]
pub enum Readiness {
    Ready,
    /// The first start will set it up.
    New,
}

impl Store {
    pub async fn examine(url: &str) -> Result<Readiness> {
        let address = Address::read(DATABASE_URL, url)?;
        if let Some(file) = &address.file {
            check_writable(file)?;
        }
        if address.is_missing_file() {
            return Ok(Readiness::New);
        }
        let mut connection = address.connect_to_read().await?;
        if !address.is_sqlite() {
            check_postgres(&mut connection).await?;
        }
        let format = schema::stored_format(&mut connection, &address).await?;
        connection.close().await?;
        Ok(if format == 0 { Readiness::New } else { Readiness::Ready })
    }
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

pub(super) async fn check_postgres(connection: &mut AnyConnection) -> Result<()> {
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
