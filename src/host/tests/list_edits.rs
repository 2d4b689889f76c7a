//! Seeing a list, and changing it by hand.

use std::collections::HashSet;

use super::*;
use crate::words::ListRefusal;

async fn upload_with(host: &Host, upload: UploadOptions, text: &str) -> Page {
    uploads::upload(host, &admin(), upload, "week.csv".into(), async { Ok(text.into()) })
        .await
        .unwrap()
}

/// Starts a game on the default list and ends it.
async fn draw(host: &Host) -> String {
    start_game(host, &caller(1), ghost("open")).await.unwrap();
    secret_of(&store(host).game(quit(host).await.game.id).await.unwrap().unwrap())
}

#[tokio::test]
async fn the_report_shows_the_first_entries_and_all_that_was_left_out() {
    let (host, _database) = host_with("jazz").await;
    let german = UploadOptions {
        alphabet: "de".parse().ok(),
        becomes_default: Some(false),
        ..UploadOptions::default()
    };
    let file =
        "Nr,Wort,Thema,Hinweis\n1,Straße,Stadt,Autos* fahren dort\n2,STRASSE,,\n3,der Hund,,";
    assert_eq!(
        upload_with(&host, german, file).await.text,
        "Saved the list **week**.\nKept **1 word** (Deutsch).\nThis is how they will look in a game:\n\
         - **STRASSE (Straße)** · Category: Stadt · Clue: Autos\\* fahren dort\n\
         Skipped, as a word can't have spaces: 1 (der Hund)\nDuplicates, kept once: 1 (STRASSE)\n\
         Headings and comments, not played: 1 (Nr, Wort, Thema, Hinweis)\nColumns not used: 1 (Nr)\n\
         This list is too short to give leaderboard points or to supply the daily word. For that it needs at least 20 words or phrases.\n\
         Skipped entries that could still be played: 1. To add them, use **Keep them**.\n\
         -# I read this as a table. Column used for the answers: 2 (Wort).\n\
         Not what you meant? Press a button below, and I'll read your list another way."
    );
    let long_enough =
        upload_with(&host, UploadOptions::default(), &numbered_words(20).join("\n")).await;
    assert!(!long_enough.text.contains("leaderboard"));
}

#[tokio::test]
async fn a_replacement_keeps_the_kind_and_the_language_unless_told_otherwise() {
    let (host, _database) = host_with("jazz").await;
    let spanish = UploadOptions {
        kind: Some(ListKind::Phrases),
        alphabet: "es".parse().ok(),
        ..UploadOptions::default()
    };
    upload_with(&host, spanish, "English,Spanish\nthe key,la llvae").await;
    let fixed =
        upload_with(&host, UploadOptions::default(), "English,Spanish\nthe key,la llave").await;
    assert_says(
        &fixed,
        "Kept **1 phrase** (Español).\nThis is how they will look in a game:\n- **la llave**",
    );
    let english = UploadOptions { alphabet: "en".parse().ok(), ..UploadOptions::default() };
    let told = upload_with(&host, english, "English,Spanish\nthe key,la llave").await;
    assert_says(
        &told,
        "Kept **1 phrase** (English).\nThis is how they will look in a game:\n- **the key**",
    );
}

#[tokio::test]
async fn the_owners_spelling_shows_at_the_end_and_in_the_link() {
    let (host, _database) = host_with("jazz").await;
    for (code, word, verdict, page) in [
        ("de", "Straße", "**STRASSE (Straße)**", "search=Stra%C3%9Fe"),
        ("en", "Peru", "**PERU**", "wiki/Peru"),
    ] {
        let upload = UploadOptions {
            alphabet: code.parse().ok(),
            becomes_default: Some(true),
            ..UploadOptions::default()
        };
        upload_with(&host, upload, word).await;
        let board = win_alone(&host, caller(1)).await;
        assert_says(&board, verdict);
        assert!(board.links[0].url.ends_with(page), "{:?}", board.links);
        assert_eq!(exported(&host, "week").await, [word]);
    }
    assert!(exported(&host, "countries").await.iter().any(|row| row.starts_with("Peru,")));
}

