//! The scoring rules that all games share, and the result that a match keeps of each round.

use serde::{Deserialize, Serialize};

use super::puzzle::Puzzle;
use crate::{
    ids::PlayerId,
    words::{Entry, LetterSet},
};

/// The minimum size of a list that earns points or supplies the daily word. The secrets of a
/// shorter list are too easy to memorise.
pub const MIN_ENTRIES_FOR_POINTS: usize = 20;
/// The text that takes the place of a player's own word once that must not be shown.
pub(super) const WITHHELD_SECRET: &str = "?";

/// One player's score on one secret. A match stores many, so zero and false fields are not
/// serialised.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub player: PlayerId,
    /// Whether this player solved the secret.
    #[serde(default, skip_serializing_if = "is_default")]
    pub won: bool,
    /// The number of distinct letters that the player found, by guessing them or by solving.
    #[serde(default, skip_serializing_if = "is_default")]
    pub letters: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub misses: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hints: i64,
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: i64,
    /// Whether the player won with an answer whose accents were not the secret's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_misspelled: bool,
    /// The letters and answers that missed, in order. Only Ghost Word records them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wrong_guesses: Vec<String>,
}

/// Computes the scores for one secret, move by move. Each distinct letter earns its finder 1 point,
/// unless a hint has named it. The game decides the cost of a hint and the bonus for solving.
pub(super) struct Scorer<'a> {
    /// The puzzle after the moves scored so far.
    puzzle: Puzzle<'a>,
    hinted: LetterSet,
    scores: Vec<Score>,
}

/// The result of playing one secret, or the result so far if the round is unfinished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub answer: String,
    /// The secret as its list spells it, copied from the same field of [`Entry`].
    #[serde(default, skip_serializing_if = "is_default")]
    pub spelling: String,
    pub scores: Vec<Score>,
    /// Whether the round was played to the end without being solved. A round that was ended early
    /// does not count as lost.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_lost: bool,
    /// The money that the round's solver banks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub prize: i64,
    /// At a party, the player who set the word and the points that it earns them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub setter_points: Option<(PlayerId, i64)>,
}

/// The unit by which a match ranks its sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoringUnit {
    Points,
    Money,
}

impl Score {
    pub fn new(player: PlayerId) -> Self {
        Self {
            player,
            won: false,
            letters: 0,
            misses: 0,
            hints: 0,
            points: 0,
            is_misspelled: false,
            wrong_guesses: Vec::new(),
        }
    }
}

impl<'a> Scorer<'a> {
    /// Creates a scorer for `puzzle`. Letters that are already revealed earn no points.
    pub fn new(puzzle: Puzzle<'a>) -> Self {
        Self { puzzle, hinted: LetterSet::default(), scores: Vec::new() }
    }

    /// Gives the player a score entry for a move that is neither right nor wrong, such as a spin.
    pub fn add_participant(&mut self, player: PlayerId) {
        self.score_of(player);
    }

    /// Records a wrong guess, which costs no points.
    pub fn miss(&mut self, player: PlayerId, guess: Option<String>) {
        let score = self.score_of(player);
        score.misses += 1;
        score.wrong_guesses.extend(guess);
    }

    /// Records a hint that named `letter`, and deducts `cost` points from the player.
    pub fn hint(&mut self, player: PlayerId, letter: char, cost: i64) {
        if let Some(key) = self.puzzle.alphabet.key(letter) {
            self.hinted = self.hinted.with(key);
        }
        let score = self.score_of(player);
        score.hints += 1;
        score.points -= cost;
    }

    /// Credits the player with finding `letter`, which earns a point unless a hint has named it.
    pub fn hit(&mut self, player: PlayerId, letter: char) {
        self.credit_letters(player, self.puzzle.alphabet.key(letter).into_iter().collect());
    }

    /// Marks the player as the solver, and credits them with every letter that was still hidden and
    /// with `bonus` points.
    pub fn credit_solver(&mut self, player: PlayerId, bonus: i64) {
        self.credit_letters(player, self.puzzle.hidden_letters());
        let score = self.score_of(player);
        score.won = true;
        score.points += bonus;
    }

    pub fn mark_misspelled(&mut self, solver: PlayerId) {
        self.score_of(solver).is_misspelled = true;
    }

    /// Returns the scores of everyone who has moved, in the order of their first moves.
    pub fn into_scores(self) -> Vec<Score> {
        self.scores
    }

    /// Marks the letters as guessed and credits them to the player. Hinted letters earn no points.
    fn credit_letters(&mut self, player: PlayerId, letters: LetterSet) {
        self.puzzle.guessed = letters.keys().fold(self.puzzle.guessed, LetterSet::with);
        let unaided = letters.without(self.hinted);
        let score = self.score_of(player);
        score.letters += letters.keys().count() as i64;
        score.points += unaided.keys().count() as i64;
    }

    /// Returns the player's score, first adding an empty one if they have none.
    fn score_of(&mut self, player: PlayerId) -> &mut Score {
        match self.scores.iter().position(|score| score.player == player) {
            Some(place) => &mut self.scores[place],
            None => self.scores.push_mut(Score::new(player)),
        }
    }
}

impl RoundResult {
    /// Returns the answer, followed by its original spelling where that differs: STRASSE (Straße).
    pub fn answer_in_full(&self) -> String {
        Entry { text: self.answer.clone(), spelling: self.spelling.clone(), ..Entry::default() }
            .text_with_spelling()
    }

    pub fn solver(&self) -> Option<PlayerId> {
        self.scores.iter().find(|score| score.won).map(|score| score.player)
    }

    /// Returns the misses of all players together.
    pub fn misses(&self) -> i64 {
        self.scores.iter().map(|score| score.misses).sum()
    }

    /// Returns the number of hints that all players took together.
    pub fn hints(&self) -> i64 {
        self.scores.iter().map(|score| score.hints).sum()
    }

    /// Returns the points of all players together.
    pub fn points(&self) -> i64 {
        self.scores.iter().map(|score| score.points).sum()
    }

    /// Removes the answer and the guesses at it from the result, so that no report shows them.
    pub fn withhold_answer(&mut self) {
        self.answer = WITHHELD_SECRET.to_owned();
        self.spelling.clear();
        for score in &mut self.scores {
            score.wrong_guesses.clear();
        }
    }

    pub fn is_withheld(&self) -> bool {
        self.answer == WITHHELD_SECRET
    }

    /// Anonymises the player's score by attributing it to the placeholder id `stand_in`. If they
    /// set the word, that is erased too.
    pub fn forget(&mut self, player: PlayerId, stand_in: PlayerId) {
        for score in &mut self.scores {
            score.player.replace_if(player, stand_in);
        }
        if self.setter_points.take_if(|(setter, _)| *setter == player).is_some() {
            self.withhold_answer();
        }
    }

    /// Returns the points or the money that each player who took part gains from this round.
    pub fn gains(&self, unit: ScoringUnit) -> impl Iterator<Item = (PlayerId, i64)> {
        let of_guessers = self.scores.iter().map(move |score| match unit {
            ScoringUnit::Points => (score.player, score.points),
            ScoringUnit::Money => (score.player, if score.won { self.prize } else { 0 }),
        });
        of_guessers.chain(self.setter_points.filter(|&(_, points)| points > 0))
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
