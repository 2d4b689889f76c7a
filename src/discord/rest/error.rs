//! Defines the ways in which a request to Discord can fail, and classifies their causes.

use reqwest::StatusCode;

use crate::channel_setup::StopReason;

pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
const UNKNOWN_INTERACTION: u32 = 10062;
const MISSING_PERMISSIONS: u32 = 50013;
const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
/// Discord's error codes for a channel that the bot cannot use: unknown server, no access, missing
/// permissions, archived thread and locked thread.
const CLOSED_CHANNEL_CODES: [u32; 5] = [10004, 50001, MISSING_PERMISSIONS, 50083, 160_005];
const UPLOADS_LIMITED: u32 = 400_001;
/// Discord's error codes for a problem with a message's content: a bad request with no code, too
/// large, empty, invalid body, invalid file (three codes), blocked by AutoMod, and harmful link.
const BAD_CONTENT_CODES: [u32; 9] = [0, 40005, 50006, 50035, 50045, 50046, 50138, 200_000, 240_000];

/// A failed request to Discord. No variant holds the URL, as it may contain an interaction token.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    /// Discord responded with an error status. `code` is its JSON error code, or 0 if it gave none.
    #[error("Discord answered {status} (code {code}): {reason}")]
    Response { status: StatusCode, code: u32, reason: String, cause: Option<ErrorCause> },
    /// A network error or a timeout. If `has_connected` is true, the request may have arrived.
    #[error("cannot reach Discord: {reason}")]
    Unreachable { reason: String, has_connected: bool },
    /// The request was not sent, because it would have had to wait over a minute for a rate limit.
    #[error("a rate limit has over a minute to run")]
    RateLimited,
    /// The request was not sent, because the bot is known to lack the permission or the token.
    #[error("the bot may not do that there")]
    NotPermitted,
}

/// The reason why Discord rejected a message, which decides the fallback to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCause {
    /// The message's content is at fault, so a plainer style may be accepted.
    Content,
    /// The attachment is at fault, so the message may be accepted without it.
    Uploads,
    /// The bot may not post in the channel.
    Channel,
}

impl ErrorCause {
    /// Classifies an error response by its HTTP status and Discord's error code. Returns `None` if
    /// the error has none of these causes.
    pub fn classify(status: StatusCode, code: u32, used_bot_token: bool) -> Option<Self> {
        match (status, code) {
            (_, UPLOADS_LIMITED) => Some(Self::Uploads),
            (StatusCode::FORBIDDEN, _) if used_bot_token => Some(Self::Channel),
            // An interaction response needs a permission only for its attachments.
            (StatusCode::FORBIDDEN, MISSING_PERMISSIONS) => Some(Self::Uploads),
            (StatusCode::PAYLOAD_TOO_LARGE, _) => Some(Self::Content),
            (StatusCode::BAD_REQUEST, _) if BAD_CONTENT_CODES.contains(&code) => {
                Some(Self::Content)
            }
            _ => None,
        }
    }
}

impl ApiError {
    /// Returns why Discord rejected the message, or `None` if it did not respond or the error has
    /// no [`ErrorCause`].
    pub fn error_cause(&self) -> Option<ErrorCause> {
        match self {
            Self::Response { cause, .. } => *cause,
            Self::Unreachable { .. } | Self::RateLimited | Self::NotPermitted => None,
        }
    }

    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Response { status, .. } => Some(*status),
            Self::Unreachable { .. } | Self::RateLimited | Self::NotPermitted => None,
        }
    }

    /// Returns whether retrying is pointless, because the same request would be rejected again.
    pub fn is_permanent(&self) -> bool {
        let is_refusal = |status: StatusCode| {
            status.is_client_error() && status != StatusCode::TOO_MANY_REQUESTS
        };
        matches!(self, Self::NotPermitted) || self.status().is_some_and(is_refusal)
    }

    pub fn is_not_found(&self) -> bool {
        self.status() == Some(StatusCode::NOT_FOUND)
    }

    pub fn is_unknown_message(&self) -> bool {
        matches!(self, Self::Response { code: UNKNOWN_MESSAGE, .. })
    }

    /// Returns whether the interaction can no longer get an initial response, because it has had
    /// one or has expired.
    pub fn is_interaction_used_up(&self) -> bool {
        matches!(self, Self::Response { code: ALREADY_ACKNOWLEDGED | UNKNOWN_INTERACTION, .. })
    }

    pub fn lacks_permission(&self) -> bool {
        matches!(self, Self::Response { code: MISSING_PERMISSIONS, .. })
    }

    /// Returns why the channel accepts no posts at all, if the error shows that it is deleted or
    /// closed to the bot. Only Discord's own error codes count, so that a bad token or an IP ban
    /// does not turn off a channel's setup.
    pub fn stop_reason(&self) -> Option<StopReason> {
        match self {
            Self::Response { code: UNKNOWN_CHANNEL, .. } => Some(StopReason::Deleted),
            Self::Response { code, .. } if CLOSED_CHANNEL_CODES.contains(code) => {
                Some(StopReason::Closed)
            }
            Self::Response { .. }
            | Self::Unreachable { .. }
            | Self::RateLimited
            | Self::NotPermitted => None,
        }
    }

    /// Returns whether the request may have taken effect despite the error.
    pub fn may_have_succeeded(&self) -> bool {
        match self {
            Self::Response { status, .. } => status.is_server_error(),
            Self::Unreachable { has_connected, .. } => *has_connected,
            Self::RateLimited | Self::NotPermitted => false,
        }
    }
}
