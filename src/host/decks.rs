//! Dealing a server its secrets, so that none comes twice until its list is used up.

use std::sync::Arc;

use anyhow::Context;

use super::{
    Error,
    chance::Chance,
    library::{Effort, Library},
    restrictions::Restrictions,
    slots::Slots,
};
use crate::{
    calendar::Day,
    ids::GuildId,
    store::{DailyWord, Saved, Store, StoredDeck},
    words::{Deck, Draw, Entry, ListId, ListRefusal, Pool, WordList},
};

pub struct Decks {
    store: Arc<Store>,
    library: Arc<Library>,
    restrictions: Arc<Restrictions>,
    chance: Arc<Chance>,
    decks: Slots<(GuildId, ListId), StoredDeck>,
    daily_words: Slots<(GuildId, Day), DailyWord>,
}

impl Decks {
    pub fn new(
        store: Arc<Store>,
        library: Arc<Library>,
        restrictions: Arc<Restrictions>,
        chance: Arc<Chance>,
    ) -> Self {
        Self {
            store,
            library,
            restrictions,
            chance,
            decks: Slots::default(),
            daily_words: Slots::default(),
        }
    }

    /// A direct message keeps no deck, and gets any secrets.
    pub async fn deal(
        &self,
        guild: Option<GuildId>,
        id: &ListId,
        draw: Draw,
    ) -> Result<Vec<Entry>, Error> {
        let Some(guild) = guild.filter(|_| draw.uses_up) else {
            return Ok(self.deal_from(self.new_deck().deck, guild, id, draw).await?.0);
        };

        let mut slot = self.decks.lock((guild, id.clone())).await;
        for _ in 0..Saved::ATTEMPTS {
            if slot.is_none() {
                *slot = self.store.deck(guild, id).await?;
            }
            let before = slot.take().unwrap_or_else(|| self.new_deck());
            let (secrets, deck) = self.deal_from(before.deck, Some(guild), id, draw).await?;
            let after = StoredDeck { deck, revision: before.revision + 1 };
            if self.store.save_deck(guild, id, &after).await? == Saved::Yes {
                *slot = Some(after);
                return Ok(secrets);
            }
        }
        Err(Error::overtaken())
    }

    /// Has a list's next version pass over what was drawn from an earlier one. A damaged one has
    /// nothing to hand on.
    pub async fn carry_over(
        &self,
        guild: GuildId,
        from: &ListId,
        to: &ListId,
    ) -> Result<(), Error> {
        let Some(earlier) = self.store.deck(guild, from).await? else { return Ok(()) };
        let drawn = move |list: &WordList| earlier.deck.drawn(list);
        let drawn = match self.library.consult(Some(guild), from, Effort::Study, drawn).await {
            Err(Error::Refused(_)) => return Ok(()),
            drawn => drawn?,
        };

        let mut slot = self.decks.lock((guild, to.clone())).await;
        *slot = None;
        let mut stored = self.store.deck(guild, to).await?.unwrap_or_else(|| self.new_deck());
        let pass_over = move |list: &WordList| {
            stored.deck.pass_over(list, &drawn);
            StoredDeck { revision: stored.revision + 1, ..stored }
        };
        let stored = self.library.consult(Some(guild), to, Effort::Study, pass_over).await?;
        match self.store.save_deck(guild, to, &stored).await? {
            Saved::Yes => Ok(()),
            Saved::Overtaken => Err(Error::overtaken()),
        }
    }

    /// The day's word. Whoever asks first has it dealt from their `list`.
    pub async fn daily_word(
        &self,
        guild: GuildId,
        day: Day,
        list: &ListId,
        draw: Draw,
    ) -> Result<DailyWord, Error> {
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

    fn new_deck(&self) -> StoredDeck {
        StoredDeck { deck: Deck::shuffled(&mut self.chance.rng()), revision: 0 }
    }

    /// Returns the deck as that leaves it.
    async fn deal_from(
        &self,
        mut deck: Deck,
        guild: Option<GuildId>,
        id: &ListId,
        draw: Draw,
    ) -> Result<(Vec<Entry>, Deck), Error> {
        let barred = self.restrictions.of(guild);
        // One blocked word may be in every phrase.
        let may_take_long = deck.needs_tiers(draw.tier) || barred.words.count() > 0;
        let effort = if may_take_long { Effort::Study } else { Effort::Glance };
        let deal =
            move |list: &WordList| (deck.deal(Pool::without(list, &barred.words), draw), deck);
        let (secrets, deck) = self.library.consult(guild, id, effort, deal).await?;
        if secrets.is_empty() {
            return Err(ListRefusal::AllBlocked(id.name().to_owned()).into());
        }
        Ok((secrets, deck))
    }

    /// Not if it has been blocked since it was dealt, or its list is damaged.
    async fn can_be_played(&self, guild: GuildId, word: &DailyWord) -> Result<bool, Error> {
        if self.restrictions.of(Some(guild)).words.occurs_in(&word.secret.text) {
            return Ok(false);
        }
        match self.library.consult(Some(guild), &word.list, Effort::Glance, |_| ()).await {
            Err(Error::Refused(_)) => Ok(false),
            outcome => outcome.map(|()| true),
        }
    }
}
