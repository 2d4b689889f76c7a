//! Tests `ghostword copy-database`.

use crate::support::*;

/// Runs `copy-database`, and returns whether it succeeded and all that it printed.
async fn copy(bot: &Bot, target: &str, settings: &[(&str, &str)]) -> (bool, String) {
    bot.run_program(&format!("copy-database {target}"), "", settings).await
}

#[tokio::test]
async fn games_lists_and_records_go_on_in_the_copy() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    bot.command(channel, ANA, "ghost", json!({ "rounds": 2 })).await;
    bot.solve(channel, ANA, "jazz").await;
    let board = bot.press(&bot.posted(channel, "Word 2 of 2").await, BEN, "Z").await;
    bot.process = None;

    let target = Database::sqlite();
    let (has_copied, said) = copy(&bot, &target.url, &[]).await;
    assert!(has_copied && said.starts_with("The copy is whole"), "{said}");
    assert_eq!(said.lines().count(), 1, "a pipe gets no progress bar");
    let (has_copied, said) = copy(&bot, &target.url, &[("LANG", "de_DE.UTF-8")]).await;
    assert!(!has_copied && said.contains("Das Ziel ist nicht leer"), "{said}");

    bot.start(&[("DATABASE_URL", &target.url)]).await;
    assert_eq!(bot.press(&board, BEN, "J").await.revealed(), "J_ZZ");
    bot.run(channel, ANA, "profile").await.says("1 win");
    bot.solve(channel, BEN, "jazz").await;
    bot.posted(channel, "🥇").await;
}

#[tokio::test]
async fn a_wrong_address_is_named_and_never_repeated() {
    let bot = Bot::idle().await;
    let fixture = Database::of_fixture("format-1.db");
    std::fs::write(bot.path("notes"), "eggs, milk and flour").unwrap();
    for (source, target, cause) in [
        ("sqlite://missing.db", "sqlite://copy.db", "no ghostword database in DATABASE_URL"),
        (&fixture.url, "copy.db", "the target URL must begin with sqlite://"),
        (&fixture.url, "postgres://me:hunter2@[/db", "the target URL is not a valid address"),
        (&fixture.url, "sqlite://no/such/folder.db", "cannot open the database file no/such"),
        (&fixture.url, "sqlite://notes", "not a database"),
    ] {
        let (has_copied, said) = copy(&bot, target, &[("DATABASE_URL", source)]).await;
        assert!(!has_copied && said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    assert!(!bot.path("missing.db").exists());
}
