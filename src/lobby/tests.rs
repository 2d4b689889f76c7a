//! Tests the rules and the message of a lobby.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::*;
use crate::{
    games::{MatchLength, Team},
    ids::ListVersion,
    page::{Menu, Page},
    player::NameFilter,
    table::TurnLimit,
    testing::{player, rng, written},
    words::{Alphabet, Catalogue, DefaultLists, ListId, ListInfo, ListKind},
};

/// Opens a lobby of player 1's with players 1 to `count`, and picks these menu entries.
fn lobby_of(count: u64, entries: &[&str]) -> Lobby {
    let (choices, sides) = (Choices::default(), Sides::default());
    let players: Vec<Player> = (1..=count).map(player).collect();
    let mut lobby = Lobby::new(Locale::En, choices, &player(1), &players, &sides, Time(0));
    for entry in entries {
        act(&mut lobby, 1, LobbyAction::Choose(entry.parse().unwrap())).unwrap();
    }
    lobby
}

/// Applies an action as a member, and asserts that the lobby changes unless it is refused. Returns
/// the label of any refusal.
fn act(lobby: &mut Lobby, number: u64, action: LobbyAction) -> Result<(), &'static str> {
    let before = lobby.clone();
    let mut rng = rng(lobby.revision as u64);
    let outcome = lobby.apply_action(&player(number), false, action, Time(0), &mut rng);
    assert_eq!(outcome.is_err(), *lobby == before);
    outcome.map_err(|refusal| refusal.label())
}

fn start(lobby: &Lobby) -> Result<(StartOptions, Seating), &'static str> {
    let started = lobby.game_to_start(|word| word.secret != "blocked", &mut rng(1));
    started.map_err(|reason| Refusal::from(reason).label())
}

fn page_with(lobby: &Lobby, own: &[ListInfo]) -> Page {
    let (defaults, alphabet) = (&DefaultLists::default(), Alphabet::for_locale(lobby.locale));
    lobby.page(&LobbyContext {
        lists: Catalogue { own, defaults, channel_default: None, alphabet },
        default_turn_limit: TurnLimit::DEFAULT,
        allows_parties: true,
        filter: NameFilter::default(),
        wins: BTreeMap::from([(PlayerId(1), 1), (PlayerId(2), 3), (PlayerId(999), 5)]),
    })
}

/// Returns the argument of each menu's chosen entry.
fn chosen(lobby: &Lobby) -> Vec<String> {
    let entries = page_with(lobby, &[]).menus.into_iter().flat_map(|menu| menu.entries);
    entries.filter(|entry| entry.is_chosen).map(|entry| entry.argument).collect()
}

fn teams(lobby: &Lobby) -> [BTreeSet<u64>; 2] {
    Team::BOTH.map(|team| lobby.members.of_team(team).map(|player| player.0).collect())
}

#[test]
fn each_game_has_only_the_menus_that_it_needs_with_a_default_in_each() {
    for (entries, expected) in [
        (&[][..], "game:ghost mode:turns list:english rounds:5 pace:usual"),
        (&["mode:open"], "game:ghost mode:open list:english rounds:5"),
        (&["game:wheel"], "game:wheel mode:turns list:english-phrases rounds:3 pace:usual"),
        (&["game:party"], "game:party pace:usual"),
        (&["game:race"], "game:race list:english rounds:5"),
        (&["game:marathon"], "game:marathon mode:turns list:english pace:usual"),
    ] {
        assert_eq!(chosen(&lobby_of(1, entries)).join(" "), expected);
    }
}

#[test]
fn a_new_game_keeps_the_choices_that_suit_it_and_a_stale_entry_changes_nothing() {
    let set = ["mode:teams", "list:food", "rounds:20", "pace:day"];
    for (more, expected) in [
        (&["game:race"][..], "game:race list:food rounds:20"),
        (&["game:wheel"], "game:wheel mode:teams list:english-phrases rounds:3 pace:day"),
        (&["game:marathon", "mode:teams"], "game:marathon mode:turns list:food pace:day"),
        (
            &["rounds:0", "rounds:21", "mode:solo"],
            "game:ghost mode:teams list:food rounds:20 pace:day",
        ),
    ] {
        assert_eq!(chosen(&lobby_of(1, &[&set, more].concat())).join(" "), expected);
    }
}

#[test]
fn only_the_opener_or_a_moderator_changes_it_even_after_the_opener_has_left() {
    let mut lobby = lobby_of(2, &[]);
    act(&mut lobby, 1, LobbyAction::Leave).unwrap();
    let choose = LobbyAction::Choose(Choice::Rounds(3));
    for action in [choose, LobbyAction::Shuffle, LobbyAction::Cancel] {
        assert_eq!(act(&mut lobby, 2, action.clone()), Err("not-your-lobby"));
        lobby.clone().apply_action(&player(9), true, action.clone(), Time(0), &mut rng(1)).unwrap();
        act(&mut lobby.clone(), 1, action).unwrap();
    }
    let (_, seating) = start(&lobby).unwrap();
    assert_eq!((seating.starter, seating.players), (player(1), vec![player(2)]));
}

#[test]
fn a_game_starts_only_with_as_many_players_as_it_takes() {
    for (count, entry, refusal) in [
        (0, "mode:turns", Some("too-few-players")),
        (0, "mode:open", None),
        (0, "game:race", None),
        (1, "mode:teams", Some("too-few-players")),
        (2, "mode:teams", None),
        (1, "game:party", Some("too-few-players")),
        (2, "game:party", Some("party-has-no-words")),
        (13, "game:party", Some("too-many-players")),
    ] {
        assert_eq!(start(&lobby_of(count, &[entry])).err(), refusal, "{count} for {entry}");
    }
    assert_eq!(act(&mut lobby_of(25, &[]), 26, LobbyAction::Join), Err("table-full"));
}

