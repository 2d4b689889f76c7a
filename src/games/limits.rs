//! The limits on the number of rounds and minutes with which a game may be started.

use super::{MatchLength, Mode, StartOptions};
use crate::{i18n::Wording, refusal::Reason};

/// The maximum duration of a race, which is one week.
pub const MAX_MINUTES: i64 = 10_080;

/// The reasons for which the requested rounds or minutes are refused.
#[derive(Clone)]
pub enum LimitRefusal {
    RoundsOutOfRange { limit: usize },
    MinutesOutOfRange,
    MinutesNeedRace,
}

/// Refuses rounds outside `1..=max_rounds`, minutes outside `1..=MAX_MINUTES`, and minutes for
/// anything but a race.
pub fn check(options: &StartOptions, max_rounds: usize) -> Result<(), LimitRefusal> {
    match (options.length, options.minutes) {
        (Some(MatchLength::Rounds(count)), _) if !(1..=max_rounds).contains(&count) => {
            Err(LimitRefusal::RoundsOutOfRange { limit: max_rounds })
        }
        (_, Some(_)) if options.mode != Mode::Race => Err(LimitRefusal::MinutesNeedRace),
        (_, Some(minutes)) if !(1..=MAX_MINUTES).contains(&minutes) => {
            Err(LimitRefusal::MinutesOutOfRange)
        }
        _ => Ok(()),
    }
}

impl Reason for LimitRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::RoundsOutOfRange { limit } => {
                Wording::new("refuse-rounds-out-of-range").number("limit", limit)
            }
            Self::MinutesOutOfRange => {
                Wording::new("refuse-minutes-out-of-range").number("limit", MAX_MINUTES)
            }
            Self::MinutesNeedRace => Wording::new("refuse-minutes-need-race"),
        }
    }
}
