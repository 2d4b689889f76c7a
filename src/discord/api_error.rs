//! How a request to Discord can fail, and what each failure is about.

use reqwest::StatusCode;

use crate::routines::Stoppage;

pub const ALREADY_ACKNOWLEDGED: u32 = 40060;
const UNKNOWN_INTERACTION: u32 = 10062;
const MISSING_PERMISSIONS: u32 = 50013;
const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
/// An unknown server, no access, no permission, an archived thread, and a locked one.
const CLOSED_CHANNEL: [u32; 5] = [10004, 50001, MISSING_PERMISSIONS, 50083, 160_005];
const UPLOADS_LIMITED: u32 = 400_001;
/// A bad request with no code, too large, empty, a bad body, a bad file (three codes), blocked by
/// AutoMod, and a harmful link.
const BAD_CONTENT: [u32; 9] = [0, 40005, 50006, 50035, 50045, 50046, 50138, 200_000, 240_000];

/// No variant holds the address, which may hold an interaction's token.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Discord answered {status} (code {code}): {reason}")]
    Answered { status: StatusCode, code: u32, reason: String, blame: Option<Blame> },
    #[error("cannot reach Discord: {reason}")]
    Unreachable { reason: String, has_connected: bool },
    /// It was not sent, as it would have had to wait too long.
    #[error("a rate limit has over a minute to run")]
    RateLimited,
    /// It was not sent, as the bot is known to lack the permission or the token.
    #[error("the bot may not do that there")]
    NotPermitted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    /// A plainer message may be accepted.
    Content,
    /// So may one with no file.
    Uploads,
    /// The bot may not post there.
    Channel,
}

impl Blame {
    pub fn of(status: StatusCode, code: u32, used_bot_token: bool) -> Option<Self> {
        match (status, code) {
            (_, UPLOADS_LIMITED) => Some(Self::Uploads),
            (StatusCode::FORBIDDEN, _) if used_bot_token => Some(Self::Channel),
            // An answer to an interaction needs a permission only for what it attaches.
            (StatusCode::FORBIDDEN, MISSING_PERMISSIONS) => Some(Self::Uploads),
            (StatusCode::PAYLOAD_TOO_LARGE, _) => Some(Self::Content),
            (StatusCode::BAD_REQUEST, _) if BAD_CONTENT.contains(&code) => Some(Self::Content),
            _ => None,
        }
    }
}

impl ApiError {
    pub fn blame(&self) -> Option<Blame> {
        match self {
            Self::Answered { blame, .. } => *blame,
            Self::Unreachable { .. } | Self::RateLimited | Self::NotPermitted => None,
        }
    }

    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::Answered { status, .. } => Some(*status),
            Self::Unreachable { .. } | Self::RateLimited | Self::NotPermitted => None,
        }
    }

    /// Whether the same request would be refused later too.
    pub fn is_final(&self) -> bool {
        let is_refusal = |status: StatusCode| {
            status.is_client_error() && status != StatusCode::TOO_MANY_REQUESTS
        };
        matches!(self, Self::NotPermitted) || self.status().is_some_and(is_refusal)
    }

    pub fn is_not_found(&self) -> bool {
        self.status() == Some(StatusCode::NOT_FOUND)
    }

    pub fn is_unknown_message(&self) -> bool {
        matches!(self, Self::Answered { code: UNKNOWN_MESSAGE, .. })
    }

    /// Whether the interaction can no longer get a first response.
    pub fn is_spent(&self) -> bool {
        matches!(self, Self::Answered { code: ALREADY_ACKNOWLEDGED | UNKNOWN_INTERACTION, .. })
    }

    pub fn lacks_permission(&self) -> bool {
        matches!(self, Self::Answered { code: MISSING_PERMISSIONS, .. })
    }

    /// Why a channel will take no post at all. Only Discord's own codes count, so that a bad token
    /// or a ban turns nothing off.
    pub fn stoppage(&self) -> Option<Stoppage> {
        match self {
            Self::Answered { code: UNKNOWN_CHANNEL, .. } => Some(Stoppage::Deleted),
            Self::Answered { code, .. } if CLOSED_CHANNEL.contains(code) => Some(Stoppage::Closed),
            Self::Answered { .. }
            | Self::Unreachable { .. }
            | Self::RateLimited
            | Self::NotPermitted => None,
        }
    }

    /// Whether the request may have taken effect all the same.
    pub fn leaves_doubt(&self) -> bool {
        match self {
            Self::Answered { status, .. } => status.is_server_error(),
            Self::Unreachable { has_connected, .. } => *has_connected,
            Self::RateLimited | Self::NotPermitted => false,
        }
    }
}
