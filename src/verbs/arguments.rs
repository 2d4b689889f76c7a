//! What came with a request: a command's options, a form's fields, or the letter on a key.

use std::str::FromStr;

use crate::player::Player;

#[derive(Default)]
pub struct Arguments(Vec<(String, Argument)>);

pub enum Argument {
    Text(String),
    Integer(i64),
    Boolean(bool),
    Player(Player),
    File(Attachment),
}

pub struct Attachment {
    pub name: String,
    pub url: String,
    pub bytes: usize,
}

impl Arguments {
    /// The name under which a key brings its letter.
    pub const LETTER: &str = "letter";

    pub fn add(&mut self, name: &str, argument: Argument) {
        self.0.push((name.to_owned(), argument));
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        let Argument::Text(text) = self.get(name)? else { return None };
        Some(text)
    }

    pub fn text_or_empty(&self, name: &str) -> String {
        self.text(name).unwrap_or_default().to_owned()
    }

    /// The value whose code was picked.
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

    fn get(&self, name: &str) -> Option<&Argument> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, argument)| argument)
    }
}
