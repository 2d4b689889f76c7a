//! Sets up servers whose recap is due. The real program's clock cannot be set, so each server gets
//! a time zone in which the recap hour has passed.

use std::time::SystemTime;

use serde_json::json;

use super::{Bot, Channel, Database, until};

const HOUR: u64 = 3_600_000;

impl Bot {
    /// Returns a stopped bot with `count` servers whose recap is due, and a channel in each.
    pub async fn with_recaps_due(count: u64) -> (Self, Vec<Channel>) {
        let mut bot = Self::idle().await;
        let channels: Vec<Channel> = (0..count).map(Channel::in_server).collect();
        bot.start(&[]).await;
        bot.process = None;
        owe_recaps(&bot.database, &channels).await;
        (bot, channels)
    }

    /// Counts the servers whose due recap the bot has recorded as done.
    pub async fn settled_recaps(&self) -> u64 {
        let settled = "guilds JOIN daily_words ON guild = id AND day = recap_day";
        self.database.count(settled).await as u64
    }

    pub async fn until_recaps_are_settled(&self, count: u64) {
        until("the recaps to be settled", async || self.settled_recaps().await == count).await;
    }
}

/// Inserts a server with a due recap for each channel. In each, the local time is just past noon,
/// the recap hour is ten, and Ana found yesterday's word, OTTER.
async fn owe_recaps(database: &Database, channels: &[Channel]) {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as u64;
    let yesterday = now / (24 * HOUR) - 1;
    let hours_behind = (now / HOUR % 24) as i64 - 12;
    let calendar =
        json!({ "zone": format!("Etc/GMT{hours_behind:+}"), "held": null, "excused": [] });
    let word = json!({ "list": { "builtin": "animals" }, "secret": { "text": "OTTER" } });
    let mut sql = String::from("BEGIN;");
    for channel in channels {
        let guild = channel.guild.unwrap();
        let routine = json!({ "autoplay": false, "recap_since": now - 24 * HOUR });
        let routines = json!({ "channels": { channel.id.to_string(): routine }, "recap_hour": 10, "discord_locale": "en" });
        sql += &format!(
            "INSERT INTO guilds (id, calendar, routines, recap_due_at) VALUES ({guild}, '{calendar}', '{routines}', 0);
             INSERT INTO daily_words VALUES ({guild}, {yesterday}, 0, '{word}');
             INSERT INTO players (id, guild, name) VALUES (1001, {guild}, 'Ana');
             INSERT INTO results (player, guild, ended_at, game_id, game, daily, won, points, misses)
                 VALUES (1001, {guild}, 0, 0, 'ghost', {yesterday}, 1, 3, 0);"
        );
    }
    database.run(&(sql + "COMMIT")).await;
}
