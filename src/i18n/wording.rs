//! Represents a message that is chosen before the reader's language is known.

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Locale, translate};

/// A Fluent message id with its arguments, to be translated later. Text that users supplied must go
/// through [`escape`](super::markdown::escape) first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wording {
    pub id: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Value {
    Number(i64),
    Text(String),
    Wording(Wording),
}

impl Wording {
    pub fn new(id: &'static str) -> Self {
        Self { id, values: Vec::new() }
    }

    /// Adds a numeric argument. A number that does not fit an `i64` becomes `i64::MAX`.
    pub fn number(self, name: &'static str, number: impl TryInto<i64>) -> Self {
        self.with(name, Value::Number(number.try_into().unwrap_or(i64::MAX)))
    }

    /// Adds a text argument as it is, so text that users supplied must already be escaped.
    pub fn text(self, name: &'static str, text: impl Into<String>) -> Self {
        self.with(name, Value::Text(text.into()))
    }

    /// Adds an argument that is itself a message, to be translated into the same language.
    pub fn nested(self, name: &'static str, wording: Self) -> Self {
        self.with(name, Value::Wording(wording))
    }

    pub fn translate(&self, locale: Locale) -> String {
        let mut arguments = FluentArgs::new();
        for (name, value) in &self.values {
            let value: FluentValue = match value {
                Value::Number(number) => number.into(),
                Value::Text(text) => text.into(),
                Value::Wording(wording) => wording.translate(locale).into(),
            };
            arguments.set(*name, value);
        }
        translate(locale, self.id, &arguments)
    }

    fn with(mut self, name: &'static str, value: Value) -> Self {
        self.values.push((name, value));
        self
    }
}
