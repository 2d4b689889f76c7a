//! Messages of ours, and the ways to edit them.

use std::time::{Duration, Instant};

use super::message::Style;
use crate::ids::{ChannelId, MessageId, RequestId};

/// A little under the fifteen minutes that Discord gives.
const TOKEN_LIFE: Duration = Duration::from_mins(14);

/// The message on which someone pressed a button.
#[derive(Clone, Copy)]
pub struct Pressed {
    pub id: MessageId,
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SentMessage {
    pub identity: Identity,
    pub channel: ChannelId,
    /// Needs no permission, but lasts only as long as its token.
    pub webhook_path: Option<String>,
    pub seen_at: Instant,
    pub style: Style,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Identity {
    Known(MessageId),
    /// Discord's answer was lost, so all we have is the request just before the message.
    After(RequestId),
}

impl SentMessage {
    /// For a message with no interaction's token, which only the channel can reach.
    pub fn in_channel(channel: ChannelId, id: MessageId, style: Style) -> Self {
        Self {
            identity: Identity::Known(id),
            channel,
            webhook_path: None,
            seen_at: Instant::now(),
            style,
        }
    }

    /// Whether an edit must go through the channel, for which the bot needs permissions.
    pub fn needs_bot_token(&self) -> bool {
        self.webhook_path.is_none() || self.seen_at.elapsed() >= TOKEN_LIFE
    }

    /// Where to send an edit.
    pub fn path(&self) -> Option<String> {
        match self.identity {
            _ if !self.needs_bot_token() => self.webhook_path.clone(),
            Identity::Known(id) => Some(format!("channels/{}/messages/{id}", self.channel)),
            Identity::After(_) => None,
        }
    }
}

impl Identity {
    /// Discord's ids rise with time, whatever they name.
    pub fn snowflake(self) -> u64 {
        match self {
            Self::Known(message) => message.0,
            Self::After(request) => request.0,
        }
    }
}
