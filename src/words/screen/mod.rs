//! Checks text that a player wrote for offensive words, links and the server's blocked words,
//! before the bot shows it to others.

mod links;
mod term;
#[cfg(test)]
mod tests;
mod tokenize;

use std::{ops::Range, sync::LazyLock};

use self::{term::Term, tokenize::Word};
use super::{Alphabet, Blocklist, Entry, normalize_text};
use crate::{i18n::Wording, refusal::Reason};

macro_rules! files {
    ($($code:literal),*) => {
        [$(($code, include_str!(concat!("../../../wordlists/offensive/", $code, ".txt")))),*]
    };
}

/// Each language's code with the contents of its file of offensive terms. The README of the word
/// lists describes the format.
const TERM_FILES: [(&str, &str); 7] = files!("en", "de", "es", "fr", "pt", "ru", "tr");

static OFFENSIVE_TERMS: LazyLock<OffensiveTerms> = LazyLock::new(OffensiveTerms::load);

/// The reason why a text may not be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScreenRefusal {
    Offensive,
    Link,
    Blocked,
}

/// The parsed offensive terms of all languages, with their exceptions.
#[derive(Default)]
struct OffensiveTerms {
    /// The offensive terms. A term that is harmless in another language comes with the code of the
    /// only language in which it applies.
    terms: Vec<(Term, Option<&'static str>)>,
    /// Harmless words and phrases that are allowed even though an offensive term matches inside
    /// them.
    exceptions: Vec<Term>,
}

/// Checks a text for links, offensive terms and blocked words, including disguised ones.
/// `languages` are those in which the text may be written or read. Only the first `Entry::MAX_CLUE`
/// characters are checked, which is all that a clue shows and more than a secret may have. If
/// several refusals apply, a link is reported first, then an offensive term.
pub fn screen_text(
    text: &str,
    languages: &[Alphabet],
    blocked: &Blocklist,
) -> Result<(), ScreenRefusal> {
    let shown: String = normalize_text(text).chars().take(Entry::MAX_CLUE).collect();
    let text = tokenize::normalize_lookalikes(&shown);
    let tokenizations = tokenize::tokenizations(&text);
    let is_in_disguise = |entry: &str| {
        let term = Term::new(entry, false);
        tokenizations.iter().any(|words| term.find_matches(words).next().is_some())
    };
    if links::contains_link(&text) {
        Err(ScreenRefusal::Link)
    } else if tokenizations.iter().any(|words| OFFENSIVE_TERMS.occurs_in(words, languages)) {
        Err(ScreenRefusal::Offensive)
    } else if blocked.occurs_in(&text) || blocked.entries().any(is_in_disguise) {
        Err(ScreenRefusal::Blocked)
    } else {
        Ok(())
    }
}

impl OffensiveTerms {
    fn load() -> Self {
        let mut all = Self::default();
        for (code, file) in TERM_FILES {
            let term = |entry| Term::new(entry, code == "tr");
            for line in file.lines() {
                if let Some(word) = line.strip_prefix('!') {
                    all.exceptions.push(term(word));
                } else if let Some(entry) = line.strip_prefix('~') {
                    all.terms.push((term(entry), Some(code)));
                } else {
                    all.terms.push((term(line), None));
                }
            }
        }
        all
    }

    /// Returns whether the words contain an offensive term that applies in `languages` and is not
    /// inside a harmless exception. Exceptions do not apply to words that are spelled out letter by
    /// letter.
    fn occurs_in(&self, words: &[Word], languages: &[Alphabet]) -> bool {
        let is_spoken = |code: &str| languages.iter().any(|language| language.code == code);
        let is_innocent = |place: Range<usize>| {
            let mut excuses =
                self.exceptions.iter().flat_map(|innocent| innocent.find_matches(words));
            words[place.clone()].iter().all(|word| !word.is_spelled_out)
                && excuses.any(|excuse| excuse.start <= place.start && place.end <= excuse.end)
        };
        let mut terms = self.terms.iter().filter(|(_, only_in)| only_in.is_none_or(is_spoken));
        terms.any(|(term, _)| term.find_matches(words).any(|place| !is_innocent(place)))
    }
}

impl Reason for ScreenRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::Offensive => Wording::new("refuse-offensive"),
            Self::Link => Wording::new("refuse-link"),
            Self::Blocked => Wording::new("refuse-blocked-word"),
        }
    }
}
