//! Starting games.

use std::sync::Arc;

use anyhow::Result;
use rand::RngExt;

use super::{
    Caller, Error, GameRef, Host, View, in_background,
    moves::LockedTable,
    server::{Choice, Server},
};
use crate::{
    games::{
        Game,
        ghost::{Difficulty, Ghost},
        wheel::{MAX_ROUNDS, USUAL_ROUNDS, Wheel},
    },
    refusal::Refusal,
    store::{DailyWord, Saved, StoredGame},
    table::{Day, Mode, Setup, Table},
    words::{Alphabet, Deck, Entry, Kind, ListId, Tier, WordList},
};

/// A shorter list gives no points, as its secrets are soon known by heart.
const FEWEST_ENTRIES_FOR_POINTS: usize = 20;

#[derive(Clone, Debug)]
pub enum Start {
    Ghost { list: Option<String>, difficulty: Option<Difficulty> },
    Wheel { list: Option<String>, rounds: Option<usize> },
    Challenge { secret: String, clue: String },
}

impl Host {
    pub async fn start(&self, caller: &Caller, start: Start, mode: Mode) -> Result<View, Error> {
        self.start_with(caller, start, mode, None).await
    }

    /// Starts a finished game's sequel. A challenge needs `start`, to bring its new secret.
    pub async fn play_again(
        &self,
        caller: &Caller,
        previous: GameRef,
        start: Option<Start>,
    ) -> Result<View, Error> {
        let table = self.finished_game(caller, previous).await?.table;
        let list = Some(table.setup.list.name().to_owned());
        let start = start.unwrap_or(match &table.game {
            Game::Ghost(ghost) => Start::Ghost { list, difficulty: ghost.difficulty },
            Game::Wheel(wheel) => Start::Wheel { list, rounds: Some(wheel.round_count()) },
        });
        self.start_with(caller, start, table.setup.mode, Some(&table)).await
    }

    /// What is known at once against starting. A form cannot wait for the store.
    pub async fn precheck_start(&self, caller: &Caller) -> Result<(), Refusal> {
        let busy = |game: &StoredGame| Refusal::ChannelBusy {
            is_stalled: game.table.is_stalled(caller.now),
        };
        self.tables.peek(caller.place(None), busy).await.map_or(Ok(()), Err)
    }

    /// Starts or resumes the caller's game of today's word.
    pub async fn daily(&self, caller: &Caller) -> Result<View, Error> {
        caller.check_in_server()?;
        let day = caller.now.day();
        let mut slot = self
            .lock_table(caller.place(Some(GameRef { id: 0, daily: Some(day) })), caller.now)
            .await?;
        if let Some(game) = slot.as_ref() {
            return Ok(self.view(game).await?);
        }
        let server = self.server(caller.guild).await?;
        let choice = server.default_list(caller, Kind::Words);
        let word = self.daily_word(caller.guild, day, &choice.id).await?;
        let list = self.list(&word.list).await?;
        let setup = Setup {
            locale: caller.locale,
            daily: Some(day),
            ..setup(caller, &server, Mode::Solo, Choice { id: word.list, ..choice }, &list)
        };
        let game = Game::Ghost(Ghost::new(&list, word.secret, None));
        self.open_table(
            &mut slot,
            caller,
            Table::new(setup, game, &caller.player, &[], caller.now),
            &list,
        )
        .await
    }

    async fn start_with(
        &self,
        caller: &Caller,
        start: Start,
        mode: Mode,
        previous: Option<&Table>,
    ) -> Result<View, Error> {
        if mode == Mode::Turns || matches!(start, Start::Challenge { .. }) {
            caller.check_in_server()?;
        }
        let mut slot = self.lock_table(caller.place(None), caller.now).await?;
        if let Some(game) = slot.as_ref() {
            return Err(match game.receipts.contains(&caller.receipt) {
                true => Error::Duplicate,
                false => {
                    Refusal::ChannelBusy { is_stalled: game.table.is_stalled(caller.now) }.into()
                }
            });
        }
        let server = self.server(caller.guild).await?;
        let choose = |name: Option<String>, kind| match previous
            .and_then(|table| Choice::of_builtin(&table.setup.list))
        {
            Some(kept) => Ok(kept),
            None => server.choose(caller, name.as_deref(), kind),
        };
        let (choice, game) = match start {
            Start::Ghost { list, difficulty } => {
                let choice = choose(list, Kind::Words)?;
                (choice.clone(), self.new_ghost(caller, &choice.id, difficulty).await?)
            }
            Start::Wheel { list, rounds } => {
                let choice = choose(list, Kind::Phrases)?;
                (choice.clone(), self.new_wheel(caller, &choice, mode, rounds).await?)
            }
            Start::Challenge { secret, clue } => new_challenge(caller, &server, &secret, &clue)?,
        };
        let list = self.list(&choice.id).await?;
        let mut setup = setup(caller, &server, mode, choice, &list);
        setup.gives_points &= game.setter().is_none();
        let mut players = previous.map(Table::next_players).unwrap_or_default();
        let is_involved =
            game.setter().is_some() || players.iter().any(|player| player.id == caller.player.id);
        if !is_involved && players.len() < 2 {
            players.insert(0, caller.player.clone());
        }
        // Someone who only presses Play again for a group does not become its starter.
        let starter = players.first().filter(|_| !is_involved).unwrap_or(&caller.player);
        self.open_table(
            &mut slot,
            caller,
            Table::new(setup, game, starter, &players, caller.now),
            &list,
        )
        .await
    }

