//! The database as format 3 left it, which every later version must open whole.

use serde_json::Value;

use super::{
    fixture::{is_kept, open_copy, open_released, states},
    *,
};
use crate::testing::sheets_of;

const FORMAT_3: &str = "format-3.db";
const GROUP: GuildId = GuildId::without_bot(ChannelId(20));

#[tokio::test]
async fn every_game_race_and_lobby_is_read_without_loss() {
    let released = Database::of_fixture(FORMAT_3);
    let mut rows = Vec::new();
    for (table, key) in [("games", "table"), ("races", "race"), ("lobbies", "lobby")] {
        rows.extend(states(&released, table).await.into_iter().map(|(id, state)| (key, id, state)));
    }
    assert_eq!(rows.len(), 17);
    let (host, _database) = open_released(released).await;
    for (key, id, state) in rows {
        let read = match key {
            "table" => json!(store(&host).game(GameId(id)).await.unwrap().unwrap().table),
            "race" => json!(store(&host).race(RaceId(id)).await.unwrap().unwrap().race),
            _ => json!(store(&host).lobby(GameId(id)).await.unwrap().unwrap().lobby),
        };
        let stored: Value = serde_json::from_str(&state).unwrap();
        assert!(
            stored[key].is_object() && is_kept(&stored[key], &read),
            "{stored} was read as {read}"
        );
    }
}

#[tokio::test]
async fn the_party_show_lobby_test_practice_and_conversation_go_on() {
    let (host, _database) = open_copy(FORMAT_3).await;
    assert_says(&moves::show(&host, &at(11, 1)).await.unwrap().board, "Party · Word 1 of 2");
    assert_says(&moves::show(&host, &at(12, 1)).await.unwrap().board, "Toss-up");
    let lobby = lobby_actions::show(&host, &at(13, 1)).await.unwrap().unwrap();
    assert_says(&lobby.board, "Players (2)");
    assert_says(&start_from(&host, &at(13, 1), lobby.game.id).await.board, "from **P2**");

    let test = races::show(&host, &at(14, 1)).await.unwrap().unwrap().race().unwrap();
    assert_says(&enter(&host, at(14, 4), test, WantedBoard::Latest).await.board, "5 misses left");
    let learner = at(15, 5);
    let run = practice::start(&host, &learner, ListRequest::Default, UnfinishedRun::Resume).await;
    assert_says(&run.unwrap().board, "Practice · Word 2 of 11");

    let in_group =
        Caller { guild: GROUP, channel: ChannelId(20), bot_may_post: false, ..caller(6) };
    assert_says(&win(&host, in_group).await.board, "won");
}

#[tokio::test]
async fn the_lists_progress_and_reminder_still_hold() {
    let (host, _database) = open_copy(FORMAT_3).await;
    assert!(!browse::overview(&host, &caller(1), 0).await.unwrap().text.contains("final"));
    assert_says(&browse::overview(&host, &admin(), 0).await.unwrap(), "final");
    versions::undo_latest(&host, &admin(), "pets").await.unwrap();
    assert_eq!(exported(&host, "pets").await, ["cow"]);
    let workbook = progress::report(&host, &admin(), "words").await.unwrap().workbook;
    assert!(sheets_of(&workbook).concat().join("\n").contains("P5"));
    let recap = recap_at(&host, time("2026-12-26 08:00")).await.unwrap();
    assert_eq!(recap.reminded, [PlayerId(1)]);
}

#[tokio::test]
async fn measuring_and_erasing_a_server_reach_every_table() {
    let (host, database) = open_copy(FORMAT_3).await;
    store(&host).close().await;
    drop(host);
    let servers = Store::server_usage(&database.url).await.unwrap().unwrap();
    let guilds = Vec::from_iter(servers.iter().map(|server| server.guild));
    assert!(guilds[0] == GUILD && guilds.contains(&GROUP) && guilds.contains(&DIRECT_MESSAGE));
    Store::erase_servers(&database.url, &guilds).await.unwrap();

    let released = Database::of_fixture(FORMAT_3);
    let query = sqlx::query_scalar("SELECT name FROM sqlite_master WHERE type = 'table'");
    let tables: Vec<String> = query.fetch_all(&mut released.connect().await).await.unwrap();
    let of_no_server = ["_sqlx_migrations", "uptime", "owed_purges", "removals"];
    for table in tables.iter().filter(|table| !of_no_server.contains(&table.as_str())) {
        assert!(released.count(table).await > 0 && database.count(table).await == 0, "{table}");
    }
}
