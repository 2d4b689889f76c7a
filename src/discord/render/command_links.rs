//! Turns the command names in a message's text into clickable command mentions.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{CommandId, CommandOptionType};

/// Maps the full name of each runnable command, such as `mod ban`, to its Discord id.
pub struct CommandLinks(HashMap<String, CommandId>);

/// A command as Discord's API lists it.
#[derive(Deserialize)]
pub struct RegisteredCommand {
    id: CommandId,
    name: String,
    options: Option<Vec<RegisteredOption>>,
}

#[derive(Deserialize)]
struct RegisteredOption {
    r#type: CommandOptionType,
    name: String,
}

impl CommandLinks {
    pub fn new(commands: Vec<RegisteredCommand>) -> Self {
        let mut ids = HashMap::new();
        for RegisteredCommand { id, name, options } in commands {
            let mut subcommands = options.unwrap_or_default();
            subcommands.retain(|option| option.r#type == CommandOptionType::SubCommand);
            ids.extend(subcommands.iter().map(|sub| (format!("{name} {}", sub.name), id)));
            if subcommands.is_empty() {
                ids.insert(name, id);
            }
        }
        Self(ids)
    }

    /// Replaces each `/command` in the text with a clickable mention. Players' text is left alone,
    /// as it is always escaped or formatted as code. The exception is a code span that holds a
    /// command and nothing else, which is replaced too.
    pub fn link_commands(&self, text: &str) -> String {
        let mut linked = String::with_capacity(text.len());
        let mut rest = text;
        while let Some(index) = rest.find(['\\', '`', '/']) {
            linked.push_str(&rest[..index]);
            let piece = first_token(&rest[index..]);
            let starts_a_word = linked
                .chars()
                .next_back()
                .is_none_or(|c| c.is_whitespace() || "(*«„“\"".contains(c));
            rest = &rest[index..];
            let link = match piece {
                "/" if starts_a_word => self.command_at(rest),
                _ => self.command_in_code(piece),
            };
            let (shown, length) = link.unwrap_or_else(|| (piece.to_owned(), piece.len()));
            linked.push_str(&shown);
            rest = &rest[length..];
        }
        linked + rest
    }

    /// If the text starts with a known command, returns its mention and the number of bytes that
    /// the mention replaces.
    fn command_at(&self, text: &str) -> Option<(String, usize)> {
        let words = text.strip_prefix('/')?;
        let breaks = words.match_indices(|c: char| !c.is_alphanumeric()).map(|(end, _)| end);
        let mut names = breaks.chain([words.len()]).take(2).map(|end| &words[..end]);
        names.find_map(|name| Some((format!("</{name}:{}>", self.0.get(name)?), 1 + name.len())))
    }

    /// If a code span holds a known command and nothing else, returns its mention and the span's
    /// length in bytes.
    fn command_in_code(&self, span: &str) -> Option<(String, usize)> {
        let code = span.strip_prefix('`')?.strip_suffix('`')?;
        let (link, length) = self.command_at(code)?;
        (length == code.len()).then_some((link, span.len()))
    }
}

/// Returns the token at the start of the text: an escaped character, a whole code span or block, or
/// else a single slash or unclosed backtick.
fn first_token(text: &str) -> &str {
    let length = match ["```", "`"].into_iter().find(|fence| text.starts_with(fence)) {
        Some(fence) => text[fence.len()..].find(fence).map_or(1, |end| end + 2 * fence.len()),
        None if text.starts_with('\\') => text.ceil_char_boundary(2),
        None => 1,
    };
    &text[..length]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{
        i18n::markdown::escape,
        testing::{json, proptest_config},
    };

    fn link(text: &str) -> String {
        let commands = json!([
            { "id": "1", "name": "ghost", "options": [{ "type": 3, "name": "list" }] },
            { "id": "2", "name": "mod", "options": [{ "type": 1, "name": "ban" }] },
            { "id": "3", "name": "help" },
        ]);
        CommandLinks::new(serde_json::from_value(commands).unwrap()).link_commands(text)
    }

    #[test]
    fn a_command_that_can_be_run_as_named_becomes_a_link() {
        assert_eq!(
            link("/help: use /ghost list, or (/help)."),
            "</help:3>: use </ghost:1> list, or (</help:3>)."
        );
        assert_eq!(link("`/mod ban` or /mod ban"), "</mod ban:2> or </mod ban:2>");
    }

    #[test]
    fn anything_else_stays() {
        for text in [
            "/mod, /ghostly and /mod bank",
            "`/ghost list: spooky`",
            "```\nand /help\n```",
            "[Help](<https://a.example/help>)",
            "a lone ` or \\",
        ] {
            assert_eq!(link(text), text);
        }
    }

    proptest! {
        #![proptest_config(proptest_config(200))]

        #[test]
        fn what_people_write_links_nothing_and_hides_no_link(text in r"(/help| |`|\\|é|\*){0,8}") {
            let escaped = escape(&text);
            prop_assert_eq!(link(&format!("{escaped} /help")), format!("{escaped} </help:3>"));
        }
    }
}
