//! Passes gateway events from the shards' threads to the bot's main runtime.

use std::sync::{Arc, OnceLock};

use serde_json::Value;
use serenity::{
    all::{Context, Event, Interaction, RawEventHandler, UnknownEvent, UserId},
    async_trait,
};
use tokio::{
    runtime::Handle,
    sync::mpsc::{UnboundedSender, unbounded_channel},
};
use tracing::warn;

use super::{
    greeting::SystemChannel,
    log_signals::{self, Signal},
    server_changes::{self, ServerChange},
};
use crate::{
    discord::{
        requests::{interaction, lenient_parse::parse_leniently},
        send::keeper::Keepers,
        state::bot::Bot,
    },
    ids::{ChannelId, GuildId},
    shards::Shards,
};

/// The event handler for all shards. It starts a task for each interaction, and queues changes to
/// servers and channels to be saved.
pub struct Relay {
    bot: Arc<Bot>,
    keepers: Arc<Keepers>,
    runtime: Handle,
    changes: UnboundedSender<ServerChange>,
    /// The id of the bot's own user, once a session has reported it.
    bot_user: OnceLock<UserId>,
}

impl Relay {
    /// Creates the relay, and spawns the task that saves the changes it queues.
    pub fn start(bot: Arc<Bot>, keepers: Arc<Keepers>, shards: Shards) -> Self {
        let (changes, queue) = unbounded_channel();
        let recorder = Arc::clone(&bot);
        let record = move |change: ServerChange| {
            let bot = Arc::clone(&recorder);
            async move { change.record(&bot).await }
        };
        bot.tasks.spawn(server_changes::record_all(queue, shards, record));
        Self { bot, keepers, runtime: Handle::current(), changes, bot_user: OnceLock::new() }
    }

    fn spawn_interaction(&self, interaction: Interaction) {
        let answer =
            interaction::handle(Arc::clone(&self.bot), Arc::clone(&self.keepers), interaction);
        self.bot.tasks.spawn_on(answer, &self.runtime);
    }

    fn queue_change(&self, change: ServerChange) {
        // The error can be ignored because the receiving task runs for as long as the relay exists.
        let _ = self.changes.send(change);
    }

    /// Handles an interaction, READY, a new server or a deleted channel or thread that serenity
    /// could not parse, by reading its raw JSON. Any other kind of event is ignored, and gives
    /// `Some`. Returns `None` if a needed field is missing or malformed.
    fn handle_unparsed(
        &self,
        shard: u32,
        UnknownEvent { kind, value, .. }: &UnknownEvent,
    ) -> Option<()> {
        let id = |object: &Value| object["id"].as_str()?.parse::<u64>().ok();
        match kind.as_str() {
            "INTERACTION_CREATE" => self.spawn_interaction(parse_leniently(value)?),
            "READY" => {
                log_signals::send(Signal::Ready);
                let guilds = value["guilds"].as_array()?.iter().map(|guild| id(guild).map(GuildId));
                self.queue_change(ServerChange::ShardReady(shard, guilds.collect::<Option<_>>()?));
            }
            "GUILD_CREATE" => self.queue_change(ServerChange::Added(GuildId(id(value)?), None)),
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let channel = ChannelId(id(value)?);
                let guild = value["guild_id"].as_str().and_then(|id| id.parse().ok()).map(GuildId);
                let guild = guild.unwrap_or(GuildId::of_direct_message(channel));
                self.queue_change(ServerChange::ChannelDeleted(guild, channel));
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
            Event::InteractionCreate(event) => self.spawn_interaction(event.interaction),
            Event::Ready(event) => {
                self.bot_user.get_or_init(|| event.ready.user.id);
                let guilds = event.ready.guilds.iter().map(|guild| GuildId(guild.id.get()));
                self.queue_change(ServerChange::ShardReady(shard, guilds.collect()));
            }
            Event::GuildCreate(event) => {
                let channel =
                    self.bot_user.get().and_then(|&user| SystemChannel::of(&event.guild, user));
                self.queue_change(ServerChange::Added(GuildId(event.guild.id.get()), channel));
            }
            // A server that is marked unavailable has an outage, and has not removed the bot.
            Event::GuildDelete(event) if !event.guild.unavailable => {
                self.queue_change(ServerChange::Removed(GuildId(event.guild.id.get())));
            }
            Event::ChannelDelete(event) => {
                let guild = GuildId(event.channel.guild_id.get());
                self.queue_change(ServerChange::ChannelDeleted(
                    guild,
                    ChannelId(event.channel.id.get()),
                ));
            }
            Event::ThreadDelete(event) => {
                let guild = GuildId(event.thread.guild_id.get());
                self.queue_change(ServerChange::ChannelDeleted(
                    guild,
                    ChannelId(event.thread.id.get()),
                ));
            }
            Event::Unknown(event) if self.handle_unparsed(shard, &event).is_none() => {
                // Only the kind of event is logged, as its contents may include a token or a
                // secret.
                warn!("cannot read an event on shard {shard}: {}", event.kind);
                self.bot.metrics.unreadable_events.inc();
            }
            _ => {}
        }
    }
}
