//! Describes the messages that the bot shows, as plain data that both Discord and the terminal can
//! present.

use crate::{
    canvas::{Scene, chart::Chart},
    ids::PlayerId,
};

/// A game's board, or any other page with text and perhaps a picture and buttons.
#[derive(Default)]
pub struct Page {
    /// The text, in Markdown. A game must be playable from it alone, without the picture.
    pub text: String,
    /// The single line that this message is reduced to if a newer board replaces it and it cannot
    /// be deleted.
    pub summary: String,
    pub picture: Option<Picture>,
    pub menus: Vec<Menu>,
    pub keys: Vec<LetterKey>,
    pub dynamic_buttons: Vec<DynamicButton>,
    pub buttons: Vec<Button>,
    /// The argument that the buttons carry in their ids if they do not belong to a game, such as a
    /// page number.
    pub button_argument: String,
    pub links: Vec<Link>,
}

impl From<String> for Page {
    fn from(text: String) -> Self {
        Self { text, ..Self::default() }
    }
}

impl Page {
    /// Returns a copy of the page that has only its text and its buttons.
    pub fn text_and_buttons(&self) -> Self {
        Self {
            dynamic_buttons: self.dynamic_buttons.clone(),
            buttons: self.buttons.clone(),
            button_argument: self.button_argument.clone(),
            ..self.text.clone().into()
        }
    }

    pub fn add_line(&mut self, line: impl AsRef<str>) {
        if !self.text.is_empty() {
            self.text.push('\n');
        }
        self.text.push_str(line.as_ref());
    }

    /// Inserts a line after the first line of the text.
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

/// A page's picture, not yet rendered, with its text for screen readers.
pub struct Picture {
    pub alt_text: String,
    pub scene: Box<dyn Scene>,
}

impl Picture {
    pub fn from_chart(chart: Chart) -> Self {
        Self { alt_text: chart.title.clone(), scene: Box::new(chart) }
    }
}

/// One letter key on a board's keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LetterKey {
    pub letter: char,
    pub state: KeyState,
    pub command: KeyCommand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyState {
    /// The letter is unused and can be played.
    Open,
    /// The letter is unused but cannot be played at the moment, such as a vowel that the player
    /// cannot buy.
    Locked,
    Hit,
    Miss,
}

/// The command that a letter key runs, and the label for a menu of such keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyCommand {
    /// The name of the command that the key runs. Messages already posted carry it, so it must
    /// never change.
    pub command: &'static str,
    /// The id of the translated message that labels a menu of such keys.
    pub menu_label: &'static str,
}

/// A menu that sets one thing, and shows what is chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Menu {
    /// The name of the command that an entry runs.
    pub command: &'static str,
    pub entries: Vec<MenuEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MenuEntry {
    pub label: String,
    pub description: Option<String>,
    /// The argument that the entry passes to the command. It must say what it sets, as two menus
    /// are joined into one where a message has no room for both.
    pub argument: String,
    pub is_chosen: bool,
}

impl Menu {
    /// The most entries that Discord allows in a menu.
    pub const MAX_ENTRIES: usize = 25;
}

/// A button with a fixed command and a translated label.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    /// The name of the command that the button runs. If the button is on a game's board, the boards
    /// of stored games carry this name, and it must never change.
    pub command: &'static str,
    /// The id of the translated message that labels the button.
    pub label: &'static str,
    pub colour: Colour,
}

impl Button {
    pub const fn new(command: &'static str, label: &'static str, colour: Colour) -> Self {
        Self { command, label, colour }
    }
}

/// A button that is built for one page. Its label is literal text, which a user may have written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DynamicButton {
    pub command: &'static str,
    pub label: String,
    /// The argument that this button passes to its command.
    pub argument: String,
    pub colour: Colour,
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
    /// The id of the translated message that labels the link.
    pub label: &'static str,
    pub url: String,
}
