//! Applies every change to a server's lists: saving a new version, deleting a list, and Undo.

use std::sync::Arc;

use super::{
    Caller, Error,
    chance::Chance,
    decks::Decks,
    queue::{FairQueue, Turn},
    servers::{Server, Servers},
};
use crate::{
    board::Board,
    ids::{GuildId, ListVersion, RequestId},
    pages::{
        self,
        lists::{PlayedLists, SavedList},
    },
    refusal::Refusal,
    store::{Naming, Store, Undo, unless_damaged},
    words::{Entries, ListId, ListInfo, ListName, ListRefusal, builtin, import::Rules},
};

pub struct ListChanges {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
    pub(super) decks: Arc<Decks>,
    pub(super) chance: Arc<Chance>,
    /// The queue that allows one list change or export at a time, because each holds a list in
    /// memory. It also keeps a server's free space from shrinking while a list is written.
    pub(super) queue: Arc<FairQueue>,
}

/// The contents and settings of a list version that is about to be saved.
pub struct NewVersion<'a> {
    pub name: &'a str,
    pub rules: Rules,
    pub entries: Entries,
    /// Whether the list becomes the default of its kind. With `None`, a new list does, and a
    /// replaced list stays the default only if it was one.
    pub becomes_default: Option<bool>,
    /// The request that identifies this change for Undo. If the same request made the list's latest
    /// change, this version corrects that change, and Undo reverts both.
    pub request: RequestId,
    /// The version that was edited to make this one. If given, the save is refused unless that is
    /// still the list's current version.
    pub edited: Option<ListVersion>,
}

impl ListChanges {
    /// Checks that the caller is an admin, then waits for the permit to change lists. Returns the
    /// caller's server and the permit.
    pub(super) async fn turn(&self, caller: &Caller) -> Result<(GuildId, Turn<'_>), Refusal> {
        let guild = caller.require_admin()?;
        Ok((guild, self.queue.turn(Some(guild)).await))
    }

    /// Saves a new version of a list, carries its deck over, updates the defaults and records the
    /// Undo. The server is locked only for the last step, so that games can start while a large
    /// list is written.
    pub(super) async fn save(
        &self,
        caller: &Caller,
        _turn: &Turn<'_>,
        new: NewVersion<'_>,
    ) -> Result<SavedList, Error> {
        let guild = caller.require_admin()?;
        let NewVersion { name, rules, entries, becomes_default, request, edited } = new;
        let version = ListVersion(self.chance.new_id());
        let info = ListInfo {
            id: stored(name, version),
            kind: rules.kind,
            alphabet: rules.alphabet,
            entries: entries.count(),
            bytes: entries.as_lines().len(),
        };
        let kept_by_games = self.store.bytes_kept_by_games(guild).await?;
        let mut server = self.servers.enter(caller).await?;
        server.catalogue().check_room(&info, kept_by_games)?;
        self.store.write_version(guild, &info, &entries, caller.now).await?;
        drop(entries);

        let corrected = self.latest_change(caller, |undo| undo.request == request).await?;
        let earlier = [version_of(&server, name), corrected.as_ref().and_then(|undo| undo.before)];
        for earlier in earlier.into_iter().flatten() {
            self.decks.carry_over(guild, &stored(name, earlier), &info.id).await?;
        }
        if let Some(undo) = &corrected {
            server.settings.default_lists.revert(&undo.defaults_before, &undo.defaults_after);
        }
        let played_before = PlayedLists::of(&server.catalogue());
        let replaces_another =
            corrected.as_ref().map_or(version_of(&server, name), |undo| undo.before).is_some();
        let change = |server: &mut Server| {
            let present = version_of(server, name);
            if edited.is_some() && edited != present {
                return Err(ListRefusal::ChangedMeanwhile(name.to_owned()).into());
            }
            let corrected = corrected.as_ref().filter(|undo| undo.after == present);
            let defaults = &mut server.settings.default_lists;
            if let Some(undo) = corrected {
                defaults.revert(&undo.defaults_before, &undo.defaults_after);
            }
            let defaults_before = defaults.clone();
            // A default list whose kind changes becomes the default for its new kind.
            let is_default =
                becomes_default.unwrap_or(!replaces_another || defaults.includes(name));
            defaults.forget(|default| default == name);
            if is_default {
                defaults.set(rules.kind, name);
            }
            Ok(Naming::Forward(Undo {
                request,
                name: name.to_owned(),
                before: corrected.map_or(present, |undo| undo.before),
                after: Some(version),
                defaults_before,
                defaults_after: defaults.clone(),
                channels: Vec::new(),
            }))
        };
        self.servers.change_with_list(caller, change).await?;
        Ok(SavedList { replaces_another, takeovers: self.takeovers(caller, &played_before).await? })
    }

