//! Helpers shared by the unit tests.

#[path = "../tests/bot/support/database.rs"]
mod database;
#[path = "../tests/bot/support/snapshots.rs"]
mod snapshots;

use std::path::PathBuf;

use clap::{Args, FromArgMatches};
pub use database::Database;
use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng};
use serde_json::Value;
pub use serde_json::json;
pub use snapshots::snapshot_settings;

use crate::{
    calendar::{Day, Time},
    commands::{Argument, Arguments},
    games::{
        self, BoardContext, CommandEffect, Game, GamePage, Mode, Move, Occasion, Side, Sides,
        StartOptions, WrittenWord,
    },
    i18n::Locale,
    ids::PlayerId,
    page::Page,
    player::{NameFilter, Player},
    settings::Settings,
    table::{MatchState, Seating, Table, TableSetup, TurnLimit},
    words::{Alphabet, Entry, ListId, ListKind, RawEntry, WordList},
};

pub fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

/// Returns a proptest configuration that runs `cases` cases from a fixed seed.
pub fn proptest_config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// Returns settings for a bot that never sends a request. Its API URL is an unused local port.
pub fn settings() -> Settings {
    let flags = ["", "--discord-api-url", "http://127.0.0.1:1"];
    let flags = Settings::augment_args(clap::Command::new("test")).get_matches_from(flags);
    Settings::from_arg_matches(&flags).unwrap()
}

/// Parses a UTC time such as `2027-01-05 12:00`.
pub fn time(text: &str) -> Time {
    Time(format!("{text}Z").parse::<jiff::Timestamp>().unwrap().as_millisecond())
}

pub fn day(date: &str) -> Day {
    time(&format!("{date} 00:00")).utc_day()
}

pub fn list_of(kind: ListKind, texts: &[&str]) -> WordList {
    list_in(Alphabet::ENGLISH, kind, texts)
}

pub fn list_in(alphabet: Alphabet, kind: ListKind, texts: &[&str]) -> WordList {
    assert!(texts.iter().all(|text| kind.validate(alphabet, text).is_ok()));
    WordList::new(alphabet, kind, texts.iter().copied().map(RawEntry::text_only).collect())
}

/// Returns `count` distinct words: AAX, ABX, ACX and so on.
pub fn numbered_words(count: usize) -> Vec<String> {
    let letter = |place: usize| char::from(b'A' + (place % 26) as u8);
    (0..count).map(|nth| format!("{}{}X", letter(nth / 26), letter(nth))).collect()
}

pub fn numbered_list(count: usize) -> WordList {
    list_of(ListKind::Words, &numbered_words(count).iter().map(String::as_str).collect::<Vec<_>>())
}

/// Returns the player with the id `number`. Player 1 is named P1, and so on.
pub fn player(number: u64) -> Player {
    Player::new(PlayerId(number), &format!("P{number}"), &format!("user{number}"))
}

pub fn letter(typed: impl ToString) -> Move {
    Move::Letter(typed.to_string())
}

pub fn solve(typed: &str) -> Move {
    Move::Solve(typed.into())
}

pub fn written(secret: &str, clue: &str) -> WrittenWord {
    WrittenWord { secret: secret.into(), clue: clue.into() }
}

/// Looks up the effect of a game's command or button by its name. Tests outside the games module
/// reach a game only that way, as players do.
fn effect_of(name: &str) -> CommandEffect {
    let mut commands = games::commands().into_iter();
    commands
        .find(|command| command.is_command(name) || command.control_prefix == Some(name))
        .unwrap()
        .effect
}

/// Converts a JSON object into a command's arguments.
pub fn arguments(options: Value) -> Arguments {
    let mut arguments = Arguments::default();
    for (name, value) in options.as_object().unwrap() {
        let argument = match value {
            Value::String(text) => Argument::Text(text.clone()),
            Value::Bool(flag) => Argument::Boolean(*flag),
            number => Argument::Integer(number.as_i64().unwrap()),
        };
        arguments.add(name, argument);
    }
    arguments
}

/// Returns the `StartOptions` that a slash command produces with the options in a JSON object.
pub fn start_options(command: &str, options: Value) -> StartOptions {
    let (CommandEffect::Start(read) | CommandEffect::StartAfterForm(_, read)) = effect_of(command)
    else {
        panic!("/{command} starts nothing")
    };
    read(&arguments(options))
}

