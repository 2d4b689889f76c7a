//! Sets up logging to standard error, and filters what is logged.

use tracing::{Level, Metadata};
use tracing_subscriber::{
    Layer, filter::filter_fn, fmt, layer::SubscriberExt, util::SubscriberInitExt,
};

use super::gateway::SignalLayer;

/// Installs the global tracing subscriber. It writes the log, and passes serenity's shard events to
/// `SignalLayer`.
pub fn init() {
    let log = fmt::layer().with_writer(std::io::stderr).with_target(false);
    tracing_subscriber::registry()
        .with(log.with_filter(filter_fn(is_worth_logging)))
        .with(
            SignalLayer.with_filter(filter_fn(|metadata| is_from_a_shard(metadata, Level::DEBUG))),
        )
        .init();
}

fn is_worth_logging(metadata: &Metadata) -> bool {
    is_from_a_shard(metadata, Level::WARN)
        || metadata.target().starts_with("ghostword") && *metadata.level() <= Level::INFO
}

/// Returns whether this is an event from serenity's shard modules that is at least as severe as
/// `max_level`. serenity's spans and other modules are excluded, because they record whole
/// payloads, which contain tokens and secrets.
fn is_from_a_shard(metadata: &Metadata, max_level: Level) -> bool {
    let modules = ["serenity::gateway::shard", "serenity::gateway::bridge::shard_runner"];
    modules.contains(&metadata.target()) && metadata.is_event() && *metadata.level() <= max_level
}
