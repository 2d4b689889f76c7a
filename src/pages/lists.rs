//! Builds the pages about a server's word lists: the overview, and the responses to changes.

use super::{
    OptionStyle, format_size,
    import::{
        keepable_line, preview_and_skipped_lines, question, reading_label, too_short_warning,
    },
    import_report,
    paging::PageRange,
};
use crate::{
    games::daily_list,
    i18n::{Locale, markdown::escape, say},
    ids::RequestId,
    import::{AlternativeReading, Import},
    page::{Button, Colour, DynamicButton, Page},
    words::{
        Alphabet, Catalogue, ListInfo, ListKind,
        builtin::{self, BuiltinList},
    },
};

/// The button that undoes a change to a list. Its argument is the id of the request that made
/// the change.
pub const UNDO: Button = Button::new("list-undo", "button-undo", Colour::Grey);
/// The command of the buttons that import a file again in another way. Their argument is
/// `request:reading`: the id of the upload's request, and the number of the reading.
pub const READ_AGAIN: &str = "list-read";
/// The command of the button that keeps the skipped entries that could be played. Its argument is
/// like that of `READ_AGAIN`.
pub const KEEP_SKIPPED: &str = "list-keep";
/// The command of the buttons that turn the page of the overview.
pub const TURN_PAGE: &str = "overview";

const LISTS_PER_PAGE: usize = 25;

/// Builds the page of the overview of a server's lists that begins at the index `first`, or the
/// last page if `first` is past the end. Every page also names the default and built-in lists.
pub fn overview(locale: Locale, lists: &Catalogue, first: usize, is_for_admin: bool) -> Page {
    let mut page = Page::from(format!("### {}", say!(locale, "lists-title")));
    let range = PageRange::of_size(first, lists.own.len(), LISTS_PER_PAGE);
    for list in &lists.own[range.shown.clone()] {
        let size = format_size(locale, list.kind, list.entries);
        let mut line =
            format!("- **{}** · {size} · {}", escape(list.id.name()), list.alphabet.name);
        if list.is_hidden {
            line += &format!(" · {}", say!(locale, "lists-hidden"));
        }
        page.add_line(line);
    }
    page.add_lines(range.footer(locale));
    range.add_buttons(&mut page, locale, TURN_PAGE, "");
    if lists.own.is_empty() {
        page.add_line(say!(locale, "lists-none"));
    }
    let default = |kind| escape(lists.default_list(kind).id.name());
    page.add_line(say!(
        locale,
        "lists-defaults",
        words = default(ListKind::Words),
        phrases = default(ListKind::Phrases)
    ));
    page.add_line(DefaultListNames::from_catalogue(lists).daily_line(locale));
    let is_near = |list: &&BuiltinList| {
        list.is_main() || [lists.alphabet, Alphabet::ENGLISH].contains(&list.alphabet())
    };
    let names: Vec<&str> = lists.built_in().filter(is_near).map(|list| list.name).collect();
    page.add_line(say!(locale, "lists-built-in", names = names.join(", ")));
    page.add_line(format!("-# {}", say!(locale, "lists-how")));
    if is_for_admin {
        page.add_line(format!("-# {}", say!(locale, "lists-way-back")));
    }
    page
}

/// The names of the lists that a server uses by default for words, phrases and the daily word.
pub struct DefaultListNames {
    words: String,
    phrases: String,
    daily: String,
}

impl DefaultListNames {
    pub fn from_catalogue(lists: &Catalogue) -> Self {
        Self {
            words: lists.default_list(ListKind::Words).id.name().to_owned(),
            phrases: lists.default_list(ListKind::Phrases).id.name().to_owned(),
            daily: daily_list(lists).id.name().to_owned(),
        }
    }

    /// Returns a line for each default list that differs from the one in `before`.
    pub fn changes_since(&self, before: &Self, locale: Locale) -> Vec<String> {
        let mut lines = Vec::new();
        for (id, name, previous) in [
            ("list-takes-over-words", &self.words, &before.words),
            ("list-takes-over-phrases", &self.phrases, &before.phrases),
            ("list-takes-over-daily", &self.daily, &before.daily),
        ] {
            if name != previous {
                lines.push(say!(locale, id, name = escape(name), previous = escape(previous)));
            }
        }
        lines
    }

    /// Returns the line that names the list from which the daily word comes.
    pub fn daily_line(&self, locale: Locale) -> String {
        say!(locale, "lists-daily", name = escape(&self.daily))
    }
}

/// The side effects of saving an upload or an edit.
pub struct SavedList {
    /// Whether the server already had a list of this name.
    pub replaces_another: bool,
    pub is_hidden: bool,
    /// Whether the list that it replaces was hidden.
    pub was_hidden: bool,
    /// The lines that say which default lists have changed as a result.
    pub default_changes: Vec<String>,
}

/// Builds an import's report, with a button for each other way to read the file that `request`
/// uploaded.
pub fn report(locale: Locale, import: &Import, request: RequestId) -> Page {
    let mut page = Page::from(import_report(locale, import, OptionStyle::SlashCommand));
    page.dynamic_buttons.extend(keep_button(locale, import, request));
    page.dynamic_buttons.extend(reading_buttons(locale, &import.report.alternatives, request));
    page.button_argument = request.to_string();
    page
}

