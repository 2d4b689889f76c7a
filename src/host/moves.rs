//! Acting on a game in play, and looking at it.

use std::sync::Arc;

use super::{
    Caller, Error, GameRef, View,
    allowance::Allowance,
    chance::Chance,
    change::Change,
    clocks::Due,
    error::HostRefusal,
    in_use::BoardsInUse,
    library::{Effort, Library},
    races::Races,
    restrictions::Restrictions,
    servers::Servers,
    tables::{LockedTable, Tables},
};
use crate::{
    calendar::Time,
    games::Occasion,
    ids::{ChannelId, GameId},
    refusal::Refusal,
    store::{Place, Saved, StoredGame},
    table::{Action, TableRefusal},
    words::{Pool, WordList},
};

pub struct Moves {
    pub(super) tables: Arc<Tables>,
    pub(super) servers: Arc<Servers>,
    pub(super) library: Arc<Library>,
    pub(super) races: Arc<Races>,
    pub(super) in_use: Arc<BoardsInUse>,
    pub(super) restrictions: Arc<Restrictions>,
    pub(super) chance: Arc<Chance>,
    pub(super) allowance: Allowance,
}

impl Moves {
    /// A typed command names no game. It addresses the private board that its sender is using, if
    /// it is a move for that, and otherwise the channel's.
    pub async fn act(
        &self,
        caller: &Caller,
        target: Option<GameRef>,
        action: Action,
    ) -> Result<View, Error> {
        let occasion = match (target, &action) {
            (Some(target), _) => target.occasion,
            (None, Action::Play(attempt)) if attempt.is_common() => {
                self.board_in_use(caller).await?
            }
            (None, _) => Occasion::Shared,
        };
        let place = caller.place(occasion)?;
        let mut slot = self.tables.lock(place, caller.now).await?;
        for _ in 0..Saved::ATTEMPTS {
            if slot.as_ref().is_some_and(|game| game.has_applied(caller.request)) {
                return Err(Error::Duplicate);
            }
            // Boxed, here and below, so that the rarer paths do not enlarge every move's future.
            let race = match occasion.race() {
                Some(race) => Some(Box::new(Box::pin(self.races.running(caller, race)).await?)),
                None => None,
            };
            let current = addressed(slot.as_ref(), target)?;
            let id = current.id;
            let day_ends_at = self.day_end(caller, current.table.setup.occasion).await?;
            let effort = Effort::of_move(&current.table.game);
            let mover = caller.clone();
            let action = action.clone();
            let mut rng = self.chance.rng();
            let barred = self.restrictions.of(caller.guild);
            let apply = move |mut game: StoredGame, list: &WordList| {
                let pool = Pool::without(list, &barred.words);
                let previous_turn = game.table.to_move();
                game.table.day_ends_at = day_ends_at;
                game.table.act(&mover.player, &action, pool, mover.now, &mut rng)?;
                game.note_applied(mover.request);
                Ok::<_, Refusal>(Change::to(game, pool, previous_turn, &mut rng))
            };
            let change = self.tables.with_list(current.clone(), &mut slot, effort, apply).await??;
            if let Some(view) = self.commit(&mut slot, change).await? {
                if let Some(race) = race {
                    self.races.note_progress(&race);
                }
                drop(slot);
                self.in_use.note(caller, occasion).await;
                return Ok(view);
            }
            // The move that overtook this one may have ended the game, which frees its place.
            if self.tables.stored(id).await?.is_some_and(|game| game.has_applied(caller.request)) {
                return Err(Error::Duplicate);
            }
            self.tables.refresh(&mut slot, place, caller.now).await?;
        }
        Err(Error::overtaken())
    }

    /// Whether a move that the caller types may be meant for a private board.
    pub fn may_be_private(&self, caller: &Caller) -> bool {
        !self.in_use.of(caller).is_empty()
    }

    /// What memory knows against a move. A form cannot be deferred, so it cannot wait for the store.
    pub async fn precheck(&self, caller: &Caller, target: GameRef) -> Result<(), Refusal> {
        let check = |game: &StoredGame| {
            addressed(Some(game), Some(target))?.table.check_may_move(caller.player.id, caller.now)
        };
        self.tables.peek(caller.place(target.occasion)?, check).await.unwrap_or(Ok(()))
    }

