//! Discord's message components. serenity has no builders for Components V2.

use serde::Serialize;
use serde_json::{Value, json};

/// The fields of every kind that we send; each kind leaves the others out.
#[derive(Default, Serialize)]
pub struct Component {
    #[serde(rename = "type")]
    kind: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    style: Option<u8>,
    #[serde(skip_serializing_if = "String::is_empty")]
    label: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    custom_id: String,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    disabled: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    components: Vec<Component>,
    /// What only the rarer kinds have.
    #[serde(flatten)]
    rest: Option<Value>,
}

/// Discord's button styles.
#[derive(Clone, Copy)]
pub enum Colour {
    Blue = 1,
    Grey,
    Green,
    Red,
    Link,
}

impl Component {
    pub fn row(components: Vec<Self>) -> Self {
        Self { kind: 1, components, ..Self::default() }
    }

    pub fn button(label: String, colour: Colour, custom_id: String, disabled: bool) -> Self {
        Self { kind: 2, style: Some(colour as u8), label, custom_id, disabled, ..Self::default() }
    }

    pub fn link(label: String, url: &str) -> Self {
        Self::button(label, Colour::Link, String::new(), false).with(json!({ "url": url }))
    }

    pub fn menu(
        custom_id: String,
        placeholder: String,
        entries: impl Iterator<Item = char>,
    ) -> Self {
        let options: Vec<_> =
            entries.map(|entry| json!({ "label": entry, "value": entry })).collect();
        let menu = Self { kind: 3, custom_id, ..Self::default() };
        menu.with(json!({ "placeholder": placeholder, "options": options }))
    }

    pub fn text_field(
        custom_id: &str,
        label: String,
        is_paragraph: bool,
        max_length: usize,
        required: bool,
    ) -> Self {
        let style = Some(1 + u8::from(is_paragraph));
        let field =
            Self { kind: 4, style, label, custom_id: custom_id.to_owned(), ..Self::default() };
        field.with(json!({ "max_length": max_length, "required": required }))
    }

    pub fn text(content: &str) -> Self {
        Self { kind: 10, ..Self::default() }.with(json!({ "content": content }))
    }

    pub fn picture(file_name: &str, alt_text: Option<&str>) -> Self {
        let media = json!({ "url": format!("attachment://{file_name}") });
        Self { kind: 12, ..Self::default() }
            .with(json!({ "items": [{ "media": media, "description": alt_text }] }))
    }

    fn with(self, rest: Value) -> Self {
        Self { rest: Some(rest), ..self }
    }
}
