//! Handles the button `Report` and `/wordlist progress`.

use super::{Call, HandlerResult, downloads::with_spreadsheet};
use crate::{
    discord::{requests::answer::Answer, rest::client::File},
    host::{
        ProgressReport, ReportPage,
        reports::{matches, progress},
    },
};

/// Shows the report of the match or race whose `Report` button was pressed. Its starter and admins
/// also get it as a CSV file and a workbook.
pub async fn report(call: Call) -> HandlerResult {
    let ReportPage { page, files } =
        matches::report(&call.bot.host, &call.caller, call.game()?).await?;
    Ok(match files {
        Some(files) => with_spreadsheet(&call, page, files, true),
        None => Answer::Page(page),
    })
}

/// Handles `/wordlist progress`, which sends a workbook of everyone's results on a list.
pub async fn progress(call: Call) -> HandlerResult {
    let name = call.arguments.text_or_empty("name");
    let ProgressReport { page, file_name, workbook } =
        progress::report(&call.bot.host, &call.caller, &name).await?;
    let files = vec![File { name: file_name, bytes: workbook.into() }];
    Ok(Answer::Download { page, files, text_is_useful_alone: true })
}
