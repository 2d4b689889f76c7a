//! Tests `/setup`: autoplay, the recap, and channels that become closed to the bot.

use crate::support::*;

const POST: &str = "POST /api/v10/channels";
const WAITING: &str = "up for grabs";

#[tokio::test]
async fn autoplay_posts_a_silent_board_after_each_game_and_takes_it_away_for_another() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let page = bot.command(channel, ADMIN, "setup", json!({ "autoplay": true })).await;
    page.whispers("Autoplay is on").says("every permission");
    let first = bot.posted(channel, WAITING).await;
    assert!(first.has_picture() && first.pings().is_empty());
    assert!(!bot.press(&first, ANA, "Z").await.says("Z Z").text().contains(WAITING));
    bot.solve(channel, ANA, "jazz").await.says("won");

    let second = bot.posted(channel, WAITING).await;
    bot.run(channel, BEN, "wheel").await.says("Wheel of Fortune");
    let is_gone =
        async || !bot.messages(channel).iter().any(|shown| shown.text().contains(WAITING));
    until("the waiting board to go", is_gone).await;
    bot.press(&second, ANA, "Z").await.whispers("That game is over");
    bot.run(channel, BEN, "quit").await;
    bot.posted(channel, WAITING).await;
    bot.command(channel, ADMIN, "setup", json!({ "autoplay": false })).await;
    until("the last one to go", is_gone).await;
    assert_eq!(bot.discord.count_requests(POST), 3);
}

#[tokio::test]
async fn setup_names_what_is_missing_and_refuses_what_cannot_be_posted() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let mute = Channel { bot_permissions: 1 << 10, ..channel };
    for option in ["autoplay", "recap"] {
        let refusal = bot.command(mute, ADMIN, "setup", json!({ option: true })).await;
        refusal.whispers("nothing has changed").says("permission: Send Messages.");
    }
    let page = bot.run(mute, ADMIN, "setup").await;
    page.whispers("Autoplay is off").says("recap is off");
    page.says("Send Messages, Send Messages in Threads, Create Public Threads, Attach Files, Embed Links.");
}

#[tokio::test]
async fn a_channel_that_refuses_a_post_is_turned_off() {
    for (status, code, reason) in [(403, 50001, "didn't let me post"), (404, 10003, "was deleted")]
    {
        let (mut bot, channels) = Bot::with_recaps_due(1).await;
        let says = async |bot: &Bot, parts: [&str; 2]| {
            let page = bot.run(channels[0], ADMIN, "setup").await.text();
            parts.iter().all(|part| page.contains(part))
        };
        bot.discord.fail(POST, Fault::Refuse(status, code));
        bot.start(&[]).await;
        bot.until_recaps_are_settled(1).await;
        assert!(says(&bot, ["recap is off", reason]).await);

        bot.discord.fail(POST, Fault::Refuse(status, code));
        bot.command(channels[0], ADMIN, "setup", json!({ "autoplay": true })).await;
        until("autoplay to stop", async || {
            bot.discord.count_requests(POST) == 2 && bot.database.count("games").await == 0
        })
        .await;
        assert!(says(&bot, ["Autoplay is off", reason]).await);
    }
}

#[tokio::test]
async fn a_recap_pings_no_one_leads_to_todays_word_and_survives_a_lost_answer() {
    let (mut bot, channels) = Bot::with_recaps_due(1).await;
    bot.discord.fail(POST, Fault::LoseAnswer);
    bot.start(&[]).await;
    bot.until_recaps_are_settled(1).await;
    let [recap] = &bot.messages(channels[0])[..] else { panic!("it is not there once") };
    assert!(recap.says("**OTTER**").says("🥇 **Ana**").has_picture() && recap.pings().is_empty());
    assert_eq!(recap.control("Play").unwrap()["custom_id"], "daily::");
    assert!(
        bot.press(recap, BEN, "Play").await.whispers("The daily word for").control("A").is_some()
    );
    bot.messages(channels[0])[0].says("**OTTER**");
}

#[tokio::test]
async fn a_channel_that_takes_no_pictures_gets_its_recap_as_text() {
    let (mut bot, channels) = Bot::with_recaps_due(1).await;
    bot.discord.fail(POST, Fault::Refuse(403, 50013));
    bot.start(&[]).await;
    bot.until_recaps_are_settled(1).await;
    let [recap] = &bot.messages(channels[0])[..] else { panic!("it is not there once") };
    assert!(!recap.says("**OTTER**").has_picture());
    bot.run(channels[0], ADMIN, "setup").await.whispers("recap is on");
}

#[cfg(unix)]
#[tokio::test]
async fn each_recap_is_posted_once_through_a_stop_and_a_change_of_shards() {
    let (mut bot, channels) = Bot::with_recaps_due(60).await;
    bot.start(&[]).await;
    until("the first few", async || bot.discord.count_requests(POST) > 5).await;
    let mut first = bot.process.take().unwrap();
    // Only PostgreSQL lets two processes overlap.
    if bot.database.is_sqlite() {
        first.signal("TERM");
        first.exit().await;
    }
    let _second = bot.connect(&[("SHARDS", "0-1/2")]).await;
    bot.until_recaps_are_settled(60).await;
    assert!(channels.iter().all(|&channel| bot.messages(channel).len() == 1));
    // Two overlapping processes each send at the full rate, so together they may hit the global
    // limit.
    let mut turned_away = 0;
    if !bot.database.is_sqlite() {
        turned_away = std::mem::take(&mut bot.discord.world().over_global_limit);
    }
    assert_eq!(bot.discord.count_requests(POST), 60 + turned_away);
}

#[tokio::test]
async fn a_time_zone_is_suggested_and_an_unknown_one_is_explained() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let mut typing = bot.invocation(channel, ADMIN, "settings", json!({ "timezone": "sao p" }));
    (typing["type"], typing["data"]["options"][0]["focused"]) = (4.into(), true.into());
    assert_eq!(bot.send(channel, typing).await.json["choices"][0]["value"], "America/Sao_Paulo");

    let set =
        async |zone| bot.command(channel, ADMIN, "settings", json!({ "timezone": zone })).await;
    set("@Narnia").await.whispers(r"no time zone called **\@Narnia**");
    set("europe/berlin").await.whispers("Berlin, where it is");
    bot.run(channel, ADMIN, "setup").await.whispers(r"8:00 (Europe\/Berlin)");
}
