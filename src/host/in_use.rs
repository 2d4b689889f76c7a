//! Which private boards each person is using in each channel, so that typed moves can follow them.

use std::sync::Arc;

use anyhow::Result;
use dashmap::DashMap;
use tracing::warn;

use super::Caller;
use crate::{
    calendar::Time,
    games::Occasion,
    ids::{ChannelId, PlayerId},
    shards::Shards,
    store::{BoardInUse, IN_USE_FOR, Store},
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

    /// The one used last comes first. Any of them may be finished.
    pub fn of(&self, caller: &Caller) -> Vec<Occasion> {
        let Some(boards) = self.boards.get(&(caller.player.id, caller.channel)) else {
            return Vec::new();
        };
        let recent = boards.iter().rev().filter(|board| is_recent(board, caller.now));
        recent.map(|board| board.occasion).collect()
    }

    /// The caller has turned to this board. The shared one puts all private ones aside. The store
    /// only matters after a restart, so its failure stops no move.
    pub async fn note(&self, caller: &Caller, occasion: Occasion) {
        let user = (caller.player.id, caller.channel);
        let saved = match caller.guild.filter(|_| occasion != Occasion::Shared) {
            Some(guild) => {
                let board = BoardInUse { occasion, used_at: caller.now };
                self.remember(user, board);
                Box::pin(self.store.save_board_in_use(guild, user, board)).await
            }
            None if self.boards.remove(&user).is_some() => {
                Box::pin(self.store.clear_boards_in_use(user)).await
            }
            None => Ok(()),
        };
        if let Err(fault) = saved {
            warn!("cannot save which board is in use: {fault:#}");
        }
    }

    pub fn evict_idle(&self, now: Time) {
        self.boards.retain(|_, boards| {
            boards.retain(|board| is_recent(board, now));
            !boards.is_empty()
        });
    }

    fn remember(&self, user: (PlayerId, ChannelId), board: BoardInUse) {
        let mut boards = self.boards.entry(user).or_default();
        boards.retain(|other| other.occasion != board.occasion);
        boards.push(board);
    }
}

fn is_recent(board: &BoardInUse, now: Time) -> bool {
    now < board.used_at + IN_USE_FOR
}
