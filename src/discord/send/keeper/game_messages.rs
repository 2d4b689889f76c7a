//! Tracks which messages a game has in its channel, and which of them should be deleted. This
//! module sends no requests.

use crate::{
    discord::{render::message::Style, state::sent_message::SentMessage},
    ids::{MessageId, PlayerId},
    store::Messages,
};

/// The maximum number of undeleted messages to remember. They pile up where Discord refuses
/// deletions, and each costs a request when the game is removed.
const MAX_KEPT: usize = 100;
/// The number of deleted message ids to remember. It covers the button presses that were in flight
/// when their board was deleted.
const MAX_DELETED: usize = 32;

/// The record of one game's messages: its current board, its turn ping and its obsolete messages.
#[derive(Default)]
pub struct GameMessages {
    pub board: Option<SentMessage>,
    /// The game revision that the board shows, if known.
    pub shown_revision: Option<i64>,
    /// The game's revision when a new board was last posted, or refused for good by Discord. `None`
    /// before the first board.
    pub posted_revision: Option<i64>,
    /// The nonce of a board that may have been posted, but whose id is not known.
    pub unconfirmed_nonce: Option<u64>,
    /// Whether the podium has been posted, or refused for good by Discord.
    pub has_podium: bool,
    /// The message that notified a player of their turn, and that player.
    ping: Option<(SentMessage, PlayerId)>,
    /// The messages still to be deleted, in order of deletion.
    obsolete: Vec<SentMessage>,
    /// Obsolete messages that stay, because they cannot be deleted or a board is a reply to them.
    kept: Vec<SentMessage>,
    /// The ids of recently deleted messages, so that a late press does not make one the board
    /// again.
    deleted: Vec<MessageId>,
}

impl GameMessages {
    /// Makes a message the current board, showing `revision` if that is known. A different previous
    /// board becomes obsolete, and so does the ping, which is a reply to that board.
    pub fn set_board(&mut self, board: SentMessage, revision: Option<i64>) {
        if let Some(before) = self.board.take_if(|before| before.id != board.id) {
            self.retire_ping();
            self.obsolete.push(before);
        }
        self.obsolete.retain(|message| message.id != board.id);
        self.posted_revision.get_or_insert(0);
        self.board = Some(board);
        self.shown_revision = revision;
    }

    /// Records a board that was found through a button press or in the store, unless it is already
    /// known. The newer of it and the current board becomes the board, and the older is obsolete.
    pub fn record_board(&mut self, message: SentMessage) {
        if self.contains(message.id) {
            return;
        }
        match &self.board {
            Some(board) if board.id > message.id => self.obsolete.push(message),
            _ => self.set_board(message, None),
        }
    }

    pub fn is_board(&self, id: MessageId) -> bool {
        self.board.as_ref().is_some_and(|board| board.id == id)
    }

    /// Records the message that notified `player` of their turn. Any earlier ping becomes obsolete.
    pub fn set_ping(&mut self, ping: SentMessage, player: PlayerId) {
        self.retire_ping();
        self.ping = Some((ping, player));
    }

    /// Marks the ping as obsolete, unless it is addressed to `player`.
    pub fn retire_ping_unless_for(&mut self, player: Option<PlayerId>) {
        if self.ping.as_ref().map(|(_, pinged)| *pinged) != player {
            self.retire_ping();
        }
    }

    /// Marks a message as obsolete, unless it is already known in some role.
    pub fn retire_if_unknown(&mut self, message: SentMessage) {
        if !self.contains(message.id) {
            self.obsolete.push(message);
        }
    }

    /// Marks every message as obsolete, for a game that has been removed.
    pub fn retire_all(&mut self) {
        self.retire_ping();
        self.obsolete.extend(self.board.take());
        self.obsolete.append(&mut self.kept);
    }

    /// Removes and returns the next message to delete. The caller reports the result with
    /// `record_deleted`, `record_kept` or `postpone_deletion`.
    pub fn pop_obsolete(&mut self) -> Option<SentMessage> {
        (!self.obsolete.is_empty()).then(|| self.obsolete.remove(0))
    }

    /// Takes a message off the deletion queue and returns it, if it was queued.
    pub fn cancel_deletion(&mut self, id: MessageId) -> Option<SentMessage> {
        self.obsolete.extract_if(.., |message| message.id == id).next()
    }

    /// Records that a message no longer exists. If it was the board, the game now has none.
    pub fn record_deleted(&mut self, id: MessageId) {
        self.board.take_if(|board| board.id == id);
        push_bounded(&mut self.deleted, id, MAX_DELETED);
    }

    /// Records that an obsolete message stays in the channel. Only the last `MAX_KEPT` are
    /// remembered.
    pub fn record_kept(&mut self, message: SentMessage) {
        push_bounded(&mut self.kept, message, MAX_KEPT);
    }

