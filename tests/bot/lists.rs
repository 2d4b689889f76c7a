//! Tests the management of lists, and play in every language.

use crate::support::*;

#[tokio::test]
async fn an_upload_is_reported_and_a_failed_one_changes_nothing() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let report =
        bot.upload(channel, include_bytes!("../../wordlists/wordlist_short.txt"), json!({})).await;
    report
        .whispers("Kept **35 words**")
        .says("Duplicates, kept once: 1")
        .says("Skipped, as a word can't have digits: 1 (h4ngman)");

    bot.upload(channel, b"123\n4x4", json!({})).await.whispers("no usable word");
    let file = bot.discord.host("list.txt", b"cat");
    bot.command(channel, ANA, "wordlist upload", json!({ "file": file }))
        .await
        .whispers("Manage Server");
    for (field, value, cause) in [
        ("url", json!(format!("{}/files/1", bot.discord.url)), "couldn't download"),
        (
            "url",
            json!(file["url"].as_str().unwrap().replace("127.0.0.1", "localhost")),
            "couldn't download",
        ),
        ("size", json!(26 << 20), "25 MiB"),
        ("url", bot.discord.host("list.txt", &vec![b'a'; 26 << 20])["url"].clone(), "25 MiB"),
    ] {
        let mut file = file.clone();
        file[field] = value;
        bot.command(channel, ADMIN, "wordlist upload", json!({ "file": file }))
            .await
            .whispers(cause);
    }
    assert!(bot.run(channel, ANA, "stats").await.says("35 words").has_picture());
}

#[tokio::test]
async fn a_pasted_list_is_exported_and_uploads_again_as_itself() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let options =
        json!({ "name": "Refranes", "kind": "phrases", "language": "es", "default": false });
    let form = bot.command(channel, ADMIN, "wordlist paste", options).await;
    bot.submit(&form, ANA, &["x"]).await.whispers("Manage Server");
    bot.submit(&form, ADMIN, &["=Año nuevo, vida nueva\nPoco a poco"]).await.whispers("2 phrases");

    let export =
        bot.command(channel, ADMIN, "wordlist export", json!({ "name": "refranes" })).await;
    let again = bot.upload(channel, &bot.file(&export), json!({ "default": false })).await;
    again
        .says("Replaced the list **refranes**")
        .says("- **=Año nuevo, vida nueva**\n- **Poco a poco**");
    bot.run(channel, ADMIN, "wordlist list")
        .await
        .whispers("**refranes** · 2 phrases · Español")
        .says("plays **english-phrases**");

    let mut typing = bot.invocation(channel, ANA, "ghost", json!({ "list": "" }));
    (typing["type"], typing["data"]["options"][0]["focused"]) = (4.into(), true.into());
    let choices = bot.send(channel, typing).await.json["choices"].take();
    assert_eq!([&choices[1]["value"], &choices[2]["value"]], ["refranes", "built-in"]);

    let mut typing = bot.invocation(channel, ADMIN, "wordlist delete", json!({ "name": "S" }));
    typing["type"] = 4.into();
    typing["data"]["options"][0]["options"][0]["focused"] = true.into();
    let choices = bot.send(channel, typing).await.json["choices"].take();
    let names: Vec<_> = items(&choices).map(|choice| &choice["value"]).collect();
    assert_eq!(names, ["list", "refranes"], "only the server's own can be deleted");
}

#[tokio::test]
async fn a_list_is_read_another_way_paged_through_and_put_back_by_buttons() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let rows: String = ('a'..='z').map(|letter| format!("\n{letter}x,{letter}yy")).collect();
    let report = bot.upload(channel, format!("Word,Twin{rows}").as_bytes(), json!({})).await;
    bot.press(&report, ANA, "Twin").await.whispers("Manage Server");
    let other = bot.press(&report, ADMIN, "Twin").await;
    assert_eq!(other.whispers("**AYY** · Clue: ax").json["id"], report.json["id"]);

    let first = bot.command(channel, ADMIN, "wordlist show", json!({ "name": "list" })).await;
    let second = bot.press(first.whispers("1 to 25 of 26"), ADMIN, "Next").await;
    assert!(second.whispers("**zyy**").control("Next").is_none());
    bot.press(&second, ADMIN, "Previous").await.whispers("**ayy**");

    bot.press(&other, ADMIN, "Undo").await.whispers("as it was").says("the change before that");
    let deleted = bot.command(channel, ADMIN, "wordlist delete", json!({ "name": "list" })).await;
    bot.press(&deleted, ADMIN, "Undo").await.whispers("as it was");
    bot.run(channel, ANA, "stats").await.says("1 word");
}

