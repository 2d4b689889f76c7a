//! Stores which public Discord messages a game, race or lobby has, so that they can be brought up
//! to date after a restart, or deleted when it is removed.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, Connection, Row};

use crate::{
    ids::{ChannelId, GameId, GuildId, MessageId, RaceId, RequestId},
    store::{Job, SaveOutcome, Statement, Store, jobs::wake_autoplay},
};

/// The ids of the public messages of a game, race or lobby, and what has been posted so far.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Messages {
    /// The message that shows the game.
    pub board: Option<MessageId>,
    /// Whether the board has the keyboard style, which never changes for a message. `None` if
    /// unknown.
    pub has_keyboard: Option<bool>,
    /// The earlier boards and the pings that have not been deleted yet.
    pub obsolete: Vec<MessageId>,
    /// The earlier boards that were collapsed instead of deleted. They stay unless the game is
    /// removed.
    pub kept: Vec<MessageId>,
    /// The game's revision when a board was last posted. `None` until the first board is posted.
    pub posted_revision: Option<i64>,
    /// The nonce of a board that may have been posted, but whose id is not known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unconfirmed_nonce: Option<u64>,
    /// Whether the podium, or the ping that ends a challenge, has been posted.
    pub has_podium: bool,
}

/// The interaction token of a request whose response is a new board. It is stored before the
/// response is sent, so that the board can be found if the process dies before storing its id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerToken {
    pub request: RequestId,
    pub token: String,
}

/// The message state in one row of `games`, `races`, `lobbies` or `removals`.
pub struct StoredMessages {
    pub guild: GuildId,
    pub channel: ChannelId,
    pub messages: Messages,
    /// The raw JSON of `messages`. A save compares it with the row to detect another process's
    /// write.
    pub json: String,
    /// The tokens of the responses whose message id may not be stored yet, oldest first.
    pub answer_tokens: Vec<AnswerToken>,
}

impl Store {
    /// Reads the message state for the job of a game, race, lobby or removal. Returns `None` if the
    /// row is gone, and empty `Messages` if their JSON is damaged.
    pub async fn messages(&self, job: Job) -> Result<Option<StoredMessages>> {
        let (table, _, id) = job.storage_location();
        let sql =
            format!("SELECT guild, channel, messages, answer_tokens FROM {table} WHERE id = $1");
        let query = sqlx::query(AssertSqlSafe(sql)).bind(id);
        let Some(row) = query.fetch_optional(&self.pool).await? else { return Ok(None) };
        let json: String = row.try_get("messages")?;
        let tokens: String = row.try_get("answer_tokens")?;
        Ok(Some(StoredMessages {
            guild: row.try_get("guild")?,
            channel: row.try_get("channel")?,
            messages: serde_json::from_str(&json).unwrap_or_default(),
            json,
            answer_tokens: tokens.split(' ').filter_map(parse_token).collect(),
        }))
    }

    /// Replaces the stored JSON `before` with `after`, and clears the answer tokens if the newest
    /// one belongs to `last_answer`. Returns `Conflict` if the row is gone or no longer holds
    /// `before`.
    pub async fn save_messages(
        &self,
        job: Job,
        before: &str,
        after: &str,
        last_answer: Option<RequestId>,
    ) -> Result<SaveOutcome> {
        let (table, _, id) = job.storage_location();
        let sql = format!(
            "UPDATE {table} SET messages = $3,
                 answer_tokens = CASE WHEN answer_tokens LIKE $4 THEN '' ELSE answer_tokens END
             WHERE id = $1 AND messages = $2"
        );
        let ending = last_answer.map(|request| format!("%/{request}")).unwrap_or_default();
        let query = sqlx::query(AssertSqlSafe(sql)).bind(id).bind(before).bind(after).bind(ending);
        Ok(SaveOutcome::from_rows(self.write(query).await?))
    }

    /// Stores the answer token of a request that does not save the game, such as `/board`.
    pub async fn add_answer_token(&self, job: Job, answer: &AnswerToken) -> Result<()> {
        let (table, _, id) = job.storage_location();
        let sql = format!("UPDATE {table} SET answer_tokens = answer_tokens || $2 WHERE id = $1");
        self.write(sqlx::query(AssertSqlSafe(sql)).bind(id).bind(encode_token(Some(answer))))
            .await?;
        Ok(())
    }

    /// Deletes an unfinished shared game, schedules a job to delete its messages, and wakes
    /// autoplay. Returns `Conflict` if the game is gone or over, or if `revision` is given and
    /// differs.
    pub async fn remove_game(&self, game: GameId, revision: Option<i64>) -> Result<SaveOutcome> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        insert_removal(Job::Game(game)).execute(&mut *transaction).await?;
        let delete = sqlx::query(
            "DELETE FROM games WHERE id = $1 AND is_over = 0 AND revision = COALESCE($2, revision)
             RETURNING guild",
        );
        let rows = delete.bind(game).bind(revision).fetch_all(&mut *transaction).await?;
        let Some(row) = rows.first() else { return Ok(SaveOutcome::Conflict) };
        wake_autoplay(row.try_get("guild")?).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(SaveOutcome::Saved)
    }

    /// Deletes a race with its racers' games, and schedules a job to delete its messages.
    pub async fn remove_race(&self, race: RaceId) -> Result<()> {
        self.write(insert_removal(Job::Race(race))).await?;
        self.delete_race(race).await
    }
}

/// Builds the statement that copies the message state of a game, race or lobby into `removals`, as
/// a job that is due at once.
pub(super) fn insert_removal(job: Job) -> Statement {
    let (table, _, id) = job.storage_location();
    let sql = format!(
        "INSERT INTO removals (id, guild, channel, due_at, messages, answer_tokens)
         SELECT id, guild, channel, 0, messages, answer_tokens FROM {table} WHERE id = $1
         ON CONFLICT DO NOTHING"
    );
    sqlx::query(AssertSqlSafe(sql)).bind(id)
}

/// Returns the text to append to the `answer_tokens` column, which is empty for `None`.
pub fn encode_token(answer: Option<&AnswerToken>) -> String {
    answer.map(|answer| format!(" {}/{}", answer.token, answer.request)).unwrap_or_default()
}

/// Parses one `token/request` entry of the `answer_tokens` column.
fn parse_token(stored: &str) -> Option<AnswerToken> {
    let (token, request) = stored.rsplit_once('/')?;
    Some(AnswerToken { request: RequestId(request.parse().ok()?), token: token.to_owned() })
}
