//! Which of a game's boards is the live one, however answers cross. It sends nothing itself.

use dashmap::{DashMap, Entry};

use super::sent::{Identity, SentMessage};
use crate::{
    ids::{GameId, MessageId},
    table::IDLE_LIMIT,
};

/// A message that shows a game at one revision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shown {
    pub message: SentMessage,
    pub revision: i64,
    pub is_over: bool,
    /// What is left of it if it cannot be deleted.
    pub summary: String,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Edit {
    Retire(Shown),
    /// Brings the live board up to date, if its game has moved on. `standby` is an older message
    /// that is further on: it is retired too, unless the live one proves to be out of reach.
    CatchUp {
        live: Shown,
        standby: Option<Shown>,
    },
}

/// The live board from now on, and the edits that leave it the only one.
#[derive(Debug, PartialEq, Eq)]
struct Settled {
    /// None if no board is known.
    live: Option<Shown>,
    edits: Vec<Edit>,
}

/// The live board of each game in play. A restart forgets them.
#[derive(Default)]
pub struct LiveBoards(DashMap<GameId, Shown>);

impl LiveBoards {
    /// Notes the board on which a button was pressed and the one that was sent, where there was one.
    pub fn note(&self, game: GameId, pressed: Option<Shown>, sent: Option<Shown>) -> Vec<Edit> {
        let entry = self.0.entry(game);
        let before = match &entry {
            Entry::Occupied(entry) => Some(entry.get().clone()),
            Entry::Vacant(_) => None,
        };
        let Settled { live, edits } = settle(before, pressed, sent);
        if let Some(live) = live {
            entry.insert(live);
        }
        edits
    }

    /// Takes a board from before a restart as the live one, unless another is known by now.
    pub fn recall(&self, game: GameId, board: Shown) {
        self.0.entry(game).or_insert(board);
    }

    pub fn identity_of(&self, game: GameId) -> Option<Identity> {
        self.0.get(&game).map(|live| live.message.identity)
    }

    pub fn is_live(&self, game: GameId, message: &SentMessage) -> bool {
        self.identity_of(game) == Some(message.identity)
    }

    /// Whether a newer board has taken this one's place, so that it is gone or about to be.
    pub fn is_superseded(&self, game: GameId, message: MessageId) -> bool {
        self.identity_of(game).is_some_and(|live| live.snowflake() > message.0)
    }

    /// Makes a standby the live board after all.
    pub fn fall_back(&self, game: GameId, standby: Shown) {
        self.0.insert(game, standby);
    }

    /// For a game that is over, once its edits are done. Until then a late answer has to find the
    /// last board, in order to retire its own. Returns that board.
    pub fn forget(&self, game: GameId) -> Option<SentMessage> {
        self.0.remove(&game).map(|(_, live)| live.message)
    }

    /// Forgets games that ended unseen.
    pub fn evict_idle(&self) {
        self.0.retain(|_, live| live.message.seen_at.elapsed() < IDLE_LIMIT);
    }
}

/// The newest message is the live board, whichever revision it shows.
fn settle(mut live: Option<Shown>, pressed: Option<Shown>, sent: Option<Shown>) -> Settled {
    // A press on a later message tells us the id of a board whose answer was lost.
    if let (Some(live), Some(pressed)) = (&mut live, &pressed)
        && matches!(live.message.identity, Identity::After(_))
        && pressed.message.identity.snowflake() > live.message.identity.snowflake()
    {
        live.message.identity = pressed.message.identity;
    }

    // Of two reports of one message, the later in this order knows more.
    let mut boards: Vec<Shown> = Vec::new();
    for board in [pressed, live, sent].into_iter().flatten() {
        boards.retain(|known| known.message.identity != board.message.identity);
        boards.push(board);
    }
    boards.sort_by_key(|board| board.message.identity.snowflake());
    let Some(live) = boards.pop() else { return Settled { live: None, edits: Vec::new() } };
    if live.is_over {
        return Settled { live: Some(live), edits: boards.into_iter().map(Edit::Retire).collect() };
    }

    boards.sort_by_key(|board| board.revision);
    let standby = boards.pop_if(|board| board.revision > live.revision);
    let mut edits = vec![Edit::CatchUp { live: live.clone(), standby }];
    edits.extend(boards.into_iter().map(Edit::Retire));
    Settled { live: Some(live), edits }
}

