//! Lists the reasons for which a lobby refuses an action.

use crate::{i18n::Wording, ids::PlayerId, refusal::Reason};

/// The reasons for which a lobby refuses an action. A variant's `PlayerId` is the lobby's opener.
#[derive(Clone)]
pub enum LobbyRefusal {
    Closed,
    /// Someone tried to make a move before the lobby's game has started.
    NotStarted(PlayerId),
    NotYours(PlayerId),
    TooFewPlayers {
        needed: usize,
    },
    TooManyPlayers {
        limit: usize,
    },
    /// `Play again` would start teams or a show with one player.
    TooFewToReplay,
    NoWords,
    NotAParty,
}

impl Reason for LobbyRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::Closed => Wording::new("refuse-lobby-closed"),
            Self::NotStarted(opener) => {
                Wording::new("refuse-lobby-not-started").text("player", opener.mention())
            }
            Self::NotYours(opener) => {
                Wording::new("refuse-not-your-lobby").text("player", opener.mention())
            }
            Self::TooFewPlayers { needed } => {
                Wording::new("refuse-too-few-players").number("count", needed)
            }
            Self::TooManyPlayers { limit } => {
                Wording::new("refuse-too-many-players").number("limit", limit)
            }
            Self::TooFewToReplay => Wording::new("refuse-too-few-to-replay"),
            Self::NoWords => Wording::new("refuse-party-has-no-words"),
            Self::NotAParty => Wording::new("refuse-not-a-party"),
        }
    }
}
