//! Builds the pages that show a list's entries.

use super::{format_size, import::entry_line, paging::PageRange};
use crate::{
    i18n::{Locale, markdown::escape},
    page::Page,
    words::WordList,
};

/// The command of the buttons that turn the page.
pub const TURN_PAGE: &str = "entries";

const MAX_ENTRIES_PER_PAGE: usize = 25;
/// The maximum length of a page's entries, in UTF-16 units. With the title, they still fit in a
/// plain Discord message.
const MAX_TEXT_LENGTH: usize = 1700;

/// Builds the page of a list's secrets that begins at the index `first`, or the last page if
/// `first` is past the end. Entries that are never dealt are left out.
pub fn entries(locale: Locale, name: &str, list: &WordList, first: usize) -> Page {
    let total = list.secret_count();
    let line = |nth: usize| {
        let entry = list.entries.get(nth as u32);
        entry_line(locale, entry.text, entry.category, entry.clue)
    };
    let range = PageRange::of_lines(first, total, MAX_ENTRIES_PER_PAGE, MAX_TEXT_LENGTH, line);

    let size = format_size(locale, list.kind, total);
    let mut page = Page::from(format!("### {} · {size} · {}", escape(name), list.alphabet.name));
    page.add_lines(range.shown.clone().map(line));
    page.add_lines(range.footer(locale));
    range.add_buttons(&mut page, locale, TURN_PAGE, name);
    page
}
