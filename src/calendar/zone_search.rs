//! Finds time zones by what people call them: an offset from UTC, an abbreviation or a city.

use jiff::tz;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::{Time, Zone};

/// The zones that most people live in, each with the other names that it goes by.
const WELL_KNOWN: &str = include_str!("../../assets/time-zones.txt");

/// A zone that may be the one which someone is typing.
pub struct ZoneSuggestion {
    pub zone: Zone,
    /// What to show: the zone, the name by which it was found, and its present time.
    pub label: String,
}

/// How well a name fits the typed text, from best to worst.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Whole,
    Start,
    Part,
}

impl Zone {
    /// Finds the zone that the typed text names unambiguously: by its IANA name, by an offset in
    /// whole hours, or by a name that only one well-known zone has.
    pub fn from_typed(typed: &str) -> Option<Self> {
        // Zones with these names exist, but have no summer time, which most who type them do have.
        if ["est", "mst"].contains(&&*fold(typed)) {
            return None;
        }
        if let Some(zone) = Self::named(typed).or_else(|| Self::fixed(parse_offset(typed)?)) {
            return Some(zone);
        }
        let typed = fold(typed);
        let has_it = |(zone, aliases): &(&str, Vec<&str>)| {
            aliases.iter().copied().chain([city_of(zone)]).any(|name| fold(name) == typed)
        };
        match &well_known().filter(has_it).collect::<Vec<_>>()[..] {
            [(zone, _)] => Self::named(zone),
            _ => None,
        }
    }

    /// Returns up to `limit` zones for the typed text, the likeliest first.
    pub fn suggest(typed: &str, now: Time, limit: usize) -> Vec<ZoneSuggestion> {
        let found = match parse_offset(typed) {
            Some(seconds) => at_offset(seconds, now),
            None => by_name(&fold(typed)),
        };
        let mut suggestions: Vec<ZoneSuggestion> = Vec::new();
        for (zone, alias) in found {
            if suggestions.len() < limit && suggestions.iter().all(|earlier| earlier.zone != zone) {
                let alias = alias.map(|alias| format!(" ({alias})")).unwrap_or_default();
                let label = format!("{}{alias} · {}", zone.label(), zone.format_time_of_day(now));
                suggestions.push(ZoneSuggestion { zone, label });
            }
        }
        suggestions
    }

    /// Returns the zone that is always this many seconds ahead of UTC. There are such zones only
    /// for whole hours.
    fn fixed(seconds: i32) -> Option<Self> {
        match (seconds / 3600, seconds % 3600) {
            (0, 0) => Some(Self::default()),
            (hours, 0) => Self::named(&format!("Etc/GMT{:+}", -hours)),
            _ => None,
        }
    }
}

/// Returns the zones that have this offset at present: the fixed one, and then the well-known ones.
fn at_offset(seconds: i32, now: Time) -> Vec<(Zone, Option<&'static str>)> {
    let places = well_known().filter_map(|(name, _)| Zone::named(name));
    let zones = Zone::fixed(seconds).into_iter().chain(places);
    zones.filter(|zone| zone.offset_seconds(now) == seconds).map(|zone| (zone, None)).collect()
}

/// Returns the zones whose name or alias contains `typed`, best match first, each with the alias
/// that matched, if any. Among equal matches, well-known zones come first. `typed` must have been
/// through [`fold`].
fn by_name(typed: &str) -> Vec<(Zone, Option<&'static str>)> {
    let fit_of = |name: &str| match fold(name) {
        name if name == typed => Some(Fit::Whole),
        name if name.starts_with(typed) => Some(Fit::Start),
        name => name.contains(typed).then_some(Fit::Part),
    };
    let fit_of_zone = |zone: &str| fit_of(city_of(zone)).into_iter().chain(fit_of(zone)).min();
    let mut found = Vec::new();
    for (zone, aliases) in well_known() {
        found.extend(fit_of_zone(zone).map(|fit| (fit, zone.to_owned(), None)));
        for alias in aliases {
            found.extend(fit_of(alias).map(|fit| (fit, zone.to_owned(), Some(alias))));
        }
    }
    for zone in tz::db().available().map(|name| name.to_string()) {
        found.extend(fit_of_zone(&zone).map(|fit| (fit, zone, None)));
    }
    found.sort_by(|a, b| a.0.cmp(&b.0));
    found.into_iter().filter_map(|(_, zone, alias)| Some((Zone::named(&zone)?, alias))).collect()
}

