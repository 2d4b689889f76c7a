//! Text with separators: tables, flash cards, and entries that merely stand side by side.

use std::collections::HashSet;

use super::{
    Context, FileShape, ImportError, MAX_ENTRIES,
    anki::Anki,
    columns,
    grid::{Grid, MAX_COLUMNS, MAX_PREAMBLE, clip},
    survey::{is_number, nearly_all, studied},
};
use crate::words::{Kind, export};

/// In order of how surely each one means structure.
const SEPARATORS: [&str; 8] = ["\t", "|", ";", ",", " - ", " – ", ": ", " = "];

/// Entries side by side are mostly single words, and nearly all different.
const LEAST_PERCENT_SINGLE_WORDS: usize = 80;
const LEAST_PERCENT_DISTINCT: usize = 90;

const SIDES_OF_A_CARD: usize = 2;

type Row = Vec<String>;

/// The lines as cells, if nearly all of them share a separator.
pub fn read(text: &str, lines: &[&str], context: Context) -> Result<Option<Grid>, ImportError> {
    let candidates =
        SEPARATORS.iter().filter_map(|separator| Split::study(lines, separator, context));
    // A header settles it; failing that, the surest separator does.
    let Some(split) = candidates.min_by_key(|split| !split.has_header) else { return Ok(None) };

    let is_run = split.is_run(context);
    let mut grid = Grid::new(if is_run { FileShape::Run } else { FileShape::Table }, context.room);
    let anki = Anki::read(text);
    grid.header = anki.column_names(split.separator);
    each_row(&lines[split.title..], split.separator, |row| {
        if is_run {
            for cell in row {
                grid.push([unquoted(cell)])?;
            }
            return Ok(());
        }
        grid.push(anki.fields(row))
    })?;
    Ok(Some(grid))
}

/// One entry a line. From a spreadsheet it may be quoted, and have a header.
pub fn read_one_column(lines: &[&str], context: Context) -> Result<Grid, ImportError> {
    let is_quoted = |line: &str| line.starts_with('"') && line.ends_with('"');
    let mut grid = Grid::new(FileShape::Lines, context.room);
    grid.may_have_header = is_spreadsheet(context)
        || context.wanted_column.is_some()
        || nearly_all(studied(lines), is_quoted);
    let all_but_last = &lines[..lines.len().saturating_sub(1)];
    let padded = nearly_all(studied(all_but_last), |line| line.trim_end().ends_with([',', ';']));
    for line in lines {
        let line = if padded { line.trim().trim_end_matches([',', ';']) } else { line.trim() };
        match line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
            Some(inner) if grid.may_have_header => grid.push([inner.replace("\"\"", "\"")])?,
            _ => grid.push([line])?,
        }
    }
    Ok(grid)
}

/// Our own export, which needs no guessing beyond how a spreadsheet may have saved it since.
pub fn read_export(lines: &[&str], context: Context) -> Result<Grid, ImportError> {
    let lines = &lines[lines.iter().take_while(|line| line.starts_with("\"# ")).count()..];
    let in_header = |separator: &&str| lines.first().is_some_and(|line| line.contains(separator));
    let mut grid = Grid::new(FileShape::Table, context.room);
    each_row(lines, ["\t", ";"].into_iter().find(in_header).unwrap_or(","), |row| {
        grid.push(row.map(export::restore))
    })?;
    Ok(grid)
}

fn unquoted(cell: &str) -> &str {
    let quotes = ['"', '“', '”', '\'', '‘', '’'];
    let cell = cell.trim();
    cell.strip_prefix(quotes).and_then(|rest| rest.strip_suffix(quotes)).unwrap_or(cell)
}

fn is_spreadsheet(context: Context) -> bool {
    ["csv", "tsv"].contains(&context.extension)
}

/// How the start and a sample of the lines come apart at one separator.
struct Split {
    separator: &'static str,
    /// How many lines stand above the table.
    title: usize,
    has_header: bool,
    /// Whether every line but the last ends with the separator, as where one line was wrapped.
    runs_on: bool,
    /// Filled cells only, and one more at most than a table may have.
    rows: Vec<Row>,
}

impl Split {
    fn study(lines: &[&str], separator: &'static str, context: Context) -> Option<Self> {
        let filled = |line: &str| {
            let mut cells = Row::new();
            let _ = each_row(&[line], separator, |row| {
                let filled = row.map(clip).filter(|cell| !cell.is_empty());
                cells.extend(filled.take(MAX_COLUMNS + 1).map(str::to_owned));
                Ok(())
            });
            cells
        };
        let is_split = |line: &&str| line.contains(separator) && filled(line).len() > 1;
        let top = &lines[..lines.len().min(MAX_PREAMBLE)];
        let first_split = top.iter().position(is_split)?;
        let is_header =
            |line: &&str| columns::is_header(filled(line).iter().map(|c| &**c), context);
        let header = top.iter().position(|line| is_split(line) && is_header(line));
        let title = header.unwrap_or(first_split);
        let body = &lines[title..];
        let rows: Vec<Row> = studied(body).map(filled).filter(|row| !row.is_empty()).collect();

        let is_shared = if header.is_some() {
            // Under a header, rows may leave their clue out.
            is_spreadsheet(context) || (rows.len() > 1 && are_mostly_split(&rows))
        } else {
            is_shared_without_header(title, body, &rows, separator)
        };
        let ends_open = |line: &str| line.trim_end().ends_with(separator);
        let runs_on = body
            .split_last()
            .is_some_and(|(last, full)| !ends_open(last) && studied(full).all(ends_open));
        let separates = header.is_some() || !is_punctuation(body, separator, context);
        (is_shared && separates).then_some(Self {
            separator,
            title,
            has_header: header.is_some(),
            runs_on,
            rows,
        })
    }

