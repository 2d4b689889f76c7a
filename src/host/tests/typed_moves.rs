//! Which board a typed move goes to.

use super::*;

const MINUTE: Duration = Duration::from_mins(1);

/// Player 9 has started a race of ten hours and a shared game in the channel.
async fn busy_channel() -> (Host, Database, RaceId, GameRef) {
    let (host, database) = host_with_points().await;
    let long_race = start_options("ghost", json!({ "mode": "race", "minutes": 600 }));
    let race = start_game(&host, &caller(9), long_race).await.unwrap().race().unwrap();
    let shared = start_game(&host, &caller(9), ghost("open")).await.unwrap().game;
    (host, database, race, shared)
}

/// The board on which a typed hint is given, or None if it is refused as unclear.
async fn lands_on(host: &Host, caller: Caller) -> Option<Occasion> {
    let view = play(host, caller, Move::Hint).await.unwrap();
    (!view.board.text.contains("which board you meant")).then_some(view.game.occasion)
}

async fn solve_by_typing(host: &Host, caller: Caller, game: GameRef) -> View {
    let secret = secret_of(&store(host).game(game.id).await.unwrap().unwrap());
    play(host, caller, solve(&secret)).await.unwrap()
}

#[tokio::test]
async fn a_typed_move_goes_to_the_board_that_was_used_last() {
    let (host, database, race, shared) = busy_channel().await;
    let (daily, racing) = (Occasion::Daily(NOON.utc_day()), Occasion::Race { race });
    start_daily(&host, &caller(1)).await.unwrap();
    let host = restart(host, &database).await;
    assert_eq!(lands_on(&host, later(1, 9 * MINUTE)).await, Some(daily));
    assert_eq!(lands_on(&host, later(1, 18 * MINUTE)).await, Some(daily));
    assert_eq!(refusal(play(&host, at(2, 1), Move::Hint).await), HostRefusal::NoGame.into());

    let board = enter(&host, caller(2), race, WantedBoard::Latest).await.game;
    assert_eq!(lands_on(&host, caller(2)).await, Some(racing));
    moves::act(&host, &caller(2), Some(shared), Action::Play(letter('x'))).await.unwrap();
    let host = restart(host, &database).await;
    assert_eq!(lands_on(&host, caller(2)).await, Some(Occasion::Shared));
    moves::act(&host, &caller(2), Some(board), Action::Play(letter('x'))).await.unwrap();
    assert_eq!(solve_by_typing(&host, caller(2), board).await.game, board);
    assert_eq!(database.count("boards_in_use WHERE player = 2").await, 0);
    assert_eq!(lands_on(&host, caller(2)).await, Some(Occasion::Shared));

    enter(&host, caller(3), race, WantedBoard::Latest).await;
    races::finish(&host, &caller(9), race).await.unwrap();
    assert_eq!(lands_on(&host, caller(3)).await, Some(Occasion::Shared));
}

#[tokio::test]
async fn a_move_that_could_mean_either_board_is_refused_and_the_next_is_clear() {
    let (host, database, _, shared) = busy_channel().await;
    let daily = start_daily(&host, &caller(1)).await.unwrap().game;
    cleanup::clean_up(&host, NOON + 300 * MINUTE).await.unwrap();
    let host = restart(host, &database).await;
    let refused = solve_by_typing(&host, later(1, 300 * MINUTE), daily).await;
    assert_says(&refused.board, "that didn't count");
    assert_eq!((refused.game, refused.viewer), (daily, Viewer::Only(PlayerId(1))));
    assert_eq!(database.count("games WHERE revision > 0").await, 0);

    let press = Action::Play(letter('x'));
    moves::act(&host, &later(1, 301 * MINUTE), Some(shared), press).await.unwrap();
    for wait in [309, 318] {
        assert_eq!(lands_on(&host, later(1, wait * MINUTE)).await, Some(Occasion::Shared));
    }
    assert_eq!(lands_on(&host, later(1, 328 * MINUTE)).await, None);
    assert!(solve_by_typing(&host, later(1, 329 * MINUTE), daily).await.is_over);
}

#[tokio::test]
async fn with_only_one_board_to_mean_a_late_move_goes_there() {
    let (host, _database) = host_with_points().await;
    let daily = start_daily(&host, &caller(1)).await.unwrap().game.occasion;
    assert_eq!(lands_on(&host, later(1, 300 * MINUTE)).await, Some(daily));
    start_game(&host, &later(9, DAY), ghost("open")).await.unwrap();
    assert_eq!(lands_on(&host, later(1, DAY)).await, Some(Occasion::Shared), "the day has closed");
}

#[tokio::test]
async fn neither_a_refusal_nor_a_daily_word_in_between_takes_typed_moves_from_a_race() {
    let (host, database, race, _) = busy_channel().await;
    let board = enter(&host, caller(1), race, WantedBoard::Latest).await.game;
    let daily = start_daily(&host, &later(1, MINUTE)).await.unwrap().game;
    let host = restart(host, &database).await;
    let joined = moves::act(&host, &later(1, MINUTE), None, Action::Join).await;
    assert_eq!(refusal(joined), TableRefusal::NoSeatsHere.into());
    for expected in [daily, board] {
        let view = solve_by_typing(&host, later(1, MINUTE), expected).await;
        assert!(view.game == expected && view.is_over);
    }
}
