//! Tests `/practice`: which words it deals, when they come back, and what it leaves alone.

use super::*;
use crate::words::ListRefusal;

async fn practise(host: &Host, player: &Caller) -> Result<View, Error> {
    let player = Caller { request: RequestId(rand::random()), ..player.clone() };
    practice::start(host, &player, ListRequest::Default, UnfinishedRun::Resume).await
}

async fn word_of(host: &Host, view: &View) -> String {
    secret_of(&store(host).game(view.game.id).await.unwrap().unwrap())
}

/// Plays player 1's run from `board` to its end, with the given wrong letters on its first words.
/// Returns the words in order, and the last board.
async fn finish_run(host: &Host, mut board: View, misses: &[&str]) -> (Vec<String>, Page) {
    let mut words = Vec::new();
    loop {
        let misses = misses.get(words.len()).copied().unwrap_or_default();
        let (word, end) = play_word(host, &caller(1), board.game, misses).await;
        words.push(word);
        if !end.board.buttons.contains(&crate::table::NEXT) {
            return (words, end.board);
        }
        board = practice::next_word(host, &caller(1)).await.unwrap();
    }
}

#[tokio::test]
async fn a_word_with_two_misses_comes_back_within_five_until_it_is_right() {
    let (host, database) = host_for_a_class().await;
    let board = practise(&host, &caller(1)).await.unwrap();
    assert_eq!(board.viewer, Viewer::Only(PlayerId(1)));
    let (words, end) = finish_run(&host, board, &[SIX_MISSES, "MN", "M", "", "MN"]).await;
    let places = |word: &String| -> Vec<usize> {
        (0..words.len()).filter(|&at| words[at] == *word).collect()
    };
    assert_eq!(
        [places(&words[0]), places(&words[1]), places(&words[2])],
        [vec![0, 4, 8], vec![1, 5], vec![2]]
    );
    assert_eq!(words.len(), 13);
    assert_says(&end, "You now know 10 of 30 words in **words**");
    assert_eq!([database.count("games").await, database.count("entry_results").await], [1, 10]);
}

#[tokio::test]
async fn practice_gives_no_points_and_touches_no_streak_and_no_deck() {
    let (host, database) = host_for_a_class().await;
    win_alone(&host, caller(1)).await;
    let (profile, decks) = (profile_at(&host, caller(1)).await.text, "decks WHERE revision = 1");
    finish_run(&host, practise(&host, &caller(1)).await.unwrap(), &[SIX_MISSES]).await;
    assert_eq!(profile_at(&host, caller(1)).await.text, profile);
    assert_eq!([database.count("results").await, database.count(decks).await], [1, 1]);
}

#[tokio::test]
async fn a_word_that_was_lost_in_any_game_comes_first_even_after_an_edit() {
    let (host, _database) = host_for_a_class().await;
    let game = start_game(&host, &caller(1), ghost("open")).await.unwrap().game;
    let (lost, _) = play_word(&host, &caller(1), game, SIX_MISSES).await;
    edits::add(&host, &admin(), "words", "zebra".into()).await.unwrap();
    assert_eq!(word_of(&host, &practise(&host, &caller(1)).await.unwrap()).await, lost);
}

#[tokio::test]
async fn a_word_that_someone_else_solved_is_missed_only_by_those_who_had_trouble() {
    let (host, database) = host_for_a_class().await;
    start_game(&host, &caller(1), ghost("open")).await.unwrap();
    play(&host, caller(1), Move::Hint).await.unwrap();
    play(&host, caller(2), letter('m')).await.unwrap();
    win(&host, caller(3)).await;
    for (rows, count) in
        [("player = 1 AND is_known = 0", 1), ("player = 2", 0), ("is_known = 1", 1)]
    {
        assert_eq!(database.count(&format!("entry_results WHERE {rows}")).await, count, "{rows}");
    }
}

#[tokio::test]
async fn a_game_that_expires_later_does_not_undo_what_was_learned_since() {
    let (host, database) = host_with("jazz").await;
    start_game(&host, &caller(1), ghost("solo")).await.unwrap();
    play(&host, caller(1), letter('m')).await.unwrap();
    let learner = later(1, Duration::from_hours(1));
    play_word(&host, &learner, practise(&host, &learner).await.unwrap().game, "").await;
    cleanup::clean_up(&host, NOON + 2 * DAY).await.unwrap();
    assert_eq!(database.count("entry_results WHERE played = 2 AND is_known = 1").await, 1);
}

