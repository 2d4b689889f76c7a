//! Tests of the store. They run on SQLite, or on PostgreSQL when `TEST_POSTGRES_URL` is set.

mod opening;
mod retention;
mod safety;
mod saving;
mod standings;

use std::{collections::BTreeSet, time::Duration};

use sqlx::Connection;

use super::*;
use crate::{
    calendar::{Day, Time},
    games::{Mode, Move},
    ids::{ChannelId, GameId, GuildId, ListVersion, PlayerId, RequestId},
    standings::{LeaderboardScope, Period, RankedGames},
    table::{Action, Seating, Table, TableSetup},
    testing::{Database, begin, json, letter, list_of, player, rng, setup, solve, start_options},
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
    let game = begin(&start_options("ghost", json!({})), &list_of(ListKind::Words, &["jazz"]));
    let channel = ChannelId(id as u64);
    StoredGame {
        id: GameId(id),
        place: Place::Channel(channel),
        guild,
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
    let info = ListInfo {
        id: id.clone(),
        kind,
        alphabet,
        entries: entries.count(),
        bytes,
        is_hidden: false,
    };
    let settings = store.touch_guild(guild, PlayerId(1), NOW).await.unwrap();
    store.write_version(guild, &info, &entries, NOW).await.unwrap();
    let list_change = pets_version_change(version);
    assert_eq!(
        store.save_settings(guild, &settings, Some(&list_change), NOW).await.unwrap(),
        SaveOutcome::Saved
    );
    id
}
