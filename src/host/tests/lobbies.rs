//! A lobby in its channel: how it holds it, starts its game, lapses, and comes back after a podium.

use super::*;
use crate::testing::written;

const MINUTE: Duration = Duration::from_mins(1);

async fn bring(host: &Host, caller: &Caller, lobby: GameId, secret: &str) -> Result<View, Error> {
    lobby_actions::act(host, caller, lobby, LobbyAction::SetWord(written(secret, ""))).await
}

async fn lobby_page(host: &Host) -> Page {
    lobby_actions::show(host, &caller(1)).await.unwrap().unwrap().board
}

#[tokio::test]
async fn it_holds_the_channel_through_a_restart_and_takes_typed_commands() {
    let (host, database) = host_with("jazz").await;
    let lobby = gather(&host, 2, &[]).await;
    let host = restart(host, &database).await;
    assert_eq!(due(&host, NOON).await, [Job::Lobby(lobby)]);
    let busy = HostRefusal::LobbyOpen.into();
    assert_eq!(refusal(start_game(&host, &caller(3), ghost("open")).await), busy);
    assert_eq!(refusal(open_lobby(&host, &caller(3)).await), busy);
    assert_eq!(starts::precheck_channel_is_free(&host, &caller(3)).await, Err(busy));
    assert_eq!(refusal(play(&host, caller(1), letter('j')).await).label(), "lobby-not-started");

    let typed = async |number, action| moves::act(&host, &caller(number), None, action).await;
    typed(3, Action::Join).await.unwrap();
    assert_says(&typed(2, Action::Leave).await.unwrap().board, "Players (2): **P1**, **P3**");
    let quit = Action::Quit { as_moderator: false };
    assert_eq!(refusal(typed(3, quit.clone()).await).label(), "not-your-lobby");
    assert!(typed(1, quit).await.unwrap().is_over);
    let late = lobby_starts::start_game(&host, &caller(1), lobby).await;
    assert_eq!(refusal(late).label(), "lobby-closed");
    start_game(&host, &caller(3), ghost("open")).await.unwrap();
    assert_eq!(refusal(open_lobby(&host, &caller(1)).await), HostRefusal::ChannelBusy.into());
}

#[tokio::test]
async fn it_lapses_fifteen_minutes_after_its_last_use_and_is_then_deleted() {
    let (host, database) = host_with("jazz").await;
    let lobby = gather(&host, 1, &[]).await;
    lobby_actions::act(&host, &later(2, 10 * MINUTE), lobby, LobbyAction::Join).await.unwrap();
    let job = Job::Lobby(lobby);
    assert!(!view_at(&host, job, NOON + 24 * MINUTE).await.unwrap().is_over);
    cleanup::clean_up(&host, NOON + 24 * MINUTE).await.unwrap();
    let lapsed = view_at(&host, job, NOON + 25 * MINUTE).await.unwrap();
    assert!(lapsed.is_over && lapsed.follow_up.is_none() && !lapsed.has_announcement);
    assert!(lapsed.board.buttons.is_empty() && lapsed.board.menus.is_empty());
    run_job(&host, job, NOON + 25 * MINUTE).await;
    cleanup::clean_up(&host, NOON + 25 * MINUTE).await.unwrap();
    assert_eq!(database.count("lobbies").await, 0);
}

#[tokio::test]
async fn a_lapsed_or_damaged_lobby_frees_the_channel_without_its_job() {
    let (host, database) = host_with("jazz").await;
    gather(&host, 1, &[]).await;
    open_lobby(&host, &later(2, 15 * MINUTE)).await.unwrap();
    database.run("UPDATE lobbies SET state = '{'").await;
    start_game(&host, &later(2, 15 * MINUTE), ghost("open")).await.unwrap();
}

