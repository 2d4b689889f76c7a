//! Wording a fault for the person who hosts the bot.

/// The causes in order, leaving out those that the one before has already quoted.
pub fn describe(error: &anyhow::Error) -> String {
    let mut causes: Vec<String> = error.chain().map(ToString::to_string).collect();
    causes.dedup_by(|cause, before| before.contains(&**cause));
    causes.join(": ")
}
