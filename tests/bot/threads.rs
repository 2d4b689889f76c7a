//! Tests games in threads of their own, and the refusal that offers one.

use crate::support::*;

const CREATE_PUBLIC_THREADS: u64 = 1 << 35;
/// Ben, with the permission Send Messages in Threads.
const WRITER: User = User { permissions: BEN.permissions | 1 << 38, ..BEN };

/// Asserts that an answer links to the newest thread, and returns that thread with its first
/// message.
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
    assert_eq!(bot.discord.world().threads[1].1["name"], "Marathon · Ana");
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
    bot.until_stored(&running).await;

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
    challenge.says("a challenge from **Ben**").says("No one has joined yet");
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
    let (voice, stage) = (Channel { kind: 2, ..channel }, Channel { kind: 13, ..channel });
    for place in [Channel { parent: Some(1), ..channel }, voice, stage] {
        ask(place).await.whispers("Create Public Threads");
    }
    ask(Channel { guild: None, ..Channel::new() }).await.whispers("added me as a bot");
    let no_list = json!({ "thread": true, "list": "none" });
    bot.command(channel, ANA, "ghost", no_list).await.whispers("no list called");
    assert_eq!(bot.discord.count_requests("/threads"), 0);

    for (request, status, code) in [("/threads", 400, 160_006), ("/messages", 403, 50013)] {
        bot.discord.fail(request, Fault::Refuse(status, code));
        ask(channel).await.whispers("Create Public Threads");
        assert_eq!(bot.database.count("games").await, 0);
    }
}

#[tokio::test]
async fn a_thread_has_its_channels_type_and_outlasts_its_race_and_a_voice_channel_is_offered_none()
{
    let (bot, channel) = Bot::with_words("jazz").await;
    for (kind, minutes, expected) in
        [(0, 60, [11, 1440]), (5, 1440, [10, 4320]), (0, 10_080, [11, 10_080])]
    {
        let options = json!({ "thread": true, "mode": "race", "minutes": minutes, "list": "food" });
        bot.command(Channel { kind, ..channel }, MOD, "ghost", options).await;
        let (_, thread) = bot.discord.world().threads.pop().unwrap();
        assert_eq!([&thread["type"], &thread["auto_archive_duration"]], expected);
    }
    let voice = Channel { kind: 2, ..Channel::new() };
    bot.run(voice, ANA, "ghost").await;
    assert!(
        bot.run(voice, BEN, "ghost")
            .await
            .whispers("is running")
            .control("Play in a thread")
            .is_none()
    );
}

#[tokio::test]
async fn a_thread_whose_first_post_fails_is_deleted_or_else_archived() {
    const MANAGE_THREADS: u64 = 1 << 34;
    let (bot, channel) = Bot::with_words("jazz").await;
    for (permission, left) in [(MANAGE_THREADS, vec![]), (0, vec![json!(true)])] {
        let channel = Channel { bot_permissions: channel.bot_permissions | permission, ..channel };
        bot.discord.fail("POST /api/v10/channels", Fault::Hold);
        let refuse_the_post = async {
            until("the thread", async || bot.discord.world().faults.is_empty()).await;
            bot.discord.fail("POST /api/v10/channels", Fault::Refuse(403, 50001));
            bot.discord.release();
        };
        tokio::join!(
            bot.command(channel, ANA, "ghost", json!({ "thread": true })),
            refuse_the_post
        )
        .0
        .whispers("couldn't open");
        let threads = bot.discord.world().threads.clone();
        assert_eq!(
            threads.iter().map(|(_, thread)| thread["archived"].clone()).collect::<Vec<_>>(),
            left
        );
    }
}
