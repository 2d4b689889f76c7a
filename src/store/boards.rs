//! The messages that have shown a game: a channel's boards, and a daily result that was shared.

use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use sqlx::Connection;
use tracing::warn;

use super::{Statement, Store, columns::NO_GUILD};
use crate::ids::{GameId, GuildId, MessageId, RequestId};

/// Changes to the table `boards` that wait to be saved together. A board's message is known only
/// after its answer, so saving each at once would give a typed move three commits.
#[derive(Default)]
pub(super) struct BoardNotes {
    unsaved: Mutex<Vec<Statement>>,
    /// Held while some are being saved, which keeps them in order.
    saving: tokio::sync::Mutex<()>,
}

impl BoardNotes {
    fn add(&self, note: Statement) {
        self.unsaved.lock().unwrap_or_else(PoisonError::into_inner).push(note);
    }

    fn take(&self) -> Vec<Statement> {
        std::mem::take(&mut self.unsaved.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Store {
    /// Notes that a message shows a game. Returns false if the game is gone.
    pub async fn note_board(
        &self,
        game: GameId,
        guild: Option<GuildId>,
        message: MessageId,
    ) -> Result<bool> {
        // It is noted before the game is looked for, so a removal either finds it or is noticed.
        let insert = sqlx::query(
            "INSERT INTO boards (game, message, guild) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        );
        self.board_notes.add(insert.bind(game).bind(message).bind(guild.unwrap_or(NO_GUILD)));
        let query = sqlx::query("SELECT 1 FROM games WHERE id = $1").bind(game);
        Ok(query.fetch_optional(&self.pool).await?.is_some())
    }

    pub fn forget_board(&self, game: GameId, message: MessageId) {
        let delete = sqlx::query("DELETE FROM boards WHERE game = $1 AND message = $2");
        self.board_notes.add(delete.bind(game).bind(message));
    }

    /// Saves what has been noted about boards, in one commit. A failure is only logged, as the
    /// worst that follows is a board that is not deleted.
    pub async fn save_board_notes(&self) {
        let _saving = self.board_notes.saving.lock().await;
        let notes = self.board_notes.take();
        if !notes.is_empty()
            && let Err(fault) = self.write_together(notes).await
        {
            warn!("cannot keep track of some boards: {fault:#}");
        }
    }

    /// Newest first.
    pub async fn boards_of(&self, game: GameId) -> Result<Vec<MessageId>> {
        self.save_board_notes().await;
        let query = sqlx::query("SELECT message FROM boards WHERE game = $1 ORDER BY message DESC");
        self.ids(query.bind(game)).await
    }

    /// False if it has been shared before.
    pub async fn claim_share(&self, game: GameId, request: RequestId) -> Result<bool> {
        let query =
            sqlx::query("UPDATE games SET shared_by = $2 WHERE id = $1 AND shared_by IS NULL");
        Ok(self.write(query.bind(game).bind(request)).await? > 0)
    }

    pub async fn was_shared_by(&self, game: GameId, request: RequestId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM games WHERE id = $1 AND shared_by = $2");
        Ok(query.bind(game).bind(request).fetch_optional(&self.pool).await?.is_some())
    }

    pub async fn release_share(&self, game: GameId) -> Result<()> {
        self.write_each(game, &["UPDATE games SET shared_by = NULL WHERE id = $1"]).await
    }

    async fn write_together(&self, statements: Vec<Statement>) -> Result<()> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        for statement in statements {
            statement.execute(&mut *transaction).await?;
        }
        Ok(transaction.commit().await?)
    }
}
