//! Implements `ghostword copy-database` and `ghostword backup`, which each show a progress bar and
//! print one final line.

use std::path::Path;

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::{
    i18n::{Locale, say},
    runtime::block_on,
    stop_signal,
    store::{BackupOutcome, CopyOutcome, CopyProgress, CopyStage, Store},
    terminal::Console,
};

/// Copies the database at the URL `source` to the URL `target`.
pub fn copy_database(console: &Console, source: &str, target: &str) -> Result<()> {
    let locale = console.locale;
    match block_on(Store::copy(source, target, progress_bar(locale)?))? {
        CopyOutcome::Copied { rows } => {
            console.print_verbatim(&say!(locale, "copy-done", count = rows))
        }
        CopyOutcome::NoSource => bail!(say!(locale, "database-missing")),
        CopyOutcome::TargetNotEmpty { table } => {
            bail!(say!(locale, "copy-target-not-empty", table = table))
        }
        CopyOutcome::Differs { table } => bail!(say!(locale, "copy-differs", table = table)),
    }
}

/// Copies the database at the URL `source` into a new SQLite file.
pub fn back_up(console: &Console, source: &str, file: &Path) -> Result<()> {
    let locale = console.locale;
    let name = file.display().to_string();
    let outcome = block_on(async {
        // Without a handler, a signal would leave the unfinished copy behind.
        let stop = stop_signal::listen()?;
        tokio::select! {
            outcome = Store::back_up(source, file, progress_bar(locale)?) => outcome,
            () = stop => bail!(say!(locale, "backup-interrupted")),
        }
    });
    match outcome? {
        BackupOutcome::Saved => console.print_verbatim(&say!(locale, "backup-done", file = name)),
        BackupOutcome::NoSource => bail!(say!(locale, "database-missing")),
        BackupOutcome::FileExists(path) => {
            bail!(say!(locale, "backup-file-exists", file = path.display().to_string()))
        }
    }
}

/// Returns a function that shows a copy's progress. The bar is drawn only at a terminal, and goes
/// away when the function is dropped.
fn progress_bar(locale: Locale) -> Result<impl Fn(CopyProgress)> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")?;
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    Ok(move |CopyProgress { stage, done, rows }| {
        bar.set_message(match stage {
            CopyStage::Copying => say!(locale, "copy-copying"),
            CopyStage::Comparing => say!(locale, "copy-comparing"),
        });
        bar.set_length(rows);
        bar.set_position(done);
    })
}
