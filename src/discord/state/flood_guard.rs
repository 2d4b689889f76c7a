//! Detects duplicate interactions, and rate-limits each player to stop floods.

use std::{
    num::{NonZeroU32, NonZeroUsize},
    sync::{Mutex, PoisonError},
    time::Instant,
};

use governor::{
    Quota, RateLimiter, clock::Clock, middleware::NoOpMiddleware, state::keyed::DashMapStateStore,
};
use lru::LruCache;

use crate::ids::{ChannelId, PlayerId, RequestId};

/// The rate limit for one player in one channel, which is also the burst size.
const REQUESTS_PER_SECOND: NonZeroU32 = NonZeroU32::new(20).expect("not zero");
const MAX_SEEN_REQUESTS: NonZeroUsize = NonZeroUsize::new(7000).expect("not zero");

type CallerKey = (PlayerId, ChannelId);

/// Remembers the ids of recent interactions, and limits each player's request rate in each channel.
pub struct FloodGuard {
    seen: Mutex<LruCache<RequestId, ()>>,
    limiter:
        RateLimiter<CallerKey, DashMapStateStore<CallerKey>, TokioClock, NoOpMiddleware<Instant>>,
}

/// Gives the rate limiter Tokio's clock, which tests can pause.
struct TokioClock;

impl Clock for TokioClock {
    type Instant = Instant;

    fn now(&self) -> Instant {
        tokio::time::Instant::now().into_std()
    }
}

impl FloodGuard {
    pub fn new() -> Self {
        Self {
            seen: Mutex::new(LruCache::new(MAX_SEEN_REQUESTS)),
            limiter: RateLimiter::dashmap_with_clock(
                Quota::per_second(REQUESTS_PER_SECOND),
                TokioClock,
            ),
        }
    }

    /// Records an interaction's id, and returns whether it is new. Only the most recent ids are
    /// remembered.
    pub fn record_if_new(&self, request: RequestId) -> bool {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).put(request, ()).is_none()
    }

    pub fn has_seen(&self, request: RequestId) -> bool {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).contains(&request)
    }

    /// Counts a request towards the player's rate limit in the channel, and returns whether it is
    /// allowed.
    pub fn try_acquire(&self, player: PlayerId, channel: ChannelId) -> bool {
        self.limiter.check_key(&(player, channel)).is_ok()
    }

    /// Frees the rate limiter's entries for players who have sent nothing recently.
    pub fn evict_idle(&self) {
        self.limiter.retain_recent();
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::advance;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn twenty_a_second_pass_and_a_flood_costs_others_nothing() {
        let flood_guard = FloodGuard::new();
        let admitted = |player, channel| {
            (0..30)
                .filter(|_| flood_guard.try_acquire(PlayerId(player), ChannelId(channel)))
                .count()
        };
        assert_eq!(
            [admitted(1, 1), admitted(1, 1), admitted(2, 1), admitted(1, 2)],
            [20, 0, 20, 20]
        );
        advance(Duration::from_millis(500)).await;
        assert_eq!(admitted(1, 1), 10);
    }

    #[tokio::test(start_paused = true)]
    async fn memory_stays_bounded() {
        let flood_guard = FloodGuard::new();
        for number in 0..10_000 {
            assert!(flood_guard.record_if_new(RequestId(number)));
            flood_guard.try_acquire(PlayerId(number), ChannelId(1));
        }
        assert!(
            !flood_guard.record_if_new(RequestId(3000))
                && flood_guard.record_if_new(RequestId(2999))
        );
        advance(Duration::from_secs(1)).await;
        flood_guard.try_acquire(PlayerId(1), ChannelId(1));
        flood_guard.evict_idle();
        assert_eq!(flood_guard.limiter.len(), 1);
    }
}
