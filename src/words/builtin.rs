//! Defines and loads the word lists that are compiled into the program.

use std::{cmp::Ordering, collections::HashSet};

use super::{Alphabet, Entries, ListKind, RawEntry, WordList};

/// The attribution text that the licences of the dictionaries and filters require us to show.
pub const CREDITS: &str = include_str!("../../wordlists/credits.txt");

/// A built-in list as its unparsed source text.
pub struct BuiltinList {
    /// The name that users type, which also identifies the list in stored games.
    pub name: &'static str,
    pub kind: ListKind,
    alphabet: &'static str,
    /// The well-known secrets, one per line, from which the easy tier is taken. A tab may follow,
    /// and then a word's clue or a phrase's category.
    familiar: &'static str,
    /// The remaining secrets, in the same format as `familiar`.
    advanced: &'static str,
    /// Lower-case words that count as matches for a board but are never drawn as secrets.
    dictionary: &'static str,
}

macro_rules! text_of {
    ($($part:expr),*) => { include_str!(concat!("../../wordlists/", $($part),*)) };
}

macro_rules! list {
    ($name:expr, $code:literal, $($path:expr),*) => {
        BuiltinList {
            name: $name,
            kind: ListKind::Words,
            alphabet: $code,
            familiar: text_of!($code, "/", $($path),*),
            advanced: "",
            dictionary: "",
        }
    };
}

macro_rules! english_themes {
    ($($theme:literal),*) => { [$(list!($theme, "en", "themes/", $theme, ".tsv")),*] };
}

macro_rules! language {
    ($name:literal, $code:literal) => {
        language!($name, $code, "animals", "food", "home", "jobs", "nature", "spooky")
    };
    ($name:literal, $code:literal, $($theme:literal),*) => {
        &[
            BuiltinList { dictionary: text_of!($code, "/dictionary.txt"), ..list!($name, $code, "secrets.tsv") },
            BuiltinList { kind: ListKind::Phrases, ..list!(concat!($name, "-phrases"), $code, "phrases.tsv") },
            $(list!(concat!($name, "-", $theme), $code, "themes/", $theme, ".tsv")),*
        ]
    };
}

static BY_LANGUAGE: &[&[BuiltinList]] = &[
    &[
        BuiltinList {
            advanced: text_of!("en/secrets.tsv"),
            dictionary: text_of!("en/dictionary.txt"),
            ..list!("english", "en", "familiar.tsv")
        },
        BuiltinList { kind: ListKind::Phrases, ..list!("english-phrases", "en", "phrases.tsv") },
    ],
    &english_themes!(
        "animals",
        "countries",
        "food",
        "home",
        "jobs",
        "music",
        "nature",
        "science",
        "spooky",
        "sports",
        "travel"
    ),
    language!("spanish", "es"),
    language!("french", "fr"),
    language!("german", "de"),
    language!("portuguese", "pt"),
    language!("russian", "ru"),
    language!("turkish", "tr"),
];

/// Iterates over all built-in lists. The first list of each kind in a language is that language's
/// default.
pub fn all() -> impl Iterator<Item = &'static BuiltinList> {
    BY_LANGUAGE.iter().copied().flatten()
}

/// Finds the built-in list with exactly this name, without loading it.
pub fn named(name: &str) -> Option<&'static BuiltinList> {
    all().find(|list| list.name == name)
}

/// Returns a language's default list of this kind, or the English one if the language has none.
pub fn default_for(alphabet: Alphabet, kind: ListKind) -> &'static BuiltinList {
    let find = |alphabet| all().find(|list| list.kind == kind && list.alphabet() == alphabet);
    find(alphabet).or_else(|| find(Alphabet::ENGLISH)).expect("English has both kinds")
}

/// Returns a language's main word list, which has its dictionary, or `None` if it has no lists.
pub fn main_for(alphabet: Alphabet) -> Option<&'static BuiltinList> {
    BY_LANGUAGE.iter().map(|lists| &lists[0]).find(|list| list.alphabet == alphabet.code)
}

