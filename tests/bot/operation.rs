//! Tests startup, settings, events about servers, and the metrics.

use crate::support::*;

#[tokio::test]
async fn start_up_registers_the_commands_and_gives_the_invitation() {
    let mut bot = Bot::idle().await;
    std::fs::write(bot.path(".env"), "SHARDS=0/3\n").unwrap();
    bot.start(&[]).await;
    let world = bot.discord.world();
    assert_eq!((world.sessions[0].intents, world.sessions[0].shard), (1, [0, 3]));
    assert_eq!(world.registrations, 1);
    assert!(bot.log().contains("authorize?client_id=1100000000000000001&scope=bot+applications.commands&permissions=309237697536"));
}

#[tokio::test]
async fn a_bad_setting_ends_with_one_clear_line() {
    for (name, value) in [
        ("DISCORD_TOKEN", "wrong.hunter2"),
        ("WINSIZE", "599"),
        ("BOARD_STYLE", "fancy"),
        ("SHARDS", "4/4"),
        ("METRICS_ADDR", "nowhere"),
        ("PRIVACY_URL", "example.com/privacy"),
        ("DATABASE_URL", "mysql://me:hunter2@127.0.0.1/db"),
        ("DATABASE_URL", "postgres://me:hunter2@[/db"),
    ] {
        let bot = Bot::idle().await;
        assert!(!bot.spawn(&[(name, value)]).exit().await.success());
        let log = bot.log();
        let lines = Vec::from_iter(log.lines().filter(|line| !line.ends_with(" is starting")));
        assert!(lines.len() == 1 && log.contains(name) && !log.contains("hunter2"), "{log}");
    }
}

#[tokio::test]
async fn blank_and_quoted_settings_are_read_as_a_container_hands_them_over() {
    let mut bot = Bot::idle().await;
    std::fs::write(bot.path(".env"), "SHARDS=\nSHARDS=0/3\nWINSIZE=' '\n").unwrap();
    let quoted = format!("'{TOKEN}' ");
    let blank = ["SHARDS", "METRICS_ADDR", "PRIVACY_URL", "LIST_CACHE_MB"].map(|name| (name, ""));
    let others =
        [("DISCORD_TOKEN", &*quoted), ("BOARD_STYLE", "\"classic\""), ("SUPPORT_URL", "\"\"")];
    bot.start(&[&blank[..], &others].concat()).await;
    assert_eq!(bot.discord.world().sessions[0].shard, [0, 3]);
    assert!(!bot.run(Channel::new(), ANA, "ghost").await.is_keyboard());
}

#[tokio::test]
async fn a_flag_works_before_and_after_a_subcommand() {
    let bot = Bot::idle().await;
    for arguments in ["--database-url mysql://a doctor", "doctor --database-url mysql://a"] {
        let (_, said) = bot.run_program(arguments, "", &[]).await;
        assert!(said.contains("must begin with sqlite://"), "{said}");
    }
}

#[tokio::test]
async fn the_log_begins_with_the_version_and_what_was_done_to_which_database() {
    let mut bot = Bot::idle().await;
    let old = Database::of_fixture("format-2.db");
    let (new, file) = (bot.database.url.clone(), old.folder.path().join("ghostword.db"));
    for (url, line) in [
        (&new, "creating the ".to_owned()),
        (&old.url, format!("migrating the SQLite database {}, ", file.display())),
        (&old.url, format!("opening the SQLite database {}, ", file.display())),
    ] {
        bot.process = None;
        let before = bot.log().lines().count();
        bot.start(&[("DATABASE_URL", url)]).await;
        let log = bot.log();
        let lines = Vec::from_iter(log.lines().skip(before));
        assert!(lines[0].contains(env!("CARGO_PKG_VERSION")) && lines[1].contains(&line), "{log}");
    }
}

#[cfg(unix)]
#[tokio::test]
async fn a_hang_up_stops_the_bot_unless_it_is_being_ignored() {
    use std::os::unix::process::CommandExt;
    for (disposition, stops) in [(libc::SIG_DFL, true), (libc::SIG_IGN, false)] {
        let mut bot = Bot::idle().await;
        let mut program = bot.program(&[]);
        // SAFETY: `signal` may be called between a fork and an exec.
        unsafe {
            program.pre_exec(move || {
                libc::signal(libc::SIGHUP, disposition);
                Ok(())
            })
        };
        let log = std::fs::File::create(bot.path("log")).unwrap();
        bot.process = Some(Process(program.stderr(log).spawn().unwrap()));
        bot.until_logged("is connected").await;
        until("the commands", async || bot.discord.world().registrations > 0).await;
        if stops {
            bot.stop("HUP").await;
        } else {
            bot.process.as_ref().unwrap().signal("HUP");
            bot.run(Channel::new(), ANA, "ghost").await.says("misses left");
            assert!(!bot.log().contains("stopping"));
        }
    }
}

