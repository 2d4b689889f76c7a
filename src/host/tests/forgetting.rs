//! `/forget` while games and races are still being played.

use super::*;
use crate::player::Player;

const LEAVER: u64 = 777_000_777_000_777;

fn leaver(channel: u64) -> Caller {
    Caller { player: Player::new(PlayerId(LEAVER), "Zedekiah", "zed_kiah"), ..at(channel, 0) }
}

async fn assert_no_trace(database: &Database) {
    for rows in [
        "games WHERE state LIKE '%ID%' OR place LIKE '%ID%' OR state LIKE '%kiah%'",
        "races WHERE starter = ID",
        "race_exclusions WHERE pseudonym = ID",
        "players WHERE id IN (0, ID)",
        "results WHERE player IN (0, ID)",
        "entry_results WHERE player IN (0, ID)",
        "totals WHERE player IN (0, ID)",
        "boards_in_use WHERE player = ID",
    ] {
        assert_eq!(database.count(&rows.replace("ID", &LEAVER.to_string())).await, 0, "{rows}");
    }
}

#[tokio::test]
async fn no_game_that_ends_or_expires_brings_a_forgotten_player_back() {
    let (host, database) = host_with_points().await;
    for (channel, mode) in (1..).zip(["open", "turns", "teams", "open", "solo", "turns"]) {
        let rounds = json!({ "mode": mode, "rounds": 2 });
        start_game(&host, &leaver(channel), start_options("ghost", rounds)).await.unwrap();
        win(&host, leaver(channel)).await;
        play(&host, leaver(channel), letter('x')).await.unwrap();
    }
    for channel in [2, 3] {
        moves::act(&host, &at(channel, 2), None, Action::Join).await.unwrap();
    }
    start_game(&host, &leaver(7), start_options("challenge", json!({ "secret": "owl" })))
        .await
        .unwrap();
    start_game(&host, &Caller { guild: DIRECT_MESSAGE, ..leaver(8) }, ghost("open")).await.unwrap();
    start_daily(&host, &leaver(9)).await.unwrap();
    play(&host, leaver(9), letter('q')).await.unwrap();

    finished_games::forget(&host, &leaver(9)).await.unwrap();
    let jobs = due(&host, NOON).await;
    let removals = jobs.iter().filter(|job| matches!(job, Job::Removal(_)));
    assert_eq!((jobs.len(), removals.count()), (8, 3));
    assert_no_trace(&database).await;
    assert_eq!(
        refusal(start_daily(&host, &leaver(9)).await),
        HostRefusal::DailyAlreadyPlayed.into()
    );

    for channel in [1, 2, 3] {
        let end = win(&host, at(channel, 2)).await;
        let sheet =
            match_reports::report(&host, &Caller { channel: end.channel, ..admin() }, end.game)
                .await;
        let sheet = String::from_utf8(sheet.unwrap().files.unwrap().csv).unwrap();
        assert_eq!(sheet.lines().count(), 3, "{sheet}");
        let podium = podium(end).page.text;
        assert!(podium.contains("P2") && !podium.contains(['?', 'Z']), "{podium}");
    }
    skip(&host, ChannelId(4), NOON + DAY).await.unwrap();
    cleanup::clean_up(&host, NOON + 3 * DAY).await.unwrap();
    assert_no_trace(&database).await;
    assert_eq!(database.count("results").await, 3);
}

#[tokio::test]
async fn a_forgotten_racer_leaves_the_race_and_cannot_run_it_twice() {
    let (host, database) = host_with_points().await;
    let race = start_game(&host, &leaver(1), long_race(2)).await.unwrap().race().unwrap();
    for racer in [leaver(1), caller(2)] {
        solve_next(&host, racer, race).await;
    }
    enter(&host, leaver(1), race, WantedBoard::Next).await;
    play(&host, leaver(1), letter('x')).await.unwrap();

    finished_games::forget(&host, &leaver(1)).await.unwrap();
    assert_no_trace(&database).await;
    let again = racers::open_board(&host, &leaver(1), race, WantedBoard::Next).await;
    assert_eq!(refusal(again), HostRefusal::OutOfRace.into());
    races::finish(&host, &admin(), race).await.unwrap();
    assert_no_trace(&database).await;
    for text in
        race_texts(&host, race)
            .await
            .into_iter()
            .chain([report_csv(&host, GameRef::of_race(race)).await])
    {
        assert!(text.contains("P2") && !text.contains("Zed"), "{text}");
    }
}

#[tokio::test]
async fn a_process_that_serves_other_servers_erases_a_player_from_this_ones_game() {
    let (host, database) = host_with_points().await;
    if database.is_sqlite() {
        return;
    }
    start_game(&host, &leaver(1), ghost("turns")).await.unwrap();
    for number in [2, 3] {
        moves::act(&host, &caller(number), None, Action::Join).await.unwrap();
    }
    play(&host, leaver(1), letter('x')).await.unwrap();

    let race = start_game(&host, &at(2, 9), long_race(1)).await.unwrap().race().unwrap();
    for racer in [leaver(2), at(2, 4), at(2, 5)] {
        solve_next(&host, racer, race).await;
    }
    moderation::ban(&host, &admin(), &player(4)).await.unwrap();

    let [owner, other] = [open_share(&database, "0/2").await, open_share(&database, "1/2").await];
    assert_says(&moves::show(&owner, &caller(2)).await.unwrap().board, "Zed");
    let from_afar = Caller { guild: GuildId(1 << 22), ..leaver(5) };
    run_job(&owner, Job::Race(race), NOON).await;
    finished_games::forget(&other, &from_afar).await.unwrap();
    let text = view_at(&owner, Job::Race(race), NOON).await.unwrap().board.text;
    assert!(text.contains("P5") && !text.contains("P4") && !text.contains("Zed"), "{text}");
    assert_eq!(due(&other, NOON + DAY).await, []);
    assert!(!moves::show(&owner, &caller(2)).await.unwrap().board.text.contains("Zed"));
    win(&owner, caller(2)).await;
    assert_no_trace(&database).await;
}

async fn open_share(database: &Database, shards: &str) -> Host {
    let store = Store::open(&database.url).await.unwrap();
    Host::open(store, shards.parse().unwrap(), 1 << 30, rng(next_seed()), NOON).await.unwrap()
}

#[tokio::test]
async fn a_team_keeps_what_a_forgotten_member_has_earned() {
    let (host, database) = host_with_points().await;
    start_game(&host, &leaver(1), start_options("ghost", json!({ "mode": "teams", "rounds": 2 })))
        .await
        .unwrap();
    for number in [2, 3] {
        moves::act(&host, &caller(number), None, Action::Join).await.unwrap();
    }
    win(&host, leaver(1)).await;
    finished_games::forget(&host, &leaver(1)).await.unwrap();
    let host = restart(host, &database).await;
    play(&host, caller(2), letter('q')).await.unwrap();
    let podium = podium(win(&host, caller(3)).await).page;
    assert_says(&podium, "**Team Moon** · 17 points\n-# Best players: **P3** (8)\n");
    assert_eq!(database.count("results").await, 2);
}
