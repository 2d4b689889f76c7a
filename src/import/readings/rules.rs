//! Finds the language and the kind of a file's entries, where they are not known.

use super::sheets::Reading;
use crate::{
    import::{
        ImportError,
        context::Context,
        file::Sheet,
        language,
        layout::EntrySource,
        lines::Split,
        markup::extract_entry,
        names::{alphabet_of, is_among},
        sampling::{count_words, is_wordlike, mostly},
        weights,
    },
    words::{Alphabet, EntryRules, ListKind},
};

/// The small English words that phrases are full of, and that a list of words seldom has.
const SMALL_WORDS: &str = "a an the of in on to and is";

/// Returns the best reading of a file, in the language and of the kind that its entries show. Fails
/// if the requested column does not exist.
///
/// The language comes first, because only then is it clear which entries are playable words.
pub fn best_reading<'a>(
    sheets: &[Sheet],
    context: Context<'a>,
) -> Result<Reading<'a>, ImportError> {
    let mut context = context;
    let mut reading = Reading::new(sheets, context)?;
    let mut languages = if context.is_language_known { Vec::new() } else { languages_of(&reading) };
    if let Some(&likeliest) = languages.first().filter(|&&it| it != context.rules.alphabet) {
        context.rules.alphabet = likeliest;
        reading = Reading::new(sheets, context)?;
    }
    if !context.is_kind_known && holds_phrases(sheets, &reading)? {
        context.rules.kind = ListKind::Phrases;
        reading = Reading::new(sheets, context)?;
    }
    languages.retain(|&language| language != context.rules.alphabet);
    Ok(Reading { rival_languages: languages, ..reading })
}

/// Returns whether a text is a phrase of several words that can be played in this alphabet.
pub fn is_phrase(text: &str, alphabet: Alphabet) -> bool {
    extract_entry(text, EntryRules { kind: ListKind::Phrases, alphabet })
        .is_ok_and(|phrase| phrase.contains(' ') && is_wordlike(phrase))
}

/// Returns the language that the column's header names, or else those that its entries show.
fn languages_of(reading: &Reading) -> Vec<Alphabet> {
    let texts = reading.texts();
    let layout = &reading.main.layout;
    let named = match layout.entry_source {
        EntrySource::Column(column) => alphabet_of(layout.header.name(column)),
        EntrySource::EveryColumn { .. } | EntrySource::Quiz(_) => None,
    };
    // The header `UK` above British spellings does not name Ukrainian.
    match named.filter(|&alphabet| language::is_in_script_of(alphabet, &texts)) {
        Some(alphabet) => vec![alphabet],
        None => language::detect(&texts, reading.context.rules.alphabet),
    }
}

/// Returns whether most entries have several words, and most of those can be played as phrases.
fn holds_phrases(sheets: &[Sheet], reading: &Reading) -> Result<bool, ImportError> {
    let context = reading.context;
    let alphabet = context.rules.alphabet;
    if reading.main.split != Split::Words || context.split.is_some() {
        let texts = reading.texts();
        let long: Vec<&str> = texts.iter().copied().filter(|text| count_words(text) > 1).collect();
        return Ok(long.len() * 2 > texts.len() && mostly(long, |text| is_phrase(text, alphabet)));
    }
    // Any phrases can be cut into playable words, so look at the lines before they were cut.
    let whole = Reading::new(sheets, Context { split: Some(Split::Whole), ..context })?;
    let lines = whole.texts();
    let is_small = |word: &str| {
        let word = word.to_lowercase();
        is_among(SMALL_WORDS, &word) || is_among(alphabet.articles, &word)
    };
    let is_short =
        |line: &str| lines.len() > 1 && count_words(line) < weights::MIN_WRAPPED_LINE_WORDS;
    Ok(mostly(&lines, |line| {
        is_phrase(line, alphabet) && (is_short(line) || line.split(' ').any(is_small))
    }))
}
