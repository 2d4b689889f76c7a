//! Matches, teams and races as their channel sees them.

use crate::support::*;

async fn ghost(bot: &Bot, channel: Channel, options: serde_json::Value) -> Shown {
    bot.command(channel, ANA, "ghost", options).await
}

async fn until_nothing_is_owed(bot: &Bot) {
    let owed = async || bot.database.count("games WHERE owed_at IS NOT NULL").await;
    until("every message to be sent", async || owed().await == 0).await;
}

/// Spares the minute that a race waits for latecomers, by cutting the first digit off the time of
/// each game's last move.
async fn restart_as_if_long_after_the_last_move(bot: &mut Bot) {
    bot.process = None;
    let backdate = r#"UPDATE games SET state = REPLACE(state, '"touched_at":1', '"touched_at":')"#;
    bot.database.run(backdate).await;
    bot.start(&[]).await;
}

#[tokio::test]
async fn each_word_stays_in_the_channel_and_the_podium_comes_last() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let mut board = ghost(&bot, channel, json!({ "rounds": 2 })).await;
    for (user, next) in [(BEN, "Word 2 of 2"), (CAI, "🥇")] {
        let end = bot.submit(&bot.press(&board, user, "Solve").await, user, &["jazz"]).await;
        assert_eq!(end.says("won").json["id"], board.json["id"]);
        board = bot.posted(channel, next).await;
    }
    let messages = bot.messages(channel);
    assert_eq!(messages.len(), 3);
    assert!(messages[..2].iter().all(|word| word.says("JAZZ").control("Review").is_some()));
    assert!(board.says("🥇 **Ben**, **Cai**").has_picture() && board.pings().is_empty());

    let report = bot.press(&board, ANA, "Report").await;
    assert!(bot.file(report.whispers("solved by **Cai**")).ends_with(b"Cai,1003,,1,1,3,0,0\n"));
    assert_eq!(bot.press(&board, BEN, "Report").await.json["attachments"], json!([]));
    bot.press(&board, BEN, "Play again").await.says("Word 1 of 2");
}

#[tokio::test]
async fn a_kill_after_a_words_last_answer_only_delays_what_follows() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    ghost(&bot, channel, json!({ "rounds": 2 })).await;
    for next in ["Word 2 of 2", "🥇"] {
        bot.discord.fail("POST /api/v10/webhooks", Fault::Hold);
        bot.solve(channel, ANA, "jazz").await.says("won");
        until("the follow-up", async || bot.discord.world().faults.is_empty()).await;
        bot.start(&[]).await;
        bot.posted(channel, next).await;
        until_nothing_is_owed(&bot).await;
    }
    assert_eq!(bot.database.count("results").await, 2);

    // As if the kill had come between the podium's post and the note that it was sent.
    bot.process = None;
    let last = "touched_at = (SELECT MAX(touched_at) FROM games)";
    bot.database.run(&format!("UPDATE games SET owed_at = touched_at WHERE {last}")).await;
    let posts = bot.discord.count_requests("POST /api/v10/channels");
    bot.start(&[]).await;
    until_nothing_is_owed(&bot).await;
    assert_eq!(bot.discord.count_requests("POST /api/v10/channels"), posts + 1);
    assert_eq!(bot.messages(channel).iter().filter(|it| it.text().contains('🥇')).count(), 1);
}

#[tokio::test]
async fn a_new_word_pings_the_player_in_turn_and_never_a_team() {
    for (mode, pinged) in [("turns", vec![BEN.id]), ("teams", vec![])] {
        let (bot, channel) = Bot::with_words("jazz").await;
        ghost(&bot, channel, json!({ "mode": mode, "rounds": 2 })).await;
        bot.run(channel, BEN, "join").await;
        assert!(bot.solve(channel, ANA, "jazz").await.pings().is_empty());
        assert_eq!(bot.posted(channel, "Word 2 of 2").await.pings(), pinged);
    }
}

#[tokio::test]
async fn a_races_message_is_kept_up_across_a_restart_and_shows_no_letter() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let race = ghost(&bot, channel, json!({ "mode": "race" })).await;
    let board = bot.press(&race, BEN, "Play").await;
    bot.press(&board, BEN, "B").await.whispers("5 misses left");
    bot.press(&board, BEN, "Z").await;
    bot.posted(channel, "**Ben** ▫️ · 1 point").await;
    assert_eq!(bot.discord.count_requests("/channels/"), 0, "the start's own token serves");

    bot.solve(channel, BEN, "jazz").await.whispers("Finished!");
    bot.start(&[]).await;
    bot.posted(channel, "**Ben** 🟦").await;
    bot.press(&race, CAI, "Play").await;
    bot.solve(channel, CAI, "jazz").await;
    restart_as_if_long_after_the_last_move(&mut bot).await;
    bot.posted(channel, "🥇 **Cai**").await;
    assert_eq!(bot.posted(channel, "This race is over").await.json["id"], race.json["id"]);
    let messages = bot.messages(channel);
    assert!(messages.len() == 2 && !messages.iter().any(|shown| shown.text().contains("JAZZ")));
}

#[tokio::test]
async fn board_brings_a_race_back_down_the_channel() {
    let (bot, channel) = Bot::with_words("jazz").await;
    ghost(&bot, channel, json!({ "mode": "race" })).await;
    until("its message to be known", async || {
        bot.database.count("races WHERE message IS NOT NULL").await == 1
    })
    .await;
    let again = bot.run(channel, BEN, "board").await;
    until("the old one to go", async || bot.messages(channel).len() == 1).await;
    bot.press(&again, BEN, "Play").await;
    assert_eq!(bot.posted(channel, "**Ben**").await.json["id"], again.json["id"]);
}

#[tokio::test]
async fn where_the_bot_may_not_post_a_races_podium_is_behind_a_button() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let channel = Channel { bot_permissions: 1 << 10, ..channel };
    let race = ghost(&bot, channel, json!({ "mode": "race" })).await;
    race.says("I can't post here");
    for user in [BEN, CAI] {
        bot.press(&race, user, "Play").await;
    }
    for user in [BEN, CAI] {
        bot.solve(channel, user, "jazz").await;
    }
    restart_as_if_long_after_the_last_move(&mut bot).await;
    let ended = bot.posted(channel, "This race is over").await;
    bot.press(&ended, ANA, "Podium").await.whispers("🥇");
}
