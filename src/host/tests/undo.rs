//! Taking a change to a list back, and reading its file another way.

use super::*;
use crate::{channel_setup::ChannelSetupChange, words::ListRefusal};

const NOW: Duration = Duration::ZERO;

#[tokio::test]
async fn undo_puts_back_the_list_and_the_defaults_for_a_day_and_only_once() {
    let (host, database) = host_with("jazz").await;
    upload(&host, "pets", ListKind::Words, "cat\ndog").await.unwrap();
    browse::make_default(&host, &admin(), "words").await.unwrap();
    let report = upload(&host, "pets", ListKind::Phrases, "oh dear").await.unwrap();
    assert_defaults(&host, "words", "pets").await;

    let almost_a_day = DAY - Duration::from_secs(1);
    cleanup::clean_up(&host, NOON + almost_a_day).await.unwrap();
    let host = restart(host, &database).await;
    assert_eq!(refusal(undo(&host, &report, DAY).await), ListRefusal::CannotUndo.into());
    assert_says(&undo(&host, &report, almost_a_day).await.unwrap(), "**pets** is as it was");
    assert_defaults(&host, "words", "english-phrases").await;
    assert_eq!(refusal(undo(&host, &report, almost_a_day).await), ListRefusal::CannotUndo.into());

    cleanup::clean_up(&host, NOON + 9 * DAY).await.unwrap();
    assert_eq!(exported(&host, "pets").await, ["cat", "dog"]);
    assert_eq!([database.count("list_versions").await, database.count("undo_steps").await], [2, 0]);
}

#[tokio::test]
async fn undoing_a_new_list_removes_it_and_leaves_a_later_choice_of_default() {
    let (host, _database) = host_with("jazz").await;
    let pets = upload(&host, "pets", ListKind::Words, "cat").await.unwrap();
    assert_says(&undo(&host, &pets, NOW).await.unwrap(), "**pets**, so that list is gone");
    assert_defaults(&host, "words", "english-phrases").await;

    let pets = upload(&host, "pets", ListKind::Words, "cat").await.unwrap();
    browse::make_default(&host, &admin(), "food").await.unwrap();
    undo(&host, &pets, NOW).await.unwrap();
    assert_defaults(&host, "food", "english-phrases").await;
    assert_eq!(browse::suggest_names(&host, &admin(), "", true).await.unwrap(), ["words"]);
}

#[tokio::test]
async fn undo_leaves_no_default_that_names_nothing_and_keeps_one_that_is_built_in() {
    let (host, _database) = host_with("jazz").await;
    let pets = upload(&host, "pets", ListKind::Words, "cat").await.unwrap();
    let trees = upload(&host, "trees", ListKind::Words, "oak").await.unwrap();
    undo(&host, &pets, NOW).await.unwrap();
    undo(&host, &trees, NOW).await.unwrap();
    let not_as_default = UploadOptions { becomes_default: Some(false), ..UploadOptions::default() };
    let file = async { Ok("dog".into()) };
    uploads::upload(&host, &admin(), not_as_default, "pets.txt".into(), file).await.unwrap();
    assert_defaults(&host, "english", "english-phrases").await;

    let set_up =
        ChannelSetupChange { list: Some(Some("food".into())), ..ChannelSetupChange::default() };
    channel_setup::change(&host, &admin(), set_up).await.unwrap();
    let mistake = upload(&host, "food", ListKind::Words, "sand").await.unwrap();
    undo(&host, &mistake, NOW).await.unwrap();
    let server = host.servers.load_for_caller(&admin()).await.unwrap();
    assert_eq!(
        server.settings.channel_setups.get(admin().channel).unwrap().list.as_deref(),
        Some("food")
    );
}

#[tokio::test]
async fn a_form_that_is_sent_back_untouched_leaves_the_undo_before_it() {
    let (host, _database) = host_with("jazz").await;
    let mistake = upload(&host, "words", ListKind::Words, "cat\ndog").await.unwrap();
    let opened =
        edits::find_editable(&host, &admin(), "words").await.unwrap().id.version().unwrap();
    let sent = edits::replace(&host, &admin(), "words", opened, "cat\ndog\n").await.unwrap();
    assert_says(&sent, "Nothing changed");
    undo(&host, &mistake, NOW).await.unwrap();
    assert_eq!(exported(&host, "words").await, ["jazz"]);
}

