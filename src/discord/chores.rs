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
const SAVE_BOARD_NOTES_EVERY: Duration = Duration::from_millis(250);
const FORGET_CALLERS_EVERY: Duration = Duration::from_secs(1);
const EVICT_EVERY: Duration = Duration::from_mins(5);
const CLEAN_UP_EVERY: Duration = Duration::from_hours(1);
const CHECK_SHARDS_EVERY: Duration = Duration::from_millis(500);
/// Enough to keep the queue of requests busy. The rest of a crowd is seen to only as the queue
/// moves, so that no one's turn runs while its announcement waits.
const DUE_AT_ONCE: usize = 32;
/// Recaps have a line of their own. It is shorter than the queue's requests in flight, which leaves
/// room for others when Discord is slow.
const RECAPS_AT_ONCE: usize = 8;
/// What is due in one server is spread over so many places in that line, which leaves room for others.
const PLACES_A_SERVER: u64 = 7;

/// What is being seen to, or waits for that.
#[derive(Default)]
struct Line {
    standing: HashSet<Due>,
    /// Such as a race whose last racer finishes while its message is being updated.
    due_again: HashSet<Due>,
}

impl Line {
    /// Whether to see to it, which is not while it stands in line already.
    fn admit(&mut self, due: Due) -> bool {
        let is_new = self.standing.insert(due);
        if !is_new {
            self.due_again.insert(due);
        }
        is_new
    }

    /// Whether to see to it once more, as it has come due meanwhile.
    fn finish(&mut self, due: Due) -> bool {
        let is_due_again = self.due_again.remove(&due);
        if !is_due_again {
            self.standing.remove(&due);
        }
        is_due_again
    }
}

pub async fn run(bot: Arc<Bot>) {
    tokio::join!(
        see_to_what_is_due(&bot),
        save_board_notes(&bot),
        tidy_memory(&bot),
        clean_up(&bot)
    );
}

async fn see_to_what_is_due(bot: &Arc<Bot>) {
    let queue = FairQueue::new(DUE_AT_ONCE);
    let recaps = FairQueue::new(RECAPS_AT_ONCE);
    let spread = RandomState::new();
    let see_to_in_turn = async |due: Due, guild| {
        let queue = if matches!(due, Due::Recap(_)) { &recaps } else { &queue };
        let _turn = queue.turn((guild, spread.hash_one(due) % PLACES_A_SERVER)).await;
        // A stop waits for this task, but not for those still in line. A panic is logged already.
        let task = bot.tasks.spawn(unasked::see_to(Arc::clone(bot), due));
        let _ = task.await;
        (due, guild)
    };
    let mut line = Line::default();
    let mut work = FuturesUnordered::new();
    let mut ticks = every(LOOK_EVERY);
    loop {
        tokio::select! {
            _ = ticks.tick() => {
                if let Some(rest) = bot.api.pace.long_pause() {
                    bot.host.hearing.note_muted_until(Time::now() + rest);
                }
                for (due, guild) in bot.host.agenda.claim_overdue(Time::now()) {
                    if line.admit(due) {
                        work.push(see_to_in_turn(due, guild));
                    }
                }
            }
            Some((due, guild)) = work.next() => {
                if line.finish(due) {
                    work.push(see_to_in_turn(due, guild));
                }
            }
        }
    }
}

async fn save_board_notes(bot: &Bot) {
    let mut ticks = every(SAVE_BOARD_NOTES_EVERY);
    loop {
        ticks.tick().await;
        bot.host.removals.save_board_notes().await;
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::RaceId;

    #[test]
    fn what_comes_due_while_it_is_in_line_is_seen_to_once_more_afterwards() {
        let (race, other) = (Due::Race(RaceId(1)), Due::Race(RaceId(2)));
        let mut line = Line::default();
        assert_eq!(
            [race, race, race, other].map(|due| line.admit(due)),
            [true, false, false, true]
        );
        assert_eq!([race, other].map(|due| line.finish(due)), [true, false]);
        assert!(!line.admit(race), "it stands in line for its second go");
        assert_eq!([race, race].map(|due| line.finish(due)), [true, false]);
        assert!(line.admit(race) && line.admit(other));
    }
}
