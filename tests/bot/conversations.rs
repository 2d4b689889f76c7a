//! Tests play where the app is installed only to a user. The stand-in fails a test if the bot uses
//! a channel's routes there, or sends over five follow-ups.

use serde_json::Value;

use crate::support::*;

const PODIUM_SHOWN: &str = r#"races WHERE messages LIKE '%"has_podium":true%'"#;

/// Starts a bot, and returns it with a group message whose own list has these words.
async fn group_with_words(words: &str) -> (Bot, Channel) {
    let (mut bot, group) = (Bot::idle().await, Channel::group_message());
    bot.start(&[]).await;
    let form = bot.command(group, BEN, "wordlist paste", json!({ "name": "ours" })).await;
    bot.submit(&form, BEN, &[words]).await.whispers("Saved");
    (bot, group)
}

async fn solve_by_form(bot: &Bot, board: &Shown, user: User, answer: &str) -> Shown {
    bot.submit(&bot.press(board, user, "Solve").await, user, &[answer]).await
}

fn registered(bot: &Bot, name: &str) -> [Value; 2] {
    let world = bot.discord.world();
    let command = items(&world.commands).find(|command| command["name"] == name).unwrap();
    [command["integration_types"].clone(), command["contexts"].clone()]
}

#[tokio::test]
async fn the_commands_are_offered_to_users_only_if_the_application_allows_it() {
    let mut bot = Bot::idle().await;
    let with_users = json!({ "0": {}, "1": {} });
    for (installations, is_refused, expected) in [
        (&with_users, false, [json!([0, 1]), json!([0, 1, 2])]),
        (&json!({ "0": {} }), false, [json!([0]), json!([0, 1])]),
        (&with_users, true, [json!([0]), json!([0, 1])]),
    ] {
        bot.discord.world().application["integration_types_config"] = installations.clone();
        bot.discord.world().registrations = 0;
        if is_refused {
            bot.discord.fail("PUT", Fault::Refuse(400, 50035));
        }
        bot.start(&[]).await;
        assert_eq!(registered(&bot, "daily"), expected);
        assert_eq!(registered(&bot, "setup"), [json!([0]), json!([0])]);
    }
}

#[tokio::test]
async fn friends_play_an_evening_by_buttons_and_forms_alone_across_a_restart() {
    let (mut bot, group) = group_with_words("jazz").await;
    let lobby = bot.run(group, ANA, "play").await;
    let lobby = bot.press(&bot.press(&lobby, BEN, "Join").await, ANA, "Party").await;
    for (user, word) in [(ANA, "otter"), (BEN, "zebra")] {
        bot.submit(&bot.press(&lobby, user, "My word").await, user, &[word, ""]).await;
    }
    bot.press(&lobby, BEN, "Start").await;
    let first = bot.posted(group, "Word 1 of 2").await;
    bot.until_stored(&first).await;
    bot.start(&[]).await;

    let mut guesses = [(BEN, "otter"), (ANA, "zebra")];
    if first.text().contains("from **Ben**") {
        guesses.reverse();
    }
    solve_by_form(&bot, &first, guesses[0].0, guesses[0].1).await.says("won");
    let second = bot.posted(group, "Word 2 of 2").await;
    solve_by_form(&bot, &second, guesses[1].0, guesses[1].1).await.says("won");

    let lobby = bot.press(&bot.posted(group, "The podium").await, BEN, "Another game").await;
    bot.press(&bot.press(&lobby, BEN, "Race").await, BEN, "Start").await;
    let race = bot.posted(group, "the first button below shows the podium").await;
    solve_by_form(&bot, &bot.press(&race, BEN, "Play").await, BEN, "jazz").await.whispers("won");
    let ended = bot.press(&race, ANA, "Finish").await;
    until("the podium to be stored", async || bot.database.count(PODIUM_SHOWN).await == 1).await;
    bot.press(&ended, CAI, "Podium").await.whispers("🥇 **Ben**");
    bot.run(group, ANA, "leaderboard").await.says("**Ben** · 0 points, 2 wins");
}

