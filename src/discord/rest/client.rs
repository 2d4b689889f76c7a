//! The HTTP client for every request to Discord's API, with retries and rate limiting. serenity's
//! client is not used: its rate limiter leaks memory and ignores the configured API URL, and
//! without that limiter a 429 response loses its retry delay.

use std::{sync::Arc, time::Duration};

use anyhow::Context;
use bytes::Bytes;
use reqwest::{
    Method, StatusCode,
    header::{AUTHORIZATION, CONTENT_TYPE, HeaderValue, RETRY_AFTER},
    multipart::{Form, Part},
};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use serenity::constants::USER_AGENT;
use tokio::time::sleep;
use tracing::error;

use super::{
    error::{ALREADY_ACKNOWLEDGED, ApiError, ErrorCause},
    rate_limit::RateLimiter,
    route_limits::{MAX_WAIT, RouteLimits},
};
use crate::{
    ids::GuildId,
    metrics::Metrics,
    settings::{Origin, Settings},
    shards::Shards,
};

/// The delay before each retry after a 5xx response or a network error.
const BACKOFF_MS: [u64; 3] = [100, 400, 1200];
/// How many times one request is retried after a 429 response.
const MAX_RATE_LIMIT_RETRIES: usize = 5;
/// How long to wait after a 429 response that gives no delay, which is taken to be an IP ban.
const DEFAULT_BAN_DURATION: Duration = Duration::from_mins(10);
const MAX_BAN_DURATION: Duration = Duration::from_hours(24);
/// The statuses that Discord counts towards an IP ban.
const INVALID_REQUEST_STATUSES: [StatusCode; 3] =
    [StatusCode::UNAUTHORIZED, StatusCode::FORBIDDEN, StatusCode::TOO_MANY_REQUESTS];
const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);
const REQUEST_TIMEOUT: Duration = Duration::from_secs(20);
const MAX_IDLE_CONNECTIONS: usize = 32;

/// The client for Discord's REST API.
pub struct Api {
    pub client: reqwest::Client,
    /// The value of `DISCORD_API_URL`, if the operator has set one in place of Discord's own
    /// address.
    pub origin: Option<Origin>,
    base: String,
    authorization: HeaderValue,
    metrics: Arc<Metrics>,
    pub rate_limiter: RateLimiter,
    pub routes: RouteLimits,
}

/// A request to Discord's API, which can be sent more than once. Its path is relative to the API's
/// base URL.
pub struct Request {
    method: Method,
    path: String,
    json: Option<Bytes>,
    files: Vec<File>,
    /// Whether the request may be retried when an earlier attempt may have reached Discord.
    is_idempotent: bool,
    /// The server whose limit on concurrent requests this request counts towards.
    guild: Option<GuildId>,
}

/// A file to attach to a message.
#[derive(Clone)]
pub struct File {
    pub name: String,
    pub bytes: Bytes,
}

/// The JSON body of an error response. `retry_after` is in seconds.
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
        Self { method, path, json: None, files: Vec::new(), is_idempotent: true, guild: None }
    }

    /// Sets the request's JSON body and any files to upload with it.
    pub fn with_body(self, body: &impl Serialize, files: Vec<File>) -> Self {
        Self { json: serde_json::to_vec(body).ok().map(Bytes::from), files, ..self }
    }

    /// Marks the request as not idempotent, so that it is not retried if it may have arrived.
    pub fn at_most_once(self) -> Self {
        Self { is_idempotent: false, ..self }
    }

    /// Counts the request towards a server's limit on concurrent requests.
    pub fn in_server(self, guild: GuildId) -> Self {
        Self { guild: Some(guild), ..self }
    }

    fn needs_bot_token(&self) -> bool {
        !self.path.starts_with("interactions/") && !self.path.starts_with("webhooks/")
    }
}

