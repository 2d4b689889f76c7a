//! Runs one gateway connection, a serenity shard, on a thread of its own.
//!
//! Once its socket has closed, a shard may busy-loop without yielding until its next heartbeat. On
//! its own thread that blocks nothing else, and the supervisor can detect it.

use std::{sync::Arc, thread, time::Duration};

use anyhow::Result;
use serenity::{
    all::{
        ActivityData, Context, Event, GatewayIntents, Http, OnlineStatus, RawEventHandler, Shard,
        ShardInfo, ShardManager, ShardManagerOptions, ShardMessenger, ShardRunner,
        ShardRunnerOptions,
    },
    async_trait,
    gateway::PresenceData,
    prelude::Mutex,
};
use tokio::{
    runtime::{Builder, Handle},
    sync::{
        mpsc::{UnboundedReceiver, unbounded_channel},
        oneshot,
    },
    task::JoinHandle,
    time::{sleep, timeout},
};
use tokio_tungstenite::tungstenite;

use super::log_signals::{self, Signal};

const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// The text under the bot's name. Every server sees the same one, so it has no words to translate.
const STATUS: &str = "👻 /play";
/// The interval at which the shard's thread is checked, and the timeout for each check.
const STALL_CHECK_INTERVAL: Duration = Duration::from_millis(250);
/// The timeout for a clean shutdown. A shard that is between connections never confirms one.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(3);

/// The settings and event handler that all connections share.
#[derive(Clone)]
pub struct ConnectionConfig {
    pub url: String,
    pub token: String,
    /// An HTTP client that serenity requires but never sends anything through.
    pub http: Arc<Http>,
    pub relay: Arc<dyn RawEventHandler>,
}

/// The supervisor's handle to a running shard. Dropping it ends the shard's thread.
pub struct Connection {
    /// Whether the shard has identified. The supervisor sets this on `Signal::HelloReceived`.
    pub has_identified: bool,
    thread: Handle,
    runner: JoinHandle<()>,
    messenger: ShardMessenger,
    signals: UnboundedReceiver<Signal>,
    /// Dropping this sender ends the thread and closes the socket.
    _drop_guard: oneshot::Sender<()>,
}

impl Connection {
    /// Starts the shard's thread and returns once the socket is open. The shard then identifies by
    /// itself.
    pub async fn open(config: &ConnectionConfig, shard: ShardInfo) -> Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let thread = runtime.handle().clone();
        let (listener, signals) = unbounded_channel();
        let (drop_guard, dropped) = oneshot::channel();
        thread::Builder::new().name(format!("shard {}", shard.id)).spawn(move || {
            log_signals::listen(listener);
            runtime.block_on(dropped)
        })?;

        let mut runner = thread.spawn(new_runner(config.clone(), shard)).await??;
        let messenger = ShardMessenger::new(&runner);
        let runner = thread.spawn(async move {
            // The error can be ignored because serenity has already logged it.
            let _ = runner.run().await;
        });
        Ok(Self {
            has_identified: false,
            thread,
            runner,
            messenger,
            signals,
            _drop_guard: drop_guard,
        })
    }

    /// Waits for the connection's next signal, checking meanwhile that its thread is not stuck.
    /// Returns `Signal::Lost` if the shard's runner ends.
    pub async fn next_signal(&mut self) -> Signal {
        loop {
            tokio::select! {
                biased;
                Some(signal) = self.signals.recv() => return signal,
                _ = &mut self.runner => return Signal::Lost,
                () = sleep(STALL_CHECK_INTERVAL) => self.interrupt_if_stalled().await,
            }
        }
    }

    /// Drops the connection without telling Discord. Events that have already arrived are still
    /// passed to the relay.
    pub async fn abandon(self) {
        self.runner.abort();
        self.interrupt_if_stalled().await;
    }

    /// Closes the connection cleanly, so that the bot shows as offline at once.
    pub async fn close(self) {
        self.messenger.shutdown_clean();
        let _ = timeout(CLOSE_TIMEOUT, self.runner).await;
    }

    /// Waits for the shard's thread to run its queued tasks, and sends a WebSocket ping if that
    /// times out. The ping ends a shard that is looping on a closed socket, and is harmless to a
    /// busy one.
    async fn interrupt_if_stalled(&self) {
        if timeout(STALL_CHECK_INTERVAL, self.thread.spawn(async {})).await.is_err() {
            self.messenger.websocket_message(tungstenite::Message::Ping(Vec::new()));
        }
    }
}

/// An event handler that forwards a shard's events to the relay, and sets `address` to the
/// `resume_gateway_url` of READY. serenity ignores that field and resumes at `address`.
struct ResumeUrlHandler {
    address: Arc<Mutex<String>>,
    relay: Arc<dyn RawEventHandler>,
}

#[async_trait]
impl RawEventHandler for ResumeUrlHandler {
    async fn raw_event(&self, context: Context, event: Event) {
        let url = match &event {
            Event::Ready(event) => Some(event.ready.resume_gateway_url.as_str()),
            Event::Unknown(event) if event.kind == "READY" => {
                event.value["resume_gateway_url"].as_str()
            }
            _ => None,
        };
        if let Some(url) = url {
            url.clone_into(&mut *self.address.lock().await);
        }
        self.relay.raw_event(context, event).await;
    }
}

/// Opens a shard's socket, and returns the serenity runner that will read its events.
async fn new_runner(config: ConnectionConfig, info: ShardInfo) -> Result<ShardRunner> {
    let ConnectionConfig { url, token, http, relay } = config;
    let address = Arc::new(Mutex::new(url));
    let presence =
        PresenceData { activity: Some(ActivityData::custom(STATUS)), status: OnlineStatus::Online };
    let shard = Shard::new(Arc::clone(&address), &token, info, INTENTS, Some(presence)).await?;
    // A runner needs a manager, but a manager would start new sessions on its own. This one gets an
    // address whose mutex stays locked forever, so it can never connect.
    let no_address = Arc::new(Mutex::new(String::new()));
    no_address.try_lock().map(std::mem::forget)?;
    let (manager, _) = ShardManager::new(ShardManagerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: Vec::new(),
        shard_index: info.id.0,
        shard_init: 0,
        shard_total: info.total,
        ws_url: no_address,
        http: Arc::clone(&http),
        intents: INTENTS,
        presence: None,
    });
    Ok(ShardRunner::new(ShardRunnerOptions {
        data: Arc::default(),
        event_handlers: Vec::new(),
        raw_event_handlers: vec![Arc::new(ResumeUrlHandler { address, relay })],
        manager,
        shard,
        http,
    }))
}
