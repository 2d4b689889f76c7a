//! Tests of the rules and the board of Wheel of Fortune.

use std::collections::HashMap;

use proptest::prelude::*;

use super::{commands::SPIN, *};
use crate::{
    games::{
        Game, MatchLength, Mode,
        commands::{HINT, QUIT, SOLVE},
        limits::LimitRefusal,
        puzzle::PuzzleRefusal,
    },
    page::{KeyState, Page},
    testing::{board_of, letter, list_in, list_of, proptest_config, rng, solve},
    words::{DrawRequest, ListKind, ListRequest, WordList},
};

const ANA: PlayerId = PlayerId(1);
const BEN: PlayerId = PlayerId(2);
const A_SPIN: Move = Move::Wheel(WheelMove::Spin);
const PHRASE: &str = "Hi jo, how are you?";

/// A test game together with its list.
struct TestGame {
    wheel: Wheel,
    list: WordList,
}

impl TestGame {
    fn solo() -> Self {
        let list = list_of(ListKind::Phrases, &[PHRASE]);
        Self { wheel: Wheel::first_round(Mode::Solo, &list, list.entry(0), ANA), list }
    }

    fn group(phrase: &str) -> Self {
        let list = list_of(ListKind::Phrases, &[phrase]);
        Self { wheel: Wheel::first_round(Mode::Turns, &list, list.entry(0), ANA), list }
    }

    fn play(&mut self, player: PlayerId, attempt: Move) -> Result<TurnEffect, Refusal> {
        self.wheel.play(player, &attempt, &Sides::default(), Pool::all_of(&self.list), &mut rng(1))
    }

    /// Makes the player spin `wedge`, by finding the first random seed that lands on it.
    fn spin(&mut self, player: PlayerId, wedge: Wedge) -> TurnEffect {
        let seed =
            (0..).find(|&seed| self.wheel.wedges().choose(&mut rng(seed)) == Some(&wedge)).unwrap();
        self.wheel
            .play(player, &A_SPIN, &Sides::default(), Pool::all_of(&self.list), &mut rng(seed))
            .unwrap()
    }

    /// Makes the player spin `amount` and then call the consonant.
    fn call(&mut self, player: PlayerId, amount: u32, consonant: char) -> TurnEffect {
        self.spin(player, Wedge::Cash(amount));
        self.play(player, letter(consonant)).unwrap()
    }

    fn money(&self, player: PlayerId) -> u32 {
        self.wheel.earnings(Side::Player(player), &Sides::default())
    }

    fn board(&self) -> Page {
        board_of(&Game::Wheel(self.wheel.clone()), &self.list, &[ANA])
    }

    /// Asserts that the board's text contains every one of `parts`.
    fn assert_board_contains(&self, parts: &[&str]) {
        let text = self.board().text;
        assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} in {text}");
    }
}

fn vowel(typed: char) -> Move {
    Move::Wheel(WheelMove::Vowel(typed.into()))
}

#[test]
fn the_board_tells_the_last_moves_and_whose_money_it_is() {
    let mut game = TestGame::group(PHRASE);
    game.call(ANA, 300, 'h');
    game.spin(BEN, Wedge::Bankrupt);
    game.call(ANA, 100, 'q');
    game.assert_board_contains(&[
        "-# **P1** ✓ H · **P2** went bust\n**P1** called **Q**.",
        "$600 for **P1**",
    ]);
    assert!(!game.board().text.contains("BANKRUPT"));
    let board = board_of(&Game::Wheel(game.wheel.clone()), &game.list, &[ANA, BEN]);
    let alt_text = board.picture.unwrap().alt_text;
    assert!(alt_text.starts_with("H, blank, space, blank, blank, ,, space, h, "), "{alt_text}");
    assert!(alt_text.ends_with("Missed letters: Q. It's P1's turn. Earnings: $600 for P1."));
}

#[test]
fn a_wrong_answer_from_the_list_is_quoted_and_does_not_pile_up() {
    let mut game = TestGame::group(PHRASE);
    game.list = list_of(ListKind::Phrases, &[PHRASE, "Oh *no*", "Go on"]);
    game.play(ANA, solve("oh *NO*")).unwrap();
    game.assert_board_contains(&[r"went with **Oh \*no\***"]);
    for typed in ["go on", "my own text"] {
        game.play(ANA, solve(typed)).unwrap();
    }
    assert!(game.wheel.round.moves.len() == 1 && !game.board().text.contains("my own"));
    game.play(ANA, solve(PHRASE)).unwrap();
    assert_eq!(game.wheel.scores()[0].misses, 1);
}

