//! Implements the mock server's gateway: identify, heartbeat, dispatch, close and resume.

use std::time::Instant;

use axum::{
    extract::{
        State,
        ws::{CloseFrame, Message, WebSocket, WebSocketUpgrade},
    },
    http::Uri,
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

use super::{StandIn, TOKEN, payloads};

/// The mock gateway's configured behaviour, and its record of connections.
pub struct Gateway {
    /// The ids of the servers that READY lists.
    pub guilds: Vec<u64>,
    pub identifies_left: u64,
    pub heartbeat_ms: u64,
    pub ignores_heartbeats: bool,
    /// The number of upcoming connections that will get no response.
    pub stalled_handshakes: usize,
    /// The number of upcoming connections that will be closed instead of getting a HELLO.
    pub closed_handshakes: usize,
    /// If set, the frame that every IDENTIFY and RESUME gets instead of a session.
    pub rebuff: Option<Message>,
    pub connections: Vec<Instant>,
    pub resumes: usize,
    /// The number of connections that were made to READY's `resume_gateway_url`.
    pub resume_connections: usize,
}

impl Default for Gateway {
    fn default() -> Self {
        Self {
            guilds: Vec::new(),
            identifies_left: 1000,
            heartbeat_ms: 41_250,
            ignores_heartbeats: false,
            stalled_handshakes: 0,
            closed_handshakes: 0,
            rebuff: None,
            connections: Vec::new(),
            resumes: 0,
            resume_connections: 0,
        }
    }
}

pub struct Session {
    pub shard: [u64; 2],
    pub intents: u64,
    pub presence: Value,
    /// The events sent so far, kept to be replayed on a resume.
    pub events: Vec<String>,
    sequence: usize,
    socket: UnboundedSender<Message>,
}

impl Session {
    pub fn send(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let event = json!({ "op": 0, "t": name, "s": self.sequence, "d": data }).to_string();
        let _ = self.socket.send(Message::text(&event));
        self.events.push(event);
    }

    pub fn close(&self, code: u16) {
        self.send_frame(close(code));
    }

    pub fn send_frame(&self, frame: Message) {
        let _ = self.socket.send(frame);
    }
}

pub async fn connect(
    State(standin): State<StandIn>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    let stalls = {
        let gateway = &mut standin.world().gateway;
        gateway.connections.push(Instant::now());
        gateway.resume_connections += usize::from(uri.path().ends_with("/resume"));
        let stalls = gateway.stalled_handshakes > 0;
        gateway.stalled_handshakes -= usize::from(stalls);
        stalls
    };
    if stalls {
        std::future::pending::<()>().await;
    }
    upgrade.on_upgrade(|socket| converse(standin, socket))
}

async fn converse(standin: StandIn, mut socket: WebSocket) {
    let (sender, mut outbox) = unbounded_channel();
    let greeting = {
        let gateway = &mut standin.world().gateway;
        if gateway.closed_handshakes > 0 {
            gateway.closed_handshakes -= 1;
            close(4000)
        } else {
            text(json!({ "op": 10, "d": { "heartbeat_interval": gateway.heartbeat_ms } }))
        }
    };
    sender.send(greeting).unwrap();
    loop {
        tokio::select! {
            Some(message) = outbox.recv() => {
                let is_last = matches!(message, Message::Close(_));
                if socket.send(message).await.is_err() || is_last {
                    return;
                }
            }
            received = socket.recv() => match received {
                Some(Ok(Message::Text(frame))) => receive(&standin, &serde_json::from_str(&frame).unwrap(), &sender),
                Some(Ok(_)) => {}
                _ => return,
            }
        }
    }
}

fn receive(standin: &StandIn, frame: &Value, socket: &UnboundedSender<Message>) {
    let mut world = standin.world();
    let data = &frame["d"];
    let has_token = data["token"].as_str().is_some_and(|token| token.ends_with(TOKEN));
    match frame["op"].as_u64() {
        Some(1) if !world.gateway.ignores_heartbeats => {
            socket.send(text(json!({ "op": 11 }))).unwrap()
        }
        Some(2 | 6) if !has_token => socket.send(close(4004)).unwrap(),
        Some(2 | 6) if let Some(rebuff) = &world.gateway.rebuff => {
            socket.send(rebuff.clone()).unwrap()
        }
        Some(2) => {
            let shard = serde_json::from_value(data["shard"].clone()).unwrap();
            let intents = data["intents"].as_u64().unwrap();
            let mut session = Session {
                shard,
                intents,
                presence: data["presence"].clone(),
                events: Vec::new(),
                sequence: 0,
                socket: socket.clone(),
            };
            session.send(
                "READY",
                &payloads::ready(
                    world.sessions.len(),
                    shard,
                    &format!("{}/resume", standin.gateway_url()),
                    &world.gateway.guilds,
                ),
            );
            world.sessions.push(session);
        }
        Some(6) => {
            world.gateway.resumes += 1;
            let session =
                &mut world.sessions[data["session_id"].as_str().unwrap().parse::<usize>().unwrap()];
            session.socket = socket.clone();
            let missed = &session.events[data["seq"].as_u64().unwrap() as usize..];
            for event in missed {
                socket.send(Message::text(event)).unwrap();
            }
            session.send("RESUMED", &json!({}));
        }
        _ => {}
    }
}

pub fn text(frame: Value) -> Message {
    Message::text(frame.to_string())
}

pub fn close(code: u16) -> Message {
    Message::Close(Some(CloseFrame { code, reason: "".into() }))
}
