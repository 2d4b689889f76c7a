//! Freezes the slash commands, and the ids of the buttons on a game's messages. People have learnt
//! the commands and stored games carry the ids, so these may gain lines but never lose or change
//! one.

use serde_json::Value;

use crate::support::*;

const COMMANDS: &str = include_str!("../fixtures/commands.txt");

/// Returns a line for a command and for each of its options, with their settings but no
/// descriptions.
fn outline(command: &Value, parent: &str) -> Vec<String> {
    let path = format!("{parent}{}", command["name"].as_str().unwrap());
    let mut line = path.clone();
    for key in [
        "type",
        "contexts",
        "integration_types",
        "default_member_permissions",
        "required",
        "autocomplete",
        "min_value",
        "max_value",
        "min_length",
        "max_length",
    ] {
        if !command[key].is_null() && command[key] != false {
            line += &format!(" {key}={}", command[key]);
        }
    }
    for choice in items(&command["choices"]) {
        line += &format!(" {}", choice["value"]);
    }
    let options =
        items(&command["options"]).flat_map(|option| outline(option, &format!("{path} ")));
    [line].into_iter().chain(options).collect()
}

/// Returns each custom id in a message or form, after its label if it has one.
fn ids(shown: &Shown) -> Vec<String> {
    let holders = [&shown.json].into_iter().chain(components(&shown.json));
    holders
        .filter_map(|holder| {
            let id = holder["custom_id"].as_str()?;
            Some(holder["label"].as_str().map_or(id.to_owned(), |label| format!("{label}={id}")))
        })
        .collect()
}

/// Asserts the custom ids of a message or form. `expected` has GAME for the id of the channel's
/// latest game, DAY for its day, and RACE for the race.
async fn assert_ids(bot: &Bot, shown: &Shown, expected: &[impl AsRef<str>]) {
    let query = sqlx::query_as("SELECT id, COALESCE(place, '') FROM games WHERE channel = $1");
    let (game, place): (i64, String) = query
        .bind(shown.channel.id as i64)
        .fetch_optional(&mut bot.database.connect().await)
        .await
        .unwrap()
        .unwrap_or_default();
    let day = place.rsplit('/').next().unwrap();
    let query = sqlx::query_scalar("SELECT id FROM races");
    let race: Option<i64> = query.fetch_optional(&mut bot.database.connect().await).await.unwrap();
    let (game, race) = (format!("{game:x}"), format!("{:x}", race.unwrap_or_default()));
    let fill = |id: &str| id.replace("GAME", &game).replace("DAY", day).replace("RACE", &race);
    assert_eq!(ids(shown), expected.iter().map(|id| fill(id.as_ref())).collect::<Vec<_>>());
}

fn keys(id: &str, letters: &str, others: &[&str]) -> Vec<String> {
    let keys = letters.chars().map(|letter| format!("{letter}={id}:{letter}"));
    keys.chain(others.iter().map(ToString::to_string)).collect()
}

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

#[tokio::test]
async fn the_commands() {
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    let mut commands: Vec<Value> = items(&bot.discord.world().commands).cloned().collect();
    commands.sort_by_key(|command| command["name"].to_string());
    let lines: Vec<String> = commands.iter().flat_map(|command| outline(command, "/")).collect();
    assert_eq!(lines, COMMANDS.lines().collect::<Vec<_>>(), "\n{}\n", lines.join("\n"));
}

#[tokio::test]
async fn the_ids_of_ghost_word() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let board = bot.command(channel, ANA, "ghost", json!({ "mode": "turns" })).await;
    let actions = ["Solve=solve:GAME:", "Hint=hint:GAME:", "Join=join:GAME:", "Leave=leave:GAME:"];
    assert_ids(&bot, &board, &keys("letter:GAME", LETTERS, &actions)).await;
    let form = bot.press(&board, ANA, "Solve").await;
    let end = bot.submit(&form, ANA, &["jazz"]).await;
    assert_ids(&bot, &end, &["Play again=again:GAME:", "Review=review:GAME:"]).await;
}

#[tokio::test]
async fn the_ids_of_the_daily_word() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.deal_daily(channel, "JAZZ").await;
    let board = bot.run(channel, ANA, "daily").await;
    let actions = ["Solve=solve:GAME.DAY:", "Hint=hint:GAME.DAY:"];
    assert_ids(&bot, &board, &keys("letter:GAME.DAY", LETTERS, &actions)).await;
    let form = bot.press(&board, ANA, "Solve").await;
    let end = bot.submit(&form, ANA, &["jazz"]).await;
    assert_ids(&bot, &end, &["Share=share:GAME.DAY:", "Review=review:GAME.DAY:"]).await;
}

