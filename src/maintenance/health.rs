//! Implements `ghostword health`, which is the health check of the container image. That image has
//! no other program with which to fetch `/healthz`.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use crate::{runtime::block_on, settings::Settings, terminal::Console};

const TIMEOUT: Duration = Duration::from_secs(5);

/// Prints the running bot's answer to `/healthz`. Fails with that answer if the bot is unhealthy.
pub fn check_health(console: &Console, settings: &Settings) -> Result<()> {
    let address = settings.metrics_addr.as_ref().context(
        "METRICS_ADDR is not set; set it to an address such as localhost:9100, and restart the bot",
    )?;
    let answer = block_on(async {
        let client = reqwest::Client::builder().no_proxy().timeout(TIMEOUT).build()?;
        let response = client.get(format!("http://{address}/healthz")).send().await;
        let response =
            response.with_context(|| format!("no bot answers at METRICS_ADDR {address}"))?;
        let is_healthy = response.status().is_success();
        let answer = response.text().await?.trim().to_owned();
        ensure!(is_healthy, answer);
        Ok(answer)
    })?;
    console.print_verbatim(&answer)
}
