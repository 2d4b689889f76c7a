//! Implements `ghostword init`, which saves the token and does the steps that the developer portal
//! would otherwise need. It replaces nothing that the host has set there.

use anyhow::{Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use serenity::all::Permissions;

use super::{
    connect::{Connected, connect, with_timeout},
    portal,
    registration::PERMISSIONS,
    report::{
        Finding::{self, Changed, Fine, Problem, Warning},
        Report,
    },
};
use crate::{
    canvas,
    discord::rest::{
        application::{self, Application, InstallLink, Installation},
        client::Api,
    },
    fault::describe,
    games::pictures::icon::IconScene,
    i18n::{Locale, Wording, say},
    runtime::block_on,
    settings::{Settings, env_file},
};

/// The side of the icon and of the avatar, in pixels.
const ICON_SIZE: u32 = 512;
const COMMANDS_SCOPE: &str = "applications.commands";
const NOT_KEPT: &str = "Discord did not keep the change";

/// Checks a token, saves it in `.env`, and sets its application up. Nothing is saved unless Discord
/// accepts the token. A change that Discord refuses is only a warning, as the bot works without it.
pub fn set_up(token: &str, settings: &Settings, locale: Locale) -> Result<Report> {
    block_on(async {
        let Connected { api, mut application, .. } = match connect(token, settings).await {
            Ok(connected) => connected,
            Err(problem) => {
                let next_steps = vec![Wording::new("init-nothing-saved")];
                return Ok(Report { findings: vec![Problem(problem)], next_steps });
            }
        };
        let mut findings = vec![Fine(Wording::new("doctor-token").text("name", &application.name))];
        findings.extend(save_token(token, settings)?);

        let png = canvas::render(&IconScene, ICON_SIZE);
        let icon = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(png));
        for change in application_changes(&application, &icon, locale) {
            let outcome = change.apply(&api, &mut application).await;
            findings.push(describe_step(change.setting, outcome));
        }
        findings.push(describe_step(Wording::new("init-avatar"), set_avatar(&api, &icon).await));
        let left_to_do = portal::check(&application).into_iter();
        findings.extend(left_to_do.filter(|finding| !matches!(finding, Fine(_))));
        let next_steps = vec![portal::invitation(&application), Wording::new("init-next")];
        Ok(Report { findings, next_steps })
    })
}

/// Saves the token, and warns if another one in the environment or a flag would be used instead.
fn save_token(token: &str, settings: &Settings) -> Result<Vec<Finding>> {
    let previous = env_file::token()?;
    let is_in_file = |token: &str| previous.as_deref() == Some(token);
    let file = env_file::save_token(token)?.display().to_string();
    let saved = Wording::new("init-token-saved").text("file", file);
    let mut findings = vec![if is_in_file(token) { Fine(saved) } else { Changed(saved) }];
    if settings.token().is_some_and(|in_use| in_use != token && !is_in_file(in_use)) {
        findings.push(Warning(Wording::new("init-token-overridden")));
    }
    Ok(findings)
}

/// One setting of the application. Each has its own request, so that a refusal costs only that one.
struct Change {
    setting: Wording,
    /// The body of the request that sets it.
    body: Value,
    is_set: fn(&Application) -> bool,
}

/// Whether a step changed something.
enum Step {
    Changed,
    AlreadySet,
}

impl Change {
    /// Sends the change if the setting is missing, and updates `application` from the answer.
    async fn apply(&self, api: &Api, application: &mut Application) -> Result<Step> {
        if (self.is_set)(application) {
            return Ok(Step::AlreadySet);
        }
        *application = with_timeout(application::edit_application(api, &self.body)).await?;
        ensure!((self.is_set)(application), NOT_KEPT);
        Ok(Step::Changed)
    }
}

fn application_changes(application: &Application, icon: &str, locale: Locale) -> [Change; 3] {
    [
        Change {
            setting: Wording::new("init-installs"),
            body: json!({ "integration_types_config": wanted_installations(application) }),
            is_set: has_installations,
        },
        Change {
            setting: Wording::new("init-description"),
            body: json!({ "description": say!(locale, "application-description") }),
            is_set: |it| it.description.as_ref().is_some_and(|text| !text.is_empty()),
        },
        Change {
            setting: Wording::new("init-icon"),
            body: json!({ "icon": icon }),
            is_set: |it| it.icon.is_some(),
        },
    ]
}

/// Returns whether the portal's install link is ours to set. It is not if the host has a link of
/// their own, or has made the bot private.
fn wants_install_link(application: &Application) -> bool {
    application.is_public() && application.custom_install_url.as_deref().is_none_or(str::is_empty)
}

/// Returns whether the application can be installed to servers and to users, and any link for
/// servers adds the bot.
fn has_installations(application: &Application) -> bool {
    let has_link = application.install_link().is_some_and(portal::adds_the_bot);
    application.lists_installation(Application::GUILD_INSTALL)
        && application.lists_installation(Application::USER_INSTALL)
        && (has_link || !wants_install_link(application))
}

/// Returns the install settings for servers and users. They keep any scopes and permissions that
/// the host has added.
fn wanted_installations(application: &Application) -> Value {
    let extend = |link: Option<&InstallLink>, scopes: &[&str], permissions| {
        let mut link = link.cloned();
        if wants_install_link(application) {
            let link = link.get_or_insert_default();
            link.scopes.extend(scopes.iter().map(|&scope| scope.to_owned()));
            link.scopes.sort();
            link.scopes.dedup();
            link.permissions |= permissions;
        }
        Installation { oauth2_install_params: link }
    };
    let for_servers = extend(application.install_link(), &[COMMANDS_SCOPE, "bot"], PERMISSIONS);
    let user_link = application.link_for(Application::USER_INSTALL);
    let for_users = extend(user_link, &[COMMANDS_SCOPE], Permissions::empty());
    json!({ Application::GUILD_INSTALL: for_servers, Application::USER_INSTALL: for_users })
}

/// Gives the bot's user an avatar if it has none.
async fn set_avatar(api: &Api, icon: &str) -> Result<Step> {
    let user = with_timeout(application::fetch_bot_user(api)).await?;
    if user.avatar.is_some() {
        return Ok(Step::AlreadySet);
    }
    // Discord's description of this request requires the username, so the present one is sent.
    let changes = json!({ "username": user.username, "avatar": icon });
    let user = with_timeout(application::edit_bot_user(api, &changes)).await?;
    ensure!(user.avatar.is_some(), NOT_KEPT);
    Ok(Step::Changed)
}

fn describe_step(setting: Wording, outcome: Result<Step>) -> Finding {
    let about = |id| Wording::new(id).nested("setting", setting);
    match outcome {
        Ok(Step::Changed) => Changed(about("init-set")),
        Ok(Step::AlreadySet) => Fine(about("init-kept")),
        Err(error) => Warning(about("init-not-set").text("cause", describe(&error))),
    }
}
