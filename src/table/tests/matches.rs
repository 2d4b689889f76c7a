//! Tests matches and marathons: their rounds, scores, podiums and reports.

use std::collections::HashSet;

use super::*;
use crate::{
    i18n::Locale,
    player::Player,
    testing::{numbered_list, sheets_of},
};

const WORDS: [&str; 3] = ["cat", "goose", "rabbit"];

fn rounds(count: i64) -> TestTable {
    TestTable::playing(&ghost_with(json!({ "rounds": count })), &WORDS)
}

fn marathon(record: usize) -> TestTable {
    let mut room = TestTable::playing(&start_options("marathon", json!({})), &WORDS);
    room.table.rounds.as_mut().unwrap().record = record;
    room
}

#[test]
fn a_match_keeps_the_score_through_a_lost_word_and_ends_on_a_podium() {
    let mut room = rounds(3);
    assert_contains_all(&room.text(), &["Word 1 of 3", "Each letter you find is worth 1 point"]);
    room.guess(2, 'c').and(room.act(3, Action::Play(Move::Hint))).unwrap();
    room.win(1);
    assert_contains_all(&room.text(), &["Word 2 of 3", "Score: **P1** 7 · **P2** 1 · **P3** -1"]);
    room.lose(1);
    assert_contains_all(&room.text(), &["Word 3 of 3", "`_ _ _ _ _ _`"]);
    assert!(room.table.podium().is_none() && room.table.report().is_none());
    room.win(2);

    let podium = room.podium();
    let places = "🥇 **P2** · 12 points\n🥈 **P1** · 7 points\n🥉 **P3** · -1 point";
    assert_contains_all(&podium.text, &["**P2** won!", places]);
    assert_eq!(podium.buttons, [crate::games::AGAIN, crate::games::ANOTHER_GAME, REPORT]);
    assert_contains_all(&podium.picture.unwrap().alt_text, &["1. P2, 12 points. 2. P1, 7 points."]);
    assert!(!room.text().contains('🥇'));
}

#[test]
fn ties_share_their_place_and_an_early_end_has_a_podium_too() {
    let mut room = rounds(3);
    room.win(1);
    room.guess(3, 'm').unwrap();
    room.win(2);
    room.guess(3, 'r').and(room.act(9, MODERATORS_QUIT)).unwrap();
    assert!(!room.table.has_next_round());
    let places = "🥇 **P1**, **P2** · 9 points\n🥉 **P3** · 1 point";
    assert_contains_all(&room.podium().text, &["**P1**, **P2** tied and won", places]);

    let mut untouched = rounds(3);
    untouched.act(1, QUIT).unwrap();
    assert!(untouched.podium().text.ends_with("No one played this time."));
}

#[test]
fn two_words_solved_outright_beat_one_that_is_spelled_out() {
    let options = json!({ "rounds": 3 });
    let mut room = TestTable::playing(&ghost_with(options), &["cat", "dog", "lumberjack"]);
    room.win(1);
    room.win(1);
    for guess in "lumberjack".chars() {
        room.guess(2, guess).unwrap();
    }
    assert_contains_all(&room.podium().text, &["🥇 **P1** · 18 points\n🥈 **P2** · 16 points"]);
}

#[test]
fn no_one_wins_without_a_point_or_on_the_wheel_without_money() {
    let mut lost = rounds(1);
    lost.lose(1);
    let mut unbanked = TestTable::new(wheel("turns", 2)).with_players(2);
    unbanked.act(1, Action::Play(typed_move("spin", ""))).and(unbanked.guess(1, 'z')).unwrap();
    unbanked.act(9, MODERATORS_QUIT).unwrap();
    for (room, line) in [(lost, r"1\. **P1** · 0 points"), (unbanked, r"1\. **P1**, **P2** · $0")]
    {
        let podium = room.podium();
        assert_contains_all(&podium.text, &["no winner this time", line]);
        assert!(!podium.text.contains(['🥇', '🎉']));
        assert_contains_all(&podium.picture.unwrap().alt_text, &["scoreboard with no winner"]);
    }
}

#[test]
fn a_match_that_one_of_its_players_cuts_short_has_no_winner() {
    let leave = Action::Leave;
    for (mode, ending, has_winner) in [
        ("open", vec![(2, MODERATORS_QUIT)], false),
        ("open", vec![(3, MODERATORS_QUIT)], false),
        ("open", vec![(1, QUIT)], true),
        ("open", vec![(9, MODERATORS_QUIT)], true),
        ("turns", vec![(1, MODERATORS_QUIT)], false),
        ("turns", vec![(1, leave.clone()), (3, leave.clone()), (2, leave.clone())], false),
        ("turns", vec![(1, leave.clone()), (1, QUIT)], true),
    ] {
        let mut room =
            TestTable::playing(&ghost_with(json!({ "mode": mode, "rounds": 3 })), &WORDS);
        if mode == "turns" {
            room = room.with_players(3);
            assert!(room.wait(60), "the starter's turn passes with no move");
        }
        room.win(2);
        room.guess(3, 'g').unwrap();
        for (number, action) in &ending {
            room.act(*number, action.clone()).unwrap();
        }
        let text = room.podium().text;
        assert_contains_all(&text, &["**P2** · 9 points", "**P3** · 1 point"]);
        let signs = [text.contains("**P2** won!"), text.contains('🥇'), !text.contains("early")];
        assert_eq!(signs, [has_winner; 3], "{mode} {ending:?}");
    }
}

