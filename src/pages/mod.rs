//! Everything that people read apart from the boards.

mod import;
mod standings;
mod stats;

pub use import::{OptionStyle, flaw, import_failure, import_report, upload_failure};
pub use standings::{leaderboard, profile};
pub use stats::{size, stats};
