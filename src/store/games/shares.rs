//! Records which request shared a daily game's result, so that the result is posted only once.

use anyhow::Result;

use crate::{
    ids::{GameId, RequestId},
    store::Store,
};

impl Store {
    /// Records that `request` shares the game's result. Returns false if the result has already
    /// been shared, or the game is gone.
    pub async fn claim_share(&self, game: GameId, request: RequestId) -> Result<bool> {
        let query =
            sqlx::query("UPDATE games SET shared_by = $2 WHERE id = $1 AND shared_by IS NULL");
        Ok(self.write(query.bind(game).bind(request)).await? > 0)
    }

    pub async fn was_shared_by(&self, game: GameId, request: RequestId) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM games WHERE id = $1 AND shared_by = $2");
        Ok(query.bind(game).bind(request).fetch_optional(&self.pool).await?.is_some())
    }

    /// Cancels the claim to share a game's result, so that it can be shared again after a failed
    /// post.
    pub async fn release_share(&self, game: GameId) -> Result<()> {
        self.write_each(game, &["UPDATE games SET shared_by = NULL WHERE id = $1"]).await
    }
}