#[tokio::test]
async fn an_origin_that_is_not_discords_api_ends_the_process() {
    let bot = Bot::idle().await;
    bot.discord.fail("gateway/bot", Fault::Refuse(404, 0));
    assert!(!bot.spawn(&[]).exit().await.success() && bot.log().contains("DISCORD_API_URL"));
}

#[tokio::test]
async fn help_links_the_pages_that_the_host_has_set() {
    let mut bot = Bot::idle().await;
    bot.start(&[("PRIVACY_URL", "https://example.com/a_(b)")]).await;
    let help = bot.run(Channel::new(), ANA, "help").await.text();
    assert!(help.ends_with("[Privacy policy](<https://example.com/a_(b)>)"), "{help}");
    bot.start(&[("SUPPORT_URL", "https://example.com/help")]).await;
    let help = bot.run(Channel::new(), ANA, "help").await.text();
    assert!(help.ends_with("(<https://example.com/help>)") && !help.contains("Privacy"), "{help}");
}

#[tokio::test]
async fn deleted_channels_drop_their_games() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let guild = channel.guild.unwrap().to_string();
    for (event, kind) in [("CHANNEL_DELETE", 0), ("THREAD_DELETE", 11)] {
        bot.run(channel, ANA, "ghost").await;
        let data = json!({ "id": channel.id.to_string(), "guild_id": guild, "parent_id": "1", "type": kind, "name": "games" });
        bot.discord.dispatch(channel.guild, event, data);
        until("the game to go", async || bot.database.count("games").await == 0).await;
    }
}

#[cfg(unix)]
#[tokio::test]
async fn only_a_removal_marks_a_server_and_an_invitation_clears_the_mark() {
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    let [in_outage, removed] = [1, 2].map(Channel::in_server);
    for channel in [in_outage, removed] {
        bot.run(channel, ANA, "stats").await.says("words");
    }
    let is_marked = async |bot: &Bot, channel: Channel| {
        let id = channel.guild.unwrap();
        bot.database.count(&format!("guilds WHERE id = {id} AND removed_at IS NOT NULL")).await == 1
    };
    let id = |channel: Channel| channel.guild.unwrap().to_string();

    let outage = json!({ "id": id(in_outage), "unavailable": true });
    bot.discord.dispatch(in_outage.guild, "GUILD_DELETE", outage);
    bot.discord.dispatch(removed.guild, "GUILD_DELETE", json!({ "id": id(removed) }));
    until("the removal", async || is_marked(&bot, removed).await).await;
    bot.discord.dispatch(removed.guild, "GUILD_CREATE", guild(removed.guild.unwrap()));
    until("the invitation", async || !is_marked(&bot, removed).await).await;

    // A stop waits for every event that has arrived, and so for the outage.
    bot.stop("TERM").await;
    assert!(!is_marked(&bot, in_outage).await);
    let log = bot.log();
    let changes = log.lines().filter(|line| line.contains(" server "));
    let changes = Vec::from_iter(changes.map(|line| line.split_once("INFO ").unwrap().1));
    assert_eq!(
        changes,
        ["removed from", "joined"].map(|what| format!("{what} server {}", id(removed)))
    );
}

#[tokio::test]
async fn health_and_metrics_are_served() {
    let mut bot = Bot::idle().await;
    let channel = Channel::new();
    bot.start(MONITORED).await;
    bot.until_health_is(200).await;

    bot.discord.fail("callback", Fault::Refuse(500, 0));
    bot.run(channel, ANA, "wheel").await;
    bot.guess(channel, ANA, 'a').await.whispers("Spin first");
    let lines = [
        "live_games 1",
        "refusals_total{reason=\"spin-first\"} 1",
        "discord_errors_total{status=\"500\"} 1",
        "answer_seconds_count 2",
    ];
    until("the figures", async || {
        let text = bot.monitor("metrics").await.1;
        lines.iter().all(|line| text.contains(&format!("\nghostword_{line}\n")))
    })
    .await;
}
