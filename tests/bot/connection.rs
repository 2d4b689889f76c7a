//! Tests the gateway connection: closes, stalls, outages, and events that serenity cannot read.
//! Most tests wait through a real, though shortened, pause, so their cases run concurrently.

use std::time::Duration;

use axum::extract::ws::Message;
use futures_util::future::join_all;
use serde_json::Value;
use sqlx::Connection;
use tokio::{
    io::copy_bidirectional,
    net::{TcpListener, TcpStream},
};

use crate::support::*;

const NOT_RESTARTED: i32 = 1;

async fn until_sessions(bot: &Bot, count: usize) {
    until("a new session", async || bot.discord.world().sessions.len() == count).await;
}

#[test]
fn systemd_restarts_nothing_that_a_person_must_mend() {
    let unit = include_str!("../../packaging/debian/ghostword.service");
    assert!(unit.contains(&format!("\nRestartPreventExitStatus={NOT_RESTARTED} 2\n")));
}

#[tokio::test]
async fn a_dropped_gateway_resumes_and_a_repeated_interaction_counts_once() {
    let (bot, channel) = Bot::with_words("jazzy").await;
    bot.run(channel, ANA, "ghost").await;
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
    assert_eq!((world.gateway.resumes, world.sessions.len()), (1, 1));
    assert_eq!(world.gateway.resume_connections, 1);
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
        assert_eq!(process.exit().await.code(), Some(NOT_RESTARTED));
        bot.process = Some(process);
        let log = bot.log();
        assert!(
            log.lines().any(|line| line.starts_with("error:") && line.contains(reason)),
            "{code}: {log}"
        );
        assert_eq!(bot.discord.world().sessions.len(), 1);
    }
}

#[tokio::test]
async fn a_bot_that_has_outgrown_its_shards_ends_so_as_to_be_restarted() {
    let bot = Bot::idle().await;
    let mut process = bot.connect(&[]).await;
    bot.discord.world().recommended_shards = 2;
    bot.discord.world().sessions[0].close(4011);
    assert_eq!(process.exit().await.code(), Some(75));
}

/// Left alone, serenity's shard would spin after these until its next heartbeat, an hour later.
#[tokio::test]
async fn a_close_that_serenity_overlooks_is_followed_by_a_new_session() {
    join_all([gateway::close(4003), Message::Close(None)].map(async |close| {
        let mut bot = Bot::idle().await;
        bot.discord.world().gateway.heartbeat_ms = 3_600_000;
        bot.start(MONITORED).await;
        bot.until_health_is(200).await;
        bot.discord.world().sessions[0].send_frame(close);
        bot.until_health_is(503).await;
        until_sessions(&bot, 2).await;
        bot.run(Channel::new(), ANA, "ghost").await.says("misses left");
        bot.until_health_is(200).await;
    }))
    .await;
}

#[tokio::test]
async fn a_stalled_handshake_or_a_silent_socket_is_given_up() {
    let first_handshake = async {
        let mut bot = Bot::idle().await;
        bot.discord.world().gateway.stalled_handshakes = 1;
        bot.start(&[]).await;
        assert!(bot.log().contains("cannot connect to the gateway: no answer"));
    };
    let resume = async {
        let mut bot = Bot::idle().await;
        bot.start(MONITORED).await;
        bot.until_health_is(200).await;
        bot.discord.world().gateway.stalled_handshakes = 1;
        bot.discord.world().sessions[0].close(4000);
        bot.until_health_is(503).await;
        assert!(
            !bot.log().contains("is disconnected"),
            "health tells before the resume is given up"
        );
        until_sessions(&bot, 2).await;
    };
    let silence = async {
        let mut bot = Bot::idle().await;
        bot.discord.world().gateway.heartbeat_ms = 500;
        bot.start(&[]).await;
        bot.discord.world().gateway.ignores_heartbeats = true;
        until_sessions(&bot, 2).await;
    };
    tokio::join!(first_handshake, resume, silence);
}

#[tokio::test]
async fn refused_sessions_and_closed_resumes_back_off() {
    let invalid_session = gateway::text(json!({ "op": 9, "d": false }));
    join_all([invalid_session, gateway::close(4000)].map(async |rebuff| {
        let mut bot = Bot::idle().await;
        bot.start(&[]).await;
        bot.discord.world().gateway.rebuff = Some(rebuff);
        bot.discord.world().sessions[0].close(4000);
        bot.until_logged("trying again in 2s").await;
        let connections = bot.discord.world().gateway.connections.clone();
        // The first, one resume, perhaps the start of another, and one new session.
        let [.., before, last] = connections[..] else { panic!() };
        assert!(
            connections.len() <= 4 && last - before >= Duration::from_millis(800),
            "{connections:?}"
        );
    }))
    .await;
}

