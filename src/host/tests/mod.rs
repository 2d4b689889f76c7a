//! These run on SQLite, or on PostgreSQL when `TEST_POSTGRES_URL` is set. Time is pretended.

mod crowd;
mod fixture;
mod lists;
mod play;

use std::time::Duration;

use super::*;
use crate::{
    games::Move,
    table::{Action, Mode},
    testing::{Database, player, rng},
    words::{Kind, ListName},
};

/// 2026-12-25, at noon.
const NOON: Time = Time(20_812 * 86_400_000 + 43_200_000);
const GUILD: u64 = 4 << 22;
const GHOST: Start = Start::Ghost { list: None, difficulty: None };

async fn open(database: &Database) -> Host {
    Host::open(Store::open(&database.url).await.unwrap(), Shards::all(1), 1 << 30, rng(next_seed()))
        .await
        .unwrap()
}

/// Differs between the hosts of one test, as their game ids must, yet repeats from run to run.
fn next_seed() -> u64 {
    thread_local!(static NEXT: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    NEXT.replace(NEXT.get() + 1)
}

async fn restart(host: Host, database: &Database) -> Host {
    host.store.close().await;
    drop(host);
    open(database).await
}

/// A host whose server has these words as its default list.
async fn host_with(words: &str) -> (Host, Database) {
    let database = Database::new().await;
    let host = open(&database).await;
    upload(&host, "words", Kind::Words, words).await.unwrap();
    (host, database)
}

async fn upload(host: &Host, name: &str, kind: Kind, text: &str) -> Result<String, Error> {
    let upload = Upload {
        name: ListName::new(name),
        kind: Some(kind),
        becomes_default: true,
        ..Upload::default()
    };
    host.upload(&admin(), upload, "list.txt".into(), text.into()).await
}

/// A new request from a player in channel 1, at noon.
fn caller(number: u64) -> Caller {
    Caller {
        player: player(number),
        guild: GUILD,
        channel: 1,
        locale: Locale::En,
        server_locale: Locale::En,
        is_admin: false,
        is_moderator: false,
        now: NOON,
        receipt: rand::random(),
    }
}

fn admin() -> Caller {
    Caller { is_admin: true, ..caller(99) }
}

fn later(number: u64, wait: Duration) -> Caller {
    Caller { now: NOON + wait, ..caller(number) }
}

async fn play(host: &Host, caller: Caller, attempt: Move) -> Result<View, Error> {
    host.act(&caller, None, Action::Play(attempt)).await
}

async fn quit(host: &Host) -> View {
    host.act(&admin(), None, Action::Quit { as_moderator: true }).await.unwrap()
}

fn refusal<T>(outcome: Result<T, Error>) -> Refusal {
    match outcome.map(drop) {
        Err(Error::Refused(refusal)) => refusal,
        other => panic!("expected a refusal, got {other:?}"),
    }
}

#[track_caller]
fn assert_says(board: &Board, part: &str) {
    assert!(board.text.contains(part), "{part:?} not in {:?}", board.text);
}

/// A Ghost Word game's secret, as it is stored.
fn secret_of(game: &StoredGame) -> String {
    serde_json::to_value(&game.table.game).unwrap()["ghost"]["secret"]["text"]
        .as_str()
        .unwrap()
        .to_owned()
}
