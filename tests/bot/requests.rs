//! Tests the bot's requests to Discord: their rate, where it may post, and answers that get lost.

use std::time::{Duration, Instant};

use futures_util::future::join_all;
use sqlx::Connection;

use crate::support::*;

const POST: &str = "POST /api/v10/channels";
const FOLLOW_UP: &str = "POST /api/v10/webhooks";

/// Starts a game in which Ana is to move, then Ben. Returns the board that Ben sees on joining.
async fn seat_two(bot: &Bot, channel: Channel) -> Shown {
    bot.command(channel, ANA, "ghost", json!({ "mode": "turns" })).await;
    bot.run(channel, BEN, "join").await
}

async fn with_short_turns() -> (Bot, Channel) {
    let (bot, channel) = Bot::with_words("jazzy").await;
    bot.command(channel, ADMIN, "settings", json!({ "turn_seconds": 10 })).await;
    (bot, channel)
}

/// Starts a bot that has drawn a board in another channel. On a busy machine a process's first
/// picture takes long enough for a deferral, which would use up a fault that is meant for the
/// answer.
async fn with_a_board_drawn() -> (Bot, Channel) {
    let (bot, channel) = Bot::with_words("jazzy").await;
    bot.run(Channel::new(), BEN, "ghost").await;
    (bot, channel)
}

