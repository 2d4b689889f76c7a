//! Tests the checks that every command shares, and what becomes of a handler that panics.

use std::{sync::Arc, time::Duration};

use serenity::all::ApplicationId;

use super::{
    answer::Answer,
    commands::{self, Handler},
    dispatch::dispatch,
    incoming::{Incoming, Trigger},
    interaction::respond,
};
use crate::{
    calendar::Time,
    commands::{Arguments, Availability, Command},
    discord::{
        refusal::DiscordRefusal, render::custom_id, rest::client::Api, send::keeper::Keepers,
        state::bot::Bot,
    },
    host::{Caller, Error, Host},
    i18n::Locale,
    ids::{ChannelId, GuildId, RequestId},
    metrics::Metrics,
    page::Viewer,
    refusal::Refusal,
    settings::Settings,
    shards::Shards,
    store::Store,
    testing::{Database, player, rng, settings},
};

async fn bot(database: &Database, settings: &Settings) -> Arc<Bot> {
    let metrics = Arc::new(Metrics::new());
    let api = Api::new("token", settings, metrics.clone()).unwrap();
    let store = Store::open(&database.url).await.unwrap();
    let host = Host::open(store, Shards::all(1), 1 << 20, rng(1), Time(0)).await.unwrap();
    Arc::new(Bot::new(host, api, ApplicationId::new(1), metrics, settings))
}

/// Returns an interaction from the ordinary member with this number.
fn incoming(number: u64, trigger: Trigger) -> Incoming {
    let caller = Caller {
        player: player(number),
        guild: GuildId(1),
        channel: ChannelId(1),
        parent: None,
        locale: Locale::En,
        server_locale: Locale::En,
        is_admin: false,
        is_moderator: false,
        may_write: true,
        may_create_threads: true,
        bot_may_post: true,
        now: Time(0),
        request: RequestId(1),
        answer_token: None,
    };
    Incoming {
        caller,
        discord_server: Some(GuildId(1)),
        trigger,
        arguments: Arguments::default(),
        pressed: None,
        file_limit: 0,
        bot_permissions: None,
    }
}

/// Dispatches an interaction from the ordinary member with this number, and panics on any error
/// but a refusal.
async fn dispatch_as(bot: &Arc<Bot>, number: u64, trigger: Trigger) -> Result<Answer, Refusal> {
    let command = commands::find(&trigger);
    let incoming = incoming(number, trigger);
    dispatch(bot.clone(), Keepers::new(bot.clone()), command, incoming, Viewer::Everyone)
        .await
        .map_err(|error| match error {
            Error::Refused(refusal) => refusal,
            other => panic!("{other}"),
        })
}

#[tokio::test]
async fn a_flood_is_slowed_and_costs_others_nothing() {
    let database = Database::new().await;
    let bot = bot(&database, &settings()).await;
    let typing = || Trigger::Autocomplete { command: "stats".into(), option: "list".into() };
    tokio::time::pause();
    // A paused clock would jump ahead during each wait for the store, but Tokio holds it still
    // while a blocking task runs. This blocking task lasts until the test ends.
    let (_end_of_test, ended) = std::sync::mpsc::channel::<()>();
    tokio::task::spawn_blocking(move || ended.recv());

    let help =
        async |number| dispatch_as(&bot, number, Trigger::Command("help".into())).await.err();
    for number in 1..=100 {
        assert_eq!(help(1).await, (number > 20).then(|| DiscordRefusal::TooFast.into()));
    }
    assert_eq!(help(2).await, None);
    assert!(matches!(dispatch_as(&bot, 1, typing()).await, Ok(Answer::Suggestions(_))));
    tokio::time::advance(Duration::from_secs(1)).await;
    assert_eq!(help(1).await, None);
}

#[tokio::test]
async fn what_the_table_does_not_know_is_outdated() {
    let database = Database::new().await;
    let bot = bot(&database, &settings()).await;
    for trigger in [
        Trigger::Command("dance".into()),
        Trigger::Command("wordlist dance".into()),
        Trigger::Press(custom_id::parse("dance:ff:")),
        Trigger::Press(custom_id::parse("hint:no game:")),
        Trigger::Form(custom_id::parse("")),
    ] {
        assert_eq!(
            dispatch_as(&bot, 1, trigger).await.err(),
            Some(DiscordRefusal::Outdated.into())
        );
    }
}

#[tokio::test]
async fn every_command_for_admins_or_moderators_is_refused_to_others() {
    let database = Database::new().await;
    let bot = bot(&database, &settings()).await;
    for (reach, label) in
        [(Availability::Admins, "admins-only"), (Availability::Moderators, "moderators-only")]
    {
        let mut labels = Vec::new();
        for (number, command) in
            (1..).zip(commands::slash_commands().filter(|it| it.availability == reach))
        {
            let refusal =
                dispatch_as(&bot, number, Trigger::Command(command.name.into())).await.err();
            labels.push(refusal.map(|refusal| refusal.label()));
        }
        labels.dedup();
        assert_eq!(labels, [Some(label)]);
    }
}

#[tokio::test]
async fn a_panic_in_a_handler_costs_one_interaction() {
    let (sender, mut responses) = tokio::sync::mpsc::unbounded_channel();
    let record = async move |body: String| sender.send(body).unwrap();
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    tokio::spawn(axum::serve(listener, axum::Router::new().fallback(record)).into_future());
    let database = Database::new().await;
    let mut settings = settings();
    settings.discord_api_url = Some(url.parse().unwrap());
    let bot = bot(&database, &settings).await;

    let handler: Handler = Box::new(|_| Box::pin(async { panic!("a fault in a handler") }));
    let broken = &*Box::leak(Box::new(Command::control("broken").with_effect(handler)));
    let help = || Trigger::Command("help".into());
    for (command, text) in [(broken, "Sorry"), (commands::find(&help()).unwrap(), "/ghost")] {
        let keepers = Keepers::new(bot.clone());
        respond(bot.clone(), keepers, Some(command), incoming(1, help()), "token").await;
        let sent: Vec<String> = std::iter::from_fn(|| responses.try_recv().ok()).collect();
        let is_private_answer =
            |body: &String| body.contains(text) && body.contains(r#""flags":64"#);
        assert!(sent.iter().any(is_private_answer), "{sent:?}");
    }
    assert_eq!(bot.metrics.faults.get(), 1);
}
