//! Formats an unexpected error for the person who hosts the bot.

/// Joins an error and its causes into one line, leaving out each cause that the previous message
/// already quotes.
pub fn describe(error: &anyhow::Error) -> String {
    let mut causes: Vec<String> = error.chain().map(ToString::to_string).collect();
    causes.dedup_by(|cause, before| before.contains(&**cause));
    causes.join(": ")
}
