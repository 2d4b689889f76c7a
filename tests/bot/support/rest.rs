//! Implements the mock server's REST routes.

use std::time::{Duration, Instant};

use axum::{
    body::{Body, Bytes},
    extract::{FromRequest, Multipart, Request, State},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::time::sleep;

use super::{
    Fault, StandIn, TOKEN,
    limits::{self, COMPONENTS_V2, EPHEMERAL, items, require},
    payloads::{self, APPLICATION},
    standin::{World, id_in},
};

const GLOBAL_LIMIT: usize = 50;
const SECOND: Duration = Duration::from_secs(1);
const FIRST_RESPONSE_DEADLINE: Duration = Duration::from_secs(3);
const LOADING: u64 = 1 << 7;
const ENTRY_POINT: u64 = 4;
const MAX_FOLLOW_UPS_WITHOUT_BOT: usize = 5;

enum Failure {
    /// An error that a valid request can get, as an HTTP status and Discord's error code.
    Status(u16, u32),
    /// A description of an API rule that the bot broke, which fails the test.
    Violation(String),
}

impl From<String> for Failure {
    fn from(fault: String) -> Self {
        Self::Violation(fault)
    }
}

#[derive(Default)]
struct Payload {
    json: Value,
    files: Vec<(String, Vec<u8>)>,
}

pub async fn handle(State(standin): State<StandIn>, request: Request) -> Response {
    let line = format!("{} {}", request.method(), request.uri().path());
    let is_authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|value| *value == format!("Bot {TOKEN}"));
    let agent = request.headers().get("user-agent").and_then(|agent| agent.to_str().ok());
    if !agent.is_some_and(|agent| agent.starts_with("DiscordBot (https://")) {
        standin.world().violations.push(format!("{line}: the User-Agent {agent:?}"));
    }
    let Some(payload) = read(&standin, request).await else { return error(400, 0) };
    let delays =
        standin.world().distance.as_mut().map(|distance| [distance.one_way(), distance.one_way()]);
    let Some([there, back]) = delays else {
        return answer(&standin, line, is_authorised, payload).await;
    };
    // This runs as its own task, because a request in flight arrives even if the bot is killed.
    let journey = async move {
        sleep(there).await;
        let (headers, wait) = standin.world().distance.as_mut().unwrap().count(&line);
        let mut response = match wait {
            Some(wait) => too_many_requests(wait, false),
            None => answer(&standin, line, is_authorised, payload).await,
        };
        response.headers_mut().extend(headers);
        standin.world().distance.as_mut().unwrap().statuses.push(response.status().as_u16());
        sleep(back).await;
        response
    };
    tokio::spawn(journey).await.unwrap()
}

async fn answer(
    standin: &StandIn,
    line: String,
    is_authorised: bool,
    payload: Payload,
) -> Response {
    let fault = {
        let mut world = standin.world();
        world.requests.push(line.clone());
        let place = world.faults.iter().position(|(part, _)| line.contains(part));
        place.map(|place| world.faults.remove(place).1)
    };
    match fault {
        Some(Fault::Refuse(status, code)) => return error(status, code),
        Some(Fault::Ban(seconds)) => {
            let headers = [("retry-after", seconds.to_string())];
            return (StatusCode::TOO_MANY_REQUESTS, headers, "<html>1015</html>").into_response();
        }
        Some(Fault::Spend) => {
            let token = line.rsplit('/').nth(1).unwrap();
            standin.world().exchanges.get_mut(token).unwrap().callback = Some(6);
            return error(400, 50035);
        }
        Some(Fault::Hold) => standin.released.notified().await,
        Some(Fault::Break) => {
            return Body::from_stream(futures_util::stream::iter([Err::<Bytes, _>("broken")]))
                .into_response();
        }
        Some(Fault::LoseAnswer) | None => {}
    }

    let mut world = standin.world();
    if let Some(id) = line.strip_prefix("GET /files/") {
        let file = world.files.get(&id.parse().unwrap()).cloned();
        return file.ok_or((StatusCode::NOT_FOUND, "Unavailable")).into_response();
    }
    if line.contains(" /api/v10/channels/")
        && let Some(wait) = world.wait_for_global_limit()
    {
        world.over_global_limit += 1;
        return too_many_requests(wait, true);
    }
    match (route(&mut world, standin, &line, is_authorised, payload), fault) {
        (_, Some(Fault::LoseAnswer)) => error(502, 0),
        (Ok(body), _) => json_response(&body).into_response(),
        (Err(Failure::Status(status, code)), _) => error(status, code),
        (Err(Failure::Violation(violation)), _) => {
            world.violations.push(format!("{line}: {violation}"));
            error(400, 50035)
        }
    }
}

