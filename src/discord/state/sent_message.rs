//! Identifies the messages that the bot has sent, so that they can be edited or deleted.

use std::time::{Duration, Instant};

use crate::{
    discord::render::message::Style,
    host::Caller,
    ids::{ChannelId, GuildId, MessageId},
};

/// How long an interaction token is used for: a little under the 15 minutes that Discord allows.
pub const TOKEN_LIFETIME: Duration = Duration::from_mins(14);

/// A channel to send to, with the server whose limit on concurrent requests applies.
#[derive(Clone, Copy)]
pub struct Destination {
    pub guild: GuildId,
    pub channel: ChannelId,
}

impl Destination {
    /// Returns the channel that a request came from.
    pub fn of(caller: &Caller) -> Self {
        Self { guild: caller.guild, channel: caller.channel }
    }
}

/// A message that the bot has sent, with what is needed to edit or delete it.
#[derive(Clone, Debug)]
pub struct SentMessage {
    pub id: MessageId,
    pub style: Style,
    /// The message's API path under an interaction token, and the time at which the token expires.
    /// Requests to this path need no channel permissions.
    pub webhook: Option<(String, Instant)>,
}

impl SentMessage {
    /// Refers to a message without an interaction token, so that it can be reached only through its
    /// channel.
    pub fn by_id(id: MessageId, style: Style) -> Self {
        Self { id, style, webhook: None }
    }

    /// Returns the message's API path under its interaction token, or `None` if it has no token or
    /// the token has expired.
    pub fn webhook_path(&self) -> Option<&str> {
        let (path, expires_at) = self.webhook.as_ref()?;
        (Instant::now() < *expires_at).then_some(path)
    }
}
