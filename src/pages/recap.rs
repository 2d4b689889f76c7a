//! Builds the recap, the daily post about yesterday's word.

use super::{daily_results, leaderboard};
use crate::{
    calendar::Day,
    games::{DAILY_WORD, pictures::crown::CrownScene},
    i18n::{Locale, join_truncated, markdown::escape, say, utf16_length},
    ids::PlayerId,
    page::{Page, Picture},
    player::{NameFilter, Names},
    standings::{DailyResults, LeaderboardScope, Period, RankedGames, Ranking, Standing},
    table::REMIND_ME,
};

/// The maximum length of a recap in UTF-16 units, which leaves a margin within Discord's limit.
const MAX_LENGTH: usize = 3990;
const MAX_DAILY_WINNERS_LENGTH: usize = 200;
const PODIUM_PLACES: usize = 3;
/// The number of standings to load for a period's podium. It exceeds `PODIUM_PLACES` to allow for
/// ties.
pub const PODIUM_LINES: usize = 6;
/// The maximum length of the winners' names in the alt text, in UTF-16 units. Discord allows 1,024
/// for the whole alt text.
const MAX_ALT_TEXT_NAMES_LENGTH: usize = 400;

/// The data that one day's recap shows.
pub struct RecapData {
    pub day: Day,
    /// The day's word, or `None` if no one asked for it or it has since been blocked.
    pub word: Option<String>,
    pub results: DailyResults,
    /// The number of days in a row on which someone in the server solved the word.
    pub streak: i64,
    /// The week and the month that ended with `day`, if any did.
    pub periods: Vec<FinishedPeriod>,
    /// The players who have asked to be pinged.
    pub reminded: Vec<PlayerId>,
}

/// The best players of a week or a month that has just ended.
pub struct FinishedPeriod {
    pub period: Period,
    /// The first `PODIUM_LINES` standings in all games.
    pub best: Vec<Standing>,
    /// The standings of those who share first place on the daily word alone.
    pub daily_winners: Vec<Standing>,
}

/// Builds a day's recap: its word, everyone's result, the server's streak, the best players of any
/// period that ended with it, and the buttons to play today's word and to be reminded.
pub fn recap(locale: Locale, data: &RecapData, filter: &NameFilter) -> Page {
    let of_day = data.results.players.iter().map(|result| &result.player);
    let of_periods = data.periods.iter().flat_map(|it| it.best.iter().chain(&it.daily_winners));
    let names = &filter.names(of_day.chain(of_periods.map(|standing| &standing.player)), locale);

    let date = data.day.date().to_string();
    let mut page = Page::from(format!("### ☀️ {}", say!(locale, "recap-title", date = date)));
    page.add_lines(
        data.word.as_ref().map(|word| say!(locale, "recap-word", answer = escape(word))),
    );
    let ending = ending(locale, data, names);
    page.add_line(if data.results.players.is_empty() {
        say!(locale, "recap-no-one")
    } else {
        let room = MAX_LENGTH.saturating_sub(utf16_length(&page.text) + utf16_length(&ending));
        daily_results::everyone(locale, &data.results, names, room)
    });
    page.add_line(ending);
    page.buttons = vec![DAILY_WORD, REMIND_ME];
    page.picture = Some(picture(locale, data, names));
    page
}

/// Returns the text that follows the day's results.
fn ending(locale: Locale, data: &RecapData, names: &Names) -> String {
    let mut lines = Vec::new();
    if data.streak > 0 {
        lines.push(say!(locale, "recap-streak", count = data.streak));
    }
    for finished in &data.periods {
        lines.extend(podium_text(locale, finished.period, &finished.best, names));
        lines.extend(daily_winners_line(locale, finished, names));
    }
    lines.push(format!("\n{}", say!(locale, "recap-invitation")));
    if !data.reminded.is_empty() {
        let mentions: Vec<String> = data.reminded.iter().map(|player| player.mention()).collect();
        lines.push(format!("-# ⏰ {}", mentions.join(" ")));
    }
    lines.join("\n")
}

/// Returns the line that names a period's winners on the daily word, or `None` if it has none.
fn daily_winners_line(locale: Locale, finished: &FinishedPeriod, names: &Names) -> Option<String> {
    let first = finished.daily_winners.first().filter(|it| it.points > 0 && it.wins > 0)?;
    let winners: Vec<String> =
        finished.daily_winners.iter().map(|winner| names.bold(winner.player.id)).collect();
    Some(say!(
        locale,
        "recap-daily-winners",
        names = join_truncated(locale, &winners, ", ", MAX_DAILY_WINNERS_LENGTH),
        points = say!(locale, "points", count = first.points)
    ))
}

/// Returns the text of a period's top places, or `None` if no one scored.
fn podium_text(locale: Locale, period: Period, best: &[Standing], names: &Names) -> Option<String> {
    let mut standings = best.to_vec();
    standings.retain(|standing| standing.rank < PODIUM_PLACES && standing.points > 0);
    if standings.is_empty() {
        return None;
    }
    // The last standing is never shown. It is loaded only to detect a tie that does not fit.
    let goes_on = standings.len() == PODIUM_LINES;
    standings.truncate(PODIUM_LINES - 1);
    let ranking = Ranking { standings, ..Ranking::default() };
    let text = leaderboard::standings_text(
        locale,
        LeaderboardScope { games: RankedGames::All, period },
        &ranking,
        names,
    );
    Some(if goes_on { text + "\n⋯" } else { text })
}

/// Builds the picture of the day's word and its winners. If they do not all fit, the last line
/// counts the rest.
fn picture(locale: Locale, data: &RecapData, names: &Names) -> Picture {
    let word = data.word.clone();
    let Some(best) = data.results.winners() else {
        let scene =
            CrownScene { word, lines: vec![say!(locale, "recap-unclaimed")], is_won: false };
        return Picture { alt_text: say!(locale, "recap-alt-no-one"), scene: Box::new(scene) };
    };
    let shown =
        if best.len() > CrownScene::MAX_LINES { CrownScene::MAX_LINES - 1 } else { best.len() };
    let mut lines: Vec<String> =
        best[..shown].iter().map(|it| names.drawable(it.player.id)).collect();
    if shown < best.len() {
        lines.push(say!(locale, "and-more", count = best.len() - shown));
    }
    let names: Vec<String> = best.iter().map(|solver| names.plain(solver.player.id)).collect();
    let alt_text = say!(
        locale,
        "recap-alt",
        names = join_truncated(locale, &names, ", ", MAX_ALT_TEXT_NAMES_LENGTH)
    );
    Picture { alt_text, scene: Box::new(CrownScene { word, lines, is_won: true }) }
}
