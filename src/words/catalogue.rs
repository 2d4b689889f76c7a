//! Describes the lists that one server can play, and resolves a name or a default to one of them.

use serde::{Deserialize, Serialize};

use super::{
    Alphabet, EntryRules, ListId, ListKind, ListName,
    builtin::{self, BuiltinList},
};
use crate::{
    i18n::{Wording, markdown::truncate_and_escape},
    ids::GuildId,
    refusal::{Reason, Refusal},
};

/// The lists available in one server, both uploaded and built in, with the defaults that apply.
pub struct Catalogue<'a> {
    /// The lists that the server has uploaded, without any that are hidden from the reader.
    pub own: &'a [ListInfo],
    pub defaults: &'a DefaultLists,
    /// The name of the channel's default list, which takes precedence over the server's.
    pub channel_default: Option<&'a str>,
    /// The alphabet of the server's language, which selects the built-in default lists.
    pub alphabet: Alphabet,
}

/// The metadata of one version of a server's own list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub id: ListId,
    pub kind: ListKind,
    pub alphabet: Alphabet,
    pub entries: usize,
    /// The size of the entries' stored text, which counts towards [`Self::quota`].
    pub bytes: usize,
    /// Whether only admins may see and start the list.
    pub is_hidden: bool,
}

impl ListInfo {
    /// The maximum number of lists that one server may have.
    pub const MAX_COUNT: usize = 100;
    /// The maximum total size of one server's lists.
    pub const MAX_BYTES: usize = 50 << 20;
    /// The maximum total size of a conversation's lists. It is small, as anyone can open any number
    /// of conversations.
    const MAX_BYTES_IN_A_CONVERSATION: usize = 1 << 20;
    /// The maximum number of changes to one list that can be undone.
    pub const MAX_UNDO_STEPS: usize = 10;

    /// Returns the most bytes that the lists of a server or a conversation may have in all.
    pub fn quota(guild: GuildId) -> usize {
        if guild.is_conversation() { Self::MAX_BYTES_IN_A_CONVERSATION } else { Self::MAX_BYTES }
    }

    /// Returns the kind and alphabet that new entries of this list are validated against.
    pub fn rules(&self) -> EntryRules {
        EntryRules { kind: self.kind, alphabet: self.alphabet }
    }
}

/// The names of the lists that an admin has made the server's defaults, one for each kind.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DefaultLists {
    pub words: Option<String>,
    pub phrases: Option<String>,
}

/// The list that someone asked for, before it is resolved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListRequest {
    Default,
    Named(String),
    /// The newest version of the list that an earlier game used.
    Replay(ListId),
}

/// The list that a request resolved to, with what is known of it without loading its entries.
#[derive(Clone, Debug)]
pub struct ResolvedList {
    pub id: ListId,
    pub kind: ListKind,
    pub alphabet: Alphabet,
    pub is_hidden: bool,
}

/// The reasons to refuse a request that concerns a list. A `String` payload is the list's name.
#[derive(Clone)]
pub enum ListRefusal {
    NoSuchList(String),
    CannotDeleteBuiltIn(String),
    BadName,
    TooMany,
    TooLarge {
        quota: usize,
    },
    /// The lists would exceed the size limit only when counting the earlier versions that games
    /// still use.
    TooLargeWithOldVersions {
        quota: usize,
    },
    Damaged(String),
    /// Every secret of the list is blocked.
    AllBlocked(String),
    /// Every secret that is not blocked is reserved by the daily word or a race.
    AllReserved(String),
    CannotEditBuiltIn(String),
    /// A hidden list was to become a default, which everyone plays.
    HiddenDefault(String),
    NoSuchEntry {
        list: String,
        entry: String,
    },
    /// Removing the entry would leave the list empty.
    LastEntry(String),
    TooLongToEdit {
        list: String,
        limit: usize,
    },
    EditConflict(String),
    CannotUndo,
    NothingToUndo(String),
    /// The uploaded file can no longer be read another way, because it has expired or its list has
    /// changed.
    UploadExpired,
}

