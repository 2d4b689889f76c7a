//! Tests encodings, unsupported and broken files, and size limits.

use encoding_rs::{WINDOWS_1250, WINDOWS_1251, WINDOWS_1252, WINDOWS_1254};

use super::*;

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
        ("it", "città\nperché\n", WINDOWS_1252),
        ("nl", "ruïne\nzeeën\n", WINDOWS_1252),
        ("sv", "räksmörgås\nbjörn\n", WINDOWS_1252),
        ("pl", "żółw\nksiążka\nźrebię\n", WINDOWS_1250),
        ("cs", "kůň\nřeka\nčáp\nžába\n", WINDOWS_1250),
        ("uk", "їжак\nм'яч\nґанок\nсонце\n", WINDOWS_1251),
    ] {
        let options = options(ListKind::Words, code);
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
            let is_unicode = str::from_utf8(&bytes).is_ok() || bytes.contains(&0);
            assert_eq!(import.report.code_page.is_none(), is_unicode, "{bytes:?}");
        }
    }
}

#[test]
fn what_does_not_read_as_text_is_refused() {
    let unmarked_utf16 = |text| utf16(text, u16::to_le_bytes)[2..].to_vec();
    let damaged_utf8 = b"\xef\xbb\xbfcat\nfor\xeat\n".to_vec();
    for bytes in [unmarked_utf16("cat\ndog\n"), unmarked_utf16("яблоко\n"), damaged_utf8] {
        assert!(matches!(import_error(&bytes), ImportError::UnsupportedFormat(None)), "{bytes:?}");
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
        assert_eq!(texts(&import_words("a.txt", content))[0], first);
    }
}

#[test]
fn foreign_and_broken_files_are_named() {
    assert!(matches!(
        import_error(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x03\x20"),
        ImportError::Picture("png")
    ));
    assert!(matches!(
        import_error("%PDF-1.7\nstream\nendstream\n"),
        ImportError::UnsupportedFormat(Some("pdf"))
    ));
    assert!(matches!(
        import_error("<!DOCTYPE html>\nhello\n"),
        ImportError::UnsupportedFormat(Some("html"))
    ));
    assert!(matches!(
        import_error("\u{feff}<?xml version=\"1.0\"?>\ncat\n"),
        ImportError::UnsupportedFormat(Some("xml"))
    ));
    assert!(matches!(
        import_error("{\\rtf1\\ansi\ncat\n}"),
        ImportError::UnsupportedFormat(Some("rtf"))
    ));
    assert!(matches!(
        import_error(archive(&[("a.txt", b"cat")])),
        ImportError::UnsupportedFormat(Some("zip"))
    ));
    assert!(matches!(
        import_error(archive(&[("xl/workbook.xml", b"<")])),
        ImportError::BrokenWorkbook
    ));
    assert!(matches!(import_error("[\"cat\",\n\"dog\""), ImportError::BrokenJson { line: 2, .. }));
    for (name, content, error) in [
        ("a.yml", "# Words\n- cat\n- [dog\n- owl: x: y", "BrokenYaml { line: 4"),
        ("a.py", "# Words\nWORDS = [\n  'cat',\n  'dog' 'owl',\n]", "BrokenSource { line: 4 }"),
        ("a.js", "const few = ['a'];\nconst words = ['cat', 'dog',", "BrokenSource { line: 2 }"),
        ("a.py", "words = open('words.txt').read().split()", "NoListInSource"),
        ("a.py", &format!("words = {}'cat'", "[".repeat(100_000)), "NoListInSource"),
        ("a.yml", &"[".repeat(10_000), "BrokenYaml"),
        ("a.yml", &"- ".repeat(100_000), "BrokenYaml"),
    ] {
        let found = read(content.as_bytes(), name, &ImportOptions::default()).map(drop);
        assert!(format!("{found:?}").contains(error), "{found:?} is no {error}");
    }
}

#[test]
fn a_file_with_no_entries_gives_none() {
    for (name, content) in
        [("a.txt", ""), ("a.txt", "# Nothing\n"), ("a.csv", "Category,Word,Clue"), ("a.json", "[]")]
    {
        let import = import_words(name, content);
        assert_eq!((import.entries.count(), skipped(&import)), (0, Vec::new()), "{content}");
    }
}

#[test]
fn limits_are_named() {
    let too_large = vec![b'a'; MAX_FILE_BYTES + 1];
    assert!(matches!(import_error(&too_large), ImportError::TooLarge { .. }));
    assert!(matches!(
        import_error(archive(&[("xl/workbook.xml", &too_large)])),
        ImportError::TooLargeUnpacked { limit: MAX_FILE_BYTES }
    ));
    assert!(matches!(import_error("a\n".repeat(MAX_ENTRIES + 20)), ImportError::TooManyEntries));
}

#[test]
fn yaml_that_its_parser_would_have_to_hold_whole_is_refused() {
    let count = |yaml: String| {
        read(yaml.as_bytes(), "a.yml", &ImportOptions::default()).map(|it| it.entries.count())
    };
    let words = |times| "cat, dog, ".repeat(times);
    assert_eq!(count(format!("words: [{}]", words(30_000))), Ok(2));
    assert_eq!(count(format!("{{words: [{}]}}", words(20_000))), Ok(2));
    assert_eq!(count(format!("{{words: [{}]}}", words(30_000))), Err(ImportError::YamlTooComplex));
    assert_eq!(count("- &a cat\n".repeat(50_000)), Ok(1));
    assert_eq!(count("- &a cat\n".repeat(50_001)), Err(ImportError::YamlTooComplex));
}

#[test]
fn text_that_is_repeated_on_every_row_counts_each_time() {
    let category = "x".repeat(60);
    let json = |rows| format!(r#"{{"{category}": [{}"cat"]}}"#, r#""cat","#.repeat(rows));
    assert_eq!(texts(&import_words("a.json", json(250_000))), ["CAT"]);
    assert!(
        matches!(import_error(json(260_000)), ImportError::TooLargeUnpacked { limit } if limit == 16 << 20)
    );
}
