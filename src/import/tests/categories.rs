//! Tests how categories are taken from columns, headings and keys.

use super::*;

#[test]
fn categories_come_from_columns_headings_and_keys() {
    let grouped = "owl/Birds; wren/Birds; cod/Fish; eel/Fish";
    for (name, content) in [
        ("colons.txt", "Birds:\nowl\nwren\nFish:\ncod\neel"),
        ("blocks.txt", "Birds\nowl\nwren\n\nFish\ncod\neel"),
        ("sections.txt", "[Birds]\nowl\nwren\n== Fish ==\ncod\neel"),
        ("labels.txt", "Category: Birds\nowl\nwren\nCategory: Fish\ncod\neel"),
        ("hashes.md", "# Animals\n## Birds\n- owl\n# crow\n- wren\n## Fish\n- cod\n- eel"),
        ("numbers.txt", "Birds\n1. owl\n2. wren\nFish\n1. cod\n2. eel"),
        ("nested.md", "- Birds\n  - owl\n  - wren\n- Fish:\n  - cod\n  - eel"),
        ("fields.txt", "Topic: Birds\nWord: owl\nWord: wren\nTopic: Fish\nWord: cod\nWord: eel"),
        ("runs.txt", "Birds:\nowl, wren,\nFish:\ncod, eel"),
        ("column.csv", "Birds,owl\nBirds,wren\nFish,cod\nFish,eel"),
        ("loose.txt", "Birds, owl\nBirds, wren\nFish, cod\nFish, eel"),
        ("terms.txt", "Birds: owl\nBirds: wren\nFish: cod\nFish: eel"),
        ("merged.csv", "Topic,Word\nBirds,owl\n,wren\nFish,cod\n,eel"),
        ("map.yml", "Birds:\n  - owl\n  - wren\nFish: [cod, eel]"),
        ("dict.py", "words = {'Birds': 'owl wren'.split(), 'Fish': ['cod', 'eel']}"),
        ("two.js", "const Birds = ['owl', 'wren'];\nconst Fish = ['cod', 'eel'];"),
    ] {
        assert_reads(&KINDS, "en", name, content, grouped);
    }
    for (content, expected) in [
        ("Birds,Pets\nowl,cat\nwren,dog", "owl/Birds; cat/Pets; wren/Birds; dog/Pets"),
        ("Birds,Pets,Notes\nowl,cat,done\njay,dog,", "owl/Birds; cat/Pets; jay/Birds; dog/Pets"),
        ("Sky,Sea,Land\nowl,cod,elk\nwren,,fox", "owl/Sky; cod/Sea; elk/Land; wren/Sky; fox/Land"),
        (
            "Sky,Sea,Land\nOwl,Cod,Elk\nJay,Eel,Fox",
            "Owl/Sky; Cod/Sea; Elk/Land; Jay/Sky; Eel/Sea; Fox/Land",
        ),
        ("Week 1,Week 2\nowl,cod\nwren,eel", "owl/Week 1; cod/Week 2; wren/Week 1; eel/Week 2"),
        ("Short words,Long words\nowl,albatross", "owl/Short words; albatross/Long words"),
        ("Word,Clue\nSky,\nowl,hoots\nSEA,\nCod,swims", "owl/Sky/hoots; Cod/SEA/swims"),
        (
            "Sky,\nowl,hoots\njay,calls\nSea,\ncod,swims",
            "owl/Sky/hoots; jay/Sky/calls; cod/Sea/swims",
        ),
        ("Word,Clue\nowl,hoots\nPeru,\ncod,swims", "owl//hoots; Peru; cod//swims"),
        ("Hint,Topic,Answer\nIt hoots,Birds,owl", "owl/Birds/It hoots"),
    ] {
        assert_reads(&KINDS, "en", "a.csv", content, expected);
    }
}

#[test]
fn headings_in_phrases_are_no_secrets() {
    for (first, second) in [
        ("Things:", "Places:"),
        ("THINGS", "PLACES"),
        ("Things", "Places"),
        ("**Things**", "**Places**"),
        ("Things\n------", "Places\n------"),
        ("--- Things ---", "--- Places ---"),
    ] {
        let content =
            format!("{first}\nA red kite\nAn old map\n\n{second}\nThe far side\nMy attic");
        let things = headings_name(first);
        let places = headings_name(second);
        let expected = format!(
            "A red kite/{things}; An old map/{things}; The far side/{places}; My attic/{places}"
        );
        assert_reads(&[ListKind::Phrases], "en", "a.txt", &content, &expected);
    }
    for (content, expected) in [
        (
            "Movies\nRed Sky\nOld Map\n\nFood & Drink\nHot Tea\n\nAt Home\nMy Attic",
            "Red Sky/Movies; Old Map/Movies; Hot Tea/Food & Drink; My Attic/At Home",
        ),
        (
            "GAME NIGHT - MAY\n\nTHING\nA red kite\n\nPLACE\nMy attic",
            "A red kite/THING; My attic/PLACE",
        ),
        ("Indoors\nMY ATTIC\n\nOut There\nA KITE", "MY ATTIC/Indoors; A KITE/Out There"),
        ("Our Films\n---\nRed Sky\nUp, Up and Away", "Red Sky; Up, Up and Away"),
        ("Red Sky\n---\nOld Map\n---\nHot Tea", "Red Sky; Old Map; Hot Tea"),
        ("# Charades\nAdd some of your own here!\n## Things\n- A kite", "A kite"),
        ("Title: Up\nPhrase: Oh no\nTitle: Big", "Up/Title; Oh no/Phrase; Big/Title"),
        ("RED KITE (Thing)\nMY ATTIC (Place)", "RED KITE/Thing; MY ATTIC/Place"),
    ] {
        assert_reads(&[ListKind::Phrases], "en", "a.txt", content, expected);
    }
    let wheel = "Phrase,\"Ready, set, go\"\nThing,A piece of cake\nPlace,New York\n";
    let expected = "Ready, set, go/Phrase; A piece of cake/Thing; New York/Place";
    assert_reads(&[ListKind::Phrases], "en", "a.csv", wheel, expected);
    let columns = "Phrase,Thing\nEasy does it,A red kite\nAfter you,An old map";
    let expected = "Easy does it/Phrase; A red kite/Thing; After you/Phrase; An old map/Thing";
    assert_reads(&[ListKind::Phrases], "en", "a.csv", columns, expected);
}

fn headings_name(heading: &str) -> String {
    heading.chars().filter(char::is_ascii_alphabetic).collect()
}

#[test]
fn a_category_that_is_named_like_a_header_hides_no_other() {
    for name in ["Phrase", "Long words", "Answers", "Words", "Title", "Authors"] {
        let content = format!(r#"{{"Birds": ["owl"], "{name}": ["cat"], "Fish": ["cod"]}}"#);
        assert_reads(&KINDS, "en", "a.json", &content, &format!("owl/Birds; cat/{name}; cod/Fish"));
    }
}
