//! Supports editing a list by hand: converts entries to and from the text of a form, and appends
//! new entries.

use super::{EntryCollector, Import, ImportError, ImportOptions, MAX_ENTRIES};
use crate::{
    i18n::count_that_fit,
    import,
    words::{Entries, EntryRules, RawEntry, normalize_text},
};

/// The maximum length of a form's field in Discord, counted here in UTF-16 units.
pub const MAX_FORM_LENGTH: usize = 4000;

/// Formats the entries for a form, one per line as `entry | clue | category`. Returns `None` if the
/// text would be too long for a form.
pub fn to_form(entries: &Entries) -> Option<String> {
    let lines = || entries.iter().map(form_line);
    let all_fit = count_that_fit(lines(), "\n", MAX_FORM_LENGTH) == entries.count();
    all_fit.then(|| lines().collect::<Vec<_>>().join("\n"))
}

fn form_line(entry: RawEntry) -> String {
    let mut parts = vec![entry.text, entry.clue, entry.category];
    while parts.pop_if(|part| part.is_empty()).is_some() {}
    let parts: Vec<String> = parts.iter().map(|part| part.replace('|', "\\|")).collect();
    parts.join(" | ")
}

/// Parses text in the format of [`to_form`]. It does not guess at other formats, so lines that the
/// user did not edit come back unchanged. With `keeps_skipped`, a list of words also keeps entries
/// such as T-shirt.
pub fn from_form(text: &str, rules: EntryRules, keeps_skipped: bool) -> Import {
    // Normalized text has no control characters, so this one can safely stand in for an escaped
    // "|".
    const ESCAPED_BAR: &str = "\u{1}";
    let mut collector = EntryCollector::new(rules, keeps_skipped);
    for line in text.split(['\n', '\r']).map(normalize_text).filter(|line| !line.is_empty()) {
        let line = line.replace("\\|", ESCAPED_BAR);
        let mut parts = line.splitn(3, '|').map(|part| part.trim().replace(ESCAPED_BAR, "|"));
        let mut next = || parts.next().unwrap_or_default();
        collector.add_exact(RawEntry { text: &next(), clue: &next(), category: &next() });
    }
    collector.finish()
}

/// Parses the entries that a user typed to add to a list. It uses the form's format, because the
/// user has no button here to correct a wrong guess. It falls back to the importer's format
/// detection only if lines were skipped and the importer finds more playable entries.
pub fn parse_additions(text: &str, rules: EntryRules, keeps_skipped: bool) -> Import {
    let as_pasted = |keeps_skipped| {
        let options = ImportOptions {
            kind: Some(rules.kind),
            alphabet: Some(rules.alphabet),
            keeps_skipped,
            ..ImportOptions::default()
        };
        import::read(text.as_bytes(), "", &options).ok()
    };
    // The formats are compared under the strict rules, or `otter, vole` would pass as one entry.
    let as_typed = from_form(text, rules, false);
    let is_pasted = !as_typed.report.skipped.is_empty()
        && as_pasted(false).is_some_and(|it| it.entries.count() > as_typed.entries.count());
    let pasted = is_pasted.then(|| as_pasted(keeps_skipped)).flatten();
    let mut additions = pasted.unwrap_or_else(|| from_form(text, rules, keeps_skipped));
    additions.report.alternatives.clear();
    additions.report.rivals.clear();
    additions
}

/// Returns whether a list holds entries that its rules would skip, because an admin chose to keep
/// them. Such a list goes on keeping them when it is edited.
pub fn holds_kept_entries(entries: &Entries, rules: EntryRules) -> bool {
    entries.texts().any(|text| rules.kind.validate(rules.alphabet, text).is_err())
}

/// Formats the entries of an import that its rules would skip, as the lines of a form.
pub fn kept_lines(import: &Import) -> String {
    let EntryRules { kind, alphabet } = import.rules;
    let kept = import.entries.iter().filter(|entry| kind.validate(alphabet, entry.text).is_err());
    kept.map(form_line).collect::<Vec<_>>().join("\n")
}

/// Returns the list with the additions appended, or an error if it would have too many entries.
/// Additions that the list already has are removed from `additions` and reported there as
/// duplicates.
pub fn add(entries: &Entries, additions: &mut Import) -> Result<Entries, ImportError> {
    let mut joined =
        Entries::from_lines([entries.as_lines(), additions.entries.as_lines()].concat());
    let first_new = entries.count() as u32;
    let mut repeats = joined.duplicate_ids(additions.rules.alphabet);
    repeats.retain(|&id| id >= first_new);
    additions.drop_duplicates(&repeats.iter().map(|id| id - first_new).collect::<Vec<_>>());
    if joined.count() - repeats.len() > MAX_ENTRIES {
        return Err(ImportError::TooManyEntries);
    }
    joined.remove(&repeats);
    Ok(joined)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{testing::proptest_config, words::ListKind};

    const PHRASES: EntryRules =
        EntryRules { kind: ListKind::Phrases, alphabet: crate::words::Alphabet::ENGLISH };

    #[test]
    fn a_form_holds_4000_characters() {
        let list = |last: usize| {
            let lines =
                format!("{}{}\n", format!("{}\n", "é".repeat(99)).repeat(39), "a".repeat(last));
            to_form(&Entries::from_lines(lines))
        };
        assert_eq!(list(100).unwrap().chars().count(), 4000);
        assert_eq!(list(101), None);
    }

    #[test]
    fn additions_are_read_in_the_forms_way_or_as_any_list_and_join_at_the_end() {
        let list = Entries::from_lines("Otter\tMammals\n".into());
        for (typed, lines) in [
            ("heron | it wades | Birds\nOTTER\nvole", "heron\tBirds\tit wades\nvole\n"),
            ("heron - it wades\notter - it swims", "heron\t\tit wades\n"),
            ("heron, otter, vole", "heron\nvole\n"),
            ("| Word | Hint |\n|-|-|\n| vole | small |\n| otter | wet |", "vole\t\tsmall\n"),
        ] {
            let mut additions = parse_additions(typed, EntryRules::default(), false);
            let joined = add(&list, &mut additions).unwrap();
            assert_eq!(joined.as_lines(), format!("Otter\tMammals\n{lines}"));
            assert_eq!(
                (additions.entries.as_lines(), additions.report.duplicates.count),
                (lines, 1)
            );
        }
    }

    #[test]
    fn an_addition_that_can_be_played_is_taken_as_it_was_typed() {
        for typed in ["Mission: Impossible\nTron: Legacy\n", "1. FC Cologne\n", "Up, Big, Her\n"] {
            assert_eq!(parse_additions(typed, PHRASES, false).entries.as_lines(), typed);
        }
    }

    proptest! {
        #![proptest_config(proptest_config(300))]

        #[test]
        fn a_form_that_is_sent_back_untouched_gives_the_same_list(
            rows in prop::collection::btree_map(
                r"[-#|\\ ,:*1.]{0,3}[a-c]{1,3}[-|\\ ,:]{0,3}",
                (r"|[a|\\ ]{0,4}", r"|[b|\\ ]{0,4}"),
                1..8,
            ),
        ) {
            let mut collector = EntryCollector::new(PHRASES, false);
            for (text, (category, clue)) in &rows {
                collector.add_exact(RawEntry { text: &normalize_text(text), category: &normalize_text(category), clue: &normalize_text(clue) });
            }
            let entries = collector.finish().entries;
            prop_assert_eq!(from_form(&to_form(&entries).unwrap(), PHRASES, false).entries, entries);
        }
    }
}