#[tokio::test]
async fn a_matchs_report_has_the_owners_spelling() {
    let (host, _database) = host_with("jazz").await;
    let german = UploadOptions {
        alphabet: "de".parse().ok(),
        becomes_default: Some(true),
        ..UploadOptions::default()
    };
    upload_with(&host, german, "Straße\nFuß").await;
    start_game(&host, &caller(1), start_options("ghost", json!({ "rounds": 2 }))).await.unwrap();
    let view = quit(&host).await;
    let report = match_reports::report(&host, &caller(1), view.game).await.unwrap().page.text;
    assert!(report.contains("STRASSE (Straße)") || report.contains("FUSS (Fuß)"), "{report}");
}

#[tokio::test]
async fn the_poltergeist_hides_among_words_however_they_are_capitalised() {
    let (host, _database) = host_with("Cat\ncot\nCUT").await;
    start_game(&host, &caller(1), start_options("ghost", json!({ "difficulty": "poltergeist" })))
        .await
        .unwrap();
    play(&host, caller(1), letter('c')).await.unwrap();
    play(&host, caller(1), letter('a')).await.unwrap();
    assert_says(&play(&host, caller(1), letter('o')).await.unwrap().board, "`C _ _`");
}

#[tokio::test]
async fn exporting_english_gives_its_secrets_alone() {
    let (host, _database) = host_with("jazz").await;
    let familiar = include_str!("../../../wordlists/en/familiar.tsv").lines();
    let lines = familiar.chain(include_str!("../../../wordlists/en/secrets.tsv").lines());
    let secrets: Vec<&str> = lines.map(|line| line.split('\t').next().unwrap()).collect();
    let rows = exported(&host, "english").await;
    assert!(rows.iter().map(|row| row.split(',').next().unwrap()).eq(secrets));
}

#[tokio::test]
async fn pages_hold_every_entry_once_whichever_way_they_are_turned() {
    let words = numbered_words(70);
    let row = |(nth, word): (usize, &String)| format!("{word}\t{}\n", "*_".repeat(nth + 30));
    let (host, _database) = host_with(&words.iter().enumerate().map(row).collect::<String>()).await;
    let page_from =
        async |first| browse::show_entries(&host, &admin(), "Words", first).await.unwrap();
    let entries_on = |page: &Page| -> Vec<String> {
        page.text.lines().filter_map(|it| Some(it.strip_prefix("- **")?[..3].to_owned())).collect()
    };
    let (mut first, mut shown) = (0, Vec::new());
    loop {
        let page = page_from(first).await;
        assert!(page.text.chars().count() <= 2000);
        shown.extend(entries_on(&page));
        let Some(next) = first_item_behind(&page, "Next") else { break };
        first = next;
    }
    assert_eq!(shown, words);
    while let Some(previous) = first_item_behind(&page_from(first).await, "Previous") {
        let end = previous + entries_on(&page_from(previous).await).len();
        assert!(previous < first && end >= first);
        first = previous;
    }
    assert_eq!(first, 0);
    let beyond = page_from(usize::MAX).await;
    assert_says(&beyond, "to 70 of 70");
    let denied = browse::show_entries(&host, &caller(1), "words", 0).await;
    assert_eq!(refusal(denied), HostRefusal::AdminsOnly.into());
}

