//! Tests of the rules of Ghost Word, and the helpers that its other tests share.

mod accents;
mod boards;
mod hints;

use proptest::prelude::*;

use super::{
    review::{luck, skill},
    *,
};
use crate::{
    games::{Game, puzzle::PuzzleRefusal},
    i18n::Locale,
    page::Page,
    testing::{
        board_of, letter, list_in, list_of, proptest_config, rng, solve, typed_move, written,
    },
    words::{EntryError, LetterSet, Pattern},
};

const ANA: PlayerId = PlayerId(1);
const BEN: PlayerId = PlayerId(2);

/// A test game together with its list. The secret is normally the list's first entry.
struct TestGame {
    ghost: Ghost,
    list: WordList,
}

impl TestGame {
    fn new(words: &[&str]) -> Self {
        Self::on(list_of(ListKind::Words, words), None)
    }

    fn on(list: WordList, difficulty: Option<Difficulty>) -> Self {
        Self { ghost: Ghost::new(list.alphabet, list.kind, list.entry(0), difficulty), list }
    }

    fn play(&mut self, player: PlayerId, attempt: Move) -> Result<TurnEffect, Refusal> {
        self.ghost.play(player, &attempt, Pool::all_of(&self.list), &mut rng(1))
    }

    fn guess(&mut self, letters: &str) -> &mut Self {
        for guess in letters.chars() {
            self.play(ANA, letter(guess)).unwrap();
        }
        self
    }

    fn board(&self) -> Page {
        board_of(&Game::Ghost(self.ghost.clone()), &self.list, &[])
    }
}

#[test]
fn the_board_tells_the_whole_story() {
    let text = TestGame::new(&["bell", "herd", "deed", "test"]).guess("tse").board().text;
    let expected = "### 👻 Ghost Word\n\
                    **P1** guessed **E**. Good eye! There's one.\n## `_ E _ _`\n\
                    Hits: **E** · Misses: ~~T S~~\n4 misses left · 2 words match";
    assert_eq!(text, expected);
}

#[test]
fn revealing_every_letter_wins_and_the_sixth_miss_loses() {
    let mut game = TestGame::new(&["jazz"]);
    assert!(!game.guess("bcdefZa").ghost.is_over());
    let won = game.guess("j").board();
    assert!(won.text.contains("won") && won.text.contains("`J A Z Z`") && won.keys.is_empty());
    assert!(!won.text.contains(" left") && !won.text.contains(" match"), "{}", won.text);
    assert_eq!(won.links[0].url, "https://en.wiktionary.org/wiki/jazz");

    let mut game = TestGame::new(&["jazz"]);
    let lost = game.guess("bcdefg").board().text;
    assert!(game.ghost.is_over() && game.ghost.winner().is_none());
    assert!(lost.contains("lost") && lost.contains("JAZZ"));
}

#[test]
fn slips_are_refused_for_free() {
    let mut game = TestGame::new(&["jazz"]);
    game.guess("z").play(ANA, solve("buzz")).unwrap();
    let before = game.ghost.clone();
    for (attempt, refusal) in [
        (letter("Z"), PuzzleRefusal::AlreadyGuessed('Z').into()),
        (letter("ab"), PuzzleRefusal::NotOneLetter.into()),
        (letter("7"), PuzzleRefusal::NotALetter(Alphabet::ENGLISH).into()),
        (solve(" Buzz"), GhostRefusal::AlreadyAnswered.into()),
        (solve("jazzy"), GhostRefusal::WrongLength { letters: 4 }.into()),
        (typed_move("spin", ""), GhostRefusal::NoWheelHere.into()),
    ] {
        assert_eq!(game.play(BEN, attempt), Err(refusal));
        assert_eq!(game.ghost, before);
    }
    assert_eq!(game.ghost.misses(), 1);
    assert!(!game.board().text.to_lowercase().contains("buzz"));
}

#[test]
fn each_letter_and_each_part_left_earn_one_and_a_hinted_letter_nothing() {
    // Ana guesses the lowercase letters and Ben the capitals. Ben asks for a hint at `?` and solves
    // at `!`.
    for (moves, expected) in [
        ("jazy", &[(ANA, 4, 10)][..]),
        ("!", &[(BEN, 4, 10)]),
        ("zq!", &[(ANA, 1, 1), (BEN, 3, 8)]),
        ("bcdef!", &[(ANA, 0, 0), (BEN, 4, 5)]),
        ("?!", &[(BEN, 4, 8)]),
        ("??Z!", &[(BEN, 4, 8)]),
        ("?zjay", &[(BEN, 0, -1), (ANA, 4, 9)]),
        ("?Z?A?J?Y", &[(BEN, 4, 2)]),
        ("zbcdefg", &[(ANA, 1, 1)]),
    ] {
        let mut game = TestGame::new(&["jazzy"]);
        for step in moves.chars() {
            match step {
                '?' => game.play(BEN, Move::Hint),
                '!' => game.play(BEN, solve("jazzy")),
                'A'..='Z' => game.play(BEN, letter(step)),
                _ => game.play(ANA, letter(step)),
            }
            .unwrap();
        }
        let scores = game.ghost.result().scores;
        let scores: Vec<_> = scores.iter().map(|it| (it.player, it.letters, it.points)).collect();
        assert_eq!(scores, expected, "{moves}");
    }
}

