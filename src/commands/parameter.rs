//! Describes the options that a slash command accepts.

use std::ops::RangeInclusive;

/// The maximum number of autocomplete suggestions that Discord accepts for an option.
pub const MAX_SUGGESTIONS: usize = 25;

/// The definition of one option of a slash command.
pub struct Parameter {
    pub name: &'static str,
    /// The Fluent message id of the option's description: `option-NAME`, unless the command sets
    /// its own.
    pub description: String,
    pub value_type: ParameterType,
    pub is_required: bool,
}

/// The type of value that an option accepts, which also determines its choices or autocomplete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ParameterType {
    /// Text with no length limit in Discord, so that a mistake gets our own error message.
    Text,
    /// One of these codes. Each is labelled by the message `NAME-CODE`, where `NAME` is the
    /// option's name.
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
    /// The name of a list with a change that can be undone, even if that change deleted the list.
    UndoableList,
    /// The name to save a list under. It has a length limit and no autocomplete.
    NewListName,
    /// An entry of the list given in the command's `name` option.
    Entry,
}

impl Parameter {
    pub fn optional(name: &'static str, value_type: ParameterType) -> Self {
        Self { name, description: format!("option-{name}"), value_type, is_required: false }
    }

    pub fn required(name: &'static str, value_type: ParameterType) -> Self {
        Self { is_required: true, ..Self::optional(name, value_type) }
    }

    /// Creates an optional option whose value must be one of `choices`.
    pub fn choice<T: Copy + Into<&'static str>>(name: &'static str, choices: &[T]) -> Self {
        Self::optional(
            name,
            ParameterType::Choice(choices.iter().map(|&choice| choice.into()).collect()),
        )
    }

    /// Uses the Fluent message `id` as the description, instead of `option-NAME`.
    pub fn described_by(self, id: &str) -> Self {
        Self { description: id.to_owned(), ..self }
    }
}
