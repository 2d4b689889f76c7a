//! Stores games in play, and finished games for as long as their buttons work.

pub mod board_messages;
pub mod daily_marks;
pub mod daily_words;
pub mod decks;
pub mod expiry;
pub mod lobbies;
pub mod private_boards;
pub mod racers;
pub mod races;
pub mod shares;

use std::ops::Range;

use anyhow::{Result, ensure};
use sqlx::{Connection, Row};

use self::board_messages::encode_token;
use super::{
    AnswerToken, LEASE, Place, SaveOutcome, Statement, Store, StoredGame,
    db::{columns::version_of, errors::parse_rows},
    filter_by_shards,
    jobs::wake_autoplay,
    results::{self, marathons, match_wins::FinishedMatch},
};
use crate::{
    calendar::Time,
    ids::{ChannelId, GameId},
    shards::Shards,
};

impl Store {
    /// Reads the game that occupies a place. A finished private game still occupies its place, but
    /// a finished channel game does not.
    pub async fn game_at(&self, place: Place) -> Result<Option<StoredGame>> {
        let query =
            sqlx::query("SELECT id, guild, channel, revision, state FROM games WHERE place = $1")
                .bind(place.key());
        query.fetch_optional(&self.pool).await?.as_ref().map(StoredGame::from_row).transpose()
    }

    /// Reads a game by its id, whether or not it is finished. An unreadable one is an error.
    pub async fn game(&self, id: GameId) -> Result<Option<StoredGame>> {
        let query =
            sqlx::query("SELECT id, guild, channel, revision, state FROM games WHERE id = $1")
                .bind(id);
        query.fetch_optional(&self.pool).await?.as_ref().map(StoredGame::from_row).transpose()
    }

    /// Inserts a new game. Returns `Conflict` if its place is taken.
    ///
    /// `answer` is the token of the request whose response will be the first board. A waiting game
    /// has no such request, so its job is due at once and posts that board.
    pub async fn insert_game(
        &self,
        game: &StoredGame,
        answer: Option<&AnswerToken>,
    ) -> Result<SaveOutcome> {
        let due_at = game.table.is_waiting().then_some(game.table.touched_at).or(game.deadline());
        Ok(SaveOutcome::from_rows(self.write(insert_statement(game, due_at, answer)?).await?))
    }

    /// Saves a game's next revision. Returns `Conflict` unless the stored game is unfinished and
    /// has the previous revision.
    ///
    /// If the game is over, the same transaction records its results and inserts the `next` round,
    /// if there is one. Recording the results may modify `game`, to note that its points were
    /// withheld.
    pub async fn update_game(
        &self,
        game: &mut StoredGame,
        next: Option<&StoredGame>,
        answer: Option<&AnswerToken>,
    ) -> Result<SaveOutcome> {
        let update = sqlx::query(
            "UPDATE games SET revision = $2, touched_at = $3, deadline = $4, due_at = $4, state = $5,
                 answer_tokens = answer_tokens || $6
             WHERE id = $1 AND revision = $2 - 1 AND is_over = 0",
        )
        .bind(game.id)
        .bind(game.table.revision)
        .bind(game.table.idle_since().0)
        .bind(game.deadline().map(|deadline| deadline.0))
        .bind(game.state_json()?)
        .bind(encode_token(answer));
        if !game.table.game.is_over() {
            return Ok(SaveOutcome::from_rows(self.write(update).await?));
        }

        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        if update.execute(&mut *transaction).await?.rows_affected() == 0 {
            return Ok(SaveOutcome::Conflict);
        }
        let place = match game.place {
            Place::Channel(_) => None,
            // A finished private game keeps its place, so that it cannot be played again.
            Place::Daily { .. } | Place::Race { .. } | Place::Practice { .. } => {
                Some(game.place.key())
            }
        };
        // A podium is posted after the response. In case that fails, the job comes due at this time
        // and posts it.
        let retry_at = game.table.has_closing_post().then(|| game.table.touched_at + LEASE);
        results::record(&mut transaction, game).await?;
        // The state was written above. It needs writing again only if points were withheld.
        let new_state = game.table.withholds_points().then(|| game.state_json()).transpose()?;
        let close = sqlx::query(
            "UPDATE games SET is_over = 1, place = $2, due_at = $3, state = COALESCE($4, state)
             WHERE id = $1",
        );
        let close = close.bind(game.id).bind(place).bind(retry_at.map(|time| time.0));
        close.bind(new_state).execute(&mut *transaction).await?;
        marathons::record(&mut transaction, game).await?;
        let finished = FinishedMatch {
            id: game.id.0,
            guild: game.guild,
            channel: game.channel,
            winners: &game.table.winners(),
            ended_at: game.table.touched_at,
        };
        finished.record_wins(&mut transaction).await?;
        if let Some(next) = next {
            let inserted = insert_follow_up(next)?.execute(&mut *transaction).await?;
            ensure!(inserted.rows_affected() > 0, "the next round found its place taken");
        } else if matches!(game.place, Place::Channel(_)) {
            wake_autoplay(game.guild).execute(&mut *transaction).await?;
        }
        transaction.commit().await?;
        Ok(SaveOutcome::Saved)
    }

