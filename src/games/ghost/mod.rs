//! The rules of Ghost Word, a hangman game in which each miss fades one part of a ghost.

mod ascii_art;
mod board;
mod commands;
mod pages;
mod picture;
mod poltergeist;
mod poltergeist_art;
mod refusal;
mod review;
mod scenery;
mod start;
#[cfg(test)]
mod tests;
mod written;

pub use commands::commands;
pub use pages::{GhostPage, misses_chart};
use rand::Rng;
use refusal::GhostRefusal;
use serde::{Deserialize, Serialize};
pub use start::{
    Difficulty, GhostOptions, GhostSettings, MAX_RACE_ROUNDS, MAX_ROUNDS, marathon_start_options,
    party_start_options, start_options,
};

use super::{
    Badge, Badges, Move, commentary,
    moves::{RecordedMove, TurnEffect},
    puzzle::{Hint, Puzzle},
    score::{RoundResult, Score, Scorer},
};
use crate::{
    ids::PlayerId,
    refusal::Refusal,
    words::{Alphabet, Blocklist, Entry, ListKind, Pool, SecretSource, Tier, WordList, spelling},
};

/// The number of misses that loses the game. Each miss removes one of the ghost's parts.
const MAX_MISSES: usize = 6;
/// The cost of a hint, in points.
const HINT_COST: i64 = 1;

/// A game of Ghost Word on one secret. Misses, scores and the winner are derived from its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ghost {
    #[serde(rename = "language")]
    alphabet: Alphabet,
    kind: ListKind,
    /// The secret. Against the poltergeist, it is just one of the entries that fit the moves so
    /// far.
    secret: Entry,
    difficulty: Option<Difficulty>,
    /// The player who wrote the secret, if the game is a challenge or a round of a party.
    setter: Option<PlayerId>,
    /// At a party, the points that the setter earns if no one finds the word. `None` anywhere else.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    setter_bonus: Option<i64>,
    /// Whether the clue is shown from the start, without a hint.
    #[serde(default)]
    shows_clue: bool,
    /// Whether the game is part of a test, which is a race with no hints in which an answer must
    /// have the right accents.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_test: bool,
    /// The answers of earlier rounds, which the poltergeist does not use again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spent: Vec<String>,
    moves: Vec<RecordedMove<Step>>,
    /// The wrong answers that are safe to quote, in their list's spelling.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    shown_answers: Vec<String>,
    /// The number of moves that forced the poltergeist to change its word. It is `None` at other
    /// difficulties, and in stored games that predate the count.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    dodges: Option<u8>,
    abandoned: bool,
}

/// A validated move, as the game stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    Letter(char),
    /// An attempt to solve, as [`spelling::tidy`] writes it.
    Answer(String),
    Hint(Hint),
}

impl Step {
    fn letter(&self) -> Option<char> {
        match self {
            Self::Letter(letter) => Some(*letter),
            Self::Answer(_) | Self::Hint(_) => None,
        }
    }
}

impl Ghost {
    pub(super) fn is_poltergeist(&self) -> bool {
        self.difficulty == Some(Difficulty::Poltergeist)
    }

    pub(super) fn is_test(&self) -> bool {
        self.is_test
    }

    /// Returns the difficulty tier (a third of the list) from which the secret was meant to be
    /// drawn, if the game has one.
    pub(super) fn tier(&self) -> Option<Tier> {
        self.difficulty?.tier()
    }

    /// Validates and records a move, and returns its effect on the turn. The poltergeist may first
    /// swap its secret for another from `pool`. A refusal leaves the game unchanged.
    pub(super) fn play(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        pool: Pool,
        rng: &mut impl Rng,
    ) -> Result<TurnEffect, Refusal> {
        let step = self.validate_move(attempt, pool.list)?;
        if self.is_poltergeist() {
            self.swap_secret(&step, pool, rng);
        }
        let turn_effect = match step {
            Step::Hint(_) => TurnEffect::KeepClock,
            _ if self.is_miss(&step) => TurnEffect::Miss,
            _ => TurnEffect::PassTurn,
        };
        // Do not quote an answer that is wrong only in its accents, as its spelling in the list
        // would be the secret itself.
        if let (Move::Solve(typed), TurnEffect::Miss) = (attempt, turn_effect)
            && !self.has_only_wrong_accents(typed)
        {
            self.shown_answers.extend(commentary::quotable_answer(typed, pool));
        }
        RecordedMove(player, step).append_to(&mut self.moves, |step| matches!(step, Step::Hint(_)));
        Ok(turn_effect)
    }

