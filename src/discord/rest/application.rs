//! Fetches what Discord knows about this bot: its developer portal settings, its gateway URL and
//! how many sessions it may start.

use std::collections::HashMap;

use anyhow::{Context, Error, Result};
use reqwest::{Method, StatusCode};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::all::{ApplicationId, Permissions};

use super::{
    client::{Api, Request},
    error::ApiError,
};

pub const WRONG_TOKEN: &str = "Discord rejected the token; copy DISCORD_TOKEN again from the Bot page of the developer portal";

#[derive(Debug, thiserror::Error)]
#[error("DISCORD_API_URL does not serve Discord's API")]
struct WrongOrigin;

/// The bot's settings in Discord's developer portal.
#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    #[serde(default)]
    pub name: String,
    pub interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    /// The default install link, for an application that has no settings per installation type.
    install_params: Option<InstallLink>,
    integration_types_config: Option<HashMap<String, Option<Installation>>>,
}

#[derive(Deserialize)]
struct Installation {
    oauth2_install_params: Option<InstallLink>,
}

#[derive(Deserialize)]
pub struct InstallLink {
    pub scopes: Vec<String>,
    pub permissions: Permissions,
}

/// Where to connect to the gateway, how many shards Discord recommends, and how many sessions are
/// left.
#[derive(Deserialize)]
pub struct GatewayInfo {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: SessionStartLimit,
}

/// How many more gateway sessions the bot may start before the count resets.
#[derive(Clone, Copy, Deserialize)]
pub struct SessionStartLimit {
    pub remaining: u32,
    /// The time until the count resets, in milliseconds.
    pub reset_after: u32,
}

impl Application {
    /// The key in `integration_types_config` for installing to a server.
    const GUILD_INSTALL: &str = "0";
    /// The key in `integration_types_config` for installing to a user's account.
    const USER_INSTALL: &str = "1";

    /// Returns the scopes and permissions that the portal's install link asks of a server, or
    /// `None` if there is no such link.
    pub fn install_link(&self) -> Option<&InstallLink> {
        let kinds = self.integration_types_config.as_ref();
        let to_servers = kinds.and_then(|kinds| kinds.get(Self::GUILD_INSTALL)?.as_ref());
        to_servers
            .and_then(|kind| kind.oauth2_install_params.as_ref())
            .or(self.install_params.as_ref())
    }

    /// Returns whether people may add the application to their own account. That is assumed unless
    /// its settings list the ways to install it and leave this one out.
    pub fn allows_user_install(&self) -> bool {
        self.integration_types_config
            .as_ref()
            .is_none_or(|kinds| kinds.contains_key(Self::USER_INSTALL))
    }
}

/// Fetches the application's settings and the gateway information, which also validates the token.
pub async fn fetch_startup_info(api: &Api) -> Result<(Application, GatewayInfo)> {
    Ok((get(api, "applications/@me").await?, fetch_gateway_info(api).await?))
}

pub async fn fetch_gateway_info(api: &Api) -> Result<GatewayInfo> {
    get(api, "gateway/bot").await
}

pub fn is_wrong_token(error: &Error) -> bool {
    error.downcast_ref().and_then(ApiError::status) == Some(StatusCode::UNAUTHORIZED)
}

/// Returns whether an error may pass by itself, which is assumed of anything but a wrong token or a
/// wrong `DISCORD_API_URL`.
pub fn is_outage(error: &Error) -> bool {
    !is_wrong_token(error) && !error.is::<WrongOrigin>()
}

/// Fetches and parses a JSON resource. It explains a 401 as a wrong token, and a 404 from a
/// configured API URL as a wrong URL.
async fn get<T: DeserializeOwned>(api: &Api, path: &str) -> Result<T> {
    let answer = api.send(&Request::new(Method::GET, path.to_owned())).await;
    let body = answer.map_err(|error| match error.status() {
        Some(StatusCode::UNAUTHORIZED) => Error::new(error).context(WRONG_TOKEN),
        Some(StatusCode::NOT_FOUND) if api.origin.is_some() => {
            Error::new(error).context(WrongOrigin)
        }
        _ => error.into(),
    })?;
    serde_json::from_slice(&body).with_context(|| format!("the answer to /{path} is not Discord's"))
}
