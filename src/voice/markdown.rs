//! Keeping people's text from being read as markup, and taking our own markup out again.

/// Text that shows as it is: no formatting, mention, link or emoji code survives.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (place, character) in text.char_indices() {
        let starts_list = place == 0 && "-+".contains(character);
        // An invitation needs no `https:` to be shown as one.
        let is_in_address =
            character == '.' && text[place + 1..].starts_with(char::is_alphanumeric);
        if starts_list || is_in_address || "\\*_~`|<>#[]:@/".contains(character) {
            escaped.push('\\');
        }
        escaped.push(character);
    }
    escaped
}

/// As much of an unknown name as a refusal repeats.
pub fn quote(typed: &str) -> String {
    const MOST_CHARACTERS: usize = 50;
    escape(&typed.chars().take(MOST_CHARACTERS).collect::<String>())
}

/// A message as a terminal shows it.
pub fn strip(markdown: &str) -> String {
    let plain_line = |line: &str| {
        let line = ["### ", "## ", "-# "].iter().find_map(|m| line.strip_prefix(m)).unwrap_or(line);
        let mut plain = String::new();
        let mut characters = line.chars();
        while let Some(character) = characters.next() {
            let rest = characters.as_str();
            match character {
                '\\' => plain.extend(characters.next()),
                '`' => {}
                '*' | '~' if rest.starts_with(character) => {
                    characters.next();
                }
                _ => plain.push(character),
            }
        }
        plain
    };
    let lines: Vec<String> =
        markdown.lines().filter(|line| *line != "```").map(plain_line).collect();
    lines.join("\n")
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
