//! Tests a slow or failing database, a graceful shutdown, and several processes on one database.

use futures_util::future::join_all;
use sqlx::Connection;

use crate::support::*;

fn deferrals(bot: &Bot) -> usize {
    bot.discord
        .world()
        .exchanges
        .values()
        .filter(|exchange| matches!(exchange.callback, Some(5 | 6)))
        .count()
}

#[tokio::test]
async fn a_database_that_fails_and_comes_back_costs_one_move() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let board = bot.run(channel, ANA, "ghost").await;
    bot.database.run("ALTER TABLE games RENAME TO away").await;
    bot.press(&board, ANA, "Z")
        .await
        .whispers("can't tell whether your move or command went through");
    bot.database.run("ALTER TABLE away RENAME TO games").await;
    if !bot.database.is_sqlite() {
        let others =
            "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
        bot.database.run(&format!("SELECT pg_terminate_backend(pid, 5000) {others}")).await;
    }
    assert_eq!(bot.press(&board, ANA, "J").await.revealed(), "J___");
}

#[tokio::test]
async fn a_racers_slow_answer_is_never_shown_in_a_public_placeholder() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let race = bot.command(channel, ANA, "ghost", json!({ "mode": "race" })).await;
    bot.press(&race, BEN, "Play").await;
    let before = deferrals(&bot);
    let lock = bot.database.block_writes().await;
    let release = async {
        until("the deferral", async || deferrals(&bot) > before).await;
        assert_eq!(bot.messages(channel).len(), 1);
        lock.close().await.unwrap();
    };
    tokio::join!(bot.solve(channel, BEN, "jazz"), release).0.whispers("Finished!");
}

#[tokio::test]
async fn a_slow_database_means_deferring_and_refusals_stay_private() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let other = Channel::new();
    bot.run(channel, ANA, "ghost").await;
    let board = bot.run(other, ANA, "ghost").await;
    let before = deferrals(&bot);
    let lock = bot.database.block_writes().await;
    let release = async {
        bot.run(Channel::new(), ANA, "challenge").await.json["title"]
            .as_str()
            .expect("a form needs no database");
        until("four deferrals", async || deferrals(&bot) >= before + 4).await;
        lock.close().await.unwrap();
    };
    let typed = join_all([ANA, BEN].map(|user| bot.guess(channel, user, 'z')));
    let pressed = join_all([ANA, BEN].map(|user| bot.press(&board, user, "Z")));
    let (typed, pressed, ()) = tokio::join!(typed, pressed, release);

    for mut answers in [typed, pressed] {
        answers.sort_by_key(Shown::is_private);
        assert!(
            answers[0].revealed() == "__ZZ" && answers[0].is_keyboard() && answers[0].has_picture()
        );
        answers[1].whispers("already");
    }
    let one_each = async || [channel, other].map(|channel| bot.messages(channel).len()) == [1, 1];
    until("no placeholder or old board to be left", one_each).await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_stop_finishes_the_move_in_flight() {
    for signal in ["TERM", "INT"] {
        let (mut bot, channel) = Bot::with_words("jazz").await;
        bot.run(channel, ANA, "ghost").await;
        // The deletion follows the held answer, so only a bot that is still running can send it.
        bot.discord.fail("callback", Fault::Hold);
        bot.discord.fail("DELETE", Fault::Refuse(429, 0));
        let stop = async {
            until("the move", async || bot.discord.world().faults.len() < 2).await;
            bot.process.as_ref().unwrap().signal(signal);
            until("the gateway to close", async || bot.log().contains("finishing the work")).await;
            bot.discord.release();
        };
        assert_eq!(tokio::join!(bot.guess(channel, ANA, 'z'), stop).0.revealed(), "__ZZ");
        assert!(bot.process.as_mut().unwrap().exit().await.success());
        assert_eq!(bot.messages(channel).len(), 1, "the first board was not deleted");
    }
}

#[tokio::test]
async fn a_game_survives_a_change_of_shard_count() {
    let (mut bot, _) = Bot::with_words("jazz").await;
    let channel = Channel::in_server(1);
    bot.upload(channel, b"jazz", json!({})).await;
    let board = bot.run(channel, ANA, "ghost").await;
    bot.start(&[("SHARDS", "1/2")]).await;
    assert_eq!(bot.press(&board, ANA, "Z").await.revealed(), "__ZZ");
    assert_eq!(bot.discord.world().registrations, 1, "only shard 0 registers");
}

#[tokio::test]
async fn two_processes_share_postgres_but_never_a_sqlite_file() {
    let mut bot = Bot::idle().await;
    bot.start(&[("SHARDS", "0/2")]).await;
    if bot.database.is_sqlite() {
        assert_eq!(bot.spawn(&[("SHARDS", "1/2")]).exit().await.code(), Some(1));
        return assert!(bot.log().contains("another ghostword is using"));
    }
    let _second = bot.connect(&[("SHARDS", "1/2")]).await;
    let channels = [Channel::in_server(0), Channel::in_server(1)];
    for channel in channels {
        bot.upload(channel, b"jazzy", json!({})).await;
        bot.run(channel, ANA, "ghost").await;
    }
    // A third process overlaps both, as in a handover, so every move now reaches two processes.
    let _third = bot.connect(&[("SHARDS", "0/1")]).await;
    for channel in channels {
        for letter in "zqj".chars() {
            bot.guess(channel, ANA, letter).await.says("guessed **");
        }
    }
    assert_eq!(bot.database.count("games WHERE revision = 3").await, 2);
}
