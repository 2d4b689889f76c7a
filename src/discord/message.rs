//! Boards as Discord messages.

use std::panic::{AssertUnwindSafe, catch_unwind};

use bytes::Bytes;
use serde::Serialize;
use serde_json::{Value, json};

use super::{
    api::File,
    component::{Colour, Component},
    custom_id::CustomId,
};
use crate::{
    canvas,
    games::{Board, Button, KeyCap, KeyState, Picture, PlayerId},
    host::{GameRef, View},
    voice::{Locale, say},
};

pub const EPHEMERAL: u64 = 1 << 6;
const COMPONENTS_V2: u64 = 1 << 15;

const PICTURE_NAME: &str = "board.png";
const MOST_COMPONENTS: usize = 40;
const BUTTONS_A_ROW: usize = 5;
const MOST_MENU_ENTRIES: usize = 25;
const MOST_CONTENT: usize = 2000;
const MOST_TEXT: usize = 4000;

/// From richest to plainest: each is the fallback of the one before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Style {
    /// Every letter is a button
    Keyboard,
    /// The letters are in menus
    Classic,
    #[value(skip)]
    TextOnly,
}

impl Style {
    pub fn plainer(self) -> Option<Self> {
        match self {
            Self::Keyboard => Some(Self::Classic),
            Self::Classic => Some(Self::TextOnly),
            Self::TextOnly => None,
        }
    }
}

/// Something to say, with its picture drawn, that can still take any style.
pub struct Message {
    text: String,
    keys: Vec<KeyCap>,
    buttons: Vec<Button>,
    alt_text: Option<String>,
    file: Option<File>,
    game: Option<GameRef>,
    locale: Locale,
    /// The one person whom it may notify.
    pub ping: Option<PlayerId>,
    pub is_private: bool,
}

impl Message {
    pub fn of_page(page: Board, locale: Locale, is_private: bool, picture_size: u32) -> Self {
        let Board { text, keys, buttons, picture, .. } = page;
        // The move is saved by now, and the text alone is enough to play.
        let draw = |picture: &Picture| {
            catch_unwind(AssertUnwindSafe(|| canvas::render(&*picture.scene, picture_size))).ok()
        };
        let file = picture
            .as_ref()
            .and_then(draw)
            .map(|png| File { name: PICTURE_NAME.to_owned(), bytes: png.into() });
        let alt_text = picture.map(|picture| picture.alt_text);
        Self { text, keys, buttons, alt_text, file, game: None, locale, ping: None, is_private }
    }

    /// Takes the board out of the view, and leaves only its summary.
    pub fn of_view(view: &mut View, picture_size: u32) -> Self {
        let board = std::mem::take(&mut view.board);
        view.board.summary.clone_from(&board.summary);
        let page = Self::of_page(board, view.locale, view.is_private(), picture_size);
        Self { game: Some(view.game), ping: view.turn.filter(|_| view.turn_is_new), ..page }
    }

    pub fn private(text: String) -> Self {
        Self::of_page(text.into(), Locale::En, true, 0)
    }

    pub fn with_file(self, name: String, bytes: Bytes) -> Self {
        Self { file: Some(File { name, bytes }), ..self }
    }

    /// The richest style, up to `wanted`, that can hold it.
    pub fn style(&self, wanted: Style) -> Style {
        let buttons = self.keys.len() + self.buttons.len();
        let fits = 2 + buttons + buttons.div_ceil(BUTTONS_A_ROW) <= MOST_COMPONENTS;
        if self.game.is_some() && fits { wanted } else { wanted.max(Style::Classic) }
    }

    pub fn body(&self, style: Style, is_edit: bool) -> (Body, Option<File>) {
        let file = self.file.clone().filter(|_| style != Style::TextOnly);
        let mut body = Body::of_text(&self.text, style);
        let attachment =
            |file: &File| json!({ "id": 0, "filename": file.name, "description": self.alt_text });
        body.attachments.extend(file.iter().map(attachment));
        body.allowed_mentions.users.extend(self.ping.map(|player| player.0.to_string()));
        // Whether a message is private is fixed when it is created.
        if self.is_private && !is_edit {
            body.flags |= EPHEMERAL;
        }
        match style {
            Style::Keyboard => body.components.extend(self.keyboard_components()),
            // A daily game takes no typed moves, so it cannot do without its controls.
            Style::TextOnly if !self.is_private => {}
            Style::Classic | Style::TextOnly => body.components = self.classic_components(),
        }
        (body, file)
    }

