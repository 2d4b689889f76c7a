//! Stores races. Each racer's own games are stored as ordinary games.

use std::borrow::Cow;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use sqlx::{Connection, Row, any::AnyRow};

use super::board_messages::encode_token;
use crate::{
    calendar::Time,
    ids::{ChannelId, GuildId, PlayerId, RaceId, RequestId},
    store::{
        AnswerToken, LEASE, Place, SaveOutcome, Statement, Store, StoredGame,
        db::{
            columns::version_of,
            errors::parse_rows,
            stored_game::{FORMAT, parse_state},
        },
        results::{self, match_wins::FinishedMatch},
    },
    table::{EarlyEnd, Race},
};

/// The bit that marks a `PlayerId` as a pseudonym. No Discord id has it set before the year 2084.
const PSEUDONYM_BIT: u64 = 1 << 63;

/// A race with its id, channel and starter, as one row of `races` holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredRace {
    pub id: RaceId,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The player who started the race, or their pseudonym once they have asked to be forgotten.
    pub starter: PlayerId,
    pub race: Race,
    /// The time at which the race was ended. `None` until then, which may be a moment after its
    /// deadline.
    pub ended_at: Option<Time>,
}

impl StoredRace {
    pub fn is_running(&self, now: Time) -> bool {
        self.ended_at.is_none() && now < self.race.ends_at
    }

    /// Returns whether the player started this race, even after `/forget`, which must not free them
    /// from limits or a ban.
    pub fn was_started_by(&self, player: PlayerId) -> bool {
        [player, pseudonym(self.id, player)].contains(&self.starter)
    }

    /// Returns the starter's id, or `None` if they have asked to be forgotten.
    pub fn known_starter(&self) -> Option<PlayerId> {
        Some(self.starter).filter(|starter| starter.0 & PSEUDONYM_BIT == 0)
    }

    fn state_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&State { format: FORMAT, race: Cow::Borrowed(&self.race) })?)
    }
}

/// Hashes a race's and a player's ids into a number by which that race can recognize the player
/// without storing their id.
pub fn pseudonym(race: RaceId, player: PlayerId) -> PlayerId {
    let digest: [u8; 32] = Sha256::digest(Place::Race { race, player }.key()).into();
    PlayerId(u64::from_be_bytes(std::array::from_fn(|place| digest[place])) | PSEUDONYM_BIT)
}

/// The JSON in `races.state`.
#[derive(Serialize, Deserialize)]
struct State<'a> {
    format: u32,
    race: Cow<'a, Race>,
}

impl Store {
    /// Reads a race by its id, whether or not it has ended. An unreadable one is an error.
    pub async fn race(&self, id: RaceId) -> Result<Option<StoredRace>> {
        let query = sqlx::query("SELECT * FROM races WHERE id = $1").bind(id);
        query.fetch_optional(&self.pool).await?.as_ref().map(race_from_row).transpose()
    }

    /// Returns a server's races that have not been ended, skipping unreadable ones.
    pub async fn running_races(&self, guild: GuildId) -> Result<Vec<StoredRace>> {
        let query = sqlx::query("SELECT * FROM races WHERE guild = $1 AND is_over = 0").bind(guild);
        Ok(parse_rows(&query.fetch_all(&self.pool).await?, race_from_row))
    }

    /// Returns a channel's races that have ended or will end after `time`, skipping unreadable
    /// ones.
    pub async fn races_ending_after(
        &self,
        channel: ChannelId,
        time: Time,
    ) -> Result<Vec<StoredRace>> {
        let query = sqlx::query("SELECT * FROM races WHERE channel = $1 AND ends_at > $2");
        let rows = query.bind(channel).bind(time.0).fetch_all(&self.pool).await?;
        Ok(parse_rows(&rows, race_from_row))
    }

    /// Returns the races that a player has started, in every server, skipping unreadable ones.
    pub async fn races_started_by(&self, player: PlayerId) -> Result<Vec<StoredRace>> {
        let query = sqlx::query("SELECT * FROM races WHERE starter = $1").bind(player);
        Ok(parse_rows(&query.fetch_all(&self.pool).await?, race_from_row))
    }

    /// Inserts a race. `previous` is the race whose `Play again` started it. Returns `Conflict` if
    /// `request` or `previous` has already started a race.
    ///
    /// The race's job is due after one `LEASE`, and posts the race's message if the response has
    /// not.
    pub async fn insert_race(
        &self,
        stored: &StoredRace,
        request: RequestId,
        previous: Option<RaceId>,
        answer: Option<&AnswerToken>,
    ) -> Result<SaveOutcome> {
        let query = insert_statement(stored, request, previous, answer)?;
        Ok(SaveOutcome::from_rows(self.write(query).await?))
    }

