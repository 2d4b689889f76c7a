//! Converts forms into Discord modals.

use serenity::all::{CreateActionRow, CreateInputText, CreateModal, InputTextStyle};

use super::custom_id::{self, CustomId};
use crate::{
    commands::{Field, Form},
    host::Caller,
    i18n::{Locale, say},
};

/// The prefix of a form's id in a conversation that lacks the bot. serenity drops the fields of a
/// submitted form that would say so.
const WITHOUT_BOT: &str = "~";

/// The parsed id of a submitted form.
pub struct FormId {
    pub id: CustomId,
    /// Whether the form was opened in a conversation that lacks the bot.
    pub lacks_bot: bool,
}

pub fn read_id(text: &str) -> FormId {
    let unmarked = text.strip_prefix(WITHOUT_BOT);
    FormId { id: custom_id::parse(unmarked.unwrap_or(text)), lacks_bot: unmarked.is_some() }
}

/// Builds a modal with empty fields. Discord sends `custom_id` back when it is submitted.
pub fn build(form: &Form, custom_id: String, caller: &Caller) -> CreateModal {
    build_prefilled(form, custom_id, caller, None)
}

/// Builds a modal whose fields start out holding `text`, which is meant for a form of one field.
pub fn build_prefilled(
    form: &Form,
    custom_id: String,
    caller: &Caller,
    text: Option<&str>,
) -> CreateModal {
    let locale = caller.locale;
    let prefix = if caller.guild.lacks_bot() { WITHOUT_BOT } else { "" };
    let rows = form.fields.iter().map(|field| row(field, locale, text)).collect();
    CreateModal::new(format!("{prefix}{custom_id}"), say!(locale, form.title)).components(rows)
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
