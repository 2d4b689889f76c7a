//! The boards of both games in every mode, with their podiums, reviews and reports.

use std::time::Duration;

use serde_json::json;
use strum::VariantArray;

use super::chat::{ADMIN, Chat};
use crate::{discord::render::message::Style, i18n::Locale, ids::ChannelId};

const JAZZ: &str = "word,clue,category\njazz,It swings,Music";
const PHRASE: &str = "phrase,category\nHah hah hoo,Laughter";

#[tokio::test]
async fn an_open_game_that_is_won() {
    let mut chat = Chat::with_list("words", JAZZ).await;
    let board = chat.run(1, "ghost").await;
    board.assert_picture("ghost_new");
    chat.press(1, &board, "Z").await;
    chat.press(2, &board, "Q").await;
    chat.command(1, "guess", json!({ "letter": "z" })).await;
    chat.press(1, &board, "Hint").await.assert_picture("ghost_in_play");
    let form = chat.press(1, &board, "Solve").await;
    let end = chat.submit(1, &form, &["jazz"]).await;
    end.assert_picture("ghost_won");
    chat.press(1, &end, "Review").await;
    chat.press(2, &end, "Play again").await;
    chat.assert_snapshot("open_game_won");
}

#[tokio::test]
async fn a_solo_game_that_is_lost() {
    let mut chat = Chat::with_list("words", JAZZ).await;
    let board = chat.command(1, "ghost", json!({ "mode": "solo", "clues": true })).await;
    chat.press(2, &board, "A").await;
    chat.is_recording = false;
    for letter in ["B", "C", "D", "E"] {
        chat.press(1, &board, letter).await;
    }
    chat.is_recording = true;
    chat.solve(1, "buzz").await.assert_picture("ghost_last_miss");
    chat.press(1, &board, "F").await.assert_picture("ghost_lost");
    chat.assert_snapshot("solo_game_lost");
}

#[tokio::test]
async fn a_game_in_turns() {
    let mut chat = Chat::with_list("words", JAZZ).await;
    let board = chat.command(1, "ghost", json!({ "mode": "turns" })).await;
    chat.press(2, &board, "Join").await;
    chat.press(2, &board, "A").await;
    chat.command(3, "ghost", json!({ "list": "animals", "rounds": 2 })).await;
    chat.wait(Duration::from_secs(61)).await;
    chat.run(2, "leave").await;
    chat.run(1, "quit").await;
    chat.assert_snapshot("turns");
}

#[tokio::test]
async fn a_match_in_teams() {
    let mut chat = Chat::with_list("words", JAZZ).await;
    let board = chat.command(1, "ghost", json!({ "mode": "teams", "rounds": 2 })).await;
    chat.press(2, &board, "Join").await;
    chat.solve(1, "jazz").await;
    chat.is_recording = false;
    chat.command(2, "guess", json!({ "letter": "q" })).await;
    chat.is_recording = true;
    let podium = chat.solve(1, "jazz").await;
    podium.assert_picture("podium");
    chat.press(1, &podium, "Report").await;
    chat.press(2, &podium, "Play again").await;
    chat.assert_snapshot("teams");
}

#[tokio::test]
async fn a_marathon() {
    let mut chat = Chat::with_list("words", JAZZ).await;
    chat.run(1, "marathon").await;
    chat.solve(1, "jazz").await;
    chat.run(1, "quit").await.assert_picture("scoreboard");
    chat.assert_snapshot("marathon");
}

#[tokio::test]
async fn the_poltergeist_and_a_built_in_theme() {
    let mut chat = Chat::new().await;
    let options = json!({ "list": "animals", "difficulty": "poltergeist" });
    let board = chat.command(1, "ghost", options).await;
    chat.press(1, &board, "E").await.assert_picture("poltergeist");
    chat.channel = ChannelId(2);
    chat.command(1, "ghost", json!({ "list": "food", "difficulty": "hard", "clues": true })).await;
    chat.assert_snapshot("difficulties");
}

#[tokio::test]
async fn a_challenge() {
    let mut chat = Chat::with_list("words", JAZZ).await;
    let form = chat.command(1, "challenge", json!({ "mode": "turns" })).await;
    let board = chat.submit(1, &form, &["Break a leg", "Good luck"]).await;
    chat.press(1, &board, "Join").await;
    chat.press(2, &board, "Join").await;
    let end = chat.solve(2, "break a leg").await;
    let form = chat.press(1, &end, "Play again").await;
    chat.submit(1, &form, &["elk", ""]).await;
    chat.assert_snapshot("challenge");
}

