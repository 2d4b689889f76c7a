//! Helpers for the host's tests, which run on SQLite, or on PostgreSQL when `TEST_POSTGRES_URL` is
//! set. The tests pass in the time instead of reading a clock.

mod bans_and_resets;
mod challenge_races;
mod conversations;
mod crowd;
mod daily_recaps;
mod daily_reminders;
mod daily_words;
mod damage;
mod days;
mod defaults;
mod early_ends;
mod fairness;
mod fixture;
mod fixture_3;
mod forgetting;
mod hidden_lists;
mod kicks;
mod leaderboards;
mod list_edits;
mod lobbies;
mod matches;
mod moving;
mod names;
mod neighbours;
mod paused_channels;
mod practising;
mod progress_reports;
mod race_reports;
mod race_rules;
mod racing;
mod retention;
mod scheduling;
mod secrets;
mod set_up_channels;
mod typed_moves;
mod undo;
mod upload_choices;
mod uploading;

use std::time::Duration;

use super::{
    admin::{expulsions, moderation, settings},
    error::HostRefusal,
    lists::{browse, edits, uploads, versions},
    play::{
        lobbies as lobby_actions, lobby_starts, moves, practice, racers, races, starts, threads,
    },
    reports::{finished_games, matches as match_reports, progress, standings},
    scheduled::{channel_setup, cleanup, jobs, membership, recaps, reminders},
    *,
};
use crate::{
    calendar::{Time, Zone},
    games::{Move, Occasion, Side, StartOptions},
    i18n::Locale,
    ids::{ChannelId, GameId, GuildId, PlayerId, RaceId, RequestId},
    lobby::LobbyAction,
    page::{Page, Viewer},
    refusal::Refusal,
    standings::{LeaderboardScope, Period, RankedGames},
    store::{DailyWord, Job, LEASE, Messages, Place, StoredGame},
    table::{Action, TableRefusal},
    testing::{
        Database, json, letter, numbered_words, page, player, rng, solve, start_options, time,
    },
    words::{Entry, ListKind, ListName, ListRequest},
};

const DAY: Duration = Duration::from_hours(24);
/// Noon UTC on 2026-12-25, the time at which tests start.
const NOON: Time = Time(20_812 * 86_400_000 + 43_200_000);
const GUILD: GuildId = GuildId(4 << 22);
const DIRECT_MESSAGE: GuildId = GuildId::of_direct_message(ChannelId(8));
/// Six letters that no word of [`host_for_a_class`] has, which lose any of them.
const SIX_MISSES: &str = "MNOPQR";
const CHANNEL: ChannelId = ChannelId(1);
const HERE: Place = Place::Channel(CHANNEL);

async fn open(database: &Database) -> Host {
    open_at(database, NOON).await
}

async fn open_at(database: &Database, now: Time) -> Host {
    let store = Store::open(&database.url).await.unwrap();
    let host = Host::open(store, Shards::all(1), 1 << 30, rng(next_seed()), now).await.unwrap();
    host.connectivity.mark_connected(0, Time(0));
    host
}

fn store(host: &Host) -> &Store {
    &host.store
}

fn ghost(mode: &str) -> StartOptions {
    start_options("ghost", json!({ "mode": mode }))
}