#[tokio::test]
async fn a_round_that_could_not_be_posted_is_reached_by_a_button() {
    let (bot, group) = group_with_words("jazz").await;
    let first = bot.command(group, ANA, "ghost", json!({ "rounds": 2 })).await;
    let form = bot.press(&first, BEN, "Solve").await;
    bot.discord.fail("POST /api/v10/webhooks", Fault::Refuse(404, 10015));
    let won = bot.submit(&form, BEN, &["jazz"]).await;
    until("the refusal", async || bot.log().contains("a board was not delivered")).await;
    let second = bot.press(&won, BEN, "Newest board").await;
    assert!(!second.says("Word 2 of 2").is_private());

    let late = bot.press(&first, CAI, "Z").await;
    let second = bot.press(late.whispers("round is over"), CAI, "Newest board").await;
    assert!(!second.is_private());
    bot.press(&second, CAI, "Z").await.says("Z Z");
}

#[tokio::test]
async fn a_party_goes_on_by_a_button_after_its_setter_has_been_forgotten() {
    let (bot, group) = group_with_words("jazz").await;
    let mut lobby = bot.run(group, ANA, "play").await;
    for (user, label) in [(BEN, "Join"), (CAI, "Join"), (ANA, "Party")] {
        lobby = bot.press(&lobby, user, label).await;
    }
    for (user, word) in [(ANA, "otter"), (BEN, "zebra"), (CAI, "llama")] {
        bot.submit(&bot.press(&lobby, user, "My word").await, user, &[word, ""]).await;
    }
    assert!(bot.press(&lobby, ANA, "Start").await.control("Newest board").is_some());
    let first = bot.posted(group, "Word 1 of 3").await;
    bot.until_stored(&first).await;
    let mut users = [ANA, BEN, CAI];
    users.sort_by_key(|user| first.text().contains(&format!("from **{}**", user.name)));
    let [friend, _, setter] = users;

    let elsewhere = Channel::new();
    bot.press(&bot.run(elsewhere, setter, "forget").await, setter, "Delete").await;
    let ended = bot.posted(group, "ended early").await;
    let second = bot.press(&ended, friend, "Newest board").await;
    assert!(!second.says("Word 2").is_private() && second.control("Solve").is_some());
}

#[tokio::test]
async fn the_first_press_after_a_race_has_run_out_shows_everyone_its_podium() {
    for button in ["Play", "Finish"] {
        let (mut bot, group) = group_with_words("jazz").await;
        let race = bot.command(group, ANA, "ghost", json!({ "mode": "race", "rounds": 1 })).await;
        solve_by_form(&bot, &bot.press(&race, BEN, "Play").await, BEN, "jazz").await;
        bot.until_stored(&race).await;
        bot.process = None;
        let now = std::time::SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis();
        bot.database.run(&format!("UPDATE races SET is_over = 1, ends_at = {now}")).await;
        bot.start(&[]).await;
        let ended = bot.press(&race, CAI, button).await;
        assert!(ended.json["id"] == race.json["id"] && ended.control("Podium").is_some());
        bot.posted(group, "**Ben** won").await;
    }
}

#[tokio::test]
async fn a_press_skips_an_overdue_turn_and_pings_the_next_player() {
    let (bot, group) = group_with_words("jazz").await;
    bot.command(group, ANA, "settings", json!({ "turn_seconds": 10 })).await;
    let board = bot.command(group, ANA, "ghost", json!({ "mode": "turns" })).await;
    let board = bot.press(&board, BEN, "Join").await;
    board.says("anyone else can skip this turn");
    tokio::time::sleep(std::time::Duration::from_secs(11)).await;
    bot.messages(group)[0].says("Turn: <@1001>");
    bot.press(&board, CAI, "Z").await.says("**Ana** ran out of time").says("Turn: <@1002>");
    assert_eq!(bot.posted(group, "it's your turn").await.pings(), [BEN.id]);
}

