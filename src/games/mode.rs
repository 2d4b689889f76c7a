//! The ways in which a game can be played. A game says which it offers, and the table sees to them.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::{calendar::Day, ids::RaceId};

/// Who may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Open,
    Turns,
    Solo,
    Teams,
    /// Anyone, each at a solo table of their own.
    Race,
}

impl Mode {
    /// The option that picks it, in every command that starts a game.
    pub const OPTION: &str = "mode";

    pub fn has_turns(self) -> bool {
        matches!(self, Self::Turns | Self::Teams)
    }
}

/// When a match stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Length {
    Rounds(usize),
    /// At the first round that is lost.
    Marathon,
}

impl Length {
    /// The option that picks it.
    pub const OPTION: &str = "rounds";
    /// A list that is known by heart could otherwise be played for ever.
    const LONGEST_MARATHON: usize = 200;

    /// A negative number is as wrong as none at all, and is refused as that.
    pub fn from_typed(rounds: i64) -> Self {
        Self::Rounds(usize::try_from(rounds).unwrap_or(0))
    }

    pub fn most_rounds(self) -> usize {
        match self {
            Self::Rounds(count) => count,
            Self::Marathon => Self::LONGEST_MARATHON,
        }
    }
}

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Occasion {
    /// The one game that a channel shares.
    Shared,
    /// One person's go at a day's word.
    Daily(Day),
    /// One person's go at a race's words.
    Race { race: RaceId },
}

impl Occasion {
    pub fn day(self) -> Option<Day> {
        let Self::Daily(day) = self else { return None };
        Some(day)
    }

    pub fn race(self) -> Option<RaceId> {
        let Self::Race { race } = self else { return None };
        Some(race)
    }
}
