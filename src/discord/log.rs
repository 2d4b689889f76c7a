//! The log on standard error, and what may go into it.

use tracing::{Level, Metadata};
use tracing_subscriber::{filter::filter_fn, fmt, layer::SubscriberExt, util::SubscriberInitExt};

use super::fatal::Watcher;

pub fn start(watcher: Watcher) {
    let log = fmt::layer().with_writer(std::io::stderr).with_target(false);
    tracing_subscriber::registry().with(filter_fn(is_worth_logging)).with(log).with(watcher).init();
}

/// serenity's spans and its other modules record whole payloads, with tokens and secrets.
fn is_worth_logging(metadata: &Metadata) -> bool {
    let is_from = |module| metadata.target().starts_with(module);
    if is_from("serenity::gateway::shard") || is_from("serenity::gateway::bridge") {
        metadata.is_event() && *metadata.level() <= Level::WARN
    } else {
        is_from("ghostword") && *metadata.level() <= Level::INFO
    }
}
