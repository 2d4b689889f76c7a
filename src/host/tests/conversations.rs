//! Direct messages, group messages and the channels of servers that lack the app.

use super::*;
use crate::{channel_setup::ChannelSetupChange, words::ListRefusal};

const MINUTE: Duration = Duration::from_mins(1);
const GROUP: GuildId = GuildId::without_bot(ChannelId(5));

/// Builds a request from player `number` in a group message, made `wait` after noon.
fn in_group(number: u64, wait: Duration) -> Caller {
    let admin = Caller { player: player(number), now: NOON + wait, ..admin() };
    Caller { guild: GROUP, channel: ChannelId(5), bot_may_post: false, ..admin }
}

fn in_private(number: u64) -> Caller {
    Caller { guild: DIRECT_MESSAGE, channel: ChannelId(8), player: player(number), ..admin() }
}

/// Builds a request in channel 1 from a member who has brought the app to a server that lacks it.
fn visitor(number: u64) -> Caller {
    Caller { guild: GuildId::without_bot(CHANNEL), bot_may_post: false, ..caller(number) }
}

async fn paste(host: &Host, caller: &Caller, name: &str, text: &str) -> Result<Page, Error> {
    let (name, kind) = (ListName::new(name), Some(ListKind::Words));
    let options = UploadOptions { name, kind, ..UploadOptions::default() };
    uploads::upload(host, caller, options, "list.txt".into(), async { Ok(text.into()) }).await
}

/// Opens a host on which players 1 to 3 take turns on JAZZ in the group, player 1 first.
async fn group_in_turns(rounds: usize) -> (Host, Database, GameRef) {
    let (host, database) = host_with("owl").await;
    let at_noon = |number| in_group(number, Duration::ZERO);
    paste(&host, &at_noon(1), "ours", "jazz").await.unwrap();
    let options = start_options("ghost", json!({ "mode": "turns", "rounds": rounds }));
    let game = start_game(&host, &at_noon(1), options).await.unwrap().game;
    for number in [2, 3] {
        moves::act(&host, &at_noon(number), Some(game), Action::Join).await.unwrap();
    }
    (host, database, game)
}

#[tokio::test]
async fn each_has_its_own_lists_daily_word_and_standings() {
    let (host, _database) = host_with("owl").await;
    let callers: [&dyn Fn() -> Caller; 2] = [&|| in_group(1, Duration::ZERO), &|| in_private(1)];
    for (caller, name) in callers.into_iter().zip(["ours", "mine"]) {
        assert_says(&profile_at(&host, caller()).await, "No games here yet");
        assert_says(&browse::overview(&host, &caller(), 0).await.unwrap(), "None yet");
        paste(&host, &caller(), name, &words_worth_nine().join("\n")).await.unwrap();
        assert_says(&open_daily(&host, &caller()).await.0.board, &format!("List: {name}"));
        play_daily(&host, caller(), 0).await;
        win_alone(&host, caller()).await;
        assert_says(&profile_at(&host, caller()).await, "Daily streak: 1");
        assert_says(&leaderboard_of(&host, &caller(), Period::All).await, "18 points, 2 wins");
    }
    assert_says(&profile_at(&host, caller(1)).await, "No games here yet");
}

#[tokio::test]
async fn its_lists_hold_one_mebibyte() {
    let (host, _database) = host_with("owl").await;
    let tail = "Q".repeat(20);
    let words: Vec<String> = numbered_words(676);
    let combine = |first| words.iter().map(move |second| format!("{first}{second}"));
    let lines: Vec<String> = words[..25].iter().flat_map(combine).collect();
    let half = lines.join(&format!("{tail}\n"));
    for name in ["first", "second"] {
        paste(&host, &in_private(1), name, &half).await.unwrap();
    }
    let third = paste(&host, &in_private(1), "third", &half).await;
    assert_eq!(refusal(third), ListRefusal::TooLarge { quota: 1 << 20 }.into());
    for name in ["first", "second", "third"] {
        paste(&host, &admin(), name, &half).await.unwrap();
    }
}

#[tokio::test]
async fn setup_moderation_and_threads_stay_with_servers() {
    let (host, _database) = host_with("owl").await;
    let caller = in_group(1, Duration::ZERO);
    let refusals = [
        refusal(channel_setup::change(&host, &caller, ChannelSetupChange::default()).await),
        refusal(moderation::ban(&host, &caller, &player(2)).await),
        refusal(moderation::reset(&host, &caller, None).await),
        refusal(threads::authorize_thread(&host, &caller, StartRequest::New(ghost("open"))).await),
    ];
    assert_eq!(refusals.map(|refusal| refusal.label()), ["needs-server"; 4]);
}

