//! Forms as Discord's modals.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::{
    verbs::{Field, Form},
    voice::{Locale, say},
};

pub fn build(form: &Form, custom_id: String, locale: Locale) -> CreateModal {
    filled_in(form, custom_id, locale, None)
}

/// For a form of one field, which starts with this text.
pub fn filled_in(
    form: &Form,
    custom_id: String,
    locale: Locale,
    text: Option<&str>,
) -> CreateModal {
    let rows = form.fields.iter().map(|field| row(field, locale, text)).collect();
    CreateModal::new(custom_id, say!(locale, form.title)).components(rows)
}

/// An action row, since serenity loses the value of a field in the newer Label.
fn row(field: &Field, locale: Locale, text: Option<&str>) -> CreateActionRow {
    let style =
        if field.has_many_lines { InputTextStyle::Paragraph } else { InputTextStyle::Short };
    let mut input = CreateInputText::new(style, say!(locale, field.label), field.name);
    if let Some(text) = text {
        input = input.value(text);
    }
    CreateActionRow::InputText(
        input.max_length(field.max_length as u16).required(field.is_required),
    )
}
