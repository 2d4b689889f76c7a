//! Imports an uploaded file as a list, and imports it again with another reading on request.

use super::{
    edits,
    versions::{self, NewVersion},
};
use crate::{
    host::{Caller, Error, Host, sync::fair_queue::Permit},
    ids::{GuildId, RequestId},
    import::{self, DefaultSource, Import, ImportError, ImportOptions},
    page::Page,
    pages,
    refusal::Refusal,
    store::UploadedFile,
    words::{Alphabet, EntryRules, ListKind, ListName, ListRefusal},
};

/// The options that an admin gave with an uploaded file or a pasted text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct UploadOptions {
    pub name: Option<ListName>,
    pub kind: Option<ListKind>,
    pub alphabet: Option<Alphabet>,
    pub column: Option<String>,
    pub becomes_default: Option<bool>,
    pub is_hidden: Option<bool>,
}

/// Downloads a file with `fetch`, imports it as a list, and returns the report, whether or not the
/// file could be used. If two readings are about equally likely, it saves no list and asks which
/// was meant. Only admins may do this. The file is stored if the report has buttons that import it
/// again.
///
/// The download happens before waiting for the permit to change lists, so that a slow download
/// does not hold up other changes.
pub async fn upload(
    host: &Host,
    caller: &Caller,
    upload: UploadOptions,
    file_name: String,
    fetch: impl Future<Output = Result<Vec<u8>, Refusal>>,
) -> Result<Page, Error> {
    let download = host.download_queue.acquire(caller.require_admin()?).await;
    let bytes = fetch.await?;
    let (guild, permit) = versions::acquire_permit(host, caller).await?;
    drop(download);
    let name = upload.name.clone().unwrap_or_else(|| ListName::from_file_name(&file_name));
    let (default_rules, default_source) = default_rules(host, caller, &name).await?;
    let options = ImportOptions {
        kind: upload.kind,
        alphabet: upload.alphabet,
        column: upload.column,
        default_rules,
        default_source,
        ..ImportOptions::default()
    };
    let mut file = UploadedFile {
        file_name,
        options,
        list_name: name.as_str().to_owned(),
        becomes_default: upload.becomes_default,
        is_hidden: upload.is_hidden,
        is_from_form: false,
    };
    let (bytes, outcome) = parse_file(host, guild, &permit, bytes, &file).await?;
    let import = match outcome {
        Ok(import) => import,
        Err(error) => return Ok(pages::upload_failure(caller.locale, &error).into()),
    };
    if let Some(name) = upload.name.or(import.name.as_deref().and_then(ListName::new)) {
        file.list_name = name.as_str().to_owned();
    }
    let has_buttons = !import.report.alternatives.is_empty() || import.report.keepable > 0;
    let bytes_to_keep = has_buttons.then_some(bytes);
    let report = save_import(host, caller, &permit, caller.request, &file, import).await?;
    if let Some(bytes) = bytes_to_keep {
        host.store.save_upload(guild, caller.request, &file, &bytes, caller.now).await?;
    }
    Ok(report)
}

/// Imports the file that `request` uploaded again, and returns the new report. `reading` is the
/// number of a reading that its report offered, and `keeps_skipped` is set by `Keep them`. Refuses
/// if the file has expired, as it does after 24 hours or another change to its list.
pub async fn read_again(
    host: &Host,
    caller: &Caller,
    request: RequestId,
    reading: usize,
    keeps_skipped: bool,
) -> Result<Page, Error> {
    let (guild, permit) = versions::acquire_permit(host, caller).await?;
    let kept = host.store.load_upload(guild, request, caller.now).await?;
    let (mut file, bytes) = kept.ok_or(ListRefusal::UploadExpired)?;
    if file.is_from_form {
        let lines = String::from_utf8_lossy(&bytes).into_owned();
        return edits::add_skipped(host, caller, &permit, &file.list_name, lines, request).await;
    }
    file.options.reading = Some(reading);
    file.options.keeps_skipped = keeps_skipped;
    let (_, outcome) = parse_file(host, guild, &permit, bytes, &file).await?;
    match outcome {
        Ok(import) => save_import(host, caller, &permit, request, &file, import).await,
        Err(error) => Ok(pages::upload_failure(caller.locale, &error).into()),
    }
}

/// Returns the rules that an import assumes by default, and where they come from: the list that
/// it replaces, or else the server.
async fn default_rules(
    host: &Host,
    caller: &Caller,
    name: &ListName,
) -> Result<(EntryRules, DefaultSource), Error> {
    let server = host.servers.load_for_caller(caller).await?;
    let lists = server.catalogue();
    let undamaged = lists.own_list(name.as_str()).filter(|list| list.entries > 0);
    Ok(match undamaged {
        Some(list) => (list.rules(), DefaultSource::ReplacedList),
        None => {
            (EntryRules { kind: ListKind::Words, alphabet: lists.alphabet }, DefaultSource::Server)
        }
    })
}

/// Parses a file on a blocking thread, and returns its bytes together with the result. A heavy
/// file first waits in the queue for large lists.
async fn parse_file(
    host: &Host,
    guild: GuildId,
    permit: &Permit<'_>,
    bytes: Vec<u8>,
    file: &UploadedFile,
) -> anyhow::Result<(Vec<u8>, Result<Import, ImportError>)> {
    let is_light = import::is_light(&bytes);
    let UploadedFile { file_name, options, .. } = file.clone();
    let read = move || {
        let outcome = import::read(&bytes, &file_name, &options);
        (bytes, outcome)
    };
    if is_light {
        permit.run(read).await
    } else {
        host.word_lists.acquire_large_permit(guild).await.run(read).await
    }
}

/// Saves an import as a new list version, and returns the report. It saves nothing if there are
/// no entries, or if the admin must first be asked which reading they meant.
async fn save_import(
    host: &Host,
    caller: &Caller,
    permit: &Permit<'_>,
    request: RequestId,
    file: &UploadedFile,
    import: Import,
) -> Result<Page, Error> {
    if !import.report.rivals.is_empty() {
        return Ok(pages::lists::question_page(caller.locale, &import.report.rivals, request));
    }
    if import.entries.count() == 0 {
        return Ok(pages::lists::unsaved_page(caller.locale, &import, request));
    }
    let name = &file.list_name;
    let report = pages::lists::report(caller.locale, &import, request);
    let new = NewVersion {
        name,
        rules: import.rules,
        entries: import.entries,
        becomes_default: file.becomes_default,
        is_hidden: file.is_hidden,
        request,
        based_on: None,
    };
    let saved = versions::save(host, caller, permit, new).await?;
    Ok(pages::lists::saved_page(caller.locale, name, saved, report))
}
