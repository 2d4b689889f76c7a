//! Where a database is, and the ways to reach it.

use std::{
    fs::{File, TryLockError},
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{AnyConnection, ConnectOptions, any::AnyConnectOptions, sqlite::SqliteConnectOptions};

pub const DATABASE_URL: &str = "DATABASE_URL";
pub const PATIENCE: Duration = Duration::from_secs(10);
const LOCK: &str = ".lock";

/// No error repeats it, as it may hold a password.
pub struct Address {
    /// What errors call it.
    pub setting: &'static str,
    pub options: AnyConnectOptions,
    /// None for PostgreSQL.
    pub file: Option<PathBuf>,
    url: String,
}

impl Address {
    pub fn read(setting: &'static str, url: &str) -> Result<Self> {
        let invalid = || format!("{setting} is not a valid address");
        sqlx::any::install_default_drivers();
        let file = if url.starts_with("sqlite:") {
            let is_in_memory = url.contains(":memory:") || url.contains("mode=memory");
            ensure!(!is_in_memory, "{setting} must name a file");
            let options = SqliteConnectOptions::from_str(url).with_context(invalid)?;
            Some(options.get_filename().to_owned())
        } else if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            None
        } else {
            bail!("{setting} must begin with sqlite:// or postgres://")
        };
        let options = AnyConnectOptions::from_str(url).with_context(invalid)?;
        let options = options.disable_statement_logging();
        Ok(Self { setting, options, file, url: url.to_owned() })
    }

    pub fn is_sqlite(&self) -> bool {
        self.file.is_some()
    }

    pub fn is_missing_file(&self) -> bool {
        self.file.as_ref().is_some_and(|file| !file.exists())
    }

    pub fn cannot_open(&self) -> String {
        format!("cannot open the database in {}", self.setting)
    }

    pub async fn connect(&self) -> Result<AnyConnection> {
        let is_silent = || format!("the database in {} does not answer", self.setting);
        let connected = tokio::time::timeout(PATIENCE, self.options.connect()).await;
        connected.with_context(is_silent)?.with_context(|| self.cannot_open())
    }

    /// Leaves a SQLite file as it is, byte for byte.
    pub async fn connect_to_read(&self) -> Result<AnyConnection> {
        let Some(file) = &self.file else { return self.connect().await };
        // Even a reader creates SQLite's log, unless it is told that the file cannot change.
        let is_immutable = !beside(file, "-wal")?.exists();
        let url = self.url.split('?').next().unwrap_or_default();
        let url = format!("{url}?mode=ro&immutable={is_immutable}");
        Self::read(self.setting, &url)?.connect().await
    }

    /// Has SQLite keep a log, so that readers never wait for a writer. The file remembers that.
    pub async fn use_log(&self, connection: &mut AnyConnection) -> Result<()> {
        if self.is_sqlite() {
            let switch = sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(connection);
            switch.await.with_context(|| self.cannot_open())?;
        }
        Ok(())
    }

    /// Creates a SQLite file if need be, and keeps other processes off it until this is dropped.
    pub fn claim(&self) -> Result<Option<File>> {
        let Some(path) = &self.file else { return Ok(None) };
        // Closing any handle on an open SQLite file would drop SQLite's own locks on it.
        if !path.exists() {
            File::create(path).with_context(|| cannot_open_file(path))?;
        }
        let lock_path = beside(path, LOCK)?;
        let file = File::create(&lock_path).with_context(|| cannot_open_file(&lock_path))?;
        lock(file, path).map(Some)
    }

    /// The same, but it creates nothing: where there is no lock file, no bot can be running.
    pub fn claim_to_read(&self) -> Result<Option<File>> {
        let Some(path) = &self.file else { return Ok(None) };
        let lock_path = beside(path, LOCK)?;
        if !lock_path.exists() {
            return Ok(None);
        }
        let file = File::open(&lock_path).with_context(|| cannot_open_file(&lock_path))?;
        lock(file, path).map(Some)
    }
}

fn lock(file: File, database: &Path) -> Result<File> {
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!(
            "another ghostword is using {}; stop it first, as only PostgreSQL can be shared",
            database.display()
        ),
        Err(error) => Err(error).with_context(|| cannot_open_file(database)),
    }
}

/// The file whose name is the database's with an ending added. Like SQLite, it follows links.
fn beside(file: &Path, ending: &str) -> Result<PathBuf> {
    let mut name = file.canonicalize().with_context(|| cannot_open_file(file))?.into_os_string();
    name.push(ending);
    Ok(name.into())
}

fn cannot_open_file(path: &Path) -> String {
    format!("cannot open the database file {}", path.display())
}