#[tokio::test]
async fn a_run_is_resumed_after_a_restart_and_replaced_for_another_list_or_after_a_day() {
    let (host, database) = host_for_a_class().await;
    let first = practise(&host, &caller(1)).await.unwrap().game;
    play(&host, caller(1), letter('m')).await.unwrap();
    let host = restart(host, &database).await;
    let resumed = practise(&host, &at(2, 1)).await.unwrap();
    assert_eq!(resumed.game, first);
    assert_says(&resumed.board, "~~M~~");

    let animals = ListRequest::Named("animals".into());
    let other = practice::start(&host, &caller(1), animals, UnfinishedRun::Resume).await.unwrap();
    assert_says(&other.board, "Clue: ");
    assert_eq!(database.count("entry_results WHERE list = 'words' AND is_known = 0").await, 1);
    for days in [1, 9] {
        let player = later(1, days * DAY);
        let view = practise(&host, &player).await.unwrap();
        assert_says(&view.board, "Word 1 of 10");
        play_word(&host, &player, view.game, "").await;
    }
    assert_eq!(database.count("games").await, 1);
}

#[tokio::test]
async fn practice_deals_no_word_of_a_running_race_or_the_daily_word() {
    let (host, _database) = host_with("cat\ndog\nowl").await;
    deal_daily(&host, "OWL").await;
    let board = practise(&host, &caller(1)).await.unwrap();
    assert_says(&board.board, "Word 1 of 2");
    play_word(&host, &caller(1), board.game, "zy").await;

    start_game(&host, &admin(), long_race(2)).await.unwrap();
    let end = practice::next_word(&host, &caller(1)).await.unwrap();
    assert_eq!(end.game, board.game);
    assert_says(&end.board, "You now know 0 of 3");
    let all_held = ListRefusal::AllReserved("words".into());
    assert_eq!(refusal(practise(&host, &caller(1)).await), all_held.into());
}

#[tokio::test]
async fn a_run_ends_even_if_its_word_is_never_right() {
    let (host, _database) = host_with("jazz").await;
    let board = practise(&host, &caller(1)).await.unwrap();
    let (words, end) = finish_run(&host, board, &["MN"; 250]).await;
    assert_eq!(words.len(), 200);
    assert!(end.text.contains("You now know 0 of 1") && !end.text.contains("come back"));
}

#[tokio::test]
async fn a_conversation_has_its_own_practice_and_forget_erases_a_run() {
    let (host, database) = host_with("jazz").await;
    let in_a_group = Caller { guild: GuildId::without_bot(ChannelId(9)), ..at(9, 1) };
    for player in [caller(1), in_a_group.clone()] {
        let board = practise(&host, &player).await.unwrap();
        play_word(&host, &player, board.game, "").await;
    }
    assert_says(&practice::next_word(&host, &in_a_group).await.unwrap().board, "Word 2 of 10");
    assert_eq!([database.count("games").await, database.count("entry_results").await], [2, 2]);
    finished_games::forget(&host, &caller(1)).await.unwrap();
    for table in ["games", "entry_results", "players", "boards_in_use"] {
        assert_eq!(database.count(table).await, 0, "{table}");
    }
    assert_eq!(
        refusal(practice::next_word(&host, &caller(1)).await),
        HostRefusal::PracticeGone.into()
    );
}

#[tokio::test]
async fn an_answer_without_its_accents_wins_but_the_word_comes_back() {
    let (host, _database) = host_with("jazz").await;
    let options = UploadOptions { alphabet: "es".parse().ok(), ..UploadOptions::default() };
    let file = async { Ok("papá".into()) };
    uploads::upload(&host, &admin(), options, "a.txt".into(), file).await.unwrap();
    practise(&host, &caller(1)).await.unwrap();
    let board = play(&host, caller(1), solve("papa")).await.unwrap().board;
    assert!(board.text.contains("won") && board.text.contains("will come back"), "{}", board.text);
    practice::next_word(&host, &caller(1)).await.unwrap();
    assert_says(&play(&host, caller(1), solve("papá")).await.unwrap().board, "You now know 1 of 1");
}
