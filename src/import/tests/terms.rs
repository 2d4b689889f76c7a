//! Tests lists of terms with their meanings, and which of the two becomes the entry.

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
fn terms_are_read_alike_as_words_and_as_phrases() {
    let cards = "otter//it swims in rivers; heron//it wades all day; vole//it digs near water";
    for (name, content) in [
        (
            "mixed.txt",
            "otter - it swims in rivers\nheron: it wades all day\nvole = it digs near water",
        ),
        (
            "bold.md",
            "# Animals\n\n1. **otter** (n.): it swims in rivers\n2. **heron:** it wades all day\n3. <i>vole</i>: it digs near water",
        ),
        (
            "bold-alone.md",
            "**otter** it swims in rivers\n**heron** it wades all day\n**vole** it digs near water",
        ),
        (
            "lined-up.txt",
            "otter    it swims in rivers\nheron    it wades all day\nvole     it digs near water",
        ),
        (
            "definitions.md",
            "otter\n: it swims in rivers\n\nheron\n: it wades all day\n\nvole\n: it digs near water",
        ),
        (
            "quizlet.txt",
            "otter##it swims in rivers\nheron##it wades all day\nvole##it digs near water",
        ),
        ("cards.csv", "otter,it swims in rivers\nheron,it wades all day\nvole,it digs near water"),
        (
            "reversed.csv",
            "it swims in rivers,otter\nit wades all day,heron\nit digs near water,vole",
        ),
        (
            "pasted.csv",
            "\"word,clue\"\n\"otter,it swims in rivers\"\n\"heron,it wades all day\"\n\"vole,it digs near water\"",
        ),
        (
            "titled.txt",
            "River animals\nWord - Meaning\notter - it swims in rivers\nheron - it wades all day\nvole - it digs near water",
        ),
        (
            "week.txt",
            "Week 3 - Words\n\notter - it swims in rivers\nheron - it wades all day\nvole - it digs near water",
        ),
        (
            "grammar.txt",
            "otter (n.) it swims in rivers\nheron (n.) it wades all day\nvole (n.) it digs near water",
        ),
        (
            "two-lines.txt",
            "otter\nit swims in rivers\n\nheron\nit wades all day\n\nvole\nit digs near water",
        ),
        (
            "fields.txt",
            "Word: otter\nHint: it swims in rivers\nWord: heron\nHint: it wades all day\n\nWord: vole\nHint: it digs near water",
        ),
        (
            "questions.txt",
            "Q: it swims in rivers\nA: otter\n\nQ: it wades all day\nA: heron\n\nQ: it digs near water\nA: vole",
        ),
        (
            "records.yml",
            "- word: otter\n  hint: it swims in rivers\n- word: heron\n  hint: >\n    it wades\n    all day\n- {word: vole, hint: it digs near water}",
        ),
        (
            "pasted.txt",
            "- word: otter\n  hint: it swims in rivers\n- word: heron\n  hint: it wades all day\n- word: vole\n  hint: it digs near water",
        ),
        (
            "pairs.yaml",
            "- otter: it swims in rivers\n- heron: it wades all day\n- vole: it digs near water",
        ),
        (
            "records.js",
            "const list = [{ word: 'otter', hint: 'it swims in rivers' },\n{ word: 'heron', hint: 'it wades all day', seen: false },\n{ word: 'vole', hint: 'it digs near water' }];",
        ),
        (
            "pairs.py",
            "CARDS = [('otter', 'it swims in rivers'), ('heron', 'it wades all day'), ('vole', 'it digs near water')]",
        ),
        (
            "keyed.json",
            r#"{"otter": {"hint": "it swims in rivers", "tags": ["a"]}, "heron": {"hint": "it wades all day"}, "vole": {"hint": "it digs near water"}}"#,
        ),
    ] {
        assert_reads(&KINDS, "en", name, content, cards);
    }
    let questions = "What swims?\totter\nWhat wades?\theron\nWho digs?\tvole";
    assert_reads(
        &KINDS,
        "en",
        "a.txt",
        questions,
        "otter//What swims?; heron//What wades?; vole//Who digs?",
    );
    let commas = "\"otter - swift, playful\"\nheron - tall\n\"vole - small, shy\"";
    assert_reads(
        &KINDS,
        "en",
        "a.csv",
        commas,
        "otter//swift, playful; heron//tall; vole//small, shy",
    );
    assert_reads(
        &KINDS,
        "en",
        "a.txt",
        "otter\nheron - tall\nvole - shy\nmole -",
        "otter; heron//tall; vole//shy; mole",
    );
}

