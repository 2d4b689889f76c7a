//! Tests a show: its toss-ups, who opens its rounds, and its bonus round.

use super::*;
use crate::{testing::list_in, words::Alphabet};

const PHRASE: &str = "Break the ice";

fn show_on(list: WordList, mode: Mode, count: u64) -> TestTable {
    TestTable::from_lobby("wheel", mode, count, list, &[])
}

fn show(count: u64) -> TestTable {
    show_on(list_of(ListKind::Phrases, &[PHRASE]), Mode::Turns, count)
}

/// Plays up to the bonus round. Player 2 wins both toss-ups and two rounds, and player 1 the other.
fn play_to_the_bonus(mut room: TestTable) -> TestTable {
    for winner in [2, 2, 1, 2, 2] {
        room.win(winner);
    }
    room
}

fn pick(room: &mut TestTable, letters: &str) {
    for letter in letters.chars() {
        room.guess(2, letter).unwrap();
    }
}

fn title(room: &TestTable) -> String {
    room.text().lines().next().unwrap().rsplit(" · ").next().unwrap().to_owned()
}

fn blanks(room: &TestTable) -> usize {
    room.text().matches('_').count()
}

#[test]
fn a_toss_up_comes_before_the_first_and_the_last_round_and_its_winner_opens_that() {
    let mut room = show(4);
    let mut seen = Vec::new();
    for toss_up_winner in [3, 0, 0, 1, 0] {
        seen.push((title(&room), room.mover()));
        room.win(room.mover().unwrap_or(toss_up_winner));
    }
    seen.push((title(&room), room.mover()));
    let expected = [
        ("Toss-up", None),
        ("Round 1 of 3", Some(3)),
        ("Round 2 of 3", Some(4)),
        ("Toss-up", None),
        ("Round 3 of 3", Some(1)),
        ("Bonus round", Some(3)),
    ];
    assert_eq!(seen, expected.map(|(title, mover)| (title.to_owned(), mover)));
    assert_contains_all(&room.text(), &["Banked: **P1** $2,000 · **P3** $2,000 · **P4** $1,000"]);
}

#[test]
fn a_round_without_a_toss_up_is_opened_by_someone_who_sat_out_the_last() {
    let mut room = show(4);
    room.win(1);
    room.act(1, Action::Play(solve("no"))).unwrap();
    room.win(2);
    assert_eq!((title(&room).as_str(), room.mover()), ("Round 2 of 3", Some(3)));
}

#[test]
fn tiles_turn_one_by_one_until_one_is_left_and_then_play_goes_on() {
    let mut room = show(2);
    assert!(!room.wait(4) && room.wait(1));
    for hidden in (2..=10).rev() {
        assert_eq!(blanks(&room), hidden);
        assert!(!room.wait(2) && room.wait(1));
    }
    assert_contains_all(&room.text(), &["Last chance"]);
    assert!(blanks(&room) == 1 && !room.wait(14) && room.wait(1));
    assert_contains_all(&room.text(), &["No one got this one", PHRASE]);
    room.advance_round();
    assert_eq!((title(&room).as_str(), room.mover()), ("Round 1 of 3", Some(1)));
}

#[test]
fn no_toss_up_turns_tiles_more_than_25_times() {
    for letters in [1, 2, 26, 27, 100] {
        let mut room = show_on(list_of(ListKind::Phrases, &[&"a".repeat(letters)]), Mode::Turns, 2);
        let timeouts = (0..).take_while(|_| room.wait(15)).count();
        assert!(timeouts <= 26 && room.table.game.is_over(), "{timeouts} for {letters}");
    }
}

#[test]
fn a_wrong_answer_locks_only_its_player_out_and_nothing_delays_the_tiles() {
    let mut room = show(3);
    let deadline = room.table.deadline;
    room.wait(2);
    assert_eq!(room.refusal(1, Action::Play(letter('b'))), "only-solve");
    assert_eq!(room.refusal(4, Action::Play(solve(PHRASE))), "not-in-seats");
    room.act(1, Action::Play(solve("no idea"))).unwrap();
    room.act(1, Action::Leave).unwrap();
    room.act(1, Action::Join).unwrap();
    assert_eq!(room.refusal(1, Action::Play(solve(PHRASE))), "locked-out");
    room.act(9, Action::Kick(PlayerId(3))).unwrap();
    assert_eq!(room.table.deadline, deadline);
    assert!(room.wait(3) && !room.table.has_announcement());

    room.act(2, Action::Play(solve("nor I"))).unwrap();
    assert!(room.wait(3) && room.table.has_next_round());
}

#[test]
fn letters_that_have_turned_earn_no_points_and_a_toss_up_is_not_played_alone() {
    let mut room = show_on(list_of(ListKind::Phrases, &["ab cd"]), Mode::Turns, 2);
    room.wait(5);
    room.act(2, Action::Play(solve("abcd"))).unwrap();
    assert_eq!((room.table.result().points(), room.table.result().prize), (3 + 3, 1000));
    assert!(!room.table.player_results()[0][0].counts_as_solo);
}

