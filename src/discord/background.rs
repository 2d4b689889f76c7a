//! Runs the background tasks: the scheduler, cache eviction and the database cleanup.

use std::{sync::Arc, time::Duration};

use tokio::time::sleep;
use tracing::error;

use super::{scheduler, send::keeper::Keepers, state::bot::Bot};
use crate::{calendar::Time, host::scheduled::cleanup};

const EVICT_CALLERS_EVERY: Duration = Duration::from_secs(1);
const EVICT_KEEPERS_EVERY: Duration = Duration::from_secs(20);
const EVICT_EVERY: Duration = Duration::from_mins(5);
const CLEAN_UP_EVERY: Duration = Duration::from_hours(1);
const CHECK_SHARDS_EVERY: Duration = Duration::from_millis(500);

/// Runs the scheduler and the periodic maintenance. It never returns, and is aborted at shutdown.
pub async fn run(bot: Arc<Bot>, keepers: Arc<Keepers>) {
    let evict_idle = || {
        cleanup::evict_idle(&bot.host);
        bot.access.evict_idle();
        bot.api.routes.evict_idle();
    };
    tokio::join!(
        scheduler::run(Arc::clone(&bot), Arc::clone(&keepers)),
        run_every(EVICT_CALLERS_EVERY, || bot.flood_guard.evict_idle()),
        run_every(EVICT_KEEPERS_EVERY, || keepers.evict_idle()),
        run_every(EVICT_EVERY, evict_idle),
        clean_up_hourly(&bot)
    );
}

/// Calls `task` after each `interval`, and never returns.
async fn run_every(interval: Duration, task: impl Fn()) {
    loop {
        sleep(interval).await;
        task();
    }
}

/// Cleans up the database every hour, waiting each time until all shards are connected and caught
/// up. Shutdown may safely interrupt a cleanup, as the next one finishes its work.
async fn clean_up_hourly(bot: &Bot) {
    loop {
        while !cleanup::may_clean_up(&bot.host) {
            sleep(CHECK_SHARDS_EVERY).await;
        }
        if let Err(fault) = cleanup::clean_up(&bot.host, Time::now()).await {
            error!("cannot clean up the database: {fault:#}");
        }
        sleep(CLEAN_UP_EVERY).await;
    }
}
