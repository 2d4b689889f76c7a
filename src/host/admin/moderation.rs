//! Carries out the commands of moderators and admins: bans, blocked words, and erasing records.

use std::sync::Arc;

use super::expulsions;
use crate::{
    host::{Caller, Error, Host, play::races},
    i18n::{Wording, markdown::escape},
    ids::{GuildId, PlayerId},
    pages::moderation::RunningRace,
    player::{Player, Restrictions},
    refusal::Reason,
    standings::ResultCounts,
    store::Job,
    words::{Blocklist, ListKind, normalize_text},
};

const MAX_BANS: usize = 500;
const MAX_BLOCKED_WORDS: usize = 500;
/// The most characters in a blocked word, which is enough to block any entry of a list.
const MAX_BLOCKED_WORD_LENGTH: usize = ListKind::Phrases.max_entry_chars();

#[derive(Clone)]
pub enum ModerationRefusal {
    TooManyBans,
    NotBanned(PlayerId),
    TooManyBlocked,
    NoWordToBlock,
    SeveralToBlock,
    NotBlocked(String),
    NothingToReset,
}

/// Bans a player, and takes them out of whatever is being played in the server. Refuses unless the
/// caller is a moderator, or if it would exceed `MAX_BANS`.
pub async fn ban(host: &Host, caller: &Caller, player: &Player) -> Result<(), Error> {
    let guild = authorize_and_register(host, caller).await?;
    let write = |restrictions: Arc<Restrictions>| async move {
        if restrictions.players.len() >= MAX_BANS && !restrictions.players.contains(&player.id) {
            return Err(ModerationRefusal::TooManyBans.into());
        }
        Ok(host.store.ban(guild, player).await?)
    };
    change_restrictions(host, guild, write).await?;
    expulsions::after_ban(host, caller, player.id).await
}

/// Lifts a player's ban. Refuses unless the caller is a moderator and the player is banned.
pub async fn unban(host: &Host, caller: &Caller, player: PlayerId) -> Result<(), Error> {
    let guild = authorize_and_register(host, caller).await?;
    let write = |restrictions: Arc<Restrictions>| async move {
        if !restrictions.players.contains(&player) {
            return Err(ModerationRefusal::NotBanned(player).into());
        }
        Ok(host.store.unban(guild, player).await?)
    };
    change_restrictions(host, guild, write).await
}

/// Blocks a word in the server, and has the waiting games that contain it dealt again. Returns the
/// word in its tidied form. Refuses unless the caller is a moderator and [`parse_word`] accepts the
/// word, or if it would exceed `MAX_BLOCKED_WORDS`.
pub async fn block(host: &Host, caller: &Caller, typed: &str) -> Result<String, Error> {
    let guild = authorize_and_register(host, caller).await?;
    let word = &parse_word(typed)?;
    let write = |restrictions: Arc<Restrictions>| async move {
        if restrictions.words.contains(word) {
            Ok(())
        } else if restrictions.words.count() >= MAX_BLOCKED_WORDS {
            Err(ModerationRefusal::TooManyBlocked.into())
        } else {
            Ok(host.store.block(guild, word.clone()).await?)
        }
    };
    change_restrictions(host, guild, write).await?;
    expulsions::after_block(host, caller).await?;
    Ok(word.clone())
}

/// Unblocks a word in the server. Returns the word in its tidied form. Refuses unless the caller is
/// a moderator and the word is blocked.
pub async fn unblock(host: &Host, caller: &Caller, typed: &str) -> Result<String, Error> {
    let guild = authorize_and_register(host, caller).await?;
    let word = &parse_word(typed)?;
    let write = |restrictions: Arc<Restrictions>| async move {
        if !restrictions.words.contains(word) {
            return Err(ModerationRefusal::NotBlocked(word.clone()).into());
        }
        for stored in host.store.blocked_words(guild).await? {
            if Blocklist::normalize(&stored) == Blocklist::normalize(word) {
                host.store.unblock(guild, stored).await?;
            }
        }
        Ok(())
    };
    change_restrictions(host, guild, write).await?;
    Ok(word.clone())
}

/// Returns the server's banned players and its blocked words. Only moderators may ask.
pub async fn overview(host: &Host, caller: &Caller) -> Result<(Vec<Player>, Vec<String>), Error> {
    let guild = caller.require_moderator()?;
    Ok((host.store.bans(guild).await?, host.store.blocked_words(guild).await?))
}

