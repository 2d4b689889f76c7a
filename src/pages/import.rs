//! What an import kept and skipped, or why it failed.

use super::size;
use crate::{
    voice::{Locale, markdown::escape, say},
    words::{
        Kind,
        import::{Column, FileShape, Import, ImportError, MAX_ENTRIES, MAX_FILE_BYTES, Report},
        tidy,
    },
};

const PREVIEWED: usize = 5;
const COLUMNS_NAMED: usize = 12;
/// Of a column or a sheet.
const LONGEST_NAME: usize = 32;

/// How the reader would type an option.
#[derive(Clone, Copy)]
pub enum OptionStyle {
    SlashCommand,
    Flag,
}

pub fn import_report(locale: Locale, import: &Import, style: OptionStyle) -> String {
    let kept = size(locale, import.kind, import.entries.count());
    let preview: Vec<String> = import.entries.texts().take(PREVIEWED).map(escape).collect();
    let mut lines = vec![
        say!(locale, "import-kept", size = kept, language = import.alphabet.name),
        say!(locale, "import-preview", entries = preview.join(" · ")),
        say!(locale, "import-duplicates", count = import.report.duplicates),
    ];
    lines.extend(details(locale, &import.report, style));
    lines.join("\n")
}

pub fn import_failure(locale: Locale, error: &ImportError, style: OptionStyle) -> String {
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
        ImportError::BrokenWorkbook => say!(locale, "import-broken-workbook"),
        ImportError::NoSuchColumn { wanted, columns } => {
            let columns: Vec<String> =
                columns.iter().take(COLUMNS_NAMED).map(column_name).collect();
            say!(
                locale,
                "import-no-such-column",
                name = clipped(wanted),
                columns = columns.join(", ")
            )
        }
        ImportError::NothingUsable { kind, alphabet, report } => {
            let id = match kind {
                _ if report.skipped.is_empty() => "import-empty",
                Kind::Words => "import-no-words",
                Kind::Phrases => "import-no-phrases",
            };
            let opening = say!(locale, id, language = alphabet.name);
            [vec![opening], details(locale, report, style)].concat().join("\n")
        }
    }
}

/// A failure in Discord, where there is an earlier list to worry about.
pub fn upload_failure(locale: Locale, error: &ImportError) -> String {
    let reason = import_failure(locale, error, OptionStyle::SlashCommand);
    format!("{reason}\n{}", say!(locale, "import-nothing-changed"))
}

fn details(locale: Locale, report: &Report, style: OptionStyle) -> Vec<String> {
    let mut lines = Vec::new();
    for (&reason, skipped) in &report.skipped {
        let line = say!(
            locale,
            "import-skipped",
            count = skipped.count,
            reason = reason.wording().in_locale(locale)
        );
        let examples: Vec<String> =
            skipped.examples.iter().map(|example| escape(example)).collect();
        lines.push(if examples.is_empty() {
            line
        } else {
            format!("{line}: {}", examples.join(" · "))
        });
    }
    if let Some(suggestion) = report.suggestion {
        let option = |name: &str, value: &str| match style {
            OptionStyle::SlashCommand => format!("`{name}: {value}`"),
            OptionStyle::Flag => format!("`--{name} {value}`"),
        };
        let kind = suggestion.kind.map(|kind| option("kind", kind.into()));
        let alphabet = suggestion.alphabet.map(|alphabet| option("language", alphabet.code));
        let options: Vec<String> = kind.into_iter().chain(alphabet).collect();
        lines.push(say!(locale, "import-suggestion", options = options.join(" ")));
    }
    lines.push(say!(
        locale,
        "import-format",
        encoding = report.encoding,
        shape = shape(locale, &report.shape)
    ));
    lines.extend(
        report
            .column
            .as_ref()
            .map(|column| say!(locale, "import-column", column = column_name(column))),
    );
    lines
}

fn shape(locale: Locale, shape: &FileShape) -> String {
    match shape {
        FileShape::Lines => say!(locale, "shape-lines"),
        FileShape::Run => say!(locale, "shape-run"),
        FileShape::Bulleted => say!(locale, "shape-bulleted"),
        FileShape::Counted => say!(locale, "shape-counted"),
        FileShape::Hunspell => say!(locale, "shape-hunspell"),
        FileShape::Table => say!(locale, "shape-table"),
        FileShape::Json => "JSON".to_owned(),
        FileShape::Workbook { sheet } => say!(locale, "shape-workbook", sheet = clipped(sheet)),
    }
}

fn column_name(column: &Column) -> String {
    match column.name.as_str() {
        "" => column.number.to_string(),
        name => format!("{} ({})", column.number, clipped(name)),
    }
}

fn clipped(text: &str) -> String {
    escape(&tidy(text).chars().take(LONGEST_NAME).collect::<String>())
}
