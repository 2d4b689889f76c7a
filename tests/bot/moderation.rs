//! Tests the defences against abuse, the `/mod` commands and `/forget`.

use crate::support::*;

const READER: User = User { id: 1009, name: "Reader", permissions: 0, ..ANA };

async fn challenge(bot: &Bot, channel: Channel, typed: [&str; 2]) -> Shown {
    bot.submit(&bot.run(channel, ANA, "challenge").await, ANA, &typed).await
}

async fn moderate(bot: &Bot, channel: Channel, command: &str, player: User) -> Shown {
    bot.command(channel, MOD, command, json!({ "player": player.json() })).await
}

async fn finish_the_daily_word(bot: &Bot, channel: Channel, user: User) -> Shown {
    bot.deal_daily(channel, "JAZZ").await;
    bot.run(channel, user, "daily").await;
    bot.solve(channel, user, "jazz").await
}

#[tokio::test]
async fn abuse_is_refused_in_private_and_no_name_becomes_a_link() {
    let (bot, channel) = Bot::with_words("jazz").await;
    challenge(&bot, channel, ["b1tch", ""]).await.whispers("slur or an obscenity");
    challenge(&bot, channel, ["owl", "see discord.gg/x"]).await.whispers("link or an invite");
    assert!(bot.messages(channel).is_empty());

    challenge(&bot, channel, ["Scunthorpe", "class assignment"]).await.says("class assignment");
    let advertiser = User { name: "discord.gg/x", ..BEN };
    bot.guess(channel, advertiser, 's').await.says("**user1002** guessed");
    bot.guess(channel, User { name: "<@1> *x*", ..BEN }, 'c').await.says(r"**\<\@1\> \*x\***");
}

#[tokio::test]
async fn someone_who_may_not_write_posts_no_challenge_and_no_result() {
    let (bot, channel) = Bot::with_words("jazz").await;
    challenge(&bot, channel, ["owl", ""]).await;
    let end = bot.solve(channel, READER, "owl").await;
    bot.press(&end, READER, "Play again").await.whispers("don't have permission to send messages");
    let opened_in_time = bot.press(&end, BEN, "Play again").await;
    bot.submit(&opened_in_time, READER, &["elk", ""])
        .await
        .whispers("don't have permission to send messages");
    let daily = finish_the_daily_word(&bot, channel, READER).await;
    bot.press(&daily, READER, "Share").await.whispers("don't have permission to send messages");

    bot.discord.world().tamper = Some(|it| it["channel"]["type"] = 11.into());
    bot.press(&end, BEN, "Play again").await.whispers("don't have permission to send messages");
    let in_threads = User { permissions: 1 << 38, ..BEN };
    assert!(bot.press(&end, in_threads, "Play again").await.json["title"].is_string());
}

#[tokio::test]
async fn a_result_is_shared_once_unless_that_reached_no_one() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let end = finish_the_daily_word(&bot, channel, ANA).await;
    bot.discord.fail("callback", Fault::Refuse(404, 10062));
    tokio::select! {
        _ = bot.press(&end, ANA, "Share") => panic!("it was answered"),
        () = bot.until_logged("not delivered") => {}
    }
    bot.press(&end, ANA, "Share").await.says("found the daily word");
    bot.start(&[]).await;
    bot.press(&end, ANA, "Share").await.whispers("already shared");
    assert_eq!(bot.messages(channel).len(), 1);
}

