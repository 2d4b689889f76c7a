//! What a ban and a kick take a player out of.

use super::*;
use crate::channel_setup::ChannelSetupChange;

async fn ban(host: &Host, number: u64) {
    moderation::ban(host, &moderator_elsewhere(), &player(number)).await.unwrap();
}

async fn kick(host: &Host, number: u64) -> Result<Kicked, Error> {
    expulsions::kick(host, &admin(), PlayerId(number)).await
}

fn match_of(mode: &str) -> StartOptions {
    start_options("ghost", json!({ "mode": mode, "rounds": 2 }))
}

#[tokio::test]
async fn a_banned_player_is_in_no_standings_or_recap_until_unbanned() {
    let (host, _database) = host_with_points().await;
    let sunday = |number| on("2027-01-10 12:00", number);
    let recap = ChannelSetupChange { recap: Some(true), ..ChannelSetupChange::default() };
    channel_setup::change(&host, &Caller { now: sunday(0).now, ..admin() }, recap).await.unwrap();
    play_daily(&host, on("2027-01-09 12:00", 1), 0).await;
    play_daily(&host, sunday(1), 0).await;
    play_daily(&host, sunday(2), 1).await;
    ban(&host, 1).await;

    let standings = leaderboard_of(&host, &sunday(1), Period::All).await;
    let recap = recap_at(&host, time("2027-01-11 08:00")).await.unwrap().page;
    for page in [&standings, &recap] {
        assert_eq!(page.text.matches("🥇 **P2**").count(), 2, "{}", page.text);
        assert!(page.text.contains("1 played") && !page.text.contains("P1"), "{}", page.text);
    }
    assert_says(&recap, "Server streak: 1 day");
    assert!(recap.picture.unwrap().alt_text.ends_with("crown for P2"));
    assert!(!profile_at(&host, sunday(1)).await.text.contains("Rank"));

    moderation::unban(&host, &admin(), PlayerId(1)).await.unwrap();
    assert_says(&leaderboard_of(&host, &sunday(2), Period::All).await, "🥇 **P1** · 18 points");
}

#[tokio::test]
async fn a_banned_player_is_on_no_podium_and_in_no_report_until_unbanned() {
    let (host, _database) = host_with_points().await;
    let race = start_game(&host, &caller(9), long_race(2)).await.unwrap().race().unwrap();
    for number in [1, 1, 2, 2] {
        solve_next(&host, caller(number), race).await;
    }
    start_game(&host, &caller(3), match_of("open")).await.unwrap();
    win(&host, caller(1)).await;
    ban(&host, 1).await;
    assert_eq!(due(&host, NOON).await, [Job::Race(race)], "its message is redrawn");

    play(&host, caller(3), letter('q')).await.unwrap();
    let end = win(&host, caller(2)).await;
    let (game, podium) = (end.game, podium(end).page);
    let [message, race_podium] = race_texts(&host, race).await;
    races::finish(&host, &caller(9), race).await.unwrap();
    let sheets = [report_csv(&host, game).await, report_csv(&host, GameRef::of_race(race)).await];
    let report = match_reports::report(&host, &caller(2), game).await.unwrap().page;
    for text in [&podium.text, &report.text, &message, &race_podium].into_iter().chain(&sheets) {
        assert!(text.contains("P2") && !text.contains("P1"), "{text}");
    }
    assert_says(&podium, "🥇 **P2**");

    moderation::unban(&host, &admin(), PlayerId(1)).await.unwrap();
    assert!(race_texts(&host, race).await[1].contains("🥇 **P1**"));
    assert!(report_csv(&host, game).await.contains("P1"));
}

#[tokio::test]
async fn a_ban_ends_what_the_player_started_and_frees_their_seats_in_that_server_only() {
    let (host, database) = host_with_points().await;
    let elsewhere = || Caller { guild: GuildId(5), ..at(9, 1) };
    start_game(&host, &elsewhere(), ghost("solo")).await.unwrap();
    start_game(&host, &at(1, 1), ghost("solo")).await.unwrap();
    start_game(&host, &at(2, 1), start_options("challenge", json!({ "secret": "owl" })))
        .await
        .unwrap();
    for (channel, mode) in [(3, "turns"), (4, "teams")] {
        start_game(&host, &at(channel, 1), ghost(mode)).await.unwrap();
        moves::act(&host, &at(channel, 2), None, Action::Join).await.unwrap();
    }
    let race = start_game(&host, &at(5, 1), long_race(1)).await.unwrap().race().unwrap();
    solve_next(&host, at(5, 2), race).await;
    start_game(&host, &at(5, 2), long_race(1)).await.unwrap();

    ban(&host, 1).await;
    let mut changes = Vec::new();
    for job in due(&host, NOON).await {
        changes.push(match run_job(&host, job, NOON).await.unwrap() {
            JobOutput::Removal(_, _, channel) => format!("{channel} removed"),
            JobOutput::View(view) if view.has_announcement => {
                format!("{} goes on: {}", view.channel, !view.is_over)
            }
            JobOutput::View(view) => {
                format!("{} has a podium: {}", view.channel, view.follow_up.is_some())
            }
            JobOutput::Recap(_) => panic!("none is due"),
        });
    }
    changes.sort();
    let games = ["1 removed", "2 removed", "3 goes on: true", "4 goes on: true"];
    assert_eq!(changes, [&games[..], &["5 has a podium: false", "5 has a podium: true"]].concat());
    for channel in [3, 4] {
        win(&host, at(channel, 2)).await;
    }
    assert_eq!(database.count("races WHERE is_over = 0").await, 1);
    moves::show(&host, &elsewhere()).await.unwrap();
}

