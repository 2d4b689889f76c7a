//! The clock that drives skipped turns and tidying up.

use std::{sync::Arc, time::Duration};

use tokio::time::{MissedTickBehavior, interval, timeout};
use tracing::{error, warn};

use super::{Bot, message::Message, reply::Reply};
use crate::table::Time;

const SKIP_EVERY: Duration = Duration::from_millis(500);
const EVICT_EVERY: Duration = Duration::from_mins(5);
const CLEAN_UP_EVERY: Duration = Duration::from_hours(1);
/// Frees a table from a database that neither answers nor fails.
const SKIP_PATIENCE: Duration = Duration::from_secs(45);

pub async fn run(bot: Arc<Bot>) {
    let [mut skips, mut evictions, mut clean_ups] =
        [SKIP_EVERY, EVICT_EVERY, CLEAN_UP_EVERY].map(|period| {
            let mut ticks = interval(period);
            ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
            ticks
        });
    while !bot.tasks.is_closed() {
        tokio::select! {
            _ = skips.tick() => for channel in bot.host.overdue(Time::now()) {
                bot.tasks.spawn(skip(Arc::clone(&bot), channel));
            },
            _ = evictions.tick() => {
                bot.host.evict_idle();
                bot.live.evict_idle();
            }
            _ = clean_ups.tick() => drop(bot.tasks.spawn(clean_up(Arc::clone(&bot)))),
        }
    }
}

/// The skip counts whether or not the bot may post its board.
async fn skip(bot: Arc<Bot>, channel: u64) {
    let skipped = timeout(SKIP_PATIENCE, bot.host.skip(channel, Time::now())).await;
    let mut view = match skipped.unwrap_or_else(|elapsed| Err(elapsed.into())) {
        Ok(Some(view)) => view,
        Ok(None) => return,
        Err(fault) => return error!("cannot skip a turn: {fault:#}"),
    };
    let message = Message::of_view(&mut view, bot.picture_size);
    let sent = Reply::unprompted(&bot.api, channel).send(&message, bot.style, None).await;
    let sent = sent.inspect_err(|error| warn!("a skipped turn was not announced: {error}"));
    bot.settle(view, None, sent.ok()).await;
}

async fn clean_up(bot: Arc<Bot>) {
    if let Err(fault) = bot.host.clean_up(Time::now()).await {
        error!("cannot clean up the database: {fault:#}");
    }
}
