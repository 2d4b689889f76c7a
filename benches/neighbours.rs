//! Measures what the heaviest servers cost the real program, and how they slow down other servers.

mod common;
#[path = "../tests/bot/support/mod.rs"]
#[expect(dead_code, unused_imports, reason = "the tests use the rest")]
mod support;

use std::time::{Duration, Instant};

use common::{cpu_ms, forget_history, memory_mb};
use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use serde_json::Value;
use support::{ADMIN, ANA, BEN, Bot, Channel, User, json};

const FILE_BYTES: usize = 25 << 20;
const MOST_ENTRIES: usize = 2_000_000;
const HEAVY_SERVERS: u64 = 40;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    imports().await;
    large_lists().await;
}

/// Measures the time and peak memory of importing a large file of each shape. Each import runs in a
/// new process, whose peak before the upload is subtracted.
async fn imports() {
    let record = |rng: &mut StdRng| format!(r#"{{"word":"{}"}},"#, letters(rng, 8));
    let nested = format!("{}0{},", r#"{"":"#.repeat(120), "}".repeat(120));
    let row = |rng: &mut StdRng| format!("{},{},it is\n", letters(rng, 8), letters(rng, 4));
    let in_array = |items: String| format!("[{}]", items.trim_end_matches(','));
    let in_map = |items: String| format!("{{{}}}", items.trim_end_matches(','));
    let words = in_array(fill(|rng| format!(r#""{}","#, letters(rng, 9))));
    let headed = |rng: &mut StdRng| format!("{}:\n{}\n", letters(rng, 2), letters(rng, 5));
    let card = |rng: &mut StdRng| format!("- word: {}\n  hint: it is\n", letters(rng, 8));
    for (shape, file) in [
        ("lines", fill(|rng| letters(rng, 12) + "\n").into_bytes()),
        ("short lines", fill(|rng| letters(rng, 3) + "\n").into()),
        ("one line", fill(|rng| letters(rng, 12) + ",").into()),
        ("commas alone", format!("a,b{}", ",".repeat(FILE_BYTES - 3)).into()),
        ("a table", fill(row).into()),
        ("terms", fill(|rng| letters(rng, 8) + " - it is\n").into()),
        ("headings", fill(headed)[..9 << 20].into()),
        ("YAML records", fill(card).into()),
        ("YAML in brackets", format!("# words\nwords: {words}").into()),
        ("Python", format!("WORDS = {words}").into()),
        ("Windows-1251", russian_words()),
        ("JSON records", in_array(fill(record)).into()),
        ("JSON nested", in_array(fill(|_| nested.clone())).into()),
        ("JSON category", format!(r#"{{"Things around the house":{words}}}"#).into()),
        ("JSON map", in_map(fill(|rng| format!(r#""{}":0,"#, letters(rng, 7)))).into()),
        ("workbook", workbook()),
    ] {
        let mut bot = Bot::idle().await;
        bot.start(&[]).await;
        let before = memory_mb(&bot, "VmHWM");
        let start = Instant::now();
        let language = if shape == "Windows-1251" { "ru" } else { "en" };
        let name = if shape.starts_with("YAML") { "list.yml" } else { "list.txt" };
        let options = json!({ "language": language, "file": bot.discord.host(name, &file) });
        let report = bot.command(Channel::new(), ADMIN, "wordlist upload", options).await.text();
        let peak = memory_mb(&bot, "VmHWM") - before;
        let size = file.len() as f64 / f64::from(1 << 20);
        let outcome = report.lines().find(|line| !line.starts_with("Saved")).unwrap_or_default();
        println!(
            "{shape}: {size:.1} MiB takes {peak:.0} MiB ({:.1} times) and {:.1?}. {outcome}",
            peak / size,
            start.elapsed()
        );
    }
}

async fn large_lists() {
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    let phrases = fill(|rng| format!("{}, {}\n", letters(rng, 5), letters(rng, 5)));
    let channels: Vec<Channel> = (1..=HEAVY_SERVERS).map(Channel::in_server).collect();
    for &channel in &channels[..2] {
        let options = json!({ "language": "ru" });
        bot.upload(channel, &russian_words(), options).await.whispers("Saved");
        bot.run(channel, ANA, "ghost").await.says("words match");
    }
    let cpu = cpu_ms(&bot);
    for (id, &channel) in (1..=100).zip(channels[..2].iter().cycle()) {
        bot.run(channel, User { id, ..ANA }, "board").await.says("words match");
    }
    println!(
        "two of the largest lists in turn: {:.1} ms CPU a board",
        (cpu_ms(&bot) - cpu) / 100.0
    );

    for &channel in &channels[2..] {
        let options = json!({ "kind": "phrases", "name": "large" });
        bot.upload(channel, phrases.as_bytes(), options).await.whispers("Saved");
        forget_history(&bot);
    }
    let start = async |channel, options: Value| bot.command(channel, ANA, "ghost", options).await;
    let heavy_play = async {
        join_all(channels[2..].iter().map(|&channel| start(channel, json!({ "list": "large" }))))
            .await;
        for difficulty in ["hard", "poltergeist"] {
            let channel = Channel::in_server(HEAVY_SERVERS);
            start(channel, json!({ "list": "large", "difficulty": difficulty }))
                .await
                .says("match");
            bot.guess(channel, ANA, 'e').await.says("match");
            join_all((0..15).map(|_| bot.run(channel, BEN, "board"))).await;
        }
        bot.upload(channels[0], &russian_words(), json!({ "language": "ru" }))
            .await
            .whispers("Replaced");
    };
    let mut slowest = Duration::ZERO;
    let neighbour = async {
        loop {
            let asked = Instant::now();
            start(Channel::new(), json!({ "list": "animals" })).await.says("match");
            slowest = slowest.max(asked.elapsed());
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    tokio::select! {
        () = heavy_play => {}
        () = neighbour => {}
    }
    println!(
        "{HEAVY_SERVERS} servers with such lists: a peak of {:.0} MiB, {} apologies, and a neighbour's slowest answer {slowest:.0?}",
        memory_mb(&bot, "VmHWM"),
        bot.log().matches("cannot answer").count(),
    );
}

/// Concatenates generated pieces until the text reaches an upload's limit on size or on entries.
fn fill(mut piece: impl FnMut(&mut StdRng) -> String) -> String {
    let mut rng = StdRng::seed_from_u64(1);
    let mut text = String::new();
    for _ in 0..MOST_ENTRIES {
        text += &piece(&mut rng);
        if text.len() > FILE_BYTES - 1000 {
            break;
        }
    }
    text
}

fn letters(rng: &mut StdRng, count: usize) -> String {
    (0..count).map(|_| rng.random_range('a'..='z')).collect()
}

/// Builds the largest possible list: Windows-1251 text, whose letters take one byte in the file and
/// two once decoded.
fn russian_words() -> Vec<u8> {
    const SYLLABLES: [&str; 16] = [
        "ка", "ло", "ми", "не", "по", "ра", "си", "то", "ве", "да", "ко", "ли", "ма", "но", "ре",
        "ту",
    ];
    let word = |number: usize| (0..6).map(move |place| SYLLABLES[number >> (4 * place) & 15]);
    let text: String = (0..MOST_ENTRIES).flat_map(|number| word(number).chain(["\n"])).collect();
    encoding_rs::WINDOWS_1251.encode(&text).0.into_owned()
}

/// Builds an Excel workbook whose unpacked size is close to the limit.
fn workbook() -> Vec<u8> {
    let mut rng = StdRng::seed_from_u64(1);
    let mut workbook = rust_xlsxwriter::Workbook::new();
    let words = (0..270_000).map(|_| letters(&mut rng, 8));
    workbook.add_worksheet().write_column(0, 0, words).expect("a column");
    workbook.save_to_buffer().expect("a workbook")
}
