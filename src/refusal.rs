//! Refusals: the reasons for turning a request down. A refusal changes nothing, and tells the
//! player what to do instead.

use crate::i18n::{Locale, Wording};

/// A reason that converts into a `Refusal`. Each module that can refuse a request implements this
/// for a small enum of its own.
pub trait Reason {
    fn wording(self) -> Wording;
}

/// The message for a player whose request was turned down, not yet translated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Wording);

impl<R: Reason> From<R> for Refusal {
    fn from(reason: R) -> Self {
        Self(reason.wording())
    }
}

impl Refusal {
    /// Returns the refusal's label in the metrics: its message id without `refuse-`. Renaming a
    /// message therefore changes a metric.
    pub fn label(&self) -> &'static str {
        self.0.id.trim_start_matches("refuse-")
    }

    /// Returns the refusal's text in the given language.
    pub fn explain(&self, locale: Locale) -> String {
        self.0.translate(locale)
    }
}
