//! The stand-in's memory, and the handles that a test has on it.

use std::{
    collections::{BTreeMap, HashMap, VecDeque},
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

#[derive(Default)]
pub struct World {
    pub recommended_shards: u64,
    pub sessions: Vec<Session>,
    pub gateway: Gateway,
    pub application: Value,
    /// Set to give requests the delay and the route limits that they meet in Discord.
    pub distance: Option<Distance>,
    /// When the latest requests to channels came, which count towards the global limit.
    pub channel_requests: VecDeque<Instant>,
    /// How many it has turned away. A test that gives cause for any must take the count.
    pub over_global_limit: usize,
    /// Changes every interaction on its way to the bot.
    pub tamper: Option<fn(&mut Value)>,
    pub commands: Value,
    pub registrations: usize,
    pub messages: BTreeMap<u64, Value>,
    /// The id of each, with the body that has created it and any changes since.
    pub threads: Vec<(u64, Value)>,
    /// The message that each enforced nonce has made.
    pub nonces: HashMap<String, u64>,
    pub files: HashMap<u64, Vec<u8>>,
    /// By token.
    pub exchanges: HashMap<String, Exchange>,
    /// Each strikes the first request whose method and path hold its text.
    pub faults: Vec<(&'static str, Fault)>,
    /// The method and path of every request.
    pub requests: Vec<String>,
    pub violations: Vec<String>,
    pub bytes_received: usize,
}

/// One interaction, and what the bot has done about it.
pub struct Exchange {
    pub interaction: Value,
    pub callback: Option<u64>,
    pub original: Option<u64>,
    pub sent_at: Instant,
    /// Gets the first message or form that the person sees.
    pub answer: Option<oneshot::Sender<Value>>,
}

#[derive(Clone, Copy)]
pub enum Fault {
    /// An HTTP status and Discord's own code.
    Refuse(u16, u32),
    /// A first response is refused for its content, and counts as the interaction's only one.
    Spend,
    /// The request takes effect, but its answer is a 502.
    LoseAnswer,
    /// The request waits until the test calls [`StandIn::release`].
    Hold,
    /// The connection breaks before the request takes effect.
    Break,
    /// Cloudflare turns the address away for so many seconds.
    Ban(u64),
}

impl StandIn {
    pub async fn start() -> Self {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        let application = json!({ "id": APPLICATION, "name": "Spooky" });
        let world = World { recommended_shards: 1, application, ..World::default() };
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

    /// From now on requests take 100 to 400 ms, and each route has its limit.
    pub fn move_away(&self, seed: u64) {
        self.world().distance = Some(Distance::new(seed));
    }

    pub fn fail(&self, request: &'static str, fault: Fault) {
        self.world().faults.push((request, fault));
    }

    /// Lets one held request go on.
    pub fn release(&self) {
        self.released.notify_one();
    }

    pub fn count_requests(&self, part: &str) -> usize {
        self.world().requests.iter().filter(|request| request.contains(part)).count()
    }

    /// Stores a file, and returns its attachment object.
    pub fn host(&self, name: &str, content: &[u8]) -> Value {
        self.world().attach(&self.url, name, content.to_vec())
    }

    pub fn interact(&self, mut interaction: Value) -> oneshot::Receiver<Value> {
        if let Some(tamper) = self.world().tamper {
            tamper(&mut interaction);
        }
        let (sender, receiver) = oneshot::channel();
        let exchange = Exchange {
            interaction: interaction.clone(),
            callback: None,
            original: None,
            sent_at: Instant::now(),
            answer: Some(sender),
        };
        self.world().exchanges.insert(interaction["token"].as_str().unwrap().to_owned(), exchange);
        self.dispatch(id_in(&interaction["guild_id"]), "INTERACTION_CREATE", interaction);
        receiver
    }

    /// Sends an event to every session that serves the guild.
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
