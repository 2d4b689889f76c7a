//! Tests opening and checking a database.

use super::*;

#[tokio::test]
async fn what_a_newer_version_wrote_is_refused_untouched() {
    let (store, database) = open().await;
    assert_eq!(store.insert_game(&plain_game(1), None).await.unwrap(), SaveOutcome::Saved);
    database
        .run(
            r#"UPDATE games SET state = '{"format": 99}'; UPDATE _sqlx_migrations SET version = 99 WHERE version = 5"#,
        )
        .await;
    let error = store.game(GameId(1)).await.unwrap_err();
    assert!(error.to_string().contains("newer") && !is_damage(&error));
    store.close().await;
    drop(store);

    let file = || {
        database
            .is_sqlite()
            .then(|| std::fs::read(database.folder.path().join("ghostword.db")).unwrap())
    };
    let before = file();
    assert!(
        Store::open(&database.url).await.err().unwrap().to_string().contains("newer ghostword")
    );
    assert!(
        file() == before
            && database.count("_sqlx_migrations").await == db::migrations::LATEST_FORMAT as i64
    );
    assert!(
        Store::check_readiness(&database.url)
            .await
            .unwrap_err()
            .to_string()
            .contains("newer ghostword")
    );
}

#[tokio::test]
async fn only_a_database_that_is_away_is_an_outage() {
    let closed_port = std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap();
    let failure = async |url: &str| Store::open(url).await.err().unwrap();
    assert!(is_outage(&failure(&format!("postgres://me@{closed_port}/ghostword")).await));

    let not_a_database = Database::sqlite();
    std::fs::write(not_a_database.folder.path().join("ghostword.db"), [7; 4096]).unwrap();
    let (_store, database) = open().await;
    let missing = format!("{}_missing/ghostword", database.url);
    for url in [&not_a_database.url, &missing, "mysql://127.0.0.1"] {
        assert!(!is_outage(&failure(url).await), "{url}");
        assert!(Store::check_readiness(url).await.is_err(), "{url}");
    }
}

#[tokio::test]
async fn examining_a_database_changes_nothing() {
    let database = Database::new().await;
    let files = || {
        let paths = database.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
        paths.map(|path| (path.clone(), std::fs::read(path).unwrap())).collect::<BTreeSet<_>>()
    };
    for _ in 0..2 {
        assert_eq!(Store::check_readiness(&database.url).await.unwrap(), Readiness::New);
    }
    assert!(files().is_empty());

    let store = Store::open(&database.url).await.unwrap();
    assert_eq!(
        Store::check_readiness(&database.url).await.unwrap(),
        Readiness::Ready,
        "while it is in use"
    );
    store.close().await;
    if let Some(writer) = store.writer {
        writer.into_connection().close().await.unwrap();
    }
    let before = files();
    assert_eq!(Store::check_readiness(&database.url).await.unwrap(), Readiness::Ready);
    assert!(files() == before);
}