#[tokio::test]
async fn entries_are_added_removed_and_edited_while_a_game_keeps_its_version() {
    let (host, _database) = host_with("Otter - it swims\nherron - it wades").await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();

    assert_eq!(
        browse::suggest_entries(&host, &admin(), "words", "ER").await.unwrap(),
        ["Otter", "herron"]
    );
    assert_says(
        &edits::remove(&host, &admin(), "words", " HERRON ").await.unwrap(),
        "The list now has 1 word",
    );
    let added =
        edits::add(&host, &admin(), "words", "heron\notter\nsea lion\nstoat".into()).await.unwrap();
    assert_says(&added, "Added **2 words**. The list now has 3 words.");
    assert_says(&added, "spaces: 1 (sea lion)\nDuplicates, kept once: 1 (otter)");

    let list = edits::find_editable(&host, &admin(), "words").await.unwrap();
    let text = edits::form_text(&host, &list).await.unwrap();
    assert_eq!(text, "Otter | it swims\nheron\nstoat");
    let opened = list.id.version().unwrap();
    let typed = text.replace("heron", "heron | it wades | Birds");
    edits::replace(&host, &admin(), "words", opened, &typed).await.unwrap();
    assert_eq!(
        exported(&host, "words").await,
        ["Otter,,it swims", "heron,Birds,it wades", "stoat,,"]
    );

    assert_says(&moves::show(&host, &caller(1)).await.unwrap().board, "1 word matches");
    let stale = edits::replace(&host, &admin(), "words", opened, "vole").await;
    assert_eq!(refusal(stale), ListRefusal::EditConflict("words".into()).into());
}

#[tokio::test]
async fn a_change_that_cannot_be_made_says_why_and_changes_nothing() {
    let (host, database) = host_with("jazz").await;
    upload(&host, "long", ListKind::Words, &numbered_words(600).join("ab\tit is\n")).await.unwrap();
    let missing = ListRefusal::NoSuchEntry { list: "words".into(), entry: "jazzy".into() };
    assert_eq!(refusal(edits::remove(&host, &admin(), "words", "jazzy").await), missing.into());
    let last = ListRefusal::LastEntry("words".into());
    assert_eq!(refusal(edits::remove(&host, &admin(), "words", "jazz").await), last.into());
    let fixed = ListRefusal::CannotEditBuiltIn("food".into());
    assert_eq!(refusal(edits::add(&host, &admin(), "food", "kale".into()).await), fixed.into());
    let long = edits::find_editable(&host, &admin(), "long").await.unwrap();
    assert!(
        refusal(edits::form_text(&host, &long).await)
            .explain(Locale::En)
            .contains("/wordlist export")
    );
    for (typed, cause) in [("JAZZ", "all of those already"), ("r2d2", "no usable word")] {
        assert_says(&edits::add(&host, &admin(), "words", typed.into()).await.unwrap(), cause);
    }
    let admins_only = || HostRefusal::AdminsOnly.into();
    assert_eq!(refusal(edits::add(&host, &caller(1), "words", "cat".into()).await), admins_only());
    assert_eq!(
        refusal(browse::suggest_entries(&host, &caller(1), "words", "").await),
        admins_only()
    );
    assert_eq!(database.count("list_versions").await, 2);
}

#[tokio::test]
async fn no_change_to_a_list_deals_a_drawn_word_again_early() {
    let words = numbered_words(14);
    let (mut host, database) = host_with(&words[..12].join("\n")).await;
    let mut seen = HashSet::new();
    for step in 0..6 {
        for _ in 0..2 {
            assert!(seen.insert(draw(&host).await), "after {step} changes");
        }
        let undrawn = words[..12].iter().find(|word| !seen.contains(*word));
        match step {
            0 => drop(edits::add(&host, &admin(), "words", words[12].clone()).await.unwrap()),
            1 => drop(edits::remove(&host, &admin(), "words", undrawn.unwrap()).await.unwrap()),
            2 => host = restart(host, &database).await,
            3 => {
                let reversed: Vec<String> =
                    words.iter().rev().map(|it| it.to_lowercase()).collect();
                upload(&host, "words", ListKind::Words, &reversed.join("\n")).await.unwrap();
            }
            4 => {
                let mistake = upload(&host, "words", ListKind::Words, "oops").await.unwrap();
                undo(&host, &mistake, Duration::ZERO).await.unwrap();
            }
            _ => {}
        }
    }
    seen.extend([draw(&host).await, draw(&host).await]);
    assert_eq!(seen.len(), 14);
}
