//! Tests which words are chosen for practice, and what a class's workbook holds.

use super::*;
use crate::{
    calendar::Calendar,
    i18n::Locale,
    player::NameFilter,
    testing::{list_of, numbered_list, player, rng, sheets_of, time},
    words::{Blocklist, ListKind, Pool},
};

/// Builds player 1's result on an entry outside a race, on the given day of January 2027.
fn result(entry: &str, day: u8, misses: i64) -> EntryResult {
    let score = Score { won: misses < 6, misses, ..Score::new(PlayerId(1)) };
    EntryResult {
        player: score.player,
        entry: entry.to_uppercase(),
        race: None,
        daily: None,
        played_at: time(&format!("2027-01-{day:02} 12:00")),
        is_known: is_right(&score, false),
        wrong_guesses: "X".repeat(misses as usize),
        tally: PlayTotals::of(&score),
    }
}

/// Describes a race of three words. Number 3 is an admin's test.
fn race_info(id: i64) -> RaceInfo {
    RaceInfo { id: RaceId(id), is_test: id == 3, is_started_by_admin: id == 3, word_count: 3 }
}

fn chosen(pool: Pool, results: &[EntryResult], seed: u64) -> Vec<String> {
    choose_practice_words(pool, results, &mut rng(seed)).into_iter().map(|it| it.text).collect()
}

#[test]
fn a_word_is_right_with_one_miss_at_most_and_no_hint_and_in_a_test_with_no_miss() {
    let score = |won, misses, hints| Score { won, misses, hints, ..Score::new(PlayerId(1)) };
    assert!(is_right(&score(true, 1, 0), false) && is_right(&score(true, 0, 0), true));
    assert!(!is_right(&score(true, 2, 0), false) && !is_right(&score(true, 1, 0), true));
    assert!(!is_right(&score(true, 0, 1), false) && !is_right(&score(false, 0, 0), false));
}

#[test]
fn missed_words_come_first_then_new_ones_then_those_seen_longest_ago() {
    let list = list_of(ListKind::Words, &["mended", "lost", "new", "old", "shaky", "held"]);
    let results = [
        result("mended", 1, 6),
        result("old", 2, 0),
        result("lost", 3, 6),
        result("shaky", 4, 2),
        result("removed", 5, 0),
        result("held", 6, 6),
        result("mended", 7, 1),
    ];
    let reserved: Blocklist = ["held"].into_iter().collect();
    let pool = Pool::all_of(&list).without_reserved(&reserved);
    assert_eq!(chosen(pool, &results, 1), ["SHAKY", "LOST", "NEW", "OLD", "MENDED"]);
    assert_eq!(count_known(&list, &results), 2);
}

#[test]
fn a_run_has_ten_different_words_and_takes_every_new_one_before_a_known_one() {
    let list = numbered_list(14);
    for met in 0..=14 {
        let results: Vec<_> = (0..met).map(|id| result(&list.entry(id).text, 1, 0)).collect();
        let words = chosen(Pool::all_of(&list), &results, met.into());
        let ids: Vec<u32> = words.iter().map(|word| list.find(word).unwrap()).collect();
        assert_eq!(std::collections::BTreeSet::from_iter(&ids).len(), 10);
        assert!(ids.iter().take(14 - met as usize).all(|&id| id >= met), "{met}: {ids:?}");
    }
}

fn workbook_of(
    list: &WordList,
    results: &[EntryResult],
    locale: Locale,
) -> (Vec<Vec<String>>, usize) {
    let names = NameFilter::default().names(&[player(1), player(2)], locale);
    let (calendar, now) = (Calendar::default(), time("2027-01-31 12:00"));
    let progress = ClassProgress {
        list_name: "week 1",
        list,
        totals: &ClassTotals::of(results),
        names: &names,
        calendar: &calendar,
        now,
    };
    let workbook = progress.workbook(locale).unwrap().unwrap();
    (sheets_of(&workbook.bytes), workbook.sheets_left_out)
}

#[test]
fn the_workbook_adds_the_results_up_by_player_race_and_word() {
    let list = list_of(ListKind::Words, &["cat", "goose", "owl"]);
    let in_race = |race, player, result| EntryResult {
        race: Some(race_info(race)),
        player: PlayerId(player),
        ..result
    };
    let results = [
        in_race(9, 2, result("goose", 4, 2)),
        in_race(9, 1, result("goose", 5, 6)),
        in_race(9, 1, result("removed", 5, 0)),
        result("goose", 6, 0),
        in_race(3, 1, result("cat", 8, 3)),
    ];
    let (sheets, left_out) = workbook_of(&list, &results, Locale::En);
    let rows: Vec<&[String]> = sheets.iter().map(|sheet| &sheet[1..]).collect();
    assert_eq!(left_out, 0);
    assert_eq!(
        rows[0],
        [
            "'P1 '1 1 2 3 '2027-01-08 'week 1 '2027-01-31",
            "'P2 '2 0 1 3 '2027-01-04 'week 1 '2027-01-31"
        ]
    );
    assert_eq!(
        rows[1],
        [
            "1 '2027-01-04 0 0 'P1 '1 1 2 0 6 0 3",
            "1 '2027-01-04 0 0 'P2 '2 1 1 0 2 0 3",
            "2 '2027-01-08 1 1 'P1 '1 1 1 0 3 0 3",
        ]
    );
    assert_eq!(
        rows[2],
        ["'GOOSE  2 1 2 3 0 8 0", "'CAT  1 0 1 1 0 3 0", "'REMOVED  1 1 1 1 0 0 0"]
    );
    assert_eq!(rows[3][1], "'P1 '1 'GOOSE 1 1 2 0 6 0 'XXXXXX '2027-01-06");
    assert_eq!(rows[4][2], "1 '2027-01-04 0 0 'P2 '2 'GOOSE 1 1 0 2 0 'XX");
    for &locale in <Locale as strum::VariantArray>::VARIANTS {
        assert_eq!(workbook_of(&list, &results, locale).0.len(), 5, "{locale:?}");
    }
}

#[test]
fn a_workbook_that_would_be_too_large_loses_its_longest_sheets() {
    let list = list_of(ListKind::Words, &["cat"]);
    let wrong_guesses = "_".repeat(30_000);
    let raced = |race| EntryResult {
        race: Some(race_info(race)),
        wrong_guesses: wrong_guesses.clone(),
        ..result("cat", 1, 0)
    };
    let results: Vec<_> = (1..=130).map(raced).collect();
    let (sheets, left_out) = workbook_of(&list, &results, Locale::En);
    assert_eq!((sheets.len(), sheets[1].len(), left_out), (4, 131, 1));
}