#[test]
fn a_hint_names_a_consonant_that_is_there_and_then_a_vowel_for_250_and_no_point() {
    let mut game = TestGame::group("Ah, ha, my");
    let broke = WheelRefusal::CannotAffordHint { earnings: 0 };
    assert_eq!(game.play(ANA, Move::Hint), Err(broke.into()));
    game.call(ANA, 500, 'h');
    for (consonant, money) in [('M', "Earnings: $750"), ('Y', "Earnings: $500")] {
        assert_eq!(game.play(ANA, Move::Hint), Ok(TurnEffect::KeepClock));
        game.assert_board_contains(&[
            &format!("**Try {consonant}**. The chance that it's in the answer is 100%"),
            money,
        ]);
        assert_eq!(game.play(BEN, Move::Hint), Err(WheelRefusal::AlreadyHinted(consonant).into()));
        game.call(ANA, 50, consonant);
    }
    game.play(ANA, Move::Hint).unwrap();
    game.assert_board_contains(&["**Try A**", "the letter earns nothing", "Earnings: $250"]);
    game.play(ANA, solve("ah ha my")).unwrap();
    assert_eq!(game.wheel.scores()[0].points, 1 + 3, "only H was found without a hint");
}

#[test]
fn a_stored_hint_that_had_no_price_leaves_the_money_as_it_was() {
    let stored = r#"[[1,{"spin":{"cash":500}}],[1,{"consonant":"H"}],[1,{"hint":{"letter":"T","percent":null}}]]"#;
    let mut game = TestGame::solo();
    game.wheel.round.moves = serde_json::from_str(stored).unwrap();
    game.assert_board_contains(&["**Try T**. It's a common letter", "Earnings: $1,000"]);
    game.wheel.round.phrase.text = "Hot hat".into();
    game.call(ANA, 100, 't');
    assert_eq!(game.money(ANA), 1200);
}

#[test]
fn another_spelling_solves_it() {
    let mut game = TestGame::group("Salt & color");
    assert_eq!(game.play(ANA, solve("salt or colour")), Ok(TurnEffect::Miss));
    assert_eq!(game.play(BEN, solve("salt and colour")), Ok(TurnEffect::NextSeatBegins));
}

#[test]
fn the_solo_wheel_has_21_equally_likely_wedges_and_a_groups_one_more() {
    let game = TestGame::solo();
    let mut rng = rng(3);
    let mut seen = HashMap::new();
    for _ in 0..4200 {
        let mut wheel = game.wheel.clone();
        wheel.play(ANA, &A_SPIN, &Sides::default(), Pool::all_of(&game.list), &mut rng).unwrap();
        *seen.entry(wheel.pending_spin()).or_insert(0) += 1;
    }
    assert_eq!(seen.len(), 21);
    for outcome in (1..=20).map(|step| Some(step * 50)).chain([None]) {
        assert!((150..250).contains(&seen[&outcome]), "{outcome:?}");
    }
    assert!(!wedge::SOLO_WEDGES.contains(&Wedge::LoseATurn));
    assert_eq!(wedge::GROUP_WEDGES, [&[Wedge::LoseATurn], wedge::SOLO_WEDGES].concat());
}

#[test]
fn a_consonant_earns_its_occurrences_and_solving_keeps_the_money() {
    let mut game = TestGame::solo();
    game.spin(ANA, Wedge::Cash(300));
    game.assert_board_contains(&["Spin: $300", "Earnings: $0"]);
    game.play(ANA, letter('H')).unwrap();
    game.call(ANA, 650, 'y');
    game.assert_board_contains(&["H _   _ _ ,   h _ _   _ _ _   y _ _ ?", "Earnings: $1,250"]);
    assert!(!game.board().text.contains("Spin: $"));
    game.play(ANA, solve("hi jo  “how” are YOU")).unwrap();
    game.assert_board_contains(&["won", "Earnings: $1,250", PHRASE]);
}

#[test]
fn slips_keep_the_spin_and_cost_nothing() {
    let mut game = TestGame::solo();
    assert_eq!(game.play(ANA, letter('h')), Err(WheelRefusal::SpinFirst.into()));
    game.call(ANA, 500, 'h');
    assert_eq!(game.play(ANA, vowel('y')), Err(WheelRefusal::NotAVowel(Alphabet::ENGLISH).into()));
    assert_eq!(game.play(ANA, solve("?!")), Err(WheelRefusal::EmptyAnswer.into()));
    game.spin(ANA, Wedge::Cash(50));
    let before = game.wheel.clone();
    for (attempt, refusal) in [
        (letter('h'), PuzzleRefusal::AlreadyGuessed('H').into()),
        (letter('o'), WheelRefusal::NotAConsonant.into()),
        (letter('7'), PuzzleRefusal::NotALetter(Alphabet::ENGLISH).into()),
        (A_SPIN, WheelRefusal::ConsonantDue.into()),
        (vowel('o'), WheelRefusal::ConsonantDue.into()),
        (solve(PHRASE), WheelRefusal::ConsonantDue.into()),
    ] {
        assert_eq!((game.play(ANA, attempt), &game.wheel), (Err(refusal), &before));
    }
}

