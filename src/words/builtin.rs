//! The lists that are compiled in.

use std::collections::HashSet;

use super::{Alphabet, Kind, Listed, WordList};

pub struct Builtin {
    /// What people call it, and what stored games know it by.
    pub name: &'static str,
    pub kind: Kind,
    alphabet: &'static str,
    lines: &'static str,
    /// The entries that may be drawn, where that is not all of them.
    secrets: Option<&'static str>,
}

macro_rules! words {
    ($name:literal, $alphabet:literal, $path:expr) => {
        Builtin {
            name: $name,
            kind: Kind::Words,
            alphabet: $alphabet,
            lines: include_str!(concat!("../../wordlists/", $path)),
            secrets: None,
        }
    };
    ($theme:literal) => {
        words!($theme, "en", concat!("themes/", $theme, ".txt"))
    };
}

/// The first list of each kind and language is that language's default.
pub static ALL: &[Builtin] = &[
    Builtin {
        secrets: Some(include_str!("../../wordlists/en/secrets.txt")),
        ..words!("english", "en", "en/dictionary.txt")
    },
    Builtin { kind: Kind::Phrases, ..words!("english-phrases", "en", "phrases.tsv") },
    words!("spanish", "es", "es/secrets.txt"),
    words!("french", "fr", "fr/secrets.txt"),
    words!("german", "de", "de/secrets.txt"),
    words!("portuguese", "pt", "pt/secrets.txt"),
    words!("russian", "ru", "ru/secrets.txt"),
    words!("animals"),
    words!("countries"),
    words!("food"),
    words!("home"),
    words!("jobs"),
    words!("music"),
    words!("nature"),
    words!("science"),
    words!("sports"),
    words!("travel"),
];

pub fn named(name: &str) -> Option<&'static Builtin> {
    ALL.iter().find(|list| list.name == name)
}

/// A language's list of this kind, or else the English one.
pub fn default_for(alphabet: Alphabet, kind: Kind) -> &'static Builtin {
    let find = |alphabet| ALL.iter().find(|list| list.kind == kind && list.alphabet() == alphabet);
    find(alphabet).or_else(|| find(Alphabet::ENGLISH)).expect("English has both kinds")
}

impl Builtin {
    pub fn alphabet(&self) -> Alphabet {
        Alphabet::from_code(self.alphabet).unwrap_or_default()
    }

    pub fn load(&self) -> WordList {
        let alphabet = self.alphabet();
        let listed = |line: &'static str| {
            let (text, category) = line.split_once('\t').unwrap_or((line, ""));
            Listed { category, ..Listed::bare(text) }
        };
        let list = WordList::new(alphabet, self.kind, self.lines.lines().map(listed).collect());
        let Some(secrets) = self.secrets else { return list };
        let secrets: HashSet<&str> = secrets.lines().collect();
        list.with_secrets(|text| secrets.contains(text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_playable_and_unique() {
        for builtin in ALL {
            let list = builtin.load();
            for text in list.entries.texts() {
                assert_eq!(list.kind.check(list.alphabet, text), Ok(()), "{text}");
            }
            assert_eq!(list.entries.repeats(list.alphabet), [0; 0], "{}", builtin.name);
            let secrets = builtin.secrets.unwrap_or(builtin.lines).lines().count();
            assert_eq!(list.secret_count(), secrets, "{}", builtin.name);

            let (entries, secrets) = match (builtin.name, builtin.alphabet) {
                ("english", _) => (150_000, 3000),
                ("english-phrases", _) => (500, 500),
                (_, "en") => (100, 100),
                _ => (1000, 1000),
            };
            assert!(list.size() >= entries && list.secret_count() >= secrets, "{}", builtin.name);
        }
    }

    #[test]
    fn a_language_without_a_list_gets_the_english_one() {
        let name = |code: &str, kind| default_for(code.parse().unwrap(), kind).name;
        assert_eq!(name("de", Kind::Words), "german");
        assert_eq!(name("de", Kind::Phrases), "english-phrases");
        assert_eq!(name("tr", Kind::Words), "english");
    }
}