    /// Looks for a race that was started by `request`, or by `Play again` on `previous`, and
    /// returns the id of the request that started it.
    pub async fn find_starting_request(
        &self,
        request: RequestId,
        previous: Option<RaceId>,
    ) -> Result<Option<RequestId>> {
        let query =
            sqlx::query_scalar("SELECT request FROM races WHERE request = $1 OR previous = $2");
        Ok(query.bind(request).bind(previous.map(|race| race.0)).fetch_optional(&self.pool).await?)
    }

    /// Ends a race and records the results of its racers' unfinished games, after which no racer's
    /// move is saved. `cause` says why those games end. Returns `Conflict` if the race had already
    /// ended.
    ///
    /// The race's job is due after one `LEASE`, in case the podium has not been posted by then.
    pub async fn end_race(
        &self,
        stored: &StoredRace,
        cause: EarlyEnd,
        now: Time,
    ) -> Result<SaveOutcome> {
        let mut writer = self.writer().await?;
        let mut transaction = writer.begin().await?;
        let end = sqlx::query(
            "UPDATE races SET is_over = 1, ends_at = $2, due_at = $4, state = $3
             WHERE id = $1 AND is_over = 0",
        );
        let end = end.bind(stored.id).bind(now.0).bind(stored.state_json()?).bind((now + LEASE).0);
        let ended = end.execute(&mut *transaction).await?.rows_affected();
        let close = sqlx::query(
            "UPDATE games SET is_over = 1 WHERE race = $1 AND is_over = 0
             RETURNING id, guild, channel, revision, state",
        );
        let rows = close.bind(stored.id).fetch_all(&mut *transaction).await?;
        let mut unfinished = parse_rows(&rows, StoredGame::from_row);
        // Players' rows are always locked in order of id, which prevents deadlocks.
        unfinished.sort_by_key(|game| game.table.starter);
        for game in &mut unfinished {
            game.table.end_early(cause);
            results::record(&mut transaction, game).await?;
        }
        transaction.commit().await?;
        Ok(SaveOutcome::from_rows(ended))
    }

    /// Saves a running race that has been given more time. Returns `Conflict` if it has ended. Its
    /// job finds the new deadline when it comes due at the old one.
    pub async fn extend_race(&self, stored: &StoredRace) -> Result<SaveOutcome> {
        let query =
            sqlx::query("UPDATE races SET ends_at = $2, state = $3 WHERE id = $1 AND is_over = 0");
        let query = query.bind(stored.id).bind(stored.race.ends_at.0).bind(stored.state_json()?);
        Ok(SaveOutcome::from_rows(self.write(query).await?))
    }

    /// Records the winners of a race that has ended. Recording them again changes nothing.
    pub async fn record_race_wins(&self, stored: &StoredRace, winners: &[PlayerId]) -> Result<()> {
        let StoredRace { id, guild, channel, ended_at, .. } = *stored;
        let Some(ended_at) = ended_at else { return Ok(()) };
        let finished = FinishedMatch { id: id.0, guild, channel, winners, ended_at };
        finished.record_wins(&mut **self.writer().await?).await
    }

    /// Deletes a race with its racers' games and exclusions. Unlike [`Self::remove_race`], it
    /// leaves the race's messages in Discord.
    pub async fn delete_race(&self, id: RaceId) -> Result<()> {
        self.write_each(
            id,
            &[
                "DELETE FROM games WHERE race = $1",
                "DELETE FROM race_exclusions WHERE race = $1",
                "DELETE FROM races WHERE id = $1",
            ],
        )
        .await
    }
}

/// Builds the statement that inserts a race, with the arguments of [`Store::insert_race`].
pub(super) fn insert_statement(
    stored: &StoredRace,
    request: RequestId,
    previous: Option<RaceId>,
    answer: Option<&AnswerToken>,
) -> Result<Statement> {
    let query = sqlx::query(
        "INSERT INTO races
             (id, guild, channel, starter, request, previous, list_version, ends_at, is_over,
              due_at, state, answer_tokens)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0, $9, $10, $11) ON CONFLICT DO NOTHING",
    )
    .bind(stored.id)
    .bind(stored.guild)
    .bind(stored.channel)
    .bind(stored.starter)
    .bind(request)
    .bind(previous.map(|race| race.0))
    .bind(version_of(&stored.race.setup.list))
    .bind(stored.race.ends_at.0)
    .bind((stored.race.started_at() + LEASE).0)
    .bind(stored.state_json()?)
    .bind(encode_token(answer));
    Ok(query)
}

fn race_from_row(row: &AnyRow) -> Result<StoredRace> {
    let id: RaceId = row.try_get("id")?;
    let state = parse_state("race", row, |state: &State| state.format)?;
    let is_over = row.try_get::<i64, _>("is_over")? != 0;
    Ok(StoredRace {
        id,
        guild: row.try_get("guild")?,
        channel: row.try_get("channel")?,
        starter: row.try_get("starter")?,
        race: state.race.into_owned(),
        ended_at: is_over.then_some(Time(row.try_get("ends_at")?)),
    })
}
