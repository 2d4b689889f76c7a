//! What is known of a game's or race's public messages, so that they can be put right after a
//! restart, or deleted when it is taken away.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sqlx::{AssertSqlSafe, Connection, Row};

use super::{Job, Saved, Statement, Store, columns::guild_in, jobs::wake_autoplay};
use crate::ids::{ChannelId, GameId, GuildId, MessageId, RaceId, RequestId};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Messages {
    /// The message that shows the game.
    pub board: Option<MessageId>,
    /// Whether that message has the keyboard style, which it keeps for good. None if that is not known.
    pub has_keyboard: Option<bool>,
    /// The earlier boards and the pings that have not been deleted yet.
    pub obsolete: Vec<MessageId>,
    /// The earlier boards that have been folded, and stay unless the game is removed.
    pub kept: Vec<MessageId>,
    /// The game's revision when a board was last posted for it. None until its first.
    pub posted_revision: Option<i64>,
    pub has_podium: bool,
}

/// The token of a request that is answered with a new board. It is stored before that answer is
/// sent, and finds the board if the process is killed before it has learnt the board's id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerToken {
    pub request: RequestId,
    pub token: String,
}

pub struct StoredMessages {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    pub messages: Messages,
    /// The messages as they are stored, which a save compares to notice another process's.
    pub json: String,
    /// In the order in which they were stored.
    pub answers: Vec<AnswerToken>,
}

impl Store {
    /// Reads the messages in the row of a game's, a race's or a removal's job. If they are
    /// damaged, none are known.
    pub async fn messages(&self, job: Job) -> Result<Option<StoredMessages>> {
        let (table, _, id) = job.row();
        let sql =
            format!("SELECT guild, channel, messages, answer_tokens FROM {table} WHERE id = $1");
        let query = sqlx::query(AssertSqlSafe(sql)).bind(id);
        let Some(row) = query.fetch_optional(&self.pool).await? else { return Ok(None) };
        let json: String = row.try_get("messages")?;
        let tokens: String = row.try_get("answer_tokens")?;
        Ok(Some(StoredMessages {
            guild: guild_in(&row)?,
            channel: row.try_get("channel")?,
            messages: serde_json::from_str(&json).unwrap_or_default(),
            json,
            answers: tokens.split(' ').filter_map(read_token).collect(),
        }))
    }

    /// Replaces the JSON `before` with `after`. It also drops the answer tokens, if the last of them
    /// is that of `last_answer`. Overtaken if the row is gone or another process has changed them.
    pub async fn save_messages(
        &self,
        job: Job,
        before: &str,
        after: &str,
        last_answer: Option<RequestId>,
    ) -> Result<Saved> {
        let (table, _, id) = job.row();
        let sql = format!(
            "UPDATE {table} SET messages = $3,
                 answer_tokens = CASE WHEN answer_tokens LIKE $4 THEN '' ELSE answer_tokens END
             WHERE id = $1 AND messages = $2"
        );
        let ending = last_answer.map(|request| format!("%/{request}")).unwrap_or_default();
        let query = sqlx::query(AssertSqlSafe(sql)).bind(id).bind(before).bind(after).bind(ending);
        Ok(Saved::from_rows(self.write(query).await?))
    }

    /// Stores an answer's token for a request that saves no game, such as `/board`.
    pub async fn add_answer_token(&self, job: Job, answer: &AnswerToken) -> Result<()> {
        let (table, _, id) = job.row();
        let sql = format!("UPDATE {table} SET answer_tokens = answer_tokens || $2 WHERE id = $1");
        self.write(sqlx::query(AssertSqlSafe(sql)).bind(id).bind(stored_token(Some(answer))))
            .await?;
        Ok(())
    }

    /// Deletes a shared game in play, and leaves a job that deletes its messages. If a `revision` is
    /// given, it is Overtaken unless the game still has that one.
    pub async fn remove_game(&self, game: GameId, revision: Option<i64>) -> Result<Saved> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        keep_messages_of(Job::Game(game)).execute(&mut *transaction).await?;
        let delete = sqlx::query(
            "DELETE FROM games WHERE id = $1 AND is_over = 0 AND revision = COALESCE($2, revision)
             RETURNING guild",
        );
        let rows = delete.bind(game).bind(revision).fetch_all(&mut *transaction).await?;
        let Some(row) = rows.first() else { return Ok(Saved::Overtaken) };
        wake_autoplay(guild_in(row)?).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(Saved::Yes)
    }

    /// Deletes a race with its racers' games, and leaves a job that deletes its messages.
    pub async fn remove_race(&self, race: RaceId) -> Result<()> {
        self.write(keep_messages_of(Job::Race(race))).await?;
        self.delete_race(race).await
    }
}

/// Copies the messages of a game or race to a removal, which is due at once.
fn keep_messages_of(job: Job) -> Statement {
    let (table, _, id) = job.row();
    let sql = format!(
        "INSERT INTO removals (id, guild, channel, due_at, messages, answer_tokens)
         SELECT id, guild, channel, 0, messages, answer_tokens FROM {table} WHERE id = $1
         ON CONFLICT DO NOTHING"
    );
    sqlx::query(AssertSqlSafe(sql)).bind(id)
}

/// Returns the text that is appended to `answer_tokens`.
pub(super) fn stored_token(answer: Option<&AnswerToken>) -> String {
    answer.map(|answer| format!(" {}/{}", answer.token, answer.request)).unwrap_or_default()
}

fn read_token(stored: &str) -> Option<AnswerToken> {
    let (token, request) = stored.rsplit_once('/')?;
    Some(AnswerToken { request: RequestId(request.parse().ok()?), token: token.to_owned() })
}