#[test]
fn a_vowel_costs_250_however_often_it_occurs() {
    let mut game = TestGame::solo();
    game.call(ANA, 200, 'j');
    assert_eq!(
        game.play(ANA, vowel('o')),
        Err(WheelRefusal::CannotAffordVowel { earnings: 200 }.into())
    );
    game.call(ANA, 50, 'w');
    game.play(ANA, vowel('o')).unwrap();
    assert_eq!(game.money(ANA), 0);

    let mut game = TestGame::group("Tsk tsk, Bob");
    game.call(ANA, 1000, 't');
    assert_eq!(
        "aeiou"
            .chars()
            .map(|v| game.play(ANA, vowel(v)).unwrap())
            .filter(|&f| f == TurnEffect::Miss)
            .count(),
        4
    );
    assert_eq!(
        (game.money(ANA), game.play(ANA, vowel('a'))),
        (750, Err(WheelRefusal::NoVowelsLeft.into()))
    );
}

#[test]
fn with_every_consonant_called_there_is_no_spin_and_the_last_letter_wins() {
    let mut game = TestGame::solo();
    for consonant in "bcdfghjklmnpqrstvwxyz".chars() {
        game.call(ANA, 500, consonant);
    }
    assert_eq!(game.play(ANA, A_SPIN), Err(WheelRefusal::NoConsonantsLeft.into()));
    assert!(!game.board().buttons.contains(&SPIN));
    for bought in "aeiou".chars() {
        game.play(ANA, vowel(bought)).unwrap();
    }
    game.assert_board_contains(&["won", "Earnings: $1,750"]);
}

#[test]
fn bankrupt_a_wrong_answer_and_quitting_each_lose_everything() {
    let endings: [fn(&mut TestGame); 3] = [
        |game| _ = game.spin(ANA, Wedge::Bankrupt),
        |game| _ = game.play(ANA, solve("hi al how are you")).unwrap(),
        |game| game.wheel.abandon(),
    ];
    for (number, end) in endings.into_iter().enumerate() {
        let mut game = TestGame::solo();
        game.call(ANA, 500, 'h');
        end(&mut game);
        game.assert_board_contains(&["lost", "Earnings: $0", PHRASE]);
        assert_eq!(game.board().text.contains("BANKRUPT"), number == 0);
        assert!(game.wheel.is_over() && !game.wheel.scores()[0].won);
    }
}

#[test]
fn the_controls_are_exactly_the_legal_moves() {
    let open = |game: &TestGame| -> String {
        game.board()
            .keys
            .iter()
            .filter(|key| key.state == KeyState::Open)
            .map(|key| key.letter)
            .collect()
    };
    let mut game = TestGame::solo();
    assert_eq!((open(&game), game.board().buttons), (String::new(), vec![SPIN, SOLVE, QUIT]));
    game.call(ANA, 500, 'h');
    assert_eq!((&*open(&game), game.board().buttons), ("AEIOU", vec![SPIN, SOLVE, HINT, QUIT]));
    game.spin(ANA, Wedge::Cash(50));
    assert_eq!((&*open(&game), game.board().buttons), ("BCDFGJKLMNPQRSTVWXYZ", vec![HINT, QUIT]));
}

#[test]
fn a_group_plays_three_rounds_or_up_to_five_and_a_soloist_one() {
    let draw = |mode, rounds: Option<i64>| {
        start_options(mode, ListRequest::Default, rounds.map(MatchLength::from_typed)).draws()
    };
    assert_eq!(draw(Mode::Solo, None), Ok(vec![DrawRequest::any(1)]));
    assert_eq!(draw(Mode::Solo, Some(1)), Ok(vec![DrawRequest::any(1)]));
    assert_eq!(draw(Mode::Turns, None), Ok(vec![DrawRequest::any(3)]));
    assert_eq!(draw(Mode::Teams, Some(5)), Ok(vec![DrawRequest::any(5)]));
    assert_eq!(draw(Mode::Solo, Some(2)), Err(WheelRefusal::RoundsNeedTurns.into()));
    for rounds in [-1, 0, 6] {
        let refusal = LimitRefusal::RoundsOutOfRange { limit: 5 };
        assert_eq!(draw(Mode::Turns, Some(rounds)), Err(refusal.into()));
    }
}

#[test]
fn vowels_follow_the_alphabet() {
    let list = list_in("tr".parse().unwrap(), ListKind::Phrases, &["kırk yıl"]);
    let mut game =
        TestGame { wheel: Wheel::first_round(Mode::Solo, &list, list.entry(0), ANA), list };
    game.call(ANA, 500, 'k');
    assert_eq!(
        (game.play(ANA, vowel('ı')), game.play(ANA, vowel('i'))),
        (Ok(TurnEffect::KeepTurn), Ok(TurnEffect::Miss))
    );
}

