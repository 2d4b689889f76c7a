//! Greets a server that has just added the bot, in its system channel.

use std::sync::Arc;

use serenity::all::{Guild, UserId};
use tracing::warn;

use crate::{
    discord::{
        render::message::{Message, Style},
        send::reply::Reply,
        state::{bot::Bot, permissions::BotPermissions, sent_message::Destination},
    },
    i18n::Locale,
    ids::{ChannelId, GuildId},
    page::Viewer,
    pages,
};

/// The channel in which a server wants to be told of new members, which suits a greeting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SystemChannel {
    id: ChannelId,
    bot_permissions: BotPermissions,
    /// The server's language according to Discord.
    locale: Locale,
}

impl SystemChannel {
    /// Finds a server's system channel and works out the permissions of `bot_user` there. Returns
    /// `None` if it has none.
    pub fn of(guild: &Guild, bot_user: UserId) -> Option<Self> {
        let channel = guild.channels.get(&guild.system_channel_id?)?;
        let permissions = guild.user_permissions_in(channel, guild.members.get(&bot_user)?);
        Some(Self {
            id: ChannelId(channel.id.get()),
            bot_permissions: BotPermissions::new(permissions, channel.kind, false),
            locale: Locale::from_tag(&guild.preferred_locale).unwrap_or_default(),
        })
    }
}

/// Posts the greeting, unless the bot may not post in the channel. A failure is only logged.
pub async fn post(bot: Arc<Bot>, guild: GuildId, channel: SystemChannel) {
    let SystemChannel { id, bot_permissions, locale } = channel;
    let to = Destination { guild, channel: id };
    bot.access.record_permissions(id, Some(bot_permissions));
    if !bot.access.to(to).may_post() {
        return;
    }
    let mut message =
        Message::from_page(pages::greeting(locale), locale, Viewer::Everyone, bot.picture_size);
    if let Err(error) = Reply::channel_post(&bot, to).send(&mut message, Style::Classic, None).await
    {
        warn!("a greeting was not delivered: {error}");
    }
}