    /// Whether the cells are all entries, and not columns of different things.
    fn is_run(&self, context: Context) -> bool {
        let Some((_, full_rows)) = self.rows.split_last() else { return false };
        if self.has_header || context.wanted_column.is_some() || is_spaced(self.separator) {
            return false;
        }
        let width = self.rows[0].len();
        if full_rows.is_empty() {
            return width > SIDES_OF_A_CARD || [",", ";"].contains(&self.separator);
        }
        let is_even = width <= MAX_COLUMNS && self.rows.iter().all(|row| row.len() == width);
        let cells: Vec<&str> = self.rows.iter().flatten().map(String::as_str).collect();
        let share =
            |test: fn(&str) -> bool| 100 * cells.iter().filter(|c| test(c)).count() / cells.len();
        context.kind == Kind::Words
            && [",", ";"].contains(&self.separator)
            && (self.runs_on || full_rows.iter().any(|row| row.len() > SIDES_OF_A_CARD))
            && !(is_even && is_spreadsheet(context))
            && share(|cell| !cell.contains(' ') && !is_number(cell)) >= LEAST_PERCENT_SINGLE_WORDS
            && cells.iter().collect::<HashSet<_>>().len() * 100
                >= cells.len() * LEAST_PERCENT_DISTINCT
    }
}

/// `rows` are a sample of the `body`, which has `title` lines above it.
fn is_shared_without_header(title: usize, body: &[&str], rows: &[Row], separator: &str) -> bool {
    let begins_wide = rows.first().is_some_and(|row| row.len() > SIDES_OF_A_CARD);
    let outweighs_title = title < body.len() || (begins_wide && title == 1);
    // A spreadsheet pads its short rows with separators.
    let is_padded = are_mostly_split(rows) && studied(body).all(|line| line.contains(separator));
    // A wrapped line may end with a single entry.
    let judged = if begins_wide && rows.len() > 1 { &rows[..rows.len() - 1] } else { rows };
    outweighs_title && (is_padded || nearly_all(judged, |row| row.len() > 1))
}

fn are_mostly_split(rows: &[Row]) -> bool {
    rows.iter().filter(|row| row.len() > 1).count() > rows.len() / 2
}

/// Such a separator parts a term from its meaning, and so splits a line only once.
fn is_spaced(separator: &str) -> bool {
    separator.contains(' ')
}

/// In phrases a comma before a space is punctuation, unless the line is too long for one phrase.
fn is_punctuation(lines: &[&str], separator: &str, context: Context) -> bool {
    let is_tight = |line: &str| {
        let mut pieces = line.split(separator).skip(1);
        pieces.any(|piece| !piece.starts_with(|c: char| c.is_whitespace() || c.is_ascii_digit()))
            || line.rsplit(separator).next().is_some_and(is_number)
            || line.contains(&format!("\"{separator} \""))
    };
    let is_one_long_line = lines.len() == 1
        && (separator == ";" || lines[0].chars().count() > Kind::Phrases.max_length());
    context.kind == Kind::Phrases
        && !["\t", "|"].contains(&separator)
        && !is_one_long_line
        && (is_spaced(separator) || !nearly_all(studied(lines), is_tight))
}

/// Cells are handed over one by one, as a line may have millions.
fn each_row(
    lines: &[&str],
    separator: &str,
    mut take: impl FnMut(&mut dyn Iterator<Item = &str>) -> Result<(), ImportError>,
) -> Result<(), ImportError> {
    let mut rest = lines;
    while let Some(line) = rest.first() {
        let mut used = 1;
        if is_spaced(separator) {
            take(&mut line.splitn(2, separator))?;
        } else if separator == "|" {
            if !line.chars().all(|character| "|-:=+ ".contains(character)) {
                let inner = line.trim().strip_prefix('|').unwrap_or(line);
                take(&mut inner.split('|').map(|cell| unquoted(cell).trim_matches('*')))?;
            }
        } else if let Some((span, record)) = quoted_record(rest, separator) {
            take(&mut record.iter())?;
            used = span;
        } else {
            take(&mut line.split(separator))?;
        }
        rest = &rest[used..];
    }
    Ok(())
}

/// The record that begins at the first line, if it has quotes, and how many lines it spans. A
/// quote that is not closed soon is only a character, so it cannot swallow the rest of the file.
fn quoted_record(lines: &[&str], separator: &str) -> Option<(usize, csv::StringRecord)> {
    let opens_cell = |cell: &str| cell.starts_with('"');
    if !lines[0].contains('"') || !lines[0].split(separator).any(opens_cell) {
        return None;
    }
    let mut quotes = 0;
    let span = 1 + lines.iter().take(MAX_PREAMBLE).position(|line| {
        quotes += line.matches('"').count();
        quotes % 2 == 0
    })?;
    let text = lines[..span].join("\n");
    // The parser keeps eight bytes for every cell, even an empty one.
    if text.matches(separator).nth(MAX_ENTRIES).is_some() {
        return None;
    }
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(separator.as_bytes()[0]).has_headers(false).buffer_capacity(256);
    Some((span, reader.from_reader(text.as_bytes()).into_records().next()?.ok()?))
}