/// Lists the server's running races, beginning with the one that ends soonest. Only moderators may
/// ask.
pub async fn running_races(host: &Host, caller: &Caller) -> Result<Vec<RunningRace>, Error> {
    let mut running = host.store.running_races(caller.require_moderator()?).await?;
    running.sort_by_key(|stored| stored.race.ends_at);
    let mut races = Vec::new();
    for stored in running {
        let row = host.store.messages(Job::Race(stored.id)).await?;
        let link = match row.and_then(|row| row.messages.board) {
            Some(message) => stored.channel.link_to(Some(caller.guild), message),
            None => stored.channel.mention(),
        };
        races.push(RunningRace {
            link,
            starter: stored.known_starter(),
            ends_at: stored.race.ends_at,
        });
    }
    Ok(races)
}

/// Counts what [`reset`] would erase. Refuses if `player` is given and has no record.
pub async fn preview_reset(
    host: &Host,
    caller: &Caller,
    player: Option<PlayerId>,
) -> Result<ResultCounts, Error> {
    let counts = host.store.count_records(caller.require_admin()?, player).await?;
    // Resetting everyone is allowed with no results, because it also erases marathon records,
    // which can outlast every result.
    if counts.players == 0 && player.is_some() {
        return Err(ModerationRefusal::NothingToReset.into());
    }
    Ok(counts)
}

/// Erases one player's record in the caller's server, or everyone's if `player` is `None`. Only
/// admins may do this.
pub async fn reset(host: &Host, caller: &Caller, player: Option<PlayerId>) -> Result<(), Error> {
    caller.require_server()?;
    let guild = caller.require_admin()?;
    // Record expired games first, or they would add their results after the reset.
    host.store.expire_games_of(guild, caller.now).await?;
    match player {
        Some(player) => host.store.reset_player(guild, player).await?,
        None => host.store.reset_everyone(guild).await?,
    }
    Ok(())
}

/// Changes a server's bans or blocked words with `write`, then wakes its races' jobs so that
/// their messages are redrawn.
async fn change_restrictions<F: Future<Output = Result<(), Error>>>(
    host: &Host,
    guild: GuildId,
    write: impl FnOnce(Arc<Restrictions>) -> F,
) -> Result<(), Error> {
    host.restrictions.change(guild, write).await?;
    Ok(races::redraw_all(host, guild).await?)
}

/// Checks that the caller is a moderator, and makes sure that the store has a row for the
/// server. Without that row, data saved for the server would never be cleaned up.
async fn authorize_and_register(host: &Host, caller: &Caller) -> Result<GuildId, Error> {
    let guild = caller.require_moderator()?;
    host.servers.load_for_caller(caller).await?;
    Ok(guild)
}

/// Tidies a typed word to block or unblock. Refuses one that is empty, too long, or looks like
/// several words separated by commas or semicolons.
fn parse_word(typed: &str) -> Result<String, ModerationRefusal> {
    let word = normalize_text(typed);
    let fits = |text: &str| (1..=MAX_BLOCKED_WORD_LENGTH).contains(&text.chars().count());
    if !fits(&word) || !fits(&Blocklist::normalize(&word)) {
        Err(ModerationRefusal::NoWordToBlock)
    } else if word.contains([',', ';']) {
        Err(ModerationRefusal::SeveralToBlock)
    } else {
        Ok(word.into_owned())
    }
}

impl Reason for ModerationRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::TooManyBans => Wording::new("refuse-too-many-bans").number("limit", MAX_BANS),
            Self::NotBanned(player) => {
                Wording::new("refuse-not-banned").text("player", player.mention())
            }
            Self::TooManyBlocked => {
                Wording::new("refuse-too-many-blocked").number("limit", MAX_BLOCKED_WORDS)
            }
            Self::NoWordToBlock => {
                Wording::new("refuse-no-word-to-block").number("limit", MAX_BLOCKED_WORD_LENGTH)
            }
            Self::SeveralToBlock => Wording::new("refuse-several-to-block"),
            Self::NotBlocked(word) => {
                Wording::new("refuse-not-blocked").text("word", escape(&word))
            }
            Self::NothingToReset => Wording::new("refuse-nothing-to-reset"),
        }
    }
}