/// Parses an offset such as "GMT+2", "UTC -03:30" or "+0545" into the seconds ahead of UTC.
fn parse_offset(typed: &str) -> Option<i32> {
    let text = typed.to_lowercase().replace(' ', "").replace(['−', '–'], "-");
    let text = text.strip_prefix("utc").or(text.strip_prefix("gmt")).unwrap_or(&text);
    let (sign, digits) = match text.split_at_checked(1)? {
        ("+", digits) => (1, digits),
        ("-", digits) => (-1, digits),
        _ => return None,
    };
    let (hours, minutes) = match digits.split_once(':') {
        Some((hours, minutes)) => (hours, format!("{minutes:0<2}")),
        None if digits.len() > 2 => {
            let (hours, minutes) = digits.split_at_checked(digits.len() - 2)?;
            (hours, minutes.to_owned())
        }
        None => (digits, "0".to_owned()),
    };
    let (hours, minutes) = (hours.parse::<u8>().ok()?, minutes.parse::<u8>().ok()?);
    (minutes < 60).then(|| sign * (i32::from(hours) * 3600 + i32::from(minutes) * 60))
}

/// Iterates over the well-known zones' names, each with its aliases, in the order of the file.
fn well_known() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    WELL_KNOWN.lines().filter(|line| !line.starts_with('#')).map(|line| {
        let (zone, aliases) = line.split_once(": ").unwrap_or((line, ""));
        (zone, aliases.split_terminator(", ").collect())
    })
}

fn city_of(zone: &str) -> &str {
    zone.rsplit('/').next().unwrap_or(zone)
}

/// Puts a name in lower case, without accents and with spaces for underscores.
fn fold(name: &str) -> String {
    let unaccented: String = name.trim().nfd().filter(|&c| !is_combining_mark(c)).collect();
    unaccented.to_lowercase().replace('_', " ")
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::{proptest_config, time};

    fn labels(typed: &str, when: &str) -> Vec<String> {
        Zone::suggest(typed, time(when), 25).into_iter().map(|it| it.label).collect()
    }

    #[test]
    fn the_first_suggestion_is_the_one_meant_and_shows_its_time() {
        for (typed, first) in [
            ("GMT+2", "UTC+2 · 14:00"),
            ("utc −3", "UTC-3 · 09:00"),
            ("+05:30", "Asia/Kolkata · 17:30"),
            ("UTC+5:3", "Asia/Kolkata · 17:30"),
            ("+0545", "Asia/Kathmandu · 17:45"),
            ("Etc/GMT+2", "UTC-2 · 10:00"),
            ("UTC", "UTC · 12:00"),
            ("Mumbai", "Asia/Kolkata (Mumbai) · 17:30"),
            ("São Paulo", "America/Sao_Paulo · 09:00"),
            ("munchen", "Europe/Berlin (München) · 13:00"),
            ("Москва", "Europe/Moscow (Москва) · 15:00"),
            ("İstanbul", "Europe/Istanbul · 15:00"),
            ("new y", "America/New_York · 07:00"),
            ("EST", "America/New_York (EST) · 07:00"),
            ("pst", "America/Los_Angeles (PST) · 04:00"),
            ("CEST", "Europe/Berlin (CEST) · 13:00"),
            ("IST", "Asia/Kolkata (IST) · 17:30"),
            ("tromso", "Europe/Oslo (Tromso) · 13:00"),
            ("longyear", "Arctic/Longyearbyen · 13:00"),
        ] {
            assert_eq!(labels(typed, "2027-01-05 12:00")[0], first, "{typed}");
        }
    }

    #[test]
    fn an_offset_suggests_the_cities_that_have_it_at_present() {
        for (when, city, other) in
            [("2027-01-05 12:00", "Athens", "Berlin"), ("2027-07-05 12:00", "Berlin", "Athens")]
        {
            let labels = labels("GMT+2", when);
            assert!(labels.iter().all(|label| label.ends_with("14:00")), "{labels:?}");
            assert!(labels.concat().contains(city) && !labels.concat().contains(other));
        }
    }

    #[test]
    fn a_name_is_taken_without_a_suggestion_only_if_it_means_one_zone() {
        for (typed, zone) in [
            ("mumbai", Some("Asia/Kolkata")),
            ("Berlin", Some("Europe/Berlin")),
            ("GMT+2", Some("Etc/GMT-2")),
            ("Etc/GMT+2", Some("Etc/GMT+2")),
            ("IST", None),
            ("EST", None),
            ("mst", None),
            ("+5:30", None),
            ("UTC+15", None),
            ("", None),
        ] {
            assert_eq!(Zone::from_typed(typed).map(String::from).as_deref(), zone, "{typed}");
        }
    }

    #[test]
    fn every_well_known_zone_exists_and_is_listed_once() {
        let mut seen = std::collections::HashSet::new();
        for (zone, _) in well_known() {
            assert!(Zone::named(zone).is_some() && seen.insert(zone), "{zone}");
        }
    }

    proptest! {
        #![proptest_config(proptest_config(100))]

        #[test]
        fn any_text_gives_labels_that_discord_takes(typed in "(UTC)?[-+−é0-9: ]{0,7}") {
            let labels = labels(&typed, "2027-01-05 12:00");
            prop_assert!(labels.len() <= 25 && labels.iter().all(|it| it.chars().count() <= 100));
        }
    }
}
