//! Copies a database into a new SQLite file while a bot may be writing to it.
//!
//! The copy shows the database at one moment. It is made in a temporary folder and then renamed, so
//! a file with the backup's name is always whole.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use sqlx::{AnyConnection, Connection};
use tempfile::TempPath;

use super::{CopyOutcome, CopyProgress, copy_into};
use crate::store::{
    Store,
    db::{
        address::{Address, DATABASE_URL, WAL_SUFFIX},
        schema,
    },
};

/// How a backup ended. Only `Saved` leaves a new file.
#[derive(Debug, PartialEq, Eq)]
pub enum BackupOutcome {
    Saved,
    /// The source does not exist, or is not a ghostword database.
    NoSource,
    /// This file is in the way. It may be the only good backup, so it is never replaced.
    FileExists(PathBuf),
}

impl Store {
    /// Backs the database at `source_url` up to `file`, which only its owner can then read. The
    /// progress is reported only for PostgreSQL.
    pub async fn back_up(
        source_url: &str,
        file: &Path,
        report: impl FnMut(CopyProgress),
    ) -> Result<BackupOutcome> {
        // SQLite would apply the log of an earlier database of that name to the backup.
        let mut log = file.as_os_str().to_owned();
        log.push(WAL_SUFFIX);
        if let Some(path) = [file.to_owned(), log.into()].into_iter().find(|path| path.exists()) {
            return Ok(BackupOutcome::FileExists(path));
        }
        let from = Address::parse(DATABASE_URL, source_url)?;
        let Some((mut source, format)) = schema::connect_to_existing(&from).await? else {
            return Ok(BackupOutcome::NoSource);
        };
        let written = write_backup(file, &from, &mut source, format, report).await;
        written.with_context(|| format!("cannot write the backup {}", file.display()))?;
        source.close().await?;
        Ok(BackupOutcome::Saved)
    }
}

/// Fills a temporary file from `source`, flushes it, and gives it the name `file`.
async fn write_backup(
    file: &Path,
    from: &Address,
    source: &mut AnyConnection,
    format: usize,
    report: impl FnMut(CopyProgress),
) -> Result<()> {
    let file = std::path::absolute(file)?;
    let folder = tempfile::Builder::new()
        .prefix("unfinished-backup-")
        .tempdir_in(file.parent().unwrap_or(&file))?;
    let unfinished = folder.path().join("backup.db");
    let to = Address::of_file("the backup", &unfinished)?;
    if from.is_sqlite() {
        // This is far quicker than copying rows, and a damaged value does not stop it.
        to.create_private_files()?;
        let copy = sqlx::query("VACUUM INTO $1").bind(unfinished.to_string_lossy().into_owned());
        copy.execute(source).await?;
    } else {
        let mut snapshot =
            source.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?;
        let outcome = copy_into(&to, &mut snapshot, format, report).await?;
        ensure!(matches!(outcome, CopyOutcome::Copied { .. }), "it differs from the database");
        snapshot.commit().await?;
    }
    File::options().write(true).open(&unfinished)?.sync_all()?;
    TempPath::try_from_path(unfinished)?.persist_noclobber(file)?;
    Ok(())
}
