//! Messages of ours, and the ways to edit them.

use std::time::{Duration, Instant};

use super::message::Style;
use crate::ids::{ChannelId, GuildId, MessageId};

/// A little under the fifteen minutes that Discord gives.
pub const TOKEN_LIFE: Duration = Duration::from_mins(14);

/// A channel, with the server whose share of the requests in flight it uses.
#[derive(Clone, Copy)]
pub struct Destination {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
}

#[derive(Clone, Debug)]
pub struct SentMessage {
    pub id: MessageId,
    pub style: Style,
    /// Its path under an interaction's token, and when that expires. Such a path needs no permission.
    pub webhook: Option<(String, Instant)>,
}

impl SentMessage {
    /// Makes one that has no interaction's token, and so can be reached only through its channel.
    pub fn by_id(id: MessageId, style: Style) -> Self {
        Self { id, style, webhook: None }
    }

    /// Returns its path under an interaction's token, while that lasts.
    pub fn webhook_path(&self) -> Option<&str> {
        let (path, expires_at) = self.webhook.as_ref()?;
        (Instant::now() < *expires_at).then_some(path)
    }
}
