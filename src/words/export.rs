//! Exports a list as a CSV file or a workbook that imports again as the same list, and helps to
//! write other CSV files that are safe to open in a spreadsheet.

use std::borrow::Cow;

use rust_xlsxwriter::XlsxError;

use super::{
    Alphabet, ListKind, RawEntry,
    workbook::{self, Cell},
};

/// The prefix of an export's first line.
const LABEL_PREFIX: &str = "# ghostword list:";
/// The UTF-8 byte order mark, without which Excel misreads accented letters.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// The metadata in an export's first line, from which the importer restores the list's kind,
/// alphabet and name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ExportLabel {
    pub kind: ListKind,
    pub alphabet: Alphabet,
    pub name: String,
}

impl ExportLabel {
    /// Parses the first line of a file. Returns `None` if it is not an export's label.
    pub fn parse(text: &str) -> Option<Self> {
        // A spreadsheet that saves the file again pads and quotes the line.
        let line = text.lines().next()?.trim_matches([',', ';', '\t', '"']);
        let mut parts = line.strip_prefix(LABEL_PREFIX)?.trim().splitn(3, ' ');
        let kind = parts.next()?.parse().ok()?;
        let alphabet = Alphabet::from_code(parts.next()?)?;
        Some(Self { kind, alphabet, name: parts.next()?.to_owned() })
    }

    fn line(&self) -> String {
        format!("{LABEL_PREFIX} {} {} {}", self.kind, self.alphabet.code, self.name)
    }

    /// Returns the names of the columns. Those of the category and the clue are left out if no
    /// entry has either.
    fn columns<'a>(&self, mut entries: impl Iterator<Item = RawEntry<'a>>) -> Vec<&'static str> {
        let answer = match self.kind {
            ListKind::Words => "word",
            ListKind::Phrases => "phrase",
        };
        let is_bare = entries.all(|entry| entry == RawEntry::text_only(entry.text));
        if is_bare { vec![answer] } else { vec![answer, "category", "clue"] }
    }
}

/// Exports a list as CSV, with the label as its first line.
pub fn to_csv<'a>(
    label: &ExportLabel,
    entries: impl Iterator<Item = RawEntry<'a>> + Clone,
) -> Result<Vec<u8>, csv::Error> {
    let first_line = format!("{BYTE_ORDER_MARK}{}\n", label.line());
    let quotes = match label.kind {
        ListKind::Words => csv::QuoteStyle::Necessary,
        ListKind::Phrases => csv::QuoteStyle::Always,
    };
    let columns = label.columns(entries.clone());
    let mut writer =
        csv::WriterBuilder::new().quote_style(quotes).from_writer(first_line.into_bytes());
    writer.write_record(&columns)?;
    for entry in entries {
        let cells = [entry.text, entry.category, entry.clue].map(escape_formulas);
        writer.write_record(cells[..columns.len()].iter().map(|cell| cell.as_bytes()))?;
    }
    finish_csv(writer)
}

/// Exports a list as a workbook with the same rows as [`to_csv`] writes. Returns `None` if it would
/// be too large to write or to upload again.
pub fn to_workbook<'a>(
    label: &ExportLabel,
    entries: impl Iterator<Item = RawEntry<'a>> + Clone,
) -> Result<Option<Vec<u8>>, XlsxError> {
    let columns = label.columns(entries.clone());
    // A text cell is never run as a formula, so it needs no escaping. But the importer unescapes
    // every export, as a workbook may have been saved from the CSV file. So a cell that would lose
    // an apostrophe of its own to that is escaped.
    let cell = |text: &str| {
        let has_apostrophe = unescape_formulas(text) != text;
        Cell::Text(if has_apostrophe {
            escape_formulas(text).into_owned()
        } else {
            text.to_owned()
        })
    };
    let row = |entry: RawEntry| {
        [entry.text, entry.category, entry.clue].into_iter().take(columns.len()).map(cell).collect()
    };
    let top = [vec![label.line()], columns.iter().map(|&name| name.to_owned()).collect()];
    let top = top.iter().map(|texts| texts.iter().map(|text| cell(text)).collect());
    workbook::write(&[("list", top.chain(entries.map(row)))])
}

/// Starts an in-memory CSV file with a byte order mark and a header row.
pub fn begin_csv(columns: &[&str]) -> Result<csv::Writer<Vec<u8>>, csv::Error> {
    let mut writer = csv::Writer::from_writer(Vec::from(BYTE_ORDER_MARK));
    writer.write_record(columns)?;
    Ok(writer)
}

