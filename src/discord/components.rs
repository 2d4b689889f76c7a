//! A board's keys and buttons as Discord's components.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::custom_id;
use crate::{
    board::{Button, Choice, Colour, KeyCap, KeyState, Link},
    host::GameRef,
    voice::{Locale, say},
};

const MOST_COMPONENTS: usize = 40;
/// A keyboard board's text and its picture.
const COMPONENTS_ABOVE_THE_KEYS: usize = 2;
const BUTTONS_A_ROW: usize = 5;
const MOST_MENU_ENTRIES: usize = 25;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Component {
    Row(CreateActionRow),
    /// serenity has no builders for Components V2.
    V2(Value),
}

impl Component {
    pub fn text(content: &str) -> Self {
        Self::V2(json!({ "type": 10, "content": content }))
    }

    pub fn picture(file_name: &str, alt_text: Option<&str>) -> Self {
        let media = json!({ "url": format!("attachment://{file_name}") });
        Self::V2(json!({ "type": 12, "items": [{ "media": media, "description": alt_text }] }))
    }
}

/// All that can be pressed on one message.
pub struct Controls {
    pub keys: Vec<KeyCap>,
    pub choices: Vec<Choice>,
    pub buttons: Vec<Button>,
    pub links: Vec<Link>,
    pub game: Option<GameRef>,
    pub subject: String,
    pub locale: Locale,
}

impl Controls {
    pub fn fit_a_keyboard(&self) -> bool {
        let buttons = self.keys.len() + self.choices.len() + self.buttons.len() + self.links.len();
        fit_in_rows(&[buttons])
    }

    /// Every letter is a button. The actions begin a row of their own where one more fits.
    pub fn as_keyboard(&self) -> Vec<Component> {
        let mut keys: Vec<CreateButton> = self.keys.iter().map(|key| self.key(key)).collect();
        let actions = self.actions();
        if fit_in_rows(&[keys.len(), actions.len()]) {
            return rows(keys).chain(rows(actions)).collect();
        }
        keys.extend(actions);
        rows(keys).collect()
    }

    /// The open letters are shared evenly between as few menus as hold them.
    pub fn as_menus(&self) -> Vec<Component> {
        let open: Vec<&KeyCap> =
            self.keys.iter().filter(|key| key.state == KeyState::Open).collect();
        let menu_count = open.len().div_ceil(MOST_MENU_ENTRIES).max(1);
        let keys_a_menu = open.len().div_ceil(menu_count).max(1);
        let menus =
            open.chunks(keys_a_menu).enumerate().map(|(number, keys)| self.menu(number, keys));
        menus.chain(rows(self.actions())).collect()
    }

    fn key(&self, key: &KeyCap) -> CreateButton {
        let (colour, mark) = match key.state {
            KeyState::Open | KeyState::Locked => (Colour::Grey, ""),
            KeyState::Hit => (Colour::Green, "✓"),
            KeyState::Miss => (Colour::Red, "✗"),
        };
        let letter = String::from(key.letter);
        CreateButton::new(custom_id::write(key.purpose.verb, self.game, &letter))
            .label(letter + mark)
            .style(style(colour))
            .disabled(key.state != KeyState::Open)
    }

    /// `keys` is not empty.
    fn menu(&self, number: usize, keys: &[&KeyCap]) -> Component {
        let purpose = keys[0].purpose;
        let range = format!("{}–{}", keys[0].letter, keys[keys.len() - 1].letter);
        let options =
            keys.iter().map(|key| CreateSelectMenuOption::new(key.letter, key.letter)).collect();
        let id = custom_id::write(purpose.verb, self.game, &number.to_string());
        let menu = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
            .placeholder(say!(self.locale, purpose.menu_label, range = range));
        Component::Row(CreateActionRow::SelectMenu(menu))
    }

    fn actions(&self) -> Vec<CreateButton> {
        let button = |button: &Button| {
            CreateButton::new(custom_id::write(button.verb, self.game, &self.subject))
                .label(say!(self.locale, button.label))
                .style(style(button.colour))
        };
        let link =
            |link: &Link| CreateButton::new_link(&link.url).label(say!(self.locale, link.label));
        let choice = |choice: &Choice| {
            CreateButton::new(custom_id::write(choice.verb, self.game, &choice.detail))
                .label(&choice.label)
                .style(style(Colour::Blue))
        };
        let buttons = self.choices.iter().map(choice).chain(self.buttons.iter().map(button));
        buttons.chain(self.links.iter().map(link)).collect()
    }
}

/// Whether a keyboard board has room for groups of so many buttons, each in its own rows.
fn fit_in_rows(groups: &[usize]) -> bool {
    let components = groups.iter().map(|buttons| buttons + buttons.div_ceil(BUTTONS_A_ROW));
    COMPONENTS_ABOVE_THE_KEYS + components.sum::<usize>() <= MOST_COMPONENTS
}

fn style(colour: Colour) -> ButtonStyle {
    match colour {
        Colour::Blue => ButtonStyle::Primary,
        Colour::Grey => ButtonStyle::Secondary,
        Colour::Green => ButtonStyle::Success,
        Colour::Red => ButtonStyle::Danger,
    }
}

fn rows(buttons: Vec<CreateButton>) -> impl Iterator<Item = Component> {
    let mut buttons = buttons.into_iter();
    std::iter::from_fn(move || {
        let row: Vec<CreateButton> = buttons.by_ref().take(BUTTONS_A_ROW).collect();
        (!row.is_empty()).then_some(Component::Row(CreateActionRow::Buttons(row)))
    })
}