    /// Deletes one of the server's own lists, and clears it from the defaults and from channel
    /// setups. The deletion can be undone.
    pub async fn delete(&self, caller: &Caller, name: &str) -> Result<Board, Error> {
        let _turn = self.turn(caller).await?;
        let name = ListName::fold(name);
        let played_before = PlayedLists::of(&self.servers.enter(caller).await?.catalogue());
        let change = |server: &mut Server| {
            let Some(version) = server.catalogue().named(&name)?.id.version() else {
                return Err(ListRefusal::CannotDeleteBuiltIn(name.clone()).into());
            };
            let settings = &mut server.settings;
            let defaults_before = settings.default_lists.clone();
            settings.default_lists.forget(|default| default == name);
            Ok(Naming::Forward(Undo {
                request: caller.request,
                name: name.clone(),
                before: Some(version),
                after: None,
                defaults_before,
                defaults_after: settings.default_lists.clone(),
                channels: settings.routines.forget_list(&name),
            }))
        };
        self.servers.change_with_list(caller, change).await?;
        let mut page = pages::lists::deleted(caller.locale, &name, caller.request);
        page.add_lines(self.takeovers(caller, &played_before).await?);
        Ok(page)
    }

    /// Undoes the change that `request` made. Refuses unless it is the latest change to its list.
    pub async fn undo(&self, caller: &Caller, request: RequestId) -> Result<Board, Error> {
        let (guild, _turn) = self.turn(caller).await?;
        let undo = self.latest_change(caller, |undo| undo.request == request).await?;
        self.take_back(caller, guild, undo.ok_or(ListRefusal::CannotUndo)?).await
    }

    /// Undoes the latest change to the named list, which may have been its deletion.
    pub async fn undo_latest(&self, caller: &Caller, name: &str) -> Result<Board, Error> {
        let (guild, _turn) = self.turn(caller).await?;
        let name = ListName::fold(name);
        let undo = self.latest_change(caller, |undo| undo.name == name).await?;
        if self.store.has_undone(guild, caller.request).await? {
            return Err(Error::Duplicate);
        }
        self.take_back(caller, guild, undo.ok_or(ListRefusal::NothingToUndo(name))?).await
    }

    /// Returns the names that contain `typed`, among the lists with a change that can be undone.
    pub async fn suggest_undoable(
        &self,
        caller: &Caller,
        typed: &str,
    ) -> Result<Vec<String>, Error> {
        let changes = self.store.undoable_changes(caller.require_admin()?, caller.now).await?;
        let typed = ListName::fold(typed);
        Ok(changes.into_iter().map(|undo| undo.name).filter(|name| name.contains(&typed)).collect())
    }

    /// Finds the newest change that matches `is_wanted`, among each list's latest undoable change.
    async fn latest_change(
        &self,
        caller: &Caller,
        is_wanted: impl Fn(&Undo) -> bool,
    ) -> Result<Option<Undo>, Error> {
        let changes = self.store.undoable_changes(caller.require_admin()?, caller.now).await?;
        Ok(changes.into_iter().find(is_wanted))
    }

    /// Returns lines of text that say which lists games now use in place of those in `before`.
    async fn takeovers(&self, caller: &Caller, before: &PlayedLists) -> Result<Vec<String>, Error> {
        let server = self.servers.enter(caller).await?;
        Ok(PlayedLists::of(&server.catalogue()).changes_since(before, caller.locale))
    }

    /// Reverts a change, restoring the earlier version, the defaults and the channels' lists. The
    /// caller must hold the permit to change lists.
    async fn take_back(&self, caller: &Caller, guild: GuildId, undo: Undo) -> Result<Board, Error> {
        let name = undo.name.as_str();
        let server = self.servers.enter(caller).await?;
        let played_before = PlayedLists::of(&server.catalogue());
        if let Some(before) = undo.before.map(|version| stored(name, version)) {
            let info = unless_damaged(self.store.version_info(&before).await.map(Some))?;
            server.catalogue().check_room(&info.ok_or(ListRefusal::CannotUndo)?, 0)?;
            if let Some(after) = undo.after {
                self.decks.carry_over(guild, &stored(name, after), &before).await?;
            }
        }
        let change = |server: &mut Server| {
            if version_of(server, name) != undo.after {
                return Err(ListRefusal::CannotUndo.into());
            }
            let is_gone = |list: &str| {
                let version = if list == name { undo.before } else { version_of(server, list) };
                version.is_none() && builtin::named(list).is_none()
            };
            let mut defaults = server.settings.default_lists.clone();
            defaults.revert(&undo.defaults_before, &undo.defaults_after);
            defaults.forget(is_gone);
            if is_gone(name) {
                server.settings.routines.forget_list(name);
            }
            let settings = &mut server.settings;
            settings.default_lists = defaults;
            settings.routines.restore_list(name, &undo.channels);
            Ok(Naming::Back(undo.clone(), caller.request))
        };
        self.servers.change_with_list(caller, change).await?;
        let earlier = self.latest_change(caller, |earlier| earlier.name == name).await?;
        let earlier = earlier.map(|earlier| earlier.request);
        let mut page = pages::lists::undone(caller.locale, name, undo.before.is_some(), earlier);
        page.add_lines(self.takeovers(caller, &played_before).await?);
        Ok(page)
    }
}

fn stored(name: &str, version: ListVersion) -> ListId {
    ListId::Stored { name: name.to_owned(), version }
}

/// Returns the current version of the server's own list with this name, if it has one.
fn version_of(server: &Server, name: &str) -> Option<ListVersion> {
    server.catalogue().own_list(name)?.id.version()
}
