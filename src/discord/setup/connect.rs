//! Checks a token with Discord, and limits how long `init` and `doctor` wait for an answer.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::time::timeout;

use crate::{
    discord::rest::{
        application::{self, Application, GatewayInfo},
        client::Api,
    },
    fault::describe,
    i18n::Wording,
    metrics::Metrics,
    settings::Settings,
};

/// How long to wait for Discord. The client would wait out an IP ban, but a person is waiting for
/// the result.
const DISCORD_TIMEOUT: Duration = Duration::from_secs(20);

/// A client whose token Discord has accepted, and what Discord knows about its application.
pub struct Connected {
    pub api: Api,
    pub application: Application,
    pub gateway: GatewayInfo,
}

/// Fetches the application that a token belongs to, or returns the problem to report.
pub async fn connect(token: &str, settings: &Settings) -> Result<Connected, Wording> {
    let wrong_token = || Wording::new("doctor-token-wrong");
    let api = Api::new(token, settings, Arc::new(Metrics::new())).map_err(|_| wrong_token())?;
    match with_timeout(application::fetch_startup_info(&api)).await {
        Ok((application, gateway)) => Ok(Connected { api, application, gateway }),
        Err(error) if application::is_wrong_token(&error) => Err(wrong_token()),
        Err(error) => Err(Wording::new("doctor-no-discord").text("cause", describe(&error))),
    }
}

/// Waits for Discord's answer, and fails after `DISCORD_TIMEOUT`.
pub async fn with_timeout<T>(request: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(DISCORD_TIMEOUT, request).await.context("no answer").flatten()
}
