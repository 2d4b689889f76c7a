//! The tables, and which format of them a database has.

use anyhow::{Context, Result, ensure};
use sqlx::{
    AnyConnection, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::address::Address;

/// A released migration is never edited: its checksum is stored.
const MIGRATIONS: [(&str, &str); 10] = [
    ("first format", include_str!("migrations/0001_first_format.sql")),
    (
        "revisions and replaced lists",
        include_str!("migrations/0002_revisions_and_replaced_lists.sql"),
    ),
    ("matches and races", include_str!("migrations/0003_matches_and_races.sql")),
    ("moderation and fair play", include_str!("migrations/0004_moderation_and_fair_play.sql")),
    ("calendars and routines", include_str!("migrations/0005_calendars_and_routines.sql")),
    ("list changes", include_str!("migrations/0006_list_changes.sql")),
    ("language tips", include_str!("migrations/0007_language_tips.sql")),
    ("fair results", include_str!("migrations/0008_fair_results.sql")),
    ("safe defaults", include_str!("migrations/0009_safe_defaults.sql")),
    ("jobs and messages", include_str!("migrations/0010_jobs_and_messages.sql")),
];

pub const LATEST_FORMAT: usize = MIGRATIONS.len();
/// sqlx's record of the migrations that have run.
pub const MIGRATIONS_TABLE: &str = "_sqlx_migrations";
/// All that a database holds until a copy into it is whole.
pub const UNFINISHED_COPY: &str = "unfinished_copy";

/// Every table, ours or not.
pub async fn tables(connection: &mut AnyConnection, address: &Address) -> Result<Vec<String>> {
    let query = sqlx::query_scalar(if address.is_sqlite() {
        "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
    } else {
        // Plain and partitioned tables, and views that hold rows.
        "SELECT relname::text FROM pg_class
         WHERE relkind IN ('r', 'p', 'm') AND relnamespace IN
             (SELECT oid FROM pg_namespace WHERE nspname = ANY (current_schemas(false)))
         ORDER BY relname"
    });
    query.fetch_all(connection).await.with_context(|| address.cannot_open())
}

/// How many migrations the database has had, unless this program cannot use it.
pub async fn stored_format(connection: &mut AnyConnection, address: &Address) -> Result<usize> {
    let tables = tables(connection, address).await?;
    ensure!(
        !tables.iter().any(|table| table == UNFINISHED_COPY),
        "a copy into the database in {} was not finished; run copy-database again",
        address.setting
    );
    if !tables.iter().any(|table| table == MIGRATIONS_TABLE) {
        return Ok(0);
    }
    let stored = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
    let stored: i64 = stored.fetch_one(connection).await.with_context(|| address.cannot_open())?;
    ensure!(
        stored <= LATEST_FORMAT as i64,
        "the database has format {stored}, from a newer ghostword; this one reads up to format {LATEST_FORMAT}"
    );
    Ok(stored.try_into()?)
}

pub async fn migrate(connection: &mut AnyConnection, format: usize) -> Result<()> {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    let migrations = (1..).zip(MIGRATIONS).take(format).map(migration).collect();
    let migrator = Migrator::with_migrations(migrations);
    migrator.run(connection).await.context("cannot bring the database up to date")
}
