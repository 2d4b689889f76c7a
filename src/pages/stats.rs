//! Builds the page that shows a list's size and letter frequencies.

use std::cmp::Reverse;

use crate::{
    canvas::{
        Ink,
        chart::{Bar, Chart},
    },
    i18n::{self, Locale, markdown::escape, say},
    page::{Page, Picture},
    words::{ListKind, WordList},
};

/// Formats a number of entries with its unit, such as `1,234 words`.
pub fn format_size(locale: Locale, kind: ListKind, count: usize) -> String {
    match kind {
        ListKind::Words => say!(locale, "size-words", count = count),
        ListKind::Phrases => say!(locale, "size-phrases", count = count),
    }
}

/// Builds the page of how often each letter occurs in all of a list's entries, commonest first, as
/// a table and a chart.
pub fn stats(locale: Locale, name: &str, list: &WordList) -> Page {
    let keyboard = list.alphabet.keyboard();
    let mut letters: Vec<(char, usize)> =
        keyboard.map(|(key, letter)| (letter, list.occurrences(key))).collect();
    letters.sort_by_key(|&(_, count)| Reverse(count));
    let total = letters.iter().map(|(_, count)| count).sum::<usize>().max(1);
    let share = |count: usize| i18n::percent(locale, count as f64 / total as f64, 1);

    let width = i18n::number(locale, letters[0].1).chars().count();
    let cell = |&(letter, count): &(char, usize)| {
        format!("{letter} {:>width$} {:>6}", i18n::number(locale, count), share(count))
    };
    let (left, right) = letters.split_at(letters.len().div_ceil(2));
    let mut page = Page::from(format!(
        "### 📊 {} · {}",
        format_size(locale, list.kind, list.entry_count()),
        escape(name)
    ));
    page.add_line("```");
    for (row, letter) in left.iter().enumerate() {
        page.add_line(match right.get(row) {
            Some(beside) => format!("{}   {}", cell(letter), cell(beside)),
            None => cell(letter),
        });
    }
    page.add_line("```");

    let bar = |&(letter, count): &(char, usize)| Bar {
        label: letter.into(),
        length: count as f64,
        caption: share(count),
        ink: if list.alphabet.vowels.contains(letter) { Ink::Gold } else { Ink::Violet },
    };
    page.picture = Some(Picture::from_chart(Chart {
        title: say!(locale, "stats-chart"),
        bars: letters.iter().map(bar).collect(),
    }));
    page
}
