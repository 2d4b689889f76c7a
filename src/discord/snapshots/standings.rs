//! The daily word, the recap, the leaderboard and the profile.

use std::time::Duration;

use serde_json::json;

use super::chat::{ADMIN, Chat};
use crate::testing::numbered_words;

async fn chat_with_points() -> Chat {
    Chat::with_list("words", &numbered_words(30).join("\n")).await
}

#[tokio::test]
async fn the_daily_word_and_its_recap() {
    let mut chat = chat_with_points().await;
    let board = chat.run(1, "daily").await;
    chat.command(ADMIN, "setup", json!({ "recap": true })).await;
    chat.press(1, &board, "X").await;
    let end = chat.solve(1, &chat.daily_word().await).await;
    chat.press(1, &end, "Share").await;
    chat.press(1, &end, "Review").await.assert_picture("review");
    chat.run(1, "leaderboard").await;
    chat.run(1, "profile").await.assert_picture("profile");
    chat.press(1, &end, "Remind me").await;
    let recap = chat.wait(Duration::from_hours(21)).await.unwrap();
    recap.assert_picture("recap");
    chat.press(1, &recap, "Remind me").await;
    chat.command(1, "leaderboard", json!({ "game": "daily", "period": "week" })).await;
    chat.assert_snapshot("daily");
}

#[tokio::test]
async fn the_daily_word_at_the_weekend() {
    let mut chat = Chat::new().await;
    for _ in 0..2 {
        chat.wait(Duration::from_hours(24)).await;
        chat.run(1, "daily").await;
    }
    chat.assert_snapshot("weekend");
}

#[tokio::test]
async fn the_leaderboard_comes_in_pages() {
    let mut chat = chat_with_points().await;
    chat.run(1, "leaderboard").await;
    chat.run(1, "profile").await;
    chat.is_recording = false;
    for who in 1..=23 {
        chat.run(who, "daily").await;
        for miss in ["zza", "zzb", "zzc"].into_iter().take(who as usize % 4) {
            chat.solve(who, miss).await;
        }
        chat.solve(who, &chat.daily_word().await).await;
    }
    chat.is_recording = true;
    let first = chat.command(3, "leaderboard", json!({ "game": "ghost", "period": "week" })).await;
    let second = chat.press(3, &first, "Next").await;
    let third = chat.press(3, &second, "Next").await;
    chat.press(3, &third, "Previous").await;
    chat.assert_snapshot("leaderboard");
}
