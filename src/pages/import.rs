//! What an import kept and skipped, or why it failed.

use super::size;
use crate::{
    voice::{markdown::escape, say},
    words::{
        Flaw, Kind, Language,
        import::{Column, Import, ImportError, MAX_ENTRIES, MAX_FILE_BYTES, Report, Shape},
    },
};

const PREVIEWED: usize = 5;

/// How the reader would type an option.
#[derive(Clone, Copy)]
pub enum OptionStyle {
    SlashCommand,
    Flag,
}

pub fn import_report(language: Language, import: &Import, style: OptionStyle) -> String {
    let kept = size(language, import.kind, import.entries.count());
    let preview: Vec<String> = import.entries.texts().take(PREVIEWED).map(escape).collect();
    let mut lines = vec![
        say!(language, "import-kept", size = kept, language = import.language.name),
        say!(language, "import-preview", entries = preview.join(" · ")),
        say!(language, "import-duplicates", count = import.report.duplicates),
    ];
    lines.extend(details(language, &import.report, style));
    lines.join("\n")
}

pub fn import_failure(language: Language, error: &ImportError, style: OptionStyle) -> String {
    let limit = MAX_FILE_BYTES >> 20;
    match error {
        ImportError::TooLarge => say!(language, "import-too-large", limit = limit),
        ImportError::TooLargeUnpacked => say!(language, "import-too-large-unpacked", limit = limit),
        ImportError::TooManyEntries => {
            say!(language, "import-too-many-entries", limit = MAX_ENTRIES)
        }
        ImportError::Picture(format) => {
            say!(language, "import-picture", format = format.to_uppercase())
        }
        ImportError::Foreign(Some(format)) => {
            say!(language, "import-foreign", format = format.to_uppercase())
        }
        ImportError::Foreign(None) => say!(language, "import-not-text"),
        ImportError::BrokenJson { line, column } => {
            say!(language, "import-broken-json", line = line, column = column)
        }
        ImportError::BrokenWorkbook => say!(language, "import-broken-workbook"),
        ImportError::NoSuchColumn { wanted, columns } => {
            let columns: Vec<String> = columns.iter().take(12).map(column_name).collect();
            say!(
                language,
                "import-no-such-column",
                name = clipped(wanted),
                columns = columns.join(", ")
            )
        }
        ImportError::NothingUsable { kind, language: alphabet, report } => {
            let id = match kind {
                _ if report.skipped.is_empty() => "import-empty",
                Kind::Words => "import-no-words",
                Kind::Phrases => "import-no-phrases",
            };
            let opening = say!(language, id, language = alphabet.name);
            [vec![opening], details(language, report, style)].concat().join("\n")
        }
    }
}

/// A failure in Discord, where there is an earlier list to worry about.
pub fn upload_failure(language: Language, error: &ImportError) -> String {
    let reason = import_failure(language, error, OptionStyle::SlashCommand);
    format!("{reason}\n{}", say!(language, "import-nothing-changed"))
}

pub fn flaw(language: Language, flaw: Flaw) -> String {
    match flaw {
        Flaw::ForeignLetters => say!(language, "flaw-foreign-letters"),
        Flaw::Spaces => say!(language, "flaw-spaces"),
        Flaw::Digits => say!(language, "flaw-digits"),
        Flaw::Symbols => say!(language, "flaw-symbols"),
        Flaw::NoLetters => say!(language, "flaw-no-letters"),
        Flaw::TooLong => {
            say!(
                language,
                "flaw-too-long",
                word = Kind::Words.max_length(),
                phrase = Kind::Phrases.max_length()
            )
        }
    }
}

fn details(language: Language, report: &Report, style: OptionStyle) -> Vec<String> {
    let mut lines = Vec::new();
    for (&reason, skipped) in &report.skipped {
        let line = say!(
            language,
            "import-skipped",
            count = skipped.count,
            reason = flaw(language, reason)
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
        let kind = suggestion.kind.map(|kind| option("kind", kind.code()));
        let alphabet = suggestion.language.map(|alphabet| option("language", alphabet.code));
        let options: Vec<String> = kind.into_iter().chain(alphabet).collect();
        lines.push(say!(language, "import-suggestion", options = options.join(" ")));
    }
    lines.push(say!(
        language,
        "import-format",
        encoding = report.encoding,
        shape = shape(language, &report.shape)
    ));
    lines.extend(
        report
            .column
            .as_ref()
            .map(|column| say!(language, "import-column", column = column_name(column))),
    );
    lines
}

fn shape(language: Language, shape: &Shape) -> String {
    match shape {
        Shape::Lines => say!(language, "shape-lines"),
        Shape::Run => say!(language, "shape-run"),
        Shape::Bulleted => say!(language, "shape-bulleted"),
        Shape::Counted => say!(language, "shape-counted"),
        Shape::Hunspell => say!(language, "shape-hunspell"),
        Shape::Table => say!(language, "shape-table"),
        Shape::Json => "JSON".to_owned(),
        Shape::Workbook { sheet } => say!(language, "shape-workbook", sheet = clipped(sheet)),
    }
}

fn column_name(column: &Column) -> String {
    match column.name.as_str() {
        "" => column.number.to_string(),
        name => format!("{} ({})", column.number, clipped(name)),
    }
}

fn clipped(text: &str) -> String {
    escape(&crate::words::tidy(text).chars().take(32).collect::<String>())
}
