//! Tests `ghostword doctor`.

use crate::support::*;

/// Runs `doctor`, and returns whether it passed and what it printed.
async fn doctor(bot: &Bot, settings: &[(&str, &str)]) -> (bool, String) {
    let mut program = bot.program(settings);
    let output = tokio::task::spawn_blocking(move || program.arg("doctor").output());
    let output = output.await.unwrap().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)) && output.stderr.is_empty());
    (output.status.success(), String::from_utf8(output.stdout).unwrap())
}

/// Returns the report's warning or problem, and asserts that there is exactly one.
fn complaint(report: &str) -> &str {
    let is_complaint = |line: &&str| line.starts_with("warning:") || line.starts_with("problem:");
    let complaints: Vec<&str> = report.lines().filter(is_complaint).collect();
    assert_eq!(complaints.len(), 1, "{report}");
    complaints[0]
}

const PRIVACY: (&str, &str) = ("PRIVACY_URL", "https://example.com/privacy");

#[tokio::test]
async fn a_sound_set_up_gets_its_invitation_and_is_left_as_it_was() {
    let bot = Bot::idle().await;
    let link = json!({ "scopes": ["applications.commands", "bot"], "permissions": "309237697536" });
    bot.discord.world().application["integration_types_config"] =
        json!({ "0": { "oauth2_install_params": link }, "1": {} });
    let (has_passed, report) = doctor(&bot, &[PRIVACY]).await;
    let (checks, invitation) = report.trim_end().rsplit_once('\n').unwrap();
    assert!(has_passed && checks.lines().all(|line| line.starts_with("ok: ")), "{report}");
    assert!(checks.contains("Spooky") && invitation.contains("oauth2/authorize?client_id="));

    assert_eq!(bot.database.folder.path().read_dir().unwrap().count(), 0);
    let world = bot.discord.world();
    assert!(world.gateway.connections.len() == 1 && world.sessions.is_empty());
    assert!(world.requests.iter().all(|request| request.starts_with("GET ")));
}

#[tokio::test]
async fn only_what_stops_play_fails_and_each_fault_has_its_cure() {
    let link =
        |scope: &str, permissions: &str| json!({ "scopes": [scope], "permissions": permissions });
    let to_servers = |link| json!({ "0": { "oauth2_install_params": link }, "1": {} });
    for (setting, value, passes, cure) in [
        ("interactions_endpoint_url", json!("https://example.com"), false, "Clear Interactions"),
        ("bot_require_code_grant", json!(true), true, "Turn off Requires OAuth2"),
        ("integration_types_config", json!({ "0": {} }), true, "turn on User Install"),
        (
            "integration_types_config",
            to_servers(link("applications.commands", "8")),
            true,
            "scope bot",
        ),
        ("integration_types_config", to_servers(link("bot", "0")), true, "Attach Files"),
        ("install_params", link("applications.commands", "0"), true, "scope bot"),
    ] {
        let bot = Bot::idle().await;
        bot.discord.world().application[setting] = value;
        let (has_passed, report) = doctor(&bot, &[PRIVACY]).await;
        assert!(has_passed == passes && complaint(&report).contains(cure), "{report}");
    }

    let bot = Bot::idle().await;
    for (setting, cure) in [
        (("DISCORD_TOKEN", ""), "There is no token"),
        (("DISCORD_TOKEN", "wrong.hunter2"), "Reset Token"),
        (("DATABASE_URL", "sqlite://no/such/folder.db"), "cannot write to"),
        (("DATABASE_URL", "postgres://me:hunter2@[/db"), "not a valid address"),
    ] {
        let (has_passed, report) = doctor(&bot, &[PRIVACY, setting]).await;
        assert!(!has_passed && complaint(&report).contains(cure), "{report}");
        assert!(!report.contains("hunter2"));
    }
    let (has_passed, report) = doctor(&bot, &[]).await;
    assert!(has_passed && complaint(&report).contains("set PRIVACY_URL"));
    bot.discord.world().gateway.identifies_left = 10;
    let (has_passed, report) = doctor(&bot, &[PRIVACY]).await;
    assert!(!has_passed && complaint(&report).ends_with("can start: 60."));
}

#[tokio::test]
async fn it_says_who_can_invite_the_bot_and_warns_before_verification_is_due() {
    let bot = Bot::idle().await;
    for (is_public, servers, flags, parts) in [
        (true, 74, 0, ["ok: Anyone, strangers too", "ok: Servers that have the bot: 74."]),
        (
            false,
            75,
            0,
            ["ok: Only the application's owner", "warning: Servers that have the bot: 75."],
        ),
        (true, 500, 1 << 16, ["ok: Anyone", "ok: Discord has verified"]),
    ] {
        {
            let mut world = bot.discord.world();
            world.application["bot_public"] = is_public.into();
            world.bot_user["public_flags"] = flags.into();
            world.gateway.guilds = (1..=servers).collect();
        }
        let (has_passed, report) = doctor(&bot, &[PRIVACY]).await;
        assert!(has_passed && parts.iter().all(|part| report.contains(part)), "{report}");
    }
}

#[tokio::test]
async fn a_gateway_that_sends_no_greeting_is_a_problem() {
    let bot = Bot::idle().await;
    bot.discord.world().gateway.closed_handshakes = 1;
    let (has_passed, report) = doctor(&bot, &[PRIVACY]).await;
    assert!(!has_passed && complaint(&report).contains("The gateway"), "{report}");
}

#[tokio::test]
async fn a_real_board_is_posted_edited_with_a_new_picture_and_deleted() {
    let bot = Bot::idle().await;
    bot.discord.add_latency_and_limits(1);
    let (has_passed, report) = bot.run_program("doctor --channel 7", "", &[PRIVACY]).await;
    assert!(has_passed, "{report}");
    for step in ["Posting a board", "Editing the board with a new picture", "Deleting the board"] {
        let (_, rest) = report.split_once(&format!("ok: {step} took ")).unwrap();
        assert!(rest.split(' ').next().unwrap().replace(',', "").parse::<u32>().unwrap() >= 100);
    }
    let history = bot.discord.world().distance.as_ref().unwrap().history.clone();
    let boards = history.into_iter().map(|json| Shown { json, channel: Channel::new() });
    let [first, second] = &Vec::from_iter(boards)[..] else { panic!("not two boards") };
    assert!(first.is_keyboard() && first.control("E").is_some() && second.control("E").is_none());
    assert_ne!(bot.file(first), bot.file(second));
    assert!(bot.discord.world().messages.is_empty());
}

#[tokio::test]
async fn a_refused_step_gives_discords_error_and_a_posted_board_is_still_deleted() {
    for (request, status, code, step, cure) in [
        ("POST", 403, 50013, "Posting a board", "Send Messages"),
        ("POST", 404, 10003, "Posting a board", "Check the channel's id"),
        ("PATCH", 400, 50035, "Editing the board", "--board-style classic"),
    ] {
        let bot = Bot::idle().await;
        bot.discord.fail(request, Fault::Refuse(status, code));
        let (has_passed, report) = bot.run_program("doctor --channel 7", "", &[PRIVACY]).await;
        let error = format!("(code {code}): the stand-in says no");
        assert!(
            [step, &error, cure].iter().all(|part| complaint(&report).contains(part)),
            "{report}"
        );
        assert!(!has_passed && bot.discord.world().messages.is_empty());
    }
}
