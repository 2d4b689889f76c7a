//! The clocks that drive skipped turns and tidying up.

use std::{collections::HashSet, sync::Arc, time::Duration};

use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::time::{Interval, MissedTickBehavior, interval, sleep, timeout};
use tracing::{error, warn};

use super::{bot::Bot, edits, reply::Reply};
use crate::{
    calendar::Time,
    host::{Error, FairQueue},
    ids::ChannelId,
};

const SKIP_EVERY: Duration = Duration::from_millis(500);
const FORGET_CALLERS_EVERY: Duration = Duration::from_secs(1);
const EVICT_EVERY: Duration = Duration::from_mins(5);
const CLEAN_UP_EVERY: Duration = Duration::from_hours(1);
const CHECK_SHARDS_EVERY: Duration = Duration::from_millis(500);
/// Enough to keep the queue of requests busy. The rest of a crowd is skipped only as the queue
/// moves, so that no one's turn runs while its announcement waits.
const SKIPS_AT_ONCE: usize = 32;
/// A server's channels are spread over so many places in that line, which leaves room for others.
const PLACES_A_SERVER: u64 = 7;
/// Frees a table from a database that neither answers nor fails.
const SKIP_PATIENCE: Duration = Duration::from_secs(45);

pub async fn run(bot: Arc<Bot>) {
    tokio::join!(skip_turns(&bot), tidy_memory(&bot), clean_up(&bot));
}

async fn skip_turns(bot: &Arc<Bot>) {
    let queue = FairQueue::new(SKIPS_AT_ONCE);
    let skip_in_turn = async |channel: ChannelId, guild| {
        let _turn = queue.turn((guild, channel.0 % PLACES_A_SERVER)).await;
        // A stop waits for this task, but not for those still in line. A panic is logged already.
        let _ = bot.tasks.spawn(skip(Arc::clone(bot), channel)).await;
        channel
    };
    let mut in_line = HashSet::new();
    let mut skips = FuturesUnordered::new();
    let mut ticks = every(SKIP_EVERY);
    loop {
        tokio::select! {
            _ = ticks.tick() => {
                if let Some(rest) = bot.api.pace.long_pause() {
                    bot.host.hearing.note_muted_until(Time::now() + rest);
                }
                for (channel, guild) in bot.host.moves.claim_overdue(Time::now()) {
                    if in_line.insert(channel) {
                        skips.push(skip_in_turn(channel, guild));
                    }
                }
            }
            Some(channel) = skips.next() => {
                in_line.remove(&channel);
            }
        }
    }
}

/// The skip counts whether or not the bot may post its board.
async fn skip(bot: Arc<Bot>, channel: ChannelId) {
    let skipped = timeout(SKIP_PATIENCE, bot.host.moves.skip(channel, Time::now())).await;
    let mut view = match skipped.unwrap_or_else(|elapsed| Err(Error::Fault(elapsed.into()))) {
        Ok(Some(view)) => view,
        Ok(None) | Err(Error::Refused(_) | Error::Duplicate) => return,
        Err(Error::Fault(fault)) => return error!("cannot skip a turn: {fault:#}"),
    };
    let mut sent = None;
    if bot.access.to(channel).may_post() {
        let message = bot.message_of(&mut view);
        let outcome = Reply::unprompted(&bot, channel).send(message, bot.style, None).await;
        sent = outcome.inspect_err(|error| warn!("a skipped turn was not announced: {error}")).ok();
    }
    edits::tidy_boards(&bot, view, None, sent).await;
}

async fn tidy_memory(bot: &Bot) {
    let mut callers = every(FORGET_CALLERS_EVERY);
    let mut evictions = every(EVICT_EVERY);
    loop {
        tokio::select! {
            _ = callers.tick() => bot.gate.forget_quiet_callers(),
            _ = evictions.tick() => {
                bot.host.upkeep.evict_idle();
                bot.live.evict_idle();
                bot.access.evict_idle();
            }
        }
    }
}

/// A stop may cut it short, as the next one finishes its work.
async fn clean_up(bot: &Bot) {
    loop {
        while !bot.host.upkeep.may_clean_up() {
            sleep(CHECK_SHARDS_EVERY).await;
        }
        if let Err(fault) = bot.host.upkeep.clean_up(Time::now()).await {
            error!("cannot clean up the database: {fault:#}");
        }
        sleep(CLEAN_UP_EVERY).await;
    }
}

fn every(period: Duration) -> Interval {
    let mut ticks = interval(period);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    ticks
}
