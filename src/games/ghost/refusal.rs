//! The refusals that are specific to Ghost Word.

use crate::{
    i18n::Wording,
    refusal::Reason,
    words::{Alphabet, EntryError},
};

#[derive(Clone)]
pub enum GhostRefusal {
    WrongLength {
        letters: usize,
    },
    AlreadyAnswered,
    NoWheelHere,
    NoHintsInTest,
    TestNeedsRace,
    PoltergeistCannotRace,
    PoltergeistHasNoClue,
    /// The secret written for a challenge cannot be played in this alphabet, for the given reason.
    Unplayable(EntryError, Alphabet),
}

impl Reason for GhostRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::WrongLength { letters } => {
                Wording::new("refuse-wrong-length").number("count", letters)
            }
            Self::AlreadyAnswered => Wording::new("refuse-already-answered"),
            Self::NoWheelHere => Wording::new("refuse-no-wheel-here"),
            Self::NoHintsInTest => Wording::new("refuse-no-hints-in-test"),
            Self::TestNeedsRace => Wording::new("refuse-test-needs-race"),
            Self::PoltergeistCannotRace => Wording::new("refuse-poltergeist-cannot-race"),
            Self::PoltergeistHasNoClue => Wording::new("refuse-poltergeist-has-no-clue"),
            Self::Unplayable(error, alphabet) => Wording::new("refuse-unplayable")
                .nested("reason", error.wording())
                .text("letters", alphabet.letters),
        }
    }
}
