//! Tests `/wordlist progress`: what it keeps, what it leaves out, and what erases it.

use super::{progress::ProgressRefusal, *};
use crate::testing::sheets_of;

/// Has players 1 and 2 finish a test of one word, which player 1 loses. Returns the word.
async fn hold_test(host: &Host) -> String {
    let options = start_options("ghost", json!({ "mode": "race", "test": true }));
    let race = start_game(host, &admin(), options).await.unwrap().race().unwrap();
    race_next(host, caller(1), race, SIX_MISSES).await;
    let word = race_next(host, caller(2), race, "").await;
    races::finish(host, &admin(), race).await.unwrap();
    word
}

/// Returns all rows of the workbook of the list `words`, one to a line.
async fn progress_text(host: &Host) -> String {
    let report = progress::report(host, &admin(), "words").await.unwrap();
    sheets_of(&report.workbook).concat().join("\n")
}

async fn assert_no_results(host: &Host) {
    let refused = refusal(progress::report(host, &admin(), "words").await);
    assert_eq!(refused, ProgressRefusal::NoResults("words".into()).into());
}

#[tokio::test]
async fn progress_outlasts_the_race_and_edits_of_the_list_for_180_days() {
    let (host, database) = host_for_a_class().await;
    let word = hold_test(&host).await;
    upload(&host, "words", ListKind::Words, &format!("zebra\n{word}")).await.unwrap();
    cleanup::clean_up(&host, NOON + 179 * DAY).await.unwrap();
    assert_eq!(database.count("races").await + database.count("games").await, 0);
    let text = progress_text(&host).await;
    assert!(text.contains("'P2 '2 1 1 2 '2026-12-25 'words"), "{text}");
    assert!(
        text.contains(&format!("1 '2026-12-25 1 1 'P1 '1 '{word} 0 1 0 6 0 'M, N, O, P, Q, R"))
    );
    let page = progress::report(&host, &admin(), "words").await.unwrap().page;
    assert_says(&page, &format!("**{word}** · 6 misses · known by 1 of 2"));

    cleanup::clean_up(&host, NOON + 180 * DAY).await.unwrap();
    assert_no_results(&host).await;
}

#[tokio::test]
async fn forget_and_a_reset_erase_progress_and_a_ban_hides_it() {
    let (host, database) = host_for_a_class().await;
    hold_test(&host).await;
    moderation::ban(&host, &admin(), &player(2)).await.unwrap();
    assert!(!progress_text(&host).await.contains("'P2"));
    moderation::unban(&host, &admin(), PlayerId(2)).await.unwrap();
    finished_games::forget(&host, &caller(1)).await.unwrap();
    let text = progress_text(&host).await;
    assert!(text.contains("'P2") && !text.contains("'P1"));

    moderation::preview_reset(&host, &admin(), Some(PlayerId(2))).await.unwrap();
    moderation::reset(&host, &admin(), Some(PlayerId(2))).await.unwrap();
    assert_eq!(database.count("entry_results").await, 0);
    hold_test(&host).await;
    moderation::reset(&host, &admin(), None).await.unwrap();
    assert_eq!(database.count("entry_results").await, 0);
}

#[tokio::test]
async fn progress_gives_away_no_running_race_and_no_daily_word_and_omits_a_kicked_racer() {
    let (host, _database) = host_for_a_class().await;
    play_daily(&host, caller(1), 0).await;
    let race = start_game(&host, &admin(), long_race(2)).await.unwrap().race().unwrap();
    for number in [2, 3] {
        solve_next(&host, caller(number), race).await;
    }
    assert_no_results(&host).await;
    expulsions::kick(&host, &admin(), PlayerId(3)).await.unwrap();
    races::finish(&host, &admin(), race).await.unwrap();
    let text = progress_text(&host).await;
    assert!(text.contains("'P2") && !text.contains("'P1") && !text.contains("'P3"), "{text}");
}

#[tokio::test]
async fn only_admins_get_progress_and_only_on_the_servers_own_lists() {
    let (host, _database) = host_for_a_class().await;
    start_game(&host, &caller(1), start_options("ghost", json!({ "list": "animals" })))
        .await
        .unwrap();
    win(&host, caller(1)).await;
    let report = async |reader| refusal(progress::report(&host, &reader, "animals").await);
    assert_eq!(report(caller(1)).await, HostRefusal::AdminsOnly.into());
    assert_eq!(report(admin()).await, ProgressRefusal::BuiltIn("animals".into()).into());
    upload(&host, "animals", ListKind::Words, "cat").await.unwrap();
    assert_eq!(report(admin()).await, ProgressRefusal::NoResults("animals".into()).into());

    hold_test(&host).await;
    let list = &store(&host).lists(GUILD).await.unwrap()[0].id;
    let read =
        async |guild, limit| store(&host).entry_results_on(guild, list, limit).await.unwrap();
    assert_eq!(read(GUILD, 1).await, None);
    assert_eq!(read(GuildId(5 << 22), 2).await, Some(Vec::new()));
}

#[tokio::test]
async fn the_daily_word_is_not_given_away_by_what_the_workbook_lacks_either() {
    let (host, _database) = host_with("jazz").await;
    win_alone(&host, caller(1)).await;
    let before = progress_text(&host).await;
    deal_daily(&host, "JAZZ").await;
    play_word(&host, &caller(1), open_daily(&host, &caller(1)).await.0.game, SIX_MISSES).await;
    assert_eq!(progress_text(&host).await, before);
    let next_day = Caller { now: NOON + DAY, ..admin() };
    assert_says(
        &progress::report(&host, &next_day, "words").await.unwrap().page,
        "known by 0 of 1",
    );
}

#[tokio::test]
async fn a_racer_who_tried_nothing_is_told_from_an_absent_one_and_a_removed_race_is_gone() {
    let (host, _database) = host_for_a_class().await;
    let removed = start_game(&host, &admin(), long_race(2)).await.unwrap().race().unwrap();
    solve_next(&host, caller(2), removed).await;
    expulsions::remove_channel_games(&host, &admin()).await.unwrap();
    assert_no_results(&host).await;

    let race = start_game(&host, &caller(3), long_race(6)).await.unwrap().race().unwrap();
    enter(&host, caller(1), race, WantedBoard::Latest).await;
    races::finish(&host, &admin(), race).await.unwrap();
    let text = progress_text(&host).await;
    assert!(text.contains("1 '2026-12-25 0 0 'P1 '1 0 1 0 0 0 6"), "{text}");
    let own = match_reports::report(&host, &caller(1), GameRef::of_race(race)).await.unwrap();
    assert_says(&own.page, "0 of 6 solved");
}

#[tokio::test]
async fn a_word_that_an_outage_cut_short_is_not_recorded_as_missed() {
    for (is_down, results) in [(false, 1), (true, 0)] {
        let (host, database) = host_for_a_class().await;
        let view = start_game(&host, &admin(), long_race(2)).await.unwrap();
        enter(&host, caller(1), view.race().unwrap(), WantedBoard::Latest).await;
        if is_down {
            host.connectivity.mark_connected(0, NOON + 2 * DAY);
        }
        assert!(view_at(&host, view.job, NOON + 2 * DAY).await.unwrap().is_over);
        assert_eq!(database.count("entry_results").await, results);
    }
}
