//! Tests seats and turns: who may move, and how players join, leave, quit and are skipped.

use super::*;

fn challenge() -> StartOptions {
    start_options("challenge", json!({ "secret": "jazzy", "mode": "turns" }))
}

fn in_turns(players: u64) -> TestTable {
    TestTable::new(ghost("turns")).with_players(players)
}

fn on_cooldown(seconds: i64) -> Result<(), Refusal> {
    Err(TableRefusal::OnCooldown { seconds }.into())
}

#[test]
fn in_an_open_game_a_miss_means_a_cooldown_that_only_anothers_hit_cuts_short() {
    let mut room = TestTable::new(ghost("open"));
    room.guess(2, 'b').unwrap();
    room.wait(4);
    room.guess(3, 'c').and(room.act(4, Action::Play(Move::Hint))).unwrap();
    room.wait(5);
    assert_eq!((room.guess(2, 'z'), room.guess(3, 'z')), (on_cooldown(1), on_cooldown(5)));
    room.wait(1);
    room.guess(2, 'e').and(room.guess(4, 'z')).unwrap();
    room.guess(2, 'a').and(room.guess(3, 'j')).unwrap();
    assert_eq!(room.act(2, Action::Join), Err(TableRefusal::NoSeatsHere.into()));
}

#[test]
fn a_starter_gets_a_cooldown_too_once_anyone_else_has_moved_in_the_match() {
    let mut room = TestTable::new(ghost_with(json!({ "rounds": 2 })));
    room.guess(1, 'b').and(room.guess(1, 'c')).and(room.guess(2, 'z')).unwrap();
    room.guess(1, 'd').unwrap();
    assert_eq!(room.guess(1, 'e'), on_cooldown(10));
    room.win(2);
    room.guess(1, 'b').unwrap();
    assert_eq!(room.guess(1, 'c'), on_cooldown(10));
}

#[test]
fn two_who_leave_and_rejoin_keep_no_one_from_a_turn() {
    let mut room = in_turns(3);
    room.guess(1, 'j').unwrap();
    for (number, guess, order) in [(2, 'a', [3, 1, 2]), (3, 'b', [1, 2, 3]), (1, 'c', [2, 3, 1])] {
        room.guess(number, guess).unwrap();
        let deadline = room.table.deadline;
        room.wait(30);
        room.act(number, Action::Leave).and(room.act(number, Action::Join)).unwrap();
        assert_eq!((room.order(), room.table.deadline), (order.to_vec(), deadline));
    }
}

#[test]
fn a_newcomer_does_not_change_who_opens_the_next_round() {
    let mut room = TestTable::new(wheel("turns", 2)).with_players(3);
    room.act(1, Action::Play(solve("no"))).and(room.act(4, Action::Join)).unwrap();
    assert_eq!(room.order(), [2, 3, 1, 4]);
    room.win(2);
    assert_eq!(room.order(), [2, 3, 1, 4]);

    let mut room = TestTable::new(wheel("turns", 3)).with_players(2);
    room.win(1);
    room.act(2, Action::Play(solve("no"))).and(room.act(3, Action::Join)).unwrap();
    room.win(1);
    assert_eq!(room.order(), [1, 2, 3]);
}

#[test]
fn a_solo_game_is_the_starters_alone() {
    let mut room = TestTable::new(ghost("solo"));
    assert_eq!(room.guess(2, 'z'), Err(TableRefusal::NotYourGame(PlayerId(1)).into()));
    assert_eq!(
        room.act(2, Action::Play(Move::Hint)),
        Err(TableRefusal::NotYourGame(PlayerId(1)).into())
    );
    assert!(room.guess(1, 'z').is_ok() && !room.wait(3600));
}

