//! Plays whole games through the real serenity client.

use futures_util::future::join_all;

use crate::support::*;

fn picture_size(file: Vec<u8>) -> (u32, u32) {
    let mut reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
    reader.next_frame(&mut vec![0; 1 << 20]).unwrap();
    reader.info().size()
}

#[tokio::test]
async fn ghost_word_is_won_with_buttons_on_one_board() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let first = bot.run(channel, ANA, "ghost").await;
    assert!(
        first.is_keyboard()
            && ('A'..='Z').all(|letter| first.control(&letter.to_string()).is_some())
    );
    assert_eq!(picture_size(bot.file(&first)), (800, 800));

    let board = bot.press(&first, BEN, "Z").await;
    assert!(
        board.json["id"] == first.json["id"]
            && board.revealed() == "__ZZ"
            && board.control("Z").is_none()
    );
    let board = bot.press(&board, BEN, "Hint").await;
    assert!(!board.says("Try A").json.to_string().to_uppercase().contains("JAZZ"));
    let won = bot.submit(&bot.press(&board, ANA, "Solve").await, ANA, &["Jazz"]).await;
    assert!(won.says("won").json["id"] == first.json["id"] && won.control("A").is_none());
    assert_eq!(won.control("Wiktionary").unwrap()["url"], "https://en.wiktionary.org/wiki/jazz");

    bot.press(&won, BEN, "Play again").await.says("`_ _ _ _`");
    bot.press(&first, BEN, "A").await.whispers("That game is over");
    bot.press(&won, BEN, "Review").await.whispers("skill");
}

#[tokio::test]
async fn ghost_word_is_lost_by_typing_in_a_direct_message() {
    let (bot, _) = Bot::with_words("jazz").await;
    let channel = Channel { guild: None, ..Channel::new() };

    let mut board = bot.run(channel, ANA, "ghost").await;
    bot.run(channel, ANA, "ghost").await.whispers("A game is running");
    for letter in 'A'..='F' {
        let answer = letter.to_string().repeat(board.revealed().len());
        board = bot.command(channel, ANA, "solve", json!({ "answer": answer })).await;
    }
    assert!(board.says("lost").has_picture());
    bot.guess(channel, ANA, 'e').await.whispers("No game is running");
}

#[tokio::test]
async fn the_classic_board_offers_every_letter_in_menus() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let keyboard = bot.run(channel, ANA, "ghost").await;
    bot.start(&[("BOARD_STYLE", "classic"), ("WINSIZE", "600")]).await;
    let classic = bot.press(&keyboard, ANA, "Z").await;
    assert!(!classic.is_keyboard() && classic.json["id"] != keyboard.json["id"]);
    assert_eq!(picture_size(bot.file(&classic)), (600, 600));
    let next = bot.press(&classic, ANA, "A").await;
    assert!(next.revealed() == "_AZZ" && next.json["id"] == classic.json["id"]);
}

#[tokio::test]
async fn moves_that_arrive_together_are_applied_one_at_a_time() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.run(channel, ANA, "ghost").await;
    let answers = join_all((1..=12).map(|id| bot.guess(channel, User { id, ..ANA }, 'q'))).await;
    assert_eq!(answers.iter().filter(|answer| !answer.is_private()).count(), 1);
    bot.run(channel, ANA, "board").await.says("5 misses left");
}

#[tokio::test]
async fn a_name_breaks_no_formatting() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let loud = User { name: "@everyone `_a_`\n# x", ..ANA };
    bot.run(channel, loud, "ghost").await;
    let board = bot.guess(channel, loud, 'z').await;
    assert!(
        board.says(r"**\@everyone '\_a\_' \# x**").revealed() == "__ZZ" && board.pings().is_empty()
    );
}

#[tokio::test]
async fn the_wheel_is_played_with_buttons() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.upload(channel, b"Hi jo, how are you?", json!({ "kind": "phrases" })).await;
    let mut board = bot.press(&bot.run(channel, ANA, "wheel").await, ANA, "Spin").await;
    while board.text().contains("BANKRUPT") {
        board = bot.press(&bot.press(&board, ANA, "Play again").await, ANA, "Spin").await;
    }
    assert!(board.says("Spin: $").control("Solve").is_none());
    let board = bot.press(&board, ANA, "H").await;
    assert_eq!(board.revealed(), "H___,h________?");
    bot.press(&board, BEN, "Solve").await.whispers("playing this one solo");
    let end = bot.submit(&bot.press(&board, ANA, "Solve").await, ANA, &["hi jo how are you"]).await;
    assert!(end.says("won").says("Hi jo, how are you?").has_picture());
}

#[tokio::test]
async fn the_daily_word_is_private_until_shared() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.run(channel, BEN, "ghost").await;
    bot.deal_daily(channel, "JAZZ").await;
    let mut board = bot.run(channel, ANA, "daily").await;
    for letter in ["Q", "J", "A", "Z"] {
        board = bot.press(&board, ANA, letter).await;
    }
    let shared = bot.press(board.whispers("won"), ANA, "Share").await;
    assert!(!shared.says("⬛🟦🟦🟦").is_private() && !shared.text().contains("JAZZ"));
    bot.run(channel, ANA, "board").await.says("`_ _ _ _`");
    assert!(bot.run(channel, ANA, "profile").await.says("Daily streak: 1").has_picture());
}
