//! Finds out which tables and which format a database has.

use anyhow::{Context, Result, ensure};
use sqlx::AnyConnection;

use super::{address::Address, migrations::LATEST_FORMAT};

/// The table in which sqlx records the migrations that have run.
pub const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
/// The marker table of an unfinished copy. It is the target's only table until the copy commits.
pub const UNFINISHED_COPY_TABLE: &str = "unfinished_copy";

/// Lists the names of all tables in the database, including those of other programs.
pub async fn tables(connection: &mut AnyConnection, address: &Address) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(if address.is_sqlite() {
        "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
    } else {
        // Ordinary tables, partitioned tables and materialized views.
        "SELECT relname::text FROM pg_class
         WHERE relkind IN ('r', 'p', 'm') AND relnamespace IN
             (SELECT oid FROM pg_namespace WHERE nspname = ANY (current_schemas(false)))
         ORDER BY relname"
    });
    query.fetch_all(connection).await.with_context(|| address.open_error_message())
}

/// Connects to a database that a bot may be using, and returns the connection and the database's
/// format. Returns `None` if it is missing or has none of our tables.
pub async fn connect_to_existing(address: &Address) -> Result<Option<(AnyConnection, usize)>> {
    if address.is_missing_file() {
        return Ok(None);
    }
    let mut connection = address.connect().await?;
    let format = stored_format(&mut connection, address).await?;
    Ok((format > 0).then_some((connection, format)))
}

/// Returns the database's format: the number of migrations applied, or 0 for a new database. Fails
/// if the format is too new for this program, or the database is an unfinished copy.
pub async fn stored_format(connection: &mut AnyConnection, address: &Address) -> Result<usize> {
    let tables = tables(connection, address).await?;
    ensure!(
        !tables.iter().any(|table| table == UNFINISHED_COPY_TABLE),
        "a copy into the database in {} was not finished; run copy-database again",
        address.setting
    );
    if !tables.iter().any(|table| table == MIGRATIONS_TABLE) {
        return Ok(0);
    }
    let stored = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
    let stored: i64 =
        stored.fetch_one(connection).await.with_context(|| address.open_error_message())?;
    ensure!(
        stored <= LATEST_FORMAT as i64,
        "the database has format {stored}, from a newer ghostword; this one reads up to format {LATEST_FORMAT}"
    );
    Ok(stored.try_into()?)
}
