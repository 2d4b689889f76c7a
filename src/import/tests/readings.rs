//! Tests the alternative readings that an import offers.

use super::*;

/// Imports a file with each offered reading, and returns each label with a summary of its entries.
/// Also asserts that each offers the first reading again, if that one kept any entries.
fn offers(name: &str, content: &str, options: ImportOptions) -> Vec<(ReadingLabel, String)> {
    let first = read(content.as_bytes(), name, &options).unwrap();
    let follow = |offer: AlternativeReading| {
        let options = ImportOptions { reading: Some(offer.number), ..options.clone() };
        let other = read(content.as_bytes(), name, &options).unwrap();
        let leads_back = other.report.alternatives.iter().any(|offer| offer.number == 1);
        assert_eq!(leads_back, first.entries.count() > 0);
        (offer.label, summary(&other))
    };
    first.report.alternatives.clone().into_iter().map(follow).collect()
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
fn a_plausible_reading_is_offered_and_gives_what_it_says() {
    let named = |name: &str| ReadingLabel::Named(name.into());
    for (kind, name, content, label, expected) in [
        (
            ListKind::Words,
            "a.csv",
            "Word,Opposite\nhot,cold\nwet,dry",
            named("Opposite"),
            "cold//hot; dry//wet",
        ),
        (ListKind::Words, "a.csv", "English,Русский\ncat,кошка", named("Русский"), "кошка//cat"),
        (
            ListKind::Words,
            "a.txt",
            "hot - cold\nwet - dry",
            ReadingLabel::Swap,
            "cold//hot; dry//wet",
        ),
        (
            ListKind::Words,
            "a.txt",
            "hot-cold\nwet-dry",
            ReadingLabel::Shape(FileShape::Terms),
            "hot//cold; wet//dry",
        ),
        (
            ListKind::Words,
            "a.csv",
            "go,went,gone\ndo,did,done",
            ReadingLabel::Column(3),
            "gone//go; done//do",
        ),
        (
            ListKind::Words,
            "a.csv",
            "go,went,gone\ndo,did,done",
            ReadingLabel::Shape(FileShape::Columns),
            "go; went; gone; do; did; done",
        ),
        (
            ListKind::Words,
            "a.csv",
            "Sky,Sea\nowl,cod\njay,eel",
            ReadingLabel::Shape(FileShape::Columns),
            "owl/Sky; cod/Sea; jay/Sky; eel/Sea",
        ),
        (
            ListKind::Words,
            "a.csv",
            "Birds,Pets\nowl,cat\njay,dog",
            named("Pets"),
            "cat//owl; dog//jay",
        ),
        (
            ListKind::Words,
            "a.txt",
            "Orchard\napple\nplum",
            ReadingLabel::FirstRowIsHeading,
            "apple; plum",
        ),
        (
            ListKind::Words,
            "a.txt",
            "Fig\n1. Apple\n2. Plum",
            ReadingLabel::NoHeadings,
            "Fig; Apple; Plum",
        ),
        (
            ListKind::Words,
            "a.js",
            "let easy = ['cat', 'dog'];\nlet hard = ['lynx'];",
            named("hard"),
            "lynx",
        ),
        (
            ListKind::Phrases,
            "a.txt",
            "Alien: Covenant\nTron: Legacy",
            ReadingLabel::Shape(FileShape::Lines),
            "Alien: Covenant; Tron: Legacy",
        ),
        (
            ListKind::Phrases,
            "a.txt",
            "owl, it hoots\ncod, it swims",
            ReadingLabel::Shape(FileShape::Table),
            "owl//it hoots; cod//it swims",
        ),
        (
            ListKind::Words,
            "a.txt",
            "hot\ncold\n\nwet\ndry\n\nup\ndown",
            ReadingLabel::Shape(FileShape::Terms),
            "hot//cold; wet//dry; up//down",
        ),
        (
            ListKind::Words,
            "a.csv",
            "Word,Clue\nPeru,\nowl,hoots\nMali,\ncod,swims",
            ReadingLabel::NoHeadings,
            "Peru; owl//hoots; Mali; cod//swims",
        ),
        (
            ListKind::Phrases,
            "a.txt",
            "Up (2009)\nBig (1988)",
            ReadingLabel::Shape(FileShape::Terms),
            "Up; Big",
        ),
        (
            ListKind::Words,
            "a.txt",
            "bat - club\nbat - flyer\njam - spread\njam - queue",
            ReadingLabel::Column(1),
            "bat//club; jam//spread",
        ),
        (ListKind::Phrases, "a.txt", "owl cod elk", ReadingLabel::EveryWord, "owl; cod; elk"),
    ] {
        let offers = offers(name, content, options(kind, "en"));
        assert!(offers.contains(&(label, expected.into())), "{offers:?} for {content:?}");
    }
}

#[test]
fn a_file_with_no_options_offers_these_readings_and_no_others() {
    use ReadingLabel::*;
    let language = |code: &str| Language(code.parse().unwrap());
    for (name, content, expected) in [
        ("a.txt", "owl\ncod\nsea bass", vec![Kind(ListKind::Phrases)]),
        ("a.txt", "owl cod elk", vec![Kind(ListKind::Phrases)]),
        ("a.txt", "king of the hill\nend of a road now\nday in my life", vec![EveryWord]),
        ("a.txt", "kot\npies\nryba\nkrowa\nkoza\nowca\nżółw", vec![language("pl")]),
        (
            "a.csv",
            "Invention,Inventor\nTelephone,Bell\nRadio,Marconi",
            vec![Swap, FirstRowIsHeading],
        ),
        ("a.txt", "owl,cod,elk", vec![]),
        ("a.csv", "word,size\nowl,small\ncod,small\nelk,big\nyak,big", vec![]),
        ("a.csv", "word\nowl\ncod", vec![NoHeadings]),
        ("a.txt", "answer - reply\nowl - bird", vec![Named("reply".into()), NoHeadings]),
        ("a.csv", "1,owl\n2,cod", vec![FirstRowIsHeading]),
        ("a.csv", "Question,Answer\nWho hoots?,owl\nWho swims?,cod", vec![]),
    ] {
        let offers = offers(name, content, ImportOptions::default());
        let labels: Vec<ReadingLabel> = offers.into_iter().map(|(label, _)| label).collect();
        assert_eq!(labels, expected, "{content:?}");
    }
}

#[test]
fn a_clear_file_offers_nothing_else() {
    for (kind, name, content) in [
        (ListKind::Words, "a.txt", "apple\nbanana\ncherry"),
        (
            ListKind::Words,
            "a.csv",
            "Category,Word,Clue\nFruit,apple,it is red\nFruit,plum,it is blue",
        ),
        (ListKind::Words, "a.json", r#"{"Fruit": ["apple"], "Birds": ["owl"]}"#),
        (ListKind::Phrases, "a.txt", "A piece of cake\nBreak a leg\nAfter you"),
        (ListKind::Phrases, "a.csv", "Category,Puzzle\nThing,A red kite\nThing,An old map"),
    ] {
        assert_eq!(offers(name, content, options(kind, "en")), [], "{content:?}");
    }
    let beyond = |number| ImportOptions { reading: Some(number), ..ImportOptions::default() };
    for number in [0, 2] {
        assert_eq!(read(b"cat", "a.txt", &beyond(number)).unwrap_err(), ImportError::NoSuchReading);
    }
}
