//! Builds the pages of the leaderboard.

use std::ops::Range;

use super::{daily_results, paging::PageRange};
use crate::{
    i18n::{Locale, medal_or_place, say},
    page::Page,
    player::{NameFilter, Names},
    standings::{DailyResults, LeaderboardScope, RankedGames, Ranking, Standing},
};

const LINES_PER_PAGE: usize = 10;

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
    let names = filter.names(listed.chain(daily_results::best_players(daily)), locale);
    let mut page = Page::from(standings_text(locale, scope, ranking, &names));
    let pages = ranking.players.div_ceil(LINES_PER_PAGE);
    if pages > 1 {
        let footer =
            say!(locale, "leaderboard-page", page = first / LINES_PER_PAGE + 1, pages = pages);
        page.add_line(format!("-# {footer}"));
    }
    if !daily.players.is_empty() {
        page.add_line(format!("### ☀️ {}", say!(locale, "leaderboard-daily")));
        page.add_lines(daily_results::best_lines(locale, daily, &names));
    }
    let listing = format!("{}:{}", scope.games.code(), scope.period);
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
    let game = say!(locale, &format!("game-{}", scope.games.code()));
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
        let is_daily = scope.games == RankedGames::DailyWord;
        lines.push(say!(
            locale,
            if is_daily { "leaderboard-daily-empty" } else { "leaderboard-empty" }
        ));
    }
    if let Some(own) = ranking.own.as_ref().filter(|own| !ranking.standings.contains(own)) {
        lines.extend(["⋯".to_owned(), line(own)]);
    }
    lines.join("\n")
}
