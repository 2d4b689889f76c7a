//! Tests who sees what of a race and of a test, and `More time`.

use super::*;
use crate::{table::PRACTICE, testing::sheets_of};

async fn start_race(host: &Host, starter: &Caller, options: serde_json::Value) -> RaceId {
    let mut options = options;
    options["mode"] = "race".into();
    start_game(host, starter, start_options("ghost", options)).await.unwrap().race().unwrap()
}

async fn report(host: &Host, reader: &Caller, race: RaceId) -> Result<ReportPage, Error> {
    match_reports::report(host, reader, GameRef::of_race(race)).await
}

/// Returns the report's text together with that of its files.
async fn all_of_report(host: &Host, reader: &Caller, race: RaceId) -> String {
    let ReportPage { page, files } = report(host, reader, race).await.unwrap();
    let files = files.unwrap();
    let sheets = sheets_of(files.workbook.as_ref().unwrap()).concat().join("\n");
    format!("{}\n{sheets}\n{}", page.text, String::from_utf8_lossy(&files.csv))
}

#[tokio::test]
async fn the_workbook_of_a_running_race_has_places_times_and_wrong_guesses() {
    let (host, _database) = host_with("cat").await;
    let race = start_race(&host, &admin(), json!({ "minutes": 60 })).await;
    let board = enter(&host, caller(1), race, WantedBoard::Latest).await.game;
    play(&host, caller(1), solve("cot")).await.unwrap();
    play_word(&host, &later(1, Duration::from_secs(75)), board, "z").await;
    enter(&host, caller(2), race, WantedBoard::Latest).await;

    let reader = Caller { server_locale: Locale::Es, ..admin() };
    let files = report(&host, &reader, race).await.unwrap().files.unwrap();
    let sheets = sheets_of(&files.workbook.unwrap());
    assert_eq!(files.name, "report-words-2026-12-25");
    assert!(sheets[0][0].starts_with("'Posición 'Persona"));
    assert_eq!(
        sheets[0][1..],
        [
            "1 'P1 '1 1 1 7 2 0 75  1 'words '2026-12-25",
            "2 'P2 '2 0 0 0 0 0 0  1 'words '2026-12-25"
        ]
    );
    assert_eq!(sheets[1][1..], ["1 'CAT 'P1 '1 1 1 7 2 0 'COT, Z", "1 'CAT 'P2 '2 0 0 0 0 0 "]);
}

#[tokio::test]
async fn no_one_can_read_a_word_in_the_report_and_then_race_on_it() {
    let (host, _database) = host_for_a_class().await;
    let race = start_race(&host, &caller(1), json!({ "rounds": 2 })).await;
    report(&host, &caller(1), race).await.unwrap();
    let first = race_next(&host, caller(2), race, "M").await;
    let second = race_next(&host, caller(2), race, "N").await;

    race_next(&host, caller(1), race, "").await;
    let in_play = enter(&host, caller(1), race, WantedBoard::Next).await.game;
    moves::act(&host, &caller(1), Some(in_play), Action::Play(letter('o'))).await.unwrap();
    let seen = all_of_report(&host, &caller(1), race).await;
    assert!(seen.contains(&first) && seen.contains("'M"), "{seen}");
    assert!(!seen.contains(&second) && !seen.contains("'N\n"), "{seen}");

    assert!(all_of_report(&host, &admin(), race).await.contains(&second));
    let refused = racers::open_board(&host, &admin(), race, WantedBoard::Latest).await;
    assert_eq!(refusal(refused), HostRefusal::OutOfRace.into());
    assert_eq!(refusal(report(&host, &caller(3), race).await), HostRefusal::NoReportForYou.into());
}

#[tokio::test]
async fn in_a_group_a_friend_who_opens_the_report_sees_no_word_and_can_still_race() {
    let (host, _database) = host_with("cat").await;
    let guild = GuildId::without_bot(CHANNEL);
    let friend = |number| Caller { guild, is_admin: true, ..caller(number) };
    let race = start_race(&host, &friend(1), json!({})).await;
    let word = race_next(&host, friend(1), race, "").await;
    assert!(!all_of_report(&host, &friend(2), race).await.contains(&word));
    assert_eq!(race_next(&host, friend(2), race, "").await, word);
}

