//! The program's settings. Each comes from a flag, an environment variable or a line in `.env`.

pub mod env_file;

use std::{env, fmt, str::FromStr};

use anyhow::Result;
use clap::{Arg, Args, Command, ValueEnum, builder::RangedU64ValueParser, value_parser};
use reqwest::Url;

use crate::shards::Shards;

/// Each value is named after its variable, so that an error names both ways to set it.
#[derive(Args)]
#[command(next_help_heading = "Settings")]
pub struct Settings {
    /// The bot's token
    #[arg(long, env, global = true, hide_env_values = true)]
    discord_token: Option<String>,

    /// sqlite://FILE, created if missing, or postgres://...
    #[arg(
        long,
        env,
        global = true,
        hide_env_values = true,
        default_value = "sqlite://ghostword.db"
    )]
    pub database_url: String,

    /// The pictures' width and height in pixels, 600 to 1000
    #[arg(long, env, global = true, default_value_t = 800, value_parser = value_parser!(u32).range(600..=1000))]
    pub winsize: u32,

    /// The address of a proxy for Discord's REST API, without /api/v10
    #[arg(long, env, global = true, hide_env_values = true)]
    pub discord_api_url: Option<Origin>,

    /// How boards offer the letters
    #[arg(long, env, global = true, default_value = "keyboard")]
    pub board_style: BoardStyle,

    /// The shards that this process runs, such as 0-3/16 [default: as Discord recommends]
    #[arg(long, env, global = true)]
    pub shards: Option<Shards>,

    /// Where to serve /healthz and /metrics, such as localhost:9100
    #[arg(long, env, global = true)]
    pub metrics_addr: Option<HostAndPort>,

    /// How much memory loaded word lists may take, in MiB
    #[arg(long, env, global = true, default_value_t = 200, value_parser = RangedU64ValueParser::<usize>::new().range(1..=1 << 20))]
    pub list_cache_mb: usize,

    /// Your privacy policy, which /help links
    #[arg(long, env, global = true)]
    pub privacy_url: Option<WebUrl>,

    /// Where people get help and report problems, which /help links
    #[arg(long, env, global = true)]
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

/// A host name or an IP address, followed by a colon and a port.
#[derive(Clone, Debug)]
pub struct HostAndPort(String);

impl FromStr for HostAndPort {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.rsplit_once(':') {
            Some((host, port))
                if !host.is_empty() && !host.contains('/') && port.parse::<u16>().is_ok() =>
            {
                Ok(Self(text.to_owned()))
            }
            _ => Err("expected a host and a port, such as localhost:9100"),
        }
    }
}

impl fmt::Display for HostAndPort {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

fn parse_web_url(text: &str) -> Option<Url> {
    Url::parse(text).ok().filter(|url| ["http", "https"].contains(&url.scheme()))
}

impl Settings {
    /// Returns the bot's token, or `None` if it is unset or blank.
    pub fn token(&self) -> Option<&str> {
        clean_token(self.discord_token.as_deref()?)
    }
}

/// Removes what people paste along with a token: spaces, quotes and a `Bot ` prefix. Returns `None`
/// if nothing is left.
pub fn clean_token(pasted: &str) -> Option<&str> {
    let token = clean_value(pasted)?;
    Some(token.strip_prefix("Bot ").unwrap_or(token))
}

/// Removes the spaces and one pair of quotes around a value, as `docker run --env-file` passes
/// those on. Returns `None` if nothing is left.
fn clean_value(value: &str) -> Option<&str> {
    let value = value.trim();
    let unquoted = |quote: char| value.strip_prefix(quote)?.strip_suffix(quote);
    let value = unquoted('"').or(unquoted('\'')).unwrap_or(value).trim();
    (!value.is_empty()).then_some(value)
}

/// Prepares the environment for the command line's parser. It cleans the value of each setting,
/// unsets the blank ones, and then takes the variables that are unset from `.env`.
///
/// # Safety
///
/// It changes the environment, so no other thread may be running.
pub unsafe fn prepare_environment() -> Result<()> {
    let flags = Settings::augment_args(Command::default());
    for name in flags.get_arguments().filter_map(Arg::get_env) {
        let Ok(value) = env::var(name) else { continue };
        match clean_value(&value) {
            // SAFETY: the caller has promised that there is only one thread.
            Some(value) => unsafe { env::set_var(name, value) },
            None => unsafe { env::remove_var(name) },
        }
    }
    for (name, value) in env_file::read()? {
        if env::var_os(&name).is_none() && !value.trim().is_empty() {
            // SAFETY: as above.
            unsafe { env::set_var(name, value) };
        }
    }
    Ok(())
}
