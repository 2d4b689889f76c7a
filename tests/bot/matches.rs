//! Tests the messages that matches, teams and races leave in their channel.

use crate::support::*;

async fn ghost(bot: &Bot, channel: Channel, options: serde_json::Value) -> Shown {
    bot.command(channel, ANA, "ghost", options).await
}

/// Restarts the bot and skips the minute that a race waits for latecomers, by cutting the first
/// digit off the time of each game's last move.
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
async fn a_kill_neither_loses_nor_doubles_what_follows_a_word() {
    // The post never arrives, or it arrives and the bot does not hear of that.
    for faults in [&[Fault::Hold][..], &[Fault::LoseAnswer, Fault::Hold]] {
        let (mut bot, channel) = Bot::with_words("jazz").await;
        ghost(&bot, channel, json!({ "rounds": 2 })).await;
        for (next, stored) in
            [("Word 2 of 2", r#""posted_revision":0"#), ("🥇", r#""has_podium":true"#)]
        {
            for &fault in faults {
                bot.discord.fail("POST /api/v10/channels", fault);
            }
            bot.solve(channel, ANA, "jazz").await.says("won");
            until("the post", async || bot.discord.world().faults.is_empty()).await;
            bot.start(&[]).await;
            let last = "touched_at = (SELECT MAX(touched_at) FROM games)";
            let noted = format!(
                "games WHERE state LIKE '%earlier\":[{{%' AND {last} AND messages LIKE '%{stored}%'"
            );
            until("the note that it was posted", async || bot.database.count(&noted).await == 1)
                .await;
            assert_eq!(
                bot.messages(channel).iter().filter(|it| it.text().contains(next)).count(),
                1
            );
        }
        until("two endings and a podium", async || bot.messages(channel).len() == 3).await;
    }
}

#[tokio::test]
async fn a_board_that_a_kill_left_unconfirmed_goes_when_a_typed_move_comes_before_its_job() {
    // The post never arrives, or it arrives and the bot does not hear of that.
    for faults in [&[Fault::Hold][..], &[Fault::LoseAnswer, Fault::Hold]] {
        let (mut bot, channel) = Bot::with_words("jazz").await;
        ghost(&bot, channel, json!({ "rounds": 2 })).await;
        for &fault in faults {
            bot.discord.fail("POST /api/v10/channels", fault);
        }
        bot.solve(channel, ANA, "jazz").await.says("won");
        until("the post", async || bot.discord.world().faults.is_empty()).await;
        bot.process = None;
        // The second word's job is kept from running at the start, so that the move comes first.
        let delay = "UPDATE games SET due_at = NULL, touched_at = touched_at - 120000";
        bot.database.run(&format!("{delay} WHERE is_over = 0")).await;
        bot.start(&[]).await;
        let typed = bot.guess(channel, BEN, 'z').await;
        let settled = r#"games WHERE is_over = 0 AND messages LIKE '%"posted_revision":1%'"#;
        until("the ids to be saved", async || bot.database.count(settled).await == 1).await;
        let messages = bot.messages(channel);
        assert_eq!(messages.len(), 2, "{:?}", messages.iter().map(Shown::text).collect::<Vec<_>>());
        assert_eq!(messages[1].json["id"], typed.json["id"]);
    }
}

#[tokio::test]
async fn where_the_bot_may_not_post_the_next_word_and_the_podium_are_follow_ups() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let channel = Channel { bot_permissions: 0, ..channel };
    ghost(&bot, channel, json!({ "rounds": 2 })).await;
    for next in ["Word 2 of 2", "🥇"] {
        bot.solve(channel, ANA, "jazz").await;
        assert!(bot.posted(channel, next).await.has_picture());
    }
    until("two endings and a podium", async || bot.messages(channel).len() == 3).await;
    assert!(bot.orphans(channel).is_empty() && bot.discord.count_requests("/channels/") == 0);
}

#[tokio::test]
async fn a_rush_of_racers_costs_their_race_few_edits() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let race = ghost(&bot, channel, json!({ "mode": "race", "minutes": 60 })).await;
    let (start, edits) = (std::time::Instant::now(), bot.discord.count_requests("PATCH"));
    for id in 1..=30 {
        bot.press(&race, User { id, ..ANA }, "Play").await;
    }
    bot.posted(channel, "and 20 more racers").await;
    let allowed = 2 + start.elapsed().as_secs() as usize / 3;
    assert!(bot.discord.count_requests("PATCH") - edits <= allowed);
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