#[tokio::test]
async fn undo_after_delete_brings_back_the_servers_and_the_channels_default() {
    let (host, _database) = host_with("jazz").await;
    let set_up =
        ChannelSetupChange { list: Some(Some("words".into())), ..ChannelSetupChange::default() };
    channel_setup::change(&host, &admin(), set_up).await.unwrap();
    let deleted = versions::delete(&host, &admin(), "words").await.unwrap();
    assert_defaults(&host, "english", "english-phrases").await;
    undo(&host, &deleted, NOW).await.unwrap();
    assert_defaults(&host, "words", "english-phrases").await;
    browse::make_default(&host, &admin(), "food").await.unwrap();
    assert_says(&win_alone(&host, caller(1)).await, "JAZZ");
}

#[tokio::test]
async fn undo_never_overwrites_a_later_change_and_is_for_that_servers_admins() {
    let (host, _database) = host_with("jazz").await;
    let replaced = upload(&host, "words", ListKind::Words, "cat").await.unwrap();
    let added = edits::add(&host, &admin(), "words", "dog".into()).await.unwrap();
    assert_eq!(refusal(undo(&host, &replaced, NOW).await), ListRefusal::CannotUndo.into());

    let request = RequestId(added.button_argument.parse().unwrap());
    let elsewhere = Caller { guild: GuildId(5), ..admin() };
    let undo_as = async |caller| refusal(versions::undo(&host, &caller, request).await);
    assert_eq!(undo_as(elsewhere).await, ListRefusal::CannotUndo.into());
    assert_eq!(undo_as(caller(1)).await, HostRefusal::AdminsOnly.into());
    undo(&host, &added, NOW).await.unwrap();
    assert_eq!(exported(&host, "words").await, ["cat"]);
}

#[tokio::test]
async fn a_deleted_list_comes_back_only_where_there_is_room() {
    let (host, _database) = host_with("jazz").await;
    let deleted = versions::delete(&host, &admin(), "words").await.unwrap();
    for number in 0..100 {
        upload(&host, &number.to_string(), ListKind::Words, "cat").await.unwrap();
    }
    assert_eq!(refusal(undo(&host, &deleted, NOW).await), ListRefusal::TooMany.into());
}

#[tokio::test]
async fn another_reading_survives_a_restart_and_undo_goes_back_to_before_the_upload() {
    let (host, database) = host_with("jazz").await;
    let report = upload(&host, "words", ListKind::Words, "Word,Opposite\nhot,cold").await.unwrap();
    let host = restart(host, &database).await;
    let other = press(&host, &admin(), &report, "Opposite").await.unwrap();
    assert_eq!(exported(&host, "words").await, ["cold,,hot"]);
    let first_again = press(&host, &admin(), &other, "Word").await.unwrap();
    assert_eq!(exported(&host, "words").await, ["hot"]);
    undo(&host, &first_again, NOW).await.unwrap();
    assert_eq!(exported(&host, "words").await, ["jazz"]);

    let elsewhere = Caller { guild: GuildId(5), ..admin() };
    let tomorrow = Caller { now: NOON + DAY, ..admin() };
    for caller in [elsewhere, tomorrow] {
        assert_eq!(
            refusal(press(&host, &caller, &report, "Opposite").await),
            ListRefusal::UploadExpired.into()
        );
    }
    cleanup::clean_up(&host, NOON + DAY).await.unwrap();
    assert_eq!(database.count("list_file_chunks").await, 0);
}

#[tokio::test]
async fn another_reading_overwrites_no_later_change_and_has_a_whole_day_of_undo() {
    let (host, _database) = host_with("jazz").await;
    let file = "Word,Opposite\nhot,cold";
    let stale = upload(&host, "pairs", ListKind::Words, file).await.unwrap();
    let report = upload(&host, "words", ListKind::Words, file).await.unwrap();
    edits::add(&host, &admin(), "pairs", "wet".into()).await.unwrap();
    assert_eq!(
        refusal(press(&host, &admin(), &stale, "Opposite").await),
        ListRefusal::UploadExpired.into()
    );

    let late = Caller { now: NOON + DAY / 2, ..admin() };
    let other = press(&host, &late, &report, "Opposite").await.unwrap();
    cleanup::clean_up(&host, NOON + DAY).await.unwrap();
    undo(&host, &other, DAY).await.unwrap();
    assert_eq!(exported(&host, "words").await, ["jazz"]);
}

