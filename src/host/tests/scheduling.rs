//! Finding, claiming and finishing jobs, and what they do about a kill or a wrong clock.

use super::*;
use crate::{
    ids::MessageId,
    store::{AnswerToken, SaveOutcome},
};

const TURN: Duration = Duration::from_secs(10);
const HOUR: Duration = Duration::from_hours(1);

/// Players 1 and 2 take short turns in the channel. Returns the game's job.
async fn seat_two(host: &Host, channel: u64, now: Time) -> Job {
    let short = NewSettings { turn_limit: Some(10.into()), ..NewSettings::default() };
    settings::change(host, &admin(), short).await.unwrap();
    start_game(host, &Caller { now, ..at(channel, 1) }, ghost("turns")).await.unwrap();
    moves::act(host, &Caller { now, ..at(channel, 2) }, None, Action::Join).await.unwrap().job
}

#[tokio::test]
async fn a_job_that_fails_or_is_not_shown_comes_again_and_holds_up_no_other() {
    let (host, database) = host_with("jazz").await;
    let [failing, other] = [seat_two(&host, 1, NOON).await, seat_two(&host, 2, NOON).await];
    let newer_format = r#"REPLACE(state, '"format":3', '"format":99')"#;
    database.run(&format!("UPDATE games SET state = {newer_format} WHERE channel = 1")).await;
    let now = NOON + TURN;
    assert_eq!(due(&host, Time(now.0 - 1)).await, []);
    assert!(jobs::run(&host, failing, now).await.is_err());
    assert_eq!(due(&host, now).await, [other]);
    assert!(jobs::run(&host, failing, now).await.unwrap().is_none(), "a claim keeps others off");
    assert!(due(&host, now + LEASE).await.contains(&failing));

    let next = jobs::run(&host, other, now).await.unwrap().unwrap().next;
    jobs::finish(&host, other, now, next, false).await.unwrap();
    assert_eq!(due(&host, now + TURN).await, [other], "a retry does not put the next skip off");
}

#[tokio::test]
async fn finishing_a_job_loses_no_deadline_or_wake_that_came_while_it_ran() {
    let (host, _database) = host_with("jazz").await;
    let job = start_game(&host, &caller(1), ghost("turns")).await.unwrap().job;
    for is_woken in [true, false] {
        host.store.wake_job(job).await.unwrap();
        let next = jobs::run(&host, job, NOON).await.unwrap().unwrap().next;
        if is_woken {
            host.store.wake_job(job).await.unwrap();
        } else {
            moves::act(&host, &caller(2), None, Action::Join).await.unwrap();
        }
        jobs::finish(&host, job, NOON, next, true).await.unwrap();
        assert_eq!((next, due(&host, NOON + HOUR).await), (None, vec![job]));
    }
}

#[tokio::test]
async fn a_game_that_an_overlapping_process_has_started_or_moved_in_is_skipped_on_time() {
    let (host, _database) = host_with("jazz").await;
    let job = seat_two(&host, 1, NOON).await;
    let stale = host.tables.slots().lock(HERE).await.clone();
    play(&host, later(1, TURN / 2), letter('z')).await.unwrap();
    // This process has never seen the game, or has not seen its last move.
    for (memory, turns) in [(None, 1), (stale, 2)] {
        *host.tables.slots().lock(HERE).await = memory;
        let deadline = NOON + TURN / 2 + turns * TURN;
        assert_eq!(due(&host, deadline).await, [job]);
        assert_says(&skip(&host, CHANNEL, deadline).await.unwrap().board, "ran out of time");
    }
}

#[tokio::test]
async fn the_next_board_and_the_podium_get_a_job_unless_someone_plays_first() {
    let (host, _database) = host_with("jazz").await;
    start_game(&host, &caller(1), start_options("ghost", json!({ "rounds": 2 }))).await.unwrap();
    let second = next_board(win(&host, caller(1)).await).job;
    assert_eq!([due(&host, NOON).await, due(&host, NOON + LEASE).await], [vec![], vec![second]]);
    play(&host, caller(1), letter('z')).await.unwrap();
    assert_eq!(due(&host, NOON + HOUR).await, []);
    win(&host, caller(1)).await;
    assert_says(&podium(view_at(&host, second, NOON + LEASE).await.unwrap()).page, "🥇 **P1**");
    assert_eq!(due(&host, NOON + 2 * DAY).await, []);
}

