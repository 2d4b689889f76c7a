//! Posting a server's daily recap.

use tracing::{error, warn};

use super::{
    bot::Bot,
    message::{Message, Style},
    reply::Reply,
};
use crate::{board::Viewer, host::Recap};

pub async fn post(bot: &Bot, Recap { ticket, channel, board, locale }: Recap) {
    let message = Message::of_page(board, locale, Viewer::Everyone, bot.picture_size);
    let mut reply = Reply::unprompted(bot, channel).with_nonce(ticket.nonce()).unhurried();
    let sent = reply.send(message, Style::Classic, None).await;
    let noted = match sent {
        Ok(_) => bot.host.recaps.settle(ticket).await,
        Err(error) => {
            warn!("a recap was not delivered: {error}");
            bot.stop_routine_if_closed(ticket.guild, channel, &error).await;
            if error.is_final() {
                bot.host.recaps.settle(ticket).await
            } else {
                bot.host.recaps.release(ticket).await
            }
        }
    };
    if let Err(fault) = noted {
        error!("cannot note how a recap fared: {fault:#}");
    }
}
