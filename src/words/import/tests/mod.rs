mod accounting;
mod files;
mod readings;
mod shapes;
mod workbooks;

use std::io::Write;

use super::*;
use crate::words::Flaw;

const FRUIT: [&str; 4] = ["APPLE", "BANANA", "CHERRY", "DATE"];
const KINDS: [Kind; 2] = [Kind::Words, Kind::Phrases];

fn options(kind: Kind, alphabet: &str) -> ImportOptions {
    ImportOptions { kind: Some(kind), alphabet: alphabet.parse().ok(), ..ImportOptions::default() }
}

fn words(name: &str, content: impl AsRef<[u8]>) -> Import {
    read(content.as_ref(), name, &ImportOptions::default())
        .unwrap_or_else(|error| panic!("{name}: {error:?}"))
}

fn phrases(name: &str, content: &str) -> Import {
    read(content.as_bytes(), name, &options(Kind::Phrases, "en")).unwrap()
}

/// As they are played.
fn texts(import: &Import) -> Vec<String> {
    let Rules { kind, alphabet } = import.rules;
    import.entries.texts().map(|text| kind.played(alphabet, text).into_owned()).collect()
}

/// `entry/category/clue`, without the empty ones at the end, and with semicolons between entries.
fn summary(import: &Import) -> String {
    import.entries.as_lines().trim_end().replace('\t', "/").replace('\n', "; ")
}

fn skipped(import: &Import) -> Vec<(Skip, usize)> {
    import.report.skipped.iter().map(|(&reason, tally)| (reason, tally.count)).collect()
}

fn failure(content: impl AsRef<[u8]>) -> ImportError {
    read(content.as_ref(), "list.txt", &ImportOptions::default()).unwrap_err()
}

/// With its byte order mark.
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
