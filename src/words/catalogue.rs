//! Describes the lists that one server can play, and resolves a name or a default to one of them.

use serde::{Deserialize, Serialize};

use super::{
    Alphabet, Kind, ListId, ListName,
    builtin::{self, Builtin},
    import::Rules,
};
use crate::{
    refusal::{Reason, Refusal},
    voice::{Wording, markdown::quote},
};

const MAX_MEBIBYTES: usize = 50;

/// The lists available in one server, both uploaded and built in, with the defaults that apply.
pub struct Catalogue<'a> {
    /// The lists that the server has uploaded.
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
    pub kind: Kind,
    pub alphabet: Alphabet,
    pub entries: usize,
    pub bytes: usize,
}

impl ListInfo {
    /// The maximum number of lists that one server may have.
    pub const MAX_COUNT: usize = 100;
    /// The maximum total size of one server's lists.
    pub const MAX_BYTES: usize = MAX_MEBIBYTES << 20;
    /// The maximum number of changes to one list that can be undone.
    pub const MAX_UNDO_STEPS: usize = 10;

    /// Returns the kind and alphabet that new entries of this list are validated against.
    pub fn rules(&self) -> Rules {
        Rules { kind: self.kind, alphabet: self.alphabet }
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
pub enum ListWish {
    Default,
    Named(String),
    /// The newest version of the list that an earlier game used.
    Again(ListId),
}

/// The list that a request resolved to, with what is known of it without loading its entries.
#[derive(Clone, Debug)]
pub struct ListChoice {
    pub id: ListId,
    pub kind: Kind,
    pub alphabet: Alphabet,
}

/// The reasons to refuse a request that concerns a list. A `String` payload is the list's name.
pub enum ListRefusal {
    NoSuchList(String),
    CannotDeleteBuiltIn(String),
    BadName,
    TooMany,
    TooLarge,
    /// The lists would exceed the size limit only when counting the earlier versions that games
    /// still use.
    InUse,
    Damaged(String),
    /// Every secret of the list is blocked.
    AllBlocked(String),
    /// Every secret that is not blocked is reserved by the daily word or a race.
    AllHeld(String),
    CannotEditBuiltIn(String),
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
    ChangedMeanwhile(String),
    CannotUndo,
    NothingToUndo(String),
    /// The uploaded file can no longer be read another way, because it has expired or its list has
    /// changed.
    FileGone,
}

impl Catalogue<'_> {
    /// Resolves a request to a list, or refuses if no list has the requested name. `kind` is used
    /// only to select a default, so a named list may be of the other kind.
    pub fn choose(&self, wish: &ListWish, kind: Kind) -> Result<ListChoice, Refusal> {
        let name = match wish {
            ListWish::Default => return Ok(self.default_list(kind)),
            ListWish::Named(typed) => ListName::fold(typed),
            ListWish::Again(id) => {
                // A replay keeps its built-in list, even if the server has since uploaded a list
                // with the same name.
                if let ListId::Builtin(name) = id
                    && let Some(list) = builtin::named(name)
                {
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
    pub fn named(&self, typed: &str) -> Result<ListChoice, Refusal> {
        self.choose(&ListWish::Named(typed.to_owned()), Kind::Words)
    }

    /// Returns the default list of a kind: the channel's, else the server's, else the built-in one.
    /// A channel's list of phrases is also accepted when `kind` is words.
    pub fn default_list(&self, kind: Kind) -> ListChoice {
        let of_channel = self.channel_default.and_then(|name| self.find(name));
        if let Some(list) = of_channel.filter(|list| list.kind == kind || kind == Kind::Words) {
            return list;
        }
        let chosen = self.defaults.get(kind).and_then(|name| self.find(name));
        chosen.filter(|list| list.kind == kind).unwrap_or_else(|| self.builtin_default(kind))
    }

    pub fn own_list(&self, name: &str) -> Option<&ListInfo> {
        self.own.iter().find(|list| list.id.name() == name)
    }

    /// Finds the server's own list with the typed name, for editing. Refuses if the name is unknown
    /// or refers to a built-in list.
    pub fn editable(&self, typed: &str) -> Result<&ListInfo, Refusal> {
        let chosen = self.named(typed)?;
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
    pub fn built_in(&self) -> impl Iterator<Item = &'static Builtin> {
        let (native, foreign): (Vec<_>, Vec<_>) =
            builtin::all().partition(|list| list.alphabet() == self.alphabet);
        native.into_iter().chain(foreign).filter(|list| self.own_list(list.name).is_none())
    }

    /// Checks that saving `new`, which replaces any list of the same name, stays within the
    /// server's limits on count and size. `bytes_kept_by_games` is the size of the earlier versions
    /// that games still use.
    pub fn check_room(&self, new: &ListInfo, bytes_kept_by_games: usize) -> Result<(), Refusal> {
        let others = self.own.iter().filter(|list| list.id.name() != new.id.name());
        let bytes = new.bytes + others.clone().map(|list| list.bytes).sum::<usize>();
        if others.count() >= ListInfo::MAX_COUNT {
            Err(ListRefusal::TooMany.into())
        } else if bytes > ListInfo::MAX_BYTES {
            Err(ListRefusal::TooLarge.into())
        } else if bytes + bytes_kept_by_games > ListInfo::MAX_BYTES {
            Err(ListRefusal::InUse.into())
        } else {
            Ok(())
        }
    }

    /// Finds a list by its normalized name, preferring the server's own list to a built-in one.
    fn find(&self, name: &str) -> Option<ListChoice> {
        match self.own_list(name) {
            Some(list) => Some(list.into()),
            None => builtin::named(name).map(ListChoice::from),
        }
    }

    pub fn builtin_default(&self, kind: Kind) -> ListChoice {
        builtin::default_for(self.alphabet, kind).into()
    }
}

impl DefaultLists {
    pub fn set(&mut self, kind: Kind, name: &str) {
        match kind {
            Kind::Words => self.words = Some(name.to_owned()),
            Kind::Phrases => self.phrases = Some(name.to_owned()),
        }
    }

    /// Returns whether the named list is the default for either kind.
    pub fn includes(&self, list: &str) -> bool {
        [&self.words, &self.phrases].iter().any(|default| default.as_deref() == Some(list))
    }

    /// Clears each default for whose name `is_gone` returns true.
    pub fn forget(&mut self, is_gone: impl Fn(&str) -> bool) {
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

    fn get(&self, kind: Kind) -> Option<&str> {
        match kind {
            Kind::Words => self.words.as_deref(),
            Kind::Phrases => self.phrases.as_deref(),
        }
    }
}

impl From<Option<&str>> for ListWish {
    fn from(name: Option<&str>) -> Self {
        name.map_or(Self::Default, |name| Self::Named(name.to_owned()))
    }
}

impl From<&ListInfo> for ListChoice {
    fn from(list: &ListInfo) -> Self {
        Self { id: list.id.clone(), kind: list.kind, alphabet: list.alphabet }
    }
}

impl From<&Builtin> for ListChoice {
    fn from(list: &Builtin) -> Self {
        let id = ListId::Builtin(list.name.to_owned());
        Self { id, kind: list.kind, alphabet: list.alphabet() }
    }
}

impl ListRefusal {
    /// Returns whether the refusal is [`Self::AllHeld`]: the list had nothing to deal only because
    /// the daily word or races have reserved its secrets.
    pub fn is_all_held(refusal: &Refusal) -> bool {
        refusal.label() == Refusal::from(Self::AllHeld(String::new())).label()
    }
}

impl Reason for ListRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::NoSuchList(name) => {
                Wording::new("refuse-no-such-list").text("name", quote(&name))
            }
            Self::CannotDeleteBuiltIn(name) => {
                Wording::new("refuse-built-in-list").text("name", quote(&name))
            }
            Self::BadName => {
                Wording::new("refuse-bad-list-name").number("limit", ListName::MAX_LENGTH)
            }
            Self::TooMany => {
                Wording::new("refuse-too-many-lists").number("limit", ListInfo::MAX_COUNT)
            }
            Self::TooLarge => Wording::new("refuse-lists-too-large").number("limit", MAX_MEBIBYTES),
            Self::InUse => Wording::new("refuse-lists-in-use").number("limit", MAX_MEBIBYTES),
            Self::AllBlocked(name) => Wording::new("refuse-all-blocked").text("name", quote(&name)),
            Self::AllHeld(name) => Wording::new("refuse-all-held").text("name", quote(&name)),
            Self::Damaged(name) => Wording::new("refuse-list-damaged").text("name", quote(&name)),
            Self::CannotEditBuiltIn(name) => {
                Wording::new("refuse-built-in-fixed").text("name", quote(&name))
            }
            Self::NoSuchEntry { list, entry } => Wording::new("refuse-no-such-entry")
                .text("name", quote(&list))
                .text("entry", quote(&entry)),
            Self::LastEntry(name) => Wording::new("refuse-last-entry").text("name", quote(&name)),
            Self::TooLongToEdit { list, limit } => Wording::new("refuse-too-long-to-edit")
                .text("name", quote(&list))
                .number("limit", limit),
            Self::ChangedMeanwhile(name) => {
                Wording::new("refuse-list-changed").text("name", quote(&name))
            }
            Self::CannotUndo => Wording::new("refuse-cannot-undo"),
            Self::NothingToUndo(name) => Wording::new("refuse-nothing-to-undo")
                .text("name", quote(&name))
                .number("limit", ListInfo::MAX_UNDO_STEPS),
            Self::FileGone => Wording::new("refuse-file-gone"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{ids::ListVersion, voice::Locale};

    fn own(name: &str, version: i64, bytes: usize) -> ListInfo {
        let id = ListId::Stored { name: name.into(), version: ListVersion(version) };
        ListInfo { id, kind: Kind::Words, alphabet: Alphabet::ENGLISH, entries: 1, bytes }
    }

    fn catalogue(own: &[ListInfo]) -> Catalogue<'_> {
        const NONE: &DefaultLists = &DefaultLists { words: None, phrases: None };
        Catalogue { own, defaults: NONE, channel_default: None, alphabet: Alphabet::ENGLISH }
    }

    #[test]
    fn playing_again_takes_the_newest_version_but_keeps_a_built_in_list() {
        let lists = [own("food", 2, 1)];
        let choose = |wish| catalogue(&lists).choose(&wish, Kind::Words).unwrap().id;
        let built_in = ListId::Builtin("food".into());
        assert_eq!(choose(ListWish::Named("Food".into())), lists[0].id);
        assert_eq!(choose(ListWish::Again(own("food", 1, 1).id)), lists[0].id);
        assert_eq!(choose(ListWish::Again(built_in.clone())), built_in);
    }

    #[test]
    fn a_servers_lists_hold_50_mib_and_a_replaced_one_does_not_count() {
        let lists = [own("old", 1, 30 << 20)];
        let check = |new| catalogue(&lists).check_room(&new, 0);
        assert_eq!(check(own("new", 2, 20 << 20)), Ok(()));
        assert_eq!(check(own("old", 2, 50 << 20)), Ok(()));
        let refusal = check(own("new", 2, (20 << 20) + 1)).unwrap_err();
        assert!(refusal.explain(Locale::En).contains("at most 50 MiB"));
        let with_games = catalogue(&lists).check_room(&own("new", 2, 20 << 20), 1);
        assert_eq!(with_games, Err(ListRefusal::InUse.into()));
    }
}