#[tokio::test]
async fn the_ids_of_a_podium() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.command(channel, ANA, "ghost", json!({ "rounds": 1 })).await;
    assert_ids(&bot, &bot.solve(channel, ANA, "jazz").await, &["Review=review:GAME:"]).await;
    let podium = bot.posted(channel, "🥇").await;
    assert_ids(
        &bot,
        &podium,
        &["Play again=again:GAME:", "Another game=another:GAME:", "Report=report:GAME:"],
    )
    .await;
}

#[tokio::test]
async fn the_ids_of_a_race() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let race = bot.command(channel, ANA, "ghost", json!({ "mode": "race", "rounds": 2 })).await;
    let running = [
        "Play=play:RACE.rRACE:",
        "Finish=finish:RACE.rRACE:",
        "Report=report:RACE.rRACE:",
        "More time=more-time:RACE.rRACE:",
    ];
    assert_ids(&bot, &race, &running).await;
    let board = bot.press(&race, ANA, "Play").await;
    let actions = ["Solve=solve:GAME.rRACE:", "Hint=hint:GAME.rRACE:"];
    assert_ids(&bot, &board, &keys("letter:GAME.rRACE", LETTERS, &actions)).await;
    let end = bot.solve(channel, ANA, "jazz").await;
    assert_ids(&bot, &end, &["Next=next:GAME.rRACE:", "Review=review:GAME.rRACE:"]).await;
    let over = bot.press(&race, ANA, "Finish").await;
    assert_ids(&bot, &over, &["Podium=play:RACE.rRACE:", "Report=report:RACE.rRACE:"]).await;
    let podium = bot.posted(channel, "The podium").await;
    let again = ["Play again=again:RACE.rRACE:", "Another game=another:RACE.rRACE:"];
    assert_ids(&bot, &podium, &[&again[..], &["Report=report:RACE.rRACE:"]].concat()).await;
}

#[tokio::test]
async fn the_ids_of_practice() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let board = bot.run(channel, ANA, "practice").await;
    let actions = ["Solve=solve:GAME.p:", "Hint=hint:GAME.p:"];
    assert_ids(&bot, &board, &keys("letter:GAME.p", LETTERS, &actions)).await;
    bot.press(&board, ANA, "Hint").await;
    let missed = bot.solve(channel, ANA, "jazz").await;
    assert_ids(&bot, &missed, &["Next=next:GAME.p:", "Review=review:GAME.p:"]).await;
}

#[tokio::test]
async fn the_ids_of_a_challenge() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.submit(&bot.run(channel, ANA, "challenge").await, ANA, &["jazz", ""]).await;
    let end = bot.solve(channel, BEN, "jazz").await;
    assert_ids(&bot, &end, &["Play again=challenge:GAME:", "Review=review:GAME:"]).await;
}

/// Plays the wheel until Ana can afford a vowel. Returns that board, and the one from just after
/// the spin.
async fn wheel_in_funds(bot: &Bot) -> (Shown, Shown) {
    bot.upload(Channel::new(), b"Hah hah hah", json!({ "kind": "phrases" })).await;
    loop {
        let spun = bot.press(&bot.run(Channel::new(), ANA, "wheel").await, ANA, "Spin").await;
        if !spun.text().contains("BANKRUPT") {
            return (bot.press(&spun, ANA, "H").await, spun);
        }
    }
}

#[tokio::test]
async fn the_ids_of_the_wheel() {
    let (bot, _) = Bot::with_words("jazz").await;
    let (in_funds, spun) = wheel_in_funds(&bot).await;
    let actions = ["Spin=spin:GAME:", "Solve=solve:GAME:", "Hint=hint:GAME:", "Quit=quit:GAME:"];
    assert_ids(&bot, &spun, &keys("letter:GAME", "BCDFGHJKLMNPQRSTVWXYZ", &actions[3..])).await;
    assert_ids(&bot, &in_funds, &keys("vowel:GAME", "AEIOU", &actions)).await;
    let end = bot.press(&in_funds, ANA, "Quit").await;
    assert_ids(&bot, &end, &["Play again=again:GAME:"]).await;
}

#[tokio::test]
async fn the_ids_of_the_classic_boards_menus() {
    let mut bot = Bot::idle().await;
    let channel = Channel::new();
    bot.start(&[("BOARD_STYLE", "classic")]).await;
    let ghost = bot.run(channel, ANA, "ghost").await;
    let expected = ["letter:GAME:0", "letter:GAME:1", "Solve=solve:GAME:", "Hint=hint:GAME:"];
    assert_ids(&bot, &ghost, &expected).await;

    let (in_funds, _) = wheel_in_funds(&bot).await;
    let actions = ["Spin=spin:GAME:", "Solve=solve:GAME:", "Hint=hint:GAME:", "Quit=quit:GAME:"];
    assert_ids(&bot, &in_funds, &[&["vowel:GAME:0"], &actions[..]].concat()).await;
    bot.press(&in_funds, ANA, "A").await.says("bought **A**").says("won");
}
