//! Standard input and output, a line at a time.

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::Result;
use textwrap::{Options, WordSplitter};

use super::colour;
use crate::voice::{Locale, Wording, say};

pub struct Console {
    /// The reader's, from their locale.
    pub locale: Locale,
    /// What `/help` prints at any prompt.
    pub help: Wording,
}

impl Console {
    pub fn new() -> Self {
        let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting);
        let locale = tag.and_then(|tag| Locale::from_tag(&tag)).unwrap_or_default();
        Self { locale, help: Wording::new("terminal-help-ghost") }
    }

    pub fn print(&self, message: &str) -> Result<()> {
        Ok(writeln!(anstream::stdout(), "{}", laid_out(message, io::stdout()))?)
    }

    /// On standard error, which leaves the output fit for a script.
    pub fn remark(&self, message: &str) -> Result<()> {
        Ok(writeln!(anstream::stderr(), "{}", laid_out(message, io::stderr()))?)
    }

    pub fn print_verbatim(&self, text: &str) -> Result<()> {
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    /// The trimmed answer, or none at the end of input.
    pub fn ask(&self, question: &str) -> Result<Option<String>> {
        loop {
            match read_answer(question)? {
                Some(answer) if answer.eq_ignore_ascii_case("/help") => {
                    self.print(&self.help.in_locale(self.locale))?
                }
                answer => return Ok(answer),
            }
        }
    }

    /// Whether an answer is yes or no.
    pub fn agrees(&self, answer: &str) -> Option<bool> {
        if self.is_among(answer, "terminal-yes") {
            return Some(true);
        }
        self.is_among(answer, "terminal-no").then_some(false)
    }

    /// Whether an answer is one of a message's words, in English or the reader's language.
    pub fn is_among(&self, answer: &str, id: &str) -> bool {
        let answer = answer.to_lowercase();
        let has_it = |locale| say!(locale, id).split(' ').any(|word| word == answer);
        has_it(self.locale) || has_it(Locale::En)
    }
}

fn read_answer(question: &str) -> Result<Option<String>> {
    let mut output = anstream::stdout();
    write!(output, "{} ", laid_out(question, io::stdout()))?;
    output.flush()?;
    let mut line = Vec::new();
    let has_ended = io::stdin().lock().read_until(b'\n', &mut line)? == 0;
    // A terminal echoes the Enter key, and a pipe does not.
    if has_ended || !io::stdin().is_terminal() {
        writeln!(output)?;
    }
    Ok((!has_ended).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
}

/// In colour, which `anstream` takes out for a pipe or `NO_COLOR`. Only a terminal has a width.
fn laid_out(message: &str, output: impl IsTerminal) -> String {
    let text = colour::paint(message);
    if !output.is_terminal() {
        return text;
    }
    // An address stays whole.
    let options = Options::with_termwidth().break_words(false);
    textwrap::fill(&text, options.word_splitter(WordSplitter::NoHyphenation))
}
