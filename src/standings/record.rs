//! Adds up one player's results into totals, streaks, skill and badges.

use super::GameResult;
use crate::{
    calendar::{Calendar, Day},
    games::{Badge, Badges, GameKind},
    table::PlayerOutcome,
};

/// The minimum number of days between two missed days that a daily streak survives.
const MIN_DAYS_BETWEEN_FORGIVEN_DAYS: i64 = 7;
const STREAK_BADGES: [(Badge, usize); 2] = [(Badge::Week, 7), (Badge::Month, 30)];

/// The current and the longest run of successes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

impl Streak {
    /// Extends the streak by one if `goes_on`, and otherwise resets it to zero.
    fn update(&mut self, goes_on: bool) {
        self.current = if goes_on { self.current + 1 } else { 0 };
        self.best = self.best.max(self.current);
    }
}

/// One player's totals, streaks and badges.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PlayerRecord {
    pub games: usize,
    pub wins: usize,
    pub points: i64,
    pub win_streak: Streak,
    /// The streak of days on which the player solved the daily word.
    pub daily_streak: Streak,
    /// The latest missed day that the current daily streak has survived.
    pub last_forgiven_day: Option<Day>,
    pub badges: Badges,
    /// The player's skill in percent, for each game that had a review.
    skills: Vec<i64>,
    /// For each decided game, its kind and the player's number of misses, or `None` if they lost
    /// it.
    misses: Vec<(GameKind, Option<i64>)>,
}

impl PlayerRecord {
    /// Computes a player's record from their results, which must be in the order played. Helping to
    /// solve a secret extends a streak as a win does, and the win streak ignores undecided games.
    pub fn from_results(results: &[GameResult], calendar: &Calendar, today: Day) -> Self {
        let mut record = Self { games: results.len(), ..Self::default() };
        for result in results {
            record.wins += usize::from(result.outcome == PlayerOutcome::Won);
            record.points += result.points;
            record.skills.extend(result.skill);
            record.badges = record.badges.and(result.badges);
        }

        let mut days: Vec<(Day, bool)> = Vec::new();
        for result in results.iter().filter(|result| result.outcome != PlayerOutcome::Undecided) {
            let is_success = result.outcome != PlayerOutcome::Lost;
            record.win_streak.update(is_success);
            record.misses.push((result.game, is_success.then_some(result.misses)));
            days.extend(result.daily.map(|day| (day, is_success)));
        }
        days.sort_unstable();
        let mut next = Day(0);
        for (day, won) in days {
            record.apply_missed_days(next, day, calendar);
            record.update_daily_streak(won);
            next = day + 1;
        }
        // Today does not count as missed, as the player may still play its word.
        record.apply_missed_days(next, today, calendar);
        for (badge, days) in STREAK_BADGES {
            record.badges = record.badges.with(badge, record.daily_streak.best >= days);
        }
        record
    }

    /// Returns the player's average skill from 0 to 1, or `None` if no game of theirs had a review.
    pub fn average_skill(&self) -> Option<f64> {
        let total: i64 = self.skills.iter().sum();
        (!self.skills.is_empty()).then(|| total as f64 / self.skills.len() as f64 / 100.0)
    }

    /// Returns the player's number of misses in each decided game of one kind, with `None` for a
    /// game that they lost.
    pub fn misses_in(&self, kind: GameKind) -> Vec<Option<i64>> {
        self.misses.iter().filter(|(game, _)| *game == kind).map(|&(_, misses)| misses).collect()
    }

    /// Extends the daily streak if `goes_on`, and otherwise resets it and clears its forgiven day.
    fn update_daily_streak(&mut self, goes_on: bool) {
        self.daily_streak.update(goes_on);
        self.last_forgiven_day = self.last_forgiven_day.filter(|_| goes_on);
    }