#[test]
fn the_leader_picks_three_consonants_and_a_vowel_which_appear_together() {
    let mut room = play_to_the_bonus(show(2));
    assert_contains_all(&room.text(), &["_ r e _ _   t _ e   _ _ e", "Given: R S T L N E"]);
    assert_eq!(room.refusal(1, Action::Play(letter('b'))), "not-your-turn");
    assert_eq!(room.refusal(2, Action::Play(solve(PHRASE))), "pick-first");
    assert_eq!(room.refusal(2, Action::Play(letter('r'))), "letter-given");
    pick(&mut room, "bxh");
    assert_eq!(room.refusal(2, Action::Play(letter('k'))), "consonants-picked");
    let board = room.table.board(&room.list);
    assert!(board.text.contains("_ r e _ _") && !board.picture.unwrap().alt_text.contains('X'));
    room.act(2, Action::Play(typed_move("vowel", "a"))).unwrap();
    assert_contains_all(&room.text(), &["B r e a _   t h e   _ _ e", "Picked: **B X H A**"]);
    assert_eq!(room.refusal(2, Action::Play(letter('k'))), "only-solve");

    let mut room = play_to_the_bonus(show(2));
    pick(&mut room, "a");
    assert_eq!(room.refusal(2, Action::Play(letter('i'))), "vowel-picked");
}

#[test]
fn the_prize_is_shown_and_banked_only_afterwards() {
    let mut room = play_to_the_bonus(show(2));
    pick(&mut room, "bkha");
    let board = room.table.board(&room.list);
    let shown = board.text + &board.picture.unwrap().alt_text;
    assert_eq!(shown.matches('$').count(), 2, "only the two banks are in {shown}");
    room.win(2);
    let prize = room.table.result().prize;
    let total = crate::i18n::number(Locale::En, 4000 + prize as usize);
    assert!(prize >= 2500);
    assert_contains_all(&room.podium().text, &[&format!("🥇 **P2** · ${total}")]);
}

#[test]
fn the_thirty_seconds_are_not_restarted_by_answers_or_by_people_joining() {
    let mut room = play_to_the_bonus(show(2));
    pick(&mut room, "bkha");
    room.act(1, Action::Leave).unwrap();
    assert!(!room.wait(29));
    room.act(2, Action::Play(solve("bread the ice"))).unwrap();
    room.act(3, Action::Join).unwrap();
    assert!(room.wait(1));
    assert_contains_all(&room.text(), &["The bonus is lost", "The envelope held $"]);
    assert_contains_all(&room.podium().text, &["🥇 **P2** · $4,000"]);
}

#[test]
fn a_leader_who_leaves_or_never_picks_loses_the_bonus_but_not_the_show() {
    let mut silent = play_to_the_bonus(show(2));
    assert!(silent.wait(60));
    let mut gone = play_to_the_bonus(show(2));
    gone.act(2, Action::Leave).unwrap();
    for room in [silent, gone] {
        assert_contains_all(&room.podium().text, &["🥇 **P2** · $4,000"]);
    }
}

#[test]
fn a_phrase_of_given_letters_still_has_to_be_solved() {
    let mut room =
        play_to_the_bonus(show_on(list_of(ListKind::Phrases, &["Ten trees"]), Mode::Turns, 2));
    pick(&mut room, "bkha");
    assert!(!room.table.game.is_over());
    room.win(2);
    assert!(room.table.has_podium());
}

#[test]
fn every_language_gives_five_consonants_and_a_vowel_and_leaves_enough_to_pick() {
    for alphabet in Alphabet::all() {
        let list = list_in(alphabet, ListKind::Phrases, &[alphabet.letters]);
        let mut room = play_to_the_bonus(show_on(list, Mode::Turns, 2));
        let keys = room.table.board(&room.list).keys;
        let given = alphabet.letters.chars().filter(|&it| keys.iter().all(|key| key.letter != it));
        let vowels: Vec<bool> = given.map(|it| alphabet.vowels.contains(it)).collect();
        assert_eq!((vowels.len(), vowels.iter().filter(|&&it| it).count()), (6, 1), "{alphabet:?}");
        let picked = keys.iter().filter(|key| room.guess(2, key.letter).is_ok()).count();
        assert_eq!(picked, 4, "{alphabet:?}");
    }
}

#[test]
fn in_teams_a_toss_up_and_the_bonus_go_to_the_team() {
    let mut room =
        play_to_the_bonus(show_on(list_of(ListKind::Phrases, &[PHRASE]), Mode::Teams, 4));
    assert_eq!(room.refusal(1, Action::Play(letter('b'))), "not-your-teams-turn");
    pick(&mut room, "bkha");
    room.win(4);
    assert_eq!(room.table.winners(), [PlayerId(2), PlayerId(4)]);
}

#[test]
fn one_player_gets_an_ordinary_match() {
    assert_eq!(title(&show(1)), "Round 1 of 3");
}
