//! Tests the leaderboard's pages and the profile's card.

use crate::support::*;

#[tokio::test]
async fn further_pages_open_in_private_and_turn_in_place() {
    let (bot, channel) = Bot::with_words("jazz").await;
    for id in 1..=21 {
        bot.run(channel, User { id, ..BEN }, "ghost").await;
        bot.solve(channel, User { id, ..BEN }, "jazz").await;
    }
    let options = json!({ "game": "ghost", "period": "month" });
    let public = bot.command(channel, ANA, "leaderboard", options).await;
    assert!(!public.says("Page 1 of 3").is_private() && public.control("Previous").is_none());

    let second = bot.press(&public, CAI, "Next").await;
    second.whispers("Ghost Word · This month").says("Page 2 of 3");
    let last = bot.press(&second, CAI, "Next").await;
    assert!(
        last.whispers("Page 3 of 3").control("Next").is_none()
            && last.json["id"] == second.json["id"]
    );
    let first = bot.press(&bot.press(&last, CAI, "Previous").await, CAI, "Previous").await;
    bot.press(first.whispers("Page 1 of 3"), CAI, "Next").await.whispers("Page 2 of 3");
    assert_eq!(bot.messages(channel).last().unwrap().json, public.json);
}

#[tokio::test]
async fn a_profile_is_a_card_in_every_language() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let player = User { name: "さくら @everyone", ..ANA };
    bot.run(channel, player, "ghost").await;
    bot.solve(channel, player, "jazz").await;
    for language in ["en", "es", "fr", "de", "pt", "ru", "tr"] {
        bot.command(channel, ADMIN, "settings", json!({ "language": language })).await;
        let card = bot.run(channel, player, "profile").await;
        assert!(card.says(r"\@everyone").says("🏅").has_picture(), "{language}");
    }
}
