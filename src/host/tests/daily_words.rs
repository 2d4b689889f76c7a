//! The daily word: the shape of its week, its own leaderboard, and days on which the bot was off.

use strum::VariantArray;

use super::*;
use crate::words::Tier;

/// Builds a request from player `number`, `days` after noon on Monday 2027-01-04.
fn on_day(days: u32, number: u64) -> Caller {
    Caller { now: time("2027-01-04 12:00") + days * DAY, ..caller(number) }
}

fn letters(secret: &str) -> usize {
    secret.chars().filter(|c| c.is_alphabetic()).count()
}

async fn daily_table(host: &Host, reader: &Caller, period: Period) -> Vec<String> {
    let scope = LeaderboardScope { games: RankedGames::DailyWord, period };
    let page = standings::leaderboard(host, reader, scope, 0, "turn").await.unwrap();
    let ranking = page.text.lines().skip(1).take_while(|line| !line.starts_with('#'));
    ranking.filter(|line| !line.is_empty()).map(str::to_owned).collect()
}

#[tokio::test]
async fn the_week_goes_from_easy_to_hard_then_has_a_theme_and_a_phrase_in_every_language() {
    let database = Database::new().await;
    let host = open(&database).await;
    for (guild, &locale) in (1..).map(|number| GuildId(number << 22)).zip(Locale::VARIANTS) {
        let (mut secrets, mut themes) = (Vec::new(), Vec::new());
        for day in 0..14 {
            let asker = Caller { guild, server_locale: locale, ..on_day(day, 1) };
            let (view, secret) = open_daily(&host, &asker).await;
            let word = store(&host).daily_word(guild, asker.now.utc_day()).await.unwrap().unwrap();
            let list = word.list.builtin().unwrap();
            assert!(letters(&secret) >= 5 && !secrets.contains(&secret), "{secret}");
            assert_eq!(list.alphabet().code, locale.code());
            let tiers = [Tier::Easy, Tier::Easy, Tier::Normal, Tier::Normal, Tier::Hard];
            assert_eq!(word.tier, tiers.get(day as usize % 7).copied());
            assert_eq!(list.is_main(), day % 7 < 5);
            assert_eq!(list.theme().is_some(), day % 7 == 5);
            assert_eq!(list.kind == ListKind::Phrases, day % 7 == 6);
            assert_eq!(view.board.text.contains("Today's theme: **"), day % 7 == 5);
            secrets.push(secret);
            themes.extend(list.theme());
        }
        assert_ne!(themes[0], themes[1]);
    }
}

#[tokio::test]
async fn a_servers_own_list_gives_every_day_and_its_short_words_only_if_it_has_few_others() {
    for (long_words, has_short_ones) in [(20, false), (3, true)] {
        let long = numbered_words(long_words).into_iter().map(|word| word + "ing");
        let words: Vec<String> = long.chain(numbered_words(30)).collect();
        let (host, _database) = host_with(&words.join("\n")).await;
        let mut dealt = Vec::new();
        for day in 0..14 {
            let (view, secret) = open_daily(&host, &on_day(day, 1)).await;
            assert_says(&view.board, "List: words");
            dealt.push(secret);
        }
        assert_eq!(dealt.iter().any(|secret| letters(secret) < 5), has_short_ones, "{dealt:?}");
    }
}

#[tokio::test]
async fn the_daily_table_has_every_period_and_other_games_do_not_raise_it() {
    let (host, _database) = host_with_points().await;
    // These are Thursday 31 December, Sunday, Monday and Tuesday.
    let december = on("2026-12-31 12:00", 3);
    for (player, misses) in
        [(december, 0), (on("2027-01-03 12:00", 2), 1), (on_day(0, 1), 0), (on_day(1, 2), 2)]
    {
        play_daily(&host, player, misses).await;
    }
    for _ in 0..3 {
        win_alone(&host, on_day(1, 2)).await;
    }
    let [p1, p3] = ["🥇 **P1** · 9 points, 1 win", "🥇 **P3** · 9 points, 1 win"];
    let both_days = "🥇 **P2** · 15 points, 2 wins";
    let [second_p1, second_p3] = [p1, p3].map(|line| line.replace('🥇', "🥈"));
    for (period, expected) in [
        (Period::Today, vec!["🥇 **P2** · 7 points, 1 win"]),
        (Period::Week, vec![p1, "🥈 **P2** · 7 points, 1 win"]),
        (Period::LastWeek, vec![p3, "🥈 **P2** · 8 points, 1 win"]),
        (Period::Month, vec![both_days, &second_p1]),
        (Period::LastMonth, vec![p3]),
        (Period::All, vec![both_days, &second_p1, &second_p3]),
    ] {
        assert_eq!(daily_table(&host, &on_day(1, 9), period).await, expected, "{period}");
    }
    let next_month = daily_table(&host, &on_day(40, 1), Period::Month).await;
    assert!(next_month[0].starts_with("No one has scored on the daily word"));
}

#[tokio::test]
async fn a_word_finished_after_midnight_counts_for_its_own_day() {
    let (host, _database) = host_with_points().await;
    let (view, secret) = open_daily(&host, &on("2027-01-03 23:50", 1)).await;
    let late = on("2027-01-04 00:10", 1);
    moves::act(&host, &late, Some(view.game), Action::Play(solve(&secret))).await.unwrap();
    assert!(daily_table(&host, &late, Period::LastWeek).await[0].contains("**P1**"));
    assert!(!daily_table(&host, &late, Period::Week).await[0].contains("**P1**"));
}

#[tokio::test]
async fn a_day_on_which_the_bot_never_ran_costs_no_streak() {
    // The bot stops on Tuesday. Its player is away on Wednesday, Thursday and Friday.
    for (back_at, streak) in [
        ("2027-01-09 11:00", 3),
        // It ran for a part of Friday, which is the one day in seven that is forgiven.
        ("2027-01-08 23:00", 3),
        ("2027-01-07 23:00", 1),
    ] {
        let (host, database) = host_with_points().await;
        for day in [0, 1] {
            cleanup::clean_up(&host, on_day(day, 1).now).await.unwrap();
            play_daily(&host, on_day(day, 1), 0).await;
        }
        store(&host).close().await;
        drop(host);
        let host = open_at(&database, time(back_at)).await;
        let mut now = time(back_at);
        while now < on_day(5, 1).now {
            now = now + Duration::from_hours(6);
            cleanup::clean_up(&host, now).await.unwrap();
        }
        play_daily(&host, on_day(5, 1), 0).await;
        assert_says(&profile_at(&host, on_day(5, 1)).await, &format!("Daily streak: {streak} "));
    }
}
