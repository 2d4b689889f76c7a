//! Tests what a finished game adds to its players' records.

use super::*;
use PlayerOutcome::*;

/// Returns each player's number, points and outcome for the finished game.
fn player_results(room: &TestTable) -> Vec<(u64, i64, PlayerOutcome)> {
    let credits = room.table.player_results().concat().into_iter();
    credits.map(|it| (it.score.player.0, it.score.points, it.outcome)).collect()
}

#[test]
fn a_saved_word_is_shared_by_its_finders_and_a_lost_one_only_by_those_who_missed() {
    let mut room = TestTable::new(ghost("open"));
    room.guess(2, 'z').and(room.guess(3, 'b')).unwrap();
    let mut lost = TestTable { table: room.table.clone(), ..TestTable::new(ghost("open")) };
    room.win(1);
    assert_eq!(player_results(&room), [(2, 1, Helped), (3, 0, Lost), (1, 3 + 5, Won)]);

    for (number, miss) in (4..).zip("cdefg".chars()) {
        lost.guess(number, miss).unwrap();
    }
    assert_eq!(player_results(&lost)[..3], [(2, 1, Undecided), (3, 0, Lost), (4, 0, Lost)]);
}

#[test]
fn on_the_wheel_only_the_solvers_side_shares_in_it() {
    for (mode, outcome) in [("teams", Helped), ("turns", Lost)] {
        let mut room = TestTable::new(wheel(mode, 2)).with_players(3);
        room.act(1, Action::Play(typed_move("spin", ""))).and(room.guess(1, 'z')).unwrap();
        if mode == "turns" {
            room.act(1, Action::Play(solve("no")))
                .and(room.act(2, Action::Play(solve("no"))))
                .unwrap();
        }
        room.act(3, Action::Play(solve("jazzy"))).unwrap();
        assert_eq!(player_results(&room)[0], (1, 1, outcome), "{mode}");
    }
}

#[test]
fn a_game_that_is_cut_short_keeps_its_points_and_is_lost_only_by_an_ender_who_missed() {
    let kick = |number| Action::Kick(PlayerId(number));
    for (ending, first_outcome) in [
        (vec![(9, MODERATORS_QUIT)], Undecided),
        (vec![(2, MODERATORS_QUIT)], Undecided),
        (vec![(2, Action::Leave), (1, QUIT)], Lost),
        (vec![(2, Action::Leave), (1, Action::Leave)], Lost),
        (vec![(1, Action::Leave), (2, Action::Leave)], Undecided),
        (vec![(9, kick(1)), (9, kick(2))], Undecided),
    ] {
        let mut room = TestTable::new(ghost("turns")).with_players(2);
        room.guess(1, 'j').and(room.guess(2, 'z')).and(room.guess(1, 'b')).unwrap();
        for (number, action) in ending {
            room.act(number, action).unwrap();
        }
        assert!(room.table.game.is_over());
        assert_eq!(player_results(&room), [(1, 1, first_outcome), (2, 1, Undecided)]);
    }
}

#[test]
fn a_word_that_runs_out_of_time_is_lost_only_if_it_was_ones_own_and_had_a_miss() {
    for (mode, guesses, outcome) in [
        ("solo", &[(1, 'b')][..], Lost),
        ("solo", &[(1, 'z')], Undecided),
        ("open", &[(1, 'b')], Lost),
        ("open", &[(2, 'b')], Undecided),
        ("open", &[(1, 'b'), (2, 'z')], Undecided),
    ] {
        let mut room = TestTable::new(ghost(mode));
        for &(number, guess) in guesses {
            room.guess(number, guess).unwrap();
        }
        room.table.end_early(EarlyEnd::TimeUp);
        assert_eq!(player_results(&room)[0].2, outcome, "{mode} {guesses:?}");
    }
}

#[test]
fn three_people_who_ask_for_one_hint_cost_the_finisher_only_its_letter() {
    let mut room = TestTable::new(ghost("open"));
    for number in 2..=4 {
        room.act(number, Action::Play(Move::Hint)).unwrap();
    }
    room.win(1);
    assert_eq!(player_results(&room)[2..], [(4, -1, Undecided), (1, 3 + 6, Won)]);
}

#[test]
fn a_word_is_played_alone_unless_someone_else_found_a_letter_of_it() {
    for (other_move, is_lone) in [(letter('b'), true), (Move::Hint, true), (letter('z'), false)] {
        let mut room = TestTable::new(ghost("open"));
        room.act(2, Action::Play(other_move)).unwrap();
        room.win(1);
        let lone: Vec<bool> =
            room.table.player_results()[0].iter().map(|it| it.counts_as_solo).collect();
        assert_eq!(lone, [false, is_lone]);
    }
}

#[test]
fn withheld_points_still_count_within_their_match() {
    let mut room = TestTable::new(ghost_with(json!({ "rounds": 2 })));
    room.act(1, Action::Play(solve("jazzy"))).unwrap();
    room.table.mark_points_withheld();
    assert_contains_all(&room.text(), &["Score: **P1** 10", "No leaderboard points for **P1**"]);
    room.advance_round();
    room.win(1);
    assert!(!room.text().contains("No leaderboard points"));
    assert_contains_all(&room.podium().text, &["20 points"]);
}

#[test]
fn a_word_that_is_left_unfinished_does_not_get_the_skill_of_the_word_before() {
    let options = start_options("ghost", json!({ "rounds": 2 }));
    let mut room = TestTable::playing(&options, &["jazzy", "fuzzy", "cabin"]);
    room.guess(1, 'z').and(room.act(1, Action::Play(solve("jazzy")))).unwrap();
    room.table.compute_skills(&room.list);
    assert!(room.table.player_results()[0][0].skill.is_some());

    room.advance_round();
    room.guess(1, 'q').unwrap();
    room.table.end_early(EarlyEnd::TimeUp);
    assert_eq!(room.table.player_results()[0][0].skill, None);
}
