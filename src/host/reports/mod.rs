//! The pages about what has been played: standings, reviews and reports.

pub mod finished_games;
pub mod matches;
pub mod progress;
pub mod standings;