#[test]
fn a_shared_result_has_a_square_for_each_move() {
    let mut game = TestGame::new(&["jazzy"]);
    game.guess("zq");
    for attempt in [Move::Hint, Move::Hint, letter("a"), solve("JAZZY")] {
        game.play(BEN, attempt).unwrap();
    }
    assert_eq!(game.ghost.moves_as_emoji(), "🟦⬛💡🟦🟦");
}

#[test]
fn a_hint_gives_the_odds_and_brings_out_the_clue() {
    let mut game = TestGame::new(&["book", "cook", "desk", "zoom"]);
    game.ghost.secret.clue = "You read it".into();
    assert!(!game.board().text.contains("You read it"));
    assert_eq!(game.play(ANA, Move::Hint), Ok(TurnEffect::KeepClock));
    let text = game.board().text;
    assert!(
        text.contains("**Try O**. The chance that it's in the answer is 75%")
            && text.contains("Clue: You read it"),
        "{text}"
    );
}

#[test]
fn a_challenge_needs_a_playable_secret_but_no_list() {
    let challenge =
        |secret| Ghost::challenge(Alphabet::ENGLISH, ANA, &written(secret, "Last\nword"));
    let unplayable = |error| Err(GhostRefusal::Unplayable(error, Alphabet::ENGLISH).into());
    assert_eq!(challenge("яблоко"), unplayable(EntryError::ForeignLetters));
    assert_eq!(challenge("1234"), unplayable(EntryError::NoLetters));
    let mut game = TestGame { ghost: challenge("Zyzzyva").unwrap(), ..TestGame::new(&["jazz"]) };
    let text = game.board().text;
    assert!(!text.contains("match") && text.contains("Clue: Last word") && text.contains("**P1**"));
    game.play(BEN, solve("zyzzyva")).unwrap();
    assert!(game.board().text.contains("It was **ZYZZYVA**"));
}

fn challenge(secret: &str, words: &[&str]) -> TestGame {
    let ghost = Ghost::challenge(Alphabet::ENGLISH, ANA, &written(secret, "A clue")).unwrap();
    TestGame { ghost, ..TestGame::new(words) }
}

fn review(game: &TestGame) -> String {
    game.ghost.review(&game.list, Locale::En, &Default::default()).text
}

#[test]
fn odds_and_a_review_come_only_from_a_list_that_holds_the_secret() {
    for (secret, hint, is_listed) in
        [("moon", "**Try E**. It's a common letter", false), ("fizz", "100%", true)]
    {
        let mut game = challenge(secret, &["fizz"]);
        game.play(BEN, Move::Hint).unwrap();
        assert!(game.board().text.contains(hint), "{secret}");
        game.play(BEN, solve(secret)).unwrap();
        assert_eq!(game.board().buttons.contains(&commands::REVIEW), is_listed);
        assert_eq!(review(&game).contains("skill"), is_listed);
    }
}

#[test]
fn a_challenge_that_is_ended_early_shows_nothing_of_its_secret_or_clue() {
    let pixels = |secret| {
        let mut game = challenge(secret, &["jazz", "moon"]);
        game.guess("z").ghost.abandon();
        let board = game.board();
        let text = format!("{} {} {}", board.text, board.summary, review(&game));
        assert!(
            text.contains("lips are sealed") && text.contains("`_ _ _ _`") && !text.contains('Z'),
            "{text}"
        );
        assert!(!text.contains(&secret.to_uppercase()) && !text.contains("A clue"), "{text}");
        assert!(board.buttons.is_empty() && board.links.is_empty());
        crate::canvas::render(&*board.picture.unwrap().scene, 600)
    };
    assert!(pixels("jazz") == pixels("moon"));
}

#[test]
fn a_review_weighs_each_guess_against_the_best() {
    let mut game = TestGame::new(&["bark", "desk", "milk", "fork"]);
    game.guess("ke").play(BEN, solve("bark")).unwrap();
    let guesses = game.ghost.rate_guesses(&game.list);
    let figures: Vec<_> = guesses
        .iter()
        .map(|guess| {
            let odds = (guess.odds, guess.best_letter, guess.best_odds);
            (odds, game.ghost.count_matches(&game.list, guess.known_after))
        })
        .collect();
    assert_eq!(
        figures,
        [((1.0, 'K', 1.0), 4), ((0.25, 'R', 0.5), 3), ((1.0 / 3.0, 'R', 2.0 / 3.0), 1)]
    );
    assert_eq!((skill(&guesses, ANA), luck(&guesses, ANA)), (Some(0.75), Some(-0.25)));
    assert_eq!(skill(&guesses, BEN), Some(1.0), "a right answer is the best move");
}

