//! Tests `/setup`: autoplay, the recap, and channels that become closed to the bot.

use crate::support::*;

const POST: &str = "POST /api/v10/channels";
const WAITING: &str = "up for grabs";
/// Selects the servers that have a channel whose latest post was refused.
const PAUSED: &str = r#"guilds WHERE routines LIKE '%"refused_at":%'
    AND routines NOT LIKE '%"refused_at":null%'"#;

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
async fn a_deleted_channel_is_turned_off() {
    let (mut bot, channels) = Bot::with_recaps_due(1).await;
    let channel = channels[0];
    bot.discord.fail(POST, Fault::Refuse(404, 10003));
    bot.start(&[]).await;
    until("the recap to stop", async || {
        bot.run(channel, ADMIN, "setup").await.text().contains("was deleted")
    })
    .await;
    bot.run(channel, ADMIN, "setup").await.whispers("recap is off");

    bot.discord.fail(POST, Fault::Refuse(404, 10003));
    bot.command(channel, ADMIN, "setup", json!({ "autoplay": true })).await;
    until("autoplay to stop", async || {
        bot.discord.count_requests(POST) == 2 && bot.database.count("games").await == 0
    })
    .await;
    bot.run(channel, ADMIN, "setup").await.whispers("Autoplay is off").says("was deleted");
}

#[tokio::test]
async fn a_channel_that_refuses_a_post_is_paused_until_the_permission_is_seen() {
    let (mut bot, channels) = Bot::with_recaps_due(1).await;
    let channel = channels[0];
    let closed = Channel { bot_permissions: 1 << 10, ..channel };
    let is_paused = async |bot: &Bot| bot.database.count(PAUSED).await == 1;
    bot.discord.fail(POST, Fault::Refuse(403, 50001));
    bot.start(&[]).await;
    until("the pause", async || is_paused(&bot).await).await;
    bot.run(closed, ADMIN, "setup").await.whispers("recap is on").says("are paused");
    bot.run(channel, ANA, "help").await;
    bot.posted(channel, "**OTTER**").await;
    bot.until_recaps_are_settled(1).await;

    bot.discord.fail(POST, Fault::Refuse(403, 50001));
    bot.command(channel, ADMIN, "setup", json!({ "autoplay": true })).await;
    until("autoplay to pause", async || {
        is_paused(&bot).await && bot.database.count("games").await == 0
    })
    .await;
    // The permissions are the same as before the refusal.
    bot.run(channel, ANA, "help").await;
    bot.posted(channel, WAITING).await;
    assert_eq!(bot.discord.count_requests(POST), 4);
}

#[tokio::test]
async fn the_waiting_word_is_posted_again_below_the_recap() {
    let (mut bot, channels) = Bot::with_recaps_due(1).await;
    let channel = channels[0];
    bot.database.run("UPDATE guilds SET recap_day = (SELECT day FROM daily_words)").await;
    bot.start(&[]).await;
    bot.command(channel, ADMIN, "setup", json!({ "autoplay": true })).await;
    let buried = bot.posted(channel, WAITING).await;
    bot.until_stored(&buried).await;
    bot.database.run("UPDATE guilds SET recap_day = recap_day - 1, recap_due_at = 0").await;
    bot.start(&[]).await;
    until("the word to be below the recap", async || {
        matches!(&bot.messages(channel)[..], [recap, word]
            if recap.text().contains("**OTTER**") && word.text().contains(WAITING))
    })
    .await;
    let word = &bot.messages(channel)[1];
    assert!(word.pings().is_empty() && word.control("A") == buried.control("A"));
}

#[tokio::test]
async fn a_recap_pings_all_who_asked_however_long_it_is() {
    for players in [0, 200] {
        let (mut bot, channels) = Bot::with_recaps_due(1).await;
        let guild = channels[0].guild.unwrap();
        let mut sql = String::from("BEGIN;");
        for id in 1..=players {
            sql += &format!(
                "INSERT INTO players (id, guild, name) VALUES ({id}, {guild}, 'Player number {id}');
                 INSERT INTO results (player, guild, ended_at, game_id, game, daily, won, points, misses)
                     SELECT {id}, guild, 0, {id}, 'ghost', day, 1, 2, 0 FROM daily_words;"
            );
        }
        let reminded: Vec<u64> = (0..80).map(|number| i64::MAX as u64 - 80 + number).collect();
        for id in &reminded {
            sql += &format!("INSERT INTO reminders VALUES ({guild}, {id}, 1, 0, {});", 1_u64 << 44);
        }
        bot.database.run(&(sql + "COMMIT")).await;
        // The channel takes no pictures.
        bot.discord.fail(POST, Fault::Refuse(403, 50013));
        bot.start(&[]).await;
        let recap = bot.posted(channels[0], "**OTTER**").await;
        assert_eq!(recap.says(&format!("{} played", players + 1)).pings(), reminded);
        // A mention in an embed notifies no one.
        assert!(items(&recap.json["embeds"]).next().is_none());
        assert!(reminded.iter().all(|id| recap.text().contains(&format!("<@{id}>"))));
        recap.says("Press **Play**!").says("**Ana**").control("Remind me").unwrap();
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
    let first = &bot.send(channel, typing).await.json["choices"][0];
    assert_eq!(first["value"], "America/Sao_Paulo");
    assert!(first["name"].as_str().unwrap().starts_with("America/Sao_Paulo · "));

    let set =
        async |zone| bot.command(channel, ADMIN, "settings", json!({ "timezone": zone })).await;
    set("@Narnia").await.whispers(r"which time zone **\@Narnia** means");
    set("GMT+2").await.whispers("UTC+2, where it is");
    set("europe/berlin").await.whispers("Berlin, where it is");
    bot.run(channel, ADMIN, "setup").await.whispers(r"8:00 (Europe\/Berlin)");
}
