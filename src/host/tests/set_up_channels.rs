//! A channel's own list, and the game that it keeps waiting.

use super::*;
use crate::{
    channel_setup::{ChannelSetupChange, ChannelSetupRefusal, StopReason},
    words::ListRefusal,
};

const PAUSE: Duration = Duration::from_secs(2);

fn autoplay(is_on: bool) -> ChannelSetupChange {
    ChannelSetupChange { autoplay: Some(is_on), ..ChannelSetupChange::default() }
}

fn list(name: &str) -> ChannelSetupChange {
    ChannelSetupChange { list: Some(Some(name.into())), ..ChannelSetupChange::default() }
}

async fn set_up(host: &Host, change: ChannelSetupChange) -> Page {
    channel_setup::change(host, &admin(), change).await.unwrap()
}

/// The waiting game that the jobs which are due would deal and post.
async fn refill(host: &Host, now: Time) -> Option<View> {
    run_job(host, Job::Autoplay(GUILD), now).await;
    let game = store(host).game_at(HERE).await.unwrap()?;
    view_at(host, Job::Game(game.id), now).await.filter(|view| view.is_waiting)
}

async fn is_removed(host: &Host, game: GameId) -> bool {
    due(host, NOON).await.contains(&Job::Removal(game))
}

async fn with_a_waiting_game() -> (Host, Database, GameId) {
    let (host, database) = host_with_points().await;
    set_up(&host, autoplay(true)).await;
    let game = refill(&host, NOON).await.unwrap().game.id;
    (host, database, game)
}

#[tokio::test]
async fn autoplay_waits_while_a_race_holds_all_of_its_list() {
    let (host, _database) = host_with("jazz").await;
    let race = start_game(&host, &at(2, 9), ghost("race")).await.unwrap().race().unwrap();
    set_up(&host, autoplay(true)).await;
    assert!(refill(&host, NOON).await.is_none());
    races::finish(&host, &at(2, 9), race).await.unwrap();
    assert!(refill(&host, NOON + Duration::from_mins(1)).await.is_some());
}

#[tokio::test]
async fn a_channels_list_serves_its_own_games_and_threads_and_never_the_daily_word() {
    let (host, _database) = host_with_points().await;
    let list_of = async |caller: Caller, command| {
        let view = start_game(&host, &caller, start_options(command, json!({}))).await.unwrap();
        let game = store(&host).game(view.game.id).await.unwrap().unwrap();
        starts::remove_if_unplayed(&host, view.job, view.channel, NOON).await.unwrap();
        game.table.setup.list.name().to_owned()
    };
    for (name, for_ghost, for_wheel) in [
        ("Animals", "animals", "english-phrases"),
        ("english-phrases", "english-phrases", "english-phrases"),
        ("built-in", "words", "english-phrases"),
        ("food", "food", "english-phrases"),
    ] {
        set_up(&host, list(name)).await;
        assert_eq!(
            [list_of(caller(1), "ghost").await, list_of(caller(1), "wheel").await],
            [for_ghost, for_wheel]
        );
    }
    assert_eq!(list_of(caller(1).in_thread(ChannelId(2)), "marathon").await, "food");
    assert_eq!(list_of(at(2, 1), "ghost").await, "words");
    assert_says(&open_daily(&host, &caller(1)).await.0.board, "List: words");

    for name in ["mottos", "sayings"] {
        upload(&host, name, ListKind::Phrases, "Break a leg").await.unwrap();
    }
    set_up(&host, list("mottos")).await;
    assert_eq!(list_of(caller(1), "wheel").await, "mottos");
    versions::delete(&host, &admin(), "mottos").await.unwrap();
    assert_says(&set_up(&host, ChannelSetupChange::default()).await, "the server's default");
    let unknown = channel_setup::change(&host, &admin(), list("mottos")).await;
    assert_eq!(refusal(unknown), ListRefusal::NoSuchList("mottos".into()).into());
}

#[tokio::test]
async fn a_waiting_game_never_expires_and_is_not_the_first_movers_to_end() {
    let (host, database, game) = with_a_waiting_game().await;
    membership::bot_added_to(&host, GUILD).await.unwrap();
    let year = 365 * DAY;
    cleanup::clean_up(&host, NOON + year).await.unwrap();
    let host = restart(host, &database).await;
    assert!(refill(&host, NOON + year).await.is_none());
    let quit = async |number| {
        moves::act(&host, &later(number, year), None, Action::Quit { as_moderator: false }).await
    };
    assert_eq!(refusal(quit(1).await), TableRefusal::NotStartedYet.into());

    let moved = play(&host, later(2, year), Move::Hint).await.unwrap();
    assert!(moved.game.id == game && !moved.is_waiting && moved.new_turn.is_none());
    assert_eq!(
        refusal(start_game(&host, &later(1, year), ghost("open")).await),
        HostRefusal::ChannelBusy.into()
    );
    let host = restart(host, &database).await;
    for number in [1, 2] {
        let quit =
            moves::act(&host, &later(number, year), None, Action::Quit { as_moderator: false })
                .await;
        assert_eq!(refusal(quit), TableRefusal::MayNotQuit { minutes: 10 }.into());
    }
    // Alone, they still need no cooldown after a miss.
    for miss in ['q', 'w'] {
        play(&host, later(2, year), letter(miss)).await.unwrap();
    }
}

