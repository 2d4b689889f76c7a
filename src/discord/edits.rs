//! Carrying out the edits that keep each game to one live board.

use std::collections::VecDeque;

use reqwest::Method;
use tracing::{info, warn};

use super::{
    api::{File, Request},
    bot::Bot,
    live::{Edit, Shown},
    message::Body,
    removal,
    sent::SentMessage,
};
use crate::{board::Viewer, host::View};

/// Each further move has a handler of its own to catch up after it.
const MOST_CATCH_UPS: usize = 10;

/// Runs after a view was sent, or failed to be.
pub async fn tidy_boards(
    bot: &Bot,
    view: View,
    pressed: Option<SentMessage>,
    sent: Option<SentMessage>,
) {
    let (game, guild) = (view.game.id, view.guild);
    let before =
        |message| Shown { revision: view.revision - 1, is_over: false, ..shown(message, &view) };
    let is_shared = view.viewer == Viewer::Everyone;
    let is_removable = is_shared && !view.is_over;
    let untracked = sent.clone().filter(|sent| is_removable && !bot.live.is_live(game, sent));
    let sent = sent.map(|message| shown(message, &view));
    if let Some(board) = forgotten_board(bot, &view).await {
        bot.live.recall(game, before(board));
    }
    let edits = bot.live.note(game, pressed.map(before), sent);
    let track = async {
        let Some(board) = untracked else { return false };
        !removal::track(bot, game, guild, &board).await
    };
    // Side by side, as an edit that waits is the likelier to cross the next move's.
    let (is_over, is_removed) = tokio::join!(carry_out(bot, view, edits.into()), track);
    // A finished board must never be recalled as one to delete.
    if is_over
        && is_shared
        && let Some(last) = bot.live.identity_of(game)
    {
        removal::untrack(bot, game, last);
    }
    if is_over || is_removed {
        bot.live.forget(game);
    }
}

/// A shared game's last board from before a restart, which only the store knows.
async fn forgotten_board(bot: &Bot, view: &View) -> Option<SentMessage> {
    let is_known = bot.live.identity_of(view.game.id).is_some();
    if view.viewer != Viewer::Everyone || view.is_first || is_known {
        return None;
    }
    let newest = bot.host.removals.newest_board(view.game.id).await;
    let id = newest.inspect_err(|fault| warn!("cannot look for a board: {fault:#}")).ok()??;
    Some(SentMessage::in_channel(view.channel, id, bot.style))
}

/// Returns whether the game is over by now.
async fn carry_out(bot: &Bot, view: View, mut edits: VecDeque<Edit>) -> bool {
    let game = view.game.id;
    let mut is_over = view.is_over;
    let mut catch_ups = 0;
    while let Some(edit) = edits.pop_front() {
        let (live, standby) = match edit {
            Edit::Retire(board) => {
                let is_shared = view.viewer == Viewer::Everyone;
                // Only its own token can reach a private board.
                let is_gone = (is_shared || !board.message.needs_bot_token())
                    && retire(bot, &board.message, &board.summary).await;
                if is_gone && is_shared {
                    removal::untrack(bot, game, board.message.identity);
                }
                continue;
            }
            Edit::CatchUp { live, standby } => (live, standby),
        };
        if catch_ups < MOST_CATCH_UPS
            && let Some(newer) = newer_view(bot, &view, live.revision).await
        {
            catch_ups += 1;
            is_over = newer.is_over;
            let Some(updated) = update(bot, live.message, newer).await else {
                if let Some(standby) = standby {
                    bot.live.fall_back(game, standby);
                }
                // An older board may now be the only one that can be played.
                break;
            };
            edits.extend(bot.live.note(game, None, Some(updated)));
        }
        edits.extend(standby.map(Edit::Retire));
    }
    is_over
}

/// Deletes a message that a newer one has replaced, or else folds it to its summary. Returns
/// whether it is gone.
pub async fn retire(bot: &Bot, target: &SentMessage, summary: &str) -> bool {
    let is_gone = removal::delete(bot, target).await;
    if !is_gone {
        send(bot, target, Body::of_text(summary, target.style), None).await;
    }
    is_gone
}

fn shown(message: SentMessage, view: &View) -> Shown {
    Shown {
        message,
        revision: view.revision,
        is_over: view.is_over,
        summary: view.board.summary.clone(),
    }
}

async fn newer_view(bot: &Bot, view: &View, revision: i64) -> Option<View> {
    let newer = bot.host.moves.newer_view(view.place, view.game.id, revision).await;
    newer.inspect_err(|fault| warn!("cannot check that a board is up to date: {fault:#}")).ok()?
}

/// None if the message is out of reach, or its style cannot hold the view.
async fn update(bot: &Bot, target: SentMessage, mut view: View) -> Option<Shown> {
    let mut message = bot.message_of(&mut view);
    if !bot.access.to(target.channel).may_upload(target.needs_bot_token()) {
        message.drop_picture();
    }
    if message.style(target.style) != target.style {
        return None;
    }
    let (body, file) = message.body(target.style, true, bot.command_links.get());
    send(bot, &target, body, file).await.then(|| shown(target, &view))
}

/// Whether it worked. A board that was deleted or is out of reach is no fault.
pub async fn send(bot: &Bot, target: &SentMessage, body: Body, file: Option<File>) -> bool {
    let Some(path) = bot.path_to(target) else { return false };
    let request = Request::new(Method::PATCH, path).with(&body, file);
    let outcome = bot.send_to(target.channel, &request).await;
    outcome.inspect_err(|error| info!("an earlier board was not edited: {error}")).is_ok()
}
