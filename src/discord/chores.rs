//! The clock that drives skipped turns and tidying up.

use std::{sync::Arc, time::Duration};

use tokio::time::{Interval, MissedTickBehavior, interval, timeout};
use tracing::{error, warn};

use super::{bot::Bot, edits, message::Message, reply::Reply};
use crate::{calendar::Time, ids::ChannelId};

const SKIP_EVERY: Duration = Duration::from_millis(500);
const FORGET_CALLERS_EVERY: Duration = Duration::from_secs(1);
const EVICT_EVERY: Duration = Duration::from_mins(5);
const CLEAN_UP_EVERY: Duration = Duration::from_hours(1);
/// Frees a table from a database that neither answers nor fails.
const SKIP_PATIENCE: Duration = Duration::from_secs(45);

pub async fn run(bot: Arc<Bot>) {
    let mut skips = every(SKIP_EVERY);
    let mut callers = every(FORGET_CALLERS_EVERY);
    let mut evictions = every(EVICT_EVERY);
    let mut clean_ups = every(CLEAN_UP_EVERY);
    while !bot.tasks.is_closed() {
        tokio::select! {
            _ = skips.tick() => for channel in bot.host.moves.claim_overdue(Time::now()) {
                bot.tasks.spawn(skip(Arc::clone(&bot), channel));
            },
            _ = callers.tick() => bot.gate.forget_quiet_callers(),
            _ = evictions.tick() => {
                bot.host.upkeep.evict_idle();
                bot.live.evict_idle();
            }
            _ = clean_ups.tick() => {
                bot.tasks.spawn(clean_up(Arc::clone(&bot)));
            }
        }
    }
}

fn every(period: Duration) -> Interval {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}

/// The skip counts whether or not the bot may post its board.
async fn skip(bot: Arc<Bot>, channel: ChannelId) {
    let skipped = timeout(SKIP_PATIENCE, bot.host.moves.skip(channel, Time::now())).await;
    let mut view = match skipped.unwrap_or_else(|elapsed| Err(elapsed.into())) {
        Ok(Some(view)) => view,
        Ok(None) => return,
        Err(fault) => return error!("cannot skip a turn: {fault:#}"),
    };
    let message = Message::of_view(&mut view, bot.picture_size);
    let sent = Reply::unprompted(&bot, channel).send(&message, bot.style, None).await;
    let sent = sent.inspect_err(|error| warn!("a skipped turn was not announced: {error}"));
    edits::tidy_boards(&bot, view, None, sent.ok()).await;
}

async fn clean_up(bot: Arc<Bot>) {
    if let Err(fault) = bot.host.upkeep.clean_up(Time::now()).await {
        error!("cannot clean up the database: {fault:#}");
    }
}