fn too_many_requests(wait: Duration, is_global: bool) -> Response {
    let body = json!({ "retry_after": wait.as_secs_f64(), "global": is_global });
    (StatusCode::TOO_MANY_REQUESTS, json_response(&body)).into_response()
}

fn error(status: u16, code: u32) -> Response {
    let body = json!({ "message": "the stand-in says no", "code": code, "retry_after": 0.2 });
    (StatusCode::from_u16(status).unwrap(), json_response(&body)).into_response()
}

/// Reads a request's JSON or multipart body. Returns `None` if it cannot be read, as when the bot
/// was killed while sending.
async fn read(standin: &StandIn, request: Request) -> Option<Payload> {
    let headers = request.headers().clone();
    let header = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    standin.world().bytes_received += header("content-length").parse().unwrap_or(0);
    let mut payload = Payload::default();
    if !header("content-type").starts_with("multipart") {
        payload.json = serde_json::from_slice(&Bytes::from_request(request, &()).await.ok()?)
            .unwrap_or_default();
        return Some(payload);
    }
    let mut parts = Multipart::from_request(request, &()).await.ok()?;
    while let Some(part) = parts.next_field().await.ok()? {
        match (part.name()?, part.file_name().map(str::to_owned)) {
            ("payload_json", _) => {
                payload.json = serde_json::from_slice(&part.bytes().await.ok()?).ok()?
            }
            (field, Some(name)) if field == format!("files[{}]", payload.files.len()) => {
                payload.files.push((name, part.bytes().await.ok()?.into()))
            }
            _ => return None,
        }
    }
    Some(payload)
}

