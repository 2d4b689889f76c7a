//! Escapes users' text for Discord's Markdown, and strips or restyles the Markdown in our own
//! messages.

/// Escapes text so that Discord shows it literally, with no formatting, mention, link or emoji
/// code.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (place, character) in text.char_indices() {
        let starts_list = place == 0 && "-+".contains(character);
        // Dots inside an address are escaped, because Discord recognizes an invitation link even
        // without `https:`.
        let is_in_address =
            character == '.' && text[place + 1..].starts_with(char::is_alphanumeric);
        if starts_list || is_in_address || "\\*_~`|<>#[]:@/".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// Cuts text that a user typed to 50 characters and escapes it, so that a refusal can repeat it.
pub fn truncate_and_escape(typed: &str) -> String {
    const MAX_CHARACTERS: usize = 50;
    escape(&typed.chars().take(MAX_CHARACTERS).collect::<String>())
}

/// The style that our Markdown gives to a span of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    Plain,
    Heading,
    Small,
    Bold,
    Strikethrough,
    Code,
}

const LINE_MARKERS: [(&str, TextStyle); 3] =
    [("### ", TextStyle::Heading), ("## ", TextStyle::Heading), ("-# ", TextStyle::Small)];
const INLINE_MARKERS: [(&str, TextStyle); 3] =
    [("**", TextStyle::Bold), ("~~", TextStyle::Strikethrough), ("`", TextStyle::Code)];

/// Returns a message's text with its Markdown removed.
pub fn strip(markdown: &str) -> String {
    render(markdown, |text, _| text.to_owned())
}

/// Removes the Markdown from a message, and formats each span of text by calling `format_span` with
/// the span and its style.
pub fn render(markdown: &str, format_span: impl Fn(&str, TextStyle) -> String) -> String {
    let mut lines = Vec::new();
    let mut is_in_block = false;
    for line in markdown.lines() {
        if line == "```" {
            is_in_block = !is_in_block;
        } else if is_in_block {
            lines.push(format_span(line, TextStyle::Code));
        } else {
            let spans = styled_spans(line).into_iter().filter(|(text, _)| !text.is_empty());
            lines.push(spans.map(|(text, style)| format_span(&text, style)).collect());
        }
    }
    lines.join("\n")
}

/// Splits one line into spans of a single style, removing the markers and backslash escapes.
fn styled_spans(line: &str) -> Vec<(String, TextStyle)> {
    let (mut rest, usual) = strip_marker(line, &LINE_MARKERS).unwrap_or((line, TextStyle::Plain));
    let mut spans = Vec::new();
    let (mut text, mut style) = (String::new(), usual);
    while !rest.is_empty() {
        if let Some((after, marked)) = strip_marker(rest, &INLINE_MARKERS) {
            spans.push((std::mem::take(&mut text), style));
            (rest, style) = (after, if style == marked { usual } else { marked });
        } else {
            let mut characters = rest.strip_prefix('\\').unwrap_or(rest).chars();
            text.extend(characters.next());
            rest = characters.as_str();
        }
    }
    spans.push((text, style));
    spans
}

/// Returns the rest of the text and the marker's style, if the text starts with one of `marks`.
fn strip_marker<'a>(text: &'a str, marks: &[(&str, TextStyle)]) -> Option<(&'a str, TextStyle)> {
    marks.iter().find_map(|&(mark, style)| Some((text.strip_prefix(mark)?, style)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::proptest_config;

    #[test]
    fn markup_in_a_name_is_disarmed() {
        assert_eq!(escape("@everyone `_a_` <@1>"), r"\@everyone \`\_a\_\` \<\@1\>");
    }

    #[test]
    fn no_address_is_left_whole() {
        assert_eq!(
            escape("discord.gg/a or www.b.com. Yes."),
            r"discord\.gg\/a or www\.b\.com. Yes."
        );
    }

    proptest! {
        #![proptest_config(proptest_config(200))]

        #[test]
        fn escaped_text_reads_as_written(text in "[ -~é]{0,20}") {
            prop_assert_eq!(strip(&format!("### **{}**", escape(&text))), text);
        }
    }
}
