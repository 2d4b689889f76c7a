//! Decodes a file's bytes into text with normalized line endings and spaces.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use infer::MatcherType;

use super::ImportError;
use crate::words::Alphabet;

const LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
/// Non-breaking and thin spaces, which web pages and word processors use for ordinary spaces.
const SPECIAL_SPACES: [char; 3] = ['\u{a0}', '\u{2009}', '\u{202f}'];
/// The number of characters at the start of a file that are checked to tell text from binary data.
const BINARY_CHECK_CHARS: usize = 1024;
/// A text may have one stray control character, plus one for every this many characters.
const CHARS_PER_CONTROL_CHAR: usize = 50;

/// Returns the decoded text, and the name of its encoding if that is not Unicode. `alphabet` helps
/// to guess the encoding. Fails for binary files and for documents such as PDF.
pub fn decode(
    bytes: &[u8],
    alphabet: Alphabet,
) -> Result<(Cow<'_, str>, Option<&'static str>), ImportError> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(alphabet.country_tld.as_bytes()), Utf8Detection::Allow);
    // A byte order mark overrides the guessed encoding.
    let (mut text, encoding, is_damaged) = guess.decode(bytes);

    // File signatures are short, and a list may begin with BM or MZ. So binary signatures are only
    // used to identify a file that has already failed to decode as text.
    if is_damaged || is_binary(&text) {
        return Err(unsupported_file_error(bytes));
    }
    if let Some(format) = document_format(&text) {
        return Err(ImportError::UnsupportedFormat(Some(format)));
    }
    // The decoder allocates and touches memory for the longest possible output, so free the excess.
    if let Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }
    if text.contains(LINE_ENDS) {
        // Two separate assignments, so that three copies of the text never exist at once.
        text = text.replace("\r\n", "\n").into();
        text = text.replace(LINE_ENDS, "\n").into();
    }
    if text.contains(SPECIAL_SPACES) {
        text = text.replace(SPECIAL_SPACES, " ").into();
    }
    Ok((text, Some(encoding.name()).filter(|name| !name.starts_with("UTF"))))
}

/// Returns the error for an unsupported file, naming its type if its signature is recognized.
pub fn unsupported_file_error(bytes: &[u8]) -> ImportError {
    match infer::get(bytes) {
        Some(found) if found.matcher_type() == MatcherType::Image => {
            ImportError::Picture(found.extension())
        }
        found => ImportError::UnsupportedFormat(found.map(|found| found.extension())),
    }
}

fn is_binary(text: &str) -> bool {
    let start = text.chars().take(BINARY_CHECK_CHARS);
    let controls = start.clone().filter(|c| c.is_control() && !c.is_whitespace()).count();
    controls > 1 + start.count() / CHARS_PER_CONTROL_CHAR
}

/// Returns the extension of a format that decodes as text but is not a list: HTML, PDF, RTF or XML.
/// Returns `None` for any other text.
fn document_format(text: &str) -> Option<&'static str> {
    let first_line = text.trim_start().lines().next()?;
    match infer::get(first_line.as_bytes())?.extension() {
        // A flash card may begin with a tag such as <b>, which does not make the file a web page.
        "html" if !first_line.to_ascii_lowercase().contains("html") => None,
        format @ ("html" | "pdf" | "rtf" | "xml") => Some(format),
        _ => None,
    }
}
