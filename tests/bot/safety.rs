//! Tests what the program does about a power cut, a database that it cannot write, and a server
//! that it cannot trust.

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpListener,
};

use crate::support::*;

/// C source that simulates a slow disk: a flush is logged, and then lasts for as long as the file
/// `slow` exists.
#[cfg(target_os = "linux")]
const SLOW_DISK: &str = r#"
    #include <stdio.h>
    #include <unistd.h>
    int fdatasync(int descriptor) {
        fputs("a flush begins\n", stderr);
        while (access("slow", F_OK) == 0) usleep(1000);
        return 0;
    }"#;

#[cfg(target_os = "linux")]
#[tokio::test]
async fn no_move_is_answered_before_a_flush_and_moves_that_wait_share_one() {
    let mut bot = Bot::idle().await;
    bot.database = Database::sqlite();
    let folder = bot.database.folder.path().to_owned();
    std::fs::write(folder.join("disk.c"), SLOW_DISK).unwrap();
    let mut compile = std::process::Command::new("cc");
    compile.current_dir(&folder).args(["-shared", "-fPIC", "-o", "disk.so", "disk.c"]);
    assert!(compile.status().unwrap().success());
    bot.start(&[("LD_PRELOAD", folder.join("disk.so").to_str().unwrap())]).await;
    let mut boards = Vec::new();
    for _ in 0..8 {
        boards.push(bot.run(Channel::new(), ANA, "ghost").await);
    }

    let flushes = || bot.log().matches("a flush begins").count();
    let before = flushes();
    std::fs::write(folder.join("slow"), "").unwrap();
    let presses = boards.iter().map(|board| async {
        bot.press(board, ANA, "E").await.says("guessed");
        assert!(!folder.join("slow").exists(), "it was answered during the flush");
    });
    let disk = async {
        until("the moves", async || bot.database.count("games WHERE revision = 1").await == 8)
            .await;
        std::fs::remove_file(folder.join("slow")).unwrap();
    };
    tokio::join!(futures_util::future::join_all(presses), disk);
    // One flush for the first move, one for the rest, and one for a move saved just as that began.
    assert!((1..=3).contains(&(flushes() - before)), "{}", bot.log());
}

#[tokio::test]
async fn a_database_that_cannot_be_written_stops_the_start() {
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    bot.process = None;
    let refuse_writes = if bot.database.is_sqlite() {
        "CREATE TRIGGER full BEFORE INSERT ON games BEGIN SELECT RAISE(FAIL, 'no room'); END"
    } else {
        "CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
             AS $$ BEGIN RAISE 'no room' USING ERRCODE = 'disk_full'; END $$;
         CREATE TRIGGER no_room BEFORE INSERT ON games EXECUTE FUNCTION refuse()"
    };
    bot.database.run(refuse_writes).await;
    assert_eq!(bot.spawn(&[]).exit().await.code(), Some(1));
    let log = bot.log();
    let last = log.lines().last().unwrap();
    assert!(last.contains("cannot write to the database") && last.contains("no room"), "{log}");
}

#[tokio::test]
async fn a_damaged_setting_is_logged_with_what_it_held() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    bot.database.run(r#"UPDATE guilds SET language = 'xx', calendar = '{"zone": "Mars"}'"#).await;
    bot.start(&[]).await;
    bot.run(channel, ADMIN, "settings").await.whispers("UTC");
    let log = bot.log();
    assert!(log.contains("setting language") && log.contains("Mars"), "{log}");
}

/// Linux takes 0.0.0.0 for this machine, although it is no loopback address.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_server_without_tls_is_told_nothing_unless_the_address_allows_it() {
    let bot = Bot::idle().await;
    let server = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let port = server.local_addr().unwrap().port();
    for (ending, is_trusted) in [("", false), ("?sslmode=prefer", true)] {
        let url = format!("postgres://ghostword:hunter2@0.0.0.0:{port}/ghostword{ending}");
        let mut process = bot.spawn(&[("DATABASE_URL", &url)]);
        let (mut client, _) = server.accept().await.unwrap();
        client.read_exact(&mut [0; 8]).await.unwrap();
        client.write_all(b"N").await.unwrap();
        assert_eq!(client.read(&mut [0; 512]).await.unwrap() > 0, is_trusted);
        if !is_trusted {
            assert_eq!(process.exit().await.code(), Some(1));
            assert!(bot.log().contains("sslmode") && !bot.log().contains("hunter2"));
        }
    }
}
