//! Telling kinds of failure apart: a damaged row costs only itself, and an outage passes.

use std::io::ErrorKind;

use anyhow::{Error, Result};
use sqlx::{any::AnyRow, postgres::PgDatabaseError};
use tokio::time::error::Elapsed;
use tracing::warn;

/// PostgreSQL's classes of error for a broken connection, a lack of resources, and a server that
/// is starting or stopping.
const POSTGRES_OUTAGES: [&str; 3] = ["08", "53", "57"];
/// A full disk is among those, but stays full until someone makes room.
const POSTGRES_DISK_FULL: &str = "53100";
/// SQLite's code for a file that another program is writing.
const SQLITE_BUSY: &str = "5";

/// What was stored cannot be read, and never will be.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Damaged(pub String);

pub fn is_damage(error: &Error) -> bool {
    use sqlx::Error::{ColumnDecode, Decode, RowNotFound};
    error.is::<Damaged>()
        || matches!(error.downcast_ref(), Some(ColumnDecode { .. } | Decode(_) | RowNotFound))
}

/// What is damaged counts as missing.
pub fn unless_damaged<T>(outcome: Result<Option<T>>) -> Result<Option<T>> {
    outcome.or_else(|error| if is_damage(&error) { Ok(None) } else { Err(error) })
}

/// Whether opening the database may work later, with no one mending anything.
pub fn is_outage(error: &Error) -> bool {
    error.chain().any(|cause| match cause.downcast_ref() {
        // A certificate that cannot be trusted is reported as invalid data.
        Some(sqlx::Error::Io(error)) => error.kind() != ErrorKind::InvalidData,
        Some(sqlx::Error::PoolTimedOut) => true,
        Some(sqlx::Error::Database(error)) => {
            let code = error.code().unwrap_or_default();
            if error.try_downcast_ref::<PgDatabaseError>().is_none() {
                return code == SQLITE_BUSY;
            }
            code != POSTGRES_DISK_FULL
                && POSTGRES_OUTAGES.iter().any(|class| code.starts_with(class))
        }
        _ => cause.is::<Elapsed>(),
    })
}

/// The rows that can be read.
pub(super) fn readable<T>(rows: &[AnyRow], read: impl Fn(&AnyRow) -> Result<T>) -> Vec<T> {
    let pass_over = |error: &Error| warn!("passing over a damaged row: {error:#}");
    rows.iter().filter_map(|row| read(row).inspect_err(pass_over).ok()).collect()
}
