//! A game together with its id and location, and the JSON in which it is stored.

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use sqlx::{Row, any::AnyRow};

use super::errors::Damaged;
use crate::{
    calendar::{Day, Time},
    games::Occasion,
    ids::{ChannelId, GameId, GuildId, PlayerId, RaceId, RequestId},
    table::Table,
};

/// The current format number of the JSON in `games.state` and `races.state`.
pub const FORMAT: u32 = 3;
const MAX_APPLIED_REQUESTS: usize = 4;

/// A location that holds at most one game: a channel, a player's daily word, a player's part in a
/// race, or a player's practice in a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    Channel(ChannelId),
    Daily { guild: GuildId, player: PlayerId, day: Day },
    Race { race: RaceId, player: PlayerId },
    Practice { guild: GuildId, player: PlayerId },
}

impl Place {
    /// Returns the place of a player's game on the given occasion.
    pub fn of(occasion: Occasion, guild: GuildId, channel: ChannelId, player: PlayerId) -> Self {
        match occasion {
            Occasion::Shared => Self::Channel(channel),
            Occasion::Daily(day) => Self::Daily { guild, player, day },
            Occasion::Race { race } => Self::Race { race, player },
            Occasion::Practice => Self::Practice { guild, player },
        }
    }

    /// Returns the place's text in the `games.place` column. Only a channel's has no slash, which
    /// some queries rely on.
    pub(in crate::store) fn key(self) -> String {
        match self {
            Self::Channel(channel) => channel.to_string(),
            Self::Daily { guild, player, day } => format!("{guild}/{player}/{}", day.0),
            Self::Race { race, player } => format!("race/{race}/{player}"),
            Self::Practice { guild, player } => format!("practice/{guild}/{player}"),
        }
    }
}

/// A table with its id and location, as one row of `games` holds it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub place: Place,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub table: Table,
    /// The ids of the latest requests applied, newest first. They keep a request that reaches two
    /// processes from being applied twice.
    pub applied_requests: Vec<RequestId>,
}

/// Returns a `LIKE` pattern that matches the JSON of the games that a player took part in. Their id
/// is a key in the game's map of names.
pub fn player_pattern(player: PlayerId) -> String {
    format!("%\"{player}\":%")
}

/// The JSON in `games.state`.
#[derive(Serialize, Deserialize)]
pub struct State<T, R> {
    pub format: u32,
    pub table: T,
    /// The game's `applied_requests`.
    pub receipts: R,
}

/// The part of that JSON which every format has.
#[derive(Deserialize)]
struct FormatOnly {
    format: u32,
}

/// Parses the JSON in the `state` column of a game, a race or a lobby, which errors call `kind`.
/// Unreadable JSON fails with `Damaged`, and a newer format with an ordinary error, so that such a
/// row is never deleted.
pub(in crate::store) fn parse_state<T: DeserializeOwned>(
    kind: &str,
    row: &AnyRow,
    format_of: fn(&T) -> u32,
) -> Result<T> {
    let id: i64 = row.try_get("id")?;
    let json: String = row.try_get("state")?;
    let parsed = serde_json::from_str(&json);
    let format = match &parsed {
        Ok(state) => format_of(state),
        Err(_) => serde_json::from_str(&json).map_or(FORMAT, |FormatOnly { format }| format),
    };
    ensure!(format <= FORMAT, "{kind} {id} has format {format}, from a newer ghostword");
    // Leave out serde's error message, which may quote a secret.
    parsed.map_err(|error| {
        Damaged(format!("{kind} {id} is unreadable at byte {}", error.column())).into()
    })
}

impl StoredGame {
    /// Wraps a table that is played in `channel`, and works out its place.
    pub fn new(id: GameId, guild: GuildId, channel: ChannelId, table: Table) -> Self {
        let place = Place::of(table.setup.occasion, guild, channel, table.starter);
        Self { id, place, guild, channel, table, applied_requests: Vec::new() }
    }

    pub fn has_applied(&self, request: RequestId) -> bool {
        self.applied_requests.contains(&request)
    }

    /// Notes that a request has been applied. Only the latest `MAX_APPLIED_REQUESTS` are kept.
    pub fn record_applied(&mut self, request: RequestId) {
        self.applied_requests.insert(0, request);
        self.applied_requests.truncate(MAX_APPLIED_REQUESTS);
    }

    /// Returns the time at which the turn runs out or the idle match ends, if either applies.
    /// Where the bot could not announce a skip, the turn is left for the next move to end.
    pub fn deadline(&self) -> Option<Time> {
        self.table.deadline.filter(|_| !self.guild.lacks_bot()).or(self.table.idle_deadline())
    }

    /// Returns the stored game for the match's next round, with the same place and applied
    /// requests.
    pub fn next_round(&self, id: GameId, table: Table) -> Self {
        Self { id, table, applied_requests: self.applied_requests.clone(), ..*self }
    }

    /// Serializes the game for the `games.state` column.
    pub(in crate::store) fn state_json(&self) -> Result<String> {
        let state = State { format: FORMAT, table: &self.table, receipts: &self.applied_requests };
        Ok(serde_json::to_string(&state)?)
    }

    /// Parses a row of `games`. It fails as [`parse_state`] does.
    pub(in crate::store) fn from_row(row: &AnyRow) -> Result<Self> {
        let id: GameId = row.try_get("id")?;
        let State::<Table, _> { table, receipts, .. } =
            parse_state("game", row, |state: &State<_, _>| state.format)?;
        // If the JSON and the column disagree on the revision, every later save would conflict.
        if table.revision != row.try_get::<i64, _>("revision")? {
            return Err(Damaged(format!("game {id} contradicts itself")).into());
        }
        let game = Self::new(id, row.try_get("guild")?, row.try_get("channel")?, table);
        Ok(Self { applied_requests: receipts, ..game })
    }
}
