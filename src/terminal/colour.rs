//! Converts a message's Markdown to ANSI colours and styles.

use anstyle::{AnsiColor, Style};

use crate::voice::markdown::{self, Look};

pub fn paint(message: &str) -> String {
    markdown::render(message, |text, look| {
        let style = match look {
            Look::Plain => Style::new(),
            Look::Heading => AnsiColor::Magenta.on_default().bold(),
            Look::Small => Style::new().dimmed(),
            Look::Bold => Style::new().bold(),
            Look::Struck => AnsiColor::Red.on_default(),
            Look::Code => AnsiColor::Cyan.on_default().bold(),
        };
        format!("{style}{text}{style:#}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hits_are_bold_and_misses_red_and_escaped_marks_are_text() {
        assert_eq!(paint(r"**E** \*\* ~~T~~"), "\x1b[1mE\x1b[0m ** \x1b[31mT\x1b[0m");
    }
}
