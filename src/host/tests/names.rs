//! The names under which people appear in each kind of message.

use super::*;
use crate::{channel_setup::ChannelSetupChange, player::Player};

fn called(number: u64, name: &str) -> Caller {
    Caller {
        player: Player::new(PlayerId(number), name, &format!("user{number}")),
        ..caller(number)
    }
}

/// All that someone who wins a match, a race and the daily word is then named in.
async fn everything_about(host: &Host, winner: impl Fn() -> Caller) -> Vec<String> {
    let recap = ChannelSetupChange { recap: Some(true), ..ChannelSetupChange::default() };
    channel_setup::change(host, &admin(), recap).await.unwrap();
    let match_of_one = start_options("ghost", json!({ "mode": "turns", "rounds": 1 }));
    let mut pages = vec![start_game(host, &winner(), match_of_one).await.unwrap().board];
    let mut end = win(host, winner()).await;
    let game = end.game;
    pages.extend([std::mem::take(&mut end.board), podium(end).page]);
    pages.push(review(host, &caller(9), game).await.unwrap());
    let race = start_game(host, &caller(9), long_race(1)).await.unwrap().race().unwrap();
    solve_next(host, winner(), race).await;
    play_daily(host, winner(), 0).await;
    pages.push(share(host, &winner(), open_daily(host, &winner()).await.0.game).await.unwrap());
    pages.push(leaderboard_of(host, &caller(9), Period::All).await);
    pages.push(profile_at(host, winner()).await);
    pages.push(recap_at(host, time("2026-12-26 08:00")).await.unwrap().page);

    let in_full = |page: Page| page.text + &page.picture.map(|it| it.alt_text).unwrap_or_default();
    let texts = pages.into_iter().map(in_full).chain(race_texts(host, race).await);
    texts.chain([report_csv(host, game).await]).collect()
}

#[tokio::test]
async fn an_obscene_name_or_a_blocked_word_is_replaced_everywhere() {
    for name in ["this is bullshit", "this is Turnip"] {
        let (host, _database) = host_with_points().await;
        moderation::block(&host, &admin(), "turnip").await.unwrap();
        for text in everything_about(&host, || called(1, name)).await {
            assert!(text.contains("user1") && !text.contains("this is"), "{text}");
        }
    }
}

#[tokio::test]
async fn a_right_to_left_name_is_isolated_in_every_message() {
    let (host, _database) = host_with_points().await;
    let mut texts = everything_about(&host, || called(1, "שרה")).await;
    assert!(texts.pop().unwrap().contains(",שרה,"), "a cell needs no marks");
    for text in texts {
        let isolated = text.matches("\u{2068}שרה\u{2069}").count();
        assert!(isolated > 0 && isolated == text.matches("שרה").count(), "{text}");
    }
}

#[tokio::test]
async fn a_new_name_reaches_the_standings_and_races_and_no_older_game_takes_it_back() {
    let (host, database) = host_with_points().await;
    host.names.refresh(&called(3, "Visitor")).await;
    assert_eq!(database.count("players").await, 0, "someone with no results is not stored");
    let race = start_game(&host, &caller(9), long_race(1)).await.unwrap().race().unwrap();
    for racer in [called(1, "Ana"), called(2, "Ben")] {
        host.names.refresh(&racer).await;
        solve_next(&host, racer, race).await;
    }
    start_game(&host, &called(2, "Ben"), ghost("open")).await.unwrap();
    play(&host, called(2, "Ben"), letter('x')).await.unwrap();

    host.names.refresh(&called(2, "ana")).await;
    win(&host, called(1, "Ana")).await;
    let standings = leaderboard_of(&host, &caller(9), Period::All).await.text;
    for text in race_texts(&host, race).await.into_iter().chain([standings]) {
        assert!(text.contains("**Ana** (user1)") && text.contains("**ana** (user2)"), "{text}");
    }
}
