//! Normalizes and truncates text that people type.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};

/// The zero-width non-joiner and joiner. They are part of the spelling of Persian and of Indian
/// scripts, and join several emoji into one.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// Normalizes typed text to one trimmed line in Unicode NFC. It removes invisible characters,
/// collapses whitespace, and replaces curly quotes, typographic hyphens, ellipses, printers'
/// ligatures and full-width letters and digits with ASCII.
pub fn normalize_text(text: &str) -> Cow<'_, str> {
    let text = normalize_keeping_letter_forms(text);
    if !text.contains(is_letter_form) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        if is_letter_form(character) {
            plain.extend(character.nfkc());
        } else {
            plain.push(character);
        }
    }
    Cow::Owned(plain.nfc().collect())
}

/// Returns whether the character is only another form of plain letters or digits: a full-width one,
/// as East Asian keyboards type them, or a ligature such as ﬁ, as in text copied from a PDF.
fn is_letter_form(character: char) -> bool {
    matches!(character, '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' | 'ﬀ'..='ﬆ')
}

/// Returns whether a zero-width joiner or non-joiner next to this character can be meaningful, as
/// in emoji or Persian. Next to a playable letter, it would only make the entry invalid.
fn takes_joiner(character: char) -> bool {
    !character.is_ascii() && !is_playable_script(character.script()) && !is_letter_form(character)
}

/// Returns whether any alphabet is written in this script.
pub fn is_playable_script(script: Script) -> bool {
    matches!(script, Script::Latin | Script::Cyrillic | Script::Greek)
}

/// Normalizes a list's name like [`normalize_text`], but keeps full-width letters and ligatures,
/// because stored names may contain them.
pub(super) fn normalize_name(text: &str) -> String {
    normalize_keeping_letter_forms(text).replace(JOINERS, "")
}

fn normalize_keeping_letter_forms(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'`') {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' => {}
            '\u{2060}'..='\u{2069}' | '\u{feff}' => {}
            '‘' | '’' | '‚' | 'ʼ' | '´' | '`' => plain.push('\''),
            '“' | '”' | '„' => plain.push('"'),
            '‐' | '‑' => plain.push('-'),
            '…' => plain.push_str("..."),
            _ if character.is_whitespace() || character.is_control() => {
                if !plain.ends_with(' ') {
                    plain.push(' ');
                }
            }
            _ => plain.push(character),
        }
    }
    if plain.contains(JOINERS) {
        plain = without_idle_joiners(&plain);
    }
    Cow::Owned(plain.trim().nfc().collect())
}

/// Removes each zero-width joiner or non-joiner, unless [`takes_joiner`] accepts the characters on
/// both sides of it.
fn without_idle_joiners(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut joiner = None;
    for character in text.chars() {
        if JOINERS.contains(&character) {
            joiner = Some(character);
            continue;
        }
        let is_between = kept.ends_with(takes_joiner) && takes_joiner(character);
        kept.extend(joiner.take().filter(|_| is_between));
        if character != ' ' || !kept.ends_with(' ') {
            kept.push(character);
        }
    }
    kept
}

/// Truncates a text to at most `limit` characters, ending it with "..." if anything was cut.
/// `limit` must be at least 3.
pub fn truncate_with_ellipsis(text: &str, limit: usize) -> Cow<'_, str> {
    if text.len() <= limit || text.chars().nth(limit).is_none() {
        return text.into();
    }
    let start: String = text.chars().take(limit - 3).collect();
    format!("{}...", start.trim_end().trim_end_matches(JOINERS)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tidying_undoes_typography() {
        assert_eq!(
            normalize_text("\u{feff} It’s\u{a0}\t “cafe\u{301}”\u{200b}… "),
            "It's \"café\"..."
        );
    }

    #[test]
    fn ligatures_become_letters_and_joiners_stay_only_where_they_join() {
        assert_eq!(normalize_text("ﬂu\u{200d}ﬀy \u{200d} ｃat\u{200c}"), "fluffy cat");
        for joined in ["🧑\u{200d}🚀 flies", "🏳\u{fe0f}\u{200d}🌈", "می\u{200c}روم"] {
            assert_eq!(normalize_text(joined), joined);
        }
        assert_eq!(truncate_with_ellipsis("🧑\u{200d}🚀 flies", 5), "🧑...");
    }
}
