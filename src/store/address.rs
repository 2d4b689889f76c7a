//! Where a database is, and the ways to reach it.

use std::{
    fs::{File, OpenOptions},
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use sqlx::{AnyConnection, ConnectOptions, any::AnyConnectOptions, sqlite::SqliteConnectOptions};

use super::tls;

pub const DATABASE_URL: &str = "DATABASE_URL";
pub const PATIENCE: Duration = Duration::from_secs(10);
/// The endings of the files beside a SQLite database.
pub const LOCK: &str = ".lock";
const LOG: &str = "-wal";
const LOG_INDEX: &str = "-shm";

/// No error repeats it, as it may hold a password.
pub struct Address {
    /// What errors call it.
    pub setting: &'static str,
    pub options: AnyConnectOptions,
    /// None for PostgreSQL.
    pub file: Option<PathBuf>,
    url: String,
    /// Whether the server is verified although the address does not ask for that.
    verifies_by_default: bool,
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
        let mut options = options.disable_statement_logging();
        let verifies_by_default =
            file.is_none() && tls::verify_by_default(&mut options).with_context(invalid)?;
        Ok(Self { setting, options, file, url: url.to_owned(), verifies_by_default })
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
        let connected = match connected.with_context(is_silent)? {
            Err(error) if self.verifies_by_default && tls::is_unverified(&error) => {
                Err(error).context(tls::ADVICE)
            }
            outcome => outcome.map_err(Into::into),
        };
        connected.with_context(|| self.cannot_open())
    }

    /// Leaves a SQLite file as it is, byte for byte.
    pub async fn connect_to_read(&self) -> Result<AnyConnection> {
        let Some(file) = &self.file else { return self.connect().await };
        // Even a reader creates SQLite's log, unless it is told that the file cannot change.
        let is_immutable = !beside(file, LOG)?.exists();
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

    /// Opens the log of a SQLite database that is in use, so that it can be flushed.
    pub fn open_log(&self) -> Result<Option<File>> {
        let Some(file) = &self.file else { return Ok(None) };
        let path = beside(file, LOG)?;
        let log = File::options().write(true).open(&path);
        log.map(Some).with_context(|| cannot_open_file(&path))
    }

    /// Creates a SQLite file and its lock file if need be, and leaves all of the database's files
    /// to their owner alone. SQLite gives a new log the permissions of the main file.
    pub fn create_private_files(&self) -> Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        create_if_missing(file)?;
        create_if_missing(&beside(file, LOCK)?)?;
        for ending in ["", LOCK, LOG, LOG_INDEX] {
            let path = beside(file, ending)?;
            // Some file systems have no permissions, and a file may belong to someone else.
            if path.exists()
                && let Err(error) = keep_to_owner(&path)
            {
                tracing::warn!("cannot keep others from reading {}: {error}", path.display());
            }
        }
        Ok(())
    }
}

/// An existing file is not opened, as closing any handle on it would drop SQLite's own locks.
fn create_if_missing(path: &Path) -> Result<()> {
    if !path.exists() {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(path).with_context(|| cannot_open_file(path))?;
    }
    Ok(())
}

#[cfg(unix)]
fn keep_to_owner(path: &Path) -> std::io::Result<()> {
    use std::{fs::Permissions, os::unix::fs::PermissionsExt};
    let owners_part = path.metadata()?.permissions().mode() & 0o700;
    std::fs::set_permissions(path, Permissions::from_mode(owners_part))
}

/// Elsewhere a file has the permissions of its folder.
#[cfg(not(unix))]
fn keep_to_owner(_path: &Path) -> std::io::Result<()> {
    Ok(())
}

/// The file whose name is the database's with an ending added. Like SQLite, it follows links.
pub fn beside(file: &Path, ending: &str) -> Result<PathBuf> {
    let mut name = file.canonicalize().with_context(|| cannot_open_file(file))?.into_os_string();
    name.push(ending);
    Ok(name.into())
}

pub fn cannot_open_file(path: &Path) -> String {
    format!("cannot open the database file {}", path.display())
}
