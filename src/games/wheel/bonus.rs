//! The rules of the bonus round, in which the leader picks four letters and solves against the
//! clock.

use std::time::Duration;

use rand::{Rng, seq::IndexedRandom};

use super::{Stage, Step, Wheel, WheelMove, WheelRefusal};
use crate::{
    games::{Move, TurnEffect},
    ids::PlayerId,
    refusal::Refusal,
    words::{Alphabet, Key, LetterSet, Pool},
};

pub const TIME_TO_SOLVE: Duration = Duration::from_secs(30);
pub const CONSONANTS_TO_PICK: usize = 3;
pub const VOWELS_TO_PICK: usize = 1;
const CONSONANTS_GIVEN: usize = 5;
/// The letters that the television show gives in English.
const GIVEN_IN_ENGLISH: &str = "RSTLNE";
/// The possible prizes of the bonus round, which are all equally likely.
const PRIZES: [u32; 5] = [2500, 5000, 7500, 10_000, 25_000];

impl Wheel {
    /// Records a picked letter, or once all are picked, judges an answer. A wrong answer costs
    /// nothing but time.
    pub(super) fn play_bonus(
        &mut self,
        player: PlayerId,
        attempt: &Move,
        pool: Pool,
        rng: &mut impl Rng,
    ) -> Result<TurnEffect, Refusal> {
        match (attempt, self.has_picked_all()) {
            (Move::Solve(typed), true) => {
                let answer = self.read_answer(typed, pool)?;
                self.round.append(player, answer);
                Ok(TurnEffect::KeepClock)
            }
            (_, true) => Err(WheelRefusal::OnlySolve.into()),
            (Move::Letter(typed) | Move::Wheel(WheelMove::Vowel(typed)), false) => {
                let pick = self.validate_pick(self.puzzle().read_letter(typed)?)?;
                self.round.append(player, pick);
                if self.has_picked_all() {
                    self.stage = Stage::Bonus { prize: PRIZES.choose(rng).copied() };
                }
                Ok(TurnEffect::KeepTurn)
            }
            (_, false) => Err(WheelRefusal::PickFirst.into()),
        }
    }

    /// Returns the move that picks a letter. Refuses a letter that is given or picked already, or
    /// one too many of its kind.
    pub(super) fn validate_pick(&self, key: Key) -> Result<Step, WheelRefusal> {
        let letter = self.alphabet.letter(key);
        let picked = self.picked_letters();
        if self.given_letters().contains(key) || picked.contains(key) {
            Err(WheelRefusal::AlreadyGivenOrPicked(letter))
        } else if self.vowels().contains(key) {
            let has_room = picked.without(self.consonants()).keys().count() < VOWELS_TO_PICK;
            has_room.then_some(Step::Vowel(letter)).ok_or(WheelRefusal::VowelPicked)
        } else {
            let has_room = picked.without(self.vowels()).keys().count() < CONSONANTS_TO_PICK;
            has_room.then_some(Step::Consonant(letter)).ok_or(WheelRefusal::ConsonantsPicked)
        }
    }

    pub(super) fn has_picked_all(&self) -> bool {
        self.picked_letters().keys().count() >= CONSONANTS_TO_PICK + VOWELS_TO_PICK
    }

    /// Returns the letters that the board shows. The picked ones appear together when the clock
    /// starts, so that no one can solve at leisure before their last pick.
    pub(super) fn bonus_letters_shown(&self) -> LetterSet {
        let picked =
            if self.has_picked_all() { self.picked_letters() } else { LetterSet::default() };
        picked.keys().fold(self.given_letters(), LetterSet::with)
    }

    pub(super) fn given_letters(&self) -> LetterSet {
        self.alphabet.letter_set(&self.given_text())
    }

    /// Returns the given letters in the order in which they are announced. Outside English they are
    /// the language's five commonest consonants and its commonest vowel.
    pub(super) fn given_text(&self) -> String {
        if self.alphabet == Alphabet::ENGLISH {
            return GIVEN_IN_ENGLISH.to_owned();
        }
        let (vowels, consonants): (Vec<char>, Vec<char>) =
            self.alphabet.by_frequency.chars().partition(|&it| self.alphabet.vowels.contains(it));
        consonants.iter().take(CONSONANTS_GIVEN).chain(vowels.first()).collect()
    }

    fn picked_letters(&self) -> LetterSet {
        self.round.puzzle(self.alphabet).guessed
    }
}