#[test]
fn every_accepted_guess_passes_the_turn() {
    let mut room = in_turns(3);
    assert_eq!(room.guess(2, 'z'), Err(TableRefusal::NotYourTurn(PlayerId(1)).into()));
    assert_eq!(room.guess(9, 'z'), Err(TableRefusal::NotSeated(Some(PlayerId(1))).into()));
    room.guess(1, 'z').unwrap();
    assert!(room.guess(2, 'z').is_err());
    room.act(2, Action::Play(Move::Hint)).and(room.guess(2, 'b')).unwrap();
    assert!(room.text().contains("Turn: <@3> · ⏳ <t:60:R>\n-# Up next: P1, P2"));
    room.act(1, Action::Leave).unwrap();
    assert_eq!(room.order(), [3, 2]);
    room.act(3, Action::Play(solve("jazzy"))).unwrap();
    assert_eq!(room.order(), [2, 3]);
    assert_eq!(
        (room.table.deadline, room.guess(2, 'a')),
        (None, Err(TableRefusal::GameOver.into()))
    );
}

#[test]
fn the_seats_carry_over_only_when_one_of_the_group_asks() {
    let seating = |room: &TestTable, asker| {
        let seating = room.table.next_seating(&player(asker));
        (seating.starter.id.0, seating.players.iter().map(|player| player.id.0).collect())
    };
    let mut group = in_turns(2);
    group.win(1);
    assert_eq!(seating(&group, 1), (1, vec![2, 1]));
    assert_eq!(seating(&group, 9), (9, vec![9]));
    assert_eq!(seating(&TestTable::new(challenge()).with_players(3), 1), (1, vec![2, 3]));
    assert_eq!(seating(&TestTable::new(ghost("solo")), 9), (9, vec![9]));
}

#[test]
fn a_turn_lasts_from_10_to_3600_seconds_or_has_no_limit() {
    let limit = |seconds| TurnLimit::from_user_input(seconds).map(TurnLimit::duration);
    assert_eq!(limit(0), Ok(None));
    for seconds in [10, 3600] {
        assert_eq!(limit(seconds), Ok(Some(Duration::from_secs(seconds as u64))));
    }
    for seconds in [-1, 9, 3601, 1 << 32] {
        assert_eq!(limit(seconds), Err(TableRefusal::TurnLimitOutOfRange.into()));
    }
}

#[test]
fn a_full_table_names_only_the_next_few() {
    assert!(
        in_turns(25).text().ends_with("\n-# Up next: P2, P3, P4, P5, P6, P7, P8, P9 and 16 more")
    );
}

#[test]
fn a_table_seats_25() {
    let mut room = in_turns(25);
    assert_eq!(room.act(26, Action::Join), Err(TableRefusal::TableFull { limit: 25 }.into()));
    assert_eq!(room.act(25, Action::Join), Err(TableRefusal::AlreadySeated.into()));
    assert!(!room.table.board(&room.list).buttons.contains(&JOIN));
}

#[test]
fn the_clock_runs_only_with_company_and_only_joining_before_the_first_move_resets_it() {
    let mut room = in_turns(1);
    assert!(!room.wait(500));
    for number in 2..=3 {
        room.act(number, Action::Join).unwrap();
        assert!(!room.wait(59));
    }
    room.guess(1, 'z').unwrap();
    assert!(!room.wait(59));
    room.act(4, Action::Join).and(room.act(2, Action::Play(Move::Hint))).unwrap();
    assert!(room.wait(1) && room.text().contains("**P2** ran out of time"));
    assert!(room.wait(5000) && !room.wait(59), "a long outage is one skip");

    let mut unlimited = in_turns(1).with_turn_seconds(0).with_players(2);
    assert!(!unlimited.wait(100_000));
}

#[test]
fn two_skips_in_a_row_cost_the_seat_and_an_empty_table_ends_the_game() {
    let mut room = in_turns(2);
    assert!(room.wait(60) && room.wait(60));
    room.guess(1, 'b').unwrap();
    assert!(room.wait(60));
    assert_eq!(room.order(), [1]);
    room.act(1, Action::Leave).unwrap();
    assert!(room.table.game.is_over() && room.text().contains("JAZZY"));
}

#[test]
fn a_table_that_everyone_has_walked_away_from_ends() {
    for (start, players, skips) in [(ghost("turns"), 2, 4), (wheel("turns", 3), 3, 6)] {
        let mut room = TestTable::new(start).with_players(players);
        for _ in 0..skips {
            assert!(!room.table.game.is_over() && room.wait(60));
        }
        assert!(room.table.is_finished() && room.table.deadline.is_none());
        assert_contains_all(&room.text(), &["Everyone has drifted off"]);
    }
}

