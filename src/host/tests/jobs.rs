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
    host.settings.change(&admin(), short).await.unwrap();
    host.starts.start(&Caller { now, ..at(channel, 1) }, ghost("turns")).await.unwrap();
    host.moves.act(&Caller { now, ..at(channel, 2) }, None, Action::Join).await.unwrap().job()
}

#[tokio::test]
async fn a_job_that_fails_or_is_not_shown_comes_again_and_holds_up_no_other() {
    let (host, database) = host_with("jazz").await;
    let [failing, other] = [seat_two(&host, 1, NOON).await, seat_two(&host, 2, NOON).await];
    let newer_format = r#"REPLACE(state, '"format":3', '"format":99')"#;
    database.run(&format!("UPDATE games SET state = {newer_format} WHERE channel = 1")).await;
    let now = NOON + TURN;
    assert_eq!(due(&host, Time(now.0 - 1)).await, []);
    assert!(host.jobs.run(failing, now).await.is_err());
    assert_eq!(due(&host, now).await, [other]);
    assert!(host.jobs.run(failing, now).await.unwrap().is_none(), "a claim keeps others off");
    assert!(due(&host, now + LEASE).await.contains(&failing));

    let next = host.jobs.run(other, now).await.unwrap().unwrap().next;
    host.jobs.finish(other, now, next, false).await.unwrap();
    assert_eq!(due(&host, now + TURN).await, [other], "a retry does not put the next skip off");
}

#[tokio::test]
async fn finishing_a_job_loses_no_deadline_or_wake_that_came_while_it_ran() {
    let (host, _database) = host_with("jazz").await;
    let job = host.starts.start(&caller(1), ghost("turns")).await.unwrap().job();
    for is_woken in [true, false] {
        host.jobs.wake(job).await.unwrap();
        let next = host.jobs.run(job, NOON).await.unwrap().unwrap().next;
        if is_woken {
            host.jobs.wake(job).await.unwrap();
        } else {
            host.moves.act(&caller(2), None, Action::Join).await.unwrap();
        }
        host.jobs.finish(job, NOON, next, true).await.unwrap();
        assert_eq!((next, due(&host, NOON + HOUR).await), (None, vec![job]));
    }
}

#[tokio::test]
async fn a_game_that_an_overlapping_process_has_started_or_moved_in_is_skipped_on_time() {
    let (host, _database) = host_with("jazz").await;
    let job = seat_two(&host, 1, NOON).await;
    let stale = host.moves.tables.slots().lock(HERE).await.clone();
    play(&host, later(1, TURN / 2), letter('z')).await.unwrap();
    // This process has never seen the game, or has not seen its last move.
    for (memory, turns) in [(None, 1), (stale, 2)] {
        *host.moves.tables.slots().lock(HERE).await = memory;
        let deadline = NOON + TURN / 2 + turns * TURN;
        assert_eq!(due(&host, deadline).await, [job]);
        assert_says(&skip(&host, CHANNEL, deadline).await.unwrap().board, "ran out of time");
    }
}

#[tokio::test]
async fn the_next_board_and_the_podium_get_a_job_unless_someone_plays_first() {
    let (host, _database) = host_with("jazz").await;
    host.starts.start(&caller(1), start("ghost", json!({ "rounds": 2 }))).await.unwrap();
    let second = next_board(win(&host, caller(1)).await).job();
    assert_eq!([due(&host, NOON).await, due(&host, NOON + LEASE).await], [vec![], vec![second]]);
    play(&host, caller(1), letter('z')).await.unwrap();
    assert_eq!(due(&host, NOON + HOUR).await, []);
    win(&host, caller(1)).await;
    assert_says(&podium(view_at(&host, second, NOON + LEASE).await.unwrap()).board, "🥇 **P1**");
    assert_eq!(due(&host, NOON + 2 * DAY).await, []);
}

#[tokio::test]
async fn a_start_looks_again_at_the_shared_games_and_races_of_the_last_minute_of_play() {
    let (host, database) = host_with_points().await;
    let an_hour_on = |channel| Caller { now: NOON + HOUR, ..at(channel, 1) };
    host.starts.start(&at(1, 1), ghost("open")).await.unwrap();
    let answer = Some(AnswerToken { request: RequestId(5), token: "a/token".into() });
    let unanswered = host
        .starts
        .start(&Caller { answer_token: answer.clone(), ..at(2, 1) }, ghost("open"))
        .await
        .unwrap()
        .job();
    let recent = host.starts.start(&an_hour_on(3), ghost("open")).await.unwrap().job();
    let mut races = Vec::new();
    for racer in [at(4, 1), an_hour_on(5)] {
        let starter = Caller { channel: racer.channel, ..admin() };
        let race = host.starts.start_race(&starter, long_race(2)).await.unwrap();
        run_job(&host, race.job(), NOON + LEASE).await.unwrap();
        enter(&host, racer, race.race().unwrap(), WantedBoard::Latest).await;
        races.push(race.job());
    }
    host.starts.start_or_resume_daily(&an_hour_on(6)).await.unwrap();
    store(&host).close().await;
    drop(host);

    let host = open_at(&database, NOON + 5 * HOUR).await;
    let jobs = due(&host, NOON + 5 * HOUR).await;
    assert!(jobs.len() == 3 && [unanswered, recent, races[1]].iter().all(|job| jobs.contains(job)));
    assert_eq!(
        host.jobs.load_messages(unanswered).await.unwrap().unwrap().answer_tokens,
        Vec::from_iter(answer)
    );
}

