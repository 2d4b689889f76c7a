//! Tracks what the bot may do in each channel, from the `app_permissions` of interactions and from
//! the requests that Discord has rejected. Discord counts every 403 towards an IP ban, so the bot
//! avoids requests that it knows would be rejected.

use std::time::Duration;

use dashmap::DashMap;
use serenity::all::{ChannelType, Permissions};
use tokio::time::Instant;

use super::api_error::Blame;
use crate::{
    ids::ChannelId,
    voice::{Locale, say},
};

/// How long a rejected post or upload keeps the bot from trying another in that channel. A change
/// in the bot's permissions there ends the wait early.
const REFUSAL_LASTS: Duration = Duration::from_mins(15);
/// How long an unused channel stays in the cache, which is longer than any turn lasts.
const KEPT_FOR: Duration = Duration::from_hours(3);
const FOR_PICTURES: Permissions = Permissions::ATTACH_FILES.union(Permissions::EMBED_LINKS);
const FOR_THREADS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::CREATE_PUBLIC_THREADS)
    .union(Permissions::SEND_MESSAGES_IN_THREADS);
const THREADS: [ChannelType; 3] =
    [ChannelType::PublicThread, ChannelType::PrivateThread, ChannelType::NewsThread];
/// The permissions that the bot can report as missing, each with the id of its translated name.
const NAMES: [(Permissions, &str); 6] = [
    (Permissions::VIEW_CHANNEL, "permission-view-channel"),
    (Permissions::SEND_MESSAGES, "permission-send-messages"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "permission-send-in-threads"),
    (Permissions::CREATE_PUBLIC_THREADS, "permission-create-threads"),
    (Permissions::ATTACH_FILES, "permission-attach-files"),
    (Permissions::EMBED_LINKS, "permission-embed-links"),
];

/// The bot's permissions in a channel and that channel's type, as an interaction reports them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Grant {
    permissions: Permissions,
    channel_type: ChannelType,
}

/// A cache of what the bot may do in each channel.
#[derive(Default)]
pub struct Access(DashMap<ChannelId, ChannelAccess>);

/// What is known about the bot's access to one channel. Unknown permissions count as granted,
/// except for deleting threads.
#[derive(Clone, Copy)]
pub struct ChannelAccess {
    /// The bot's permissions, or `None` if no interaction in the channel has reported them since
    /// the bot started or the entry was evicted.
    grant: Option<Grant>,
    posts_refused_at: Option<Instant>,
    uploads_refused_at: Option<Instant>,
    /// When the entry was last updated, which decides when it is evicted.
    noted_at: Instant,
}

impl Access {
    /// Returns what is known about the bot's access to a channel.
    pub fn to(&self, channel: ChannelId) -> ChannelAccess {
        self.0.get(&channel).map_or_else(|| ChannelAccess::with(None), |access| *access)
    }

    /// Records the permissions that an interaction reported. If they have changed, the channel's
    /// earlier rejections are forgotten.
    pub fn note_grant(&self, channel: ChannelId, grant: Option<Grant>) {
        let mut access = self.0.entry(channel).or_insert_with(|| ChannelAccess::with(grant));
        if access.grant != grant {
            *access = ChannelAccess::with(grant);
        }
        access.noted_at = Instant::now();
    }

    /// Records that a new thread has the same permissions as its parent channel.
    pub fn note_thread(&self, thread: ChannelId, parent: ChannelId) {
        self.note_grant(
            thread,
            self.to(parent)
                .grant
                .map(|grant| Grant { channel_type: ChannelType::PublicThread, ..grant }),
        );
    }

    /// Records that Discord rejected a request in a channel, so that the bot stops posting or
    /// uploading there for a while. An error in one message's content blocks nothing.
    pub fn note_refusal(&self, channel: ChannelId, blame: Blame) {
        let mut access = self.0.entry(channel).or_insert_with(|| ChannelAccess::with(None));
        access.noted_at = Instant::now();
        match blame {
            Blame::Channel => access.posts_refused_at = Some(access.noted_at),
            Blame::Uploads => access.uploads_refused_at = Some(access.noted_at),
            Blame::Content => {}
        }
    }

    /// Reclassifies a channel's rejected post as a rejected upload, so that the post can be retried
    /// without its picture.
    pub fn blame_uploads_instead(&self, channel: ChannelId) {
        if let Some(mut access) = self.0.get_mut(&channel) {
            access.uploads_refused_at = access.posts_refused_at.take();
        }
    }

    pub fn evict_idle(&self) {
        self.0.retain(|_, access| access.noted_at.elapsed() < KEPT_FOR);
    }
}

impl ChannelAccess {
    pub fn may_post(self) -> bool {
        self.may_edit() && self.lacks(self.needed_to_post()).is_empty()
    }

    /// Returns whether the bot may edit its messages with the bot token, which it must use once a
    /// message's interaction token has expired.
    pub fn may_edit(self) -> bool {
        !is_recent(self.posts_refused_at) && self.lacks(Permissions::VIEW_CHANNEL).is_empty()
    }

    /// Returns whether the bot should try to attach a file. Permissions are checked only for
    /// requests made with the bot token, because Discord does not document that an interaction
    /// response needs them.
    pub fn may_upload(self, with_bot_token: bool) -> bool {
        !is_recent(self.uploads_refused_at)
            && (!with_bot_token || self.lacks(FOR_PICTURES).is_empty())
    }

