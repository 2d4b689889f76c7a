//! The messages that have shown a game: a channel's boards, and a daily result that was shared.

use anyhow::Result;

use super::Store;
use crate::ids::{GameId, MessageId, RequestId};

impl Store {
    /// False if the game is gone.
    pub async fn note_board(&self, game: GameId, message: MessageId) -> Result<bool> {
        // The update changes nothing, but counts the row.
        let query = sqlx::query(
            "INSERT INTO boards (game, message, guild) SELECT id, $2, guild FROM games WHERE id = $1
             ON CONFLICT (game, message) DO UPDATE SET guild = excluded.guild",
        );
        Ok(self.write(query.bind(game).bind(message)).await? > 0)
    }

    pub async fn forget_board(&self, game: GameId, message: MessageId) -> Result<()> {
        let query = sqlx::query("DELETE FROM boards WHERE game = $1 AND message = $2");
        self.write(query.bind(game).bind(message)).await?;
        Ok(())
    }

    /// Newest first.
    pub async fn boards_of(&self, game: GameId) -> Result<Vec<MessageId>> {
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
}
