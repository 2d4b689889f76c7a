//! Telling a web address or an invitation from a sentence that lacks a space.

/// The endings of most addresses, without the commonest English words.
const DOMAINS: &str = "app biz br ca cc club co com de dev es eu fr gg gift info io link ly me net nl \
    online org pl pt ru shop site store su top tr tv uk xyz рф";
/// As they read with no spaces or dots.
const INVITATIONS: [&str; 4] = ["discordgg", "discorddotgg", "discordcom/", "discordappcom/"];

pub fn holds_link(text: &str) -> bool {
    let text = text.replace('。', ".").replace("[.]", ".").replace("(.)", ".");
    let lower = text.to_lowercase();
    let squeezed: String = lower.chars().filter(|&c| c.is_alphanumeric() || c == '/').collect();
    let mut tokens = lower.split(|c: char| !c.is_alphanumeric() && !"./".contains(c));
    lower.contains("://")
        || INVITATIONS.iter().any(|invitation| squeezed.contains(invitation))
        || tokens.any(|token| {
            token.starts_with("www.") || token.trim_start_matches('.').starts_with("gg/")
        })
        || text.match_indices('.').any(|(place, _)| is_address(&text[..place], &text[place + 1..]))
}

/// For the text on either side of a dot.
fn is_address(before: &str, after: &str) -> bool {
    let rest = after.trim_start_matches(char::is_alphanumeric);
    let ending = &after[..after.len() - rest.len()];
    let has_path =
        rest.starts_with('/') && ending.len() > 1 && ending.chars().all(char::is_alphabetic);
    // Such as the "Es" of "Hola.Es un gato".
    let begins_sentence = matches!(ending.as_bytes(), [b'A'..=b'Z', b'a'..=b'z']);
    let is_domain =
        DOMAINS.split(' ').any(|domain| domain == ending.to_lowercase()) && !begins_sentence;
    before.ends_with(char::is_alphanumeric) && (has_path || is_domain)
}