/// Returns a new random seed. Seeds differ between the hosts of one test, so that their game ids do
/// too, but are the same in every run.
fn next_seed() -> u64 {
    thread_local!(static NEXT: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
    NEXT.replace(NEXT.get() + 1)
}

async fn restart(host: Host, database: &Database) -> Host {
    store(&host).close().await;
    drop(host);
    open(database).await
}

/// Opens a host on a new database, with these words as the server's default list.
async fn host_with(words: &str) -> (Host, Database) {
    let database = Database::new().await;
    let host = open(&database).await;
    upload(&host, "words", ListKind::Words, words).await.unwrap();
    (host, database)
}

/// Opens a host whose default list is long enough to give points. Each word is worth 9 points to a
/// player who solves it at once.
async fn host_with_points() -> (Host, Database) {
    host_with(&words_worth_nine().join("\n")).await
}

/// Opens a host whose default list has thirty words, each of two letters from A to F and an X.
async fn host_for_a_class() -> (Host, Database) {
    let pairs = ('A'..='F').flat_map(|first| ('A'..='F').map(move |second| (first, second)));
    let words: Vec<String> =
        pairs.filter(|(a, b)| a != b).map(|(a, b)| format!("{a}{b}X")).collect();
    host_with(&words.join("\n")).await
}

/// Returns thirty words of three different letters, all ending in X.
fn words_worth_nine() -> Vec<String> {
    let has_no_double =
        |word: &String| word.chars().all(|letter| word.matches(letter).count() == 1);
    numbered_words(34).into_iter().filter(has_no_double).take(30).collect()
}

async fn upload(host: &Host, name: &str, kind: ListKind, text: &str) -> Result<Page, Error> {
    let upload = UploadOptions {
        name: ListName::new(name),
        kind: Some(kind),
        becomes_default: Some(true),
        ..UploadOptions::default()
    };
    uploads::upload(host, &admin(), upload, "list.txt".into(), async { Ok(text.into()) }).await
}

/// Builds a new request from player `number` in channel 1, at noon.
fn caller(number: u64) -> Caller {
    Caller {
        player: player(number),
        guild: GUILD,
        channel: CHANNEL,
        parent: None,
        locale: Locale::En,
        server_locale: Locale::En,
        is_admin: false,
        is_moderator: false,
        may_write: true,
        may_create_threads: true,
        bot_may_post: true,
        now: NOON,
        request: RequestId(rand::random()),
        answer_token: None,
    }
}

/// Builds a new request from player `number` in the given channel.
fn at(channel: u64, number: u64) -> Caller {
    Caller { channel: ChannelId(channel), ..caller(number) }
}

fn admin() -> Caller {
    Caller { is_admin: true, is_moderator: true, ..caller(99) }
}

/// Builds a request from a moderator who is not an admin, in a channel that has no game.
fn moderator_elsewhere() -> Caller {
    Caller { is_moderator: true, ..at(77, 98) }
}

/// Builds a request from player `number`, made `wait` after noon.
fn later(number: u64, wait: Duration) -> Caller {
    Caller { now: NOON + wait, ..caller(number) }
}

/// Builds a request from player `number` at a UTC time such as `2027-01-05 12:00`.
fn on(when: &str, number: u64) -> Caller {
    Caller { now: time(when), ..caller(number) }
}

async fn set_zone(host: &Host, when: &str, zone: &str) -> Page {
    let new = NewSettings { zone: Zone::named(zone), ..NewSettings::default() };
    settings::change(host, &Caller { now: time(when), ..admin() }, new).await.unwrap()
}

async fn start_game(host: &Host, caller: &Caller, options: StartOptions) -> Result<View, Error> {
    starts::start(host, caller, StartRequest::New(options)).await
}

async fn start_daily(host: &Host, caller: &Caller) -> Result<View, Error> {
    starts::start(host, caller, StartRequest::Daily).await
}

async fn play_again(host: &Host, caller: &Caller, previous: GameRef) -> Result<View, Error> {
    starts::start(host, caller, StartRequest::Replay { previous, options: None }).await
}

async fn open_lobby(host: &Host, caller: &Caller) -> Result<View, Error> {
    starts::start(host, caller, StartRequest::Lobby { previous: None }).await
}

async fn another_game(host: &Host, caller: &Caller, previous: GameRef) -> Result<View, Error> {
    starts::start(host, caller, StartRequest::Lobby { previous: Some(previous) }).await
}

/// Has player 1 open a lobby and pick these menu entries, and players 2 to `count` join it.
async fn gather(host: &Host, count: u64, entries: &[&str]) -> GameId {
    let lobby = open_lobby(host, &caller(1)).await.unwrap().game.id;
    let choices = entries.iter().map(|entry| (1, LobbyAction::Choose(entry.parse().unwrap())));
    for (number, action) in choices.chain((2..=count).map(|number| (number, LobbyAction::Join))) {
        lobby_actions::act(host, &caller(number), lobby, action).await.unwrap();
    }
    lobby
}

/// Presses a lobby's `Start`, and returns the first view of its game.
async fn start_from(host: &Host, caller: &Caller, lobby: GameId) -> View {
    next_board(lobby_starts::start_game(host, caller, lobby).await.unwrap())
}

async fn play(host: &Host, caller: Caller, attempt: Move) -> Result<View, Error> {
    moves::act(host, &caller, None, Action::Play(attempt)).await
}

/// Solves the game in the caller's channel.
async fn win(host: &Host, caller: Caller) -> View {
    let game = store(host).game_at(Place::Channel(caller.channel)).await.unwrap().unwrap();
    play(host, caller, solve(&secret_of(&game))).await.unwrap()
}

/// Starts a game as the caller, solves it at once, and returns the finished board.
async fn win_alone(host: &Host, caller: Caller) -> Page {
    let starter = Caller { request: RequestId(rand::random()), ..caller.clone() };
    start_game(host, &starter, ghost("open")).await.unwrap();
    win(host, caller).await.board
}

/// Stores `word` as today's daily word from the list `words`, however short that list is.
async fn deal_daily(host: &Host, word: &str) {
    let lists = store(host).lists(GUILD).await.unwrap();
    let list = lists.into_iter().find(|list| list.id.name() == "words").unwrap().id;
    let word =
        DailyWord { list, secret: Entry { text: word.into(), ..Entry::default() }, tier: None };
    store(host).get_or_insert_daily_word(GUILD, NOON.utc_day(), &word).await.unwrap();
}

/// Opens the caller's daily game, and returns its view and its secret.
async fn open_daily(host: &Host, caller: &Caller) -> (View, String) {
    let opener = Caller { request: RequestId(rand::random()), ..caller.clone() };
    let view = start_daily(host, &opener).await.unwrap();
    let secret = secret_of(&store(host).game(view.game.id).await.unwrap().unwrap());
    (view, secret)
}

/// Plays the daily game with `misses` wrong answers and then the right one, and returns the word.
/// Six misses lose the game.
async fn play_daily(host: &Host, caller: Caller, misses: usize) -> String {
    let (view, secret) = open_daily(host, &caller).await;
    let wrong = ["zza", "zzb", "zzc", "zzd", "zze", "zzf"].into_iter().take(misses);
    for answer in wrong.chain([&*secret]).take(6) {
        let mover = Caller { request: RequestId(rand::random()), ..caller.clone() };
        moves::act(host, &mover, Some(view.game), Action::Play(solve(answer))).await.unwrap();
    }
    secret
}

/// Presses `Play` or `Next` in a race, and returns the racer's board.
async fn enter(host: &Host, caller: Caller, race: RaceId, wanted: WantedBoard) -> View {
    let entered = racers::open_board(host, &caller, race, wanted).await.unwrap();
    let RacerView::Board(view) = entered else { panic!("the race is over") };
    view
}

async fn review(host: &Host, caller: &Caller, game: GameRef) -> Result<Page, Error> {
    finished_games::game_page(host, caller, game, page("review"), Viewer::Only(caller.player.id))
        .await
}

async fn share(host: &Host, caller: &Caller, game: GameRef) -> Result<Page, Error> {
    finished_games::game_page(host, caller, game, page("share"), Viewer::Everyone).await
}

async fn leaderboard_of(host: &Host, caller: &Caller, period: Period) -> Page {
    standings::leaderboard(
        host,
        caller,
        LeaderboardScope { games: RankedGames::All, period },
        0,
        "turn",
    )
    .await
    .unwrap()
}

/// Returns the index of the first item of the page that `Previous` or `Next` leads to.
fn first_item_behind(page: &Page, label: &str) -> Option<usize> {
    let button = page.dynamic_buttons.iter().find(|button| button.label == label)?;
    button.argument.split(':').next()?.parse().ok()
}

async fn profile_at(host: &Host, reader: Caller) -> Page {
    standings::profile(host, &reader, &reader.player).await.unwrap()
}

/// Returns the current texts of a race's message and of its podium.
async fn race_texts(host: &Host, race: RaceId) -> [String; 2] {
    let stored = races::load(host, race).await.unwrap().unwrap();
    let racers = store(host).racers(&stored).await.unwrap();
    [stored.race.board(&racers, false).text, stored.race.podium(&racers).text]
}

/// Opens a racer's next word, solves it at once, and returns the word.
async fn solve_next(host: &Host, racer: Caller, race: RaceId) -> String {
    race_next(host, racer, race, "").await
}

/// Plays the word on a private board: first these wrong letters, and then its answer unless they
/// have lost it. Returns the word and the last view.
async fn play_word(host: &Host, player: &Caller, game: GameRef, misses: &str) -> (String, View) {
    let word = secret_of(&store(host).game(game.id).await.unwrap().unwrap());
    let mut views = Vec::new();
    for attempt in misses.chars().map(letter).chain([solve(&word)]).take(6) {
        let mover = Caller { request: RequestId(rand::random()), ..player.clone() };
        views.push(moves::act(host, &mover, Some(game), Action::Play(attempt)).await.unwrap());
    }
    (word, views.pop().unwrap())
}

/// Opens a racer's next word and plays it as [`play_word`] does. Returns the word.
async fn race_next(host: &Host, racer: Caller, race: RaceId, misses: &str) -> String {
    let game = enter(host, racer.clone(), race, WantedBoard::Next).await.game;
    play_word(host, &racer, game, misses).await.0
}

/// Returns the CSV report of a finished match or race.
async fn report_csv(host: &Host, game: GameRef) -> String {
    String::from_utf8(match_reports::report(host, &admin(), game).await.unwrap().files.unwrap().csv)
        .unwrap()
}

fn long_race(rounds: usize) -> StartOptions {
    start_options("ghost", json!({ "mode": "race", "rounds": rounds, "minutes": 600 }))
}

async fn quit(host: &Host) -> View {
    moves::act(host, &admin(), None, Action::Quit { as_moderator: true }).await.unwrap()
}

async fn due(host: &Host, now: Time) -> Vec<Job> {
    jobs::due_jobs(host, now).await.unwrap().into_iter().map(|(job, _)| job).collect()
}

/// Runs a job if it is due, finishes it as if its output had been shown, and returns that output.
async fn run_job(host: &Host, job: Job, now: Time) -> Option<JobOutput> {
    let JobResult { output, next } = jobs::run(host, job, now).await.unwrap()?;
    jobs::finish(host, job, now, next, true).await.unwrap();
    output
}

/// Runs a game's or race's job if it is due, and returns the view that it would show.
async fn view_at(host: &Host, job: Job, now: Time) -> Option<View> {
    let JobOutput::View(view) = run_job(host, job, now).await? else { panic!("it is no view") };
    Some(view)
}

/// Runs the job of a channel's game. Returns the new view if the job changed the game, as by
/// skipping a turn.
async fn skip(host: &Host, channel: ChannelId, now: Time) -> Option<View> {
    let game = store(host).game_at(Place::Channel(channel)).await.unwrap()?;
    let view = view_at(host, Job::Game(game.id), now).await?;
    (view.revision > game.table.revision).then_some(view)
}

async fn recap_at(host: &Host, now: Time) -> Option<Recap> {
    let JobOutput::Recap(recap) = run_job(host, Job::Recap(GUILD), now).await? else { panic!() };
    Some(recap)
}

/// Returns the stored message ids of a game, a race or a removal.
async fn messages_of(host: &Host, job: Job) -> Messages {
    host.store.messages(job).await.unwrap().unwrap().messages
}

fn next_board(finished: View) -> View {
    let FollowUp::Round(next) = *finished.follow_up.unwrap() else { panic!("no round follows") };
    next
}

fn podium(finished: View) -> Post {
    let FollowUp::ClosingPost(post) = *finished.follow_up.unwrap() else {
        panic!("no podium follows")
    };
    post
}

fn refusal<T>(outcome: Result<T, Error>) -> Refusal {
    match outcome.map(drop) {
        Err(Error::Refused(refusal)) => refusal,
        other => panic!("expected a refusal, got {other:?}"),
    }
}

#[track_caller]
fn assert_says(board: &Page, part: &str) {
    assert!(board.text.contains(part), "{part:?} not in {:?}", board.text);
}

/// Reads a Ghost Word game's secret from its stored form.
fn secret_of(game: &StoredGame) -> String {
    serde_json::to_value(&game.table.game).unwrap()["ghost"]["secret"]["text"]
        .as_str()
        .unwrap()
        .to_owned()
}

/// Exports a list and returns the lines of its entries.
async fn exported(host: &Host, name: &str) -> Vec<String> {
    let export = browse::export(host, &admin(), name).await.unwrap();
    str::from_utf8(export.as_ref()).unwrap().lines().skip(2).map(str::to_owned).collect()
}

/// Presses the Undo button under a page, `wait` after noon.
async fn undo(host: &Host, page: &Page, wait: Duration) -> Result<Page, Error> {
    assert!(page.buttons.contains(&crate::pages::lists::UNDO), "no Undo under {}", page.text);
    let request = RequestId(page.button_argument.parse().unwrap());
    versions::undo(host, &Caller { now: NOON + wait, ..admin() }, request).await
}

/// Presses a button of an import's report.
async fn press(host: &Host, caller: &Caller, page: &Page, label: &str) -> Result<Page, Error> {
    let choice = page.dynamic_buttons.iter().find(|choice| choice.label == label).expect(label);
    let (request, number) = choice.argument.split_once(':').unwrap();
    let (request, keeps) =
        (RequestId(request.parse().unwrap()), choice.command == crate::pages::lists::KEEP_SKIPPED);
    uploads::read_again(host, caller, request, number.parse().unwrap(), keeps).await
}

async fn assert_defaults(host: &Host, words: &str, phrases: &str) {
    let page = browse::overview(host, &admin(), 0).await.unwrap();
    assert_says(&page, &format!("plays **{words}**, and Wheel of Fortune plays **{phrases}**"));
}
