//! Wheel of Fortune: spin, call consonants, buy vowels, solve.

mod board;
mod picture;
mod refusal;
mod round;
mod start;
#[cfg(test)]
mod tests;
mod verbs;
mod wedge;

use std::cmp::Reverse;

use rand::{Rng, seq::IndexedRandom};
use serde::{Deserialize, Serialize};
pub use start::{MAX_ROUNDS, USUAL_KIND, WheelOptions, start};
pub use verbs::verbs;

use super::{
    Move,
    moves::{Flow, Played},
    puzzle::Puzzle,
    score::{POINTS_FOR_A_HINT, POINTS_FOR_A_LETTER, POINTS_FOR_FINISHING, Score},
};
use crate::{
    ids::PlayerId,
    refusal::Refusal,
    words::{Alphabet, Letters, WordList},
};
use refusal::WheelRefusal;
use round::{Round, Step};
use wedge::Wedge;

pub const VOWEL_PRICE: u32 = 250;
/// The least that the solver of a group's round banks.
const LEAST_PRIZE: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wheel {
    #[serde(rename = "language")]
    alphabet: Alphabet,
    /// Who plays, under the solo rules.
    soloist: Option<PlayerId>,
    /// Every round, with its phrase drawn from the start. Never empty.
    rounds: Vec<Round>,
    abandoned: bool,
}

/// The moves that only this game has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum WheelMove {
    Spin,
    Vowel(String),
}

impl Wheel {
    pub(super) fn play(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        list: &WordList,
        rng: &mut impl Rng,
    ) -> Result<Flow, Refusal> {
        let step = match attempt {
            Move::Wheel(WheelMove::Spin) => {
                self.check_spin()?;
                Step::Spin(*self.wedges().choose(rng).unwrap_or(&Wedge::Bankrupt))
            }
            Move::Letter(typed) => self.read_consonant(typed)?,
            Move::Wheel(WheelMove::Vowel(typed)) => Step::Vowel(self.read_vowel(player, typed)?),
            Move::Solve(typed) => self.read_answer(typed)?,
            Move::Hint => Step::Hint(self.puzzle().advise(list, self.callable(player))?),
        };
        Ok(self.record(player, step))
    }

    /// The amount spun, while its consonant is still to be called.
    pub fn due(&self) -> Option<u32> {
        self.round().due().filter(|_| !self.is_over())
    }

    pub fn check_vowel_purchase(&self, player: PlayerId) -> Result<(), Refusal> {
        self.check_no_consonant_due()?;
        let earnings = self.round().money(self.alphabet, player);
        if self.vowels().without(self.puzzle().guessed).is_empty() {
            Err(WheelRefusal::NoVowelsLeft.into())
        } else if earnings < VOWEL_PRICE {
            Err(WheelRefusal::CannotAffordVowel { earnings }.into())
        } else {
            Ok(())
        }
    }

    pub(super) fn forfeit_turn(&mut self, player: PlayerId) {
        if self.due().is_some() {
            self.record(player, Step::Forfeit);
        }
    }

    pub(super) fn abandon(&mut self) {
        self.abandoned = true;
    }

    pub(super) fn forget(&mut self, player: PlayerId) {
        let moves = self.rounds.iter_mut().flat_map(|round| &mut round.moves);
        for mover in moves.map(|Played(mover, _)| mover).chain(&mut self.soloist) {
            mover.anonymize_if(player);
        }
    }

