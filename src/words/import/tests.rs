use std::io::Write;

use encoding_rs::{WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};
use proptest::prelude::*;
use strum::VariantArray;

use super::*;
use crate::{testing::seeded, words::Entry};

const FRUIT: [&str; 4] = ["APPLE", "BANANA", "CHERRY", "DATE"];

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

fn texts(import: &Import) -> Vec<&str> {
    import.entries.texts().collect()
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

#[test]
fn every_shape_gives_the_same_words_and_skips_nothing() {
    for (name, content) in [
        ("plain.txt", "apple\r\nBanana\r\n\r\n  cherry \rdate"),
        ("invisible.txt", "\u{feff}apple\u{a0}\nba\u{200b}nana\u{2028}cherry\ndate\n\u{1a}"),
        ("commas.txt", "apple, banana,cherry, date"),
        ("quoted.txt", "\"apple\", \"banana\", “cherry”, 'date'"),
        ("semicolons.txt", "apple; banana; cherry; date;"),
        ("spaces.txt", "apple banana  cherry date\n"),
        ("wrapped.txt", "apple, banana, cherry,\ndate\n"),
        ("wrapped-pairs.txt", "apple, banana,\ncherry, date\n"),
        ("wrapped-spaces.txt", "apple banana cherry\ndate\n"),
        ("trailing.txt", "apple,\nbanana,\ncherry,\ndate\n"),
        ("comments.txt", "# fruit, ripe\napple\nbanana\n// more\ncherry\ndate\n"),
        ("numbered.md", "My list\n\n## Week 1\n1. apple\n2) banana\nWeek 2:\n(1) cherry\n2.date\n"),
        ("bullets.md", "- apple\n* banana\n• cherry\n- [ ] date\n"),
        ("counts.txt", "apple 912\nbanana 80\ncherry 3.5\ndate 7\n"),
        ("counts-first.txt", "   912 apple\n    80 banana\n    33 cherry\n     7 date\n"),
        ("counts-header.txt", "word count\napple 912\nbanana 80\ncherry 33\ndate 7\n"),
        ("counts.tsv", "apple\t912\nbanana\t80\ncherry\t33\ndate\t7\n"),
        ("hunspell.dic", "4\napple/MS\nbanana/SM po:noun\ncherry\tpo:noun\ndate\n"),
        ("one.csv", "Word\napple\n\"banana\"\ncherry\ndate\n"),
        ("titled-one.csv", "Our fruit list\n\nWord\napple\nbanana\ncherry\ndate\n"),
        ("header.csv", "Category,Word\nFruit,apple\nFruit,banana\nFruit,cherry\nFruit,date\n"),
        ("no-header.csv", "1,Fruit,apple\n2,Fruit,banana\n3,Fruit,cherry\n4,Fruit,date\n"),
        ("odd-header.csv", "Produce,Stock\napple,3\nbanana,4\ncherry,5\ndate,6\n"),
        ("numbered.csv", "#,Word\n1,apple\n2,banana\n3,cherry\n4,date\n"),
        (
            "excel.csv",
            "sep=;\nOur list;\n;\nword;clue\napple;\"red,\nround\"\nbanana;5\" long\ncherry;\ndate\n",
        ),
        (
            "table.md",
            "Fruit\n\n| No. | Term |\n|---|:-:|\n| 1 | **apple** |\n| 2 | banana |\n| 3 | cherry |\n| 4 | date |\n",
        ),
        ("quizlet.txt", "apple\tred, round\nbanana\tlong\ncherry\ta stone; small\ndate\t\"sweet\n"),
        (
            "quizlet-dash.txt",
            "apple - red and round\nbanana - long\ncherry - has a stone\ndate - from a palm\n",
        ),
        (
            "quizlet-line.txt",
            "apple,red and round;banana,long;cherry,has a stone;date,from a palm;",
        ),
        (
            "anki.txt",
            "#separator:tab\n#html:true\n#guid column:1\nabc\t<b>apple</b>\tred\ndef\tbanana[sound:b.mp3]\tlong\n\
             ghi\tcherry&nbsp;\tsmall\njkl\t<div>date</div>\tsweet\n",
        ),
        ("array.json", r#"["apple", "banana", "cherry", "date"]"#),
        ("fenced.json", "```json\n// Fruit\n[\"apple\", \"banana\", \"cherry\", \"date\"]\n```\n"),
        ("capitals.csv", "Apple,Red\nbanana,long\ncherry,small\ndate,sweet\n"),
        ("quoted-pipes.txt", "\"No.\"|\"Word\"\n\"1\"|\"apple\"\n2|banana\n3|cherry\n4|date\n"),
        ("map.json", r#"{"a": ["apple", "banana"], "b": ["cherry", "date"]}"#),
        (
            "wrapped.json",
            r#"{"title": "x", "tags": ["y"], "data": {"words": ["apple", "banana", "cherry", "date"]}}"#,
        ),
        (
            "objects.json",
            r#"{"rows": [{"id": 1, "word": "apple"}, {"word": "banana"}, {"word": "cherry"}, {"word": "date"}]}"#,
        ),
        (
            "groups.json",
            r#"[{"name": "A", "words": ["apple", "banana"]}, {"name": "B", "words": ["cherry", "date"]}]"#,
        ),
        ("clues.json", r#"{"apple": "red", "banana": "long", "cherry": "small", "date": "sweet"}"#),
        ("rows.json", r#"[["apple", 4], ["banana", 3], ["cherry", 2], ["date", 1]]"#),
        (
            "lines.jsonl",
            "{\"word\": \"apple\"}\n{\"word\": \"banana\"}\n{\"word\": \"cherry\"}\n{\"word\": \"date\"}\n",
        ),
    ] {
        let import = words(name, content);
        assert_eq!(texts(&import), FRUIT, "{name}");
        assert!(import.report.skipped.is_empty(), "{name}: {:?}", import.report.skipped);
    }
}

#[test]
fn every_encoding_gives_the_same_words() {
    for (code, text, code_page) in [
        ("es", "niño\ncanción\n", WINDOWS_1252),
        ("es", "año\nsol\n", WINDOWS_1252),
        ("fr", "forêt\nété\n", WINDOWS_1252),
        ("fr", "cœur\ngarçon\n", WINDOWS_1252),
        ("de", "grün\nbär\n", WINDOWS_1252),
        ("de", "Fuß\nÖl\n", WINDOWS_1252),
        ("pt", "coração\npão\n", WINDOWS_1252),
        ("ru", "яблоко\nгруша\n", WINDOWS_1251),
        ("ru", "ёжик\nкошка\nдом\n", WINDOWS_1251),
        ("ru", "ЯБЛОКО\nГРУША\n", WINDOWS_1251),
        ("tr", "ışık\nağaç\n", WINDOWS_1254),
        ("tr", "göz\nkuş\n", WINDOWS_1254),
    ] {
        let options = options(Kind::Words, code);
        let expected = read(text.as_bytes(), "a.txt", &options).unwrap().entries;
        assert_eq!(expected.count(), text.lines().count());
        let decomposed: String = unicode_normalization::UnicodeNormalization::nfd(text).collect();
        for bytes in [
            code_page.encode(text).0.into_owned(),
            format!("\u{feff}{text}").into_bytes(),
            utf16(text, u16::to_le_bytes),
            utf16(text, u16::to_be_bytes),
            decomposed.into_bytes(),
        ] {
            let import =
                read(&bytes, "a.txt", &options).unwrap_or_else(|error| panic!("{text}: {error:?}"));
            assert_eq!(import.entries, expected, "{bytes:?}");
        }
    }
}

#[test]
fn what_does_not_read_as_text_is_refused() {
    let unmarked_utf16 = |text| utf16(text, u16::to_le_bytes)[2..].to_vec();
    let damaged_utf8 = b"\xef\xbb\xbfcat\nfor\xeat\n".to_vec();
    for bytes in [unmarked_utf16("cat\ndog\n"), unmarked_utf16("яблоко\n"), damaged_utf8] {
        assert!(matches!(failure(&bytes), ImportError::Foreign(None)), "{bytes:?}");
    }
}

#[test]
fn a_list_that_begins_like_another_format_is_still_a_list() {
    for (content, first) in [
        ("BMW\naudi\n", "BMW"),
        ("MZ\naudi\n", "MZ"),
        ("<b>apple</b>\tred\nplum\tblue\n", "APPLE"),
        ("<!-- fruit -->\napple\nplum\n", "APPLE"),
    ] {
        assert_eq!(texts(&words("a.txt", content))[0], first);
    }
}

#[test]
fn strays_are_skipped_and_reported_rather_than_taken_for_structure() {
    let import =
        words("a.txt", "word\napple\nice cream\nAPPLE\nroute 66\nand/or\nyes,no\ncafé\nr2d2\nbm\n");
    assert_eq!(texts(&import), ["WORD", "APPLE", "BM"]);
    let skipped: Vec<_> =
        import.report.skipped.iter().map(|(flaw, skipped)| (*flaw, skipped.count)).collect();
    assert_eq!(
        skipped,
        [(Flaw::ForeignLetters, 1), (Flaw::Spaces, 2), (Flaw::Digits, 1), (Flaw::Symbols, 2)]
    );
    assert_eq!((import.report.duplicates, import.report.shape), (1, FileShape::Lines));
    assert_eq!(texts(&words("a.txt", "apple\nbanana\nyes,no,maybe\n")), ["APPLE", "BANANA"]);
}

#[test]
fn commas_in_phrases_are_punctuation() {
    for name in ["a.txt", "a.csv"] {
        let import =
            phrases(name, "Hi jo, how are you?\nReady, set, go!\nIt’s 1,000 miles, no less\n");
        assert_eq!(
            texts(&import),
            ["Hi jo, how are you?", "Ready, set, go!", "It's 1,000 miles, no less"]
        );
    }
    assert_eq!(texts(&phrases("a.txt", "Ready, set, go!")), ["Ready, set, go!"]);
    assert_eq!(texts(&phrases("a.txt", "Break a leg\nBREAK A LEG\n")), ["Break a leg"]);
}

#[test]
fn categories_and_clues_are_kept() {
    let entry = |text: &str, category: &str, clue: &str| Entry {
        text: text.into(),
        category: category.into(),
        clue: clue.into(),
    };
    let wheel =
        phrases("a.csv", "Phrase,\"Ready, set, go\"\nThing,A piece of cake\nPlace,New York\n");
    assert_eq!(wheel.entries.entry(0), entry("Ready, set, go", "Phrase", ""));
    assert_eq!(wheel.report.column.unwrap().number, 2);
    let named = words("a.csv", "Hint,Topic,Answer\nIt hoots,Birds,owl\n");
    assert_eq!(named.entries.entry(0), entry("OWL", "Birds", "It hoots"));
    assert_eq!(
        words("a.json", r#"{"Birds": ["owl"], "Fish": ["cod"]}"#).entries.entry(0),
        entry("OWL", "Birds", "")
    );
    assert_eq!(
        words("a.txt", "owl\tIt hoots\ncod\tIt swims\n").entries.entry(0),
        entry("OWL", "", "It hoots")
    );
}

#[test]
fn a_column_can_be_chosen_by_name_or_number() {
    let with = |column: &str| {
        let options = ImportOptions { column: Some(column.into()), ..ImportOptions::default() };
        read(b"Word,Spanish\ncat,gato\ndog,perro\n", "a.csv", &options)
    };
    for column in ["spanish", "2"] {
        assert_eq!(texts(&with(column).unwrap()), ["GATO", "PERRO"]);
    }
    for column in ["french", "3", "0"] {
        assert!(
            matches!(with(column), Err(ImportError::NoSuchColumn { columns, .. }) if columns.len() == 2)
        );
    }
}

#[test]
fn a_workbook_is_read_from_its_longest_sheet() {
    let mut workbook = rust_xlsxwriter::Workbook::new();
    workbook.add_worksheet().write(0, 0, "Read me").unwrap();
    let sheet = workbook.add_worksheet().set_name("Fruit").unwrap();
    sheet.write(0, 1, "Our class list").unwrap().write_row(2, 1, ["No.", "Word"]).unwrap();
    sheet.write_column(3, 1, [1, 2, 3, 4]).unwrap().write_column(3, 2, FRUIT).unwrap();
    sheet.write(1_048_575, 16_383, "far away").unwrap();
    let import = words("a.xlsx", workbook.save_to_buffer().unwrap());
    assert_eq!(
        (texts(&import), &import.report.shape),
        (FRUIT.to_vec(), &FileShape::Workbook { sheet: "Fruit".into() })
    );
}

#[test]
fn better_options_are_suggested() {
    let suggestion = |content: &[u8]| match read(content, "a.txt", &ImportOptions::default()) {
        Ok(import) => import.report.suggestion,
        Err(ImportError::NothingUsable { report, .. }) => report.suggestion,
        Err(error) => panic!("{error:?}"),
    };
    let alphabet = |code: &str| Some(Suggestion { kind: None, alphabet: code.parse().ok() });
    assert_eq!(suggestion("яблоко\nгруша\n".as_bytes()), alphabet("ru"));
    assert_eq!(suggestion(&WINDOWS_1251.encode("яблоко\nгруша\nапельсин\n").0), alphabet("ru"));
    assert_eq!(suggestion("ağaç\nışık\nev\n".as_bytes()), alphabet("tr"));
    assert_eq!(suggestion("niño\ncafé\nsol\n".as_bytes()), alphabet("es"));
    let as_phrases = Some(Suggestion { kind: Some(Kind::Phrases), alphabet: None });
    assert_eq!(suggestion(b"A piece of cake\nBreak a leg now\nHit the hay, Jo\n"), as_phrases);
    assert_eq!(suggestion(b"Hi jo, how are you?"), as_phrases);
    assert_eq!(suggestion(b"cat\ndog\nr2d2\n"), None);
}

#[test]
fn foreign_and_broken_files_are_named() {
    assert!(matches!(
        failure(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x03\x20"),
        ImportError::Picture("png")
    ));
    assert!(matches!(failure("%PDF-1.7\nstream\nendstream\n"), ImportError::Foreign(Some("pdf"))));
    assert!(matches!(failure("<!DOCTYPE html>\nhello\n"), ImportError::Foreign(Some("html"))));
    assert!(matches!(
        failure("\u{feff}<?xml version=\"1.0\"?>\ncat\n"),
        ImportError::Foreign(Some("xml"))
    ));
    assert!(matches!(failure("{\\rtf1\\ansi\ncat\n}"), ImportError::Foreign(Some("rtf"))));
    assert!(matches!(failure(archive(&[("a.txt", b"cat")])), ImportError::Foreign(Some("zip"))));
    assert!(matches!(failure(archive(&[("xl/workbook.xml", b"<")])), ImportError::BrokenWorkbook));
    assert!(matches!(failure("[\"cat\",\n\"dog\""), ImportError::BrokenJson { line: 2, .. }));
    assert!(matches!(failure(""), ImportError::NothingUsable { .. }));
    let only_header = read(b"Category,Word,Clue", "a.csv", &ImportOptions::default());
    assert!(matches!(only_header, Err(ImportError::NothingUsable { .. })));
}

#[test]
fn limits_are_named() {
    let too_large = vec![b'a'; MAX_FILE_BYTES + 1];
    assert!(matches!(failure(&too_large), ImportError::TooLarge));
    assert!(matches!(
        failure(archive(&[("xl/workbook.xml", &too_large)])),
        ImportError::TooLargeUnpacked { limit: MAX_FILE_BYTES }
    ));
    assert!(matches!(failure("a\n".repeat(MAX_ENTRIES + 20)), ImportError::TooManyEntries));
}

#[test]
fn text_that_is_repeated_on_every_row_counts_each_time() {
    let category = "x".repeat(1000);
    let json = |rows| format!(r#"{{"{category}": [{}"cat"]}}"#, r#""cat","#.repeat(rows));
    assert_eq!(texts(&words("a.json", json(16_000))), ["CAT"]);
    assert!(
        matches!(failure(json(17_000)), ImportError::TooLargeUnpacked { limit } if limit == 16 << 20)
    );
}

/// Every sheet names the same part, which holds `rows`. The one shared string has 1,000 letters.
fn workbook_of_twins(sheets: usize, rows: &str) -> Vec<u8> {
    let link = |kind: &str, target: &str| {
        let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
        format!(
            r#"<Relationships><Relationship Id="r" Type="{kinds}/{kind}" Target="{target}"/></Relationships>"#
        )
    };
    let sheets: String = (0..sheets).map(|n| format!(r#"<sheet name="{n}" r:id="r"/>"#)).collect();
    let cat = r#"<row><c t="inlineStr"><is><t>cat</t></is></c></row>"#;
    archive(&[
        ("_rels/.rels", link("officeDocument", "xl/workbook.xml").as_bytes()),
        ("xl/_rels/workbook.xml.rels", link("worksheet", "worksheets/1.xml").as_bytes()),
        ("xl/workbook.xml", format!("<workbook><sheets>{sheets}</sheets></workbook>").as_bytes()),
        (
            "xl/worksheets/1.xml",
            format!("<worksheet><sheetData>{cat}{rows}</sheetData></worksheet>").as_bytes(),
        ),
        (
            "xl/sharedStrings.xml",
            format!("<sst><si><t>{}</t></si></sst>", "x".repeat(1000)).as_bytes(),
        ),
    ])
}

#[test]
fn a_workbooks_sheets_share_one_budget_of_text_and_of_unpacking() {
    let long_rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(9000);
    assert_eq!(texts(&words("a.xlsx", workbook_of_twins(1, &long_rows))), ["CAT"]);
    assert!(matches!(
        failure(workbook_of_twins(2, &long_rows)),
        ImportError::TooLargeUnpacked { .. }
    ));

    let empty_rows = "<row/>".repeat(9000);
    assert_eq!(texts(&words("a.xlsx", workbook_of_twins(2, &empty_rows))), ["CAT"]);
    assert!(matches!(failure(workbook_of_twins(50, &empty_rows)), ImportError::BrokenWorkbook));
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn words_survive_any_plain_layout(
        list in prop::collection::btree_set("[b-df-h]{3,9}", 4..60),
        separator in prop::sample::select(&["\n", "\r\n", "\r", "\n\n", ",", ", ", ";", " ", "\t"][..]),
        is_utf16: bool,
    ) {
        let text = list.iter().cloned().collect::<Vec<_>>().join(separator);
        let bytes = if is_utf16 { utf16(&text, u16::to_le_bytes) } else { text.into_bytes() };
        let expected: Vec<String> = list.iter().map(|word| word.to_uppercase()).collect();
        let import = words("a.txt", bytes);
        prop_assert_eq!(texts(&import), expected);
    }

    #[test]
    fn whatever_is_kept_from_any_text_is_playable(
        text in r##"(word|[a-cé]{1,3}|[-,;|"'#/<>&:\[\]{} \t\n\n1.]){0,40}"##,
        kind in prop::sample::select(Kind::VARIANTS),
    ) {
        if let Ok(import) = read(text.as_bytes(), "a.csv", &options(kind, "fr")) {
            for text in import.entries.texts() {
                prop_assert_eq!(&kind.admit(import.alphabet, text).unwrap(), text);
            }
        }
    }
}
