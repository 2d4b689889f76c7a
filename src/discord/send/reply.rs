//! Delivers a message to Discord as an interaction response, a follow-up or a channel post, and
//! falls back to plainer styles if Discord rejects it.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use bytes::Bytes;
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tracing::warn;

use crate::{
    discord::{
        render::message::{Body, COMPONENTS_V2, EPHEMERAL, LOADING, Message, Style},
        rest::{
            client::{File, Request},
            error::{ApiError, ErrorCause},
        },
        state::{
            bot::Bot,
            sent_message::{Destination, SentMessage, TOKEN_LIFETIME},
        },
    },
    i18n::{Locale, say},
    ids::{MessageId, RequestId},
    page::Viewer,
};

/// How long after an interaction's arrival a response with a file is deferred first. Discord allows
/// three seconds for the initial response, and the upload counts towards them.
pub const DEFER_UPLOAD_AFTER: Duration = Duration::from_secs(1);

/// The types of initial response to an interaction, with Discord's numbers for them.
#[derive(Clone, Copy)]
pub enum CallbackType {
    Message = 4,
    /// Defers, and shows a "thinking" placeholder.
    DeferredMessage = 5,
    /// Defers without showing anything, and leaves the pressed message as it is.
    DeferredUpdate = 6,
    /// Edits the pressed message.
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

/// How far the interaction has been answered, which decides how the next message is sent.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// The next message is the interaction's initial response.
    Unanswered,
    /// The next message fills the placeholder that this viewer sees.
    Placeholder(Viewer),
    /// The next message is a follow-up, or an edit of the pressed message.
    Acknowledged,
    /// There is no usable interaction, so the next message is posted in the channel.
    ChannelPost,
}

/// Sends the messages that respond to one interaction, or a channel post that responds to none.
#[derive(Clone)]
pub struct Reply {
    bot: Arc<Bot>,
    request: RequestId,
    token: String,
    to: Destination,
    arrived: Instant,
    state: State,
    /// Whether an initial response has been attempted. Discord may treat the interaction as
    /// acknowledged even if it rejected that response.
    has_tried_initial_response: bool,
    /// Whether the response time has yet to be recorded in the metrics.
    is_being_timed: bool,
    /// Whether to tell the user if Discord shows a public message to them alone. They are told
    /// once.
    sends_privacy_notice: bool,
    nonce: u64,
}

/// A message that has been sent or edited.
pub struct Delivered {
    /// The message, or `None` if Discord's response was lost and a lookup did not find it either.
    pub message: Option<SentMessage>,
    /// Whether it was a new message rather than an edit. Only a new message notifies the player
    /// whom it pings.
    pub is_new: bool,
    /// Whether a new message was meant for everyone, but Discord shows it only to the user.
    was_made_private: bool,
}

impl Reply {
    /// Creates the sender for an unanswered interaction. Its deadlines and response time count from
    /// now.
    pub fn new(bot: &Arc<Bot>, request: RequestId, token: &str, to: Destination) -> Self {
        Self {
            bot: Arc::clone(bot),
            request,
            token: token.to_owned(),
            to,
            arrived: Instant::now(),
            state: State::Unanswered,
            has_tried_initial_response: false,
            is_being_timed: true,
            sends_privacy_notice: true,
            nonce: request.0,
        }
    }

    /// Creates a sender for a channel post that responds to no interaction.
    pub fn channel_post(bot: &Arc<Bot>, to: Destination) -> Self {
        let reply = Self::new(bot, RequestId(rand::random()), "", to);
        Self { state: State::ChannelPost, is_being_timed: false, ..reply }
    }

    /// Sets the nonce of a channel post, so that Discord recognises a later retry as a duplicate.
    pub fn with_nonce(self, nonce: u64) -> Self {
        Self { nonce, ..self }
    }

    /// Turns off the notice that the user gets if Discord shows a public message only to them.
    pub fn skip_privacy_notice(&mut self) {
        self.sends_privacy_notice = false;
    }

    pub fn arrived(&self) -> Instant {
        self.arrived
    }

