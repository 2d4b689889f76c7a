//! Standard input and output, a line at a time.

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::Result;

use crate::voice::{Locale, markdown, say};

pub struct Console {
    /// The reader's, from their locale.
    pub locale: Locale,
}

impl Console {
    pub fn new() -> Self {
        let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting);
        Self { locale: tag.and_then(|tag| Locale::from_tag(&tag)).unwrap_or_default() }
    }

    pub fn print(&mut self, message: &str) -> Result<()> {
        self.print_verbatim(&markdown::strip(message))
    }

    pub fn print_verbatim(&mut self, text: &str) -> Result<()> {
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    /// The trimmed answer, or none at the end of input.
    pub fn ask(&mut self, question: &str) -> Result<Option<String>> {
        let mut output = io::stdout();
        write!(output, "{} ", markdown::strip(question))?;
        output.flush()?;
        let mut line = Vec::new();
        let has_ended = io::stdin().lock().read_until(b'\n', &mut line)? == 0;
        // A terminal echoes the Enter key, and a pipe does not.
        if has_ended || !io::stdin().is_terminal() {
            writeln!(output)?;
        }
        Ok((!has_ended).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
    }

    /// Whether an answer is yes or no, in English or the reader's language.
    pub fn agrees(&self, answer: &str) -> Option<bool> {
        let answer = answer.to_lowercase();
        let is = |id| {
            [self.locale, Locale::En]
                .iter()
                .any(|&locale| say!(locale, id).split(' ').any(|word| word == answer))
        };
        if is("terminal-yes") { Some(true) } else { is("terminal-no").then_some(false) }
    }
}
