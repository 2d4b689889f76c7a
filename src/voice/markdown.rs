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

/// Truncates and escapes text that a user typed, so that a refusal can repeat it.
pub fn quote(typed: &str) -> String {
    const MOST_CHARACTERS: usize = 50;
    escape(&typed.chars().take(MOST_CHARACTERS).collect::<String>())
}

/// The style that our Markdown gives to a span of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    Plain,
    Heading,
    Small,
    Bold,
    Struck,
    Code,
}

const LINE_MARKS: [(&str, Look); 3] =
    [("### ", Look::Heading), ("## ", Look::Heading), ("-# ", Look::Small)];
const INLINE_MARKS: [(&str, Look); 3] =
    [("**", Look::Bold), ("~~", Look::Struck), ("`", Look::Code)];

/// Returns a message's text with its Markdown removed.
pub fn strip(markdown: &str) -> String {
    render(markdown, |text, _| text.to_owned())
}

/// Removes the Markdown from a message, and formats each span of text by calling `show` with the
/// span and its style.
pub fn render(markdown: &str, show: impl Fn(&str, Look) -> String) -> String {
    let mut lines = Vec::new();
    let mut is_in_block = false;
    for line in markdown.lines() {
        if line == "```" {
            is_in_block = !is_in_block;
        } else if is_in_block {
            lines.push(show(line, Look::Code));
        } else {
            let stretches = stretches(line).into_iter().filter(|(text, _)| !text.is_empty());
            lines.push(stretches.map(|(text, look)| show(&text, look)).collect());
        }
    }
    lines.join("\n")
}

/// Splits one line into spans of a single style, removing the markers and backslash escapes.
fn stretches(line: &str) -> Vec<(String, Look)> {
    let (mut rest, usual) = after_mark(line, &LINE_MARKS).unwrap_or((line, Look::Plain));
    let mut stretches = Vec::new();
    let (mut text, mut look) = (String::new(), usual);
    while !rest.is_empty() {
        if let Some((after, marked)) = after_mark(rest, &INLINE_MARKS) {
            stretches.push((std::mem::take(&mut text), look));
            (rest, look) = (after, if look == marked { usual } else { marked });
        } else {
            let mut characters = rest.strip_prefix('\\').unwrap_or(rest).chars();
            text.extend(characters.next());
            rest = characters.as_str();
        }
    }
    stretches.push((text, look));
    stretches
}

/// Returns the rest of the text and the marker's style, if the text starts with one of `marks`.
fn after_mark<'a>(text: &'a str, marks: &[(&str, Look)]) -> Option<(&'a str, Look)> {
    marks.iter().find_map(|&(mark, look)| Some((text.strip_prefix(mark)?, look)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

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
        #![proptest_config(seeded(200))]

        #[test]
        fn escaped_text_reads_as_written(text in "[ -~é]{0,20}") {
            prop_assert_eq!(strip(&format!("### **{}**", escape(&text))), text);
        }
    }
}
