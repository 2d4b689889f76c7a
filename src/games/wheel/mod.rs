//! The rules of Wheel of Fortune, in which players spin for money, call consonants, buy vowels and
//! solve a phrase.

mod board;
mod bonus;
mod commands;
mod money_panel;
mod picture;
mod refusal;
mod round;
mod show_board;
mod show_picture;
mod start;
#[cfg(test)]
mod tests;
mod toss_up;
mod wedge;

use std::time::Duration;

pub use commands::commands;
use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
pub use start::{DEFAULT_KIND, DEFAULT_ROUNDS, MAX_ROUNDS, draws, start_options};

use super::{
    Move, Side, Sides, commentary,
    moves::{Movers, RecordedMove, TurnEffect},
    puzzle::{Hint, Puzzle, PuzzleRefusal},
    score::{RoundResult, Score, Scorer},
};
use crate::{
    ids::PlayerId,
    refusal::Refusal,
    words::{Alphabet, LetterSet, Pool, spelling},
};
use refusal::WheelRefusal;
use round::{Round, Step};
use wedge::Wedge;

pub const VOWEL_PRICE: u32 = 250;
const HINT_PRICE: u32 = 250;
const POINTS_FOR_SOLVING: i64 = 3;
/// The minimum amount that the solver of a round banks in a group game.
const MIN_PRIZE: u32 = 1000;

/// A game of Wheel of Fortune on one phrase.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wheel {
    #[serde(rename = "language")]
    alphabet: Alphabet,
    /// The only player if the game uses the solo rules, or `None` in a group game.
    soloist: Option<PlayerId>,
    round: Round,
    #[serde(default, skip_serializing_if = "Stage::is_spinning")]
    stage: Stage,
    /// Whether a toss-up or a bonus round has ended unsolved. Unlike an abandoned game, that does
    /// not end the match.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    is_out_of_time: bool,
    abandoned: bool,
}

/// The rules by which a phrase is played. Only a show has toss-ups and a bonus round.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Stage {
    #[default]
    Spinning,
    TossUp {
        /// The positions of the tiles that have turned, in the order of turning.
        turned: Vec<usize>,
    },
    Bonus {
        /// The money in the envelope. It is drawn when the last letter is picked.
        prize: Option<u32>,
    },
}

impl Stage {
    fn is_spinning(&self) -> bool {
        *self == Self::Spinning
    }
}

/// The moves that only Wheel of Fortune has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WheelMove {
    Spin,
    Vowel(String),
}

impl Wheel {
    /// Validates and records a move, and returns its effect on the turn. A refusal leaves the game
    /// unchanged. `pool` only decides whether a wrong answer may be quoted.
    pub(super) fn play(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        sides: &Sides,
        pool: Pool,
        rng: &mut impl Rng,
    ) -> Result<TurnEffect, Refusal> {
        match self.stage {
            Stage::Spinning => {}
            Stage::TossUp { .. } => return self.play_toss_up(player, attempt, pool),
            Stage::Bonus { .. } => return self.play_bonus(player, attempt, pool, rng),
        }
        let earnings = self.earnings(sides.side_of(player), sides);
        let step = match attempt {
            Move::Wheel(WheelMove::Spin) => {
                self.check_spin()?;
                Step::Spin(*self.wedges().choose(rng).expect("a wheel has wedges"))
            }
            Move::Letter(typed) => self.read_consonant(typed)?,
            Move::Wheel(WheelMove::Vowel(typed)) => Step::Vowel(self.read_vowel(earnings, typed)?),
            Move::Solve(typed) => self.read_answer(typed, pool)?,
            Move::Hint => Step::Hint { hint: self.hint(earnings)?, price: HINT_PRICE },
        };
        Ok(self.record(player, step))
    }

    /// Returns the amount just spun if the player still has to call a consonant for it.
    pub fn pending_spin(&self) -> Option<u32> {
        self.round.pending_spin().filter(|_| !self.is_over())
    }

    /// Returns the money that a side has earned in this round.
    pub fn earnings(&self, side: Side, sides: &Sides) -> u32 {
        self.round.money(self.alphabet, |player| sides.side_of(player) == side)
    }

    /// Refuses if a consonant is due, every vowel has been guessed, or `earnings` do not cover the
    /// price.
    pub fn check_vowel_purchase(&self, earnings: u32) -> Result<(), Refusal> {
        self.check_no_pending_spin()?;
        if self.vowels().without(self.puzzle().guessed).is_empty() {
            Err(WheelRefusal::NoVowelsLeft.into())
        } else if earnings < VOWEL_PRICE && self.announces_only_vowels() {
            Err(WheelRefusal::CannotAffordLastVowels { earnings }.into())
        } else if earnings < VOWEL_PRICE {
            Err(WheelRefusal::CannotAffordVowel { earnings }.into())
        } else {
            Ok(())
        }
    }

    pub(super) fn movers(&self) -> Movers {
        match self.stage {
            Stage::Spinning => Movers::InTurn,
            Stage::TossUp { .. } => Movers::AnySeated,
            Stage::Bonus { .. } => Movers::Leader,
        }
    }