/// Flushes the writer and returns the bytes of the CSV file.
pub fn finish_csv(writer: csv::Writer<Vec<u8>>) -> Result<Vec<u8>, csv::Error> {
    Ok(writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Puts an apostrophe before anything that a spreadsheet would run as a formula. Text after a
/// semicolon is escaped too, because some spreadsheets start a new cell there.
pub fn escape_formulas(cell: &str) -> Cow<'_, str> {
    map_formula_pieces(cell, |piece| format!("'{piece}"))
}

/// Removes the apostrophes that [`escape_formulas`] added.
pub fn unescape_formulas(cell: &str) -> Cow<'_, str> {
    map_formula_pieces(cell, |piece| piece.strip_prefix('\'').unwrap_or(piece).to_owned())
}

/// Splits a cell after each semicolon, and applies `change` to the pieces that look like a formula.
fn map_formula_pieces(cell: &str, change: impl Fn(&str) -> String) -> Cow<'_, str> {
    const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];
    if !cell.contains(FORMULA_STARTS) {
        return Cow::Borrowed(cell);
    }
    let piece = |piece: &str| {
        let is_formula = piece.trim_start_matches(['\'', ' ', '"']).starts_with(FORMULA_STARTS);
        if is_formula { change(piece) } else { piece.to_owned() }
    };
    cell.split_inclusive(';').map(piece).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use strum::VariantArray;

    use super::*;
    use crate::{
        import,
        testing::{proptest_config, sheets_of},
        words::{Entries, normalize_text},
    };

    #[test]
    fn a_workbook_has_text_as_it_is_and_is_left_out_if_it_could_not_be_uploaded() {
        let label =
            ExportLabel { kind: ListKind::Words, alphabet: Alphabet::ENGLISH, name: "a".into() };
        let agent = RawEntry { text: "agent", category: "=1+1", clue: "007" };
        let workbook = to_workbook(&label, [agent].into_iter()).unwrap().unwrap();
        assert_eq!(sheets_of(&workbook)[0][1..], ["'word 'category 'clue", "'agent '=1+1 '007"]);

        let ampersands = "&".repeat(200);
        let long = std::iter::repeat_n(RawEntry { clue: &ampersands, ..agent }, 25_000);
        assert_eq!(to_workbook(&label, long).unwrap(), None);
        let many = std::iter::repeat_n(RawEntry::text_only("a"), 200_000);
        assert!(to_workbook(&label, many).unwrap().is_none());
    }

    proptest! {
        #![proptest_config(proptest_config(300))]

        #[test]
        fn an_export_imports_to_the_same_list_and_holds_no_formula(
            rows in prop::collection::btree_map(
                "word|Bœuf|[a-cé]{1,4}|[-=+@#'\",;:*()| 1.ab<>&]{1,8}",
                ("|[-=@'a;, ]{0,5}", "|007|_x0041_|true|[-=+\"b<>; ]{0,5}"),
                1..12,
            ),
            kind in prop::sample::select(ListKind::VARIANTS),
            has_notes: bool,
        ) {
            let label = ExportLabel { kind, alphabet: "fr".parse().unwrap(), name: "ma liste".into() };
            let mut entries = Entries::default();
            for (text, (category, clue)) in &rows {
                let text = normalize_text(text);
                let note = |note| if has_notes { normalize_text(note) } else { "".into() };
                let is_new = entries.texts().all(|known| known != text);
                // A list of words may hold whatever a phrase can, after `Keep them`.
                if is_new && ListKind::Phrases.validate(label.alphabet, &text).is_ok() {
                    entries.push(RawEntry { text: &text, category: &note(category), clue: &note(clue) });
                }
            }
            prop_assume!(entries.count() > 0);

            let file = to_csv(&label, entries.iter()).unwrap();
            for file in [&file, &to_workbook(&label, entries.iter()).unwrap().unwrap()] {
                let again = import::read(file, "renamed.txt", &import::ImportOptions::default()).unwrap();
                prop_assert_eq!(&again.entries, &entries);
                prop_assert_eq!((again.rules.kind, again.rules.alphabet), (kind, label.alphabet));
                prop_assert_eq!(again.name.as_ref(), Some(&label.name));
            }

            for delimiter in [b',', b';'] {
                let mut reader = csv::ReaderBuilder::new();
                let reader = reader.delimiter(delimiter).flexible(true).from_reader(&file[..]);
                for row in reader.into_records() {
                    let is_formula = |cell: &str| cell.starts_with(['=', '+', '-', '@']);
                    prop_assert!(!row.unwrap().iter().any(is_formula));
                }
            }
        }
    }
}
