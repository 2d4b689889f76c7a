//! Tests `ghostword init`.

use std::fs::{read_to_string, write};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::support::*;

const PERMISSIONS: &str = "309237697536";

async fn init(bot: &Bot, input: &str) -> (bool, String) {
    bot.run_program("init", input, &[("DISCORD_TOKEN", "")]).await
}

#[tokio::test]
async fn a_new_application_is_set_up_once_and_the_other_settings_stay() {
    let bot = Bot::idle().await;
    write(bot.path(".env"), "\u{feff}# Mine\r\nDISCORD_TOKEN=old\r\nWINSIZE=600").unwrap();
    let (has_passed, said) = init(&bot, &format!(" \"Bot {TOKEN}\"\r\n")).await;
    assert!(has_passed && said.matches("changed: ").count() == 5, "{said}");
    assert!(!said.contains("warning"), "{said}");
    let saved = format!("# Mine\nDISCORD_TOKEN={TOKEN}\nWINSIZE=600\n");
    assert_eq!(read_to_string(bot.path(".env")).unwrap(), saved);
    assert_private(bot.path(".env"));

    let application = bot.discord.world().application.clone();
    let link = |scopes: &[&str], permissions| json!({ "oauth2_install_params": { "scopes": scopes, "permissions": permissions } });
    assert_eq!(
        application["integration_types_config"],
        json!({ "0": link(&["applications.commands", "bot"], PERMISSIONS), "1": link(&["applications.commands"], "0") })
    );
    assert!(application["description"].as_str().unwrap().contains("/play"));
    assert_eq!(
        bot.discord.world().bot_user,
        json!({ "username": "spooky", "avatar": application["icon"] })
    );
    let icon =
        application["icon"].as_str().unwrap().strip_prefix("data:image/png;base64,").unwrap();
    let png = BASE64_STANDARD.decode(icon).unwrap();
    snapshot_settings("pictures").bind(|| insta::assert_binary_snapshot!("icon.png", png));

    // An empty answer keeps the file's token, and nothing is left to change in Discord.
    let (has_passed, said) = bot.run_program("init", "\n", &[("DISCORD_TOKEN", "other")]).await;
    assert!(
        has_passed && said.matches("already set").count() == 4 && !said.contains("changed:"),
        "{said}"
    );
    assert_eq!(bot.discord.count_requests("PATCH"), 4);
    assert_eq!(read_to_string(bot.path(".env")).unwrap(), saved);
}

#[tokio::test]
async fn what_the_host_has_set_in_the_portal_stays() {
    let own_link = json!({ "scopes": ["bot", "identify"], "permissions": "8192" });
    let extended = json!({ "scopes": ["applications.commands", "bot", "identify"], "permissions": "309237705728" });
    for (setting, value, link) in [
        ("install_params", own_link, extended),
        ("bot_public", json!(false), json!(null)),
        ("custom_install_url", json!("https://example.com/add"), json!(null)),
    ] {
        let bot = Bot::idle().await;
        {
            let mut world = bot.discord.world();
            world.application[setting] = value;
            world.application["description"] = "Mine".into();
            world.application["icon"] = "mine".into();
            world.bot_user["avatar"] = "mine".into();
        }
        let (has_passed, said) = init(&bot, TOKEN).await;
        assert!(has_passed && said.matches("already set").count() == 3, "{said}");
        assert_eq!(bot.discord.count_requests("PATCH"), 1);
        let installs = bot.discord.world().application["integration_types_config"].clone();
        assert_eq!(installs["0"]["oauth2_install_params"], link);
        assert!(installs["1"].is_object());
    }
}

#[tokio::test]
async fn without_a_good_token_nothing_is_saved() {
    let bot = Bot::idle().await;
    for (input, cause) in [
        ("", "No token"),
        ("\"\"\n", "No token"),
        ("wrong.hunter2", "Reset Token"),
        ("a\u{7}b", "Reset Token"),
    ] {
        let (has_passed, said) = init(&bot, input).await;
        assert!(!has_passed && said.contains(cause) && !said.contains("hunter2"), "{said}");
    }
    assert!(!bot.path(".env").exists() && bot.discord.count_requests("PATCH") == 0);
}

#[tokio::test]
async fn a_refused_change_is_a_warning_that_holds_up_no_other() {
    let bot = Bot::idle().await;
    bot.discord.fail("PATCH /api/v10/applications", Fault::Refuse(400, 50035));
    let (has_passed, said) = bot.run_program("init", TOKEN, &[("DISCORD_TOKEN", "other")]).await;
    assert!(has_passed && said.matches("changed: ").count() == 4, "{said}");
    for part in [
        "warning: Could not set up installation",
        "code 50035",
        "warning: A different DISCORD_TOKEN",
    ] {
        assert!(said.contains(part), "{said}");
    }
}

/// Only root can give a folder away, so for any other user this checks that they keep the file.
#[cfg(unix)]
#[tokio::test]
async fn the_file_belongs_to_the_owner_of_its_folder() {
    use std::os::unix::fs::{MetadataExt, chown};
    let bot = Bot::idle().await;
    let _needs_root = chown(bot.path(""), Some(65534), None);
    assert!(init(&bot, TOKEN).await.0);
    let [file, folder] = [".env", ""].map(|name| bot.path(name).metadata().unwrap().uid());
    assert_eq!(file, folder);
}
