//! Fits text into the limited length of a message.

use super::{Locale, say};

/// Returns the text's length in UTF-16 code units, which is the most that Discord may count. Every
/// limit in this file is in these units.
pub fn utf16_length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// Counts how many of the first items fit in `max_length` UTF-16 units when they are joined by
/// `separator`. It reads at most one item more than that.
pub fn count_that_fit(
    items: impl IntoIterator<Item = impl AsRef<str>>,
    separator: &str,
    max_length: usize,
) -> usize {
    let mut length = 0;
    let mut count = 0;
    for item in items {
        length += utf16_length(item.as_ref());
        if length > max_length {
            break;
        }
        length += utf16_length(separator);
        count += 1;
    }
    count
}

/// Joins as many items as fit in `max_length` UTF-16 units, followed by a count of those left out.
/// The result can be longer, as that count is extra and the first item is always included.
pub fn join_truncated(
    locale: Locale,
    items: &[String],
    separator: &str,
    max_length: usize,
) -> String {
    let shown = count_that_fit(items, separator, max_length).max(1).min(items.len());
    let text = items[..shown].join(separator);
    match items.len() - shown {
        0 => text,
        more => format!("{text} {}", say!(locale, "and-more", count = more)),
    }
}

/// Cuts text to `max_length` UTF-16 units, without adding an ellipsis. It keeps as many whole lines
/// as fit, or else the start of the first.
pub fn truncate(text: &str, max_length: usize) -> &str {
    let lines = count_that_fit(text.split('\n'), "\n", max_length);
    let end = if lines > 0 {
        text.match_indices('\n').nth(lines - 1).map(|(end, _)| end)
    } else {
        let characters = count_that_fit(text.chars().map(String::from), "", max_length);
        text.char_indices().nth(characters).map(|(end, _)| end)
    };
    &text[..end.unwrap_or(text.len())]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn separators_count_only_between_items() {
        let fitting = |max_length| count_that_fit(["ab", "👻", "c"], ", ", max_length);
        assert_eq!([1, 2, 5, 6, 8, 9, 99].map(fitting), [0, 1, 1, 2, 2, 3, 3]);
    }

    #[test]
    fn text_is_cut_by_lines_and_counted_as_discord_counts() {
        assert_eq!(
            [4, 5, 7, 8].map(|limit| truncate("ab\ncd\nef", limit)),
            ["ab", "ab\ncd", "ab\ncd", "ab\ncd\nef"]
        );
        assert_eq!([truncate("жжжж", 3), truncate("👻👻", 3)], ["жжж", "👻"]);
    }
}
