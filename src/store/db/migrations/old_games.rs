//! Converts the JSON of the games that formats 1 and 2 stored to format 3. No other code knows
//! those formats.

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use sqlx::{AnyConnection, Connection, Row};
use tracing::warn;

use crate::{
    games::{Game, RoundResult, Sides},
    ids::{GameId, RequestId},
    store::db::stored_game::State,
    table::Table,
};

/// How many games are held in memory, and written in one transaction.
const BATCH_SIZE: i64 = 200;

type Object = Map<String, Value>;

/// Converts every stored game of an earlier format. It can be interrupted and run again, even by
/// two processes at once. A damaged game stays as it is, and is ended when someone next plays in
/// its place.
pub async fn convert_all(connection: &mut AnyConnection) -> Result<()> {
    let mut last_id = GameId(i64::MIN);
    loop {
        let batch = sqlx::query("SELECT id, state FROM games WHERE id > $1 ORDER BY id LIMIT $2");
        let rows = batch.bind(last_id).bind(BATCH_SIZE).fetch_all(&mut *connection).await?;
        if rows.is_empty() {
            return Ok(());
        }
        let mut transaction = connection.begin().await?;
        for row in rows {
            last_id = row.try_get("id")?;
            let old: String = row.try_get("state").unwrap_or_default();
            match convert(&old) {
                Ok(Some(new)) => {
                    let update =
                        sqlx::query("UPDATE games SET state = $3 WHERE id = $1 AND state = $2");
                    update.bind(last_id).bind(old).bind(new).execute(&mut *transaction).await?;
                }
                Ok(None) => {}
                // The error is left out, because it may quote the secret.
                Err(_) => warn!("game {last_id} is damaged, and cannot be converted"),
            }
        }
        transaction.commit().await?;
    }
}

/// Returns a game's JSON in format 3, or `None` if it needs no conversion.
fn convert(json: &str) -> Result<Option<String>> {
    let State::<Object, Vec<RequestId>> { format, mut table, receipts } =
        serde_json::from_str(json)?;
    match format {
        1 => {
            split_wheel_rounds(&mut table)?;
            turn_last_miss_into_cooldown(&mut table)?;
        }
        2 => store_old_points(&mut table)?,
        _ => return Ok(None),
    }
    let table: Table = serde_json::from_value(table.into())?;
    Ok(Some(serde_json::to_string(&State { format: 3, table, receipts })?))
}

/// Format 1 kept all of a wheel's rounds in one game. This leaves the round in play there, which is
/// the first unsolved one or else the last, and makes a group's other rounds its match.
fn split_wheel_rounds(table: &mut Object) -> Result<()> {
    let mut game: Object = field(table, "game")?;
    let Some(Value::Object(wheel)) = game.remove("wheel") else { return Ok(()) };
    let game_of = |round: &Value| -> Result<Game> {
        let mut wheel = wheel.clone();
        wheel.insert("round".into(), round.clone());
        Ok(serde_json::from_value(json!({ "wheel": wheel }))?)
    };

    let rounds: Vec<Value> = field(&wheel, "rounds")?;
    let games = rounds.iter().map(game_of).collect::<Result<Vec<Game>>>()?;
    let results: Vec<RoundResult> =
        games.iter().map(|game| game.result(&Sides::default())).collect();
    let last = rounds.len().checked_sub(1).context("it has no rounds")?;
    let current = results.iter().position(|result| result.solver().is_none()).unwrap_or(last);

    table.insert("game".into(), json!(games[current]));
    if wheel.get("soloist").is_none_or(Value::is_null) {
        let upcoming: Vec<_> = games[current + 1..].iter().map(Game::secret).collect();
        let match_state = json!({
            "length": { "rounds": rounds.len() },
            "earlier": results[..current],
            "upcoming": upcoming,
            "begun_at": field::<Value>(table, "moved_at")?,
            "record": 0,
            // Format 1 recorded no results before the last round had ended.
            "has_unrecorded_rounds": true,
        });
        table.insert("rounds".into(), match_state);
    }
    Ok(())
}

/// Format 1 stored only who had just missed. Their cooldown begins at the time of the last move.
fn turn_last_miss_into_cooldown(table: &mut Object) -> Result<()> {
    if let Some(player) = table.remove("just_missed").filter(|player| !player.is_null()) {
        let missed_at: Value = field(table, "moved_at")?;
        table.insert("rests".into(), json!([[player, missed_at]]));
    }
    Ok(())
}

/// Format 2 computed points each time, by an earlier rule. This stores with each finished word the
/// points that it had when it was played.
fn store_old_points(table: &mut Object) -> Result<()> {
    if let Some(Value::Object(match_state)) = table.get_mut("rounds") {
        let mut earlier: Vec<RoundResult> = field(match_state, "earlier")?;
        for round in &mut earlier {
            apply_old_rule(round);
        }
        match_state.insert("earlier".into(), json!(earlier));
    }
    let parsed: Table = serde_json::from_value(table.clone().into())?;
    if parsed.game.is_over() {
        let mut result = parsed.game.result(parsed.sides());
        // Under the earlier rule a right answer found no letters.
        for score in result.scores.iter_mut().filter(|score| score.won) {
            score.letters -= parsed.game.count_unguessed_letters() as i64;
        }
        apply_old_rule(&mut result);
        table.insert("stored_result".into(), json!(result));
    }
    Ok(())
}

/// Sets a round's points by format 2's rule: a guessed letter gave 1, finishing with at most two
/// hints in all gave 3, and a hint cost 1.
fn apply_old_rule(round: &mut RoundResult) {
    let for_finishing = if round.hints() <= 2 { 3 } else { 0 };
    for score in &mut round.scores {
        score.points = score.letters + i64::from(score.won) * for_finishing - score.hints;
    }
}

/// Deserializes one field of a JSON object, and fails if it is missing.
fn field<T: DeserializeOwned>(object: &Object, name: &str) -> Result<T> {
    Ok(T::deserialize(object.get(name).with_context(|| format!("it has no {name}"))?)?)
}
