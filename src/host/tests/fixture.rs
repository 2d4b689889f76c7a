//! Databases as a release left them, which every later version must open whole.

use serde_json::Value;
use sqlx::AssertSqlSafe;

use super::*;
use crate::{
    channel_setup::ChannelSetupChange, ids::MessageId, player::Player, store::CopyOutcome,
};

const FIXTURE: &str = "format-1.db";
const SECOND_FIXTURE: &str = "format-1-more.db";
const FORMAT_2: &str = "format-2.db";

pub(super) async fn open_copy(fixture: &str) -> (Host, Database) {
    open_released(Database::of_fixture(fixture)).await
}

/// PostgreSQL gets the database in its own format, and so migrates it too.
pub(super) async fn open_released(mut database: Database) -> (Host, Database) {
    let other = Database::new().await;
    if !other.is_sqlite() {
        let outcome = Store::copy(&database.url, &other.url, drop).await.unwrap();
        assert!(matches!(outcome, CopyOutcome::Copied { .. }));
        database = other;
    }
    // The first seed would deal the game ids that the fixture already holds.
    next_seed();
    (open(&database).await, database)
}

/// Whether every key and value of `old` is still there.
pub(super) fn is_kept(old: &Value, new: &Value) -> bool {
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

/// The flag said that the secret is in English and the board is not, which a board now works out.
fn drop_stand_in_flag(stored: &mut Value) {
    stored["setup"].as_object_mut().unwrap().remove("is_stand_in").unwrap();
}

/// Format 1 kept all of a wheel's rounds in its game, where now there is only the one in play.
fn assert_rounds_are_kept(old: &[Value], table: &Value) {
    let of_match = |key| table["rounds"][key].as_array().cloned().unwrap_or_default();
    let (earlier, upcoming) = (of_match("earlier"), of_match("upcoming"));
    assert_eq!(old.len(), earlier.len() + 1 + upcoming.len());
    assert!(old.iter().zip(&earlier).all(|(old, new)| old["phrase"]["text"] == new["answer"]));
    assert_eq!(old[earlier.len()], table["game"]["wheel"]["round"]);
    assert!(old[earlier.len() + 1..].iter().map(|round| &round["phrase"]).eq(&upcoming));
}

/// Returns the id and the JSON of each row of `games` or `races`.
pub(super) async fn states(database: &Database, table: &str) -> Vec<(i64, String)> {
    let query = sqlx::query_as(AssertSqlSafe(format!("SELECT id, state FROM {table} ORDER BY id")));
    let mut connection = database.connect().await;
    let rows = query.fetch_all(&mut connection).await.unwrap();
    sqlx::Connection::close(connection).await.unwrap();
    rows
}

#[tokio::test]
async fn old_games_are_converted_once_and_a_damaged_one_holds_up_no_other() {
    for fixture in [SECOND_FIXTURE, FORMAT_2] {
        let released = Database::of_fixture(fixture);
        // More games than one batch holds, and two damaged ones before them all.
        released
            .run(
                r#"WITH RECURSIVE copies(id) AS (SELECT 1 UNION SELECT id + 1 FROM copies WHERE id < 450)
                INSERT INTO games (id, guild, channel, list_version, revision, touched_at, is_over, state)
                SELECT copies.id, guild, channel, list_version, revision, touched_at, is_over, state
                FROM copies, (SELECT * FROM games WHERE is_over = 1 LIMIT 1);
                UPDATE games SET state = '{"format":1,"table":{"game":7},"receipts":[]}' WHERE id = 1;
                UPDATE games SET state = '{"format":1,"table":{"game":{"wheel":{"rounds":[]}}},"receipts":[]}' WHERE id = 2"#,
            )
            .await;
        let (host, database) = open_released(released).await;
        assert_eq!(database.count(r#"games WHERE state NOT LIKE '{"format":3,%'"#).await, 2);
        assert!(crate::store::is_damage(&store(&host).game(GameId(1)).await.unwrap_err()));

        // A process that is killed just before the migration is recorded converts again.
        let converted = states(&database, "games").await;
        database.run("DELETE FROM _sqlx_migrations WHERE version = 11").await;
        restart(host, &database).await;
        assert_eq!(states(&database, "games").await, converted);
    }
}

#[tokio::test]
async fn every_stored_game_is_read_without_loss() {
    for (fixture, count) in [(FIXTURE, 7), (SECOND_FIXTURE, 17)] {
        let released = Database::of_fixture(fixture);
        let rows = states(&released, "games").await;
        let (host, _database) = open_released(released).await;
        assert_eq!(rows.len(), count);
        for (id, state) in rows {
            let mut stored: Value = serde_json::from_str(&state).unwrap();
            let game = store(&host).game(GameId(id)).await.unwrap().unwrap();
            let read = serde_json::to_value(&game.table).unwrap();
            let wheel = stored.pointer_mut("/table/game/wheel").and_then(Value::as_object_mut);
            if let Some(rounds) = wheel.and_then(|wheel| wheel.remove("rounds")) {
                assert_rounds_are_kept(rounds.as_array().unwrap(), &read);
            }
            let missed = stored["table"].as_object_mut().unwrap().remove("just_missed").unwrap();
            if !missed.is_null() {
                assert_eq!(read["rests"], json!([[missed, stored["table"]["moved_at"]]]));
            }
            drop_stand_in_flag(&mut stored["table"]);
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
        (6, 1, "refrigerator", &["Dil: English"]),
        (7, 1, "a crackling fireplace", &["Category: Around the house"]),
        (8, 1, "jazz", &["**P3** joined", "Turn: <@1>"]),
        (9, 1, "jazz", &["**P2** left", "Turn: <@1>", "Up next: P3"]),
        (10, 2, "jazz", &["**P1** ran out of time", "Turn: <@2>"]),
        (11, 2, "jazz", &["**P1** was skipped twice", "Turn: <@2>", "Up next: P3"]),
        (13, 1, leap, &["bought **O**", "L o o _", "Earnings: $750"]),
        (14, 1, leap, &["**P2** took a shot at the answer", "Turn: <@1>"]),
        (15, 2, leap, &["**P1** spun **BANKRUPT**", "Turn: <@2>"]),
        (16, 2, leap, &["**P1** spun **Lose a Turn**", "Turn: <@2>"]),
    ] {
        let board = moves::show(&host, &at(channel, number)).await.unwrap().board;
        for part in parts {
            assert_says(&board, part);
        }
        let solved = play(&host, at(channel, number), solve(answer)).await.unwrap();
        assert_says(&solved.board, "🎉");
        if answer == leap {
            assert_says(&next_board(solved).board, "Round 2 of 3");
        }
    }
    let dodged = play(&host, at(4, 1), letter('q')).await.unwrap().board;
    for part in ["Poltergeist", "`_ _ _ _ _`", "4 misses left"] {
        assert_says(&dodged, part);
    }

    for (channel, id, part) in [
        (12, 4_345_753_595_397_322_350, "**P9** ended the game"),
        (17, 3_398_032_909_454_116_747, "BANKRUPT"),
    ] {
        let id = GameId(id);
        let ended = store(&host).game(id).await.unwrap().unwrap();
        assert_says(&moves::view(&host, ended).await.unwrap().board, part);
        let again =
            play_again(&host, &at(channel, 1), GameRef { id, occasion: Occasion::Shared }).await;
        assert!(!again.unwrap().is_over);
    }
    let in_turkey = Caller { guild: GuildId(5 << 22), ..admin() };
    let settings = settings::change(&host, &in_turkey, NewSettings::default()).await.unwrap().text;
    assert!(settings.contains("Türkçe") && settings.contains("no time limit"), "{settings}");
}

#[tokio::test]
async fn a_direct_messages_game_and_marathon_record_move_to_its_conversation() {
    let released = Database::of_fixture(FORMAT_2);
    released
        .run("UPDATE games SET guild = 0 WHERE channel = 3; UPDATE marathon_records SET guild = 0")
        .await;
    let (host, database) = open_released(released).await;
    let guild = GuildId::of_direct_message(ChannelId(3));
    let game = store(&host).game_at(Place::Channel(ChannelId(3))).await.unwrap().unwrap();
    let record = store(&host).marathon_record(guild, game.channel, &game.table.setup.list).await;
    assert_eq!((game.guild, record.unwrap()), (guild, 2));
    for now in [NOON, NOON + 365 * DAY] {
        assert_eq!(database.count("marathon_records").await, 1);
        cleanup::clean_up(&host, now).await.unwrap();
    }
    assert_eq!(database.count("marathon_records").await, 0);
}

#[tokio::test]
async fn the_first_format_opens_whole() {
    let (host, database) = open_copy(FIXTURE).await;

    assert_says(
        &settings::change(&host, &admin(), NewSettings::default()).await.unwrap(),
        "A turn lasts 90 seconds",
    );
    let export = browse::export(&host, &admin(), "sayings").await.unwrap().as_ref().to_vec();
    assert!(
        String::from_utf8(export).unwrap().ends_with("\"Break a leg\",\"Saying\",\"Good luck\"\n")
    );
    assert_says(&leaderboard_of(&host, &caller(1), Period::Week).await, "**P1** · 0 points, 1 win");
    assert_says(
        &standings::profile(&host, &caller(1), &player(1)).await.unwrap(),
        "1 game · 1 win",
    );

    assert_says(
        &standings::profile(&host, &caller(1), &player(1)).await.unwrap(),
        "Badges: Flawless word\n",
    );

    let finished = database.count("games WHERE is_over = 1").await;
    let id = sqlx::query_scalar("SELECT id FROM games WHERE is_over = 1")
        .fetch_one(&mut database.connect().await)
        .await;
    assert_says(
        &review(&host, &caller(1), GameRef { id: id.unwrap(), occasion: Occasion::Shared })
            .await
            .unwrap(),
        "skill",
    );
    let turn_deadlines = database.count("games WHERE due_at <= deadline");
    assert_eq!((finished, turn_deadlines.await), (1, 2));

    for (channel, number, answer, parts) in [
        (2, 2, "jazz", &["`_ A Z Z`", "Try", "Turn: <@2>", "5 misses left"][..]),
        (3, 1, "fizz", &["Poltergeist", "1 word matches"]),
        (4, 2, "zyzzyva", &["a challenge from **P1**", "Clue: A weevil"]),
        (5, 1, "break a leg", &["Category: Saying", "_ r _ _ _", "Earnings: $"]),
        (6, 2, "break a leg", &["Round 2 of 2", "Banked: **P1** $1,000"]),
    ] {
        let board = moves::show(&host, &at(channel, number)).await.unwrap().board;
        for part in parts {
            assert_says(&board, part);
        }
        assert_says(&play(&host, at(channel, number), solve(answer)).await.unwrap().board, "won");
    }
    assert_says(&start_daily(&host, &caller(1)).await.unwrap().board, "`_ _ Z Z`");

    // The wheel's first round, which format 1 had not recorded yet, reached the standings too.
    let wins_of =
        |number| format!("results WHERE game = 'wheel' AND won = 1 AND player = {number}");
    assert_eq!([database.count(&wins_of(1)).await, database.count(&wins_of(2)).await], [2, 1]);

    // The deck goes on where it stopped.
    start_game(&host, &at(7, 1), start_options("ghost", json!({ "list": "pets" }))).await.unwrap();
    let deck_goes_on =
        secret_of(&store(&host).game_at(Place::Channel(ChannelId(7))).await.unwrap().unwrap());
    assert_eq!(deck_goes_on, "TURTLE");
}

#[tokio::test]
async fn every_game_and_race_of_format_2_is_read_without_loss() {
    let released = Database::of_fixture(FORMAT_2);
    let (games, races) = (states(&released, "games").await, states(&released, "races").await);
    let (host, _database) = open_released(released).await;
    assert_eq!([games.len(), races.len()], [15, 1]);
    for (id, state) in games {
        let mut stored: Value = serde_json::from_str(&state).unwrap();
        drop_stand_in_flag(&mut stored["table"]);
        let read = json!(store(&host).game(GameId(id)).await.unwrap().unwrap().table);
        assert!(is_kept(&stored["table"], &read), "{stored} was read as {read}");
    }
    for (id, state) in races {
        let mut stored: Value = serde_json::from_str(&state).unwrap();
        drop_stand_in_flag(&mut stored["race"]);
        let read = json!(store(&host).race(RaceId(id)).await.unwrap().unwrap().race);
        assert!(stored["race"].is_object() && is_kept(&stored["race"], &read), "{read}");
    }
}

#[tokio::test]
async fn the_matches_marathon_and_race_of_format_2_go_on() {
    let (host, _database) = open_copy(FORMAT_2).await;
    let race = races::show(&host, &at(4, 9)).await.unwrap().unwrap();
    assert_eq!(messages_of(&host, race.job).await.board, Some(MessageId(42)));
    assert_says(&play(&host, at(4, 6), letter('z')).await.unwrap().board, "`J _ Z Z`");
    let ended = races::finish(&host, &at(4, 9), race.race().unwrap()).await.unwrap();
    assert_says(&podium(ended).page, "🥇 **P5** · 2 of 2 solved");

    // The list's only word is that day's daily word, and so is not dealt again until that closes.
    let next_morning =
        |channel, number| Caller { now: time("2026-12-26 01:00"), ..at(channel, number) };
    for (channel, number, answer, parts, follow_up) in [
        (1, 1, "jazz", &["Word 2 of 3", "`_ _ Z Z`", "Turn: <@1>", "**P1** 3 "][..], "**P1** 11 "),
        (2, 2, "jazz", &["Word 1 of 2", "5 misses left", "P4"], "Word 2 of 2"),
        (3, 2, "jazz", &["Word 2", "Record: 2", "`_ A _ _`"], "Word 3"),
        (5, 2, "break a leg", &["Round 2 of 2", "$1,000"], "🥇"),
    ] {
        let board = moves::show(&host, &at(channel, number)).await.unwrap().board;
        for part in parts {
            assert_says(&board, part);
        }
        let solved = play(&host, next_morning(channel, number), solve(answer)).await.unwrap();
        match *solved.follow_up.unwrap() {
            FollowUp::Round(next) => assert_says(&next.board, follow_up),
            FollowUp::ClosingPost(post) => assert_says(&post.page, follow_up),
        }
    }
}

#[tokio::test]
async fn the_boards_and_the_pending_messages_of_format_2_are_kept() {
    let released = Database::of_fixture(FORMAT_2);
    let (in_play, finished) = ("channel = 1 AND is_over = 0", "channel = 1 AND is_over = 1");
    released
        .run(&format!(
            "DELETE FROM boards; UPDATE games SET owed_at = NULL;
             INSERT INTO boards SELECT id, 7, guild FROM games WHERE {in_play};
             INSERT INTO boards SELECT id, 5, guild FROM games WHERE {in_play};
             INSERT INTO boards SELECT id, 3, guild FROM games WHERE {finished};
             UPDATE guilds SET recap_day = 20812, recap_claimed_at = 1;
             UPDATE games SET owed_at = 1 WHERE channel = 6 OR {finished}"
        ))
        .await;
    let (host, database) = open_released(released).await;
    let stored = async |condition: &str| {
        let query =
            sqlx::query_scalar(AssertSqlSafe(format!("SELECT id FROM games WHERE {condition}")));
        let job = Job::Game(query.fetch_one(&mut database.connect().await).await.unwrap());
        (messages_of(&host, job).await, due(&host, NOON).await.contains(&job))
    };
    let (shown, _) = stored(in_play).await;
    assert!(shown.board == Some(MessageId(7)) && shown.obsolete.contains(&MessageId(5)));
    assert!(shown.posted_revision.is_some());
    let (waiting, is_due) = stored("channel = 6 AND is_over = 0").await;
    assert!(waiting.posted_revision.is_none() && is_due);
    let (owing, is_due) = stored(finished).await;
    assert!(!owing.has_podium && owing.posted_revision.is_some() && is_due);
    assert_eq!(owing.board, Some(MessageId(3)), "its ending may not have been shown");
    assert!(recap_at(&host, time("2026-12-26 08:00")).await.is_some(), "it was only claimed");
    assert!(stored("channel = 3 AND is_over = 1").await.0.has_podium);
}

#[tokio::test]
async fn the_points_of_stored_results_stay_as_they_were() {
    let database = Database::of_fixture(FORMAT_2);
    database.run("UPDATE results SET points = 3; UPDATE totals SET points = 3 * wins").await;
    let host = open(&database).await;
    assert_says(&profile_at(&host, caller(1)).await, "6 wins · 18 points");
    let page = leaderboard_of(&host, &caller(1), Period::All).await;
    assert_says(&page, "**P1** · 18 points, 6 wins");
    assert_says(&page, "daily word\n🥇 **P1** · 3 points");
    assert_says(&start_daily(&host, &caller(1)).await.unwrap().board, "Score: 3 points");
    let race = races::show(&host, &at(4, 9)).await.unwrap().unwrap();
    assert_says(&race.board, "**P5** 🟦🟦 🏁 · 6 points");
}

#[tokio::test]
async fn the_bans_settings_and_set_up_channel_of_format_2_still_hold() {
    let (host, _database) = open_copy(FORMAT_2).await;
    let (banned, blocked) = moderation::overview(&host, &admin()).await.unwrap();
    assert_eq!(
        (banned, blocked),
        (vec![Player::new(PlayerId(7), "P7", "")], vec!["spoiler".to_owned()])
    );
    let settings = settings::change(&host, &admin(), NewSettings::default()).await.unwrap();
    assert_says(&settings, "Berlin");
    assert_eq!(exported(&host, "pets").await[0], "turtle,,Schildkröte");

    let there = Caller { channel: ChannelId(6), ..admin() };
    let page = channel_setup::change(&host, &there, ChannelSetupChange::default()).await.unwrap();
    for part in ["animals", "Autoplay is on", "recap is on"] {
        assert_says(&page, part);
    }
    assert!(moves::show(&host, &at(6, 1)).await.unwrap().is_waiting);
    let recap = recap_at(&host, time("2026-12-26 08:00")).await.unwrap();
    assert_eq!(recap.channel, ChannelId(6));
    for part in ["It was **JAZZ**", "🥇 **P1**"] {
        assert_says(&recap.page, part);
    }
}

#[tokio::test]
async fn a_change_to_a_list_from_before_the_upgrade_can_still_be_undone() {
    let released = Database::of_fixture(FORMAT_2);
    // The rows with which format 2 kept the version that `pets` had before its upload.
    let replaced = format!(
        r#"INSERT INTO list_versions VALUES (7, {GUILD}, 'words', 'en', 1, 4, 0, 'pets');
           INSERT INTO list_chunks VALUES (7, 0, 'cow' || char(10));
           UPDATE list_changes SET state = REPLACE(state, '"before":null', '"before":7') WHERE name = 'pets'"#
    );
    released.run(&replaced).await;
    let (host, database) = open_released(released).await;
    assert_eq!(database.count("owed_purges").await, 1);
    cleanup::clean_up(&host, NOON).await.unwrap();
    upload(&host, "pets", ListKind::Words, "elk").await.unwrap();
    for expected in ["turtle,,Schildkröte", "cow"] {
        versions::undo_latest(&host, &admin(), "pets").await.unwrap();
        assert_eq!(exported(&host, "pets").await[0], expected);
    }
    assert_says(&versions::undo_latest(&host, &admin(), "terms").await.unwrap(), "gone again");
}
