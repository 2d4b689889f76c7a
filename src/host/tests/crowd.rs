//! Seeded random play by many people at once.

use futures_util::future::join_all;
use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    games::Mode,
    testing::{letter, solve, typed},
};

const PLAYERS: u64 = 6;

fn random_action(rng: &mut StdRng) -> Action {
    let key = *['j', 'a', 'z', 'y', 'b', 'c', 'e', 'f', 'g', 'h', 'o', '7'].choose(rng).unwrap();
    match rng.random_range(0..30) {
        0..5 => Action::Join,
        5 => Action::Leave,
        6 => Action::Quit { as_moderator: false },
        7 => Action::Play(Move::Hint),
        8..11 => Action::Play(solve(["jazzy", "fuzzy"].choose(rng).unwrap())),
        11..16 => Action::Play(typed("spin", "")),
        16..18 => Action::Play(typed("vowel", &key.to_string())),
        _ => Action::Play(letter(key)),
    }
}

#[tokio::test]
async fn a_crowd_cannot_break_a_table() {
    let (host, database) = host_with("jazzy").await;
    let mut rng = rng(5);
    let mut now = NOON;
    let mut wins = 0;
    for number in 0..12 {
        let wheel = start("wheel", json!({ "list": "words", "mode": "turns", "rounds": 1 }));
        let start = [ghost("open"), ghost("turns"), wheel][number % 3].clone();
        let mode = start.mode;
        let id = host.starts.start(&Caller { now, ..caller(1) }, start).await.unwrap().game.id;
        let mut before = store(&host).game(id).await.unwrap().unwrap();
        while !before.table.game.is_over() {
            now = now + Duration::from_secs(rng.random_range(0..25));
            let skipped = host.moves.skip(CHANNEL, now).await.unwrap();
            let requests: Vec<_> = (1..=PLAYERS)
                .map(|n| (Caller { now, ..caller(n) }, random_action(&mut rng)))
                .collect();
            let outcomes = join_all(
                requests
                    .iter()
                    .map(|(caller, action)| host.moves.act(caller, None, action.clone())),
            )
            .await;
            assert!(
                outcomes.iter().all(|outcome| matches!(outcome, Ok(_) | Err(Error::Refused(_))))
            );

            // Each accepted action made one revision, and no refusal made any.
            let after = store(&host).game(id).await.unwrap().unwrap();
            let revisions: Vec<i64> =
                skipped.iter().chain(outcomes.iter().flatten()).map(|view| view.revision).collect();
            assert_eq!(
                revisions,
                (before.table.revision + 1..=after.table.revision).collect::<Vec<_>>()
            );
            assert!(!revisions.is_empty() || after == before);

            let in_memory = host.moves.tables.slots().lock(HERE).await.clone();
            assert_eq!(in_memory, Some(after.clone()).filter(|game| !game.table.game.is_over()));
            if mode == Mode::Turns && in_memory.is_some() {
                let may_move =
                    |&number: &u64| after.table.check_may_move(PlayerId(number), now).is_ok();
                assert_eq!((1..=PLAYERS).filter(may_move).count(), 1);
            }
            before = after;
        }
        let is_won = host.moves.view(before).await.unwrap().board.text.contains(" won");
        assert_eq!(
            database.count(&format!("results WHERE game_id = {id} AND won = 1")).await,
            i64::from(is_won)
        );
        wins += i32::from(is_won);
    }
    assert!(wins >= 4, "only {wins} games were won");
}