impl Catalogue<'_> {
    /// Resolves a request to a list, or refuses if no list has the requested name. `kind` is used
    /// only to select a default, so a named list may be of the other kind.
    pub fn resolve(&self, request: &ListRequest, kind: ListKind) -> Result<ResolvedList, Refusal> {
        let name = match request {
            ListRequest::Default => return Ok(self.default_list(kind)),
            ListRequest::Named(typed) => ListName::normalize(typed),
            ListRequest::Replay(id) => {
                // A replay keeps its built-in list, even if the server has since uploaded a list
                // with the same name.
                if let Some(list) = id.builtin() {
                    return Ok(list.into());
                }
                id.name().to_owned()
            }
        };
        if name == ListName::BUILT_IN {
            return Ok(self.builtin_default(kind));
        }
        Ok(self.find(&name).ok_or(ListRefusal::NoSuchList(name))?)
    }

    /// Resolves a name as the user typed it. The name "built-in" gives the built-in word list of
    /// the server's language.
    pub fn resolve_name(&self, typed: &str) -> Result<ResolvedList, Refusal> {
        self.resolve(&ListRequest::Named(typed.to_owned()), ListKind::Words)
    }

    /// Resolves the typed name of a list that is to become a default. Refuses a hidden list.
    pub fn resolve_for_default(&self, typed: &str) -> Result<ResolvedList, Refusal> {
        let list = self.resolve_name(typed)?;
        if list.is_hidden {
            return Err(ListRefusal::HiddenDefault(list.id.name().to_owned()).into());
        }
        Ok(list)
    }

    /// Returns the default list of a kind: the channel's, else the server's, else the built-in one.
    /// A channel's list of phrases is also accepted when `kind` is words. It is never a hidden
    /// list.
    pub fn default_list(&self, kind: ListKind) -> ResolvedList {
        let find = |name| self.find(name).filter(|list| !list.is_hidden);
        let of_channel = self.channel_default.and_then(find);
        if let Some(list) = of_channel.filter(|list| list.kind == kind || kind == ListKind::Words) {
            return list;
        }
        let chosen = self.defaults.get(kind).and_then(find);
        chosen.filter(|list| list.kind == kind).unwrap_or_else(|| self.builtin_default(kind))
    }

    /// Finds one of the server's own lists by its normalized name.
    pub fn own_list(&self, name: &str) -> Option<&ListInfo> {
        self.own.iter().find(|list| list.id.name() == name)
    }

    /// Finds the server's own list with the typed name, for editing. Refuses if the name is unknown
    /// or refers to a built-in list.
    pub fn find_editable(&self, typed: &str) -> Result<&ListInfo, Refusal> {
        let chosen = self.resolve_name(typed)?;
        let name = chosen.id.name();
        let own = self.own_list(name).filter(|list| list.id == chosen.id);
        Ok(own.ok_or_else(|| ListRefusal::CannotEditBuiltIn(name.to_owned()))?)
    }

    pub fn own_names(&self) -> Vec<&str> {
        self.own.iter().map(|list| list.id.name()).collect()
    }

    /// Returns every name that selects a list: the server's own lists, then "built-in", then the
    /// built-in lists, starting with those in the server's language.
    pub fn names(&self) -> Vec<&str> {
        let mut names = self.own_names();
        names.push(ListName::BUILT_IN);
        names.extend(self.built_in().map(|list| list.name));
        names
    }

    /// Iterates over the built-in lists, starting with those in the server's language. It skips any
    /// whose name is taken by one of the server's own lists.
    pub fn built_in(&self) -> impl Iterator<Item = &'static BuiltinList> {
        let (native, foreign): (Vec<_>, Vec<_>) =
            builtin::all().partition(|list| list.alphabet() == self.alphabet);
        native.into_iter().chain(foreign).filter(|list| self.own_list(list.name).is_none())
    }

    /// Checks that saving `new`, which replaces any list of the same name, stays within the
    /// server's limits on count and size. `bytes_kept_by_games` is the size of the earlier versions
    /// that games still use.
    pub fn check_quota(
        &self,
        guild: GuildId,
        new: &ListInfo,
        bytes_kept_by_games: usize,
    ) -> Result<(), Refusal> {
        let quota = ListInfo::quota(guild);
        let others = self.own.iter().filter(|list| list.id.name() != new.id.name());
        let bytes = new.bytes + others.clone().map(|list| list.bytes).sum::<usize>();
        if others.count() >= ListInfo::MAX_COUNT {
            Err(ListRefusal::TooMany.into())
        } else if bytes > quota {
            Err(ListRefusal::TooLarge { quota }.into())
        } else if bytes + bytes_kept_by_games > quota {
            Err(ListRefusal::TooLargeWithOldVersions { quota }.into())
        } else {
            Ok(())
        }
    }

    /// Finds a list by its normalized name, preferring the server's own list to a built-in one.
    fn find(&self, name: &str) -> Option<ResolvedList> {
        match self.own_list(name) {
            Some(list) => Some(list.into()),
            None => builtin::named(name).map(ResolvedList::from),
        }
    }

    /// Returns the built-in default list of the server's language, or the English one if that
    /// language has none.
    pub fn builtin_default(&self, kind: ListKind) -> ResolvedList {
        builtin::default_for(self.alphabet, kind).into()
    }
}