#[test]
fn a_marathon_that_a_player_ends_keeps_its_record_and_says_why_no_one_won() {
    let mut room = marathon(0);
    room.win(1);
    room.act(1, QUIT).unwrap();
    assert_contains_all(
        &room.podium().text,
        &["Record: 1", "ended it early", r"1\. **P1** · 9 points"],
    );
}

#[test]
fn one_word_is_a_match_only_when_rounds_are_asked_for() {
    for (options, has_podium) in [(json!({}), false), (json!({ "rounds": 1 }), true)] {
        let mut room = TestTable::new(ghost_with(options));
        room.win(1);
        assert_eq!(room.table.podium().is_some(), has_podium);
    }
}

#[test]
fn an_earlier_answer_is_refused_for_free_unless_it_is_the_secret_again() {
    let mut room = rounds(4);
    room.win(1);
    assert_eq!(room.act(2, Action::Play(solve(" Cat!"))), Err(TableRefusal::EarlierAnswer.into()));
    room.win(1);
    room.win(1);
    room.act(2, Action::Play(solve("cat"))).unwrap();
    assert_contains_all(&room.text(), &["Word 4 of 4", "**P2**", "won"]);
}

#[test]
fn the_order_of_play_goes_on_from_word_to_word_with_a_fresh_clock() {
    let options = json!({ "mode": "turns", "rounds": 2 });
    let mut room = TestTable::playing(&ghost_with(options), &WORDS).with_players(3);
    room.wait(50);
    room.win(1);
    assert_contains_all(&room.text(), &["Turn: <@2> · ⏳ <t:110:R>"]);
    room.wait(50);
    room.act(4, Action::Join).unwrap();
    assert!(room.wait(10), "a later word is no time for sitting down");
}

#[test]
fn options_that_do_not_go_together_are_refused_with_the_way_out() {
    for (options, way_out) in [
        (json!({ "rounds": 0 }), "from 1 to 20"),
        (json!({ "rounds": -1 }), "from 1 to 20"),
        (json!({ "rounds": 21 }), "from 1 to 20"),
        (json!({ "minutes": 5 }), "Add `mode: race`"),
        (json!({ "mode": "race", "minutes": 0 }), "from 1 to 10,080"),
        (json!({ "mode": "race", "minutes": 10_081 }), "from 1 to 10,080"),
        (json!({ "mode": "race", "difficulty": "poltergeist" }), "no two racers"),
        (json!({ "clues": true, "difficulty": "poltergeist" }), "Leave out `clues`"),
    ] {
        assert_contains_all(
            &ghost_with(options).draws().unwrap_err().explain(Locale::En),
            &[way_out],
        );
    }
    assert!(ghost_with(json!({ "mode": "race", "minutes": 10_080, "rounds": 20 })).draws().is_ok());
}

#[test]
fn the_poltergeist_never_hides_in_an_earlier_word_of_its_match() {
    let options = json!({ "difficulty": "poltergeist", "rounds": 5 });
    let mut room = TestTable::playing(&ghost_with(options), &["bat", "cat", "hat", "rat"]);
    let mut answers = Vec::new();
    while !room.table.is_finished() {
        for guess in "atbchr".chars() {
            if !room.table.game.is_over() {
                room.guess(1, guess).unwrap();
            }
        }
        answers.push(room.table.result().answer);
        room.advance_round();
    }
    assert_eq!((answers.len(), answers[..4].iter().collect::<HashSet<_>>().len()), (5, 4));
}

#[test]
fn a_marathon_gets_harder_and_ends_at_the_first_lost_word() {
    let list = numbered_list(13);
    let table = table_of(&start_options("marathon", json!({})), &list, Time(0));
    let mut room = TestTable { table, list, blocked: Blocklist::default(), now: Time(0) };
    let mut titles = Vec::new();
    for word in 1..=12 {
        assert_contains_all(&room.text(), &[&format!("Marathon · Word {word} · "), "Record: "]);
        titles.push(room.text().lines().next().unwrap().rsplit(' ').next().unwrap().to_owned());
        room.win(1);
    }
    assert_eq!(titles, [&["Easy"; 3][..], &["Normal"; 5], &["Hard"; 4]].concat());
    assert_contains_all(&room.text(), &["Word 13 · Poltergeist", "Record: 12"]);
    for miss in "zywvut".chars() {
        room.guess(1, miss).unwrap();
    }
    assert_contains_all(&room.podium().text, &["Words in a row: 12 · Record: 12"]);
}

