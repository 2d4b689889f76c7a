//! Works out a server's dates from its time zone, so that changing the zone never repeats a daily
//! word or breaks a streak.

use std::{collections::BTreeSet, ops::Range};

use serde::{Deserialize, Serialize};

use super::{Day, Time, Zone};

/// A server's time zone, with the adjustments left by changes of zone. It decides when each of the
/// server's days starts and ends.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Calendar {
    zone: Zone,
    #[serde(rename = "held")]
    transition_day: Option<TransitionDay>,
    /// The days that a change of zone may have shortened or skipped. Missing one of them does not
    /// break a streak.
    excused: BTreeSet<Day>,
    /// The spans of time in which the bot did not run. They are set only where streaks are counted.
    #[serde(skip)]
    outages: Vec<Range<Time>>,
}

/// The day that was in progress when the zone was last changed. It keeps its original start, and
/// ends at a midnight in the new zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct TransitionDay {
    day: Day,
    start: Time,
    end: Time,
}

impl Calendar {
    pub fn zone(&self) -> &Zone {
        &self.zone
    }

    /// Returns the server's day at `now`. Just after a change of zone, it may differ from the date
    /// in that zone.
    pub fn today(&self, now: Time) -> Day {
        match self.transition_day {
            Some(transition_day) if now < transition_day.start => {
                self.zone.day(now).min(transition_day.day - 1)
            }
            Some(transition_day) if now < transition_day.end => transition_day.day,
            _ => self.zone.day(now),
        }
    }

    /// Returns when one of the server's days begins: at local midnight, unless a change of zone
    /// moved it.
    pub fn start(&self, day: Day) -> Time {
        let midnight = self.zone.at(day, 0);
        match self.transition_day {
            None => midnight,
            Some(transition_day) if day < transition_day.day => midnight.min(transition_day.start),
            Some(transition_day) if day == transition_day.day => transition_day.start,
            Some(transition_day) => midnight.max(transition_day.end),
        }
    }

    /// Returns when one of the server's days is over, which is the first moment of the next.
    pub fn end(&self, day: Day) -> Time {
        self.start(day + 1)
    }

    /// Returns whether the server's current day differs from the date in its time zone, which can
    /// happen just after a change of zone.
    pub fn differs_from_zone_date(&self, now: Time) -> bool {
        self.today(now) != self.zone.day(now)
    }

    /// Exempts from streaks every day that lies wholly within one of the `outages`.
    pub fn with_outages(self, outages: Vec<Range<Time>>) -> Self {
        Self { outages, ..self }
    }

    /// Returns whether a streak may skip this day, because the bot never ran on it, or a change of
    /// zone may have shortened or skipped it.
    pub fn is_exempt_from_streaks(&self, day: Day) -> bool {
        let covers_it =
            |outage: &Range<Time>| outage.start < self.start(day) && self.end(day) <= outage.end;
        self.excused.contains(&day) || self.outages.iter().any(covers_it)
    }

    /// Changes the time zone, and exempts the affected days from streaks. `last_daily_word_day` is
    /// the latest day whose daily word has been dealt. If that is no earlier than yesterday or than
    /// the date in the new zone, the current day continues until a midnight there, so that no one
    /// gets a second word or an old one. Otherwise the new date applies at once. Does nothing if
    /// the zone is the same.
    pub fn change_zone(&mut self, zone: Zone, now: Time, last_daily_word_day: Option<Day>) {
        if zone == self.zone {
            return;
        }
        let today = self.today(now);
        let date_there = zone.day(now);
        let latest = today.max(date_there);
        let is_in_use = last_daily_word_day >= Some(date_there.min(today - 1));
        let transition_day =
            TransitionDay { day: today, start: self.start(today), end: zone.at(latest + 1, 0) };
        self.transition_day = is_in_use.then_some(transition_day);
        self.excused.extend((today.0..=latest.0).map(Day));
        self.zone = zone;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use proptest::{prelude::*, sample::select};

    use super::*;
    use crate::testing::{day, proptest_config, time};

    const ONE_MILLISECOND: Duration = Duration::from_millis(1);

    fn calendar_of(zone: &str) -> Calendar {
        Calendar { zone: Zone::named(zone).unwrap(), ..Calendar::default() }
    }

    #[test]
    fn days_follow_daylight_saving() {
        for (zone, date, start, hours) in [
            ("America/New_York", "2027-03-14", "2027-03-14 05:00", 23),
            ("America/New_York", "2027-11-07", "2027-11-07 04:00", 25),
            // The clocks skip midnight on this day.
            ("America/Santiago", "2027-09-05", "2027-09-05 04:00", 23),
            ("Asia/Kathmandu", "2027-01-01", "2026-12-31 18:15", 24),
        ] {
            let (calendar, date, start) = (calendar_of(zone), day(date), time(start));
            assert_eq!(calendar.start(date), start);
            assert_eq!(calendar.end(date), start + Duration::from_hours(hours));
            assert_eq!(
                [start - ONE_MILLISECOND, start].map(|now| calendar.today(now)),
                [date - 1, date]
            );
        }
    }

    #[test]
    fn a_server_that_has_not_been_playing_takes_the_new_date_at_once() {
        let now = time("2027-01-05 02:00");
        for (last_word, today) in [(None, 4), (Some(3), 4), (Some(4), 5), (Some(5), 5)] {
            let january = |number: i64| day("2026-12-31") + number;
            let mut calendar = Calendar::default();
            let zone = Zone::named("America/Los_Angeles").unwrap();
            calendar.change_zone(zone, now, last_word.map(january));
            assert_eq!(calendar.today(now), january(today));
            assert_eq!(calendar.differs_from_zone_date(now), today == 5);
        }
    }

    proptest! {
        #![proptest_config(proptest_config(300))]

        #[test]
        fn no_change_of_zone_turns_the_day_or_loses_one_that_a_streak_needs(
            changes in prop::collection::vec((0..3000_u64, select(&[
                "UTC", "Pacific/Kiritimati", "Etc/GMT+12", "America/Havana", "Asia/Kolkata",
            ][..])), 1..6),
        ) {
            let mut calendar = Calendar::default();
            let mut now = time("2027-03-12 00:00");
            for (minutes, zone) in changes {
                now = now + Duration::from_mins(minutes);
                let today = calendar.today(now);
                let (start, end) = (calendar.start(today), calendar.end(today));
                calendar.change_zone(Zone::named(zone).unwrap(), now, Some(today));

                prop_assert_eq!((calendar.today(now), calendar.end(today - 1)), (today, start));
                let new_end = calendar.end(today);
                let next = calendar.today(new_end);
                prop_assert!(now < new_end && calendar.today(new_end - ONE_MILLISECOND) == today);
                prop_assert!(today < next && new_end == calendar.zone.at(next, 0));
                prop_assert!(new_end >= end || calendar.is_exempt_from_streaks(today));
                prop_assert!((today.0 + 1..next.0).all(|left_out| calendar.is_exempt_from_streaks(Day(left_out))));
            }
        }
    }
}