#[tokio::test]
async fn a_waiting_game_whose_word_is_blocked_is_dealt_anew() {
    let (host, _database, game) = with_a_waiting_game().await;
    let word = secret_of(&store(&host).game(game).await.unwrap().unwrap());
    for (blocked, is_its_word) in [("turnip", false), (&word, true)] {
        moderation::block(&host, &moderator_elsewhere(), blocked).await.unwrap();
        assert_eq!(is_removed(&host, game).await, is_its_word);
    }
    let next = refill(&host, NOON).await.unwrap().game.id;
    assert_ne!(secret_of(&store(&host).game(next).await.unwrap().unwrap()), word);
}

#[tokio::test]
async fn another_follows_however_a_game_ends_but_not_between_rounds() {
    let (host, database, _) = with_a_waiting_game().await;
    win(&host, caller(1)).await;
    assert!(refill(&host, NOON + PAUSE / 2).await.is_none());
    assert_says(&refill(&host, NOON + PAUSE).await.unwrap().board, "up for grabs");
    assert_says(&standings::profile(&host, &caller(1), &player(1)).await.unwrap(), "9 points");

    expulsions::remove_channel_games(&host, &admin()).await.unwrap();
    refill(&host, NOON + PAUSE).await.unwrap();

    start_game(&host, &caller(1), start_options("ghost", json!({ "rounds": 2 }))).await.unwrap();
    win(&host, caller(1)).await;
    assert!(refill(&host, NOON + PAUSE).await.is_none());
    win(&host, caller(1)).await;
    let host = restart(host, &database).await;
    let after_podium = Duration::from_mins(2);
    assert!(refill(&host, NOON + after_podium - PAUSE).await.is_none());
    refill(&host, NOON + after_podium).await.unwrap();

    play(&host, later(1, after_podium), letter('x')).await.unwrap();
    cleanup::clean_up(&host, NOON + after_podium + DAY).await.unwrap();
    refill(&host, NOON + after_podium + DAY).await.unwrap();
    assert!(refill(&host, NOON + 2 * DAY).await.is_none());
}

#[tokio::test]
async fn it_gives_way_to_a_lobby_and_comes_back_when_that_lapses() {
    let (host, _database, waiting) = with_a_waiting_game().await;
    let lobby = open_lobby(&host, &caller(1)).await.unwrap();
    assert!(is_removed(&host, waiting).await);
    assert!(refill(&host, NOON + PAUSE).await.is_none());
    let lapse = NOON + Duration::from_mins(15);
    view_at(&host, lobby.job, lapse).await.unwrap();
    refill(&host, lapse).await.unwrap();
}

#[tokio::test]
async fn it_waits_for_a_lobbys_race_and_for_two_minutes_after_its_podium() {
    let (host, _database, _) = with_a_waiting_game().await;
    let race = start_from(&host, &caller(1), gather(&host, 1, &["game:race"]).await).await;
    let minutes = Duration::from_mins;
    assert!(refill(&host, NOON).await.is_none());
    races::finish(&host, &later(1, minutes(1)), race.race().unwrap()).await.unwrap();
    assert!(refill(&host, NOON + minutes(2)).await.is_none());
    refill(&host, NOON + minutes(3)).await.unwrap();
}

#[tokio::test]
async fn it_comes_back_once_the_clean_up_has_deleted_a_game_that_no_one_played() {
    let (host, _database, _) = with_a_waiting_game().await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    assert!(refill(&host, NOON + PAUSE).await.is_none());
    cleanup::clean_up(&host, NOON + DAY).await.unwrap();
    assert!(refill(&host, NOON + DAY).await.is_some());
}

#[tokio::test]
async fn it_gives_way_to_any_start_that_is_not_refused() {
    let (host, database, waiting) = with_a_waiting_game().await;
    assert!(
        start_game(&host, &caller(1), start_options("challenge", json!({ "secret": "ёж" })))
            .await
            .is_err()
    );
    assert_eq!(starts::precheck_channel_is_free(&host, &caller(1)).await, Ok(()));
    start_game(&host, &caller(1), ghost("race")).await.unwrap();
    assert!(races::show(&host, &caller(1)).await.unwrap().is_some());

    assert!(!is_removed(&host, waiting).await);
    start_game(&host, &caller(1), start_options("wheel", json!({}))).await.unwrap();
    assert!(is_removed(&host, waiting).await);
    assert!(refill(&host, NOON + DAY / 2).await.is_none());
    assert_eq!([database.count("games").await, database.count("results").await], [1, 0]);
}

