//! What keeps races in order: the limit for a member, removal, blocked words, and an outage.

use super::*;

async fn words_of(host: &Host, race: RaceId) -> Vec<String> {
    let stored = store(host).race(race).await.unwrap().unwrap();
    stored.race.secrets().map(|secret| secret.text.clone()).collect()
}

#[tokio::test]
async fn a_member_runs_two_races_even_after_being_forgotten_and_a_moderator_more() {
    let (host, _database) = host_with_points().await;
    let first = start_game(&host, &at(1, 1), long_race(1)).await.unwrap().race().unwrap();
    start_game(&host, &at(2, 1), long_race(1)).await.unwrap();
    finished_games::forget(&host, &caller(1)).await.unwrap();
    let too_many: Refusal = HostRefusal::TooManyOwnRaces { limit: 2 }.into();
    assert_eq!(refusal(start_game(&host, &at(3, 1), long_race(1)).await), too_many);
    assert_eq!(
        refusal(threads::authorize_thread(&host, &at(3, 1), StartRequest::New(long_race(1))).await),
        too_many
    );
    for _ in 0..3 {
        start_game(&host, &moderator_elsewhere(), long_race(1)).await.unwrap();
    }
    let listed = moderation::running_races(&host, &moderator_elsewhere()).await.unwrap();
    assert_eq!((listed.len(), listed.iter().filter(|race| race.starter.is_none()).count()), (5, 2));

    races::finish(&host, &caller(1), first).await.unwrap();
    start_game(&host, &at(3, 1), long_race(1)).await.unwrap();
    moderation::ban(&host, &admin(), &player(1)).await.unwrap();
    assert_eq!(moderation::running_races(&host, &moderator_elsewhere()).await.unwrap().len(), 3);
}

#[tokio::test]
async fn a_removal_takes_the_channels_races_with_no_podium_and_leaves_finished_words() {
    let (host, database) = host_with_points().await;
    let race = start_game(&host, &caller(9), long_race(2)).await.unwrap().race().unwrap();
    start_game(&host, &at(2, 9), long_race(2)).await.unwrap();
    solve_next(&host, caller(1), race).await;
    enter(&host, caller(1), race, WantedBoard::Next).await;
    play(&host, caller(1), letter('q')).await.unwrap();

    let removed = expulsions::remove_channel_games(&host, &admin()).await.unwrap();
    assert_eq!(due(&host, NOON).await, [Job::Removal(removed[0])]);
    assert_eq!(
        refusal(racers::open_board(&host, &caller(1), race, WantedBoard::Latest).await),
        HostRefusal::GameGone.into()
    );
    for (rows, left) in [("races", 1), ("games", 0), ("results", 1)] {
        assert_eq!(database.count(rows).await, left, "{rows}");
    }
    assert_eq!(
        refusal(expulsions::remove_channel_games(&host, &admin()).await),
        HostRefusal::NothingToRemove.into()
    );
}

#[tokio::test]
async fn a_blocked_word_is_passed_over_and_counts_for_no_racer() {
    for blocked in 0..3 {
        let (host, _database) = host_with_points().await;
        let race = start_game(&host, &caller(9), long_race(3)).await.unwrap().race().unwrap();
        let mut words = words_of(&host, race).await;
        for number in [1, 1, 1, 2] {
            solve_next(&host, caller(number), race).await;
        }
        let word = words.remove(blocked);
        moderation::block(&host, &admin(), &word).await.unwrap();

        assert_says(&enter(&host, caller(3), race, WantedBoard::Latest).await.board, "Word 1 of 2");
        for expected in &words {
            assert_eq!(&solve_next(&host, caller(3), race).await, expected);
        }
        for expected in &words[usize::from(blocked > 0)..] {
            assert_eq!(&solve_next(&host, caller(2), race).await, expected);
        }
        for number in 1..=3 {
            let last = enter(&host, caller(number), race, WantedBoard::Next).await.board;
            assert_says(&last, "You solved 2 of 2");
        }
        races::finish(&host, &caller(9), race).await.unwrap();
        // What is blocked after the end changes nothing.
        moderation::unblock(&host, &admin(), &word).await.unwrap();
        moderation::block(&host, &admin(), &words[0]).await.unwrap();
        assert!(
            race_texts(&host, race).await[1]
                .contains("🥇 **P1**, **P2**, **P3** · 2 of 2 solved · 18 points")
        );
        let sheet = report_csv(&host, GameRef::of_race(race)).await;
        let rows_of = |word: &String| sheet.matches(&format!(",{word},")).count();
        assert_eq!([&word, &words[0], &words[1]].map(rows_of), [0, 3, 3], "{sheet}");
    }
}

