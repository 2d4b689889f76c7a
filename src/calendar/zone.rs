//! Looks up time zones in the compiled-in IANA database, and converts between UTC and local time.

use std::time::Duration;

use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::{Day, Time};

/// An IANA time zone, which is serialized as its name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Zone(TimeZone);

impl Zone {
    /// Finds a zone by its IANA name, ignoring case and accepting spaces for underscores. Returns
    /// `None` if there is no such zone.
    pub fn named(typed: &str) -> Option<Self> {
        TimeZone::get(&normalize_name(typed)).ok().filter(|zone| !zone.is_unknown()).map(Self)
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// Returns the name to show. A fixed offset reads like "UTC+2", as its IANA name, "Etc/GMT-2",
    /// has the opposite sign of the one that people expect.
    pub fn label(&self) -> String {
        match self.name().strip_prefix("Etc/GMT").and_then(|hours| hours.parse::<i32>().ok()) {
            Some(hours_behind) => format!("UTC{:+}", -hours_behind),
            None => self.name().to_owned(),
        }
    }

    /// Returns how many seconds this zone is ahead of UTC at the given time.
    pub(super) fn offset_seconds(&self, time: Time) -> i32 {
        self.0.to_offset(time.timestamp()).seconds()
    }

    /// Formats a time as the local time of day in this zone, such as "18:30".
    pub fn format_time_of_day(&self, time: Time) -> String {
        self.0.to_datetime(time.timestamp()).strftime("%H:%M").to_string()
    }

    /// Returns the local date in this zone at the given time.
    pub(super) fn day(&self, time: Time) -> Day {
        Time(time.0 + i64::from(self.offset_seconds(time)) * 1000).utc_day()
    }

    /// Returns the time at which a local hour (0 to 23) starts on the given day. An hour that
    /// daylight saving skips resolves to the next hour, and one that it repeats resolves to its
    /// first occurrence.
    pub fn at(&self, day: Day, hour: u8) -> Time {
        let in_utc = day.utc_start() + Duration::from_hours(hour.into());
        let local = self.0.to_timestamp(TimeZone::UTC.to_datetime(in_utc.timestamp()));
        local.map_or(in_utc, |local| Time(local.as_millisecond()))
    }
}

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl TryFrom<String> for Zone {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::named(&name).ok_or("an unknown time zone")
    }
}

impl From<Zone> for String {
    fn from(zone: Zone) -> Self {
        zone.name().to_owned()
    }
}

fn normalize_name(name: &str) -> String {
    name.trim().replace(' ', "_").to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_as_people_type_it() {
        let read = |typed| Zone::named(typed).map(String::from);
        assert_eq!(read(" america/new york ").as_deref(), Some("America/New_York"));
        assert_eq!(Zone::named("utc"), Some(Zone::default()));
        for typed in ["", "Berlin", "+02:00", "Etc/Unknown", "../etc/passwd"] {
            assert_eq!(read(typed), None, "{typed}");
        }
    }
}
