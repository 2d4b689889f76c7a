//! Enforces Discord's per-route rate limits, as its `X-RateLimit-*` response headers report them.

use std::time::Duration;

use reqwest::{Method, header::HeaderMap};
use tokio::time::{Instant, sleep_until};

use super::error::ApiError;
use crate::host::{KeyedGuard, KeyedLock};

/// The longest that a request waits for a rate limit before it fails. A waiting request keeps its
/// picture in memory.
pub const MAX_WAIT: Duration = Duration::from_mins(1);

/// The reset time of each route that has no requests left.
#[derive(Default)]
pub struct RouteLimits(KeyedLock<String, Instant>);

/// The lock on a route. Requests to a route are sent one at a time, so that each sees the limit
/// that the previous response reported.
pub struct RouteGuard<'a>(KeyedGuard<'a, String, Instant>);

impl RouteLimits {
    /// Locks a request's route and waits for its rate limit to reset, or fails if that would take
    /// longer than `MAX_WAIT`. Returns `None` for an interaction's initial response, which has no
    /// limit.
    pub async fn acquire(
        &self,
        method: &Method,
        path: &str,
    ) -> Result<Option<RouteGuard<'_>>, ApiError> {
        let Some(route) = route_key(method, path) else { return Ok(None) };
        let mut reset = self.0.lock(route).await;
        if let Some(time) = *reset {
            if time > Instant::now() + MAX_WAIT {
                return Err(ApiError::RateLimited);
            }
            sleep_until(time).await;
            *reset = None;
        }
        Ok(Some(RouteGuard(reset)))
    }

    pub fn evict_idle(&self) {
        self.0.evict_idle();
    }
}

impl RouteGuard<'_> {
    /// Blocks the route until its reset time, if the response headers say that no requests are
    /// left.
    pub fn record_response(&mut self, headers: &HeaderMap) {
        let number = |name: &str| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        if number("x-ratelimit-remaining") == Some(0.0) {
            let wait = number("x-ratelimit-reset-after").map(Duration::try_from_secs_f64);
            *self.0 = wait.and_then(Result::ok).and_then(|wait| Instant::now().checked_add(wait));
        }
    }
}

/// Returns the key of a request's rate limit, or `None` for an interaction's initial response.
/// Discord counts requests per method and channel, and all those with one interaction token
/// together.
fn route_key(method: &Method, path: &str) -> Option<String> {
    let without_message = path.split("/messages").next().unwrap_or(path);
    match path.split('/').next() {
        Some("interactions") => None,
        Some("webhooks") => Some(without_message.to_owned()),
        _ => Some(format!("{method} {without_message}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Simulates a request whose response has these `remaining` and `reset-after` headers. Returns
    /// the seconds that it waited, or `None` if the wait would have been too long.
    async fn wait_for(
        limits: &RouteLimits,
        request: &str,
        headers: [&'static str; 2],
    ) -> Option<u64> {
        let (method, path) = request.split_once(' ').unwrap();
        let start = Instant::now();
        if let Some(mut route) = limits.acquire(&method.parse().unwrap(), path).await.ok()? {
            let names = ["x-ratelimit-remaining", "x-ratelimit-reset-after"];
            let header =
                |(name, value): (&str, &str)| (name.parse().unwrap(), value.parse().unwrap());
            route.record_response(&names.into_iter().zip(headers).map(header).collect());
        }
        Some(start.elapsed().as_secs())
    }

    #[tokio::test(start_paused = true)]
    async fn a_route_with_no_request_left_waits_for_its_reset_and_no_other_does() {
        let limits = RouteLimits::default();
        for (request, headers, wait) in [
            ("PATCH channels/1/messages/7", ["1", "4"], Some(0)),
            ("PATCH channels/1/messages/7", ["0", "4"], Some(0)),
            ("DELETE channels/1/messages/7", ["4", "5"], Some(0)),
            ("PATCH channels/2/messages/7", ["4", "5"], Some(0)),
            ("PATCH channels/1/messages/8", ["4", "5"], Some(4)),
            ("POST webhooks/1/token", ["0", "2"], Some(0)),
            ("POST webhooks/1/other", ["0", "1e300"], Some(0)),
            ("PATCH webhooks/1/token/messages/@original", ["0", "3600"], Some(2)),
            ("POST interactions/1/token/callback", ["0", "9"], Some(0)),
            ("POST webhooks/1/other", ["0", "-1"], Some(0)),
            ("POST webhooks/1/token", ["4", "5"], None),
        ] {
            assert_eq!(wait_for(&limits, request, headers).await, wait, "{request}");
        }
    }
}
