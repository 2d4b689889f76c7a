//! Reading a server's settings although parts of them are damaged.
//!
//! A part that cannot be read gets its default, and the next save writes that. So the log quotes
//! what was there, for the host to put back. Settings hold nothing about people.

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use sqlx::{Any, Decode, Row, Type, any::AnyRow};
use tracing::warn;

use crate::ids::GuildId;

/// A row of the table `guilds`.
pub struct SettingsRow<'a> {
    pub guild: GuildId,
    pub row: &'a AnyRow,
}

impl<'a> SettingsRow<'a> {
    /// Reads a column as it is stored. None if it is unset or damaged.
    pub fn plain<T: Decode<'a, Any> + Type<Any>>(&self, column: &str) -> Option<T> {
        let stored = self.row.try_get::<Option<T>, _>(column);
        stored.inspect_err(|error| self.log_damage(column, error)).ok().flatten()
    }

    /// Reads a column that only some values make sense in. None if it is unset or damaged.
    pub fn parsed<Stored, T>(&self, column: &str, parse: impl Fn(&Stored) -> Option<T>) -> Option<T>
    where
        Stored: Decode<'a, Any> + Type<Any> + std::fmt::Debug,
    {
        let stored: Stored = self.plain(column)?;
        let parsed = parse(&stored);
        if parsed.is_none() {
            self.log_damage(column, format_args!("{stored:?}"));
        }
        parsed
    }

    /// Reads a column of JSON, whose type must have a default for every field.
    pub fn json<T: DeserializeOwned + Default>(&self, column: &str) -> T {
        let Some(json) = self.plain::<String>(column) else { return T::default() };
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

/// Adds each of `fields` to the object at `path` in `kept`, if `kept` is still a `T` with it. A
/// field that is itself an object is taken apart in the same way.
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

/// Sets one field if that leaves a `T`, and returns whether it does.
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
