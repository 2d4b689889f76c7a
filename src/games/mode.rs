//! The ways in which a game can be played. A game says which it offers, and the table sees to them.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use crate::calendar::Day;

/// Who may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Open,
    Turns,
    Solo,
}

impl Mode {
    /// The option that picks it, in every command that starts a game.
    pub const OPTION: &str = "mode";
}

/// What a game is played for. Stored as its day, if it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Option<Day>", into = "Option<Day>")]
pub enum Occasion {
    /// The one game that a channel shares.
    Shared,
    /// One person's go at a day's word.
    Daily(Day),
}

impl Occasion {
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Shared => None,
            Self::Daily(day) => Some(day),
        }
    }
}

impl From<Option<Day>> for Occasion {
    fn from(day: Option<Day>) -> Self {
        day.map_or(Self::Shared, Self::Daily)
    }
}

impl From<Occasion> for Option<Day> {
    fn from(occasion: Occasion) -> Self {
        occasion.day()
    }
}