#[tokio::test]
async fn a_request_that_reaches_two_processes_is_applied_once() {
    let (host, _database) = host_with("jazz").await;
    let (opener, joiner) = (caller(1), caller(2));
    let lobby = open_lobby(&host, &opener).await.unwrap().game.id;
    assert!(matches!(open_lobby(&host, &opener).await, Err(Error::Duplicate)));
    let join = async || lobby_actions::act(&host, &joiner, lobby, LobbyAction::Join).await;
    join().await.unwrap();
    assert!(matches!(join().await, Err(Error::Duplicate)));
}

#[tokio::test]
async fn a_refused_start_leaves_it_open_and_an_unshown_start_is_posted_by_the_jobs() {
    let (host, database) = host_with("jazz").await;
    let lobby = gather(&host, 2, &["list:gone"]).await;
    let refused = lobby_starts::start_game(&host, &caller(1), lobby).await;
    assert_eq!(refusal(refused).label(), "no-such-list");
    let choose = LobbyAction::Choose("list:words".parse().unwrap());
    lobby_actions::act(&host, &caller(1), lobby, choose).await.unwrap();
    let first = start_from(&host, &admin(), lobby).await;

    let host = restart(host, &database).await;
    assert!(view_at(&host, Job::Lobby(lobby), NOON).await.unwrap().is_over);
    assert_says(&view_at(&host, first.job, NOON).await.unwrap().board, "Word 1 of 5");
    let quit = moves::act(&host, &caller(1), None, Action::Quit { as_moderator: false }).await;
    assert!(quit.unwrap().is_over, "the opener runs it, whoever pressed Start");
}

#[tokio::test]
async fn another_game_has_the_same_people_and_choices_and_the_evenings_wins() {
    let (host, _database) = host_with("jazz").await;
    let lobby = gather(&host, 3, &["rounds:1", "pace:quick", "list:words"]).await;
    lobby_actions::act(&host, &caller(1), lobby, LobbyAction::Leave).await.unwrap();
    start_from(&host, &caller(1), lobby).await;
    let first = win(&host, caller(2)).await.game;
    let again = play_again(&host, &caller(2), first).await.unwrap();
    assert_says(&again.board, &(NOON + Duration::from_secs(20)).discord_countdown());
    play(&host, caller(3), letter('q')).await.unwrap();
    let second = win(&host, caller(2)).await.game;

    let page = another_game(&host, &caller(1), second).await.unwrap().board;
    assert_says(&page, "Turns · List: words · 1 word · 20 seconds a turn");
    assert_says(&page, "Players (2): **P3**, **P2**\n🏆 Wins tonight: **P2** 2\n");
    let tomorrow = another_game(&host, &later(4, DAY), second).await.unwrap().board;
    assert_says(&tomorrow, "Players (3): **P3**, **P2**, **P4**\n-# Press");
}

#[tokio::test]
async fn a_lobbys_race_is_its_openers_keeps_its_kicks_and_its_winner_joins_the_tally() {
    let (host, database) = host_with("jazz").await;
    let lobby = gather(&host, 4, &["game:race", "rounds:1"]).await;
    expulsions::kick(&host, &admin(), PlayerId(4)).await.unwrap();
    let view = start_from(&host, &admin(), lobby).await;
    let race = view.race().unwrap();
    let kicked = racers::open_board(&host, &caller(4), race, WantedBoard::Latest).await;
    assert_eq!(refusal(kicked), HostRefusal::OutOfRace.into());
    solve_next(&host, caller(2), race).await;
    enter(&host, caller(3), race, WantedBoard::Latest).await;
    races::finish(&host, &caller(1), race).await.unwrap();
    let page = another_game(&host, &caller(1), view.game).await.unwrap().board;
    assert_says(&page, "· Race");
    assert_says(&page, "Players (2): **P2**, **P3**\n🏆 Wins tonight: **P2** 1");
    finished_games::forget(&host, &caller(2)).await.unwrap();
    assert_eq!(database.count("match_wins").await, 0);
}

