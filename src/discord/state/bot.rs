//! Defines `Bot`, the state that all handlers and background tasks share.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use bytes::Bytes;
use serenity::all::ApplicationId;
use tokio_util::task::TaskTracker;

use super::{flood_guard::FloodGuard, permissions::AccessCache, sent_message::Destination};
use crate::{
    discord::{
        render::{
            command_links::CommandLinks,
            message::{Message, Style},
        },
        rest::{
            client::{Api, Request},
            error::ApiError,
        },
    },
    host::{Host, View},
    i18n::say,
    ids::PlayerId,
    metrics::Metrics,
    settings::{Settings, WebUrl},
};

/// The timeout for a call to the host. It releases a table's lock if the database hangs.
pub const HOST_TIMEOUT: Duration = Duration::from_secs(45);

/// The state that all handlers and background tasks share: the host, the API client, what is known
/// about each channel, and the display settings.
pub struct Bot {
    pub host: Arc<Host>,
    pub api: Api,
    pub application: ApplicationId,
    /// The ids that make commands clickable, which are unset until Discord has reported them.
    pub command_links: OnceLock<CommandLinks>,
    pub access: AccessCache,
    pub flood_guard: FloodGuard,
    pub metrics: Arc<Metrics>,
    /// The tasks that shutdown waits for.
    pub tasks: TaskTracker,
    /// The richest style in which boards are sent.
    pub style: Style,
    /// The side of each square picture, in pixels.
    pub picture_size: u32,
    pub privacy_page: Option<WebUrl>,
    pub support_page: Option<WebUrl>,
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
            access: AccessCache::default(),
            flood_guard: FloodGuard::new(),
            metrics,
            tasks: TaskTracker::new(),
            style: settings.board_style.into(),
            picture_size: settings.winsize,
            privacy_page: settings.privacy_url.clone(),
            support_page: settings.support_url.clone(),
        }
    }

    /// Renders a view as a message, leaving only the board's summary in the view.
    pub fn render_view(&self, view: &mut View, ping: Option<PlayerId>) -> Message {
        if let Some(note) = self.note_on_posting(view) {
            view.board.add_line(format!("-# {note}"));
        }
        let mut message = Message::from_view(view, self.picture_size);
        message.pings.extend(ping);
        message
    }

    /// Returns the note for a running race or a game with a turn limit in a channel where the bot
    /// cannot post, and so cannot announce the race's end or a skipped turn.
    fn note_on_posting(&self, view: &View) -> Option<String> {
        let View { guild, channel, locale, .. } = *view;
        let access = self.access.to(Destination { guild, channel });
        if view.is_over || access.may_post() {
            None
        } else if view.race().is_some() {
            Some(say!(locale, "race-cannot-post"))
        } else if guild.lacks_bot() {
            (view.has_turn_limit && view.turn.is_some()).then(|| say!(locale, "skip-by-press"))
        } else {
            let obstacle = access.why_cannot_post(locale).filter(|_| view.has_turn_limit)?;
            Some(format!("⚠️ {obstacle}"))
        }
    }

    /// Sends a request that posts, edits or deletes a message. If Discord rejects it, the cause is
    /// recorded for the channel in `access`.
    pub async fn send_to(&self, to: Destination, request: Request) -> Result<Bytes, ApiError> {
        let outcome = self.api.send(&request.in_server(to.guild)).await;
        if let Some(cause) = outcome.as_ref().err().and_then(ApiError::error_cause) {
            self.access.record_rejection(to.channel, cause);
        }
        outcome
    }
}
