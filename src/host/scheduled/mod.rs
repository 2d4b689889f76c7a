//! The work that runs without a request: the scheduler's jobs, and the clean-up.

pub mod autoplay;
pub mod channel_setup;
pub mod cleanup;
pub mod jobs;
pub mod membership;
pub mod recaps;
pub mod reminders;