fn route(
    world: &mut World,
    standin: &StandIn,
    line: &str,
    is_authorised: bool,
    payload: Payload,
) -> Result<Value, Failure> {
    let (method, path) = line.split_once(" /api/v10/").ok_or("not an API path".to_owned())?;
    let origin = &standin.url;
    match (method, &path.split('/').collect::<Vec<_>>()[..]) {
        ("POST", ["interactions", _, token, "callback"]) => world.call_back(origin, token, payload),
        (_, ["webhooks", APPLICATION, token, rest @ ..]) => {
            let exchange =
                world.exchanges.get(*token).filter(|exchange| exchange.callback.is_some());
            let exchange = exchange.ok_or(Failure::Status(404, 10015))?;
            let is_loading = exchange.callback == Some(5) && exchange.answer.is_some();
            let placeholder =
                exchange.original.filter(|id| is_loading && world.messages.contains_key(id));
            let id = match rest {
                // The first follow-up replaces a deferred response's placeholder, and keeps its
                // visibility.
                [] if let Some(placeholder) = placeholder => placeholder,
                [] => world.follow_up(token, &payload.json)?,
                [_, id] => id.parse().ok().or(exchange.original).ok_or("no original".to_owned())?,
                _ => return Err("no such route".to_owned().into()),
            };
            match method {
                "DELETE" => return world.messages.remove(&id).ok_or(Failure::Status(404, 10008)),
                "GET" => {
                    return world.messages.get(&id).cloned().ok_or(Failure::Status(404, 10008));
                }
                _ => {}
            }
            let message = world.edit(origin, id, payload)?;
            world.answer(token, &message);
            Ok(message)
        }
        _ if !is_authorised => Err(Failure::Status(401, 0)),
        (_, ["channels", id, ..]) if world.channels_without_bot.contains(&id.parse().unwrap()) => {
            Err("the bot is not in that conversation".to_owned().into())
        }
        ("GET", ["gateway", "bot"]) => {
            let limit =
                json!({ "remaining": world.gateway.identifies_left, "reset_after": 3_600_000 });
            let (url, shards) = (standin.gateway_url(), world.recommended_shards);
            Ok(json!({ "url": url, "shards": shards, "session_start_limit": limit }))
        }
        ("GET", ["applications", "@me"]) => Ok(world.application.clone()),
        ("PATCH", ["applications", "@me"]) => {
            let description = payload.json["description"].as_str().unwrap_or_default();
            require(description.chars().count() <= 400, "a description over 400 characters")?;
            Ok(merge(&mut world.application, payload.json))
        }
        ("GET", ["users", "@me"]) => Ok(world.bot_user.clone()),
        ("PATCH", ["users", "@me"]) => {
            require(payload.json["username"].is_string(), "no username")?;
            Ok(merge(&mut world.bot_user, payload.json))
        }
        ("GET", ["users", "@me", "guilds"]) => Ok(world
            .gateway
            .guilds
            .iter()
            .take(200)
            .map(|id| json!({ "id": id.to_string() }))
            .collect()),
        ("PUT", ["applications", APPLICATION, "commands"]) => {
            items(&payload.json).try_for_each(limits::check_command)?;
            let entry_point = |commands| items(commands).find(|it| it["type"] == ENTRY_POINT);
            let [before, after] = [&world.commands, &payload.json].map(entry_point);
            let handlers =
                [before, after].map(|command| command.map(|command| &command["handler"]));
            require(handlers[0] == handlers[1], "the Entry Point command is lost")?;
            (world.commands, world.registrations) = (payload.json, world.registrations + 1);
            Ok(with_ids(&world.commands))
        }
        ("GET", ["applications", APPLICATION, "commands"]) => Ok(with_ids(&world.commands)),
        ("POST", ["channels", channel, "messages"]) => {
            let nonce =
                payload.json["nonce"].as_str().filter(|_| payload.json["enforce_nonce"] == true);
            let nonce = nonce.ok_or("a retry would post it twice".to_owned())?.to_owned();
            if let Some(first) = world.nonces.get(&nonce).and_then(|id| world.messages.get(id)) {
                return Ok(first.clone());
            }
            let id = world.create(channel.parse().ok(), &payload.json, None);
            world.nonces.insert(nonce, id);
            world.edit(origin, id, payload)
        }
        ("POST", ["channels", _, "threads"]) => {
            let name = payload.json["name"].as_str().unwrap_or_default();
            require((1..=100).contains(&name.chars().count()), "a thread's name")?;
            require(
                matches!(payload.json["type"].as_u64(), Some(10 | 11)),
                "the thread would be private",
            )?;
            let id = payloads::snowflake();
            world.threads.push((id, payload.json));
            Ok(json!({ "id": id.to_string() }))
        }
        ("PATCH" | "DELETE", ["channels", id]) => {
            let place = world.threads.iter().position(|(thread, _)| thread.to_string() == *id);
            let place = place.ok_or(Failure::Status(404, 10003))?;
            world.threads[place].1["archived"] = payload.json["archived"].clone();
            if method == "DELETE" {
                world.threads.remove(place);
            }
            Ok(json!({ "id": id }))
        }
        ("PATCH", ["channels", _, "messages", id]) => {
            world.edit(origin, id.parse().unwrap(), payload)
        }
        ("DELETE", ["channels", _, "messages", id]) => {
            world.messages.remove(&id.parse().unwrap()).ok_or(Failure::Status(404, 10008))
        }
        _ => Err("no such route".to_owned().into()),
    }
}

/// Applies the fields of a PATCH request to a resource, and returns the result.
fn merge(resource: &mut Value, mut changes: Value) -> Value {
    resource.as_object_mut().unwrap().append(changes.as_object_mut().unwrap());
    resource.clone()
}

/// Returns the commands as Discord lists them, with ids numbered from 1.
fn with_ids(commands: &Value) -> Value {
    let numbered = |(number, command): (u64, &Value)| {
        let mut command = command.clone();
        command["id"] = number.to_string().into();
        command
    };
    (1..).zip(items(commands)).map(numbered).collect()
}

impl World {
    /// Counts a request against the global rate limit and returns `None`. If the limit has been
    /// reached, returns the time to wait instead.
    fn wait_for_global_limit(&mut self) -> Option<Duration> {
        self.channel_requests.retain(|at| at.elapsed() < SECOND);
        if self.channel_requests.len() == GLOBAL_LIMIT {
            return Some(SECOND.saturating_sub(self.channel_requests[0].elapsed()));
        }
        self.channel_requests.push_back(Instant::now());
        None
    }

