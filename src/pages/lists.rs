//! What admins read about their server's lists.

use super::{OptionStyle, import_report, size};
use crate::{
    board::Board,
    voice::{Locale, markdown::escape, say},
    words::{Catalogue, Kind, builtin, import::Import},
};

pub fn overview(locale: Locale, lists: &Catalogue) -> Board {
    let mut page = Board::from(format!("### {}", say!(locale, "lists-title")));
    for list in lists.own {
        let size = size(locale, list.kind, list.entries);
        page.add_line(format!(
            "- **{}** · {size} · {}",
            escape(list.id.name()),
            list.alphabet.name
        ));
    }
    if lists.own.is_empty() {
        page.add_line(say!(locale, "lists-none"));
    }
    let default = |kind| escape(lists.default_list(kind).id.name());
    page.add_line(say!(
        locale,
        "lists-defaults",
        words = default(Kind::Words),
        phrases = default(Kind::Phrases)
    ));
    let names: Vec<&str> = builtin::ALL.iter().map(|list| list.name).collect();
    page.add_line(format!("-# {}", say!(locale, "lists-built-in", names = names.join(", "))));
    page.add_line(format!("-# {}", say!(locale, "lists-way-back")));
    page
}

/// What became of an upload that could be read.
pub struct Kept<'a> {
    pub name: &'a str,
    pub import: &'a Import,
    pub replaces_another: bool,
    pub is_default: bool,
}

pub fn kept(locale: Locale, kept: &Kept) -> Board {
    let id = if kept.replaces_another { "list-replaced" } else { "list-saved" };
    let mut page = Board::from(say!(locale, id, name = escape(kept.name)));
    page.add_line(import_report(locale, kept.import, OptionStyle::SlashCommand));
    if kept.is_default {
        page.add_line(now_default(locale, kept.name, kept.import.kind));
    }
    page
}

pub fn now_default(locale: Locale, name: &str, kind: Kind) -> String {
    say!(locale, &format!("list-default-{kind}"), name = escape(name))
}
