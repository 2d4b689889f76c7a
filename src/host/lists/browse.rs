//! Shows, searches and exports a server's lists, and sets its default lists.

use anyhow::Context;

use crate::{
    commands::MAX_SUGGESTIONS,
    host::{
        Caller, Error, Host, SpreadsheetFiles,
        state::{servers::Server, word_lists::Cost},
    },
    i18n::say,
    page::Page,
    pages::{self, lists::DefaultListNames},
    words::{
        Catalogue, DefaultLists, ListKind, ListName, WordList,
        export::{self, ExportLabel},
        normalize_text,
    },
};

/// Returns a page of the overview of the lists that the caller may see. It begins with the list at
/// the index `first`.
pub async fn overview(host: &Host, caller: &Caller, first: usize) -> Result<Page, Error> {
    let server = host.servers.load_for_caller(caller).await?;
    let lists = Catalogue { channel_default: None, ..server.catalogue_for(caller) };
    Ok(pages::lists::overview(caller.locale, &lists, first, caller.is_admin))
}

/// Makes a list the server's default for its kind. The name `ListName::BUILT_IN` resets all
/// defaults instead. Only admins may do this.
pub async fn make_default(host: &Host, caller: &Caller, name: &str) -> Result<Page, Error> {
    let edit = |server: &mut Server| {
        if ListName::normalize(name) == ListName::BUILT_IN {
            server.settings.default_lists = DefaultLists::default();
            return Ok(say!(caller.locale, "list-defaults-reset"));
        }
        let list = server.catalogue().resolve_for_default(name)?;
        server.settings.default_lists.set(list.kind, list.id.name());
        let mut text = pages::lists::now_default(caller.locale, list.id.name(), list.kind);
        if list.kind == ListKind::Words {
            text += " ";
            text +=
                &DefaultListNames::from_catalogue(&server.catalogue()).daily_line(caller.locale);
        }
        Ok(text)
    };
    Ok(host.servers.change(caller, edit).await?.into())
}

/// Exports the named list as CSV and as a workbook. Only admins may do this. No other list, in any
/// server, can be changed or exported until the result is dropped.
pub async fn export(host: &Host, caller: &Caller, name: &str) -> Result<SpreadsheetFiles, Error> {
    caller.require_admin()?;
    let permit = host.list_file_queue.acquire(caller.guild).await;
    let list = host.servers.load_for_caller(caller).await?.catalogue().resolve_name(name)?;
    let name = list.id.name().to_owned();
    let label = ExportLabel { kind: list.kind, alphabet: list.alphabet, name: name.clone() };
    let write = move |list: &WordList| {
        let workbook = export::to_workbook(&label, list.secrets())?;
        anyhow::Ok((export::to_csv(&label, list.secrets())?, workbook))
    };
    let files = host.word_lists.with_list(caller.guild, &list.id, Cost::Heavy, write).await?;
    let (csv, workbook) = files.context("cannot write an export")?;
    Ok(SpreadsheetFiles { name, csv, workbook, _permit: Some(permit.share()) })
}

/// Returns the page of a list's entries that begins at the index `first`. Only admins may see them.
pub async fn show_entries(
    host: &Host,
    caller: &Caller,
    name: &str,
    first: usize,
) -> Result<Page, Error> {
    caller.require_admin()?;
    let id = host.servers.load_for_caller(caller).await?.catalogue().resolve_name(name)?.id;
    let locale = caller.locale;
    let name = id.name().to_owned();
    let page = move |list: &WordList| pages::entries::entries(locale, &name, list, first);
    host.word_lists.with_list(caller.guild, &id, Cost::Light, page).await
}

/// Returns autocomplete suggestions: the entries of an editable list that contain `typed`. Only
/// admins may ask.
pub async fn suggest_entries(
    host: &Host,
    caller: &Caller,
    name: &str,
    typed: &str,
) -> Result<Vec<String>, Error> {
    caller.require_admin()?;
    let id =
        host.servers.load_for_caller(caller).await?.catalogue().find_editable(name)?.id.clone();
    let typed = normalize_text(typed).into_owned();
    let search = move |list: &WordList| list.suggest(&typed, MAX_SUGGESTIONS);
    host.word_lists.with_list(caller.guild, &id, Cost::Heavy, search).await
}

/// Returns autocomplete suggestions: the names that contain `typed`, among the lists that the
/// caller may see. `own_only` leaves out the built-in lists.
pub async fn suggest_names(
    host: &Host,
    caller: &Caller,
    typed: &str,
    own_only: bool,
) -> Result<Vec<String>, Error> {
    let server = host.servers.load_for_caller(caller).await?;
    let lists = server.catalogue_for(caller);
    let names = if own_only { lists.own_names() } else { lists.names() };
    let typed = ListName::normalize(typed);
    Ok(names.into_iter().filter(|name| name.contains(&typed)).map(str::to_owned).collect())
}
