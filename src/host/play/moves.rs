//! Applies actions to games in play, and shows their boards.

use std::sync::Arc;

use tracing::warn;

use super::{outcome::MoveOutcome, races::Races};
use crate::{
    calendar::Time,
    games::Occasion,
    host::{
        Caller, Error, GameRef, View,
        error::HostRefusal,
        shared_rng::SharedRng,
        state::{
            decks::Decks,
            exclusions::Exclusions,
            private_boards::BoardsInUse,
            restrictions::RestrictionCache,
            servers::Servers,
            tables::{LockedTable, Tables},
            word_lists::{Cost, WordLists},
        },
    },
    ids::ChannelId,
    refusal::Refusal,
    store::{AnswerToken, Place, SaveOutcome, StoredGame},
    table::{Action, TableRefusal, daily_closing_time},
    words::{Pool, WordList},
};

pub struct Moves {
    pub(in crate::host) tables: Arc<Tables>,
    pub(in crate::host) servers: Arc<Servers>,
    pub(in crate::host) word_lists: Arc<WordLists>,
    pub(in crate::host) decks: Arc<Decks>,
    pub(in crate::host) races: Arc<Races>,
    pub(in crate::host) in_use: Arc<BoardsInUse>,
    pub(in crate::host) restrictions: Arc<RestrictionCache>,
    pub(in crate::host) rng: Arc<SharedRng>,
}

impl Moves {
    /// Applies an action, saves the game and returns its view. `target` is the game whose button
    /// was pressed; a typed command has none, and is routed to the board it is meant for.
    pub async fn act(
        &self,
        caller: &Caller,
        target: Option<GameRef>,
        action: Action,
    ) -> Result<View, Error> {
        match (target, &action) {
            (Some(game), _) => self.act_on(caller, game.occasion, target, action).await,
            (None, Action::Play(attempt))
                if attempt.is_in_every_game() && self.may_be_private(caller) =>
            {
                Box::pin(self.route_typed_move(caller, action)).await
            }
            (None, _) => self.act_on(caller, Occasion::Shared, None, action).await,
        }
    }

    /// Locks the caller's game of the given `occasion`, applies the action to a copy, and saves it.
    /// Retries if another process saves first.
    pub(in crate::host) async fn act_on(
        &self,
        caller: &Caller,
        occasion: Occasion,
        target: Option<GameRef>,
        action: Action,
    ) -> Result<View, Error> {
        let place = caller.place(occasion)?;
        let day_ends_at = self.open_day_end(caller, occasion).await?;
        let mut slot = self.tables.lock(place, caller.now).await?;
        for _ in 0..SaveOutcome::MAX_ATTEMPTS {
            if slot.as_ref().is_some_and(|game| game.has_applied(caller.request)) {
                return Err(Error::Duplicate);
            }
            // Boxed, here and below, so that the rarer paths do not enlarge the future of every
            // move.
            let race = match occasion.race() {
                Some(race) => {
                    Some(Box::new(Box::pin(self.races.find_running(caller, race)).await?))
                }
                None => None,
            };
            let current = require_target_game(slot.as_ref(), target)?;
            let id = current.id;
            let cost = Cost::of_move(&current.table.game);
            let exclusions = self.exclusions(caller, current, &action).await?;
            let mover = caller.clone();
            let action = action.clone();
            let mut rng = self.rng.fork();
            let excluded = exclusions.clone();
            let apply = move |mut game: StoredGame, list: &WordList| {
                excluded.with_pool(list, |pool| {
                    let previous_turn = game.table.to_move();
                    game.table.day_ends_at = day_ends_at;
                    game.table.apply_action(&mover.player, &action, pool, mover.now, &mut rng)?;
                    game.record_applied(mover.request);
                    Ok::<_, Refusal>(MoveOutcome::new(game, pool, previous_turn, &mut rng))
                })
            };
            let mut current = current.clone();
            if let Some(stored) = &race {
                stored.race.update_racer(&mut current.table);
            }
            let change = self.tables.with_list(current, &mut slot, cost, apply).await??;
            let is_finished = change.game.table.is_finished();
            // A button press updates a board whose message id is known, so it needs no token.
            let answer = caller.answer_token.as_ref().filter(|_| target.is_none());
            if let Some(view) = self.commit(&mut slot, change, exclusions, answer).await? {
                drop(slot);
                if is_finished && occasion != Occasion::Shared {
                    self.in_use.close(caller, occasion).await;
                } else {
                    self.in_use.record_use(caller, occasion).await;
                }
                return Ok(view);
            }
            // The conflicting save may have been this same request. Look the game up by id, because
            // that move may have ended it and freed its place.
            if self
                .tables
                .read_uncached(id)
                .await?
                .is_some_and(|game| game.has_applied(caller.request))
            {
                return Err(Error::Duplicate);
            }
            self.tables.refresh(&mut slot, place, caller.now).await?;
        }
        Err(Error::conflict())
    }

    /// Returns whether a move that the caller types could be meant for a private board.
    pub fn may_be_private(&self, caller: &Caller) -> bool {
        !self.in_use.recent_boards(caller).is_empty()
    }

    /// Refuses a move early if the cached game already rules it out. This runs before a form opens,
    /// which cannot be deferred, so it passes if the game is not quickly found in memory.
    pub async fn precheck(&self, caller: &Caller, target: GameRef) -> Result<(), Refusal> {
        let check = |game: &StoredGame| {
            let mut table = require_target_game(Some(game), Some(target))?.table.clone();
            table.adjust_for_clock_rollback(caller.now);
            table.check_may_move(caller.player.id, caller.now)
        };
        self.tables.peek(caller.place(target.occasion)?, check).await.unwrap_or(Ok(()))
    }