    /// Puts a message at the back of the deletion queue after a temporary failure.
    pub fn postpone_deletion(&mut self, message: SentMessage) {
        push_bounded(&mut self.obsolete, message, MAX_KEPT);
    }

    /// Counts the obsolete messages that are still in the channel, whether queued for deletion or
    /// kept.
    pub fn count_undeleted(&self) -> usize {
        self.obsolete.len() + self.kept.len()
    }

    /// Merges in the messages recorded in the store. `style` is assumed for each message whose own
    /// style is not stored.
    pub fn merge_stored(&mut self, stored: Messages, style: Style) {
        if let Some(id) = stored.board {
            let known =
                stored.has_keyboard.map(|has| if has { Style::Keyboard } else { Style::Classic });
            self.record_board(SentMessage::by_id(id, known.unwrap_or(style)));
        }
        for id in stored.obsolete {
            self.retire_if_unknown(SentMessage::by_id(id, style));
        }
        for id in stored.kept {
            if !self.contains(id) {
                self.kept.push(SentMessage::by_id(id, style));
            }
        }
        self.posted_revision = self.posted_revision.max(stored.posted_revision);
        self.unconfirmed_nonce = self.unconfirmed_nonce.or(stored.unconfirmed_nonce);
        self.has_podium |= stored.has_podium;
    }

    /// Converts the record to its stored form. The ping is stored as obsolete, because a process
    /// that loads it cannot tell whether it is still that player's turn.
    pub fn to_stored(&self) -> Messages {
        let ping = self.ping.iter().map(|(ping, _)| ping);
        Messages {
            board: self.board.as_ref().map(|board| board.id),
            has_keyboard: self.board.as_ref().map(|board| board.style == Style::Keyboard),
            obsolete: ping.chain(&self.obsolete).map(|message| message.id).collect(),
            kept: self.kept.iter().map(|message| message.id).collect(),
            posted_revision: self.posted_revision,
            unconfirmed_nonce: self.unconfirmed_nonce,
            has_podium: self.has_podium,
        }
    }

    /// Returns whether a message is known in any role, including as recently deleted.
    fn contains(&self, id: MessageId) -> bool {
        let ping = self.ping.iter().map(|(ping, _)| ping);
        let mut existing = self.board.iter().chain(ping).chain(&self.obsolete).chain(&self.kept);
        existing.any(|message| message.id == id) || self.deleted.contains(&id)
    }

    fn retire_ping(&mut self) {
        self.obsolete.extend(self.ping.take().map(|(ping, _)| ping));
    }
}

/// Appends an item, first dropping the oldest one if the list has reached `limit`.
fn push_bounded<T>(list: &mut Vec<T>, item: T, limit: usize) {
    if list.len() >= limit {
        list.remove(0);
    }
    list.push(item);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn message(id: u64) -> SentMessage {
        SentMessage::by_id(MessageId(id), Style::Keyboard)
    }

    /// Returns the board's id, followed by the ids of the messages to delete.
    fn ids(messages: &GameMessages) -> Vec<u64> {
        messages.board.iter().chain(&messages.obsolete).map(|message| message.id.0).collect()
    }

    #[test]
    fn a_new_board_retires_the_ping_before_the_board_that_it_replies_to() {
        let mut messages = GameMessages::default();
        messages.set_board(message(10), Some(1));
        messages.set_ping(message(11), PlayerId(1));
        messages.set_board(message(10), Some(2));
        messages.retire_ping_unless_for(Some(PlayerId(1)));
        assert_eq!(ids(&messages), [10]);
        messages.set_board(message(20), Some(3));
        assert_eq!(ids(&messages), [20, 11, 10]);
    }

    #[test]
    fn a_press_makes_an_unknown_board_known_and_never_brings_a_deleted_one_back() {
        let mut messages = GameMessages::default();
        // A deferred response that is filled in late can have an older id than the board it
        // replaces.
        messages.set_board(message(30), Some(1));
        messages.set_board(message(20), Some(2));
        messages.pop_obsolete();
        messages.record_deleted(MessageId(30));
        for id in [30, 20, 10, 10] {
            messages.record_board(message(id));
        }
        assert_eq!((ids(&messages), messages.shown_revision), (vec![20, 10], Some(2)));
        messages.record_board(message(40));
        assert_eq!((ids(&messages), messages.shown_revision), (vec![40, 10, 20], None));
    }

    #[test]
    fn what_another_process_has_stored_is_merged_and_its_ping_is_deleted() {
        let mut other = GameMessages::default();
        other.set_board(SentMessage::by_id(MessageId(20), Style::Classic), Some(2));
        other.set_ping(message(21), PlayerId(1));
        other.has_podium = true;
        let mut messages = GameMessages::default();
        messages.set_board(message(10), Some(1));
        messages.merge_stored(other.to_stored(), Style::Keyboard);
        assert_eq!(ids(&messages), [20, 10, 21]);
        assert!(messages.has_podium && messages.board.unwrap().style == Style::Classic);
    }
}
