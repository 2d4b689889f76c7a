//! Tracks when each player last used their boards in a channel, so that a typed move can be routed
//! to the right one.
//!
//! A player is tracked only while they have an unfinished private board there. Their use of the
//! shared board is then tracked too.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use dashmap::DashMap;
use tracing::warn;

use crate::{
    calendar::Time,
    games::Occasion,
    host::Caller,
    ids::{ChannelId, PlayerId},
    shards::Shards,
    store::{BOARD_USE_RETENTION, BoardInUse, Store},
};

/// The boards that each player is using. All records are kept in memory, so that a move on a shared
/// board never reads the store.
pub struct BoardsInUse {
    store: Arc<Store>,
    /// Each player's boards in a channel, least recently used first.
    boards: DashMap<(PlayerId, ChannelId), Vec<BoardInUse>>,
}

impl BoardsInUse {
    /// Loads the records of this process's shards from the store.
    pub async fn open(store: Arc<Store>, shards: Shards) -> Result<Self> {
        let boards: DashMap<_, Vec<BoardInUse>> = DashMap::new();
        for (user, board) in store.boards_in_use(shards).await? {
            boards.entry(user).or_default().push(board);
        }
        Ok(Self { store, boards })
    }

    /// Returns the caller's boards in this channel, most recently used first. The result is empty
    /// unless one of them is private. A private board may have closed since it was used.
    pub fn recent_boards(&self, caller: &Caller) -> Vec<BoardInUse> {
        let boards = self.boards.get(&(caller.player.id, caller.channel));
        boards.map(|boards| boards.iter().rev().copied().collect()).unwrap_or_default()
    }

    /// Records that the caller has just used a board, in memory and in the store. Does nothing for
    /// the shared board if the caller has no private one.
    pub async fn record_use(&self, caller: &Caller, occasion: Occasion) {
        let user = (caller.player.id, caller.channel);
        if occasion == Occasion::Shared && !self.boards.contains_key(&user) {
            return;
        }
        let last = self.recent_boards(caller).first().copied();
        let board = self.mark_most_recent(user, occasion, caller.now);
        // Repeated moves on one board are saved at most once a minute, which spares most of them a
        // second commit. At worst, a move after a restart is refused at no cost to the player.
        let minute = |board: BoardInUse| board.used_at.since(Time(0)).as_secs() / 60;
        if !last.is_some_and(|last| last.occasion == occasion && minute(last) == minute(board)) {
            log_failure(Box::pin(self.store.save_board_in_use(caller.guild, user, board)).await);
        }
    }

    /// Removes the record of a private board that can no longer be played, from memory and the
    /// store. If it was the caller's last private board, the shared board's record goes too.
    pub async fn close(&self, caller: &Caller, occasion: Occasion) {
        let user = (caller.player.id, caller.channel);
        if let Some(mut boards) = self.boards.get_mut(&user) {
            boards.retain(|board| board.occasion != occasion);
        }
        let was_the_last = self.boards.remove_if(&user, |_, boards| !has_private(boards)).is_some();
        let only = Some(occasion).filter(|_| !was_the_last);
        log_failure(Box::pin(self.store.delete_boards_in_use(user, only)).await);
    }

    /// Drops from memory the records that are older than `BOARD_USE_RETENTION`.
    pub fn evict_idle(&self, now: Time) {
        self.boards.retain(|_, boards| {
            boards.retain(|board| now < board.used_at + BOARD_USE_RETENTION);
            has_private(boards)
        });
    }

    /// Marks a board as the most recently used one in memory, and returns its record.
    fn mark_most_recent(
        &self,
        user: (PlayerId, ChannelId),
        occasion: Occasion,
        now: Time,
    ) -> BoardInUse {
        let mut boards = self.boards.entry(user).or_default();
        boards.retain(|other| other.occasion != occasion);
        // The store keeps only the times and not the order, so the times must strictly increase.
        let earliest = boards.last().map_or(now, |last| last.used_at + Duration::from_millis(1));
        *boards.push_mut(BoardInUse { occasion, used_at: now.max(earliest) })
    }
}

fn has_private(boards: &[BoardInUse]) -> bool {
    boards.iter().any(|board| board.occasion != Occasion::Shared)
}

/// Logs a failed write. The stored records matter only after a restart, so a failure must not fail
/// the move.
fn log_failure(outcome: Result<()>) {
    if let Err(fault) = outcome {
        warn!("cannot save which board is in use: {fault:#}");
    }
}
