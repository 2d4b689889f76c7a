//! Builds every page that the bot shows, apart from the games' own boards and pages.

mod channel_setup;
mod daily_results;
pub mod entries;
mod greeting;
mod import;
pub mod leaderboard;
pub mod lists;
pub mod moderation;
mod paging;
mod profile;
mod recap;
mod settings;
mod stats;

pub use channel_setup::channel_setup;
pub use greeting::greeting;
pub use import::{OptionStyle, import_failure, import_report, upload_failure};
pub use moderation::name_and_mention;
pub use profile::profile;
pub use recap::{FinishedPeriod, PODIUM_LINES, RecapData, recap};
pub use settings::settings;
pub use stats::{format_size, stats};