    /// Returns the view of the shared game in the caller's channel.
    pub async fn show(&self, caller: &Caller) -> Result<View, Error> {
        let mut slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        let game = require_target_game(slot.as_ref(), None)?.clone();
        self.tables.with_list(game, &mut slot, Cost::Light, View::unchanged).await
    }

    /// Skips the overdue turn in a channel's game, or ends its idle match. Does nothing if someone
    /// has moved in the meantime.
    pub(in crate::host) async fn skip_overdue_turn(
        &self,
        channel: ChannelId,
        now: Time,
    ) -> Result<(), Error> {
        let mut slot = self.tables.lock_in_background(channel, now).await?;
        let Some(mut game) = slot.clone() else { return Ok(()) };
        if game.table.end_if_idle(now) || game.table.skip_if_overdue(now) {
            // A conflict is fine: another process has saved either the same change or a move.
            let _saved = self.commit_background_change(&mut slot, game).await?;
        }
        Ok(())
    }

    /// Saves a change to a shared game that is not a player's move, such as a skip or a freed seat.
    pub(in crate::host) async fn commit_background_change(
        &self,
        slot: &mut LockedTable<'_>,
        game: StoredGame,
    ) -> Result<SaveOutcome, Error> {
        let cost = Cost::of_move(&game.table.game);
        let exclusions = Exclusions::blocked_only(self.restrictions.for_server(game.guild));
        let mut rng = self.rng.fork();
        let apply =
            move |game, list: &WordList| MoveOutcome::new(game, Pool::all_of(list), None, &mut rng);
        let change = self.word_lists.with_game_list(game, cost, apply).await?;
        let view = self.commit(slot, change, exclusions, None).await?;
        Ok(if view.is_some() { SaveOutcome::Saved } else { SaveOutcome::Conflict })
    }

    /// Saves the result of an action and returns its view, or `None` if another process saved
    /// first.
    async fn commit(
        &self,
        slot: &mut LockedTable<'_>,
        outcome: MoveOutcome,
        exclusions: Exclusions,
        answer: Option<&AnswerToken>,
    ) -> Result<Option<View>, Error> {
        let MoveOutcome { mut game, next, mut view } = outcome;
        if self.tables.commit(slot, &mut game, next, answer).await? == SaveOutcome::Conflict {
            return Ok(None);
        }
        // Whether the daily limit withheld any points is known only once the results are saved.
        view.board.add_lines(game.table.points_withheld_line());
        if game.table.game.is_over() && game.table.game.swaps_secret() {
            Box::pin(self.mark_secret_drawn(&game, exclusions)).await;
        }
        Ok(Some(view))
    }

    /// Marks the secret on which a game ended as drawn in the server's deck. The move is already
    /// saved, so a failure is only logged: the secret may then come up again sooner.
    async fn mark_secret_drawn(&self, game: &StoredGame, exclusions: Exclusions) {
        let Some(guild) = game.guild else { return };
        let secret = game.table.game.secret().text.clone();
        let list = &game.table.setup.list;
        if let Err(fault) = self.decks.mark_drawn(guild, list, secret, exclusions).await {
            warn!("cannot count a word as drawn: {fault:#}");
        }
    }

    /// Collects the words that a move must neither quote nor pick as a secret. Most moves do
    /// neither, and for those this reads nothing from the store.
    async fn exclusions(
        &self,
        caller: &Caller,
        game: &StoredGame,
        action: &Action,
    ) -> Result<Exclusions, Error> {
        let mut exclusions = Exclusions::blocked_only(self.restrictions.for_server(caller.guild));
        if game.table.may_show_another_secret(action) {
            let server = Box::pin(self.servers.load_for_caller(caller)).await?;
            let reserved =
                Box::pin(self.decks.reserved_words(caller.guild, &server, caller.now)).await?;
            exclusions.reserved = reserved.all();
        }
        if game.table.game.swaps_secret() {
            let list = &game.table.setup.list;
            exclusions.deck = Box::pin(self.decks.current_deck(caller.guild, list)).await?;
        }
        Ok(exclusions)
    }

    /// Returns when a daily game's day ends, or `None` for any other game. Refuses if that day's
    /// word has closed. Both are computed for each move, because the server's time zone may have
    /// changed since the game began.
    pub(in crate::host) async fn open_day_end(
        &self,
        caller: &Caller,
        occasion: Occasion,
    ) -> Result<Option<Time>, Error> {
        let Some(day) = occasion.day() else { return Ok(None) };
        let calendar = Box::pin(self.servers.load_for_caller(caller)).await?.settings.calendar;
        if caller.now >= daily_closing_time(&calendar, day) {
            return Err(HostRefusal::DailyClosed.into());
        }
        Ok(Some(calendar.end(day)))
    }

    pub(in crate::host) async fn view(&self, game: StoredGame) -> Result<View, Error> {
        self.word_lists.with_game_list(game, Cost::Light, View::unchanged).await
    }
}

/// Returns the game in a slot if it is the one that `target` names, or if there is no target.
/// Otherwise refuses, saying that the round or game is over or that there is none.
fn require_target_game(
    game: Option<&StoredGame>,
    target: Option<GameRef>,
) -> Result<&StoredGame, Refusal> {
    match (game, target) {
        (Some(game), None) => Ok(game),
        (Some(game), Some(target)) if game.id == target.id => Ok(game),
        (Some(game), Some(_)) if game.table.is_later_round() => Err(TableRefusal::RoundOver.into()),
        (_, Some(_)) => Err(TableRefusal::GameOver.into()),
        (None, None) => Err(HostRefusal::NoGame.into()),
    }
}
