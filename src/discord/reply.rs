//! Getting a message to Discord by whichever route is still open, in whichever style it accepts.

use std::time::Instant;

use bytes::Bytes;
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tracing::warn;

use super::{
    api::{File, Request},
    api_error::{ApiError, Blame},
    bot::Bot,
    message::{Body, EPHEMERAL, Message, Style},
    sent::{Identity, Pressed, SentMessage},
};
use crate::{
    board::Viewer,
    calendar::Time,
    ids::{ChannelId, MessageId, RequestId},
};

/// Discord's kinds of first response, by its numbers.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    Placeholder = 5,
    Silence = 6,
    Update = 7,
    Suggestions = 8,
    Form = 9,
}

/// What Discord has been told so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Nothing,
    Placeholder(Viewer),
    /// Acknowledged, with no placeholder on show.
    Silence,
    /// No interaction at all: the message goes straight to the channel.
    Unprompted,
}

pub struct Reply<'a> {
    bot: &'a Bot,
    request: RequestId,
    token: String,
    channel: ChannelId,
    state: State,
    nonce: u64,
    is_unhurried: bool,
}

impl<'a> Reply<'a> {
    pub fn new(bot: &'a Bot, request: RequestId, token: &str, channel: ChannelId) -> Self {
        Self {
            bot,
            request,
            token: token.to_owned(),
            channel,
            state: State::Nothing,
            nonce: request.0,
            is_unhurried: false,
        }
    }

    pub fn unprompted(bot: &'a Bot, channel: ChannelId) -> Self {
        Self { state: State::Unprompted, ..Self::new(bot, id_for_now(), "", channel) }
    }

    /// For a post that may be tried again later, which Discord then knows as a repeat.
    pub fn with_nonce(self, nonce: u64) -> Self {
        Self { nonce, ..self }
    }

    /// For a post that lets others go first.
    pub fn unhurried(self) -> Self {
        Self { is_unhurried: true, ..self }
    }

    /// The way for one more message, once an interaction has been answered.
    pub fn follow_up(&self) -> Self {
        Self { state: State::Silence, token: self.token.clone(), ..*self }
    }

    /// For a button, whose message stays as it is.
    pub async fn defer_silently(&mut self) -> Result<(), ApiError> {
        self.call_back(Callback::Silence, Value::Null).await?;
        self.state = State::Silence;
        Ok(())
    }

    pub async fn defer_with_placeholder(&mut self, viewer: Viewer) -> Result<(), ApiError> {
        let flags = if viewer == Viewer::Everyone { 0 } else { EPHEMERAL };
        self.call_back(Callback::Placeholder, json!({ "flags": flags })).await?;
        self.state = State::Placeholder(viewer);
        Ok(())
    }

    pub async fn call_back(
        &self,
        callback: Callback,
        data: impl Serialize,
    ) -> Result<(), ApiError> {
        let request = self.callback_request(callback, data, None);
        self.bot.api.send(&request).await?;
        Ok(())
    }

    /// Updates the `pressed` message if its style allows, and otherwise posts a new one. What
    /// Discord refuses for its content is tried again with no picture, or plainer as a new message.
    pub async fn send(
        &mut self,
        mut message: Message,
        wanted: Style,
        pressed: Option<Pressed>,
    ) -> Result<SentMessage, ApiError> {
        if !self.bot.access.to(self.channel).may_upload(self.state == State::Unprompted) {
            message.drop_picture();
        }
        self.clear_placeholder(&message).await;
        let richest = message.style(wanted);
        // A message can never drop the keyboard style, and one that fell back stays plain.
        let mut target = pressed.filter(|pressed| pressed.style >= richest);
        let mut style = target.map_or(richest, |target| target.style);
        loop {
            let error = match self.attempt(&message, style, target.map(|target| target.id)).await {
                Ok(sent) => return Ok(sent),
                Err(error) => error,
            };
            match (error.blame(), style.plainer()) {
                (Some(Blame::Uploads), _) if message.drop_picture() => {
                    warn!("a picture was refused, so trying without it: {error}");
                }
                // Discord does not say which permission is missing.
                (Some(Blame::Channel), _)
                    if error.lacks_permission()
                        && self.bot.access.to(self.channel).is_unknown()
                        && message.drop_picture() =>
                {
                    self.bot.access.blame_uploads_instead(self.channel);
                }
                // A newer board has taken its place meanwhile.
                _ if error.is_unknown_message() && target.is_some() => target = None,
                (Some(Blame::Content), Some(plainer)) => {
                    warn!("a {style:?} message was refused, so trying {plainer:?}: {error}");
                    style = plainer;
                    target = None;
                }
                _ => return Err(error),
            }
        }
    }

