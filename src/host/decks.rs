//! Dealing a server its secrets, so that none comes twice until its list is used up.

use std::sync::Arc;

use anyhow::{Context, Result};

use super::{background::in_background, chance::Chance, library::Library, slots::Slots};
use crate::{
    calendar::Day,
    ids::GuildId,
    store::{DailyWord, Store},
    words::{Deck, Draw, Entry, ListId, WordList},
};

pub struct Decks {
    store: Arc<Store>,
    library: Arc<Library>,
    chance: Arc<Chance>,
    decks: Slots<(GuildId, ListId), Deck>,
    daily_words: Slots<(GuildId, Day), DailyWord>,
}

impl Decks {
    pub fn new(store: Arc<Store>, library: Arc<Library>, chance: Arc<Chance>) -> Self {
        Self { store, library, chance, decks: Slots::default(), daily_words: Slots::default() }
    }

    /// A direct message keeps no deck, and gets any secrets.
    pub async fn deal(
        &self,
        guild: Option<GuildId>,
        id: &ListId,
        draw: Draw,
    ) -> Result<Vec<Entry>> {
        if draw.count == 0 {
            return Ok(Vec::new());
        }
        let list = self.library.list(id).await?;
        // Before the lock, so that other games can start meanwhile.
        if draw.tier.is_some() {
            rate(&list).await?;
        }
        let Some(guild) = guild.filter(|_| draw.uses_up) else {
            return Ok(Deck::shuffled(&mut self.chance.rng()).deal(&list, draw));
        };

        let mut slot = self.decks.lock((guild, id.clone())).await;
        if slot.is_none() {
            *slot = self.store.deck(guild, id).await?;
        }
        let mut deck = slot.take().unwrap_or_else(|| Deck::shuffled(&mut self.chance.rng()));
        if deck.needs_tiers(draw.tier) {
            rate(&list).await?;
        }
        let secrets = deck.deal(&list, draw);
        self.store.save_deck(guild, id, &deck).await?;
        *slot = Some(deck);
        Ok(secrets)
    }

    /// The day's word. Whoever asks first has it dealt from their `list`.
    pub async fn daily_word(
        &self,
        guild: GuildId,
        day: Day,
        list: &ListId,
        draw: Draw,
    ) -> Result<DailyWord> {
        let mut slot = self.daily_words.lock((guild, day)).await;
        if slot.is_none() {
            *slot = self.store.daily_word(guild, day).await?;
        }
        if let Some(word) = slot.as_ref() {
            return Ok(word.clone());
        }
        let secret =
            self.deal(Some(guild), list, draw).await?.pop().context("no word was dealt")?;
        let offered = DailyWord { list: list.clone(), secret };
        let word = self.store.offer_daily_word(guild, day, &offered).await?;
        Ok(slot.insert(word).clone())
    }

    pub fn evict_idle(&self) {
        self.decks.evict_idle();
        self.daily_words.evict_idle();
    }
}

async fn rate(list: &Arc<WordList>) -> Result<()> {
    if !list.is_rated() {
        let list = Arc::clone(list);
        in_background(move || list.tiers().len()).await?;
    }
    Ok(())
}
