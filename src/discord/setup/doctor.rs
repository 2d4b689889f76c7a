//! Implements `ghostword doctor`, which looks for anything that would keep the bot from working on
//! its first start. It changes nothing.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::{runtime::Builder, time::timeout};

use super::registration::{self, PERMISSIONS};
use crate::{
    discord::{
        gateway::IDENTIFIES_IN_RESERVE,
        rest::{
            application::{self, Application, InstallLink, SessionStartLimit},
            client::Api,
        },
    },
    fault::describe,
    i18n::{Locale, Wording, say},
    metrics::Metrics,
    settings::Settings,
    store::{Readiness, Store},
};

/// How long to wait for Discord. The client would wait out an IP ban, but a person is waiting for
/// the result.
const DISCORD_TIMEOUT: Duration = Duration::from_secs(20);

/// The report that `ghostword doctor` prints.
pub struct Diagnosis {
    pub lines: Vec<String>,
    /// Whether any finding would keep people from playing.
    pub has_problem: bool,
}

/// The verdict of one check, with the text that explains it.
enum Finding {
    Fine(Wording),
    Warning(Wording),
    /// Something that would keep people from playing.
    Problem(Wording),
}

use Finding::{Fine, Problem, Warning};

/// Checks the token, the session limit, the database, the portal settings and the privacy page. A
/// failed check is a line of the report and not an error. If Discord cannot be asked, only that
/// problem and the database are reported.
pub fn diagnose(settings: &Settings, locale: Locale) -> Result<Diagnosis> {
    let runtime = Builder::new_current_thread().enable_all().build()?;
    let database = runtime.block_on(check_database(settings));
    let (findings, invitation) = match runtime.block_on(fetch_application(settings)) {
        Ok((application, limit)) => {
            let token = Fine(Wording::new("doctor-token").text("name", &application.name));
            let mut findings = vec![token, check_sessions(limit), database];
            findings.extend(check_portal(&application));
            findings.push(check_privacy(settings));
            (findings, Some(registration::invitation_url(application.id)))
        }
        Err(problem) => (vec![Problem(problem), database], None),
    };
    let mut lines: Vec<String> = findings.iter().map(|finding| finding.line(locale)).collect();
    lines.extend(invitation.map(|link| say!(locale, "doctor-invitation", link = link)));
    Ok(Diagnosis {
        lines,
        has_problem: findings.iter().any(|finding| matches!(finding, Problem(_))),
    })
}

impl Finding {
    fn line(&self, locale: Locale) -> String {
        let (verdict, wording) = match self {
            Fine(wording) => (say!(locale, "doctor-ok"), wording),
            Warning(wording) => (say!(locale, "doctor-warning"), wording),
            Problem(wording) => (say!(locale, "doctor-problem"), wording),
        };
        format!("{verdict}: {}", wording.translate(locale))
    }
}

/// Fetches the application's settings and session limit, or returns the problem to report.
async fn fetch_application(
    settings: &Settings,
) -> Result<(Application, SessionStartLimit), Wording> {
    let token = settings.token().ok_or(Wording::new("doctor-token-missing"))?;
    let wrong_token = || Wording::new("doctor-token-wrong");
    let api = Api::new(token, settings, Arc::new(Metrics::new())).map_err(|_| wrong_token())?;
    let answer =
        timeout(DISCORD_TIMEOUT, application::fetch_startup_info(&api)).await.context("no answer");
    match answer.flatten() {
        Ok((application, gateway)) => Ok((application, gateway.session_start_limit)),
        Err(error) if application::is_wrong_token(&error) => Err(wrong_token()),
        Err(error) => Err(Wording::new("doctor-no-discord").text("cause", describe(&error))),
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

/// Checks the developer portal's interactions endpoint, code grant, install link and user install.
fn check_portal(application: &Application) -> [Finding; 4] {
    let endpoint = match application.interactions_endpoint_url.as_deref() {
        None | Some("") => Fine(Wording::new("doctor-endpoint")),
        Some(_) => Problem(Wording::new("doctor-endpoint-set")),
    };
    // This is only a warning, as the servers that already have the bot can still play.
    let code_grant = if application.bot_require_code_grant {
        Warning(Wording::new("doctor-code-grant-required"))
    } else {
        Fine(Wording::new("doctor-code-grant"))
    };
    let install_link = if application.install_link().is_none_or(adds_the_bot) {
        Fine(Wording::new("doctor-install-link"))
    } else {
        let names = PERMISSIONS.get_permission_names().join(", ");
        Warning(Wording::new("doctor-install-link-lacking").text("permissions", names))
    };
    let user_install = if application.allows_user_install() {
        Fine(Wording::new("doctor-user-install"))
    } else {
        Warning(Wording::new("doctor-user-install-off"))
    };
    [endpoint, code_grant, install_link, user_install]
}

/// Returns whether an install link adds the bot with all the permissions that it needs.
fn adds_the_bot(link: &InstallLink) -> bool {
    link.scopes.iter().any(|scope| scope == "bot")
        && (link.permissions.contains(PERMISSIONS) || link.permissions.administrator())
}

fn check_privacy(settings: &Settings) -> Finding {
    match settings.privacy_url {
        Some(_) => Fine(Wording::new("doctor-privacy")),
        None => Warning(Wording::new("doctor-privacy-missing")),
    }
}