    pub(super) fn timer(&self) -> Option<Duration> {
        match self.stage {
            Stage::Spinning => None,
            Stage::TossUp { .. } => Some(self.toss_up_timer()),
            Stage::Bonus { .. } => self.has_picked_all().then_some(bonus::TIME_TO_SOLVE),
        }
    }

    /// Turns a toss-up's next tile. If there is none to turn, the time for the phrase is up.
    pub(super) fn handle_timeout(&mut self, rng: &mut impl Rng) {
        if self.has_tiles_to_turn() {
            self.turn_tiles(rng);
        } else {
            self.is_out_of_time = true;
        }
    }

    /// Cancels a spin that awaits its consonant, or ends a toss-up or a bonus round.
    pub(super) fn forfeit_turn(&mut self) {
        self.is_out_of_time |= !self.stage.is_spinning();
        let spinner = self.round.moves.last().map(|RecordedMove(player, _)| *player);
        if let Some(spinner) = spinner.filter(|_| self.pending_spin().is_some()) {
            self.record(spinner, Step::Forfeit);
        }
    }

    pub(super) fn abandon(&mut self) {
        self.abandoned = true;
    }

    /// Replaces the player with the placeholder id `stand_in`, in the moves and as the soloist.
    pub(super) fn forget(&mut self, player: PlayerId, stand_in: PlayerId) {
        let movers = self.round.moves.iter_mut().map(|RecordedMove(mover, _)| mover);
        for mover in movers.chain(&mut self.soloist) {
            mover.replace_if(player, stand_in);
        }
    }

    pub(super) fn is_abandoned(&self) -> bool {
        self.abandoned
    }

    pub(super) fn is_over(&self) -> bool {
        self.abandoned || self.solver().is_some() || self.is_lost()
    }

    pub(super) fn result(&self, sides: &Sides) -> RoundResult {
        RoundResult {
            answer: self.round.phrase.text.clone(),
            spelling: self.round.phrase.spelling.clone(),
            scores: self.scores(),
            is_lost: self.is_lost(),
            prize: self.prize(sides).map_or(0, |(_, prize)| prize.into()),
            setter_points: None,
        }
    }

    /// Returns the player whose move solved the phrase, or `None` if it is unsolved. In a toss-up
    /// or a bonus round only an answer solves it, even if every letter shows.
    fn solver(&self) -> Option<PlayerId> {
        let RecordedMove(player, _) = self.round.moves.last()?;
        let puzzle = self.puzzle();
        (puzzle.is_answered || self.stage.is_spinning() && puzzle.is_solved()).then_some(*player)
    }

    /// Returns whether the time is up, or a solo game has been lost by spinning Bankrupt or giving
    /// a wrong answer.
    fn is_lost(&self) -> bool {
        let is_ruin = |step: &Step| {
            matches!(step, Step::Spin(Wedge::Bankrupt) | Step::Answer { right: false, .. })
        };
        self.is_out_of_time || self.soloist.is_some() && self.round.steps().any(is_ruin)
    }

    /// Replays the moves to score everyone who has moved, in points and not money.
    fn scores(&self) -> Vec<Score> {
        let blank = Puzzle::new(self.alphabet, &self.round.phrase);
        let mut scorer = Scorer::new(Puzzle { guessed: self.free_letters(), ..blank });
        for &RecordedMove(player, ref step) in &self.round.moves {
            match step {
                // A hint costs money in this game, so it costs no points.
                Step::Hint { hint, .. } => scorer.hint(player, hint.letter, 0),
                _ if self.round.is_miss(self.alphabet, step) => scorer.miss(player, None),
                Step::Consonant(letter) | Step::Vowel(letter) => scorer.hit(player, *letter),
                _ => scorer.add_participant(player),
            }
        }
        if let Some(solver) = self.solver() {
            scorer.credit_solver(solver, POINTS_FOR_SOLVING);
        }
        scorer.into_scores()
    }

    /// Returns the letters that were revealed without a guess, which earn no points.
    fn free_letters(&self) -> LetterSet {
        match self.stage {
            Stage::Spinning => LetterSet::default(),
            Stage::TossUp { .. } => self.turned_letters(),
            Stage::Bonus { .. } => self.given_letters(),
        }
    }

    /// Returns the side that solved the phrase and the money that it banks, which in a group game
    /// is at least `MIN_PRIZE`. Returns `None` if the phrase is unsolved.
    fn prize(&self, sides: &Sides) -> Option<(Side, u32)> {
        let solver = sides.side_of(self.solver()?);
        let prize = match self.stage {
            Stage::Spinning if self.soloist.is_some() => self.earnings(solver, sides),
            Stage::Spinning => self.earnings(solver, sides).max(MIN_PRIZE),
            Stage::TossUp { .. } => toss_up::PRIZE,
            Stage::Bonus { prize } => prize?,
        };
        Some((solver, prize))
    }