#[tokio::test]
async fn a_new_list_replaces_it_and_turning_it_off_takes_only_an_untouched_one() {
    let (host, _database, first) = with_a_waiting_game().await;
    let later_recap = ChannelSetupChange { hour: Some(9), ..ChannelSetupChange::default() };
    set_up(&host, later_recap).await;
    assert!(!is_removed(&host, first).await);
    let mut waiting = first;
    // Autoplay is turned on again where its board has been deleted.
    for change in [list("food"), autoplay(true)] {
        set_up(&host, change).await;
        assert!(is_removed(&host, waiting).await);
        waiting = refill(&host, NOON).await.unwrap().game.id;
    }
    set_up(&host, autoplay(false)).await;
    assert!(is_removed(&host, waiting).await);
    assert!(refill(&host, NOON + DAY).await.is_none());

    set_up(&host, autoplay(true)).await;
    refill(&host, NOON).await.unwrap();
    play(&host, caller(1), Move::Hint).await.unwrap();
    set_up(&host, autoplay(false)).await;
    win(&host, caller(1)).await;
    assert!(refill(&host, NOON + DAY).await.is_none());
}

#[tokio::test]
async fn a_channel_that_is_gone_closed_or_out_of_words_is_turned_off_and_says_why() {
    let (host, _database) = host_with("jazz").await;
    let everything =
        ChannelSetupChange { autoplay: Some(true), recap: Some(true), ..list("words") };
    let shown_elsewhere = async || {
        let admin = Caller { channel: ChannelId(2), ..admin() };
        channel_setup::change(&host, &admin, ChannelSetupChange::default()).await.unwrap()
    };
    set_up(&host, everything.clone()).await;
    refill(&host, NOON).await.unwrap();
    channel_setup::stop(&host, GUILD, CHANNEL, StopReason::Closed, NOON).await.unwrap();
    let page = set_up(&host, ChannelSetupChange::default()).await;
    for part in ["List: **words**", "Autoplay is off", "recap is off", "didn't let me post"] {
        assert_says(&page, part);
    }
    assert_eq!(refusal(moves::show(&host, &caller(1)).await), HostRefusal::NoGame.into());

    assert!(!set_up(&host, everything.clone()).await.text.contains("⚠️"));
    moderation::block(&host, &admin(), "jazz").await.unwrap();
    assert!(refill(&host, NOON).await.is_none());
    assert_says(
        &shown_elsewhere().await,
        "posted in <#1>. To move it here, run `/setup recap: true`.\n⚠️ Autoplay in <#1>",
    );

    set_up(&host, everything).await;
    cleanup::channel_deleted(&host, GUILD, CHANNEL, NOON).await.unwrap();
    assert_says(&shown_elsewhere().await, "that channel was deleted");
    assert!(refill(&host, NOON).await.is_none());
    assert!(recap_at(&host, NOON + DAY).await.is_none());
}

#[tokio::test]
async fn an_hour_out_of_range_and_a_channel_too_many_are_refused() {
    let (host, _database) = host_with("jazz").await;
    for hour in [-1, 0, 24, 257] {
        let change = ChannelSetupChange { hour: Some(hour), ..autoplay(true) };
        assert_eq!(
            refusal(channel_setup::change(&host, &admin(), change).await),
            ChannelSetupRefusal::HourOutOfRange.into()
        );
    }
    assert_says(&set_up(&host, ChannelSetupChange::default()).await, "Autoplay is off");
    let change_in = async |channel, name| {
        channel_setup::change(&host, &Caller { channel: ChannelId(channel), ..admin() }, list(name))
            .await
    };
    for channel in 1..=50 {
        change_in(channel, "food").await.unwrap();
    }
    assert_eq!(refusal(change_in(51, "food").await), ChannelSetupRefusal::TooManyChannels.into());
    change_in(50, "built-in").await.unwrap();
    change_in(51, "food").await.unwrap();
}

#[tokio::test]
async fn a_thread_is_permitted_once_a_request_ten_times_a_player_and_uses_up_no_word() {
    let (host, database) = host_with("jazz").await;
    let unknown = start_options("ghost", json!({ "list": "none" }));
    assert_eq!(
        refusal(threads::authorize_thread(&host, &caller(1), StartRequest::New(unknown)).await),
        ListRefusal::NoSuchList("none".into()).into()
    );
    for _ in 0..9 {
        let asker = caller(1);
        threads::authorize_thread(&host, &asker, StartRequest::New(ghost("open"))).await.unwrap();
        assert!(matches!(
            threads::authorize_thread(&host, &asker, StartRequest::New(ghost("open"))).await,
            Err(Error::Duplicate)
        ));
    }
    threads::authorize_thread(&host, &caller(1), StartRequest::New(ghost("race"))).await.unwrap();
    let too_many = HostRefusal::TooManyThreads { limit: 10, minutes: 10 };
    assert_eq!(
        refusal(
            threads::authorize_thread(&host, &caller(1), StartRequest::New(ghost("open"))).await
        ),
        too_many.into()
    );
    for asker in [caller(2), later(1, Duration::from_mins(10))] {
        threads::authorize_thread(&host, &asker, StartRequest::New(ghost("open"))).await.unwrap();
    }
    cleanup::clean_up(&host, NOON + DAY).await.unwrap();
    assert_eq!([database.count("decks").await, database.count("thread_requests").await], [0, 0]);
}
