//! Exports the report on a match or a race as a CSV file and as a workbook.

use std::collections::BTreeMap;

use rust_xlsxwriter::XlsxError;

use super::report::Report;
use crate::{
    calendar::Day,
    games::Score,
    i18n::Locale,
    ids::PlayerId,
    progress::{
        PlayTotals,
        columns::{PLAYER_COLUMNS, player_cells},
    },
    words::{
        export::{begin_csv, escape_formulas, finish_csv},
        workbook::{self, Cell, Sheet},
    },
};

/// The columns of the CSV file. Programs read them, so they are never translated.
const CSV_COLUMNS: [&str; 10] = [
    "round",
    "word",
    "player",
    "player_id",
    "team",
    "played",
    "solved",
    "letters",
    "misses",
    "hints",
];

/// What one player did with one word.
struct Play<'a> {
    /// The word's place in the match, counted from 1.
    round: usize,
    word: &'a str,
    player: PlayerId,
    /// The player's score, which is `None` if they made no move on the word.
    score: Option<&'a Score>,
}

impl Play<'_> {
    fn tally(&self) -> PlayTotals {
        self.score.map(PlayTotals::of).unwrap_or_default()
    }
}

impl Report {
    /// Exports the report as CSV, with a row for each combination of word and player.
    pub fn to_csv(&self, locale: Locale) -> Result<Vec<u8>, csv::Error> {
        let mut writer = begin_csv(&CSV_COLUMNS)?;
        for play in self.plays() {
            let PlayTotals { played, solved, misses, hints, .. } = play.tally();
            let letters = play.score.map_or(0, |score| score.letters);
            let texts = [
                play.round.to_string(),
                play.word.to_owned(),
                self.names.for_spreadsheet(play.player),
                play.player.to_string(),
                self.team_name(play.player, locale),
            ];
            let texts = texts.map(|text| escape_formulas(&text).into_owned());
            let counts = [played, solved, letters, misses, hints].map(|count| count.to_string());
            writer.write_record(texts.into_iter().chain(counts))?;
        }
        finish_csv(writer)
    }

    /// Exports the report on a match that began on `day` as a workbook. Its first sheet has a row
    /// for each player, and its second one for each word and player. Returns `None` if it would be
    /// too large.
    pub fn to_workbook(&self, locale: Locale, day: Day) -> Result<Option<Vec<u8>>, XlsxError> {
        workbook::write_sheets(&[self.players_sheet(locale, day), self.words_sheet(locale)])
    }

    /// Returns the sheet with each player's place and totals, the best first. A player has the
    /// place of their team.
    fn players_sheet(&self, locale: Locale, day: Day) -> Sheet {
        let mut totals = BTreeMap::<PlayerId, PlayTotals>::new();
        for play in self.plays() {
            *totals.entry(play.player).or_default() += play.tally();
        }
        let ranks: BTreeMap<_, _> = self.ranks.iter().map(|&(rank, side)| (side, rank)).collect();
        let rank_of = |player| ranks.get(&self.sides.side_of(player));
        let mut players = self.players.clone();
        players.sort_by_key(|&player| rank_of(player).unwrap_or(&usize::MAX));
        let row = |player| {
            let place = rank_of(player).map_or("".into(), |rank| Cell::from(rank + 1));
            let time = self.racer_times.get(&player);
            let rest = vec![
                time.map_or("".into(), |time| Cell::Number(time.as_secs() as i64)),
                Cell::Text(self.team_name(player, locale)),
                self.word_count.into(),
                self.list_name.as_str().into(),
                Cell::Text(day.date().to_string()),
            ];
            let total = totals.get(&player).copied().unwrap_or_default();
            [vec![place], player_cells(&self.names, player), total.cells(), rest].concat()
        };
        let rest = ["seconds", "team", "words-in-all", "list", "date"];
        let columns = [&["place"][..], &PLAYER_COLUMNS, &PlayTotals::COLUMNS, &rest].concat();
        Sheet::new(locale, "players", &columns, players.into_iter().map(row))
    }

    /// Returns the sheet with what each player did with each word, and their wrong guesses.
    fn words_sheet(&self, locale: Locale) -> Sheet {
        let row = |play: Play| {
            let wrong = play.score.map(|score| score.wrong_guesses.join(", ")).unwrap_or_default();
            let (word, player) =
                (vec![play.round.into(), play.word.into()], player_cells(&self.names, play.player));
            [word, player, play.tally().cells(), vec![Cell::Text(wrong)]].concat()
        };
        let columns =
            [&["round", "word"][..], &PLAYER_COLUMNS, &PlayTotals::COLUMNS, &["wrong"]].concat();
        Sheet::new(locale, "words", &columns, self.plays().map(row))
    }

    /// Returns what each player did with each word, in the order of the words.
    fn plays(&self) -> impl Iterator<Item = Play<'_>> {
        (1..).zip(&self.words).flat_map(|(round, boards)| {
            let scores = boards.iter().flat_map(|board| &board.scores);
            let scores: BTreeMap<PlayerId, &Score> = scores.map(|it| (it.player, it)).collect();
            self.players.iter().map(move |&player| Play {
                round,
                word: &boards[0].answer,
                player,
                score: scores.get(&player).copied(),
            })
        })
    }

    fn team_name(&self, player: PlayerId, locale: Locale) -> String {
        self.sides.team_of(player).map(|team| team.name().translate(locale)).unwrap_or_default()
    }
}
