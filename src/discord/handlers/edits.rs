//! `/wordlist add`, `remove`, `edit` and `delete`, and Undo.

use super::{Call, Outcome, read_part};
use crate::{
    discord::{answer::Answer, api::File, custom_id, forms},
    host::Error,
    ids::{ListVersion, RequestId},
    verbs::{Field, Form},
    voice::say,
    words::editing::LONGEST_FORM,
};

pub const ADD: &str = "list-add";
pub const EDIT: &str = "list-edit";
const ENTRIES: &[Field] =
    &[Field { has_many_lines: true, ..Field::line("text", "form-entries", LONGEST_FORM) }];
const ADD_FORM: Form = Form { title: "form-add", fields: ENTRIES };
const EDIT_FORM: Form = Form { title: "form-edit", fields: ENTRIES };

pub async fn ask_for_more(call: Call) -> Outcome {
    let name = call.arguments.text_or_empty("name");
    let list = call.bot.host.edits.editable(&call.caller, &name).await?;
    let id = custom_id::write(ADD, None, list.id.name());
    Ok(Answer::Form(forms::build(&ADD_FORM, id, call.caller.locale)))
}

pub async fn add(call: Call) -> Outcome {
    let [name] = call.subject()?;
    let typed = call.arguments.text_or_empty("text");
    let outcome = call.bot.host.edits.add(&call.caller, name, typed).await;
    outcome.map(Answer::Page).or_else(|error| hand_back(&call, error))
}

/// The form's id has the version that it shows, so that it cannot overwrite a newer one.
pub async fn open(call: Call) -> Outcome {
    let edits = &call.bot.host.edits;
    let list = edits.editable(&call.caller, &call.arguments.text_or_empty("name")).await?;
    let text = edits.form_text(&list).await?;
    let version = list.id.version().map_or(0, |version| version.0);
    let id = custom_id::write(EDIT, None, &format!("{version}:{}", list.id.name()));
    Ok(Answer::Form(forms::filled_in(&EDIT_FORM, id, call.caller.locale, Some(&text))))
}

pub async fn replace(call: Call) -> Outcome {
    let [version, name] = call.subject()?;
    let opened = ListVersion(read_part(version)?);
    let typed = call.arguments.text_or_empty("text");
    let outcome = call.bot.host.edits.replace(&call.caller, name, opened, &typed).await;
    outcome.map(Answer::Page).or_else(|error| hand_back(&call, error))
}

pub async fn remove(call: Call) -> Outcome {
    let name = call.arguments.text_or_empty("name");
    let entry = call.arguments.text_or_empty("entry");
    call.bot.host.edits.remove(&call.caller, &name, &entry).await.map(Answer::Page)
}

pub async fn delete(call: Call) -> Outcome {
    let name = call.arguments.text_or_empty("name");
    call.bot.host.list_changes.delete(&call.caller, &name).await.map(Answer::Page)
}

pub async fn undo(call: Call) -> Outcome {
    let [request] = call.subject()?;
    let request = RequestId(read_part(request)?);
    call.bot.host.list_changes.undo(&call.caller, request).await.map(Answer::Replacement)
}

/// A form is gone once it is sent, so a refusal comes with what was typed.
fn hand_back(call: &Call, error: Error) -> Outcome {
    let Error::Refused(refusal) = error else { return Err(error) };
    call.bot.metrics.count_refusal(&refusal);
    let locale = call.caller.locale;
    Ok(Answer::Download {
        text: format!("{} {}", refusal.explain(locale), say!(locale, "list-typed-attached")),
        file: File { name: "typed.txt".into(), bytes: call.arguments.text_or_empty("text").into() },
        stands_alone: true,
    })
}