    /// Whether the interaction has been answered, so that the next message is a follow-up.
    pub fn can_follow_up(&self) -> bool {
        self.state == State::Acknowledged
    }

    /// Tells Discord that the response will come later, unless an initial response has already been
    /// attempted. `placeholder` says who sees a "thinking" placeholder; with `None`, nothing is
    /// shown and the pressed message stays as it is.
    pub async fn defer(&mut self, placeholder: Option<Viewer>) {
        if self.state != State::Unanswered || self.has_tried_initial_response {
            return;
        }
        let (callback, data, state) = match placeholder {
            Some(viewer) => {
                let flags = if viewer == Viewer::Everyone { 0 } else { EPHEMERAL };
                (
                    CallbackType::DeferredMessage,
                    json!({ "flags": flags }),
                    State::Placeholder(viewer),
                )
            }
            None => (CallbackType::DeferredUpdate, Value::Null, State::Acknowledged),
        };
        match self.send_initial_response(callback, data).await {
            Ok(()) => self.state = state,
            Err(error) => warn!("a deferral was not delivered: {error}"),
        }
    }

    /// Sends the interaction's initial response, with no fallback if Discord rejects it.
    pub async fn send_initial_response(
        &mut self,
        callback: CallbackType,
        data: impl Serialize,
    ) -> Result<(), ApiError> {
        self.has_tried_initial_response = true;
        self.bot.api.send(&self.callback_request(callback, data, Vec::new())).await.map(drop)
    }

    /// Records the time since the interaction arrived in the metrics. Later calls do nothing.
    pub fn record_response_time(&mut self) {
        if std::mem::take(&mut self.is_being_timed) {
            self.bot.metrics.answer_seconds.observe(self.arrived.elapsed().as_secs_f64());
        }
    }

    /// Edits the `pressed` message if its style allows, and otherwise sends a new one. A rejected
    /// message is retried without its picture, or in a plainer style as a new message. If the
    /// rejection used up the interaction, it tries a follow-up and then a channel post.
    pub async fn send(
        &mut self,
        message: &mut Message,
        wanted: Style,
        pressed: Option<&SentMessage>,
    ) -> Result<Delivered, ApiError> {
        let richest = message.richest_style(wanted);
        // An edit cannot remove the keyboard style, and a message that fell back stays plain.
        let target = pressed.filter(|pressed| pressed.style >= richest);
        if message.has_file() && self.arrived.elapsed() >= DEFER_UPLOAD_AFTER {
            self.defer(target.is_none().then_some(message.viewer)).await;
        }
        self.discard_mismatched_placeholder(message.viewer).await;
        let style = target.map_or(richest, |target| target.style);
        let outcome = self.send_with_fallbacks(message, style, target.map(|it| it.id)).await;
        self.record_response_time();
        if outcome.as_ref().is_ok_and(|delivered| delivered.was_made_private)
            && std::mem::take(&mut self.sends_privacy_notice)
        {
            Box::pin(self.send_privacy_notice(message.locale())).await;
        }
        outcome
    }

    /// Tells the user that only they can see what was just sent. Discord makes a response ephemeral
    /// if the app is installed only to the user, and the server does not let such apps post
    /// publicly. A failure is only logged.
    async fn send_privacy_notice(&self, locale: Locale) {
        let body = Body::from_text(&say!(locale, "reply-made-private"), Style::Classic).ephemeral();
        let request = Request::new(Method::POST, self.follow_up_path()).at_most_once();
        if let Err(error) = self.bot.api.send(&request.with_body(&body, Vec::new())).await {
            warn!("a notice was not delivered: {error}");
        }
    }

    fn follow_up_path(&self) -> String {
        format!("webhooks/{}/{}", self.bot.application, self.token)
    }

