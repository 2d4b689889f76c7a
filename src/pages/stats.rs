//! A list's size and letter frequencies.

use std::cmp::Reverse;

use crate::{
    canvas::{
        Ink,
        chart::{Bar, Chart},
    },
    games::{Board, Picture},
    voice::{self, markdown::escape, say},
    words::{Kind, Language, WordList},
};

/// `1,234 words`.
pub fn size(language: Language, kind: Kind, count: usize) -> String {
    match kind {
        Kind::Words => say!(language, "size-words", count = count),
        Kind::Phrases => say!(language, "size-phrases", count = count),
    }
}

pub fn stats(language: Language, name: &str, list: &WordList) -> Board {
    let keyboard = list.language.keyboard();
    let mut letters: Vec<(char, usize)> =
        keyboard.map(|(key, letter)| (letter, list.occurrences(key))).collect();
    letters.sort_by_key(|&(_, count)| Reverse(count));
    let total = letters.iter().map(|(_, count)| count).sum::<usize>().max(1);
    let share = |count: usize| voice::percent(language, count as f64 / total as f64, 1);

    let width = voice::number(language, letters[0].1).chars().count();
    let cell = |&(letter, count): &(char, usize)| {
        format!("{letter} {:>width$} {:>6}", voice::number(language, count), share(count))
    };
    let (left, right) = letters.split_at(letters.len().div_ceil(2));
    let mut page = Board::from(format!(
        "### 📊 {} · {}",
        size(language, list.kind, list.size()),
        escape(name)
    ));
    page.add_line("```");
    for (row, letter) in left.iter().enumerate() {
        page.add_line(
            [letter].into_iter().chain(right.get(row)).map(cell).collect::<Vec<_>>().join("   "),
        );
    }
    page.add_line("```");

    let bar = |&(letter, count): &(char, usize)| Bar {
        label: letter.into(),
        length: count as f64,
        caption: share(count),
        ink: if list.language.vowels.contains(letter) { Ink::Gold } else { Ink::Violet },
    };
    page.picture = Some(Picture::of_chart(Chart {
        title: say!(language, "stats-chart"),
        bars: letters.iter().map(bar).collect(),
    }));
    page
}
