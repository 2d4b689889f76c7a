//! Tests saving games, settings, decks and daily words, and what a stale save does.

use super::*;

#[tokio::test]
async fn a_game_restores_equal_and_a_stale_save_is_turned_away() {
    let (store, database) = open().await;
    let first = plain_game(1);
    assert_eq!(store.insert_game(&first, None).await.unwrap(), SaveOutcome::Saved);
    assert_eq!(
        store.insert_game(&StoredGame { id: GameId(2), ..first.clone() }, None).await.unwrap(),
        SaveOutcome::Conflict
    );

    let second = after_move(&first, 1, letter('z'), NOW);
    assert_eq!(
        store.update_game(&mut second.clone(), None, None).await.unwrap(),
        SaveOutcome::Saved
    );
    assert_eq!(
        store
            .update_game(&mut after_move(&first, 2, solve("jazz"), NOW), None, None)
            .await
            .unwrap(),
        SaveOutcome::Conflict
    );
    assert_eq!(store.game_at(first.place).await.unwrap().as_ref(), Some(&second));
    assert_eq!(database.count("results").await, 0);

    let last = after_move(&second, 2, solve("jazz"), NOW);
    assert_eq!(
        [
            store.update_game(&mut last.clone(), None, None).await.unwrap(),
            store.update_game(&mut last.clone(), None, None).await.unwrap()
        ],
        [SaveOutcome::Saved, SaveOutcome::Conflict]
    );
    assert_eq!(
        (store.game_at(first.place).await.unwrap(), store.game(GameId(1)).await.unwrap()),
        (None, Some(last))
    );
    assert_eq!(database.count("results").await, 2);
}

#[tokio::test]
async fn the_first_daily_word_stands() {
    let (store, _database) = open().await;
    let word = |text: &str| DailyWord {
        tier: None,
        list: ListId::Builtin("english".into()),
        secret: Entry { text: text.into(), ..Entry::default() },
    };
    for offered in ["CAT", "DOG"] {
        assert_eq!(
            store.get_or_insert_daily_word(GUILD, Day(1), &word(offered)).await.unwrap(),
            word("CAT")
        );
    }
}

#[tokio::test]
async fn a_stale_save_of_settings_or_of_a_deck_is_turned_away_whole() {
    let (store, database) = open().await;
    let settings = store.touch_guild(GUILD, PlayerId(1), NOW).await.unwrap();
    let list_change = pets_version_change(ListVersion(1));
    assert_eq!(store.save_settings(GUILD, &settings, None, NOW).await.unwrap(), SaveOutcome::Saved);
    assert_eq!(
        store.save_settings(GUILD, &settings, Some(&list_change), NOW).await.unwrap(),
        SaveOutcome::Conflict
    );
    assert_eq!(database.count("lists").await, 0);

    let list = ListId::Builtin("food".into());
    let deck = |seed, revision| StoredDeck { deck: Deck::shuffled(&mut rng(seed)), revision };
    for (seed, revision, saved) in [
        (1, 1, SaveOutcome::Saved),
        (2, 1, SaveOutcome::Conflict),
        (3, 2, SaveOutcome::Saved),
        (4, 2, SaveOutcome::Conflict),
    ] {
        assert_eq!(store.save_deck(GUILD, &list, &deck(seed, revision)).await.unwrap(), saved);
    }
    assert_eq!(store.deck(GUILD, &list).await.unwrap(), Some(deck(3, 2)));
}