#[tokio::test]
async fn a_shared_result_lets_a_friend_play_the_same_daily_word() {
    let (bot, group) = group_with_words("jazz").await;
    let lose = async |mut board: Shown, user| {
        for letter in "QXZJVWKFBYGPMHDCUL".chars().map(String::from) {
            if board.control(&letter).is_some() {
                board = bot.press(&board, user, &letter).await;
            }
        }
        board
    };
    let word =
        |end: &Shown| end.text().split("It was ").nth(1).unwrap().lines().next().map(String::from);
    let own = lose(bot.run(group, ANA, "daily").await, ANA).await;
    let shared = bot.press(&own, ANA, "Share").await;
    let friends = lose(bot.press(&shared, BEN, "Play").await, BEN).await;
    assert!(!shared.is_private() && friends.is_private());
    assert_eq!(word(&own), word(&friends));
}

#[tokio::test]
async fn a_text_only_board_keeps_its_controls() {
    let (bot, group) = group_with_words("jazz").await;
    for _ in 0..2 {
        bot.discord.fail("/callback", Fault::Refuse(400, 50035));
    }
    let board = bot.run(group, ANA, "ghost").await;
    assert!(!board.has_picture());
    bot.press(&board, BEN, "Z").await.says("Z Z");
}

#[tokio::test]
async fn a_server_that_lacks_the_app_keeps_its_permissions_and_its_data_to_itself() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let visited = Channel { lacks_bot: true, ..Channel::new() };
    let paste = json!({ "name": "ours" });
    bot.command(visited, ANA, "wordlist paste", paste.clone()).await.whispers("Manage Server");
    let form = bot.command(visited, ADMIN, "wordlist paste", paste).await;
    bot.submit(&form, ADMIN, &["otter"]).await.whispers("Saved");
    assert!(!bot.run(channel, ANA, "lists").await.text().contains("ours"));
    assert!(!bot.run(visited, ANA, "lists").await.says("ours").text().contains("**list**"));

    bot.command(visited, ANA, "ghost", json!({ "thread": true })).await.whispers("as a bot");
    bot.run(visited, ADMIN, "setup").await.whispers("as a bot");
    bot.until_stored(&bot.run(visited, ANA, "ghost").await).await;
    let busy = bot.run(visited, BEN, "ghost").await;
    busy.whispers(&format!("channels/{}/{}/", visited.guild.unwrap(), visited.id));
    assert!(busy.control("Play in a thread").is_none());

    let large = "otter\n".repeat(200_000);
    bot.upload(visited, large.as_bytes(), json!({})).await.whispers("limit of 1 MiB");
}

#[tokio::test]
async fn a_reply_that_discord_makes_private_is_explained_and_the_game_goes_on() {
    let (bot, group) = group_with_words("jazz").await;
    let count_notices = || {
        let world = bot.discord.world();
        let is_notice = |message: &&Value| message.to_string().contains("to you alone");
        world.messages.values().filter(is_notice).count()
    };
    bot.discord.world().forces_private = true;
    let board = bot.run(group, ANA, "ghost").await;
    until("the notice", async || count_notices() == 1).await;
    bot.press(&board, ANA, "Z").await.whispers("Z Z");
    bot.run(group, ANA, "help").await;
    assert_eq!(count_notices(), 1);
}

#[tokio::test]
async fn standings_are_private_for_a_member_who_may_not_send_messages() {
    let (bot, channel) = Bot::with_words("jazz").await;
    for command in ["leaderboard", "profile", "stats"] {
        assert!(bot.run(channel, User { permissions: 0, ..ANA }, command).await.is_private());
        assert!(!bot.run(channel, ANA, command).await.is_private());
    }
}
