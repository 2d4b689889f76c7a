//! Stores lobbies, and replaces one with the game or race that it starts.

use std::borrow::Cow;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sqlx::{Connection, Row, any::AnyRow};

use super::{
    board_messages::{encode_token, insert_removal},
    insert_follow_up, racers, races,
};
use crate::{
    calendar::Time,
    ids::{ChannelId, GameId, GuildId, PlayerId, RequestId},
    lobby::Lobby,
    player::Player,
    store::{
        AnswerToken, Job, LEASE, SaveOutcome, Statement, Store, StoredGame, StoredRace,
        db::{
            errors::Damaged,
            stored_game::{FORMAT, parse_state, player_pattern},
        },
        jobs::wake_autoplay,
    },
};

/// A lobby with its id and location, as one row of `lobbies` holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredLobby {
    /// The lobby's id. It is a `GameId` because buttons and keepers refer to a lobby as to a game.
    pub id: GameId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The parent of `channel`, if that is a thread.
    pub parent: Option<ChannelId>,
    pub lobby: Lobby,
    /// The latest request applied, which must not be applied twice if it reaches two processes.
    pub last_request: RequestId,
}

/// What a lobby has started.
#[derive(Clone, Copy)]
pub enum Started<'a> {
    Game(&'a StoredGame),
    /// A race, with the players who were kicked from the lobby and so may not play in it.
    Race(&'a StoredRace, &'a [Player]),
}

/// The JSON in `lobbies.state`.
#[derive(Serialize, Deserialize)]
struct State<'a> {
    format: u32,
    parent: Option<ChannelId>,
    lobby: Cow<'a, Lobby>,
    last_request: RequestId,
}

impl StoredLobby {
    fn state_json(&self) -> Result<String> {
        let Self { parent, last_request, .. } = *self;
        let lobby = Cow::Borrowed(&self.lobby);
        Ok(serde_json::to_string(&State { format: FORMAT, parent, lobby, last_request })?)
    }

    /// Parses a row of `lobbies`. An unreadable row fails with `Damaged`.
    fn from_row(row: &AnyRow) -> Result<Self> {
        let id: GameId = row.try_get("id")?;
        let State { parent, lobby, last_request, .. } =
            parse_state("lobby", row, |state: &State| state.format)?;
        if lobby.revision != row.try_get::<i64, _>("revision")? {
            return Err(Damaged(format!("lobby {id} contradicts itself")).into());
        }
        let (guild, channel) = (row.try_get("guild")?, row.try_get("channel")?);
        Ok(Self { id, guild, channel, parent, lobby: lobby.into_owned(), last_request })
    }
}

impl Store {
    /// Reads a lobby by its id, whether it is open or not.
    pub async fn lobby(&self, id: GameId) -> Result<Option<StoredLobby>> {
        let query = sqlx::query("SELECT * FROM lobbies WHERE id = $1").bind(id);
        query.fetch_optional(&self.pool).await?.as_ref().map(StoredLobby::from_row).transpose()
    }

    pub async fn open_lobby_in(&self, channel: ChannelId) -> Result<Option<StoredLobby>> {
        let query = sqlx::query("SELECT * FROM lobbies WHERE open_in = $1").bind(channel);
        query.fetch_optional(&self.pool).await?.as_ref().map(StoredLobby::from_row).transpose()
    }

    /// Returns the channels whose open lobby has a player as its opener, a member or someone
    /// kicked. If `guild` is `None`, it searches all servers.
    pub async fn channels_with_lobby_of(
        &self,
        player: PlayerId,
        guild: Option<GuildId>,
    ) -> Result<Vec<ChannelId>> {
        let query = sqlx::query(
            "SELECT channel FROM lobbies WHERE guild = COALESCE($2, guild) AND state LIKE $1",
        );
        let query = query.bind(player_pattern(player)).bind(guild.map(|guild| guild.0 as i64));
        self.fetch_ids(query).await
    }

