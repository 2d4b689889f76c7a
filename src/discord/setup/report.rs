//! The report that `init` and `doctor` print: a line for each finding, and what to do next.

use crate::i18n::{Locale, Wording, say};

/// The result of one check or one step, with the text that explains it.
pub enum Finding {
    Fine(Wording),
    /// Something that `init` has changed.
    Changed(Wording),
    Warning(Wording),
    /// Something that would keep people from playing.
    Problem(Wording),
}

#[derive(Default)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// The lines that follow the findings, such as the invitation link.
    pub next_steps: Vec<Wording>,
}

impl Report {
    pub fn has_problem(&self) -> bool {
        self.findings.iter().any(|finding| matches!(finding, Finding::Problem(_)))
    }

    pub fn text(&self, locale: Locale) -> String {
        let findings = self.findings.iter().map(|finding| finding.line(locale));
        let next_steps = self.next_steps.iter().map(|step| step.translate(locale));
        Vec::from_iter(findings.chain(next_steps)).join("\n")
    }
}

impl Finding {
    fn line(&self, locale: Locale) -> String {
        let (verdict, wording) = match self {
            Self::Fine(wording) => (say!(locale, "doctor-ok"), wording),
            Self::Changed(wording) => (say!(locale, "init-changed"), wording),
            Self::Warning(wording) => (say!(locale, "doctor-warning"), wording),
            Self::Problem(wording) => (say!(locale, "doctor-problem"), wording),
        };
        format!("{verdict}: {}", wording.translate(locale))
    }
}
