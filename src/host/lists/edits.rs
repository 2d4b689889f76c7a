//! Lets an admin edit the entries of a list. Each edit saves a new version of the list.

use super::versions::{self, NewVersion};
use crate::{
    host::{Caller, Error, Host, state::word_lists::Cost, sync::fair_queue::Permit},
    ids::{ListVersion, RequestId},
    import::{
        Import, ImportError,
        editing::{self, MAX_FORM_LENGTH},
    },
    page::Page,
    pages::{self, lists::SavedList},
    store::{UploadedFile, none_if_damaged},
    words::{Entries, ListInfo, ListRefusal, WordList, normalize_text},
};

/// The most bytes that the text of an edit form can take, at four UTF-8 bytes per character.
const MAX_FORM_BYTES: usize = 4 * MAX_FORM_LENGTH;

/// Looks up a list for editing. Refuses unless the caller is an admin and the list is editable
/// and undamaged.
pub async fn find_editable(host: &Host, caller: &Caller, name: &str) -> Result<ListInfo, Error> {
    caller.require_admin()?;
    let list = host.servers.load_for_caller(caller).await?.catalogue().find_editable(name)?.clone();
    if list.entries == 0 {
        return Err(ListRefusal::Damaged(list.id.name().to_owned()).into());
    }
    Ok(list)
}

/// Returns a list's entries as text for the edit form, or refuses if they do not fit. It reads
/// the store directly instead of waiting in a queue, because a form cannot be deferred.
pub async fn form_text(host: &Host, list: &ListInfo) -> Result<String, Error> {
    let name = list.id.name().to_owned();
    let too_long = ListRefusal::TooLongToEdit { list: name.clone(), limit: MAX_FORM_LENGTH };
    if list.bytes > MAX_FORM_BYTES {
        return Err(too_long.into());
    }
    let lines = none_if_damaged(host.store.version_lines(list).await.map(Some))?;
    let entries = Entries::from_lines(lines.ok_or(ListRefusal::Damaged(name))?);
    Ok(editing::to_form(&entries).ok_or(too_long)?)
}

/// Replaces a list's entries with the text submitted in the edit form, and returns the report.
/// `opened` is the version that the form showed; the edit is refused if the list has changed since.
/// If the text is unchanged or has no usable entry, nothing is saved.
pub async fn replace(
    host: &Host,
    caller: &Caller,
    name: &str,
    opened: ListVersion,
    typed: &str,
) -> Result<Page, Error> {
    let (_, permit) = versions::acquire_permit(host, caller).await?;
    let list = find_editable(host, caller, name).await?;
    if list.id.version() != Some(opened) {
        return Err(ListRefusal::EditConflict(list.id.name().to_owned()).into());
    }
    let (rules, shown) = (list.rules(), form_text(host, &list).await?);
    let keeps_skipped = editing::from_form(&shown, rules, false).report.keepable > 0;
    let import = editing::from_form(typed, rules, keeps_skipped);
    if import.report.keepable > 0 {
        store_skipped(host, caller, &list, editing::from_form(typed, rules, true)).await?;
    }
    // Submitting the form unchanged must not use up an Undo step.
    let is_same = editing::to_form(&import.entries) == Some(shown);
    if is_same || import.entries.count() == 0 {
        return Ok(pages::lists::unsaved_page(caller.locale, &import, caller.request));
    }
    let report = pages::lists::report(caller.locale, &import, caller.request);
    let saved = save(host, caller, &permit, &list, import.entries, caller.request).await?;
    Ok(pages::lists::saved_page(caller.locale, list.id.name(), saved, report))
}

/// Adds the typed entries to a list, and returns a page that says what was added. If nothing can be
/// added, the page says why. Refuses whatever [`find_editable`] does.
pub async fn add(host: &Host, caller: &Caller, name: &str, typed: String) -> Result<Page, Error> {
    let (_, permit) = versions::acquire_permit(host, caller).await?;
    let list = find_editable(host, caller, name).await?;
    let (rules, text) = (list.rules(), typed.clone());
    let parse = move |entries: &Entries| {
        editing::parse_additions(&text, rules, editing::holds_kept_entries(entries, rules))
    };
    let (page, keepable) = add_parsed(host, caller, &permit, &list, parse, caller.request).await?;
    if keepable > 0 {
        store_skipped(host, caller, &list, editing::parse_additions(&typed, rules, true)).await?;
    }
    Ok(page)
}

