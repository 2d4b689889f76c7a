//! Holds the state of the mock Discord server, and the methods with which tests control it.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use axum::{Router, extract::DefaultBodyLimit, routing::get};
use serde_json::{Value, json};
use tokio::sync::{Notify, oneshot};

use super::{
    distance::Distance,
    gateway::{self, Gateway, Session},
    payloads::{APPLICATION, snowflake},
    rest,
};

pub const TOKEN: &str = "MTEwMDAwMDAwMDAwMDAwMDAwMQ.standin.not-a-real-token";

#[derive(Clone)]
pub struct StandIn {
    pub url: String,
    pub(super) released: Arc<Notify>,
    world: Arc<Mutex<World>>,
}

/// Everything that the mock server stores or records.
#[derive(Default)]
pub struct World {
    pub recommended_shards: u64,
    pub sessions: Vec<Session>,
    pub gateway: Gateway,
    pub application: Value,
    pub bot_user: Value,
    /// If set, requests get the latency and route limits of the real Discord.
    pub distance: Option<Distance>,
    /// The arrival times of recent requests to channels, which count towards the global rate limit.
    pub channel_requests: VecDeque<Instant>,
    /// The number of requests rejected by the global rate limit. A test that causes any must reset
    /// this to zero, or it fails.
    pub over_global_limit: usize,
    /// A function that modifies every interaction before it is sent to the bot.
    pub tamper: Option<fn(&mut Value)>,
    /// The channels from which an interaction has come through a user's own installation.
    pub channels_without_bot: HashSet<u64>,
    /// Whether every new message is ephemeral, as in a server that denies Use External Apps.
    pub forces_private: bool,
    pub commands: Value,
    pub registrations: usize,
    pub messages: BTreeMap<u64, Value>,
    /// Each thread's id, and the request body that created it with any later changes applied.
    pub threads: Vec<(u64, Value)>,
    /// The id of the message that each enforced nonce created.
    pub nonces: HashMap<String, u64>,
    pub files: HashMap<u64, Vec<u8>>,
    /// The interactions sent to the bot, by token.
    pub exchanges: HashMap<String, Exchange>,
    /// The injected faults. Each applies once, to the first request whose method and path contain
    /// its text.
    pub faults: Vec<(&'static str, Fault)>,
    /// The method and path of every request.
    pub requests: Vec<String>,
    pub violations: Vec<String>,
    pub bytes_received: usize,
}

/// An interaction, and the bot's responses to it so far.
pub struct Exchange {
    pub interaction: Value,
    pub callback: Option<u64>,
    pub original: Option<u64>,
    pub follow_ups: usize,
    pub sent_at: Instant,
    /// The channel that receives the first message or form that the user sees.
    pub answer: Option<oneshot::Sender<Value>>,
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// The request is rejected with this HTTP status and Discord error code.
    Refuse(u16, u32),
    /// An interaction's first response is rejected for its content, but still counts as
    /// acknowledging it.
    Spend,
    /// The request takes effect, but the response is a 502.
    LoseAnswer,
    /// The request waits until the test calls [`StandIn::release`].
    Hold,
    /// The connection breaks before the request takes effect.
    Break,
    /// The request gets Cloudflare's 429 page, which bans the bot's address for this many seconds.
    Ban(u64),
}

impl StandIn {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let application = json!({ "id": APPLICATION, "name": "Spooky" });
        let bot_user = json!({ "username": "spooky", "avatar": null });
        let world = World { recommended_shards: 1, application, bot_user, ..World::default() };
        let world = Arc::new(Mutex::new(world));
        let url = format!("http://{}", listener.local_addr().unwrap());
        let standin = Self { url, released: Arc::default(), world };
        let routes = Router::new().route("/ws", get(gateway::connect));
        let routes = routes.route("/ws/resume", get(gateway::connect)).fallback(rest::handle);
        let routes = routes.layer(DefaultBodyLimit::max(25 << 20)).with_state(standin.clone());
        let listener =
            axum::serve::ListenerExt::tap_io(listener, |stream| stream.set_nodelay(true).unwrap());
        tokio::spawn(async { axum::serve(listener, routes).await });
        standin
    }

    pub fn world(&self) -> MutexGuard<'_, World> {
        self.world.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn gateway_url(&self) -> String {
        self.url.replace("http", "ws") + "/ws"
    }

    /// Turns on simulated latency of 100 to 400 ms per request, and per-route rate limits.
    pub fn add_latency_and_limits(&self, seed: u64) {
        self.world().distance = Some(Distance::new(seed));
    }

    pub fn fail(&self, request: &'static str, fault: Fault) {
        self.world().faults.push((request, fault));
    }

    /// Lets one request that `Fault::Hold` is holding continue.
    pub fn release(&self) {
        self.released.notify_one();
    }

    pub fn count_requests(&self, part: &str) -> usize {
        self.world().requests.iter().filter(|request| request.contains(part)).count()
    }

    /// Stores a file for download, and returns its attachment object.
    pub fn host(&self, name: &str, content: &[u8]) -> Value {
        self.world().attach(&self.url, name, content.to_vec())
    }

    /// Sends an interaction to the bot, and returns a receiver for the first message or form in
    /// response.
    pub fn interact(&self, mut interaction: Value) -> oneshot::Receiver<Value> {
        if let Some(tamper) = self.world().tamper {
            tamper(&mut interaction);
        }
        if !interaction["authorizing_integration_owners"]["1"].is_null() {
            self.world().channels_without_bot.extend(id_in(&interaction["channel"]["id"]));
        }
        let (sender, receiver) = oneshot::channel();
        let exchange = Exchange {
            interaction: interaction.clone(),
            callback: None,
            original: None,
            follow_ups: 0,
            sent_at: Instant::now(),
            answer: Some(sender),
        };
        self.world().exchanges.insert(interaction["token"].as_str().unwrap().to_owned(), exchange);
        self.dispatch(id_in(&interaction["guild_id"]), "INTERACTION_CREATE", interaction);
        receiver
    }

    /// Sends an event to every session whose shard serves the given server.
    pub fn dispatch(&self, guild: Option<u64>, name: &str, data: Value) {
        let serves = |session: &&mut Session| {
            (guild.unwrap_or(0) >> 22) % session.shard[1] == session.shard[0]
        };
        for session in self.world().sessions.iter_mut().filter(serves) {
            session.send(name, &data);
        }
    }
}

impl World {
    pub fn attach(&mut self, origin: &str, name: &str, content: Vec<u8>) -> Value {
        let id = snowflake();
        let size = content.len();
        self.files.insert(id, content);
        let url = format!("{origin}/files/{id}");
        json!({ "id": id.to_string(), "filename": name, "size": size, "url": url, "proxy_url": url })
    }
}

pub fn id_in(value: &Value) -> Option<u64> {
    value.as_str()?.parse().ok()
}
