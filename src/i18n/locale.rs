//! Lists the languages into which the program's messages are translated.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray};

/// The language of the messages that someone sees, which is independent of the alphabet they play
/// in. It is serialized as its ISO 639-1 code.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Locale {
    #[default]
    En,
    Es,
    Fr,
    De,
    Pt,
    Ru,
    Tr,
}

/// One language's messages, with the names by which people and Discord know the language.
pub struct Translation {
    /// The language's name, written in that language.
    pub name: &'static str,
    /// The Discord locales for which this translation is used instead of English.
    pub discord_tags: &'static [&'static str],
    /// The Fluent source of the language's messages.
    pub(super) messages: &'static str,
}

impl Locale {
    /// Parses a language tag such as `pt`, `pt-BR` or `pt_BR.UTF-8`. Returns `None` if the language
    /// has no translation.
    pub fn from_tag(tag: &str) -> Option<Self> {
        language_code(tag).parse().ok()
    }

    pub fn code(self) -> &'static str {
        self.into()
    }

    pub fn translation(self) -> Translation {
        let (name, discord_tags, messages): (_, &[&str], _) = match self {
            Self::En => ("English", &[], include_str!("../../assets/locales/en.ftl")),
            Self::Es => {
                ("Español", &["es-ES", "es-419"], include_str!("../../assets/locales/es.ftl"))
            }
            Self::Fr => ("Français", &["fr"], include_str!("../../assets/locales/fr.ftl")),
            Self::De => ("Deutsch", &["de"], include_str!("../../assets/locales/de.ftl")),
            Self::Pt => ("Português", &["pt-BR"], include_str!("../../assets/locales/pt.ftl")),
            Self::Ru => ("Русский", &["ru"], include_str!("../../assets/locales/ru.ftl")),
            Self::Tr => ("Türkçe", &["tr"], include_str!("../../assets/locales/tr.ftl")),
        };
        Translation { name, discord_tags, messages }
    }
}

/// Extracts the lower-case language code from a tag: `pt` from `pt-BR` or `pt_BR.UTF-8`.
pub fn language_code(tag: &str) -> String {
    tag.split(['-', '_', '.']).next().unwrap_or_default().to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_names_its_language() {
        assert_eq!(Locale::from_tag("pt-BR"), Some(Locale::Pt));
        assert_eq!(Locale::from_tag("de_DE.UTF-8"), Some(Locale::De));
        assert_eq!(Locale::from_tag("ja"), None);
    }
}
