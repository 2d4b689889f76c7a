//! The pages of help, settings, moderation and `/forget`.

use serde_json::json;

use super::chat::{ADMIN, Chat};
use crate::{discord::requests::handlers::help::OTHER_PAGES, i18n::say, testing::numbered_words};
use crate::{page::Viewer, pages};

#[tokio::test]
async fn every_page_of_help() {
    let mut chat = Chat::new().await;
    let basics = chat.run(1, "help").await;
    for button in OTHER_PAGES {
        chat.press(1, &basics, &say!(chat.locale, button.label)).await;
    }
    chat.assert_snapshot("help");
}

#[tokio::test]
async fn the_settings_of_a_server_and_a_channel() {
    let mut chat = Chat::new().await;
    chat.run(ADMIN, "settings").await;
    let options = json!({ "turn_seconds": 90, "challenges": false, "timezone": "Europe/Berlin" });
    chat.command(ADMIN, "settings", options).await;
    chat.run(ADMIN, "setup").await;
    chat.command(ADMIN, "setup", json!({ "list": "animals", "recap": true, "hour": 7 })).await;
    chat.assert_snapshot("settings");
}

#[tokio::test]
async fn moderation() {
    let mut chat = Chat::with_list("words", "jazz").await;
    chat.is_recording = false;
    chat.run(1, "ghost").await;
    chat.solve(1, "jazz").await;
    chat.command(1, "ghost", json!({ "mode": "turns" })).await;
    chat.run(2, "join").await;
    chat.command(3, "ghost", json!({ "mode": "race" })).await;
    chat.is_recording = true;
    chat.command(ADMIN, "mod kick", json!({ "player": 2 })).await;
    chat.command(ADMIN, "mod ban", json!({ "player": 4 })).await;
    chat.command(ADMIN, "mod block", json!({ "word": "spoiler" })).await;
    chat.run(ADMIN, "mod show").await;
    chat.command(ADMIN, "mod unban", json!({ "player": 4 })).await;
    chat.command(ADMIN, "mod unblock", json!({ "word": "spoiler" })).await;
    chat.run(ADMIN, "mod reset").await;
    let question = chat.command(ADMIN, "mod reset", json!({ "player": 1 })).await;
    chat.press(ADMIN, &question, "Delete").await;
    let question = chat.run(2, "forget").await;
    chat.press(2, &question, "Delete").await;
    chat.assert_snapshot("moderation");
}

#[tokio::test]
async fn more_blocked_words_than_a_message_holds() {
    let mut chat = Chat::new().await;
    chat.is_recording = false;
    for word in numbered_words(25) {
        chat.command(ADMIN, "mod block", json!({ "word": word.repeat(16) })).await;
    }
    chat.is_recording = true;
    chat.run(ADMIN, "mod show").await;
    chat.assert_snapshot("moderation_overflow");
}

#[tokio::test]
async fn the_greeting() {
    let mut chat = Chat::new().await;
    let greeting = chat.show_page(pages::greeting(chat.locale), Viewer::Everyone);
    greeting.assert_picture("greeting");
    chat.press(1, &greeting, "Play").await;
    chat.assert_snapshot("greeting");
}