/// Iterates over a language's themes.
pub fn themes_of(alphabet: Alphabet) -> impl Iterator<Item = &'static BuiltinList> {
    all().filter(move |list| list.theme().is_some() && list.alphabet() == alphabet)
}

impl BuiltinList {
    pub fn alphabet(&self) -> Alphabet {
        Alphabet::from_code(self.alphabet).unwrap_or_default()
    }

    /// Returns whether this is its language's main word list, such as "german". Only those lists
    /// have a dictionary.
    pub fn is_main(&self) -> bool {
        !self.dictionary.is_empty()
    }

    /// Returns what a theme's list is about, such as "animals" for "german-animals". Returns `None`
    /// for any other list.
    pub fn theme(&self) -> Option<&'static str> {
        self.name.rsplit('-').next().filter(|_| self.kind == ListKind::Words && !self.is_main())
    }

    /// Returns whether the dictionary has this lower-case word. It does a binary search of the
    /// sorted text, so the list need not be loaded.
    pub fn has_in_dictionary(&self, word: &str) -> bool {
        let mut rest = self.dictionary;
        while !rest.is_empty() {
            let start = rest[..rest.floor_char_boundary(rest.len() / 2)].rfind('\n');
            let (before, from_line) = rest.split_at(start.map_or(0, |newline| newline + 1));
            let (line, after) = from_line.split_once('\n').unwrap_or((from_line, ""));
            rest = match word.cmp(line) {
                Ordering::Less => before,
                Ordering::Equal => return true,
                Ordering::Greater => after,
            };
        }
        false
    }

    /// Parses and indexes the list, with the familiar secrets first, then the other secrets, then
    /// the remaining dictionary words. The result is not cached here.
    pub fn load(&self) -> WordList {
        let alphabet = self.alphabet();
        let secrets = self.familiar.lines().chain(self.advanced.lines());
        let mut entries: Entries = secrets.map(|line| self.parse_line(line)).collect();
        let secret_count = entries.count();
        let on_tiles = |text| alphabet.lower_case(&alphabet.expand_ligatures(text));
        let known: HashSet<String> = entries.texts().map(on_tiles).collect();
        let is_new = |word: &&str| !known.contains(&*alphabet.expand_ligatures(word));
        for word in self.dictionary.lines().filter(is_new) {
            entries.push(RawEntry::text_only(word));
        }
        let list = WordList::new(alphabet, self.kind, entries);
        list.with_secret_counts(secret_count, self.familiar.lines().count())
    }

    fn parse_line(&self, line: &'static str) -> RawEntry<'static> {
        let (text, note) = line.split_once('\t').unwrap_or((line, ""));
        match self.kind {
            ListKind::Words => RawEntry { clue: note, ..RawEntry::text_only(text) },
            ListKind::Phrases => RawEntry { category: note, ..RawEntry::text_only(text) },
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::{
        i18n::Locale,
        words::{Blocklist, Entry, Tier, normalize_text},
    };

    #[test]
    fn every_line_is_playable_and_unique() {
        for builtin in all() {
            let (name, list) = (builtin.name, builtin.load());
            for text in list.entries.texts() {
                assert_eq!(list.kind.validate(list.alphabet, text), Ok(()), "{text} in {name}");
                assert_eq!(normalize_text(text), text, "in {name}");
            }
            let repeats = list.entries.duplicate_ids(list.alphabet);
            let repeats: Vec<&str> = repeats.iter().map(|&id| list.entries.text(id)).collect();
            assert_eq!(repeats, [""; 0], "in {name}");

            let (entries, secrets) = match (name, builtin.kind) {
                ("english", _) => (150_000, 3000),
                ("english-phrases", _) => (1000, 1000),
                (_, ListKind::Phrases) => (300, 300),
                _ if builtin.is_main() => (15_000, 1200),
                _ => (100, 100),
            };
            assert!(list.entry_count() >= entries && list.secret_count() >= secrets, "{name}");
            let has_category = |phrase: RawEntry| !phrase.category.is_empty();
            assert!(list.kind == ListKind::Words || list.secrets().all(has_category), "{name}");
        }
    }

    #[test]
    fn every_word_has_a_short_clue_of_its_own_that_does_not_hold_it() {
        for builtin in all().filter(|it| it.kind == ListKind::Words) {
            let mut clues = HashSet::new();
            for RawEntry { text, clue, .. } in builtin.load().secrets() {
                let length = clue.chars().count();
                assert!((8..=Entry::MAX_CLUE / 2).contains(&length), "{text}: {clue}");
                let holds_it = Blocklist::normalize(clue).contains(&Blocklist::normalize(text));
                assert!(!holds_it && clues.insert(clue.to_owned()), "{text}: {clue}");
            }
        }
    }

    #[test]
    fn a_dictionary_is_searched_without_being_loaded() {
        for builtin in all().filter(|it| it.is_main()) {
            let lines = builtin.dictionary.lines();
            assert!(lines.clone().is_sorted(), "{}", builtin.name);
            for word in lines.clone().step_by(97).chain(lines.last()) {
                assert!(builtin.has_in_dictionary(word), "{word}");
                assert!(!builtin.has_in_dictionary(&format!("{word}0")), "{word}");
            }
        }
    }

    #[test]
    fn easy_english_words_are_all_familiar_and_a_third_of_the_secrets() {
        let english = named("english").unwrap();
        let list = english.load();
        let easy: Vec<usize> =
            (0..list.secret_count()).filter(|&id| list.tiers()[id] == Tier::Easy).collect();
        assert_eq!(easy.len(), list.secret_count() / 3);
        assert!(easy.iter().all(|&id| id < english.familiar.lines().count()));
    }

    #[test]
    fn each_language_can_draw_a_cat_and_a_ghost_and_no_dictionary_keeps_these_slurs() {
        for (name, words) in [
            ("spanish", ["gato", "fantasma"]),
            ("french", ["chat", "fantôme"]),
            ("german", ["Katze", "Gespenst"]),
            ("portuguese", ["gato", "fantasma"]),
            ("russian", ["кошка", "привидение"]),
            ("turkish", ["kedi", "hayalet"]),
        ] {
            let list = named(name).unwrap().load();
            let is_secret = |word| list.secrets().any(|secret| secret.text == word);
            assert_eq!(words.map(is_secret), [true; 2], "{name}");
        }
        let english = named("english").unwrap().load();
        for slur in ["piccanin", "didicoy", "taig", "mongolism"] {
            assert_eq!(english.find(slur), None, "{slur}");
        }
        assert!(
            all()
                .all(|list| !list.familiar.contains("nugget\t")
                    && !list.advanced.contains("nugget\t"))
        );
    }

    #[test]
    fn every_language_that_is_spoken_has_words_phrases_and_six_themes() {
        for &locale in Locale::VARIANTS {
            let own = || all().filter(|list| list.alphabet() == Alphabet::for_locale(locale));
            assert!(
                own().any(BuiltinList::is_main) && own().any(|list| list.kind == ListKind::Phrases)
            );
            assert!(own().count() >= 8, "{locale:?}");
        }
    }

    #[test]
    fn a_language_without_a_list_gets_the_english_one() {
        let name = |code: &str, kind| default_for(code.parse().unwrap(), kind).name;
        assert_eq!(name("de", ListKind::Words), "german");
        assert_eq!(name("tr", ListKind::Phrases), "turkish-phrases");
        assert_eq!(name("pl", ListKind::Words), "english");
        assert_eq!(name("pl", ListKind::Phrases), "english-phrases");
    }
}
