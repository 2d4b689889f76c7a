//! The refusals that are specific to Wheel of Fortune.

use super::{HINT_PRICE, VOWEL_PRICE};
use crate::{i18n::Wording, refusal::Reason, words::Alphabet};

#[derive(Clone)]
pub enum WheelRefusal {
    SpinFirst,
    ConsonantDue,
    NotAConsonant,
    NotAVowel(Alphabet),
    CannotAffordVowel { earnings: u32 },
    CannotAffordHint { earnings: u32 },
    AlreadyHinted(char),
    NoVowelsLeft,
    NoConsonantsLeft,
    EmptyAnswer,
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
            Self::CannotAffordHint { earnings } => Wording::new("refuse-cannot-afford-hint")
                .number("price", HINT_PRICE)
                .number("amount", earnings),
            Self::AlreadyHinted(letter) => {
                Wording::new("refuse-already-hinted").text("letter", letter)
            }
            Self::NoVowelsLeft => Wording::new("refuse-no-vowels-left"),
            Self::NoConsonantsLeft => Wording::new("refuse-no-consonants-left"),
            Self::EmptyAnswer => Wording::new("refuse-empty-answer"),
            Self::RoundsNeedTurns => Wording::new("refuse-rounds-need-turns"),
        }
    }
}
