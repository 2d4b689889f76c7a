//! Handles `/lists`, and `/wordlist list`, `use`, `show` and `export`.

use bytes::Bytes;

use super::{Call, HandlerResult, parse_part};
use crate::{
    discord::{refusal::DiscordRefusal, requests::answer::Answer, rest::client::File},
    host::lists::browse,
    i18n::{markdown::escape, say},
    pages::entries::EntriesCursor,
};

pub async fn overview(call: Call) -> HandlerResult {
    browse::overview(&call.bot.host, &call.caller, 0).await.map(Answer::Page)
}

/// Replaces the overview of lists with the page that is `step` pages from the one shown.
pub async fn change_overview_page(call: Call, step: isize) -> HandlerResult {
    let [shown] = call.detail_parts()?;
    let page = parse_part::<usize>(shown)?.saturating_add_signed(step);
    browse::overview(&call.bot.host, &call.caller, page).await.map(Answer::Replacement)
}

pub async fn make_default(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    browse::make_default(&call.bot.host, &call.caller, &name).await.map(Answer::Page)
}

/// Shows the first page of a list's entries.
pub async fn show(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    browse::show_entries(&call.bot.host, &call.caller, &name, EntriesCursor::From(0))
        .await
        .map(Answer::Page)
}

pub async fn show_next(call: Call) -> HandlerResult {
    let [_, end, name] = call.detail_parts()?;
    let place = EntriesCursor::From(parse_part(end)?);
    browse::show_entries(&call.bot.host, &call.caller, name, place).await.map(Answer::Replacement)
}

pub async fn show_previous(call: Call) -> HandlerResult {
    let [first, _, name] = call.detail_parts()?;
    let place = EntriesCursor::Before(parse_part(first)?);
    browse::show_entries(&call.bot.host, &call.caller, name, place).await.map(Answer::Replacement)
}

pub async fn export(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    let export = browse::export(&call.bot.host, &call.caller, &name).await?;
    if export.as_ref().len() > call.file_limit {
        return Err(DiscordRefusal::ExportTooLarge { mebibytes: call.file_limit >> 20 }.into());
    }
    Ok(Answer::Download {
        text: say!(call.caller.locale, "list-exported", name = escape(&export.name)),
        file: File { name: format!("{}.csv", export.name), bytes: Bytes::from_owner(export) },
        text_is_useful_alone: false,
    })
}
