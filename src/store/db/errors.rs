//! Classifies database errors. A damaged row affects only itself, and an outage is temporary.

use std::io::ErrorKind;

use anyhow::{Error, Result};
use sqlx::{any::AnyRow, postgres::PgDatabaseError};
use tokio::time::error::Elapsed;
use tracing::warn;

/// The PostgreSQL error classes for a broken connection, a lack of resources, and a server that is
/// starting or stopping.
const POSTGRES_OUTAGES: [&str; 3] = ["08", "53", "57"];
/// PostgreSQL's code for a full disk. It is in class 53 but is no outage, as someone has to free
/// space.
const POSTGRES_DISK_FULL: &str = "53100";
/// SQLite's error code for a file that another program is writing.
const SQLITE_BUSY: &str = "5";

/// The error for stored data that is corrupt, so that no retry will read it.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Damaged(pub String);

/// Returns whether an error means corrupt data: `Damaged`, a value that cannot be decoded, or a
/// required row that is missing.
pub fn is_damage(error: &Error) -> bool {
    use sqlx::Error::{ColumnDecode, Decode, RowNotFound};
    error.is::<Damaged>()
        || matches!(error.downcast_ref(), Some(ColumnDecode { .. } | Decode(_) | RowNotFound))
}

/// Turns an error that means corrupt data into `Ok(None)`, and passes on every other outcome.
pub fn none_if_damaged<T>(outcome: Result<Option<T>>) -> Result<Option<T>> {
    outcome.or_else(|error| if is_damage(&error) { Ok(None) } else { Err(error) })
}

/// Returns whether an error is temporary, so that opening the database may succeed later without
/// anyone's intervention.
pub fn is_outage(error: &Error) -> bool {
    error.chain().any(|cause| match cause.downcast_ref() {
        // An untrusted certificate is reported as `InvalidData`, and is not temporary.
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

/// Parses each row with `read`, logging and skipping the rows that fail.
pub fn parse_rows<T>(rows: &[AnyRow], read: impl Fn(&AnyRow) -> Result<T>) -> Vec<T> {
    let pass_over = |error: &Error| warn!("passing over a damaged row: {error:#}");
    rows.iter().filter_map(|row| read(row).inspect_err(pass_over).ok()).collect()
}
