//! What a player is shown, as plain data that either front end can present.

use super::{Names, PlayerId};
use crate::{
    canvas::{Scene, chart::Chart},
    voice::{Locale, say},
};

/// A game's board, or any other page with text and perhaps a picture and buttons.
#[derive(Default)]
pub struct Board {
    /// Markdown, and enough to play by.
    pub text: String,
    /// The single line that stays once a newer board replaces this one.
    pub summary: String,
    pub picture: Option<Picture>,
    pub keys: Vec<KeyCap>,
    pub buttons: Vec<Button>,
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
    /// Whether pressing it buys a vowel, rather than guessing.
    pub is_bought: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyState {
    Open,
    /// Unused, but not to be had just now.
    Locked,
    Hit,
    Miss,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Button {
    Spin,
    Solve,
    Hint,
    Quit,
    Join,
    Leave,
    PlayAgain,
    /// Playing a challenge again takes a new secret.
    ChallengeAgain,
    Review,
    Share,
    Define {
        url: String,
    },
    /// Confirms `/forget`.
    Delete,
}

impl Button {
    pub fn label(&self, locale: Locale) -> String {
        let id = match self {
            Self::Spin => "button-spin",
            Self::Solve => "button-solve",
            Self::Hint => "button-hint",
            Self::Quit => "button-quit",
            Self::Join => "button-join",
            Self::Leave => "button-leave",
            Self::PlayAgain | Self::ChallengeAgain => "button-again",
            Self::Review => "button-review",
            Self::Share => "button-share",
            Self::Define { .. } => "button-define",
            Self::Delete => "button-delete",
        };
        say!(locale, id)
    }
}

/// What a game needs to know of its table in order to show itself.
pub struct Audience<'a> {
    pub locale: Locale,
    pub names: &'a Names,
    pub seats: &'a [PlayerId],
    pub to_move: Option<PlayerId>,
    /// Whether something has happened at the table since the game's last move.
    pub has_news: bool,
}
