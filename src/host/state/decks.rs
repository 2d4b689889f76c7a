//! Deals secrets from each server's decks, so that none repeats until its list is used up.

use std::sync::Arc;

use anyhow::Context;

use super::{
    exclusions::{Exclusions, ReservedWords},
    restrictions::RestrictionCache,
    servers::Server,
    word_lists::{Cost, WordLists},
};
use crate::{
    calendar::{Day, Time},
    host::{
        Error,
        shared_rng::SharedRng,
        sync::keyed_lock::{KeyedGuard, KeyedLock},
    },
    ids::GuildId,
    store::{DailyWord, SaveOutcome, Store, StoredDeck},
    words::{Blocklist, Deck, DrawRequest, Entry, ListId, ListRefusal, Pool, WordList},
};

type LockedDeck<'a> = KeyedGuard<'a, (GuildId, ListId), StoredDeck>;

/// The cache of each server's decks and daily words, and the operations on them.
pub struct Decks {
    store: Arc<Store>,
    word_lists: Arc<WordLists>,
    restrictions: Arc<RestrictionCache>,
    rng: Arc<SharedRng>,
    decks: KeyedLock<(GuildId, ListId), StoredDeck>,
    daily_words: KeyedLock<(GuildId, Day), DailyWord>,
}

impl Decks {
    pub fn new(
        store: Arc<Store>,
        word_lists: Arc<WordLists>,
        restrictions: Arc<RestrictionCache>,
        rng: Arc<SharedRng>,
    ) -> Self {
        Self {
            store,
            word_lists,
            restrictions,
            rng,
            decks: KeyedLock::default(),
            daily_words: KeyedLock::default(),
        }
    }

    /// Reads from the store the secrets that the server's daily word and running races hold.
    pub async fn reserved_words(
        &self,
        guild: Option<GuildId>,
        server: &Server,
        now: Time,
    ) -> Result<ReservedWords, Error> {
        Ok(ReservedWords::read(&self.store, guild, &server.settings.calendar, now).await?)
    }

    /// Deals secrets that are neither blocked nor in `reserved`, and refuses if there are none.
    ///
    /// If `draw.uses_up` is set, this advances and saves the server's deck. Otherwise, and in a
    /// direct message, which has no deck, it picks at random and saves nothing.
    pub async fn deal(
        &self,
        guild: Option<GuildId>,
        id: &ListId,
        draw: DrawRequest,
        reserved: Arc<Blocklist>,
    ) -> Result<Vec<Entry>, Error> {
        let exclusions =
            Exclusions { restrictions: self.restrictions.for_server(guild), reserved, deck: None };
        // Blocked words make a deal slow, because even one can occur in every phrase of a list.
        let is_slow = draw.tier.is_some() || exclusions.restrictions.words.count() > 0;
        let name = id.name().to_owned();
        if let Some(guild) = guild.filter(|_| draw.marks_as_played) {
            let deal = move |deck: &mut Deck, list: &WordList| {
                let secrets = exclusions.with_pool(list, |pool| deck.deal(pool, draw));
                refuse_if_empty(secrets, list, &exclusions, &name)
            };
            return self.change_deck(guild, id, is_slow, deal).await;
        }

        let deck = self.current_deck(guild, id).await?;
        let cost = if is_slow || deck.is_some() { Cost::Heavy } else { Cost::Light };
        let exclusions = Exclusions { deck, ..exclusions };
        let mut rng = self.rng.fork();
        let sample = move |list: &WordList| {
            let secrets = exclusions.with_pool(list, |pool| Deck::sample(pool, draw, &mut rng));
            refuse_if_empty(secrets, list, &exclusions, &name)
        };
        Ok(self.word_lists.with_list(guild, id, cost, sample).await??)
    }

    /// Returns a copy of the server's deck for a list. `None` in a direct message, or if the server
    /// has not dealt from that list yet.
    pub async fn current_deck(
        &self,
        guild: Option<GuildId>,
        id: &ListId,
    ) -> Result<Option<Deck>, Error> {
        let Some(guild) = guild else { return Ok(None) };
        Ok(self.lock(guild, id).await?.as_ref().map(|stored| stored.deck.clone()))
    }

    /// Marks a secret as drawn in the server's deck and saves the deck. This is for a secret that a
    /// game picked by itself instead of being dealt it.
    pub async fn mark_drawn(
        &self,
        guild: GuildId,
        id: &ListId,
        secret: String,
        exclusions: Exclusions,
    ) -> Result<(), Error> {
        let mark = move |deck: &mut Deck, list: &WordList| {
            exclusions.with_pool(list, |pool| deck.mark_drawn(pool, &secret));
            Ok(())
        };
        self.change_deck(guild, id, true, mark).await
    }

