//! The clocks that drive what falls due, and tidying up.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
    sync::Arc,
    time::Duration,
};

use futures_util::{StreamExt, stream::FuturesUnordered};
use tokio::time::{Interval, MissedTickBehavior, interval, sleep};
use tracing::error;

use super::{bot::Bot, unasked};
use crate::{
    calendar::Time,
    host::{Due, FairQueue},
};

const LOOK_EVERY: Duration = Duration::from_millis(500);
const FORGET_CALLERS_EVERY: Duration = Duration::from_secs(1);
const EVICT_EVERY: Duration = Duration::from_mins(5);
const CLEAN_UP_EVERY: Duration = Duration::from_hours(1);
const CHECK_SHARDS_EVERY: Duration = Duration::from_millis(500);
/// Enough to keep the queue of requests busy. The rest of a crowd is seen to only as the queue
/// moves, so that no one's turn runs while its announcement waits.
const DUE_AT_ONCE: usize = 32;
/// What is due in one server is spread over so many places in that line, which leaves room for others.
const PLACES_A_SERVER: u64 = 7;

pub async fn run(bot: Arc<Bot>) {
    tokio::join!(see_to_what_is_due(&bot), tidy_memory(&bot), clean_up(&bot));
}

async fn see_to_what_is_due(bot: &Arc<Bot>) {
    let queue = FairQueue::new(DUE_AT_ONCE);
    let spread = RandomState::new();
    let see_to_in_turn = async |due: Due, guild| {
        let _turn = queue.turn((guild, spread.hash_one(due) % PLACES_A_SERVER)).await;
        // A stop waits for this task, but not for those still in line. A panic is logged already.
        let _ = bot.tasks.spawn(unasked::see_to(Arc::clone(bot), due)).await;
        (due, guild)
    };
    let mut in_line = HashSet::new();
    // Such as a race whose last racer finishes while its message is being updated.
    let mut due_again = HashSet::new();
    let mut work = FuturesUnordered::new();
    let mut ticks = every(LOOK_EVERY);
    loop {
        tokio::select! {
            _ = ticks.tick() => {
                if let Some(rest) = bot.api.pace.long_pause() {
                    bot.host.hearing.note_muted_until(Time::now() + rest);
                }
                for (due, guild) in bot.host.agenda.claim_overdue(Time::now()) {
                    if in_line.insert(due) {
                        work.push(see_to_in_turn(due, guild));
                    } else {
                        due_again.insert(due);
                    }
                }
            }
            Some((due, guild)) = work.next() => {
                if due_again.remove(&due) {
                    work.push(see_to_in_turn(due, guild));
                } else {
                    in_line.remove(&due);
                }
            }
        }
    }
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
                bot.race_messages.retain(|_, message| !message.needs_bot_token());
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
