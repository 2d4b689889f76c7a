//! Tracks the daily budget of gateway IDENTIFY calls, each of which starts a session. Discord
//! resets the token of a bot that exceeds the budget.

use std::{
    sync::atomic::{AtomicU32, Ordering::Relaxed},
    time::Duration,
};

use anyhow::Result;
use tokio::{
    sync::Mutex,
    time::{Instant, sleep, sleep_until, timeout},
};
use tracing::warn;

use crate::discord::rest::{application::SessionStartLimit, pauses::shortened_in_tests};

/// The number of the day's identifies that the bot always leaves unspent.
pub const RESERVE: u32 = 10;
/// The minimum time between two identifies, as Discord admits one shard per interval.
const IDENTIFY_INTERVAL: Duration = Duration::from_secs(5);
/// The timeout for asking Discord how many identifies are left. After it the local count is used,
/// as the gateway may be up while the API is down.
const FETCH_LIMIT_TIMEOUT: Duration = Duration::from_secs(3);
const MIN_WAIT: Duration = Duration::from_secs(5);

/// The remaining identifies, shared by all the shards of this process.
pub struct IdentifyBudget {
    /// The number of identifies left: the lower of Discord's figure and our own count.
    left: AtomicU32,
    /// When the budget resets and when the next identify is allowed. Shards queue on this lock.
    times: Mutex<Times>,
}

struct Times {
    reset: Instant,
    next_identify: Instant,
}

impl IdentifyBudget {
    pub fn new(limit: SessionStartLimit) -> Self {
        let times = Times { reset: reset_time(limit), next_identify: Instant::now() };
        Self { left: limit.remaining.into(), times: times.into() }
    }

    /// Waits until a shard may identify, and deducts one identify from the budget. `fetch_limit`
    /// fetches Discord's figure, which is needed each time because other processes share the
    /// budget. With only `RESERVE` left, it waits for the daily reset.
    pub async fn acquire<F: Future<Output = Result<SessionStartLimit>>>(
        &self,
        fetch_limit: impl Fn() -> F,
    ) {
        let mut times = self.times.lock().await;
        sleep_until(times.next_identify).await;
        loop {
            if let Ok(Ok(limit)) = timeout(FETCH_LIMIT_TIMEOUT, fetch_limit()).await {
                if Instant::now() < times.reset {
                    self.left.fetch_min(limit.remaining, Relaxed);
                } else {
                    self.left.store(limit.remaining, Relaxed);
                    times.reset = reset_time(limit);
                }
            }
            let left = self.left.load(Relaxed);
            if left > RESERVE {
                break;
            }
            let wait = MIN_WAIT.max(times.reset - Instant::now());
            warn!(
                "only {left} of the day's identifies are left, and {RESERVE} are kept in reserve; waiting {} s for Discord to allow more",
                wait.as_secs()
            );
            sleep(wait).await;
        }
        self.left.fetch_sub(1, Relaxed);
        times.next_identify = Instant::now() + shortened_in_tests(IDENTIFY_INTERVAL);
    }

    /// Refunds the identify that was taken for a connection that ended before it could identify.
    pub fn refund(&self) {
        self.left.fetch_add(1, Relaxed);
    }
}

fn reset_time(limit: SessionStartLimit) -> Instant {
    Instant::now() + Duration::from_millis(limit.reset_after.into())
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::*;

    fn for_an_hour(remaining: u32) -> SessionStartLimit {
        SessionStartLimit { remaining, reset_after: 3_600_000 }
    }

    /// Returns the second at which each of `count` identifies is allowed, starting with 13 left.
    /// `reported` gives Discord's figure at a given second, or `None` while the API is down.
    async fn identifies(count: usize, reported: impl Fn(u64) -> Option<u32>) -> Vec<u64> {
        let start = Instant::now();
        let identify_budget = IdentifyBudget::new(for_an_hour(13));
        let ask =
            async || reported(start.elapsed().as_secs()).map(for_an_hour).ok_or(anyhow!("down"));
        let mut times = Vec::new();
        for _ in 0..count {
            identify_budget.acquire(ask).await;
            times.push(start.elapsed().as_secs());
        }
        times
    }

    #[tokio::test(start_paused = true)]
    async fn ten_stay_in_reserve_until_the_reset_whoever_counts() {
        assert_eq!(identifies(5, |_| Some(13)).await, [0, 5, 10, 3600, 3605]);
        let api_is_down = |second| (second > 3600).then_some(1000);
        assert_eq!(identifies(4, api_is_down).await, [0, 5, 10, 3605]);
        let another_spends = |second| Some(if (1..3600).contains(&second) { 10 } else { 1000 });
        assert_eq!(identifies(2, another_spends).await, [0, 3600]);
    }

    #[tokio::test(start_paused = true)]
    async fn an_outage_of_the_network_spends_none() {
        let start = Instant::now();
        let identify_budget = IdentifyBudget::new(for_an_hour(11));
        for _ in 0..3 {
            identify_budget.acquire(async || Ok(for_an_hour(11))).await;
            identify_budget.refund();
        }
        assert_eq!(start.elapsed(), 2 * IDENTIFY_INTERVAL);
    }
}
