//! The lobby, the party and the show.

use std::time::Duration;

use serde_json::json;

use super::chat::{Chat, Shown};
use crate::discord::render::message::Style;

const PHRASE: &str = "Break the ice";

/// Has player 1 open a lobby for this game, which players 2 to `count` join. Records none of it.
async fn gather(chat: &mut Chat, game: &str, count: u64) -> Shown {
    chat.is_recording = false;
    let mut lobby = chat.run(1, "play").await;
    lobby = chat.choose(1, &lobby, game).await;
    for who in 2..=count {
        lobby = chat.press(who, &lobby, "Join").await;
    }
    chat.is_recording = true;
    lobby
}

#[tokio::test]
async fn a_lobby_with_each_game_and_in_each_style() {
    let mut chat = Chat::with_list("words", "jazz").await;
    let lobby = chat.run(1, "play").await;
    chat.press(2, &lobby, "Join").await;
    chat.press(2, &lobby, "Start").await;
    chat.run(3, "hint").await;
    chat.run(3, "wheel").await;
    for label in ["Wheel of Fortune", "Party", "Marathon", "Race", "Ghost Word"] {
        chat.choose(1, &lobby, label).await;
    }
    chat.style = Style::Classic;
    chat.choose(1, &lobby, "A day").await;
    chat.style = Style::Keyboard;
    chat.choose(1, &lobby, "1 word").await;
    chat.choose(1, &lobby, "Teams").await;
    chat.press(1, &lobby, "Start").await;
    let podium = chat.solve(1, "jazz").await;
    chat.press(2, &podium, "Another game").await;
    chat.wait(Duration::from_mins(15)).await;
    chat.assert_snapshot("lobby");
}

#[tokio::test]
async fn a_party() {
    let mut chat = Chat::new().await;
    let lobby = gather(&mut chat, "Party", 3).await;
    chat.press(1, &lobby, "Start").await;
    let form = chat.press(4, &lobby, "My word").await;
    chat.submit(4, &form, &["otter", "Ben's spirit animal"]).await;
    chat.press(1, &lobby, "Start").await;
    chat.solve(4, "otter").await;
    chat.solve(1, "tiger").await;
    chat.solve(2, "otter").await;
    chat.assert_snapshot("party");
}

#[tokio::test]
async fn a_show() {
    let mut chat = Chat::with_list("phrases", &format!("phrase,category\n{PHRASE},Idiom")).await;
    let lobby = gather(&mut chat, "Wheel of Fortune", 4).await;
    chat.choose(1, &lobby, "1 round").await;
    chat.press(1, &lobby, "Start").await;
    chat.wait(Duration::from_secs(5)).await;
    chat.wait(Duration::from_secs(3)).await;
    chat.solve(3, "bring the ale").await.assert_picture("toss_up");
    chat.solve(3, PHRASE).await;
    chat.solve(2, PHRASE).await;
    let mut board = chat.solve(2, PHRASE).await;
    board = chat.press(2, &board, "B").await;
    board.assert_picture("bonus_round");
    chat.is_recording = false;
    for letter in ["H", "A"] {
        board = chat.press(2, &board, letter).await;
    }
    chat.is_recording = true;
    chat.press(2, &board, "M").await;
    chat.solve(2, "bread the ice").await;
    chat.solve(2, PHRASE).await;
    chat.last_finished_board().assert_picture("bonus_round_won");
    chat.assert_snapshot("show");
}

#[tokio::test]
async fn a_challenge_as_a_race() {
    let mut chat = Chat::with_list("words", "jazz").await;
    let form = chat.command(1, "challenge", json!({ "mode": "race" })).await;
    let race = chat.submit(1, &form, &["otter", "It holds hands"]).await;
    chat.press(1, &race, "Play").await;
    chat.press(2, &race, "Play").await;
    chat.solve(2, "otter").await;
    let podium = chat.wait(Duration::from_hours(24)).await.unwrap();
    let form = chat.press(2, &podium, "Play again").await;
    chat.submit(2, &form, &["elk", ""]).await;
    chat.assert_snapshot("challenge_race");
}
