//! Tests how a game's boards are posted, edited and deleted in its channel.

use crate::support::*;

async fn until_boards_are(bot: &Bot, channel: Channel, revealed: &[&str]) {
    let boards = || bot.messages(channel).iter().map(Shown::revealed).collect::<Vec<_>>();
    until("the old boards to go", async || boards() == revealed).await;
}

#[tokio::test]
async fn typed_moves_leave_one_board_even_across_a_restart_and_finished_ones_stay() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    bot.run(channel, ANA, "ghost").await;
    bot.guess(channel, ANA, 'z').await;
    until_boards_are(&bot, channel, &["__ZZ"]).await;
    bot.start(&[]).await;
    bot.guess(channel, ANA, 'a').await;
    until_boards_are(&bot, channel, &["_AZZ"]).await;
    bot.guess(channel, ANA, 'j').await;
    bot.run(channel, ANA, "ghost").await;
    bot.guess(channel, ANA, 'j').await;
    until_boards_are(&bot, channel, &["JAZZ", "J___"]).await;
}

#[tokio::test]
async fn a_board_that_may_not_be_deleted_is_folded() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.run(channel, ANA, "ghost").await;
    bot.discord.fail("DELETE", Fault::Refuse(403, 50013));
    bot.guess(channel, ANA, 'z').await;
    until("the fold", async || bot.messages(channel)[0].text() == "-# 👻 `_ _ Z Z`").await;
}

#[tokio::test]
async fn an_answer_counts_and_shows_though_its_form_has_outlasted_its_board() {
    for restarts in [false, true] {
        let (mut bot, channel) = Bot::with_words("jazz").await;
        let first = bot.run(channel, ANA, "ghost").await;
        let form = bot.press(&first, ANA, "Solve").await;
        bot.guess(channel, BEN, 'z').await;
        until_boards_are(&bot, channel, &["__ZZ"]).await;
        if restarts {
            bot.start(&[]).await;
        }
        bot.submit(&form, ANA, &["jazz"]).await.whispers("The newest board");
        until_boards_are(&bot, channel, &["JAZZ"]).await;
        assert!(bot.orphans(channel).is_empty());
    }
}

#[tokio::test]
async fn a_board_whose_id_a_kill_has_lost_is_found_and_brought_up_to_date() {
    for is_direct in [false, true] {
        let (mut bot, mut channel) = Bot::with_words("jazz").await;
        channel.guild = channel.guild.filter(|_| !is_direct);
        bot.until_stored(&bot.run(channel, ANA, "ghost").await).await;
        bot.discord.fail("DELETE", Fault::Hold);
        let typed = bot.guess(channel, ANA, 'q').await;
        until("the deletion", async || bot.discord.world().faults.is_empty()).await;
        // This move is saved, and never answered.
        drop(bot.discord.interact(bot.pressing(&typed, ANA, "Z")));
        until("the move", async || bot.database.count("games WHERE revision = 2").await == 1).await;
        bot.start(&[]).await;
        let is_tidy = async || matches!(&bot.messages(channel)[..], [only] if only.json["id"] == typed.json["id"] && only.control("Z").is_none());
        until("one current board", is_tidy).await;
    }
}

#[tokio::test]
async fn a_refused_press_redraws_a_board_that_has_fallen_back_but_only_once() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let first = bot.run(channel, ANA, "ghost").await;
    let id = first.json["id"].as_str().unwrap().parse().unwrap();
    let fall_back_and_press = async |part| {
        bot.discord.world().messages.insert(id, first.json.clone());
        bot.press(&first, BEN, "Z").await.whispers(part);
    };
    let edits = bot.discord.count_requests("PATCH");
    bot.press(&first, ANA, "Z").await;
    fall_back_and_press("already").await;
    until_boards_are(&bot, channel, &["__ZZ"]).await;
    for _ in 0..5 {
        bot.press(&first, BEN, "Z").await;
    }
    bot.press(&first, ANA, "A").await;
    assert_eq!(bot.discord.count_requests("PATCH"), edits + 1);
    bot.press(&first, ANA, "J").await;
    fall_back_and_press("is over").await;
    until_boards_are(&bot, channel, &["JAZZ"]).await;
}

