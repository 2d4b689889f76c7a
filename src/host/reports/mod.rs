//! The pages about what has been played: standings, reviews, reports and a list's progress.

pub mod finished_games;
pub mod matches;
pub mod progress;
pub mod standings;