#[tokio::test]
async fn a_start_looks_again_at_the_shared_games_and_races_of_the_last_minute_of_play() {
    let (host, database) = host_with_points().await;
    let an_hour_on = |channel| Caller { now: NOON + HOUR, ..at(channel, 1) };
    start_game(&host, &at(1, 1), ghost("open")).await.unwrap();
    let answer = Some(AnswerToken { request: RequestId(5), token: "a/token".into() });
    let unanswered =
        start_game(&host, &Caller { answer_token: answer.clone(), ..at(2, 1) }, ghost("open"))
            .await
            .unwrap()
            .job;
    let recent = start_game(&host, &an_hour_on(3), ghost("open")).await.unwrap().job;
    let mut races = Vec::new();
    for racer in [at(4, 1), an_hour_on(5)] {
        let starter = Caller { channel: racer.channel, ..admin() };
        let race = start_game(&host, &starter, long_race(2)).await.unwrap();
        run_job(&host, race.job, NOON + LEASE).await.unwrap();
        enter(&host, racer, race.race().unwrap(), WantedBoard::Latest).await;
        races.push(race.job);
    }
    start_daily(&host, &an_hour_on(6)).await.unwrap();
    store(&host).close().await;
    drop(host);

    let host = open_at(&database, NOON + 5 * HOUR).await;
    let jobs = due(&host, NOON + 5 * HOUR).await;
    assert!(jobs.len() == 3 && [unanswered, recent, races[1]].iter().all(|job| jobs.contains(job)));
    assert_eq!(
        host.store.messages(unanswered).await.unwrap().unwrap().answer_tokens,
        Vec::from_iter(answer)
    );
}

#[tokio::test]
async fn a_race_is_saved_with_the_token_of_its_start() {
    let (host, _database) = host_with("jazz").await;
    let answer = AnswerToken { request: RequestId(5), token: "token".into() };
    let starter = Caller { answer_token: Some(answer.clone()), ..caller(1) };
    let job = start_game(&host, &starter, long_race(1)).await.unwrap().job;
    assert_eq!(host.store.messages(job).await.unwrap().unwrap().answer_tokens, [answer]);
}

#[tokio::test]
async fn saved_messages_drop_the_tokens_that_are_dealt_with_and_outlast_a_removal() {
    let (host, _database) = host_with("jazz").await;
    let typing = |number| {
        let answer = AnswerToken { request: RequestId(number), token: format!("token{number}") };
        Caller { answer_token: Some(answer), ..caller(1) }
    };
    let first = start_game(&host, &typing(1), ghost("open")).await.unwrap();
    moves::act(&host, &typing(2), Some(first.game), Action::Play(letter('a'))).await.unwrap();
    play(&host, typing(11), letter('z')).await.unwrap();
    let save = async |before, after, request| {
        let saved =
            host.store.save_messages(first.job, before, after, Some(RequestId(request))).await;
        let tokens = host.store.messages(first.job).await.unwrap().unwrap().answer_tokens.len();
        (saved.unwrap(), tokens)
    };
    assert_eq!(
        save("{}", r#"{"board":6}"#, 1).await,
        (SaveOutcome::Saved, 2),
        "a press stores none"
    );
    assert_eq!(save("{}", r#"{"board":8}"#, 11).await, (SaveOutcome::Conflict, 2));
    assert_eq!(save(r#"{"board":6}"#, r#"{"board":7}"#, 11).await, (SaveOutcome::Saved, 0));

    let removal = Job::Removal(expulsions::remove_channel_games(&host, &admin()).await.unwrap()[0]);
    cleanup::clean_up(&host, NOON).await.unwrap();
    assert_eq!(messages_of(&host, removal).await.board, Some(MessageId(7)));
    run_job(&host, removal, NOON).await.unwrap();
    cleanup::clean_up(&host, NOON).await.unwrap();
    assert!(host.store.messages(removal).await.unwrap().is_none());
}

#[tokio::test]
async fn a_clock_that_jumps_an_hour_ahead_and_back_makes_no_wait_longer() {
    let (host, _database) = host_with("jazz").await;
    let game = start_game(&host, &caller(1), ghost("open")).await.unwrap().game;
    play(&host, later(2, HOUR), letter('z')).await.unwrap();
    play(&host, later(1, HOUR), letter('q')).await.unwrap();
    assert!(
        play(&host, later(1, HOUR), letter('a')).await.is_err(),
        "a miss is followed by a rest"
    );
    seat_two(&host, 2, NOON + HOUR).await;
    host.connectivity.mark_connected(0, NOON + HOUR);

    jobs::handle_clock_jump(&host, NOON).await.unwrap();
    moves::precheck(&host, &caller(1), game).await.unwrap();
    let quit = moves::act(&host, &caller(3), None, Action::Quit { as_moderator: false }).await;
    assert_eq!(refusal(quit), TableRefusal::MayNotQuit { minutes: 10 }.into());
    play(&host, caller(1), letter('a')).await.unwrap();
    assert!(skip(&host, ChannelId(2), NOON).await.is_none());
    assert!(skip(&host, ChannelId(2), NOON + TURN).await.is_some());
}

#[tokio::test]
async fn a_clock_that_jumps_ahead_costs_no_one_their_turn() {
    let (host, _database) = host_with("jazz").await;
    seat_two(&host, 1, NOON).await;
    jobs::handle_clock_jump(&host, NOON + HOUR).await.unwrap();
    assert!(skip(&host, CHANNEL, NOON + HOUR).await.is_none());
    assert!(skip(&host, CHANNEL, NOON + HOUR + TURN).await.is_some());
}