    /// Appends a validated move to the round, and returns its effect on the turn.
    fn record(&mut self, player: PlayerId, step: Step) -> TurnEffect {
        let turn_effect = match step {
            Step::Hint { .. } => TurnEffect::KeepClock,
            Step::Spin(Wedge::Bankrupt | Wedge::LoseATurn) | Step::Forfeit => TurnEffect::PassTurn,
            _ if self.round.is_miss(self.alphabet, &step) => TurnEffect::Miss,
            _ => TurnEffect::KeepTurn,
        };
        self.round.append(player, step);
        if self.solver().is_some() { TurnEffect::NextSeatBegins } else { turn_effect }
    }

    /// Returns whether the board says that only vowels are left. A solo player is not told.
    fn announces_only_vowels(&self) -> bool {
        self.soloist.is_none() && self.puzzle().hidden_letters().without(self.vowels()).is_empty()
    }

    /// Refuses a spin if a consonant is due, or the player knows that no consonant can earn money.
    fn check_spin(&self) -> Result<(), Refusal> {
        self.check_no_pending_spin()?;
        if self.announces_only_vowels() {
            return Err(WheelRefusal::OnlyVowelsLeft.into());
        } else if self.consonants().without(self.puzzle().guessed).is_empty() {
            return Err(WheelRefusal::NoConsonantsLeft.into());
        }
        Ok(())
    }

    fn check_no_pending_spin(&self) -> Result<(), Refusal> {
        if self.pending_spin().is_some() { Err(WheelRefusal::ConsonantDue.into()) } else { Ok(()) }
    }

    /// Parses a consonant that has not been guessed yet. Refuses unless a spin awaits one.
    fn read_consonant(&self, typed: &str) -> Result<Step, Refusal> {
        if self.pending_spin().is_none() {
            return Err(WheelRefusal::SpinFirst.into());
        }
        self.read_one_of(self.consonants(), typed, WheelRefusal::NotAConsonant).map(Step::Consonant)
    }

    /// Parses a vowel that has not been guessed yet, if [`Self::check_vowel_purchase`] allows
    /// buying one. It charges nothing.
    pub fn read_vowel(&self, earnings: u32, typed: &str) -> Result<char, Refusal> {
        self.check_vowel_purchase(earnings)?;
        self.read_one_of(self.vowels(), typed, WheelRefusal::NotAVowel(self.alphabet))
    }

    /// Parses a typed letter that has not been guessed yet. A letter that is not in `letters` is
    /// refused with `otherwise`.
    fn read_one_of(
        &self,
        letters: LetterSet,
        typed: &str,
        otherwise: WheelRefusal,
    ) -> Result<char, Refusal> {
        let key = self.puzzle().read_letter(typed)?;
        if !letters.contains(key) {
            return Err(otherwise.into());
        }
        self.puzzle().check_unused(key)?;
        Ok(self.alphabet.letter(key))
    }

    /// Judges a typed answer. Refuses one without letters, and any answer while a consonant is due.
    fn read_answer(&self, typed: &str, pool: Pool) -> Result<Step, Refusal> {
        self.check_no_pending_spin()?;
        if self.puzzle().normalise(typed).is_empty() {
            return Err(WheelRefusal::EmptyAnswer.into());
        }
        let right = spelling::matches_phrase(self.alphabet, typed, &self.round.phrase.text);
        let shown = if right { None } else { commentary::quotable_answer(typed, pool) };
        Ok(Step::Answer { right, shown })
    }

    /// Returns a hint that names the commonest consonant still hidden in the phrase, or a vowel if
    /// no consonant is left. Refuses if `earnings` do not cover the price, or if the letter has
    /// already been hinted, so that no one pays for it twice.
    fn hint(&self, earnings: u32) -> Result<Hint, Refusal> {
        let hidden = self.puzzle().hidden_letters();
        let consonant = self.alphabet.most_frequent(hidden.without(self.vowels()));
        let key = consonant.or_else(|| self.alphabet.most_frequent(hidden));
        let letter = self.alphabet.letter(key.ok_or(PuzzleRefusal::NothingToHint)?);
        if self.round.hinted_letters().any(|named| named == letter) {
            Err(WheelRefusal::AlreadyHinted(letter).into())
        } else if earnings < HINT_PRICE {
            Err(WheelRefusal::CannotAffordHint { earnings }.into())
        } else {
            Ok(Hint { letter, percent: Some(100) })
        }
    }

    /// Returns the phrase together with what the moves so far have revealed of it.
    pub(super) fn puzzle(&self) -> Puzzle<'_> {
        let puzzle = self.round.puzzle(self.alphabet);
        match &self.stage {
            Stage::Spinning => puzzle,
            Stage::TossUp { turned } => Puzzle { turned, ..puzzle },
            Stage::Bonus { .. } => Puzzle { guessed: self.bonus_letters_shown(), ..puzzle },
        }
    }

    fn wedges(&self) -> &'static [Wedge] {
        if self.soloist.is_some() { wedge::SOLO_WEDGES } else { wedge::GROUP_WEDGES }
    }

    fn vowels(&self) -> LetterSet {
        self.alphabet.letter_set(self.alphabet.vowels)
    }

    fn consonants(&self) -> LetterSet {
        self.alphabet.all_letters().without(self.vowels())
    }
}
