//! The program's settings. Each comes from a flag, an environment variable or a line in `.env`.

use std::{net::SocketAddr, str::FromStr};

use anyhow::{Result, bail};
use clap::{Args, ValueEnum, builder::RangedU64ValueParser, value_parser};
use reqwest::Url;

use crate::shards::Shards;

/// Each value is named after its variable, so that an error names both ways to set it.
#[derive(Args)]
pub struct Settings {
    /// The bot's token
    #[arg(long, env, hide_env_values = true)]
    discord_token: Option<String>,

    /// sqlite://FILE, created if missing, or postgres://...
    #[arg(long, env, hide_env_values = true, default_value = "sqlite://ghostword.db")]
    pub database_url: String,

    /// The picture's side in pixels, 600 to 1000
    #[arg(long, env, global = true, default_value_t = 800, value_parser = value_parser!(u32).range(600..=1000))]
    pub winsize: u32,

    /// The origin of a REST proxy or stand-in, without /api/v10
    #[arg(long, env, hide_env_values = true)]
    pub discord_api_url: Option<Origin>,

    /// How boards offer the letters
    #[arg(long, env, default_value = "keyboard")]
    pub board_style: BoardStyle,

    /// This process's share, such as 0-3/16 [default: as Discord recommends]
    #[arg(long, env)]
    pub shards: Option<Shards>,

    /// Where to serve /healthz and /metrics, such as 127.0.0.1:9100
    #[arg(long, env)]
    pub metrics_addr: Option<SocketAddr>,

    /// How much memory loaded word lists may take, in MiB
    #[arg(long, env, default_value_t = 200, value_parser = RangedU64ValueParser::<usize>::new().range(1..=1 << 20))]
    pub list_cache_mb: usize,

    /// Your privacy policy, which /help links
    #[arg(long, env)]
    pub privacy_url: Option<WebUrl>,

    /// Where people get help and report problems, which /help links
    #[arg(long, env)]
    pub support_url: Option<WebUrl>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum BoardStyle {
    /// Every letter is a button
    Keyboard,
    /// The letters are in menus
    Classic,
}

/// An HTTP or HTTPS URL without a path, at which Discord's REST API is reached.
#[derive(Clone, Debug)]
pub struct Origin(pub Url);

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let origin = parse_web_url(text).filter(|url| url.path() == "/");
        origin.map(Self).ok_or("expected an origin without a path, such as http://127.0.0.1:8080")
    }
}

/// An HTTP or HTTPS URL.
#[derive(Clone, Debug)]
pub struct WebUrl(pub Url);

impl FromStr for WebUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        parse_web_url(text)
            .map(Self)
            .ok_or("expected a web address, such as https://example.com/page")
    }
}

fn parse_web_url(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()))
}

impl Settings {
    /// Returns the bot's token without surrounding spaces or a `Bot ` prefix, or `None` if it is
    /// unset or empty.
    pub fn token(&self) -> Option<&str> {
        let token = self.discord_token.as_deref()?.trim();
        Some(token.strip_prefix("Bot ").unwrap_or(token)).filter(|token| !token.is_empty())
    }
}

/// Loads `./.env`, if it exists, into the environment. Variables that are already set are kept.
pub fn load_dotenv() -> Result<()> {
    match dotenvy::from_path(".env") {
        Err(dotenvy::Error::Io(error)) if error.kind() != std::io::ErrorKind::NotFound => {
            bail!("cannot read .env: {error}")
        }
        // Leave out the parser's error, which quotes the line and so could reveal the token.
        Err(dotenvy::Error::LineParse(..)) => {
            bail!(".env has a line that is not NAME=value; quote values that hold spaces")
        }
        _ => Ok(()),
    }
}
