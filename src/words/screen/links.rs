//! Detects web addresses and Discord invitations, without mistaking a missing space after a full
//! stop for one.

/// The common top-level domains, except those that are also very common English words.
const TOP_LEVEL_DOMAINS: &str = "app biz br ca cc club co com de dev es eu fr gg gift info io link ly me net nl \
    online org pl pt ru shop site store su top tr tv uk xyz рф";
/// The beginnings of Discord invitation links, with spaces and dots removed.
const INVITE_PREFIXES: [&str; 4] = ["discordgg", "discorddotgg", "discordcom/", "discordappcom/"];

/// Returns whether the text contains a web address or a Discord invitation, even a disguised one
/// such as `example[.]org`.
pub fn contains_link(text: &str) -> bool {
    let text = text.replace('。', ".").replace("[.]", ".").replace("(.)", ".");
    let lower = text.to_lowercase();
    let squeezed: String = lower.chars().filter(|&c| c.is_alphanumeric() || c == '/').collect();
    let mut tokens = lower.split(|c: char| !c.is_alphanumeric() && !"./".contains(c));
    lower.contains("://")
        || INVITE_PREFIXES.iter().any(|invitation| squeezed.contains(invitation))
        || tokens.any(|token| {
            token.starts_with("www.") || token.trim_start_matches('.').starts_with("gg/")
        })
        || text.match_indices('.').any(|(place, _)| is_address(&text[..place], &text[place + 1..]))
}

/// Returns whether a dot is part of a web address, given the text before and after it.
fn is_address(before: &str, after: &str) -> bool {
    let rest = after.trim_start_matches(char::is_alphanumeric);
    let ending = &after[..after.len() - rest.len()];
    let has_path =
        rest.starts_with('/') && ending.len() > 1 && ending.chars().all(char::is_alphabetic);
    // A capitalized two-letter word probably starts a sentence, like "Es" in "Hola.Es un gato".
    let begins_sentence = matches!(ending.as_bytes(), [b'A'..=b'Z', b'a'..=b'z']);
    let is_domain = TOP_LEVEL_DOMAINS.split(' ').any(|domain| domain == ending.to_lowercase())
        && !begins_sentence;
    before.ends_with(char::is_alphanumeric) && (has_path || is_domain)
}