/// Returns the move that a slash command produces with the given `letter` option.
pub fn typed_move(command: &str, letter: &str) -> Move {
    let CommandEffect::Move(read) = effect_of(command) else { panic!("/{command} is no move") };
    read(&arguments(json!({ "letter": letter })))
}

/// Returns the page that the named button opens.
pub fn page(button: &str) -> GamePage {
    let CommandEffect::Page(page) = effect_of(button) else { panic!("{button} shows no page") };
    page
}

/// Returns as many secrets as `options` draws: the list's entries in order, repeated if the list is
/// too short.
pub fn secrets(options: &StartOptions, list: &WordList) -> Vec<Entry> {
    let count = options.draws().unwrap().iter().map(|draw| draw.count).sum();
    (0..count).map(|nth: usize| list.entry((nth % list.entry_count()) as u32)).collect()
}

/// Starts a game as player 1, with the list's first entry as the secret.
pub fn begin(options: &StartOptions, list: &WordList) -> Game {
    options.first_round(list, &secrets(options, list), PlayerId(1)).unwrap()
}

/// Starts a game as player 1 on the list's first entry, and returns a table with that player
/// seated.
pub fn table_of(options: &StartOptions, list: &WordList, now: Time) -> Table {
    let rounds = options.length.map(|length| MatchState::new(length, &secrets(options, list), now));
    Table::new(setup(options.mode), begin(options, list), rounds, &Seating::alone(&player(1)), now)
}

/// Returns the setup of a shared English game that gives points and has the default turn limit.
pub fn setup(mode: Mode) -> TableSetup {
    TableSetup {
        mode,
        list: ListId::Empty(Alphabet::ENGLISH),
        locale: Locale::En,
        turn_limit: TurnLimit::DEFAULT,
        gives_points: true,
        occasion: Occasion::Shared,
        is_from_lobby: false,
        is_admins_race: false,
        is_joinable: false,
    }
}

/// Renders a game's board in English, with the given players seated and the first of them to move.
pub fn board_of(game: &Game, list: &WordList, seats: &[PlayerId]) -> Page {
    with_board_context(seats, |context| game.board(list, &context))
}

/// Calls `show` with the English `BoardContext` of a shared game, in which the given players are
/// seated and the first of them is to move.
pub fn with_board_context<T>(seats: &[PlayerId], show: impl FnOnce(BoardContext) -> T) -> T {
    let players: Vec<Player> = (1..=9).map(player).collect();
    let names = NameFilter::default().names(&players, Locale::En);
    let context = BoardContext {
        locale: Locale::En,
        occasion: Occasion::Shared,
        names: &names,
        starter: PlayerId(1),
        sides: &Sides::default(),
        seats: seats.iter().copied().map(Side::Player).collect(),
        to_move: seats.first().copied().map(Side::Player),
        progress: None,
        has_event_since_last_move: false,
    };
    show(context)
}

/// Returns the path and text of every Rust file under `src/`.
pub fn sources() -> Vec<(PathBuf, String)> {
    let mut sources = Vec::new();
    let mut paths = vec![PathBuf::from("src")];
    while let Some(path) = paths.pop() {
        if path.is_dir() {
            paths.extend(path.read_dir().unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            sources.push((path, text));
        }
    }
    sources
}

/// Returns the rows of each sheet of a workbook, with spaces between the cells and an apostrophe
/// before each that is text. Asserts that no cell is a formula.
pub fn sheets_of(workbook: &[u8]) -> Vec<Vec<String>> {
    use calamine::{Data, Reader, Xlsx};
    let mut workbook = Xlsx::new(std::io::Cursor::new(workbook)).unwrap();
    for name in workbook.sheet_names() {
        assert!(workbook.worksheet_formula(&name).unwrap().is_empty());
    }
    let cell = |cell: &Data| match cell {
        Data::String(text) => format!("'{text}"),
        other => other.to_string(),
    };
    let row = |cells: &[Data]| cells.iter().map(cell).collect::<Vec<_>>().join(" ");
    workbook.worksheets().iter().map(|(_, sheet)| sheet.rows().map(row).collect()).collect()
}
