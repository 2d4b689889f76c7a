//! Games in threads of their own, and the refusal that offers one.

use crate::support::*;

const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
/// With Send Messages in Threads.
const WRITER: User = User { permissions: BEN.permissions | 1 << 38, ..BEN };

/// The thread that an answer links to, with its first message.
fn follow(bot: &Bot, answer: &Shown) -> (Channel, Shown) {
    let id = bot.discord.world().threads.last().unwrap().0;
    answer.says(&format!("<#{id}>"));
    let thread = Channel { id, parent: Some(answer.channel.id), ..answer.channel };
    (thread, bot.messages(thread).remove(0))
}

#[tokio::test]
async fn each_start_can_open_a_thread_that_has_its_channels_list() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.upload(channel, b"otter", json!({ "name": "class", "default": false })).await;
    bot.command(channel, ADMIN, "setup", json!({ "list": "class" })).await;
    for (command, mut options, title) in [
        ("wheel", json!({ "mode": "turns" }), "Wheel of Fortune"),
        ("marathon", json!({}), "Marathon"),
        ("ghost", json!({ "mode": "race", "list": "countries" }), "Race"),
        ("ghost", json!({}), "Ghost Word"),
    ] {
        options["thread"] = true.into();
        let link = bot.command(channel, ANA, command, options).await;
        assert!(!link.is_private() && follow(&bot, &link).1.says(title).pings().is_empty());
    }
    assert_eq!(bot.discord.world().threads[1].1, "Marathon · Ana");
    let (thread, board) = follow(&bot, bot.messages(channel).last().unwrap());
    bot.press(&board, BEN, "T").await.says("`_ T T _ _`");
    bot.solve(thread, BEN, "otter").await.says("won");
    bot.run(thread, BEN, "ghost").await.says("`_ _ _ _ _`");
    bot.run(channel, BEN, "board").await.whispers("No game");
}

#[tokio::test]
async fn a_busy_channel_links_to_its_board_and_offers_what_was_asked_for() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    bot.command(channel, ANA, "ghost", json!({ "mode": "turns" })).await;
    let finished = bot.solve(channel, ANA, "jazz").await;
    let running = bot.run(channel, ANA, "ghost").await;
    let (guild, board) = (channel.guild.unwrap(), running.json["id"].as_str().unwrap());
    let link = format!("https://discord.com/channels/{guild}/{}/{board}", channel.id);
    let noted = format!("boards WHERE message = {board}");
    until("the board to be noted", async || bot.database.count(&noted).await == 1).await;

    let options = json!({ "list": "food", "mode": "teams", "rounds": 3, "difficulty": "hard" });
    let busy = bot.command(channel, BEN, "ghost", options).await;
    let opened = bot.press(busy.whispers(&link), BEN, "Play in a thread").await;
    assert!(opened.json["id"] == busy.json["id"] && opened.control("Play in a thread").is_none());
    follow(&bot, &opened).1.says("Word 1 of 3 · Hard").says("Team Moon");

    let busy = bot.press(&finished, ANA, "Play again").await;
    follow(&bot, &bot.press(&busy, ANA, "Play in a thread").await).1.says("**Ana** is playing");

    let busy = bot.command(channel, WRITER, "challenge", json!({ "mode": "turns" })).await;
    let form = bot.press(&busy, WRITER, "Play in a thread").await;
    let (thread, challenge) = follow(&bot, &bot.submit(&form, WRITER, &["moon", ""]).await);
    challenge.says("a challenge from **Ben**").says("Every seat is free");
    assert!(
        bot.run(thread, CAI, "wheel")
            .await
            .whispers("is running")
            .control("Play in a thread")
            .is_none()
    );

    bot.start(&[]).await;
    let busy = bot.command(channel, BEN, "wheel", json!({ "list": "x".repeat(200) })).await;
    assert!(busy.whispers(&link).control("Play in a thread").is_none());
}

#[tokio::test]
async fn where_no_thread_can_be_made_the_permission_is_named() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let ask = async |channel| bot.command(channel, ANA, "ghost", json!({ "thread": true })).await;
    let lacking =
        Channel { bot_permissions: channel.bot_permissions & !CREATE_PUBLIC_THREADS, ..channel };
    ask(lacking).await.whispers("missing permission: Create Public Threads.");
    for place in [Channel { parent: Some(1), ..channel }, Channel { guild: None, ..Channel::new() }]
    {
        ask(place).await.whispers("Create Public Threads");
    }
    let no_list = json!({ "thread": true, "list": "none" });
    bot.command(channel, ANA, "ghost", no_list).await.whispers("no list called");
    assert_eq!(bot.discord.count_requests("/threads"), 0);

    for (request, status, code) in [("/threads", 400, 160_006), ("/messages", 403, 50013)] {
        bot.discord.fail(request, Fault::Refuse(status, code));
        ask(channel).await.whispers("Create Public Threads");
        assert_eq!(bot.database.count("games").await, 0);
    }
}
