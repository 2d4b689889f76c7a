//! Bytes to text with plain line endings and spaces.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use infer::MatcherType;

use super::ImportError;
use crate::words::Alphabet;

const LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
/// Web pages and word processors put these where a space is meant.
const FIXED_SPACES: [char; 3] = ['\u{a0}', '\u{2009}', '\u{202f}'];
/// How many characters at its start tell whether a file is text.
const TELLING_CHARACTERS: usize = 1024;
/// Text may hold a stray control character, and one more for each so many characters.
const CHARACTERS_PER_STRAY: usize = 50;

/// The text, and the name of its code page if it was not Unicode.
pub fn decode(
    bytes: &[u8],
    alphabet: Alphabet,
) -> Result<(Cow<'_, str>, Option<&'static str>), ImportError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(alphabet.country.as_bytes()), Utf8Detection::Allow);
    // A byte order mark overrules the guess.
    let (mut text, encoding, is_damaged) = guess.decode(bytes);

    // Signatures are short, and a list may well begin with BM or MZ, so they only name a file
    // that does not read as text.
    if is_damaged || is_binary(&text) {
        return Err(foreign_file(bytes));
    }
    if let Some(format) = document_format(&text) {
        return Err(ImportError::Foreign(Some(format)));
    }
    // The decoder fills pages for the longest text that the bytes could be.
    if let Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }
    if text.contains(LINE_ENDS) {
        // In two steps, so that there are never three copies.
        text = text.replace("\r\n", "\n").into();
        text = text.replace(LINE_ENDS, "\n").into();
    }
    if text.contains(FIXED_SPACES) {
        text = text.replace(FIXED_SPACES, " ").into();
    }
    Ok((text, Some(encoding.name()).filter(|name| !name.starts_with("UTF"))))
}

pub fn foreign_file(bytes: &[u8]) -> ImportError {
    match infer::get(bytes) {
        Some(found) if found.matcher_type() == MatcherType::Image => {
            ImportError::Picture(found.extension())
        }
        found => ImportError::Foreign(found.map(|found| found.extension())),
    }
}

fn is_binary(text: &str) -> bool {
    let start = text.chars().take(TELLING_CHARACTERS);
    let controls = start.clone().filter(|c| c.is_control() && !c.is_whitespace()).count();
    controls > 1 + start.count() / CHARACTERS_PER_STRAY
}

/// The formats that read as text, but hold no list.
fn document_format(text: &str) -> Option<&'static str> {
    let first_line = text.trim_start().lines().next()?;
    match infer::get(first_line.as_bytes())?.extension() {
        // A flash card may begin with a tag such as <b>, which is no page.
        "html" if !first_line.to_ascii_lowercase().contains("html") => None,
        format @ ("html" | "pdf" | "rtf" | "xml") => Some(format),
        _ => None,
    }
}
