//! The leaderboard and a player's profile.

use strum::VariantArray;

use crate::{
    board::{Board, Picture},
    games::GameKind,
    player::Player,
    standings::{GameResult, Period, Record, Standing},
    voice::{Locale, markdown::escape, place_mark, say},
};

pub fn leaderboard(
    locale: Locale,
    game: Option<GameKind>,
    period: Period,
    standings: &[Standing],
    daily: &[(Player, GameResult)],
) -> Board {
    let game = match game {
        Some(game) => say!(locale, &format!("game-{game}")),
        None => say!(locale, "game-both"),
    };
    let period = say!(locale, &format!("period-{period}"));
    let mut page = Board::from(format!("### 🏆 {game} · {period}"));
    for standing in standings {
        let ties = |other: &Standing| {
            (other.points, other.ranked_wins) == (standing.points, standing.ranked_wins)
        };
        let rank = place_mark(standings.iter().position(ties).unwrap_or(0));
        let score =
            say!(locale, "leaderboard-score", points = standing.points, wins = standing.wins);
        page.add_line(format!("{rank} {} · {score}", named(&standing.player)));
    }
    if standings.is_empty() {
        page.add_line(say!(locale, "leaderboard-empty"));
    }
    if !daily.is_empty() {
        page.add_line(format!("### {}", say!(locale, "leaderboard-daily")));
    }
    for (player, result) in daily {
        page.add_line(format!("{} · {}", named(player), daily_outcome(locale, result)));
    }
    page
}

pub fn profile(locale: Locale, player: &Player, record: &Record) -> Board {
    let mut page = Board::from(format!("### {}", named(player)));
    if record.games == 0 {
        page.add_line(say!(locale, "profile-empty"));
        return page;
    }
    page.add_line(say!(
        locale,
        "profile-totals",
        games = record.games,
        wins = record.wins,
        points = record.points
    ));
    for (id, streak) in
        [("profile-streak", record.win_streak), ("profile-daily-streak", record.daily_streak)]
    {
        page.add_line(say!(locale, id, current = streak.current, best = streak.best));
    }
    let chart = |&kind: &GameKind| kind.profile_chart(locale, &record.misses_in(kind));
    page.picture = GameKind::VARIANTS.iter().find_map(chart).map(Picture::of_chart);
    page
}

fn daily_outcome(locale: Locale, result: &GameResult) -> String {
    let found = say!(locale, "daily-won", count = result.misses);
    match result.hints {
        _ if !result.won => say!(locale, "daily-lost"),
        0 => found,
        hints => format!("{found} · {}", say!(locale, "hints", count = hints)),
    }
}

/// A mention that pings no one may show as an unknown user, so the name stands beside it.
pub fn named(player: &Player) -> String {
    if player.name.is_empty() {
        return player.id.mention();
    }
    format!("**{}** {}", escape(&player.name), player.id.mention())
}
