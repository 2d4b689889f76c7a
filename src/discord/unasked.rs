//! What the bot says with no one asking: skipped turns, idle matches' ends, races' progress,
//! waiting games, recaps, and what it still owes.

use std::sync::Arc;

use tokio::time::timeout;
use tracing::{error, warn};

use super::{
    bot::{Bot, HOST_PATIENCE},
    edits, race_message, recap,
    reply::Reply,
    sequels,
};
use crate::{
    calendar::Time,
    host::{Due, Error, View},
};

pub async fn see_to(bot: Arc<Bot>, due: Due) {
    let host = &bot.host;
    let now = Time::now();
    match due {
        Due::Turn(channel) => {
            if let Some(view) = ask(&bot, "skip a turn", host.moves.skip(channel, now)).await {
                post_board(&bot, view).await;
            }
        }
        Due::Race(race) => {
            if let Some(view) = ask(&bot, "keep up with a race", host.races.tend(race, now)).await {
                race_message::update(&bot, view).await;
            }
        }
        Due::Owed(owed) => {
            if let Some(sequel) = ask(&bot, "send what is owed", host.agenda.claim(owed, now)).await
            {
                sequels::send(&bot, None, sequel).await;
            }
        }
        Due::Autoplay(channel) => {
            if let Some(sequel) =
                ask(&bot, "deal a waiting game", host.autoplay.refill(channel, now)).await
            {
                sequels::send(&bot, None, sequel).await;
            }
        }
        // Its turn would outlast its claim, and perhaps its day.
        Due::Recap(_) if bot.api.pace.long_pause().is_some() => {}
        Due::Recap(guild) => {
            if let Some(recap) = ask(&bot, "prepare a recap", host.recaps.claim(guild, now)).await {
                recap::post(&bot, recap).await;
            }
        }
    }
}

/// What the host has to show, if anything, once it is on the disk. A fault is logged, and the task
/// comes due again.
async fn ask<T, E: Into<Error>>(
    bot: &Bot,
    task: &str,
    work: impl Future<Output = Result<Option<T>, E>>,
) -> Option<T> {
    let work = async {
        let shown = work.await.map_err(Into::into)?;
        bot.host.upkeep.flush().await?;
        Ok(shown)
    };
    let fault = match timeout(HOST_PATIENCE, work).await {
        Ok(Ok(shown)) => return shown,
        Ok(Err(Error::Refused(_) | Error::Duplicate)) => return None,
        Ok(Err(Error::Fault(fault))) => fault,
        Err(elapsed) => elapsed.into(),
    };
    error!("cannot {task}: {fault:#}");
    None
}

/// Posts a board that answers no one, if the bot may. A skip counts either way.
pub async fn post_board(bot: &Bot, mut view: View) {
    let mut sent = None;
    if bot.access.to(view.channel).may_post() {
        let message = bot.message_of(&mut view);
        let outcome = Reply::unprompted(bot, view.channel).send(message, bot.style, None).await;
        sent = outcome.inspect_err(|error| warn!("a board was not posted: {error}")).ok();
    }
    if let Some(sequel) = view.sequel.take() {
        sequels::send(bot, None, *sequel).await;
    }
    edits::tidy_boards(bot, view, None, sent).await;
}
