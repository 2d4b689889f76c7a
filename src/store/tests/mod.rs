//! Tests of the store. They run on SQLite, or on PostgreSQL when `TEST_POSTGRES_URL` is set.

use std::{collections::BTreeSet, time::Duration};

use sqlx::Connection;

use super::*;
use crate::{
    calendar::{Day, Time},
    games::{Mode, Move},
    ids::{ChannelId, GameId, GuildId, ListVersion, PlayerId, RequestId},
    standings::{LeaderboardScope, Period},
    table::{Action, Seating, Table, TableSetup},
    testing::{Database, begin, json, letter, list_of, player, rng, setup, solve, start},
    words::{Alphabet, Deck, DefaultLists, Entries, Entry, ListId, ListInfo, ListKind, Pool},
};

/// The tests' current time: midnight UTC at the start of a Friday.
const NOW: Time = Time(20_812 * 86_400_000);
const GUILD: GuildId = GuildId(4 << 22);

fn days(count: u64) -> Duration {
    Duration::from_hours(24 * count)
}

async fn open() -> (Store, Database) {
    let database = Database::new().await;
    (Store::open(&database.url).await.unwrap(), database)
}

/// Returns a new open game on the secret "jazz", in the channel with the same id as the game.
fn game(id: i64, guild: GuildId, list: ListId) -> StoredGame {
    let setup = TableSetup { list, ..setup(Mode::Open) };
    let game = begin(&start("ghost", json!({})), &list_of(ListKind::Words, &["jazz"]));
    let channel = ChannelId(id as u64);
    StoredGame {
        id: GameId(id),
        place: Place::Channel(channel),
        guild: Some(guild),
        channel,
        table: Table::new(setup, game, None, &Seating::alone(&player(1)), NOW),
        applied_requests: vec![RequestId(7)],
    }
}

fn plain_game(id: i64) -> StoredGame {
    game(id, GUILD, ListId::Builtin("english".into()))
}

/// Returns a copy of `game` after player `number` has made a move.
fn after_move(game: &StoredGame, number: u64, attempt: Move, now: Time) -> StoredGame {
    let mut game = game.clone();
    let list = list_of(ListKind::Words, &["jazz"]);
    game.table
        .apply_action(
            &player(number),
            &Action::Play(attempt),
            Pool::all_of(&list),
            now,
            &mut rng(1),
        )
        .unwrap();
    game
}

/// Inserts `game`, then saves the move with which player `number` solves it.
async fn win(store: &Store, game: StoredGame, number: u64, now: Time) {
    assert_eq!(store.insert_game(&game, None).await.unwrap(), SaveOutcome::Saved);
    assert_eq!(
        store
            .update_game(&mut after_move(&game, number, solve("jazz"), now), None, None)
            .await
            .unwrap(),
        SaveOutcome::Saved
    );
}

/// Returns the change that points the list name "pets" to `version`.
fn pets_version_change(version: ListVersion) -> VersionChange {
    VersionChange::Apply(UndoStep {
        request: RequestId(version.0 as u64),
        name: "pets".into(),
        before: None,
        after: Some(version),
        defaults_before: DefaultLists::default(),
        defaults_after: DefaultLists::default(),
        channels: Vec::new(),
    })
}

/// Stores `lines` as a new version of the server's list "pets".
async fn add_list(store: &Store, guild: GuildId, version: i64, lines: String) -> ListId {
    let version = ListVersion(version);
    let id = ListId::Stored { name: "pets".into(), version };
    let entries = Entries::from_lines(lines);
    let kind = ListKind::Words;
    let alphabet = Alphabet::ENGLISH;
    let bytes = entries.as_lines().len();
    let info = ListInfo { id: id.clone(), kind, alphabet, entries: entries.count(), bytes };
    let settings = store.touch_guild(guild, NOW).await.unwrap();
    store.write_version(guild, &info, &entries, NOW).await.unwrap();
    let list_change = pets_version_change(version);
    assert_eq!(
        store.save_settings(guild, &settings, Some(&list_change), NOW).await.unwrap(),
        SaveOutcome::Saved
    );
    id
}