    async fn open_table(
        &self,
        slot: &mut LockedTable<'_>,
        caller: &Caller,
        table: Table,
        list: &WordList,
    ) -> Result<View, Error> {
        let id = self.rng().random_range(1..i64::MAX);
        let game = StoredGame {
            id,
            guild: caller.guild,
            channel: caller.channel,
            table,
            receipts: vec![caller.receipt],
        };
        let (view, place) = (View::of(&game, list, None), game.place());
        if self.commit(slot, game).await? == Saved::Yes {
            return Ok(view);
        }
        match self.store.game_at(place).await? {
            Some(rival) if rival.receipts.contains(&caller.receipt) => Err(Error::Duplicate),
            _ => Err(Refusal::ChannelBusy { is_stalled: false }.into()),
        }
    }

    async fn new_ghost(
        &self,
        caller: &Caller,
        id: &ListId,
        difficulty: Option<Difficulty>,
    ) -> Result<Game> {
        // The poltergeist takes only its length from the draw, so it uses up no secret.
        let guild = if difficulty == Some(Difficulty::Poltergeist) { 0 } else { caller.guild };
        let secret = self.draw(guild, id, difficulty.and_then(Difficulty::tier)).await?;
        Ok(Game::Ghost(Ghost::new(&*self.list(id).await?, secret, difficulty)))
    }

    async fn new_wheel(
        &self,
        caller: &Caller,
        choice: &Choice,
        mode: Mode,
        rounds: Option<usize>,
    ) -> Result<Game, Error> {
        let is_solo = mode != Mode::Turns;
        let rounds = rounds.unwrap_or(if is_solo { 1 } else { USUAL_ROUNDS });
        if !(1..=MAX_ROUNDS).contains(&rounds) {
            return Err(Refusal::RoundsOutOfRange.into());
        } else if is_solo && rounds > 1 {
            return Err(Refusal::RoundsNeedTurns.into());
        }
        let first = self.draw(caller.guild, &choice.id, None).await?;
        let may_repeat = self.list(&choice.id).await?.secret_count() < rounds;
        let mut later = Vec::new();
        while later.len() + 1 < rounds {
            // The deck may be shuffled anew between two rounds.
            let phrase = self.draw(caller.guild, &choice.id, None).await?;
            if may_repeat || phrase != first && !later.contains(&phrase) {
                later.push(phrase);
            }
        }
        Ok(Game::Wheel(match is_solo {
            true => Wheel::solo(choice.alphabet, caller.player.id, first),
            false => Wheel::group(choice.alphabet, first, later),
        }))
    }

    async fn daily_word(&self, guild: u64, day: Day, list: &ListId) -> Result<DailyWord> {
        let mut slot = self.daily_words.lock((guild, day)).await;
        let known =
            if slot.is_some() { slot.take() } else { self.store.daily_word(guild, day).await? };
        let word = match known {
            Some(word) => word,
            None => {
                let word =
                    DailyWord { list: list.clone(), secret: self.draw(guild, list, None).await? };
                self.store.offer_daily_word(guild, day, &word).await?
            }
        };
        Ok(slot.insert(word).clone())
    }

    /// The next secret from a server's deck; with no server, any secret.
    async fn draw(&self, guild: u64, id: &ListId, tier: Option<Tier>) -> Result<Entry> {
        let list = self.list(id).await?;
        if tier.is_some() {
            rate(&list).await?;
        }
        if guild == 0 {
            return Ok(list.entries.entry(Deck::shuffled(&mut self.rng()).draw(&list, tier)));
        }
        let mut slot = self.decks.lock((guild, id.clone())).await;
        let known = if slot.is_some() { slot.take() } else { self.store.deck(guild, id).await? };
        let mut deck = known.unwrap_or_else(|| Deck::shuffled(&mut self.rng()));
        if deck.needs_tiers(tier) {
            rate(&list).await?;
        }
        let drawn = deck.draw(&list, tier);
        self.store.save_deck(guild, id, &deck).await?;
        *slot = Some(deck);
        Ok(list.entries.entry(drawn))
    }
}

async fn rate(list: &Arc<WordList>) -> Result<()> {
    if !list.is_rated() {
        let list = Arc::clone(list);
        in_background(move || list.tiers().len()).await?;
    }
    Ok(())
}

fn setup(caller: &Caller, server: &Server, mode: Mode, choice: Choice, list: &WordList) -> Setup {
    Setup {
        mode,
        list: choice.id,
        locale: server.locale(caller),
        turn_seconds: server.turn_seconds(),
        gives_points: caller.guild != 0 && list.size() >= FEWEST_ENTRIES_FOR_POINTS,
        is_stand_in: choice.is_stand_in,
        daily: None,
    }
}

/// A challenge is in the alphabet that the server plays, and counts matches in a list of that
/// alphabet if there is one.
fn new_challenge(
    caller: &Caller,
    server: &Server,
    secret: &str,
    clue: &str,
) -> Result<(Choice, Game), Refusal> {
    let words = server.default_list(caller, Kind::Words);
    let alphabet =
        if words.is_stand_in { Alphabet::of(server.locale(caller)) } else { words.alphabet };
    let ghost = Ghost::challenge(alphabet, caller.player.id, secret, clue)?;
    let mut lists = [server.default_list(caller, ghost.kind()), words].into_iter();
    let id = lists
        .find(|list| list.alphabet == alphabet)
        .map_or(ListId::Empty(alphabet), |list| list.id);
    Ok((Choice { id, kind: ghost.kind(), alphabet, is_stand_in: false }, Game::Ghost(ghost)))
}
