//! Handles `/wordlist upload` and `paste`, and the buttons that parse an uploaded file another way.

use strum::VariantArray;
use tracing::warn;

use super::{Call, HandlerResult, edits::answer_to_form, parse_part};
use crate::{
    commands::{Arguments, Field, Form, Parameter, ParameterType},
    discord::{
        refusal::DiscordRefusal,
        render::{custom_id, forms},
        requests::answer::Answer,
        rest::download::download,
    },
    host::{UploadOptions, lists::uploads},
    ids::RequestId,
    import::{ImportError, editing::MAX_FORM_LENGTH},
    pages,
    refusal::Refusal,
    store::max_upload_bytes,
    words::{ListKind, ListName, ListRefusal},
};

/// The name of the paste form. It is short, to leave room in the form's id for the longest options.
pub const PASTE: &str = "new";
const PASTE_FORM: Form = Form {
    title: "form-paste",
    fields: &[Field {
        is_multiline: true,
        ..Field::single_line("text", "form-paste-text", MAX_FORM_LENGTH)
    }],
};

/// Returns the options of `/wordlist paste`.
pub fn paste_parameters() -> Vec<Parameter> {
    vec![
        Parameter::required("name", ParameterType::NewListName),
        Parameter::choice("kind", ListKind::VARIANTS),
        Parameter::optional("language", ParameterType::Alphabet),
        Parameter::optional("default", ParameterType::Boolean),
        Parameter::optional("hidden", ParameterType::Boolean),
    ]
}

/// Handles `/wordlist upload`, which downloads the attached file and imports it as a list. A file
/// that is too large is turned down without being downloaded.
pub async fn upload(call: Call) -> HandlerResult {
    let Call { bot, caller, arguments, .. } = &call;
    let upload = read_upload_options(arguments)?;
    let file = arguments.file("file").ok_or(DiscordRefusal::DownloadFailed)?;
    let limit = max_upload_bytes(caller.guild);
    if file.size_in_bytes > limit {
        return Ok(Answer::Page(
            pages::upload_failure(caller.locale, &ImportError::TooLarge { limit }).into(),
        ));
    }
    let fetch = async {
        download(&bot.api, &file.url, limit).await.map_err(|error| {
            warn!("cannot download an upload: {error:#}");
            DiscordRefusal::DownloadFailed.into()
        })
    };
    uploads::upload(&bot.host, caller, upload, file.name.clone(), fetch).await.map(Answer::Page)
}

/// Handles `/wordlist paste` by opening its form, whose custom id carries the command's options.
pub async fn open_paste_form(call: Call) -> HandlerResult {
    // A bad name is refused now, before anything has been typed into the form.
    read_upload_options(&call.arguments)?;
    let id = custom_id::encode(PASTE, None, &call.arguments.pack(&paste_parameters()));
    Ok(Answer::Form(forms::build(&PASTE_FORM, id, &call.caller)))
}

/// Imports the text of the submitted paste form as a list.
pub async fn paste(call: Call) -> HandlerResult {
    let options = Arguments::unpack(&call.custom_id()?.argument, &paste_parameters());
    let upload = read_upload_options(&options.ok_or(DiscordRefusal::Outdated)?)?;
    let text = async { Ok(call.arguments.text_or_empty("text").into()) };
    let page = uploads::upload(&call.bot.host, &call.caller, upload, "pasted.txt".into(), text);
    page.await.map(answer_to_form)
}

/// Imports an earlier upload again, in the reading that the pressed button names.
pub async fn reimport(call: Call) -> HandlerResult {
    read_again(call, false).await
}

/// Handles `Keep them`, which also keeps the entries that an upload or a form skipped.
pub async fn keep_skipped(call: Call) -> HandlerResult {
    read_again(call, true).await
}

async fn read_again(call: Call, keeps_skipped: bool) -> HandlerResult {
    let [request, reading] = call.argument_parts()?;
    let request = RequestId(parse_part(request)?);
    let reading = parse_part(reading)?;
    uploads::read_again(&call.bot.host, &call.caller, request, reading, keeps_skipped)
        .await
        .map(Answer::Replacement)
}

/// Reads the options of `/wordlist upload` or `paste`. Refuses an invalid list name.
fn read_upload_options(given: &Arguments) -> Result<UploadOptions, Refusal> {
    let name = given.text("name").map(|name| ListName::new(name).ok_or(ListRefusal::BadName));
    Ok(UploadOptions {
        name: name.transpose()?,
        kind: given.choice("kind"),
        alphabet: given.choice("language"),
        column: given.text("column").map(str::to_owned),
        becomes_default: given.boolean("default"),
        is_hidden: given.boolean("hidden"),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{arguments, json};

    #[test]
    fn the_longest_options_fit_in_the_id_of_the_paste_form() {
        let name = "𝔸".repeat(ListName::MAX_LENGTH);
        let options = json!({
            "name": name, "kind": "phrases", "language": "en", "default": false, "hidden": false
        });
        let packed = arguments(options).pack(&paste_parameters());
        assert!(!packed.contains("null"));
        assert!(custom_id::fits(&custom_id::encode(PASTE, None, &packed)));
    }
}