#[tokio::test]
async fn a_kick_keeps_a_player_out_of_the_match_and_off_its_podium() {
    for mode in ["open", "turns", "teams"] {
        let (host, database) = host_with_points().await;
        start_game(&host, &caller(1), match_of(mode)).await.unwrap();
        win(&host, caller(1)).await;
        if mode != "open" {
            moves::act(&host, &caller(2), None, Action::Join).await.unwrap();
            // Leaving is no way to dodge it.
            moves::act(&host, &caller(1), None, Action::Leave).await.unwrap();
        }
        assert!(matches!(kick(&host, 1).await, Ok(Kicked::FromGame)));
        let host = restart(host, &database).await;
        finished_games::forget(&host, &caller(1)).await.unwrap();
        let comeback = if mode == "open" { Action::Play(letter('a')) } else { Action::Join };
        assert_eq!(
            refusal(moves::act(&host, &caller(1), None, comeback).await),
            TableRefusal::Kicked.into()
        );

        let end = win(&host, caller(2)).await;
        let game = end.game;
        assert!(!podium(end).page.text.contains("tied"));
        play_again(&host, &caller(1), game).await.unwrap();
        win(&host, caller(1)).await;
    }
}

#[tokio::test]
async fn a_kicked_starter_can_neither_end_the_match_nor_win_it() {
    let (host, _database) = host_with_points().await;
    start_game(&host, &caller(1), match_of("open")).await.unwrap();
    win(&host, caller(1)).await;
    kick(&host, 1).await.unwrap();
    let quit = moves::act(&host, &caller(1), None, Action::Quit { as_moderator: false }).await;
    assert_eq!(refusal(quit), TableRefusal::MayNotQuit { minutes: 10 }.into());
    let podium = podium(win(&host, caller(2)).await).page;
    assert!(podium.text.contains("🥇 **P2**") && !podium.text.contains("P1"), "{}", podium.text);
}

#[tokio::test]
async fn a_moderator_who_leads_gains_no_medal_by_leaving_and_kicking_the_last_player() {
    let (host, _database) = host_with_points().await;
    start_game(&host, &admin(), match_of("turns")).await.unwrap();
    moves::act(&host, &caller(2), None, Action::Join).await.unwrap();
    win(&host, admin()).await;
    moves::act(&host, &admin(), None, Action::Leave).await.unwrap();
    kick(&host, 2).await.unwrap();
    let end = view_at(&host, due(&host, NOON).await[0], NOON).await.unwrap();
    assert!(!podium(end).page.text.contains('🥇'));
}

#[tokio::test]
async fn a_kick_takes_a_racer_out_only_once_they_are_out_of_the_shared_game() {
    let (host, database) = host_with_points().await;
    let race = start_game(&host, &caller(9), long_race(2)).await.unwrap().race().unwrap();
    for number in [1, 2] {
        solve_next(&host, caller(number), race).await;
    }
    let board = enter(&host, caller(1), race, WantedBoard::Next).await.game;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    assert!(matches!(kick(&host, 1).await, Ok(Kicked::FromGame)));
    assert!(race_texts(&host, race).await[0].contains("P1"));

    assert!(matches!(kick(&host, 1).await, Ok(Kicked::FromRaces)));
    assert!(moves::act(&host, &caller(1), Some(board), Action::Play(letter('a'))).await.is_err());
    let host = restart(host, &database).await;
    let again = racers::open_board(&host, &caller(1), race, WantedBoard::Latest).await;
    assert_eq!(refusal(again), HostRefusal::OutOfRace.into());
    assert!(race_texts(&host, race).await.iter().all(|it| it.contains("P2") && !it.contains("P1")));
    assert_eq!(refusal(kick(&host, 1).await), TableRefusal::NotPlayingHere(PlayerId(1)).into());
}
