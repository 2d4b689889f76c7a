//! Copying a whole database into an empty one of either kind.
//!
//! The target is first marked as unfinished, and no ghostword opens a database with that mark. One
//! transaction then makes the tables, fills them, compares them and takes the mark away.

mod rows;
#[cfg(test)]
mod tests;

use anyhow::{Context, Result};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use self::rows::SqlTable;
use super::{
    Store,
    address::{Address, DATABASE_URL},
    examine::check_postgres,
    locks,
    schema::{self, MIGRATIONS_TABLE, UNFINISHED_COPY},
};

const TARGET: &str = "the target URL";

#[derive(Debug, PartialEq, Eq)]
pub enum CopyOutcome {
    Copied {
        rows: u64,
    },
    /// DATABASE_URL names no database of ours.
    NoSource,
    TargetHolds {
        table: String,
    },
    /// Most likely another program is writing to the source.
    Differs {
        table: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CopyStage {
    Copying,
    Comparing,
}

/// Each stage goes through all the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyProgress {
    pub stage: CopyStage,
    pub done: u64,
    pub rows: u64,
}

impl Store {
    /// The copy has the source's format, which may be an earlier one.
    pub async fn copy(
        source_url: &str,
        target_url: &str,
        report: impl FnMut(CopyProgress),
    ) -> Result<CopyOutcome> {
        let from = Address::read(DATABASE_URL, source_url)?;
        let to = Address::read(TARGET, target_url)?;
        if from.is_missing_file() {
            return Ok(CopyOutcome::NoSource);
        }
        let _source_lock = locks::claim_file_to_read(&from)?;
        let mut source = from.connect_to_read().await?;
        if !from.is_sqlite() {
            locks::claim_postgres(&mut source, &from).await?;
        }
        let format = schema::stored_format(&mut source, &from).await?;
        if format == 0 {
            return Ok(CopyOutcome::NoSource);
        }
        if let Some(table) = table_in_the_way(&to).await? {
            return Ok(CopyOutcome::TargetHolds { table });
        }

        let _target_lock = locks::claim_file(&to)?;
        let mut target = open_marked(&to).await?;
        let mut transaction = target.begin().await?;
        run(&mut transaction, format!("DROP TABLE {UNFINISHED_COPY}")).await?;
        schema::migrate(&mut transaction, format).await?;
        let tables = tables_to_fill(&mut transaction, &to).await?;
        let outcome = fill_and_compare(&tables, &mut source, &mut transaction, report).await?;
        match outcome {
            CopyOutcome::Copied { .. } => transaction.commit().await?,
            _ => transaction.rollback().await?,
        }
        source.close().await?;
        target.close().await?;
        Ok(outcome)
    }
}

/// The mark of an earlier attempt is in no one's way.
async fn table_in_the_way(target: &Address) -> Result<Option<String>> {
    if target.is_missing_file() {
        return Ok(None);
    }
    let mut connection = target.connect_to_read().await?;
    let tables = schema::tables(&mut connection, target).await?;
    connection.close().await?;
    Ok(tables.into_iter().find(|table| table != UNFINISHED_COPY))
}

async fn open_marked(target: &Address) -> Result<AnyConnection> {
    let mut connection = target.connect().await?;
    if !target.is_sqlite() {
        check_postgres(&mut connection).await.context("the target cannot be used")?;
    }
    target.use_log(&mut connection).await?;
    run(&mut connection, format!("CREATE TABLE IF NOT EXISTS {UNFINISHED_COPY} (mark BIGINT)"))
        .await?;
    Ok(connection)
}

/// They are read from the schema, so a new migration needs nothing here.
async fn tables_to_fill(target: &mut AnyConnection, address: &Address) -> Result<Vec<SqlTable>> {
    let mut tables = Vec::new();
    for name in schema::tables(target, address).await? {
        if name != MIGRATIONS_TABLE {
            tables.push(SqlTable::describe(target, address, name).await?);
        }
    }
    Ok(tables)
}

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
        // The source is read afresh, which also finds what has changed in it meanwhile.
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
    fn advanced_by(&mut self, rows: usize) -> Self {
        self.done += rows as u64;
        *self
    }
}

async fn run(connection: &mut AnyConnection, sql: String) -> Result<()> {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(connection).await?;
    Ok(())
}