    /// Inserts a new lobby. Returns `Conflict` if its channel has an open one.
    ///
    /// After this and after every change, the lobby's job is due in one `LEASE`. That job updates
    /// the message if the response has not, and then waits for the lobby to lapse.
    pub async fn insert_lobby(
        &self,
        stored: &StoredLobby,
        answer: Option<&AnswerToken>,
        now: Time,
    ) -> Result<SaveOutcome> {
        let query = sqlx::query(
            "INSERT INTO lobbies (id, guild, channel, open_in, revision, state, due_at, answer_tokens)
             VALUES ($1, $2, $3, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING",
        )
        .bind(stored.id)
        .bind(stored.guild)
        .bind(stored.channel)
        .bind(stored.lobby.revision)
        .bind(stored.state_json()?)
        .bind((now + LEASE).0)
        .bind(encode_token(answer));
        Ok(SaveOutcome::from_rows(self.write(query).await?))
    }

    /// Saves a lobby's next revision, and wakes autoplay if it has closed. Returns `Conflict`
    /// unless the stored lobby has the previous revision.
    pub async fn update_lobby(
        &self,
        stored: &StoredLobby,
        answer: Option<&AnswerToken>,
        now: Time,
    ) -> Result<SaveOutcome> {
        let update = update_statement(stored, answer, now)?;
        if stored.lobby.is_open() {
            return Ok(SaveOutcome::from_rows(self.write(update).await?));
        }
        self.end_lobby(stored.guild, vec![update]).await
    }

    /// Saves a closed lobby and the game or race that it started in one transaction, so that a
    /// crash leaves either the open lobby or the game. Returns `Conflict` if either cannot be
    /// saved.
    pub async fn start_from_lobby(
        &self,
        stored: &StoredLobby,
        started: Started<'_>,
        now: Time,
    ) -> Result<SaveOutcome> {
        let mut statements = vec![update_statement(stored, None, now)?];
        match started {
            Started::Game(game) => statements.push(insert_follow_up(game)?),
            Started::Race(race, kicked) => {
                statements.push(races::insert_statement(race, stored.last_request, None, None)?);
                statements.extend(kicked.iter().map(|it| racers::exclusion(race.id, it.id)));
            }
        }
        self.end_lobby(stored.guild, statements).await
    }

    /// Deletes a channel's open lobby, schedules a job to delete its message, and wakes autoplay.
    /// Returns its id, or `None` if there was none.
    pub async fn remove_lobby_in(&self, channel: ChannelId) -> Result<Option<GameId>> {
        let find = sqlx::query_as("SELECT id, guild FROM lobbies WHERE open_in = $1");
        let found: Option<(GameId, GuildId)> =
            find.bind(channel).fetch_optional(&self.pool).await?;
        let Some((id, guild)) = found else { return Ok(None) };
        let delete = sqlx::query("DELETE FROM lobbies WHERE id = $1").bind(id);
        let saved = self.end_lobby(guild, vec![insert_removal(Job::Lobby(id)), delete]).await?;
        Ok((saved == SaveOutcome::Saved).then_some(id))
    }

    /// Executes the statements that end a lobby, and wakes its server's autoplay, in one
    /// transaction. Returns `Conflict` and writes nothing unless each statement changes a row.
    async fn end_lobby(&self, guild: GuildId, statements: Vec<Statement>) -> Result<SaveOutcome> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        for statement in statements {
            if statement.execute(&mut *transaction).await?.rows_affected() == 0 {
                return Ok(SaveOutcome::Conflict);
            }
        }
        wake_autoplay(guild).execute(&mut *transaction).await?;
        transaction.commit().await?;
        Ok(SaveOutcome::Saved)
    }
}

/// Builds the statement that saves a lobby if the stored one has the previous revision.
fn update_statement(
    stored: &StoredLobby,
    answer: Option<&AnswerToken>,
    now: Time,
) -> Result<Statement> {
    let query = sqlx::query(
        "UPDATE lobbies SET revision = $2, open_in = $3, state = $4, due_at = $5,
             answer_tokens = answer_tokens || $6
         WHERE id = $1 AND revision = $2 - 1",
    );
    Ok(query
        .bind(stored.id)
        .bind(stored.lobby.revision)
        .bind(stored.lobby.is_open().then_some(stored.channel.0 as i64))
        .bind(stored.state_json()?)
        .bind((now + LEASE).0)
        .bind(encode_token(answer)))
}
