//! The global rate limiter for requests that use the bot token. Interaction responses are exempt.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use tokio::{
    sync,
    time::{Instant, sleep_until},
};
use tracing::warn;

use crate::{
    host::{FairQueue, Permit},
    ids::GuildId,
    shards::Shards,
};

/// The rate at which requests start. With `MAX_IN_FLIGHT` it stays within Discord's 50 a second,
/// even if all the requests in flight arrive at once.
const REQUESTS_PER_SECOND: u32 = 40;
const MAX_IN_FLIGHT: usize = 10;
/// The limit on one server's concurrent requests, so that a slow server cannot block the others.
const MAX_IN_FLIGHT_PER_SERVER: usize = 4;
/// The number of 401, 403 and 429 responses in a minute at which requests are paused. Discord bans
/// an IP address for 10,000 of them in ten minutes.
const MAX_INVALID_REQUESTS_PER_MINUTE: u32 = 600;
const MINUTE: Duration = Duration::from_mins(1);

/// Spaces requests out, limits how many are in flight, and pauses them all when Discord requires
/// it.
pub struct RateLimiter {
    /// The minimum time between the starts of two requests.
    interval: Duration,
    /// The earliest time for the next request. Requests acquire this lock in order of arrival.
    next: sync::Mutex<Instant>,
    paused_until: Mutex<Instant>,
    in_flight: FairQueue,
    invalid_requests: Mutex<InvalidRequests>,
}

/// The count of 401, 403 and 429 responses in the current one-minute window.
struct InvalidRequests {
    since: Instant,
    count: u32,
}

impl RateLimiter {
    /// Creates a limiter with this process's share of the rate. Discord's limit is per token, so
    /// the rate is divided between processes in proportion to their shards.
    pub fn new(shards: Shards) -> Self {
        let second = Duration::from_secs(1);
        let gap = second / REQUESTS_PER_SECOND * shards.total / shards.count() as u32;
        Self {
            interval: gap.min(second),
            next: Instant::now().into(),
            paused_until: Instant::now().into(),
            in_flight: FairQueue::with_places(MAX_IN_FLIGHT, MAX_IN_FLIGHT_PER_SERVER),
            invalid_requests: InvalidRequests { since: Instant::now(), count: 0 }.into(),
        }
    }

    /// Waits until a request may be sent. The request counts as in flight until the returned permit
    /// is dropped. The requests that concern no server share one server's places.
    pub async fn acquire(&self, guild: Option<GuildId>) -> Permit<'_> {
        let permit = self.in_flight.acquire(guild.unwrap_or(GuildId(0))).await;
        let mut next = self.next.lock().await;
        // Check again after each sleep, as a pause may have begun or been extended meanwhile.
        loop {
            let due = self.pause_end().max(*next);
            if due <= Instant::now() {
                break;
            }
            sleep_until(due).await;
        }
        *next = Instant::now() + self.interval;
        permit
    }

    /// Pauses all requests for at least `length`. Returns true if they were not paused already.
    pub fn pause(&self, length: Duration) -> bool {
        let mut end = self.paused_until.lock().unwrap_or_else(PoisonError::into_inner);
        let was_running = *end <= Instant::now();
        *end = (*end).max(Instant::now() + length);
        was_running
    }

    /// Counts a response that Discord counts towards an IP ban. At the limit, it pauses requests
    /// for the rest of the minute.
    pub fn record_invalid_request(&self) {
        let mut invalid_requests =
            self.invalid_requests.lock().unwrap_or_else(PoisonError::into_inner);
        if invalid_requests.since.elapsed() >= MINUTE {
            *invalid_requests = InvalidRequests { since: Instant::now(), count: 0 };
        }
        invalid_requests.count += 1;
        if invalid_requests.count == MAX_INVALID_REQUESTS_PER_MINUTE {
            warn!("Discord refuses too many requests; pausing them so as not to be banned");
            self.pause(MINUTE.saturating_sub(invalid_requests.since.elapsed()));
        }
    }

    /// Returns the time left in the current pause if that is over a minute, which is too long for a
    /// game to wait.
    pub fn remaining_long_pause(&self) -> Option<Duration> {
        let rest = self.pause_end() - Instant::now();
        (rest > MINUTE).then_some(rest)
    }

    fn pause_end(&self) -> Instant {
        *self.paused_until.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use tokio::time::sleep;

    use super::*;

    /// Simulates `count` concurrent requests, each from its own server, and returns their start
    /// times in milliseconds, sorted.
    async fn send(limiter: &RateLimiter, count: usize, each_takes: Duration) -> Vec<u128> {
        let start = Instant::now();
        let mut times = join_all((0..count).map(async |server| {
            let _in_flight = limiter.acquire(Some(GuildId(server as u64))).await;
            let sent_at = start.elapsed().as_millis();
            sleep(each_takes).await;
            sent_at
        }))
        .await;
        times.sort_unstable();
        times
    }

    #[tokio::test(start_paused = true)]
    async fn forty_go_in_a_second_and_processes_share_them() {
        for (shards, a_second) in [("0/1", 40), ("4-7/16", 10)] {
            let times = send(&RateLimiter::new(shards.parse().unwrap()), 200, Duration::ZERO).await;
            assert!(times.windows(a_second + 1).all(|run| run[a_second] - run[0] == 1000));
        }
    }

    #[tokio::test(start_paused = true)]
    async fn ten_are_in_flight_at_most() {
        let times = send(&RateLimiter::new(Shards::all(1)), 11, Duration::from_secs(20)).await;
        assert_eq!(times[9..], [225, 20_000]);
    }

    #[tokio::test(start_paused = true)]
    async fn one_servers_slow_requests_leave_six_places_to_the_others() {
        let pace = RateLimiter::new(Shards::all(1));
        let slow_server = join_all((0..50).map(async |_| {
            let _in_flight = pace.acquire(Some(GuildId(99))).await;
            sleep(Duration::from_secs(20)).await;
        }));
        let others = async {
            sleep(Duration::from_secs(1)).await;
            send(&pace, 7, Duration::from_secs(5)).await
        };
        assert_eq!(tokio::join!(slow_server, others).1[5..], [125, 5000]);
    }

    #[tokio::test(start_paused = true)]
    async fn refusals_never_come_fast_enough_for_a_ban() {
        let pace = RateLimiter::new(Shards::all(1));
        let start = Instant::now();
        let mut refused = 0;
        while start.elapsed() < 10 * MINUTE {
            drop(pace.acquire(None).await);
            pace.record_invalid_request();
            refused += 1;
        }
        assert_eq!((refused, pace.remaining_long_pause()), (6001, None));
        pace.pause(2 * MINUTE);
        assert_eq!(pace.remaining_long_pause(), Some(2 * MINUTE));
    }

    #[tokio::test(start_paused = true)]
    async fn a_pause_holds_what_is_already_waiting_and_never_shortens() {
        let pace = RateLimiter::new(Shards::all(1));
        let ban = async {
            sleep(Duration::from_millis(10)).await;
            [pace.pause(Duration::from_secs(60)), pace.pause(Duration::from_secs(1))]
        };
        let (times, was_running) = tokio::join!(send(&pace, 3, Duration::ZERO), ban);
        assert_eq!((times, was_running), (vec![0, 60_010, 60_035], [true, false]));
    }
}
