//! A list's entries, page by page.

use super::{import::entry_line, size};
use crate::{
    board::{Board, Button, Colour},
    voice::{Locale, markdown::escape, say},
    words::WordList,
};

pub const NEXT: Button = Button::new("entries-next", "button-next", Colour::Grey);
pub const PREVIOUS: Button = Button::new("entries-previous", "button-previous", Colour::Grey);

const MOST_ENTRIES: usize = 25;
/// With the title, that is a plain message.
const ROOM: usize = 1700;

/// Pages differ in length, as clues do, so one is known by where its neighbour ends or begins.
#[derive(Clone, Copy)]
pub enum PagePlace {
    From(usize),
    Before(usize),
}

/// The subject of its buttons is `first:end:name`.
pub fn entries(locale: Locale, name: &str, list: &WordList, place: PagePlace) -> Board {
    let total = list.secret_count();
    let line = |nth: usize| {
        let entry = list.entries.get(nth as u32);
        entry_line(locale, entry.text, entry.category, entry.clue)
    };
    let fitting = |places: &mut dyn Iterator<Item = usize>| {
        let mut length = 0;
        let fits = |&nth: &usize| {
            length += line(nth).encode_utf16().count() + 1;
            length <= ROOM
        };
        places.take(MOST_ENTRIES).take_while(fits).count()
    };
    let ending_at = |end: usize| end - fitting(&mut (0..end).rev());
    // The list may have shrunk since the button was shown.
    let first = match place {
        PagePlace::From(first) if first < total => first,
        PagePlace::From(_) => ending_at(total),
        PagePlace::Before(end) => ending_at(end.min(total)),
    };
    let end = first + fitting(&mut (first..total));

    let size = size(locale, list.kind, total);
    let mut page = Board::from(format!("### {} · {size} · {}", escape(name), list.alphabet.name));
    page.add_lines((first..end).map(line));
    if end - first < total {
        let place = say!(locale, "list-page", first = first + 1, last = end, total = total);
        page.add_line(format!("-# {place}"));
    }
    page.buttons.extend((first > 0).then_some(PREVIOUS));
    page.buttons.extend((end < total).then_some(NEXT));
    page.subject = format!("{first}:{end}:{name}");
    page
}
