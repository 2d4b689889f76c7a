//! Builds the page and the workbook of `/wordlist progress`.

use std::collections::{BTreeMap, BTreeSet};

use rust_xlsxwriter::XlsxError;

use super::{
    ClassTotals, EntryResult, PlayTotals,
    columns::{PLAYER_COLUMNS, player_cells},
    totals::{ClassWord, RaceResults, WordProgress},
};
use crate::{
    calendar::{Calendar, Time},
    i18n::{Locale, markdown::escape, place_number, say},
    ids::PlayerId,
    page::Page,
    player::Names,
    words::{
        Blocklist, WordList,
        workbook::{self, Cell, Sheet},
    },
};

const HARDEST_WORDS_SHOWN: usize = 5;
const RACE_COLUMNS: [&str; 4] = ["race", "date", "test", "by-admin"];

/// Everyone's results on one list, and what is needed to present them.
pub struct ClassProgress<'a> {
    pub list_name: &'a str,
    /// The list's current version.
    pub list: &'a WordList,
    pub totals: &'a ClassTotals<'a>,
    pub names: &'a Names,
    pub calendar: &'a Calendar,
    pub now: Time,
}

pub struct ProgressWorkbook {
    pub bytes: Vec<u8>,
    pub sheets_left_out: usize,
}