    /// Deletes a finished private game, and inserts the `next` one in its place. No result is lost,
    /// as a later round holds those of all earlier ones. Returns `Conflict` if another game has
    /// taken that place.
    pub async fn insert_next_round(
        &self,
        finished: GameId,
        next: &StoredGame,
    ) -> Result<SaveOutcome> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        let delete = sqlx::query("DELETE FROM games WHERE id = $1").bind(finished);
        delete.execute(&mut *transaction).await?;
        let inserted =
            insert_statement(next, None, None)?.execute(&mut *transaction).await?.rows_affected();
        transaction.commit().await?;
        Ok(SaveOutcome::from_rows(inserted))
    }

    /// Deletes the game in a place without recording a result, and wakes autoplay. This includes a
    /// finished game that still occupies its place, as a private one does.
    pub async fn clear_place(&self, place: Place) -> Result<()> {
        let delete =
            sqlx::query("DELETE FROM games WHERE place = $1 RETURNING guild").bind(place.key());
        let rows = delete.fetch_all(&mut **self.writer().await?).await?;
        for guild in rows.iter().filter_map(|row| row.try_get("guild").ok()) {
            self.write(wake_autoplay(guild)).await?;
        }
        Ok(())
    }

    /// Returns the channel's shared games that ended within a span of time, skipping unreadable
    /// ones.
    pub async fn games_ended_in(
        &self,
        channel: ChannelId,
        span: Range<Time>,
    ) -> Result<Vec<StoredGame>> {
        let query = sqlx::query(
            "SELECT id, guild, channel, revision, state FROM games
             WHERE channel = $1 AND place IS NULL AND race IS NULL
                 AND touched_at >= $2 AND touched_at < $3",
        );
        let query = query.bind(channel).bind(span.start.0).bind(span.end.0);
        Ok(parse_rows(&query.fetch_all(&self.pool).await?, StoredGame::from_row))
    }

    /// Counts the unfinished games on these shards, including waiting and private ones.
    pub async fn count_live_games(&self, shards: Shards) -> Result<i64> {
        let query =
            filter_by_shards("SELECT COUNT(*) FROM games WHERE is_over = 0 AND", "guild", shards);
        Ok(query.fetch_one(&self.pool).await?.try_get(0)?)
    }
}

/// Builds the statement that inserts a game whose first board is posted after the response to a
/// request. In case that fails, its job comes due within one `LEASE` and posts it.
fn insert_follow_up(game: &StoredGame) -> Result<Statement> {
    let retry_at = game.table.touched_at + LEASE;
    insert_statement(game, Some(game.deadline().unwrap_or(retry_at).min(retry_at)), None)
}

/// Builds the statement that inserts a game. It inserts nothing if the game's place is taken.
fn insert_statement(
    game: &StoredGame,
    due_at: Option<Time>,
    answer: Option<&AnswerToken>,
) -> Result<Statement> {
    let query = sqlx::query(
        "INSERT INTO games
             (id, place, guild, channel, list_version, revision, touched_at, deadline, is_over, state, race,
              due_at, answer_tokens)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, $9, $10, $11, $12) ON CONFLICT DO NOTHING",
    );
    Ok(query
        .bind(game.id)
        .bind(game.place.key())
        .bind(game.guild)
        .bind(game.channel)
        .bind(version_of(&game.table.setup.list))
        .bind(game.table.revision)
        .bind(game.table.idle_since().0)
        .bind(game.deadline().map(|deadline| deadline.0))
        .bind(game.state_json()?)
        .bind(game.table.setup.occasion.race().map(|race| race.0))
        .bind(due_at.map(|time| time.0))
        .bind(encode_token(answer)))
}