/// Builds the page that asks which of some equally likely readings of an upload was meant.
pub fn question_page(locale: Locale, rivals: &[AlternativeReading], request: RequestId) -> Page {
    let dynamic_buttons = reading_buttons(locale, rivals, request);
    Page { dynamic_buttons, ..question(locale, rivals).into() }
}

fn reading_buttons(
    locale: Locale,
    readings: &[AlternativeReading],
    request: RequestId,
) -> Vec<DynamicButton> {
    let button = |reading: &AlternativeReading| DynamicButton {
        command: READ_AGAIN,
        label: reading_label(locale, &reading.label),
        argument: format!("{request}:{}", reading.number),
        colour: Colour::Blue,
    };
    readings.iter().map(button).collect()
}

/// Returns the button `Keep them`, if the import skipped entries that could be played.
fn keep_button(locale: Locale, import: &Import, request: RequestId) -> Option<DynamicButton> {
    (import.report.keepable > 0).then(|| DynamicButton {
        command: KEEP_SKIPPED,
        label: say!(locale, "button-keep-skipped"),
        argument: format!("{request}:{}", import.report.reading),
        colour: Colour::Green,
    })
}

/// Builds the response to a saved import: a confirmation, then `report`, with an Undo button.
pub fn saved_page(locale: Locale, name: &str, saved: SavedList, report: Page) -> Page {
    let id = if saved.replaces_another { "list-replaced" } else { "list-saved" };
    let mut lines = vec![say!(locale, id, name = escape(name))];
    if !saved.replaces_another && builtin::named(name).is_some() {
        lines.push(say!(locale, "list-hides-built-in"));
    }
    lines.extend(hiding_line(locale, saved.was_hidden, saved.is_hidden));
    lines.extend(saved.default_changes);
    lines.push(report.text);
    Page { text: lines.join("\n"), buttons: vec![UNDO], ..report }
}

/// Returns the line that says that a list is hidden after a change, or is no longer hidden. Returns
/// `None` if it was not hidden before or after.
pub fn hiding_line(locale: Locale, was_hidden: bool, is_hidden: bool) -> Option<String> {
    match (was_hidden, is_hidden) {
        (_, true) => Some(say!(locale, "list-is-hidden")),
        (true, false) => Some(say!(locale, "list-is-opened")),
        (false, false) => None,
    }
}

/// Returns whether the page reports a saved change. Only such a page has an Undo button.
pub fn reports_saved_change(page: &Page) -> bool {
    page.buttons.contains(&UNDO)
}

/// Builds the report of an import that was not saved.
pub fn unsaved_page(locale: Locale, import: &Import, request: RequestId) -> Page {
    let mut page = report(locale, import, request);
    page.add_line(say!(locale, "import-nothing-changed"));
    page
}

/// Builds the response to adding entries to a list. `total` is the list's new size.
pub fn added_page(locale: Locale, additions: &Import, total: usize, request: RequestId) -> Page {
    let size = |count| format_size(locale, additions.rules.kind, count);
    let added = size(additions.entries.count());
    let mut page =
        page_with_undo(say!(locale, "import-added", size = added, total = size(total)), request);
    page.add_lines(preview_and_skipped_lines(locale, additions, total));
    page.add_lines(keepable_line(locale, &additions.report, OptionStyle::SlashCommand));
    page.dynamic_buttons.extend(keep_button(locale, additions, request));
    page
}

/// Builds the response to removing an entry. `list` describes the list after the removal.
pub fn entry_removed(locale: Locale, list: &ListInfo, entry: &str, request: RequestId) -> Page {
    let name = escape(list.id.name());
    let total = format_size(locale, list.kind, list.entries);
    let text =
        say!(locale, "list-entry-removed", entry = escape(entry), name = name, total = total);
    let mut page = page_with_undo(text, request);
    page.add_lines(too_short_warning(locale, list.entries));
    page
}

/// Builds the response to deleting a list, with an Undo button.
pub fn deleted_page(locale: Locale, name: &str, request: RequestId) -> Page {
    page_with_undo(say!(locale, "list-deleted", name = escape(name)), request)
}

/// Builds the response to Undo. `is_restored` is true if an earlier version of the list was
/// restored, and false if a new list was removed. `earlier` is the request that made the previous
/// change, if that can be undone too.
pub fn undone_page(
    locale: Locale,
    name: &str,
    is_restored: bool,
    earlier: Option<RequestId>,
) -> Page {
    let id = if is_restored { "list-restored" } else { "list-withdrawn" };
    let text = say!(locale, id, name = escape(name));
    match earlier {
        Some(request) => {
            page_with_undo(format!("{text} {}", say!(locale, "list-undo-further")), request)
        }
        None => text.into(),
    }
}

/// Returns the confirmation that a list is now the server's default for `kind`.
pub fn now_default(locale: Locale, name: &str, kind: ListKind) -> String {
    say!(locale, &format!("list-default-{kind}"), name = escape(name))
}

fn page_with_undo(text: String, request: RequestId) -> Page {
    Page { buttons: vec![UNDO], button_argument: request.to_string(), ..text.into() }
}