    /// Makes the deck of list version `to` skip the secrets already drawn from version `from`, and
    /// saves it. Does nothing if `from` has no deck or is damaged.
    pub async fn carry_over(
        &self,
        guild: GuildId,
        from: &ListId,
        to: &ListId,
    ) -> Result<(), Error> {
        let Some(earlier) = self.store.deck(guild, from).await? else { return Ok(()) };
        let drawn = move |list: &WordList| earlier.deck.drawn_texts(list);
        let drawn = match self.word_lists.with_list(Some(guild), from, Cost::Heavy, drawn).await {
            Err(Error::Refused(_)) => return Ok(()),
            drawn => drawn?,
        };

        let mut slot = self.decks.lock((guild, to.clone())).await;
        *slot = None;
        let mut stored = self.store.deck(guild, to).await?.unwrap_or_else(|| self.new_deck());
        let pass_over = move |list: &WordList| {
            stored.deck.skip_drawn(list, &drawn);
            StoredDeck { revision: stored.revision + 1, ..stored }
        };
        let stored = self.word_lists.with_list(Some(guild), to, Cost::Heavy, pass_over).await?;
        match self.store.save_deck(guild, to, &stored).await? {
            SaveOutcome::Saved => Ok(()),
            SaveOutcome::Conflict => Err(Error::conflict()),
        }
    }

    /// Returns the server's word for today. The day's first request deals it from `list` and stores
    /// it. A word that can no longer be played is replaced.
    pub async fn daily_word(
        &self,
        guild: GuildId,
        server: &Server,
        list: &ListId,
        now: Time,
    ) -> Result<DailyWord, Error> {
        let day = server.today(now);
        let mut slot = self.daily_words.lock((guild, day)).await;
        if slot.is_none() {
            *slot = self.store.daily_word(guild, day).await?;
        }
        if let Some(word) = slot.take() {
            if self.can_be_played(guild, &word).await? {
                return Ok(slot.insert(word).clone());
            }
            self.store.discard_daily_word(guild, day).await?;
        }
        let reserved = self.reserved_words(Some(guild), server, now).await?.all();
        let mut secrets = self.deal(Some(guild), list, DrawRequest::any(1), reserved).await?;
        let secret = secrets.pop().context("no word was dealt")?;
        let offered = DailyWord { list: list.clone(), secret };
        let word = self.store.get_or_insert_daily_word(guild, day, &offered).await?;
        Ok(slot.insert(word).clone())
    }

    /// Drops from memory the decks and daily words that have not been used since the last call.
    pub fn evict_idle(&self) {
        self.decks.evict_idle();
        self.daily_words.evict_idle();
    }

    fn new_deck(&self) -> StoredDeck {
        StoredDeck { deck: Deck::shuffled(&mut self.rng.fork()), revision: 0 }
    }

    /// Locks a server's deck for a list, and loads it from the store if it is not in memory.
    async fn lock(&self, guild: GuildId, id: &ListId) -> Result<LockedDeck<'_>, Error> {
        let mut slot = self.decks.lock((guild, id.clone())).await;
        if slot.is_none() {
            *slot = self.store.deck(guild, id).await?;
        }
        Ok(slot)
    }

    /// Applies `change` to a server's deck and saves it. If another process saves first, `change`
    /// runs again on the reloaded deck. `is_slow` says that `change` may scan the whole list.
    async fn change_deck<T: Send + 'static>(
        &self,
        guild: GuildId,
        id: &ListId,
        is_slow: bool,
        change: impl FnOnce(&mut Deck, &WordList) -> Result<T, ListRefusal> + Clone + Send + 'static,
    ) -> Result<T, Error> {
        for _ in 0..SaveOutcome::MAX_ATTEMPTS {
            let mut slot = self.lock(guild, id).await?;
            let StoredDeck { mut deck, revision } = slot.take().unwrap_or_else(|| self.new_deck());
            let cost = if is_slow || deck.needs_tiers() { Cost::Heavy } else { Cost::Light };
            let change = change.clone();
            let work = move |list: &WordList| change(&mut deck, list).map(|value| (value, deck));
            let (value, deck) = self.word_lists.with_list(Some(guild), id, cost, work).await??;
            let after = StoredDeck { deck, revision: revision + 1 };
            if self.store.save_deck(guild, id, &after).await? == SaveOutcome::Saved {
                *slot = Some(after);
                return Ok(value);
            }
        }
        Err(Error::conflict())
    }

    /// Returns false if the daily word has been blocked since it was dealt, or its list is damaged.
    async fn can_be_played(&self, guild: GuildId, word: &DailyWord) -> Result<bool, Error> {
        if self.restrictions.for_server(Some(guild)).words.occurs_in(&word.secret.text) {
            return Ok(false);
        }
        match self.word_lists.with_list(Some(guild), &word.list, Cost::Light, |_| ()).await {
            Err(Error::Refused(_)) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }
}

/// Returns `secrets` unless it is empty, in which case the refusal says whether the list's secrets
/// are all blocked or all held. `name` is the list's name.
fn refuse_if_empty(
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
