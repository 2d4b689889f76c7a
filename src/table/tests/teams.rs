//! Tests games that are played in teams.

use super::*;
use crate::games::Team;

const MOON: &str = "🌙 **Team Moon**";
const STAR: &str = "⭐ **Team Star**";

fn teams(players: u64) -> TestTable {
    TestTable::new(ghost("teams")).with_players(players)
}

fn members(room: &TestTable) -> [Vec<u64>; 2] {
    Team::BOTH.map(|team| room.table.teams.members(team).map(|player| player.0).collect())
}

#[test]
fn a_newcomer_joins_the_smaller_team_and_no_one_changes_sides() {
    let mut room = teams(5);
    assert_eq!(members(&room), [vec![1, 3, 5], vec![2, 4]]);
    room.act(3, Action::Leave).and(room.act(5, Action::Leave)).unwrap();
    room.act(6, Action::Join).and(room.act(7, Action::Join)).unwrap();
    assert_contains_all(
        &room.text(),
        &[&format!("**P7** joined {MOON}"), &format!("{STAR} · P2, P4")],
    );
    room.act(3, Action::Join).unwrap();
    assert_eq!(members(&room), [vec![1, 6, 7, 3], vec![2, 4]]);
}

#[test]
fn anyone_moves_for_the_team_in_turn_and_the_points_are_the_teams() {
    let mut room = teams(4);
    let waiting = TableRefusal::NotYourTeamsTurn { to_move: Team::Moon, own: Team::Star };
    assert_eq!(room.guess(2, 'j'), Err(waiting.into()));
    assert_eq!(room.guess(9, 'j'), Err(TableRefusal::NoTeam.into()));
    room.guess(3, 'j').and(room.guess(4, 'a')).and(room.guess(3, 'z')).unwrap();
    assert_contains_all(
        &room.text(),
        &[&format!("Score: {MOON} 2 · {STAR} 1"), &format!("Turn: {STAR}")],
    );
    room.guess(2, 'b').and(room.act(3, Action::Leave)).unwrap();
    room.win(1);
    let best = format!("🥇 {MOON} · 8 points\n-# Best players: **P1** (6), **P3** (2)\n🥈 {STAR}");
    assert_contains_all(&room.podium().text, &[&best]);
}

#[test]
fn a_hundred_fit_on_a_board_that_mentions_no_one() {
    let mut room = teams(100);
    assert_eq!(room.act(101, Action::Join), Err(TableRefusal::TableFull { limit: 100 }.into()));
    let text = room.text();
    assert!(text.chars().count() < 800 && text.contains(" more") && !text.contains("<@"), "{text}");
}

#[test]
fn a_silent_team_is_skipped_and_keeps_its_seat_until_both_are_silent() {
    let mut room = teams(2);
    for guess in "bcd".chars() {
        assert!(room.wait(60));
        assert_contains_all(&room.text(), &[&format!("Time ran out for {MOON}")]);
        room.guess(2, guess).unwrap();
    }
    assert!(room.wait(60) && room.wait(60) && room.wait(60) && !room.table.game.is_over());
    assert!(room.wait(60) && room.table.has_podium());
    assert_contains_all(&room.text(), &["Both teams have gone quiet"]);
}

#[test]
fn a_teams_money_is_one_purse() {
    let mut room = TestTable::new(wheel("teams", 1)).with_players(3);
    room.act(1, Action::Play(typed_move("spin", ""))).and(room.guess(3, 'z')).unwrap();
    let earnings = |room: &TestTable| -> i64 {
        let text = room.text();
        let amount = text.lines().find_map(|line| line.strip_prefix("Earnings: $")).unwrap();
        amount.strip_suffix(" for 🌙 **Team Moon**").unwrap().replace(',', "").parse().unwrap()
    };
    let before = earnings(&room);
    room.act(1, Action::Play(typed_move("vowel", "a"))).unwrap();
    assert_eq!(earnings(&room), before - 250);
    room.win(3);
    assert_contains_all(
        &room.podium().text,
        &[&format!("🥇 {MOON} · $"), &format!("🥈 {STAR} · $0")],
    );
}

#[test]
fn playing_again_keeps_the_teams() {
    let mut room = teams(4);
    room.win(1);
    let seating = room.table.next_seating(&player(3));
    let Table { setup, game, .. } = teams(1).table;
    room.table = Table::new(setup, game, None, &seating, room.now);
    assert_eq!(members(&room), [vec![1, 3], vec![2, 4]]);
    assert_eq!(room.table.to_move(), Some(Side::Team(Team::Star)));
}