    pub async fn show(&self, caller: &Caller) -> Result<View, Error> {
        let mut slot = self.tables.lock(Place::Channel(caller.channel), caller.now).await?;
        let game = addressed(slot.as_ref(), None)?.clone();
        self.tables.with_list(game, &mut slot, Effort::Glance, View::unchanged).await
    }

    /// The game's latest view, if it has moved on from `revision`.
    pub async fn newer_view(
        &self,
        place: Place,
        id: GameId,
        revision: i64,
    ) -> Result<Option<View>, Error> {
        let Some(game) = self.tables.newer(place, id, revision).await? else { return Ok(None) };
        self.view(game).await.map(Some)
    }

    /// Skips the side to move, or ends an idle match. Returns the board to post, unless someone
    /// has moved after all.
    pub async fn skip(&self, channel: ChannelId, now: Time) -> Result<Option<View>, Error> {
        let mut slot = self.tables.lock_unasked(channel, now).await?;
        let Some(mut game) = slot.clone() else { return Ok(None) };
        let previous_turn = game.table.turn();
        if !game.table.end_if_idle(now) && !game.table.skip_if_overdue(now) {
            return Ok(None);
        }
        self.tables.clocks.set_retry(Due::Turn(channel), game.guild, now);
        let effort = Effort::of_move(&game.table.game);
        let mut rng = self.chance.rng();
        let show = move |game, list: &WordList| {
            Change::to(game, Pool::all_of(list), previous_turn, &mut rng)
        };
        let shown = self.library.consult_for(game, effort, show).await;
        if let Err(Error::Refused(_)) = shown {
            self.tables.clocks.stop(Due::Turn(channel));
        }
        self.commit(&mut slot, shown?).await
    }

    /// None if another process got there first.
    async fn commit(
        &self,
        slot: &mut LockedTable<'_>,
        mut change: Change,
    ) -> Result<Option<View>, Error> {
        let _counting = self.allowance.apply(&mut change).await?;
        let Change { game, next, view } = change;
        Ok((self.tables.commit(slot, game, next).await? == Saved::Yes).then_some(view))
    }

    /// For a daily game. It is asked anew, as the server's zone may have changed since that began.
    async fn day_end(&self, caller: &Caller, occasion: Occasion) -> Result<Option<Time>, Error> {
        let Some(day) = occasion.day() else { return Ok(None) };
        let server = Box::pin(self.servers.enter(caller)).await?;
        Ok(Some(server.settings.calendar.end(day)))
    }

    async fn board_in_use(&self, caller: &Caller) -> Result<Occasion, Error> {
        for private in self.in_use.of(caller) {
            if Box::pin(self.is_unfinished(caller, private)).await? {
                return Ok(private);
            }
        }
        Ok(Occasion::Shared)
    }

    /// Whether the caller's private board has more to play, or had until this very request.
    async fn is_unfinished(&self, caller: &Caller, occasion: Occasion) -> Result<bool, Error> {
        if let Some(race) = occasion.race() {
            match self.races.running(caller, race).await {
                Err(Error::Refused(_)) => return Ok(false),
                outcome => outcome?,
            };
        }
        let slot = self.tables.lock(caller.place(occasion)?, caller.now).await?;
        Ok(slot
            .as_ref()
            .is_some_and(|game| !game.table.is_through() || game.has_applied(caller.request)))
    }

    pub(super) async fn view(&self, game: StoredGame) -> Result<View, Error> {
        self.library.consult_for(game, Effort::Glance, View::unchanged).await
    }
}

fn addressed(game: Option<&StoredGame>, target: Option<GameRef>) -> Result<&StoredGame, Refusal> {
    match (game, target) {
        (Some(game), None) => Ok(game),
        (Some(game), Some(target)) if game.id == target.id => Ok(game),
        (Some(game), Some(_)) if game.table.is_later_round() => Err(TableRefusal::RoundOver.into()),
        (_, Some(_)) => Err(TableRefusal::GameOver.into()),
        (None, None) => Err(HostRefusal::NoGame.into()),
    }
}
