//! Builds the pages that show a list's entries.

use super::{format_size, import::entry_line};
use crate::{
    i18n::{Locale, markdown::escape, say},
    page::{Button, Colour, Page},
    words::WordList,
};

pub const NEXT: Button = Button::new("entries-next", "button-next", Colour::Grey);
pub const PREVIOUS: Button = Button::new("entries-previous", "button-previous", Colour::Grey);

const MAX_ENTRIES_PER_PAGE: usize = 25;
/// The maximum length of a page's entries, in UTF-16 units. With the title, they still fit in a
/// plain Discord message.
const MAX_TEXT_LENGTH: usize = 1700;

/// The position of a page: the index of its first entry, or the index just after its last. Pages
/// have no numbers, because clues differ in length and so pages hold different numbers of entries.
#[derive(Clone, Copy)]
pub enum EntriesCursor {
    From(usize),
    Before(usize),
}

/// Builds one page of a list's entries. The page's subject is `first:end:name`, from which its
/// buttons find the neighbouring pages.
pub fn entries(locale: Locale, name: &str, list: &WordList, place: EntriesCursor) -> Page {
    let total = list.secret_count();
    let line = |nth: usize| {
        let entry = list.entries.get(nth as u32);
        entry_line(locale, entry.text, entry.category, entry.clue)
    };
    let fitting = |places: &mut dyn Iterator<Item = usize>| {
        let mut length = 0;
        let fits = |&nth: &usize| {
            length += line(nth).encode_utf16().count() + 1;
            length <= MAX_TEXT_LENGTH
        };
        places.take(MAX_ENTRIES_PER_PAGE).take_while(fits).count()
    };
    let ending_at = |end: usize| end - fitting(&mut (0..end).rev());
    // The list may have shrunk since the button was shown.
    let first = match place {
        EntriesCursor::From(first) if first < total => first,
        EntriesCursor::From(_) => ending_at(total),
        EntriesCursor::Before(end) => ending_at(end.min(total)),
    };
    let end = first + fitting(&mut (first..total));

    let size = format_size(locale, list.kind, total);
    let mut page = Page::from(format!("### {} · {size} · {}", escape(name), list.alphabet.name));
    page.add_lines((first..end).map(line));
    if end - first < total {
        let place = say!(locale, "list-page", first = first + 1, last = end, total = total);
        page.add_line(format!("-# {place}"));
    }
    page.buttons.extend((first > 0).then_some(PREVIOUS));
    page.buttons.extend((end < total).then_some(NEXT));
    page.button_argument = format!("{first}:{end}:{name}");
    page
}
