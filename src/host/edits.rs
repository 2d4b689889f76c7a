//! Lets an admin edit the entries of a list. Each edit saves a new version of the list.

use std::sync::Arc;

use super::{
    Caller, Error,
    library::{Effort, Library},
    list_changes::{ListChanges, NewVersion},
    queue::Turn,
    servers::Servers,
};
use crate::{
    board::Board,
    ids::ListVersion,
    pages::{self, lists::SavedList},
    store::{Store, unless_damaged},
    words::{
        Entries, ListInfo, ListRefusal, WordList,
        editing::{self, LONGEST_FORM},
        import::ImportError,
        tidy,
    },
};

/// The most bytes that the text of an edit form can take, at four UTF-8 bytes per character.
const MOST_BYTES_IN_A_FORM: usize = 4 * LONGEST_FORM;

pub struct Edits {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
    pub(super) library: Arc<Library>,
    pub(super) changes: Arc<ListChanges>,
}

impl Edits {
    /// Looks up a list for editing. Refuses unless the caller is an admin and the list is editable
    /// and undamaged.
    pub async fn editable(&self, caller: &Caller, name: &str) -> Result<ListInfo, Error> {
        caller.require_admin()?;
        let list = self.servers.enter(caller).await?.catalogue().editable(name)?.clone();
        if list.entries == 0 {
            return Err(ListRefusal::Damaged(list.id.name().to_owned()).into());
        }
        Ok(list)
    }

    /// Returns a list's entries as text for the edit form, or refuses if they do not fit. It reads
    /// the store directly instead of waiting in a queue, because a form cannot be deferred.
    pub async fn form_text(&self, list: &ListInfo) -> Result<String, Error> {
        let name = list.id.name().to_owned();
        let too_long = ListRefusal::TooLongToEdit { list: name.clone(), limit: LONGEST_FORM };
        if list.bytes > MOST_BYTES_IN_A_FORM {
            return Err(too_long.into());
        }
        let lines = unless_damaged(self.store.version_lines(list).await.map(Some))?;
        let entries = Entries::from_lines(lines.ok_or(ListRefusal::Damaged(name))?);
        Ok(editing::to_form(&entries).ok_or(too_long)?)
    }

    /// Replaces a list's entries with the text submitted in the edit form, and returns the report.
    /// `opened` is the version that the form showed; the edit is refused if the list has changed
    /// since.
    pub async fn replace(
        &self,
        caller: &Caller,
        name: &str,
        opened: ListVersion,
        typed: &str,
    ) -> Result<Board, Error> {
        let (_, turn) = self.changes.turn(caller).await?;
        let list = self.editable(caller, name).await?;
        if list.id.version() != Some(opened) {
            return Err(ListRefusal::ChangedMeanwhile(list.id.name().to_owned()).into());
        }
        let import = editing::from_form(typed, list.rules());
        // Submitting the form unchanged must not use up an Undo step.
        let is_same = editing::to_form(&import.entries) == Some(self.form_text(&list).await?);
        if is_same || import.entries.count() == 0 {
            return Ok(pages::lists::unsaved(caller.locale, &import, caller.request));
        }
        let report = pages::lists::report(caller.locale, &import, caller.request);
        let saved = self.save(caller, &turn, &list, import.entries).await?;
        Ok(pages::lists::saved(caller.locale, list.id.name(), saved, report))
    }

    /// Adds the typed entries to a list, and returns a page that says what was added.
    pub async fn add(&self, caller: &Caller, name: &str, typed: String) -> Result<Board, Error> {
        let (_, turn) = self.changes.turn(caller).await?;
        let list = self.editable(caller, name).await?;
        let rules = list.rules();
        let add = move |list: &WordList| {
            let mut additions = editing::read_additions(&typed, rules);
            let entries = editing::add(&list.entries, &mut additions)?;
            Ok::<_, ImportError>((additions, entries))
        };
        let (additions, entries) =
            match self.library.consult(caller.guild, &list.id, Effort::Study, add).await? {
                Ok(added) => added,
                Err(error) => return Ok(pages::upload_failure(caller.locale, &error).into()),
            };
        if additions.entries.count() == 0 {
            return Ok(pages::lists::unsaved(caller.locale, &additions, caller.request));
        }
        let total = entries.count();
        let saved = self.save(caller, &turn, &list, entries).await?;
        let mut page = pages::lists::added(caller.locale, &additions, total, caller.request);
        page.add_lines(saved.takeovers);
        Ok(page)
    }

    /// Removes the typed entry from a list. Refuses if it is missing or is the list's only entry.
    pub async fn remove(&self, caller: &Caller, name: &str, typed: &str) -> Result<Board, Error> {
        let (_, turn) = self.changes.turn(caller).await?;
        let list = self.editable(caller, name).await?;
        let name = list.id.name();
        let wanted = tidy(typed).into_owned();
        let missing = ListRefusal::NoSuchEntry { list: name.to_owned(), entry: wanted.clone() };
        let remove = move |list: &WordList| {
            let id = list.find(&wanted)?;
            let mut rest = list.entries.clone();
            rest.remove(&[id]);
            Some((list.entries.text(id).to_owned(), rest))
        };
        let removed = self.library.consult(caller.guild, &list.id, Effort::Study, remove).await?;
        let (entry, entries) = removed.ok_or(missing)?;
        if entries.count() == 0 {
            return Err(ListRefusal::LastEntry(name.to_owned()).into());
        }
        let left = ListInfo { entries: entries.count(), ..list.clone() };
        let saved = self.save(caller, &turn, &list, entries).await?;
        let mut page = pages::lists::entry_removed(caller.locale, &left, &entry, caller.request);
        page.add_lines(saved.takeovers);
        Ok(page)
    }

    /// Saves `entries` as the next version of `list`, unless that has changed in the meantime.
    async fn save(
        &self,
        caller: &Caller,
        turn: &Turn<'_>,
        list: &ListInfo,
        entries: Entries,
    ) -> Result<SavedList, Error> {
        let new = NewVersion {
            name: list.id.name(),
            rules: list.rules(),
            entries,
            becomes_default: None,
            request: caller.request,
            edited: list.id.version(),
        };
        self.changes.save(caller, turn, new).await
    }
}
