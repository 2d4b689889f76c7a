//! What only serenity's own log tells us: that Discord closed the gateway for good.
//!
//! For three fatal close codes serenity returns no error and reconnects without end, which would
//! use up the day's identify allowance and get the token reset.

use std::fmt;

use tokio::sync::mpsc::{self, Receiver, Sender};
use tracing::{Event, Subscriber, field::Field};
use tracing_subscriber::{Layer, layer::Context};

/// What serenity logs for each code, and what that means.
const FATAL_CLOSES: [(&str, &str); 3] = [
    ("Sent invalid shard data", "4010: the shards asked for are invalid; check SHARDS"),
    (
        "Shard has too many guilds",
        "4011: more shards are needed; raise the total in SHARDS, or unset it",
    ),
    ("Unknown unclean close 4012", "4012: this API version is no longer served; upgrade ghostword"),
];

/// Reads the log as one of its layers.
pub struct Watcher(Sender<&'static str>);

/// The receiver gets the reason for a fatal close.
pub fn watch() -> (Watcher, Receiver<&'static str>) {
    let (sender, receiver) = mpsc::channel(1);
    (Watcher(sender), receiver)
}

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