#[test]
fn only_beating_a_marathons_record_is_celebrated_with_everyone_who_helped() {
    const CHEER: &str = "A new record for this channel! Way to go, **P1**, **P2**, **P3**!";
    let mut level = marathon(1);
    level.win(1);
    level.lose(1);
    assert!(level.table.new_record().is_none() && !level.podium().text.contains("beats"));

    let mut room = marathon(1);
    room.guess(3, 'c').unwrap();
    room.win(1);
    assert_contains_all(&room.text(), &["Record: 1"]);
    room.act(2, Action::Play(solve("goose"))).unwrap();
    assert_contains_all(&room.text(), &["Record: 2", CHEER]);
    room.advance_round();
    assert!(!room.text().contains("beats"));
    room.lose(1);
    assert_contains_all(&room.podium().text, &["Record: 2", CHEER]);
}

#[test]
fn a_wheel_shows_each_solved_phrase_and_the_highest_bank_wins() {
    let mut room = TestTable::playing(&wheel("turns", 3), &WORDS).with_players(2);
    room.act(1, Action::Play(solve("cat"))).unwrap();
    assert_contains_all(&room.text(), &["Round 1 of 3", "`C A T`", "Banked: **P1** $1,000"]);
    room.advance_round();
    assert_contains_all(
        &room.text(),
        &["Round 2 of 3", "`_ _ _ _ _`", "Turn: <@2>", "Earnings: $0"],
    );
    room.act(2, Action::Play(solve("no"))).unwrap();
    room.win(1);
    room.act(9, MODERATORS_QUIT).unwrap();
    assert_contains_all(&room.text(), &["Until next time! It was **RABBIT**"]);
    assert_contains_all(&room.podium().text, &["🥇 **P1** · $2,000\n🥈 **P2** · $0"]);
}

#[test]
fn the_report_puts_the_hardest_word_first() {
    let mut room = rounds(3);
    room.win(2);
    room.guess(1, 'm').and(room.act(2, Action::Play(Move::Hint))).unwrap();
    room.win(1);
    room.lose(1);
    let page = room.table.report().unwrap().page(Locale::En, Some(PlayerId(2))).text;
    let lines: Vec<&str> = page.lines().skip(1).collect();
    assert_eq!(
        lines,
        [
            "-# Your place: 1 of 2",
            r"1\. **RABBIT** · 6 misses · 0 hints · not solved",
            r"2\. **GOOSE** · 1 miss · 1 hint · solved by **P1**",
            r"3\. **CAT** · 0 misses · 0 hints · solved by **P2**",
        ]
    );
}

#[test]
fn the_sheet_has_a_row_for_each_player_and_word_and_no_formula() {
    let mut room = rounds(2);
    let rogue = Player::new(PlayerId(2), "=SUM(A1,\"x\")", "rogue");
    let guess = Action::Play(letter('c'));
    room.table
        .apply_action(&rogue, &guess, Pool::all_of(&room.list), room.now, &mut rng(1))
        .unwrap();
    room.win(1);
    room.lose(1);
    let sheet = String::from_utf8(room.table.report().unwrap().to_csv(Locale::En).unwrap());
    assert_eq!(
        sheet.unwrap().lines().collect::<Vec<_>>(),
        [
            "\u{feff}round,word,player,player_id,team,played,solved,letters,misses,hints",
            "1,CAT,P1,1,,1,1,2,0,0",
            r#"1,CAT,"'=SUM(A1,""x"")",2,,1,0,1,0,0"#,
            "2,GOOSE,P1,1,,1,0,0,6,0",
            r#"2,GOOSE,"'=SUM(A1,""x"")",2,,0,0,0,0,0"#,
        ]
    );
    let workbook = room
        .table
        .report()
        .unwrap()
        .to_workbook(Locale::De, crate::testing::day("2027-01-05"))
        .unwrap()
        .unwrap();
    let sheets = sheets_of(&workbook);
    assert_eq!(
        sheets[0],
        [
            "'Platz 'Person 'Discord-ID 'Gelöste Wörter 'Gespielte Wörter 'Punkte 'Fehler 'Tipps \
             'Zeit in Sekunden 'Team 'Wörter insgesamt 'Liste 'Datum",
            "1 'P1 '1 1 2 8 6 0   2  '2027-01-05",
            r#"2 '=SUM(A1,"x") '2 0 1 1 0 0   2  '2027-01-05"#,
        ]
    );
    assert_eq!((sheets[1].len(), &*sheets[1][2]), (5, r#"1 'CAT '=SUM(A1,"x") '2 0 1 1 0 0 "#));
}

#[test]
fn a_word_that_is_blocked_during_a_match_does_not_come_and_the_last_one_ends_it() {
    let words = ["jazzy", "fuzzy", "dizzy", "tizzy"];
    let mut room = TestTable::playing(&ghost_with(json!({ "rounds": 4 })), &words);
    room.blocked = ["fuzzy"].into_iter().collect();
    room.win(1);
    assert_eq!(room.table.result().answer, "DIZZY");
    room.blocked = words.into_iter().collect();
    room.win(1);
    assert_contains_all(&room.text(), &["Word 2 of 4", "Every word on this list is blocked"]);
    assert_contains_all(&room.podium().text, &["20 points"]);
}