#[tokio::test]
async fn a_list_is_edited_in_forms_and_a_refused_form_comes_back_as_a_file() {
    let (bot, channel) = Bot::with_words("Otter - it swims\nherron - it wades").await;
    let open = async |name| bot.command(channel, ADMIN, name, json!({ "name": "list" })).await;
    let stale = open("wordlist edit").await;
    assert_eq!(components(&stale.json)[1]["value"], "Otter | it swims\nherron | it wades");
    bot.submit(&open("wordlist add").await, ADMIN, &["vole"])
        .await
        .whispers("The list now has 3 words");
    let refused = bot.submit(&stale, ADMIN, &["my long work"]).await;
    assert_eq!(bot.file(refused.whispers("has just changed")), b"my long work");

    let typing = async |user| {
        let options = json!({ "name": "list", "entry": "RR" });
        let mut typing = bot.invocation(channel, user, "wordlist remove", options);
        typing["type"] = 4.into();
        for option in typing["data"]["options"][0]["options"].as_array_mut().unwrap() {
            if option["name"] == "entry" {
                option["focused"] = true.into();
            }
        }
        let choices = bot.send(channel, typing).await.json["choices"].take();
        items(&choices).map(|choice| choice["value"].clone()).collect::<Vec<_>>()
    };
    assert_eq!((typing(ADMIN).await, typing(ANA).await), (vec![json!("herron")], Vec::new()));
    let options = json!({ "name": "list", "entry": "herron" });
    bot.command(channel, ADMIN, "wordlist remove", options).await.whispers("Removed **herron**");
    let edited = bot.submit(&open("wordlist edit").await, ADMIN, &["heron | it wades"]).await;
    edited.whispers("**HERON** · Clue: it wades");
}

#[tokio::test]
async fn an_alphabet_with_no_translation_plays_both_games_in_the_servers_language() {
    let (bot, _) = Bot::with_words("jazz").await;
    for (server, (language, word, key, revealed)) in (1..).zip([
        ("it", "città", "A", "____À"),
        ("nl", "ĳs", "J", "_J_"),
        ("pl", "żółw", "Ł", "__Ł_"),
        ("uk", "м'яч", "Я", "_'Я_"),
        ("sv", "björn", "Ö", "__Ö__"),
        ("cs", "řeka", "Ř", "Ř___"),
    ]) {
        let channel = Channel::in_server(server);
        bot.upload(channel, word.as_bytes(), json!({ "language": language })).await;
        let board = bot.press(&bot.run(channel, ANA, "ghost").await, ANA, key).await;
        assert_eq!(board.says("1 word matches").revealed(), revealed);
        bot.run(channel, ANA, "stats").await.says("1 word");
        bot.run(channel, ANA, "quit").await;
        bot.command(channel, ANA, "wheel", json!({ "list": "list", "mode": "turns" })).await;
        assert!(bot.run(channel, ANA, "spin").await.says("### 🎡").has_picture());
    }
}

#[tokio::test]
async fn every_language_fits_discords_limits_on_every_screen() {
    let (bot, _) = Bot::with_words("jazz").await;
    for (server, (locale, word, key, is_keyboard)) in (1..).zip([
        ("es-ES", "añadió", "Ñ", true),
        ("fr", "cœur", "O", true),
        ("de", "größe", "S", true),
        ("pt-BR", "coração", "C", true),
        ("ru", "ёжик", "Е", false),
        ("tr", "ışık", "Ş", true),
    ]) {
        let channel = Channel { locale, ..Channel::in_server(server) };
        let native = User { locale, ..ADMIN };
        bot.upload(channel, word.as_bytes(), json!({})).await.whispers("Kept **1 word**");
        let board = bot.press(&bot.run(channel, ANA, "ghost").await, ANA, key).await;
        assert!(board.is_keyboard() == is_keyboard && !board.text().contains("misses left"));
        assert!(board.revealed().contains(char::is_alphabetic));
        bot.guess(channel, ANA, key).await.whispers("already");
        assert!(!bot.guess(channel, native, key).await.text().contains("already"));

        // Each page has a mark that is the same in every language, and that a refusal or an apology
        // lacks.
        for (command, is_private, mark) in [
            ("quit", false, "### 👻"),
            ("help", true, "### 🎡"),
            ("stats", false, "### 📊"),
            ("daily", true, "### 👻"),
            ("leaderboard", false, "### 🏆"),
            ("profile", false, "### 👻 **Admin**"),
            ("setup", true, "8:00"),
            ("settings", true, "60"),
            ("wordlist list", true, "- **list** · 1 "),
            ("wheel", false, "### 🎡"),
            ("hint", true, "250"),
            ("quit", false, "### 🎡"),
        ] {
            let screen = bot.run(channel, native, command).await;
            assert_eq!(screen.says(mark).is_private(), is_private, "{command} in {locale}");
        }
        bot.command(channel, native, "wheel", json!({ "mode": "turns" })).await;
        bot.run(channel, native, "spin").await.says("### 🎡");
        bot.run(channel, native, "quit").await.says("### 🎡");
        assert_eq!(components(&bot.run(channel, native, "forget").await.json).len(), 2);

        // A second admin takes over, as one person may send only 20 requests at once.
        let native = User { id: 1010, ..native };
        let longest_name = json!({ "name": "ж".repeat(32), "kind": "phrases" });
        for (command, options) in [("challenge", json!({})), ("wordlist paste", longest_name)] {
            let form = bot.command(channel, native, command, options).await;
            assert!(form.json["title"].is_string(), "{command} in {locale}: {}", form.text());
        }
        for command in ["wordlist add", "wordlist edit"] {
            let form = bot.command(channel, native, command, json!({ "name": "list" })).await;
            assert!(form.json["title"].is_string(), "{command} in {locale}: {}", form.text());
        }
        // The list's only word is the daily one by now, so this plays the language's own.
        bot.command(channel, native, "wordlist use", json!({ "name": "built-in" })).await;
        assert!(
            bot.command(channel, ANA, "ghost", json!({ "mode": "turns" }))
                .await
                .control(key)
                .is_some()
        );
        assert!(bot.discord.world().commands[0]["description_localizations"][locale].is_string());
    }
    bot.run(Channel::new(), ANA, "help")
        .await
        .whispers("/settings")
        .says("1 point for each miss that is left");
}

