//! Bringing channels up to date after a person or a game has been taken out of them.

use std::sync::Arc;

use super::{bot::Bot, edits, race_message, removal, unasked};
use crate::host::Aftermath;

/// Shows the changes while the request that made them is answered, as they may be in many channels.
pub async fn show_later(bot: &Arc<Bot>, changes: Vec<Aftermath>) -> anyhow::Result<()> {
    bot.host.upkeep.flush().await?;
    for change in changes {
        let task_bot = Arc::clone(bot);
        bot.tasks.spawn(async move { show(&task_bot, change).await });
    }
    Ok(())
}

/// Returns how many messages should have been deleted, and could not be.
pub async fn show(bot: &Bot, change: Aftermath) -> usize {
    match change {
        // An edit notifies no one, so a new turn needs a new message.
        Aftermath::GameChanged(view) if view.new_turn.is_some() || view.is_over => {
            unasked::post_board(bot, *view).await;
        }
        Aftermath::GameChanged(view) => edits::tidy_boards(bot, *view, None, None).await,
        Aftermath::RaceChanged(view) => race_message::update(bot, *view).await,
        Aftermath::GameRemoved(channel, game) => {
            return removal::delete_boards(bot, channel, game).await;
        }
        Aftermath::RaceRemoved(channel, race, Some(message)) => {
            return usize::from(!race_message::delete(bot, race, channel, message).await);
        }
        // If its message is on the way, it is deleted on arrival.
        Aftermath::RaceRemoved(_, _, None) => {}
    }
    0
}
