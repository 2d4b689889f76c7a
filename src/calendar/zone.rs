//! Looks up time zones in the compiled-in IANA database, and converts between UTC and local time.

use std::time::Duration;

use jiff::tz::{self, TimeZone};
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

    /// Returns the zone names that contain the typed text, for autocomplete. Zones whose city
    /// starts with the text come first.
    pub fn suggest(typed: &str) -> Vec<String> {
        let typed = normalize_name(typed);
        let mut names: Vec<String> = tz::db().available().map(|name| name.to_string()).collect();
        names.retain(|name| normalize_name(name).contains(&typed));
        let begins_with_it = |name: &str| {
            normalize_name(name).rsplit('/').next().is_some_and(|city| city.starts_with(&typed))
        };
        names.sort_by_cached_key(|name| (!begins_with_it(name), name.clone()));
        names
    }

    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// Formats a time as the local time of day in this zone, such as "18:30".
    pub fn format_time_of_day(&self, time: Time) -> String {
        self.0.to_datetime(time.timestamp()).strftime("%H:%M").to_string()
    }

    /// Returns the local date in this zone at the given time.
    pub(super) fn day(&self, time: Time) -> Day {
        let offset = i64::from(self.0.to_offset(time.timestamp()).seconds());
        Time(time.0 + offset * 1000).utc_day()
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

    #[test]
    fn a_city_is_suggested_before_its_namesakes() {
        assert_eq!(Zone::suggest("new y"), ["America/New_York"]);
        assert_eq!(Zone::suggest("AM")[..2], ["Asia/Amman", "Europe/Amsterdam"]);
        assert!(Zone::suggest("").iter().all(|name| Zone::named(name).is_some()));
    }
}
