//! Boards as Discord messages. serenity has no builders for Components V2, so this is plain JSON.

use bytes::Bytes;
use serde_json::{Value, json};

use super::{api::File, custom_id::CustomId};
use crate::{
    canvas,
    games::{Board, Button, KeyCap, KeyState, PlayerId},
    host::{GameRef, View},
    voice::say,
    words::Language,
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
    language: Language,
    /// The one person whom it may notify.
    pub ping: Option<PlayerId>,
    pub is_private: bool,
}

impl Message {
    pub fn of_page(page: Board, language: Language, is_private: bool, picture_size: u32) -> Self {
        let Board { text, keys, buttons, picture, .. } = page;
        let file = picture.as_ref().map(|picture| File {
            name: PICTURE_NAME.to_owned(),
            bytes: canvas::render(&*picture.scene, picture_size).into(),
        });
        let alt_text = picture.map(|picture| picture.alt_text);
        Self { text, keys, buttons, alt_text, file, game: None, language, ping: None, is_private }
    }

    /// Takes the board out of the view, and leaves only its summary.
    pub fn of_view(view: &mut View, picture_size: u32) -> Self {
        let board = std::mem::take(&mut view.board);
        view.board.summary.clone_from(&board.summary);
        let page = Self::of_page(board, view.language, view.is_private(), picture_size);
        Self { game: Some(view.game), ping: view.turn.filter(|_| view.turn_is_new), ..page }
    }

    pub fn private(text: String) -> Self {
        Self::of_page(text.into(), Language::ENGLISH, true, 0)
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

    /// Every field is given, so that an edit leaves nothing of the message before.
    pub fn body(&self, style: Style, is_edit: bool) -> (Value, Option<File>) {
        let file = self.file.clone().filter(|_| style != Style::TextOnly);
        let attachment =
            |file: &File| json!({ "id": 0, "filename": file.name, "description": self.alt_text });
        let pings: Vec<String> = self.ping.iter().map(|player| player.0.to_string()).collect();
        let mut body = json!({ "allowed_mentions": { "parse": [], "users": pings } });
        body["attachments"] = file.iter().map(attachment).collect();
        // Whether a message is private is fixed when it is created.
        let privacy = if self.is_private && !is_edit { EPHEMERAL } else { 0 };
        body["flags"] = (privacy | if style == Style::Keyboard { COMPONENTS_V2 } else { 0 }).into();
        body["components"] = match style {
            Style::Keyboard => self.keyboard_components(),
            Style::Classic => self.classic_components(),
            // A daily game takes no typed moves, so it cannot do without its controls.
            Style::TextOnly if self.is_private => self.classic_components(),
            Style::TextOnly => Vec::new(),
        }
        .into();
        if style == Style::Classic && length(&self.text) > MOST_CONTENT {
            body["content"] = "".into();
            body["embeds"] = json!([{ "description": clip(&self.text, MOST_TEXT) }]);
        } else if style != Style::Keyboard {
            body["content"] = clip(&self.text, MOST_CONTENT).into();
            body["embeds"] = json!([]);
        }
        (body, file)
    }

    fn keyboard_components(&self) -> Vec<Value> {
        let mut components = vec![json!({ "type": 10, "content": clip(&self.text, MOST_TEXT) })];
        components.extend(self.file.iter().map(|file| {
            let item = json!({ "media": { "url": format!("attachment://{}", file.name) }, "description": self.alt_text });
            json!({ "type": 12, "items": [item] })
        }));
        let keys = self.keys.iter().map(|key| self.key(key));
        let buttons = self.buttons.iter().map(|button| self.button(button));
        // Actions get a row of their own where there is room.
        let rows_apart =
            self.keys.len().div_ceil(BUTTONS_A_ROW) + self.buttons.len().div_ceil(BUTTONS_A_ROW);
        if rows_apart <= 6 {
            components.extend(rows(keys).chain(rows(buttons)));
        } else {
            components.extend(rows(keys.chain(buttons)));
        }
        components
    }

    fn classic_components(&self) -> Vec<Value> {
        let open: Vec<&KeyCap> =
            self.keys.iter().filter(|key| key.state == KeyState::Open).collect();
        let menus = open.len().div_ceil(MOST_MENU_ENTRIES).max(1);
        let menus = open.chunks(open.len().div_ceil(menus).max(1)).enumerate().map(|(number, keys)| {
            let (first, last) = (keys[0], keys[keys.len() - 1]);
            let placeholder = match first.is_bought {
                true => say!(self.language, "menu-vowels"),
                false => say!(self.language, "menu-letters", range = format!("{}–{}", first.letter, last.letter)),
            };
            let options: Value = keys.iter().map(|key| json!({ "label": key.letter, "value": key.letter })).collect();
            let id = self.id(verb_of(first), &number.to_string());
            row(vec![json!({ "type": 3, "custom_id": id, "placeholder": placeholder, "options": options })])
        });
        menus.chain(rows(self.buttons.iter().map(|button| self.button(button)))).collect()
    }

    fn key(&self, key: &KeyCap) -> Value {
        let colour = match key.state {
            KeyState::Open | KeyState::Locked => Colour::Grey,
            KeyState::Hit => Colour::Green,
            KeyState::Miss => Colour::Red,
        };
        let id = self.id(verb_of(key), key.letter.encode_utf8(&mut [0; 4]));
        let mut button =
            json!({ "type": 2, "style": colour as u8, "label": key.letter, "custom_id": id });
        if key.state != KeyState::Open {
            button["disabled"] = true.into();
        }
        button
    }

    fn button(&self, button: &Button) -> Value {
        let label = button.label(self.language);
        let (verb, colour) = match button {
            Button::Define { url } => {
                return json!({ "type": 2, "style": Colour::Link as u8, "label": label, "url": url });
            }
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
        json!({ "type": 2, "style": colour as u8, "label": label, "custom_id": self.id(verb, "") })
    }

    fn id(&self, verb: &str, detail: &str) -> String {
        CustomId { verb, game: self.game, detail }.to_string()
    }
}

/// A replaced board, as its single line.
pub fn folded(summary: &str, style: Style) -> Value {
    let mut body = json!({ "attachments": [], "allowed_mentions": { "parse": [] } });
    if style == Style::Keyboard {
        body["flags"] = COMPONENTS_V2.into();
        body["components"] = json!([{ "type": 10, "content": summary }]);
    } else {
        (body["content"], body["components"], body["embeds"]) =
            (summary.into(), json!([]), json!([]));
    }
    body
}

/// Discord's button styles.
enum Colour {
    Blue = 1,
    Grey,
    Green,
    Red,
    Link,
}

fn verb_of(key: &KeyCap) -> &'static str {
    if key.is_bought { "vowel" } else { "letter" }
}

fn row(components: Vec<Value>) -> Value {
    Value::from_iter([("type", Value::from(1)), ("components", components.into())])
}

fn rows(mut buttons: impl Iterator<Item = Value>) -> impl Iterator<Item = Value> {
    std::iter::from_fn(move || {
        let buttons: Vec<Value> = buttons.by_ref().take(BUTTONS_A_ROW).collect();
        (!buttons.is_empty()).then(|| row(buttons))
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
