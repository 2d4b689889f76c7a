//! Acting on a game in play, and looking at it.

use std::sync::Arc;

use super::{
    Caller, Error, GameRef, View,
    chance::Chance,
    error::HostRefusal,
    library::{Effort, Library},
    tables::Tables,
};
use crate::{
    calendar::Time,
    games::Occasion,
    ids::{ChannelId, GameId, GuildId},
    refusal::Refusal,
    store::{Place, Saved, StoredGame},
    table::{Action, TableRefusal},
    words::WordList,
};

pub struct Moves {
    pub(super) tables: Arc<Tables>,
    pub(super) library: Arc<Library>,
    pub(super) chance: Arc<Chance>,
}

impl Moves {
    /// A typed command names no game, and addresses the channel's.
    pub async fn act(
        &self,
        caller: &Caller,
        target: Option<GameRef>,
        action: Action,
    ) -> Result<View, Error> {
        let place = caller.place(target.map_or(Occasion::Shared, |target| target.occasion))?;
        let mut slot = self.tables.lock(place, caller.now).await?;
        for _ in 0..Saved::ATTEMPTS {
            let current = addressed(slot.as_ref(), target)?;
            if current.has_applied(caller.request) {
                return Err(Error::Duplicate);
            }
            let id = current.id;
            let effort = if current.table.game.is_slow() { Effort::Study } else { Effort::Glance };
            let (player, action, now, request) =
                (caller.player.clone(), action.clone(), caller.now, caller.request);
            let mut rng = self.chance.rng();
            let apply = move |mut game: StoredGame, list: &WordList| {
                let previous_turn = game.table.to_move();
                game.table.act(&player, &action, list, now, &mut rng)?;
                game.note_applied(request);
                Ok::<_, Refusal>((View::of(&game, list, previous_turn), game))
            };
            let (view, next) =
                self.tables.with_list(current.clone(), &mut slot, effort, apply).await??;
            if self.tables.commit(&mut slot, next).await? == Saved::Yes {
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

    /// The channels in which a turn is to be skipped, each with its server.
    pub fn claim_overdue(&self, now: Time) -> Vec<(ChannelId, Option<GuildId>)> {
        self.tables.clocks.claim_overdue(now)
    }

    /// The board to post, unless the player moved after all.
    pub async fn skip(&self, channel: ChannelId, now: Time) -> Result<Option<View>, Error> {
        let mut slot = self.tables.lock_overdue(channel, now).await?;
        let Some(mut game) = slot.clone() else { return Ok(None) };
        let previous_turn = game.table.turn();
        if !game.table.skip_if_overdue(now) {
            return Ok(None);
        }
        self.tables.clocks.postpone(&game, now);
        let (guild, id) = (game.guild, game.table.setup.list.clone());
        let show = move |list: &WordList| (View::of(&game, list, previous_turn), game);
        let shown = self.library.consult(guild, &id, Effort::Glance, show).await;
        if let Err(Error::Refused(_)) = shown {
            self.tables.clocks.stop(Place::Channel(channel));
        }
        let (view, game) = shown?;
        Ok((self.tables.commit(&mut slot, game).await? == Saved::Yes).then_some(view))
    }

    pub(super) async fn view(&self, game: StoredGame) -> Result<View, Error> {
        let (guild, id) = (game.guild, game.table.setup.list.clone());
        self.library.consult(guild, &id, Effort::Glance, |list| View::unchanged(game, list)).await
    }
}

fn addressed(game: Option<&StoredGame>, target: Option<GameRef>) -> Result<&StoredGame, Refusal> {
    match target {
        Some(target) => {
            Ok(game.filter(|game| game.id == target.id).ok_or(TableRefusal::GameOver)?)
        }
        None => Ok(game.ok_or(HostRefusal::NoGame)?),
    }
}
