//! Follows the manual from a token to a game and a backup. It uses only the program's own commands
//! and its default folder, so that `.ci/install` can run it on each package.

use crate::support::*;

#[tokio::test]
async fn a_host_gets_from_a_token_to_a_game_that_outlasts_a_restart() {
    let mut bot = Bot::idle().await;
    let channel = Channel::new();
    let defaults = [("DISCORD_TOKEN", ""), ("DATABASE_URL", ""), ("METRICS_ADDR", "localhost:0")];
    let succeeds = async |bot: &Bot, arguments: &str, settings: &[(&str, &str)], part: &str| {
        let (has_succeeded, said) = bot.run_program(arguments, TOKEN, settings).await;
        assert!(has_succeeded && said.contains(part), "{arguments}: {said}");
    };
    succeeds(&bot, "init", &defaults, "oauth2/authorize").await;
    succeeds(&bot, "doctor --channel 7", &defaults, "Deleting the board took").await;

    bot.start(&defaults).await;
    bot.upload(channel, b"jazz", json!({})).await;
    let board = bot.press(&bot.run(channel, ANA, "ghost").await, ANA, "Z").await;
    bot.until_health_is(200).await;
    let address = bot.monitor_address().await;
    let monitored = [("METRICS_ADDR", address.as_str())];
    succeeds(&bot, "health", &monitored, "ok").await;
    succeeds(&bot, "backup backup.db", &defaults, "backup.db").await;
    succeeds(&bot, "servers", &defaults, &channel.guild.unwrap().to_string()).await;

    bot.stop("TERM").await;
    let (is_healthy, said) = bot.run_program("health", "", &monitored).await;
    assert!(!is_healthy && said.contains("no bot answers"), "{said}");
    bot.start(&defaults).await;
    assert_eq!(bot.press(&board, ANA, "J").await.revealed(), "J_ZZ");
    bot.stop("TERM").await;
}