#[test]
fn a_word_seats_its_player_is_never_shown_and_leaves_with_them() {
    let mut lobby = lobby_of(1, &[]);
    let bring = |secret| LobbyAction::SetWord(written(secret, "Secret clue"));
    assert_eq!(act(&mut lobby, 2, bring("otter")), Err("not-a-party"));
    act(&mut lobby, 1, LobbyAction::Choose(Choice::Game(LobbyGame::Party))).unwrap();
    for (number, secret) in [(2, "stoat"), (2, "otter"), (3, "blocked"), (4, "badger")] {
        act(&mut lobby, number, bring(secret)).unwrap();
    }
    act(&mut lobby, 4, LobbyAction::Leave).unwrap();
    let text = page_with(&lobby, &[]).text;
    assert!(text.contains("**P1**, **P2** ✍️, **P3** ✍️") && !text.contains("otter"), "{text}");
    let (options, seating) = start(&lobby).unwrap();
    assert_eq!(options.written_words(), [&written("otter", "Secret clue")]);
    assert_eq!((options.length, seating.players.len()), (Some(MatchLength::Rounds(1)), 3));

    lobby.close(Closing::Started, Time(0));
    let stored = serde_json::to_string(&lobby).unwrap();
    assert!(!stored.contains("otter") && !stored.contains("P2"), "{stored}");
}

#[test]
fn teams_stay_level_and_shuffle_always_changes_them() {
    let mut lobby = lobby_of(6, &["mode:teams"]);
    act(&mut lobby, 1, LobbyAction::Leave).unwrap();
    assert_eq!(teams(&lobby), [[3, 5, 6].into(), [2, 4].into()]);
    for count in 3..=6 {
        let mut lobby = lobby_of(count, &["mode:teams"]);
        for _ in 0..50 {
            let before = teams(&lobby);
            act(&mut lobby, 1, LobbyAction::Shuffle).unwrap();
            let [moon, star] = teams(&lobby);
            assert!(!before.contains(&moon) && moon.len() - star.len() <= 1, "{before:?} {moon:?}");
        }
    }
}

#[test]
fn another_game_keeps_the_teams() {
    let mut sides = Sides::default();
    for (number, team) in [(1, Team::Star), (2, Team::Star), (3, Team::Moon), (4, Team::Moon)] {
        sides.assign(PlayerId(number), team);
    }
    let players = [1, 2, 3, 4].map(player);
    let lobby = Lobby::new(Locale::En, Choices::default(), &player(1), &players, &sides, Time(0));
    assert_eq!(teams(&lobby), [[3, 4].into(), [1, 2].into()]);
}

#[test]
fn a_kick_lasts_into_the_game_and_a_removed_opener_hands_the_lobby_on() {
    let mut lobby = lobby_of(3, &[]);
    act(&mut lobby, 9, LobbyAction::Kick(PlayerId(1))).unwrap();
    assert_eq!(act(&mut lobby, 1, LobbyAction::Join), Err("kicked"));
    assert!(lobby.expel(PlayerId(2), Time(0)) && !lobby.expel(PlayerId(2), Time(0)));
    let (_, seating) = start(&lobby).unwrap();
    assert_eq!((seating.starter, seating.kicked), (player(3), vec![player(1)]));
    assert!(lobby.expel(PlayerId(3), Time(0)) && !lobby.is_open());
}

#[test]
fn quick_is_never_slower_than_the_servers_own_pace() {
    let quick = |usual: u32| u32::from(Pace::Quick.turn_limit(usual.into()));
    assert_eq!([quick(10), quick(60), quick(0)], [10, 20, 20]);
}

#[test]
fn the_tally_has_the_members_wins_with_the_most_first() {
    assert!(page_with(&lobby_of(3, &[]), &[]).text.contains("tonight: **P2** 3 · **P1** 1\n"));
}

#[test]
fn the_fullest_lobby_fits_discords_limits_in_every_language() {
    let list = |number: i64| ListInfo {
        is_hidden: false,
        id: ListId::Stored { name: format!("{number:032}"), version: ListVersion(number) },
        kind: ListKind::Words,
        alphabet: Alphabet::ENGLISH,
        entries: 1,
        bytes: 1,
    };
    let own: Vec<ListInfo> = (0..100).map(list).collect();
    for (&locale, game) in Locale::VARIANTS
        .iter()
        .flat_map(|it| LobbyGame::VARIANTS.iter().map(move |game| (it, game)))
    {
        let mut lobby = Lobby { locale, ..lobby_of(1, &["mode:teams"]) };
        for id in 2..=100 {
            assert!(lobby.seat(&Player::new(PlayerId(id), &format!("{id:*<32}"), "")).is_ok());
        }
        lobby.choices.apply(Choice::Game(*game));
        lobby.choices.apply(Choice::List(format!("{:032}", 99)));
        let page = page_with(&lobby, &own);
        assert!(page.text.chars().count() <= 2000 && page.buttons.len() <= 5, "{}", page.text);
        for Menu { entries, .. } in page.menus {
            assert_eq!(entries.iter().filter(|entry| entry.is_chosen).count(), 1);
            assert!(entries.len() <= Menu::MAX_ENTRIES);
            for entry in entries {
                let texts = [entry.label, entry.argument, entry.description.unwrap_or_default()];
                assert!(texts.iter().all(|text| text.chars().count() <= 100), "{texts:?}");
            }
        }
    }
}
