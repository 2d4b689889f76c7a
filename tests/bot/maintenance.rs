//! Tests `ghostword backup`, `servers` and `erase-server`.

use crate::support::*;

async fn run(bot: &Bot, arguments: &str) -> (bool, String) {
    bot.run_program(arguments, "", &[]).await
}

#[tokio::test]
async fn each_backup_beside_a_busy_bot_is_one_whole_private_file() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let board = bot.press(&bot.run(channel, ANA, "ghost").await, ANA, "Z").await;
    let keep_playing = async {
        for id in 2000.. {
            let (elsewhere, user) = (Channel::new(), User { id, ..ANA });
            bot.run(elsewhere, user, "ghost").await;
            bot.solve(elsewhere, user, "jazz").await;
        }
    };
    let back_up = async {
        until("some results", async || bot.database.count("results").await > 2).await;
        run(&bot, "backup it's#1%20.db").await
    };
    let (has_saved, said) = tokio::select! {
        () = keep_playing => unreachable!(),
        outcome = back_up => outcome,
    };
    assert!(has_saved, "{said}");
    assert_private(bot.path("it's#1%20.db"));
    let files = bot.path("").read_dir().unwrap().map(|file| file.unwrap().file_name());
    let new =
        files.filter(|name| name != "log" && !name.to_string_lossy().starts_with("ghostword.db"));
    assert_eq!(Vec::from_iter(new), ["it's#1%20.db"]);

    let restored = Database::sqlite();
    std::fs::copy(bot.path("it's#1%20.db"), restored.folder.path().join("ghostword.db")).unwrap();
    assert_eq!(restored.count("results").await, restored.count("games WHERE is_over = 1").await);
    bot.start(&[("DATABASE_URL", &restored.url)]).await;
    assert_eq!(bot.press(&board, ANA, "J").await.revealed(), "J_ZZ");
}

#[tokio::test]
async fn a_backup_replaces_no_file_and_needs_a_database() {
    let mut bot = Bot::idle().await;
    for command in ["backup new.db", "servers", "erase-server 1 --yes"] {
        let (has_succeeded, said) = run(&bot, command).await;
        assert!(!has_succeeded && said.contains("no ghostword database"), "{said}");
    }
    assert_eq!(bot.path("").read_dir().unwrap().count(), 0);

    bot.start(&[]).await;
    for name in ["old.db", "gone.db-wal"] {
        std::fs::write(bot.path(name), "mine").unwrap();
    }
    for (file, cause) in [
        ("old.db", "old.db already exists"),
        ("gone.db", "gone.db-wal already exists"),
        ("no/such/folder.db", "cannot write the backup no/such/folder.db"),
    ] {
        let (has_saved, said) = run(&bot, &format!("backup {file}")).await;
        assert!(!has_saved && said.contains(cause), "{said}");
    }
    assert_eq!(std::fs::read(bot.path("old.db")).unwrap(), b"mine");
}

#[tokio::test]
async fn servers_are_listed_by_size_with_the_ids_that_discord_shows() {
    let (bot, small) = Bot::with_words("jazz").await;
    let large = Channel::in_server(7);
    let spell = |number: u32| -> String {
        (0..5).map(|place| (b'a' + (number / 10_u32.pow(place) % 10) as u8) as char).collect()
    };
    let words = Vec::from_iter((0..20_000).map(spell)).join("\n");
    bot.upload(large, words.as_bytes(), json!({ "language": "en" })).await.whispers("20,000 words");
    let private = Channel { guild: None, ..Channel::new() };
    bot.run(private, ANA, "stats").await;
    bot.database.run("UPDATE guilds SET used_at = 86400000").await;
    bot.database
        .run(&format!("UPDATE guilds SET removed_at = 1 WHERE id = {}", small.guild.unwrap()))
        .await;

    let (_, said) = run(&bot, "servers").await;
    let rows: Vec<String> =
        said.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")).collect();
    let expected = [
        "Id Last use Size Kind".to_owned(),
        format!("{} 1970-01-02 118 KiB server", large.guild.unwrap()),
        format!("{} 1970-01-02 1 KiB server that has removed the bot", small.guild.unwrap()),
        format!("{} 1970-01-02 0 KiB conversation", private.id),
    ];
    assert_eq!(rows, expected);
}

#[tokio::test]
async fn a_server_is_erased_only_with_the_bot_stopped_and_after_a_yes() {
    let (mut bot, kept) = Bot::with_words("jazz").await;
    let erased = Channel::in_server(7);
    bot.upload(erased, b"zyzzyva", json!({})).await;
    bot.run(erased, ANA, "ghost").await;
    let command = format!("erase-server {}", erased.guild.unwrap());
    let refuses = async |bot: &Bot, arguments: &str, answer: &str, cause: &str| {
        let (has_erased, said) = bot.run_program(arguments, answer, &[]).await;
        assert!(!has_erased && said.contains(cause), "{said}");
        assert_eq!(bot.database.count("lists").await, 2);
    };
    refuses(&bot, &command, "y", "stop it first").await;
    bot.process = None;
    refuses(&bot, &command, "n", "Nothing was erased").await;
    refuses(&bot, &command, "", "add --yes").await;
    refuses(&bot, "erase-server 5 --yes", "", "Nothing is stored under the id 5").await;

    let (has_erased, said) = bot.run_program(&command, "y", &[]).await;
    assert!(has_erased, "{said}");
    for file in bot.path("").read_dir().unwrap() {
        let content = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&content).to_lowercase().contains("zyzzyva"));
    }
    bot.start(&[]).await;
    bot.run(erased, ANA, "board").await.whispers("No game is running");
    bot.run(kept, ANA, "stats").await.says("1 word");
}

#[cfg(unix)]
#[tokio::test]
async fn an_interrupted_backup_leaves_no_copy_behind() {
    let bot = Bot::idle().await;
    let source = Database::of_fixture("format-3.db");
    source.run("CREATE TABLE padding AS SELECT randomblob(100000000)").await;
    let mut program = bot.program(&[("DATABASE_URL", &source.url)]);
    program.args(["backup", "backup.db"]).stderr(std::process::Stdio::null());
    let mut backup = Process(program.spawn().unwrap());
    let files = || bot.path("").read_dir().unwrap().count();
    until("the backup to begin", async || files() > 0).await;
    backup.signal("TERM");
    // The backup may have finished first, and is then the only file.
    let has_finished = backup.exit().await.success();
    assert_eq!(files(), usize::from(has_finished));
}