impl ClassProgress<'_> {
    /// Builds the page that sums the results up, and names the hardest words.
    pub fn page(&self, locale: Locale) -> Page {
        let ClassTotals { players, races, words, .. } = self.totals;
        let mut page = Page::from(format!(
            "### 📈 {}",
            say!(locale, "progress-title", name = escape(self.list_name))
        ));
        page.add_line(say!(
            locale,
            "progress-counts",
            players = players.len(),
            races = races.len()
        ));
        for (place, word) in words.iter().take(HARDEST_WORDS_SHOWN).enumerate() {
            let known =
                say!(locale, "progress-known-by", known = word.known_by, players = players.len());
            let misses = say!(locale, "misses", count = word.tally.misses);
            page.add_line(format!(
                "{} **{}** · {misses} · {known}",
                place_number(place),
                escape(word.entry)
            ));
        }
        page
    }

    /// Writes the workbook, leaving out its last sheets, which are the longest, until it is small
    /// enough. Returns `None` if not even its first sheet fits.
    pub fn workbook(&self, locale: Locale) -> Result<Option<ProgressWorkbook>, XlsxError> {
        let players = self.sorted_by_name(self.totals.players.iter().copied());
        let sheets = [
            self.players_sheet(locale, &players),
            self.races_sheet(locale),
            self.hardest_sheet(locale),
            self.words_sheet(locale, &players),
            self.answers_sheet(locale),
        ];
        for count in (1..=sheets.len()).rev() {
            if let Some(bytes) = workbook::write_sheets(&sheets[..count])? {
                return Ok(Some(ProgressWorkbook { bytes, sheets_left_out: sheets.len() - count }));
            }
        }
        Ok(None)
    }

    /// Returns the sheet with a row for each player.
    fn players_sheet(&self, locale: Locale, players: &[PlayerId]) -> Sheet {
        let entries = self.totals.words.iter().map(|word| word.entry);
        let current: BTreeSet<&str> =
            entries.filter(|entry| self.list.find(entry).is_some()).collect();
        let row = |&player: &PlayerId| {
            let own = || self.totals.words_of(player);
            let met = || own().filter(|word| current.contains(&*word.latest.entry));
            let last_played = own().map(|word| word.latest.played_at).max();
            let mut cells = self.player_cells(player);
            cells.extend([
                met().filter(|word| word.latest.is_known).count().into(),
                met().count().into(),
                self.list.secret_count().into(),
                self.date(last_played.unwrap_or(self.now)),
                self.list_name.into(),
                self.date(self.now),
            ]);
            cells
        };
        let columns = [
            "player",
            "id",
            "words-known",
            "words-met",
            "words-in-all",
            "last-played",
            "list",
            "date",
        ];
        Sheet::new(locale, "players", &columns, players.iter().map(row))
    }

    /// Returns the sheet with a row for each race and each player in it.
    fn races_sheet(&self, locale: Locale) -> Sheet {
        let mut rows = Vec::new();
        for (index, race) in self.totals.races.iter().enumerate() {
            let mut totals = BTreeMap::<PlayerId, PlayTotals>::new();
            for result in &race.results {
                *totals.entry(result.player).or_default() += result.tally;
            }
            for player in self.sorted_by_name(totals.keys().copied()) {
                let mut row = self.race_cells(index, race);
                row.extend(self.player_cells(player));
                row.extend(totals[&player].cells());
                row.push(race.info.word_count.into());
                rows.push(row);
            }
        }
        let columns =
            [&RACE_COLUMNS[..], &PLAYER_COLUMNS, &PlayTotals::COLUMNS, &["words-in-all"]].concat();
        Sheet::new(locale, "races", &columns, rows)
    }

    /// Returns the sheet with a row for each word, the hardest first.
    fn hardest_sheet(&self, locale: Locale) -> Sheet {
        let row = |word: &ClassWord| {
            let clue = self.list.find(word.entry).map(|id| self.list.entry(id).clue);
            let about = vec![
                word.entry.into(),
                Cell::Text(clue.unwrap_or_default()),
                word.met_by.into(),
                word.known_by.into(),
            ];
            [about, word.tally.cells()].concat()
        };
        let columns = [&["word", "clue", "met-by", "known-by"][..], &PlayTotals::COLUMNS].concat();
        Sheet::new(locale, "hardest", &columns, self.totals.words.iter().map(row))
    }

    /// Returns the sheet with a row for each player and word, over all of their games.
    fn words_sheet(&self, locale: Locale, players: &[PlayerId]) -> Sheet {
        let row = |word: &WordProgress| {
            let EntryResult { player, entry, is_known, played_at, .. } = word.latest;
            let about = vec![entry.as_str().into(), (*is_known).into()];
            let end = vec![word.wrong_guesses.into(), self.date(*played_at)];
            [self.player_cells(*player), about, word.tally.cells(), end].concat()
        };
        let words = players.iter().flat_map(|&player| self.totals.words_of(player));
        let columns = [
            &PLAYER_COLUMNS[..],
            &["word", "known"],
            &PlayTotals::COLUMNS,
            &["wrong", "last-played"],
        ]
        .concat();
        Sheet::new(locale, "words", &columns, words.map(row))
    }

    /// Returns the sheet with a row for each race, player and word.
    fn answers_sheet(&self, locale: Locale) -> Sheet {
        let rows = self.totals.races.iter().enumerate().flat_map(|(index, race)| {
            let mut by_name = race.results.clone();
            by_name.sort_by_cached_key(|result| self.name_order(result.player));
            by_name.into_iter().map(move |result| {
                let mut row = self.race_cells(index, race);
                row.extend(self.player_cells(result.player));
                row.push(result.entry.as_str().into());
                row.extend(result.tally.cells());
                row.push(result.wrong_guesses.as_str().into());
                row
            })
        });
        let columns =
            [&RACE_COLUMNS[..], &PLAYER_COLUMNS, &["word"], &PlayTotals::COLUMNS, &["wrong"]]
                .concat();
        Sheet::new(locale, "answers", &columns, rows)
    }

    fn sorted_by_name(&self, players: impl Iterator<Item = PlayerId>) -> Vec<PlayerId> {
        let mut players = Vec::from_iter(players);
        players.sort_by_cached_key(|&player| self.name_order(player));
        players
    }

    /// Returns the key that sorts players by name, whatever its case and accents.
    fn name_order(&self, player: PlayerId) -> (String, PlayerId) {
        (Blocklist::normalize(&self.names.for_spreadsheet(player)), player)
    }

    fn player_cells(&self, player: PlayerId) -> Vec<Cell> {
        player_cells(self.names, player)
    }

    /// Returns the cells of `RACE_COLUMNS` for the race at this index. Its date is that of its
    /// first result.
    fn race_cells(&self, index: usize, race: &RaceResults) -> Vec<Cell> {
        let date = self.date(race.results[0].played_at);
        vec![
            (index + 1).into(),
            date,
            race.info.is_test.into(),
            race.info.is_started_by_admin.into(),
        ]
    }

    fn date(&self, time: Time) -> Cell {
        Cell::Text(self.calendar.today(time).date().to_string())
    }
}