    pub(super) fn abandon(&mut self) {
        self.abandoned = true;
    }

    pub(super) fn is_abandoned(&self) -> bool {
        self.abandoned
    }

    /// Replaces the player with the placeholder id `stand_in`, in the moves and as the setter.
    pub(super) fn forget(&mut self, player: PlayerId, stand_in: PlayerId) {
        let movers = self.moves.iter_mut().map(|RecordedMove(mover, _)| mover);
        for mover in movers.chain(&mut self.setter) {
            mover.replace_if(player, stand_in);
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.abandoned || self.misses() >= MAX_MISSES || self.puzzle().is_solved()
    }

    /// Counts the wrong letters and wrong answers of all players together.
    fn misses(&self) -> usize {
        self.steps().filter(|step| self.is_miss(step)).count()
    }

    /// Returns the player whose move solved the secret, or `None` if it is unsolved.
    fn winner(&self) -> Option<PlayerId> {
        self.moves
            .last()
            .filter(|_| self.puzzle().is_solved())
            .map(|RecordedMove(player, _)| *player)
    }

    pub(super) fn result(&self) -> RoundResult {
        let is_lost = self.misses() >= MAX_MISSES;
        RoundResult {
            answer: self.secret.text.clone(),
            spelling: self.secret.spelling.clone(),
            scores: self.scores(),
            is_lost,
            prize: 0,
            setter_points: self.setter_points(),
        }
    }

    pub(super) fn badges_of_winner(&self, score: &Score) -> Badges {
        Badges::default()
            .with(Badge::Flawless, score.misses + score.hints == 0)
            .with(Badge::CloseCall, score.misses == MAX_MISSES as i64 - 1)
            .with(Badge::Poltergeist, self.is_poltergeist())
    }

    /// Replays the moves to score everyone who has moved. The solver's bonus is a point for each
    /// part of the ghost that is left.
    fn scores(&self) -> Vec<Score> {
        let mut scorer = Scorer::new(self.blank_puzzle());
        for &RecordedMove(player, ref step) in &self.moves {
            match step {
                Step::Hint(hint) => scorer.hint(player, hint.letter, HINT_COST),
                Step::Letter(letter) if self.is_miss(step) => {
                    scorer.miss(player, Some(letter.to_string()))
                }
                Step::Answer(answer) if self.is_miss(step) => {
                    scorer.miss(player, Some(answer.clone()))
                }
                Step::Letter(letter) => scorer.hit(player, *letter),
                Step::Answer(_) => {}
            }
        }
        if let Some(winner) = self.winner() {
            let parts_left = MAX_MISSES - self.misses();
            scorer.credit_solver(winner, parts_left as i64);
            if self.is_won_with_other_accents() {
                scorer.mark_misspelled(winner);
            }
        }
        scorer.into_scores()
    }

    /// Validates a move and converts it to its stored form, computing the hint if one is asked for.
    /// A repeated guess, or an answer with the wrong number of letters, is refused and is not a
    /// miss.
    fn validate_move(&self, attempt: &Move, list: &WordList) -> Result<Step, Refusal> {
        let puzzle = self.puzzle();
        match attempt {
            Move::Letter(typed) => {
                let key = puzzle.read_letter(typed)?;
                puzzle.check_unused(key)?;
                Ok(Step::Letter(self.alphabet.letter(key)))
            }
            Move::Solve(typed) => {
                let answer = spelling::tidy(self.alphabet, typed);
                let letters = puzzle.normalised_answer().chars().count();
                if !spelling::possible_lengths(self.alphabet, &answer).contains(&letters) {
                    Err(GhostRefusal::WrongLength { letters }.into())
                } else if self.answers().any(|given| self.accepts(&answer, given)) {
                    Err(GhostRefusal::AlreadyAnswered.into())
                } else {
                    Ok(Step::Answer(answer))
                }
            }
            Move::Hint if self.is_test => Err(GhostRefusal::NoHintsInTest.into()),
            Move::Hint => puzzle.best_hint(list, self.secret_source(list)).map(Step::Hint),
            Move::Wheel(_) => Err(GhostRefusal::NoWheelHere.into()),
        }
    }

    /// Returns the part of the list from which the secret was picked, which determines the odds of
    /// a guess.
    fn secret_source(&self, list: &WordList) -> SecretSource {
        if self.setter.is_some() || self.is_poltergeist() {
            return SecretSource::WholeList;
        }
        // A match falls back to other secrets when its tier runs out, so check that the secret
        // really is in the tier.
        let holds_secret = |&tier: &Tier| {
            let id = list.find(&self.secret.text);
            id.and_then(|id| list.tiers().get(id as usize)) == Some(&tier)
        };
        self.tier().filter(holds_secret).map_or(SecretSource::Secrets, SecretSource::Tier)
    }

    /// Returns the secret together with what the moves so far have revealed of it.
    pub(super) fn puzzle(&self) -> Puzzle<'_> {
        let guessed =
            self.guessed_letters().filter_map(|letter| self.alphabet.key(letter)).collect();
        let is_answered =
            self.steps().any(|step| matches!(step, Step::Answer(_)) && !self.is_miss(step));
        Puzzle { guessed, is_answered, ..self.blank_puzzle() }
    }

