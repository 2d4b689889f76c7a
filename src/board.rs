//! What people are shown, as plain data that either front end can present.

use crate::{
    canvas::{Scene, chart::Chart},
    ids::PlayerId,
};

/// A game's board, or any other page with text and perhaps a picture and buttons.
#[derive(Default)]
pub struct Board {
    /// Markdown, and enough to play by.
    pub text: String,
    /// The single line that stays if a newer board replaces this one, and it cannot be deleted.
    pub summary: String,
    pub picture: Option<Picture>,
    pub keys: Vec<KeyCap>,
    pub choices: Vec<Choice>,
    pub buttons: Vec<Button>,
    /// What its buttons are about, where that is no game.
    pub subject: String,
    pub links: Vec<Link>,
}

impl From<String> for Board {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Board {
    pub fn add_line(&mut self, line: impl AsRef<str>) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(line.as_ref());
    }

    /// Inserts a line after the first.
    pub fn add_under_title(&mut self, line: &str) {
        let title_end = self.text.find('\n').unwrap_or(self.text.len());
        self.text.insert_str(title_end, &format!("\n{line}"));
    }

    pub fn add_lines(&mut self, lines: impl IntoIterator<Item = String>) {
        for line in lines {
            self.add_line(line);
        }
    }
}

/// Who may see a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    Everyone,
    Only(PlayerId),
}

pub struct Picture {
    pub alt_text: String,
    pub scene: Box<dyn Scene>,
}

impl Picture {
    pub fn of_chart(chart: Chart) -> Self {
        Self { alt_text: chart.title.clone(), scene: Box::new(chart) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCap {
    pub letter: char,
    pub state: KeyState,
    pub purpose: KeyPurpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyState {
    Open,
    /// Unused, but not to be had just now.
    Locked,
    Hit,
    Miss,
}

/// What pressing a letter does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyPurpose {
    /// Old boards carry it for good, so it never changes.
    pub verb: &'static str,
    /// The message on a menu of such keys.
    pub menu_label: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    /// Old boards carry it for good, so it never changes.
    pub verb: &'static str,
    /// A message's id.
    pub label: &'static str,
    pub colour: Colour,
}

impl Button {
    pub const fn new(verb: &'static str, label: &'static str, colour: Colour) -> Self {
        Self { verb, label, colour }
    }
}

/// A button that is made for one page, with a label that may be someone's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub verb: &'static str,
    pub label: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Blue,
    Grey,
    Green,
    Red,
}

/// A button that opens a web page.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    /// A message's id.
    pub label: &'static str,
    pub url: String,
}