impl DefaultLists {
    pub fn set(&mut self, kind: ListKind, name: &str) {
        match kind {
            ListKind::Words => self.words = Some(name.to_owned()),
            ListKind::Phrases => self.phrases = Some(name.to_owned()),
        }
    }

    /// Returns whether the named list is the default for either kind.
    pub fn includes(&self, list: &str) -> bool {
        [&self.words, &self.phrases].iter().any(|default| default.as_deref() == Some(list))
    }

    /// Clears each default for whose name `is_gone` returns true.
    pub fn clear_if(&mut self, is_gone: impl Fn(&str) -> bool) {
        self.words.take_if(|name| is_gone(name));
        self.phrases.take_if(|name| is_gone(name));
    }

    /// Undoes the change from `before` to `after`, except for a default that an admin has changed
    /// again since.
    pub fn revert(&mut self, before: &Self, after: &Self) {
        if self.words == after.words {
            self.words.clone_from(&before.words);
        }
        if self.phrases == after.phrases {
            self.phrases.clone_from(&before.phrases);
        }
    }

    fn get(&self, kind: ListKind) -> Option<&str> {
        match kind {
            ListKind::Words => self.words.as_deref(),
            ListKind::Phrases => self.phrases.as_deref(),
        }
    }
}

impl From<Option<&str>> for ListRequest {
    fn from(name: Option<&str>) -> Self {
        name.map_or(Self::Default, |name| Self::Named(name.to_owned()))
    }
}

impl From<&ListInfo> for ResolvedList {
    fn from(list: &ListInfo) -> Self {
        Self {
            id: list.id.clone(),
            kind: list.kind,
            alphabet: list.alphabet,
            is_hidden: list.is_hidden,
        }
    }
}

impl From<&BuiltinList> for ResolvedList {
    fn from(list: &BuiltinList) -> Self {
        let id = ListId::Builtin(list.name.to_owned());
        Self { id, kind: list.kind, alphabet: list.alphabet(), is_hidden: false }
    }
}

