//! Simulates the network latency and per-route rate limits of the real Discord.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use axum::http::HeaderMap;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;

/// The number of requests that a route allows per window. Discord does not publish its limits, so
/// this and the windows below are the figures that bots commonly report.
const ROUTE_LIMIT: u32 = 5;
const CHANNEL_WINDOW: Duration = Duration::from_secs(5);
const TOKEN_WINDOW: Duration = Duration::from_secs(2);

pub struct Distance {
    rng: StdRng,
    /// For each route, the number of requests left and the time at which that number resets.
    windows: HashMap<String, (u32, Instant)>,
    /// The HTTP status of every response.
    pub statuses: Vec<u16>,
    /// Every state that any message has had, in order.
    pub history: Vec<Value>,
}

impl Distance {
    pub fn new(seed: u64) -> Self {
        let rng = StdRng::seed_from_u64(seed);
        Self { rng, windows: HashMap::new(), statuses: Vec::new(), history: Vec::new() }
    }

    /// Returns a random one-way latency for a request or a response.
    pub fn one_way(&mut self) -> Duration {
        Duration::from_millis(self.rng.random_range(50..200))
    }

    /// Counts a request, given as its method and path, against its route's limit. Returns the rate
    /// limit headers, and the time to wait if the limit is exceeded.
    pub fn count(&mut self, line: &str) -> (HeaderMap, Option<Duration>) {
        let (route, window) = match line.split('/').collect::<Vec<_>>()[..] {
            [method, _, _, "channels", channel, ..] => {
                (format!("{method}{channel}"), CHANNEL_WINDOW)
            }
            [_, _, _, "webhooks", _, token, ..] => (token.to_owned(), TOKEN_WINDOW),
            _ => return (HeaderMap::new(), None),
        };
        let now = Instant::now();
        let (left, renewal) = self.windows.entry(route).or_insert((0, now));
        if now >= *renewal {
            (*left, *renewal) = (ROUTE_LIMIT, now + window);
        }
        let (is_over, wait) = (*left == 0, *renewal - now);
        *left = left.saturating_sub(1);
        let mut headers = HeaderMap::new();
        headers.insert("x-ratelimit-remaining", (*left).into());
        headers.insert(
            "x-ratelimit-reset-after",
            format!("{:.3}", wait.as_secs_f64()).parse().unwrap(),
        );
        (headers, is_over.then_some(wait))
    }

    /// Returns the fraction of requests that got a 429 or 404 response.
    pub fn wasted_share(&self) -> f64 {
        let wasted = self.statuses.iter().filter(|status| matches!(status, 404 | 429));
        wasted.count() as f64 / self.statuses.len() as f64
    }
}
