//! `/wordlist`.

use bytes::Bytes;
use tracing::warn;

use super::{Call, Outcome};
use crate::{
    discord::{
        answer::Answer, api::File, custom_id, download::download, forms, incoming::Trigger,
        refusal::DiscordRefusal,
    },
    host::Upload,
    pages,
    refusal::Refusal,
    verbs::{Arguments, Field, Form},
    voice::{markdown::escape, say},
    words::{
        ListName, ListRefusal,
        import::{ImportError, MAX_FILE_BYTES},
    },
};

pub const PASTE: &str = "paste";
/// The most that Discord lets a field hold.
const LONGEST_PASTE: usize = 4000;
const PASTE_FORM: Form = Form {
    title: "form-paste",
    fields: &[Field {
        has_many_lines: true,
        ..Field::line("text", "form-paste-text", LONGEST_PASTE)
    }],
};

pub async fn upload(call: Call) -> Outcome {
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

/// The command's options travel in the form's id.
pub async fn ask_for_text(call: Call) -> Outcome {
    let id = custom_id::write(PASTE, None, &write_detail(&read_upload(&call.arguments)?));
    Ok(Answer::Form(forms::build(&PASTE_FORM, id, call.caller.locale)))
}

pub async fn paste(call: Call) -> Outcome {
    let Trigger::Form(id) = &call.trigger else { return Err(DiscordRefusal::Outdated.into()) };
    let text = call.arguments.text_or_empty("text");
    let upload = read_detail(&id.detail);
    let uploads = &call.bot.host.uploads;
    uploads
        .upload(&call.caller, upload, "pasted.txt".into(), async { Ok(text.into()) })
        .await
        .map(Answer::Page)
}

pub async fn overview(call: Call) -> Outcome {
    call.bot.host.lists.overview(&call.caller).await.map(Answer::Page)
}

pub async fn make_default(call: Call) -> Outcome {
    let name = call.arguments.text_or_empty("name");
    call.bot.host.lists.make_default(&call.caller, &name).await.map(Answer::Page)
}

pub async fn delete(call: Call) -> Outcome {
    let name = call.arguments.text_or_empty("name");
    call.bot.host.lists.delete(&call.caller, &name).await.map(Answer::Page)
}

pub async fn export(call: Call) -> Outcome {
    let name = call.arguments.text_or_empty("name");
    let export = call.bot.host.lists.export(&call.caller, &name).await?;
    if export.as_ref().len() > call.file_limit {
        return Err(DiscordRefusal::ExportTooLarge { mebibytes: call.file_limit >> 20 }.into());
    }
    Ok(Answer::Download {
        text: say!(call.caller.locale, "list-exported", name = escape(&export.name)),
        file: File { name: format!("{}.csv", export.name), bytes: Bytes::from_owner(export) },
        stands_alone: false,
    })
}

fn read_upload(given: &Arguments) -> Result<Upload, Refusal> {
    let name = given.text("name").map(|name| ListName::new(name).ok_or(ListRefusal::BadName));
    Ok(Upload {
        name: name.transpose()?,
        kind: given.choice("kind"),
        alphabet: given.choice("language"),
        column: given.text("column").map(str::to_owned),
        becomes_default: given.boolean("default").unwrap_or(true),
    })
}

fn write_detail(upload: &Upload) -> String {
    let parts = [
        upload.kind.map_or("", Into::into),
        upload.alphabet.map_or("", Into::into),
        if upload.becomes_default { "default" } else { "" },
        upload.name.as_ref().map_or("", ListName::as_str),
    ];
    parts.join(":")
}

fn read_detail(detail: &str) -> Upload {
    let mut parts = detail.split(':');
    let mut next = || parts.next().unwrap_or_default();
    Upload {
        kind: next().parse().ok(),
        alphabet: next().parse().ok(),
        becomes_default: !next().is_empty(),
        name: ListName::new(next()),
        column: None,
    }
}
