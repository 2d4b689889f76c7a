//! Which list is the default after a change, and which gives the daily word.

use super::*;

async fn upload_as(host: &Host, name: &str, default: Option<bool>, entries: &[String]) -> Page {
    let upload = UploadOptions { becomes_default: default, ..UploadOptions::default() };
    let file = async { Ok(entries.join("\n").into()) };
    uploads::upload(host, &admin(), upload, format!("{name}.txt"), file).await.unwrap()
}

/// The lists of Ghost Word, of the wheel and of the daily word.
async fn played(host: &Host) -> Vec<String> {
    let page = browse::overview(host, &admin(), 0).await.unwrap().text;
    let from_defaults = &page[page.find("Ghost Word plays").unwrap()..];
    from_defaults.split("**").skip(1).step_by(2).map(str::to_owned).collect()
}

#[tokio::test]
async fn a_replacement_keeps_its_standing_unless_default_is_given() {
    let (host, _database) = host_with("jazz").await;
    let few = numbered_words(3);
    for (name, default, expected) in [
        ("week", Some(false), "words"),
        ("week", None, "words"),
        ("week", Some(true), "week"),
        ("week", None, "week"),
        ("words", None, "week"),
        ("words", Some(false), "week"),
        ("week", Some(false), "english"),
        ("new", None, "new"),
    ] {
        upload_as(&host, name, default, &few).await;
        assert_eq!(played(&host).await[0], expected, "{name} with {default:?}");
    }
    let as_phrases = UploadOptions { kind: Some(ListKind::Phrases), ..UploadOptions::default() };
    let file = async { Ok("Oh dear".into()) };
    uploads::upload(&host, &admin(), as_phrases, "new.txt".into(), file).await.unwrap();
    assert_eq!(played(&host).await, ["english", "new", "english"]);
}

#[tokio::test]
async fn a_list_gives_the_daily_word_from_twenty_entries_and_each_change_says_what_it_took_over() {
    let (host, _database) = host_with("jazz").await;
    let daily_list = async |day: u32| {
        let board = start_daily(&host, &later(1, day * DAY)).await.unwrap().board;
        board.text.lines().nth(1).unwrap().to_owned()
    };
    let report = upload_as(&host, "ours", None, &numbered_words(19)).await;
    assert_says(&report, "**ours** is now the default for Ghost Word, in place of **words**.");
    assert!(!report.text.contains("next daily word"));
    assert_eq!(daily_list(0).await, "-# List: english");

    let added = edits::add(&host, &admin(), "ours", "otter".into()).await.unwrap();
    assert_says(&added, "The next daily word comes from **ours**, in place of **english**.");
    assert_eq!(daily_list(1).await, "-# List: ours");
    let undone = undo(&host, &added, Duration::ZERO).await.unwrap();
    assert_says(&undone, "The next daily word comes from **english**, in place of **ours**.");

    let report = upload_as(&host, "food", None, &numbered_words(20)).await;
    for part in
        ["place of the built-in list", "default for Ghost Word", "daily word comes from **food**"]
    {
        assert_says(&report, part);
    }
    let mended = upload_as(&host, "food", None, &numbered_words(21)).await;
    assert!(!mended.text.contains("place of"), "{}", mended.text);
    let chosen = browse::make_default(&host, &admin(), "ours").await.unwrap();
    assert_says(&chosen, "The daily word comes from **english**.");
}