    /// Handles an interaction's first response, and checks that Discord would accept it.
    fn call_back(
        &mut self,
        origin: &str,
        token: &str,
        mut payload: Payload,
    ) -> Result<Value, Failure> {
        let exchange = self.exchanges.get(token).ok_or(Failure::Status(404, 10062))?;
        if exchange.callback.is_some() {
            return Err(Failure::Status(400, 40060));
        }
        if self.distance.is_some() && exchange.sent_at.elapsed() > FIRST_RESPONSE_DEADLINE {
            return Err("the first response came too late".to_owned().into());
        }
        let kind = payload.json["type"].as_u64().unwrap();
        let interaction = &exchange.interaction;
        let channel = id_in(&interaction["channel"]["id"]);
        let pressed = id_in(&interaction["message"]["id"]);
        let is_allowed = match kind {
            6 | 7 => pressed.is_some(),
            9 => interaction["type"] == 2 || interaction["type"] == 3,
            _ => (kind == 8) == (interaction["type"] == 4),
        };
        require(is_allowed, "this callback cannot answer this interaction")?;

        payload.json = payload.json["data"].take();
        let original = if matches!(kind, 4 | 5) {
            Some(self.create(channel, &payload.json, pressed))
        } else {
            pressed
        };
        let answer = match kind {
            4 | 7 => Some(self.edit(origin, original.unwrap(), payload)?),
            5 => require(
                payload.json["flags"].as_u64().unwrap_or(0) & !EPHEMERAL == 0,
                "a deferral's flags",
            )
            .map(|()| None)?,
            8 => require(items(&payload.json["choices"]).count() <= 25, "over 25 choices")
                .map(|()| Some(payload.json))?,
            9 => limits::check_form(&payload.json).map(|()| Some(payload.json))?,
            _ => None,
        };
        if let Some(placeholder) = original.filter(|_| kind == 5) {
            let flags = &mut self.messages.get_mut(&placeholder).unwrap()["flags"];
            *flags = (flags.as_u64().unwrap() | LOADING).into();
        }
        let exchange = self.exchanges.get_mut(token).unwrap();
        (exchange.callback, exchange.original) = (Some(kind), original);
        if let Some(answer) = &answer {
            self.answer(token, answer);
        }
        Ok(json!({ "resource": { "type": kind, "message": answer.filter(|_| kind == 4) } }))
    }

    fn answer(&mut self, token: &str, answer: &Value) {
        if let Some(sender) =
            self.exchanges.get_mut(token).and_then(|exchange| exchange.answer.take())
        {
            let _ = sender.send(answer.clone());
        }
    }

    /// Creates the empty message of a follow-up, and returns its id.
    fn follow_up(&mut self, token: &str, body: &Value) -> Result<u64, String> {
        let exchange = self.exchanges.get_mut(token).unwrap();
        exchange.follow_ups += 1;
        let (channel, original) =
            (id_in(&exchange.interaction["channel"]["id"]), exchange.original);
        let is_limited = self.channels_without_bot.contains(&channel.unwrap());
        require(
            !is_limited || exchange.follow_ups <= MAX_FOLLOW_UPS_WITHOUT_BOT,
            "too many follow-ups",
        )?;
        Ok(self.create(channel, body, original))
    }

    /// Creates an empty message and returns its id. `replies_to` is set for a response to a press
    /// and for a follow-up, which Discord shows as replies.
    fn create(&mut self, channel: Option<u64>, body: &Value, replies_to: Option<u64>) -> u64 {
        let flags =
            if self.forces_private { EPHEMERAL } else { body["flags"].as_u64().unwrap_or(0) };
        let mut message = payloads::empty_message(channel.unwrap(), flags & EPHEMERAL);
        message["replies_to"] = replies_to.into();
        let id = id_in(&message["id"]).unwrap();
        self.messages.insert(id, message);
        id
    }

    fn edit(
        &mut self,
        origin: &str,
        id: u64,
        Payload { json: body, files }: Payload,
    ) -> Result<Value, Failure> {
        let mut message = self.messages.get(&id).cloned().ok_or(Failure::Status(404, 10008))?;
        require(body["allowed_mentions"]["parse"] == json!([]), "its text could ping anyone")?;
        for field in ["content", "embeds", "components", "allowed_mentions"]
            .into_iter()
            .filter(|field| !body[field].is_null())
        {
            message[field] = body[field].clone();
        }
        // Without the attachments list, Discord keeps the old picture beside the new one.
        require(
            body["attachments"].as_array().map(Vec::len) == Some(files.len()),
            "attachments are not listed",
        )?;
        message["attachments"] =
            files.into_iter().map(|(name, content)| self.attach(origin, &name, content)).collect();
        message["flags"] = (message["flags"].as_u64().unwrap() & !LOADING
            | body["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2)
            .into();
        limits::check_message(&message)?;
        self.messages.insert(id, message.clone());
        if let Some(distance) = &mut self.distance {
            distance.history.push(message.clone());
        }
        Ok(message)
    }
}

fn json_response(body: &Value) -> impl IntoResponse {
    ([("content-type", "application/json")], body.to_string())
}
