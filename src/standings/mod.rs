//! Defines the types for results over time: leaderboard periods, rankings and a player's record.

mod record;

use std::ops::RangeInclusive;

pub use record::PlayerRecord;
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{
    calendar::Day,
    games::{Badges, GameKind},
    player::Player,
    table::PlayerOutcome,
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
    /// The periods that a new result counts towards.
    pub const RUNNING: [Self; 4] = [Self::All, Self::Today, Self::Week, Self::Month];

    /// Maps `LastWeek` to `Week` and `LastMonth` to `Month`, which are the names that their totals
    /// are stored under. Other periods map to themselves.
    pub fn storage_period(self) -> Self {
        match self {
            Self::LastWeek => Self::Week,
            Self::LastMonth => Self::Month,
            running => running,
        }
    }

    /// Returns the first day of the period, relative to `today`. For `All` that is 1 January 1970.
    pub fn start(self, today: Day) -> Day {
        match self {
            Self::All => Day(0),
            Self::Today => today,
            Self::Week => today - today.date().weekday().to_monday_zero_offset().into(),
            Self::Month => today - (today.date().day() - 1).into(),
            Self::LastWeek | Self::LastMonth => {
                let running = self.storage_period();
                running.start(running.start(today) - 1)
            }
        }
    }

    /// Returns the first and the last day of the period so far.
    pub fn days(self, today: Day) -> RangeInclusive<Day> {
        let is_running = self.storage_period() == self;
        let last = if is_running { today } else { self.storage_period().start(today) - 1 };
        self.start(today)..=last
    }
}

/// Which results a leaderboard counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LeaderboardScope {
    pub games: RankedGames,
    pub period: Period,
}

/// The games whose results a leaderboard counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RankedGames {
    #[default]
    All,
    Only(GameKind),
    /// The daily word alone. Everyone has one go at it a day, so playing more cannot raise a rank.
    DailyWord,
}

impl RankedGames {
    /// Returns the choices that `/leaderboard` offers besides its default.
    pub fn choices() -> Vec<Self> {
        GameKind::VARIANTS.iter().copied().map(Self::Only).chain([Self::DailyWord]).collect()
    }

    /// Returns the choice with this code, or else all games.
    pub fn from_code(code: &str) -> Self {
        Self::choices().into_iter().find(|games| games.code() == code).unwrap_or_default()
    }

    /// Returns the code that an option or a button carries. The message `game-CODE` is its name.
    pub fn code(self) -> &'static str {
        match self {
            Self::All => "both",
            Self::Only(kind) => kind.into(),
            Self::DailyWord => "daily",
        }
    }

    pub fn include_the_daily_word(self) -> bool {
        [Self::All, Self::Only(GameKind::DAILY), Self::DailyWord].contains(&self)
    }
}

/// A range of places from a leaderboard.
#[derive(Debug, Default)]
pub struct Ranking {
    pub standings: Vec<Standing>,
    /// The standing of the player who asked, which may also be in `standings`.
    pub own: Option<Standing>,
    /// The number of players on the whole leaderboard.
    pub players: usize,
}

/// One player's place on a leaderboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// The rank, counted from 0. Tied players share the better rank.
    pub rank: usize,
    pub player: Player,
    pub points: i64,
    pub wins: i64,
}

/// The numbers of players, results and points that a reset would erase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ResultCounts {
    pub players: i64,
    pub results: i64,
    pub points: i64,
}

/// How one player did in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub game: GameKind,
    /// The day of the word, if the game was a daily game.
    pub daily: Option<Day>,
    pub outcome: PlayerOutcome,
    pub points: i64,
    pub misses: i64,
    /// The player's skill in percent, or `None` if the game had no review.
    pub skill: Option<i64>,
    pub badges: Badges,
}

/// A server's results for one day's word.
#[derive(Debug, Default)]
pub struct DailyResults {
    /// Everyone who played. Those who solved the word come first, and each group is sorted by
    /// points.
    pub players: Vec<DailyResult>,
}

/// How one player did on a daily word.
#[derive(Debug)]
pub struct DailyResult {
    pub player: Player,
    pub solved: bool,
    pub points: i64,
}

impl DailyResults {
    /// Returns the players in groups that share a place, best first.
    pub fn ties(&self) -> impl Iterator<Item = &[DailyResult]> {
        self.players.chunk_by(|a, b| (a.solved, a.points) == (b.solved, b.points))
    }

    /// Returns the players who share first place, or `None` if no one solved the word.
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
