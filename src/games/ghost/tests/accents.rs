//! Tests how accents count in an answer, in a test and in other games.

use super::*;

fn game_in(language: &str, words: &[&str], is_test: bool) -> TestGame {
    let mut game = TestGame::on(list_in(language.parse().unwrap(), ListKind::Words, words), None);
    game.ghost.is_test = is_test;
    game
}

#[test]
fn in_a_test_wrong_accents_cost_a_miss_and_do_not_give_the_word_away() {
    for (language, secret, typed) in [
        ("es", "papá", "papa"),
        ("es", "papá", "pápa"),
        ("es", "niño", "nino"),
        ("de", "schön", "schoen"),
        ("ru", "ёжик", "ежик"),
    ] {
        let mut game = game_in(language, &[secret], true);
        assert_eq!(game.play(ANA, solve(typed)), Ok(TurnEffect::Miss), "{typed}");
        let text = game.board().text;
        assert!(
            text.contains("right letters but the wrong accents") && text.contains("5 misses left")
        );
        assert!(!text.contains(&secret.to_uppercase()) && game.ghost.shown_answers.is_empty());
        assert_eq!(game.play(ANA, solve(typed)), Err(GhostRefusal::AlreadyAnswered.into()));

        game.play(ANA, solve(secret)).unwrap();
        let score = &game.ghost.result().scores[0];
        assert!(score.won && !game.board().text.contains("It is spelled"));
        assert_eq!(score.wrong_guesses, [typed.to_uppercase()]);
    }
}

#[test]
fn another_word_in_a_test_is_an_ordinary_miss() {
    let mut game = game_in("es", &["papá", "mamá"], true);
    game.guess("x").play(ANA, solve("mama")).unwrap();
    assert!(game.board().text.contains("went with **MAMÁ**"));
    assert_eq!(game.ghost.result().scores[0].wrong_guesses, ["X", "MAMA"]);
}

#[test]
fn a_test_has_no_hints() {
    let mut game = game_in("es", &["papá"], true);
    assert_eq!(game.play(ANA, Move::Hint), Err(GhostRefusal::NoHintsInTest.into()));
    let buttons: Vec<_> = game.board().buttons.iter().map(|button| button.command).collect();
    assert_eq!(buttons, ["solve"]);
}

#[test]
fn elsewhere_wrong_accents_win_and_the_board_gives_the_spelling() {
    for (language, secret, typed) in
        [("es", "papá", "papa"), ("de", "schön", "schoen"), ("de", "Größe", "groesse")]
    {
        let mut game = game_in(language, &[secret], false);
        game.play(ANA, solve(typed)).unwrap();
        let text = game.board().text;
        assert!(
            text.contains("won") && text.contains(&format!("like this: **{secret}**")),
            "{text}"
        );
        assert_eq!(game.ghost.rate_guesses(&game.list)[0].odds, 1.0);
    }
}

#[test]
fn a_wrong_answer_with_a_digraph_is_no_free_guess() {
    let mut game = game_in("de", &["grün"], false);
    assert_eq!(game.play(ANA, solve("boese")), Ok(TurnEffect::Miss));
    assert_eq!(
        game.play(ANA, solve("schoen")),
        Err(GhostRefusal::WrongLength { letters: 4 }.into())
    );
}

#[test]
fn the_poltergeist_never_returns_to_a_word_that_was_answered_with_a_digraph() {
    let list = list_in("de".parse().unwrap(), ListKind::Words, &["böse", "böen"]);
    let mut game = TestGame::on(list, Some(Difficulty::Poltergeist));
    assert_eq!(game.play(ANA, solve("boese")), Ok(TurnEffect::Miss));
    game.play(ANA, solve("boeen")).unwrap();
    assert_eq!(game.ghost.winner(), Some(ANA));
    assert_eq!(game.ghost.secret.text, "BÖEN");
}