#[tokio::test]
async fn a_match_won_alone_is_no_win_and_teams_are_not_replayed_by_one() {
    let (host, database) = host_with("jazz").await;
    start_game(&host, &caller(1), start_options("ghost", json!({ "rounds": 1 }))).await.unwrap();
    win(&host, caller(1)).await;
    assert_eq!(database.count("match_wins").await, 0);

    start_from(&host, &caller(1), gather(&host, 2, &["mode:teams", "rounds:1"]).await).await;
    moves::act(&host, &caller(2), None, Action::Leave).await.unwrap();
    let end = win(&host, caller(1)).await.game;
    assert_eq!(refusal(play_again(&host, &caller(1), end).await).label(), "too-few-to-replay");
}

#[tokio::test]
async fn a_word_is_screened_like_a_challenge_when_it_is_brought_and_again_at_the_start() {
    let (host, _database) = host_with("jazz").await;
    let lobby = gather(&host, 1, &["game:party"]).await;
    for (secret, label) in
        [("bullshit", "offensive"), ("example.com", "link"), ("яблоко", "unplayable")]
    {
        assert_eq!(refusal(bring(&host, &caller(2), lobby, secret).await).label(), label);
    }
    let muted = Caller { may_write: false, ..caller(2) };
    assert_eq!(refusal(bring(&host, &muted, lobby, "otter").await).label(), "may-not-write");
    bring(&host, &caller(2), lobby, "otter").await.unwrap();
    bring(&host, &caller(3), lobby, "turnip").await.unwrap();
    moderation::block(&host, &admin(), "turnip").await.unwrap();

    let allow = |is_on| NewSettings { allows_challenges: Some(is_on), ..NewSettings::default() };
    settings::change(&host, &admin(), allow(false)).await.unwrap();
    let off = lobby_starts::start_game(&host, &caller(1), lobby).await;
    assert_eq!(refusal(off), HostRefusal::ChallengesOff.into());
    assert!(lobby_page(&host).await.menus[0].entries.iter().all(|entry| entry.label != "Party"));
    settings::change(&host, &admin(), allow(true)).await.unwrap();
    assert_says(
        &start_from(&host, &caller(1), lobby).await.board,
        "Word 1 of 1 · a challenge from **P2**",
    );
}

#[tokio::test]
async fn moderators_and_forget_reach_it() {
    let (host, database) = host_with("jazz").await;
    let lobby = gather(&host, 4, &["game:party"]).await;
    bring(&host, &caller(2), lobby, "otter").await.unwrap();
    finished_games::forget(&host, &at(7, 2)).await.unwrap();
    assert_eq!(database.count("lobbies WHERE state LIKE '%otter%' OR state LIKE '%P2%'").await, 0);
    moderation::ban(&host, &moderator_elsewhere(), &player(1)).await.unwrap();
    expulsions::kick(&host, &admin(), PlayerId(4)).await.unwrap();
    assert_says(&lobby_page(&host).await, "Players (1): **P3**");
    assert_says(&lobby_page(&host).await, "**P3** will press **Start**");
    assert_eq!(expulsions::remove_channel_games(&host, &admin()).await.unwrap(), [lobby]);
    assert_eq!(due(&host, NOON).await, [Job::Removal(lobby)]);

    gather(&host, 1, &[]).await;
    cleanup::channel_deleted(&host, GUILD, CHANNEL, NOON).await.unwrap();
    assert_eq!(database.count("lobbies").await, 0);
}

#[tokio::test]
async fn a_party_goes_on_when_the_setter_of_its_word_is_forgotten_and_gives_no_points() {
    let (host, database) = host_with_points().await;
    let lobby = gather(&host, 3, &["game:party"]).await;
    for (number, secret) in [(2, "otter"), (3, "badger")] {
        bring(&host, &caller(number), lobby, secret).await.unwrap();
    }
    start_from(&host, &caller(1), lobby).await;
    let first = store(&host).game_at(HERE).await.unwrap().unwrap();
    let setter = first.table.game.setter().unwrap();
    finished_games::forget(&host, &caller(setter.0)).await.unwrap();
    let with_their_word = format!("games WHERE state LIKE '%{}%'", secret_of(&first));
    assert_eq!(database.count(&with_their_word).await, 0);

    let second = store(&host).game_at(HERE).await.unwrap().unwrap();
    assert_says(&view_at(&host, Job::Game(second.id), NOON).await.unwrap().board, "Word 2 of 2");
    assert_says(&podium(win(&host, caller(1)).await).page, "🥇 **P1**");
    assert_eq!(database.count("results WHERE points <> 0").await, 0);
}

