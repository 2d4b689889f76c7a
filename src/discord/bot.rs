//! What every handler shares.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use bytes::Bytes;
use serenity::all::ApplicationId;
use tokio_util::task::TaskTracker;
use tracing::error;

use super::{
    access::Access,
    api::{Api, Request},
    api_error::ApiError,
    command_links::CommandLinks,
    gate::Gate,
    message::{Message, Style},
    sent::Destination,
};
use crate::{
    calendar::Time,
    host::{Host, View},
    ids::PlayerId,
    metrics::Metrics,
    settings::{Settings, WebPage},
    voice::say,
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
            metrics,
            tasks: TaskTracker::new(),
            style: settings.board_style.into(),
            picture_size: settings.winsize,
            privacy_page: settings.privacy_url.clone(),
            support_page: settings.support_url.clone(),
        }
    }

    /// Draws a view. A game whose skips cannot be announced says so, as does a race whose end cannot.
    pub fn message_of(&self, view: &mut View, ping: Option<PlayerId>) -> Message {
        let obstacle = match self.access.to(view.channel).obstacle(view.locale) {
            Some(_) if view.race().is_some() => Some(say!(view.locale, "race-cannot-post")),
            obstacle => obstacle.filter(|_| view.has_turn_limit),
        };
        if let Some(obstacle) = obstacle.filter(|_| !view.is_over) {
            view.board.add_line(format!("-# ⚠️ {obstacle}"));
        }
        let mut message = Message::of_view(view, self.picture_size);
        message.ping = ping;
        message
    }

    /// Turns a channel's routine off if the error shows that it is gone or closed.
    pub async fn stop_routine_if_closed(&self, to: Destination, error: &ApiError) {
        if let (Some(guild), Some(cause)) = (to.guild, error.stoppage())
            && let Err(fault) = self.host.routines.stop(guild, to.channel, cause, Time::now()).await
        {
            error!("cannot turn a channel's set-up off: {fault:#}");
        }
    }

    /// Sends a message or an edit, and remembers what the channel refuses.
    pub async fn send_to(&self, to: Destination, request: Request) -> Result<Bytes, ApiError> {
        let outcome = self.api.send(&request.in_server(to.guild)).await;
        if let Some(blame) = outcome.as_ref().err().and_then(ApiError::blame) {
            self.access.note_refusal(to.channel, blame);
        }
        outcome
    }
}
