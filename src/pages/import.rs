//! Writes the report of what an import kept and left out, or of why it failed.

use unicode_script::Script;

use super::format_size;
use crate::{
    games::MIN_ENTRIES_FOR_POINTS,
    i18n::{Locale, join_truncated, markdown::escape, say},
    import::{
        AlternativeReading, Column, FileShape, Import, ImportError, MAX_ENTRIES, ReadingLabel,
        Report, SkipReason, Tally,
    },
    words::{
        Alphabet, Entry, EntryError, EntryRules, ListKind, normalize_text, truncate_with_ellipsis,
    },
};

/// The number of entries that a report shows as a preview.
const PREVIEW_ENTRIES: usize = 5;
/// The length, in characters, to which a clue in the preview is shortened.
const MAX_PREVIEW_CLUE_LENGTH: usize = 100;
/// The length, in characters, to which the name of a column or a sheet is shortened.
const MAX_NAME_LENGTH: usize = 40;
/// The maximum length of a list of columns or sheets, in UTF-16 units.
const MAX_NAME_LIST_LENGTH: usize = 200;

/// The syntax in which a report suggests options: that of a slash command or of the command line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OptionStyle {
    SlashCommand,
    Flag,
}

/// Returns the text of an import's report. If nothing was kept, the report says why.
pub fn import_report(locale: Locale, import: &Import, style: OptionStyle) -> String {
    let EntryRules { kind, alphabet } = import.rules;
    let count = import.entries.count();
    let opening = match kind {
        _ if count > 0 => {
            say!(
                locale,
                "import-kept",
                size = format_size(locale, kind, count),
                language = alphabet.name
            )
        }
        _ if import.report.duplicates.count > 0 => say!(locale, "import-nothing-new"),
        _ if import.report.skipped.is_empty() => say!(locale, "import-empty"),
        _ if let Some(script) = import.report.unplayable_script => {
            say!(locale, "import-unplayable-script", script = script_name(locale, script))
        }
        ListKind::Words => say!(locale, "import-no-words", language = alphabet.name),
        ListKind::Phrases => say!(locale, "import-no-phrases", language = alphabet.name),
    };
    let mut lines = vec![opening];
    lines.extend(choice_lines(locale, import));
    if count == 0
        && import.report.unplayable_script.is_some()
        && import.report.alternatives.is_empty()
    {
        return lines.join("\n");
    }
    lines.extend(preview_and_skipped_lines(locale, import, count));
    lines.extend(keepable_line(locale, &import.report, style));
    lines.extend(parse_details(locale, import, style));
    lines.join("\n")
}

/// Returns the lines that report what the import decided by itself: the list's kind, its language,
/// and which side of each pair is played. If nothing was kept because of foreign letters, they list
/// the supported languages instead.
fn choice_lines(locale: Locale, import: &Import) -> Vec<String> {
    let Import { rules, entries, report, .. } = import;
    let mut lines = Vec::new();
    let Some(first) = entries.texts().next() else {
        if report.keepable == 0
            && report.skipped.contains_key(&SkipReason::Flaw(EntryError::ForeignLetters))
        {
            let names: Vec<&str> = Alphabet::all().map(|alphabet| alphabet.name).collect();
            lines.push(say!(locale, "import-languages", languages = names.join(", ")));
        }
        return lines;
    };
    if report.is_kind_detected {
        lines.push(say!(locale, "import-chose-phrases"));
    }
    if report.is_language_detected {
        lines.push(say!(locale, "import-chose-language", language = rules.alphabet.name));
    }
    if let Some(script) = report.unplayable_clue_script {
        let (script, example) = (script_name(locale, script), display_name(first));
        lines.push(say!(locale, "import-clue-script", script = script, example = example));
    }
    lines
}

/// Returns a script's name in the reader's language, or Unicode's name for a rare one.
fn script_name(locale: Locale, script: Script) -> String {
    say!(locale, "script-name", script = script.full_name().replace('_', " "))
}

