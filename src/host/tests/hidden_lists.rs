//! Tests lists that only admins may see and start.

use super::*;
use crate::{channel_setup::ChannelSetupChange, words::ListRefusal};

async fn upload_final(
    host: &Host,
    is_hidden: Option<bool>,
    is_default: Option<bool>,
) -> Result<Page, Error> {
    let options = UploadOptions {
        name: ListName::new("final"),
        becomes_default: is_default,
        is_hidden,
        ..UploadOptions::default()
    };
    uploads::upload(host, &admin(), options, "a.txt".into(), async { Ok("otter\nheron".into()) })
        .await
}

async fn members_see_it(host: &Host) -> bool {
    let suggested = browse::suggest_names(host, &caller(1), "fin", false).await.unwrap();
    let overview = browse::overview(host, &caller(1), 0).await.unwrap();
    assert_eq!(overview.text.contains("final"), !suggested.is_empty());
    !suggested.is_empty()
}

fn on_final(command: &str) -> StartOptions {
    start_options(command, json!({ "list": "final" }))
}

fn no_such_list() -> Refusal {
    ListRefusal::NoSuchList("final".into()).into()
}

async fn set_channel_list(host: &Host) -> Result<Page, Error> {
    let change = ChannelSetupChange { list: Some(Some("final".into())), ..Default::default() };
    channel_setup::change(host, &admin(), change).await
}

#[tokio::test]
async fn to_a_member_a_hidden_list_does_not_exist() {
    let (host, _database) = host_with("jazz").await;
    assert_says(&upload_final(&host, Some(true), None).await.unwrap(), "It is hidden");
    assert!(!members_see_it(&host).await);
    assert_defaults(&host, "words", "english-phrases").await;
    for command in ["ghost", "wheel", "marathon"] {
        assert_eq!(refusal(start_game(&host, &caller(1), on_final(command)).await), no_such_list());
    }
    let named = ListRequest::Named("final".into());
    assert_eq!(refusal(finished_games::stats(&host, &caller(1), &named).await), no_such_list());

    assert_says(&browse::overview(&host, &admin(), 0).await.unwrap(), "English · 🔒 hidden");
    let (_, viewer) = finished_games::stats(&host, &admin(), &named).await.unwrap();
    assert_eq!(viewer, Viewer::Only(admin().player.id));
}

#[tokio::test]
async fn an_admins_game_on_a_hidden_list_gives_members_no_way_to_it() {
    let (host, _database) = host_with("jazz").await;
    upload_final(&host, Some(true), None).await.unwrap();
    let options = start_options("ghost", json!({ "list": "final", "rounds": 1 }));
    start_game(&host, &admin(), options).await.unwrap();
    let game = win(&host, caller(1)).await.game;
    assert_eq!(refusal(play_again(&host, &caller(1), game).await), no_such_list());

    let lobby = another_game(&host, &admin(), game).await.unwrap();
    assert!(!format!("{} {:?}", lobby.board.text, lobby.board.menus).contains("final"));
    let choice = LobbyAction::Choose("list:final".parse().unwrap());
    lobby_actions::act(&host, &admin(), lobby.game.id, choice).await.unwrap();
    assert_eq!(
        refusal(lobby_starts::start_game(&host, &admin(), lobby.game.id).await),
        no_such_list()
    );
}

#[tokio::test]
async fn a_hidden_list_cannot_be_made_a_default() {
    let (host, _database) = host_with("jazz").await;
    let hidden_default = || Refusal::from(ListRefusal::HiddenDefault("final".into()));
    assert_eq!(refusal(upload_final(&host, Some(true), Some(true)).await), hidden_default());
    upload_final(&host, Some(true), None).await.unwrap();
    assert_eq!(refusal(upload_final(&host, None, Some(true)).await), hidden_default());
    assert_eq!(refusal(browse::make_default(&host, &admin(), "final").await), hidden_default());
    assert_eq!(refusal(set_channel_list(&host).await), hidden_default());
}

#[tokio::test]
async fn a_list_stays_hidden_through_changes_until_it_is_opened() {
    let (host, database) = host_with("jazz").await;
    upload_final(&host, Some(true), None).await.unwrap();
    edits::add(&host, &admin(), "final", "badger".into()).await.unwrap();
    upload_final(&host, None, None).await.unwrap();
    let host = restart(host, &database).await;
    assert!(!members_see_it(&host).await);

    let opened = upload_final(&host, Some(false), None).await.unwrap();
    assert_says(&opened, "no longer hidden");
    assert!(members_see_it(&host).await);
    assert_defaults(&host, "words", "english-phrases").await;
    assert_says(&undo(&host, &opened, Duration::ZERO).await.unwrap(), "It is hidden");
    assert!(!members_see_it(&host).await);
}

#[tokio::test]
async fn hiding_a_list_ends_its_defaults_and_undo_restores_them() {
    let (host, _database) = host_with("jazz").await;
    let show_setup = async || {
        channel_setup::change(&host, &admin(), ChannelSetupChange::default()).await.unwrap().text
    };
    upload_final(&host, None, None).await.unwrap();
    set_channel_list(&host).await.unwrap();
    let hidden = upload_final(&host, Some(true), None).await.unwrap();
    assert_defaults(&host, "english", "english-phrases").await;
    assert!(!show_setup().await.contains("final"));

    assert_says(&undo(&host, &hidden, Duration::ZERO).await.unwrap(), "no longer hidden");
    assert_defaults(&host, "final", "english-phrases").await;
    assert!(show_setup().await.contains("final"));
}

#[tokio::test]
async fn hiding_a_list_ends_a_members_practice_on_it() {
    let (host, _database) = host_with("jazz").await;
    upload_final(&host, None, Some(false)).await.unwrap();
    let practise = async |list: Option<&str>| {
        practice::start(&host, &caller(1), list.into(), UnfinishedRun::Resume).await
    };
    play_word(&host, &caller(1), practise(Some("final")).await.unwrap().game, "").await;
    upload_final(&host, Some(true), None).await.unwrap();
    assert_eq!(
        refusal(practice::next_word(&host, &caller(1)).await),
        HostRefusal::PracticeGone.into()
    );
    assert_eq!(refusal(practise(Some("final")).await), no_such_list());
    assert_says(&practise(None).await.unwrap().board, "List: words");
}