#[tokio::test]
async fn a_race_is_saved_with_the_token_of_its_start() {
    let (host, _database) = host_with("jazz").await;
    let answer = AnswerToken { request: RequestId(5), token: "token".into() };
    let starter = Caller { answer_token: Some(answer.clone()), ..caller(1) };
    let job = host.starts.start_race(&starter, long_race(1)).await.unwrap().job();
    assert_eq!(host.jobs.load_messages(job).await.unwrap().unwrap().answer_tokens, [answer]);
}

#[tokio::test]
async fn saved_messages_drop_the_tokens_that_are_dealt_with_and_outlast_a_removal() {
    let (host, _database) = host_with("jazz").await;
    let typing = |number| {
        let answer = AnswerToken { request: RequestId(number), token: format!("token{number}") };
        Caller { answer_token: Some(answer), ..caller(1) }
    };
    let first = host.starts.start(&typing(1), ghost("open")).await.unwrap();
    host.moves.act(&typing(2), Some(first.game), Action::Play(letter('a'))).await.unwrap();
    play(&host, typing(11), letter('z')).await.unwrap();
    let save = async |before, after, request| {
        let saved =
            host.jobs.save_messages(first.job(), before, after, Some(RequestId(request))).await;
        let tokens =
            host.jobs.load_messages(first.job()).await.unwrap().unwrap().answer_tokens.len();
        (saved.unwrap(), tokens)
    };
    assert_eq!(
        save("{}", r#"{"board":6}"#, 1).await,
        (SaveOutcome::Saved, 2),
        "a press stores none"
    );
    assert_eq!(save("{}", r#"{"board":8}"#, 11).await, (SaveOutcome::Conflict, 2));
    assert_eq!(save(r#"{"board":6}"#, r#"{"board":7}"#, 11).await, (SaveOutcome::Saved, 0));

    let removal = Job::Removal(host.evictions.remove_channel_games(&admin()).await.unwrap()[0]);
    host.cleanup.clean_up(NOON).await.unwrap();
    assert_eq!(messages_of(&host, removal).await.board, Some(MessageId(7)));
    run_job(&host, removal, NOON).await.unwrap();
    host.cleanup.clean_up(NOON).await.unwrap();
    assert!(host.jobs.load_messages(removal).await.unwrap().is_none());
}

#[tokio::test]
async fn a_clock_that_jumps_an_hour_ahead_and_back_makes_no_wait_longer() {
    let (host, _database) = host_with("jazz").await;
    let game = host.starts.start(&caller(1), ghost("open")).await.unwrap().game;
    play(&host, later(2, HOUR), letter('z')).await.unwrap();
    play(&host, later(1, HOUR), letter('q')).await.unwrap();
    assert!(
        play(&host, later(1, HOUR), letter('a')).await.is_err(),
        "a miss is followed by a rest"
    );
    seat_two(&host, 2, NOON + HOUR).await;
    host.connectivity.mark_connected(0, NOON + HOUR);

    host.jobs.handle_clock_jump(NOON).await.unwrap();
    host.moves.precheck(&caller(1), game).await.unwrap();
    let quit = host.moves.act(&caller(3), None, Action::Quit { as_moderator: false }).await;
    assert_eq!(refusal(quit), TableRefusal::MayNotQuit { minutes: 10 }.into());
    play(&host, caller(1), letter('a')).await.unwrap();
    assert!(skip(&host, ChannelId(2), NOON).await.is_none());
    assert!(skip(&host, ChannelId(2), NOON + TURN).await.is_some());
}

#[tokio::test]
async fn a_clock_that_jumps_ahead_costs_no_one_their_turn() {
    let (host, _database) = host_with("jazz").await;
    seat_two(&host, 1, NOON).await;
    host.jobs.handle_clock_jump(NOON + HOUR).await.unwrap();
    assert!(skip(&host, CHANNEL, NOON + HOUR).await.is_none());
    assert!(skip(&host, CHANNEL, NOON + HOUR + TURN).await.is_some());
}