impl Reason for ListRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::NoSuchList(name) => {
                Wording::new("refuse-no-such-list").text("name", truncate_and_escape(&name))
            }
            Self::CannotDeleteBuiltIn(name) => {
                Wording::new("refuse-built-in-list").text("name", truncate_and_escape(&name))
            }
            Self::BadName => {
                Wording::new("refuse-bad-list-name").number("limit", ListName::MAX_LENGTH)
            }
            Self::TooMany => {
                Wording::new("refuse-too-many-lists").number("limit", ListInfo::MAX_COUNT)
            }
            Self::TooLarge { quota } => {
                Wording::new("refuse-lists-too-large").number("limit", quota >> 20)
            }
            Self::TooLargeWithOldVersions { quota } => {
                Wording::new("refuse-lists-in-use").number("limit", quota >> 20)
            }
            Self::AllBlocked(name) => {
                Wording::new("refuse-all-blocked").text("name", truncate_and_escape(&name))
            }
            Self::AllReserved(name) => {
                Wording::new("refuse-all-held").text("name", truncate_and_escape(&name))
            }
            Self::Damaged(name) => {
                Wording::new("refuse-list-damaged").text("name", truncate_and_escape(&name))
            }
            Self::CannotEditBuiltIn(name) => {
                Wording::new("refuse-built-in-fixed").text("name", truncate_and_escape(&name))
            }
            Self::HiddenDefault(name) => {
                Wording::new("refuse-hidden-default").text("name", truncate_and_escape(&name))
            }
            Self::NoSuchEntry { list, entry } => Wording::new("refuse-no-such-entry")
                .text("name", truncate_and_escape(&list))
                .text("entry", truncate_and_escape(&entry)),
            Self::LastEntry(name) => {
                Wording::new("refuse-last-entry").text("name", truncate_and_escape(&name))
            }
            Self::TooLongToEdit { list, limit } => Wording::new("refuse-too-long-to-edit")
                .text("name", truncate_and_escape(&list))
                .number("limit", limit),
            Self::EditConflict(name) => {
                Wording::new("refuse-list-changed").text("name", truncate_and_escape(&name))
            }
            Self::CannotUndo => Wording::new("refuse-cannot-undo"),
            Self::NothingToUndo(name) => Wording::new("refuse-nothing-to-undo")
                .text("name", truncate_and_escape(&name))
                .number("limit", ListInfo::MAX_UNDO_STEPS),
            Self::UploadExpired => Wording::new("refuse-file-gone"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{i18n::Locale, ids::ListVersion};

    fn own(name: &str, version: i64, bytes: usize) -> ListInfo {
        let id = ListId::Stored { name: name.into(), version: ListVersion(version) };
        ListInfo {
            id,
            kind: ListKind::Words,
            alphabet: Alphabet::ENGLISH,
            entries: 1,
            bytes,
            is_hidden: false,
        }
    }

    fn catalogue(own: &[ListInfo]) -> Catalogue<'_> {
        const NONE: &DefaultLists = &DefaultLists { words: None, phrases: None };
        Catalogue { own, defaults: NONE, channel_default: None, alphabet: Alphabet::ENGLISH }
    }

    #[test]
    fn playing_again_takes_the_newest_version_but_keeps_a_built_in_list() {
        let lists = [own("food", 2, 1)];
        let choose = |request| catalogue(&lists).resolve(&request, ListKind::Words).unwrap().id;
        let built_in = ListId::Builtin("food".into());
        assert_eq!(choose(ListRequest::Named("Food".into())), lists[0].id);
        assert_eq!(choose(ListRequest::Replay(own("food", 1, 1).id)), lists[0].id);
        assert_eq!(choose(ListRequest::Replay(built_in.clone())), built_in);
    }

    #[test]
    fn a_servers_lists_hold_50_mib_and_a_replaced_one_does_not_count() {
        let lists = [own("old", 1, 30 << 20)];
        let check = |new| catalogue(&lists).check_quota(GuildId(1), &new, 0);
        assert_eq!(check(own("new", 2, 20 << 20)), Ok(()));
        assert_eq!(check(own("old", 2, 50 << 20)), Ok(()));
        let refusal = check(own("new", 2, (20 << 20) + 1)).unwrap_err();
        assert!(refusal.explain(Locale::En).contains("at most 50 MiB"));
        let with_games = catalogue(&lists).check_quota(GuildId(1), &own("new", 2, 20 << 20), 1);
        assert_eq!(
            with_games,
            Err(ListRefusal::TooLargeWithOldVersions { quota: 50 << 20 }.into())
        );
    }
}
