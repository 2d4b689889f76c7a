//! Refusals: the reasons for turning a request down. A refusal changes nothing, and tells the
//! player what to do instead.

use std::{any::Any, sync::Arc};

use crate::i18n::{Locale, Wording};

/// A reason that converts into a `Refusal`. Each module that can refuse a request implements this
/// for a small enum of its own.
pub trait Reason: Clone + Send + Sync + 'static {
    fn wording(self) -> Wording;
}

/// A reason of any module, with its message for the player, which is not yet translated.
#[derive(Clone, Debug)]
pub struct Refusal {
    wording: Wording,
    reason: Arc<dyn Any + Send + Sync>,
}

impl<R: Reason> From<R> for Refusal {
    fn from(reason: R) -> Self {
        Self { wording: reason.clone().wording(), reason: Arc::new(reason) }
    }
}

impl PartialEq for Refusal {
    fn eq(&self, other: &Self) -> bool {
        self.wording == other.wording
    }
}

impl Refusal {
    /// Returns the reason if it is of the type `R`. Code that acts on a refusal matches this, so
    /// that it never takes one reason for another.
    pub fn reason<R: Reason>(&self) -> Option<&R> {
        self.reason.downcast_ref()
    }

    /// Returns the refusal's label in the metrics, which is its message's id without `refuse-`.
    pub fn label(&self) -> &'static str {
        self.wording.id.trim_start_matches("refuse-")
    }

    /// Returns the refusal's text in the given language.
    pub fn explain(&self, locale: Locale) -> String {
        self.wording.translate(locale)
    }
}
