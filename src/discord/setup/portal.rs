//! Checks the application's settings in Discord's developer portal.

use super::{
    registration::{PERMISSIONS, invitation_url},
    report::Finding::{self, Fine, Problem, Warning},
};
use crate::{
    discord::rest::application::{Application, InstallLink},
    i18n::Wording,
};

/// Checks the interactions endpoint, the code grant, the install link, the user install, and who
/// may invite the bot.
pub fn check(application: &Application) -> [Finding; 5] {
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
    let invitations = if application.is_public() {
        Fine(Wording::new("doctor-public"))
    } else {
        Fine(Wording::new("doctor-private"))
    };
    [endpoint, code_grant, install_link, user_install, invitations]
}

/// Returns whether an install link adds the bot with all the permissions that it needs.
pub fn adds_the_bot(link: &InstallLink) -> bool {
    link.scopes.iter().any(|scope| scope == "bot")
        && (link.permissions.contains(PERMISSIONS) || link.permissions.administrator())
}

/// Returns the line that gives the invitation link.
pub fn invitation(application: &Application) -> Wording {
    Wording::new("doctor-invitation").text("link", invitation_url(application.id))
}
