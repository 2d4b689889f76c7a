//! Why a request was turned down. A refusal changes nothing and says what to do instead.

use crate::voice::{Locale, Wording};

/// Each part that can refuse has a small enum of its own reasons.
pub trait Reason {
    fn wording(self) -> Wording;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(Wording);

impl<R: Reason> From<R> for Refusal {
    fn from(reason: R) -> Self {
        Self(reason.wording())
    }
}

impl Refusal {
    /// What the metrics count it under, which is why a refusal's message keeps its id.
    pub fn label(&self) -> &'static str {
        self.0.id.trim_start_matches("refuse-")
    }

    pub fn explain(&self, locale: Locale) -> String {
        self.0.in_locale(locale)
    }
}
