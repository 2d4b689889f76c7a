//! The pages about word lists: reports, edits, the overview, the entries and the statistics.

use serde_json::json;

use super::chat::{ADMIN, Chat};
use crate::testing::numbered_words;

#[tokio::test]
async fn a_list_is_pasted_changed_and_deleted() {
    let mut chat = Chat::new().await;
    let pets = || json!({ "name": "pets" });
    let text = "Topic,Word,Twin\nHome,cat,kitten\nHome,dog,puppy\nHome,r2d2,robot\nFarm,cat,calf";
    let report = chat.paste(json!({ "name": "Pets", "default": false }), text).await;
    chat.press(ADMIN, &report, "Twin").await;
    let form = chat.command(ADMIN, "wordlist add", pets()).await;
    chat.submit(ADMIN, &form, &["foal\npuppy"]).await;
    let form = chat.command(ADMIN, "wordlist edit", pets()).await;
    chat.submit(ADMIN, &form, &["foal | A young horse | Farm\nlamb"]).await;
    chat.command(ADMIN, "wordlist remove", json!({ "name": "pets", "entry": "lamb" })).await;
    chat.command(ADMIN, "wordlist use", pets()).await;
    chat.command(ADMIN, "wordlist export", pets()).await;
    let deleted = chat.command(ADMIN, "wordlist delete", pets()).await;
    chat.press(ADMIN, &deleted, "Undo").await;
    let options = json!({ "name": "dichos", "kind": "phrases", "language": "es" });
    chat.paste(options, "Año nuevo, vida nueva").await;
    chat.paste(json!({ "name": "numbers" }), "123").await;
    chat.assert_snapshot("list_changes");
}

#[tokio::test]
async fn the_entries_of_a_list_come_in_pages() {
    // The long clues of the last entries make their pages shorter than the first.
    let clue = |nth| if nth < 30 { String::new() } else { "A long clue. ".repeat(14) };
    let lines = numbered_words(42).into_iter().enumerate();
    let lines: Vec<String> = lines.map(|(nth, word)| format!("{word},{}", clue(nth))).collect();
    let mut chat = Chat::with_list("words", &format!("word,clue\n{}", lines.join("\n"))).await;
    let mut page = chat.command(ADMIN, "wordlist show", json!({ "name": "ours" })).await;
    while page.has_button("Next") {
        page = chat.press(ADMIN, &page, "Next").await;
    }
    chat.press(ADMIN, &page, "Previous").await;
    chat.assert_snapshot("list_entries");
}

#[tokio::test]
async fn the_overview_comes_in_pages() {
    let mut chat = Chat::new().await;
    chat.run(1, "lists").await;
    chat.is_recording = false;
    for name in numbered_words(27) {
        chat.paste(json!({ "name": name }), "jazz").await;
    }
    chat.is_recording = true;
    let first = chat.run(ADMIN, "wordlist list").await;
    let second = chat.press(ADMIN, &first, "Next").await;
    chat.press(ADMIN, &second, "Previous").await;
    chat.assert_snapshot("list_overview");
}

#[tokio::test]
async fn the_statistics_of_a_list() {
    let mut chat = Chat::with_list("words", "jazz\nblues\nsoul\nfunk").await;
    chat.run(1, "stats").await.assert_picture("statistics");
    chat.assert_snapshot("statistics");
}

#[tokio::test]
async fn an_upload_says_what_it_chose_or_asks() {
    let mut chat = Chat::new().await;
    let named = |name| json!({ "name": name });
    chat.paste(named("tiere"), "der Hund - dog\ndie Katze - cat\nder Bär - bear").await;
    chat.paste(named("hebrew"), "כלב - dog\nחתול - cat").await;
    chat.paste(named("arabic"), "بحر\nكرز").await;
    let question = chat.paste(named("films"), "Thaw: The Return\nNight Train\nPaper Moons").await;
    chat.press(ADMIN, &question, "Play whole lines").await;
    chat.paste(named("capitals"), "Country,Capital\nPeru,Lima\nKenya,Nairobi").await;
    chat.paste(named("nordic"), "brød\nørn").await;
    chat.assert_snapshot("list_choices");
}

#[tokio::test]
async fn a_kept_entry_is_played_as_a_word() {
    let mut chat = Chat::new().await;
    let report = chat.paste(json!({ "name": "ours", "kind": "words" }), "crème brûlée's").await;
    chat.press(ADMIN, &report, "Keep them").await;
    chat.run(1, "ghost").await;
    chat.command(1, "guess", json!({ "letter": "e" })).await.assert_picture("kept_entry");
    chat.solve(1, "creme brulees").await;
    chat.assert_snapshot("kept_entry");
}
