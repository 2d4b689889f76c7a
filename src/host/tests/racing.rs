//! Races.

use serde_json::Value;

use super::*;

const MINUTE: Duration = Duration::from_mins(1);

fn race_of(mut options: Value) -> StartOptions {
    options["mode"] = "race".into();
    start_options("ghost", options)
}

/// A race that player 9 has started, on JAZZ over and over.
async fn racing(options: Value) -> (Host, Database, RaceId) {
    let (host, database) = host_with("jazz").await;
    let race = start_game(&host, &caller(9), race_of(options)).await.unwrap().race().unwrap();
    (host, database, race)
}

/// The race's message after its job, which reading the racers' progress may have woken.
async fn update_at(host: &Host, now: Time) -> Option<View> {
    let job = Job::Race(store(host).running_races(GUILD).await.unwrap().first()?.id);
    let progress = jobs::view(host, job, now).await.unwrap();
    view_at(host, job, now).await.or(progress)
}

fn podium_of(view: View) -> Page {
    podium(view).page
}

#[tokio::test]
async fn racers_get_the_same_secrets_on_boards_of_their_own() {
    let (host, database) = host_with_points().await;
    let race = start_game(&host, &caller(9), race_of(json!({ "rounds": 3 })))
        .await
        .unwrap()
        .race()
        .unwrap();
    let host = restart(host, &database).await;
    let mut secrets = [Vec::new(), Vec::new()];
    for (number, secrets) in (1..).zip(&mut secrets) {
        for _ in 0..3 {
            let view = enter(&host, caller(number), race, WantedBoard::Next).await;
            assert_eq!(view.viewer, Viewer::Only(PlayerId(number)));
            let secret = secret_of(&store(&host).game(view.game.id).await.unwrap().unwrap());
            let answer = Action::Play(solve(&secret));
            assert!(moves::act(&host, &caller(3), Some(view.game), answer.clone()).await.is_err());
            let solved = moves::act(&host, &caller(number), Some(view.game), answer).await.unwrap();
            assert!(solved.follow_up.is_none());
            secrets.push(secret);
        }
    }
    assert!(secrets[0] == secrets[1] && secrets[0][0] != secrets[0][1]);
    assert_eq!(database.count("results WHERE points = 9").await, 6);
    let podium = podium_of(update_at(&host, NOON + MINUTE).await.unwrap());
    assert_says(&podium, "🥇 **P1**, **P2** · 3 of 3 solved");
}

#[tokio::test]
async fn play_resumes_and_a_second_next_skips_no_word() {
    let (host, _database, race) = racing(json!({ "rounds": 3 })).await;
    enter(&host, caller(1), race, WantedBoard::Latest).await;
    play(&host, caller(1), letter('z')).await.unwrap();
    assert_says(&enter(&host, caller(1), race, WantedBoard::Latest).await.board, "`_ _ Z Z`");
    play(&host, caller(1), solve("jazz")).await.unwrap();
    assert_eq!(refusal(play(&host, caller(1), letter('j')).await), TableRefusal::PressNext.into());
    assert!(enter(&host, caller(1), race, WantedBoard::Latest).await.is_over);
    for _ in 0..2 {
        assert_says(&enter(&host, caller(1), race, WantedBoard::Next).await.board, "Word 2 of 3");
    }
}

#[tokio::test]
async fn a_weeks_race_outlasts_idle_games_and_ends_on_time_after_a_restart() {
    let (host, database, race) = racing(json!({ "rounds": 2, "minutes": 10_080 })).await;
    enter(&host, caller(1), race, WantedBoard::Latest).await;
    play(&host, caller(1), solve("jazz")).await.unwrap();
    let board = enter(&host, caller(1), race, WantedBoard::Next).await.game;
    upload(&host, "words", ListKind::Words, "elephant").await.unwrap();
    cleanup::clean_up(&host, NOON + 6 * DAY).await.unwrap();
    let host = restart(host, &database).await;
    let press = async |wait, key| {
        moves::act(&host, &later(1, wait), Some(board), Action::Play(letter(key))).await
    };
    assert_says(&press(6 * DAY, 'z').await.unwrap().board, "`_ _ Z Z`");
    assert!(!update_at(&host, NOON + (7 * DAY - MINUTE)).await.unwrap().is_over);
    assert_eq!(refusal(press(7 * DAY, 'j').await), HostRefusal::RaceOver.into());

    let host = restart(host, &database).await;
    let podium = podium_of(update_at(&host, NOON + 7 * DAY).await.unwrap());
    assert_says(&podium, "🥇 **P1** · 1 of 2 solved");
    assert_eq!(database.count("results WHERE is_undecided = 1").await, 1);
    let latecomer = racers::open_board(&host, &later(2, 8 * DAY), race, WantedBoard::Latest).await;
    assert!(matches!(latecomer, Ok(RacerView::Podium(_))));

    cleanup::clean_up(&host, NOON + 14 * DAY).await.unwrap();
    assert_eq!([database.count("races").await, database.count("games").await], [0, 0]);
}

