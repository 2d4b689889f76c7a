//! Handles `/wordlist upload` and `paste`, and the buttons that parse an uploaded file another way.

use tracing::warn;

use super::{Call, HandlerResult, edits::answer_to_form, parse_part};
use crate::{
    commands::{Arguments, Field, Form},
    discord::{
        refusal::DiscordRefusal,
        render::{custom_id, forms},
        requests::{answer::Answer, incoming::Trigger},
        rest::download::download,
    },
    host::UploadOptions,
    ids::RequestId,
    import::{ImportError, MAX_FILE_BYTES, editing::MAX_FORM_LENGTH},
    pages,
    refusal::Refusal,
    words::{ListName, ListRefusal},
};

pub const PASTE: &str = "paste";
/// How each value of the `default` option is encoded in the paste form's custom id.
const DEFAULT_CODES: [(Option<bool>, &str); 3] =
    [(None, "default"), (Some(true), "true"), (Some(false), "")];
const PASTE_FORM: Form = Form {
    title: "form-paste",
    fields: &[Field {
        is_multiline: true,
        ..Field::single_line("text", "form-paste-text", MAX_FORM_LENGTH)
    }],
};

pub async fn upload(call: Call) -> HandlerResult {
    let Call { bot, caller, arguments, .. } = &call;
    let upload = read_upload(arguments)?;
    let file = arguments.file("file").ok_or(DiscordRefusal::DownloadFailed)?;
    if file.bytes > MAX_FILE_BYTES {
        return Ok(Answer::Page(
            pages::upload_failure(caller.locale, &ImportError::TooLarge).into(),
        ));
    }
    let fetch = async {
        download(&bot.api, &file.url, MAX_FILE_BYTES).await.map_err(|error| {
            warn!("cannot download an upload: {error:#}");
            DiscordRefusal::DownloadFailed.into()
        })
    };
    bot.host.uploads.upload(caller, upload, file.name.clone(), fetch).await.map(Answer::Page)
}

/// Handles `/wordlist paste` by opening its form, whose custom id carries the command's options.
pub async fn open_paste_form(call: Call) -> HandlerResult {
    let id = custom_id::encode(PASTE, None, &encode_options(&read_upload(&call.arguments)?));
    Ok(Answer::Form(forms::build(&PASTE_FORM, id, call.caller.locale)))
}

/// Imports the text of the submitted paste form as a list.
pub async fn paste(call: Call) -> HandlerResult {
    let Trigger::Form(id) = &call.trigger else { return Err(DiscordRefusal::Outdated.into()) };
    let text = call.arguments.text_or_empty("text");
    let upload = decode_options(&id.detail);
    let uploads = &call.bot.host.uploads;
    uploads
        .upload(&call.caller, upload, "pasted.txt".into(), async { Ok(text.into()) })
        .await
        .map(answer_to_form)
}

/// Imports an earlier upload again, with the interpretation that the pressed button names.
pub async fn reimport(call: Call) -> HandlerResult {
    let [request, reading] = call.detail_parts()?;
    let request = RequestId(parse_part(request)?);
    let reading = parse_part(reading)?;
    call.bot.host.uploads.read_again(&call.caller, request, reading).await.map(Answer::Replacement)
}

fn read_upload(given: &Arguments) -> Result<UploadOptions, Refusal> {
    let name = given.text("name").map(|name| ListName::new(name).ok_or(ListRefusal::BadName));
    Ok(UploadOptions {
        name: name.transpose()?,
        kind: given.choice("kind"),
        alphabet: given.choice("language"),
        column: given.text("column").map(str::to_owned),
        becomes_default: given.boolean("default"),
    })
}

/// Encodes an upload's options for the paste form's custom id, as `kind:alphabet:default:name`.
fn encode_options(upload: &UploadOptions) -> String {
    let default_code = DEFAULT_CODES.iter().find(|&&(state, _)| state == upload.becomes_default);
    let parts = [
        upload.kind.map_or("", Into::into),
        upload.alphabet.map_or("", Into::into),
        default_code.map_or("", |&(_, code)| code),
        upload.name.as_ref().map_or("", ListName::as_str),
    ];
    parts.join(":")
}

/// Decodes the options that `encode_options` encoded.
fn decode_options(detail: &str) -> UploadOptions {
    let read_default = |part: &str| DEFAULT_CODES.iter().find(|&&(_, code)| code == part)?.0;
    let mut parts = detail.split(':');
    let mut next = || parts.next().unwrap_or_default();
    UploadOptions {
        kind: next().parse().ok(),
        alphabet: next().parse().ok(),
        becomes_default: read_default(next()),
        name: ListName::new(next()),
        column: None,
    }
}
