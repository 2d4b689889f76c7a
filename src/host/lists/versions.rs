//! Applies every change to a server's lists: saving a new version, deleting a list, and Undo.

use crate::{
    host::{Caller, Error, Host, play::decks, state::servers::Server, sync::fair_queue::Permit},
    ids::{GuildId, ListVersion, RequestId},
    page::Page,
    pages::{
        self,
        lists::{DefaultListNames, SavedList},
    },
    refusal::Refusal,
    store::{UndoStep, VersionChange, none_if_damaged},
    words::{Entries, EntryRules, ListId, ListInfo, ListName, ListRefusal, builtin},
};

/// The contents and settings of a list version that is about to be saved.
pub struct NewVersion<'a> {
    pub name: &'a str,
    pub rules: EntryRules,
    pub entries: Entries,
    /// Whether the list becomes the default of its kind. With `None`, a new list does, and a
    /// replaced list stays the default only if it was one.
    pub becomes_default: Option<bool>,
    /// Whether only admins may see the list. A hidden list cannot be a default. With `None`, it is
    /// hidden only if the list that it replaces was.
    pub is_hidden: Option<bool>,
    /// The request that identifies this change for Undo. If the same request made the list's latest
    /// change, this version corrects that change, and Undo reverts both.
    pub request: RequestId,
    /// The version that was edited to make this one. If given, the save is refused unless that is
    /// still the list's current version.
    pub based_on: Option<ListVersion>,
}

/// Checks that the caller is an admin, then waits for the permit to change lists. Returns the
/// caller's server and the permit.
pub(in crate::host) async fn acquire_permit<'a>(
    host: &'a Host,
    caller: &Caller,
) -> Result<(GuildId, Permit<'a>), Refusal> {
    let guild = caller.require_admin()?;
    Ok((guild, host.list_file_queue.acquire(guild).await))
}

/// Saves a new version of a list, carries its deck over, updates the defaults and records the Undo.
/// The server is locked only for the last step, so that games can start while a large list is
/// written. Refuses if the server has no room for the version, if a hidden list is to become the
/// default, or if `based_on` is out of date.
pub(in crate::host) async fn save(
    host: &Host,
    caller: &Caller,
    _permit: &Permit<'_>,
    new: NewVersion<'_>,
) -> Result<SavedList, Error> {
    let guild = caller.require_admin()?;
    let NewVersion { name, rules, entries, becomes_default, is_hidden, request, based_on: edited } =
        new;
    let mut server = host.servers.load_for_caller(caller).await?;
    let was_hidden = server.hides_list(name);
    let is_hidden = is_hidden.unwrap_or(was_hidden);
    if is_hidden && becomes_default == Some(true) {
        return Err(ListRefusal::HiddenDefault(name.to_owned()).into());
    }
    let version = ListVersion(host.rng.new_id());
    let info = ListInfo {
        id: stored_list_id(name, version),
        kind: rules.kind,
        alphabet: rules.alphabet,
        entries: entries.count(),
        bytes: entries.as_lines().len(),
        is_hidden,
    };
    let kept_by_games = host.store.bytes_kept_by_games(guild).await?;
    server.catalogue().check_quota(guild, &info, kept_by_games)?;
    host.store.write_version(guild, &info, &entries, caller.now).await?;
    drop(entries);

    let corrected = latest_change(host, caller, |undo| undo.request == request).await?;
    let earlier = [version_of(&server, name), corrected.as_ref().and_then(|undo| undo.before)];
    for earlier in earlier.into_iter().flatten() {
        decks::carry_over(host, guild, &stored_list_id(name, earlier), &info.id).await?;
    }
    if let Some(undo) = &corrected {
        server.settings.default_lists.revert(&undo.defaults_before, &undo.defaults_after);
    }
    let played_before = DefaultListNames::from_catalogue(&server.catalogue());
    let replaces_another =
        corrected.as_ref().map_or(version_of(&server, name), |undo| undo.before).is_some();
    let change = |server: &mut Server| {
        let present = version_of(server, name);
        if edited.is_some() && edited != present {
            return Err(ListRefusal::EditConflict(name.to_owned()).into());
        }
        let corrected = corrected.as_ref().filter(|undo| undo.after == present);
        let defaults = &mut server.settings.default_lists;
        if let Some(undo) = corrected {
            defaults.revert(&undo.defaults_before, &undo.defaults_after);
        }
        let defaults_before = defaults.clone();
        // A default list whose kind changes becomes the default for its new kind.
        let is_default = becomes_default.unwrap_or(!replaces_another || defaults.includes(name));
        defaults.clear_if(|default| default == name);
        if is_default && !is_hidden {
            defaults.set(rules.kind, name);
        }
        let defaults_after = defaults.clone();
        let mut channels = corrected.map(|undo| undo.channels.clone()).unwrap_or_default();
        if is_hidden {
            channels.extend(server.settings.channel_setups.clear_default_list(name));
        }
        Ok(VersionChange::Apply(UndoStep {
            request,
            name: name.to_owned(),
            before: corrected.map_or(present, |undo| undo.before),
            after: Some(version),
            defaults_before,
            defaults_after,
            channels,
        }))
    };
    host.servers.change_with_list(caller, change).await?;
    Ok(SavedList {
        replaces_another,
        is_hidden,
        was_hidden,
        default_changes: describe_default_changes(host, caller, &played_before).await?,
    })
}

