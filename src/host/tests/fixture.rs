//! A database as a release left it, which every later version must open whole.

use super::*;
use crate::{
    games::ghost::Difficulty,
    standings::Period,
    testing::{letter, solve},
};

const FIXTURE: &str = "tests/fixtures/format-1.db";

fn at(channel: u64, number: u64) -> Caller {
    Caller { channel, ..caller(number) }
}

#[tokio::test]
async fn the_first_format_opens_whole() {
    let database = Database::sqlite();
    std::fs::copy(FIXTURE, database.folder.path().join("ghostword.db")).unwrap();
    // The first seed would deal the game ids that the fixture already holds.
    next_seed();
    let host = open(&database).await;

    assert!(host.settings(&admin(), None, None).await.unwrap().contains("A turn lasts 90 seconds"));
    let (_, export) = host.export_list(&admin(), "sayings").await.unwrap();
    assert!(
        String::from_utf8(export).unwrap().ends_with("\"Break a leg\",\"Saying\",\"Good luck\"\n")
    );
    assert_says(
        &host.leaderboard(&caller(1), None, Period::Week).await.unwrap(),
        "**P1** <@1> · 0 points, 1 win",
    );
    assert_says(&host.profile(&caller(1), &player(1)).await.unwrap(), "1 game · 1 win");

    let finished = database.count("games WHERE is_over = 1").await;
    let id = sqlx::query_scalar("SELECT id FROM games WHERE is_over = 1")
        .fetch_one(&mut database.connect().await)
        .await;
    assert_says(
        &host.review(&caller(1), GameRef { id: id.unwrap(), daily: None }).await.unwrap(),
        "skill",
    );
    assert_eq!((finished, host.overdue(NOON + Duration::from_secs(90)).len()), (1, 2));

    for (channel, number, answer, parts) in [
        (2, 2, "jazz", &["`_ A Z Z`", "Try", "Turn: <@2>", "5 misses left"][..]),
        (3, 1, "fizz", &["Poltergeist", "1 word matches"]),
        (4, 2, "zyzzyva", &["a challenge from **P1**", "Clue: A weevil"]),
        (5, 1, "break a leg", &["Category: Saying", "_ r _ _ _", "Earnings: $"]),
        (6, 2, "break a leg", &["Round 2 of 2", "Banked: **P1** $1,000"]),
    ] {
        let board = host.show(&at(channel, number)).await.unwrap().board;
        parts.iter().for_each(|part| assert_says(&board, part));
        assert_says(&play(&host, at(channel, number), solve(answer)).await.unwrap().board, "won");
    }
    assert_says(&host.daily(&caller(1)).await.unwrap().board, "`_ _ Z Z`");

    // The deck goes on where it stopped.
    host.start(&at(7, 1), Start::Ghost { list: Some("pets".into()), difficulty: None }, Mode::Open)
        .await
        .unwrap();
    let deck_goes_on = secret_of(&host.store.game_at(Place::Channel(7)).await.unwrap().unwrap());
    assert_eq!(deck_goes_on, "TURTLE");
}

/// Shows how the fixture was made. A new format gets a new file, and the old ones stay.
#[tokio::test]
#[ignore = "writes the fixture"]
async fn write_the_fixture() {
    let database = Database::sqlite();
    let host = open(&database).await;
    let ghost = |list: &str, difficulty| Start::Ghost { list: Some(list.into()), difficulty };
    let wheel = |rounds| Start::Wheel { list: None, rounds };
    host.settings(&admin(), Some(Language::ENGLISH), Some(90)).await.unwrap();
    upload(
        &host,
        "sayings",
        Kind::Phrases,
        "phrase\tcategory\tclue\nBreak a leg\tSaying\tGood luck",
    )
    .await
    .unwrap();
    upload(&host, "pets", Kind::Words, "cat\ndog\nhamster\nparrot\nrabbit\nturtle").await.unwrap();
    upload(&host, "buzzy", Kind::Words, "buzz\nfizz").await.unwrap();
    upload(&host, "words", Kind::Words, "jazz").await.unwrap();

    let challenge = Start::Challenge { secret: "zyzzyva".into(), clue: "A weevil".into() };
    for (channel, start, mode, moves) in [
        (1, ghost("pets", None), Mode::Solo, vec![]),
        (
            2,
            GHOST,
            Mode::Turns,
            vec![
                (1, solve("buzz")),
                (2, Move::Hint),
                (2, letter('a')),
                (1, letter('z')),
                (2, Move::Hint),
            ],
        ),
        (3, ghost("buzzy", Some(Difficulty::Poltergeist)), Mode::Open, vec![(1, letter('b'))]),
        (4, challenge, Mode::Open, vec![]),
        (5, wheel(None), Mode::Solo, vec![(1, Move::Spin), (1, letter('r'))]),
        (6, wheel(Some(2)), Mode::Turns, vec![(1, solve("break a leg"))]),
    ] {
        host.start(&at(channel, 1), start, mode).await.unwrap();
        if mode == Mode::Turns {
            host.act(&at(channel, 2), None, Action::Join).await.unwrap();
        }
        for (number, attempt) in moves {
            play(&host, at(channel, number), attempt).await.unwrap();
        }
    }
    let secret = secret_of(&host.store.game_at(Place::Channel(1)).await.unwrap().unwrap());
    play(&host, caller(1), solve(&secret)).await.unwrap();
    let daily = host.daily(&caller(1)).await.unwrap().game;
    host.act(&caller(1), Some(daily), Action::Play(letter('z'))).await.unwrap();
    database.run(&format!("VACUUM INTO '{FIXTURE}'")).await;
}
