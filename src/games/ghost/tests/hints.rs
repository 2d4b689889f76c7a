//! Tests that the odds in hints are accurate, and of how hints affect the board and the review.

use std::collections::BTreeMap;

use super::*;
use crate::{
    games::{BoardContext, Occasion},
    testing::{day, with_board_context},
    words::builtin,
};

/// The number of times that a letter must be hinted for its odds to be checked on their own.
const MIN_HINTS_PER_LETTER: usize = 100;

/// The results of following every hint on many secrets.
#[derive(Default)]
struct HintTrial {
    games: usize,
    wins: usize,
    /// For each letter, the error of each hint that named it: the predicted percentage, minus 100
    /// if the letter was a hit.
    errors: BTreeMap<char, Vec<f64>>,
}

impl HintTrial {
    /// Plays every secret that a game of this difficulty can draw, always guessing the hinted
    /// letter.
    fn of(list: &WordList, difficulty: Option<Difficulty>) -> Self {
        let tier = difficulty.and_then(Difficulty::tier);
        let can_be_drawn = |&id: &usize| tier.is_none_or(|tier| list.tiers()[id] == tier);
        let mut trial = Self::default();
        let mut rng = rng(1);
        for id in (0..list.secret_count()).filter(can_be_drawn) {
            let mut ghost = Ghost::new(list.alphabet, list.kind, list.entry(id as u32), difficulty);
            while !ghost.is_over() {
                let Ok(Step::Hint(hint)) = ghost.validate_move(&Move::Hint, list) else {
                    panic!("no hint")
                };
                let flow = ghost.play(ANA, &letter(hint.letter), Pool::all_of(list), &mut rng);
                let outcome = if flow.unwrap() == TurnEffect::Miss { 0.0 } else { 100.0 };
                let promised = f64::from(hint.percent.unwrap());
                trial.errors.entry(hint.letter).or_default().push(promised - outcome);
            }
            trial.games += 1;
            trial.wins += usize::from(ghost.winner().is_some());
        }
        trial
    }

    fn assert_odds_are_accurate(&self, name: &str) {
        let mean = |gaps: &[f64]| gaps.iter().sum::<f64>() / gaps.len() as f64;
        let overall = mean(&self.errors.values().flatten().copied().collect::<Vec<_>>());
        let common = self.errors.iter().filter(|(_, gaps)| gaps.len() >= MIN_HINTS_PER_LETTER);
        let worst = common.map(|(letter, gaps)| (letter, mean(gaps).abs()));
        let (letter, gap) = worst.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap();
        let figures = format!(
            "{name}: off by {overall:.1} points overall and {gap:.1} for {letter}; won {} of {}",
            self.wins, self.games
        );
        println!("{figures}");
        assert!(overall.abs() <= 3.0 && gap <= 10.0, "{figures}");
    }
}

#[test]
fn the_odds_come_true_in_every_language_and_hints_win_nine_english_games_in_ten() {
    for builtin in builtin::all().filter(|builtin| builtin.is_main()) {
        let trial = HintTrial::of(&builtin.load(), None);
        trial.assert_odds_are_accurate(builtin.name);
        assert!(builtin.name != "english" || trial.wins * 10 >= trial.games * 9);
    }
}

#[test]
fn the_odds_come_true_at_each_difficulty() {
    let list = builtin::named("english").unwrap().load();
    for difficulty in [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard] {
        HintTrial::of(&list, Some(difficulty)).assert_odds_are_accurate(difficulty.into());
    }
}

#[test]
fn a_challenge_may_be_any_word_of_the_list_and_the_match_count_always_counts_them_all() {
    let list = || list_of(ListKind::Words, &["cat", "dog", "fog", "log"]).with_secret_counts(1, 1);
    for (mut game, hint) in [
        (TestGame::on(list(), None), "**Try A**. The chance that it's in the answer is 93%"),
        (
            TestGame { list: list(), ..challenge("cat", &["cat"]) },
            "**Try G**. The chance that it's in the answer is 75%",
        ),
    ] {
        game.play(BEN, Move::Hint).unwrap();
        let text = game.board().text;
        assert!(text.contains(hint) && text.contains("4 words match"), "{text}");
    }
}

#[test]
fn a_hint_against_the_poltergeist_promises_no_odds() {
    let mut game = poltergeist(list_of(ListKind::Words, &["cat", "act", "dog", "fog"]));
    game.play(ANA, Move::Hint).unwrap();
    let text = game.board().text;
    assert!(text.contains("**Try A**") && !text.contains('%'), "{text}");
}

#[test]
fn a_hint_shows_no_clue_on_the_daily_word_or_in_a_race_unless_clues_were_asked_for() {
    let race = Occasion::Race { race: crate::ids::RaceId(1) };
    for occasion in [Occasion::Daily(day("2027-01-05")), race] {
        let shows_clue = |game: &TestGame| {
            let board = with_board_context(&[], |usual| {
                game.ghost.board(&game.list, &BoardContext { occasion, ..usual })
            });
            board.text.contains("You read it")
        };
        let mut game = TestGame::new(&["book"]);
        game.ghost.secret.clue = "You read it".into();
        game.play(ANA, Move::Hint).unwrap();
        assert!(!shows_clue(&game));
        let with_clues = Ghost { shows_clue: true, ..game.ghost.clone() };
        assert!(shows_clue(&TestGame { ghost: with_clues, ..TestGame::new(&["book"]) }));
        assert!(shows_clue(game.guess("bok")));
    }
}

#[test]
fn a_hinted_letter_shows_no_skill_whoever_asked_for_it() {
    let mut game = TestGame::new(&["book", "cook", "desk", "zoom"]);
    game.play(BEN, Move::Hint).unwrap();
    game.guess("o").play(BEN, solve("book")).unwrap();
    assert_eq!(game.ghost.skills(&game.list), [(BEN, 100)]);
    let text = review(&game);
    for part in ["✓ O 75% · from a hint", "✓ Solve 33% · the best pick", "only followed hints"]
    {
        assert!(text.contains(part), "{text}");
    }
}

#[test]
fn an_everyday_word_that_is_never_drawn_is_not_a_hopeless_guess() {
    let list = builtin::named("english").unwrap().load();
    assert!(!list.is_secret(list.find("because").unwrap()));
    let secret = list.entry(list.find("penguin").unwrap());
    let mut game = TestGame { ghost: Ghost::new(list.alphabet, list.kind, secret, None), list };
    for answer in ["because", "zzzzzzz", "penguin"] {
        game.play(ANA, solve(answer)).unwrap();
    }
    let text = review(&game);
    let lines: Vec<&str> = text.lines().collect();
    assert!(lines[1].contains("✗ Solve <1%") && lines[2].contains("✗ Solve 0%"), "{text}");
}