#[tokio::test]
async fn its_starter_or_a_moderator_finishes_a_race_and_only_then_can_anyone_read_the_report() {
    for finisher in [caller(9), Caller { is_moderator: true, ..caller(2) }] {
        let (host, database, race) = racing(json!({})).await;
        let (board, about) =
            (enter(&host, caller(1), race, WantedBoard::Latest).await.game, GameRef::of_race(race));
        play(&host, caller(1), letter('b')).await.unwrap();
        assert!(match_reports::report(&host, &caller(7), about).await.is_err());
        let outsider = races::finish(&host, &caller(1), race).await;
        assert_eq!(refusal(outsider), HostRefusal::MayNotFinish.into());

        assert_says(
            &podium_of(races::finish(&host, &finisher, race).await.unwrap()),
            r"1\. **P1**",
        );
        assert_eq!(
            refusal(races::finish(&host, &finisher, race).await),
            HostRefusal::RaceOver.into()
        );
        let late = moves::act(&host, &caller(1), Some(board), Action::Play(solve("jazz"))).await;
        assert_eq!(refusal(late), HostRefusal::RaceOver.into());
        let report = match_reports::report(&host, &caller(9), about).await.unwrap();
        assert_says(&report.page, "**JAZZ** · 1 miss");
        assert!(report.files.is_some());

        let host = restart(host, &database).await;
        assert!(view_at(&host, Job::Race(race), NOON).await.unwrap().follow_up.is_some());
        play_again(&host, &caller(1), GameRef::of_race(race)).await.unwrap();
        let twice = play_again(&host, &caller(2), GameRef::of_race(race)).await;
        assert_eq!(refusal(twice), HostRefusal::RaceRepeated.into());
    }
}

#[tokio::test]
async fn a_server_runs_ten_races_beside_a_channels_game() {
    let (host, database, first) = racing(json!({})).await;
    upload(&host, "words", ListKind::Words, &numbered_words(30).join("\n")).await.unwrap();
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    for channel in 1..=9 {
        start_game(&host, &at(channel, 10 + channel), race_of(json!({}))).await.unwrap();
    }
    let one_more = async || start_game(&host, &caller(1), race_of(json!({}))).await;
    assert_eq!(refusal(one_more().await), HostRefusal::TooManyRaces { limit: 10 }.into());
    races::finish(&host, &caller(9), first).await.unwrap();
    one_more().await.unwrap();

    assert!(races::show(&host, &caller(1)).await.unwrap().is_none());
    assert_says(&races::show(&host, &at(2, 1)).await.unwrap().unwrap().board, "Race · 1 word");
    cleanup::channel_deleted(&host, GUILD, CHANNEL, NOON).await.unwrap();
    assert_eq!(database.count("races").await, 8);
}

#[tokio::test]
async fn a_race_takes_500() {
    let (host, _database, race) = racing(json!({ "rounds": 2 })).await;
    for number in 1..=500 {
        enter(&host, caller(number), race, WantedBoard::Latest).await;
    }
    let extra = racers::open_board(&host, &caller(501), race, WantedBoard::Latest).await;
    assert_eq!(refusal(extra), HostRefusal::RaceFull { limit: 500 }.into());
    play(&host, caller(500), solve("jazz")).await.unwrap();
    enter(&host, caller(500), race, WantedBoard::Next).await;
    assert_says(&update_at(&host, NOON + MINUTE).await.unwrap().board, "and 490 more racers");
}

#[tokio::test]
async fn a_race_stays_open_for_a_minute_after_everyone_is_through_also_across_a_restart() {
    let (host, database, race) = racing(json!({})).await;
    let seconds = Duration::from_secs;
    let solve_at = async |host: &Host, number, wait| {
        enter(host, later(number, wait), race, WantedBoard::Latest).await;
        play(host, later(number, wait), solve("jazz")).await.unwrap();
    };
    solve_at(&host, 1, seconds(1)).await;
    solve_at(&host, 2, seconds(2)).await;
    let shown = update_at(&host, NOON + seconds(5)).await.unwrap();
    assert_says(&shown.board, &(NOON + seconds(62)).discord_countdown());
    solve_at(&host, 3, seconds(30)).await;
    assert!(!update_at(&host, NOON + seconds(62)).await.unwrap().is_over);

    let host = restart(host, &database).await;
    assert!(!update_at(&host, NOON + seconds(89)).await.unwrap().is_over);
    assert_says(&podium_of(update_at(&host, NOON + seconds(92)).await.unwrap()), "**P3**");
}

#[tokio::test]
async fn a_racer_who_finishes_the_race_leaves_it_without_a_winner_for_good() {
    for (wait, has_winner) in [(MINUTE, false), (2 * MINUTE, true)] {
        let (host, database, race) = racing(json!({})).await;
        enter(&host, caller(9), race, WantedBoard::Latest).await;
        play(&host, caller(9), solve("jazz")).await.unwrap();
        let posted = podium_of(races::finish(&host, &later(9, wait), race).await.unwrap());
        let host = restart(host, &database).await;
        let asked =
            racers::open_board(&host, &later(1, wait), race, WantedBoard::Latest).await.unwrap();
        let RacerView::Podium(asked) = asked else { panic!("the race goes on") };
        assert_eq!([posted, asked.page].map(|podium| podium.text.contains('🥇')), [has_winner; 2]);
    }
}
