//! Connecting, and bringing the schema up to date.

use std::{
    fs::File,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{
    AnyConnection, ConnectOptions, Connection, SqlStr,
    any::{AnyConnectOptions, AnyPoolOptions},
    migrate::{Migration, MigrationType, Migrator},
    sqlite::SqliteConnectOptions,
};
use tokio::sync::Mutex;

use super::Store;

/// A released migration is never edited: its checksum is stored.
const MIGRATIONS: [(&str, &str); 7] = [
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
];

/// NORMAL survives any crash of the program, and spares each move a flush to disk. Each connection
/// caches 512 KiB, as the system's own cache holds the rest.
const SQLITE_SETTINGS: &str =
    "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608; PRAGMA cache_size = -512";
/// Ends a stuck statement before its caller gives up, so that it cannot commit afterwards.
const POSTGRES_SETTINGS: &str = "SET statement_timeout = '30s'";
const SQLITE_READERS: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 10;
const PATIENCE: Duration = Duration::from_secs(10);
const CANNOT_OPEN: &str = "cannot open the database in DATABASE_URL";

/// What DATABASE_URL says. No error repeats it, as it may hold a password.
pub(super) struct Address {
    pub options: AnyConnectOptions,
    /// None for PostgreSQL.
    pub file: Option<PathBuf>,
}

impl Address {
    pub fn read(url: &str) -> Result<Self> {
        const INVALID: &str = "DATABASE_URL is not a valid address";
        sqlx::any::install_default_drivers();
        let file = if url.starts_with("sqlite:") {
            let is_in_memory = url.contains(":memory:") || url.contains("mode=memory");
            ensure!(!is_in_memory, "DATABASE_URL must name a file");
            Some(SqliteConnectOptions::from_str(url).context(INVALID)?.get_filename().to_owned())
        } else if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            None
        } else {
            bail!("DATABASE_URL must begin with sqlite:// or postgres://")
        };
        let options = AnyConnectOptions::from_str(url).context(INVALID)?;
        Ok(Self { options: options.disable_statement_logging(), file })
    }
}

impl Store {
    pub async fn open(url: &str) -> Result<Self> {
        let Address { options, file } = Address::read(url)?;
        let is_sqlite = file.is_some();
        let lock = file.as_deref().map(claim_file).transpose()?;
        let mut connection = connect(&options).await?;
        migrate(&mut connection, is_sqlite).await?;
        let settings = if is_sqlite { SQLITE_SETTINGS } else { POSTGRES_SETTINGS };
        sqlx::raw_sql(settings).execute(&mut connection).await?;
        let pool = AnyPoolOptions::new()
            .max_connections(if is_sqlite { SQLITE_READERS } else { POSTGRES_CONNECTIONS })
            .acquire_timeout(PATIENCE)
            .test_before_acquire(!is_sqlite)
            .after_connect(move |connection, _| {
                Box::pin(async move { sqlx::raw_sql(settings).execute(connection).await.map(drop) })
            })
            .connect_lazy_with(options);
        let writer = if is_sqlite {
            Some(Mutex::new(connection))
        } else {
            connection.close().await?;
            None
        };
        Ok(Self { pool, writer, _lock: lock })
    }
}

pub(super) async fn connect(options: &AnyConnectOptions) -> Result<AnyConnection> {
    let connected = tokio::time::timeout(PATIENCE, options.connect()).await;
    connected.context("the database in DATABASE_URL does not answer")?.context(CANNOT_OPEN)
}

/// The file whose name is the database's with an ending added.
pub(super) fn beside(file: &Path, ending: &str) -> PathBuf {
    let mut name = file.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// How many migrations the database has had, unless that is more than there are.
pub(super) async fn stored_format(connection: &mut AnyConnection, is_sqlite: bool) -> Result<i64> {
    let find_table = sqlx::query(if is_sqlite {
        "SELECT 1 FROM sqlite_master WHERE name = '_sqlx_migrations'"
    } else {
        "SELECT 1 WHERE to_regclass('_sqlx_migrations') IS NOT NULL"
    });
    if find_table.fetch_optional(&mut *connection).await.context(CANNOT_OPEN)?.is_none() {
        return Ok(0);
    }
    let stored = sqlx::query_scalar("SELECT COALESCE(MAX(version), 0) FROM _sqlx_migrations");
    let stored: i64 = stored.fetch_one(connection).await.context(CANNOT_OPEN)?;
    let known = MIGRATIONS.len() as i64;
    ensure!(
        stored <= known,
        "the database has format {stored}, from a newer ghostword; this one reads up to format {known}"
    );
    Ok(stored)
}

/// Creates the database's file if need be, and locks a file beside it.
fn claim_file(path: &Path) -> Result<File> {
    let cannot_open = || format!("cannot open the database file {}", path.display());
    // Closing any handle on an open SQLite file would drop SQLite's own locks on it.
    if !path.exists() {
        File::create(path).with_context(cannot_open)?;
    }
    let lock_path = beside(&path.canonicalize().with_context(cannot_open)?, ".lock");
    let lock = File::create(lock_path).with_context(cannot_open)?;
    match lock.try_lock() {
        Ok(()) => Ok(lock),
        Err(std::fs::TryLockError::WouldBlock) => {
            bail!(
                "another ghostword is using {}; several processes need PostgreSQL",
                path.display()
            )
        }
        Err(error) => Err(error).with_context(cannot_open),
    }
}

async fn migrate(connection: &mut AnyConnection, is_sqlite: bool) -> Result<()> {
    stored_format(connection, is_sqlite).await?;
    if is_sqlite {
        let switch = sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut *connection);
        switch.await.context(CANNOT_OPEN)?;
    }
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
    migrator.run(connection).await.context("cannot bring the database up to date")
}
