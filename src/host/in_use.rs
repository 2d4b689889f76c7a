//! When each person last used their unfinished private boards in a channel, and its shared board
//! beside those, so that typed moves can follow them.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use dashmap::DashMap;
use tracing::warn;

use super::Caller;
use crate::{
    calendar::Time,
    games::Occasion,
    ids::{ChannelId, PlayerId},
    shards::Shards,
    store::{BOARD_USE_KEPT_FOR, BoardInUse, Store},
};

/// All of them are in memory, so that a move on a shared board never asks the store.
pub struct BoardsInUse {
    store: Arc<Store>,
    /// In the order of their last use.
    boards: DashMap<(PlayerId, ChannelId), Vec<BoardInUse>>,
}

impl BoardsInUse {
    pub async fn open(store: Arc<Store>, shards: Shards) -> Result<Self> {
        let boards: DashMap<_, Vec<BoardInUse>> = DashMap::new();
        for (user, board) in store.boards_in_use(shards).await? {
            boards.entry(user).or_default().push(board);
        }
        Ok(Self { store, boards })
    }

    /// The caller's boards in this channel, with the one used last first. Empty unless one of them
    /// is private. A private one may have closed since.
    pub fn of(&self, caller: &Caller) -> Vec<BoardInUse> {
        let boards = self.boards.get(&(caller.player.id, caller.channel));
        boards.map(|boards| boards.iter().rev().copied().collect()).unwrap_or_default()
    }

    /// Notes that the caller has turned to this board.
    pub async fn note(&self, caller: &Caller, occasion: Occasion) {
        let user = (caller.player.id, caller.channel);
        let is_shared = occasion == Occasion::Shared;
        let Some(guild) = caller.guild.filter(|_| !is_shared || self.boards.contains_key(&user))
        else {
            return;
        };
        let last = self.of(caller).first().copied();
        let board = self.remember(user, occasion, caller.now);
        // A run of moves on one board is saved once a minute, which spares most of them a second
        // commit. After a restart that costs a free refusal at worst.
        let minute = |board: BoardInUse| board.used_at.since(Time(0)).as_secs() / 60;
        if !last.is_some_and(|last| last.occasion == occasion && minute(last) == minute(board)) {
            log_failure(Box::pin(self.store.save_board_in_use(guild, user, board)).await);
        }
    }

    /// Forgets a private board that can no longer be played.
    pub async fn close(&self, caller: &Caller, occasion: Occasion) {
        let user = (caller.player.id, caller.channel);
        if let Some(mut boards) = self.boards.get_mut(&user) {
            boards.retain(|board| board.occasion != occasion);
        }
        let was_the_last = self.boards.remove_if(&user, |_, boards| !has_private(boards)).is_some();
        let only = Some(occasion).filter(|_| !was_the_last);
        log_failure(Box::pin(self.store.delete_boards_in_use(user, only)).await);
    }

    pub fn evict_idle(&self, now: Time) {
        self.boards.retain(|_, boards| {
            boards.retain(|board| now < board.used_at + BOARD_USE_KEPT_FOR);
            has_private(boards)
        });
    }

    /// Puts a board last in the order of use.
    fn remember(&self, user: (PlayerId, ChannelId), occasion: Occasion, now: Time) -> BoardInUse {
        let mut boards = self.boards.entry(user).or_default();
        boards.retain(|other| other.occasion != occasion);
        // The times alone must give the order, which is all that the store keeps.
        let earliest = boards.last().map_or(now, |last| last.used_at + Duration::from_millis(1));
        *boards.push_mut(BoardInUse { occasion, used_at: now.max(earliest) })
    }
}

fn has_private(boards: &[BoardInUse]) -> bool {
    boards.iter().any(|board| board.occasion != Occasion::Shared)
}

/// The store only matters after a restart, so its failure stops no move.
fn log_failure(outcome: Result<()>) {
    if let Err(fault) = outcome {
        warn!("cannot save which board is in use: {fault:#}");
    }
}
