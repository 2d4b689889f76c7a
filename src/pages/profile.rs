//! Builds a player's profile, which shows their record as text and as a picture of a card.

use strum::VariantArray;

use crate::{
    canvas::chart::Chart,
    games::{Badge, GameKind, pictures::card::CardScene},
    i18n::{self, Locale, say},
    page::{Page, Picture},
    player::{NameFilter, Player},
    standings::{PlayerRecord, Ranking},
};

/// The placeholder that the card shows for a figure that the player does not have yet.
const NO_FIGURE: &str = "–";

/// Builds a player's profile. `ranking` must be the all-time ranking, with this player's standing
/// as its `own`. A player with no games gets only a notice, without a picture.
pub fn profile(
    locale: Locale,
    player: &Player,
    record: &PlayerRecord,
    ranking: &Ranking,
    filter: &NameFilter,
) -> Page {
    let names = filter.names([player], locale);
    let mut page = Page::from(format!("### 👻 {}", names.bold(player.id)));
    if record.games == 0 {
        page.add_line(say!(locale, "profile-empty"));
        return page;
    }
    let PlayerRecord { games, wins, points, .. } = *record;
    let totals = say!(locale, "profile-totals", games = games, wins = wins, points = points);
    page.add_line(&totals);
    for (id, streak) in
        [("profile-streak", record.win_streak), ("profile-daily-streak", record.daily_streak)]
    {
        page.add_line(say!(locale, id, current = streak.current, best = streak.best));
    }
    if let Some(day) = record.last_forgiven_day {
        let date = day.date().to_string();
        page.add_line(format!("-# {}", say!(locale, "profile-forgiven", date = date)));
    }
    let rank = ranking.own.as_ref().map(|own| own.rank + 1);
    page.add_lines(
        rank.map(|rank| say!(locale, "profile-rank", rank = rank, count = ranking.players)),
    );
    let skill = record.average_skill().map(|skill| i18n::percent(locale, skill, 0));
    page.add_lines(skill.as_ref().map(|skill| say!(locale, "profile-skill", skill = skill)));

    let badge =
        |&badge: &Badge| (say!(locale, &format!("badge-{badge}")), record.badges.has(badge));
    let badges: Vec<(String, bool)> = Badge::VARIANTS.iter().map(badge).collect();
    let earned: Vec<&str> =
        badges.iter().filter(|(_, is_earned)| *is_earned).map(|(name, _)| &**name).collect();
    if !earned.is_empty() {
        page.add_line(format!("🏅 {}", say!(locale, "profile-badges", badges = earned.join(", "))));
    }
    let chart = |&kind: &GameKind| kind.profile_chart(locale, &record.misses_in(kind));
    let chart = GameKind::VARIANTS.iter().find_map(chart);
    page.add_lines(chart.as_ref().map(chart_as_text));

    let number = |value: usize| Some(i18n::number(locale, value));
    let figures = [
        (rank.and_then(number), "card-rank"),
        (number(record.win_streak.current), "card-win-streak"),
        (number(record.daily_streak.current), "card-daily-streak"),
        (skill, "card-skill"),
    ];
    let figures =
        figures.map(|(figure, label)| (figure.unwrap_or(NO_FIGURE.into()), say!(locale, label)));
    let name = names.drawable(player.id);
    page.picture = Some(Picture {
        alt_text: say!(locale, "profile-alt", name = names.plain(player.id)),
        scene: Box::new(CardScene { name, totals, stats: figures, chart, badges }),
    });
    page
}

/// Returns a chart's title and values as one line of text.
fn chart_as_text(chart: &Chart) -> String {
    let bars: Vec<String> =
        chart.bars.iter().map(|bar| format!("{} → {}", bar.label, bar.caption)).collect();
    format!("-# {}: {}", chart.title, bars.join(" · "))
}
