//! Fetches what Discord knows about this bot: its developer portal settings, its user, its servers,
//! its gateway URL and how many sessions it may start. It also changes those settings and that
//! user.

use std::collections::HashMap;

use anyhow::{Context, Error, Result};
use reqwest::{Method, StatusCode};
use serde::{
    Deserialize, Serialize,
    de::{DeserializeOwned, IgnoredAny},
};
use serde_json::Value;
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
    pub description: Option<String>,
    /// The hash of the application's icon, if it has one.
    pub icon: Option<String>,
    /// Whether people other than its owner may add the bot to a server.
    pub bot_public: Option<bool>,
    /// An install link of the owner's own, which replaces the one that Discord provides.
    pub custom_install_url: Option<String>,
    pub interactions_endpoint_url: Option<String>,
    #[serde(default)]
    pub bot_require_code_grant: bool,
    /// The default install link, for an application that has no settings per installation type.
    install_params: Option<InstallLink>,
    integration_types_config: Option<HashMap<String, Option<Installation>>>,
}

/// The settings for one way to install the application: to a server, or to a user's account.
#[derive(Serialize, Deserialize)]
pub struct Installation {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub oauth2_install_params: Option<InstallLink>,
}

/// What the portal's install link asks for.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct InstallLink {
    pub scopes: Vec<String>,
    pub permissions: Permissions,
}

/// The account under which the bot appears in Discord.
#[derive(Deserialize)]
pub struct BotUser {
    pub username: String,
    /// The hash of its avatar, if it has one.
    pub avatar: Option<String>,
    #[serde(default)]
    public_flags: u64,
}

impl BotUser {
    pub fn is_verified(&self) -> bool {
        const VERIFIED_BOT: u64 = 1 << 16;
        self.public_flags & VERIFIED_BOT != 0
    }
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
    pub const GUILD_INSTALL: &str = "0";
    /// The key in `integration_types_config` for installing to a user's account.
    pub const USER_INSTALL: &str = "1";

    /// Returns the scopes and permissions that the portal's install link asks of a server, or
    /// `None` if there is no such link.
    pub fn install_link(&self) -> Option<&InstallLink> {
        self.link_for(Self::GUILD_INSTALL).or(self.install_params.as_ref())
    }

    /// Returns the install link that is set for `GUILD_INSTALL` or for `USER_INSTALL`.
    pub fn link_for(&self, kind: &str) -> Option<&InstallLink> {
        let installation = self.integration_types_config.as_ref()?.get(kind)?.as_ref()?;
        installation.oauth2_install_params.as_ref()
    }

    /// Returns whether anyone may add the bot to a server, as is so for a new application.
    pub fn is_public(&self) -> bool {
        self.bot_public != Some(false)
    }

    /// Returns whether the settings list this way to install the application.
    pub fn lists_installation(&self, kind: &str) -> bool {
        self.integration_types_config.as_ref().is_some_and(|kinds| kinds.contains_key(kind))
    }

    /// Returns whether people may add the application to their own account. That is assumed unless
    /// its settings list the ways to install it and leave this one out.
    pub fn allows_user_install(&self) -> bool {
        self.integration_types_config.is_none() || self.lists_installation(Self::USER_INSTALL)
    }
}

/// Fetches the application's settings and the gateway information, which also validates the token.
pub async fn fetch_startup_info(api: &Api) -> Result<(Application, GatewayInfo)> {
    Ok((get(api, "applications/@me").await?, fetch_gateway_info(api).await?))
}

pub async fn fetch_gateway_info(api: &Api) -> Result<GatewayInfo> {
    get(api, "gateway/bot").await
}

pub async fn fetch_bot_user(api: &Api) -> Result<BotUser> {
    get(api, "users/@me").await
}

/// Counts the servers that have the bot, up to the 200 that Discord lists in one answer.
pub async fn count_servers(api: &Api) -> Result<usize> {
    Ok(get::<Vec<IgnoredAny>>(api, "users/@me/guilds").await?.len())
}

/// Changes some of the application's settings, and returns all of them as they now are.
pub async fn edit_application(api: &Api, changes: &Value) -> Result<Application> {
    patch(api, "applications/@me", changes).await
}

/// Changes the bot's user, and returns it as it now is.
pub async fn edit_bot_user(api: &Api, changes: &Value) -> Result<BotUser> {
    patch(api, "users/@me", changes).await
}

async fn patch<T: DeserializeOwned>(api: &Api, path: &str, changes: &Value) -> Result<T> {
    let request = Request::new(Method::PATCH, path.to_owned()).with_body(changes, Vec::new());
    Ok(serde_json::from_slice(&api.send(&request).await?)?)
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
