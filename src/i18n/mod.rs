//! Formats the program's messages and numbers in each language, using Fluent translation files.
//! Every message is Markdown.

mod fit;
mod locale;
pub mod markdown;
mod wording;

use std::sync::OnceLock;

pub use fit::{count_that_fit, join_truncated, truncate, utf16_length};
pub use fluent_bundle::FluentArgs;
use fluent_bundle::{FluentResource, FluentValue, concurrent::FluentBundle};
pub use locale::{Locale, language_code};
use strum::VariantArray;
pub use wording::Wording;

/// Formats a translated message: `say!(locale, "misses-left", count = 3)`. Text that users supplied
/// must go through [`markdown::escape`] first.
macro_rules! say {
    ($locale:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::translate($locale, $id, &$crate::i18n::FluentArgs::from_iter::<
            [(&str, fluent_bundle::FluentValue); _],
        >([$((stringify!($name), $value.into())),*]))
    };
}
pub(crate) use say;

/// Formats the Fluent message with this id in a language. An unknown id panics in debug builds, and
/// is returned as the text in release builds.
pub fn translate(locale: Locale, id: &str, arguments: &FluentArgs) -> String {
    format_message(bundle(locale), id, arguments)
}

/// The messages of every language, which are freed when this is dropped. [`translate`] keeps each
/// language that it has used, at about 600 KB, and most bots need only one or two.
pub struct AllLanguages(Vec<(Locale, FluentBundle<FluentResource>)>);

impl AllLanguages {
    pub fn load() -> Self {
        Self(Locale::VARIANTS.iter().map(|&locale| (locale, load(locale))).collect())
    }

    /// Formats a message that has no arguments, in each language.
    pub fn translate(&self, id: &str) -> Vec<(Locale, String)> {
        let no_arguments = FluentArgs::new();
        self.0
            .iter()
            .map(|(locale, bundle)| (*locale, format_message(bundle, id, &no_arguments)))
            .collect()
    }
}

fn format_message(
    bundle: &FluentBundle<FluentResource>,
    id: &str,
    arguments: &FluentArgs,
) -> String {
    let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
        debug_assert!(false, "no message {id} in {:?}", bundle.locales);
        return id.to_owned();
    };
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id} in {:?}: {errors:?}", bundle.locales);
    text.into_owned()
}

/// Formats an integer with the language's thousands separator.
pub fn number(locale: Locale, value: usize) -> String {
    group_digits(value as f64, thousands_separator(locale))
}

/// Formats a fraction from 0 to 1 as a percentage.
pub fn percent(locale: Locale, share: f64, decimals: usize) -> String {
    let figure = format!("{:.decimals$}", share * 100.0);
    say!(locale, "percent", figure = with_decimal_mark(locale, &figure))
}

/// Returns a medal emoji for the first three ranks, and the place number for the rest. `rank`
/// counts from 0.
pub fn medal_or_place(rank: usize) -> String {
    ["🥇", "🥈", "🥉"].get(rank).map_or_else(|| place_number(rank), |&medal| medal.into())
}

/// Formats a rank that counts from 0 as "1.", "2." and so on. The dot is escaped, because Discord
/// would renumber a Markdown list and lose the ties.
pub fn place_number(rank: usize) -> String {
    format!("{}\\.", rank + 1)
}

/// Replaces the decimal point in a formatted number with the language's decimal separator.
pub fn with_decimal_mark(locale: Locale, figure: &str) -> String {
    if thousands_separator(locale) == ',' { figure.to_owned() } else { figure.replace('.', ",") }
}

fn thousands_separator(locale: Locale) -> char {
    say!(locale, "thousands-separator").chars().next().unwrap_or(',')
}

/// Returns a language's parsed messages, loading and caching them on first use.
fn bundle(locale: Locale) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; Locale::VARIANTS.len()] =
        [const { OnceLock::new() }; _];
    BUNDLES[locale as usize].get_or_init(|| load(locale))
}

