//! Seeded random play by many people at once, in every mode.

use std::collections::BTreeMap;

use futures_util::future::join_all;
use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    games::Mode,
    testing::{typed_move, written},
};

const PLAYERS: u64 = 6;
const LETTERS: [char; 12] = ['j', 'a', 'z', 'y', 'b', 'c', 'e', 'f', 'g', 'h', 'o', '7'];

/// Twenty, so that they give points, and all so alike that a guess can be right.
fn words() -> Vec<String> {
    let of = |first| "AEOY".chars().map(move |second| format!("{first}{second}ZZY"));
    "JBCFG".chars().flat_map(of).collect()
}

fn random_action(rng: &mut StdRng) -> Action {
    let key = *LETTERS.choose(rng).unwrap();
    match rng.random_range(0..90) {
        0..12 => Action::Join,
        12 => Action::Leave,
        13 => Action::Quit { as_moderator: false },
        14..17 => Action::Play(Move::Hint),
        17..24 => Action::Play(solve(words().choose(rng).unwrap())),
        24..39 => Action::Play(typed_move("spin", "")),
        39..45 => Action::Play(typed_move("vowel", &key.to_string())),
        _ => Action::Play(letter(key)),
    }
}

/// All that is stored of games, results and boards in use.
async fn everything(database: &Database) -> Vec<String> {
    let query = sqlx::query_scalar(
        "SELECT state FROM games UNION ALL SELECT CAST(game_id AS TEXT) FROM results
         UNION ALL SELECT occasion || CAST(used_at AS TEXT) FROM boards_in_use ORDER BY 1",
    );
    query.fetch_all(&mut database.connect().await).await.unwrap()
}

/// A column of the standings, added up for each player.
async fn recorded(database: &Database, column: &str) -> BTreeMap<u64, i64> {
    let sql = format!("SELECT player, CAST(SUM({column}) AS BIGINT) FROM results GROUP BY player");
    let query = sqlx::query_as::<_, (PlayerId, i64)>(sqlx::AssertSqlSafe(sql));
    let rows = query.fetch_all(&mut database.connect().await).await.unwrap();
    rows.into_iter().map(|(player, sum)| (player.0, sum)).collect()
}

/// Checks that a report's CSV file and the stored results agree on each player's wins, misses and
/// hints.
async fn assert_report_is_recorded(host: &Host, database: &Database, about: GameRef, now: Time) {
    let sheet = match_reports::report(host, &Caller { now, ..admin() }, about)
        .await
        .unwrap()
        .files
        .unwrap()
        .csv;
    for (column, place) in [("won", 6), ("misses", 8), ("hints", 9)] {
        let mut sums = BTreeMap::new();
        for row in csv::Reader::from_reader(&sheet[..]).into_records().flatten() {
            if &row[5] == "1" {
                *sums.entry(row[3].parse().unwrap()).or_default() +=
                    row[place].parse::<i64>().unwrap();
            }
        }
        assert_eq!(sums, recorded(database, column).await, "{column}");
    }
}

/// Everyone acts at once. Returns what was accepted, in the order of play.
async fn rush(host: &Host, now: Time, rng: &mut StdRng) -> Vec<View> {
    let requests: Vec<_> =
        (1..=PLAYERS).map(|n| (Caller { now, ..caller(n) }, random_action(rng))).collect();
    let acts =
        requests.iter().map(|(caller, action)| moves::act(host, caller, None, action.clone()));
    let outcomes = join_all(acts).await;
    assert!(outcomes.iter().all(|outcome| matches!(outcome, Ok(_) | Err(Error::Refused(_)))));
    outcomes.into_iter().flatten().collect()
}