#[tokio::test]
async fn a_game_restores_equal_and_a_stale_save_is_turned_away() {
    let (store, database) = open().await;
    let first = plain_game(1);
    assert_eq!(store.insert_game(&first, None).await.unwrap(), SaveOutcome::Saved);
    assert_eq!(
        store.insert_game(&StoredGame { id: GameId(2), ..first.clone() }, None).await.unwrap(),
        SaveOutcome::Conflict
    );

    let second = after_move(&first, 1, letter('z'), NOW);
    assert_eq!(
        store.update_game(&mut second.clone(), None, None).await.unwrap(),
        SaveOutcome::Saved
    );
    assert_eq!(
        store
            .update_game(&mut after_move(&first, 2, solve("jazz"), NOW), None, None)
            .await
            .unwrap(),
        SaveOutcome::Conflict
    );
    assert_eq!(store.game_at(first.place).await.unwrap().as_ref(), Some(&second));
    assert_eq!(database.count("results").await, 0);

    let last = after_move(&second, 2, solve("jazz"), NOW);
    assert_eq!(
        [
            store.update_game(&mut last.clone(), None, None).await.unwrap(),
            store.update_game(&mut last.clone(), None, None).await.unwrap()
        ],
        [SaveOutcome::Saved, SaveOutcome::Conflict]
    );
    assert_eq!(
        (store.game_at(first.place).await.unwrap(), store.game(GameId(1)).await.unwrap()),
        (None, Some(last))
    );
    assert_eq!(database.count("results").await, 2);
}

#[tokio::test]
async fn the_last_move_and_its_results_stand_or_fall_together() {
    let (store, database) = open().await;
    let first = plain_game(1);
    assert_eq!(store.insert_game(&first, None).await.unwrap(), SaveOutcome::Saved);
    database.run("DROP TABLE totals").await;
    assert!(
        store
            .update_game(&mut after_move(&first, 1, solve("jazz"), NOW), None, None)
            .await
            .is_err()
    );
    assert_eq!(
        (store.game(GameId(1)).await.unwrap(), database.count("results").await),
        (Some(first), 0)
    );
}

#[tokio::test]
async fn standings_go_by_server_game_and_period_and_can_be_forgotten() {
    let (store, database) = open().await;
    for (id, number, days_ago) in [(1, 1, 0), (2, 2, 2), (3, 2, 10), (4, 3, 40)] {
        win(&store, plain_game(id), number, NOW - days(days_ago)).await;
    }
    win(&store, StoredGame { guild: Some(GuildId(9)), ..plain_game(5) }, 2, NOW).await;
    let standings = async |game, period| -> Vec<(u64, i64)> {
        let standings = store
            .ranking(GUILD, LeaderboardScope { game, period }, NOW.utc_day(), 0..10, None)
            .await
            .unwrap()
            .standings;
        standings.iter().map(|standing| (standing.player.id.0, standing.points)).collect()
    };
    assert_eq!(standings(None, Period::Today).await, [(1, 9)]);
    assert_eq!(standings(None, Period::Week).await, [(1, 9), (2, 9)]);
    assert_eq!(standings("ghost".parse().ok(), Period::Month).await, [(2, 18), (1, 9)]);
    assert_eq!(standings(None, Period::All).await, [(2, 18), (1, 9), (3, 9)]);
    assert_eq!(standings("wheel".parse().ok(), Period::All).await, []);
    assert_eq!(store.results_of(GUILD, PlayerId(2)).await.unwrap().len(), 2);

    store.forget(PlayerId(2), NOW).await.unwrap();
    assert_eq!(standings(None, Period::All).await, [(1, 9), (3, 9)]);
    for rows in ["results WHERE player = 2", "totals WHERE player = 2", "players WHERE id = 2"] {
        assert_eq!(database.count(rows).await, 0);
    }
}

#[tokio::test]
async fn a_result_of_an_unknown_game_is_not_taken_for_another() {
    let (store, database) = open().await;
    win(&store, plain_game(1), 1, NOW).await;
    database.run("UPDATE results SET game = 'chess'").await;
    win(&store, plain_game(2), 1, NOW).await;
    assert_eq!(store.results_of(GUILD, PlayerId(1)).await.unwrap().len(), 1);
}

#[tokio::test]
async fn a_direct_message_has_no_server_and_keeps_no_result() {
    let (store, database) = open().await;
    win(&store, StoredGame { guild: None, ..plain_game(1) }, 1, NOW).await;
    assert_eq!(store.game(GameId(1)).await.unwrap().unwrap().guild, None);
    assert_eq!(
        (database.count("games WHERE guild = 0").await, database.count("results").await),
        (1, 0)
    );
}

