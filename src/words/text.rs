//! Normalizes and truncates text that people type.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

/// Normalizes typed text to one trimmed line in Unicode NFC. It removes invisible characters,
/// collapses whitespace, and replaces curly quotes, typographic hyphens, ellipses and full-width
/// letters and digits with ASCII.
pub fn normalize_text(text: &str) -> Cow<'_, str> {
    let text = normalize_keeping_full_width(text);
    if !text.contains(is_full_width) {
        return text;
    }
    let narrow = |c: char| if is_full_width(c) { c.nfkc().next().unwrap_or(c) } else { c };
    Cow::Owned(text.chars().map(narrow).nfc().collect())
}

/// Returns whether the character is a full-width Latin letter or digit, as East Asian keyboards
/// type them.
fn is_full_width(character: char) -> bool {
    matches!(character, '０'..='９' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ')
}

/// Normalizes text like [`normalize_text`], but keeps full-width letters and digits. List names
/// need this, because stored names may contain them.
pub(super) fn normalize_keeping_full_width(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if text.bytes().all(|byte| byte.is_ascii_graphic() && byte != b'`') {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => {}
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
    Cow::Owned(plain.trim().nfc().collect())
}

/// Truncates a text to at most `limit` characters, ending it with "..." if anything was cut.
/// `limit` must be at least 3.
pub fn truncate_with_ellipsis(text: &str, limit: usize) -> Cow<'_, str> {
    if text.len() <= limit || text.chars().nth(limit).is_none() {
        return text.into();
    }
    (text.chars().take(limit - 3).collect::<String>().trim_end().to_owned() + "...").into()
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
}
