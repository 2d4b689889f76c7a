//! Writes the report of what an import kept and left out, or of why it failed.

use super::size;
use crate::{
    games::FEWEST_ENTRIES_FOR_POINTS,
    voice::{Locale, listing, markdown::escape, say},
    words::{
        Entry, Flaw, Kind,
        import::{
            Column, FileShape, Import, ImportError, Label, MAX_ENTRIES, MAX_FILE_BYTES, Report,
            Rules, Skip, Tally,
        },
        shorten, tidy,
    },
};

/// The number of entries that a report shows as a preview.
const PREVIEWED: usize = 5;
const LONGEST_PREVIEWED_CLUE: usize = 100;
/// The length, in characters, to which the name of a column or a sheet is shortened.
const LONGEST_NAME: usize = 40;
const ROOM_FOR_NAMES: usize = 200;

/// The syntax in which a report suggests options: that of a slash command or of the command line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionStyle {
    SlashCommand,
    Flag,
}

/// Returns the text of an import's report. If nothing was kept, the report says why.
pub fn import_report(locale: Locale, import: &Import, style: OptionStyle) -> String {
    let Rules { kind, alphabet } = import.rules;
    let count = import.entries.count();
    let opening = match kind {
        _ if count > 0 => {
            say!(locale, "import-kept", size = size(locale, kind, count), language = alphabet.name)
        }
        _ if import.report.duplicates.count > 0 => say!(locale, "import-nothing-new"),
        _ if import.report.skipped.is_empty() => say!(locale, "import-empty"),
        Kind::Words => say!(locale, "import-no-words", language = alphabet.name),
        Kind::Phrases => say!(locale, "import-no-phrases", language = alphabet.name),
    };
    let mut lines = vec![opening];
    lines.extend(account(locale, import, count));
    lines.extend(how_it_was_read(locale, import, style));
    lines.join("\n")
}

/// Returns the lines that preview the first entries and list everything that was left out. `total`
/// is the size of the whole list.
pub(super) fn account(locale: Locale, import: &Import, total: usize) -> Vec<String> {
    let Import { rules, entries, report, .. } = import;
    let mut lines = Vec::new();
    if entries.count() > 0 {
        lines.push(say!(locale, "import-preview"));
    }
    for listed in entries.iter().take(PREVIEWED) {
        let entry = Entry::new(rules.kind, rules.alphabet, listed);
        let clue = shorten(&entry.clue, LONGEST_PREVIEWED_CLUE);
        lines.push(entry_line(locale, &entry.in_full(), &entry.category, &clue));
    }
    for (&reason, tally) in &report.skipped {
        lines.push(with_examples(skipped(locale, reason, tally.count, *rules), tally));
    }
    for (id, tally) in
        [("import-duplicates", &report.duplicates), ("import-headings", &report.headings)]
    {
        if tally.count > 0 {
            lines.push(with_examples(say!(locale, id, count = tally.count), tally));
        }
    }
    let parts = if report.is_workbook { "import-unused-sheets" } else { "import-unused-parts" };
    lines.extend(naming(
        locale,
        "import-unused-columns",
        report.unused_columns.iter().map(column_name),
    ));
    lines.extend(naming(locale, parts, report.unused_parts.iter().map(|name| clipped(name))));
    lines.extend(too_short(locale, total));
    lines
}

/// Returns a warning if a list has some entries, but too few to give leaderboard points.
pub(super) fn too_short(locale: Locale, entries: usize) -> Option<String> {
    let line = || say!(locale, "import-too-short", limit = FEWEST_ENTRIES_FOR_POINTS);
    (1..FEWEST_ENTRIES_FOR_POINTS).contains(&entries).then(line)
}

pub(super) fn entry_line(locale: Locale, text: &str, category: &str, clue: &str) -> String {
    let mut parts = vec![format!("- **{}**", escape(text))];
    if !category.is_empty() {
        parts.push(say!(locale, "category", category = escape(category)));
    }
    if !clue.is_empty() {
        parts.push(say!(locale, "clue", clue = escape(clue)));
    }
    parts.join(" · ")
}

