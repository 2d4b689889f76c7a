//! A damaged row costs only itself.

use super::*;
use crate::{channel_setup::ChannelSetupChange, words::ListRefusal};

/// A host that has been restarted on a database in which `damage` was done.
async fn after(damage: &str, first: StartOptions) -> (Host, Database) {
    let (host, database) = host_with("jazz\nfizz").await;
    deal_daily(&host, "FIZZ").await;
    start_game(&host, &caller(1), first).await.unwrap();
    start_daily(&host, &caller(1)).await.unwrap();
    database.run(damage).await;
    (restart(host, &database).await, database)
}

#[tokio::test]
async fn a_game_that_cannot_be_read_frees_its_place_with_an_apology() {
    for damage in [
        "UPDATE games SET state = substr(state, 1, 50)",
        "UPDATE games SET state = REPLACE(state, 'starter', 'stutter')",
        "UPDATE games SET revision = 9",
        r#"UPDATE games SET state = REPLACE(state, '{"stored":{"name":"words","version":', '{"builtin":"x"},"lost":{"a":{"b":')"#,
    ] {
        let (host, _database) = after(damage, ghost("open")).await;
        assert_eq!(refusal(moves::show(&host, &caller(1)).await), HostRefusal::GameDamaged.into());
        start_game(&host, &caller(1), ghost("open")).await.unwrap();
        assert_eq!(refusal(start_daily(&host, &caller(1)).await), HostRefusal::GameDamaged.into());
        start_daily(&host, &caller(1)).await.unwrap();
    }
}

#[tokio::test]
async fn a_turns_clock_leaves_a_damaged_game_for_someone_who_can_be_told() {
    for damage in ["UPDATE games SET state = '{'", "DELETE FROM list_chunks"] {
        let (host, database) = host_with("jazz").await;
        start_game(&host, &caller(1), ghost("turns")).await.unwrap();
        let job = moves::act(&host, &caller(2), None, Action::Join).await.unwrap().job;
        database.run(damage).await;
        let host = restart(host, &database).await;
        assert!(run_job(&host, job, NOON + DAY / 4).await.is_none());
        assert_eq!(due(&host, NOON + DAY / 2).await, []);
        assert_eq!(refusal(moves::show(&host, &caller(1)).await), HostRefusal::GameDamaged.into());
    }
}

#[tokio::test]
async fn a_damaged_deck_daily_word_or_setting_is_replaced() {
    let damage = "UPDATE decks SET state = '{'; UPDATE daily_words SET word = '{';
        UPDATE guilds SET language = 'xx', turn_seconds = -1";
    let (host, _database) = after(damage, ghost("open")).await;
    for _ in 0..2 {
        quit(&host).await;
        start_game(&host, &caller(1), ghost("open")).await.unwrap();
    }
    assert_says(&start_daily(&host, &caller(2)).await.unwrap().board, "List: english");
    assert_says(
        &settings::change(&host, &admin(), NewSettings::default()).await.unwrap(),
        "60 seconds",
    );
}

#[tokio::test]
async fn a_damaged_list_is_named_ends_its_games_and_can_be_deleted() {
    for damage in [
        "DELETE FROM list_chunks",
        "UPDATE list_chunks SET lines = 'JAZZY'",
        "DELETE FROM list_versions",
        "UPDATE list_versions SET kind = 'riddles'",
        "UPDATE list_versions SET bytes = -1",
    ] {
        let (host, database) = after(damage, ghost("open")).await;
        assert_eq!(
            refusal(play(&host, caller(2), letter('z')).await),
            HostRefusal::GameDamaged.into()
        );
        assert_eq!(
            refusal(start_game(&host, &caller(1), ghost("open")).await),
            ListRefusal::Damaged("words".into()).into()
        );
        upload(&host, "pets", ListKind::Words, "cat").await.unwrap();
        assert_says(&browse::overview(&host, &admin(), 0).await.unwrap(), "**words**");
        versions::delete(&host, &admin(), "words").await.unwrap();
        assert_eq!(database.count("lists").await, 1, "{damage}");
        start_game(&host, &caller(1), ghost("open")).await.unwrap();
        assert_eq!(refusal(start_daily(&host, &caller(1)).await), HostRefusal::GameDamaged.into());
        assert_says(&start_daily(&host, &caller(1)).await.unwrap().board, "List: english");
    }
}

#[tokio::test]
async fn the_parts_of_damaged_settings_that_can_be_read_outlast_the_next_save() {
    let (host, database) = host_with("jazz").await;
    set_zone(&host, "2026-12-25 12:00", "Asia/Tokyo").await;
    for channel in [1, 2] {
        let list = Some(Some("food".into()));
        let change = ChannelSetupChange { list, autoplay: Some(true), hour: Some(9), recap: None };
        channel_setup::change(&host, &Caller { channel: ChannelId(channel), ..admin() }, change)
            .await
            .unwrap();
    }
    let damage = r#"UPDATE guilds SET calendar = REPLACE(calendar, '"held":null', '"held":7'),
        routines = REPLACE(REPLACE(routines, '"2":{"list":"food"', '"2":{"list":[]'), '"en"', '"xx"')"#;
    database.run(damage).await;
    assert_eq!(
        database.count("guilds WHERE calendar LIKE '%:7,%' AND routines LIKE '%[]%xx%'").await,
        1
    );

    let host = restart(host, &database).await;
    let new = NewSettings { allows_challenges: Some(false), ..NewSettings::default() };
    assert_says(&settings::change(&host, &admin(), new).await.unwrap(), "Tokyo");
    let channel_setups = store(&host).settings(GUILD).await.unwrap().channel_setups;
    let kept: Vec<_> =
        channel_setups.all().map(|(_, it)| (it.list.as_deref(), it.autoplay)).collect();
    assert_eq!((kept, channel_setups.recap_hour()), (vec![(Some("food"), true), (None, true)], 9));
}

#[tokio::test]
async fn a_lobby_or_race_of_a_newer_format_is_not_taken_for_a_damaged_one() {
    let (host, database) = host_with("jazz\nfizz").await;
    let race = start_game(&host, &at(2, 1), ghost("race")).await.unwrap().race().unwrap();
    let lobby = gather(&host, 1, &[]).await;
    let newer = r#"SET state = '{"format": 99}'"#;
    database.run(&format!("UPDATE races {newer}; UPDATE lobbies {newer}")).await;
    for error in [store(&host).race(race).await.err(), store(&host).lobby(lobby).await.err()] {
        assert!(error.unwrap().to_string().contains("newer ghostword"));
    }
}
