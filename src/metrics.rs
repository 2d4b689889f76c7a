//! The bot's Prometheus metrics.

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};

use crate::refusal::Refusal;

type LabelledCounter = Family<[(&'static str, String); 1], Counter>;

/// The counts and timings that `/metrics` serves. [`Self::encode_text`] describes each.
pub struct Metrics {
    pub answer_seconds: Histogram,
    pub live_games: Gauge,
    pub faults: Counter,
    pub unreadable_events: Counter,
    refusals: LabelledCounter,
    discord_errors: LabelledCounter,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            answer_seconds: Histogram::new(exponential_buckets(0.005, 2.0, 12)),
            live_games: Gauge::default(),
            faults: Counter::default(),
            unreadable_events: Counter::default(),
            refusals: LabelledCounter::default(),
            discord_errors: LabelledCounter::default(),
        }
    }

    pub fn count_refusal(&self, refusal: &Refusal) {
        self.refusals.get_or_create(&[("reason", refusal.label().to_owned())]).inc();
    }

    /// Counts a failed request to Discord. `status` is the HTTP status code, or `network`.
    pub fn count_discord_error(&self, status: &str) {
        self.discord_errors.get_or_create(&[("status", status.to_owned())]).inc();
    }

    /// Encodes all metrics in the OpenMetrics text format.
    pub fn encode_text(&self) -> String {
        let mut registry = Registry::with_prefix("ghostword");
        registry.register(
            "answer_seconds",
            "From an interaction's arrival until Discord has the answer",
            self.answer_seconds.clone(),
        );
        registry.register(
            "live_games",
            "Games in play on this process's shards",
            self.live_games.clone(),
        );
        registry.register("refusals", "Requests turned down, by reason", self.refusals.clone());
        registry.register("faults", "Requests that got an apology", self.faults.clone());
        registry.register(
            "discord_errors",
            "Failed requests to Discord, by status",
            self.discord_errors.clone(),
        );
        registry.register(
            "unreadable_events",
            "Events from Discord that could not be read",
            self.unreadable_events.clone(),
        );
        let mut text = String::new();
        encode(&mut text, &registry).expect("writing to memory cannot fail");
        text
    }
}
