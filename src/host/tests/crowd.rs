//! Seeded random play by many people at once.

use futures_util::future::join_all;
use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::testing::{letter, solve};

const PLAYERS: u64 = 6;

fn random_action(rng: &mut StdRng) -> Action {
    let typed = *['j', 'a', 'z', 'y', 'b', 'c', 'e', 'f', 'g', 'h', 'o', '7'].choose(rng).unwrap();
    match rng.random_range(0..30) {
        0..5 => Action::Join,
        5 => Action::Leave,
        6 => Action::Quit { as_moderator: false },
        7 => Action::Play(Move::Hint),
        8..11 => Action::Play(solve(["jazzy", "fuzzy"].choose(rng).unwrap())),
        11..16 => Action::Play(Move::Spin),
        16..18 => Action::Play(Move::Vowel(typed.into())),
        _ => Action::Play(letter(typed)),
    }
}

#[tokio::test]
async fn a_crowd_cannot_break_a_table() {
    let (host, database) = host_with("jazzy").await;
    let (mut rng, mut now, mut wins) = (rng(5), NOON, 0);
    for number in 0..12 {
        let wheel = Start::Wheel { list: Some("words".into()), rounds: Some(1) };
        let (start, mode) =
            [(GHOST, Mode::Open), (GHOST, Mode::Turns), (wheel, Mode::Turns)][number % 3].clone();
        let id = host.start(&Caller { now, ..caller(1) }, start, mode).await.unwrap().game.id;
        let mut before = host.store.game(id).await.unwrap().unwrap();
        while !before.table.game.is_over() {
            now = now + Duration::from_secs(rng.random_range(0..25));
            let skipped = host.skip(1, now).await.unwrap();
            let requests: Vec<_> = (1..=PLAYERS)
                .map(|n| (Caller { now, ..caller(n) }, random_action(&mut rng)))
                .collect();
            let outcomes = join_all(
                requests.iter().map(|(caller, action)| host.act(caller, None, action.clone())),
            )
            .await;
            assert!(
                outcomes.iter().all(|outcome| matches!(outcome, Ok(_) | Err(Error::Refused(_))))
            );

            // Each accepted action made one revision, and no refusal made any.
            let after = host.store.game(id).await.unwrap().unwrap();
            let revisions: Vec<i64> =
                skipped.iter().chain(outcomes.iter().flatten()).map(|view| view.revision).collect();
            assert_eq!(
                revisions,
                (before.table.revision + 1..=after.table.revision).collect::<Vec<_>>()
            );
            assert!(!revisions.is_empty() || after == before);

            let in_memory = host.tables.lock(Place::Channel(1)).await.clone();
            assert_eq!(in_memory, Some(after.clone()).filter(|game| !game.table.game.is_over()));
            if mode == Mode::Turns && in_memory.is_some() {
                let may_move =
                    |&number: &u64| after.table.check_may_move(PlayerId(number), now).is_ok();
                assert_eq!((1..=PLAYERS).filter(may_move).count(), 1);
            }
            before = after;
        }
        let is_won = host.view(&before).await.unwrap().board.text.contains(" won");
        assert_eq!(
            database.count(&format!("results WHERE game_id = {id} AND won = 1")).await,
            i64::from(is_won)
        );
        wins += i32::from(is_won);
    }
    assert!(wins >= 4, "only {wins} games were won");
}
