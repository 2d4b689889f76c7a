//! The one way that a server's list changes: to a new version or to none, and back with Undo.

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
    pages,
    refusal::Refusal,
    store::{Naming, Store, Undo},
    words::{Entries, ListId, ListInfo, ListName, ListRefusal, builtin, import::Rules},
};

pub struct ListChanges {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
    pub(super) decks: Arc<Decks>,
    pub(super) chance: Arc<Chance>,
    /// One change or export at a time, as each has a list in memory. So a server's room cannot
    /// shrink while a list is written, either.
    pub(super) queue: Arc<FairQueue>,
}

/// A list as it is to be.
pub struct NewVersion<'a> {
    pub name: &'a str,
    pub rules: Rules,
    pub entries: Entries,
    pub becomes_default: bool,
    /// What its Undo will be known by. If that has made the list's latest change, this version
    /// corrects it, and Undo goes back to before both.
    pub request: RequestId,
    /// The version that it was made from, which must still be the list's.
    pub edited: Option<ListVersion>,
}

impl ListChanges {
    pub(super) async fn turn(&self, caller: &Caller) -> Result<(GuildId, Turn<'_>), Refusal> {
        let guild = caller.require_admin()?;
        Ok((guild, self.queue.turn(Some(guild)).await))
    }

    /// Returns whether it replaces a list. The server is locked only for the last step, so that
    /// games can start while a large list is written.
    pub(super) async fn save(
        &self,
        caller: &Caller,
        _turn: &Turn<'_>,
        new: NewVersion<'_>,
    ) -> Result<bool, Error> {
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
        let kept_by_games = self.store.bytes_kept_by_games(guild, name, caller.now).await?;
        let server = self.servers.enter(caller).await?;
        server.catalogue().check_room(&info, kept_by_games)?;
        self.store.write_version(guild, &info, &entries, caller.now).await?;
        drop(entries);

        let corrected = self.store.undo_for(guild, request, caller.now).await?;
        let earlier = [version_of(&server, name), corrected.as_ref().and_then(|undo| undo.before)];
        for earlier in earlier.into_iter().flatten() {
            self.decks.carry_over(guild, &stored(name, earlier), &info.id).await?;
        }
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
            if becomes_default {
                defaults.set(rules.kind, name);
            }
            let undo = Undo {
                request,
                name: name.to_owned(),
                before: corrected.map_or(present, |undo| undo.before),
                after: Some(version),
                defaults_before,
                defaults_after: defaults.clone(),
                channels: Vec::new(),
            };
            Ok(Naming { spares_present: corrected.is_none(), ..Naming::undoable(undo) })
        };
        let naming = self.servers.change_with_list(caller, change).await?;
        Ok(naming.undo.is_some_and(|undo| undo.before.is_some()))
    }

    pub async fn delete(&self, caller: &Caller, name: &str) -> Result<Board, Error> {
        let _turn = self.turn(caller).await?;
        let name = ListName::fold(name);
        let change = |server: &mut Server| {
            let Some(version) = server.catalogue().named(&name)?.id.version() else {
                return Err(ListRefusal::CannotDeleteBuiltIn(name.clone()).into());
            };
            let settings = &mut server.settings;
            let defaults_before = settings.default_lists.clone();
            settings.default_lists.forget(|default| default == name);
            Ok(Naming::undoable(Undo {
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
        Ok(pages::lists::deleted(caller.locale, &name, caller.request))
    }

    /// `request` made the change.
    pub async fn undo(&self, caller: &Caller, request: RequestId) -> Result<Board, Error> {
        let (guild, _turn) = self.turn(caller).await?;
        let undo = self
            .store
            .undo_for(guild, request, caller.now)
            .await?
            .ok_or(ListRefusal::CannotUndo)?;
        let name = undo.name.as_str();
        if let Some(before) = undo.before.map(|version| stored(name, version)) {
            let info = self.store.spared_version(&before).await?.ok_or(ListRefusal::CannotUndo)?;
            self.servers.enter(caller).await?.catalogue().check_room(&info, 0)?;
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
            Ok(Naming {
                name: name.to_owned(),
                version: undo.before,
                undo: None,
                spares_present: false,
            })
        };
        self.servers.change_with_list(caller, change).await?;
        Ok(pages::lists::undone(caller.locale, name, undo.before.is_some()))
    }
}

fn stored(name: &str, version: ListVersion) -> ListId {
    ListId::Stored { name: name.to_owned(), version }
}

fn version_of(server: &Server, name: &str) -> Option<ListVersion> {
    server.catalogue().own_list(name)?.id.version()
}
