//! Benchmarks each hot path against a naive implementation, and the work that must scale linearly.

mod plain;

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use ghostword::internals::*;
use rand::{SeedableRng, rngs::StdRng};

const PICTURE_SIZE: u32 = 800;

/// Loads the list in the file that `BENCH_WORDS` names, or else the built-in dictionary.
fn dictionary() -> WordList {
    let builtin = || builtin::default_for(Alphabet::ENGLISH, ListKind::Words).load();
    std::env::var("BENCH_WORDS")
        .map_or_else(|_| builtin(), |path| list_from(&std::fs::read(path).expect("BENCH_WORDS")))
}

fn read(file: &[u8]) -> import::Import {
    import::read(file, "words.txt", &import::ImportOptions::default()).expect("a usable list")
}

fn list_from(file: &[u8]) -> WordList {
    WordList::new(Alphabet::ENGLISH, ListKind::Words, read(file).entries)
}

/// Returns the effect of the game command with this name.
fn effect_of(command: &str) -> CommandEffect {
    commands().into_iter().find(|verb| verb.is_command(command)).expect("a command").effect
}

fn pictures(criterion: &mut Criterion) {
    let list = list_from(b"lantern");
    let player = Player::new(PlayerId(1), "Ana", "ana");
    let sides = Sides::default();
    let mut phrase = list.entry(0);
    phrase.text = "Better late than never".into();
    phrase.category = "Saying".into();
    for (name, secret, moves) in [
        ("ghost", list.entry(0), [("guess", "n"), ("guess", "b")]),
        ("wheel", phrase, [("spin", ""), ("guess", "t")]),
    ] {
        let CommandEffect::Start(read) = effect_of(name) else { panic!("/{name} starts nothing") };
        let mut game =
            read(&Arguments::default()).first_round(&list, &[secret], player.id).expect("a game");
        for (command, letter) in moves {
            let CommandEffect::Move(read) = effect_of(command) else {
                panic!("/{command} is no move")
            };
            let mut given = Arguments::default();
            given.add(Arguments::LETTER, Argument::Text(letter.into()));
            game.play(
                player.id,
                &read(&given),
                &sides,
                Pool::all_of(&list),
                &mut StdRng::seed_from_u64(1),
            )
            .expect("a legal move");
        }
        let names = NameFilter::default().names([&player], Locale::En);
        let audience = BoardContext {
            locale: Locale::En,
            occasion: Occasion::Shared,
            names: &names,
            starter: player.id,
            sides: &sides,
            seats: vec![Side::Player(player.id)],
            to_move: Some(Side::Player(player.id)),
            progress: None,
            has_event_since_last_move: false,
        };
        let scene = game.board(&list, &audience).picture.expect("a picture").scene;

        let mut group = criterion.benchmark_group(format!("{name} picture"));
        group.bench_function("ours", |bench| bench.iter(|| render(&*scene, PICTURE_SIZE)));
        group.bench_function("plain", |bench| bench.iter(|| plain::render(&*scene, PICTURE_SIZE)));
    }
}

/// Benchmarks counting the words that match each board of one game.
fn match_count(criterion: &mut Criterion) {
    let list = dictionary();
    let secret = "LANTERN";
    let guesses = "ESTOAN";
    let boards = || (0..=guesses.len()).map(|moves| black_box(&guesses[..moves]));
    let played: Vec<_> = list.entries.ids().map(|id| list.played_text(id)).collect();
    let words: Vec<&str> = played.iter().map(AsRef::as_ref).collect();
    let ours = || -> usize {
        boards()
            .map(|guessed| {
                list.matches(&Pattern::from_secret(
                    list.alphabet,
                    secret,
                    list.alphabet.letter_set(guessed),
                ))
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

/// Benchmarks import, indexing and rating on a list and on one ten times as long. The base list is
/// truncated so that the longer one stays within the upload limits.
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
        let mut group = criterion.benchmark_group(format!("{} words", list.entry_count()));
        group.sampling_mode(SamplingMode::Flat);
        group.bench_function("import", |bench| bench.iter(|| read(file.as_bytes())));
        group.bench_function("index", |bench| {
            bench.iter(|| WordList::new(list.alphabet, list.kind, list.entries.clone()))
        });
        group.bench_function("rating", |bench| bench.iter(|| solver::ranking(&list)));
    }
}

/// SQL that fills one server with results: 200 games each for 5,000 players, and 20,000 for one
/// more player. A thousand players have played the daily word of day 0.
const MILLION_RESULTS: &str = "
    WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1019999)
    INSERT INTO results (player, guild, ended_at, game_id, game, daily, won, points, misses, skill)
    SELECT IIF(n < 1000000, n % 5000, 5000), 1, n, n, IIF(n % 3 = 0, 'wheel', 'ghost'),
        IIF(n < 1000, 0, NULL), n % 7 < 3, n % 11, n % 7, n % 100 FROM numbers;
    INSERT INTO players (id, guild, name) SELECT DISTINCT player, guild, 'Player' FROM results;
    INSERT INTO totals (guild, period, first_day, player, game, points, wins)
    SELECT guild, 'all', 0, player, game, SUM(points), SUM(won) FROM results GROUP BY player, game";

fn standings(criterion: &mut Criterion) {
    let runtime = tokio::runtime::Runtime::new().expect("a runtime");
    let folder = tempfile::tempdir().expect("a folder");
    let url = format!("sqlite://{}", folder.path().join("bench.db").display());
    let store = runtime.block_on(async {
        let store = Store::open(&url).await.expect("a store");
        let pool = sqlx::AnyPool::connect(&url).await.expect("a connection");
        sqlx::raw_sql(MILLION_RESULTS).execute(&pool).await.expect("the results");
        store
    });
    let (guild, today) = (GuildId(1), Day(0));
    let ranking = |lines, reader| {
        let ranking =
            store.ranking(guild, LeaderboardScope::default(), today, lines, Some(PlayerId(reader)));
        runtime.block_on(ranking).expect("a ranking")
    };
    let leaderboard = || {
        (ranking(0..10, 7), runtime.block_on(store.daily_results(guild, today)).expect("results"))
    };
    let profile = |player| {
        let results = runtime.block_on(store.results_of(guild, PlayerId(player))).expect("results");
        (PlayerRecord::from_results(&results, &Calendar::default(), today), ranking(0..0, player))
    };
    assert_eq!((leaderboard().0.standings.len(), leaderboard().1.players.len()), (10, 1000));
    assert_eq!((profile(7).0.games, profile(5000).0.games), (200, 20_000));

    let mut group = criterion.benchmark_group("a million results");
    group.bench_function("leaderboard", |bench| bench.iter(leaderboard));
    group.bench_function("profile", |bench| bench.iter(|| profile(7)));
    group.bench_function("a regular's profile", |bench| bench.iter(|| profile(5000)));
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(500)).measurement_time(Duration::from_secs(2));
    targets = pictures, match_count, growth, standings
}
criterion_main!(benches);
