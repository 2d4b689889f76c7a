//! Defines times and dates as plain values. Code receives the current time as an argument, so that
//! tests can use a fake clock.

mod days;
mod zone;
mod zone_search;

use std::{
    ops::{Add, Sub},
    time::{Duration, SystemTime},
};

pub use days::Calendar;
use jiff::{Timestamp, civil::Date, tz::TimeZone};
use serde::{Deserialize, Serialize};
pub use zone::Zone;

/// A point in time, as milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

/// A date, as days since 1970-01-01. A [`Calendar`] decides when it starts and ends.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Day(pub i64);

const MILLISECONDS_PER_DAY: i64 = 86_400_000;

impl Time {
    /// A time in the distant past, used to make a job due immediately.
    pub const LONG_AGO: Self = Self(0);
    /// A time later than any real one. Adding a duration to it does not overflow.
    pub const NEVER: Self = Self(i64::MAX / 2);

    pub fn now() -> Self {
        Self(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    pub fn utc_day(self) -> Day {
        Day(self.0.div_euclid(MILLISECONDS_PER_DAY))
    }

    /// Returns the number of seconds from this time to `later`, rounded up.
    pub fn seconds_until(self, later: Self) -> i64 {
        (later.0 - self.0 + 999) / 1000
    }

    /// Returns the number of minutes from this time to `later`, rounded up.
    pub fn minutes_until(self, later: Self) -> i64 {
        (self.seconds_until(later) + 59) / 60
    }

    /// Returns the time elapsed since `earlier`, or zero if `earlier` is in fact later.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0 - earlier.0).unwrap_or(0))
    }

    /// Formats the time as Discord markup for a relative timestamp, which is shown as a live
    /// countdown.
    pub fn discord_countdown(self) -> String {
        format!("<t:{}:R>", self.0 / 1000)
    }

    /// Converts to a `jiff` timestamp. A time outside its range becomes the Unix epoch.
    fn timestamp(self) -> Timestamp {
        Timestamp::from_millisecond(self.0).unwrap_or_default()
    }
}

impl Add<Duration> for Time {
    type Output = Self;

    fn add(self, duration: Duration) -> Self {
        Self(self.0 + duration.as_millis() as i64)
    }
}

impl Sub<Duration> for Time {
    type Output = Self;

    fn sub(self, duration: Duration) -> Self {
        Self(self.0 - duration.as_millis() as i64)
    }
}

impl Day {
    pub fn utc_start(self) -> Time {
        Time(self.0.saturating_mul(MILLISECONDS_PER_DAY))
    }

    pub fn date(self) -> Date {
        TimeZone::UTC.to_datetime(self.utc_start().timestamp()).date()
    }
}

impl Add<i64> for Day {
    type Output = Self;

    fn add(self, days: i64) -> Self {
        Self(self.0 + days)
    }
}

impl Sub<i64> for Day {
    type Output = Self;

    fn sub(self, days: i64) -> Self {
        Self(self.0 - days)
    }
}