    /// Sends a message, or edits `target`, trying each fallback that applies until one succeeds.
    async fn send_with_fallbacks(
        &mut self,
        message: &mut Message,
        mut style: Style,
        mut target: Option<MessageId>,
    ) -> Result<Delivered, ApiError> {
        let channel = self.to.channel;
        loop {
            if !self.bot.access.to(self.to).may_upload(self.state == State::ChannelPost) {
                message.drop_picture();
            }
            let was_refused_before = self.has_tried_initial_response;
            let error = match self.send_once(message, style, target).await {
                Ok(delivered) => return Ok(delivered),
                Err(error) => error,
            };
            let access = self.bot.access.to(self.to);
            match (error.error_cause(), style.plainer()) {
                (Some(ErrorCause::Uploads), _) if message.drop_picture() => {
                    warn!("a picture was refused, so trying without it: {error}");
                }
                // Discord does not say which permission is missing, so try without the picture.
                (Some(ErrorCause::Channel), _)
                    if error.lacks_permission()
                        && access.is_unknown()
                        && message.drop_picture() =>
                {
                    self.bot.access.reclassify_as_upload_rejection(channel);
                }
                (Some(ErrorCause::Content), Some(plainer)) => {
                    warn!("a {style:?} message was refused, so trying {plainer:?}: {error}");
                    style = plainer;
                    target = None;
                }
                // Someone has deleted the message that was pressed.
                _ if error.is_unknown_message() && target.is_some() => target = None,
                _ if error.is_interaction_used_up()
                    && self.state == State::Unanswered
                    && was_refused_before =>
                {
                    self.state = State::Acknowledged;
                    target = None;
                }
                (None, _)
                    if error.is_permanent()
                        && self.state == State::Acknowledged
                        && target.is_none()
                        && message.viewer == Viewer::Everyone
                        && access.may_post() =>
                {
                    self.state = State::ChannelPost;
                }
                _ => return Err(error),
            }
        }
    }

    /// Disposes of a placeholder whose visibility is wrong for `viewer`, so that the message is
    /// sent as a follow-up, since visibility cannot be changed. A public placeholder is deleted. An
    /// ephemeral one is blanked and stays, because the public follow-up is a reply to it.
    async fn discard_mismatched_placeholder(&mut self, viewer: Viewer) {
        let State::Placeholder(shown_to) = self.state else { return };
        if shown_to == viewer {
            return;
        }
        let original = original_path(&self.bot, &self.token);
        let delete = Request::new(Method::DELETE, original.clone());
        if shown_to != Viewer::Everyone || self.bot.api.send(&delete).await.is_err() {
            // An unfilled placeholder would be filled by the follow-up, for the wrong viewers.
            let blank = Body::from_text("…", Style::TextOnly);
            let _ = self
                .bot
                .api
                .send(&Request::new(Method::PATCH, original).with_body(&blank, Vec::new()))
                .await;
        }
        self.state = State::Acknowledged;
    }

    /// Sends the message in one style, by the route that the state calls for, and advances the
    /// state if it succeeds.
    async fn send_once(
        &mut self,
        message: &Message,
        style: Style,
        target: Option<MessageId>,
    ) -> Result<Delivered, ApiError> {
        let is_edit = target.is_some() || matches!(self.state, State::Placeholder(_));
        let (body, files) = message.body(style, is_edit, self.bot.command_links.get());
        let original = original_path(&self.bot, &self.token);
        let follow_ups = self.follow_up_path();
        let request = match self.state {
            State::Unanswered if is_edit => {
                self.callback_request(CallbackType::Update, body, files)
            }
            State::Unanswered => self.callback_request(CallbackType::Message, body, files),
            State::ChannelPost => {
                Request::new(Method::POST, format!("channels/{}/messages", self.to.channel))
                    .with_body(&body.with_nonce(self.nonce), files)
            }
            _ if is_edit => Request::new(Method::PATCH, original.clone()).with_body(&body, files),
            // A follow-up cannot have a nonce, so a retry could post it twice.
            _ => Request::new(Method::POST, follow_ups.clone())
                .with_body(&body, files)
                .at_most_once(),
        };
        self.has_tried_initial_response = true;
        let response = self.bot.send_to(self.to, request).await?;

        let created = target.is_none().then(|| read_message(&response)).flatten();
        let was_made_private = message.viewer == Viewer::Everyone
            && created.is_some_and(|(_, flags)| flags & EPHEMERAL != 0);
        let mut id = target.or(created.map(|(id, _)| id));
        if id.is_none() && self.state == State::Unanswered {
            id = fetch_original_response(&self.bot, &self.token, style)
                .await
                .map(|(message, _)| message.id);
        }
        let path = match self.state {
            State::ChannelPost => None,
            State::Acknowledged if !is_edit => id.map(|id| format!("{follow_ups}/messages/{id}")),
            _ => Some(original),
        };
        if self.state != State::ChannelPost {
            self.state = State::Acknowledged;
        }
        let webhook = path.map(|path| (path, self.arrived + TOKEN_LIFETIME));
        Ok(Delivered {
            message: id.map(|id| SentMessage { id, style, webhook }),
            is_new: !is_edit,
            was_made_private,
        })
    }