    /// Editing a placeholder can neither change its privacy nor notify anyone, so for either it
    /// makes way for a follow-up.
    async fn clear_placeholder(&mut self, message: &Message) {
        let State::Placeholder(viewer) = self.state else { return };
        if viewer == message.viewer && message.ping.is_none() {
            return;
        }
        let deleted = self.bot.api.send(&Request::new(Method::DELETE, self.original())).await;
        if let Err(error) = deleted
            && !error.is_not_found()
        {
            warn!("a placeholder was not deleted: {error}");
            if viewer == message.viewer {
                return;
            }
            // Left as it is, it would be filled by the follow-up, for the wrong people to see.
            let blank = Body::of_text("…", Style::TextOnly);
            let request = Request::new(Method::PATCH, self.original()).with(&blank, None);
            let _ = self.bot.api.send(&request).await;
        }
        self.state = State::Silence;
    }

    async fn attempt(
        &self,
        message: &Message,
        style: Style,
        target: Option<MessageId>,
    ) -> Result<SentMessage, ApiError> {
        let is_edit = target.is_some() || matches!(self.state, State::Placeholder(_));
        let (mut body, file) = message.body(style, is_edit, self.bot.command_links.get());
        let request = match self.state {
            State::Nothing if is_edit => self.callback_request(Callback::Update, body, file),
            State::Nothing => self.callback_request(Callback::Message, body, file),
            State::Unprompted => {
                // The nonce keeps a retry from posting twice.
                body.nonce =
                    Some(json!({ "nonce": self.nonce.to_string(), "enforce_nonce": true }));
                Request::new(Method::POST, format!("channels/{}/messages", self.channel))
                    .with(&body, file)
                    .unhurried(self.is_unhurried)
            }
            _ if is_edit => Request::new(Method::PATCH, self.original()).with(&body, file),
            // A follow-up takes no nonce.
            _ => Request::new(Method::POST, self.webhook()).with(&body, file).at_most_once(),
        };
        let response = self.bot.send_to(self.channel, &request).await?;

        let id = target.or_else(|| message_id(&response));
        let webhook_path = match self.state {
            State::Unprompted => None,
            State::Silence if !is_edit => id.map(|id| format!("{}/messages/{id}", self.webhook())),
            _ => Some(self.original()),
        };
        let identity = id.map_or(Identity::After(self.request), Identity::Known);
        Ok(SentMessage {
            identity,
            channel: self.channel,
            webhook_path,
            seen_at: Instant::now(),
            style,
        })
    }

    fn webhook(&self) -> String {
        format!("webhooks/{}/{}", self.bot.application, self.token)
    }

    fn original(&self) -> String {
        format!("{}/messages/@original", self.webhook())
    }

    fn callback_request(
        &self,
        callback: Callback,
        data: impl Serialize,
        file: Option<File>,
    ) -> Request {
        #[derive(Serialize)]
        struct Envelope<T> {
            r#type: u8,
            data: T,
        }

        // The new message's id lets it be deleted after the token has expired.
        let query = if matches!(callback, Callback::Message) { "?with_response=true" } else { "" };
        let path = format!("interactions/{}/{}/callback{query}", self.request, self.token);
        Request::new(Method::POST, path).with(&Envelope { r#type: callback as u8, data }, file)
    }
}

/// An id of the kind that Discord would give out now: the time, above some bits of its own.
fn id_for_now() -> RequestId {
    const DISCORD_EPOCH: i64 = 1_420_070_400_000;
    const OWN_BITS: u32 = 22;
    let milliseconds = (Time::now().0 - DISCORD_EPOCH) as u64;
    RequestId(milliseconds << OWN_BITS | rand::random_range(0..1 << OWN_BITS))
}

/// From a message, or from a callback's response that wraps one.
fn message_id(response: &Bytes) -> Option<MessageId> {
    #[derive(Deserialize)]
    struct Layer {
        id: Option<serenity::all::MessageId>,
        #[serde(alias = "resource", alias = "message")]
        inner: Option<Box<Layer>>,
    }
    let mut layer: Layer = serde_json::from_slice(response).ok()?;
    while layer.id.is_none() {
        layer = *layer.inner?;
    }
    layer.id.map(|id| MessageId(id.get()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_id_is_found_in_either_kind_of_response() {
        let id = |json: &'static str| message_id(&Bytes::from(json)).map(|id| id.0);
        assert_eq!(id(r#"{"id": "7", "content": ""}"#), Some(7));
        assert_eq!(
            id(r#"{"interaction": {"id": "1"}, "resource": {"type": 4, "message": {"id": "7"}}}"#),
            Some(7)
        );
        assert_eq!((id(r#"{"interaction": {"id": "1"}}"#), id("")), (None, None));
    }
}
