//! Converts a message's Markdown to ANSI colours and styles.

use anstyle::{AnsiColor, Style};

use crate::i18n::markdown::{self, TextStyle};

/// Replaces a message's Markdown with ANSI escape codes, whether or not the output is a terminal.
pub fn to_ansi(message: &str) -> String {
    markdown::render(message, |text, look| {
        let style = match look {
            TextStyle::Plain => Style::new(),
            TextStyle::Heading => AnsiColor::Magenta.on_default().bold(),
            TextStyle::Small => Style::new().dimmed(),
            TextStyle::Bold => Style::new().bold(),
            TextStyle::Strikethrough => AnsiColor::Red.on_default(),
            TextStyle::Code => AnsiColor::Cyan.on_default().bold(),
        };
        format!("{style}{text}{style:#}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hits_are_bold_and_misses_red_and_escaped_marks_are_text() {
        assert_eq!(to_ansi(r"**E** \*\* ~~T~~"), "\x1b[1mE\x1b[0m ** \x1b[31mT\x1b[0m");
    }
}