impl Api {
    pub fn new(token: &str, settings: &Settings, metrics: Arc<Metrics>) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::from_str(&format!("Bot {token}"))
            .context("DISCORD_TOKEN holds characters that no token has")?;
        authorization.set_sensitive(true);
        let origin = settings.discord_api_url.clone();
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
            rate_limiter: RateLimiter::new(settings.shards.unwrap_or(Shards::all(1))),
            routes: RouteLimits::default(),
        })
    }

    /// Sends a request and returns the response body. It waits for rate limits of up to a minute,
    /// and retries after a 5xx response or a network error. The body is empty if a retry shows that
    /// an earlier attempt has already acknowledged the interaction.
    pub async fn send(&self, request: &Request) -> Result<Bytes, ApiError> {
        let mut backoff = BACKOFF_MS.into_iter();
        let mut rate_limits = 0;
        let mut may_have_arrived = false;
        loop {
            let (error, told_to_wait) = match self.send_once(request).await {
                Ok(body) => return Ok(body),
                Err((ApiError::RateLimited, _)) => return Err(ApiError::RateLimited),
                Err(failure) => failure,
            };
            let status = error.status();
            self.metrics.count_discord_error(status.as_ref().map_or("network", StatusCode::as_str));
            let pause = match (&error, told_to_wait) {
                (ApiError::Response { code: ALREADY_ACKNOWLEDGED, .. }, _) if may_have_arrived => {
                    return Ok(Bytes::new());
                }
                (_, Some(wait)) => {
                    rate_limits += 1;
                    (rate_limits <= MAX_RATE_LIMIT_RETRIES && wait <= MAX_WAIT).then_some(wait)
                }
                _ if error.may_have_succeeded() && !request.is_idempotent => None,
                _ if status.is_none_or(|status| status.is_server_error()) => {
                    may_have_arrived |= error.may_have_succeeded();
                    backoff.next().map(Duration::from_millis)
                }
                _ => None,
            };
            let Some(pause) = pause else { return Err(error) };
            sleep(pause).await;
        }
    }

    /// Sends a request once, after waiting for the rate limiters. The error for a 429 response
    /// comes with how long to wait before retrying.
    async fn send_once(&self, request: &Request) -> Result<Bytes, (ApiError, Option<Duration>)> {
        let mut builder =
            self.client.request(request.method.clone(), format!("{}{}", self.base, request.path));
        // Wait for the route's limit first, so that the wait does not hold a concurrency permit.
        let route = self.routes.acquire(&request.method, &request.path).await;
        let mut route = route.map_err(|error| (error, None))?;
        let mut _in_flight = None;
        if request.needs_bot_token() {
            // Fail at once during a long pause, or requests would pile up and be stale at its end.
            if self.rate_limiter.remaining_long_pause().is_some() {
                return Err((ApiError::RateLimited, None));
            }
            _in_flight = Some(self.rate_limiter.acquire(request.guild).await);
            builder = builder.header(AUTHORIZATION, self.authorization.clone());
        }
        builder = match (request.json.clone(), &request.files[..]) {
            (None, _) => builder,
            (Some(json), []) => builder.header(CONTENT_TYPE, "application/json").body(json),
            (Some(json), files) => builder.multipart(multipart(json, files)),
        };

        let unreachable = |error: reqwest::Error| {
            let has_connected = !error.is_connect();
            let reason = format!("{:#}", anyhow::Error::new(error.without_url()));
            (ApiError::Unreachable { reason, has_connected }, None)
        };
        let response = builder.send().await.map_err(unreachable)?;
        if let Some(route) = &mut route {
            route.record_response(response.headers());
        }
        let status = response.status();
        let retry_after_header =
            response.headers().get(RETRY_AFTER).and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(unreachable)?;
        if status.is_success() {
            return Ok(body);
        }

        if INVALID_REQUEST_STATUSES.contains(&status) {
            self.rate_limiter.record_invalid_request();
        }
        let body: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
        let wait = (status == StatusCode::TOO_MANY_REQUESTS)
            .then(|| self.handle_rate_limit(request, &body, retry_after_header));
        let cause = ErrorCause::classify(status, body.code, request.needs_bot_token());
        let reason = match body.errors {
            Some(errors) => format!("{} {errors}", body.message),
            None => body.message,
        };
        Err((ApiError::Response { status, code: body.code, reason, cause }, wait))
    }

    /// Handles a 429 response: a global limit or an IP ban pauses all requests that use the bot
    /// token. Returns how long this request must sleep on top of any such pause.
    /// `retry_after_header` is the `Retry-After` header, in seconds.
    fn handle_rate_limit(
        &self,
        request: &Request,
        body: &ErrorBody,
        retry_after_header: Option<f64>,
    ) -> Duration {
        let told = body.retry_after.or(retry_after_header);
        let wait = told.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let wait = wait.unwrap_or(DEFAULT_BAN_DURATION).min(MAX_BAN_DURATION);
        // An IP ban comes from Cloudflare, so its body lacks the API's `retry_after` field.
        let is_ban = body.retry_after.is_none();
        if !is_ban && !body.global {
            return wait;
        }
        if self.rate_limiter.pause(wait) && is_ban {
            error!("Discord has banned this address; pausing requests for {} s", wait.as_secs());
        }
        if request.needs_bot_token() { Duration::ZERO } else { wait }
    }
}

fn new_client(origin: Option<&Origin>) -> reqwest::Result<reqwest::Client> {
    // Discord requires the library's URL and version in the user agent, and allows more after them.
    let agent = format!("{USER_AGENT} ghostword/{}", env!("CARGO_PKG_VERSION"));
    let client = reqwest::Client::builder()
        .user_agent(agent)
        .redirect(reqwest::redirect::Policy::none())
        .connect_timeout(CONNECT_TIMEOUT)
        .timeout(REQUEST_TIMEOUT)
        .pool_max_idle_per_host(MAX_IDLE_CONNECTIONS);
    // Connect directly to a configured API URL, ignoring any proxy that the environment sets.
    let client = if origin.is_some() { client.no_proxy() } else { client };
    client.build()
}

/// Builds a request body from a JSON payload and files, whose types are told from their names.
fn multipart(json: Bytes, files: &[File]) -> Form {
    let mut form = Form::new().percent_encode_noop().part("payload_json", Part::stream(json));
    for (number, file) in files.iter().enumerate() {
        let media_type = match file.name.rsplit('.').next() {
            Some("png") => "image/png",
            Some("xlsx") => "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
            _ => "text/csv; charset=utf-8",
        };
        let mut headers = reqwest::header::HeaderMap::new();
        headers.insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
        let upload = Part::stream(file.bytes.clone()).file_name(file.name.clone()).headers(headers);
        form = form.part(format!("files[{number}]"), upload);
    }
    form
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::settings;

    #[tokio::test(start_paused = true)]
    async fn a_global_limit_pauses_the_queue_and_a_limit_on_one_route_only_its_request() {
        let told = Duration::from_secs(90);
        for (global, own_wait, pause) in [(true, Duration::ZERO, Some(told)), (false, told, None)] {
            let api = Api::new("token", &settings(), Arc::new(Metrics::new())).unwrap();
            let post = Request::new(Method::POST, "channels/1/messages".to_owned());
            let body = ErrorBody { retry_after: Some(90.0), global, ..ErrorBody::default() };
            assert_eq!(api.handle_rate_limit(&post, &body, None), own_wait);
            assert_eq!(api.rate_limiter.remaining_long_pause(), pause);
        }
    }
}
