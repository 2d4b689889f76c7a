//! Converts a page's menus, letter keys and buttons into Discord message components.

use serde::Serialize;
use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption,
};

use super::custom_id;
use crate::{
    host::GameRef,
    i18n::{Locale, say},
    page::{Button, Colour, DynamicButton, KeyState, LetterKey, Link, Menu, MenuEntry},
};

const MAX_COMPONENTS: usize = 40;
/// The components that a keyboard-style board needs for its text and its picture.
const COMPONENTS_ABOVE_THE_KEYS: usize = 2;
const BUTTONS_PER_ROW: usize = 5;
/// The most rows in a message that is not in the keyboard style.
const MAX_CLASSIC_ROWS: usize = 5;

/// A top-level element of a message: a row of controls, a text or a picture.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Component {
    Row(CreateActionRow),
    /// A Components V2 element as raw JSON, as serenity has no builders for these.
    V2(Value),
}

impl Component {
    pub fn text(content: &str) -> Self {
        Self::V2(json!({ "type": 10, "content": content }))
    }

    /// Creates a media gallery that shows the message's attachment of this name.
    pub fn picture(file_name: &str, alt_text: Option<&str>) -> Self {
        let media = json!({ "url": format!("attachment://{file_name}") });
        Self::V2(json!({ "type": 12, "items": [{ "media": media, "description": alt_text }] }))
    }
}

/// All the menus, keys, buttons and links of one message. No page has both menus and keys.
pub struct Controls {
    pub menus: Vec<Menu>,
    pub keys: Vec<LetterKey>,
    pub dynamic_buttons: Vec<DynamicButton>,
    pub buttons: Vec<Button>,
    pub links: Vec<Link>,
    pub game: Option<GameRef>,
    /// The argument in the custom id of each of `buttons`, such as the player whom they concern.
    pub button_argument: String,
    pub locale: Locale,
}

impl Controls {
    /// Returns whether one message has room for every control as a button.
    pub fn fit_a_keyboard(&self) -> bool {
        let buttons =
            self.keys.len() + self.dynamic_buttons.len() + self.buttons.len() + self.links.len();
        fit_in_rows(&[buttons])
    }

    /// Lays out the controls with a button for each letter. The other buttons start a new row if
    /// the component limit allows it.
    pub fn as_keyboard(&self) -> Vec<Component> {
        let mut keys: Vec<CreateButton> =
            self.keys.iter().map(|key| self.key_button(key)).collect();
        let actions = self.action_buttons();
        if fit_in_rows(&[keys.len(), actions.len()]) {
            let menus = self.choice_menus(self.menus.len());
            return menus.into_iter().chain(rows(keys)).chain(rows(actions)).collect();
        }
        keys.extend(actions);
        rows(keys).collect()
    }

    /// Lays out the controls with the letters in select menus, split evenly between as few menus as
    /// possible. The other buttons follow. Used letters stay in their menu with a mark, so that no
    /// letter moves during play. A menu is left out only if none of its letters can be played.
    pub fn as_menus(&self) -> Vec<Component> {
        let menu_count = self.keys.len().div_ceil(Menu::MAX_ENTRIES).max(1);
        let keys_per_menu = self.keys.len().div_ceil(menu_count).max(1);
        let menus = (self.keys.chunks(keys_per_menu).enumerate())
            .filter(|(_, keys)| keys.iter().any(|key| key.state == KeyState::Open))
            .map(|(number, keys)| self.letter_menu(number, keys));
        let buttons: Vec<Component> = rows(self.action_buttons()).collect();
        let choices = self.choice_menus(MAX_CLASSIC_ROWS.saturating_sub(buttons.len()));
        choices.into_iter().chain(menus).chain(buttons).collect()
    }

    /// Builds the page's menus, other than those of letters, in at most `max_rows` rows. If there
    /// are too many, the last ones are merged into one menu.
    fn choice_menus(&self, max_rows: usize) -> Vec<Component> {
        let (alone, sharing) =
            self.menus.split_at(self.menus.len().min(max_rows.saturating_sub(1)));
        let groups = alone.chunks(1).chain([sharing]).filter(|group| !group.is_empty());
        groups.enumerate().map(|(number, group)| self.choice_menu(number, group)).collect()
    }

