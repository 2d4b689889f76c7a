//! Connecting, and bringing the schema up to date.

use std::{fs::File, str::FromStr, time::Duration};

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
const MIGRATIONS: [(&str, &str); 1] =
    [("first format", include_str!("migrations/0001_first_format.sql"))];

/// NORMAL survives any crash of the program, and spares each move a flush to disk.
const SQLITE_SETTINGS: &str = "PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8388608";
/// Ends a stuck statement before its caller gives up, so that it cannot commit afterwards.
const POSTGRES_SETTINGS: &str = "SET statement_timeout = '30s'";
const SQLITE_READERS: u32 = 3;
const POSTGRES_CONNECTIONS: u32 = 10;
const PATIENCE: Duration = Duration::from_secs(10);

impl Store {
    /// No error repeats the address, which may hold a password.
    pub async fn open(url: &str) -> Result<Self> {
        sqlx::any::install_default_drivers();
        let is_sqlite = url.starts_with("sqlite:");
        ensure!(
            is_sqlite || url.starts_with("postgres://") || url.starts_with("postgresql://"),
            "DATABASE_URL must begin with sqlite:// or postgres://"
        );
        let options =
            AnyConnectOptions::from_str(url).context("DATABASE_URL is not a valid address")?;
        let options = options.disable_statement_logging();
        let lock = is_sqlite.then(|| claim_file(url)).transpose()?;

        let connecting = tokio::time::timeout(PATIENCE, options.connect());
        let mut connection =
            (connecting.await.context("the database in DATABASE_URL does not answer")?)
                .context("cannot open the database in DATABASE_URL")?;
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

/// Creates the database's file if need be, and locks a file beside it.
fn claim_file(url: &str) -> Result<File> {
    let options =
        SqliteConnectOptions::from_str(url).context("DATABASE_URL is not a valid address")?;
    let path = options.get_filename();
    ensure!(
        !url.contains(":memory:") && !url.contains("mode=memory"),
        "DATABASE_URL must name a file"
    );
    let cannot_open = || format!("cannot open the database file {}", path.display());
    // Closing any handle on an open SQLite file would drop SQLite's own locks on it.
    if !path.exists() {
        File::create(path).with_context(cannot_open)?;
    }
    let mut lock_path = path.canonicalize().with_context(cannot_open)?.into_os_string();
    lock_path.push(".lock");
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
    // A new database has no such table.
    let stored = sqlx::query_scalar("SELECT MAX(version) FROM _sqlx_migrations");
    let stored: i64 = stored.fetch_one(&mut *connection).await.unwrap_or(0);
    let known = MIGRATIONS.len() as i64;
    ensure!(
        stored <= known,
        "the database has format {stored}, from a newer ghostword; this one reads up to format {known}"
    );
    if is_sqlite {
        let switch = sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(&mut *connection);
        switch.await.context("cannot open the database in DATABASE_URL")?;
    }
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
    migrator.run(connection).await.context("cannot bring the database up to date")
}