#[tokio::test]
async fn a_visitor_reaches_nothing_that_the_server_left_in_the_channel() {
    let (host, _database) = host_with_points().await;
    let marathon = || start_options("marathon", json!({ "list": "animals" }));
    start_game(&host, &caller(1), marathon()).await.unwrap();
    win(&host, caller(1)).await;
    let finished = quit(&host).await.game;
    let race = start_game(&host, &caller(1), ghost("race")).await.unwrap().race().unwrap();
    let running = start_game(&host, &caller(1), ghost("open")).await.unwrap().game;

    let gone = Refusal::from(HostRefusal::GameGone);
    assert_eq!(refusal(match_reports::report(&host, &visitor(1), finished).await), gone);
    assert_eq!(
        refusal(racers::open_board(&host, &visitor(1), race, WantedBoard::Next).await),
        gone
    );
    let pressed = moves::act(&host, &visitor(1), Some(running), Action::Play(letter('x'))).await;
    assert_eq!(refusal(pressed), HostRefusal::ServersOwnGame.into());
    assert_eq!(moves::show(&host, &caller(1)).await.unwrap().game, running);

    // The server's game gives way once it has stalled.
    let late_visitor = || Caller { now: NOON + 10 * MINUTE, ..visitor(1) };
    let list = start_options("ghost", json!({ "list": "words" }));
    assert_eq!(refusal(start_game(&host, &late_visitor(), list).await).label(), "no-such-list");
    assert_says(&start_game(&host, &late_visitor(), marathon()).await.unwrap().board, "Record: 0");

    // Once the app is added, the visitors' game goes on, and the server's record is still there.
    assert_says(&next_board(win(&host, caller(1)).await).board, "Word 2");
    quit(&host).await;
    assert_says(&start_game(&host, &caller(1), marathon()).await.unwrap().board, "Record: 1");
}

#[tokio::test]
async fn a_visitor_neither_sees_nor_changes_the_servers_lobby() {
    let (host, _database) = host_with_points().await;
    let lobby = gather(&host, 2, &[]).await;
    let refusals = [
        refusal(lobby_actions::show(&host, &visitor(1)).await),
        refusal(lobby_actions::act(&host, &visitor(3), lobby, LobbyAction::Join).await),
        refusal(lobby_starts::start_game(&host, &visitor(1), lobby).await),
        refusal(moves::act(&host, &visitor(2), None, Action::Leave).await),
    ];
    assert_eq!(refusals.map(|refusal| refusal.label()), ["servers-own-game"; 4]);
    let after_it_lapsed = Caller { now: NOON + 15 * MINUTE, ..visitor(1) };
    assert!(!open_lobby(&host, &after_it_lapsed).await.unwrap().board.text.contains("List: words"));
}

#[tokio::test]
async fn an_overdue_turn_is_skipped_by_the_next_press_of_someone_else() {
    let (host, _database, game) = group_in_turns(1).await;
    let press = async |number, minutes, typed| {
        let caller = in_group(number, minutes * MINUTE);
        moves::act(&host, &caller, Some(game), Action::Play(letter(typed))).await
    };
    assert_eq!(refusal(press(2, 0, 'j').await).label(), "not-your-turn");
    assert_eq!(due(&host, NOON + 60 * MINUTE).await, []);

    // The next player's press skips the turn and is played. It may open the form, too.
    assert_eq!(moves::precheck(&host, &in_group(2, 2 * MINUTE), game).await, Ok(()));
    let played = press(2, 2, 'j').await.unwrap();
    for part in ["`J _ _ _`", "**P1** ran out of time", "Turn: <@3>"] {
        assert_says(&played.board, part);
    }
    // Anyone else's press only skips it.
    let skipped = press(2, 4, 'z').await.unwrap();
    for part in ["`J _ _ _`", "**P3** ran out of time", "Turn: <@1>"] {
        assert_says(&skipped.board, part);
    }
    assert_eq!(skipped.new_turn, Some(Side::Player(PlayerId(1))));
    // Someone who is late for their own turn still has it.
    let late = press(1, 60, 'z').await.unwrap().board;
    assert!(late.text.contains("`J _ Z Z`") && !late.text.contains("ran out"), "{}", late.text);
}

#[tokio::test]
async fn a_match_that_ended_idle_shows_its_podium_at_the_next_press() {
    let (host, _database, _) = group_in_turns(2).await;
    let second = next_board(win(&host, in_group(1, Duration::ZERO)).await);
    assert!(view_at(&host, second.job, NOON + DAY).await.unwrap().is_over);
    let late = in_group(2, 2 * DAY);
    let ending = moves::act(&host, &late, Some(second.game), Action::Play(letter('a'))).await;
    assert_says(&podium(ending.unwrap()).page, "🥇 **P1**");
}

#[tokio::test]
async fn forget_reaches_every_conversation_and_erases_ones_direct_message_whole() {
    let (host, database) = host_with("owl").await;
    let others = || Caller { guild: GuildId::of_direct_message(ChannelId(9)), ..in_private(2) };
    paste(&host, &others(), "theirs", "elk").await.unwrap();
    paste(&host, &in_private(1), "mine", "elk").await.unwrap();
    paste(&host, &in_group(1, Duration::ZERO), "ours", "elk").await.unwrap();
    for caller in [in_private(1), in_group(1, Duration::ZERO), visitor(1)] {
        win_alone(&host, caller).await;
    }
    assert_eq!(database.count("results").await, 3);

    finished_games::forget(&host, &caller(1)).await.unwrap();
    for rows in ["results", "players", "guilds WHERE owner = 1", "lists WHERE name = 'mine'"] {
        assert_eq!(database.count(rows).await, 0, "{rows}");
    }
    assert_eq!(database.count("list_chunks").await, 3);
    assert_says(&browse::overview(&host, &in_private(1), 0).await.unwrap(), "None yet");
}

#[tokio::test]
async fn it_is_erased_after_a_year_without_use() {
    let (host, database) = host_with("owl").await;
    membership::bot_added_to(&host, GUILD).await.unwrap();
    win_alone(&host, in_private(1)).await;
    win_alone(&host, in_group(1, 10 * DAY)).await;
    for (days, left) in [(364, 2), (365, 1), (375, 0)] {
        cleanup::clean_up(&host, NOON + days * DAY).await.unwrap();
        for rows in ["guilds WHERE id < 0", "results", "decks"] {
            assert_eq!(database.count(rows).await, left, "{rows} after {days} days");
        }
    }
}
