//! Tests that everything in a file is either imported or mentioned in the report.

use proptest::prelude::*;

use super::*;
use crate::testing::{numbered_words, proptest_config};

/// Counts everything that was kept or reported: entries, duplicates, headings and skipped rows.
fn count_kept_or_reported(import: &Import) -> usize {
    let Report { duplicates, headings, skipped, .. } = &import.report;
    let skipped: usize = skipped.values().map(|tally| tally.count).sum();
    import.entries.count() + duplicates.count + headings.count + skipped
}

#[test]
fn what_is_not_used_is_named() {
    let table = import_words(
        "a.csv",
        "Our list\nNo.,Word,Added,,Clue\n1,owl,1/2/2026,,it hoots\n2,,1/2/2026,,?",
    );
    let unused: Vec<&str> = table.report.unused_columns.iter().map(|it| &*it.name).collect();
    assert_eq!((unused, skipped(&table)), (vec!["No.", "Added"], vec![(SkipReason::Blank, 1)]));
    assert_eq!(table.report.headings.examples, ["Our list", "No., Word, Added, Clue"]);

    let json =
        import_words("a.json", r#"{"words": ["owl"], "tags": ["birds"], "meta": {"year": 2026}}"#);
    assert_eq!(json.report.unused_parts, ["tags", "meta"]);
    let source = import_words(
        "a.py",
        "PICS = ['+--+', '|  |']\nwords = ['owl', 'cod', 'elk']\nodd = [f('a')]",
    );
    assert_eq!(source.report.unused_parts, ["PICS", "odd"]);
}

#[test]
fn strays_are_skipped_and_reported_rather_than_taken_for_structure() {
    let import = import_words(
        "a.txt",
        "word\napple\nice cream\nAPPLE\nroute 66\nand/or\nyes,no\ncafé\nr2d2\nbm\n",
    );
    assert_eq!(texts(&import), ["WORD", "APPLE", "BM"]);
    let flaws = [
        (EntryError::ForeignLetters, 1),
        (EntryError::Spaces, 2),
        (EntryError::Digits, 1),
        (EntryError::Symbols, 2),
    ];
    assert_eq!(skipped(&import), flaws.map(|(error, count)| (SkipReason::Flaw(error), count)));
    assert_eq!((import.report.duplicates.count, import.report.shape), (1, FileShape::Lines));
}

proptest! {
    #![proptest_config(proptest_config(300))]

    #[test]
    fn words_survive_any_plain_layout(
        list in prop::collection::btree_set("[b-df-h]{3,9}", 4..60),
        separator in prop::sample::select(&["\n", "\r\n", "\r", "\n\n", ",", ", ", ";", " ", "\t"][..]),
        is_utf16: bool,
    ) {
        let text = list.iter().cloned().collect::<Vec<_>>().join(separator);
        let bytes = if is_utf16 { utf16(&text, u16::to_le_bytes) } else { text.into_bytes() };
        let expected: Vec<String> = list.iter().map(|word| word.to_uppercase()).collect();
        let import = import_words("a.txt", bytes);
        prop_assert_eq!(texts(&import), expected);
    }

    #[test]
    fn whatever_is_kept_from_any_text_is_playable(
        text in r##"(word|[a-cé]{1,3}|[-,;|"'#/<>&:\[\]{} \t\n\n1.]){0,40}"##,
        kind in prop::sample::select(&KINDS[..]),
    ) {
        if let Ok(import) = read(text.as_bytes(), "a.csv", &options(kind, "fr")) {
            for text in import.entries.texts() {
                prop_assert_eq!(kind.validate(import.rules.alphabet, text), Ok(()));
            }
        }
    }

    /// Each generated line has a unique word, with arbitrary markup and separators around it.
    #[test]
    fn every_line_with_text_is_kept_or_counted_in_every_reading(
        lines in prop::collection::vec(
            (r##"(|||- |1\. |# |#|\*\*|  |\[|<b>)"##, r##"(|||:|,|\]|\*\*|( - |, |,|\t|: |/| \(| \| | )(word|[a-cA-Cé]{1,3}|7|\?|\)| ){1,4}){0,2}"##, "\n{1,2}"),
            1..14,
        ),
        is_capitalised: bool,
        kind in prop::sample::select(&KINDS[..]),
        name in prop::sample::select(&["a.txt", "a.csv", "a.dic"][..]),
    ) {
        let words = numbered_words(lines.len());
        let word = |word: &String| if is_capitalised { word.clone() } else { word.to_lowercase() };
        let text: String = (lines.iter().zip(&words))
            .map(|((before, after, end), own)| format!("{before}{}{after}{end}", word(own)))
            .collect();
        for number in 1.. {
            let options = ImportOptions { reading: Some(number), ..options(kind, "en") };
            let Ok(import) = read(text.as_bytes(), name, &options) else { break };
            // These shapes can have several entries on one line, or one entry on two lines.
            if [FileShape::InlineList, FileShape::Columns, FileShape::Data].contains(&import.report.shape) {
                prop_assert!(count_kept_or_reported(&import) >= lines.len() || text.contains(','), "{:?}", import);
            } else if import.report.shape == FileShape::Terms && text.contains("\n  ") {
                // In an outline, an indented line may be the meaning of the entry above it.
                let least = lines.len() - text.matches("\n  ").count();
                prop_assert!((least..=lines.len()).contains(&count_kept_or_reported(&import)), "{:?}", import);
            } else {
                prop_assert_eq!(count_kept_or_reported(&import), lines.len(), "{:?}", import);
            }
        }
    }

    #[test]
    fn every_record_and_every_entry_of_a_run_is_kept_or_counted(
        cells in prop::collection::vec("[a-c]{2,3}|[a-c]{2} [a-c]|[a-c]7|é[ab]", 6..30),
        format in 0..6_usize,
        kind in prop::sample::select(&KINDS[..]),
    ) {
        let (some, others) = cells.split_at(cells.len() / 2);
        let each = |form: fn(&String) -> String| cells.iter().map(form).collect::<String>();
        let (name, text) = match format {
            0 => ("a.json", serde_json::json!({ "Phrase": some, "Food": others }).to_string()),
            1 => ("a.yml", each(|cell| format!("- word: {cell}\n  hint: x\n"))),
            2 => ("a.yml", each(|cell| format!("- {}: {cell}\n", if cell.len() > 2 { "word" } else { "hint" }))),
            3 => ("a.ts", format!("export const words: string[] = {cells:?};")),
            4 => ("a.txt", format!("{},\n{}", some.join(", "), others.join(", "))),
            _ => ("a.csv", format!("Birds,Pets\n{}", cells.chunks(2).map(|row| row.join(",") + "\n").collect::<String>())),
        };
        let import = read(text.as_bytes(), name, &options(kind, "en")).unwrap();
        prop_assert_eq!(count_kept_or_reported(&import), cells.len() + usize::from(format == 5), "{:?}", import);
    }
}
