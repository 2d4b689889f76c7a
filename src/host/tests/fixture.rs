//! A database as a release left it, which every later version must open whole.

use serde_json::Value;

use super::*;
use crate::{
    games::ghost::Difficulty,
    standings::Period,
    testing::{letter, solve},
};

const FIXTURE: &str = "tests/fixtures/format-1.db";
const SECOND_FIXTURE: &str = "tests/fixtures/format-1-more.db";

fn at(channel: u64, number: u64) -> Caller {
    Caller { channel, ..caller(number) }
}

async fn open_copy(fixture: &str) -> (Host, Database) {
    let database = Database::sqlite();
    std::fs::copy(fixture, database.folder.path().join("ghostword.db")).unwrap();
    // The first seed would deal the game ids that the fixture already holds.
    next_seed();
    (open(&database).await, database)
}

/// Whether every key and value of `old` is still there.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| is_kept(old, new)))
        }
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

#[tokio::test]
async fn every_stored_game_is_read_without_loss() {
    for (fixture, count) in [(FIXTURE, 7), (SECOND_FIXTURE, 17)] {
        let (host, database) = open_copy(fixture).await;
        let query = sqlx::query_as("SELECT id, state FROM games");
        let rows: Vec<(i64, String)> =
            query.fetch_all(&mut database.connect().await).await.unwrap();
        assert_eq!(rows.len(), count);
        for (id, state) in rows {
            let stored: Value = serde_json::from_str(&state).unwrap();
            let game = host.store.game(id).await.unwrap().unwrap();
            let read = serde_json::to_value(&game.table).unwrap();
            assert!(is_kept(&stored["table"], &read), "{stored} was read as {read}");
        }
    }
}

#[tokio::test]
async fn the_games_of_the_second_fixture_go_on() {
    let (host, _database) = open_copy(SECOND_FIXTURE).await;
    let leap = "look before you leap";
    for (channel, number, answer, parts) in [
        (1, 1, "perceive", &["Easy", "`_ E _ _ E _ _ E`", "6 misses left"][..]),
        (2, 1, "ladybug", &["Normal", "5 misses left"]),
        (3, 1, "pozo", &["Hard", "`_ _ _ _`"]),
        (5, 3, "çiçek", &["`Ç _ Ç _ _`", "💡", "<@3>"]),
        (6, 1, "refrigerator", &["İngilizce"]),
        (7, 1, "a crackling fireplace", &["Category: Around the house"]),
        (8, 1, "jazz", &["**P3** joined", "Turn: <@1>"]),
        (9, 1, "jazz", &["**P2** left", "Order: **P1** → **P3**"]),
        (10, 2, "jazz", &["**P1** ran out of time", "Turn: <@2>"]),
        (11, 2, "jazz", &["**P1** was skipped twice", "Order: **P2** → **P3**"]),
        (13, 1, leap, &["bought **O**", "L o o _", "Earnings: $750"]),
        (14, 1, leap, &["**P2** tried to solve it", "Turn: <@1>"]),
        (15, 2, leap, &["**P1** spun **BANKRUPT**", "Turn: <@2>"]),
        (16, 2, leap, &["**P1** spun **Lose a Turn**", "Turn: <@2>"]),
    ] {
        let board = host.show(&at(channel, number)).await.unwrap().board;
        parts.iter().for_each(|part| assert_says(&board, part));
        let solved = play(&host, at(channel, number), solve(answer)).await.unwrap();
        assert_says(&solved.board, if answer == leap { "Round 2 of 3" } else { "🎉" });
    }
    let dodged = play(&host, at(4, 1), letter('q')).await.unwrap().board;
    for part in ["Poltergeist", "`_ _ _ _ _`", "4 misses left"] {
        assert_says(&dodged, part);
    }

    for (channel, id, part) in [
        (12, 4_345_753_595_397_322_350, "**P9** ended the game"),
        (17, 3_398_032_909_454_116_747, "BANKRUPT"),
    ] {
        let ended = host.store.game(id).await.unwrap().unwrap();
        assert_says(&host.view(&ended).await.unwrap().board, part);
        let again = host.play_again(&at(channel, 1), GameRef { id, daily: None }, None).await;
        assert!(!again.unwrap().is_over);
    }
    let in_turkey = Caller { guild: 5 << 22, ..admin() };
    let settings = host.settings(&in_turkey, None, None).await.unwrap();
    assert!(settings.contains("Türkçe") && settings.contains("no time limit"), "{settings}");
}

