//! What the unit tests share.

use proptest::test_runner::{Config, RngSeed};
use rand::{SeedableRng, rngs::StdRng};

use crate::words::{Entries, Kind, Language, WordList};

pub fn rng(seed: u64) -> StdRng {
    StdRng::seed_from_u64(seed)
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

pub fn list_of(kind: Kind, texts: &[&str]) -> WordList {
    list_in(Language::ENGLISH, kind, texts)
}

pub fn list_in(language: Language, kind: Kind, texts: &[&str]) -> WordList {
    let mut entries = Entries::default();
    for text in texts {
        entries.push(&kind.admit(language, text).unwrap(), "", "");
    }
    WordList::new(language, kind, entries)
}

/// The words AAX, ABX, ACX and so on.
pub fn numbered_words(count: usize) -> Vec<String> {
    let letter = |place: usize| char::from(b'A' + (place % 26) as u8);
    (0..count).map(|nth| format!("{}{}X", letter(nth / 26), letter(nth))).collect()
}

pub fn numbered_list(count: usize) -> WordList {
    list_of(Kind::Words, &numbered_words(count).iter().map(String::as_str).collect::<Vec<_>>())
}
