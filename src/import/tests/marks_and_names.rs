//! Tests one layout with each of many marks and names, which would be too many files for the corpus.

use super::*;

#[test]
fn a_term_is_parted_from_its_meaning_by_any_usual_mark_whatever_the_meaning_holds() {
    let meanings =
        ["swift, playful", "tall; grey, and patient", "small:brown,shy", "it digs - a lot"];
    for mark in
        [" - ", " – ", "—", " -- ", "- ", ": ", " : ", " = ", "=", " -> ", " => ", " → ", "\t"]
    {
        for (kinds, terms) in [
            (&KINDS[..], ["otter", "heron", "vole", "mole"]),
            (&[ListKind::Phrases], ["sea otter", "night heron", "vole", "star-nosed mole"]),
        ] {
            let pairs = || terms.iter().zip(meanings);
            let content: String = pairs().map(|(term, it)| format!("{term}{mark}{it}\n")).collect();
            let expected: Vec<String> = pairs().map(|(term, it)| format!("{term}//{it}")).collect();
            assert_reads(kinds, "en", "a.txt", &content, &expected.join("; "));
        }
    }
}

#[test]
fn a_translation_never_takes_the_place_of_a_term_that_cannot_be_played() {
    for mark in [" - ", ": ", "\t", ";", ","] {
        let content = format!("der Hund{mark}dog\ndie Katze{mark}cat\ndas Pferd{mark}horse\n");
        let import = read(content.as_bytes(), "a.txt", &options(ListKind::Words, "de")).unwrap();
        assert_eq!(
            (summary(&import), skipped(&import)),
            (String::new(), vec![(SkipReason::Flaw(EntryError::Spaces), 3)])
        );
        let expected = "der Hund//dog; die Katze//cat; das Pferd//horse";
        assert_reads(&[ListKind::Phrases], "de", "a.txt", &content, expected);
    }
}

#[test]
fn a_header_that_names_languages_lets_the_lists_language_pick_the_column() {
    for header in [
        "English,Spanish",
        "inglés,español",
        "Englisch,Spanisch",
        "Английский,Испанский",
        "İngilizce,İspanyolca",
        "EN,ES",
        "en-US,es-MX",
        "word_en,word_es",
        "English word,Spanish word",
        "En inglés,En español",
        "Po angielsku,Po hiszpańsku",
        "На английском,По-испански",
        "Word in English,Word in Spanish",
        "Word,Spanish translation",
        "Palabra en inglés,Traducción",
    ] {
        let content = format!("{header}\nkey,llave\nchair,silla");
        assert_reads(&KINDS, "es", "a.csv", &content, "llave//key; silla//chair");
        assert_reads(&KINDS, "en", "a.csv", &content, "key//llave; chair//silla");
    }
}

#[test]
fn a_category_that_is_named_like_a_header_hides_no_other() {
    for name in ["Phrase", "Long words", "Answers", "Words", "Title", "Authors"] {
        let content = format!(r#"{{"Birds": ["owl"], "{name}": ["cat"], "Fish": ["cod"]}}"#);
        assert_reads(&KINDS, "en", "a.json", &content, &format!("owl/Birds; cat/{name}; cod/Fish"));
    }
}
