//! The ways in which a game can be played: who may move, for how many rounds, and on what occasion.
//! Each game says which it offers, and the table enforces them.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

use super::show::{Segment, Show};
use crate::{calendar::Day, ids::RaceId};

/// The rule for who may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Open,
    Turns,
    Solo,
    Teams,
    /// Anyone may play, each at their own solo table.
    Race,
}

impl Mode {
    /// The name of the option that picks the mode, in every command that starts a game.
    pub const OPTION: &str = "mode";

    pub fn has_turns(self) -> bool {
        matches!(self, Self::Turns | Self::Teams)
    }
}

/// Says when a match stops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum MatchLength {
    Rounds(usize),
    /// The match continues until a round is lost.
    Marathon,
    Show(Show),
}

impl MatchLength {
    /// The name of the option that picks the number of rounds.
    pub const OPTION: &str = "rounds";
    /// The maximum number of rounds in a marathon. Without it, someone who has memorised a list
    /// could play for ever.
    const MAX_MARATHON_ROUNDS: usize = 200;

    /// Converts the number of rounds that a player typed. A negative number becomes 0, which is
    /// later refused as out of range.
    pub fn from_typed(rounds: i64) -> Self {
        Self::Rounds(usize::try_from(rounds).unwrap_or(0))
    }

    /// Returns the most secrets that the match plays. A show's toss-ups and bonus round count too.
    pub fn max_rounds(self) -> usize {
        match self {
            Self::Rounds(count) => count,
            Self::Marathon => Self::MAX_MARATHON_ROUNDS,
            Self::Show(show) => show.segments().len(),
        }
    }

    /// Returns the number of rounds that players chose, which leaves out a show's toss-ups and
    /// bonus round.
    pub fn ordinary_rounds(self) -> usize {
        if let Self::Show(show) = self { show.rounds } else { self.max_rounds() }
    }

    /// Returns what is played after `finished` secrets. Outside a show, that is always a round.
    pub(super) fn segment_after(self, finished: usize) -> Segment {
        let Self::Show(show) = self else { return Segment::Round(finished + 1) };
        show.segments().get(finished).copied().unwrap_or(Segment::Bonus)
    }
}

/// What a game belongs to: someone's practice, a channel, someone's daily word, or someone's part
/// in a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Occasion {
    /// One player's practice run. It is stored as the string "practice", because an untagged
    /// variant without data could not be told from `Shared`.
    Practice,
    /// The one game that everyone in a channel shares.
    #[serde(untagged)]
    Shared,
    /// One player's attempt at the daily word of that day.
    #[serde(untagged)]
    Daily(Day),
    /// One player's attempt at a race's words.
    #[serde(untagged)]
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
