//! Handles `/stats`, the report button and `/forget`.

use super::{Call, HandlerResult, downloads::with_spreadsheet};
use crate::{
    discord::requests::answer::Answer,
    host::{ReportPage, reports::finished_games},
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

/// Shows the report of the finished match or race whose `Report` button was pressed. Its starter
/// and admins also get it as a CSV file.
pub async fn report(call: Call) -> HandlerResult {
    let ReportPage { page, files } =
        finished_games::report(&call.bot.host, &call.caller, call.game()?).await?;
    Ok(match files {
        Some(files) => with_spreadsheet(&call, page, files, true),
        None => Answer::Page(page),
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
