//! Each hot path beside the plain way, and the work that must grow only linearly.

mod plain;

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use ghostword::internals::*;
use rand::{SeedableRng, rngs::StdRng};

const PICTURE_SIZE: u32 = 800;

/// The file in `BENCH_WORDS`, or else the built-in dictionary.
fn dictionary() -> WordList {
    let builtin = || builtin::default_for(Alphabet::ENGLISH, Kind::Words).load();
    std::env::var("BENCH_WORDS")
        .map_or_else(|_| builtin(), |path| list_from(&std::fs::read(path).expect("BENCH_WORDS")))
}

fn read(file: &[u8]) -> import::Import {
    import::read(file, "words.txt", &import::Options::default()).expect("a usable list")
}

fn list_from(file: &[u8]) -> WordList {
    WordList::new(Alphabet::ENGLISH, Kind::Words, read(file).entries)
}

fn pictures(criterion: &mut Criterion) {
    let (list, player) = (list_from(b"lantern"), Player::new(1, "Ana"));
    let mut phrase = list.entries.entry(0);
    (phrase.text, phrase.category) = ("Better late than never".into(), "Saying".into());
    let letter = |letter: &str| Move::Letter(letter.into());
    for (name, mut game, moves) in [
        (
            "ghost picture",
            Game::Ghost(Ghost::new(&list, list.entries.entry(0), None)),
            [letter("n"), letter("b")],
        ),
        (
            "wheel picture",
            Game::Wheel(Wheel::solo(list.alphabet, player.id, phrase)),
            [Move::Spin, letter("t")],
        ),
    ] {
        for attempt in moves {
            game.play(player.id, &attempt, &list, &mut StdRng::seed_from_u64(1))
                .expect("a legal move");
        }
        let mut names = Names::default();
        names.note(&player);
        let (locale, seats) = (Locale::En, &[player.id]);
        let audience =
            Audience { locale, names: &names, seats, to_move: Some(player.id), has_news: false };
        let scene = game.board(&list, &audience).picture.expect("a picture").scene;

        let mut group = criterion.benchmark_group(name);
        group.bench_function("ours", |bench| bench.iter(|| render(&*scene, PICTURE_SIZE)));
        group.bench_function("plain", |bench| bench.iter(|| plain::render(&*scene, PICTURE_SIZE)));
    }
}

/// Every board of one game.
fn match_count(criterion: &mut Criterion) {
    let (list, secret, guesses) = (dictionary(), "LANTERN", "ESTOAN");
    let boards = || (0..=guesses.len()).map(|moves| black_box(&guesses[..moves]));
    let words: Vec<&str> = list.entries.texts().collect();
    let ours = || -> usize {
        boards()
            .map(|guessed| {
                list.matches(&Pattern::of(list.alphabet, secret, list.alphabet.set_of(guessed)))
                    .count()
            })
            .sum()
    };
    let plain =
        || -> usize { boards().map(|guessed| plain::count_matches(&words, secret, guessed)).sum() };
    assert_eq!(ours(), plain());

    let mut group = criterion.benchmark_group("match count, 7 boards");
    group.bench_function("ours", |bench| bench.iter(ours));
    group.bench_function("plain", |bench| bench.iter(plain));
}

/// Ten times the words would pass the limits of an upload, so the base is cut to what fits.
fn growth(criterion: &mut Criterion) {
    let dictionary = dictionary();
    let base: Vec<&str> = dictionary
        .entries
        .texts()
        .filter(|word| word.len() < 45)
        .take(import::MAX_ENTRIES / 10)
        .collect();
    for endings in [&["X"][..], &["X", "B", "C", "D", "F", "G", "H", "J", "K", "L"]] {
        let file: String = base
            .iter()
            .flat_map(|word| endings.iter().flat_map(move |ending| [word, *ending, "\n"]))
            .collect();
        let list = list_from(file.as_bytes());
        let mut group = criterion.benchmark_group(format!("{} words", list.size()));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("import", |bench| bench.iter(|| read(file.as_bytes())));
        group.bench_function("index", |bench| {
            bench.iter(|| WordList::new(list.alphabet, list.kind, list.entries.clone()))
        });
        group.bench_function("rating", |bench| bench.iter(|| solver::ranking(&list)));
    }
}

/// One server, in which 5,000 people have played 200 games each.
const MILLION_RESULTS: &str = "
    WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999999)
    INSERT INTO results SELECT n % 5000, 1, n, n, IIF(n % 3 = 0, 'wheel', 'ghost'), NULL, n % 7 < 3, n % 11, n % 7 FROM numbers;
    INSERT INTO players SELECT DISTINCT player, guild, 'Player' FROM results;
    INSERT INTO totals SELECT guild, 'all', 0, player, game, SUM(points), SUM(won) FROM results GROUP BY player, game";

fn standings(criterion: &mut Criterion) {
    let (runtime, folder) = (
        tokio::runtime::Runtime::new().expect("a runtime"),
        tempfile::tempdir().expect("a folder"),
    );
    let url = format!("sqlite://{}", folder.path().join("bench.db").display());
    let store = runtime.block_on(async {
        let store = Store::open(&url).await.expect("a store");
        let pool = sqlx::AnyPool::connect(&url).await.expect("a connection");
        sqlx::raw_sql(MILLION_RESULTS).execute(&pool).await.expect("the results");
        store
    });
    let leaderboard =
        || runtime.block_on(store.standings(1, None, Period::All, Day(0))).expect("standings");
    let profile = || {
        Record::of(
            &runtime.block_on(store.results_of(1, Player::new(7, "").id)).expect("results"),
            Day(0),
        )
    };
    assert_eq!((leaderboard().len(), profile().games), (25, 200));

    let mut group = criterion.benchmark_group("a million results");
    group.bench_function("leaderboard", |bench| bench.iter(leaderboard));
    group.bench_function("profile", |bench| bench.iter(profile));
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = pictures, match_count, growth, standings
}
criterion_main!(benches);
