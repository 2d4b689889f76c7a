//! Builds the pages of the leaderboard, and the short summary of a daily word's results.

use std::ops::Range;

use super::paging::PageRange;
use crate::{
    i18n::{Locale, join_truncated, medal_or_place, place_number, say},
    page::Page,
    player::{NameFilter, Names, Player},
    standings::{DailyResult, DailyResults, LeaderboardScope, Ranking, Standing},
};

const LINES_PER_PAGE: usize = 10;
const DAILY_LINES: usize = 3;
/// The maximum length of the names that share a place, in UTF-16 units: a few lines on a phone.
const MAX_TIED_NAMES_LENGTH: usize = 120;
/// The maximum length of the names that share first place, in UTF-16 units: enough for a school
/// class.
const MAX_WINNER_NAMES_LENGTH: usize = 400;

/// Returns the lines of the page that begins at the line `first`, counted from 0.
pub fn line_range(first: usize) -> Range<usize> {
    first..first + LINES_PER_PAGE
}

/// Builds the page of the leaderboard that begins at the line `first`, counted from 0, whose
/// standings are in `ranking`. The top places in `daily` follow if anyone played. Its buttons run
/// `command` with the argument `first:game:period`.
pub fn page(
    locale: Locale,
    scope: LeaderboardScope,
    first: usize,
    command: &'static str,
    ranking: &Ranking,
    daily: &DailyResults,
    filter: &NameFilter,
) -> Page {
    let listed = ranking.standings.iter().chain(&ranking.own).map(|standing| &standing.player);
    let names = filter.names(listed.chain(players_in_daily_lines(daily)), locale);
    let mut page = Page::from(standings_text(locale, scope, ranking, &names));
    let pages = ranking.players.div_ceil(LINES_PER_PAGE);
    if pages > 1 {
        let footer =
            say!(locale, "leaderboard-page", page = first / LINES_PER_PAGE + 1, pages = pages);
        page.add_line(format!("-# {footer}"));
    }
    if !daily.players.is_empty() {
        page.add_line(format!("### ☀️ {}", say!(locale, "leaderboard-daily")));
        page.add_lines(daily_lines(locale, daily, &names));
    }
    let listing = format!("{}:{}", scope.game.map_or("", Into::into), scope.period);
    let range = PageRange::of_size(first, ranking.players, LINES_PER_PAGE);
    range.add_buttons(&mut page, locale, command, &listing);
    page
}

/// Returns the leaderboard's title and standings. The reader's own standing is marked, and is added
/// at the end if it is not among the others.
pub(super) fn standings_text(
    locale: Locale,
    scope: LeaderboardScope,
    ranking: &Ranking,
    names: &Names,
) -> String {
    let game = match scope.game {
        Some(game) => say!(locale, &format!("game-{game}")),
        None => say!(locale, "game-both"),
    };
    let period = say!(locale, &format!("period-{}", scope.period));
    let line = |standing: &Standing| {
        let score =
            say!(locale, "leaderboard-score", points = standing.points, wins = standing.wins);
        let pointer = if ranking.own.as_ref() == Some(standing) { " 👈" } else { "" };
        format!(
            "{} {} · {score}{pointer}",
            medal_or_place(standing.rank),
            names.bold(standing.player.id)
        )
    };
    let mut lines = vec![format!("### 🏆 {game} · {period}")];
    lines.extend(ranking.standings.iter().map(line));
    if ranking.standings.is_empty() {
        lines.push(say!(locale, "leaderboard-empty"));
    }
    if let Some(own) = ranking.own.as_ref().filter(|own| !ranking.standings.contains(own)) {
        lines.extend(["⋯".to_owned(), line(own)]);
    }
    lines.join("\n")
}

/// Returns the players whom [`daily_lines`] names.
pub(super) fn players_in_daily_lines(daily: &DailyResults) -> impl Iterator<Item = &Player> {
    daily.ties().take(DAILY_LINES).flatten().map(|result| &result.player)
}

/// Returns a line for each of the top places on a daily word, and one that says how many played.
pub(super) fn daily_lines(locale: Locale, daily: &DailyResults, names: &Names) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rank = 0;
    for tie in daily.ties().take(DAILY_LINES) {
        let max_length = if rank == 0 { MAX_WINNER_NAMES_LENGTH } else { MAX_TIED_NAMES_LENGTH };
        let names: Vec<String> = tie.iter().map(|result| names.bold(result.player.id)).collect();
        let names = join_truncated(locale, &names, ", ", max_length);
        let DailyResult { solved, points, .. } = tie[0];
        let points = say!(locale, "points", count = points);
        lines.push(if solved {
            format!("{} {names} · {points}", medal_or_place(rank))
        } else {
            format!(
                "{} {names} · {points} · {}",
                place_number(rank),
                say!(locale, "report-unsolved")
            )
        });
        rank += tie.len();
    }
    let solved = daily.players.iter().filter(|result| result.solved).count();
    let turnout = say!(locale, "daily-players", count = daily.players.len(), solved = solved);
    lines.push(format!("-# {turnout}"));
    lines
}