#[tokio::test]
async fn a_file_that_gave_nothing_is_one_press_from_the_other_kind() {
    let (host, database) = host_with("jazz").await;
    let failed = upload(&host, "sayings", ListKind::Words, "Break a leg\nAfter you").await.unwrap();
    assert_says(&failed, "no usable word");
    assert!(failed.buttons.is_empty() && database.count("lists").await == 1);
    assert_says(&press(&host, &admin(), &failed, "Read as phrases").await.unwrap(), "2 phrases");
    assert_defaults(&host, "words", "sayings").await;
}

#[tokio::test]
async fn a_server_keeps_only_its_latest_files_and_none_that_has_one_reading() {
    let (host, database) = host_with("jazz").await;
    assert_eq!(database.count("list_files").await, 0);
    for number in 0..22 {
        upload(&host, &number.to_string(), ListKind::Words, "hot - cold").await.unwrap();
    }
    assert_eq!(
        [database.count("list_files").await, database.count("list_file_chunks").await],
        [20, 20]
    );
}

#[tokio::test]
async fn undo_steps_back_through_ten_changes_by_name_or_by_button() {
    let (host, database) = host_with("jazz").await;
    let words = numbered_words(12);
    for word in &words {
        upload(&host, "pets", ListKind::Words, word).await.unwrap();
    }
    let host = restart(host, &database).await;
    let mut page = versions::undo_latest(&host, &admin(), " PETS").await.unwrap();
    for word in words[1..11].iter().rev() {
        assert_eq!(exported(&host, "pets").await, [&**word]);
        if *word != words[1] {
            page = undo(&host, &page, NOW).await.unwrap();
        }
    }
    assert!(page.buttons.is_empty(), "there is no eleventh step");
    let no_more = versions::undo_latest(&host, &admin(), "pets").await;
    assert_eq!(refusal(no_more), ListRefusal::NothingToUndo("pets".into()).into());
    assert_eq!(database.count("list_versions").await, 2);
}

#[tokio::test]
async fn undo_reaches_a_deleted_list_under_a_newer_one_and_each_step_lasts_its_own_day() {
    let (host, _database) = host_with("jazz").await;
    let admin_after = |wait| Caller { now: NOON + wait, ..admin() };
    versions::delete(&host, &admin_after(DAY / 2), "words").await.unwrap();
    let suggested = versions::suggest_undoable(&host, &admin_after(DAY), "WOR").await.unwrap();
    assert_eq!(suggested, ["words"]);
    let file = async { Ok("cat".into()) };
    uploads::upload(&host, &admin_after(DAY), UploadOptions::default(), "words.txt".into(), file)
        .await
        .unwrap();
    cleanup::clean_up(&host, NOON + DAY).await.unwrap();

    let once = admin_after(DAY);
    assert_says(&versions::undo_latest(&host, &once, "words").await.unwrap(), "is gone again");
    let in_another_process = versions::undo_latest(&host, &once, "words").await;
    assert!(matches!(in_another_process, Err(Error::Duplicate)));
    let back = versions::undo_latest(&host, &admin_after(DAY), "words").await.unwrap();
    assert!(back.buttons.is_empty(), "the first upload is a day old");
    assert_eq!(exported(&host, "words").await, ["jazz"]);
    assert_defaults(&host, "words", "english-phrases").await;
}

#[tokio::test]
async fn the_oldest_steps_go_when_a_servers_kept_versions_pass_its_quota() {
    let (host, database) = host_with("jazz").await;
    let file = async |name| upload(&host, name, ListKind::Words, "cat").await.unwrap();
    let make_large =
        "UPDATE list_versions SET bytes = 20000000 WHERE id IN (SELECT version FROM lists)";
    for _ in 0..3 {
        database.run(make_large).await;
        file("words").await;
    }
    assert_eq!([database.count("undo_steps").await, database.count("list_versions").await], [2, 3]);
}
