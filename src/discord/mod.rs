//! The Discord bot: it turns serenity's events into calls to the host, and boards into messages.
//! This file starts the bot and shuts it down.

mod background;
mod gateway;
mod log;
mod refusal;
mod render;
mod requests;
mod rest;
mod scheduler;
mod send;
mod setup;
#[cfg(test)]
mod snapshots;
mod state;

use std::{process::ExitCode, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::{net::TcpListener, runtime::Builder, time::timeout};
use tokio_util::sync::CancellationToken;
use tracing::{info, warn};

pub use self::setup::{doctor::diagnose, init::set_up, report::Report};
use self::{
    rest::{
        application::{self, GatewayInfo},
        backoff::{retry_forever, retry_while},
        client::Api,
    },
    send::keeper::Keepers,
    setup::registration,
    state::bot::Bot,
};
use crate::{
    allocator,
    calendar::Time,
    host::Host,
    monitor::Monitor,
    settings::{HostAndPort, Settings},
    shards::Shards,
    stop_signal,
    store::{self, Store},
};

/// How long shutdown waits for the work in flight, and then for Discord's shard count.
const SHUTDOWN_TIMEOUT: Duration = Duration::from_secs(15);
/// The exit code that asks for a restart (`EX_TEMPFAIL`, the usual one for a temporary failure).
const RESTART_EXIT_CODE: u8 = 75;

/// Runs the bot until it gets a stop signal or meets an error that retrying cannot fix. Returns
/// success after a stop signal, and `RESTART_EXIT_CODE` if the gateway failed, `SHARDS` is unset
/// and Discord now asks for more shards.
pub fn run(token: &str, settings: &Settings) -> Result<ExitCode> {
    allocator::configure();
    log::init();
    info!("ghostword {} is starting", env!("CARGO_PKG_VERSION"));
    // Use half of the cores, and leave the rest to the database and to work on word lists.
    let workers = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
    let runtime = Builder::new_multi_thread().worker_threads(workers).enable_all().build()?;
    let outcome = runtime.block_on(serve(token, settings));
    runtime.shutdown_background();
    outcome
}

/// Starts the bot, handles gateway events until it stops, and then finishes the work in flight. The
/// exit code is that of [`run`].
async fn serve(token: &str, settings: &Settings) -> Result<ExitCode> {
    let stop = CancellationToken::new();
    let signal = stop_signal::listen()?;
    let stopper = stop.clone();
    tokio::spawn(async move {
        signal.await;
        info!("stopping");
        stopper.cancel();
    });
    let Some(started) = stop.run_until_cancelled(start(token, settings)).await else {
        return Ok(ExitCode::SUCCESS);
    };
    let (bot, gateway_info, shards) = started?;

    let keepers = Keepers::new(Arc::clone(&bot));
    let background_task = tokio::spawn(background::run(Arc::clone(&bot), Arc::clone(&keepers)));
    let outcome = gateway::run(Arc::clone(&bot), keepers, token, gateway_info, shards, stop).await;
    background_task.abort();
    bot.tasks.close();
    info!("finishing the work in flight");
    let finish = async {
        bot.tasks.wait().await;
        bot.host.store.close().await;
    };
    if timeout(SHUTDOWN_TIMEOUT, finish).await.is_err() {
        warn!("stopping with work unfinished");
    }
    if outcome.is_err() && settings.shards.is_none() && needs_more_shards(&bot.api, shards).await {
        warn!("Discord now asks for more shards; start the bot again to get them");
        return Ok(RESTART_EXIT_CODE.into());
    }
    outcome.map(|()| ExitCode::SUCCESS)
}

/// Returns whether Discord asks for more shards than `shards` has in total. A request that fails or
/// times out counts as no.
async fn needs_more_shards(api: &Api, shards: Shards) -> bool {
    let answer = timeout(SHUTDOWN_TIMEOUT, application::fetch_gateway_info(api)).await;
    matches!(answer, Ok(Ok(info)) if info.shards > shards.total)
}

/// Checks the token, opens the database and builds the bot, retrying while Discord or the database
/// is down. Also starts the metrics server and command registration in the background.
async fn start(token: &str, settings: &Settings) -> Result<(Arc<Bot>, GatewayInfo, Shards)> {
    let monitor = Monitor::new();
    if let Some(address) = &settings.metrics_addr {
        tokio::spawn(monitor.clone().serve(listen(address).await?));
    }
    let api = Api::new(token, settings, Arc::clone(&monitor.metrics))?;
    let (application, gateway_info) =
        retry_while(application::is_outage, || application::fetch_startup_info(&api)).await?;
    let shards = settings.shards.unwrap_or(Shards::all(gateway_info.shards));
    let open_host = async || {
        let store = Store::open(&settings.database_url).await?;
        Host::open(store, shards, settings.list_cache_mb << 20, rand::make_rng(), Time::now()).await
    };
    let host = retry_while(store::is_outage, open_host).await?;
    let bot = Arc::new(Bot::new(host, api, application.id, Arc::clone(&monitor.metrics), settings));
    monitor.set_host(Arc::clone(&bot.host));

    // Register in the background. Until that succeeds, players use the commands that an earlier run
    // registered.
    let (registrar, allows_user_install) = (Arc::clone(&bot), application.allows_user_install());
    tokio::spawn(async move {
        retry_forever(|| register_or_look_up_commands(&registrar, shards, allows_user_install))
            .await
    });
    let invitation = registration::invitation_url(application.id);
    info!("starting shards {shards}; invite the bot with {invitation}");
    Ok((bot, gateway_info, shards))
}

/// Registers the slash commands if this process has shard 0, and otherwise only looks up their ids.
/// Either way it stores the ids in `bot.command_links`.
async fn register_or_look_up_commands(
    bot: &Bot,
    shards: Shards,
    allows_user_install: bool,
) -> Result<()> {
    let links = match shards.first {
        0 => registration::register(&bot.api, bot.application, allows_user_install).await?,
        _ => registration::look_up(&bot.api, bot.application).await?,
    };
    bot.command_links.get_or_init(|| links);
    allocator::return_freed_memory();
    Ok(())
}

/// Binds the address that serves `/healthz` and `/metrics`.
async fn listen(address: &HostAndPort) -> Result<TcpListener> {
    let listener = TcpListener::bind(address.to_string()).await;
    let listener = listener.with_context(|| format!("cannot listen on METRICS_ADDR {address}"))?;
    info!("serving /healthz and /metrics on {}", listener.local_addr()?);
    Ok(listener)
}
