//! Copies a whole database into an empty one. Each may be SQLite or PostgreSQL.
//!
//! The target first gets a marker table, and ghostword refuses to open a database that has it. One
//! transaction then drops the marker, creates the tables, fills them and compares them.

pub mod backup;
pub mod rows;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use self::rows::SqlTable;
use super::{
    address::{Address, DATABASE_URL},
    locks, migrations,
    readiness::check_postgres,
    schema::{self, MIGRATIONS_TABLE, UNFINISHED_COPY_TABLE},
};
use crate::store::Store;

const TARGET: &str = "the target URL";

/// How a copy ended. With any outcome but `Copied`, the target keeps none of the rows.
#[derive(Debug, PartialEq, Eq)]
pub enum CopyOutcome {
    Copied {
        rows: u64,
    },
    /// The source does not exist, or is not a ghostword database.
    NoSource,
    /// The target is not empty: it already has this table.
    TargetNotEmpty {
        table: String,
    },
    /// This table's copy differs from the source, most likely because another program is writing to
    /// the source.
    Differs {
        table: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyStage {
    Copying,
    Comparing,
}

/// The progress of one stage of a copy: `done` out of `rows`. Each stage goes through all rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyProgress {
    pub stage: CopyStage,
    pub done: u64,
    pub rows: u64,
}

impl Store {
    /// Copies the source database into an empty target and verifies the copy, calling `report`
    /// after each batch. The copy has the source's format, which may be older than the latest.
    pub async fn copy(
        source_url: &str,
        target_url: &str,
        report: impl FnMut(CopyProgress),
    ) -> Result<CopyOutcome> {
        let from = Address::parse(DATABASE_URL, source_url)?;
        let to = Address::parse(TARGET, target_url)?;
        if from.is_missing_file() {
            return Ok(CopyOutcome::NoSource);
        }
        let _source_lock = locks::lock_existing_sqlite(&from)?;
        let mut source = from.connect_for_reading().await?;
        if !from.is_sqlite() {
            locks::lock_postgres_exclusive(&mut source, &from).await?;
        }
        let format = schema::stored_format(&mut source, &from).await?;
        if format == 0 {
            return Ok(CopyOutcome::NoSource);
        }
        if let Some(table) = find_existing_table(&to).await? {
            return Ok(CopyOutcome::TargetNotEmpty { table });
        }

        let outcome = copy_into(&to, &mut source, format, report).await?;
        source.close().await?;
        Ok(outcome)
    }
}

/// Creates the tables of `format` in an empty target, fills them from `source` and verifies them.
async fn copy_into(
    to: &Address,
    source: &mut AnyConnection,
    format: usize,
    report: impl FnMut(CopyProgress),
) -> Result<CopyOutcome> {
    let _target_lock = locks::create_and_lock_sqlite(to)?;
    let mut target = open_and_mark_unfinished(to).await?;
    let mut transaction = target.begin().await?;
    execute_sql(&mut transaction, format!("DROP TABLE {UNFINISHED_COPY_TABLE}")).await?;
    migrations::migrate(&mut transaction, format).await?;
    let tables = tables_to_fill(&mut transaction, to).await?;
    let outcome = fill_and_compare(&tables, source, &mut transaction, report).await?;
    match outcome {
        CopyOutcome::Copied { .. } => transaction.commit().await?,
        _ => transaction.rollback().await?,
    }
    target.close().await?;
    Ok(outcome)
}

/// Returns the name of a table that makes the target non-empty, if there is one. The marker table
/// of an earlier attempt does not count.
async fn find_existing_table(target: &Address) -> Result<Option<String>> {
    if target.is_missing_file() {
        return Ok(None);
    }
    let mut connection = target.connect_for_reading().await?;
    let tables = schema::tables(&mut connection, target).await?;
    connection.close().await?;
    Ok(tables.into_iter().find(|table| table != UNFINISHED_COPY_TABLE))
}

/// Connects to the target and creates the marker table of an unfinished copy.
async fn open_and_mark_unfinished(target: &Address) -> Result<AnyConnection> {
    let mut connection = target.connect().await?;
    if !target.is_sqlite() {
        check_postgres(&mut connection).await.context("the target cannot be used")?;
    }
    target.enable_wal(&mut connection).await?;
    execute_sql(
        &mut connection,
        format!("CREATE TABLE IF NOT EXISTS {UNFINISHED_COPY_TABLE} (mark BIGINT)"),
    )
    .await?;
    Ok(connection)
}

/// Describes the tables to copy. They are read from the target's schema, so a new migration needs
/// no change here.
async fn tables_to_fill(target: &mut AnyConnection, address: &Address) -> Result<Vec<SqlTable>> {
    let mut tables = Vec::new();
    for name in schema::tables(target, address).await? {
        if name != MIGRATIONS_TABLE {
            tables.push(SqlTable::describe(target, address, name).await?);
        }
    }
    Ok(tables)
}

/// Copies every table's rows, and then compares each table's checksum in both databases.
async fn fill_and_compare(
    tables: &[SqlTable],
    source: &mut AnyConnection,
    target: &mut AnyConnection,
    mut report: impl FnMut(CopyProgress),
) -> Result<CopyOutcome> {
    let mut progress = CopyProgress { stage: CopyStage::Copying, done: 0, rows: 0 };
    for table in tables {
        progress.rows += table.count(source).await?;
    }
    for table in tables {
        let advance = |rows| report(progress.advanced_by(rows));
        let copied = table.copy(source, target, advance).await;
        copied.with_context(|| format!("cannot copy the table {}", table.name))?;
    }

    progress = CopyProgress { stage: CopyStage::Comparing, done: 0, ..progress };
    for table in tables {
        // Read the source again, which also detects changes made to it during the copy.
        let (original, copy) = tokio::try_join!(
            table.digest(source, |rows| report(progress.advanced_by(rows))),
            table.digest(target, drop),
        )?;
        if original != copy {
            return Ok(CopyOutcome::Differs { table: table.name.clone() });
        }
    }
    Ok(CopyOutcome::Copied { rows: progress.done })
}

impl CopyProgress {
    /// Adds `rows` to `done`, and returns a copy of the new progress.
    fn advanced_by(&mut self, rows: usize) -> Self {
        self.done += rows as u64;
        *self
    }
}

async fn execute_sql(connection: &mut AnyConnection, sql: String) -> Result<()> {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await?;
    Ok(())
}
