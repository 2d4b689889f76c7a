//! One of serenity's shards, on a thread of its own.
//!
//! Once its socket has ended, a shard may spin without yielding until its next heartbeat. On its
//! own thread that holds up nothing else, and the supervisor can notice it.

use std::{sync::Arc, thread, time::Duration};

use anyhow::Result;
use serenity::{
    all::{
        Context, Event, GatewayIntents, Http, RawEventHandler, Shard, ShardInfo, ShardManager,
        ShardManagerOptions, ShardMessenger, ShardRunner, ShardRunnerOptions,
    },
    async_trait,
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

use super::signals::{self, Signal};

const INTENTS: GatewayIntents = GatewayIntents::GUILDS;
/// How often the thread is checked, and how long it may take to answer.
const PULSE: Duration = Duration::from_millis(250);
/// A shard that is between connections never confirms that it has closed.
const CLOSE_PATIENCE: Duration = Duration::from_secs(3);

/// What every connection is made with.
#[derive(Clone)]
pub struct Wiring {
    pub url: String,
    pub token: String,
    /// serenity requires it, but sends nothing through it.
    pub http: Arc<Http>,
    pub relay: Arc<dyn RawEventHandler>,
}

pub struct Connection {
    /// Noted by whoever reads its signals.
    pub has_identified: bool,
    thread: Handle,
    runner: JoinHandle<()>,
    messenger: ShardMessenger,
    signals: UnboundedReceiver<Signal>,
    /// The thread ends, and the socket closes, when this is dropped.
    _lifeline: oneshot::Sender<()>,
}

impl Connection {
    /// Returns once the socket is open. The shard identifies by itself.
    pub async fn open(wiring: &Wiring, shard: ShardInfo) -> Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let thread = runtime.handle().clone();
        let (listener, signals) = unbounded_channel();
        let (lifeline, dropped) = oneshot::channel();
        thread::Builder::new().name(format!("shard {}", shard.id)).spawn(move || {
            signals::listen(listener);
            runtime.block_on(dropped)
        })?;

        let mut runner = thread.spawn(new_runner(wiring.clone(), shard)).await??;
        let messenger = ShardMessenger::new(&runner);
        let runner = thread.spawn(async move {
            // serenity has logged the error.
            let _ = runner.run().await;
        });
        Ok(Self { has_identified: false, thread, runner, messenger, signals, _lifeline: lifeline })
    }

    pub async fn next_signal(&mut self) -> Signal {
        loop {
            tokio::select! {
                biased;
                Some(signal) = self.signals.recv() => return signal,
                _ = &mut self.runner => return Signal::Lost,
                () = sleep(PULSE) => self.interrupt_spin().await,
            }
        }
    }

    /// The events that have arrived are still handed over.
    pub async fn abandon(self) {
        self.runner.abort();
        self.interrupt_spin().await;
    }

    /// Tells Discord, so that the bot shows as offline at once.
    pub async fn log_off(self) {
        self.messenger.shutdown_clean();
        let _ = timeout(CLOSE_PATIENCE, self.runner).await;
    }

    /// Waits for the thread to catch up with its tasks. If it does not, a ping ends a shard whose
    /// socket is gone, and is harmless to one that is merely busy.
    async fn interrupt_spin(&self) {
        if timeout(PULSE, self.thread.spawn(async {})).await.is_err() {
            self.messenger.websocket_message(tungstenite::Message::Ping(Vec::new()));
        }
    }
}

/// Hands a shard's events to the relay, and points the shard at the `resume_gateway_url` of its
/// READY. serenity never uses that field, and resumes at whatever `address` holds.
struct Handler {
    address: Arc<Mutex<String>>,
    relay: Arc<dyn RawEventHandler>,
}

#[async_trait]
impl RawEventHandler for Handler {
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

async fn new_runner(wiring: Wiring, info: ShardInfo) -> Result<ShardRunner> {
    let Wiring { url, token, http, relay } = wiring;
    let address = Arc::new(Mutex::new(url));
    let shard = Shard::new(Arc::clone(&address), &token, info, INTENTS, None).await?;
    // A runner needs a manager, which would start a new session whenever it liked. This one can
    // never read the gateway's address.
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
        raw_event_handlers: vec![Arc::new(Handler { address, relay })],
        manager,
        shard,
        http,
    }))
}
