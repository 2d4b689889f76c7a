//! Tests turns, challenges and standings, and what becomes of old boards.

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

/// Waits until the channel's messages are the board and a ping for each of these players.
async fn until_pings_are(bot: &Bot, channel: Channel, players: &[User]) {
    let wanted: Vec<_> =
        players.iter().map(|player| format!("<@{}>, it's your turn!", player.id)).collect();
    until("the pings", async || {
        bot.messages(channel).iter().skip(1).map(Shown::text).eq(wanted.clone())
    })
    .await;
    assert!(bot.orphans(channel).is_empty());
}

#[tokio::test]
async fn a_press_updates_its_board_and_the_next_player_is_pinged_in_a_line_of_its_own() {
    let (bot, channel, first) = three_seats().await;
    assert_eq!((bot.messages(channel).len(), first.pings()), (1, vec![]));
    bot.press(&first, BEN, "Z").await.whispers("<@1001>'s turn");
    for (player, letter, next) in [(ANA, "Z", BEN), (BEN, "Q", CAI)] {
        let board = bot.press(&first, player, letter).await;
        assert!(board.json["id"] == first.json["id"] && board.pings().is_empty());
        until_pings_are(&bot, channel, &[next]).await;
        let ping = bot.messages(channel).pop().unwrap();
        assert!(ping.pings() == [next.id] && !ping.is_keyboard());
    }
    let typed = bot.guess(channel, CAI, 'a').await;
    assert_eq!(typed.pings(), [ANA.id]);
    one_live_board(&bot, channel, "Turn: <@1001>").await;
    assert_eq!(bot.run(channel, CAI, "board").await.pings(), [0; 0]);
    one_live_board(&bot, channel, "Turn: <@1001>").await;

    let board = bot.press(&bot.messages(channel)[0], ANA, "J").await;
    until_pings_are(&bot, channel, &[BEN]).await;
    bot.press(&board, BEN, "Y").await.says("won");
    until_pings_are(&bot, channel, &[]).await;
}

#[tokio::test]
async fn moves_that_pile_up_behind_a_slow_answer_are_deferred_and_shown_by_one_request() {
    let (bot, channel) = Bot::with_words("abcdefgh").await;
    let board = bot.run(channel, ANA, "ghost").await;
    let deferrals =
        || bot.discord.world().exchanges.values().filter(|it| it.callback == Some(6)).count();
    bot.discord.fail("callback", Fault::Hold);
    let pile_up = async {
        until("the slow answer", async || bot.discord.world().faults.is_empty()).await;
        for letter in ["B", "C", "D"] {
            drop(bot.discord.interact(bot.pressing(&board, BEN, letter)));
        }
        until("three deferrals", async || deferrals() == 3).await;
        assert_eq!(bot.messages(channel)[0].revealed(), "________");
        bot.discord.release();
    };
    let edits = bot.discord.count_requests("PATCH");
    assert_eq!(tokio::join!(bot.press(&board, ANA, "A"), pile_up).0.revealed(), "A_______");
    one_live_board(&bot, channel, "`A B C D _").await;
    assert_eq!(bot.discord.count_requests("PATCH"), edits + 1);
}

#[tokio::test]
async fn of_typed_moves_that_pile_up_the_last_posts_the_board_and_the_others_are_told() {
    let (bot, channel) = Bot::with_words("abcdefgh").await;
    bot.run(channel, ANA, "ghost").await;
    bot.discord.fail("DELETE", Fault::Hold);
    bot.guess(channel, ANA, 'a').await;
    until("the slow deletion", async || bot.discord.world().faults.is_empty()).await;
    let callbacks = bot.discord.count_requests("callback");
    let release = async {
        until("two deferrals", async || bot.discord.count_requests("callback") == callbacks + 2)
            .await;
        bot.discord.release();
    };
    let (ben, cai, ()) =
        tokio::join!(bot.guess(channel, BEN, 'b'), bot.guess(channel, CAI, 'c'), release);
    let (told, shown) = if ben.is_private() { (ben, cai) } else { (cai, ben) };
    told.whispers("The newest board");
    assert_eq!(shown.revealed(), "ABC_____");
    one_live_board(&bot, channel, "`A B C _").await;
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
async fn a_move_brings_a_new_board_when_someone_has_deleted_the_newest() {
    let (bot, channel) = Bot::with_words("jazzy").await;
    let old = bot.run(channel, ANA, "ghost").await;
    bot.run(channel, ANA, "board").await;
    one_live_board(&bot, channel, "`_ _ _ _ _`").await;
    bot.discord.world().messages.pop_last();
    bot.press(&old, ANA, "Z").await.whispers("The newest board");
    one_live_board(&bot, channel, "`_ _ Z Z _`").await;
}