/// Parses a language's messages, skipping any that have syntax errors.
fn load(locale: Locale) -> FluentBundle<FluentResource> {
    // Use the plural rules of `pt-PT`, because those of plain `pt` treat zero as singular ("0
    // erro").
    let plural_rules = if locale == Locale::Pt { "pt-PT" } else { locale.code() };
    let mut bundle = FluentBundle::new_concurrent(plural_rules.parse().into_iter().collect());
    // Fluent's Unicode isolation marks around arguments would break mentions and code spans.
    bundle.set_use_isolating(false);
    let source = locale.translation().messages.to_owned();
    let resource = FluentResource::try_new(source).unwrap_or_else(|(sound, _)| sound);
    bundle.add_resource_overriding(resource);

    // Fluent does not group digits. Its formatter hook is a function pointer that cannot capture
    // the separator, so there is one function per separator.
    let pattern = bundle.get_message("thousands-separator").and_then(|message| message.value());
    let separator = pattern.map(|pattern| bundle.format_pattern(pattern, None, &mut Vec::new()));
    let formatter = match separator.as_deref() {
        Some(",") => format_whole_number::<',', _>,
        Some(".") => format_whole_number::<'.', _>,
        _ => format_whole_number::<'\u{a0}', _>,
    };
    bundle.set_formatter(Some(formatter));
    bundle
}

/// Formats a number for Fluent, with its digits grouped and without any fraction.
fn format_whole_number<const SEPARATOR: char, M>(value: &FluentValue, _: &M) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    Some(group_digits(number.value, SEPARATOR))
}

/// Formats the whole part of a number, with `separator` between groups of three digits.
fn group_digits(value: f64, separator: char) -> String {
    let mut digits = (value as i64).to_string();
    let sign = usize::from(value <= -1.0);
    for place in (sign + 1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, separator);
    }
    digits
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::testing::sources;

    /// Maps each message id in a Fluent source to the variables that the message uses.
    fn variables_by_message(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
        let mut outline = BTreeMap::<_, BTreeSet<_>>::new();
        let mut id = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
                assert!(outline.insert(id, BTreeSet::new()).is_none(), "{id} stands twice");
            }
            let names = line.split("{ $").skip(1).map(|rest| rest.split(' ').next().unwrap());
            if let Some(known) = outline.get_mut(id) {
                known.extend(names);
            }
        }
        outline
    }

    #[test]
    fn every_language_has_every_message_with_the_same_variables() {
        let english = variables_by_message(Locale::En.translation().messages);
        for locale in Locale::VARIANTS {
            let code = locale.code();
            let source = locale.translation().messages;
            assert!(FluentResource::try_new(source.to_string()).is_ok(), "{code} does not parse");
            let translated = variables_by_message(source);
            for id in english.keys().chain(translated.keys()) {
                assert_eq!(translated.get(id), english.get(id), "{id} in {code}");
            }
        }
    }

    #[test]
    fn every_message_that_the_code_names_exists() {
        let english = variables_by_message(Locale::En.translation().messages);
        let mut named = 0;
        for (path, source) in sources() {
            if path.ends_with("i18n/mod.rs") {
                continue;
            }
            let said = source.split("say!(").skip(1).map(|call| call.split_once(',').unwrap().1);
            for call in said.chain(source.split("Wording::new(").skip(1)) {
                let Some(literal) = call.trim_start().strip_prefix('"') else { continue };
                let id = literal.split('"').next().unwrap();
                assert!(english.contains_key(id), "{id} in {path:?}");
                named += 1;
            }
        }
        assert!(named > 100);
    }

    #[test]
    fn numbers_follow_the_language() {
        let english = Locale::En;
        let german = Locale::De;
        assert_eq!(say!(english, "words-match", count = 1), "1 word matches");
        assert_eq!(say!(english, "words-match", count = 1234), "1,234 words match");
        let misses = |count: i64| say!(Locale::Pt, "misses", count = count);
        assert_eq!([misses(0), misses(1)], ["0 erros", "1 erro"]);
        assert_eq!(number(german, 1_234_567), "1.234.567");
        assert_eq!(group_digits(-123.0, ','), "-123");
        assert_eq!(percent(english, 0.1234, 1), "12.3%");
        assert!(percent(german, 0.1234, 1).starts_with("12,3"));
    }
}
