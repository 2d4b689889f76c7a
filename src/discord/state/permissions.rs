//! Tracks what the bot may do in each channel, from the `app_permissions` of interactions and from
//! the requests that Discord has rejected. Discord counts every 403 towards an IP ban, so the bot
//! avoids requests that it knows would be rejected.

use std::time::Duration;

use dashmap::DashMap;
use serenity::all::{ChannelType, Permissions};
use tokio::time::Instant;

use super::sent_message::Destination;
use crate::{
    discord::rest::error::ErrorCause,
    i18n::{Locale, say},
    ids::ChannelId,
};

/// How long a rejected post or upload keeps the bot from trying another in that channel. A change
/// in the bot's permissions there ends the wait early.
const REJECTION_TTL: Duration = Duration::from_mins(15);
/// How long an unused channel stays in the cache, which is longer than any turn but a slow game's.
const IDLE_TTL: Duration = Duration::from_hours(3);
const PICTURE_PERMISSIONS: Permissions = Permissions::ATTACH_FILES.union(Permissions::EMBED_LINKS);
const THREAD_PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);
const THREAD_TYPES: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
/// The permissions that the bot can report as missing, each with the id of its translated name.
const PERMISSION_NAMES: [(Permissions, &str); 6] = [
    (Permissions::VIEW_CHANNEL, "permission-view-channel"),
    (Permissions::SEND_MESSAGES, "permission-send-messages"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "permission-send-in-threads"),
    (Permissions::CREATE_PUBLIC_THREADS, "permission-create-threads"),
    (Permissions::ATTACH_FILES, "permission-attach-files"),
    (Permissions::EMBED_LINKS, "permission-embed-links"),
];

/// The bot's permissions in a channel and that channel's type, as an interaction reports them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BotPermissions {
    permissions: Permissions,
    channel_type: ChannelType,
}

/// A cache of what the bot may do in each channel.
#[derive(Default)]
pub struct AccessCache(DashMap<ChannelId, ChannelAccess>);

/// What is known about the bot's access to one channel. Unknown permissions count as granted,
/// except for deleting threads.
#[derive(Clone, Copy)]
pub struct ChannelAccess {
    /// The bot's permissions, or `None` if no interaction in the channel has reported them since
    /// the bot started or the entry was evicted.
    bot_permissions: Option<BotPermissions>,
    /// Whether the bot is no part of the conversation. It can then only answer interactions,
    /// whatever permissions they report.
    lacks_bot: bool,
    posts_rejected_at: Option<Instant>,
    uploads_rejected_at: Option<Instant>,
    /// When `record_permissions` last asked for a retry after a rejected post.
    retried_at: Option<Instant>,
    /// When the entry was last updated, which decides when it is evicted.
    updated_at: Instant,
}

impl AccessCache {
    /// Returns what is known about the bot's access to a channel.
    pub fn to(&self, destination: Destination) -> ChannelAccess {
        let known = self.0.get(&destination.channel).map(|access| *access);
        let access = known.unwrap_or_else(|| ChannelAccess::new(None));
        ChannelAccess { lacks_bot: destination.guild.lacks_bot(), ..access }
    }

    /// Records the permissions that an interaction reported. If they have changed, the channel's
    /// earlier rejections are forgotten.
    ///
    /// Returns whether to retry autoplay and the recap if they are paused in the channel. That is
    /// so if the permissions allow posting, and either they have changed or a post was rejected
    /// before. Discord can report permissions that it does not honour, so unchanged ones cause a
    /// retry only once in `REJECTION_TTL`.
    pub fn record_permissions(
        &self,
        channel: ChannelId,
        bot_permissions: Option<BotPermissions>,
    ) -> bool {
        let mut access = self.0.entry(channel).or_insert_with(|| ChannelAccess::new(None));
        let are_new = access.bot_permissions != bot_permissions;
        if are_new {
            *access = ChannelAccess::new(bot_permissions);
        }
        access.updated_at = Instant::now();
        let is_retry = access.posts_rejected_at.is_some() && !is_recent(access.retried_at);
        if is_retry {
            access.retried_at = Some(access.updated_at);
        }
        (are_new || is_retry) && access.missing_permissions(access.needed_to_post()).is_empty()
    }

    /// Records that a new thread has the same permissions as its parent channel.
    pub fn record_new_thread(&self, thread: ChannelId, parent: Destination) {
        self.record_permissions(
            thread,
            self.to(parent).bot_permissions.map(|bot_permissions| BotPermissions {
                channel_type: ChannelType::PublicThread,
                ..bot_permissions
            }),
        );
    }

