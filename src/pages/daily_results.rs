//! Writes the results on one daily word, with a line for each group of players who share a place.

use crate::{
    i18n::{Locale, join_truncated, medal_or_place, place_number, say, truncate, utf16_length},
    player::{Names, Player},
    standings::{DailyResult, DailyResults},
};

/// The number of top groups, whose names are in bold. The leaderboard shows only those.
const BEST_GROUPS: usize = 3;
/// The maximum length of the names that share a place among the best, in UTF-16 units: a few lines
/// on a phone.
const MAX_TIED_NAMES_LENGTH: usize = 120;
/// The maximum length of the names that share first place, in UTF-16 units: enough for a school
/// class.
const MAX_WINNER_NAMES_LENGTH: usize = 400;

/// The players who share a place.
struct Group {
    rank: usize,
    names: Vec<String>,
    solved: bool,
    points: i64,
}

/// Returns the players whom [`best_lines`] names.
pub fn best_players(daily: &DailyResults) -> impl Iterator<Item = &Player> {
    daily.ties().take(BEST_GROUPS).flatten().map(|result| &result.player)
}

/// Returns a line for each of the best groups, and one that says how many played.
pub fn best_lines(locale: Locale, daily: &DailyResults, names: &Names) -> Vec<String> {
    let line = |group: Group| {
        let is_first = group.rank == 0;
        group.line(locale, if is_first { MAX_WINNER_NAMES_LENGTH } else { MAX_TIED_NAMES_LENGTH })
    };
    groups(daily, names).take(BEST_GROUPS).map(line).chain([turnout(locale, daily)]).collect()
}

/// Returns a line for every group, and one that says how many played, in at most `max_length`
/// UTF-16 units. If not all names fit, the largest groups end with a count of the rest.
pub fn everyone(locale: Locale, daily: &DailyResults, names: &Names, max_length: usize) -> String {
    let (groups, turnout): (Vec<Group>, _) =
        (groups(daily, names).collect(), turnout(locale, daily));
    let room = max_length.saturating_sub(utf16_length(&turnout) + 1);
    let mut max_names_length = room;
    loop {
        let lines: Vec<String> =
            groups.iter().map(|it| it.line(locale, max_names_length)).collect();
        let text = lines.join("\n");
        if utf16_length(&text) <= room || max_names_length == 0 {
            return format!("{}\n{turnout}", truncate(&text, room));
        }
        max_names_length = max_names_length * 9 / 10;
    }
}

/// Iterates over the groups, best first. Only the best have their names in bold.
fn groups(daily: &DailyResults, names: &Names) -> impl Iterator<Item = Group> {
    let mut next_rank = 0;
    daily.ties().enumerate().map(move |(index, tie)| {
        let write = if index < BEST_GROUPS { Names::bold } else { Names::escaped };
        let names = tie.iter().map(|result| write(names, result.player.id)).collect();
        let (DailyResult { solved, points, .. }, rank) = (&tie[0], next_rank);
        next_rank += tie.len();
        Group { rank, names, solved: *solved, points: *points }
    })
}

fn turnout(locale: Locale, daily: &DailyResults) -> String {
    let solved = daily.players.iter().filter(|result| result.solved).count();
    format!("-# {}", say!(locale, "daily-players", count = daily.players.len(), solved = solved))
}

impl Group {
    fn line(&self, locale: Locale, max_names_length: usize) -> String {
        let names = join_truncated(locale, &self.names, ", ", max_names_length);
        let points = say!(locale, "points", count = self.points);
        if self.solved {
            format!("{} {names} · {points}", medal_or_place(self.rank))
        } else {
            let unsolved = say!(locale, "report-unsolved");
            format!("{} {names} · {points} · {unsolved}", place_number(self.rank))
        }
    }
}