#[tokio::test]
async fn a_version_outlives_its_name_for_as_long_as_a_game_needs_it() {
    let (store, database) = open().await;
    let lines = "ЁЖ\t'; DROP TABLE lists; --\n".repeat(20_000);
    let old = add_list(&store, GUILD, 1, lines.clone()).await;
    win(&store, game(1, GUILD, old.clone()), 1, NOW).await;
    let new = add_list(&store, GUILD, 2, "CAT\n".into()).await;
    assert_eq!(
        store.lists(GUILD).await.unwrap().iter().map(|list| &list.id).collect::<Vec<_>>(),
        [&new]
    );

    store.clean_up(Shards::all(1), NOW + days(6)).await.unwrap();
    let info = store.version_info(&old).await.unwrap();
    assert_eq!(store.version_lines(&info).await.unwrap(), lines);
    store.clean_up(Shards::all(1), NOW + days(7)).await.unwrap();
    assert_eq!(
        [
            database.count("games").await,
            database.count("list_versions").await,
            database.count("list_chunks").await
        ],
        [0, 1, 1]
    );
}

#[tokio::test]
async fn each_process_cleans_up_only_its_own_shards() {
    let (store, database) = open().await;
    for (id, guild) in [(1, GUILD), (2, GuildId(5 << 22))] {
        assert_eq!(
            store
                .insert_game(&StoredGame { guild: Some(guild), ..plain_game(id) }, None)
                .await
                .unwrap(),
            SaveOutcome::Saved
        );
    }
    let shard: Shards = "1/2".parse().unwrap();
    store.clean_up(shard, NOW + Duration::from_hours(23)).await.unwrap();
    assert_eq!(store.count_live_games(shard).await.unwrap(), 1);
    store.clean_up(shard, NOW + days(1)).await.unwrap();
    assert!(
        store.game(GameId(1)).await.unwrap().is_some()
            && store.game(GameId(2)).await.unwrap().is_none()
    );
    assert_eq!(database.count("results").await, 0);
}

#[tokio::test]
async fn a_servers_data_goes_30_days_after_removal_unless_the_bot_returns() {
    let (store, database) = open().await;
    for (number, guild) in [(1, GuildId(1)), (2, GuildId(2))] {
        let list = add_list(&store, guild, number, "CAT\n".into()).await;
        win(&store, game(number, guild, list), 1, NOW).await;
        store.ban(guild, &player(1)).await.and(store.block(guild, "cat".into()).await).unwrap();
        store.mark_removed(guild, NOW).await.unwrap();
    }
    store.mark_member(GuildId(2)).await.unwrap();
    for (day, left) in [(29, 2), (30, 1)] {
        store.clean_up(Shards::all(1), NOW + days(day)).await.unwrap();
        for rows in [
            "guilds",
            "lists",
            "list_versions",
            "list_chunks",
            "results",
            "players",
            "bans",
            "blocked_words",
            "totals WHERE period = 'all'",
        ] {
            assert_eq!(database.count(rows).await, left, "{rows}");
        }
    }
    assert_eq!(store.guilds_with_bot(Shards::all(1)).await.unwrap(), [GuildId(2)]);
}

#[tokio::test]
async fn the_first_daily_word_stands() {
    let (store, _database) = open().await;
    let word = |text: &str| DailyWord {
        list: ListId::Builtin("english".into()),
        secret: Entry { text: text.into(), ..Entry::default() },
    };
    for offered in ["CAT", "DOG"] {
        assert_eq!(
            store.get_or_insert_daily_word(GUILD, Day(1), &word(offered)).await.unwrap(),
            word("CAT")
        );
    }
}

