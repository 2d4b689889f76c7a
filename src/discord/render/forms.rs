//! Converts forms into Discord modals.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use crate::{
    commands::{Field, Form},
    i18n::{Locale, say},
};

/// Builds a modal with empty fields. Discord sends `custom_id` back when it is submitted.
pub fn build(form: &Form, custom_id: String, locale: Locale) -> CreateModal {
    build_prefilled(form, custom_id, locale, None)
}

/// Builds a modal whose fields start out holding `text`, which is meant for a form of one field.
pub fn build_prefilled(
    form: &Form,
    custom_id: String,
    locale: Locale,
    text: Option<&str>,
) -> CreateModal {
    let rows = form.fields.iter().map(|field| row(field, locale, text)).collect();
    CreateModal::new(custom_id, say!(locale, form.title)).components(rows)
}

/// Wraps a field in an action row. Discord's newer Label component is not used, because serenity
/// loses the value of a field inside one.
fn row(field: &Field, locale: Locale, text: Option<&str>) -> CreateActionRow {
    let style = if field.is_multiline { InputTextStyle::Paragraph } else { InputTextStyle::Short };
    let mut input = CreateInputText::new(style, say!(locale, field.label), field.name);
    if let Some(text) = text {
        input = input.value(text);
    }
    CreateActionRow::InputText(
        input.max_length(field.max_length as u16).required(field.is_required),
    )
}