/// Adds to a list the `lines` that were skipped when the form of `request` was submitted. One Undo
/// takes back both these and that form's own change.
pub(super) async fn add_skipped(
    host: &Host,
    caller: &Caller,
    permit: &Permit<'_>,
    name: &str,
    lines: String,
    request: RequestId,
) -> Result<Page, Error> {
    let list = find_editable(host, caller, name).await?;
    let rules = list.rules();
    let parse = move |_: &Entries| editing::from_form(&lines, rules, true);
    Ok(add_parsed(host, caller, permit, &list, parse, request).await?.0)
}

/// Calls `parse` with the list's current entries, and adds the entries that it returns. Returns the
/// page, and the number of skipped entries that `Keep them` could add.
async fn add_parsed(
    host: &Host,
    caller: &Caller,
    permit: &Permit<'_>,
    list: &ListInfo,
    parse: impl FnOnce(&Entries) -> Import + Send + 'static,
    request: RequestId,
) -> Result<(Page, usize), Error> {
    let add = move |list: &WordList| {
        let mut additions = parse(&list.entries);
        let entries = editing::add(&list.entries, &mut additions)?;
        Ok::<_, ImportError>((additions, entries))
    };
    let (additions, entries) =
        match host.word_lists.with_list(caller.guild, &list.id, Cost::Heavy, add).await? {
            Ok(added) => added,
            Err(error) => return Ok((pages::upload_failure(caller.locale, &error).into(), 0)),
        };
    let keepable = additions.report.keepable;
    if additions.entries.count() == 0 {
        return Ok((pages::lists::unsaved_page(caller.locale, &additions, request), keepable));
    }
    let total = entries.count();
    let saved = save(host, caller, permit, list, entries, request).await?;
    let mut page = pages::lists::added_page(caller.locale, &additions, total, request);
    page.add_lines(saved.default_changes);
    Ok((page, keepable))
}

/// Stores the entries of a form that the list's rules skip, for the button `Keep them`. `typed` is
/// the form's text, parsed without skipping them.
async fn store_skipped(
    host: &Host,
    caller: &Caller,
    list: &ListInfo,
    typed: Import,
) -> Result<(), Error> {
    let list_name = list.id.name().to_owned();
    let file = UploadedFile { list_name, is_from_form: true, ..UploadedFile::default() };
    let (guild, lines) = (caller.require_admin()?, editing::kept_lines(&typed));
    Ok(host.store.save_upload(guild, caller.request, &file, lines.as_bytes(), caller.now).await?)
}

/// Removes the typed entry from a list. Refuses if it is missing or is the list's only entry.
pub async fn remove(host: &Host, caller: &Caller, name: &str, typed: &str) -> Result<Page, Error> {
    let (_, permit) = versions::acquire_permit(host, caller).await?;
    let list = find_editable(host, caller, name).await?;
    let name = list.id.name();
    let wanted = normalize_text(typed).into_owned();
    let missing = ListRefusal::NoSuchEntry { list: name.to_owned(), entry: wanted.clone() };
    let remove = move |list: &WordList| {
        let id = list.find(&wanted)?;
        let mut rest = list.entries.clone();
        rest.remove(&[id]);
        Some((list.entries.text(id).to_owned(), rest))
    };
    let removed = host.word_lists.with_list(caller.guild, &list.id, Cost::Heavy, remove).await?;
    let (entry, entries) = removed.ok_or(missing)?;
    if entries.count() == 0 {
        return Err(ListRefusal::LastEntry(name.to_owned()).into());
    }
    let left = ListInfo { entries: entries.count(), ..list.clone() };
    let saved = save(host, caller, &permit, &list, entries, caller.request).await?;
    let mut page = pages::lists::entry_removed(caller.locale, &left, &entry, caller.request);
    page.add_lines(saved.default_changes);
    Ok(page)
}

/// Saves `entries` as the next version of `list`, which the Undo of `request` takes back. Refuses
/// if the list has changed in the meantime.
async fn save(
    host: &Host,
    caller: &Caller,
    permit: &Permit<'_>,
    list: &ListInfo,
    entries: Entries,
    request: RequestId,
) -> Result<SavedList, Error> {
    let new = NewVersion {
        name: list.id.name(),
        rules: list.rules(),
        entries,
        becomes_default: None,
        is_hidden: None,
        request,
        based_on: list.id.version(),
    };
    versions::save(host, caller, permit, new).await
}
