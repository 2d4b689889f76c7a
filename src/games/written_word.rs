//! Defines a word or phrase that a player has written for others to guess.

use serde::{Deserialize, Serialize};

use crate::{
    commands::{Arguments, Field, Form},
    refusal::Refusal,
    words::{Alphabet, Blocklist, Entry, ListKind, screen::screen_text},
};

const SECRET: &str = "secret";
const CLUE: &str = "clue";

/// The secret and clue of a challenge or of one round of a party, as they were typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrittenWord {
    pub secret: String,
    pub clue: String,
}

impl WrittenWord {
    /// The form in which a player writes one. Other people could read a command's options.
    pub const FORM: Form = Form {
        title: "form-challenge",
        fields: &[
            Field::single_line(
                SECRET,
                "form-challenge-secret",
                ListKind::Phrases.max_entry_chars(),
            ),
            Field {
                is_required: false,
                ..Field::single_line(CLUE, "form-challenge-clue", Entry::MAX_CLUE)
            },
        ],
    };

    /// Reads the fields of a submitted [`Self::FORM`].
    pub fn from_form(fields: &Arguments) -> Self {
        Self { secret: fields.text_or_empty(SECRET), clue: fields.text_or_empty(CLUE) }
    }

    /// Refuses a secret or clue that has a link, a blocked word, or a word that is offensive in one
    /// of these languages.
    pub fn screen(&self, alphabets: &[Alphabet], blocked: &Blocklist) -> Result<(), Refusal> {
        screen_text(&self.secret, alphabets, blocked)?;
        screen_text(&self.clue, alphabets, blocked)?;
        Ok(())
    }
}
