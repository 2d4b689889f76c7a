//! Deals secrets from each server's decks, so that none repeats until its list is used up.

use std::sync::Arc;

use anyhow::Context;

use crate::{
    calendar::Time,
    games::DailyDraw,
    host::{
        Error, Host,
        state::{
            exclusions::{Exclusions, ReservedWords},
            servers::Server,
            word_lists::Cost,
        },
    },
    ids::GuildId,
    store::{DailyWord, SaveOutcome, StoredDeck},
    words::{Blocklist, Deck, DrawRequest, Entry, ListId, ListRefusal, Pool, WordList},
};

/// Reads from the store the secrets that the server's daily word and running races reserve.
pub async fn reserved_words(
    host: &Host,
    guild: GuildId,
    server: &Server,
    now: Time,
) -> Result<ReservedWords, Error> {
    Ok(ReservedWords::read(&host.store, guild, &server.settings.calendar, now).await?)
}

/// Returns the secrets that no game in the server may pick now: the blocked and the reserved ones.
pub async fn blocked_and_reserved(
    host: &Host,
    guild: GuildId,
    server: &Server,
    now: Time,
) -> Result<Exclusions, Error> {
    let reserved = reserved_words(host, guild, server, now).await?.all();
    Ok(Exclusions { restrictions: host.restrictions.for_server(guild), reserved, deck: None })
}

/// Deals secrets that are neither blocked nor in `reserved`, and refuses if there are none.
///
/// If `draw.marks_as_played` is set, this advances and saves the server's deck. Otherwise it
/// picks at random and saves nothing.
pub async fn deal(
    host: &Host,
    guild: GuildId,
    id: &ListId,
    draw: DrawRequest,
    reserved: Arc<Blocklist>,
) -> Result<Vec<Entry>, Error> {
    let exclusions =
        Exclusions { restrictions: host.restrictions.for_server(guild), reserved, deck: None };
    // Blocked words make a deal slow, because even one can occur in every phrase of a list.
    let is_slow =
        draw.tier.is_some() || draw.min_letters > 0 || exclusions.restrictions.words.count() > 0;
    let name = id.name().to_owned();
    if draw.marks_as_played {
        let deal = move |deck: &mut Deck, list: &WordList| {
            let secrets = exclusions.with_pool(list, |pool| deck.deal(pool, draw));
            refuse_if_empty(secrets, list, &exclusions, &name)
        };
        return change_deck(host, guild, id, is_slow, deal).await;
    }

    let deck = current_deck(host, guild, id).await?;
    let cost = if is_slow || deck.is_some() { Cost::Heavy } else { Cost::Light };
    let exclusions = Exclusions { deck, ..exclusions };
    let mut rng = host.rng.fork();
    let sample = move |list: &WordList| {
        let secrets = exclusions.with_pool(list, |pool| Deck::sample(pool, draw, &mut rng));
        refuse_if_empty(secrets, list, &exclusions, &name)
    };
    Ok(host.word_lists.with_list(guild, id, cost, sample).await??)
}

/// Returns the server's deck for a list. `None` if the server has not dealt from that list yet.
pub async fn current_deck(host: &Host, guild: GuildId, id: &ListId) -> Result<Option<Deck>, Error> {
    Ok(host.store.deck(guild, id).await?.map(|stored| stored.deck))
}

/// Marks a secret as drawn in the server's deck and saves the deck. This is for a secret that a
/// game picked by itself instead of being dealt it.
pub async fn mark_drawn(
    host: &Host,
    guild: GuildId,
    id: &ListId,
    secret: String,
    exclusions: Exclusions,
) -> Result<(), Error> {
    let mark = move |deck: &mut Deck, list: &WordList| {
        exclusions.with_pool(list, |pool| deck.mark_drawn(pool, &secret));
        Ok(())
    };
    change_deck(host, guild, id, true, mark).await
}

