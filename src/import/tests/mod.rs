//! Declares the importer's test modules and the helpers that they share.

mod accounting;
mod corpus;
mod files;
mod marks_and_names;
mod readings;
mod workbooks;

use std::io::Write;

use super::*;
use crate::words::EntryError;

const FRUIT: [&str; 4] = ["APPLE", "BANANA", "CHERRY", "DATE"];
const KINDS: [ListKind; 2] = [ListKind::Words, ListKind::Phrases];

fn options(kind: ListKind, alphabet: &str) -> ImportOptions {
    ImportOptions { kind: Some(kind), alphabet: alphabet.parse().ok(), ..ImportOptions::default() }
}

/// Imports a file as a list of words with the default options.
fn import_words(name: &str, content: impl AsRef<[u8]>) -> Import {
    read(content.as_ref(), name, &ImportOptions::default())
        .unwrap_or_else(|error| panic!("{name}: {error:?}"))
}

/// Returns the imported entries in the form in which they are played.
fn texts(import: &Import) -> Vec<String> {
    let EntryRules { kind, alphabet } = import.rules;
    import.entries.texts().map(|text| kind.played_text(alphabet, text).into_owned()).collect()
}

/// Formats each entry as `entry/category/clue`, without empty trailing fields, and joins them with
/// semicolons.
fn summary(import: &Import) -> String {
    import.entries.as_lines().trim_end().replace('\t', "/").replace('\n', "; ")
}

fn skipped(import: &Import) -> Vec<(SkipReason, usize)> {
    import.report.skipped.iter().map(|(&reason, tally)| (reason, tally.count)).collect()
}

fn import_error(content: impl AsRef<[u8]>) -> ImportError {
    read(content.as_ref(), "list.txt", &ImportOptions::default()).unwrap_err()
}

/// Encodes a text as UTF-16 with a byte order mark.
fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(to_bytes).collect()
}

fn archive(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive
            .start_file(*name, zip::write::SimpleFileOptions::default().compression_level(Some(1)))
            .unwrap();
        archive.write_all(content).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Returns variants of a file that should import identically: as typed, with Windows line endings
/// and encodings, with stray whitespace, and for simple CSV with other delimiters, quotes or
/// padding.
fn saved_variants(name: &str, content: &str) -> Vec<Vec<u8>> {
    let windows = content.replace('\n', "\r\n");
    let mut all = vec![
        content.into(),
        format!("\u{feff}{windows}\r\n\r\n").into(),
        utf16(&windows, u16::to_le_bytes),
        content.replace(' ', "\u{a0}").into(),
        format!("\n{}", content.replace('\n', " \n")).into(),
    ];
    if name.ends_with(".csv") && !content.contains([';', '"']) && !content.contains(", ") {
        let quoted = |line: &str| format!("\"{}\"\n", line.replace(',', "\",\""));
        all.push(content.replace(',', ";").into());
        all.push(content.replace(',', "\t").into());
        all.push(content.lines().map(quoted).collect::<String>().into());
        all.push(format!("{}\n", content.trim_end()).replace('\n', ",,\n").into());
    }
    all
}

/// Asserts that every variant of a file from `saved_variants` imports as `expected`, which is a
/// [`summary`], for each of the `kinds`. `code` is the alphabet's language code.
#[track_caller]
fn assert_reads(kinds: &[ListKind], code: &str, name: &str, content: &str, expected: &str) {
    for &kind in kinds {
        for bytes in saved_variants(name, content) {
            let shown = String::from_utf8_lossy(&bytes);
            let import = read(&bytes, name, &options(kind, code))
                .unwrap_or_else(|error| panic!("{error:?} for {shown:?}"));
            assert_eq!(summary(&import), expected, "{kind} in {name}: {shown:?}");
        }
    }
}
