//! Splits a long listing into pages. A page is known by the index of its first item, and its
//! buttons carry the indexes of its neighbours.

use std::ops::Range;

use crate::{
    i18n::{Locale, count_that_fit, say},
    page::{Colour, DynamicButton, Page},
};

/// The items that one page of a listing shows.
pub struct PageRange {
    pub shown: Range<usize>,
    /// The index of the first item of the page before.
    previous: usize,
    total: usize,
}

impl PageRange {
    /// Returns the page that begins at `first`, where every page holds `size` items. If `first` is
    /// past the end, this gives the last page.
    pub fn of_size(first: usize, total: usize, size: usize) -> Self {
        let last_page = total.saturating_sub(1) / size * size;
        Self::of_lines(first.min(last_page), total, size, usize::MAX, |_| String::new())
    }

    /// Returns the page that begins at `first`, where a page holds as many lines as fit in
    /// `max_length` UTF-16 units, and at most `max_items`. `line` formats the item with an index.
    ///
    /// If the listing has shrunk so that `first` is past its end, this gives the last page.
    pub fn of_lines(
        first: usize,
        total: usize,
        max_items: usize,
        max_length: usize,
        line: impl Fn(usize) -> String,
    ) -> Self {
        let start_of_page_before = |end: usize| {
            end - count_that_fit((0..end).rev().take(max_items).map(&line), "\n", max_length)
        };
        let first = if first < total { first } else { start_of_page_before(total) };
        let count = count_that_fit((first..total).take(max_items).map(&line), "\n", max_length);
        Self { shown: first..first + count, previous: start_of_page_before(first), total }
    }

    /// Returns the line that says which items are shown, or `None` if the page has them all.
    pub fn footer(&self, locale: Locale) -> Option<String> {
        let (first, last, total) = (self.shown.start + 1, self.shown.end, self.total);
        let place = say!(locale, "list-page", first = first, last = last, total = total);
        (self.shown.len() < total).then(|| format!("-# {place}"))
    }

    /// Adds `Previous` and `Next` where there is such a page. Each runs `command` with the argument
    /// `first:listing`, in which `listing` tells the command what is being listed.
    pub fn add_buttons(
        &self,
        page: &mut Page,
        locale: Locale,
        command: &'static str,
        listing: &str,
    ) {
        let button = |label, first: usize| DynamicButton {
            command,
            label: say!(locale, label),
            argument: format!("{first}:{listing}"),
            colour: Colour::Grey,
        };
        if self.shown.start > 0 {
            page.dynamic_buttons.push(button("button-previous", self.previous));
        }
        if self.shown.end < self.total {
            page.dynamic_buttons.push(button("button-next", self.shown.end));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_past_the_end_is_the_last_page() {
        let range = PageRange::of_size(75, 45, 25);
        assert_eq!((range.shown, range.previous), (25..45, 0));
        assert_eq!(PageRange::of_size(25, 0, 25).shown, 0..0);
    }
}
