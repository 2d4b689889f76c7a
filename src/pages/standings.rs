//! The leaderboard and a player's profile.

use crate::{
    canvas::{
        Ink,
        chart::{Bar, Chart},
    },
    games::{Board, GameKind, Picture, Player, ghost::MAX_MISSES},
    standings::{GameResult, Period, Record, Standing},
    voice::{self, Locale, markdown::escape, say},
};

pub fn leaderboard(
    locale: Locale,
    game: Option<GameKind>,
    period: Period,
    standings: &[Standing],
    daily: &[(Player, GameResult)],
) -> Board {
    let game = say!(locale, &format!("game-{}", game.map_or("both", GameKind::code)));
    let period = say!(locale, &format!("period-{}", period.code()));
    let mut page = Board::from(format!("### 🏆 {game} · {period}"));
    for standing in standings {
        let ties =
            |other: &Standing| (other.points, other.wins) == (standing.points, standing.wins);
        let rank = standings.iter().position(ties).unwrap_or(0);
        // Discord would renumber a Markdown list, and lose the ties.
        let rank = ["🥇", "🥈", "🥉"]
            .get(rank)
            .map_or_else(|| format!("{}\\.", rank + 1), |&medal| medal.into());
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
        let outcome = match result.won {
            true => say!(locale, "daily-won", count = result.misses),
            false => say!(locale, "daily-lost"),
        };
        page.add_line(format!("{} · {outcome}", named(player)));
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
    let bar = |(misses, &games): (usize, &usize)| Bar {
        label: misses.to_string(),
        length: games as f64,
        caption: voice::number(locale, games),
        ink: if misses < MAX_MISSES { Ink::Teal } else { Ink::Pink },
    };
    let bars = record.games_by_misses.iter().enumerate().map(bar).collect();
    page.picture = Some(Picture::of_chart(Chart { title: say!(locale, "profile-chart"), bars }));
    page
}

/// A mention that pings no one may show as an unknown user, so the name stands beside it.
fn named(player: &Player) -> String {
    format!("**{}** {}", escape(&player.name), player.id.mention())
}