#[cfg(test)]
mod tests {
    use std::{sync::LazyLock, time::Instant};

    use super::*;
    use crate::{
        discord::message::Style,
        ids::{ChannelId, RequestId},
    };

    fn board(message: u64, revision: i64) -> Shown {
        static NOW: LazyLock<Instant> = LazyLock::new(Instant::now);
        let message = SentMessage {
            identity: Identity::Known(MessageId(message)),
            channel: ChannelId(1),
            webhook_path: None,
            seen_at: *NOW,
            style: Style::Keyboard,
        };
        Shown { message, revision, is_over: false, summary: String::new() }
    }

    /// `live` stays, is checked for being behind, and the others are retired.
    fn keeps(live: Shown, standby: Option<Shown>, retired: &[Shown]) -> Settled {
        let mut edits = vec![Edit::CatchUp { live: live.clone(), standby }];
        edits.extend(retired.iter().cloned().map(Edit::Retire));
        Settled { live: Some(live), edits }
    }

    #[test]
    fn a_board_that_is_updated_in_place_retires_nothing() {
        let settled = settle(Some(board(10, 1)), Some(board(10, 1)), Some(board(10, 2)));
        assert_eq!(settled, keeps(board(10, 2), None, &[]));
    }

    #[test]
    fn a_new_board_retires_the_one_before_even_after_a_restart() {
        let expected = keeps(board(20, 2), None, &[board(10, 1)]);
        assert_eq!(settle(Some(board(10, 1)), None, Some(board(20, 2))), expected);
        assert_eq!(settle(Some(board(10, 1)), Some(board(10, 1)), Some(board(20, 2))), expected);
        assert_eq!(settle(None, Some(board(10, 1)), Some(board(20, 2))), expected);
    }

    #[test]
    fn a_late_answer_that_overwrote_a_newer_one_is_caught_up() {
        let settled = settle(Some(board(10, 3)), Some(board(10, 1)), Some(board(10, 2)));
        assert_eq!(settled, keeps(board(10, 2), None, &[]));
    }

    #[test]
    fn the_newest_message_stays_live_and_one_that_is_further_on_stands_by() {
        let expected = keeps(board(20, 2), Some(board(10, 3)), &[]);
        assert_eq!(settle(Some(board(10, 3)), None, Some(board(20, 2))), expected);
        assert_eq!(settle(Some(board(20, 2)), Some(board(10, 2)), Some(board(10, 3))), expected);
    }

    #[test]
    fn every_older_board_is_retired_once() {
        let settled = settle(Some(board(20, 2)), Some(board(10, 2)), Some(board(30, 3)));
        assert_eq!(settled, keeps(board(30, 3), None, &[board(10, 2), board(20, 2)]));
    }

    #[test]
    fn when_nothing_was_sent_the_board_there_is_catches_up() {
        assert_eq!(settle(Some(board(10, 1)), None, None), keeps(board(10, 1), None, &[]));
        assert_eq!(settle(None, None, None), Settled { live: None, edits: vec![] });
    }

    #[test]
    fn a_press_names_the_board_whose_id_was_lost() {
        let mut nameless = board(10, 1);
        nameless.message.identity = Identity::After(RequestId(9));
        let settled = settle(Some(nameless.clone()), Some(board(10, 1)), Some(board(10, 2)));
        assert_eq!(settled, keeps(board(10, 2), None, &[]));
        let settled = settle(Some(nameless.clone()), Some(board(5, 1)), None);
        assert_eq!(settled, keeps(nameless, None, &[board(5, 1)]));
    }

    #[test]
    fn the_last_board_needs_no_catching_up_and_outranks_a_late_edit_of_an_older_one() {
        let boards = LiveBoards::default();
        let last = |message| Shown { is_over: true, ..board(message, 2) };
        boards.note(GameId(1), None, Some(board(10, 1)));
        assert_eq!(boards.note(GameId(1), None, Some(last(20))), [Edit::Retire(board(10, 1))]);
        assert_eq!(boards.note(GameId(1), None, Some(last(10))), [Edit::Retire(last(10))]);
        boards.forget(GameId(1));
        assert!(boards.0.is_empty());
    }
}