#[tokio::test]
async fn a_toss_up_runs_on_the_scheduler_and_the_next_round_is_due_at_once() {
    let (host, _database) = host_with("jazz").await;
    let first =
        start_from(&host, &caller(1), gather(&host, 2, &["game:wheel", "list:words"]).await).await;
    let mut now = NOON;
    for (seconds, blanks) in [(5, 3), (3, 2), (3, 1)] {
        now = now + Duration::from_secs(seconds);
        let view = view_at(&host, first.job, now).await.unwrap();
        assert_eq!(view.board.text.matches('_').count(), blanks);
        assert!(!view.has_announcement && view.turn.is_none());
    }
    now = now + Duration::from_secs(15);
    assert!(view_at(&host, first.job, now).await.unwrap().is_over);
    let next = store(&host).game_at(HERE).await.unwrap().unwrap();
    assert_says(&view_at(&host, Job::Game(next.id), now).await.unwrap().board, "Round 1 of 3");
}

#[tokio::test]
async fn a_show_has_no_toss_ups_where_the_bot_cannot_post_or_a_turn_takes_a_day() {
    for (bot_may_post, pace) in [(false, "pace:usual"), (true, "pace:day")] {
        let (host, _database) = host_with("jazz").await;
        let lobby = gather(&host, 2, &["game:wheel", "list:words", "rounds:1", pace]).await;
        let first = start_from(&host, &Caller { bot_may_post, ..caller(1) }, lobby).await;
        assert_says(&first.board, "Round 1 of 1");
        let next = next_board(play(&host, caller(1), solve("jazz")).await.unwrap());
        assert_says(&next.board, "Bonus round");
    }
}

#[tokio::test]
async fn a_slow_game_outlasts_the_clean_up_and_skips_after_a_day() {
    let (host, _database) = host_with("jazz").await;
    start_from(&host, &caller(1), gather(&host, 2, &["pace:day"]).await).await;
    cleanup::clean_up(&host, NOON + DAY + MINUTE).await.unwrap();
    assert_says(&skip(&host, CHANNEL, NOON + DAY + MINUTE).await.unwrap().board, "Turn: <@2>");
}

#[tokio::test]
async fn a_bare_wheel_that_is_joined_takes_its_later_phrases_from_the_deck() {
    let (host, _database) = host_with("jazz").await;
    upload(&host, "phrases", ListKind::Phrases, "a b\nc d\ne f\ng h").await.unwrap();
    let bare = || start_options("wheel", json!({}));

    start_game(&host, &caller(1), bare()).await.unwrap();
    moves::act(&host, &caller(2), None, Action::Join).await.unwrap();
    start_game(&host, &at(2, 1), bare()).await.unwrap();
    let other = store(&host).game_at(Place::Channel(ChannelId(2))).await.unwrap().unwrap();
    let here = store(&host).game_at(HERE).await.unwrap().unwrap();
    let stored = serde_json::to_string(&here.table).unwrap();
    for phrase in ["a b", "c d", "e f", "g h"] {
        assert_eq!(stored.contains(phrase), other.table.game.secret().text != phrase, "{stored}");
    }
}

#[tokio::test]
async fn a_race_is_an_admins_only_if_the_admin_is_its_opener() {
    for (presser, is_admins_race) in [(1, true), (99, false)] {
        let (host, _database) = host_with("jazz").await;
        let lobby = gather(&host, 2, &["game:race"]).await;
        let race = start_from(&host, &Caller { player: player(presser), ..admin() }, lobby).await;
        let stored = store(&host).race(race.race().unwrap()).await.unwrap().unwrap();
        assert_eq!(stored.race.setup.is_admins_race, is_admins_race);
    }
}
