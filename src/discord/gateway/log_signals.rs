//! Detects changes in a connection's state by matching serenity's log messages, as serenity has no
//! other way to report a resume or most fatal closes. The end-to-end connection tests fail if the
//! wording of those messages changes.

use std::{cell::OnceCell, fmt};

use tokio::sync::mpsc::UnboundedSender;
use tracing::{Event, Subscriber, field::Field};
use tracing_subscriber::{Layer, layer::Context};

use crate::discord::rest::application::WRONG_TOKEN;

/// A change in the state of a gateway connection.
#[derive(Clone, Copy)]
pub enum Signal {
    /// Discord has sent HELLO, to which a new shard responds by identifying.
    HelloReceived,
    /// A session has started or has been resumed.
    Ready,
    Resuming,
    /// The session has ended and cannot be resumed, so a new connection is needed.
    Lost,
    /// Discord has closed the connection for good. The text tells the operator what to do.
    Fatal(&'static str),
}

const WRONG_INTENTS: &str = "the intents were refused; upgrade ghostword";
/// Fragments of serenity's log messages, each with the signal that it stands for.
const LOG_PATTERNS: [(&str, Signal); 11] = [
    ("] Received a Hello", Signal::HelloReceived),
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
    /// The channel for the signals of this thread's connection. Each connection has its own thread,
    /// so the thread identifies the connection that a log message is about.
    static LISTENER: OnceCell<UnboundedSender<Signal>> = const { OnceCell::new() };
}

/// Registers `listener` to receive the signals of the connection on this thread.
pub fn listen(listener: UnboundedSender<Signal>) {
    LISTENER.with(|cell| drop(cell.set(listener)));
}

/// Sends a signal to the listener of this thread's connection, if there still is one.
pub fn send(signal: Signal) {
    LISTENER.with(|cell| {
        if let Some(listener) = cell.get() {
            let _ = listener.send(signal);
        }
    });
}

/// A `tracing` layer that turns serenity's log messages into signals.
pub struct SignalLayer;

impl<S: Subscriber> Layer<S> for SignalLayer {
    fn on_event(&self, event: &Event, _: Context<S>) {
        if !event.metadata().target().starts_with("serenity") {
            return;
        }
        event.record(&mut |_: &Field, value: &dyn fmt::Debug| {
            let message = format!("{value:?}");
            if let Some((_, signal)) = LOG_PATTERNS.iter().find(|(line, _)| message.contains(line))
            {
                send(*signal);
            }
        });
    }
}