/// Returns the line that says how to keep the skipped entries that could be played, if there are any.
pub(super) fn keepable_line(locale: Locale, report: &Report, style: OptionStyle) -> Option<String> {
    let how = match style {
        OptionStyle::SlashCommand => format!("**{}**", say!(locale, "button-keep-skipped")),
        OptionStyle::Flag => "`--keep-skipped`".to_owned(),
    };
    (report.keepable > 0)
        .then(|| say!(locale, "import-keepable", count = report.keepable, how = how))
}

/// Returns the text that asks which of some equally likely readings was meant, with the first
/// entries of each.
pub(super) fn question(locale: Locale, rivals: &[AlternativeReading]) -> String {
    let mut lines = vec![say!(locale, "import-question")];
    for AlternativeReading { label, examples, .. } in rivals {
        let examples: Vec<String> = examples.iter().map(|example| display_name(example)).collect();
        let label = escape(&reading_label(locale, label));
        lines.push(format!("- **{label}** → {}", examples.join(" · ")));
    }
    lines.join("\n")
}

/// Returns the lines that preview the first entries and list everything that was left out. `total`
/// is the size of the whole list.
pub(super) fn preview_and_skipped_lines(
    locale: Locale,
    import: &Import,
    total: usize,
) -> Vec<String> {
    let Import { rules, entries, report, .. } = import;
    let mut lines = Vec::new();
    if entries.count() > 0 {
        lines.push(say!(locale, "import-preview"));
    }
    for listed in entries.iter().take(PREVIEW_ENTRIES) {
        let entry = Entry::new(rules.kind, rules.alphabet, listed);
        let clue = truncate_with_ellipsis(&entry.clue, MAX_PREVIEW_CLUE_LENGTH);
        lines.push(entry_line(locale, &entry.text_with_spelling(), &entry.category, &clue));
    }
    for (&reason, tally) in &report.skipped {
        lines.push(with_examples(skipped_line(locale, reason, tally.count, *rules), tally));
    }
    for (id, tally) in
        [("import-duplicates", &report.duplicates), ("import-headings", &report.headings)]
    {
        if tally.count > 0 {
            lines.push(with_examples(say!(locale, id, count = tally.count), tally));
        }
    }
    let parts = if report.is_workbook { "import-unused-sheets" } else { "import-unused-parts" };
    lines.extend(name_list_line(
        locale,
        "import-unused-columns",
        report.unused_columns.iter().map(column_name),
    ));
    lines.extend(name_list_line(
        locale,
        parts,
        report.unused_parts.iter().map(|name| display_name(name)),
    ));
    lines.extend(too_short_warning(locale, total));
    lines
}

/// Returns a warning if a list has some entries, but too few to give leaderboard points.
pub(super) fn too_short_warning(locale: Locale, entries: usize) -> Option<String> {
    let line = || say!(locale, "import-too-short", limit = MIN_ENTRIES_FOR_POINTS);
    (1..MIN_ENTRIES_FOR_POINTS).contains(&entries).then(line)
}

