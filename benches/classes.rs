//! Measures what players' results on lists cost in a SQLite file, and how quickly they are used.

#[expect(dead_code, reason = "the other benchmarks use the rest")]
mod common;
#[path = "../tests/bot/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::time::{Instant, SystemTime};

use common::memory_mb;
use support::{ADMIN, ANA, BEN, Bot, CAI, Channel, Shown, json};

const LISTS: u64 = 100;
const WORDS_PER_LIST: u64 = 20;
/// The id of the first made-up player, which is as long as Discord's ids are.
const FIRST_PLAYER: u64 = 1 << 59;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    for players in [500, 5000] {
        measure(players).await;
    }
}

async fn measure(players: u64) {
    let (mut bot, channel) = (Bot::idle().await, Channel::new());
    bot.start(&[]).await;
    let words: Vec<String> =
        ('A'..='Z').take(WORDS_PER_LIST as usize).map(|it| format!("PALABR{it}")).collect();
    bot.upload(channel, words.join("\n").as_bytes(), json!({ "name": "week 50" }))
        .await
        .whispers("Saved");
    bot.process = None;
    bot.database.run(&made_up_results(channel, players)).await;
    let rows = bot.database.count("entry_results").await;
    let bytes = bot.database.folder.path().join("ghostword.db").metadata().expect("SQLite").len();
    println!(
        "{players} players: {rows} rows, {} MiB, {} bytes a row",
        bytes >> 20,
        bytes / rows as u64
    );

    bot.start(&[]).await;
    timed("/practice", bot.run(channel, ANA, "practice")).await.whispers("Word 1 of 10");
    let before = memory_mb(&bot, "VmHWM");
    let progress = bot.command(channel, ADMIN, "wordlist progress", json!({ "name": "week 50" }));
    let progress = timed("/wordlist progress", progress).await;
    let (kilobytes, peak) =
        (bot.files(&progress)[0].len() >> 10, memory_mb(&bot, "VmHWM") - before);
    let left_out =
        progress.text().lines().find(|line| line.contains("left out")).map(str::to_owned);
    println!(
        "  its workbook has {kilobytes} KiB, and took {peak:.0} MiB. {}",
        left_out.unwrap_or_default()
    );
    let question = bot.command(channel, ADMIN, "mod reset", json!({ "player": BEN.json() })).await;
    timed("/mod reset of one player", bot.press(&question, ADMIN, "Delete"))
        .await
        .whispers("erased");
    let question = bot.run(channel, CAI, "forget").await;
    timed("/forget", bot.press(&question, CAI, "Delete")).await.whispers("erased");
}

async fn timed(what: &str, request: impl Future<Output = Shown>) -> Shown {
    let start = Instant::now();
    let answer = request.await;
    println!("  {what}: {:.2?}", start.elapsed());
    answer
}

/// Returns the SQL with which every player has practised every word of every list, and has had it
/// in one test. A third of these results have wrong guesses.
fn made_up_results(channel: Channel, players: u64) -> String {
    let guild = channel.guild.expect("a server");
    let now = SystemTime::UNIX_EPOCH.elapsed().expect("after 1970").as_millis();
    let numbers = |count| {
        format!(
            "(WITH RECURSIVE up(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM up LIMIT {count})
              SELECT n FROM up)"
        )
    };
    // The first three players are those whom the benchmark sends commands as.
    format!(
        "INSERT INTO players (id, guild, name, username)
         SELECT n + CASE WHEN n < 3 THEN {ana} ELSE {FIRST_PLAYER} END, {guild},
             'Student ' || n, 'student' || n
         FROM {players};
         INSERT INTO entry_results
             (guild, player, list, entry, daily,
              race, is_test, is_started_by_admin, race_words,
              played_at, is_known,
              wrong_guesses, played, solved, points, misses, hints)
         SELECT {guild}, id, 'week ' || list.n, 'PALABR' || CHAR(65 + word.n), 0,
             test.n * ({FIRST_PLAYER} + list.n), test.n, test.n, test.n * {WORDS_PER_LIST},
             {now} - ({LISTS} - list.n) * 86400000 + id % 10000, word.n % 3 > 0,
             CASE WHEN word.n % 3 > 0 THEN '' ELSE 'X, PALAVRA' END, 1, 1, 11, 2, 0
         FROM {lists} AS list CROSS JOIN {kinds} AS test
             CROSS JOIN players CROSS JOIN {words} AS word;
         PRAGMA wal_checkpoint(TRUNCATE);",
        ana = ANA.id,
        players = numbers(players),
        lists = numbers(LISTS),
        kinds = numbers(2),
        words = numbers(WORDS_PER_LIST),
    )
}
