//! Bytes to text with plain line endings.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, IBM866, KOI8_U, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};
use infer::MatcherType;

use super::ImportError;
use crate::words::Language;

/// How much of a file's start is enough to tell its type and encoding.
const TELLING_BYTES: usize = 1 << 16;

/// The text, and the name of the encoding that it was in.
pub fn decode(
    bytes: &[u8],
    language: Language,
) -> Result<(Cow<'_, str>, &'static str), ImportError> {
    let encoding = (Encoding::for_bom(bytes).map(|(encoding, _)| encoding))
        .or_else(|| utf16_without_mark(bytes))
        .unwrap_or_else(|| if is_mostly_utf8(bytes) { UTF_8 } else { code_page(bytes, language) });
    let (mut text, _) = encoding.decode_with_bom_removal(bytes);
    if let Some(error) = foreign(bytes, &text) {
        return Err(error);
    }
    const LINE_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(LINE_ENDS) {
        text = text.replace("\r\n", "\n").replace(LINE_ENDS, "\n").into();
    }
    Ok((text, encoding.name()))
}

/// Signatures are short (a list may well begin with BM or MZ), so they only name a file that
/// does not read as text.
fn foreign(bytes: &[u8], text: &str) -> Option<ImportError> {
    let start: String = text.trim_start().chars().take(1024).flat_map(char::to_lowercase).collect();
    let textual_formats = [
        ("%pdf-", "pdf"),
        ("{\\rtf", "rtf"),
        ("<!doctype html", "html"),
        ("<html", "html"),
        ("<?xml", "xml"),
        ("<svg", "svg"),
    ];
    if let Some((_, name)) = textual_formats.iter().find(|(mark, _)| start.starts_with(mark)) {
        return Some(ImportError::Foreign(Some(name)));
    }
    let controls = start.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    (controls > 1 + start.len() / 50).then(|| name_of(bytes))
}

pub fn name_of(bytes: &[u8]) -> ImportError {
    match infer::get(bytes) {
        Some(found) if found.matcher_type() == MatcherType::Image => {
            ImportError::Picture(found.extension())
        }
        found => ImportError::Foreign(found.map(|found| found.extension())),
    }
}

/// In Latin and Cyrillic text every other byte is tiny.
fn utf16_without_mark(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = bytes[..bytes.len().min(TELLING_BYTES)].chunks_exact(2);
    let high_byte_at = |side: usize| {
        let tiny = pairs.clone().filter(|pair| pair[side] <= 4 && pair[1 - side] > 4).count();
        tiny * 3 > pairs.len() * 2
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(side, _)| high_byte_at(side)).map(|(_, e)| e)
}

/// A few damaged bytes should cost their entries, not every accent in the file.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut sound, mut damaged) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
        damaged += usize::from(!chunk.invalid().is_empty());
    }
    damaged * 2 <= sound
}

/// A short list gives a detector little to go on, so the language's own code page wins, unless
/// the text is plainly Cyrillic or the language has no accents to go by.
fn code_page(bytes: &[u8], language: Language) -> &'static Encoding {
    let first_accent = bytes.iter().position(|byte| !byte.is_ascii()).unwrap_or(0);
    let bytes = &bytes[first_accent.saturating_sub(64)..];
    let bytes = &bytes[..bytes.len().min(TELLING_BYTES)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let guess = detector.guess(Some(language.code.as_bytes()), Utf8Detection::Deny);

    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let latin = bytes.iter().filter(|byte| byte.is_ascii_alphabetic()).count();
    let is_cyrillic = high > 2 * latin && [WINDOWS_1251, KOI8_U, IBM866].contains(&guess);
    let trusted = is_cyrillic || (!language.takes_accents() && guess.is_single_byte());
    if trusted { guess } else { language.code_page }
}
