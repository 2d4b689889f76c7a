//! Tests the results that a finished game records, and the standings that they make.

use super::*;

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
    win(&store, StoredGame { guild: GuildId(9), ..plain_game(5) }, 2, NOW).await;
    let standings = async |game: Option<_>, period| -> Vec<(u64, i64)> {
        let games = game.map_or(RankedGames::All, RankedGames::Only);
        let standings = store
            .ranking(GUILD, LeaderboardScope { games, period }, NOW.utc_day(), 0..10, None)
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
