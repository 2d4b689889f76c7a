//! Tests the messages of a test, of its reports and of practice.

use crate::support::*;

#[tokio::test]
async fn a_racers_report_leads_to_practice_which_stays_on_one_private_board() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let race = bot.command(channel, ANA, "ghost", json!({ "mode": "race", "test": true })).await;
    bot.press(&race, ANA, "Play").await;
    bot.guess(channel, ANA, 'q').await.whispers("5 misses left");
    bot.solve(channel, ANA, "jazz").await;
    let over = bot.press(&race, ANA, "Finish").await;
    let report = bot.press(&over, ANA, "Report").await;
    assert_eq!(bot.files(report.whispers("**JAZZ** · ✗ Q")).len(), 2);

    let board = bot.press(&report, ANA, "Practice").await;
    assert_ne!(board.whispers("Practice · Word 1 of 1").json["id"], report.json["id"]);
    bot.press(&board, ANA, "Hint").await;
    bot.process = None;
    bot.start(&[]).await;
    bot.run(channel, ANA, "practice").await.whispers("Try ");
    let missed = bot.solve(channel, ANA, "jazz").await;
    let again = bot.press(missed.whispers("will come back"), ANA, "Next").await;
    assert_eq!(again.whispers("Word 2 of 2").json["id"], missed.json["id"]);
    let end = bot.submit(&bot.press(&again, ANA, "Solve").await, ANA, &["jazz"]).await;
    let next_run = bot.press(end.whispers("You now know 1 of 1"), ANA, "Practice").await;
    assert_eq!(next_run.whispers("Word 1 of 1").json["id"], missed.json["id"]);
    assert!(bot.messages(channel).iter().all(|message| !message.text().contains("JAZZ")));
}

#[tokio::test]
async fn the_statistics_of_a_hidden_list_are_private_even_for_an_admin() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.upload(channel, b"otter\nheron", json!({ "name": "final", "hidden": true })).await;
    let stats = bot.command(channel, ADMIN, "stats", json!({ "list": "final" })).await;
    assert!(stats.whispers("2 words").has_picture());
}
