//! Tests races: how racers are ranked, when a race ends, and what it shows.

use super::*;
use crate::{i18n::Locale, ids::RaceId};

const WORDS: [&str; 2] = ["cat", "goose"];

fn race(minutes: Option<i64>) -> Race {
    let start = ghost_with(json!({ "mode": "race", "rounds": 2 }));
    let Table { setup, game, rounds, .. } = TestTable::playing(&start, &WORDS).table;
    Race::new(setup, game, *rounds.unwrap(), minutes)
}

/// Plays a race as player `number`, and returns their last table. In `script`, `+` wins a word, `-`
/// loses one, `?` asks for a hint, `.` waits a second, and a letter is a guess.
fn racer(number: u64, script: &str) -> Table {
    let now = Time(number as i64 * 1000);
    let table = race(None).table_for(RaceId(1), &player(number), Locale::En, now).unwrap();
    let mut room = TestTable {
        table,
        list: list_of(ListKind::Words, &WORDS),
        blocked: Blocklist::default(),
        now,
    };
    for step in script.chars() {
        match step {
            '+' => room.win(number),
            '-' => room.lose(number),
            '?' => room.act(number, Action::Play(Move::Hint)).unwrap(),
            '.' => _ = room.wait(1),
            guess => room.guess(number, guess).unwrap(),
        }
    }
    room.table
}

fn racers(scripts: &[&str]) -> Vec<Table> {
    (1..).zip(scripts).map(|(number, script)| racer(number, script)).collect()
}

#[test]
fn the_ranking_goes_by_words_then_points_then_time() {
    let racers = racers(&["", "-", "+", "m?++", "m+...+", "?++", "m.++", "....+.....+", "m+.+"]);
    let podium = race(None).podium(&racers).text;
    assert_eq!(
        podium.lines().skip(2).collect::<Vec<_>>(),
        [
            "🥇 **P8** · 2 of 2 solved · 19 points · 0:09",
            "🥈 **P7**, **P9** · 2 of 2 solved · 18 points · 0:01",
            r"4\. **P5** · 2 of 2 solved · 18 points · 0:03",
            r"5\. **P6** · 2 of 2 solved · 17 points · 0:00",
            r"6\. **P4** · 2 of 2 solved · 16 points · 0:00",
            r"7\. **P3** · 1 of 2 solved · 9 points · 0:00",
            r"8\. **P2** · 0 of 2 solved · 0 points · 0:00",
            r"9\. **P1** · 0 of 2 solved · 0 points · 0:00",
        ]
    );
}

#[test]
fn a_race_has_no_winner_without_a_solved_word_or_if_a_racer_finishes_it() {
    let podium = |scripts: &[&str], ender: u64| {
        let (mut race, racers) = (race(None), racers(scripts));
        race.record_finished_by(PlayerId(ender), &racers);
        race.podium(&racers).text
    };
    assert_contains_all(
        &podium(&["ca", "-"], 9),
        &["no winner this time", r"1\. **P1** · 0 of 2 solved"],
    );
    assert_contains_all(
        &podium(&["+", "c"], 2),
        &["ended it early", r"1\. **P1** · 1 of 2 solved"],
    );
    assert_contains_all(&podium(&["+", ""], 2), &["**P1** won!", "🥇 **P1**"]);
}

#[test]
fn the_public_message_shows_ten_leaders_and_the_same_whichever_letters_they_tried() {
    let board = |leader| race(None).board(&racers(&[&[leader][..], &["-"; 11]].concat()), false);
    let text = board("+gm").text;
    assert_contains_all(
        &text,
        &["<t:240:R>", r"1\. **P1** 🟦▫️ · 10 points", "⬛▫️", "and 2 more racers"],
    );
    assert_eq!(text.matches("**P").count(), 10 + "**Play**".matches("**P").count());
    assert_eq!(text, board("ca+xe").text);
    assert_eq!(board("").buttons, [PLAY, FINISH, REPORT, MORE_TIME]);
}

#[test]
fn a_race_ends_on_time_or_with_no_time_given_a_minute_after_two_or_more_are_through() {
    let ends_after = |minutes, scripts: &[&str]| race(minutes).end_time(&racers(scripts)).0 / 1000;
    assert_eq!([ends_after(None, &[]), ends_after(Some(9), &["++", "--"])], [240, 540]);
    assert_eq!(ends_after(None, &["+....+", "--"]), 5 + 60);
    assert_eq!(ends_after(None, &[&format!("+{}+", ".".repeat(200)), "--"]), 240);
    assert_eq!([ends_after(None, &["++"]), ends_after(None, &["++", "++", "+"])], [240; 2]);
}

#[test]
fn the_report_tells_how_many_of_those_who_tried_a_word_solved_it() {
    let report = race(None).report(&racers(&["m+-", "++", "?+", ""]));
    assert_eq!(
        report.page(Locale::En, Some(PlayerId(9))).text.lines().skip(1).collect::<Vec<_>>(),
        [
            r"1\. **GOOSE** · 6 misses · 0 hints · solved by 1 of 2",
            r"2\. **CAT** · 1 miss · 1 hint · solved by 3 of 3",
        ]
    );
    let rows = String::from_utf8(report.to_csv(Locale::En).unwrap()).unwrap().lines().count();
    assert_eq!(rows, 1 + 4 * 2);
}

#[test]
fn a_word_that_all_were_stuck_on_is_harder_than_one_that_a_few_lost() {
    let hardest = |scripts| {
        let page = race(None).report(&racers(scripts)).page(Locale::En, None);
        page.text.split("**").nth(1).unwrap().to_owned()
    };
    assert_eq!(hardest(&["-m", "+m", "+m"]), "GOOSE");
    assert_eq!(hardest(&["-g", "+g", "+g"]), "CAT");
}

#[test]
fn a_podium_holds_a_whole_class_and_no_one_wins_by_looking() {
    let scripts: Vec<String> = (0..35).map(|wait| format!("m?{}+", ".".repeat(wait))).collect();
    let class = racers(&scripts.iter().map(String::as_str).collect::<Vec<_>>());
    assert_contains_all(&race(None).podium(&class).text, &[r"35\. **P35**"]);
    assert_contains_all(&race(None).podium(&racers(&["", ""])).text, &["No one played"]);
}
