//! What every handler shares.

use std::sync::Arc;

use serenity::all::ApplicationId;
use tokio_util::task::TaskTracker;

use super::{api::Api, gate::Gate, live::LiveBoards, message::Style};
use crate::{host::Host, metrics::Metrics, settings::Settings};

pub struct Bot {
    pub host: Arc<Host>,
    pub api: Api,
    pub application: ApplicationId,
    pub gate: Gate,
    pub live: LiveBoards,
    pub metrics: Arc<Metrics>,
    /// Everything that a stop waits for.
    pub tasks: TaskTracker,
    pub style: Style,
    pub picture_size: u32,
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
            gate: Gate::new(),
            live: LiveBoards::default(),
            metrics,
            tasks: TaskTracker::new(),
            style: settings.board_style.into(),
            picture_size: settings.winsize,
        }
    }
}
