//! Results over time: the periods of a leaderboard, and one player's record.

mod record;

pub use record::Record;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{
    calendar::Day,
    games::{Badges, GameKind},
    player::Player,
    table::Outcome,
};

/// A period of a server's calendar. Weeks begin on Monday.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    #[default]
    All,
    Today,
    Week,
    Month,
    LastWeek,
    LastMonth,
}

impl Period {
    /// Those that a result counts towards when it is made.
    pub const RUNNING: [Self; 4] = [Self::All, Self::Today, Self::Week, Self::Month];

    /// What it was while it ran, which is the name that its totals are stored under.
    pub fn while_running(self) -> Self {
        match self {
            Self::LastWeek => Self::Week,
            Self::LastMonth => Self::Month,
            running => running,
        }
    }

    /// Its first day, as seen from `today`.
    pub fn start(self, today: Day) -> Day {
        match self {
            Self::All => Day(0),
            Self::Today => today,
            Self::Week => today - today.date().weekday().to_monday_zero_offset().into(),
            Self::Month => today - (today.date().day() - 1).into(),
            Self::LastWeek | Self::LastMonth => {
                let running = self.while_running();
                running.start(running.start(today) - 1)
            }
        }
    }
}

/// Which results a leaderboard counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scope {
    /// None for all of them.
    pub game: Option<GameKind>,
    pub period: Period,
}

/// Some places of a leaderboard.
#[derive(Debug, Default)]
pub struct Ranking {
    pub standings: Vec<Standing>,
    /// The reader's, which may be among them too.
    pub own: Option<Standing>,
    /// How many players the whole of it has.
    pub players: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 0. Ties share the better one.
    pub rank: usize,
    pub player: Player,
    pub points: i64,
    pub wins: i64,
}

/// How much there is of one player's record, or of everyone's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub players: i64,
    pub results: i64,
    pub points: i64,
}

/// How one player did in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub game: GameKind,
    pub daily: Option<Day>,
    pub outcome: Outcome,
    pub points: i64,
    pub misses: i64,
    /// In percent. None where there was no review.
    pub skill: Option<i64>,
    pub badges: Badges,
}

/// How a server did on one day's word.
#[derive(Debug, Default)]
pub struct DailyResults {
    /// Everyone who played: those who found the word first, and then by points.
    pub players: Vec<DailyResult>,
}

#[derive(Debug)]
pub struct DailyResult {
    pub player: Player,
    pub solved: bool,
    pub points: i64,
}

impl DailyResults {
    /// The players by place, best first.
    pub fn ties(&self) -> impl Iterator<Item = &[DailyResult]> {
        self.players.chunk_by(|a, b| (a.solved, a.points) == (b.solved, b.points))
    }

    /// Those who share first place. No one does unless they found the word.
    pub fn winners(&self) -> Option<&[DailyResult]> {
        self.ties().next().filter(|best| best[0].solved)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::day;

    #[test]
    fn periods_follow_the_calendar() {
        for (today, starts) in [
            ("2026-12-25", ["2026-12-21", "2026-12-01", "2026-12-14", "2026-11-01"]),
            ("2027-01-03", ["2026-12-28", "2027-01-01", "2026-12-21", "2026-12-01"]),
            ("2027-03-01", ["2027-03-01", "2027-03-01", "2027-02-22", "2027-02-01"]),
        ] {
            let found = Period::VARIANTS.iter().map(|period| period.start(day(today)));
            let expected = ["1970-01-01", today].into_iter().chain(starts).map(day);
            assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
        }
    }
}