/// Formats an entry as an escaped Markdown bullet, leaving out an empty category or clue.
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
pub(super) fn reading_label(locale: Locale, label: &ReadingLabel) -> String {
    let id = match label {
        ReadingLabel::Named(name) if !normalize_text(name).is_empty() => {
            return truncate_with_ellipsis(&normalize_text(name), MAX_NAME_LENGTH).into_owned();
        }
        ReadingLabel::Column(number) => return say!(locale, "reading-column", number = number),
        ReadingLabel::Language(alphabet) => {
            return say!(locale, "reading-language", language = alphabet.name);
        }
        ReadingLabel::Kind(ListKind::Words) => "reading-single-words",
        ReadingLabel::Kind(ListKind::Phrases) => "reading-phrases",
        ReadingLabel::Swap => "reading-swap",
        ReadingLabel::First => "reading-first",
        ReadingLabel::EveryWord => "reading-words",
        ReadingLabel::AllSheets => "reading-sheets",
        ReadingLabel::FirstRowIsHeading => "reading-header",
        ReadingLabel::NoHeadings => "reading-no-headings",
        ReadingLabel::Named(_) | ReadingLabel::Shape(FileShape::Lines) => "reading-lines",
        ReadingLabel::Shape(FileShape::InlineList) => "reading-run",
        ReadingLabel::Shape(FileShape::WordCounts) => "reading-counted",
        ReadingLabel::Shape(FileShape::Hunspell) => "reading-hunspell",
        ReadingLabel::Shape(FileShape::Terms) => "reading-terms",
        ReadingLabel::Shape(FileShape::Table | FileShape::Data | FileShape::Source) => {
            "reading-table"
        }
        ReadingLabel::Shape(FileShape::Columns) => "reading-columns",
        ReadingLabel::Shape(FileShape::Quiz) => "reading-quiz",
    };
    say!(locale, id)
}

/// Returns the text that explains why a file could not be imported.
pub fn import_failure(locale: Locale, error: &ImportError) -> String {
    match error {
        ImportError::TooLarge { limit } => say!(locale, "import-too-large", limit = limit >> 20),
        ImportError::TooLargeUnpacked { limit } => {
            say!(locale, "import-too-large-unpacked", limit = limit >> 20)
        }
        ImportError::TooManyEntries => {
            say!(locale, "import-too-many-entries", limit = MAX_ENTRIES)
        }
        ImportError::Picture(format) => {
            say!(locale, "import-picture", format = format.to_uppercase())
        }
        ImportError::UnsupportedFormat(Some(format)) => {
            say!(locale, "import-foreign", format = format.to_uppercase())
        }
        ImportError::UnsupportedFormat(None) => say!(locale, "import-not-text"),
        ImportError::BrokenJson { line, column } => {
            say!(locale, "import-broken-json", line = line, column = column)
        }
        ImportError::BrokenYaml { line, column } => {
            say!(locale, "import-broken-yaml", line = line, column = column)
        }
        ImportError::YamlTooComplex => say!(locale, "import-intricate-yaml"),
        ImportError::BrokenSource { line } => say!(locale, "import-broken-source", line = line),
        ImportError::BrokenWorkbook => say!(locale, "import-broken-workbook"),
        ImportError::NoListInSource => say!(locale, "import-no-list-in-source"),
        ImportError::MultipleChoice => say!(locale, "import-multiple-choice"),
        ImportError::NoSuchColumn { wanted, columns } => {
            let columns: Vec<String> = columns.iter().map(column_name).collect();
            let columns = join_truncated(locale, &columns, ", ", MAX_NAME_LIST_LENGTH);
            say!(locale, "import-no-such-column", name = display_name(wanted), columns = columns)
        }
        ImportError::NoSuchReading => say!(locale, "import-no-such-reading"),
    }
}

/// Returns the error text for a failed upload in Discord, which adds that nothing was changed.
pub fn upload_failure(locale: Locale, error: &ImportError) -> String {
    format!("{}\n{}", import_failure(locale, error), say!(locale, "import-nothing-changed"))
}

