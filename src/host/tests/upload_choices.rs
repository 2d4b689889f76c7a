//! What an upload with no options decides or asks, and the entries that are kept on request.

use super::*;

async fn upload_plainly(host: &Host, name: &str, text: &str) -> Page {
    let fetch = async { Ok(text.into()) };
    uploads::upload(host, &admin(), UploadOptions::default(), format!("{name}.csv"), fetch)
        .await
        .unwrap()
}

async fn edit(host: &Host, name: &str, change: impl Fn(String) -> String) -> Page {
    let list = edits::find_editable(host, &admin(), name).await.unwrap();
    let typed = change(edits::form_text(host, &list).await.unwrap());
    edits::replace(host, &admin(), name, list.id.version().unwrap(), &typed).await.unwrap()
}

#[tokio::test]
async fn phrases_become_the_wheels_list_and_the_other_kind_is_one_press_away() {
    let (host, _database) = host_with("jazz").await;
    let report = upload_plainly(&host, "puzzles", "a red kite\nmy attic\nlantern").await;
    assert_defaults(&host, "words", "puzzles").await;
    press(&host, &admin(), &report, "Keep only single words").await.unwrap();
    assert_defaults(&host, "puzzles", "english-phrases").await;
    assert_eq!(exported(&host, "puzzles").await, ["lantern"]);
}

#[tokio::test]
async fn a_question_changes_nothing_until_it_is_answered_even_after_a_restart() {
    let (host, database) = host_with("jazz").await;
    let question =
        upload_plainly(&host, "words", "Country,Capital\nPeru,Lima\nKenya,Nairobi").await;
    assert_eq!(exported(&host, "words").await, ["jazz"]);
    let host = restart(host, &database).await;
    let report = press(&host, &admin(), &question, "Capital").await.unwrap();
    assert_eq!(exported(&host, "words").await, ["Lima,,Peru", "Nairobi,,Kenya"]);
    undo(&host, &report, Duration::ZERO).await.unwrap();
    assert_eq!(exported(&host, "words").await, ["jazz"]);
}

#[tokio::test]
async fn a_replacement_changes_its_kind_only_if_it_would_lose_most_entries() {
    let (host, _database) = host_with("jazz").await;
    let report = upload_plainly(&host, "words", "a red kite\nmy attic\nlantern").await;
    assert_says(&report, "Kept **3 phrases**");
    assert_says(&upload_plainly(&host, "words", "kite\nattic").await, "Kept **2 phrases**");
}

#[tokio::test]
async fn kept_entries_stay_in_a_list_of_words_through_every_change() {
    let (host, database) = host_with("jazz").await;
    let report = upload_plainly(&host, "ours", "scarf\nT-shirt\nglove\nhat\nsoufflé").await;
    assert_eq!(exported(&host, "ours").await, ["scarf", "glove", "hat"]);
    assert_says(&press(&host, &admin(), &report, "Keep them").await.unwrap(), "Kept **5 words**");

    let host = restart(host, &database).await;
    edit(&host, "ours", |text| text.replace("hat", "top hat")).await;
    edits::add(&host, &admin(), "ours", "can't, won't, boot".into()).await.unwrap();
    edits::remove(&host, &admin(), "ours", "t-shirt").await.unwrap();
    let all = ["scarf", "glove", "top hat", "soufflé", "can't", "won't", "boot"];
    assert_eq!(exported(&host, "ours").await, all);
    assert_defaults(&host, "ours", "english-phrases").await;
}

#[tokio::test]
async fn what_a_form_skips_is_one_press_away_and_one_undo_takes_back_both() {
    let (host, _database) = host_with("jazz").await;
    let added =
        edits::add(&host, &admin(), "words", "soul\nhip-hop | It rhymes".into()).await.unwrap();
    assert_eq!(exported(&host, "words").await, ["jazz", "soul"]);
    let kept = press(&host, &admin(), &added, "Keep them").await.unwrap();
    assert_says(&kept, "**HIP-HOP** · Clue: It rhymes");
    assert_eq!(exported(&host, "words").await, ["jazz,,", "soul,,", "hip-hop,,It rhymes"]);
    undo(&host, &kept, Duration::ZERO).await.unwrap();
    assert_eq!(exported(&host, "words").await, ["jazz"]);

    let unsaved = edit(&host, "words", |text| text + "\nbig band").await;
    press(&host, &admin(), &unsaved, "Keep them").await.unwrap();
    assert_eq!(exported(&host, "words").await, ["jazz", "big band"]);
}
