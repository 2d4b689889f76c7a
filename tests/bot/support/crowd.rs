//! Simulates eight people who press and type in one channel without waiting for each other, and
//! checks the messages that remain afterwards.

use std::{
    collections::HashMap,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use serde_json::{Value, json};
use tokio::time::{Instant, sleep};

use super::{ADMIN, ANA, Bot, Channel, Shown, User, components, until};

const PEOPLE: u64 = 8;
/// The letters that the crowd guesses. Nine are in every word, so that games are both won and lost.
const LETTERS: [&str; 15] =
    ["A", "B", "C", "D", "E", "F", "G", "H", "I", "U", "V", "W", "X", "Y", "Z"];
const PHRASE: &str = "A big head";
const PING: &str = "it's your turn";

/// Uploads the crowd's lists to the channel's server, and sets a turn limit too long to run out.
pub async fn prepare(bot: &Bot, channel: Channel) {
    bot.upload(channel, b"abcdefghi\nihgfedcba", json!({})).await.whispers("Saved");
    let phrases = json!({ "kind": "phrases", "name": "phrases" });
    bot.upload(channel, PHRASE.as_bytes(), phrases).await.whispers("Saved");
    bot.command(channel, ADMIN, "settings", json!({ "turn_seconds": 3600 })).await;
}

/// Plays one game of Ghost Word after another with these options, for the duration `length`.
pub async fn play(bot: &Bot, channel: Channel, options: &Value, seed: u64, length: Duration) {
    let choose = |user, rng: &mut StdRng| choose_in_ghost_word(bot, channel, options, user, rng);
    act(bot, seed, length, choose).await;
}

/// Plays one two-round wheel match after another in turns mode, for the duration `length`.
pub async fn spin(bot: &Bot, channel: Channel, seed: u64, length: Duration) {
    act(bot, seed, length, |user, rng| choose_on_the_wheel(bot, channel, user, rng)).await;
}

/// Plays in the channel's running race for the duration `length`.
pub async fn race(bot: &Bot, channel: Channel, seed: u64, length: Duration) {
    act(bot, seed, length, |user, rng| choose_in_a_race(bot, channel, user, rng)).await;
}

/// Plays one party or show after another through a lobby, for the duration `length`. `game` is its
/// entry in the lobby's menu.
pub async fn gather(bot: &Bot, channel: Channel, game: &str, seed: u64, length: Duration) {
    act(bot, seed, length, |user, rng| choose_on_game_night(bot, channel, game, user, rng)).await;
}

/// Solves a show's phrases until its board is one that stands still, as it has no timer.
pub async fn stop_the_clock(bot: &Bot, channel: Channel) {
    let has_timer = |board: &Shown| board.text().contains("press **Solve**");
    until("a board without a timer", async || {
        sleep(Duration::from_secs(1)).await;
        let board = bot.run(channel, ADMIN, "board").await;
        for id in (2000..2000 + PEOPLE).filter(|_| has_timer(&board)) {
            if !bot.solve(channel, User { id, ..ANA }, PHRASE).await.is_private() {
                break;
            }
        }
        !has_timer(&board)
    })
    .await;
}

/// Has each person send the interactions that `choose` builds, at random intervals, for the
/// duration `length`.
async fn act(bot: &Bot, seed: u64, length: Duration, choose: impl Fn(User, &mut StdRng) -> Value) {
    let end = Instant::now() + length;
    let person = async |number: u64| {
        let user = User { id: 2000 + number, ..ANA };
        let mut rng = StdRng::seed_from_u64(seed * PEOPLE + number);
        while Instant::now() < end {
            // The interaction is built before the delay, so it may target an outdated board.
            let interaction = choose(user, &mut rng);
            sleep(Duration::from_millis(rng.random_range(100..500))).await;
            drop(bot.discord.interact(interaction));
            sleep(Duration::from_millis(rng.random_range(0..2500))).await;
        }
    };
    join_all((0..PEOPLE).map(person)).await;
}

fn choose_in_ghost_word(
    bot: &Bot,
    channel: Channel,
    options: &Value,
    user: User,
    rng: &mut StdRng,
) -> Value {
    let Some(board) = live_boards(bot, channel).pop() else {
        return bot.invocation(channel, user, "ghost", options.clone());
    };
    let open: Vec<_> =
        LETTERS.into_iter().filter(|letter| board.control(letter).is_some()).collect();
    let letter = open.choose(rng).unwrap();
    let action = rng.random_range(0..20);
    let Some(user) = choose_mover(&board, user, rng) else {
        return bot.pressing(&board, user, "Join");
    };
    match action {
        0 => bot.invocation(channel, user, "board", json!({})),
        1..6 => bot.invocation(channel, user, "guess", json!({ "letter": letter })),
        _ => bot.pressing(&board, user, letter),
    }
}

fn choose_on_the_wheel(bot: &Bot, channel: Channel, user: User, rng: &mut StdRng) -> Value {
    let Some(board) = live_boards(bot, channel).pop() else {
        return bot.invocation(channel, user, "wheel", json!({ "mode": "turns", "rounds": 2 }));
    };
    let Some(user) = choose_mover(&board, user, rng) else {
        return bot.pressing(&board, user, "Join");
    };
    let labels = LETTERS.into_iter().chain(["Spin"]);
    let open: Vec<_> = labels.filter(|label| board.control(label).is_some()).collect();
    match (rng.random_range(0..10), open.choose(rng)) {
        (0, _) => bot.invocation(channel, user, "board", json!({})),
        (1, _) | (_, None) => bot.invocation(channel, user, "solve", json!({ "answer": PHRASE })),
        (_, Some(label)) => bot.pressing(&board, user, label),
    }
}

fn choose_on_game_night(
    bot: &Bot,
    channel: Channel,
    game: &str,
    user: User,
    rng: &mut StdRng,
) -> Value {
    let messages = bot.messages(channel);
    let newest_with = |label| messages.iter().rfind(|it| it.control(label).is_some());
    if let Some(board) = live_boards(bot, channel).pop() {
        let user = player_in_turn(&board).map_or(user, |id| User { id, ..user });
        let open: Vec<_> = LETTERS.into_iter().filter(|it| board.control(it).is_some()).collect();
        let answer = if rng.random_bool(0.7) { PHRASE } else { "A bad idea" };
        match open.choose(rng) {
            _ if rng.random_bool(0.1) => bot.invocation(channel, user, "board", json!({})),
            Some(letter) if board.control("Solve").is_none() || rng.random_bool(0.4) => {
                bot.pressing(&board, user, letter)
            }
            _ => bot.invocation(channel, user, "solve", json!({ "answer": answer })),
        }
    } else if let Some(lobby) = newest_with("Start") {
        choose_in_a_lobby(bot, lobby, game, user, rng)
    } else if let Some(podium) = newest_with("Another game") {
        bot.pressing(podium, ADMIN, "Another game")
    } else {
        bot.invocation(channel, ADMIN, "play", json!({}))
    }
}

/// Has the admin set the lobby up, leave it and start it, while the crowd joins and brings words.
fn choose_in_a_lobby(bot: &Bot, lobby: &Shown, game: &str, user: User, rng: &mut StdRng) -> Value {
    let text = lobby.text();
    match (rng.random_range(0..8), lobby.control("My word")) {
        _ if !text.contains(&format!("· {game}")) => bot.pressing(lobby, ADMIN, game),
        _ if text.contains("3 rounds") => bot.pressing(lobby, ADMIN, "1 round"),
        _ if text.contains("): **Admin**") => bot.pressing(lobby, ADMIN, "Leave"),
        (0, _) => bot.invocation(lobby.channel, user, "board", json!({})),
        (1..4, _) if !text.contains("(1)") => bot.pressing(lobby, ADMIN, "Start"),
        (_, Some(button)) if text.matches('✍').count() < 3 => {
            let fields = [json!({ "type": 4, "custom_id": "secret" })];
            let form = json!({
                "custom_id": button["custom_id"], "components": fields, "opened_from": lobby.json
            });
            bot.submitting(&Shown { json: form, channel: lobby.channel }, user, &[PHRASE])
        }
        _ => bot.pressing(lobby, user, "Join"),
    }
}

/// Chooses who makes the next move. In turns mode, the player whose turn it is replaces `user` half
/// of the time. Returns `None` while the game waits for people to join.
fn choose_mover(board: &Shown, user: User, rng: &mut StdRng) -> Option<User> {
    match player_in_turn(board) {
        Some(id) if rng.random_bool(0.5) => Some(User { id, ..user }),
        None if board.control("Join").is_some() => None,
        _ => Some(user),
    }
}

fn choose_in_a_race(bot: &Bot, channel: Channel, user: User, rng: &mut StdRng) -> Value {
    let message = bot.messages(channel).into_iter().rfind(|it| it.control("Play").is_some());
    let message = message.expect("the race has a message");
    match rng.random_range(0..10) {
        0 => bot.invocation(channel, user, "board", json!({})),
        1..5 => bot.pressing(&message, user, "Play"),
        _ => bot.invocation(channel, user, "guess", json!({ "letter": LETTERS.choose(rng) })),
    }
}

/// Waits until each of the channel's games has exactly one board and each match one podium, and
/// then checks that the live board is current. `after_kills` tolerates leftover pings, whose ids a
/// killed process may have lost.
pub async fn assert_settles(bot: &Bot, channel: Channel, after_kills: bool) {
    let mut faults = Vec::new();
    let start = Instant::now();
    // The messages must also have stayed unchanged for longer than any response takes.
    let mut last_change = (Instant::now(), Vec::new());
    until("the channel to settle", async || {
        sleep(Duration::from_millis(200)).await;
        let texts: Vec<String> = bot.messages(channel).iter().map(Shown::text).collect();
        if texts != last_change.1 {
            last_change = (Instant::now(), texts);
        }
        faults = find_faults(bot, channel, after_kills).await;
        faults.is_empty() && last_change.0.elapsed().as_secs() >= 3
            || start.elapsed().as_secs() > 40
    })
    .await;
    assert!(faults.is_empty(), "{faults:?} in {:#?}\n{}", last_change.1, bot.log());
    if let Some(board) = live_boards(bot, channel).pop() {
        let without_countdown =
            |board: &Shown| board.text().split("<t:").next().unwrap().to_owned();
        let current = bot.run(channel, ADMIN, "board").await;
        assert_eq!(
            (without_countdown(&board), progress(&board)),
            (without_countdown(&current), progress(&current))
        );
    }
}

/// Compares the channel's messages with the games in the database, and describes each mismatch.
async fn find_faults(bot: &Bot, channel: Channel, after_kills: bool) -> Vec<String> {
    let games = async |is_over| {
        bot.database
            .count(&format!("games WHERE channel = {} AND is_over = {is_over}", channel.id))
            .await as usize
    };
    let (in_play, finished) = (games(0).await, games(1).await);
    let (messages, live) = (bot.messages(channel), live_boards(bot, channel));
    let count = |parts: &[&str]| {
        messages.iter().filter(|shown| parts.iter().all(|part| shown.text().contains(part))).count()
    };
    let pings: Vec<u64> =
        messages.iter().filter(|it| it.text().contains(PING)).flat_map(Shown::pings).collect();
    let in_turn = live.last().and_then(player_in_turn);
    let wrong_pings =
        pings.iter().filter(|&&id| Some(id) != in_turn).count() + pings.len().saturating_sub(1);
    let orphans =
        bot.orphans(channel).into_iter().filter(|it| !(after_kills && it.text().contains(PING)));
    let open_lobby = format!("lobbies WHERE open_in = {}", channel.id);
    let open_lobbies = bot.database.count(&open_lobby).await as usize;
    // A lobby that has started its game is one line, and each such game ends on one podium.
    let (lobbies, started) = (count(&["Game night"]), count(&["-# 🎲"]));
    let podiums =
        if started > 0 { started.saturating_sub(in_play) } else { count(&["It was", " 2 of 2"]) };
    let known = live.len() + count(&["It was"]) + count(&["The podium"]) + pings.len();
    let known = known + lobbies + started;
    let pending_jobs = if after_kills { count_pending_jobs(bot, channel).await } else { 0 };
    let checks = [
        ("pending jobs", pending_jobs, 0),
        ("live boards", live.len(), in_play),
        ("endings", count(&["It was"]), finished),
        ("podiums", count(&["The podium"]), podiums),
        ("open lobbies", lobbies, open_lobbies),
        ("wrong pings", if after_kills { 0 } else { wrong_pings }, 0),
        ("replies to deleted messages", orphans.count(), 0),
        ("other messages", messages.len() - known, 0),
    ];
    let failed = checks.into_iter().filter(|(_, found, expected)| found != expected);
    failed.map(|(what, found, expected)| format!("{what}: {found}, not {expected}")).collect()
}

/// Counts the jobs of the channel's games that are running or will run soon. Until they are done,
/// the bot may still be bringing the messages up to date after a restart.
async fn count_pending_jobs(bot: &Bot, channel: Channel) -> usize {
    let soon = (SystemTime::now() + Duration::from_mins(1)).duration_since(UNIX_EPOCH).unwrap();
    let rows = format!("games WHERE channel = {} AND due_at <= {}", channel.id, soon.as_millis());
    bot.database.count(&rows).await as usize
}

/// Returns the number of board states shown with simulated latency, and how many of them were older
/// than a state shown earlier for the same game.
pub fn count_steps_back(bot: &Bot) -> (usize, usize) {
    let world = bot.discord.world();
    let mut furthest = HashMap::new();
    let (mut states, mut steps_back) = (0, 0);
    for json in &world.distance.as_ref().unwrap().history {
        let shown = Shown { json: json.clone(), channel: Channel::new() };
        let Some(button) = shown.control("Solve").or(shown.control("Review")) else { continue };
        let game = button["custom_id"].as_str().unwrap().split(':').nth(1).unwrap().to_owned();
        let furthest = furthest.entry(game).or_insert(0);
        states += 1;
        steps_back += usize::from(progress(&shown) < *furthest);
        *furthest = progress(&shown).max(*furthest);
    }
    (states, steps_back)
}

/// Returns the number of used letter keys on a board, or `usize::MAX` once the game is over.
fn progress(board: &Shown) -> usize {
    let used = components(&board.json).into_iter().filter(|key| key["disabled"] == true);
    if board.control("Solve").is_some() { used.count() } else { usize::MAX }
}

fn live_boards(bot: &Bot, channel: Channel) -> Vec<Shown> {
    // The wheel's board has no `Solve` button while the player must pick a letter.
    let must_pick = |text: String| text.contains("Spin: $") || text.contains("Pick three");
    let is_live = |it: &Shown| it.control("Solve").is_some() || must_pick(it.text());
    bot.messages(channel).into_iter().filter(is_live).collect()
}

fn player_in_turn(board: &Shown) -> Option<u64> {
    board.text().split("Turn: <@").nth(1)?.split('>').next()?.parse().ok()
}
