//! Parses a database URL, connects to the database, and manages a SQLite database's files.

use std::{
    fs::{File, OpenOptions},
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use sqlx::{
    AnyConnection, ConnectOptions, any::AnyConnectOptions, postgres::PgConnectOptions,
    sqlite::SqliteConnectOptions,
};

use super::tls;

pub const DATABASE_URL: &str = "DATABASE_URL";
/// How long to wait for a connection.
pub const CONNECT_TIMEOUT: Duration = Duration::from_secs(10);
/// The suffixes of the files next to a SQLite database: our lock file, the write-ahead log and the
/// log's index.
pub const LOCK_SUFFIX: &str = ".lock";
pub const WAL_SUFFIX: &str = "-wal";
const WAL_INDEX_SUFFIX: &str = "-shm";

/// A parsed database URL. Errors never quote the URL, as it may contain a password.
pub struct Address {
    /// The name by which error messages refer to this URL, such as `DATABASE_URL`.
    pub setting: &'static str,
    pub options: AnyConnectOptions,
    /// The SQLite file, or `None` for PostgreSQL.
    pub file: Option<PathBuf>,
    /// Whether we turned on certificate verification although the URL did not ask for it.
    verifies_by_default: bool,
}

impl Address {
    /// Parses and validates a SQLite or PostgreSQL URL. Error messages call it `setting`.
    pub fn parse(setting: &'static str, url: &str) -> Result<Self> {
        let invalid = || format!("{setting} is not a valid address");
        sqlx::any::install_default_drivers();
        let (file, url) = if url.starts_with("sqlite:") {
            let is_in_memory = url.contains(":memory:") || url.contains("mode=memory");
            let file = sqlite_path(url, cfg!(windows)).with_context(invalid)?;
            ensure!(!is_in_memory && file.file_name().is_some(), "{setting} must name a file");
            let url = sqlite_url(&file, url.split_once('?').map_or("", |(_, options)| options))?;
            (Some(file), url)
        } else if url.starts_with("postgres://") || url.starts_with("postgresql://") {
            (None, url.to_owned())
        } else {
            bail!("{setting} must begin with sqlite:// or postgres://")
        };
        let options = AnyConnectOptions::from_str(&url).with_context(invalid)?;
        let mut options = options.disable_statement_logging();
        let verifies_by_default =
            file.is_none() && tls::verify_by_default(&mut options).with_context(invalid)?;
        Ok(Self { setting, options, file, verifies_by_default })
    }

    /// Returns the address of a SQLite file.
    pub fn of_file(setting: &'static str, file: &Path) -> Result<Self> {
        Self::parse(setting, &sqlite_url(file, "")?)
    }

    /// Describes where the database is, for the log. It leaves out the user and the password.
    pub fn location(&self) -> Result<String> {
        if let Some(file) = &self.file {
            return Ok(format!("the SQLite database {}", std::path::absolute(file)?.display()));
        }
        let server = PgConnectOptions::try_from(&self.options)?;
        let name = server.get_database().unwrap_or(server.get_username());
        let host =
            server.get_socket().and_then(|folder| folder.to_str()).unwrap_or(server.get_host());
        Ok(format!("the PostgreSQL database {name} at {host}:{}", server.get_port()))
    }

    pub fn is_sqlite(&self) -> bool {
        self.file.is_some()
    }

    pub fn is_missing_file(&self) -> bool {
        self.file.as_ref().is_some_and(|file| !file.exists())
    }

    /// Returns the error message for a failure to open this database.
    pub fn open_error_message(&self) -> String {
        format!("cannot open the database in {}", self.setting)
    }

    /// Opens one connection, and fails if that takes longer than `CONNECT_TIMEOUT`.
    pub async fn connect(&self) -> Result<AnyConnection> {
        let is_silent = || format!("the database in {} does not answer", self.setting);
        let connected = tokio::time::timeout(CONNECT_TIMEOUT, self.options.connect()).await;
        let connected = match connected.with_context(is_silent)? {
            Err(error) if self.verifies_by_default && tls::is_verification_error(&error) => {
                Err(error).context(tls::VERIFICATION_HINT)
            }
            outcome => outcome.map_err(Into::into),
        };
        connected.with_context(|| self.open_error_message())
    }

    /// Connects for reading. A SQLite file is opened read-only and stays unchanged, byte for byte;
    /// a PostgreSQL connection is an ordinary one.
    pub async fn connect_for_reading(&self) -> Result<AnyConnection> {
        let Some(file) = &self.file else { return self.connect().await };
        // Even a read-only connection creates SQLite's log, unless the file is opened as immutable.
        let is_immutable = !path_with_suffix(file, WAL_SUFFIX)?.exists();
        let url = sqlite_url(file, &format!("mode=ro&immutable={is_immutable}"))?;
        Self::parse(self.setting, &url)?.connect().await
    }

    /// Turns on SQLite's write-ahead log, so that readers never wait for a writer. The setting is
    /// stored in the file. Does nothing on PostgreSQL.
    pub async fn enable_wal(&self, connection: &mut AnyConnection) -> Result<()> {
        if self.is_sqlite() {
            let switch = sqlx::raw_sql("PRAGMA journal_mode = WAL").execute(connection);
            switch.await.with_context(|| self.open_error_message())?;
        }
        Ok(())
    }

    /// Opens the write-ahead log of a SQLite database that is in use, so that it can be flushed.
    /// Returns `None` for PostgreSQL.
    pub fn open_wal(&self) -> Result<Option<File>> {
        let Some(file) = &self.file else { return Ok(None) };
        let path = path_with_suffix(file, WAL_SUFFIX)?;
        let log = File::options().write(true).open(&path);
        log.map(Some).with_context(|| file_error_message(&path))
    }

    /// Creates the SQLite file and its lock file if they are missing, and restricts all of the
    /// database's files to their owner. SQLite gives a new log the permissions of the main file.
    pub fn create_private_files(&self) -> Result<()> {
        let Some(file) = &self.file else { return Ok(()) };
        create_if_missing(file)?;
        create_if_missing(&path_with_suffix(file, LOCK_SUFFIX)?)?;
        for ending in ["", LOCK_SUFFIX, WAL_SUFFIX, WAL_INDEX_SUFFIX] {
            let path = path_with_suffix(file, ending)?;
            // Only warn: some file systems have no permissions, and another user may own the file.
            if path.exists()
                && let Err(error) = keep_to_owner(&path)
            {
                tracing::warn!("cannot keep others from reading {}: {error}", path.display());
            }
        }
        Ok(())
    }
}

/// Returns the file that a SQLite URL names. On Windows, `sqlite:///C:/ghostword.db` has a slash
/// before the drive, which is no part of the path.
fn sqlite_path(url: &str, is_windows: bool) -> Result<PathBuf> {
    let options = SqliteConnectOptions::from_str(url)?;
    let path = options.get_filename().to_string_lossy();
    Ok(match path.as_bytes() {
        [b'/', drive, b':', ..] if is_windows && drive.is_ascii_alphabetic() => path[1..].into(),
        _ => options.get_filename().to_owned(),
    })
}

/// Builds the URL of a SQLite file, with every special character of its path escaped. The driver
/// would otherwise read the start of a path as a host and a port, and so misread `C:/` or a space.
fn sqlite_url(file: &Path, options: &str) -> Result<String> {
    let path = file.to_str().with_context(|| format!("{} is not UTF-8", file.display()))?;
    Ok(format!("sqlite:{}?{options}", utf8_percent_encode(path, NON_ALPHANUMERIC)))
}

/// Creates an empty file that only its owner can access, unless the file exists. An existing file
/// is not opened, because closing any handle to it would release SQLite's own locks.
fn create_if_missing(path: &Path) -> Result<()> {
    if !path.exists() {
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(path).with_context(|| file_error_message(path))?;
    }
    Ok(())
}

/// Removes all of a file's permissions except its owner's.
#[cfg(unix)]
fn keep_to_owner(path: &Path) -> std::io::Result<()> {
    use std::{fs::Permissions, os::unix::fs::PermissionsExt};
    let owners_part = path.metadata()?.permissions().mode() & 0o700;
    std::fs::set_permissions(path, Permissions::from_mode(owners_part))
}

/// Does nothing: outside Unix, a file inherits the permissions of its folder.
#[cfg(not(unix))]
fn keep_to_owner(_path: &Path) -> std::io::Result<()> {
    Ok(())
}

/// Returns the path of `file` with `suffix` appended. Like SQLite, it first resolves symbolic
/// links, so `file` must exist.
pub fn path_with_suffix(file: &Path, suffix: &str) -> Result<PathBuf> {
    let mut name = file.canonicalize().with_context(|| file_error_message(file))?.into_os_string();
    name.push(suffix);
    Ok(name.into())
}

pub fn file_error_message(path: &Path) -> String {
    format!("cannot open the database file {}", path.display())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_driver_opens_the_same_file_that_we_lock() {
        for (url, path) in [
            ("sqlite://ghostword.db", "ghostword.db"),
            ("sqlite:///var/lib/a.db?mode=rwc", "/var/lib/a.db"),
            ("sqlite://C:/Users/Ana Sol/a.db", "C:/Users/Ana Sol/a.db"),
            (r"sqlite://C:\bots\a.db", r"C:\bots\a.db"),
            ("sqlite://my données #1.db", "my données #1.db"),
            ("sqlite://a/../100%25.db", "a/../100%.db"),
        ] {
            let address = Address::parse(DATABASE_URL, url).unwrap();
            let driver = SqliteConnectOptions::try_from(&address.options).unwrap();
            assert_eq!([driver.get_filename(), &address.file.unwrap()], [Path::new(path); 2]);
        }
    }

    #[test]
    fn only_windows_drops_the_slash_before_a_drive() {
        let path = |is_windows| sqlite_path("sqlite:///C:/a.db", is_windows).unwrap();
        assert_eq!([path(true), path(false)], ["C:/a.db", "/C:/a.db"].map(PathBuf::from));
    }

    #[test]
    fn the_location_has_no_password() {
        let address = Address::parse(DATABASE_URL, "postgres://me:hunter2@127.0.0.1:1/games");
        let location = address.unwrap().location().unwrap();
        assert_eq!(location, "the PostgreSQL database games at 127.0.0.1:1");
    }
}