    /// Returns the puzzle with no letters guessed.
    fn blank_puzzle(&self) -> Puzzle<'_> {
        Puzzle::new(self.alphabet, &self.secret)
    }

    fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.moves.iter().map(|RecordedMove(_, step)| step)
    }

    /// Returns the letters guessed so far, both hits and misses, in order.
    fn guessed_letters(&self) -> impl Iterator<Item = char> {
        self.steps().filter_map(Step::letter)
    }

    /// Returns the answers that have been tried, in order.
    fn answers(&self) -> impl Iterator<Item = &str> {
        self.steps().filter_map(|step| match step {
            Step::Answer(answer) => Some(answer.as_str()),
            Step::Letter(_) | Step::Hint(_) => None,
        })
    }

    /// Returns whether `answer` would win this game if `secret` were its secret.
    fn accepts(&self, answer: &str, secret: &str) -> bool {
        if self.is_test {
            spelling::matches_exactly(self.alphabet, answer, secret)
        } else {
            spelling::matches_but_for_accents(self.alphabet, answer, secret)
        }
    }

    /// Returns whether the game was won by an answer whose accents are not the secret's.
    fn is_won_with_other_accents(&self) -> bool {
        let secret = &self.secret.text;
        self.answers().any(|answer| {
            self.accepts(answer, secret)
                && !spelling::matches_exactly(self.alphabet, answer, secret)
        })
    }

    /// Returns whether this is a test and the answer matches the secret once accents are ignored.
    /// It also ignores accents that make a separate letter, as in Spanish Ñ.
    fn has_only_wrong_accents(&self, answer: &str) -> bool {
        let bare =
            |text| Blocklist::normalize(&spelling::tidy(self.alphabet, text)).replace(' ', "");
        self.is_test
            && (spelling::matches_but_for_accents(self.alphabet, answer, &self.secret.text)
                || bare(answer) == bare(&self.secret.text))
    }

    fn is_miss(&self, step: &Step) -> bool {
        match step {
            Step::Letter(letter) => self.blank_puzzle().occurrences(*letter) == 0,
            Step::Answer(answer) => !self.accepts(answer, &self.secret.text),
            Step::Hint(_) => false,
        }
    }
}