/// Returns the label for another way to read a file. It is plain text, as buttons do not render
/// Markdown.
pub(super) fn reading_label(locale: Locale, label: &Label) -> String {
    let id = match label {
        Label::Named(name) if !tidy(name).is_empty() => {
            return shorten(&tidy(name), LONGEST_NAME).into_owned();
        }
        Label::Column(number) => return say!(locale, "reading-column", number = number),
        Label::Rules { from, to } if from.alphabet != to.alphabet => {
            let id = if from.kind == to.kind { "reading-language" } else { "reading-phrases-in" };
            return say!(locale, id, language = to.alphabet.name);
        }
        Label::Rules { .. } => "reading-phrases",
        Label::Swap => "reading-swap",
        Label::First => "reading-first",
        Label::EveryWord => "reading-words",
        Label::AllSheets => "reading-sheets",
        Label::FirstRowIsHeading => "reading-header",
        Label::NoHeadings => "reading-no-headings",
        Label::Named(_) | Label::Shape(FileShape::Lines) => "reading-lines",
        Label::Shape(FileShape::Run) => "reading-run",
        Label::Shape(FileShape::Counted) => "reading-counted",
        Label::Shape(FileShape::Hunspell) => "reading-hunspell",
        Label::Shape(FileShape::Terms) => "reading-terms",
        Label::Shape(FileShape::Table | FileShape::Data | FileShape::Source) => "reading-table",
        Label::Shape(FileShape::Columns) => "reading-columns",
        Label::Shape(FileShape::Quiz) => "reading-quiz",
    };
    say!(locale, id)
}

pub fn import_failure(locale: Locale, error: &ImportError) -> String {
    match error {
        ImportError::TooLarge => say!(locale, "import-too-large", limit = MAX_FILE_BYTES >> 20),
        ImportError::TooLargeUnpacked { limit } => {
            say!(locale, "import-too-large-unpacked", limit = limit >> 20)
        }
        ImportError::TooManyEntries => {
            say!(locale, "import-too-many-entries", limit = MAX_ENTRIES)
        }
        ImportError::Picture(format) => {
            say!(locale, "import-picture", format = format.to_uppercase())
        }
        ImportError::Foreign(Some(format)) => {
            say!(locale, "import-foreign", format = format.to_uppercase())
        }
        ImportError::Foreign(None) => say!(locale, "import-not-text"),
        ImportError::BrokenJson { line, column } => {
            say!(locale, "import-broken-json", line = line, column = column)
        }
        ImportError::BrokenYaml { line, column } => {
            say!(locale, "import-broken-yaml", line = line, column = column)
        }
        ImportError::IntricateYaml => say!(locale, "import-intricate-yaml"),
        ImportError::BrokenSource { line } => say!(locale, "import-broken-source", line = line),
        ImportError::BrokenWorkbook => say!(locale, "import-broken-workbook"),
        ImportError::NoListInSource => say!(locale, "import-no-list-in-source"),
        ImportError::MultipleChoice => say!(locale, "import-multiple-choice"),
        ImportError::NoSuchColumn { wanted, columns } => {
            let columns: Vec<String> = columns.iter().map(column_name).collect();
            let columns = listing(locale, &columns, ", ", ROOM_FOR_NAMES);
            say!(locale, "import-no-such-column", name = clipped(wanted), columns = columns)
        }
        ImportError::NoSuchReading => say!(locale, "import-no-such-reading"),
    }
}

/// Returns the error text for a failed upload in Discord, which adds that nothing was changed.
pub fn upload_failure(locale: Locale, error: &ImportError) -> String {
    format!("{}\n{}", import_failure(locale, error), say!(locale, "import-nothing-changed"))
}

