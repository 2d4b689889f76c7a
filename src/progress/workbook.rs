//! Adds up everyone's results on one list, for the page and the workbook of `/wordlist progress`.

use std::collections::{BTreeMap, BTreeSet};

use rust_xlsxwriter::XlsxError;

use super::{
    EntryResult, RaceInfo, Tally,
    columns::{PLAYER_COLUMNS, player_cells},
};
use crate::{
    calendar::{Calendar, Time},
    i18n::{Locale, markdown::escape, place_number, say},
    ids::{PlayerId, RaceId},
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
    /// The results, oldest first.
    pub results: &'a [EntryResult],
    pub names: &'a Names,
    pub calendar: &'a Calendar,
    pub now: Time,
}

pub struct ProgressWorkbook {
    pub bytes: Vec<u8>,
    pub sheets_left_out: usize,
}

/// All of one player's results on one word.
struct WordProgress<'a> {
    latest: &'a EntryResult,
    /// The guesses that missed, from the last time that any did.
    wrong_guesses: &'a str,
    tally: Tally,
}

/// The whole class's results on one word.
#[derive(Default)]
struct ClassWord<'a> {
    entry: &'a str,
    players: usize,
    known_by: usize,
    tally: Tally,
}

type ByPlayerAndWord<'a> = BTreeMap<(PlayerId, &'a str), WordProgress<'a>>;
/// One race with its results.
struct RaceResults<'a> {
    info: RaceInfo,
    /// The results, oldest first. There is at least one.
    results: Vec<&'a EntryResult>,
}

