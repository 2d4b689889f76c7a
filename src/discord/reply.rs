//! Getting a message to Discord by whichever route is still open, in whichever style it accepts.

use bytes::Bytes;
use reqwest::Method;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serenity::all::MessageId;
use tracing::warn;

use super::{
    api::{Api, ApiError, File, Request},
    live::Posted,
    message::{EPHEMERAL, Message, Style},
};

/// Discord's kinds of first response.
#[derive(Clone, Copy)]
pub enum Callback {
    Message = 4,
    Placeholder,
    Silence,
    Update,
    Suggestions,
    Form,
}

/// What Discord has been told so far.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Nothing,
    Placeholder {
        is_private: bool,
    },
    /// Acknowledged, with no message of its own on show.
    Silence,
    /// No interaction at all: the message goes straight to the channel.
    Unprompted,
}

pub struct Reply<'a> {
    api: &'a Api,
    interaction: u64,
    token: String,
    channel: u64,
    state: State,
}

impl<'a> Reply<'a> {
    pub fn new(api: &'a Api, interaction: u64, token: &str, channel: u64) -> Self {
        Self { api, interaction, token: token.to_owned(), channel, state: State::Nothing }
    }

    pub fn unprompted(api: &'a Api, channel: u64) -> Self {
        Self { state: State::Unprompted, ..Self::new(api, Posted::id_for_now(), "", channel) }
    }

    /// A button defers silently, and anything else with a placeholder.
    pub async fn defer(&mut self, is_button: bool, is_private: bool) -> Result<(), ApiError> {
        let (callback, state, data) = match is_button {
            true => (Callback::Silence, State::Silence, Value::Null),
            false => {
                let flags = if is_private { EPHEMERAL } else { 0 };
                (
                    Callback::Placeholder,
                    State::Placeholder { is_private },
                    json!({ "flags": flags }),
                )
            }
        };
        self.call_back(callback, data).await?;
        self.state = state;
        Ok(())
    }

    pub async fn call_back(&self, callback: Callback, data: Value) -> Result<(), ApiError> {
        self.api.send(&self.callback_request(callback, data, None)).await.map(drop)
    }

    /// Updates the `pressed` message if its style allows, and otherwise posts a new one. Whatever
    /// Discord refuses is tried again plainer, as a new message.
    pub async fn send(
        &mut self,
        message: &Message,
        wanted: Style,
        pressed: Option<(u64, Style)>,
    ) -> Result<Posted, ApiError> {
        let mut style = message.style(wanted);
        // A message can never drop the keyboard style, and one that fell back stays plain.
        let mut target = pressed.filter(|&(_, pressed)| pressed >= style);
        style = target.map_or(style, |(_, pressed)| pressed);
        loop {
            match (
                self.attempt(message, style, target.take().map(|(id, _)| id)).await,
                style.plainer(),
            ) {
                (Err(error), Some(plainer)) if error.is_about_content() => {
                    warn!("a {style:?} message was refused, so trying {plainer:?}: {error}");
                    style = plainer;
                }
                (outcome, _) => return outcome,
            }
        }
    }

    async fn attempt(
        &mut self,
        message: &Message,
        style: Style,
        target: Option<u64>,
    ) -> Result<Posted, ApiError> {
        let webhook = format!("webhooks/{}/{}", self.api.application, self.token);
        let original = format!("{webhook}/messages/@original");
        // Editing a placeholder can neither change its privacy nor notify anyone.
        if let State::Placeholder { is_private } = self.state
            && (is_private != message.is_private || message.ping.is_some())
        {
            self.api.send(&Request::new(Method::DELETE, original.clone())).await?;
            self.state = State::Silence;
        }
        let is_edit = target.is_some() || matches!(self.state, State::Placeholder { .. });
        let (mut body, file) = message.body(style, is_edit);
        let request = match self.state {
            State::Nothing if is_edit => self.callback_request(Callback::Update, body, file),
            State::Nothing => self.callback_request(Callback::Message, body, file),
            State::Unprompted => {
                // The nonce keeps a retry from posting twice.
                body.nonce =
                    Some(json!({ "nonce": self.interaction.to_string(), "enforce_nonce": true }));
                Request::new(Method::POST, format!("channels/{}/messages", self.channel))
                    .with(&body, file)
            }
            _ if is_edit => Request::new(Method::PATCH, original.clone()).with(&body, file),
            _ => Request::new(Method::POST, webhook.clone()).with(&body, file),
        };
        let response = self.api.send(&request).await?;

        let id = target.or_else(|| message_id(&response));
        let webhook_path = match self.state {
            State::Unprompted => None,
            State::Silence if !is_edit => id.map(|id| format!("{webhook}/messages/{id}")),
            _ => Some(original),
        };
        Ok(Posted::sent(id, self.interaction, self.channel, webhook_path, style))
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

        // The new message's id lets it be folded after the token has expired.
        let query = if matches!(callback, Callback::Message) { "?with_response=true" } else { "" };
        let path = format!("interactions/{}/{}/callback{query}", self.interaction, self.token);
        Request::new(Method::POST, path).with(&Envelope { r#type: callback as u8, data }, file)
    }
}

/// From a message, or from a callback's response that wraps one.
fn message_id(response: &Bytes) -> Option<u64> {
    #[derive(Deserialize)]
    struct Layer {
        id: Option<MessageId>,
        #[serde(alias = "resource", alias = "message")]
        inner: Option<Box<Layer>>,
    }
    let mut layer: Layer = serde_json::from_slice(response).ok()?;
    while layer.id.is_none() {
        layer = *layer.inner?;
    }
    layer.id.map(MessageId::get)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_id_is_found_in_either_kind_of_response() {
        let id = |json: &'static str| message_id(&Bytes::from(json));
        assert_eq!(id(r#"{"id": "7", "content": ""}"#), Some(7));
        assert_eq!(
            id(r#"{"interaction": {"id": "1"}, "resource": {"type": 4, "message": {"id": "7"}}}"#),
            Some(7)
        );
        assert_eq!((id(r#"{"interaction": {"id": "1"}}"#), id("")), (None, None));
    }
}
