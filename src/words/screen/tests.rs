//! Tests the checks for offensive words, links and blocked words.

use proptest::prelude::*;

use super::*;
use crate::{testing::proptest_config, words::builtin};

/// Checks a text in the language with this code, with no blocked words.
fn screen_in(code: &str, text: &str) -> Result<(), ScreenRefusal> {
    screen_text(text, &[code.parse().unwrap()], &Blocklist::default())
}

/// Asserts that checking each text in the language with this code gives `expected`.
#[track_caller]
fn assert_all(code: &str, texts: &[&str], expected: Result<(), ScreenRefusal>) {
    let wrong: Vec<_> = texts.iter().filter(|text| screen_in(code, text) != expected).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn abuse_in_any_of_the_languages_is_refused_in_all() {
    let texts = [
        "bullshit",
        "Du Arschloch!",
        "SCHEIẞE",
        "hijo de puta",
        "espèce d'enculé",
        "vai pro caralho",
        "иди нахуй",
        "OROSPU ÇOCUĞU",
    ];
    for language in Alphabet::all() {
        assert_all(language.code, &texts, Err(ScreenRefusal::Offensive));
    }
}

#[test]
fn plain_disguises_are_seen_through() {
    let texts = [
        "you are a b1tch",
        "B!TCH!",
        "$h1t",
        "what an @sshole",
        "bltch",
        "fvck",
        "f*ck off",
        "**shit**",
        "shit123",
        "f u c k",
        "what a b i t c h I say",
        "s h ! t",
        "f.u.c.k",
        "bit-ch",
        "biiiitch",
        "assssshole",
        "fück",
        "fu\u{200b}ck",
        "f\u{336}u\u{336}c\u{336}k\u{336}",
        "ｆｕｃｋ",
        "𝐟𝐮𝐜𝐤",
        "🇫 🇺 🇨 🇰",
        "fuсk",
        "xуй",
        "пи3да",
        "f**k you",
        "f***ing",
        "fu ck you",
        "bi tch es",
        "f||u||ck",
        "u r a f a g",
        "biitch",
        "bıtch",
        "ᴄᴜɴᴛ",
        "fυck",
        "heilhitler",
        "sniggerfuck",
        "f u c k s h i t a l",
    ];
    assert_all("en", &texts, Err(ScreenRefusal::Offensive));
}

#[test]
fn innocent_text_passes() {
    let texts = [
        "Scunthorpe",
        "class assignment",
        "pass the cocktail sauce",
        "Penistone, Essex and Middlesex",
        "shiitake or shitake",
        "Niger and Nigeria",
        "don't snigger",
        "who're you",
        "the pen is mightier",
        "Room 455",
        "2**8 and 3*4",
        "my rib itches",
        "a blotch on its muzzle",
        "Shiite",
        "C L A S S",
        "Moby Dick, magna cum laude",
        "Cock-a-doodle-doo",
        "pussy willow",
        "starts with b****",
        "It ends.It begins at 3.30, e.g. on 24/7 TV...or not",
        "egg/bacon, and/or tea",
        "A B C D E F G",
        "",
    ];
    assert_all("en", &texts, Ok(()));
    assert_all("es", &["Hola.Es un cono", "disputa"], Ok(()));
    assert_all("fr", &["pique-nique", "cul-de-sac", "chili con carne"], Ok(()));
    assert_all("tr", &["sık sık", "SIK", "sıkıyor"], Ok(()));
    assert_all("ru", &["страхуй", "рубля", "хлеба"], Ok(()));
}

#[test]
fn pornography_and_an_insult_with_an_innocent_sense_are_refused() {
    let refused =
        ["porn", "P0RNO", "pornography", "порнуха", "Ben is a prick", "you pricks", "PRICK"];
    assert_all("en", &refused, Err(ScreenRefusal::Offensive));
    let innocent =
        ["pinprick", "prickly pear", "don't prick your finger", "prick up your ears", "спорность"];
    assert_all("en", &innocent, Ok(()));
}

#[test]
fn an_innocent_phrase_excuses_nothing_beside_it() {
    assert_all("en", &["Moby Dick, you dick", "pussy willow pussy"], Err(ScreenRefusal::Offensive));
}

#[test]
fn letters_that_can_be_read_in_many_ways_are_read_once() {
    let blocked = Blocklist::from_iter([format!("{}b", "a".repeat(60))]);
    assert_eq!(screen_text(&"aaa444".repeat(33), &[], &blocked), Ok(()));
}

#[test]
fn a_word_that_is_innocent_elsewhere_offends_only_in_its_own_language() {
    assert_eq!(
        (screen_in("en", "bite"), screen_in("fr", "bite")),
        (Ok(()), Err(ScreenRefusal::Offensive))
    );
}

#[test]
fn every_built_in_secret_passes() {
    for builtin in builtin::all() {
        let list = builtin.load();
        let texts = list.secrets().map(|secret| secret.text);
        let languages = [list.alphabet, Alphabet::ENGLISH];
        let refused: Vec<_> = texts
            .flat_map(|text| [text.to_owned(), text.to_lowercase()])
            .filter(|text| screen_text(text, &languages, &Blocklist::default()).is_err())
            .collect();
        assert!(refused.is_empty(), "{refused:?} in {}", builtin.name);
    }
}

#[test]
fn every_listed_word_is_refused_in_its_language() {
    for (code, file) in TERM_FILES {
        let entries = file.lines().filter(|line| !line.starts_with('!'));
        let entries: Vec<&str> = entries.map(|line| line.trim_matches(['~', '*'])).collect();
        assert_all(code, &entries, Err(ScreenRefusal::Offensive));
    }
}

#[test]
fn links_and_invitations_are_refused() {
    let texts = [
        "see discord.gg/example",
        "discord . gg / example",
        "discord dot gg example",
        ".gg/example",
        "discord.com/invite/example",
        "https://example.museum",
        "steam://run",
        "WWW.example.museum",
        "go to Example.COM!",
        "example[.]org",
        "example。net",
        "t.me/example",
        "пример.рф",
    ];
    assert_all("en", &texts, Err(ScreenRefusal::Link));
}

#[test]
fn a_blocked_word_is_refused_in_disguise_too() {
    let blocked = Blocklist::from_iter(["Turnip", "ice cream", "1234", "ılık", "snigger"]);
    for text in [
        "not a TURNIP",
        "turn1p",
        "t u r n i p",
        "Ice-cr3am",
        "icecream",
        "1234",
        "ılık",
        "snigger",
    ] {
        assert_eq!(screen_text(text, &[], &blocked), Err(ScreenRefusal::Blocked), "{text}");
    }
    assert_eq!(screen_text("turnips on ice, 12345", &[], &blocked), Ok(()));
}

proptest! {
    #![proptest_config(proptest_config(200))]

    #[test]
    fn no_text_around_an_obscenity_hides_it(before in "\\PC{0,30}", after in "[ -~İß。]{0,30}") {
        let text = format!("{before} bitch {after}");
        prop_assert!(screen_in("en", &text).is_err());
    }
}
