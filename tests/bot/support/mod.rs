//! Provides a mock Discord server on loopback (the stand-in), and simulated users of the bot.

mod bot;
pub mod crowd;
mod database;
mod distance;
pub mod gateway;
mod limits;
mod payloads;
mod recaps;
mod rest;
mod shown;
mod snapshots;
mod standin;

use std::time::{Duration, Instant};

pub use bot::{Bot, MONITORED, Process, assert_private, program};
pub use database::Database;
pub use limits::{components, items};
pub use payloads::{ADMIN, ANA, BEN, CAI, Channel, MOD, User, guild, guild_with_system_channel};
pub use serde_json::json;
pub use shown::Shown;
pub use snapshots::snapshot_settings;
pub use standin::{Fault, StandIn, TOKEN};

/// Polls until `has_happened` returns true. The 60-second timeout only turns a hang into a failure,
/// whose message names `what`.
pub async fn until(what: &str, mut has_happened: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !has_happened().await {
        assert!(start.elapsed() < Duration::from_secs(60), "still waiting for {what}");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}
