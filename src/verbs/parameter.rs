//! A command's options.

use std::ops::RangeInclusive;

/// While an option is typed.
pub const MOST_SUGGESTIONS: usize = 25;

pub struct Parameter {
    pub name: &'static str,
    /// A message's id: `option-NAME`, unless the command has its own.
    pub description: String,
    pub takes: Takes,
    pub is_required: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Takes {
    /// Of any length, so that a slip gets our own explanation.
    Text,
    /// One of these codes, each named by the message `NAME-CODE`.
    Choice(Vec<&'static str>),
    Integer(RangeInclusive<u64>),
    Boolean,
    Player,
    File,
    Locale,
    Alphabet,
    Zone,
    /// The name of any list that can be played.
    List,
    /// The name of a list that the server has uploaded.
    OwnList,
    /// The name of a list with a change that can be taken back, even if that deleted it.
    ChangedList,
    NewListName,
    /// An entry of the list that the option `name` names.
    Entry,
}

impl Parameter {
    pub fn optional(name: &'static str, takes: Takes) -> Self {
        Self { name, description: format!("option-{name}"), takes, is_required: false }
    }

    pub fn required(name: &'static str, takes: Takes) -> Self {
        Self { is_required: true, ..Self::optional(name, takes) }
    }

    pub fn choice<T: Copy + Into<&'static str>>(name: &'static str, choices: &[T]) -> Self {
        Self::optional(name, Takes::Choice(choices.iter().map(|&choice| choice.into()).collect()))
    }

    pub fn described_by(self, id: &str) -> Self {
        Self { description: id.to_owned(), ..self }
    }
}