    pub(super) fn is_whole(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub(super) fn is_over(&self) -> bool {
        let is_ruin = |step: &Step| {
            matches!(step, Step::Spin(Wedge::Bankrupt) | Step::Answer { right: false })
        };
        self.abandoned
            || self.puzzle().is_solved()
            || self.soloist.is_some() && self.round().steps().any(is_ruin)
    }

    pub(super) fn scores(&self) -> Vec<Score> {
        // A soloist who quits before any move has still lost.
        let mut scores: Vec<Score> = self.soloist.into_iter().map(Score::new).collect();
        for round in &self.rounds {
            for Played(player, step) in &round.moves {
                let score = Score::find_or_add(&mut scores, *player);
                match step {
                    Step::Hint(_) => score.points += POINTS_FOR_A_HINT,
                    _ if round.is_miss(self.alphabet, step) => score.misses += 1,
                    Step::Consonant(_) | Step::Vowel(_) => score.points += POINTS_FOR_A_LETTER,
                    _ => {}
                }
            }
            if let Some(solver) = round.solver(self.alphabet) {
                Score::find_or_add(&mut scores, solver).points += POINTS_FOR_FINISHING;
            }
        }
        for winner in self.winners() {
            Score::find_or_add(&mut scores, winner).won = true;
        }
        scores
    }

    /// What everyone who has solved a round has banked, highest first.
    fn banks(&self) -> Vec<(PlayerId, u32)> {
        let mut banks: Vec<(PlayerId, u32)> = Vec::new();
        for (solver, prize) in self.rounds.iter().filter_map(|round| self.prize(round)) {
            match banks.iter_mut().find(|(player, _)| *player == solver) {
                Some((_, bank)) => *bank += prize,
                None => banks.push((solver, prize)),
            }
        }
        banks.sort_by_key(|&(_, bank)| Reverse(bank));
        banks
    }

    fn bank(&self, player: PlayerId) -> u32 {
        self.banks().iter().find(|(owner, _)| *owner == player).map_or(0, |&(_, bank)| bank)
    }

    fn prize(&self, round: &Round) -> Option<(PlayerId, u32)> {
        let solver = round.solver(self.alphabet)?;
        let least = if self.soloist.is_some() { 0 } else { LEAST_PRIZE };
        Some((solver, round.money(self.alphabet, solver).max(least)))
    }

    /// Those with the highest bank at the end, however early that came.
    fn winners(&self) -> Vec<PlayerId> {
        let banks = if self.is_over() { self.banks() } else { Vec::new() };
        banks.iter().filter(|(_, bank)| *bank == banks[0].1).map(|&(player, _)| player).collect()
    }

    fn record(&mut self, player: PlayerId, step: Step) -> Flow {
        let alphabet = self.alphabet;
        let number = self.round_number();
        let round = &mut self.rounds[number];
        let flow = match step {
            Step::Hint(_) => Flow::Advice,
            Step::Spin(Wedge::Bankrupt | Wedge::LoseATurn) | Step::Forfeit => Flow::PassTurn,
            _ if round.is_miss(alphabet, &step) => Flow::Miss,
            _ => Flow::KeepTurn,
        };
        // Wrong answers could otherwise pile up without end.
        let changes_nothing =
            |step: &Step| matches!(step, Step::Hint(_) | Step::Answer { right: false });
        Played(player, step).record_in(&mut round.moves, changes_nothing);
        if round.solver(alphabet).is_some() { Flow::NewRound } else { flow }
    }

    fn check_spin(&self) -> Result<(), Refusal> {
        self.check_no_consonant_due()?;
        if self.consonants().without(self.puzzle().guessed).is_empty() {
            return Err(WheelRefusal::NoConsonantsLeft.into());
        }
        Ok(())
    }

    fn check_no_consonant_due(&self) -> Result<(), Refusal> {
        if self.due().is_some() { Err(WheelRefusal::ConsonantDue.into()) } else { Ok(()) }
    }

    fn read_consonant(&self, typed: &str) -> Result<Step, Refusal> {
        if self.due().is_none() {
            return Err(WheelRefusal::SpinFirst.into());
        }
        self.read_one_of(self.consonants(), typed, WheelRefusal::NotAConsonant).map(Step::Consonant)
    }

    pub fn read_vowel(&self, player: PlayerId, typed: &str) -> Result<char, Refusal> {
        self.check_vowel_purchase(player)?;
        self.read_one_of(self.vowels(), typed, WheelRefusal::NotAVowel(self.alphabet))
    }

    fn read_one_of(
        &self,
        letters: Letters,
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

    fn read_answer(&self, typed: &str) -> Result<Step, Refusal> {
        self.check_no_consonant_due()?;
        match self.puzzle().reduce(typed) {
            answer if answer.is_empty() => Err(WheelRefusal::EmptyAnswer.into()),
            answer => Ok(Step::Answer { right: answer == self.puzzle().answer() }),
        }
    }

    /// The letters that a player could go for next.
    fn callable(&self, player: PlayerId) -> Letters {
        match self.check_vowel_purchase(player) {
            Ok(()) => self.alphabet.all_letters(),
            Err(_) => self.consonants(),
        }
    }

    /// The first unsolved round, or else the last; from 0.
    fn round_number(&self) -> usize {
        let unsolved = self.rounds.iter().position(|round| round.solver(self.alphabet).is_none());
        unsolved.unwrap_or(self.rounds.len() - 1)
    }

    fn round(&self) -> &Round {
        &self.rounds[self.round_number()]
    }

    fn puzzle(&self) -> Puzzle<'_> {
        self.round().puzzle(self.alphabet)
    }

    fn wedges(&self) -> &'static [Wedge] {
        if self.soloist.is_some() { wedge::SOLO } else { wedge::GROUP }
    }

    fn vowels(&self) -> Letters {
        self.alphabet.set_of(self.alphabet.vowels)
    }

    fn consonants(&self) -> Letters {
        self.alphabet.all_letters().without(self.vowels())
    }
}
