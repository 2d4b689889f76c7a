//! Tests the greeting that a server gets when it adds the bot, and the bot's status.

use crate::support::*;

const POST: &str = "POST /api/v10/channels";
const VIEW_CHANNEL: u64 = 1 << 10;

/// Announces the channel's server, whose system channel it is and gives the bot its permissions.
fn announce(bot: &Bot, channel: Channel) {
    bot.discord.dispatch(channel.guild, "GUILD_CREATE", guild_with_system_channel(channel));
}

/// Has the bot added to a new server and waits for its greeting, by when earlier events are
/// handled.
async fn settle(bot: &Bot, server: u64) {
    let channel = Channel::in_server(server);
    announce(bot, channel);
    bot.posted(channel, "/setup").await;
}

#[tokio::test]
async fn a_new_server_is_greeted_once_in_its_language_with_a_button_that_opens_a_lobby() {
    let mut bot = Bot::idle().await;
    bot.start(&[]).await;
    assert_eq!(bot.discord.world().sessions[0].presence["activities"][0]["state"], "👻 /play");
    let channel = Channel { locale: "de", ..Channel::new() };
    announce(&bot, channel);
    let greeting = bot.posted(channel, "Hallo").await;
    assert!(greeting.says("/setup").has_picture() && greeting.pings().is_empty());
    assert!(bot.press(&greeting, ANA, "Spielen").await.control("Mitspielen").is_some());
    bot.messages(channel)[0].says("Hallo");

    announce(&bot, channel);
    let removal = json!({ "id": channel.guild.unwrap().to_string() });
    bot.discord.dispatch(channel.guild, "GUILD_DELETE", removal);
    announce(&bot, channel);
    settle(&bot, 1).await;
    bot.start(&[]).await;
    announce(&bot, channel);
    settle(&bot, 2).await;
    assert_eq!(bot.discord.count_requests(POST), 3);
}

#[tokio::test]
async fn no_greeting_goes_to_a_server_that_had_the_bot_or_where_it_may_not_post() {
    let mut bot = Bot::idle().await;
    let [old, closed, without] = [1, 2, 3].map(Channel::in_server);
    bot.discord.world().gateway.guilds = vec![old.guild.unwrap()];
    bot.start(&[]).await;
    announce(&bot, old);
    announce(&bot, Channel { bot_permissions: VIEW_CHANNEL, ..closed });
    bot.discord.dispatch(without.guild, "GUILD_CREATE", guild(without.guild.unwrap()));
    settle(&bot, 4).await;
    assert_eq!(bot.discord.count_requests(POST), 1);
}
