//! The log, and what only serenity's own log tells us: that Discord closed the gateway for good.
//!
//! For three fatal close codes serenity returns no error and reconnects without end, which would
//! use up the day's identify allowance and get the token reset.

use std::fmt;

use tokio::sync::mpsc::{self, Receiver, Sender};
use tracing::{Event, Level, Subscriber, field::Field};
use tracing_subscriber::{
    Layer,
    filter::filter_fn,
    layer::{Context, SubscriberExt},
    util::SubscriberInitExt,
};

/// What serenity logs for each code, and what that means.
const FATAL_CLOSES: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010: the shards asked for are invalid; check SHARDS"),
    (
        "Shard has too many guilds",
        "4011: more shards are needed; raise the total in SHARDS, or unset it",
    ),
    ("Unknown unclean close 4012", "4012: this API version is no longer served; upgrade ghostword"),
];

/// The receiver gets the reason for a fatal close.
pub fn start_logging() -> Receiver<&'static str> {
    let (sender, receiver) = mpsc::channel(1);
    // serenity's spans and its other modules record whole payloads, with tokens and secrets.
    let is_shard_trouble = |metadata: &tracing::Metadata| {
        let is_shard = ["serenity::gateway::shard", "serenity::gateway::bridge"]
            .iter()
            .any(|module| metadata.target().starts_with(module));
        metadata.is_event() && is_shard && *metadata.level() <= Level::WARN
    };
    let is_worth_logging = move |metadata: &tracing::Metadata| {
        is_shard_trouble(metadata)
            || metadata.target().starts_with("ghostword") && *metadata.level() <= Level::INFO
    };
    let log = tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_target(false);
    tracing_subscriber::registry()
        .with(filter_fn(is_worth_logging))
        .with(log)
        .with(Watcher(sender))
        .init();
    receiver
}

struct Watcher(Sender<&'static str>);

impl<S: Subscriber> Layer<S> for Watcher {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if event.metadata().target() != "serenity::gateway::shard" {
            return;
        }
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let message = format!("{value:?}");
            if let Some((_, reason)) =
                FATAL_CLOSES.iter().find(|(logged, _)| message.contains(logged))
            {
                // A full channel already holds a reason.
                let _ = self.0.try_send(reason);
            }
        });
    }
}