#[tokio::test]
async fn a_racer_sees_their_own_misses_and_can_practise_them_once_the_race_is_over() {
    let (host, _database) = host_for_a_class().await;
    let race = start_race(&host, &admin(), json!({ "rounds": 3 })).await;
    let lost = race_next(&host, caller(1), race, SIX_MISSES).await;
    let right = race_next(&host, caller(1), race, "").await;
    let own = format!(
        "Your place: 1 of 1\n1 of 3 solved\n- **{lost}** · not solved · ✗ M, N, O, P, Q, R\n"
    );
    let running = report(&host, &caller(1), race).await.unwrap();
    assert_says(&running.page, &own);
    assert!(
        running.files.is_none()
            && running.page.buttons.is_empty()
            && !running.page.text.contains(&right)
    );

    races::finish(&host, &admin(), race).await.unwrap();
    let over = report(&host, &caller(1), race).await.unwrap().page;
    assert_says(&over, &format!("{own}### 📋 Report"));
    assert_eq!((over.buttons, &*over.button_argument), (vec![PRACTICE], "words"));
    assert!(report(&host, &caller(2), race).await.unwrap().page.buttons.is_empty());
}

#[tokio::test]
async fn a_test_publishes_no_marks_but_those_of_the_best_three() {
    let (host, _database) = host_for_a_class().await;
    let race = start_race(&host, &admin(), json!({ "test": true })).await;
    let mut word = String::new();
    for (number, misses) in (1..).zip(["", "M", "MN", "MNO", SIX_MISSES]) {
        word = race_next(&host, caller(number), race, misses).await;
    }
    let [running, _] = race_texts(&host, race).await;
    assert!(running.contains("Started: 5 · Finished: 5") && !running.contains("**P1"));

    let over = races::finish(&host, &admin(), race).await.unwrap();
    let game = over.game;
    let podium = podium(over).page;
    assert_says(&podium, "🥉 **P3**");
    let public = [
        podium.text,
        podium.picture.unwrap().alt_text,
        leaderboard_of(&host, &caller(1), Period::All).await.text,
        another_game(&host, &caller(1), game).await.unwrap().board.text,
    ];
    assert!(public.iter().all(|text| !text.contains("P4") && !text.contains("P5")), "{public:?}");

    let own = report(&host, &caller(4), race).await.unwrap();
    assert_eq!(
        own.page.text,
        format!(
            "### 📝 Your result\n-# Your place: 4 of 5\n1 of 1 solved\n- **{word}** · ✗ M, N, O"
        )
    );
    assert_eq!(refusal(report(&host, &caller(6), race).await), HostRefusal::NoReportForYou.into());
    let asked = racers::open_board(&host, &caller(5), race, WantedBoard::Latest).await.unwrap();
    let RacerView::Podium(asked) = asked else { panic!("the race is over") };
    assert_says(&asked.page, "Your place: 5 of 5");
}

#[tokio::test]
async fn a_tests_podium_names_no_one_who_solved_nothing() {
    let (host, _database) = host_for_a_class().await;
    let race = start_race(&host, &admin(), json!({ "test": true })).await;
    race_next(&host, caller(1), race, SIX_MISSES).await;
    let [_, podium] = race_texts(&host, race).await;
    assert!(podium.contains("no winner") && !podium.contains("P1"), "{podium}");
}