#[tokio::test]
async fn a_removal_deletes_every_board_even_after_a_restart_and_names_those_it_cannot() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    for (restarts, refusal) in
        [(false, None), (true, None), (true, Some(Fault::Refuse(403, 50001)))]
    {
        challenge(&bot, channel, ["turnip", "like Ben"]).await;
        // Two boards stay, collapsed, as their deletion is refused.
        for (command, options) in [("guess", json!({ "letter": "t" })), ("board", json!({}))] {
            bot.discord.fail("DELETE", Fault::Refuse(400, 50083));
            bot.until_stored(&bot.command(channel, BEN, command, options).await).await;
        }
        assert_eq!(bot.messages(channel).len(), 3);
        if restarts {
            bot.start(&[]).await;
        }
        if let Some(refusal) = refusal {
            bot.discord.fail("DELETE", refusal);
        }
        let answer = bot.run(channel, MOD, "mod remove").await;
        let left = if refusal.is_some() { 3 } else { 0 };
        assert_eq!(bot.messages(channel).len(), left);
        assert_eq!(answer.whispers("removed").text().contains("couldn't delete: 3"), left == 3);
    }
    assert_eq!(bot.database.count("results").await, 0);
}

#[tokio::test]
async fn a_board_that_lands_after_its_removal_is_deleted_too() {
    let (bot, channel) = Bot::with_words("jazz").await;
    challenge(&bot, channel, ["turnip", "like Ben"]).await;
    let callbacks = bot.discord.count_requests("callback");
    bot.discord.fail("callback", Fault::Hold);
    tokio::join!(bot.guess(channel, BEN, 't'), async {
        until("the board to be on its way", async || {
            bot.discord.count_requests("callback") > callbacks
        })
        .await;
        bot.run(channel, MOD, "mod remove").await.whispers("removed");
        bot.discord.release();
    });
    until("the late board to go", async || bot.messages(channel).is_empty()).await;
}

#[tokio::test]
async fn a_kick_or_a_ban_frees_the_seat_and_pings_the_next_player() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    bot.command(channel, ANA, "ghost", json!({ "mode": "turns" })).await;
    for player in [BEN, CAI, ADMIN] {
        bot.run(channel, player, "join").await;
    }
    moderate(&bot, channel, "mod kick", ANA).await.whispers("**Ana** <@1001> is out of this game");
    assert_eq!(bot.posted(channel, "took **Ana** out").await.pings(), [BEN.id]);
    moderate(&bot, channel, "mod kick", ANA).await.whispers("isn't in a group game");
    moderate(&bot, Channel::new(), "mod ban", BEN).await.whispers("is banned");
    let board = bot.posted(channel, "took **Ben** out").await;
    assert_eq!(board.pings(), [CAI.id]);

    bot.start(&[]).await;
    bot.press(&board, BEN, "Join").await.whispers("You're banned");
    bot.run(channel, BEN, "daily").await.whispers("You're banned");
    bot.run(Channel::in_server(1), BEN, "ghost").await.says("Ghost Word");
    bot.press(&bot.run(channel, BEN, "help").await, BEN, "Daily word and points")
        .await
        .whispers("win streak");
    bot.run(channel, MOD, "mod show").await.whispers("Banned players: 1\n**Ben** <@1002>");
    bot.press(&bot.run(channel, BEN, "forget").await, BEN, "Delete").await.whispers("erased");
    bot.run(channel, MOD, "mod show").await.whispers("Banned players: 1\n<@1002>");
    moderate(&bot, channel, "mod unban", BEN).await.whispers("can play again");
    bot.press(&board, BEN, "Join").await.says("**Ben** joined");
}

#[tokio::test]
async fn a_long_overview_comes_whole_as_a_file() {
    let (bot, channel) = Bot::with_words("jazz").await;
    for number in 0..19 {
        let word = format!("={number} {}", "x".repeat(95));
        bot.command(
            channel,
            User { id: 2000 + number, ..MOD },
            "mod block",
            json!({ "word": word }),
        )
        .await;
    }
    let overview = bot.run(channel, MOD, "mod show").await;
    overview.whispers("Blocked words: 19").says("and 9 more");
    assert_eq!(String::from_utf8(bot.file(&overview)).unwrap().matches("\n,,'=").count(), 19);
}

