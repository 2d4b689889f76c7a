//! Handles `/wordlist add`, `remove`, `edit`, `delete` and `undo`, and the Undo button.

use super::{Call, HandlerResult, parse_part};
use crate::{
    commands::{Field, Form},
    discord::{
        render::{custom_id, forms},
        requests::answer::Answer,
    },
    host::lists::{edits, versions},
    ids::{ListVersion, RequestId},
    import::editing::MAX_FORM_LENGTH,
    page::Page,
    pages,
};

pub const ADD: &str = "list-add";
pub const EDIT: &str = "list-edit";
const ENTRIES: &[Field] =
    &[Field { is_multiline: true, ..Field::single_line("text", "form-entries", MAX_FORM_LENGTH) }];
const ADD_FORM: Form = Form { title: "form-add", fields: ENTRIES };
const EDIT_FORM: Form = Form { title: "form-edit", fields: ENTRIES };

/// Handles `/wordlist add` by opening the form for the new entries.
pub async fn open_add_form(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    let list = edits::find_editable(&call.bot.host, &call.caller, &name).await?;
    let id = custom_id::encode(ADD, None, list.id.name());
    Ok(Answer::Form(forms::build(&ADD_FORM, id, &call.caller)))
}

/// Adds the entries of the submitted form to a list.
pub async fn add(call: Call) -> HandlerResult {
    let [name] = call.argument_parts()?;
    let typed = call.arguments.text_or_empty("text");
    edits::add(&call.bot.host, &call.caller, name, typed).await.map(answer_to_form)
}

/// Handles `/wordlist edit` by opening a form that holds the list. The form's custom id carries the
/// list's version, so that submitting it cannot overwrite a newer one.
pub async fn open_edit_form(call: Call) -> HandlerResult {
    let host = &call.bot.host;
    let list =
        edits::find_editable(host, &call.caller, &call.arguments.text_or_empty("name")).await?;
    let text = edits::form_text(host, &list).await?;
    let version = list.id.version().map_or(0, |version| version.0);
    let id = custom_id::encode(EDIT, None, &format!("{version}:{}", list.id.name()));
    Ok(Answer::Form(forms::build_prefilled(&EDIT_FORM, id, &call.caller, Some(&text))))
}

/// Replaces a list's entries with those of the submitted edit form. Refuses if the list has changed
/// since the form was opened.
pub async fn replace(call: Call) -> HandlerResult {
    let [version, name] = call.argument_parts()?;
    let opened = ListVersion(parse_part(version)?);
    let typed = call.arguments.text_or_empty("text");
    edits::replace(&call.bot.host, &call.caller, name, opened, &typed).await.map(answer_to_form)
}

/// Handles `/wordlist remove`, which takes one entry out of a list, unless it is the only one.
pub async fn remove(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    let entry = call.arguments.text_or_empty("entry");
    edits::remove(&call.bot.host, &call.caller, &name, &entry).await.map(Answer::Page)
}

/// Handles `/wordlist delete`, which deletes one of the server's own lists and clears it from the
/// defaults and channel setups. It can be undone.
pub async fn delete(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    versions::delete(&call.bot.host, &call.caller, &name).await.map(Answer::Page)
}

/// Undoes the change whose Undo button was pressed. Refuses unless it is the list's latest change
/// and was made in the last 24 hours.
pub async fn undo(call: Call) -> HandlerResult {
    let [request] = call.argument_parts()?;
    let request = RequestId(parse_part(request)?);
    versions::undo(&call.bot.host, &call.caller, request).await.map(Answer::Replacement)
}

/// Handles `/wordlist undo`, which undoes a list's latest change or its deletion, and restores the
/// default lists that this changed. Refuses if there was no change in the last 24 hours.
pub async fn undo_latest(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    versions::undo_latest(&call.bot.host, &call.caller, &name).await.map(Answer::Page)
}

/// Wraps the page that reports on a submitted form. If the form changed nothing, the page is sent
/// as a notice, which returns the typed text to the user.
pub fn answer_to_form(page: Page) -> Answer {
    if pages::lists::reports_saved_change(&page) {
        Answer::Page(page)
    } else {
        Answer::Notice(page)
    }
}