/// Makes the deck of list version `to` skip the secrets already drawn from version `from`, and
/// saves it. Does nothing if `from` has no deck or is damaged.
pub async fn carry_over(
    host: &Host,
    guild: GuildId,
    from: &ListId,
    to: &ListId,
) -> Result<(), Error> {
    let Some(earlier) = host.store.deck(guild, from).await? else { return Ok(()) };
    let drawn = move |list: &WordList| earlier.deck.drawn_texts(list);
    let drawn = match host.word_lists.with_list(guild, from, Cost::Heavy, drawn).await {
        Err(error) if error.is_damaged_list() => return Ok(()),
        drawn => drawn?,
    };

    let _deck_lock = host.deck_locks.lock((guild, to.clone())).await;
    let mut stored = host.store.deck(guild, to).await?.unwrap_or_else(|| new_deck(host));
    let pass_over = move |list: &WordList| {
        stored.deck.skip_drawn(list, &drawn);
        StoredDeck { revision: stored.revision + 1, ..stored }
    };
    let stored = host.word_lists.with_list(guild, to, Cost::Heavy, pass_over).await?;
    match host.store.save_deck(guild, to, &stored).await? {
        SaveOutcome::Saved => Ok(()),
        SaveOutcome::Conflict => Err(Error::conflict()),
    }
}

/// Returns the server's word for today. The day's first request deals it and stores it.
/// A word that can no longer be played is replaced.
pub async fn daily_word(
    host: &Host,
    guild: GuildId,
    server: &Server,
    now: Time,
) -> Result<DailyWord, Error> {
    let day = server.today(now);
    let _daily_word_lock = host.daily_word_locks.lock(guild).await;
    if let Some(word) = host.store.daily_word(guild, day).await? {
        if can_be_played(host, guild, &word).await? {
            return Ok(word);
        }
        host.store.discard_daily_word(guild, day).await?;
    }
    let reserved = reserved_words(host, guild, server, now).await?.all();
    let DailyDraw { list, request } = DailyDraw::on(day, &server.catalogue());
    let mut secrets = deal(host, guild, &list, request, reserved).await?;
    let secret = secrets.pop().context("no word was dealt")?;
    let offered = DailyWord { list, secret, tier: request.tier };
    Ok(host.store.get_or_insert_daily_word(guild, day, &offered).await?)
}

fn new_deck(host: &Host) -> StoredDeck {
    StoredDeck { deck: Deck::shuffled(&mut host.rng.fork()), revision: 0 }
}

/// Applies `change` to a server's deck, which is shuffled first if it is new, and saves it. If
/// another process saves first, `change` runs again on the reloaded deck. `is_slow` says that
/// `change` may scan the whole list.
async fn change_deck<T: Send + 'static>(
    host: &Host,
    guild: GuildId,
    id: &ListId,
    is_slow: bool,
    change: impl FnOnce(&mut Deck, &WordList) -> Result<T, ListRefusal> + Clone + Send + 'static,
) -> Result<T, Error> {
    let _deck_lock = host.deck_locks.lock((guild, id.clone())).await;
    for _ in 0..SaveOutcome::MAX_ATTEMPTS {
        let stored = host.store.deck(guild, id).await?;
        let StoredDeck { mut deck, revision } = stored.unwrap_or_else(|| new_deck(host));
        let cost = if is_slow || deck.needs_tiers() { Cost::Heavy } else { Cost::Light };
        let change = change.clone();
        let work = move |list: &WordList| change(&mut deck, list).map(|value| (value, deck));
        let (value, deck) = host.word_lists.with_list(guild, id, cost, work).await??;
        let after = StoredDeck { deck, revision: revision + 1 };
        if host.store.save_deck(guild, id, &after).await? == SaveOutcome::Saved {
            return Ok(value);
        }
    }
    Err(Error::conflict())
}

/// Returns false if the daily word has been blocked since it was dealt, or its list is damaged.
async fn can_be_played(host: &Host, guild: GuildId, word: &DailyWord) -> Result<bool, Error> {
    if host.restrictions.for_server(guild).words.occurs_in(&word.secret.text) {
        return Ok(false);
    }
    match host.word_lists.with_list(guild, &word.list, Cost::Light, |_| ()).await {
        Err(error) if error.is_damaged_list() => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

/// Returns `secrets` unless it is empty, in which case the refusal says whether the list's secrets
/// are all blocked or all reserved. `name` is the list's name.
pub(super) fn refuse_if_empty(
    secrets: Vec<Entry>,
    list: &WordList,
    exclusions: &Exclusions,
    name: &str,
) -> Result<Vec<Entry>, ListRefusal> {
    if !secrets.is_empty() {
        Ok(secrets)
    } else if Pool::without_blocked(list, &exclusions.restrictions.words).is_empty() {
        Err(ListRefusal::AllBlocked(name.to_owned()))
    } else {
        Err(ListRefusal::AllReserved(name.to_owned()))
    }
}