#[tokio::test]
async fn a_race() {
    let mut chat = Chat::with_list("words", JAZZ).await;
    let race = chat.command(1, "ghost", json!({ "mode": "race", "rounds": 2 })).await;
    chat.press(2, &race, "Play").await;
    let end = chat.solve(2, "jazz").await;
    chat.press(2, &end, "Next").await;
    chat.solve(2, "jazz").await;
    chat.run(3, "board").await;
    let podium = chat.press(1, &race, "Finish").await;
    chat.press(3, &race, "Play").await;
    chat.press(1, &podium, "Report").await;
    chat.press(1, &podium, "Play again").await;
    chat.assert_snapshot("race");
}

#[tokio::test]
async fn a_test_and_the_practice_after_it() {
    let mut chat = Chat::new().await;
    chat.paste(json!({ "name": "week 1", "language": "es", "hidden": true }), "papá - dad").await;
    let options = json!({ "list": "week 1", "mode": "race", "test": true, "minutes": 20 });
    let race = chat.command(ADMIN, "ghost", options).await;
    chat.press(1, &race, "Play").await;
    chat.solve(1, "papa").await;
    let end = chat.solve(1, "papá").await;
    chat.press(1, &end, "Report").await;
    chat.press(2, &race, "Report").await;
    chat.press(ADMIN, &race, "More time").await;
    chat.press(ADMIN, &race, "Report").await;
    let podium = chat.press(ADMIN, &race, "Finish").await;
    chat.paste(json!({ "name": "week 1", "hidden": false }), "papá - dad").await;
    let report = chat.press(1, &podium, "Report").await;
    chat.press(1, &report, "Practice").await;
    let missed = chat.solve(1, "papa").await;
    chat.press(1, &missed, "Next").await;
    chat.solve(1, "papá").await;
    chat.assert_snapshot("test_and_practice");
}

#[tokio::test]
async fn a_waiting_game() {
    let mut chat = Chat::with_list("words", JAZZ).await;
    chat.command(ADMIN, "setup", json!({ "autoplay": true })).await;
    // The server's job deals the game, whose own job then shows it.
    chat.wait(Duration::from_secs(2)).await;
    let board = chat.wait(Duration::from_secs(2)).await.unwrap();
    chat.press(1, &board, "Z").await;
    chat.assert_snapshot("autoplay");
}

#[tokio::test]
async fn a_solo_wheel() {
    let mut chat = Chat::with_list("phrases", PHRASE).await;
    let board = chat.run(1, "wheel").await;
    let spun = chat.press(1, &board, "Spin").await;
    spun.assert_picture("wheel_spun");
    let in_funds = chat.press(1, &spun, "H").await;
    chat.style = Style::Classic;
    chat.run(1, "board").await;
    chat.style = Style::Keyboard;
    chat.press(1, &in_funds, "A").await;
    chat.solve(1, "hah hah hoo").await.assert_picture("wheel_won");
    chat.run(1, "wheel").await;
    chat.solve(1, "ho ho ho").await;
    chat.assert_snapshot("wheel_solo");
}

#[tokio::test]
async fn a_wheel_in_turns() {
    let mut chat = Chat::with_list("phrases", PHRASE).await;
    let board = chat.command(1, "wheel", json!({ "mode": "turns", "rounds": 2 })).await;
    chat.press(2, &board, "Join").await;
    chat.solve(1, "hah hah hoo").await.assert_picture("wheel_in_turns");
    chat.solve(2, "ho ho ho").await;
    chat.solve(1, "hah hah hoo").await;
    chat.assert_snapshot("wheel_turns");
}

#[tokio::test]
async fn the_plainer_styles() {
    let mut chat = Chat::with_list("words", JAZZ).await;
    for style in [Style::Classic, Style::TextOnly] {
        chat.style = style;
        chat.run(1, "ghost").await;
        chat.run(1, "quit").await;
    }
    chat.assert_snapshot("styles");
}

#[tokio::test]
async fn a_board_in_each_other_language() {
    let mut chat = Chat::new().await;
    for (channel, &locale) in (1..).zip(Locale::VARIANTS).filter(|&(_, &it)| it != Locale::En) {
        (chat.channel, chat.locale) = (ChannelId(channel), locale);
        chat.is_recording = false;
        chat.run(1, "ghost").await;
        chat.is_recording = true;
        let letter = if locale == Locale::Ru { "о" } else { "e" };
        let board = chat.command(1, "guess", json!({ "letter": letter })).await;
        if locale == Locale::Ru {
            board.assert_picture("ghost_russian");
        }
    }
    chat.assert_snapshot("languages");
}