#[tokio::test]
async fn the_first_format_opens_whole() {
    let (host, database) = open_copy(FIXTURE).await;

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
    host.settings(&admin(), Some(Locale::En), Some(90)).await.unwrap();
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

#[tokio::test]
#[ignore = "writes the second fixture"]
async fn write_the_second_fixture() {
    let database = Database::sqlite();
    let host = open(&database).await;
    let ghost = |list: &str, difficulty| Start::Ghost { list: Some(list.into()), difficulty };
    let act = async |channel, number, action| host.act(&at(channel, number), None, action).await;
    upload(&host, "sayings", Kind::Phrases, "Look before you leap").await.unwrap();
    upload(&host, "words", Kind::Words, "jazz").await.unwrap();

    // 1 to 4: each difficulty, on built-in lists.
    for (channel, list, difficulty) in [
        (1, "english", Difficulty::Easy),
        (2, "animals", Difficulty::Normal),
        (3, "spanish", Difficulty::Hard),
        (4, "english", Difficulty::Poltergeist),
    ] {
        host.start(&at(channel, 1), ghost(list, Some(difficulty)), Mode::Open).await.unwrap();
        play(&host, at(channel, 2), letter('e')).await.unwrap();
    }

    // 5 and 6: a Turkish server with no turn limit, where a challenge has an empty list and
    // English stands in. 7: a direct message.
    let turkish = |channel, number| Caller { guild: 5 << 22, ..at(channel, number) };
    let its_admin = Caller { is_admin: true, ..turkish(5, 99) };
    host.settings(&its_admin, "tr".parse().ok(), Some(0)).await.unwrap();
    let challenge = Start::Challenge { secret: "çiçek".into(), clue: String::new() };
    host.start(&turkish(5, 1), challenge, Mode::Turns).await.unwrap();
    for number in [2, 3] {
        host.act(&turkish(5, number), None, Action::Join).await.unwrap();
    }
    play(&host, turkish(5, 2), letter('ç')).await.unwrap();
    play(&host, turkish(5, 3), Move::Hint).await.unwrap();
    host.start(&turkish(6, 1), GHOST, Mode::Solo).await.unwrap();
    let wheel = Start::Wheel { list: None, rounds: None };
    host.start(&Caller { guild: 0, ..at(7, 1) }, wheel.clone(), Mode::Solo).await.unwrap();

    // 8 to 12: each kind of news.
    for channel in 8..=12 {
        host.start(&at(channel, 1), GHOST, Mode::Turns).await.unwrap();
        for number in [2, 3] {
            act(channel, number, Action::Join).await.unwrap();
        }
    }
    let minutes = |count: u64| NOON + Duration::from_mins(count);
    act(9, 2, Action::Leave).await.unwrap();
    host.skip(10, minutes(1)).await.unwrap().unwrap();
    for count in 1..=4 {
        host.skip(11, minutes(count)).await.unwrap().unwrap();
    }
    play(&host, at(12, 1), letter('z')).await.unwrap();
    act(12, 9, Action::Quit { as_moderator: true }).await.unwrap();

    // 13 to 16: a vowel, a forfeit, BANKRUPT and Lose a Turn. 17: a solo wheel lost to BANKRUPT.
    for (channel, mode, wanted) in [
        (13, Mode::Turns, "Spin: $500"),
        (14, Mode::Turns, "Spin: $300"),
        (15, Mode::Turns, "BANKRUPT"),
        (16, Mode::Turns, "Lose a Turn"),
        (17, Mode::Solo, "BANKRUPT"),
    ] {
        loop {
            host.start(&at(channel, 1), wheel.clone(), mode).await.unwrap();
            if mode == Mode::Turns {
                act(channel, 2, Action::Join).await.unwrap();
            }
            if play(&host, at(channel, 1), Move::Spin).await.unwrap().board.text.contains(wanted) {
                break;
            }
            host.channel_deleted(channel).await.unwrap();
        }
    }
    play(&host, at(13, 1), letter('l')).await.unwrap();
    play(&host, at(13, 1), Move::Vowel("o".into())).await.unwrap();
    host.skip(14, minutes(1)).await.unwrap().unwrap();
    play(&host, Caller { now: minutes(1), ..at(14, 2) }, solve("no idea")).await.unwrap();
    database.run("VACUUM INTO 'tests/fixtures/format-1-more.db'").await;
}
