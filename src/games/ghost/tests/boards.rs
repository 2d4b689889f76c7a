//! Tests of what the board of Ghost Word shows.

use super::*;

#[test]
fn only_the_last_three_moves_show_and_only_until_the_end() {
    let mut game = TestGame::new(&["jazz"]);
    game.guess("bz").play(BEN, Move::Hint).unwrap();
    let text = game.guess("q").board().text;
    assert!(text.contains("\n-# **P1** ✓ Z · **P2** 💡 A\n**P1** guessed **Q**."), "{text}");
    assert!(!text.contains("✗ B") && text.contains("Who needs legs?"), "{text}");
    assert!(!game.guess("ja").board().text.contains("-#"));
}

#[test]
fn a_wrong_answer_is_quoted_as_the_list_has_it_and_only_then() {
    let list = list_in("fr".parse().unwrap(), ListKind::Words, &["chat", "café", "loup", "pute"]);
    let mut game = TestGame::on(list, None);
    game.guess("t");
    let blocked = ["loup"].into_iter().collect();
    let mut told = |typed: &str| {
        let pool = Pool::without_blocked(&game.list, &blocked);
        game.ghost.play(BEN, &solve(typed), pool, &mut rng(1)).unwrap();
        game.board().text
    };
    assert!(told("Cafe").contains("**P2** went with **CAFÉ**."));
    assert!(told("xqxq").contains("-# **P1** ✓ T · **P2** ✗ CAFÉ\n**P2** took a shot"));
    for hidden in ["XQXQ", "LOUP", "PUTE"] {
        let text = if hidden == "XQXQ" { told("zzzz") } else { told(hidden) };
        assert!(!text.contains(hidden) && text.contains("✗ wrong answer"), "{text}");
    }
}

#[test]
fn a_dictionary_word_that_could_not_be_drawn_is_not_quoted() {
    let list =
        list_of(ListKind::Words, &["lantern", "pumpkin", "torture"]).with_secret_counts(2, 2);
    let mut game = TestGame::on(list, None);
    for (typed, is_quoted) in [("TORTURE", false), ("PUMPKIN", true)] {
        game.play(BEN, solve(typed)).unwrap();
        assert_eq!(game.board().text.contains(typed), is_quoted);
    }
}

#[test]
fn every_variant_says_won_or_lost_and_a_quit_says_neither() {
    let mut endings = std::collections::BTreeSet::new();
    for word in ["zz", "zzz", "zzzz"] {
        for (letters, wanted, unwanted) in [("z", "won", "lost"), ("abcdef", "lost", "won")] {
            let text = TestGame::new(&[word]).guess(letters).board().text.to_lowercase();
            assert!(text.contains(wanted) && !text.contains(unwanted), "{text}");
            endings.extend(
                text.lines().find_map(|line| Some(line.split_once("it was")?.0.to_owned())),
            );
        }
    }
    assert_eq!(endings.len(), 6);

    let mut game = TestGame::new(&["jazz"]);
    game.guess("q").ghost.abandon();
    let board = game.board();
    assert!(board.text.contains("Until next time! It was **JAZZ**"), "{}", board.text);
    assert!(!board.text.contains("lost") && !board.text.contains("left"), "{}", board.text);
    assert!(board.picture.unwrap().alt_text.ends_with("waves goodbye."));
}

#[test]
fn full_width_letters_are_letters() {
    let mut game = TestGame::new(&["jazz"]);
    assert_eq!(game.play(ANA, letter('Ｚ')), Ok(TurnEffect::PassTurn));
    game.play(ANA, solve("ｊａｚｚ")).unwrap();
    assert_eq!(game.ghost.winner(), Some(ANA));
}

#[test]
fn a_phrase_challenge_has_no_match_count_even_where_one_would_fit() {
    let ghost = Ghost::challenge(Alphabet::ENGLISH, ANA, &written("Go on", "")).unwrap();
    let game = TestGame { ghost, list: list_of(ListKind::Phrases, &["Oh no"]) };
    assert!(game.board().text.ends_with("\n6 misses left"));
}

#[test]
fn a_review_charts_only_the_guesses_that_ruled_something_out() {
    let review = |words: &[&str]| {
        let mut game = TestGame::new(words);
        game.guess("zqja");
        game.ghost.review(&game.list, Locale::En, &Default::default())
    };
    let narrowed = review(&["jazz", "buzz", "moon"]);
    assert!(narrowed.text.contains("fit: 3 → 2 → 1\n") && narrowed.picture.is_some());
    assert!(review(&["jazz"]).picture.is_none());
}

#[test]
fn the_poltergeist_counts_the_moves_that_drove_it_out() {
    let mut game = poltergeist(list_of(ListKind::Words, &["cat", "dog"]));
    assert!(!game.guess("c").board().text.contains("dodge"));
    assert!(game.guess("dog").board().text.contains("I dodged to another word once."));
    let mut game = poltergeist(list_of(ListKind::Words, &["cat"]));
    assert!(game.guess("cat").board().text.contains("I never had to dodge."));
}

#[test]
fn a_game_goes_on_when_its_word_has_left_the_list() {
    for difficulty in [None, Some(Difficulty::Poltergeist)] {
        let ghost = TestGame::on(list_of(ListKind::Words, &["jazz"]), difficulty).ghost;
        let mut game = TestGame { ghost, list: list_of(ListKind::Words, &["elephant"]) };
        game.guess("zq").play(ANA, Move::Hint).unwrap();
        assert!(game.board().text.ends_with("\n5 misses left"));
        game.guess("ja");
        assert_eq!(game.ghost.winner(), Some(ANA));
    }
}