/// Returns the lines that say how the file was parsed, and suggest other ways to read it.
fn parse_details(locale: Locale, import: &Import, style: OptionStyle) -> Vec<String> {
    let Report { code_page, shape, column, sheets, rivals, alternatives: offers, .. } =
        &import.report;
    let mut how = vec![say!(locale, "import-format", shape = say!(locale, shape_id(*shape)))];
    how.extend(column.as_ref().map(|it| say!(locale, "import-column", column = column_name(it))));
    if import.report.is_workbook {
        how.extend(name_list_line(
            locale,
            "import-sheets",
            sheets.iter().map(|name| display_name(name)),
        ));
    }
    how.extend(code_page.map(|name| say!(locale, "import-encoding", encoding = name)));
    let mut lines = vec![format!("-# {}", how.join(" "))];

    if style == OptionStyle::SlashCommand {
        lines.extend((!offers.is_empty()).then(|| say!(locale, "import-other-readings")));
        return lines;
    }
    // Only a button can take `Keep them` back, so the terminal does not offer the present reading.
    for alternative in offers.iter().filter(|it| it.number != import.report.reading) {
        let is_rival = rivals.contains(alternative);
        let id = if is_rival { "import-rival-reading" } else { "import-other-reading" };
        let option = format!("`--reading {}`", alternative.number);
        let label = escape(&reading_label(locale, &alternative.label));
        lines.push(say!(locale, id, option = option, label = label));
    }
    lines
}

/// Returns the line that says that `count` entries were left out for `reason`.
fn skipped_line(locale: Locale, reason: SkipReason, count: usize, rules: EntryRules) -> String {
    let id = match reason {
        SkipReason::Flaw(EntryError::ForeignLetters) => {
            let language = rules.alphabet.name;
            return say!(locale, "skipped-foreign-letters", count = count, language = language);
        }
        SkipReason::Flaw(EntryError::TooLong) => {
            return say!(
                locale,
                "skipped-too-long",
                count = count,
                limit = rules.kind.max_entry_chars()
            );
        }
        SkipReason::Flaw(EntryError::Spaces) => "skipped-spaces",
        SkipReason::Flaw(EntryError::Digits) => "skipped-digits",
        SkipReason::Flaw(EntryError::Symbols) => "skipped-symbols",
        SkipReason::Flaw(EntryError::NoLetters) => "skipped-no-letters",
        SkipReason::Blank => "skipped-blank",
        SkipReason::NoRightAnswer => "skipped-no-answer",
        SkipReason::SpaceBeforeQuote => "skipped-space-before-quote",
    };
    say!(locale, id, count = count)
}

/// Returns the id of the message that names a file's shape.
fn shape_id(shape: FileShape) -> &'static str {
    match shape {
        FileShape::Lines => "shape-lines",
        FileShape::InlineList => "shape-run",
        FileShape::WordCounts => "shape-counted",
        FileShape::Hunspell => "shape-hunspell",
        FileShape::Terms => "shape-terms",
        FileShape::Table => "shape-table",
        FileShape::Columns => "shape-columns",
        FileShape::Quiz => "shape-quiz",
        FileShape::Data => "shape-data",
        FileShape::Source => "shape-source",
    }
}

/// Appends the tally's examples, if it has any, to `line` in brackets.
fn with_examples(line: String, tally: &Tally) -> String {
    let mut examples: Vec<String> = tally.examples.iter().map(|example| escape(example)).collect();
    if examples.is_empty() {
        return line;
    }
    examples.extend((tally.count > examples.len()).then(|| "…".to_owned()));
    format!("{line} ({})", examples.join(" · "))
}

/// Formats the message `id` with a list of names, or returns `None` if there are no names.
fn name_list_line(locale: Locale, id: &str, names: impl Iterator<Item = String>) -> Option<String> {
    let names: Vec<String> = names.collect();
    (!names.is_empty()).then(|| {
        say!(locale, id, names = join_truncated(locale, &names, ", ", MAX_NAME_LIST_LENGTH))
    })
}

/// Formats a column as its number, followed by its name if it has one.
fn column_name(column: &Column) -> String {
    match column.name.as_str() {
        "" => column.number.to_string(),
        name => format!("{} ({})", column.number, display_name(name)),
    }
}

/// Shortens, tidies and escapes a name so that it can be shown in Markdown.
fn display_name(text: &str) -> String {
    escape(&normalize_text(&truncate_with_ellipsis(text, MAX_NAME_LENGTH)))
}
