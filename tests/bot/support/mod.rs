//! A stand-in for Discord on loopback, and the people who use the bot through it.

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

pub use bot::{Bot, MONITORED, program};
pub use database::Database;
pub use limits::{components, items};
pub use payloads::{ADMIN, ANA, BEN, CAI, Channel, MOD, User, guild};
pub use serde_json::json;
pub use shown::Shown;
pub use snapshots::snapshot_settings;
pub use standin::{Fault, StandIn, TOKEN};

/// Waits for something that is bound to happen. The limit only turns a hang into a failure.
pub async fn until(what: &str, mut has_happened: impl AsyncFnMut() -> bool) {
    let start = Instant::now();
    while !has_happened().await {
        assert!(start.elapsed() < Duration::from_secs(60), "still waiting for {what}");
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}
