//! Tests a party, at which the players set the words.

use super::*;

fn party(count: u64, words: &[(u64, &str)]) -> TestTable {
    TestTable::from_lobby("party", Mode::Turns, count, list_of(ListKind::Words, &["zzyzz"]), words)
}

/// Loses the word, with each miss made by the player whose turn it is. Returns those players.
fn lose_in_turns(room: &mut TestTable) -> Vec<u64> {
    let miss = |letter| {
        let mover = room.mover().unwrap();
        room.guess(mover, letter).unwrap();
        mover
    };
    MISSES.chars().map(miss).collect()
}

#[test]
fn everyone_but_the_setter_takes_turns_and_a_guest_without_a_word_guesses_them_all() {
    let mut room = party(3, &[(1, "otter"), (2, "badger")]);
    assert_eq!(room.refusal(1, Action::Play(letter('o'))), "setter-cannot-play");
    assert_eq!(lose_in_turns(&mut room), [2, 3, 2, 3, 2, 3]);
    room.advance_round();
    assert_contains_all(&room.text(), &["Party · Word 2 of 2", "from **P2**", "Up next: P3"]);
    assert_eq!(lose_in_turns(&mut room), [1, 3, 1, 3, 1, 3]);
    assert!(room.table.has_podium() && !room.table.setup.gives_points);
    assert_eq!(room.podium().buttons, [crate::games::ANOTHER_GAME, REPORT]);
}

#[test]
fn the_setter_earns_the_misses_and_three_more_for_a_real_word_that_no_one_finds() {
    for (word, points) in [("otter", 9), ("Otter", 9), ("zzyzz", 9), ("ottre", 6), ("sea otter", 6)]
    {
        let mut room = party(2, &[(1, word)]);
        lose_in_turns(&mut room);
        assert_contains_all(&room.podium().text, &[&format!("🥇 **P1** · {points} points")]);
    }
    let mut room = party(2, &[(1, "otter")]);
    room.guess(2, 'x').unwrap();
    room.win(2);
    assert_contains_all(&room.podium().text, &["🥇 **P2** · 9 points\n🥈 **P1** · 1 point"]);
    assert_eq!(room.table.challenger_to_ping(), None);
}

#[test]
fn skips_pass_over_the_setter_and_the_party_ends_when_its_guessers_are_gone() {
    let mut room = party(3, &[(2, "otter"), (1, "badger")]);
    let mut movers = Vec::new();
    while let Some(mover) = room.mover() {
        movers.push(mover);
        assert!(room.wait(60));
    }
    assert_eq!(movers, [1, 3, 1, 3]);
    assert!(room.table.has_podium());
}

#[test]
fn a_word_that_only_its_setter_is_left_to_guess_is_dropped_and_no_one_wins_by_leaving() {
    let mut room = party(2, &[(2, "otter"), (1, "badger")]);
    room.act(2, Action::Leave).unwrap();
    let mut lost = TestTable { table: room.table.clone(), ..party(2, &[(2, "otter")]) };
    room.win(1);
    assert_contains_all(&room.podium().text, &["🥇 **P1**"]);
    lose_in_turns(&mut lost);
    assert_contains_all(&lost.podium().text, &["ended it early", "**P2** · 9 points"]);
}

#[test]
fn the_report_hides_the_finished_word_of_a_setter_who_was_kicked() {
    let mut room = party(3, &[(2, "otter"), (3, "badger")]);
    room.win(1);
    room.act(9, Action::Kick(PlayerId(2))).unwrap();
    room.win(1);
    let text = room.table.report().unwrap().page(Locale::En, None).text;
    assert!(text.contains("BADGER") && !text.contains("OTTER"), "{text}");
}

#[test]
fn a_setter_cannot_end_the_party_and_the_word_stays_secret_if_the_opener_does() {
    let mut room = party(3, &[(2, "otter")]);
    assert_eq!(room.refusal(2, QUIT), "may-not-quit");
    room.act(1, QUIT).unwrap();
    let report = room.table.report().unwrap();
    let csv = String::from_utf8(report.to_csv(Locale::En).unwrap()).unwrap();
    let shown = [room.text(), report.page(Locale::En, None).text, csv].concat();
    assert!(!shown.contains("OTTER"), "{shown}");
}

#[test]
fn a_setter_who_is_removed_takes_only_their_own_word_with_them() {
    type Removal = fn(&mut TestTable, u64);
    let removals: [Removal; 3] = [
        |room, setter| room.act(9, Action::Kick(PlayerId(setter))).unwrap(),
        |room, setter| assert!(room.table.free_seat(PlayerId(setter), room.now)),
        |room, setter| room.table.forget(PlayerId(setter), room.now),
    ];
    for remove in removals {
        let mut room = party(4, &[(2, "otter"), (3, "badger"), (4, "stoat")]);
        room.guess(1, 't').unwrap();
        for setter in [3, 2] {
            assert!(!room.table.belongs_to(PlayerId(setter)));
            remove(&mut room, setter);
            room.table.update_remaining_rounds(Pool::all_of(&room.list));
        }
        assert!(!room.text().contains("A clue"), "{}", room.text());
        room.advance_round();
        assert_contains_all(&room.text(), &["Word 2 of 2", "from **P4**", "Score: **P1** 1"]);
        let stored = serde_json::to_string(&room.table).unwrap();
        assert!(!stored.contains("OTTER") && !stored.contains("BADGER"), "{stored}");
        room.win(1);
        assert_contains_all(&room.podium().text, &["🥇 **P1** · 11 points"]);
    }
}

#[test]
fn forgetting_a_setter_erases_their_word_from_finished_rounds_and_moves_no_podium() {
    let mut room = party(3, &[(2, "otter"), (3, "badger")]);
    lose_in_turns(&mut room);
    let mut first = room.table.clone();
    room.advance_round();
    room.win(1);
    for (table, has_podium) in [(&mut first, false), (&mut room.table, true)] {
        for setter in [2, 3] {
            table.forget(PlayerId(setter), Time(0));
            assert_eq!(table.has_podium(), has_podium);
        }
        let stored = serde_json::to_string(table).unwrap();
        assert!(!stored.contains("OTTER") && !stored.contains("BADGER"), "{stored}");
    }
    assert_contains_all(&room.podium().text, &["🥇 **P1** · 12 points"]);
}

#[test]
fn a_word_that_is_blocked_during_the_party_is_not_played() {
    let mut room = party(3, &[(2, "otter"), (3, "honey badger")]);
    room.blocked = ["badger"].into_iter().collect();
    room.win(1);
    assert!(room.table.has_podium());
}

#[test]
fn a_party_seats_twelve() {
    let mut room = party(11, &[(2, "otter")]);
    room.act(12, Action::Join).unwrap();
    assert_eq!(room.refusal(13, Action::Join), "table-full");
}

#[test]
fn a_leader_cannot_win_by_letting_their_turns_run_out() {
    let mut room = party(2, &[(1, "otter"), (2, "badger")]);
    lose_in_turns(&mut room);
    room.advance_round();
    while room.wait(3600) {}
    assert_contains_all(&room.podium().text, &["ended it early", "**P1** · 9 points"]);
}