#[tokio::test]
async fn the_time_spent_on_a_blocked_word_breaks_no_tie() {
    for (blocked, clock) in [(0, "1:00"), (1, "0:50"), (2, "0:30")] {
        let (host, _database) = host_with_points().await;
        let race = start_game(&host, &caller(9), long_race(3)).await.unwrap().race().unwrap();
        let after = |seconds, number| later(number, Duration::from_secs(seconds));
        // The three words take the first racer 10, 20 and 40 seconds.
        for (dealt, solved) in [(0, 10), (10, 30), (30, 70)] {
            enter(&host, after(dealt, 1), race, WantedBoard::Next).await;
            solve_next(&host, after(solved, 1), race).await;
        }
        moderation::block(&host, &admin(), &words_of(&host, race).await[blocked]).await.unwrap();
        for seconds in [100, 165] {
            solve_next(&host, after(seconds, 2), race).await;
        }
        let podium = &race_texts(&host, race).await[1];
        for line in [
            format!("🥇 **P1** · 2 of 2 solved · 18 points · {clock}"),
            "🥈 **P2** · 2 of 2 solved · 18 points · 1:05".to_owned(),
        ] {
            assert!(podium.contains(&line), "{podium}");
        }
    }
}

#[tokio::test]
async fn a_word_that_is_unblocked_comes_back_for_those_who_passed_over_it() {
    let (host, _database) = host_with_points().await;
    let race = start_game(&host, &caller(9), long_race(2)).await.unwrap().race().unwrap();
    let words = words_of(&host, race).await;
    moderation::block(&host, &admin(), &words[0]).await.unwrap();
    assert_eq!(solve_next(&host, caller(1), race).await, words[1]);
    moderation::block(&host, &admin(), &words[1]).await.unwrap();
    let latecomer = racers::open_board(&host, &caller(2), race, WantedBoard::Latest).await;
    assert_eq!(refusal(latecomer), HostRefusal::RaceBlocked.into());

    for word in &words {
        moderation::unblock(&host, &admin(), word).await.unwrap();
    }
    assert_eq!(solve_next(&host, caller(1), race).await, words[0]);
    assert!(race_texts(&host, race).await[1].contains("2 of 2 solved"));
}

#[tokio::test]
async fn a_race_that_runs_out_while_the_bot_is_away_costs_no_streak() {
    for (is_away, streak) in [(false, "Win streak: 0"), (true, "Win streak: 1")] {
        let (host, _database) = host_with_points().await;
        let race = start_game(&host, &caller(9), long_race(2)).await.unwrap().race().unwrap();
        solve_next(&host, caller(1), race).await;
        enter(&host, caller(1), race, WantedBoard::Next).await;
        play(&host, later(1, Duration::from_secs(1)), letter('q')).await.unwrap();
        if is_away {
            host.connectivity.mark_connected(0, NOON + DAY);
        }
        assert!(view_at(&host, Job::Race(race), NOON + DAY).await.unwrap().is_over);
        assert_says(&profile_at(&host, later(1, DAY)).await, streak);
    }
}

#[tokio::test]
async fn a_race_over_the_limit_is_refused_for_that_before_it_is_dealt_in_a_thread_too() {
    let (host, _database) = host_with("jazz\nfizz").await;
    for channel in [1, 2] {
        start_game(&host, &at(channel, 1), long_race(1)).await.unwrap();
    }
    // The two races hold the whole list, so dealing a third would be refused too.
    let too_many: Refusal = HostRefusal::TooManyOwnRaces { limit: 2 }.into();
    assert_eq!(refusal(start_game(&host, &at(3, 1), long_race(1)).await), too_many);
    let in_thread = StartRequest::New(long_race(1));
    assert_eq!(refusal(threads::authorize_thread(&host, &at(3, 1), in_thread).await), too_many);
}
