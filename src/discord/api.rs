//! The one place that sends to Discord. serenity's own sender is not used: its rate limiter leaks
//! and ignores the API's address, and without it a 429 loses its delay.

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use anyhow::Context;
use bytes::Bytes;
use reqwest::{
    Method, StatusCode,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue, RETRY_AFTER},
    multipart::{Form, Part},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use tokio::time::{Instant, sleep, sleep_until};

use crate::{metrics::Metrics, settings::Origin};

/// The pause before each new attempt after a 5xx or a network error.
const BACKOFF_MS: [u64; 3] = [100, 400, 1200];
const MOST_RATE_LIMITS: usize = 5;
/// An interaction's token does not live longer.
const LONGEST_WAIT: Duration = Duration::from_mins(15);
/// For a rate limit that does not say how long it lasts.
const USUAL_WAIT_SECONDS: f64 = 1.0;
const CONNECT_PATIENCE: Duration = Duration::from_secs(5);
const REQUEST_PATIENCE: Duration = Duration::from_secs(20);
const MOST_IDLE_CONNECTIONS: usize = 32;
const ALREADY_ACKNOWLEDGED: u32 = 40060;

pub struct Api {
    pub client: reqwest::Client,
    pub origin: Option<Origin>,
    base: String,
    authorization: HeaderValue,
    metrics: Arc<Metrics>,
    /// When a global rate limit ends. Interactions are exempt from it.
    paused_until: Mutex<Instant>,
}

pub struct Request {
    method: Method,
    path: String,
    json: Option<Bytes>,
    file: Option<File>,
}

#[derive(Clone)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
}

/// Neither variant holds the address, which may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status} (code {code}): {reason}")]
    Answered { status: StatusCode, code: u32, reason: String },
    #[error("cannot reach Discord: {0}")]
    Unreachable(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    errors: Option<Value>,
    retry_after: Option<f64>,
    global: bool,
}

impl Request {
    pub fn new(method: Method, path: String) -> Self {
        Self { method, path, json: None, file: None }
    }

    pub fn with(self, body: &impl Serialize, file: Option<File>) -> Self {
        Self { json: serde_json::to_vec(body).ok().map(Bytes::from), file, ..self }
    }

    fn needs_bot_token(&self) -> bool {
        !self.path.starts_with("interactions/") && !self.path.starts_with("webhooks/")
    }
}

impl ApiError {
    /// Whether a plainer message might be accepted in its place.
    pub fn is_about_content(&self) -> bool {
        const MISSING_PERMISSIONS: u32 = 50013;
        const BAD_TOKEN: u32 = 50027;
        let Self::Answered { status, code, .. } = self else { return false };
        let is_refused = [StatusCode::BAD_REQUEST, StatusCode::PAYLOAD_TOO_LARGE].contains(status);
        *code == MISSING_PERMISSIONS
            || is_refused && ![ALREADY_ACKNOWLEDGED, BAD_TOKEN].contains(code)
    }

    pub fn has_status(&self, wanted: StatusCode) -> bool {
        matches!(self, Self::Answered { status, .. } if *status == wanted)
    }
}