    /// Applies the missed days from `first` up to, but not including, `end` to the daily streak.
    /// Each is forgiven or ends the streak, unless the calendar excuses it.
    fn apply_missed_days(&mut self, first: Day, end: Day, calendar: &Calendar) {
        for day in (first.0..end.0).map(Day).filter(|&day| !calendar.is_exempt_from_streaks(day)) {
            let can_be_forgiven = self
                .last_forgiven_day
                .is_none_or(|last| day >= last + MIN_DAYS_BETWEEN_FORGIVEN_DAYS);
            if self.daily_streak.current == 0 || !can_be_forgiven {
                self.update_daily_streak(false);
                return;
            }
            self.last_forgiven_day = Some(day);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::calendar::Zone;

    /// Builds a record from one character for each day, ending yesterday: W for a win, L for a
    /// loss, U for an undecided game and a dot for no game.
    fn record_on(calendar: &Calendar, marks: &str) -> PlayerRecord {
        let daily = |(day, mark): (i64, char)| GameResult {
            game: GameKind::DAILY,
            daily: Some(Day(day)),
            outcome: match mark {
                'W' => PlayerOutcome::Won,
                'L' => PlayerOutcome::Lost,
                _ => PlayerOutcome::Undecided,
            },
            points: 1,
            misses: 2,
            skill: (day > 0).then_some(10 * day),
            badges: Badges::default().with(Badge::Flawless, day == 1),
        };
        let played = (0..).zip(marks.chars()).filter(|&(_, mark)| mark != '.');
        PlayerRecord::from_results(
            &played.map(daily).collect::<Vec<_>>(),
            calendar,
            Day(marks.len() as i64),
        )
    }

    fn record(marks: &str) -> PlayerRecord {
        record_on(&Calendar::default(), marks)
    }

    #[test]
    fn one_missed_day_in_seven_is_forgiven_and_a_loss_is_not() {
        for (marks, current, best, forgiven) in [
            ("..WW", 2, 2, None),
            ("WW.", 2, 2, Some(2)),
            ("WW.W", 3, 3, Some(2)),
            ("WWUW", 3, 3, Some(2)),
            ("WW..", 0, 2, None),
            ("W.WWWWW.W", 1, 6, None),
            ("W.WWWWWW.W", 8, 8, Some(8)),
            ("W.WWLW", 1, 3, None),
            ("W.WLW.W", 2, 2, Some(5)),
        ] {
            let record = record(marks);
            assert_eq!(record.daily_streak, Streak { current, best }, "{marks}");
            assert_eq!(record.last_forgiven_day, forgiven.map(Day), "{marks}");
        }
    }

    #[test]
    fn the_days_that_a_change_of_zone_took_are_not_missed() {
        let mut calendar = Calendar::default();
        let evening = Day(2).utc_start() + std::time::Duration::from_hours(23);
        calendar.change_zone(Zone::named("Asia/Tokyo").unwrap(), evening, Some(Day(1)));
        let record = record_on(&calendar, "WW..W");
        assert_eq!((record.daily_streak.current, record.last_forgiven_day), (3, None));
    }

    #[test]
    fn wins_misses_skill_and_badges_add_up() {
        let short = record("WWLW");
        assert_eq!((short.games, short.wins, short.average_skill()), (4, 3, Some(0.2)));
        assert_eq!(short.win_streak, Streak { current: 1, best: 2 });
        assert_eq!(short.misses_in(GameKind::DAILY), [Some(2), Some(2), None, Some(2)]);
        assert_eq!(record("W").average_skill(), None);
        let undecided = record("WUUW");
        assert_eq!((undecided.games, undecided.points, undecided.win_streak.current), (4, 4, 2));
        assert_eq!(undecided.misses_in(GameKind::DAILY), [Some(2), Some(2)]);

        for (days, expected) in
            [(6, [false; 2]), (7, [true, false]), (29, [true, false]), (30, [true; 2])]
        {
            let badges = record(&("W".repeat(days) + "L")).badges;
            assert_eq!([badges.has(Badge::Week), badges.has(Badge::Month)], expected);
            assert!(badges.has(Badge::Flawless) && !badges.has(Badge::Poltergeist));
        }
    }
}