    /// Records that Discord rejected a request in a channel, so that the bot stops posting or
    /// uploading there for a while. An error in one message's content blocks nothing.
    pub fn record_rejection(&self, channel: ChannelId, cause: ErrorCause) {
        let mut access = self.0.entry(channel).or_insert_with(|| ChannelAccess::new(None));
        access.updated_at = Instant::now();
        match cause {
            ErrorCause::Channel => access.posts_rejected_at = Some(access.updated_at),
            ErrorCause::Uploads => access.uploads_rejected_at = Some(access.updated_at),
            ErrorCause::Content => {}
        }
    }

    /// Reclassifies a channel's rejected post as a rejected upload, so that the post can be retried
    /// without its picture.
    pub fn reclassify_as_upload_rejection(&self, channel: ChannelId) {
        if let Some(mut access) = self.0.get_mut(&channel) {
            access.uploads_rejected_at = access.posts_rejected_at.take();
        }
    }

    pub fn evict_idle(&self) {
        self.0.retain(|_, access| access.updated_at.elapsed() < IDLE_TTL);
    }
}

impl ChannelAccess {
    /// Returns whether the bot is not known to lack a permission for posting, and has had no post
    /// rejected here recently.
    pub fn may_post(self) -> bool {
        self.may_edit() && self.missing_permissions(self.needed_to_post()).is_empty()
    }

    /// Returns whether the bot may edit its messages with the bot token, which it must use once a
    /// message's interaction token has expired.
    pub fn may_edit(self) -> bool {
        !self.lacks_bot
            && !is_recent(self.posts_rejected_at)
            && self.missing_permissions(Permissions::VIEW_CHANNEL).is_empty()
    }

    /// Returns whether the bot should try to attach a file. Permissions are checked only for
    /// requests made with the bot token, because Discord does not document that an interaction
    /// response needs them.
    pub fn may_upload(self, with_bot_token: bool) -> bool {
        !is_recent(self.uploads_rejected_at)
            && (!with_bot_token || self.missing_permissions(PICTURE_PERMISSIONS).is_empty())
    }

    /// Returns a sentence that explains why the bot cannot post, for players to pass on to an
    /// admin, or `None` if it can post.
    pub fn why_cannot_post(self, locale: Locale) -> Option<String> {
        if self.may_post() {
            None
        } else if let Some(missing) = self.missing_to_post(locale) {
            Some(say!(locale, "cannot-post", permissions = missing))
        } else {
            Some(say!(
                locale,
                "posts-refused",
                permissions = permission_names(self.needed_to_post(), locale)
            ))
        }
    }

    /// Returns the names of the permissions that the bot lacks for posting, if it lacks any.
    pub fn missing_to_post(self, locale: Locale) -> Option<String> {
        self.missing_names(self.needed_to_post(), locale)
    }

    /// Returns the names of the permissions that the bot lacks for creating a thread and posting in
    /// it, if it lacks any.
    pub fn missing_for_threads(self, locale: Locale) -> Option<String> {
        self.missing_names(THREAD_PERMISSIONS, locale)
    }

    /// Returns the names of all the permissions that the bot could use in this channel but lacks:
    /// those for posts, for pictures and, if the channel can have them, for threads.
    pub fn missing_for_all_features(self, locale: Locale) -> Option<String> {
        let for_threads = self.thread_type().map_or(Permissions::empty(), |_| THREAD_PERMISSIONS);
        self.missing_names(self.needed_to_post() | PICTURE_PERMISSIONS | for_threads, locale)
    }

    /// Returns whether the bot's permissions are unknown, because no one has used it in this
    /// channel recently.
    pub fn is_unknown(self) -> bool {
        self.bot_permissions.is_none()
    }

    /// Returns the type that a public thread has in this channel, or `None` if the channel cannot
    /// have threads.
    pub fn thread_type(self) -> Option<ChannelType> {
        match self
            .bot_permissions
            .map_or(ChannelType::Text, |bot_permissions| bot_permissions.channel_type)
        {
            ChannelType::Text => Some(ChannelType::PublicThread),
            ChannelType::News => Some(ChannelType::NewsThread),
            _ => None,
        }
    }

    pub fn may_delete_threads(self) -> bool {
        !self.is_unknown() && self.missing_permissions(Permissions::MANAGE_THREADS).is_empty()
    }

    /// Returns the translated names of the `wanted` permissions that the bot is known to lack, or
    /// `None` if there are none.
    fn missing_names(self, wanted: Permissions, locale: Locale) -> Option<String> {
        let lacking = self.missing_permissions(wanted);
        (!lacking.is_empty()).then(|| permission_names(lacking, locale))
    }

    fn new(bot_permissions: Option<BotPermissions>) -> Self {
        Self {
            bot_permissions,
            lacks_bot: false,
            posts_rejected_at: None,
            uploads_rejected_at: None,
            retried_at: None,
            updated_at: Instant::now(),
        }
    }

