//! Reads a server's settings even if parts of them are damaged.
//!
//! An unreadable part gets its default, which the next save writes over it. The log therefore
//! quotes the stored value, so that the operator can restore it. Settings hold no personal data.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sqlx::{Any, Decode, Row, Type, any::AnyRow};
use tracing::warn;

use crate::ids::GuildId;

/// A row of the `guilds` table, whose readers log a damaged column instead of failing.
pub struct SettingsRow<'a> {
    pub guild: GuildId,
    pub row: &'a AnyRow,
}

impl<'a> SettingsRow<'a> {
    /// Reads a column's value. Returns `None` if it is NULL or damaged.
    pub fn read_value<T: Decode<'a, Any> + Type<Any>>(&self, column: &str) -> Option<T> {
        let stored = self.row.try_get::<Option<T>, _>(column);
        stored.inspect_err(|error| self.log_damage(column, error)).ok().flatten()
    }

    /// Reads a column and converts it with `parse`. Returns `None` if it is NULL or damaged, which
    /// includes a value that `parse` rejects.
    pub fn read_parsed<Stored, T>(
        &self,
        column: &str,
        parse: impl Fn(&Stored) -> Option<T>,
    ) -> Option<T>
    where
        Stored: Decode<'a, Any> + Type<Any> + std::fmt::Debug,
    {
        let stored: Stored = self.read_value(column)?;
        let parsed = parse(&stored);
        if parsed.is_none() {
            self.log_damage(column, format_args!("{stored:?}"));
        }
        parsed
    }

    /// Reads a JSON column, keeping its readable fields and using defaults for the rest. `T` must
    /// have a default for every field.
    pub fn read_json<T: DeserializeOwned + Default>(&self, column: &str) -> T {
        let Some(json) = self.read_value::<String>(column) else { return T::default() };
        serde_json::from_str(&json).unwrap_or_else(|error| {
            self.log_damage(column, format_args!("{error}, in {json:?}"));
            let mut kept = Value::Object(Map::new());
            keep_readable::<T>(&mut kept, &[], serde_json::from_str(&json).unwrap_or_default());
            T::deserialize(kept).unwrap_or_default()
        })
    }

    fn log_damage(&self, column: &str, cause: impl std::fmt::Display) {
        warn!("the setting {column} of server {} cannot be read in full: {cause}", self.guild);
    }
}

/// Adds each of `fields` to the object at `path` in `kept`, unless `kept` would then fail to
/// deserialize as `T`. A rejected field that is an object is retried field by field.
fn keep_readable<T: DeserializeOwned>(kept: &mut Value, path: &[&str], fields: Map<String, Value>) {
    for (name, value) in fields {
        if try_field::<T>(kept, path, &name, value.clone()) {
            continue;
        }
        if let Value::Object(inner) = value
            && try_field::<T>(kept, path, &name, Value::Object(Map::new()))
        {
            keep_readable::<T>(kept, &[path, &[&name]].concat(), inner);
        }
    }
}

/// Sets one field of the object at `path` if `kept` then still deserializes as `T`. Returns whether
/// the field was set.
fn try_field<T: DeserializeOwned>(
    kept: &mut Value,
    path: &[&str],
    name: &str,
    value: Value,
) -> bool {
    let mut trial = kept.clone();
    let object = path.iter().fold(&mut trial, |object, step| &mut object[step]);
    object[name] = value;
    let is_readable = T::deserialize(&trial).is_ok();
    if is_readable {
        *kept = trial;
    }
    is_readable
}
