//! What every handler shares.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use bytes::Bytes;
use dashmap::DashMap;
use serenity::all::ApplicationId;
use tokio_util::task::TaskTracker;
use tracing::error;

use super::{
    access::Access,
    api::{Api, Request},
    api_error::ApiError,
    command_links::CommandLinks,
    gate::Gate,
    live::LiveBoards,
    message::{Message, Style},
    sent::SentMessage,
};
use crate::{
    calendar::Time,
    host::{Host, View},
    ids::{ChannelId, GuildId, RaceId},
    metrics::Metrics,
    settings::{Settings, WebPage},
};

/// Frees a table from a database that neither answers nor fails.
pub const HOST_PATIENCE: Duration = Duration::from_secs(45);

pub struct Bot {
    pub host: Arc<Host>,
    pub api: Api,
    pub application: ApplicationId,
    /// Known once Discord has told the commands' ids.
    pub command_links: OnceLock<CommandLinks>,
    pub access: Access,
    pub gate: Gate,
    pub live: LiveBoards,
    /// Races' messages, for as long as they can be edited without the bot's token.
    pub race_messages: DashMap<RaceId, SentMessage>,
    pub metrics: Arc<Metrics>,
    /// Everything that a stop waits for.
    pub tasks: TaskTracker,
    pub style: Style,
    pub picture_size: u32,
    pub privacy_page: Option<WebPage>,
    pub support_page: Option<WebPage>,
}

impl Bot {
    pub fn new(
        host: Host,
        api: Api,
        application: ApplicationId,
        metrics: Arc<Metrics>,
        settings: &Settings,
    ) -> Self {
        Self {
            host: Arc::new(host),
            api,
            application,
            command_links: OnceLock::new(),
            access: Access::default(),
            gate: Gate::new(),
            live: LiveBoards::default(),
            race_messages: DashMap::new(),
            metrics,
            tasks: TaskTracker::new(),
            style: settings.board_style.into(),
            picture_size: settings.winsize,
            privacy_page: settings.privacy_url.clone(),
            support_page: settings.support_url.clone(),
        }
    }

    /// A game whose skips cannot be announced says why on its board.
    pub fn message_of(&self, view: &mut View) -> Message {
        if view.has_turn_limit
            && !view.is_over
            && let Some(obstacle) = self.access.to(view.channel).obstacle(view.locale)
        {
            view.board.add_line(format!("-# ⚠️ {obstacle}"));
        }
        Message::of_view(view, self.picture_size)
    }

    /// Where to send an edit or a deletion, if the message can be reached just now.
    pub fn path_to(&self, target: &SentMessage) -> Option<String> {
        // Edits would pile up behind a ban, and be out of date at its end.
        let is_barred =
            || !self.access.to(target.channel).may_edit() || self.api.pace.long_pause().is_some();
        target.path().filter(|_| !(target.needs_bot_token() && is_barred()))
    }

    /// Turns a channel's routine off if the error shows that it is gone or closed.
    pub async fn stop_routine_if_closed(
        &self,
        guild: GuildId,
        channel: ChannelId,
        error: &ApiError,
    ) {
        if let Some(cause) = error.stoppage()
            && let Err(fault) = self.host.routines.stop(guild, channel, cause, Time::now()).await
        {
            error!("cannot turn a channel's set-up off: {fault:#}");
        }
    }

    /// Sends a message or an edit, and remembers what the channel refuses.
    pub async fn send_to(&self, channel: ChannelId, request: &Request) -> Result<Bytes, ApiError> {
        let outcome = self.api.send(request).await;
        if let Some(blame) = outcome.as_ref().err().and_then(ApiError::blame) {
            self.access.note_refusal(channel, blame);
        }
        outcome
    }
}
