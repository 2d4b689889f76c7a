//! Implements `ghostword doctor`, which looks for anything that would keep the bot from working. It
//! changes nothing, apart from posting and deleting a board if it is given a channel.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use futures_util::StreamExt;
use serde_json::Value;
use serenity::{all::Opcode, constants::GATEWAY_VERSION};

use super::{
    connect::{Connected, connect, with_timeout},
    portal,
    report::{
        Finding::{self, Fine, Problem, Warning},
        Report,
    },
    trial_board,
};
use crate::{
    discord::{
        gateway::IDENTIFIES_IN_RESERVE,
        rest::{
            application::{self, SessionStartLimit},
            client::Api,
        },
    },
    fault::describe,
    i18n::{Locale, Wording},
    ids::ChannelId,
    runtime::block_on,
    settings::Settings,
    store::{Readiness, Store},
};

/// The most servers that Discord lets a bot join before it has been verified.
const MAX_UNVERIFIED_SERVERS: usize = 100;
/// The number of servers from which to warn, so that there is time to be verified.
const VERIFICATION_WARNING_FROM: usize = 75;

/// Runs every check, and tries a board in `channel` if there is one. A failed check is a line of
/// the report and not an error. If Discord cannot be asked, only that and the database are
/// reported.
pub fn diagnose(settings: &Settings, channel: Option<ChannelId>, locale: Locale) -> Result<Report> {
    block_on(async {
        let database = check_database(settings).await;
        let connected = match settings.token() {
            Some(token) => connect(token, settings).await,
            None => Err(Wording::new("doctor-token-missing")),
        };
        let Connected { api, application, gateway } = match connected {
            Ok(connected) => connected,
            Err(problem) => {
                let findings = vec![Problem(problem), database];
                return Ok(Report { findings, ..Report::default() });
            }
        };
        let mut findings = vec![
            Fine(Wording::new("doctor-token").text("name", &application.name)),
            check_gateway(&gateway.url).await,
            check_sessions(gateway.session_start_limit),
            database,
        ];
        findings.extend(portal::check(&application));
        findings.extend([check_verification(&api).await, check_privacy(settings)]);
        if let Some(channel) = channel {
            findings.extend(trial_board::try_in(channel, &api, settings, locale).await?);
        }
        Ok(Report { findings, next_steps: vec![portal::invitation(&application)] })
    })
}

/// Opens a connection to the gateway and waits for its greeting. No session is started, so this
/// uses none of the day's sessions and does not disturb a running bot.
async fn check_gateway(url: &str) -> Finding {
    let began = Instant::now();
    let greeted = with_timeout(async {
        let url = reqwest::Url::parse_with_params(url, [("v", GATEWAY_VERSION.to_string())])?;
        let (mut socket, _) = tokio_tungstenite::connect_async(url.as_str()).await?;
        let frame = socket.next().await.context("it closed the connection")??;
        let greeting: Value = serde_json::from_slice(&frame.into_data()).unwrap_or_default();
        ensure!(greeting["op"] == u8::from(Opcode::Hello), "it sent no greeting");
        Ok(())
    });
    match greeted.await {
        Ok(()) => Fine(Wording::new("doctor-gateway").number("time", began.elapsed().as_millis())),
        Err(error) => Problem(Wording::new("doctor-no-gateway").text("cause", describe(&error))),
    }
}

/// Warns if the bot is near the number of servers at which Discord demands verification.
async fn check_verification(api: &Api) -> Finding {
    let answers = with_timeout(async {
        Ok((application::fetch_bot_user(api).await?, application::count_servers(api).await?))
    });
    let counted = |id, count: usize| {
        Wording::new(id).number("count", count).number("limit", MAX_UNVERIFIED_SERVERS)
    };
    match answers.await {
        Ok((user, _)) if user.is_verified() => Fine(Wording::new("doctor-verified")),
        Ok((_, count)) if count < VERIFICATION_WARNING_FROM => {
            Fine(counted("doctor-servers", count))
        }
        Ok((_, count)) => Warning(counted("doctor-servers-near-limit", count)),
        Err(error) => {
            Warning(Wording::new("doctor-servers-unknown").text("cause", describe(&error)))
        }
    }
}

/// Reports a problem if the day's gateway sessions are used up, apart from the reserve.
fn check_sessions(limit: SessionStartLimit) -> Finding {
    let count = limit.remaining as usize;
    if limit.remaining > IDENTIFIES_IN_RESERVE {
        return Fine(Wording::new("doctor-sessions").number("count", count));
    }
    let minutes = limit.reset_after.div_ceil(60_000) as usize;
    Problem(Wording::new("doctor-sessions-spent").number("count", count).number("minutes", minutes))
}

async fn check_database(settings: &Settings) -> Finding {
    match Store::check_readiness(&settings.database_url).await {
        Ok(Readiness::Ready) => Fine(Wording::new("doctor-database")),
        Ok(Readiness::New) => Fine(Wording::new("doctor-database-new")),
        Err(error) => {
            Problem(Wording::new("doctor-database-unusable").text("cause", describe(&error)))
        }
    }
}

fn check_privacy(settings: &Settings) -> Finding {
    match settings.privacy_url {
        Some(_) => Fine(Wording::new("doctor-privacy")),
        None => Warning(Wording::new("doctor-privacy-missing")),
    }
}
