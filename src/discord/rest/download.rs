//! Downloads attachments, with the host, size and time checks that serenity's download lacks.

use std::time::Duration;

use anyhow::{Result, ensure};
use reqwest::{StatusCode, Url};

use super::client::Api;

const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(60);
const DISCORD_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];

/// Downloads a file from Discord's CDN or the configured API origin, and fails for any other URL.
/// It stops at the first chunk that passes `limit` bytes, so a result longer than `limit` means
/// that the file is too large.
pub async fn download(api: &Api, url: &str, limit: usize) -> Result<Vec<u8>> {
    let url = Url::parse(url)?;
    ensure!(
        is_trusted(&url, api.origin.as_ref().map(|origin| &origin.0)),
        "the file is not on Discord"
    );
    let request = api.client.get(url).timeout(DOWNLOAD_TIMEOUT);
    let mut response = request.send().await.map_err(reqwest::Error::without_url)?;
    ensure!(response.status() == StatusCode::OK, "the file's host answered {}", response.status());

    let mut bytes = Vec::with_capacity(
        response.content_length().map_or(0, |length| limit.min(length as usize)),
    );
    while bytes.len() <= limit
        && let Some(chunk) = response.chunk().await.map_err(reqwest::Error::without_url)?
    {
        bytes.extend_from_slice(&chunk);
    }
    Ok(bytes)
}

/// Returns whether a URL is on Discord's CDN or has the origin of the configured API URL.
fn is_trusted(url: &Url, api_origin: Option<&Url>) -> bool {
    let is_discord = url.scheme() == "https"
        && url.port().is_none()
        && url.domain().is_some_and(|host| DISCORD_HOSTS.contains(&host));
    is_discord || api_origin.is_some_and(|origin| origin.origin() == url.origin())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_discord_and_the_named_origin_are_trusted() {
        let origin = Url::parse("http://127.0.0.1:8080").unwrap();
        let trusts = |url| is_trusted(&Url::parse(url).unwrap(), Some(&origin));
        assert!(trusts("https://cdn.discordapp.com/attachments/1/2/list.txt?ex=1"));
        assert!(trusts("http://127.0.0.1:8080/files/1"));
        for url in [
            "http://cdn.discordapp.com/a",
            "https://cdn.discordapp.com.example/a",
            "http://127.0.0.1:8081/a",
        ] {
            assert!(!trusts(url), "{url}");
        }
    }
}