    /// Builds the request that carries the interaction's initial response.
    fn callback_request(
        &self,
        callback: CallbackType,
        data: impl Serialize,
        files: Vec<File>,
    ) -> Request {
        #[derive(Serialize)]
        struct Envelope<T> {
            r#type: u8,
            data: T,
        }

        // Ask for the new message's id, so that it can be deleted after the token has expired.
        let query =
            if matches!(callback, CallbackType::Message) { "?with_response=true" } else { "" };
        let path = format!("interactions/{}/{}/callback{query}", self.request, self.token);
        Request::new(Method::POST, path)
            .with_body(&Envelope { r#type: callback as u8, data }, files)
    }
}

/// Fetches the message that was the response to an interaction, and returns it with whether it is
/// ephemeral, or `None` if the request fails. An unfilled placeholder has no style yet, so it is
/// given the `wanted` one.
pub async fn fetch_original_response(
    bot: &Bot,
    token: &str,
    wanted: Style,
) -> Option<(SentMessage, bool)> {
    /// How long the token is assumed to stay valid. Its age is unknown, but it has just worked.
    const ASSUMED_TOKEN_LIFETIME: Duration = Duration::from_mins(1);
    let path = original_path(bot, token);
    let response = bot.api.send(&Request::new(Method::GET, path.clone())).await.ok()?;
    let (id, flags) = read_message(&response)?;
    let present = if flags & COMPONENTS_V2 == 0 { Style::Classic } else { Style::Keyboard };
    let style = if flags & LOADING == 0 { present } else { wanted };
    let webhook = Some((path, Instant::now() + ASSUMED_TOKEN_LIFETIME));
    Some((SentMessage { id, style, webhook }, flags & EPHEMERAL != 0))
}

/// Returns the API path of an interaction's original response.
fn original_path(bot: &Bot, token: &str) -> String {
    format!("webhooks/{}/{token}/messages/@original", bot.application)
}

/// Parses the id and flags from a message, or from the message nested in a callback's response.
pub fn read_message(response: &Bytes) -> Option<(MessageId, u64)> {
    #[derive(Deserialize)]
    struct Layer {
        id: Option<serenity::all::MessageId>,
        flags: Option<u64>,
        #[serde(alias = "resource", alias = "message")]
        inner: Option<Box<Layer>>,
    }
    let mut layer: Layer = serde_json::from_slice(response).ok()?;
    while layer.id.is_none() {
        layer = *layer.inner?;
    }
    Some((MessageId(layer.id?.get()), layer.flags.unwrap_or(0)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_id_is_found_in_either_kind_of_response() {
        let id = |json: &'static str| read_message(&Bytes::from(json)).map(|(id, _)| id.0);
        assert_eq!(id(r#"{"id": "7", "content": ""}"#), Some(7));
        assert_eq!(
            id(r#"{"interaction": {"id": "1"}, "resource": {"type": 4, "message": {"id": "7"}}}"#),
            Some(7)
        );
        assert_eq!((id(r#"{"interaction": {"id": "1"}}"#), id("")), (None, None));
    }
}
