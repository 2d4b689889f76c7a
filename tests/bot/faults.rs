//! What goes wrong on Discord's side, or in a handler.

use crate::support::*;

async fn game() -> (Bot, Channel, Shown) {
    let (bot, channel) = Bot::with_words("jazzy").await;
    let board = bot.run(channel, ANA, "ghost").await;
    (bot, channel, board)
}

#[tokio::test]
async fn passing_faults_are_retried() {
    let (bot, channel, _) = game().await;
    let faults = [Fault::Refuse(429, 0), Fault::Refuse(500, 0), Fault::Break, Fault::LoseAnswer];
    for (fault, letter) in faults.into_iter().zip('b'..) {
        bot.discord.fail("callback", fault);
        assert!(bot.guess(channel, ANA, letter).await.is_keyboard());
    }
    // The fold of the board before follows only a success, which "already acknowledged" is.
    until("the last fold", async || bot.messages(channel)[3].control("A").is_none()).await;
    assert!(!bot.log().contains("not delivered"));
}

#[tokio::test]
async fn retries_are_bounded_and_an_expired_token_gets_none() {
    let (bot, channel, _) = game().await;
    for (number, (faults, letter)) in
        [(vec![Fault::Refuse(503, 0); 4], "z"), (vec![Fault::Refuse(404, 10062)], "j")]
            .into_iter()
            .enumerate()
    {
        let before = bot.discord.count_requests("callback");
        for &fault in &faults {
            bot.discord.fail("callback", fault);
        }
        drop(bot.discord.interact(bot.invocation(
            channel,
            ANA,
            "guess",
            json!({ "letter": letter }),
        )));
        until("the bot to give up", async || bot.log().matches("not delivered").count() > number)
            .await;
        assert_eq!(bot.discord.count_requests("callback") - before, faults.len());
    }
    until("the old board to catch up", async || bot.messages(channel)[0].revealed() == "J_ZZ_")
        .await;
}

#[tokio::test]
async fn a_deleted_board_is_not_retried() {
    let (bot, channel, _) = game().await;
    bot.discord.world().messages.clear();
    bot.guess(channel, ANA, 'z').await;
    until("the fold to fail", async || bot.log().contains("10008")).await;
    assert_eq!(bot.discord.count_requests("PATCH"), 1);
}

#[tokio::test]
async fn a_refused_board_falls_back_to_classic_and_then_to_text() {
    let (bot, channel, board) = game().await;
    bot.discord.fail("callback", Fault::Refuse(400, 50035));
    let classic = bot.press(&board, ANA, "Z").await;
    assert!(
        !classic.is_keyboard() && classic.has_picture() && classic.json["id"] != board.json["id"]
    );

    for _ in 0..2 {
        bot.discord.fail("callback", Fault::Refuse(400, 50035));
    }
    let text = bot.guess(channel, ANA, 'j').await;
    assert!(text.revealed() == "J_ZZ_" && !text.has_picture() && bot.log().contains("code 50035"));
}

#[tokio::test]
async fn a_board_of_text_alone_keeps_its_controls_only_if_it_takes_no_typed_moves() {
    let (bot, channel, _) = game().await;
    for (command, has_controls) in [("board", false), ("daily", true)] {
        for _ in 0..2 {
            bot.discord.fail("callback", Fault::Refuse(400, 50035));
        }
        let text = bot.run(channel, ANA, command).await;
        assert!(!text.has_picture() && text.control("Z").is_some() == has_controls, "{command}");
    }
}

#[tokio::test]
async fn a_dropped_gateway_resumes_and_a_repeated_interaction_counts_once() {
    let (bot, channel, _) = game().await;
    bot.discord.world().sessions[0].close(4000);
    let guess = bot.invocation(channel, ANA, "guess", json!({ "letter": "q" }));
    bot.send(channel, guess.clone()).await.says("5 misses left");
    bot.discord.dispatch(channel.guild, "INTERACTION_CREATE", guess.clone());
    bot.run(channel, ANA, "board").await.says("5 misses left");
    assert_eq!(
        bot.discord.count_requests(&format!("{}/callback", guess["token"].as_str().unwrap())),
        1
    );
    let world = bot.discord.world();
    assert_eq!((world.resumes, world.sessions.len()), (1, 1));
}

#[tokio::test]
async fn a_fatal_close_ends_the_process_with_the_reason() {
    for (code, reason) in [
        (4004, "token"),
        (4010, "SHARDS"),
        (4011, "more shards"),
        (4012, "API version"),
        (4013, "intents"),
        (4014, "intents"),
    ] {
        let mut bot = Bot::idle().await;
        let mut process = bot.connect(&[]).await;
        bot.discord.world().sessions[0].close(code);
        assert_eq!(process.exit().await.code(), Some(1));
        bot.process = Some(process);
        let log = bot.log();
        assert!(
            log.lines().any(|line| line.starts_with("error:") && line.contains(reason)),
            "{code}: {log}"
        );
        assert_eq!(bot.discord.world().sessions.len(), 1);
    }
}

/// After these codes serenity's shard spins, until its next heartbeat fails.
#[tokio::test]
async fn a_spinning_shard_does_not_hold_up_the_move_in_flight() {
    for code in [4003, 4010] {
        let (bot, channel, _) = game().await;
        bot.discord.fail("callback", Fault::Refuse(429, 0));
        bot.discord.fail("callback", Fault::Refuse(429, 0));
        let close = async {
            until("the move", async || bot.discord.world().faults.len() < 2).await;
            bot.discord.world().sessions[0].close(code);
        };
        tokio::join!(bot.guess(channel, ANA, 'q'), close).0.says("5 misses left");
        assert!(!bot.log().contains("Error heartbeating"), "{code}: {}", bot.log());
    }
}

#[tokio::test]
async fn a_panic_costs_one_interaction() {
    let (mut bot, channel, _) = game().await;
    let broken = Channel::new();
    bot.run(broken, ANA, "wheel").await;
    // Only a damaged database holds a game with no rounds.
    bot.database
        .run(r#"UPDATE games SET state = REPLACE(state, '"rounds":', '"rounds":[],"lost":')"#)
        .await;
    bot.start(&[]).await;
    bot.run(broken, ANA, "spin").await.whispers("Sorry");
    assert_eq!(bot.guess(channel, ANA, 'z').await.revealed(), "__ZZ_");
    assert!(bot.log().contains("panicked"));
    std::fs::remove_file(bot.database.folder.path().join("log")).unwrap();
}
