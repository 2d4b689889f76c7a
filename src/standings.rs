//! Results over time: the periods of a leaderboard, and one player's record.

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use crate::{calendar::Day, games::GameKind, player::Player};

/// A calendar period in UTC. Weeks begin on Monday.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Period {
    #[default]
    All,
    Today,
    Week,
    Month,
}

impl Period {
    /// The first day of the period that holds `day`.
    pub fn start(self, day: Day) -> Day {
        let days_in = match self {
            Self::All => day.0,
            Self::Today => 0,
            Self::Week => day.date().weekday().number_days_from_monday().into(),
            Self::Month => i64::from(day.date().day()) - 1,
        };
        Day(day.0 - days_in)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub player: Player,
    pub points: i64,
    pub wins: i64,
    /// What decides between equal points. For someone who has points, wins that gave none are
    /// left out, as two friends can hand each other any number of those.
    pub ranked_wins: i64,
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
    /// Whether they finished it.
    pub won: bool,
    /// Whether they found a letter, and someone else finished it.
    pub helped: bool,
    pub points: i64,
    pub misses: i64,
    pub hints: i64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    fn note(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Record {
    pub games: usize,
    pub wins: usize,
    pub points: i64,
    pub win_streak: Streak,
    /// Days in a row on which the daily word was found.
    pub daily_streak: Streak,
    /// Each game's kind, and how often the player missed in it unless they lost it.
    misses: Vec<(GameKind, Option<i64>)>,
}

impl Record {
    /// From results in the order played.
    pub fn of(results: &[GameResult], today: Day) -> Self {
        let mut record = Self { games: results.len(), ..Self::default() };
        for result in results {
            record.wins += usize::from(result.won);
            record.points += result.points;
            let is_success = result.won || result.helped;
            record.win_streak.note(is_success);
            record.misses.push((result.game, is_success.then_some(result.misses)));
        }

        let mut days: Vec<(i64, bool)> =
            results.iter().filter_map(|r| Some((r.daily?.0, r.won))).collect();
        days.sort_unstable();
        let mut previous = None;
        for (day, won) in days {
            if previous != Some(day - 1) {
                record.daily_streak.note(false);
            }
            record.daily_streak.note(won);
            previous = Some(day);
        }
        // Today's word may still be to come.
        if previous < Some(today.0 - 1) {
            record.daily_streak.note(false);
        }
        record
    }

    /// How often the player missed in each game of one kind, or None for one that they lost.
    pub fn misses_in(&self, kind: GameKind) -> Vec<Option<i64>> {
        self.misses.iter().filter(|(game, _)| *game == kind).map(|&(_, misses)| misses).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn periods_follow_the_calendar() {
        let friday = Day(20_812);
        assert_eq!(friday.date().to_string(), "2026-12-25");
        let starts: Vec<String> =
            Period::VARIANTS.iter().map(|period| period.start(friday).date().to_string()).collect();
        assert_eq!(starts, ["1970-01-01", "2026-12-25", "2026-12-21", "2026-12-01"]);
    }

    #[test]
    fn a_gap_or_a_loss_ends_the_daily_streak() {
        let daily = |(day, won)| GameResult {
            game: GameKind::DAILY,
            daily: Some(Day(day)),
            won,
            helped: false,
            points: 1,
            misses: 2,
            hints: 0,
        };
        let results =
            [(1, true), (2, true), (3, true), (5, true), (6, false), (7, true), (8, true)]
                .map(daily);
        let record = Record::of(&results, Day(9));
        assert_eq!(record.daily_streak, Streak { current: 2, best: 3 });
        assert_eq!(record.win_streak, Streak { current: 2, best: 4 });
        assert_eq!(
            (record.games, record.wins, record.misses_in(GameKind::DAILY)),
            (7, 6, vec![Some(2), Some(2), Some(2), Some(2), None, Some(2), Some(2)])
        );
        assert_eq!(Record::of(&results, Day(10)).daily_streak.current, 0);
    }
}
