//! Plays a match with the real program on the tests' stand-in for Discord, and writes two of its
//! messages as a web page for `make` to photograph. The one argument is a folder for the page.

#[path = "../../tests/bot/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::{fs, path::PathBuf};

use html_escape::encode_text;
use serde_json::Value;
use support::{ANA, BEN, Bot, CAI, Channel, Shown, User, components, items, json};

const PLAYERS: [User; 3] = [ANA, BEN, CAI];
const BY_FREQUENCY: &str = "EATONIRSLCUD";
const ROW: u64 = 1;
const STYLE: &str = include_str!("channel.css");

#[tokio::main(flavor = "current_thread")]
async fn main() -> std::io::Result<()> {
    let folder = PathBuf::from(std::env::args_os().nth(1).expect("a folder"));
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    let (board, podium) = play_match(&bot, Channel::new()).await;
    let mut page = format!("<!doctype html><meta charset=utf-8><style>{STYLE}</style><main>");
    for (name, message) in [("board.png", board), ("podium.png", podium)] {
        fs::write(folder.join(name), message.picture)?;
        page += &message_as_html(&message.shown, name);
    }
    page += "</main><footer>A drawing of a channel, made from the bot's own messages</footer>";
    fs::write(folder.join("channel.html"), page)
}

struct Message {
    shown: Shown,
    picture: Vec<u8>,
}

/// The last word's board in mid-play, and the podium.
async fn play_match(bot: &Bot, channel: Channel) -> (Message, Message) {
    let keep = |shown: Shown| Message { picture: bot.file(&shown), shown };
    bot.command(channel, ANA, "ghost", json!({ "rounds": 3 })).await;
    let mut last_board = None;
    for (word, solver) in (1..).zip([ANA, CAI, ANA]) {
        let mut board = bot.posted(channel, &format!("Word {word} of")).await;
        let secret = secret_in_play(bot).await;
        let (hits, misses): (Vec<char>, Vec<char>) =
            BY_FREQUENCY.chars().partition(|&letter| secret.contains(letter));
        let letters = misses.iter().zip(&hits).take(2).flat_map(|(miss, hit)| [miss, hit]);
        for (letter, player) in letters.zip(PLAYERS.iter().cycle()) {
            board = bot.press(&board, *player, &letter.to_string()).await;
        }
        last_board = Some(keep(board));
        bot.solve(channel, solver, &secret).await;
    }
    (last_board.expect("a round"), keep(bot.posted(channel, "🥇").await))
}

async fn secret_in_play(bot: &Bot) -> String {
    let query = sqlx::query_scalar("SELECT state FROM games WHERE is_over = 0");
    let state: String = query.fetch_one(&mut bot.database.connect().await).await.expect("a game");
    let state: Value = serde_json::from_str(&state).expect("JSON");
    state["table"]["game"]["ghost"]["secret"]["text"].as_str().expect("a secret").to_uppercase()
}

fn message_as_html(message: &Shown, picture: &str) -> String {
    let text: String = message.text().lines().map(line_as_html).collect();
    let rows = components(&message.json).into_iter().filter(|part| part["type"] == ROW);
    let rows: String = rows.map(row_as_html).collect();
    format!(
        "<article><header>ghostword <b>APP</b></header>{text}<img src={picture}>{rows}</article>"
    )
}

fn row_as_html(row: &Value) -> String {
    let button = |button: &Value| {
        let label = encode_text(button["label"].as_str().unwrap_or_default());
        let disabled = if button["disabled"] == true { "disabled" } else { "" };
        format!("<button class=style-{} {disabled}>{label}</button>", button["style"])
    };
    format!("<nav>{}</nav>", items(&row["components"]).map(button).collect::<String>())
}

/// As much of Discord's Markdown as these two messages use.
fn line_as_html(line: &str) -> String {
    let (tag, text) = match line.split_once(' ') {
        Some(("#" | "##" | "###", heading)) => ("h3", heading),
        Some(("-#", small_print)) => ("small", small_print),
        _ => ("p", line),
    };
    let text = encode_text(text).replace('\\', "");
    let text = [("`", "code"), ("**", "b"), ("~~", "s")].into_iter().fold(text, tag_between);
    format!("<{tag}>{text}</{tag}>")
}

fn tag_between(text: String, (mark, tag): (&str, &str)) -> String {
    let piece = |(place, piece): (usize, &str)| {
        if place % 2 == 1 { format!("<{tag}>{piece}</{tag}>") } else { piece.to_owned() }
    };
    text.split(mark).enumerate().map(piece).collect()
}