#[test]
fn whoever_is_left_alone_stays_on_the_clock_and_gets_ten_minutes_a_move() {
    for mode in ["turns", "teams"] {
        let mut room =
            TestTable::new(ghost_with(json!({ "mode": mode, "rounds": 2 }))).with_players(2);
        room.guess(1, 'z').and(room.act(2, Action::Leave)).unwrap();
        assert_contains_all(&room.text(), &["Still there?", "<t:60:R>"]);
        assert!(room.wait(60) && !room.table.game.is_over());
        room.win(1);
        assert!(!room.wait(599) && !room.text().contains("Still there?"));
        let alone = room.table.clone();
        assert!(room.wait(1) && room.text().contains("Still there?"));
        assert!(room.wait(60) && room.table.is_finished());

        room.table = alone;
        room.act(3, Action::Join).unwrap();
        assert!(!room.wait(59) && room.wait(1));
    }
    assert!(!in_turns(1).wait(3600), "someone who waits for company is on no clock");
}

#[test]
fn who_may_end_a_game() {
    let mut room = in_turns(3);
    assert_eq!(room.act(2, QUIT), Err(TableRefusal::MayNotQuit { minutes: 10 }.into()));
    room.guess(1, 'z').and(room.act(1, QUIT)).unwrap();
    assert_eq!((room.order(), room.table.game.is_over()), (vec![2, 3], false));
    assert!(room.act(1, QUIT).is_err(), "a starter who has played may not end it for the others");
    room.act(2, MODERATORS_QUIT).unwrap();
    assert!(room.table.game.is_over());

    for (mode, turn_seconds, wait) in
        [("open", 3600, 600), ("turns", 60, 600), ("turns", 3600, 7200)]
    {
        let mut room = TestTable::new(ghost(mode)).with_turn_seconds(turn_seconds);
        room.wait(wait - 1);
        room.act(1, Action::Play(Move::Hint)).unwrap();
        assert_eq!(room.act(9, QUIT), Err(TableRefusal::MayNotQuit { minutes: 1 }.into()));
        room.wait(1);
        assert!(room.act(9, QUIT).is_ok() && room.table.game.is_over());
    }
}

#[test]
fn a_setter_takes_no_seat_and_cannot_guess() {
    let mut room = TestTable::new(challenge());
    assert_eq!(room.act(1, Action::Join), Err(TableRefusal::SetterCannotPlay.into()));
    assert_eq!(room.guess(1, 'z'), Err(TableRefusal::SetterCannotPlay.into()));
    assert_eq!(room.guess(2, 'z'), Err(TableRefusal::NotSeated(None).into()));
    room.act(2, Action::Join).and(room.guess(2, 'z')).unwrap();
}

#[test]
fn each_round_of_the_wheel_starts_with_the_next_player() {
    let mut room = TestTable::new(wheel("turns", 4)).with_players(3);
    room.act(1, Action::Play(solve("no"))).and(room.act(2, Action::Play(solve("no")))).unwrap();
    room.win(3);
    assert_eq!(room.order(), [2, 3, 1]);
    room.act(2, Action::Leave).unwrap();
    room.win(3);
    assert_eq!(room.order(), [3, 1]);
    room.act(3, Action::Play(typed_move("spin", ""))).unwrap();
    assert!(room.text().contains("Spin: $") && room.wait(60) && !room.text().contains("Spin: $"));
}

#[test]
fn a_kick_frees_a_seat_and_passes_its_turn() {
    let mut room = in_turns(3);
    let kick = |number| Action::Kick(PlayerId(number));
    room.act(9, kick(1)).unwrap();
    assert_eq!(room.order(), [2, 3]);
    assert_contains_all(&room.text(), &["A moderator took **P1** out of the game"]);
    let names = room.table.names(crate::i18n::Locale::En);
    assert_eq!([1, 2].map(|number| names.is_ranked(PlayerId(number))), [false, true]);
    let refused = Err(TableRefusal::NotPlayingHere(PlayerId(1)).into());
    assert_eq!(room.act(9, kick(1)), refused);
    assert_eq!(TestTable::new(ghost("solo")).act(9, kick(1)), refused);
}