#[tokio::test]
async fn more_time_adds_half_and_keeps_a_race_open_for_latecomers() {
    let (host, database) = host_for_a_class().await;
    let minutes = |count| NOON + Duration::from_mins(count);
    let race = start_race(&host, &caller(1), json!({ "rounds": 10 })).await;
    let moderator = Caller { is_moderator: true, ..caller(2) };
    assert_eq!(
        refusal(races::extend(&host, &moderator, race).await),
        HostRefusal::MayNotExtend.into()
    );
    let request = caller(1);
    let view = races::extend(&host, &request, race).await.unwrap();
    assert_says(&view.board, &minutes(30).discord_countdown());
    assert!(matches!(races::extend(&host, &request, race).await, Err(Error::Duplicate)));
    for number in [2, 3] {
        for _ in 0..10 {
            solve_next(&host, caller(number), race).await;
        }
    }
    assert_eq!(database.count("games").await, 2);

    let host = restart(host, &database).await;
    assert!(!view_at(&host, Job::Race(race), minutes(21)).await.unwrap().is_over);
    races::extend(&host, &Caller { now: minutes(29), ..admin() }, race).await.unwrap();
    let board = enter(&host, later(2, Duration::from_mins(35)), race, WantedBoard::Latest).await;
    assert_says(&board.board, &minutes(40).discord_countdown());
    assert!(view_at(&host, Job::Race(race), minutes(40)).await.unwrap().is_over);
    assert_eq!(refusal(races::extend(&host, &admin(), race).await), HostRefusal::RaceOver.into());
}

#[tokio::test]
async fn more_time_stops_at_two_weeks() {
    let (host, _database) = host_for_a_class().await;
    let race = start_race(&host, &admin(), json!({ "minutes": 10_000 })).await;
    for _ in 0..3 {
        races::extend(&host, &admin(), race).await.unwrap();
    }
    let refused = refusal(races::extend(&host, &admin(), race).await);
    assert_eq!(refused, TableRefusal::NoMoreTime { days: 14 }.into());
    cleanup::clean_up(&host, NOON + 14 * DAY).await.unwrap();
    assert_eq!(races::load(&host, race).await.unwrap().unwrap().race.ends_at, NOON + 14 * DAY);
}

#[tokio::test]
async fn only_a_race_has_fifty_words_or_is_a_test_and_its_report_still_fits() {
    let (host, _database) = host_with(&numbered_words(50).join("\n")).await;
    for (options, says) in [
        (json!({ "rounds": 21 }), "from 1 to 20"),
        (json!({ "rounds": 51, "mode": "race" }), "from 1 to 50"),
        (json!({ "test": true }), "Only a race can be a test"),
    ] {
        let refused = refusal(start_game(&host, &admin(), start_options("ghost", options)).await);
        assert!(refused.explain(Locale::En).contains(says), "{says}");
    }
    let race = start_race(&host, &admin(), json!({ "rounds": 50 })).await;
    for _ in 0..50 {
        race_next(&host, caller(1), race, "").await;
    }
    assert!(race_texts(&host, race).await[0].contains("**P1** · 50 of 50 solved 🏁"));
    races::finish(&host, &admin(), race).await.unwrap();
    let in_russian = Caller { locale: Locale::Ru, ..caller(1) };
    let text = report(&host, &in_russian, race).await.unwrap().page.text;
    assert!(crate::i18n::utf16_length(&text) <= 4000 && text.lines().count() > 40);
}

#[tokio::test]
async fn a_test_has_no_word_twice_and_a_student_cannot_give_it_again() {
    let (host, _database) = host_with("cat\ndog\nowl").await;
    deal_daily(&host, "OWL").await;
    let race = start_race(&host, &admin(), json!({ "test": true, "rounds": 20 })).await;
    assert!(race_texts(&host, race).await[0].contains("Test · 2 words"));
    let game = races::finish(&host, &admin(), race).await.unwrap().game;
    assert_eq!(
        refusal(play_again(&host, &caller(1), game).await),
        HostRefusal::MayNotRepeatTest.into()
    );
    assert_says(&play_again(&host, &admin(), game).await.unwrap().board, "Test · 2 words");
}

#[tokio::test]
async fn a_typed_move_finds_a_racers_board_for_as_long_as_the_race_is_extended() {
    let (host, database) = host_with("cat").await;
    let race = start_race(&host, &admin(), json!({ "minutes": 10_080 })).await;
    enter(&host, caller(1), race, WantedBoard::Latest).await;
    races::extend(&host, &admin(), race).await.unwrap();
    cleanup::clean_up(&host, NOON + 10 * DAY).await.unwrap();
    let host = restart(host, &database).await;
    assert_says(&play(&host, later(1, 10 * DAY), letter('a')).await.unwrap().board, "`_ A _`");
}