/// Returns the lines that say how the file was parsed, and suggest other ways to read it.
fn how_it_was_read(locale: Locale, import: &Import, style: OptionStyle) -> Vec<String> {
    let Report { code_page, shape, column, sheets, tip, offers, .. } = &import.report;
    let mut how = vec![say!(locale, "import-format", shape = say!(locale, shape_id(*shape)))];
    how.extend(column.as_ref().map(|it| say!(locale, "import-column", column = column_name(it))));
    if import.report.is_workbook {
        how.extend(naming(locale, "import-sheets", sheets.iter().map(|name| clipped(name))));
    }
    how.extend(code_page.map(|name| say!(locale, "import-encoding", encoding = name)));
    let mut lines = vec![format!("-# {}", how.join(" "))];

    let option = |name: &str, value: &str| match style {
        OptionStyle::SlashCommand => format!("`{name}: {value}`"),
        OptionStyle::Flag => format!("`--{name} {value}`"),
    };
    if let Some(Rules { kind, alphabet }) = *tip {
        let kind = (kind != import.rules.kind).then(|| option("kind", kind.into()));
        let alphabet =
            (alphabet != import.rules.alphabet).then(|| option("language", alphabet.code));
        let options: Vec<String> = kind.into_iter().chain(alphabet).collect();
        lines.push(say!(locale, "import-suggestion", options = options.join(" ")));
    }
    if style == OptionStyle::SlashCommand {
        lines.extend((!offers.is_empty()).then(|| say!(locale, "import-other-readings")));
        return lines;
    }
    for offer in offers {
        let option = option("reading", &offer.number.to_string());
        let label = escape(&reading_label(locale, &offer.label));
        lines.push(say!(locale, "import-other-reading", option = option, label = label));
    }
    lines
}

fn skipped(locale: Locale, reason: Skip, count: usize, rules: Rules) -> String {
    let id = match reason {
        Skip::Flaw(Flaw::ForeignLetters) => {
            let language = rules.alphabet.name;
            return say!(locale, "skipped-foreign-letters", count = count, language = language);
        }
        Skip::Flaw(Flaw::TooLong) => {
            return say!(
                locale,
                "skipped-too-long",
                count = count,
                limit = rules.kind.max_length()
            );
        }
        Skip::Flaw(Flaw::Spaces) => "skipped-spaces",
        Skip::Flaw(Flaw::Digits) => "skipped-digits",
        Skip::Flaw(Flaw::Symbols) => "skipped-symbols",
        Skip::Flaw(Flaw::NoLetters) => "skipped-no-letters",
        Skip::Blank => "skipped-blank",
        Skip::NoRightAnswer => "skipped-no-answer",
    };
    say!(locale, id, count = count)
}

fn shape_id(shape: FileShape) -> &'static str {
    match shape {
        FileShape::Lines => "shape-lines",
        FileShape::Run => "shape-run",
        FileShape::Counted => "shape-counted",
        FileShape::Hunspell => "shape-hunspell",
        FileShape::Terms => "shape-terms",
        FileShape::Table => "shape-table",
        FileShape::Columns => "shape-columns",
        FileShape::Quiz => "shape-quiz",
        FileShape::Data => "shape-data",
        FileShape::Source => "shape-source",
    }
}

fn with_examples(line: String, tally: &Tally) -> String {
    let mut examples: Vec<String> = tally.examples.iter().map(|example| escape(example)).collect();
    if examples.is_empty() {
        return line;
    }
    examples.extend((tally.count > examples.len()).then(|| "…".to_owned()));
    format!("{line} ({})", examples.join(" · "))
}

/// Formats the message `id` with a list of names, or returns `None` if there are no names.
fn naming(locale: Locale, id: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let names: Vec<String> = names.collect();
    (!names.is_empty())
        .then(|| say!(locale, id, names = listing(locale, &names, ", ", ROOM_FOR_NAMES)))
}

fn column_name(column: &Column) -> String {
    match column.name.as_str() {
        "" => column.number.to_string(),
        name => format!("{} ({})", column.number, clipped(name)),
    }
}

/// Shortens, tidies and escapes a name so that it can be shown in Markdown.
fn clipped(text: &str) -> String {
    escape(&tidy(&shorten(text, LONGEST_NAME)))
}