/// Deletes one of the server's own lists, and clears it from the defaults and from channel setups.
/// The deletion can be undone for 24 hours. Refuses a built-in list.
pub async fn delete(host: &Host, caller: &Caller, name: &str) -> Result<Page, Error> {
    let _permit = acquire_permit(host, caller).await?;
    let name = ListName::normalize(name);
    let played_before =
        DefaultListNames::from_catalogue(&host.servers.load_for_caller(caller).await?.catalogue());
    let change = |server: &mut Server| {
        let Some(version) = server.catalogue().resolve_name(&name)?.id.version() else {
            return Err(ListRefusal::CannotDeleteBuiltIn(name.clone()).into());
        };
        let settings = &mut server.settings;
        let defaults_before = settings.default_lists.clone();
        settings.default_lists.clear_if(|default| default == name);
        Ok(VersionChange::Apply(UndoStep {
            request: caller.request,
            name: name.clone(),
            before: Some(version),
            after: None,
            defaults_before,
            defaults_after: settings.default_lists.clone(),
            channels: settings.channel_setups.clear_default_list(&name),
        }))
    };
    host.servers.change_with_list(caller, change).await?;
    let mut page = pages::lists::deleted_page(caller.locale, &name, caller.request);
    page.add_lines(describe_default_changes(host, caller, &played_before).await?);
    Ok(page)
}

/// Undoes the change that `request` made, including what it did to the default lists. Refuses
/// unless it is the latest change to its list and under 24 hours old.
pub async fn undo(host: &Host, caller: &Caller, request: RequestId) -> Result<Page, Error> {
    let (guild, _permit) = acquire_permit(host, caller).await?;
    let undo = latest_change(host, caller, |undo| undo.request == request).await?;
    revert(host, caller, guild, undo.ok_or(ListRefusal::CannotUndo)?).await
}

/// Undoes the latest change to the named list, which may have been its deletion, and restores the
/// server's and the channels' default lists. Refuses if no change is under 24 hours old.
pub async fn undo_latest(host: &Host, caller: &Caller, name: &str) -> Result<Page, Error> {
    let (guild, _permit) = acquire_permit(host, caller).await?;
    let name = ListName::normalize(name);
    let undo = latest_change(host, caller, |undo| undo.name == name).await?;
    if host.store.has_undone(guild, caller.request).await? {
        return Err(Error::Duplicate);
    }
    revert(host, caller, guild, undo.ok_or(ListRefusal::NothingToUndo(name))?).await
}

/// Returns the names that contain `typed`, among the lists with a change that can be undone.
pub async fn suggest_undoable(
    host: &Host,
    caller: &Caller,
    typed: &str,
) -> Result<Vec<String>, Error> {
    let changes = host.store.undoable_changes(caller.require_admin()?, caller.now).await?;
    let typed = ListName::normalize(typed);
    Ok(changes.into_iter().map(|undo| undo.name).filter(|name| name.contains(&typed)).collect())
}

/// Finds the newest change that matches `is_wanted`, among each list's latest undoable change.
async fn latest_change(
    host: &Host,
    caller: &Caller,
    is_wanted: impl Fn(&UndoStep) -> bool,
) -> Result<Option<UndoStep>, Error> {
    let changes = host.store.undoable_changes(caller.require_admin()?, caller.now).await?;
    Ok(changes.into_iter().find(is_wanted))
}

/// Returns lines of text that say which lists games now use in place of those in `before`.
async fn describe_default_changes(
    host: &Host,
    caller: &Caller,
    before: &DefaultListNames,
) -> Result<Vec<String>, Error> {
    let server = host.servers.load_for_caller(caller).await?;
    Ok(DefaultListNames::from_catalogue(&server.catalogue()).changes_since(before, caller.locale))
}

/// Reverts a change, restoring the earlier version, the defaults and the channels' lists. Refuses
/// if the earlier version is damaged or no longer fits. The caller must hold the permit to change
/// lists.
async fn revert(
    host: &Host,
    caller: &Caller,
    guild: GuildId,
    undo: UndoStep,
) -> Result<Page, Error> {
    let name = undo.name.as_str();
    let server = host.servers.load_for_caller(caller).await?;
    let played_before = DefaultListNames::from_catalogue(&server.catalogue());
    if let Some(before) = undo.before.map(|version| stored_list_id(name, version)) {
        let info = none_if_damaged(host.store.version_info(&before).await.map(Some))?;
        server.catalogue().check_quota(guild, &info.ok_or(ListRefusal::CannotUndo)?, 0)?;
        if let Some(after) = undo.after {
            decks::carry_over(host, guild, &stored_list_id(name, after), &before).await?;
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
        defaults.clear_if(is_gone);
        if is_gone(name) {
            server.settings.channel_setups.clear_default_list(name);
        }
        let settings = &mut server.settings;
        settings.default_lists = defaults;
        settings.channel_setups.restore_default_list(name, &undo.channels);
        Ok(VersionChange::Revert(undo.clone(), caller.request))
    };
    host.servers.change_with_list(caller, change).await?;
    let earlier = latest_change(host, caller, |earlier| earlier.name == name).await?;
    let earlier = earlier.map(|earlier| earlier.request);
    let mut page = pages::lists::undone_page(caller.locale, name, undo.before.is_some(), earlier);
    if undo.before.is_some() {
        let is_hidden = host.servers.load_for_caller(caller).await?.hides_list(name);
        page.add_lines(pages::lists::hiding_line(
            caller.locale,
            server.hides_list(name),
            is_hidden,
        ));
    }
    page.add_lines(describe_default_changes(host, caller, &played_before).await?);
    Ok(page)
}

fn stored_list_id(name: &str, version: ListVersion) -> ListId {
    ListId::Stored { name: name.to_owned(), version }
}

/// Returns the current version of the server's own list with this name, if it has one.
fn version_of(server: &Server, name: &str) -> Option<ListVersion> {
    server.catalogue().own_list(name)?.id.version()
}
