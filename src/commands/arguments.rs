//! Holds the values sent with a request: a command's options, a form's fields, or the letter of a
//! pressed key.

use std::str::FromStr;

use serde_json::Value;

use super::Parameter;
use crate::player::Player;

/// The values of one request, by name. A getter returns `None` if the argument is missing or has
/// another type.
#[derive(Default)]
pub struct Arguments(Vec<(String, Argument)>);

pub enum Argument {
    Text(String),
    Integer(i64),
    Boolean(bool),
    Player(Player),
    File(Attachment),
}

/// A file that a user has attached to a command, and that has not been downloaded yet.
pub struct Attachment {
    pub name: String,
    pub url: String,
    /// The file's size, as Discord reports it.
    pub size_in_bytes: usize,
}

impl Arguments {
    /// The name of the argument that holds the letter of a pressed key.
    pub const LETTER: &str = "letter";

    pub fn add(&mut self, name: &str, argument: Argument) {
        self.0.push((name.to_owned(), argument));
    }

    pub fn extend(&mut self, others: Self) {
        self.0.extend(others.0);
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let Argument::Text(text) = self.get(name)? else { return None };
        Some(text)
    }

    pub fn text_or_empty(&self, name: &str) -> String {
        self.text(name).unwrap_or_default().to_owned()
    }

    /// Joins all text arguments that are not blank, such as a form's fields, with line breaks.
    pub fn all_text(&self) -> String {
        let texts = self.0.iter().filter_map(|(name, _)| self.text(name));
        texts.filter(|text| !text.trim().is_empty()).collect::<Vec<_>>().join("\n")
    }

    /// Parses the code of the choice that the user picked. Returns `None` if the argument is
    /// missing or the code is unknown.
    pub fn choice<T: FromStr>(&self, name: &str) -> Option<T> {
        self.text(name)?.parse().ok()
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        let Argument::Integer(integer) = self.get(name)? else { return None };
        Some(*integer)
    }

    pub fn boolean(&self, name: &str) -> Option<bool> {
        let Argument::Boolean(boolean) = self.get(name)? else { return None };
        Some(*boolean)
    }

    pub fn player(&self, name: &str) -> Option<&Player> {
        let Argument::Player(player) = self.get(name)? else { return None };
        Some(player)
    }

    pub fn file(&self, name: &str) -> Option<&Attachment> {
        let Argument::File(file) = self.get(name)? else { return None };
        Some(file)
    }

    /// Serializes a command's options as a compact JSON array, for the id of a button that repeats
    /// the request. Players and files are left out. The array is in the order of `parameters`, so
    /// a new option goes last.
    pub fn pack(&self, parameters: &[Parameter]) -> String {
        let value = |parameter: &Parameter| match self.get(parameter.name) {
            Some(Argument::Text(text)) => Value::from(text.trim()),
            Some(&Argument::Integer(integer)) => integer.into(),
            Some(&Argument::Boolean(boolean)) => boolean.into(),
            Some(Argument::Player(_) | Argument::File(_)) | None => Value::Null,
        };
        parameters.iter().map(value).collect::<Value>().to_string()
    }

    /// Reads the options that [`Self::pack`] wrote for the same `parameters`. An empty text holds
    /// no options, and any other that `pack` did not write gives `None`.
    pub fn unpack(packed: &str, parameters: &[Parameter]) -> Option<Self> {
        let mut arguments = Self::default();
        if packed.is_empty() {
            return Some(arguments);
        }
        for (parameter, value) in
            parameters.iter().zip(serde_json::from_str::<Vec<Value>>(packed).ok()?)
        {
            let argument = match value {
                Value::String(text) => Argument::Text(text),
                Value::Number(number) => Argument::Integer(number.as_i64()?),
                Value::Bool(boolean) => Argument::Boolean(boolean),
                Value::Null | Value::Array(_) | Value::Object(_) => continue,
            };
            arguments.add(parameter.name, argument);
        }
        Some(arguments)
    }

    fn get(&self, name: &str) -> Option<&Argument> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, argument)| argument)
    }
}
