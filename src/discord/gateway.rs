//! The connection to Discord's gateway, through serenity.

use std::{collections::HashSet, sync::Arc, time::Duration};

use anyhow::{Context as _, Result, anyhow};
use reqwest::{Method, StatusCode};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::{
    all::{
        ApplicationId, Client, ClientBuilder, ConnectionStage, Context, EventHandler, GatewayError,
        GatewayIntents, Guild, GuildChannel, HttpBuilder, Interaction, Message,
        PartialGuildChannel, Ready, UnavailableGuild,
    },
    async_trait,
};
use tokio::{runtime::Handle, sync::mpsc::Receiver};
use tracing::{error, info};

use super::{
    api::{self, Api, Request},
    bot::Bot,
    interaction,
};
use crate::{
    calendar::Time,
    host::Host,
    ids::{ChannelId, GuildId},
    monitor::Probe,
    shards::Shards,
};

/// A shard that is between connections never confirms that it has closed.
const CLOSE_PATIENCE: Duration = Duration::from_secs(3);
const WRONG_TOKEN: &str = "Discord rejected the token; copy DISCORD_TOKEN again from the Bot page of the developer portal";

#[derive(Deserialize)]
pub struct Recommended {
    pub url: String,
    pub shards: u32,
}

/// Checks the token, learns the application's id, and asks where and how to connect.
pub async fn introduce(api: &Api) -> Result<(ApplicationId, Recommended)> {
    #[derive(Deserialize)]
    struct Application {
        id: ApplicationId,
    }
    let (recommended, application) =
        tokio::try_join!(get(api, "gateway/bot"), get::<Application>(api, "applications/@me"))?;
    Ok((application.id, recommended))
}

async fn get<T: DeserializeOwned>(api: &Api, path: &str) -> Result<T> {
    match api.send(&Request::new(Method::GET, path.to_owned())).await {
        Ok(body) => serde_json::from_slice(&body)
            .with_context(|| format!("the answer to /{path} is not Discord's")),
        Err(error) if error.has_status(StatusCode::UNAUTHORIZED) => Err(anyhow!(WRONG_TOKEN)),
        Err(error) => Err(error.into()),
    }
}

pub struct Gateway {
    client: Client,
    shards: Shards,
}

impl Gateway {
    pub async fn new(
        bot: Arc<Bot>,
        token: &str,
        url: String,
        shards: Shards,
        shard_runtime: &Handle,
    ) -> Result<Self> {
        // A pooled connection lives on the runtime that opened it, so the pool is not shared.
        let sender = api::new_client(bot.api.origin.as_ref())?;
        // With its rate limiter on, serenity ignores the proxy.
        let mut http = HttpBuilder::new(token).client(sender).ratelimiter_disabled(true);
        if let Some(origin) = &bot.api.origin {
            http = http.proxy(origin.0.as_str().trim_end_matches('/'));
        }
        let builder = ClientBuilder::new_with_http(http.build(), GatewayIntents::GUILDS);
        let handler = EventRelay { bot, runtime: Handle::current() };
        // The shards run where their client was built.
        let client = shard_runtime.spawn(builder.event_handler(handler).into_future()).await??;
        // serenity falls back to Discord's own gateway if its look-up fails.
        *client.ws_url.lock().await = url;
        Ok(Self { client, shards })
    }

    /// Tells whether every shard is connected.
    pub fn probe(&self) -> Probe {
        let manager = Arc::clone(&self.client.shard_manager);
        let expected = self.shards.count();
        Arc::new(move || {
            let manager = Arc::clone(&manager);
            Box::pin(async move {
                let runners = manager.runners.lock().await;
                runners.values().filter(|runner| runner.stage == ConnectionStage::Connected).count()
                    == expected
            })
        })
    }

    pub async fn run(
        mut self,
        stop: impl Future<Output = ()>,
        mut fatal_closes: Receiver<&'static str>,
    ) -> Result<()> {
        let manager = Arc::clone(&self.client.shard_manager);
        let shards = self.shards;
        // serenity includes the end of this range.
        let connection = self.client.start_shard_range(shards.first..shards.last, shards.total);
        tokio::select! {
            ended = connection => ended.map_err(|error| match error {
                serenity::Error::Gateway(GatewayError::InvalidAuthentication) => anyhow!(WRONG_TOKEN),
                error => anyhow!("Discord closed the gateway for good: {error}"),
            }),
            Some(reason) = fatal_closes.recv() => Err(anyhow!("Discord closed the gateway with {reason}")),
            () = stop => {
                info!("stopping");
                let _ = tokio::time::timeout(CLOSE_PATIENCE, manager.shutdown_all()).await;
                Ok(())
            }
        }
    }
}

/// Hands each event from the shards' runtime to the bot's.
struct EventRelay {
    bot: Arc<Bot>,
    runtime: Handle,
}

impl EventRelay {
    fn record<F>(&self, change: impl FnOnce(Arc<Host>) -> F)
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        let change = change(Arc::clone(&self.bot.host));
        let task = async {
            if let Err(fault) = change.await {
                error!("cannot record a change to a server or channel: {fault:#}");
            }
        };
        self.bot.tasks.spawn_on(task, &self.runtime);
    }
}

#[async_trait]
impl EventHandler for EventRelay {
    async fn interaction_create(&self, _: Context, interaction: Interaction) {
        let answer = interaction::answer(Arc::clone(&self.bot), interaction);
        self.bot.tasks.spawn_on(answer, &self.runtime);
    }

    async fn ready(&self, context: Context, ready: Ready) {
        let shard = context.shard_id.0;
        let guilds: HashSet<GuildId> =
            ready.guilds.iter().map(|guild| GuildId(guild.id.get())).collect();
        info!("shard {shard} is connected, with {} servers", guilds.len());
        self.record(async move |host| host.upkeep.shard_serves(shard, &guilds, Time::now()).await);
    }

    async fn guild_create(&self, _: Context, guild: Guild, _: Option<bool>) {
        let id = GuildId(guild.id.get());
        self.record(async move |host| host.upkeep.added_to(id).await);
    }

    async fn guild_delete(&self, _: Context, guild: UnavailableGuild, _: Option<Guild>) {
        // Unavailable means an outage.
        if !guild.unavailable {
            self.record(async move |host| {
                host.upkeep.removed_from(GuildId(guild.id.get()), Time::now()).await
            });
        }
    }

    async fn channel_delete(&self, _: Context, channel: GuildChannel, _: Option<Vec<Message>>) {
        self.record(async move |host| {
            host.upkeep.channel_deleted(ChannelId(channel.id.get())).await
        });
    }

    async fn thread_delete(
        &self,
        _: Context,
        thread: PartialGuildChannel,
        _: Option<GuildChannel>,
    ) {
        self.record(async move |host| {
            host.upkeep.channel_deleted(ChannelId(thread.id.get())).await
        });
    }
}
