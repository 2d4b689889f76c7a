//! Handles `/stats` and `/forget`.

use super::{Call, HandlerResult};
use crate::{
    discord::requests::answer::Answer,
    host::reports::finished_games,
    i18n::say,
    page::{Button, Colour, Page, Viewer},
};

pub const FORGET: Button = Button::new("forget", "button-delete", Colour::Red);

/// Handles `/stats`, which shows the statistics of the named word list, or of the channel's
/// default.
pub async fn stats(call: Call) -> HandlerResult {
    let list = call.arguments.text("list").into();
    Ok(match finished_games::stats(&call.bot.host, &call.caller, &list).await? {
        (page, Viewer::Everyone) => Answer::Page(page),
        (page, Viewer::Only(_)) => Answer::Notice(page),
    })
}

/// Handles `/forget` by asking for confirmation.
pub async fn ask_to_forget(call: Call) -> HandlerResult {
    let question = say!(call.caller.locale, "forget-question");
    Ok(Answer::Page(Page { buttons: vec![FORGET], ..question.into() }))
}

/// Erases the caller's data in every server when the confirmation button is pressed.
pub async fn forget(call: Call) -> HandlerResult {
    finished_games::forget(&call.bot.host, &call.caller).await?;
    call.bot.host.store.purge_forgotten().await;
    Ok(Answer::Replacement(say!(call.caller.locale, "forget-done").into()))
}