/// Plays the channel's game or match to its end, and returns its last view and the time.
async fn play_out(host: &Host, database: &Database, rng: &mut StdRng) -> (View, Time) {
    let mut now = NOON;
    let first = moves::show(host, &caller(1)).await.unwrap();
    let mut latest = (first.game.id, first.revision);
    loop {
        now = now + Duration::from_secs(rng.random_range(0..25));
        let before = everything(database).await;
        let mut views = Vec::from_iter(skip(host, CHANNEL, now).await);
        // A job's view has no follow-up, so a round that ends on a timeout is followed up here.
        let next_round = store(host).game_at(HERE).await.unwrap().filter(|it| it.id != latest.0);
        if let Some(next) = &next_round {
            assert!(views.pop().unwrap().is_over);
            latest = (next.id, next.table.revision);
        }
        views.extend(rush(host, now, rng).await);
        assert_eq!(views.is_empty() && next_round.is_none(), everything(database).await == before);

        // Each accepted action made one revision, and no refusal made any.
        for view in views {
            assert_eq!((view.game.id, view.revision), (latest.0, latest.1 + 1));
            latest = match view.follow_up.as_deref() {
                Some(FollowUp::Round(next)) => (next.game.id, next.revision),
                _ if view.is_over => return (view, now),
                _ => (view.game.id, view.revision),
            };
        }
        let stored = store(host).game_at(HERE).await.unwrap().unwrap();
        assert_eq!(host.tables.slots().lock(HERE).await.as_ref(), Some(&stored));
        let table = stored.table;
        assert_eq!((stored.id, table.revision), latest);
        if table.setup.mode.has_turns() {
            let may_move = |&player: &PlayerId| table.check_may_move(player, now).is_ok();
            let mut movers = (1..=PLAYERS).map(PlayerId).filter(may_move).peekable();
            // In a toss-up it is no one's turn, and everyone may be locked out.
            if let Some(side) = table.to_move() {
                assert!(movers.peek().is_some());
                assert!(movers.all(|player| table.sides().side_of(player) == side));
            } else {
                assert!(table.game.timer().is_some() && table.deadline.is_some());
            }
        }
    }
}

#[tokio::test]
async fn a_crowd_cannot_break_a_table_and_the_scores_add_up() {
    let (host, database) = host_with(&words().join("\n")).await;
    let mut rng = rng(5);
    let mut wins = 0;
    let mut starts = vec![ghost("open"), ghost("turns"), start_options("marathon", json!({}))];
    for mode in ["open", "turns", "solo", "teams"] {
        starts.push(start_options("ghost", json!({ "mode": mode, "rounds": 3 })));
    }
    for (mode, rounds) in [("solo", 1), ("turns", 2), ("teams", 2)] {
        starts.push(start_options(
            "wheel",
            json!({ "list": "words", "mode": mode, "rounds": rounds }),
        ));
    }
    for start in [&starts[..]; 3].concat() {
        database.run("DELETE FROM results").await;
        start_game(&host, &caller(1), start.clone()).await.unwrap();
        let (last, now) = play_out(&host, &database, &mut rng).await;
        let won: i64 = recorded(&database, "won").await.values().sum();
        wins += won;
        if start.length.is_none() {
            assert_eq!(won, i64::from(last.board.text.contains(" won")));
            continue;
        }

        assert_report_is_recorded(&host, &database, last.game, now).await;
        let points = recorded(&database, "points").await;
        let table = store(&host).game(last.game.id).await.unwrap().unwrap().table;
        let mut totals = BTreeMap::new();
        for (player, points) in points {
            *totals.entry(table.sides().side_of(PlayerId(player))).or_insert(0) += points;
        }
        let text = podium(last).page.text;
        for (side, total) in totals.into_iter().filter(|_| !text.contains('$')) {
            let name = side.bold_name(&table.names(Locale::En), Locale::En);
            let place =
                text.lines().skip(2).find(|line| line.contains(&name) && line.contains('·'));
            assert!(place.unwrap().contains(&format!(" · {total} point")), "{total} in {text}");
        }
        let has_moves = database.count("results").await > 0;
        assert_eq!(text.contains("Team Moon"), start.mode == Mode::Teams && has_moves, "{text}");
    }
    assert!(wins >= 15, "only {wins} words were won");
}

