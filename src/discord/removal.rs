//! Keeping track of a game's boards, and deleting them when it is taken away.

use reqwest::Method;
use tracing::{error, info, warn};

use super::{
    api::Request,
    bot::Bot,
    message::Style,
    sent::{Identity, SentMessage},
};
use crate::{
    calendar::Time,
    host::Removed,
    ids::{ChannelId, GameId, GuildId},
    store::Place,
};

/// Each costs a request, and a game has many where Discord refuses to delete them.
const MOST_DELETED: usize = 100;

/// For a message that has begun to show a channel's game. False if the game has been removed
/// meanwhile, and so the message too.
pub async fn track(bot: &Bot, game: GameId, guild: Option<GuildId>, board: &SentMessage) -> bool {
    let Identity::Known(message) = board.identity else { return true };
    match bot.host.removals.note_board(game, guild, message).await {
        Ok(true) => true,
        Ok(false) => {
            delete(bot, board).await;
            false
        }
        Err(fault) => {
            warn!("cannot keep track of a board: {fault:#}");
            true
        }
    }
}

/// For one that has been deleted, or is to stay for good.
pub fn untrack(bot: &Bot, game: GameId, board: Identity) {
    if let Identity::Known(message) = board {
        bot.host.removals.forget_board(game, message);
    }
}

/// A new game that no one has seen must not hold its channel. Returns whether that is so.
pub async fn withdraw_if_unseen(bot: &Bot, place: Place, game: GameId) -> bool {
    let is_unseen = bot.live.identity_of(game).is_none();
    if is_unseen && let Err(fault) = bot.host.starts.withdraw(place, game, Time::now()).await {
        error!("cannot withdraw a game that no one saw: {fault:#}");
    }
    is_unseen
}

/// Returns how many are left.
pub async fn delete_boards(bot: &Bot, channel: ChannelId, removed: Removed) -> usize {
    let by_id = |id| SentMessage::in_channel(channel, id, Style::Classic);
    let mut boards: Vec<SentMessage> = removed.boards.into_iter().map(by_id).collect();
    // Memory may have a way to the newest that needs no permission.
    if let Some(newest) = bot.live.forget(removed.game) {
        boards.retain(|board| board.identity != newest.identity);
        boards.insert(0, newest);
    }
    // A crash may have kept its only board from being noted.
    let mut left = boards.len().max(1);
    for board in boards.iter().take(MOST_DELETED) {
        if delete(bot, board).await {
            left -= 1;
        }
    }
    left
}

/// Whether it is gone.
pub async fn delete(bot: &Bot, board: &SentMessage) -> bool {
    let Some(path) = bot.path_to(board) else { return false };
    match bot.send_to(board.channel, &Request::new(Method::DELETE, path)).await {
        Err(error) if !error.is_not_found() => {
            info!("a board was not deleted: {error}");
            false
        }
        _ => true,
    }
}
