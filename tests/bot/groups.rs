//! Turns, challenges and standings, and what becomes of old boards.

use crate::support::*;

async fn three_seats() -> (Bot, Channel, Shown) {
    let (bot, channel) = Bot::with_words("jazzy").await;
    bot.command(channel, ADMIN, "settings", json!({ "turn_seconds": 3600 }))
        .await
        .whispers("3,600");
    let board = bot.command(channel, ANA, "ghost", json!({ "mode": "turns" })).await;
    let board = bot.press(&bot.press(&board, BEN, "Join").await, CAI, "Join").await;
    (bot, channel, board)
}

async fn one_live_board(bot: &Bot, channel: Channel, showing: &str) {
    until("the boards to settle", async || {
        let boards = bot.messages(channel);
        matches!(&boards[..], [board] if board.text().contains(showing) && board.has_picture())
    })
    .await;
}

#[tokio::test]
async fn a_new_turn_is_a_new_message_that_pings_only_its_player() {
    let (bot, channel, first) = three_seats().await;
    assert_eq!((bot.messages(channel).len(), first.pings()), (1, vec![]));
    bot.press(&first, BEN, "Z").await.whispers("<@1001>'s turn");
    let second = bot.press(&first, ANA, "Z").await;
    assert!(second.json["id"] != first.json["id"] && second.pings() == [BEN.id]);
    one_live_board(&bot, channel, "Turn: <@1002>").await;
    assert_eq!(bot.run(channel, CAI, "board").await.pings(), [0; 0]);
    one_live_board(&bot, channel, "Turn: <@1002>").await;
}

#[tokio::test]
async fn answers_that_cross_never_leave_the_older_state_on_show() {
    let (bot, channel) = Bot::with_words("jazzy").await;
    let mut board = bot.run(channel, ANA, "ghost").await;
    for (slow, quick, types, showing) in
        [("Z", "J", false, "`J _ Z Z _`"), ("B", "A", true, "`J A Z Z _`")]
    {
        bot.discord.fail("callback", Fault::Hold);
        let overtake = async {
            until("the slow answer", async || bot.discord.world().faults.is_empty()).await;
            let quick = if types {
                bot.guess(channel, BEN, quick).await
            } else {
                bot.press(&board, BEN, quick).await
            };
            bot.discord.release();
            quick
        };
        board = tokio::join!(bot.press(&board, ANA, slow), overtake).1;
        one_live_board(&bot, channel, showing).await;
    }
}

#[tokio::test]
async fn a_challenge_passes_through_a_form_and_on_to_the_next_setter() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let form = bot.run(channel, ANA, "challenge").await;
    bot.submit(&form, ANA, &["яблоко", ""]).await.whispers("letters outside the alphabet");
    let board = bot.submit(&form, ANA, &["Ice cream", "*Cold*"]).await;
    assert_eq!(board.says(r"Clue: \*Cold\*").revealed(), "________");
    bot.guess(channel, ANA, 'i').await.whispers("You thought of this one");
    let end = bot.command(channel, BEN, "solve", json!({ "answer": "icecream" })).await;
    bot.submit(&bot.press(&end, BEN, "Play again").await, BEN, &["owl", ""])
        .await
        .says("a challenge from **Ben**");
}

#[tokio::test]
async fn a_moderator_ends_a_game_and_a_winner_can_be_forgotten() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.run(channel, ANA, "ghost").await;
    bot.run(channel, BEN, "quit").await.whispers("isn't yours to end");
    bot.run(channel, User { permissions: 1 << 13, ..BEN }, "quit").await.says("JAZZ");

    bot.run(channel, ANA, "ghost").await;
    bot.command(channel, ANA, "solve", json!({ "answer": "jazz" })).await;
    assert!(bot.run(channel, BEN, "leaderboard").await.says("🥇 **Ana**").pings().is_empty());
    bot.press(&bot.run(channel, ANA, "forget").await, ANA, "Delete").await.whispers("erased");
    bot.run(channel, BEN, "leaderboard").await.says("No one has won");
}

#[tokio::test]
async fn an_old_board_stays_when_the_newest_is_gone() {
    let (bot, channel) = Bot::with_words("jazzy").await;
    let old = bot.run(channel, ANA, "ghost").await;
    bot.discord.fail("callback", Fault::Hold);
    bot.discord.fail("PATCH", Fault::Hold);
    let overtake = async {
        until("the slow answer", async || bot.discord.world().faults.len() == 1).await;
        bot.press(&old, ANA, "Z").await;
        // By the next answer, the bot has heard back about that one.
        bot.run(channel, ANA, "help").await;
        bot.discord.release();
    };
    tokio::join!(bot.run(channel, ANA, "board"), overtake);
    until("the newest to catch up", async || bot.discord.world().faults.is_empty()).await;
    bot.discord.world().messages.pop_last();
    bot.discord.release();
    until("the update to fail", async || bot.log().contains("10008")).await;

    one_live_board(&bot, channel, "`_ _ Z Z _`").await;
}