    fn keyboard_components(&self) -> Vec<Component> {
        let picture = |file: &File| Component::picture(&file.name, self.alt_text.as_deref());
        let mut components: Vec<Component> = self.file.iter().map(picture).collect();
        let keys = self.keys.iter().map(|key| self.key(key));
        let buttons = self.buttons.iter().map(|button| self.button(button));
        // Actions get a row of their own where there is room.
        if keys.len().div_ceil(BUTTONS_A_ROW) + buttons.len().div_ceil(BUTTONS_A_ROW) <= 6 {
            components.extend(rows(keys).chain(rows(buttons)));
        } else {
            components.extend(rows(keys.chain(buttons)));
        }
        components
    }

    fn classic_components(&self) -> Vec<Component> {
        let open: Vec<&KeyCap> =
            self.keys.iter().filter(|key| key.state == KeyState::Open).collect();
        let menus = open.len().div_ceil(MOST_MENU_ENTRIES).max(1);
        let menus =
            open.chunks(open.len().div_ceil(menus).max(1)).enumerate().map(|(number, keys)| {
                let (first, last) = (keys[0], keys[keys.len() - 1]);
                let range = format!("{}–{}", first.letter, last.letter);
                let placeholder = match first.is_bought {
                    true => say!(self.locale, "menu-vowels"),
                    false => say!(self.locale, "menu-letters", range = range),
                };
                let id = self.id(verb_of(first), &number.to_string());
                Component::row(vec![Component::menu(
                    id,
                    placeholder,
                    keys.iter().map(|key| key.letter),
                )])
            });
        menus.chain(rows(self.buttons.iter().map(|button| self.button(button)))).collect()
    }

    fn key(&self, key: &KeyCap) -> Component {
        let colour = match key.state {
            KeyState::Open | KeyState::Locked => Colour::Grey,
            KeyState::Hit => Colour::Green,
            KeyState::Miss => Colour::Red,
        };
        let label = String::from(key.letter);
        let id = self.id(verb_of(key), &label);
        Component::button(label, colour, id, key.state != KeyState::Open)
    }

    fn button(&self, button: &Button) -> Component {
        let label = button.label(self.locale);
        let (verb, colour) = match button {
            Button::Define { url } => return Component::link(label, url),
            Button::Spin => ("spin", Colour::Blue),
            Button::Solve => ("solve", Colour::Blue),
            Button::Hint => ("hint", Colour::Blue),
            Button::Quit => ("quit", Colour::Red),
            Button::Join => ("join", Colour::Green),
            Button::Leave => ("leave", Colour::Grey),
            Button::PlayAgain => ("again", Colour::Blue),
            Button::ChallengeAgain => ("challenge", Colour::Blue),
            Button::Review => ("review", Colour::Grey),
            Button::Share => ("share", Colour::Blue),
            Button::Delete => ("forget", Colour::Red),
        };
        Component::button(label, colour, self.id(verb, ""), false)
    }

    fn id(&self, verb: &str, detail: &str) -> String {
        CustomId { verb, game: self.game, detail }.to_string()
    }
}

/// A message in one style. Every field is given, so that an edit leaves nothing of the one before.
#[derive(Default, Serialize)]
pub struct Body {
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    embeds: Option<Vec<Value>>,
    components: Vec<Component>,
    attachments: Vec<Value>,
    allowed_mentions: Mentions,
    flags: u64,
    #[serde(flatten)]
    pub nonce: Option<Value>,
}

#[derive(Default, Serialize)]
struct Mentions {
    /// Empty, so that no text can ping anyone by itself.
    parse: [&'static str; 0],
    users: Vec<String>,
}

impl Body {
    pub fn of_text(text: &str, style: Style) -> Self {
        let (content, embeds) = match style {
            Style::Keyboard => {
                let components = vec![Component::text(clip(text, MOST_TEXT))];
                return Self { components, flags: COMPONENTS_V2, ..Self::default() };
            }
            Style::Classic if length(text) > MOST_CONTENT => {
                ("", vec![json!({ "description": clip(text, MOST_TEXT) })])
            }
            Style::Classic | Style::TextOnly => (clip(text, MOST_CONTENT), Vec::new()),
        };
        Self { content: Some(content.to_owned()), embeds: Some(embeds), ..Self::default() }
    }
}

fn verb_of(key: &KeyCap) -> &'static str {
    if key.is_bought { "vowel" } else { "letter" }
}

fn rows(mut buttons: impl Iterator<Item = Component>) -> impl Iterator<Item = Component> {
    std::iter::from_fn(move || {
        let buttons: Vec<Component> = buttons.by_ref().take(BUTTONS_A_ROW).collect();
        (!buttons.is_empty()).then(|| Component::row(buttons))
    })
}

/// As Discord may count it.
fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// As many whole lines as fit.
fn clip(text: &str, limit: usize) -> &str {
    let mut text = text;
    while length(text) > limit {
        text = &text[..text.rfind('\n').unwrap_or_else(|| text.floor_char_boundary(limit))];
    }
    text
}
