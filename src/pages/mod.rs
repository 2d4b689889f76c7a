//! Everything that people read apart from the games' own boards and pages.

mod import;
pub mod lists;
pub mod moderation;
mod settings;
mod standings;
mod stats;

pub use import::{OptionStyle, import_failure, import_report, upload_failure};
pub use settings::settings;
pub use standings::{leaderboard, named, profile};
pub use stats::{size, stats};
