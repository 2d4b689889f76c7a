//! Reads standard input and writes standard output, a line at a time.

use std::io::{self, BufRead, IsTerminal, Write};

use anyhow::{Context, Result};
use textwrap::{Options, WordSplitter};

use super::colour;
use crate::i18n::{Locale, Wording, say};

/// Prints messages and asks questions on the standard streams, in the user's language.
pub struct Console {
    /// The user's language, taken from the locale environment variables.
    pub locale: Locale,
    /// The text that `help` prints at any prompt.
    pub help: Wording,
}

impl Console {
    /// Creates a console in the language of the first of `LC_ALL`, `LC_MESSAGES` and `LANG` that is
    /// set, or else in English.
    pub fn new() -> Self {
        let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
        let tag = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting);
        let locale = tag.and_then(|tag| Locale::from_tag(&tag)).unwrap_or_default();
        Self { locale, help: Wording::new("terminal-help-ghost") }
    }

    /// Prints a Markdown message on standard output, coloured and wrapped if that is a terminal.
    pub fn print(&self, message: &str) -> Result<()> {
        Ok(writeln!(anstream::stdout(), "{}", format_for_output(message, io::stdout()))?)
    }

    /// Prints a message on standard error, so that standard output stays usable by scripts.
    pub fn print_to_stderr(&self, message: &str) -> Result<()> {
        Ok(writeln!(anstream::stderr(), "{}", format_for_output(message, io::stderr()))?)
    }

    /// Prints a line on standard output, without reading it as Markdown or wrapping it.
    pub fn print_verbatim(&self, text: &str) -> Result<()> {
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    /// Prompts for a line and returns it trimmed, or `None` at the end of input. On `help`, with or
    /// without a slash, it prints the help and prompts again.
    pub fn ask(&self, question: &str) -> Result<Option<String>> {
        loop {
            match read_answer(question)? {
                Some(answer) if answer.trim_start_matches('/').eq_ignore_ascii_case("help") => {
                    self.print(&self.help.translate(self.locale))?
                }
                answer => return Ok(answer),
            }
        }
    }

    /// Reads the token. At a terminal it prompts, and does not show what is typed. Otherwise it
    /// reads one line of standard input.
    pub fn ask_secret(&self, question: &str) -> Result<String> {
        if io::stdin().is_terminal() {
            let secret = rpassword::prompt_password(format!("{question} "));
            return secret
                .context("cannot hide typing at this terminal; pipe the token in instead");
        }
        Ok(io::stdin().lines().next().transpose()?.unwrap_or_default())
    }

    /// Parses an answer as yes (`true`) or no (`false`). Returns `None` if it is neither.
    pub fn parse_yes_no(&self, answer: &str) -> Option<bool> {
        if self.matches_keyword(answer, "terminal-yes") {
            return Some(true);
        }
        self.matches_keyword(answer, "terminal-no").then_some(false)
    }

    /// Returns whether an answer is one of the words of the localized message `id`, in English or
    /// in the user's language.
    pub fn matches_keyword(&self, answer: &str, id: &str) -> bool {
        let answer = answer.to_lowercase();
        let has_it = |locale| say!(locale, id).split(' ').any(|word| word == answer);
        has_it(self.locale) || has_it(Locale::En)
    }
}

/// Prints a prompt and reads one line. Returns it trimmed, or `None` at the end of input.
fn read_answer(question: &str) -> Result<Option<String>> {
    let mut output = anstream::stdout();
    write!(output, "{} ", format_for_output(question, io::stdout()))?;
    output.flush()?;
    let mut line = Vec::new();
    let has_ended = io::stdin().lock().read_until(b'\n', &mut line)? == 0;
    // A terminal echoes the Enter key, but a pipe does not.
    if has_ended || !io::stdin().is_terminal() {
        writeln!(output)?;
    }
    Ok((!has_ended).then(|| String::from_utf8_lossy(&line).trim().to_owned()))
}

/// Colours a message, and wraps it to the terminal's width if `output` is a terminal. `anstream`
/// later strips the colours for a pipe or `NO_COLOR`.
fn format_for_output(message: &str, output: impl IsTerminal) -> String {
    let text = colour::to_ansi(message);
    if !output.is_terminal() {
        return text;
    }
    // Words are never broken, so that a URL stays on one line.
    let options = Options::with_termwidth().break_words(false);
    textwrap::fill(&text, options.word_splitter(WordSplitter::NoHyphenation))
}
