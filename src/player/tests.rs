//! Tests how players' names are filtered, formatted and stored.

use std::sync::Arc;

use super::*;
use crate::{i18n::Locale, words::Blocklist};

const ONE: PlayerId = PlayerId(71_234);

/// Filters the given (display name, username) pairs, whose player ids count up from `ONE`.
fn names(filter: &NameFilter, people: &[(&str, &str)]) -> Names {
    let player = |(id, &(name, username))| Player::new(PlayerId(id), name, username);
    filter.names(&(ONE.0..).zip(people).map(player).collect::<Vec<_>>(), Locale::En)
}

/// Filters the names of a single player, whose id is `ONE`, with the default filter.
fn alone(name: &str, username: &str) -> Names {
    names(&NameFilter::default(), &[(name, username)])
}

#[test]
fn a_name_that_the_screen_refuses_gives_way_to_the_username_and_that_to_a_number() {
    for (name, username, shown) in [
        ("Ana", "ana_b", "Ana"),
        ("Ana", "bullshit99", "Ana"),
        ("this is bullshit", "ana_b", "ana_b"),
        ("discord.gg/example", "ana_b", "ana_b"),
        ("\u{200b}", "ana_b", "ana_b"),
        ("B1TCH", "bullshit99", "Player 1234"),
        ("B1TCH", "", "Player 1234"),
    ] {
        let names = alone(name, username);
        assert_eq!([names.plain(ONE), names.for_spreadsheet(ONE), names.drawable(ONE)], [shown; 3]);
    }
    assert_eq!(alone("B1TCH", "ana_b").bold(ONE), r"**ana\_b**");
    assert_eq!(names(&NameFilter::OFF, &[("Dick", "")]).plain(ONE), "Dick");
}

#[test]
fn a_server_has_its_own_blocked_words_and_bans() {
    let restrictions = Restrictions::new([ONE].into(), Blocklist::from_iter(["turnip"]));
    let people = [("Ben the turn1p", "ben"), ("Cai", "cai")];
    let here = names(&NameFilter::of(Arc::new(restrictions)), &people);
    assert_eq!((here.plain(ONE), here.is_ranked(ONE)), ("ben".into(), false));
    assert!(here.is_ranked(PlayerId(ONE.0 + 1)) && !here.is_ranked(PlayerId::FORGOTTEN));
    let elsewhere = names(&NameFilter::default(), &people);
    assert_eq!((elsewhere.plain(ONE), elsewhere.is_ranked(ONE)), ("Ben the turn1p".into(), true));
}

#[test]
fn a_picture_has_the_username_where_the_font_would_drop_a_letter() {
    for (name, drawn) in [
        ("민준99", "minjun"),
        ("さくら", "minjun"),
        ("🎃🎃", "minjun"),
        ("fu🇩🇪ck", "minjun"),
        ("evil🙂.com", "minjun"),
        ("🎃 Ёж", "🎃 Ёж"),
        ("𝓐𝓷𝓪", "𝓐𝓷𝓪"),
    ] {
        let names = alone(name, "minjun");
        assert_eq!([names.plain(ONE), names.drawable(ONE)], [name, drawn]);
    }
}

#[test]
fn people_who_share_a_name_have_their_usernames_beside_it() {
    let people = [("Ana", "ana_b"), ("🎃 ANA", "real"), ("Ana", "bullshit"), ("Ben", "ben")];
    let names = names(&NameFilter::default(), &people);
    let shown: Vec<String> = (ONE.0..).take(4).map(|id| names.bold(PlayerId(id))).collect();
    assert_eq!(
        shown,
        [r"**Ana** (ana\_b)", "**🎃 ANA** (real)", "**Ana** (Player 1236)", "**Ben**"]
    );
    assert_eq!(names.drawable(ONE), "Ana (ana_b)");
}

#[test]
fn only_a_right_to_left_name_gets_direction_marks() {
    for name in ["שרה", "ليلى 7", "Ana ٧"] {
        let names = alone(name, "sara");
        assert_eq!(names.bold(ONE), format!("**\u{2068}{name}\u{2069}**"));
        assert_eq!(names.plain(ONE), format!("\u{2068}{name}\u{2069}"));
        assert_eq!([names.for_spreadsheet(ONE), names.drawable(ONE)], [name, "sara"]);
    }
    for name in ["Ana", "Ёж 7", "さくら"] {
        assert_eq!(alone(name, "sara").escaped(ONE), name);
    }
    assert_eq!(alone("\u{202e}Ana", "sara").escaped(ONE), "Ana");
}

#[test]
fn a_roster_reads_the_names_of_earlier_formats() {
    let mut roster: Roster = serde_json::from_str(r#"{"1":"Ana"}"#).unwrap();
    roster.insert(&Player::new(PlayerId(2), "Ben", "ben"));
    let stored: Roster = serde_json::from_str(&serde_json::to_string(&roster).unwrap()).unwrap();
    assert_eq!(
        stored.players(),
        [Player::new(PlayerId(1), "Ana", ""), Player::new(PlayerId(2), "Ben", "ben")]
    );
}
