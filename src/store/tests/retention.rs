//! Tests what the clean-up deletes, and when.

use super::*;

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
    for (id, guild) in
        [(1, GUILD), (2, GuildId(5 << 22)), (3, GuildId::without_bot(ChannelId(5 << 22)))]
    {
        assert_eq!(
            store.insert_game(&StoredGame { guild, ..plain_game(id) }, None).await.unwrap(),
            SaveOutcome::Saved
        );
    }
    let shard: Shards = "1/2".parse().unwrap();
    store.clean_up(shard, NOW + Duration::from_hours(23)).await.unwrap();
    assert_eq!(store.count_live_games(shard).await.unwrap(), 1);
    assert_eq!(store.count_live_games("0/7".parse().unwrap()).await.unwrap(), 1);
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
            "entry_results",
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
