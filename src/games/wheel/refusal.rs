//! The refusals that are specific to Wheel of Fortune.

use super::{HINT_PRICE, VOWEL_PRICE};
use crate::{i18n::Wording, refusal::Reason, words::Alphabet};

#[derive(Clone)]
pub enum WheelRefusal {
    SpinFirst,
    ConsonantDue,
    NotAConsonant,
    NotAVowel(Alphabet),
    CannotAffordVowel {
        earnings: u32,
    },
    /// The player can neither buy a vowel nor spin for the money, as only vowels are left.
    CannotAffordLastVowels {
        earnings: u32,
    },
    CannotAffordHint {
        earnings: u32,
    },
    AlreadyHinted(char),
    NoVowelsLeft,
    NoConsonantsLeft,
    OnlyVowelsLeft,
    EmptyAnswer,
    /// Only an answer is allowed in a toss-up, and in a bonus round once its letters are picked.
    OnlySolve,
    LockedOut,
    /// In a bonus round, the letters must be picked before any other move.
    PickFirst,
    ConsonantsPicked,
    VowelPicked,
    AlreadyGivenOrPicked(char),
    RoundsNeedTurns,
}

impl Reason for WheelRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::SpinFirst => Wording::new("refuse-spin-first"),
            Self::ConsonantDue => Wording::new("refuse-consonant-due"),
            Self::NotAConsonant => Wording::new("refuse-not-a-consonant"),
            Self::NotAVowel(alphabet) => {
                Wording::new("refuse-not-a-vowel").text("letters", alphabet.vowels)
            }
            Self::CannotAffordVowel { earnings } => Wording::new("refuse-cannot-afford-vowel")
                .number("price", VOWEL_PRICE)
                .number("amount", earnings),
            Self::CannotAffordLastVowels { earnings } => {
                Wording::new("refuse-cannot-afford-last-vowels")
                    .number("price", VOWEL_PRICE)
                    .number("amount", earnings)
            }
            Self::CannotAffordHint { earnings } => Wording::new("refuse-cannot-afford-hint")
                .number("price", HINT_PRICE)
                .number("amount", earnings),
            Self::AlreadyHinted(letter) => {
                Wording::new("refuse-already-hinted").text("letter", letter)
            }
            Self::NoVowelsLeft => Wording::new("refuse-no-vowels-left"),
            Self::NoConsonantsLeft => Wording::new("refuse-no-consonants-left"),
            Self::OnlyVowelsLeft => Wording::new("refuse-only-vowels-left"),
            Self::OnlySolve => Wording::new("refuse-only-solve"),
            Self::LockedOut => Wording::new("refuse-locked-out"),
            Self::PickFirst => Wording::new("refuse-pick-first"),
            Self::ConsonantsPicked => Wording::new("refuse-consonants-picked"),
            Self::VowelPicked => Wording::new("refuse-vowel-picked"),
            Self::AlreadyGivenOrPicked(letter) => {
                Wording::new("refuse-letter-given").text("letter", letter)
            }
            Self::EmptyAnswer => Wording::new("refuse-empty-answer"),
            Self::RoundsNeedTurns => Wording::new("refuse-rounds-need-turns"),
        }
    }
}