#[tokio::test]
async fn what_was_typed_comes_back_from_every_form_that_is_not_saved() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let send = async |command: &str, user: User, typed: &str| {
        let form = bot.command(channel, ADMIN, command, json!({ "name": "list" })).await;
        bot.submit(&form, user, &[typed]).await
    };
    let assert_returns = |answer: &Shown, typed: &str| {
        assert_eq!(bot.file(answer.whispers("What you typed is in this file")), typed.as_bytes());
    };
    for command in ["wordlist paste", "wordlist add", "wordlist edit"] {
        assert_returns(send(command, ANA, "otter").await.says("Manage Server"), "otter");
        assert_returns(&send(command, ADMIN, "1234\n5678").await, "1234\n5678");
    }
    let titles = "Mission: Impossible\nAlien: Covenant\nToy Story";
    let question = send("wordlist paste", ADMIN, titles).await;
    assert_returns(&question, titles);
    bot.press(&question, ADMIN, "Play whole lines").await.whispers("3 phrases");
    assert_eq!(items(&send("wordlist add", ADMIN, "otter").await.json["attachments"]).count(), 0);

    let form = bot.run(channel, ANA, "challenge").await;
    assert_returns(&bot.submit(&form, ANA, &["1234", "a long clue"]).await, "1234\na long clue");
    bot.database.run("DROP TABLE list_chunks").await;
    let form = bot.command(Channel::new(), ADMIN, "wordlist paste", json!({ "name": "new" })).await;
    assert_returns(bot.submit(&form, ADMIN, &["otter"]).await.says("Sorry"), "otter");
}

#[tokio::test]
async fn undo_is_typed_with_a_name_and_goes_on_by_its_button() {
    let (bot, channel) = Bot::with_words("jazz").await;
    for mistake in ["otter", "heron"] {
        bot.upload(channel, mistake.as_bytes(), json!({})).await;
    }
    let list = || json!({ "name": "list" });
    let undone = bot.command(channel, ADMIN, "wordlist undo", list()).await;
    bot.press(undone.whispers("as it was"), ADMIN, "Undo").await.whispers("as it was");
    bot.command(channel, ADMIN, "wordlist show", list()).await.whispers("**jazz**");
    bot.command(channel, ANA, "wordlist undo", list()).await.whispers("Manage Server");
}

#[tokio::test]
async fn an_export_has_a_workbook_that_uploads_again_unless_discord_would_refuse_it() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let file = "word,clue\nagent,007\nsum,=1+1\nT-shirt,1/2";
    let report = bot.upload(channel, file.as_bytes(), json!({ "name": "ours" })).await;
    bot.press(&report, ADMIN, "Keep them").await.says("Kept **3 words**");
    let export =
        async || bot.command(channel, ADMIN, "wordlist export", json!({ "name": "ours" })).await;
    let [csv, workbook] = bot.files(&export().await).try_into().unwrap();
    bot.upload(channel, &workbook, json!({})).await.says("Replaced the list **ours**");
    assert_eq!(bot.file(&export().await), csv);

    bot.discord.world().tamper = Some(|it| it["attachment_size_limit"] = 1000.into());
    assert_eq!(bot.files(export().await.says("too large for a workbook")), [csv]);
}
