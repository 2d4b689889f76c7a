//! Serves `/wordlist progress`, which gives an admin everyone's results on one of the server's
//! lists.

use anyhow::Context;

use crate::{
    host::{
        Caller, Error, Host,
        spreadsheet::file_name,
        state::{servers::Server, word_lists::Cost},
    },
    i18n::{Wording, markdown::truncate_and_escape, say},
    page::Page,
    progress::{ClassProgress, ClassTotals, EntryResult},
    refusal::Reason,
    table::daily_closing_time,
    words::WordList,
};

/// The most results that are added up for one list, which bounds the memory that it takes.
const MAX_RESULTS: usize = 250_000;

/// The progress on a list, as a page and as a workbook.
pub struct ProgressReport {
    pub page: Page,
    pub file_name: String,
    pub workbook: Vec<u8>,
}

/// The reasons for refusing a progress report. Each holds the list's name.
#[derive(Clone)]
pub enum ProgressRefusal {
    BuiltIn(String),
    NoResults(String),
    TooManyResults(String),
}

/// Returns everyone's progress on the named list, with a workbook in the server's language. Refuses
/// unless the caller is an admin, and the list is the server's own and has results.
pub async fn report(host: &Host, caller: &Caller, name: &str) -> Result<ProgressReport, Error> {
    let guild = caller.require_admin()?;
    let _permit = host.list_file_queue.acquire(guild).await;
    let server = host.servers.load_for_caller(caller).await?;
    let id = server.catalogue().resolve_name(name)?.id;
    let name = id.name().to_owned();
    if id.version().is_none() {
        return Err(ProgressRefusal::BuiltIn(name).into());
    }
    let too_many = ProgressRefusal::TooManyResults(name.clone());
    let results = host.store.entry_results_on(guild, &id, MAX_RESULTS).await?;
    let results = reportable(host, caller, &server, results.ok_or(too_many.clone())?).await?;
    if results.is_empty() {
        return Err(ProgressRefusal::NoResults(name).into());
    }
    let mut players = host.store.players_in(guild).await?;

    let (filter, now, locale) = (host.restrictions.name_filter(guild), caller.now, caller.locale);
    let file_name = format!("{}.xlsx", file_name("progress", &name, server.today(now)));
    let write = move |list: &WordList| {
        let totals = ClassTotals::of(&results);
        players.retain(|player| totals.players.contains(&player.id));
        let progress = ClassProgress {
            list_name: &name,
            list,
            totals: &totals,
            names: &filter.names(&players, server.locale()),
            calendar: &server.settings.calendar,
            now,
        };
        (progress.page(locale), progress.workbook(server.locale()))
    };
    let (mut page, workbook) = host.word_lists.with_list(guild, &id, Cost::Heavy, write).await?;
    let workbook = workbook.context("cannot write the progress")?.ok_or(too_many)?;
    if workbook.sheets_left_out > 0 {
        page.add_line(say!(locale, "progress-sheets-left-out", count = workbook.sheets_left_out));
    }
    page.add_line(format!("-# {}", say!(locale, "progress-note")));
    Ok(ProgressReport { page, file_name, workbook: workbook.bytes })
}

/// Leaves out the results of banned players and on blocked words, and those that would give away
/// the words of a running race or the daily word.
async fn reportable(
    host: &Host,
    caller: &Caller,
    server: &Server,
    mut results: Vec<EntryResult>,
) -> Result<Vec<EntryResult>, Error> {
    let restrictions = host.restrictions.for_server(caller.guild);
    let name_filter = host.restrictions.name_filter(caller.guild);
    let (calendar, now) = (server.settings.calendar.clone(), caller.now);
    let running: Vec<_> =
        host.store.running_races(caller.guild).await?.iter().map(|race| race.id).collect();
    let is_still_secret = move |result: &EntryResult| {
        result.race.is_some_and(|race| running.contains(&race.id))
            || result.daily.is_some_and(|day| now < daily_closing_time(&calendar, day))
    };
    let filter = move || {
        results.retain(|result| {
            name_filter.is_ranked(result.player)
                && !restrictions.words.occurs_in(&result.entry)
                && !is_still_secret(result)
        });
        results
    };
    Ok(tokio::task::spawn_blocking(filter).await.context("cannot filter the results")?)
}

impl Reason for ProgressRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::BuiltIn(name) => {
                Wording::new("refuse-progress-built-in").text("name", truncate_and_escape(&name))
            }
            Self::NoResults(name) => {
                Wording::new("refuse-no-progress").text("name", truncate_and_escape(&name))
            }
            Self::TooManyResults(name) => Wording::new("refuse-too-much-progress")
                .text("name", truncate_and_escape(&name))
                .number("limit", MAX_RESULTS),
        }
    }
}