impl<'a> ClassProgress<'a> {
    /// Builds the page that sums the results up, and names the hardest words.
    pub fn page(&self, locale: Locale) -> Page {
        let by_word = self.by_player_and_word();
        let players: BTreeSet<PlayerId> = by_word.keys().map(|&(player, _)| player).collect();
        let mut page = Page::from(format!(
            "### 📈 {}",
            say!(locale, "progress-title", name = escape(self.list_name))
        ));
        page.add_line(say!(
            locale,
            "progress-counts",
            players = players.len(),
            races = self.races().len()
        ));
        for (place, word) in hardest_first(&by_word).iter().take(HARDEST_WORDS_SHOWN).enumerate() {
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
        let (by_word, races) = (self.by_player_and_word(), self.races());
        let sheets = [
            self.players_sheet(locale, &by_word),
            self.races_sheet(locale, &races),
            self.hardest_sheet(locale, &by_word),
            self.words_sheet(locale, &by_word),
            self.answers_sheet(locale, &races),
        ];
        for count in (1..=sheets.len()).rev() {
            if let Some(bytes) = workbook::write_sheets(&sheets[..count])? {
                return Ok(Some(ProgressWorkbook { bytes, sheets_left_out: sheets.len() - count }));
            }
        }
        Ok(None)
    }

    /// Returns the sheet with a row for each player, in the order of their names.
    fn players_sheet(&self, locale: Locale, by_word: &ByPlayerAndWord) -> Sheet {
        let entries: BTreeSet<&str> = by_word.keys().map(|&(_, entry)| entry).collect();
        let current: BTreeSet<&str> =
            entries.into_iter().filter(|entry| self.list.find(entry).is_some()).collect();
        let row = |player: PlayerId| {
            let own = || words_of(by_word, player);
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
        Sheet::new(locale, "players", &columns, self.players(self.results).into_iter().map(row))
    }

    /// Returns the sheet with a row for each race and each player in it.
    fn races_sheet(&self, locale: Locale, races: &[RaceResults]) -> Sheet {
        let mut rows = Vec::new();
        for (index, race) in races.iter().enumerate() {
            let mut totals = BTreeMap::<PlayerId, Tally>::new();
            for result in &race.results {
                *totals.entry(result.player).or_default() += result.tally;
            }
            for player in self.players(race.results.iter().copied()) {
                let mut row = self.race_cells(index, race);
                row.extend(self.player_cells(player));
                row.extend(totals[&player].cells());
                row.push(race.info.word_count.into());
                rows.push(row);
            }
        }
        let columns =
            [&RACE_COLUMNS[..], &PLAYER_COLUMNS, &Tally::COLUMNS, &["words-in-all"]].concat();
        Sheet::new(locale, "races", &columns, rows)
    }

    /// Returns the sheet with a row for each word, the hardest first.
    fn hardest_sheet(&self, locale: Locale, by_word: &ByPlayerAndWord) -> Sheet {
        let row = |word: ClassWord| {
            let clue = self.list.find(word.entry).map(|id| self.list.entry(id).clue);
            let about = vec![
                word.entry.into(),
                Cell::Text(clue.unwrap_or_default()),
                word.players.into(),
                word.known_by.into(),
            ];
            [about, word.tally.cells()].concat()
        };
        let columns = [&["word", "clue", "met-by", "known-by"][..], &Tally::COLUMNS].concat();
        Sheet::new(locale, "hardest", &columns, hardest_first(by_word).into_iter().map(row))
    }

    /// Returns the sheet with a row for each player and word, over all of their games.
    fn words_sheet(&self, locale: Locale, by_word: &ByPlayerAndWord) -> Sheet {
        let row = |word: &WordProgress| {
            let EntryResult { player, entry, is_known, played_at, .. } = word.latest;
            let about = vec![entry.as_str().into(), (*is_known).into()];
            let end = vec![word.wrong_guesses.into(), self.date(*played_at)];
            [self.player_cells(*player), about, word.tally.cells(), end].concat()
        };
        let words = self.players(self.results).into_iter().flat_map(|it| words_of(by_word, it));
        let columns =
            [&PLAYER_COLUMNS[..], &["word", "known"], &Tally::COLUMNS, &["wrong", "last-played"]]
                .concat();
        Sheet::new(locale, "words", &columns, words.map(row))
    }

    /// Returns the sheet with a row for each race, player and word.
    fn answers_sheet(&self, locale: Locale, races: &[RaceResults]) -> Sheet {
        let rows = races.iter().enumerate().flat_map(|(index, race)| {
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
            [&RACE_COLUMNS[..], &PLAYER_COLUMNS, &["word"], &Tally::COLUMNS, &["wrong"]].concat();
        Sheet::new(locale, "answers", &columns, rows)
    }

    fn by_player_and_word(&self) -> ByPlayerAndWord<'a> {
        let mut words = ByPlayerAndWord::new();
        for result in self.results {
            let first = WordProgress { latest: result, wrong_guesses: "", tally: Tally::default() };
            let word = words.entry((result.player, &result.entry)).or_insert(first);
            word.latest = result;
            word.tally += result.tally;
            if !result.wrong_guesses.is_empty() {
                word.wrong_guesses = &result.wrong_guesses;
            }
        }
        words
    }

    /// Returns the results of each race, in the order in which the races began.
    fn races(&self) -> Vec<RaceResults<'a>> {
        let mut races = BTreeMap::<RaceId, RaceResults>::new();
        for result in self.results {
            if let Some(info) = result.race {
                let race =
                    races.entry(info.id).or_insert(RaceResults { info, results: Vec::new() });
                race.results.push(result);
            }
        }
        let mut races: Vec<RaceResults> = races.into_values().collect();
        races.sort_by_key(|race| race.results[0].played_at);
        races
    }

    /// Returns the players who have any of these results, in the order of their names.
    fn players<'r>(&self, results: impl IntoIterator<Item = &'r EntryResult>) -> Vec<PlayerId> {
        let players: BTreeSet<PlayerId> = results.into_iter().map(|result| result.player).collect();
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

fn words_of<'w, 'a>(
    by_word: &'w ByPlayerAndWord<'a>,
    player: PlayerId,
) -> impl Iterator<Item = &'w WordProgress<'a>> {
    let onwards = by_word.range((player, "")..).map(|(_, word)| word);
    onwards.take_while(move |word| word.latest.player == player)
}

/// Returns the class's results on each word. The hardest comes first: by the share of plays that
/// did not solve it, then by the misses and hints in each play.
fn hardest_first<'a>(by_word: &ByPlayerAndWord<'a>) -> Vec<ClassWord<'a>> {
    let mut words = BTreeMap::<&str, ClassWord>::new();
    for (&(_, entry), own) in by_word {
        let word = words.entry(entry).or_insert(ClassWord { entry, ..ClassWord::default() });
        word.players += 1;
        word.known_by += usize::from(own.latest.is_known);
        word.tally += own.tally;
    }
    let unsolved = |tally: Tally| (tally.played - tally.solved) as f64 / tally.played as f64;
    let slips = |tally: Tally| (tally.misses + tally.hints) as f64 / tally.played as f64;
    let mut words: Vec<ClassWord> = words.into_values().collect();
    words.sort_by(|a, b| {
        unsolved(b.tally)
            .total_cmp(&unsolved(a.tally))
            .then(slips(b.tally).total_cmp(&slips(a.tally)))
    });
    words
}
