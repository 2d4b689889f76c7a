//! Tests how the bot recovers when Discord fails or rejects its requests.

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
    // The previous board is deleted only after a success, and "already acknowledged" counts as one.
    until("the last deletion", async || bot.messages(channel).len() == 1).await;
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
    bot.guess(channel, ANA, 'j').await;
    until("the second to go", async || bot.messages(channel).len() == 1).await;
    let world = bot.discord.world();
    let deletions: Vec<_> = world.requests.iter().filter(|it| it.starts_with("DELETE")).collect();
    assert!(deletions.windows(2).all(|pair| pair[0] != pair[1]), "{deletions:?}");
    assert!(!bot.log().contains("not deleted"));
}

#[tokio::test]
async fn a_refused_board_falls_back_to_classic_and_then_to_text() {
    let (bot, channel, board) = game().await;
    bot.discord.fail("callback", Fault::Refuse(400, 50035));
    let classic = bot.press(&board, ANA, "Z").await;
    assert!(
        !classic.is_keyboard() && classic.has_picture() && classic.json["id"] != board.json["id"]
    );
    // The new board is a reply to the pressed one, which therefore stays without its keys.
    until("the fold", async || bot.messages(channel)[0].control("Solve").is_none()).await;
    assert!(bot.messages(channel).len() == 2 && bot.orphans(channel).is_empty());

    for _ in 0..2 {
        bot.discord.fail("callback", Fault::Refuse(400, 50035));
    }
    let text = bot.guess(channel, ANA, 'j').await;
    assert!(text.revealed() == "J_ZZ_" && !text.has_picture() && bot.log().contains("code 50035"));
}

#[tokio::test]
async fn a_board_of_text_alone_keeps_its_controls_only_if_it_takes_no_typed_moves() {
    let (bot, channel, _) = game().await;
    // Loading the dictionary can take long enough for a deferral, which would use up a refusal.
    bot.run(channel, BEN, "daily").await;
    for (command, has_controls) in [("board", false), ("daily", true)] {
        for _ in 0..2 {
            bot.discord.fail("callback", Fault::Refuse(400, 50035));
        }
        let text = bot.run(channel, ANA, command).await;
        assert!(!text.has_picture() && text.control("Z").is_some() == has_controls, "{command}");
    }
}