    /// Returns a sentence that explains why the bot cannot post, for players to pass on to an
    /// admin, or `None` if it can post.
    pub fn obstacle(self, locale: Locale) -> Option<String> {
        if self.may_post() {
            None
        } else if let Some(missing) = self.missing_to_post(locale) {
            Some(say!(locale, "cannot-post", permissions = missing))
        } else {
            Some(say!(locale, "posts-refused", permissions = names(self.needed_to_post(), locale)))
        }
    }

    /// Returns the names of the permissions that the bot lacks for posting, if it lacks any.
    pub fn missing_to_post(self, locale: Locale) -> Option<String> {
        self.missing(self.needed_to_post(), locale)
    }

    /// Returns the names of the permissions that the bot lacks for creating a thread and posting in
    /// it, if it lacks any.
    pub fn missing_for_threads(self, locale: Locale) -> Option<String> {
        self.missing(FOR_THREADS, locale)
    }

    /// Returns the names of all the permissions that the bot could use in this channel but lacks:
    /// those for posts, for pictures and, if the channel can have them, for threads.
    pub fn missing_for_anything(self, locale: Locale) -> Option<String> {
        let for_threads = self.thread_type().map_or(Permissions::empty(), |_| FOR_THREADS);
        self.missing(self.needed_to_post() | FOR_PICTURES | for_threads, locale)
    }

    /// Returns whether the bot's permissions are unknown, because no one has used it in this
    /// channel recently.
    pub fn is_unknown(self) -> bool {
        self.grant.is_none()
    }

    /// Returns the type that a public thread has in this channel, or `None` if the channel cannot
    /// have threads.
    pub fn thread_type(self) -> Option<ChannelType> {
        match self.grant.map_or(ChannelType::Text, |grant| grant.channel_type) {
            ChannelType::Text => Some(ChannelType::PublicThread),
            ChannelType::News => Some(ChannelType::NewsThread),
            _ => None,
        }
    }

    pub fn may_delete_threads(self) -> bool {
        !self.is_unknown() && self.lacks(Permissions::MANAGE_THREADS).is_empty()
    }

    fn missing(self, wanted: Permissions, locale: Locale) -> Option<String> {
        let lacking = self.lacks(wanted);
        (!lacking.is_empty()).then(|| names(lacking, locale))
    }

    fn with(grant: Option<Grant>) -> Self {
        Self { grant, posts_refused_at: None, uploads_refused_at: None, noted_at: Instant::now() }
    }

    fn needed_to_post(self) -> Permissions {
        Permissions::VIEW_CHANNEL
            | needed_to_write(self.grant.is_some_and(|grant| is_thread(grant.channel_type)))
    }

    /// Returns those of the `wanted` permissions that the bot is known to lack.
    fn lacks(self, wanted: Permissions) -> Permissions {
        match self.grant {
            Some(Grant { permissions, .. }) if !permissions.administrator() => wanted - permissions,
            _ => Permissions::empty(),
        }
    }
}

impl Grant {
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
    THREADS.contains(&channel_type)
}

/// Returns the permission that sending a message takes, in a thread or in an ordinary channel.
pub fn needed_to_write(is_thread: bool) -> Permissions {
    if is_thread { Permissions::SEND_MESSAGES_IN_THREADS } else { Permissions::SEND_MESSAGES }
}

fn is_recent(refusal: Option<Instant>) -> bool {
    refusal.is_some_and(|at| at.elapsed() < REFUSAL_LASTS)
}

/// Returns the translated names of the permissions, separated by commas.
fn names(permissions: Permissions, locale: Locale) -> String {
    let named = NAMES.iter().filter(|(permission, _)| permissions.contains(*permission));
    named.map(|(_, id)| say!(locale, id)).collect::<Vec<_>>().join(", ")
}

#[cfg(test)]
mod tests {
    use super::*;

    const HERE: ChannelId = ChannelId(1);
    const TO_POST: Permissions = Permissions::VIEW_CHANNEL.union(Permissions::SEND_MESSAGES);

    fn grant(permissions: Permissions, is_thread: bool) -> Option<Grant> {
        let channel_type = if is_thread { ChannelType::PublicThread } else { ChannelType::Text };
        Some(Grant::new(permissions, channel_type, false))
    }

    #[test]
    fn only_what_is_missing_is_named() {
        for (grant, ending) in [
            (None, None),
            (grant(TO_POST, false), None),
            (grant(Permissions::ADMINISTRATOR, true), None),
            (grant(Permissions::empty(), false), Some("View Channel, Send Messages.")),
            (grant(Permissions::VIEW_CHANNEL, false), Some("Send Messages.")),
            (grant(TO_POST, true), Some("Send Messages in Threads.")),
        ] {
            let obstacle = ChannelAccess::with(grant).obstacle(Locale::En);
            assert_eq!(obstacle.as_ref().map(|text| text.split(": ").last().unwrap()), ending);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn a_refusal_outweighs_the_same_permissions_for_a_while() {
        let access = Access::default();
        let may_post_with = |permissions| {
            access.note_grant(HERE, grant(permissions, false));
            access.to(HERE).may_post()
        };
        assert!(may_post_with(TO_POST));
        access.note_refusal(HERE, Blame::Channel);
        assert!(!may_post_with(TO_POST));
        assert!(may_post_with(TO_POST | FOR_PICTURES));
        access.note_refusal(HERE, Blame::Channel);
        tokio::time::advance(REFUSAL_LASTS).await;
        assert!(may_post_with(TO_POST | FOR_PICTURES));

        tokio::time::advance(KEPT_FOR).await;
        access.evict_idle();
        assert!(access.0.is_empty());
    }
}
