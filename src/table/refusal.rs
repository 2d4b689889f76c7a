//! What a table refuses, whatever its game.

use super::MAX_SEATS;
use crate::{ids::PlayerId, refusal::Reason, voice::Wording};

pub enum TableRefusal {
    GameOver,
    NotYourTurn(PlayerId),
    NotYourGame(PlayerId),
    /// With the player to move, if anyone is seated.
    NotSeated(Option<PlayerId>),
    NoSeatToLeave,
    AlreadySeated,
    TableFull,
    NoSeatsHere,
    SetterCannotPlay,
    Resting {
        seconds: i64,
    },
    MayNotQuit {
        minutes: i64,
    },
    TurnLimitOutOfRange,
}

impl Reason for TableRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::GameOver => Wording::new("refuse-game-over"),
            Self::NotYourTurn(player) => {
                Wording::new("refuse-not-your-turn").text("player", player.mention())
            }
            Self::NotYourGame(player) => {
                Wording::new("refuse-not-your-game").text("player", player.mention())
            }
            Self::NotSeated(Some(player)) => {
                Wording::new("refuse-not-seated").text("player", player.mention())
            }
            Self::NotSeated(None) => Wording::new("refuse-no-one-seated"),
            Self::NoSeatToLeave => Wording::new("refuse-no-seat-to-leave"),
            Self::AlreadySeated => Wording::new("refuse-already-seated"),
            Self::TableFull => Wording::new("refuse-table-full").number("limit", MAX_SEATS),
            Self::NoSeatsHere => Wording::new("refuse-no-seats-here"),
            Self::SetterCannotPlay => Wording::new("refuse-setter-cannot-play"),
            Self::Resting { seconds } => Wording::new("refuse-resting").number("count", seconds),
            Self::MayNotQuit { minutes } => {
                Wording::new("refuse-may-not-quit").number("count", minutes)
            }
            Self::TurnLimitOutOfRange => Wording::new("refuse-turn-seconds"),
        }
    }
}