#[tokio::test]
async fn only_an_admin_resets_and_only_after_being_told_what_goes() {
    let (bot, channel) = Bot::with_words("jazz").await;
    for player in [ANA, BEN, BEN] {
        bot.run(channel, player, "ghost").await;
        bot.solve(channel, player, "jazz").await;
    }
    bot.run(channel, MOD, "mod reset").await.whispers("Manage Server");
    let question = bot.command(channel, ADMIN, "mod reset", json!({ "player": BEN.json() })).await;
    question.whispers("**Ben** <@1002>").says("results: 2");
    bot.press(&question, MOD, "Delete").await.whispers("Manage Server");
    bot.run(channel, CAI, "leaderboard").await.says("Ben");
    bot.press(&question, ADMIN, "Delete").await.whispers("erased");
    assert!(!bot.run(channel, CAI, "leaderboard").await.says("Ana").text().contains("Ben"));

    let question = bot.run(channel, ADMIN, "mod reset").await;
    bot.press(question.whispers("players: 1, results: 1"), ADMIN, "Delete")
        .await
        .whispers("new season");
    bot.run(channel, CAI, "leaderboard").await.says("No one has won");
}

#[tokio::test]
async fn a_moderator_finds_a_race_by_its_link_and_removes_it_even_after_a_restart() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let race = bot.command(channel, ANA, "ghost", json!({ "mode": "race", "minutes": 60 })).await;
    bot.until_stored(&race).await;
    bot.start(&[]).await;
    let link = format!("/{}/{} · <@1001>", channel.id, race.json["id"].as_str().unwrap());
    bot.run(Channel::new(), MOD, "mod show").await.whispers("Running races: 1").says(&link);

    bot.press(&race, BEN, "Play").await.whispers("Word 1 of 1");
    moderate(&bot, channel, "mod kick", BEN).await.whispers("out of the race");
    bot.press(&race, BEN, "Play").await.whispers("You're out of this race");
    assert!(
        !bot.run(channel, MOD, "mod remove").await.whispers("removed").text().contains("couldn't")
    );
    assert!(bot.messages(channel).is_empty());
    bot.press(&race, CAI, "Play").await.whispers("faded from my memory");
}

#[tokio::test]
async fn a_member_who_may_not_create_threads_is_neither_offered_nor_given_one() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let writer = User { permissions: 1 << 11, ..BEN };
    let asked = bot.command(channel, writer, "ghost", json!({ "thread": true })).await;
    asked.whispers("don't have permission to create public threads");
    bot.run(channel, ANA, "ghost").await;
    assert!(bot.run(channel, writer, "ghost").await.control("Play in a thread").is_none());
    let offer = bot.run(channel, ANA, "ghost").await;
    bot.press(&offer, writer, "Play in a thread")
        .await
        .whispers("don't have permission to create public threads");
    assert!(!bot.discord.world().requests.iter().any(|request| request.contains("/threads")));

    let troll = User { name: "this is bullshit", ..ANA };
    bot.press(&offer, troll, "Play in a thread").await.says("**user1001** started");
}

#[tokio::test]
async fn forgetting_takes_a_name_off_the_board_in_play_and_out_of_the_files() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let leaver = User { name: "Zedekiah", ..BEN };
    bot.run(channel, ANA, "ghost").await;
    bot.guess(channel, leaver, 'j').await.says("Zedekiah");
    bot.press(&bot.run(channel, leaver, "forget").await, leaver, "Delete").await.whispers("erased");
    for file in bot.database.folder.path().read_dir().unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("Zedekiah"));
    }
    bot.posted(channel, "**?** guessed").await;
    bot.solve(channel, ANA, "jazz").await;
    assert_eq!(bot.database.count("results").await, 1);
}

#[tokio::test]
async fn any_command_refreshes_a_name_on_the_leaderboard() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.run(channel, ANA, "ghost").await;
    bot.solve(channel, ANA, "jazz").await;
    bot.run(channel, User { name: "Anneliese", ..ANA }, "help").await;
    bot.run(channel, BEN, "leaderboard").await.says("**Anneliese**");
}
