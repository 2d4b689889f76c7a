//! Serves the report on a match or a race, and decides how much of it each reader may see.

use anyhow::Context;

use crate::{
    games::Occasion,
    host::{
        Caller, Error, GameRef, Host, SpreadsheetFiles, error::HostRefusal, play::races,
        spreadsheet::file_name,
    },
    i18n::say,
    ids::RaceId,
    page::Page,
    store::StoredRace,
    table::{PRACTICE, Report},
    words::{ListKind, ListRequest},
};

/// The report of a match or a race, prepared for one reader.
pub struct ReportPage {
    pub page: Page,
    /// The report for a spreadsheet, which only the starter and admins get.
    pub files: Option<SpreadsheetFiles>,
}

/// Returns the report of a finished match, or of a race, in the caller's language. Refuses if that
/// is gone, or if the caller may see nothing of it.
pub async fn report(host: &Host, caller: &Caller, target: GameRef) -> Result<ReportPage, Error> {
    if let Some(race) = target.occasion.race() {
        return race_report(host, caller, race).await;
    }
    let table = host.tables.find_finished(caller, target).await?.table;
    let report = table.report().ok_or(HostRefusal::GameGone)?;
    let page = report.page(caller.locale, Some(caller.player.id));
    let gets_files = caller.is_admin || caller.player.id == table.starter;
    let files = if gets_files { Some(write_files(host, caller, report).await?) } else { None };
    Ok(ReportPage { page, files })
}

/// Returns a race's report. Its starter and admins get everyone's results, and so does anyone once
/// it is over, unless it is a test. Otherwise a racer gets only their own.
async fn race_report(host: &Host, caller: &Caller, id: RaceId) -> Result<ReportPage, Error> {
    let (reader, locale) = (caller.player.id, caller.locale);
    // The lock keeps the caller from joining the race while it is decided what they may see.
    let own_board = host.tables.lock_for(caller, Occasion::Race { race: id }).await?;
    let stored = races::find(host, caller, id).await?;
    let mut report = stored.race.report(&host.store.racers(&stored).await?);
    let (is_over, runs_it) = (stored.ended_at.is_some(), races::is_run_by(&stored, caller));
    let sees_everyone = runs_it || is_over && !stored.race.is_test();
    if !sees_everyone && !report.has_racer(reader) {
        return Err(HostRefusal::NoReportForYou.into());
    }

    // No one may read a word and then race on it.
    let mut notice = None;
    if !is_over && report.has_words() && stored.race.setter() != Some(reader) {
        if own_board.is_none() && gives_up_racing(&stored, caller) {
            host.store.exclude_racer(id, reader).await?;
            notice = Some("report-ends-your-race");
        } else {
            report.withhold_words_ahead_of(reader);
            notice = Some("report-while-racing");
        }
    }
    drop(own_board);

    let mut page = if sees_everyone {
        report.page(locale, Some(reader))
    } else {
        report.own_page(locale, reader)
    };
    page.add_lines(notice.map(|id| format!("-# {}", say!(locale, id))));
    if is_over && report.has_racer(reader) && may_practise(host, caller, &stored).await? {
        page.buttons.push(PRACTICE);
        page.button_argument.clone_from(&report.list_name);
    }
    let files = if runs_it { Some(write_files(host, caller, report).await?) } else { None };
    Ok(ReportPage { page, files })
}

/// Returns whether a starter or admin who has not pressed `Play` is shown the words, and so loses
/// the right to race. In a conversation everyone is an admin, so there only the starter is.
fn gives_up_racing(stored: &StoredRace, caller: &Caller) -> bool {
    !stored.guild.is_conversation() || stored.was_started_by(caller.player.id)
}

/// Returns whether the race's words come from a list that the caller can still play.
async fn may_practise(host: &Host, caller: &Caller, stored: &StoredRace) -> Result<bool, Error> {
    let server = host.servers.load_for_caller(caller).await?;
    let list = ListRequest::Replay(stored.race.setup.list.clone());
    let is_there = server.catalogue_for(caller).resolve(&list, ListKind::Words).is_ok();
    Ok(is_there && stored.race.setter().is_none())
}

/// Writes a report's files in the server's language, named after its list and its date.
async fn write_files(
    host: &Host,
    caller: &Caller,
    report: Report,
) -> Result<SpreadsheetFiles, Error> {
    let server = host.servers.load_for_caller(caller).await?;
    let (locale, day) = (server.locale(), server.today(report.started_at));
    let write = move || {
        let name = file_name("report", &report.list_name, day);
        let (csv, workbook) = (report.to_csv(locale)?, report.to_workbook(locale, day)?);
        anyhow::Ok(SpreadsheetFiles { name, csv, workbook, _permit: None })
    };
    Ok(tokio::task::spawn_blocking(write).await.context("cannot write a report")??)
}
