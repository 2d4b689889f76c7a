//! Tests what is special about a game from a lobby, and a solo wheel that others can join.

use super::*;

const DAY: u64 = 24 * 60 * 60;

fn from_lobby(mode: Mode, count: u64) -> TestTable {
    TestTable::from_lobby("ghost", mode, count, list_of(ListKind::Words, &["jazzy"]), &[])
}

fn slow(count: u64) -> TestTable {
    let mut room = from_lobby(Mode::Turns, count).with_turn_seconds(DAY as u32);
    room.table.restart_clock(room.now);
    room
}

fn bare_wheel() -> TestTable {
    let mut room = TestTable::new(start_options("wheel", json!({})));
    room.table.setup.is_joinable = true;
    room
}

#[test]
fn the_opener_can_end_the_game_whether_they_play_or_not() {
    let mut playing = from_lobby(Mode::Turns, 3);
    playing.win(1);
    assert_eq!(playing.refusal(2, QUIT), "may-not-quit");
    playing.act(1, QUIT).unwrap();
    assert_contains_all(&playing.podium().text, &["ended it early"]);

    let mut watching = from_lobby(Mode::Turns, 3);
    watching.act(1, Action::Leave).unwrap();
    watching.win(2);
    watching.act(1, QUIT).unwrap();
    assert_eq!(watching.table.winners(), [PlayerId(2)]);
    for asker in [1, 3] {
        let seating = watching.table.next_seating(&player(asker));
        assert_eq!((seating.starter, seating.players), (player(1), vec![player(3), player(2)]));
    }
}

#[test]
fn play_again_deals_the_teams_afresh_if_one_is_empty() {
    let mut room = from_lobby(Mode::Teams, 4);
    for leaver in [2, 4] {
        room.act(leaver, Action::Leave).unwrap();
    }
    room.act(1, QUIT).unwrap();
    let seating = room.table.next_seating(&player(3));
    let again = Table::new(setup(Mode::Teams), room.table.game.clone(), None, &seating, Time(0));
    assert_eq!(again.seats.count(), 2);
}

#[test]
fn an_open_games_group_is_everyone_who_came_to_play() {
    let mut room = from_lobby(Mode::Open, 3);
    room.win(4);
    room.act(9, MODERATORS_QUIT).unwrap();
    assert_eq!(room.table.group(), [2, 3, 4].map(player));
}

#[test]
fn a_slow_game_lasts_while_its_turns_are_taken_or_skipped() {
    let mut room = slow(2);
    for (mover, guess) in [(1, 'j'), (2, 'a'), (1, 'q')] {
        assert!(!room.wait(DAY - 1) && !room.table.has_expired(room.now));
        room.guess(mover, guess).unwrap();
    }
    room.now = room.now + Duration::from_secs(DAY + 1);
    assert!(!room.table.has_expired(room.now) && !room.table.end_if_idle(room.now));
    assert!(room.wait(0) && room.mover() == Some(1));
    let refusal = room.act(9, QUIT).unwrap_err().explain(Locale::En);
    assert_contains_all(&refusal, &["again in 24 hours"]);
    room.wait(DAY - 1);
    room.act(9, QUIT).unwrap();
}

#[test]
fn a_slow_game_that_no_one_joins_ends_after_three_days() {
    let mut room = slow(1);
    assert_eq!(room.table.deadline, None);
    assert!(!room.table.end_if_idle(Time(0) + Duration::from_secs(3 * DAY - 1)));
    assert!(room.table.end_if_idle(Time(0) + Duration::from_secs(3 * DAY)));
}

#[test]
fn a_reconnection_adds_at_most_an_hour_to_a_slow_turn() {
    let mut room = slow(2);
    let at = |hours| Time(0) + Duration::from_hours(hours);
    room.table.extend_deadline_from(at(20));
    assert_eq!(room.table.deadline, Some(at(24)));
    room.table.extend_deadline_from(at(30));
    assert_eq!(room.table.deadline, Some(at(31)));
}

#[test]
fn only_a_wheel_without_a_mode_or_rounds_can_be_joined() {
    let is_joinable = |options| start_options("wheel", options).is_joinable;
    assert!(is_joinable(json!({ "list": "food" })));
    assert!(!is_joinable(json!({ "mode": "solo" })) && !is_joinable(json!({ "rounds": 1 })));
}

#[test]
fn joining_a_bare_wheel_makes_it_a_groups_match_until_its_first_spin() {
    let mut room = bare_wheel();
    assert!(room.table.board(&room.list).buttons.contains(&JOIN));
    assert_eq!(room.refusal(1, Action::Join), "already-seated");
    room.act(2, Action::Join).unwrap();
    assert_contains_all(&room.text(), &["Round 1 of 3", "Turn: <@1>", "A miss passes the turn"]);
    room.act(1, Action::Play(solve("wrong"))).unwrap();
    assert_eq!(room.mover(), Some(2));

    let mut room = bare_wheel();
    room.act(1, Action::Play(typed_move("spin", ""))).unwrap();
    assert!(!room.table.board(&room.list).buttons.contains(&JOIN));
    assert_eq!(room.refusal(2, Action::Join), "no-seats-here");
    assert!(room.table.replay_options().is_joinable);
}

#[test]
fn a_challenges_setter_is_pinged_at_its_end_unless_they_ended_it() {
    let challenge = || TestTable::new(start_options("challenge", json!({ "secret": "otter" })));
    let (mut solved, mut withdrawn) = (challenge(), challenge());
    assert_eq!(solved.table.challenger_to_ping(), None);
    solved.win(2);
    assert_eq!(solved.table.challenger_to_ping(), Some(PlayerId(1)));
    withdrawn.act(1, QUIT).unwrap();
    assert_eq!(withdrawn.table.challenger_to_ping(), None);
    let mut idle = challenge();
    assert!(idle.table.end_if_idle(Time(0) + IDLE_TIMEOUT));
    assert_eq!(idle.table.challenger_to_ping(), Some(PlayerId(1)));
}

#[test]
fn an_opener_who_only_watches_puts_no_clock_on_a_lone_player() {
    let Table { setup, game, .. } = from_lobby(Mode::Turns, 1).table;
    let seating = Seating::new(&player(1), vec![player(2)]);
    assert_eq!(Table::new(setup, game, None, &seating, Time(0)).deadline, None);
}