/// Changes the games of this channel's server from turns of an hour to turns of ten seconds that
/// have run out. The bot still allows one whole turn from its start.
async fn make_turns_overdue(bot: &Bot, channel: Channel) {
    let state = "REPLACE(state, ':3600,', ':10,')";
    let state = format!(r#"REPLACE({state}, '"deadline":', '"deadline":1,"old_deadline":')"#);
    // A newer revision makes a running bot read the game again.
    let state = format!(r#"REPLACE({state}, '"revision":', '"revision":9,"old_revision":')"#);
    let changes = format!("deadline = 1, due_at = 1, revision = 9, state = {state}");
    let guild = channel.guild.unwrap();
    bot.database.run(&format!("UPDATE games SET {changes} WHERE guild = {guild}")).await;
}

fn has_said(bot: &Bot, channel: Channel, part: &str) -> bool {
    bot.messages(channel).iter().any(|message| message.text().contains(part))
}

/// The restart gives them all a fresh turn at the same moment, and so makes them due together.
#[tokio::test]
async fn a_crowd_of_skips_comes_a_turn_after_a_restart_and_keeps_to_the_limit_and_to_a_ban() {
    let (mut bot, _) = Bot::with_words("jazzy").await;
    bot.command(Channel::new(), ADMIN, "settings", json!({ "turn_seconds": 3600 })).await;
    let channels = [(); 80].map(|()| Channel::new());
    for channel in channels {
        seat_two(&bot, channel).await;
    }
    bot.process = None;
    make_turns_overdue(&bot, channels[0]).await;
    bot.discord.fail(POST, Fault::Ban(2));
    let restart = Instant::now();
    bot.start(&[]).await;

    bot.until_logged("Discord has banned this address; pausing requests for 2 s").await;
    assert!(restart.elapsed() >= Duration::from_secs(10));
    let all_told =
        async || channels.iter().all(|&channel| has_said(&bot, channel, "**Ana** ran out"));
    until("every skip", all_told).await;
    assert!(restart.elapsed() >= Duration::from_secs(13));
    assert_eq!(bot.posted(channels[0], "**Ana** ran out").await.pings(), [BEN.id]);
}

#[tokio::test]
async fn one_servers_stuck_announcements_leave_room_for_another() {
    let (bot, crowded) = Bot::with_words("jazzy").await;
    let neighbour = Channel::in_server(1);
    for channel in [crowded, neighbour] {
        bot.command(channel, ADMIN, "settings", json!({ "turn_seconds": 3600 })).await;
    }
    for _ in 0..40 {
        seat_two(&bot, Channel::new()).await;
    }
    seat_two(&bot, neighbour).await;
    until("the deletions", async || bot.discord.count_requests("DELETE") >= 41).await;
    let before = bot.discord.count_requests(POST);
    // A skip's job holds its permit until the previous board is deleted.
    for _ in 0..40 {
        bot.discord.fail("DELETE", Fault::Hold);
    }
    make_turns_overdue(&bot, crowded).await;
    until("the server's seven places to fill", async || bot.discord.world().faults.len() <= 40 - 7)
        .await;
    make_turns_overdue(&bot, neighbour).await;
    until("its skip", async || has_said(&bot, neighbour, "**Ana** ran out")).await;
    assert_eq!(bot.discord.count_requests(POST) - before, 7 + 1);
}

#[tokio::test]
async fn where_the_bot_may_not_post_the_board_says_why_and_skips_count_unannounced() {
    let by_permissions = async {
        let (bot, channel) = with_short_turns().await;
        let channel = Channel { bot_permissions: 1 << 10, ..channel };
        seat_two(&bot, channel).await.says("missing permission: Send Messages.");
        until("the board to catch up", async || has_said(&bot, channel, "**Ana** ran out")).await;
        assert_eq!(bot.discord.count_requests(POST), 0);
    };
    let by_refusal = async {
        let (bot, channel) = with_short_turns().await;
        bot.discord.fail(POST, Fault::Refuse(403, 50013));
        assert!(!seat_two(&bot, channel).await.text().contains("announce"));
        bot.until_logged("a board was not delivered").await;
        bot.run(channel, CAI, "board").await.says("Discord doesn't let me announce");
        until("the second skip", async || has_said(&bot, channel, "**Ben** ran out")).await;
        assert_eq!(bot.discord.count_requests(POST), 1);
    };
    let with_no_picture = async {
        let (bot, channel) = with_short_turns().await;
        let channel = Channel { bot_permissions: 1 << 10 | 1 << 11, ..channel };
        seat_two(&bot, channel).await;
        assert!(!bot.posted(channel, "**Ana** ran out").await.has_picture());
    };
    tokio::join!(by_permissions, by_refusal, with_no_picture);
}

#[tokio::test]
async fn limited_uploads_cost_a_board_its_picture_and_an_export_says_so() {
    let (bot, channel) = with_a_board_drawn().await;
    bot.discord.fail("PATCH", Fault::Refuse(403, 400_001));
    let export =
        bot.command(Channel::new(), ADMIN, "wordlist export", json!({ "name": "list" })).await;
    export.whispers("doesn't let me attach that file");

    let before = bot.discord.count_requests("callback");
    bot.discord.fail("callback", Fault::Refuse(403, 400_001));
    let board = bot.press(&bot.run(channel, ANA, "ghost").await, ANA, "Z").await;
    assert!(board.revealed() == "__ZZ_" && board.is_keyboard() && !board.has_picture());
    assert_eq!(bot.discord.count_requests("callback") - before, 3);
}

#[tokio::test]
async fn a_first_board_whose_answer_is_refused_is_posted_or_else_frees_its_channel() {
    let (bot, channel) = with_a_board_drawn().await;
    let mute = Channel { bot_permissions: 0, ..channel };
    let games_here = format!("games WHERE channel = {}", channel.id);
    for (status, code) in [(400, 50083), (404, 10062), (403, 50001)] {
        let before = bot.discord.count_requests("callback");
        bot.discord.fail("callback", Fault::Refuse(status, code));
        drop(bot.discord.interact(bot.invocation(mute, ANA, "ghost", json!({}))));
        bot.until_logged(&format!("not delivered: Discord answered {status}")).await;
        until("the game to go", async || bot.database.count(&games_here).await == 0).await;
        assert_eq!(bot.discord.count_requests("callback") - before, 1);
    }
    bot.discord.fail("callback", Fault::Refuse(404, 10062));
    drop(bot.discord.interact(bot.invocation(channel, ANA, "ghost", json!({}))));
    bot.press(&bot.posted(channel, "misses left").await, ANA, "Z").await.says("Z Z");
}

#[tokio::test]
async fn an_answer_whose_refused_callback_was_its_only_one_comes_as_a_follow_up_or_a_post() {
    let (bot, _) = with_a_board_drawn().await;
    for (command, part) in [("ghost", "misses left"), ("leaderboard", "No one has won")] {
        for second in [None, Some(Fault::Refuse(404, 10062))] {
            let (channel, posts) = (Channel::new(), bot.discord.count_requests(POST));
            // An interaction that is unknown takes no follow-up either.
            bot.discord
                .fail("callback", second.map_or(Fault::Spend, |_| Fault::Refuse(400, 50035)));
            bot.discord.world().faults.extend(second.map(|fault| ("callback", fault)));
            drop(bot.discord.interact(bot.invocation(channel, ANA, command, json!({}))));
            bot.posted(channel, part).await;
            assert_eq!(bot.discord.count_requests(POST) - posts, usize::from(second.is_some()));
        }
    }
}

#[tokio::test]
async fn an_answer_with_a_picture_is_deferred_after_one_second() {
    let (bot, channel) = Bot::with_words("jazzy").await;
    let board = bot.run(channel, ANA, "ghost").await;
    let lock = bot.database.block_writes().await;
    let press = bot.pressing(&board, ANA, "Z");
    let release = async {
        tokio::time::sleep(Duration::from_millis(1300)).await;
        lock.close().await.unwrap();
    };
    assert!(tokio::join!(bot.send(channel, press.clone()), release).0.has_picture());
    assert_eq!(bot.discord.world().exchanges[press["token"].as_str().unwrap()].callback, Some(6));
}

#[tokio::test]
async fn an_entry_point_command_is_carried_over() {
    let mut bot = Bot::idle().await;
    let launch = json!({ "name": "launch", "description": "Launch", "type": 4, "handler": 2 });
    bot.discord.world().commands = json!([launch]);
    bot.start(&[]).await;
    bot.run(Channel::new(), ANA, "ghost").await;
    assert_eq!(bot.discord.world().commands[0]["name"], "launch");
}

#[tokio::test]
async fn an_interaction_that_names_its_channel_only_as_an_object_is_answered() {
    let (bot, channel) = Bot::with_words("jazzy").await;
    bot.run(channel, ANA, "ghost").await;
    bot.discord.world().tamper = Some(|it| drop(it.as_object_mut().unwrap().remove("channel_id")));
    assert_eq!(bot.guess(channel, ANA, 'z').await.revealed(), "__ZZ_");
}

#[tokio::test]
async fn an_export_and_a_pasted_list_are_deferred_at_once() {
    let (bot, channel) = Bot::with_words("jazzy").await;
    let form = bot.command(channel, ADMIN, "wordlist paste", json!({ "name": "pets" })).await;
    bot.submit(&form, ADMIN, &["cat"]).await.whispers("Saved");
    let export = bot.command(channel, ADMIN, "wordlist export", json!({ "name": "pets" })).await;
    assert!(bot.file(export.whispers("pets")).ends_with(b"cat\n"));
    let world = bot.discord.world();
    assert!(world.exchanges.values().all(|exchange| matches!(exchange.callback, Some(5 | 9))));
}

/// Has Ana guess Z twice while the database is slow, so that both are deferred: one is a board that
/// pings Ben, and the other a private refusal.
async fn deferred_answers(request: &'static str, fault: Fault) -> (Bot, Channel) {
    let (bot, channel) = Bot::with_words("jazzy").await;
    seat_two(&bot, channel).await;
    for _ in 0..8 {
        bot.discord.fail(request, fault);
    }
    let callbacks = bot.discord.count_requests("callback");
    let lock = bot.database.block_writes().await;
    let release = async {
        until("two deferrals", async || bot.discord.count_requests("callback") == callbacks + 2)
            .await;
        lock.close().await.unwrap();
    };
    tokio::join!(join_all([ANA, ANA].map(|user| bot.guess(channel, user, 'z'))), release);
    (bot, channel)
}

#[tokio::test]
async fn a_follow_up_whose_answer_is_lost_is_not_posted_again() {
    let (bot, _) = deferred_answers(FOLLOW_UP, Fault::LoseAnswer).await;
    until("the bot to give up", async || bot.log().matches("not delivered").count() == 2).await;
    assert_eq!(bot.discord.count_requests(FOLLOW_UP), 2);
}

#[tokio::test]
async fn a_placeholder_that_cannot_be_deleted_drops_no_answer() {
    let (bot, channel) = deferred_answers("DELETE", Fault::Refuse(500, 0)).await;
    assert!(has_said(&bot, channel, "**Ana** guessed **Z**"));
    until("the refusal", async || {
        let messages = bot.discord.world().messages.clone();
        let mut shown = messages.into_values().map(|json| Shown { json, channel });
        shown.any(|shown| shown.is_private() && shown.text().contains("<@1002>'s turn"))
    })
    .await;
    assert!(!has_said(&bot, channel, "'s turn"));
}
