//! What becomes of a connection, read from serenity's log: nothing else tells of a resume, or of
//! most fatal closes. The tests in `tests/bot/connection.rs` fail if its wording changes.

use std::{cell::OnceCell, fmt};

use tokio::sync::mpsc::UnboundedSender;
use tracing::{Event, Subscriber, field::Field};
use tracing_subscriber::{Layer, layer::Context};

use crate::discord::application::WRONG_TOKEN;

#[derive(Clone, Copy)]
pub enum Signal {
    /// Discord has said hello, to which a new shard answers by identifying.
    Greeted,
    /// A session has begun, or was resumed.
    Ready,
    Resuming,
    Lost,
    /// With what a person has to do.
    Fatal(&'static str),
}

const WRONG_INTENTS: &str = "the intents were refused; upgrade ghostword";
const LINES: [(&str, Signal); 11] = [
    ("] Received a Hello", Signal::Greeted),
    ("] Received Ready", Signal::Ready),
    ("] Resumed", Signal::Ready),
    ("] Attempting to resume", Signal::Resuming),
    ("] Requesting restart", Signal::Lost),
    ("] Sent invalid authentication", Signal::Fatal(WRONG_TOKEN)),
    ("] Sent invalid shard data", Signal::Fatal("the shards asked for are invalid; check SHARDS")),
    (
        "] Shard has too many guilds",
        Signal::Fatal("more shards are needed; raise the total in SHARDS, or unset it"),
    ),
    (
        "] Unknown unclean close 4012",
        Signal::Fatal("this API version is no longer served; upgrade ghostword"),
    ),
    ("] Invalid gateway intents", Signal::Fatal(WRONG_INTENTS)),
    ("] Disallowed gateway intents", Signal::Fatal(WRONG_INTENTS)),
];

thread_local! {
    /// Each connection has a thread of its own, which tells whose line it is.
    static LISTENER: OnceCell<UnboundedSender<Signal>> = const { OnceCell::new() };
}

/// Sends the signals of the connection on this thread to `listener`.
pub fn listen(listener: UnboundedSender<Signal>) {
    LISTENER.with(|cell| drop(cell.set(listener)));
}

/// Tells the listener to this thread's connection, if there still is one.
pub fn send(signal: Signal) {
    LISTENER.with(|cell| {
        if let Some(listener) = cell.get() {
            let _ = listener.send(signal);
        }
    });
}

/// Reads the log as one of its layers.
pub struct Watcher;

impl<S: Subscriber> Layer<S> for Watcher {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if !event.metadata().target().starts_with("serenity") {
            return;
        }
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let message = format!("{value:?}");
            if let Some((_, signal)) = LINES.iter().find(|(line, _)| message.contains(line)) {
                send(*signal);
            }
        });
    }
}
