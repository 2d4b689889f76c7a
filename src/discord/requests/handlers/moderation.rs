//! Handles the subcommands of `/mod`.

use anyhow::Context;
use futures_util::future::join_all;

use super::{Call, HandlerResult, parse_part};
use crate::{
    discord::{
        refusal::DiscordRefusal,
        requests::{answer::Answer, incoming::Trigger},
        rest::client::File,
        state::sent_message::Destination,
    },
    host::{
        Kicked,
        admin::{expulsions, moderation},
    },
    i18n::{markdown::escape, say},
    ids::PlayerId,
    page::{Button, Colour, Page},
    pages::{self, name_and_mention},
    player::Player,
    refusal::Refusal,
};

pub const RESET: Button = Button::new("reset", "button-delete", Colour::Red);
/// What the reset button's custom id holds in place of a player's id when it resets everyone.
const EVERYONE: &str = "everyone";

/// Handles `/mod remove`, which removes what is being played in the channel and deletes its
/// messages. The response says how many messages could not be deleted.
pub async fn remove(call: Call) -> HandlerResult {
    let Call { bot, keepers, caller, .. } = &call;
    let to = Destination::of(caller);
    let removed = expulsions::remove_channel_games(&bot.host, caller).await?;
    let outcomes =
        join_all(removed.into_iter().map(|id| keepers.remove(id, to).wait_with_timeout())).await;
    let left: usize = outcomes.into_iter().flatten().map(|outcome| outcome.undeleted).sum();
    let mut page = Page::from(say!(caller.locale, "mod-removed"));
    if left > 0 {
        page.add_line(say!(caller.locale, "mod-boards-left", count = left));
    }
    Ok(Answer::Page(page))
}

/// Handles `/mod kick`, which takes a player out of the channel's game or, failing that, out of its
/// races.
pub async fn kick(call: Call) -> HandlerResult {
    let player = player_argument(&call)?;
    let text = |id| say!(call.caller.locale, id, player = name_and_mention(player));
    Ok(match expulsions::kick(&call.bot.host, &call.caller, player.id).await? {
        Kicked::FromGame => Answer::Page(text("mod-kicked").into()),
        Kicked::FromRaces => Answer::Page(text("mod-kicked-from-race").into()),
    })
}

/// Handles `/mod ban`, which bans a player and takes them out of every game in the server.
pub async fn ban(call: Call) -> HandlerResult {
    let Call { bot, caller, .. } = &call;
    let player = player_argument(&call)?;
    moderation::ban(&bot.host, caller, player).await?;
    Ok(Answer::Page(say!(caller.locale, "mod-banned", player = name_and_mention(player)).into()))
}

pub async fn unban(call: Call) -> HandlerResult {
    let player = player_argument(&call)?;
    moderation::unban(&call.bot.host, &call.caller, player.id).await?;
    Ok(Answer::Page(
        say!(call.caller.locale, "mod-unbanned", player = name_and_mention(player)).into(),
    ))
}

/// Handles `/mod block`, which blocks a word in the server and has the waiting games that contain
/// it dealt again.
pub async fn block(call: Call) -> HandlerResult {
    let typed = call.arguments.text_or_empty("word");
    let word = moderation::block(&call.bot.host, &call.caller, &typed).await?;
    Ok(Answer::Page(say!(call.caller.locale, "mod-blocked", word = escape(&word)).into()))
}

pub async fn unblock(call: Call) -> HandlerResult {
    let typed = call.arguments.text_or_empty("word");
    let word = moderation::unblock(&call.bot.host, &call.caller, &typed).await?;
    Ok(Answer::Page(say!(call.caller.locale, "mod-unblocked", word = escape(&word)).into()))
}

/// Handles `/mod show`, which lists races, bans and blocked words. If they do not fit on the page,
/// the bans and words are attached as a CSV file.
pub async fn show(call: Call) -> HandlerResult {
    let (bans, blocked) = moderation::overview(&call.bot.host, &call.caller).await?;
    let races = moderation::running_races(&call.bot.host, &call.caller).await?;
    let (page, is_whole) = pages::moderation::overview(call.caller.locale, &races, &bans, &blocked);
    if is_whole {
        return Ok(Answer::Page(page));
    }
    let csv = pages::moderation::to_csv(&bans, &blocked).context("cannot write the bans")?;
    let file = File { name: "moderation.csv".into(), bytes: csv.into() };
    Ok(Answer::Download { page, files: vec![file], text_is_useful_alone: true })
}

/// Handles `/mod reset` by saying what would be erased, with a button to confirm.
pub async fn ask_to_reset(call: Call) -> HandlerResult {
    let player = call.arguments.player("player");
    let id = player.map(|player| player.id);
    let counts = moderation::preview_reset(&call.bot.host, &call.caller, id).await?;
    let question = pages::moderation::reset_question(call.caller.locale, player, counts);
    let button_argument = id.map_or(EVERYONE.to_owned(), |id| id.to_string());
    Ok(Answer::Page(Page { buttons: vec![RESET], button_argument, ..question.into() }))
}

/// Erases one player's records, or everyone's, when the confirmation button is pressed.
pub async fn reset(call: Call) -> HandlerResult {
    let Trigger::Press(id) = &call.trigger else { return Err(DiscordRefusal::Outdated.into()) };
    let player = match id.argument.as_str() {
        EVERYONE => None,
        id => Some(PlayerId(parse_part(id)?)),
    };
    moderation::reset(&call.bot.host, &call.caller, player).await?;
    let done = match player {
        Some(player) => say!(call.caller.locale, "reset-player-done", player = player.mention()),
        None => say!(call.caller.locale, "reset-everyone-done"),
    };
    Ok(Answer::Replacement(done.into()))
}

/// Returns the command's `player` option, or refuses the call as outdated if it is missing.
fn player_argument(call: &Call) -> Result<&Player, Refusal> {
    Ok(call.arguments.player("player").ok_or(DiscordRefusal::Outdated)?)
}