#[test]
fn a_profile_counts_won_games_by_their_misses_and_lost_ones_apart() {
    let chart = misses_chart(Locale::En, &[Some(0), Some(2), None, Some(2), Some(5), None, None]);
    let bars: Vec<_> =
        chart.bars.iter().map(|bar| format!("{}: {}", bar.label, bar.caption)).collect();
    assert_eq!(bars, ["0: 1", "1: 0", "2: 2", "3: 0", "4: 0", "5: 1", "Lost: 3"]);
}

fn poltergeist(list: WordList) -> TestGame {
    TestGame::on(list, Some(Difficulty::Poltergeist))
}

#[test]
fn the_poltergeist_keeps_the_largest_family_that_holds_a_secret() {
    let words = ["cat", "bat", "hat", "dog", "fog", "owl"];
    let revealed =
        |game: &mut TestGame, letters| game.guess(letters).ghost.puzzle().revealed_markdown();
    assert_eq!(
        revealed(&mut poltergeist(list_of(ListKind::Words, &words[..5])), "a"),
        "## `_ A _`"
    );
    assert_eq!(
        revealed(&mut poltergeist(list_of(ListKind::Words, &words)), "a"),
        "## `_ _ _`",
        "a tie reveals least"
    );
    let few_secrets =
        list_of(ListKind::Words, &["dog", "fog", "cat", "bat", "hat"]).with_secret_counts(1, 1);
    assert_eq!(revealed(&mut poltergeist(few_secrets), "a"), "## `_ _ _`");
}

#[test]
fn the_poltergeist_hides_in_no_blocked_word() {
    let blocked = ["bat", "hat", "rat"].into_iter().collect();
    for (attempt, flow) in
        [(letter("c"), TurnEffect::PassTurn), (solve("cat"), TurnEffect::PassTurn)]
    {
        let mut game = poltergeist(list_of(ListKind::Words, &["bat", "cat", "hat", "rat"]));
        let pool = Pool::without_blocked(&game.list, &blocked);
        assert_eq!(game.ghost.play(ANA, &attempt, pool, &mut rng(1)), Ok(flow));
        assert_eq!(game.ghost.secret.text, "CAT");
    }
}

#[test]
fn the_poltergeist_is_caught_only_when_no_other_secret_fits() {
    let mut game = poltergeist(list_of(ListKind::Words, &["cat", "bat"]));
    assert_eq!(game.play(ANA, solve("cat")), Ok(TurnEffect::Miss));
    assert!(game.board().text.contains("Poltergeist"));
    game.play(ANA, solve("bat")).unwrap();
    assert_eq!(game.ghost.winner(), Some(ANA));
}

proptest! {
    #![proptest_config(proptest_config(150))]

    #[test]
    fn the_poltergeist_never_lies(
        words in prop::collection::btree_set("[a-eé]{3}", 2..60),
        attempts in prop::collection::vec("[a-g]|[a-e]{3}", 1..14),
    ) {
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        let list = list_in("fr".parse().unwrap(), ListKind::Words, &words);
        let mut game = poltergeist(list.with_secret_counts(words.len() * 3 / 4, 1));
        let mut said: Vec<(LetterSet, String, Step, bool)> = Vec::new();
        for typed in attempts {
            let attempt = if typed.len() == 1 { letter(typed) } else { solve(&typed) };
            if !game.ghost.is_over() && let Ok(flow) = game.play(ANA, attempt) {
                let puzzle = game.ghost.puzzle();
                let step = game.ghost.steps().next_back().unwrap();
                let shown = Puzzle { is_answered: false, ..puzzle }.revealed_markdown();
                said.push((puzzle.guessed, shown, step.clone(), flow == TurnEffect::Miss));
            }
        }
        let TestGame { ghost, list } = &game;
        let whole = Pattern::from_secret(list.alphabet, &ghost.secret.text, list.alphabet.all_letters());
        prop_assert!(list.matches(&whole).ids().any(|id| list.is_secret(id) && list.played_text(id) == ghost.secret.text));
        for (guessed, shown, step, was_miss) in said {
            prop_assert_eq!(Puzzle { guessed, ..ghost.blank_puzzle() }.revealed_markdown(), shown);
            prop_assert_eq!(ghost.is_miss(&step), was_miss);
        }
    }
}
