//! Handing each event from a shard's thread to the bot's.

use std::{collections::HashSet, sync::Arc};

use anyhow::{Context as _, Result};
use serde_json::Value;
use serenity::{
    all::{Context, Event, Interaction, RawEventHandler, UnknownEvent},
    async_trait,
};
use tokio::{
    runtime::Handle,
    sync::mpsc::{UnboundedSender, unbounded_channel},
};
use tracing::warn;

use super::signals::{self, Signal};
use crate::{
    calendar::Time,
    discord::{backoff::insist, bot::Bot, interaction, salvage::salvage},
    host::Host,
    ids::{ChannelId, GuildId},
};

pub struct Relay {
    bot: Arc<Bot>,
    runtime: Handle,
    changes: UnboundedSender<Change>,
}

/// What has happened to a server or a channel.
enum Change {
    ShardServes(u32, HashSet<GuildId>),
    Added(GuildId),
    Removed(GuildId),
    ChannelDeleted(Option<GuildId>, ChannelId),
}

impl Relay {
    /// Changes are recorded one by one, so that an invitation never overtakes the removal before it.
    pub fn start(bot: Arc<Bot>) -> Self {
        let (changes, mut queue) = unbounded_channel::<Change>();
        let host = Arc::clone(&bot.host);
        bot.tasks.spawn(async move {
            while let Some(change) = queue.recv().await {
                insist(|| change.record(&host)).await;
            }
        });
        Self { bot, runtime: Handle::current(), changes }
    }

    fn answer(&self, interaction: Interaction) {
        let answer = interaction::answer(Arc::clone(&self.bot), interaction);
        self.bot.tasks.spawn_on(answer, &self.runtime);
    }

    fn note(&self, change: Change) {
        // The queue outlives every relay.
        let _ = self.changes.send(change);
    }

    /// Takes what we need from an event that serenity could not parse. None if that is missing.
    fn salvage(&self, shard: u32, UnknownEvent { kind, value, .. }: &UnknownEvent) -> Option<()> {
        let id = |object: &Value| object["id"].as_str()?.parse::<u64>().ok();
        match kind.as_str() {
            "INTERACTION_CREATE" => self.answer(salvage(value)?),
            "READY" => {
                signals::send(Signal::Ready);
                let guilds = value["guilds"].as_array()?.iter().map(|guild| id(guild).map(GuildId));
                self.note(Change::ShardServes(shard, guilds.collect::<Option<_>>()?));
            }
            "GUILD_CREATE" => self.note(Change::Added(GuildId(id(value)?))),
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let guild = value["guild_id"].as_str().and_then(|id| id.parse().ok()).map(GuildId);
                self.note(Change::ChannelDeleted(guild, ChannelId(id(value)?)));
            }
            _ => {}
        }
        Some(())
    }
}

#[async_trait]
impl RawEventHandler for Relay {
    async fn raw_event(&self, context: Context, event: Event) {
        let shard = context.shard_id.0;
        match event {
            Event::InteractionCreate(event) => self.answer(event.interaction),
            Event::Ready(event) => {
                let guilds = event.ready.guilds.iter().map(|guild| GuildId(guild.id.get()));
                self.note(Change::ShardServes(shard, guilds.collect()));
            }
            Event::GuildCreate(event) => self.note(Change::Added(GuildId(event.guild.id.get()))),
            // Unavailable means an outage.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.note(Change::Removed(GuildId(event.guild.id.get())));
            }
            Event::ChannelDelete(event) => {
                let guild = Some(GuildId(event.channel.guild_id.get()));
                self.note(Change::ChannelDeleted(guild, ChannelId(event.channel.id.get())));
            }
            Event::ThreadDelete(event) => {
                let guild = Some(GuildId(event.thread.guild_id.get()));
                self.note(Change::ChannelDeleted(guild, ChannelId(event.thread.id.get())));
            }
            Event::Unknown(event) if self.salvage(shard, &event).is_none() => {
                // Its contents may hold a token or a secret.
                warn!("cannot read an event on shard {shard}: {}", event.kind);
                self.bot.metrics.unreadable_events.inc();
            }
            _ => {}
        }
    }
}

impl Change {
    async fn record(&self, host: &Host) -> Result<()> {
        let recorded = match self {
            Self::ShardServes(shard, guilds) => {
                host.upkeep.shard_serves(*shard, guilds, Time::now()).await
            }
            Self::Added(guild) => host.upkeep.added_to(*guild).await,
            Self::Removed(guild) => host.upkeep.removed_from(*guild, Time::now()).await,
            Self::ChannelDeleted(guild, channel) => {
                host.upkeep.channel_deleted(*guild, *channel, Time::now()).await
            }
        };
        recorded.context("cannot record a change to a server or channel")
    }
}
