//! Tests the lobby, the party and the show through Discord.

use crate::support::*;

const POST: &str = "POST /api/v10/channels";

/// Has Ana open a lobby and pick these menu entries, and Ben join it.
async fn lobby_for(bot: &Bot, channel: Channel, labels: &[&str]) -> Shown {
    let mut lobby = bot.run(channel, ANA, "play").await;
    for label in labels {
        lobby = bot.press(&lobby, ANA, label).await;
    }
    bot.press(&lobby, BEN, "Join").await
}

fn texts(bot: &Bot, channel: Channel) -> Vec<String> {
    bot.messages(channel).iter().map(Shown::text).collect()
}

#[tokio::test]
async fn in_both_styles_a_lobby_is_one_message_that_shrinks_above_the_first_board() {
    let (mut bot, _) = Bot::with_words("jazz").await;
    for style in ["keyboard", "classic"] {
        bot.start(&[("BOARD_STYLE", style)]).await;
        let channel = Channel::new();
        let lobby = lobby_for(&bot, channel, &["Quick", "3 words"]).await;
        assert_eq!(lobby.is_keyboard(), style == "keyboard");
        bot.run(channel, CAI, "join").await.says("Players (3)");
        until("the earlier lobby to go", async || bot.messages(channel).len() == 1).await;

        let line = bot.press(&bot.messages(channel)[0], ANA, "Start").await;
        assert!(line.says("3 words · 20 seconds").control("Start").is_none());
        assert_eq!(bot.posted(channel, "Word 1 of 3").await.pings(), [ANA.id]);
        assert_eq!(bot.messages(channel).len(), 2, "{:?}", texts(&bot, channel));
    }
}

#[tokio::test]
async fn a_kill_between_start_and_the_first_board_loses_neither() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let lobby = lobby_for(&bot, channel, &[]).await;
    bot.until_stored(&lobby).await;
    bot.discord.fail("POST /api/v10/interactions", Fault::Hold);
    drop(bot.discord.interact(bot.pressing(&lobby, ANA, "Start")));
    until("the game to be saved", async || bot.database.count("games").await == 1).await;
    bot.start(&[]).await;
    bot.posted(channel, "Word 1 of 5").await;
    bot.posted(channel, "-# 🎲").await;
    assert_eq!(bot.messages(channel).len(), 2, "{:?}", texts(&bot, channel));
}

#[tokio::test]
async fn a_toss_up_turns_its_tiles_in_place_and_goes_on_after_a_kill() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    bot.upload(channel, b"Abracadabra", json!({ "kind": "phrases", "name": "spells" })).await;
    bot.press(&lobby_for(&bot, channel, &["Wheel of Fortune"]).await, ANA, "Start").await;
    let toss_up = bot.posted(channel, "Toss-up").await;
    let blanks = |bot: &Bot| bot.messages(channel)[1].revealed().matches('_').count();
    until("a tile", async || blanks(&bot) == 10).await;
    bot.start(&[]).await;
    until("another tile", async || blanks(&bot) == 9).await;
    assert_eq!(bot.discord.count_requests(POST), 1);

    let form = bot.press(&toss_up, BEN, "Solve").await;
    bot.submit(&form, BEN, &["abracadabra"]).await.says("banked $1,000");
    assert_eq!(bot.posted(channel, "Round 1 of 3").await.pings(), [BEN.id]);
}

#[tokio::test]
async fn a_show_without_the_permission_to_post_begins_with_its_first_round() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let channel = Channel { bot_permissions: 0, ..channel };
    bot.press(&lobby_for(&bot, channel, &["Wheel of Fortune"]).await, ANA, "Start").await;
    bot.posted(channel, "Round 1 of 3").await;
    assert_eq!(bot.discord.count_requests(POST), 0);
}

#[tokio::test]
async fn a_challenges_setter_is_pinged_once_even_across_a_kill() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let form = bot.run(channel, ANA, "challenge").await;
    bot.submit(&form, ANA, &["otter", ""]).await;
    bot.discord.fail(POST, Fault::LoseAnswer);
    bot.solve(channel, BEN, "otter").await.says("won");
    assert_eq!(bot.posted(channel, "your challenge is over").await.pings(), [ANA.id]);
    bot.start(&[]).await;
    let settled = r#"games WHERE due_at IS NULL AND messages LIKE '%"has_podium":true%'"#;
    until("the game's job to finish", async || bot.database.count(settled).await == 1).await;
    let pings = texts(&bot, channel).into_iter().filter(|it| it.contains("challenge is over"));
    assert_eq!(pings.count(), 1);
}

#[tokio::test]
async fn a_busy_channel_takes_a_challenge_as_a_race_and_offers_a_thread_for_a_lobby() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.run(channel, ANA, "ghost").await;
    let form = bot.command(channel, BEN, "challenge", json!({ "mode": "race" })).await;
    bot.submit(&form, BEN, &["otter", ""]).await.says("a challenge from **Ben**");

    let refusal = bot.run(channel, BEN, "play").await;
    let link = bot.press(&refusal, BEN, "Play in a thread").await.text();
    let id = link.split(['#', '>']).nth(1).unwrap().parse().unwrap();
    let thread = Channel { id, parent: Some(channel.id), kind: 11, ..channel };
    bot.press(&bot.posted(thread, "Game night").await, BEN, "Start").await;
    bot.posted(thread, "Word 1 of 5").await;
}
