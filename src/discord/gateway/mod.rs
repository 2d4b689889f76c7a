//! Keeps every shard connected to Discord's gateway. serenity runs each connection, but the
//! supervisor here decides whether and when to reconnect.

mod connection;
mod events;
mod greeting;
mod identify_budget;
mod log_signals;
mod server_changes;

use std::{sync::Arc, time::Duration};

use anyhow::{Result, bail};
use futures_util::future::try_join_all;
pub use identify_budget::RESERVE as IDENTIFIES_IN_RESERVE;
pub use log_signals::SignalLayer;
use serenity::all::{HttpBuilder, ShardId, ShardInfo};
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_util::sync::CancellationToken;
use tracing::info;

use self::{
    connection::{Connection, ConnectionConfig},
    events::Relay,
    identify_budget::IdentifyBudget,
    log_signals::Signal,
};
use super::{
    rest::{
        application::{GatewayInfo, fetch_gateway_info},
        backoff::Backoff,
    },
    send::keeper::Keepers,
    state::bot::Bot,
};
use crate::{calendar::Time, host::scheduled::membership, shards::Shards};

/// The time that a new or resumed session has to become ready.
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a connection must last to count as stable. An earlier failure counts as a repeated one.
const STABLE_AFTER: Duration = Duration::from_mins(1);

/// Opens the connections of this process's shards, and replaces those that are lost.
struct Supervisor {
    bot: Arc<Bot>,
    config: ConnectionConfig,
    identify_budget: IdentifyBudget,
    stop: CancellationToken,
}

/// Runs this process's shards until `stop` is cancelled. Returns an error if Discord closes the
/// gateway for a reason that the operator must fix, such as a wrong token.
pub async fn run(
    bot: Arc<Bot>,
    keepers: Arc<Keepers>,
    token: &str,
    info: GatewayInfo,
    shards: Shards,
    stop: CancellationToken,
) -> Result<()> {
    let config = ConnectionConfig {
        url: info.url,
        token: format!("Bot {token}"),
        http: Arc::new(HttpBuilder::new(token).client(bot.api.client.clone()).build()),
        relay: Arc::new(Relay::start(Arc::clone(&bot), keepers, shards)),
    };
    let identify_budget = IdentifyBudget::new(info.session_start_limit);
    let supervisor = Supervisor { bot, config, identify_budget, stop };
    let shard = |id| ShardInfo { id: ShardId(id), total: shards.total };
    try_join_all((shards.first..=shards.last).map(|id| supervisor.keep_connected(shard(id))))
        .await?;
    Ok(())
}

impl Supervisor {
    /// Opens one session after another for a shard, with a back-off between them, until a stop or a
    /// fatal close.
    async fn keep_connected(&self, shard: ShardInfo) -> Result<()> {
        let mut backoff = Backoff::new();
        while self.stop.run_until_cancelled(self.acquire_identify()).await.is_some() {
            let began = Instant::now();
            let Some(loss) = self.run_session(shard).await? else { break };
            membership::session_lost(&self.bot.host, shard.id.0);
            if began.elapsed() > STABLE_AFTER {
                backoff = Backoff::new();
            }
            let failure = format!("shard {} is disconnected: {loss}", shard.id);
            self.stop.run_until_cancelled(backoff.log_and_wait(&failure)).await;
        }
        Ok(())
    }

    /// Waits until a shard may start a session, and deducts that from the day's identify budget.
    async fn acquire_identify(&self) {
        let ask = async || Ok(fetch_gateway_info(&self.bot.api).await?.session_start_limit);
        self.identify_budget.acquire(ask).await;
    }

    /// Opens a connection and runs it to its end. Returns the reason why the session was lost,
    /// `None` if the bot is stopping, or an error after a fatal close.
    async fn run_session(&self, shard: ShardInfo) -> Result<Option<String>> {
        let ready_by = Instant::now() + HANDSHAKE_TIMEOUT;
        let opening = timeout_at(ready_by, Connection::open(&self.config, shard));
        let Some(opened) = self.stop.run_until_cancelled(opening).await else { return Ok(None) };
        let mut connection = match opened.unwrap_or_else(|_| bail!("no answer")) {
            Ok(connection) => connection,
            Err(error) => {
                self.identify_budget.refund();
                return Ok(Some(format!("cannot connect to the gateway: {error}")));
            }
        };
        let watched = self.stop.run_until_cancelled(self.watch(&mut connection, shard, ready_by));
        let loss = watched.await;
        if !connection.has_identified {
            self.identify_budget.refund();
        }
        match loss {
            Some(_) => connection.abandon().await,
            None => connection.close().await,
        }
        Ok(loss.transpose()?.map(str::to_owned))
    }

    /// Handles a connection's signals, recording whether the shard is connected, until the
    /// connection has to be replaced. Returns the reason, or an error after a fatal close.
    /// `ready_by` is the deadline for the first handshake.
    async fn watch(
        &self,
        connection: &mut Connection,
        shard: ShardInfo,
        mut ready_by: Instant,
    ) -> Result<&'static str> {
        let connectivity = &self.bot.host.connectivity;
        let mut is_ready = false;
        let mut resumed_at: Option<Instant> = None;
        loop {
            let signal = tokio::select! {
                signal = connection.next_signal() => signal,
                () = sleep_until(ready_by), if !is_ready => return Ok("the handshake has stalled"),
            };
            match signal {
                Signal::HelloReceived => connection.has_identified = true,
                Signal::Ready => {
                    is_ready = true;
                    connectivity.mark_connected(shard.id.0, Time::now());
                    info!("shard {} is connected", shard.id);
                }
                // Give up on a second resume in a short time. serenity would keep resuming with no
                // back-off, however often that fails.
                Signal::Resuming if resumed_at.is_some_and(|at| at.elapsed() < STABLE_AFTER) => {
                    return Ok("the connection was closed again");
                }
                Signal::Resuming => {
                    is_ready = false;
                    connectivity.mark_disconnected(shard.id.0);
                    resumed_at = Some(Instant::now());
                    ready_by = Instant::now() + HANDSHAKE_TIMEOUT;
                }
                Signal::Lost => return Ok("its session has ended"),
                Signal::Fatal(reason) => bail!("Discord closed the gateway: {reason}"),
            }
        }
    }
}
