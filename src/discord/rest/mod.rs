//! The client for Discord's REST API, with its rate limits and retries.

pub mod application;
pub mod backoff;
pub mod client;
pub mod download;
pub mod error;
pub mod pauses;
pub mod rate_limit;
pub mod route_limits;