#[test]
fn in_a_group_only_a_letter_that_is_there_keeps_the_turn() {
    let mut game = TestGame::group(PHRASE);
    assert_eq!(game.call(ANA, 500, 'h'), TurnEffect::KeepTurn);
    assert_eq!(game.call(ANA, 500, 'z'), TurnEffect::Miss);
    assert_eq!(game.call(BEN, 100, 'j'), TurnEffect::KeepTurn);
    assert_eq!(game.spin(BEN, Wedge::LoseATurn), TurnEffect::PassTurn);
    assert_eq!(game.play(ANA, solve("no idea")), Ok(TurnEffect::Miss));
    assert_eq!(game.spin(BEN, Wedge::Bankrupt), TurnEffect::PassTurn);
    assert_eq!((game.money(ANA), game.money(BEN), game.wheel.is_over()), (1000, 0, false));

    game.spin(ANA, Wedge::Cash(50));
    game.wheel.forfeit_turn();
    assert_eq!(game.play(BEN, letter('w')), Err(WheelRefusal::SpinFirst.into()));
    for consonant in "wry".chars() {
        game.call(BEN, 50, consonant);
    }
    game.assert_board_contains(&["Only vowels are left"]);
}

#[test]
fn a_groups_solver_banks_their_earnings_or_at_least_1000() {
    for (earned, banked) in [(50, "$1,000"), (1000, "$2,000")] {
        let mut game = TestGame::group(PHRASE);
        game.call(ANA, 1000, 'j');
        game.call(BEN, earned, 'h');
        assert_eq!(game.play(BEN, solve(PHRASE)), Ok(TurnEffect::NextSeatBegins));
        game.assert_board_contains(&[
            "H i   j o ,",
            &format!("**P2** won this round and banked {banked}"),
            PHRASE,
        ]);
        let result = game.wheel.result(&Sides::default());
        let scores: Vec<_> = result.scores.iter().map(|score| (score.won, score.points)).collect();
        assert_eq!(scores, [(false, 1), (true, 9 + 3)]);
    }
}

proptest! {
    #![proptest_config(proptest_config(60))]

    #[test]
    fn money_is_never_negative_and_a_game_can_always_end(
        attempts in prop::collection::vec((0..8, proptest::char::range('a', 'z')), 0..120),
        seed: u64,
        is_solo: bool,
    ) {
        let mut game = if is_solo { TestGame::solo() } else { TestGame::group(PHRASE) };
        let mut rng = rng(seed);
        let mut panel = 0_i64;
        for (choice, typed) in attempts {
            let attempt = [A_SPIN, vowel(typed), Move::Hint].get(choice as usize / 2).cloned().unwrap_or(letter(typed));
            let due = game.wheel.pending_spin();
            let before = game.wheel.clone();
            if game.wheel.is_over() {
                break;
            }
            match (game.wheel.play(ANA, &attempt, &Sides::default(), Pool::all_of(&game.list), &mut rng), game.wheel.round.steps().next_back()) {
                (Err(_), _) => prop_assert_eq!(&game.wheel, &before),
                (_, None | Some(Step::Spin(Wedge::Bankrupt))) => panel = 0,
                (_, Some(Step::Vowel(_) | Step::Hint { .. })) => panel -= 250,
                (_, Some(Step::Consonant(called))) if !before.round.hinted_letters().any(|it| it == *called) => {
                    panel += i64::from(due.unwrap()) * game.wheel.puzzle().occurrences(*called) as i64;
                }
                _ => {}
            }
            prop_assert!(panel >= 0 && panel == i64::from(game.money(ANA)));
        }
        for _ in 0..3 {
            let open = game.board().keys.iter().find(|key| key.state == KeyState::Open).map(|key| key.letter);
            let attempt = game.wheel.pending_spin().and(open).map_or(solve(&game.wheel.round.phrase.text), letter);
            prop_assert!(game.wheel.is_over() || game.play(ANA, attempt).is_ok());
        }
        prop_assert!(game.wheel.is_over());
    }
}

#[test]
fn a_group_cannot_spin_once_only_vowels_are_left_but_a_solo_player_is_not_told() {
    let mut group = TestGame::group("Tattoo");
    let mut solo = TestGame::group("Tattoo");
    solo.wheel.soloist = Some(ANA);
    for game in [&mut group, &mut solo] {
        game.call(ANA, 100, 't');
    }
    assert_eq!(group.play(ANA, A_SPIN), Err(WheelRefusal::OnlyVowelsLeft.into()));
    let broke = WheelRefusal::CannotAffordLastVowels { earnings: 0 };
    assert_eq!(group.play(BEN, vowel('a')), Err(broke.into()));
    assert!(solo.play(ANA, A_SPIN).is_ok());
}