    fn needed_to_post(self) -> Permissions {
        Permissions::VIEW_CHANNEL
            | needed_to_write(
                self.bot_permissions
                    .is_some_and(|bot_permissions| is_thread(bot_permissions.channel_type)),
            )
    }

    /// Returns those of the `wanted` permissions that the bot is known to lack.
    fn missing_permissions(self, wanted: Permissions) -> Permissions {
        match self.bot_permissions {
            Some(BotPermissions { permissions, .. }) if !permissions.administrator() => {
                wanted - permissions
            }
            _ => Permissions::empty(),
        }
    }
}

impl BotPermissions {
    /// Builds the permissions from an interaction's fields. In a direct message (`is_direct`) it
    /// adds View Channel and Send Messages, which Discord omits although the bot may post and edit
    /// there.
    pub fn new(permissions: Permissions, channel_type: ChannelType, is_direct: bool) -> Self {
        let unnamed = if is_direct {
            Permissions::VIEW_CHANNEL | Permissions::SEND_MESSAGES
        } else {
            Permissions::empty()
        };
        Self { permissions: permissions | unnamed, channel_type }
    }
}

pub fn is_thread(channel_type: ChannelType) -> bool {
    THREAD_TYPES.contains(&channel_type)
}

/// Returns the permission that sending a message takes, in a thread or in an ordinary channel.
pub fn needed_to_write(is_thread: bool) -> Permissions {
    if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
}

fn is_recent(rejected_at: Option<Instant>) -> bool {
    rejected_at.is_some_and(|at| at.elapsed() < REJECTION_TTL)
}

/// Returns the translated names of the permissions, separated by commas.
fn permission_names(permissions: Permissions, locale: Locale) -> String {
    let named = PERMISSION_NAMES.iter().filter(|(permission, _)| permissions.contains(*permission));
    named.map(|(_, id)| say!(locale, id)).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ids::GuildId;

    const HERE: ChannelId = ChannelId(1);
    const TO_POST: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES);

    fn bot_permissions(permissions: Permissions, is_thread: bool) -> Option<BotPermissions> {
        let channel_type = if is_thread { ChannelType::PublicThread } else { ChannelType::Text };
        Some(BotPermissions::new(permissions, channel_type, false))
    }

    #[test]
    fn only_what_is_missing_is_named() {
        for (bot_permissions, ending) in [
            (None, None),
            (bot_permissions(TO_POST, false), None),
            (bot_permissions(Permissions::ADMINISTRATOR, true), None),
            (bot_permissions(Permissions::empty(), false), Some("View Channel, Send Messages.")),
            (bot_permissions(Permissions::VIEW_CHANNEL, false), Some("Send Messages.")),
            (bot_permissions(TO_POST, true), Some("Send Messages in Threads.")),
        ] {
            let obstacle = ChannelAccess::new(bot_permissions).why_cannot_post(Locale::En);
            assert_eq!(obstacle.as_ref().map(|text| text.split(": ").last().unwrap()), ending);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_refusal_outweighs_the_same_permissions_for_a_while() {
        let access = AccessCache::default();
        let may_post_with = |permissions| {
            access.record_permissions(HERE, bot_permissions(permissions, false));
            access.to(Destination { guild: GuildId(1), channel: HERE }).may_post()
        };
        assert!(may_post_with(TO_POST));
        access.record_rejection(HERE, ErrorCause::Channel);
        assert!(!may_post_with(TO_POST));
        assert!(may_post_with(TO_POST | PICTURE_PERMISSIONS));
        access.record_rejection(HERE, ErrorCause::Channel);
        tokio::time::advance(REJECTION_TTL).await;
        assert!(may_post_with(TO_POST | PICTURE_PERMISSIONS));

        tokio::time::advance(IDLE_TTL).await;
        access.evict_idle();
        assert!(access.0.is_empty());
    }

    #[tokio::test(start_paused = true)]
    async fn the_same_permissions_are_a_reason_to_post_again_once_in_a_while_after_a_refusal() {
        let access = AccessCache::default();
        let is_reason =
            |permissions| access.record_permissions(HERE, bot_permissions(permissions, false));
        assert!(!is_reason(Permissions::VIEW_CHANNEL) && is_reason(TO_POST) && !is_reason(TO_POST));
        access.record_rejection(HERE, ErrorCause::Channel);
        assert!(is_reason(TO_POST));
        access.record_rejection(HERE, ErrorCause::Channel);
        assert!(!is_reason(TO_POST));
        tokio::time::advance(REJECTION_TTL).await;
        assert!(is_reason(TO_POST));
    }
}
