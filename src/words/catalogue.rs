//! The lists that one server can play, and which of them a name or a default means there.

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

pub struct Catalogue<'a> {
    pub own: &'a [ListInfo],
    pub defaults: &'a DefaultLists,
    /// The name of a channel's own default, which goes before the server's.
    pub channel_default: Option<&'a str>,
    /// That of the server's language, which picks the built-in defaults.
    pub alphabet: Alphabet,
}

/// One version of a server's own list, without its entries.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListInfo {
    pub id: ListId,
    pub kind: Kind,
    pub alphabet: Alphabet,
    pub entries: usize,
    pub bytes: usize,
}

impl ListInfo {
    /// In one server.
    pub const MAX_COUNT: usize = 100;
    /// For all of one server's lists together.
    pub const MAX_BYTES: usize = MAX_MEBIBYTES << 20;
    /// How many of one list's changes can be taken back.
    pub const MAX_UNDO_STEPS: usize = 10;

    pub fn rules(&self) -> Rules {
        Rules { kind: self.kind, alphabet: self.alphabet }
    }
}

/// The names that an admin has chosen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct DefaultLists {
    pub words: Option<String>,
    pub phrases: Option<String>,
}

/// The list that someone asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListWish {
    Default,
    Named(String),
    /// That of an earlier game, in its newest version.
    Again(ListId),
}

/// The list that they get, as far as can be told without loading it.
#[derive(Clone, Debug)]
pub struct ListChoice {
    pub id: ListId,
    pub kind: Kind,
    pub alphabet: Alphabet,
}

pub enum ListRefusal {
    NoSuchList(String),
    CannotDeleteBuiltIn(String),
    BadName,
    TooMany,
    TooLarge,
    /// Too large only with the earlier versions that games still use.
    InUse,
    Damaged(String),
    AllBlocked(String),
    /// All that is left of the list is in use by the daily word or a race.
    AllHeld(String),
    CannotEditBuiltIn(String),
    NoSuchEntry {
        list: String,
        entry: String,
    },
    LastEntry(String),
    TooLongToEdit {
        list: String,
        limit: usize,
    },
    ChangedMeanwhile(String),
    CannotUndo,
    NothingToUndo(String),
    FileGone,
}

impl Catalogue<'_> {
    /// `kind` is what a default should hold.
    pub fn choose(&self, wish: &ListWish, kind: Kind) -> Result<ListChoice, Refusal> {
        let name = match wish {
            ListWish::Default => return Ok(self.default_list(kind)),
            ListWish::Named(typed) => ListName::fold(typed),
            ListWish::Again(id) => {
                // An upload of the same name must not take a built-in list's place.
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

    pub fn named(&self, typed: &str) -> Result<ListChoice, Refusal> {
        self.choose(&ListWish::Named(typed.to_owned()), Kind::Words)
    }

    /// Where words are wanted, a channel's list of phrases will do too.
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

    /// The list that an admin would change.
    pub fn editable(&self, typed: &str) -> Result<&ListInfo, Refusal> {
        let chosen = self.named(typed)?;
        let name = chosen.id.name();
        let own = self.own_list(name).filter(|list| list.id == chosen.id);
        Ok(own.ok_or_else(|| ListRefusal::CannotEditBuiltIn(name.to_owned()))?)
    }

    pub fn own_names(&self) -> Vec<&str> {
        self.own.iter().map(|list| list.id.name()).collect()
    }

    /// Every name that picks a list: the server's own first, and then those of its language.
    pub fn names(&self) -> Vec<&str> {
        let mut names = self.own_names();
        names.push(ListName::BUILT_IN);
        names.extend(self.built_in().map(|list| list.name));
        names
    }

    /// Those that no list of the server's hides, beginning with its language's.
    pub fn built_in(&self) -> impl Iterator<Item = &'static Builtin> {
        let (native, foreign): (Vec<_>, Vec<_>) =
            builtin::all().partition(|list| list.alphabet() == self.alphabet);
        native.into_iter().chain(foreign).filter(|list| self.own_list(list.name).is_none())
    }

    /// Whether a list may be added, or take the place of its namesake.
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

    /// A server's own list hides a built-in one of the same name.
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

    /// Whether a list is the default of either kind.
    pub fn includes(&self, list: &str) -> bool {
        [&self.words, &self.phrases].iter().any(|default| default.as_deref() == Some(list))
    }

    pub fn forget(&mut self, is_gone: impl Fn(&str) -> bool) {
        self.words.take_if(|name| is_gone(name));
        self.phrases.take_if(|name| is_gone(name));
    }

    /// Takes back a change, except where an admin has chosen another default since.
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
    /// Whether a list had nothing to deal only because the daily word or races hold its secrets.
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
