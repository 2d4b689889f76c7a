//! The bot: serenity's events become requests, and boards become messages.

mod answer;
mod api;
mod bot;
mod chores;
mod commands;
mod components;
mod custom_id;
mod dispatch;
mod download;
mod edits;
mod fatal;
mod forms;
mod gate;
mod gateway;
mod handlers;
mod incoming;
mod interaction;
mod live;
mod log;
mod message;
mod refusal;
mod registration;
mod reply;
mod sent;

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::runtime::{Builder, Handle};
use tracing::info;

use crate::{
    host::Host, metrics::Metrics, monitor::Monitor, settings::Settings, shards::Shards,
    store::Store,
};
use {api::Api, bot::Bot, gateway::Gateway};

/// How long a stop waits for the moves in flight.
const STOP_PATIENCE: Duration = Duration::from_secs(15);

/// Runs until a signal or a fatal error.
pub fn run(token: &str, settings: &Settings) -> Result<()> {
    let (watcher, fatal_closes) = fatal::watch();
    log::start(watcher);
    // The other half is left to the database and to imports.
    let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let new_runtime = || Builder::new_multi_thread().worker_threads(workers).enable_all().build();
    let runtime = new_runtime()?;
    // After some closes a shard spins without yielding until its next heartbeat. On a runtime of
    // its own it cannot hold up answers, timers or a stop.
    let shard_runtime = new_runtime()?;
    let outcome = runtime.block_on(async {
        let mut stop = std::pin::pin!(stop_signal()?);
        let (bot, gateway) = tokio::select! {
            started = start(token, settings, shard_runtime.handle()) => started?,
            () = &mut stop => return Ok(()),
        };
        let outcome = gateway.run(stop, fatal_closes).await;
        bot.tasks.close();
        info!("finishing the work in flight");
        let finish = async {
            bot.tasks.wait().await;
            bot.host.upkeep.close().await;
        };
        if tokio::time::timeout(STOP_PATIENCE, finish).await.is_err() {
            tracing::warn!("stopping with work unfinished");
        }
        outcome
    });
    shard_runtime.shutdown_background();
    runtime.shutdown_background();
    outcome
}

async fn start(
    token: &str,
    settings: &Settings,
    shard_runtime: &Handle,
) -> Result<(Arc<Bot>, Gateway)> {
    let metrics = Arc::new(Metrics::new());
    let api = Api::new(token, settings.discord_api_url.clone(), Arc::clone(&metrics))?;
    let (application, recommended) = gateway::introduce(&api).await?;
    let shards = settings.shards.unwrap_or(Shards::all(recommended.shards));
    let store = Store::open(&settings.database_url).await?;
    let host = Host::open(store, shards, settings.list_cache_mb << 20, rand::make_rng()).await?;
    let bot = Arc::new(Bot::new(host, api, application, metrics, settings));

    let gateway =
        Gateway::new(Arc::clone(&bot), token, recommended.url, shards, shard_runtime).await?;
    if let Some(address) = settings.metrics_addr {
        let listener = tokio::net::TcpListener::bind(address).await;
        let listener =
            listener.with_context(|| format!("cannot listen on METRICS_ADDR {address}"))?;
        info!("serving /healthz and /metrics on {}", listener.local_addr()?);
        let monitor = Monitor {
            metrics: Arc::clone(&bot.metrics),
            host: Arc::clone(&bot.host),
            is_connected: gateway.probe(),
        };
        tokio::spawn(monitor.serve(listener));
    }
    if shards.first == 0 {
        registration::register(&bot.api, application)
            .await
            .context("Discord did not accept the commands")?;
    }
    info!(
        "starting shards {shards}; invite the bot with {}",
        registration::invitation(application)
    );
    tokio::spawn(chores::run(Arc::clone(&bot)));
    Ok((bot, gateway))
}

/// Ends at SIGTERM or Ctrl-C.
#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
