//! Which private board each person is using in each channel, so that typed moves can follow it.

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
    boards: DashMap<(PlayerId, ChannelId), BoardInUse>,
}

impl BoardsInUse {
    pub async fn open(store: Arc<Store>, shards: Shards) -> Result<Self> {
        let boards = store.boards_in_use(shards).await?.into_iter().collect();
        Ok(Self { store, boards })
    }

    pub fn of(&self, caller: &Caller) -> Option<Occasion> {
        let board = *self.boards.get(&(caller.player.id, caller.channel))?;
        is_recent(board, caller.now).then_some(board.occasion)
    }

    /// The caller has turned to this board, which may be the shared one. The store only matters
    /// after a restart, so its failure stops no move.
    pub async fn note(&self, caller: &Caller, occasion: Occasion) {
        let user = (caller.player.id, caller.channel);
        let saved = match caller.guild.filter(|_| occasion != Occasion::Shared) {
            Some(guild) => {
                let board = BoardInUse { occasion, used_at: caller.now };
                self.boards.insert(user, board);
                Box::pin(self.store.save_board_in_use(guild, user, board)).await
            }
            None if self.boards.remove(&user).is_some() => {
                Box::pin(self.store.clear_board_in_use(user)).await
            }
            None => Ok(()),
        };
        if let Err(fault) = saved {
            warn!("cannot save which board is in use: {fault:#}");
        }
    }

    pub fn evict_idle(&self, now: Time) {
        self.boards.retain(|_, board| is_recent(*board, now));
    }
}

fn is_recent(board: BoardInUse, now: Time) -> bool {
    now < board.used_at + IN_USE_FOR
}
