use super::*;

/// For each player: their number, their points, and whether it keeps their streak going.
fn credits(room: &Room) -> Vec<(u64, Option<i64>, bool)> {
    let credits = room.table.credits().concat().into_iter();
    credits.map(|it| (it.score.player.0, it.points, it.score.won || it.helped)).collect()
}

fn hint(room: &mut Room, number: u64) {
    room.act(number, Action::Play(Move::Hint)).unwrap();
}

#[test]
fn whoever_found_a_letter_of_a_saved_word_shares_in_it() {
    let mut room = Room::new(ghost("open"));
    room.guess(2, 'z').and(room.guess(3, 'b')).unwrap();
    let mut lost = Room { table: room.table.clone(), ..Room::new(ghost("open")) };
    room.win(1);
    assert_eq!(credits(&room), [(2, Some(1), true), (3, Some(0), false), (1, Some(3), true)]);

    for (number, miss) in (4..).zip("cdefg".chars()) {
        lost.guess(number, miss).unwrap();
    }
    assert_eq!(credits(&lost)[0], (2, Some(1), false));
}

#[test]
fn on_the_wheel_only_the_solvers_side_shares_in_it() {
    for (mode, is_shared) in [("teams", true), ("turns", false)] {
        let mut room = Room::new(wheel(mode, 2)).with_players(3);
        room.act(1, Action::Play(typed("spin", ""))).and(room.guess(1, 'z')).unwrap();
        if mode == "turns" {
            room.act(1, Action::Play(solve("no")))
                .and(room.act(2, Action::Play(solve("no"))))
                .unwrap();
        }
        room.act(3, Action::Play(solve("jazzy"))).unwrap();
        assert_eq!(credits(&room)[0], (1, Some(1), is_shared), "{mode}");
    }
}

#[test]
fn a_game_that_is_cut_short_counts_only_for_whoever_ended_it() {
    let kick = |number| Action::Kick(PlayerId(number));
    for (ending, counted) in [
        (vec![(9, MODERATORS_QUIT)], vec![]),
        (vec![(2, MODERATORS_QUIT)], vec![2]),
        (vec![(2, Action::Leave), (1, QUIT)], vec![1]),
        (vec![(1, Action::Leave), (2, Action::Leave)], vec![2]),
        (vec![(9, kick(1)), (9, kick(2))], vec![]),
    ] {
        let mut room = Room::new(ghost("turns")).with_players(2);
        room.guess(1, 'j').and(room.guess(2, 'z')).unwrap();
        for (number, action) in ending {
            room.act(number, action).unwrap();
        }
        assert!(room.table.game.is_over());
        assert_eq!(credits(&room).iter().map(|credit| credit.0).collect::<Vec<_>>(), counted);
    }
}

#[test]
fn the_third_hint_costs_the_points_for_finishing_and_the_board_says_so() {
    for (hints, points) in [(2, 3), (3, 0)] {
        let mut room = Room::new(ghost("open"));
        for number in 2..2 + hints {
            hint(&mut room, number);
        }
        assert_eq!(room.text().contains("no points for finishing this one"), points == 0);
        room.win(1);
        assert_eq!(room.text().contains("no points for finishing this one"), points == 0);
        assert_eq!(credits(&room).pop(), Some((1, Some(points), true)));
    }
}

#[test]
fn a_game_with_no_points_at_stake_says_nothing_of_hints() {
    let mut room = Room::new(ghost("open"));
    room.table.setup.gives_points = false;
    for number in 1..=3 {
        hint(&mut room, number);
    }
    assert!(!room.text().contains("no points"));
}

#[test]
fn withheld_points_still_count_within_their_match() {
    let mut room = Room::new(ghost_with(json!({ "rounds": 1 })));
    room.guess(1, 'z').unwrap();
    assert_eq!(room.table.lone_player(), None);
    room.win(1);
    assert_eq!(room.table.lone_player(), Some(PlayerId(1)));
    room.table.withhold_points();
    assert_eq!(credits(&room), [(1, None, true)]);
    assert_has(&room.text(), &["Score: **P1** 4", "first 10 games alone"]);
    assert_has(&room.podium().text, &["4 points"]);
}