#[test]
fn a_meaning_is_kept_whole_and_a_term_loses_its_forms() {
    for (code, content, expected) in [
        ("en", "otter,swift, playful\nheron,tall", "otter//swift, playful; heron//tall"),
        ("en", "OTTER It swims\nHERON A tall bird", "OTTER//It swims; HERON//A tall bird"),
        (
            "en",
            "1. bank\t1. a shore  2. a firm\n2. owl\ta bird",
            "bank//1. a shore 2. a firm; owl//a bird",
        ),
        ("de", "Hund, -e – dog\nHaus, -es, ¨-er – house", "Hund//dog; Haus//house"),
        ("de", "Fenster, - – window\nHund, -e – dog", "Fenster//window; Hund//dog"),
        ("en", "1. Who hoots? owl\n2. Who swims? cod", "owl//Who hoots?; cod//Who swims?"),
        ("en", "Unit 3 Words: Birds\nowl - hoots\njay - calls", "owl//hoots; jay//calls"),
        ("en", "Science Words: Birds\nowl - hoots\njay - calls", "owl//hoots; jay//calls"),
        (
            "en",
            "Our words, week one,\nbig - large, huge\nwet - damp, moist\nold - aged, worn",
            "big//large, huge; wet//damp, moist; old//aged, worn",
        ),
        (
            "de",
            "Bank - bench\nHund - dog\nHaus - house\nBank - bank",
            "Bank//bench; Hund//dog; Haus//house",
        ),
        ("de", "Hund, der - dog\nKatze, die - cat", "Hund//dog; Katze//cat"),
    ] {
        assert_reads(&KINDS, code, "a.txt", content, expected);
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
    assert_reads(
        &[ListKind::Phrases],
        "de",
        "a.txt",
        "dog - der Hund\ncat - die Katze",
        "der Hund//dog; die Katze//cat",
    );
    let idioms = "avoir le cafard : être triste\nposer un lapin : ne pas être là";
    let expected = "avoir le cafard//être triste; poser un lapin//ne pas être là";
    assert_reads(&[ListKind::Phrases], "fr", "a.txt", idioms, expected);
    assert_reads(&KINDS, "ru", "a.txt", "dog - собака\ncat - кошка", "собака//dog; кошка//cat");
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
    assert_reads(
        &KINDS,
        "pl",
        "a.csv",
        "id,Word,Polski\n1,key,klucz\n2,cat,kot",
        "klucz//key; kot//cat",
    );
    assert_reads(
        &KINDS,
        "en",
        "a.csv",
        "English,Inglés\nFrench,Francés",
        "English//Inglés; French//Francés",
    );
    for (content, expected) in [
        ("Nomen,Übersetzung\nHund,dog\nHaus,house", "Hund//dog; Haus//house"),
        ("Singular,Plural,Englisch\nHund,Hunde,dog\nHaus,Häuser,house", "Hund//dog; Haus//house"),
        ("Artikel,Nomen,Übersetzung\nder,Hund,dog\ndas,Haus,house", "Hund//dog; Haus//house"),
        ("English,German,door,Tür\nEnglish,German,oil,Öl", "Tür/English/door; Öl/English/oil"),
    ] {
        assert_reads(&KINDS, "de", "a.csv", content, expected);
    }
    assert_reads(&KINDS, "es", "a.json", r#"{"en": ["key"], "es": ["llave"]}"#, "llave");
}