#[tokio::test]
async fn a_crowd_cannot_break_a_party_or_a_show_and_each_ends_on_a_podium() {
    let (host, database) = host_with(&words().join("\n")).await;
    let mut rng = rng(7);
    let show = ["game:wheel", "list:words", "rounds:2"];
    let in_teams = [&show[..], &["mode:teams"]].concat();
    let mut endings = String::new();
    for entries in [&["game:party"][..], &show, &in_teams].repeat(4) {
        database.run("DELETE FROM results").await;
        // The opener is none of the crowd, who would soon end the game.
        let lobby = open_lobby(&host, &admin()).await.unwrap().game.id;
        let choices = entries.iter().map(|entry| LobbyAction::Choose(entry.parse().unwrap()));
        for action in choices.chain([LobbyAction::Leave]) {
            lobby_actions::act(&host, &admin(), lobby, action).await.unwrap();
        }
        for number in 1..=PLAYERS {
            lobby_actions::act(&host, &caller(number), lobby, LobbyAction::Join).await.unwrap();
        }
        for setter in (2..5).filter(|_| entries == ["game:party"]) {
            let word = LobbyAction::SetWord(written(words().choose(&mut rng).unwrap(), ""));
            lobby_actions::act(&host, &caller(setter), lobby, word).await.unwrap();
        }
        start_from(&host, &admin(), lobby).await;
        let (last, now) = play_out(&host, &database, &mut rng).await;
        assert_report_is_recorded(&host, &database, last.game, now).await;
        endings += &last.board.text;
        assert_says(&podium(last).page, "The podium");
    }
    assert!(endings.contains("Word 3 of 3") && endings.contains("Bonus round"), "{endings}");
}

#[tokio::test]
async fn a_crowds_race_leaks_no_secret_and_the_scores_add_up() {
    let (host, database) = host_with(&words().join("\n")).await;
    let mut rng = rng(6);
    let options = json!({ "mode": "race", "rounds": 3 });
    let race = start_game(&host, &caller(9), start_options("ghost", options))
        .await
        .unwrap()
        .race()
        .unwrap();
    let shown_in = |view: &View| {
        let alt_text = &view.board.picture.as_ref().unwrap().alt_text;
        format!("{} {alt_text} {}", view.board.text, view.board.summary).to_uppercase()
    };
    let mut now = NOON;
    let ended = loop {
        now = now + Duration::from_secs(3);
        let entries = (1..=PLAYERS)
            .map(|n| enter(&host, Caller { now, ..caller(n) }, race, WantedBoard::Next));
        let mut views = join_all(entries).await;
        let before = everything(&database).await;
        let moves = rush(&host, now, &mut rng).await;
        assert_eq!(moves.is_empty(), everything(&database).await == before);
        views.extend(moves);
        for view in views {
            let names_a_word =
                words().iter().filter(|word| shown_in(&view).contains(*word)).count();
            let game = store(&host).game(view.game.id).await.unwrap().unwrap();
            assert_eq!(view.viewer, Viewer::Only(game.table.starter));
            assert_eq!(shown_in(&view).contains(&secret_of(&game)), view.is_over);
            // A racer's own wrong answer is quoted back to them.
            let quoted = view.board.text.matches("went with").count();
            assert!(names_a_word <= usize::from(view.is_over) + quoted, "{}", view.board.text);
        }
        host.store.wake_job(Job::Race(race)).await.unwrap();
        let public = view_at(&host, Job::Race(race), now).await.unwrap();
        let text = public.board.text.to_uppercase();
        assert!(public.board.picture.is_none() && !text.contains(['`', 'Z']), "{text}");
        if public.is_over {
            break public;
        }
    };
    assert_eq!(database.count("results").await, 3 * PLAYERS as i64);
    assert_report_is_recorded(&host, &database, ended.game, now).await;
    let board = podium(ended).page;
    let points = recorded(&database, "points").await;
    for (number, won) in recorded(&database, "won").await {
        let place = board.text.lines().skip(2).find(|line| line.contains(&format!("P{number}")));
        let score = format!("{won} of 3 solved · {} point", points[&number]);
        assert!(place.unwrap().contains(&score), "{}", board.text);
    }
}