#[tokio::test]
async fn the_last_ten_identifies_are_kept_even_if_discord_does_not_count_down() {
    let mut bot = Bot::idle().await;
    bot.discord.world().gateway.identifies_left = 11;
    // This connection closes before it can identify, and so spends none of the identify budget.
    bot.discord.world().gateway.closed_handshakes = 1;
    bot.start(&[]).await;
    bot.discord.world().sessions[0].close(4009);
    bot.until_logged("only 10 of the day's identifies are left").await;
    assert_eq!(bot.discord.world().gateway.connections.len(), 2);
}

#[tokio::test]
async fn an_outage_at_start_is_waited_out_and_a_failed_registration_retried() {
    let outage = async |request, fault, times| {
        let bot = Bot::idle().await;
        for _ in 0..times {
            bot.discord.fail(request, fault);
        }
        let _process = bot.connect(&[]).await;
        assert!(bot.log().contains("trying again in 1s"), "{}", bot.log());
    };
    tokio::join!(
        outage("applications/@me", Fault::Refuse(503, 0), 4),
        outage("gateway/bot", Fault::Break, 4),
        outage("PUT", Fault::Refuse(400, 30034), 1),
    );
}

#[tokio::test]
async fn a_database_that_is_away_at_start_is_waited_for() {
    let mut bot = Bot::idle().await;
    // Nothing answers on this port until the test passes connections on.
    let port = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let mut url = reqwest::Url::parse(&bot.database.url).unwrap();
    let server = (url.host_str().unwrap_or_default().to_owned(), url.port().unwrap_or(5432));
    let lock = if bot.database.is_sqlite() {
        std::fs::File::create(url.path()).unwrap();
        Some(bot.database.block_writes().await)
    } else {
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(port.local_addr().unwrap().port())).unwrap();
        None
    };
    bot.process = Some(bot.spawn(&[MONITORED[0], ("DATABASE_URL", url.as_str())]));
    bot.until_logged("trying again in 1s").await;
    assert_eq!(bot.monitor("healthz").await, (503, "starting\n".into()));

    if let Some(lock) = lock {
        lock.close().await.unwrap();
    }
    tokio::spawn(async move {
        while let Ok((mut near, _)) = port.accept().await {
            let mut far = TcpStream::connect(&server).await.unwrap();
            tokio::spawn(async move { copy_bidirectional(&mut near, &mut far).await });
        }
    });
    bot.until_health_is(200).await;
}

#[tokio::test]
async fn health_tells_when_moves_cannot_be_saved() {
    let mut bot = Bot::idle().await;
    bot.start(MONITORED).await;
    bot.until_health_is(200).await;
    let lock = bot.database.block_writes().await;
    assert_eq!(bot.monitor("healthz").await, (503, "the database does not take moves\n".into()));
    lock.close().await.unwrap();
    bot.until_health_is(200).await;
    assert_eq!(bot.database.count("games").await, 0);
}

/// Adds fields that serenity cannot parse to an interaction, its user and its message.
fn spoil(interaction: &mut Value) {
    let decoration = json!({ "asset": "a_0", "sku_id": null });
    interaction["member"]["user"]["avatar_decoration_data"] = decoration.clone();
    interaction["entitlements"] = json!([{}]);
    if interaction["message"].is_object() {
        interaction["message"]["interaction_metadata"] = json!({ "id": "1", "type": 2 });
        interaction["message"]["author"]["avatar_decoration_data"] = decoration;
    }
}

#[tokio::test]
async fn a_fault_in_a_field_that_we_do_not_use_costs_nothing() {
    let mut bot = Bot::idle().await;
    bot.start(MONITORED).await;
    bot.discord.world().tamper = Some(spoil);
    let channel = Channel::new();
    bot.upload(channel, b"jazz", json!({ "name": "music" }))
        .await
        .whispers("Saved the list **music**");
    let board = bot.run(channel, ANA, "ghost").await;
    let pressed = bot.press(&board, BEN, "Z").await;
    assert_eq!(pressed.says("**Ben** guessed **Z**").json["id"], board.json["id"]);
    bot.submit(&bot.press(&board, ANA, "Solve").await, ANA, &["jazz"]).await.says("won");

    let mut unreadable = bot.invocation(channel, ANA, "ghost", json!({}));
    unreadable["channel_id"] = "here".into();
    bot.discord.dispatch(channel.guild, "INTERACTION_CREATE", unreadable);
    bot.until_logged("cannot read an event on shard 0: INTERACTION_CREATE").await;
    let is_counted =
        async || bot.monitor("metrics").await.1.contains("unreadable_events_total 1\n");
    until("the count", is_counted).await;
}

#[tokio::test]
async fn a_server_that_invited_the_bot_back_during_downtime_is_not_erased() {
    let (mut bot, back) = Bot::with_words("jazz").await;
    bot.upload(Channel::in_server(1), b"fizz", json!({})).await;
    bot.process = None;
    bot.database.run("UPDATE guilds SET removed_at = 1").await;
    bot.discord.world().gateway.guilds = vec![back.guild.unwrap()];
    bot.start(&[]).await;
    until("the clean-up", async || bot.database.count("guilds").await < 2).await;
    bot.run(back, ANA, "ghost").await.says("1 word matches");
}
