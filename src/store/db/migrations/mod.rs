//! Brings a database of any earlier format up to date.

mod old_games;

use anyhow::{Context, Result};
use sqlx::{
    AnyConnection, SqlStr,
    migrate::{Migration, MigrationType, Migrator},
};

/// Each migration's name and SQL, in order. Never edit a released one, as its checksum is stored.
const MIGRATIONS: [(&str, &str); 16] = [
    ("first format", include_str!("0001_first_format.sql")),
    ("revisions and replaced lists", include_str!("0002_revisions_and_replaced_lists.sql")),
    ("matches and races", include_str!("0003_matches_and_races.sql")),
    ("moderation and fair play", include_str!("0004_moderation_and_fair_play.sql")),
    ("calendars and routines", include_str!("0005_calendars_and_routines.sql")),
    ("list changes", include_str!("0006_list_changes.sql")),
    ("language tips", include_str!("0007_language_tips.sql")),
    ("fair results", include_str!("0008_fair_results.sql")),
    ("safe defaults", include_str!("0009_safe_defaults.sql")),
    ("jobs and messages", include_str!("0010_jobs_and_messages.sql")),
    ("games in format 3", include_str!("0011_games_in_format_3.sql")),
    ("lobbies", include_str!("0012_lobbies.sql")),
    ("conversations", include_str!("0013_conversations.sql")),
    ("reminders and uptime", include_str!("0014_reminders_and_uptime.sql")),
    ("hidden lists", include_str!("0015_hidden_lists.sql")),
    ("entry results", include_str!("0016_entry_results.sql")),
];

pub const LATEST_FORMAT: usize = MIGRATIONS.len();
/// The number of the migration before which the games of earlier formats are converted.
const CONVERTS_OLD_GAMES: usize = 11;

/// Applies all that a database of the format `stored` lacks.
pub async fn upgrade(connection: &mut AnyConnection, stored: usize) -> Result<()> {
    if stored < CONVERTS_OLD_GAMES {
        migrate(connection, CONVERTS_OLD_GAMES - 1).await?;
        old_games::convert_all(connection).await.context("cannot convert the stored games")?;
    }
    migrate(connection, LATEST_FORMAT).await
}

/// Applies the missing SQL files up to and including number `format`.
pub async fn migrate(connection: &mut AnyConnection, format: usize) -> Result<()> {
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        Migration::new(version, name.into(), MigrationType::Simple, SqlStr::from_static(sql), false)
    };
    let migrations = (1..).zip(MIGRATIONS).take(format).map(migration).collect();
    let mut migrator = Migrator::with_migrations(migrations);
    // Another process that starts at the same time may have applied later ones already.
    migrator.set_ignore_missing(true);
    migrator.run(connection).await.context("cannot bring the database up to date")
}