impl Api {
    pub fn new(token: &str, origin: Option<Origin>, metrics: Arc<Metrics>) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::from_str(&format!("Bot {token}"))
            .context("DISCORD_TOKEN holds characters that no token has")?;
        authorization.set_sensitive(true);
        let client = new_client(origin.as_ref())?;
        let base = format!(
            "{}api/v10/",
            origin.as_ref().map_or("https://discord.com/", |origin| origin.0.as_str())
        );
        Ok(Self {
            client,
            origin,
            base,
            authorization,
            metrics,
            paused_until: Mutex::new(Instant::now()),
        })
    }

    /// The answer's body. Rate limits are waited out, and passing faults are retried.
    pub async fn send(&self, request: &Request) -> Result<Bytes, ApiError> {
        let mut backoff = BACKOFF_MS.into_iter();
        let mut rate_limits = 0;
        let mut may_have_arrived = false;
        loop {
            let (error, told_to_wait) = match self.attempt(request).await {
                Ok(body) => return Ok(body),
                Err(failure) => failure,
            };
            let status =
                if let ApiError::Answered { status, .. } = &error { Some(*status) } else { None };
            self.metrics.count_discord_error(status.as_ref().map_or("network", StatusCode::as_str));
            let pause = match (&error, told_to_wait) {
                (ApiError::Answered { code: ALREADY_ACKNOWLEDGED, .. }, _) if may_have_arrived => {
                    return Ok(Bytes::new());
                }
                (_, Some(wait)) => {
                    rate_limits += 1;
                    (rate_limits <= MOST_RATE_LIMITS && wait <= LONGEST_WAIT).then_some(wait)
                }
                _ if status.is_none_or(|status| status.is_server_error()) => {
                    may_have_arrived = true;
                    backoff.next().map(Duration::from_millis)
                }
                _ => None,
            };
            let Some(pause) = pause else { return Err(error) };
            sleep(pause).await;
        }
    }

    /// A failure comes with how long to wait, if it was a rate limit.
    async fn attempt(&self, request: &Request) -> Result<Bytes, (ApiError, Option<Duration>)> {
        let mut builder =
            self.client.request(request.method.clone(), format!("{}{}", self.base, request.path));
        if request.needs_bot_token() {
            let paused_until = *self.paused_until.lock().unwrap_or_else(PoisonError::into_inner);
            sleep_until(paused_until).await;
            builder = builder.header(AUTHORIZATION, self.authorization.clone());
        }
        builder = match (request.json.clone(), &request.file) {
            (None, _) => builder,
            (Some(json), None) => builder.header(CONTENT_TYPE, "application/json").body(json),
            (Some(json), Some(file)) => builder.multipart(multipart(json, file)),
        };

        let unreachable = |error: reqwest::Error| {
            (ApiError::Unreachable(format!("{:#}", anyhow::Error::new(error.without_url()))), None)
        };
        let response = builder.send().await.map_err(unreachable)?;
        let status = response.status();
        let header_wait =
            response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(unreachable)?;
        if status.is_success() {
            return Ok(body);
        }

        let body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        let wait = (status == StatusCode::TOO_MANY_REQUESTS).then(|| {
            Duration::try_from_secs_f64(
                body.retry_after.or(header_wait).unwrap_or(USUAL_WAIT_SECONDS),
            )
            .unwrap_or(LONGEST_WAIT)
        });
        if let Some(wait) = wait.filter(|_| body.global) {
            *self.paused_until.lock().unwrap_or_else(PoisonError::into_inner) =
                Instant::now() + wait.min(LONGEST_WAIT);
        }
        let reason =
            body.errors.map_or(body.message.clone(), |errors| format!("{} {errors}", body.message));
        Err((ApiError::Answered { status, code: body.code, reason }, wait))
    }
}

pub fn new_client(origin: Option<&Origin>) -> reqwest::Result<reqwest::Client> {
    let client = reqwest::Client::builder()
        .user_agent(concat!("DiscordBot (ghostword, ", env!("CARGO_PKG_VERSION"), ")"))
        .redirect(reqwest::redirect::Policy::none())
        .connect_timeout(CONNECT_PATIENCE)
        .timeout(REQUEST_PATIENCE)
        .pool_max_idle_per_host(MOST_IDLE_CONNECTIONS);
    // An origin that was named is reached directly, whatever proxy the environment sets.
    let client = if origin.is_some() { client.no_proxy() } else { client };
    client.build()
}

fn multipart(json: Bytes, file: &File) -> Form {
    let mut headers = reqwest::header::HeaderMap::new();
    let media_type =
        if file.name.ends_with(".png") { "image/png" } else { "text/csv; charset=utf-8" };
    headers.insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    let upload = Part::stream(file.bytes.clone()).file_name(file.name.clone()).headers(headers);
    Form::new()
        .percent_encode_noop()
        .part("payload_json", Part::stream(json))
        .part("files[0]", upload)
}
