//! Handles `/lists`, and `/wordlist list`, `use`, `show` and `export`.

use super::{Call, HandlerResult, downloads::with_spreadsheet};
use crate::{
    discord::{refusal::DiscordRefusal, requests::answer::Answer},
    host::lists::browse,
    i18n::{markdown::escape, say},
};

/// Handles `/lists` and `/wordlist list`, which show the first page of the server's lists.
pub async fn overview(call: Call) -> HandlerResult {
    browse::overview(&call.bot.host, &call.caller, 0).await.map(Answer::Page)
}

pub async fn turn_overview_page(call: Call) -> HandlerResult {
    let (first, _) = call.page_to_show()?;
    browse::overview(&call.bot.host, &call.caller, first).await.map(Answer::Replacement)
}

/// Handles `/wordlist use`, which makes a list the server's default for its kind. The name
/// `built-in` resets all defaults instead.
pub async fn make_default(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    browse::make_default(&call.bot.host, &call.caller, &name).await.map(Answer::Page)
}

/// Shows the first page of a list's entries.
pub async fn show(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    browse::show_entries(&call.bot.host, &call.caller, &name, 0).await.map(Answer::Page)
}

pub async fn turn_entries_page(call: Call) -> HandlerResult {
    let (first, name) = call.page_to_show()?;
    browse::show_entries(&call.bot.host, &call.caller, name, first).await.map(Answer::Replacement)
}

/// Handles `/wordlist export`, which sends a list as a CSV file and a workbook. Refuses if the CSV
/// file is larger than Discord allows in this response.
pub async fn export(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    let export = browse::export(&call.bot.host, &call.caller, &name).await?;
    if export.csv.len() > call.file_limit {
        return Err(DiscordRefusal::ExportTooLarge { mebibytes: call.file_limit >> 20 }.into());
    }
    let text = say!(call.caller.locale, "list-exported", name = escape(&export.name));
    Ok(with_spreadsheet(&call, text.into(), export, false))
}
