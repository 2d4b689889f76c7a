//! The forms that people type into, and reading them back.

use serde_json::{Value, json};
use serenity::all::{ActionRowComponent, ModalInteractionData};

use super::{component::Component, custom_id::CustomId};
use crate::{
    host::{GameRef, Upload},
    table::Mode,
    voice::{Locale, say},
    words::{Entry, Kind, ListName},
};

pub fn solve(locale: Locale, game: GameRef) -> Value {
    let id = CustomId { verb: "solve", game: Some(game), detail: "" };
    form(
        id,
        say!(locale, "button-solve"),
        [field("answer", say!(locale, "form-solve-answer"), 200, true)],
    )
}

/// `previous` is the game whose seats and mode the challenge takes over.
pub fn challenge(locale: Locale, mode: Mode, previous: Option<GameRef>) -> Value {
    let fields = [
        field("secret", say!(locale, "form-challenge-secret"), Kind::Phrases.max_length(), true),
        field("clue", say!(locale, "form-challenge-clue"), Entry::MAX_CLUE, false),
    ];
    form(
        CustomId { verb: "challenge", game: previous, detail: mode.code() },
        say!(locale, "form-challenge"),
        fields,
    )
}

/// The command's options travel in the form's id.
pub fn paste(locale: Locale, upload: &Upload) -> Value {
    let detail = [
        upload.kind.map_or("", Kind::code),
        upload.alphabet.map_or("", Into::into),
        if upload.becomes_default { "default" } else { "" },
        upload.name.as_ref().map_or("", ListName::as_str),
    ];
    let id = CustomId { verb: "paste", game: None, detail: &detail.join(":") };
    form(
        id,
        say!(locale, "form-paste"),
        [field("text", say!(locale, "form-paste-text"), 4000, true)],
    )
}

pub fn read_paste(detail: &str) -> Upload {
    let mut parts = detail.split(':');
    let mut next = || parts.next().unwrap_or_default();
    Upload {
        kind: Kind::from_code(next()),
        alphabet: next().parse().ok(),
        becomes_default: !next().is_empty(),
        name: ListName::new(next()),
        column: None,
    }
}

pub fn typed(data: &ModalInteractionData, name: &str) -> String {
    let value =
        data.components.iter().flat_map(|row| &row.components).find_map(
            |component| match component {
                ActionRowComponent::InputText(input) if input.custom_id == name => {
                    input.value.clone()
                }
                _ => None,
            },
        );
    value.unwrap_or_default()
}

fn form<const N: usize>(id: CustomId, title: String, fields: [Component; N]) -> Value {
    json!({ "custom_id": id.to_string(), "title": title, "components": Vec::from(fields) })
}

/// In an action row, since serenity loses the value of a field in the newer Label.
fn field(name: &str, label: String, max_length: usize, required: bool) -> Component {
    let is_paragraph = max_length > Entry::MAX_CLUE;
    Component::row(vec![Component::text_field(name, label, is_paragraph, max_length, required)])
}
