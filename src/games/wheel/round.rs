//! A round of Wheel of Fortune: one phrase and the moves made on it. The revealed letters and
//! the money are derived from those moves.

use serde::{Deserialize, Serialize};

use super::{VOWEL_PRICE, Wedge};
use crate::{
    games::{
        moves::RecordedMove,
        puzzle::{Hint, Puzzle},
    },
    ids::PlayerId,
    words::{Alphabet, Entry},
};

/// One phrase and the moves made on it, oldest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    pub phrase: Entry,
    pub moves: Vec<RecordedMove<Step>>,
}

/// A validated move, as the round stores it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    Spin(Wedge),
    Consonant(char),
    Vowel(char),
    Answer {
        right: bool,
        /// A wrong answer in its list's spelling, if it is safe to quote.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shown: Option<String>,
    },
    Hint {
        #[serde(flatten)]
        hint: Hint,
        /// The money that the hint cost.
        #[serde(default)]
        price: u32,
    },
    /// The turn ended after a spin, before its consonant was called.
    Forfeit,
}

impl Step {
    /// Returns the consonant called or the vowel bought, or `None` for any other move, even a hint.
    pub fn letter(&self) -> Option<char> {
        match self {
            Self::Consonant(letter) | Self::Vowel(letter) => Some(*letter),
            _ => None,
        }
    }
}

impl Round {
    pub fn new(phrase: Entry) -> Self {
        Self { phrase, moves: Vec::new() }
    }

    /// Appends a validated move. Only a player's latest wrong answer is kept until the game
    /// advances, or the history could grow without limit.
    pub fn append(&mut self, player: PlayerId, step: Step) {
        let changes_nothing = |step: &Step| matches!(step, Step::Answer { right: false, .. });
        RecordedMove(player, step).append_to(&mut self.moves, changes_nothing);
    }

    pub fn steps(&self) -> impl DoubleEndedIterator<Item = &Step> {
        self.moves.iter().map(|RecordedMove(_, step)| step)
    }

    /// Returns the phrase together with what the moves so far have revealed of it.
    pub fn puzzle(&self, alphabet: Alphabet) -> Puzzle<'_> {
        Puzzle {
            guessed: self.steps().filter_map(|step| alphabet.key(step.letter()?)).collect(),
            is_answered: matches!(self.steps().next_back(), Some(Step::Answer { right: true, .. })),
            ..Puzzle::new(alphabet, &self.phrase)
        }
    }

    /// Returns the amount of the latest spin if only hints have followed it, which means that its
    /// consonant has still to be called.
    pub fn pending_spin(&self) -> Option<u32> {
        match self.steps().rfind(|step| !matches!(step, Step::Hint { .. })) {
            Some(Step::Spin(Wedge::Cash(amount))) => Some(*amount),
            _ => None,
        }
    }

    /// Returns the letters that hints have named.
    pub fn hinted_letters(&self) -> impl Iterator<Item = char> {
        self.steps().filter_map(|step| match step {
            Step::Hint { hint, .. } => Some(hint.letter),
            _ => None,
        })
    }

    /// Returns whether someone paid for a hint that named this letter. Such a letter earns no
    /// money, or buying hints would be the best strategy.
    fn was_bought_as_hint(&self, letter: char) -> bool {
        self.steps().any(|step| match step {
            Step::Hint { hint, price } => hint.letter == letter && *price > 0,
            _ => false,
        })
    }

    /// Returns whether the move is a wrong answer or a letter that the phrase lacks. No spin is a
    /// miss.
    pub fn is_miss(&self, alphabet: Alphabet, step: &Step) -> bool {
        let is_absent = |letter| Puzzle::new(alphabet, &self.phrase).occurrences(letter) == 0;
        matches!(step, Step::Answer { right: false, .. }) || step.letter().is_some_and(is_absent)
    }

    /// Returns the money that one side has in this round. `is_on_side` selects the side's players.
    pub fn money(&self, alphabet: Alphabet, is_on_side: impl Fn(PlayerId) -> bool) -> u32 {
        let puzzle = Puzzle::new(alphabet, &self.phrase);
        let mut money = 0_u32;
        let mut spun = 0;
        for RecordedMove(_, step) in
            self.moves.iter().filter(|RecordedMove(mover, _)| is_on_side(*mover))
        {
            match *step {
                Step::Spin(Wedge::Cash(amount)) => spun = amount,
                Step::Spin(Wedge::Bankrupt) => money = 0,
                Step::Consonant(letter) if self.was_bought_as_hint(letter) => {}
                Step::Consonant(letter) => money += spun * puzzle.occurrences(letter) as u32,
                Step::Vowel(_) => money = money.saturating_sub(VOWEL_PRICE),
                Step::Hint { price, .. } => money = money.saturating_sub(price),
                _ => {}
            }
        }
        money
    }
}
