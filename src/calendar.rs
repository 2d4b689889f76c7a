//! Time as a value, so that whatever is handed it can run on a pretend clock.

use std::{
    ops::{Add, Sub},
    time::{Duration, SystemTime},
};

use serde::{Deserialize, Serialize};

/// Milliseconds since 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Time(pub i64);

/// Days since 1970, in UTC.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Day(pub i64);

const MILLISECONDS_A_DAY: i64 = 86_400_000;

impl Time {
    pub fn now() -> Self {
        Self(0) + SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()
    }

    pub fn day(self) -> Day {
        Day(self.0.div_euclid(MILLISECONDS_A_DAY))
    }

    /// Whole seconds from here to a later time, rounded up.
    pub fn seconds_until(self, later: Self) -> i64 {
        (later.0 - self.0 + 999) / 1000
    }

    /// Whole minutes from here to a later time, rounded up.
    pub fn minutes_until(self, later: Self) -> i64 {
        (self.seconds_until(later) + 59) / 60
    }

    /// Nothing, if `earlier` is not.
    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_millis(u64::try_from(self.0 - earlier.0).unwrap_or(0))
    }

    /// Discord shows this as a live countdown.
    pub fn countdown(self) -> String {
        format!("<t:{}:R>", self.0 / 1000)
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
    pub fn start(self) -> Time {
        Time(self.0 * MILLISECONDS_A_DAY)
    }

    pub fn end(self) -> Time {
        Self(self.0 + 1).start()
    }

    pub fn date(self) -> time::Date {
        let midnight = time::OffsetDateTime::from_unix_timestamp(self.0.saturating_mul(86_400));
        midnight.unwrap_or(time::OffsetDateTime::UNIX_EPOCH).date()
    }
}
