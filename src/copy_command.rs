//! The terminal output of `ghostword copy-database`: a progress bar and one final line.

use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use tokio::runtime::Builder;

use crate::{
    i18n::{Locale, say},
    store::{CopyOutcome, CopyProgress, CopyStage, Store},
};

/// Copies the database at the URL `source` to `target`, and returns the success message to print.
/// Any other outcome is an error. The progress bar is drawn only at a terminal.
pub fn copy_database(source: &str, target: &str, locale: Locale) -> Result<String> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")?;
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    let show = |CopyProgress { stage, done, rows }| {
        bar.set_message(match stage {
            CopyStage::Copying => say!(locale, "copy-copying"),
            CopyStage::Comparing => say!(locale, "copy-comparing"),
        });
        bar.set_length(rows);
        bar.set_position(done);
    };
    let runtime = Builder::new_current_thread().enable_all().build()?;
    match runtime.block_on(Store::copy(source, target, show))? {
        CopyOutcome::Copied { rows } => Ok(say!(locale, "copy-done", count = rows)),
        CopyOutcome::NoSource => bail!(say!(locale, "copy-no-source")),
        CopyOutcome::TargetNotEmpty { table } => {
            bail!(say!(locale, "copy-target-not-empty", table = table))
        }
        CopyOutcome::Differs { table } => bail!(say!(locale, "copy-differs", table = table)),
    }
}