#[tokio::test]
async fn actions_have_their_own_row_where_it_fits_and_used_keys_are_marked() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let last_rows = |board: &Shown| -> Vec<String> {
        let label = |button: &serde_json::Value| button["label"].as_str().unwrap().to_owned();
        let row = |row: &serde_json::Value| {
            row["components"].as_array().unwrap().iter().map(label).collect::<Vec<_>>().join(" ")
        };
        board.json["components"].as_array().unwrap().iter().rev().take(3).rev().map(row).collect()
    };
    bot.command(channel, ANA, "ghost", json!({ "mode": "turns" })).await;
    bot.guess(channel, ANA, 'x').await;
    let board = bot.guess(channel, ANA, 'z').await;
    assert_eq!(last_rows(&board), ["U V W X✗ Y", "Z✓", "Solve Hint Join Leave"]);
}

#[tokio::test]
async fn commands_can_be_clicked_in_every_process() {
    let (mut bot, _) = Bot::with_words("jazz").await;
    for shard in 0..2 {
        bot.start(&[("SHARDS", &format!("{shard}/2"))]).await;
        let refusal = async || bot.guess(Channel::in_server(shard), ANA, 'e').await.text();
        until("links", async || refusal().await.contains("with </play:")).await;
    }
}

#[tokio::test]
async fn anyone_sees_the_lists_the_themes_and_the_credits() {
    let (bot, channel) = Bot::with_words("jazz").await;
    let lists = bot.run(channel, ANA, "lists").await;
    assert!(!lists.whispers("**list** · 1 word").says("spooky").text().contains("name: built-in"));
    let help = bot.run(channel, ANA, "help").await;
    assert!(help.text().lines().nth(1).unwrap().contains("/play"), "{}", help.text());
    bot.press(&help, ANA, "More ways to play").await.says("never lies");
    let about_lists = bot.press(&help, ANA, "Lists").await;
    about_lists.says("`animals`").says("J Ross Beresford").says("widely as possible.");
}

#[tokio::test]
async fn a_starter_who_reads_another_language_is_told_once_of_the_setting() {
    let (mut bot, channel) = Bot::with_words("jazz").await;
    let tips = |bot: &Bot| {
        let is_tip =
            |message: &&serde_json::Value| message.to_string().contains("/settings language");
        let world = bot.discord.world();
        let shown = |json: &serde_json::Value| Shown { json: json.clone(), channel };
        world.messages.values().filter(is_tip).map(shown).collect::<Vec<_>>()
    };
    let play = async |bot: &Bot, channel, user| {
        bot.run(channel, user, "ghost").await;
        bot.run(channel, user, "quit").await;
    };
    let (german, turk) = (User { locale: "de", ..ANA }, User { locale: "tr", ..BEN });
    play(&bot, channel, german).await;
    until("the tip", async || tips(&bot).len() == 1).await;
    tips(&bot)[0].whispers("Deutsch");

    bot.start(&[]).await;
    play(&bot, channel, german).await;
    play(&bot, channel, BEN).await;
    play(&bot, Channel { locale: "fr", ..Channel::in_server(1) }, turk).await;
    let chosen = Channel::in_server(2);
    bot.command(chosen, ADMIN, "settings", json!({ "language": "en" })).await;
    play(&bot, chosen, turk).await;
    play(&bot, channel, turk).await;
    until("the second tip", async || tips(&bot).len() == 2).await;
    assert_eq!(bot.database.count("language_tips").await, 2);

    bot.press(&bot.run(channel, BEN, "forget").await, BEN, "Delete").await;
    assert_eq!(bot.database.count("language_tips").await, 1);
}

#[tokio::test]
async fn a_refused_press_on_an_earlier_private_board_leaves_the_one_in_use() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.deal_daily(channel, "JAZZ").await;
    let earlier = bot.run(channel, ANA, "daily").await;
    let in_use = bot.press(&bot.run(channel, ANA, "daily").await, ANA, "Z").await;
    bot.press(&earlier, ANA, "Z").await.whispers("already");
    // Waiting for a second refusal gives the first one's redraw time to happen.
    bot.press(&earlier, ANA, "Z").await;
    assert_eq!(bot.press(&in_use, ANA, "A").await.json["id"], in_use.json["id"]);
}

#[tokio::test]
async fn boards_whose_deletion_fails_for_a_while_go_once_it_works_again() {
    let (bot, channel) = Bot::with_words("jazz").await;
    bot.run(channel, ANA, "ghost").await;
    // Fail the four attempts of the keeper's pass, and the four of the job that it wakes.
    for _ in 0..8 {
        bot.discord.fail("DELETE", Fault::Refuse(503, 0));
    }
    bot.guess(channel, ANA, 'z').await;
    until_boards_are(&bot, channel, &["__ZZ"]).await;
    assert!(bot.discord.world().faults.is_empty());
}