    /// Builds one select menu with the entries of `menus`, which must not be empty. Discord can
    /// mark only one entry as chosen, so if there are several menus, the placeholder names their
    /// choices.
    fn choice_menu(&self, number: usize, menus: &[Menu]) -> Component {
        let entries = || menus.iter().flat_map(|menu| &menu.entries);
        let option = |entry: &MenuEntry| {
            let option = CreateSelectMenuOption::new(&entry.label, &entry.argument)
                .default_selection(entry.is_chosen && menus.len() == 1);
            entry.description.iter().fold(option, |option, text| option.description(text))
        };
        let options = entries().map(option).collect();
        let chosen: Vec<&str> = entries().filter(|it| it.is_chosen).map(|it| &*it.label).collect();
        let id = custom_id::encode(menus[0].command, self.game, &number.to_string());
        let menu = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
            .placeholder(chosen.join(" · "));
        Component::Row(CreateActionRow::SelectMenu(menu))
    }

    fn key_button(&self, key: &LetterKey) -> CreateButton {
        let colour = match key.state {
            KeyState::Open | KeyState::Locked => Colour::Grey,
            KeyState::Hit => Colour::Green,
            KeyState::Miss => Colour::Red,
        };
        let letter = String::from(key.letter);
        CreateButton::new(custom_id::encode(key.command.command, self.game, &letter))
            .label(key_label(key))
            .style(button_style(colour))
            .disabled(key.state != KeyState::Open)
    }

    /// Builds a select menu of `keys`, which must not be empty. `number` makes its custom id
    /// unique.
    fn letter_menu(&self, number: usize, keys: &[LetterKey]) -> Component {
        let purpose = keys[0].command;
        let range = format!("{}–{}", keys[0].letter, keys[keys.len() - 1].letter);
        let options = keys
            .iter()
            .map(|key| CreateSelectMenuOption::new(key_label(key), key.letter))
            .collect();
        let id = custom_id::encode(purpose.command, self.game, &number.to_string());
        let menu = CreateSelectMenu::new(id, CreateSelectMenuKind::String { options })
            .placeholder(say!(self.locale, purpose.menu_label, range = range));
        Component::Row(CreateActionRow::SelectMenu(menu))
    }

    /// Builds the buttons that are not letters: choices, ordinary buttons and links, in that order.
    fn action_buttons(&self) -> Vec<CreateButton> {
        let button = |button: &Button| {
            CreateButton::new(custom_id::encode(button.command, self.game, &self.button_argument))
                .label(say!(self.locale, button.label))
                .style(button_style(button.colour))
        };
        let link =
            |link: &Link| CreateButton::new_link(&link.url).label(say!(self.locale, link.label));
        let choice = |choice: &DynamicButton| {
            CreateButton::new(custom_id::encode(choice.command, self.game, &choice.argument))
                .label(&choice.label)
                .style(button_style(choice.colour))
        };
        let buttons =
            self.dynamic_buttons.iter().map(choice).chain(self.buttons.iter().map(button));
        buttons.chain(self.links.iter().map(link)).collect()
    }
}

/// Returns whether a keyboard-style board has room for groups of buttons of these sizes, when each
/// group starts a new row. A row counts as a component too.
fn fit_in_rows(groups: &[usize]) -> bool {
    let components = groups.iter().map(|buttons| buttons + buttons.div_ceil(BUTTONS_PER_ROW));
    COMPONENTS_ABOVE_THE_KEYS + components.sum::<usize>() <= MAX_COMPONENTS
}

/// Returns a key's letter, with a mark if it has been guessed.
fn key_label(key: &LetterKey) -> String {
    let mark = match key.state {
        KeyState::Open | KeyState::Locked => "",
        KeyState::Hit => "✓",
        KeyState::Miss => "✗",
    };
    format!("{}{mark}", key.letter)
}

fn button_style(colour: Colour) -> ButtonStyle {
    match colour {
        Colour::Blue => ButtonStyle::Primary,
        Colour::Grey => ButtonStyle::Secondary,
        Colour::Green => ButtonStyle::Success,
        Colour::Red => ButtonStyle::Danger,
    }
}

/// Splits buttons into action rows of at most five.
fn rows(buttons: Vec<CreateButton>) -> impl Iterator<Item = Component> {
    let mut buttons = buttons.into_iter();
    std::iter::from_fn(move || {
        let row: Vec<CreateButton> = buttons.by_ref().take(BUTTONS_PER_ROW).collect();
        (!row.is_empty()).then_some(Component::Row(CreateActionRow::Buttons(row)))
    })
}