#[tokio::test]
async fn what_a_newer_version_wrote_is_refused_untouched() {
    let (store, database) = open().await;
    assert_eq!(store.insert_game(&plain_game(1), None).await.unwrap(), SaveOutcome::Saved);
    database
        .run(
            r#"UPDATE games SET state = '{"format": 99}'; UPDATE _sqlx_migrations SET version = 99 WHERE version = 5"#,
        )
        .await;
    let error = store.game(GameId(1)).await.unwrap_err();
    assert!(error.to_string().contains("newer") && !is_damage(&error));
    store.close().await;
    drop(store);

    let file = || {
        database
            .is_sqlite()
            .then(|| std::fs::read(database.folder.path().join("ghostword.db")).unwrap())
    };
    let before = file();
    assert!(
        Store::open(&database.url).await.err().unwrap().to_string().contains("newer ghostword")
    );
    assert!(
        file() == before
            && database.count("_sqlx_migrations").await == db::migrations::LATEST_FORMAT as i64
    );
    assert!(
        Store::check_readiness(&database.url)
            .await
            .unwrap_err()
            .to_string()
            .contains("newer ghostword")
    );
}

#[tokio::test]
async fn a_stale_save_of_settings_or_of_a_deck_is_turned_away_whole() {
    let (store, database) = open().await;
    let settings = store.touch_guild(GUILD, NOW).await.unwrap();
    let list_change = pets_version_change(ListVersion(1));
    assert_eq!(store.save_settings(GUILD, &settings, None, NOW).await.unwrap(), SaveOutcome::Saved);
    assert_eq!(
        store.save_settings(GUILD, &settings, Some(&list_change), NOW).await.unwrap(),
        SaveOutcome::Conflict
    );
    assert_eq!(database.count("lists").await, 0);

    let list = ListId::Builtin("food".into());
    let deck = |seed, revision| StoredDeck { deck: Deck::shuffled(&mut rng(seed)), revision };
    for (seed, revision, saved) in [
        (1, 1, SaveOutcome::Saved),
        (2, 1, SaveOutcome::Conflict),
        (3, 2, SaveOutcome::Saved),
        (4, 2, SaveOutcome::Conflict),
    ] {
        assert_eq!(store.save_deck(GUILD, &list, &deck(seed, revision)).await.unwrap(), saved);
    }
    assert_eq!(store.deck(GUILD, &list).await.unwrap(), Some(deck(3, 2)));
}

#[tokio::test]
async fn only_a_database_that_is_away_is_an_outage() {
    let closed_port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let failure = async |url: &str| Store::open(url).await.err().unwrap();
    assert!(is_outage(&failure(&format!("postgres://me@{closed_port}/ghostword")).await));

    let not_a_database = Database::sqlite();
    std::fs::write(not_a_database.folder.path().join("ghostword.db"), [7; 4096]).unwrap();
    let (_store, database) = open().await;
    let missing = format!("{}_missing/ghostword", database.url);
    for url in [&not_a_database.url, &missing, "mysql://127.0.0.1"] {
        assert!(!is_outage(&failure(url).await), "{url}");
        assert!(Store::check_readiness(url).await.is_err(), "{url}");
    }
}

#[tokio::test]
async fn examining_a_database_changes_nothing() {
    let database = Database::new().await;
    let files = || {
        let paths = database.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect::<BTreeSet<_>>()
    };
    for _ in 0..2 {
        assert_eq!(Store::check_readiness(&database.url).await.unwrap(), Readiness::New);
    }
    assert!(files().is_empty());

    let store = Store::open(&database.url).await.unwrap();
    assert_eq!(
        Store::check_readiness(&database.url).await.unwrap(),
        Readiness::Ready,
        "while it is in use"
    );
    store.close().await;
    if let Some(writer) = store.writer {
        writer.into_connection().close().await.unwrap();
    }
    let before = files();
    assert_eq!(Store::check_readiness(&database.url).await.unwrap(), Readiness::Ready);
    assert!(files() == before);
}

/// Guards against a deadlock: PostgreSQL aborts one of two transactions that lock the same rows in
/// opposite orders.
#[tokio::test]
async fn a_player_can_be_erased_while_their_games_end() {
    let (store, _database) = open().await;
    let play = async {
        for id in 1..=100 {
            win(&store, plain_game(id), 1, NOW + Duration::from_secs(id as u64)).await;
        }
    };
    let erase = async {
        for _ in 0..100 {
            store.forget(PlayerId(1), NOW).await.unwrap();
        }
    };
    tokio::join!(play, erase);
    store.forget(PlayerId(1), NOW).await.unwrap();
    assert_eq!(store.results_of(GUILD, PlayerId(1)).await.unwrap(), []);
}
