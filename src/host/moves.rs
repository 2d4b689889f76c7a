//! Acting on a table that exists, and looking at it.

use anyhow::{Result, anyhow};

use super::{Caller, Error, GameRef, Host, View, in_background, slots::Locked};
use crate::{
    games::Board,
    refusal::Refusal,
    store::{Place, Saved, StoredGame},
    table::{Action, Time},
};

/// How often a move is tried afresh after another process changed its table.
const ATTEMPTS: usize = 4;

pub(super) type LockedTable<'a> = Locked<'a, Place, StoredGame>;

impl Host {
    /// A typed command names no game, and addresses the channel's.
    pub async fn act(
        &self,
        caller: &Caller,
        target: Option<GameRef>,
        action: Action,
    ) -> Result<View, Error> {
        let place = caller.place(target);
        let mut slot = self.tables.lock(place).await;
        for _ in 0..ATTEMPTS {
            self.refresh(&mut slot, place, caller.now).await?;
            let current = addressed(slot.as_ref(), target)?;
            if current.receipts.contains(&caller.receipt) {
                return Err(Error::Duplicate);
            }
            let list = self.list(&current.table.setup.list).await?;
            let previous_turn = current.table.to_move();

            let (mut game, mut rng, is_slow) =
                (current.clone(), self.rng(), current.table.game.is_slow());
            let (caller, action, rules_list) = (caller.clone(), action.clone(), list.clone());
            let (id, receipt) = (game.id, caller.receipt);
            let apply = move || {
                game.table.act(&caller.player, &action, &rules_list, caller.now, &mut rng)?;
                game.note_receipt(caller.receipt);
                Ok::<_, Refusal>(game)
            };
            let game = if is_slow { in_background(apply).await?? } else { apply()? };

            let view = View::of(&game, &list, previous_turn);
            if self.commit(&mut slot, game).await? == Saved::Yes {
                return Ok(view);
            }
            // The move that overtook this one may have ended the game, which frees its place.
            if self.store.game(id).await?.is_some_and(|game| game.receipts.contains(&receipt)) {
                return Err(Error::Duplicate);
            }
        }
        Err(anyhow!("another process keeps changing the same game").into())
    }

    pub async fn show(&self, caller: &Caller) -> Result<View, Error> {
        let slot = self.lock_table(caller.place(None), caller.now).await?;
        Ok(self.view(addressed(slot.as_ref(), None)?).await?)
    }

    /// The game's latest view, if it has moved on from `revision`.
    pub async fn newer_view(
        &self,
        place: Place,
        game: GameRef,
        revision: i64,
    ) -> Result<Option<View>> {
        let in_memory = {
            let slot = self.tables.lock(place).await;
            match slot.as_ref().filter(|current| current.id == game.id) {
                Some(current) if current.table.revision <= revision => return Ok(None),
                current => current.cloned(),
            }
        };
        let latest = if in_memory.is_some() { in_memory } else { self.store.game(game.id).await? };
        match latest.filter(|latest| latest.table.revision > revision) {
            Some(latest) => self.view(&latest).await.map(Some),
            None => Ok(None),
        }
    }

    /// What is known at once against solving. A form cannot wait for the store.
    pub async fn precheck_move(&self, caller: &Caller, target: GameRef) -> Result<(), Refusal> {
        let check = |game: &StoredGame| {
            addressed(Some(game), Some(target))?.table.check_may_move(caller.player.id, caller.now)
        };
        self.tables.peek(caller.place(Some(target)), check).await.unwrap_or(Ok(()))
    }

    pub async fn review(&self, caller: &Caller, target: GameRef) -> Result<Board, Error> {
        let table = self.finished_game(caller, target).await?.table;
        let (list, locale) = (self.list(&table.setup.list).await?, caller.locale);
        Ok(in_background(move || table.review(&list, locale)).await?.ok_or(Refusal::GameGone)?)
    }

    pub async fn share(&self, caller: &Caller, target: GameRef) -> Result<Board, Error> {
        let table = self.finished_game(caller, target).await?.table;
        let locale = self.server(caller.guild).await?.locale(caller);
        Ok(table.share(locale).ok_or(Refusal::GameGone)?)
    }

    pub(super) async fn finished_game(
        &self,
        caller: &Caller,
        target: GameRef,
    ) -> Result<StoredGame, Error> {
        let is_available = |game: &StoredGame| {
            game.place() == caller.place(Some(target))
                && game.table.game.is_over()
                && !game.table.has_expired(caller.now)
        };
        Ok(self.store.game(target.id).await?.filter(is_available).ok_or(Refusal::GameGone)?)
    }

    pub(super) async fn view(&self, game: &StoredGame) -> Result<View> {
        Ok(View::of(game, &*self.list(&game.table.setup.list).await?, game.table.turn()))
    }

    pub(super) async fn lock_table(&self, place: Place, now: Time) -> Result<LockedTable<'_>> {
        let mut slot = self.tables.lock(place).await;
        self.refresh(&mut slot, place, now).await?;
        Ok(slot)
    }

    /// Saves a game's next state. Memory follows only if the store took it.
    pub(super) async fn commit(
        &self,
        slot: &mut LockedTable<'_>,
        game: StoredGame,
    ) -> Result<Saved> {
        **slot = None;
        let written = match game.table.revision {
            0 => self.store.insert_game(&game).await,
            _ => self.store.update_game(&game).await,
        };
        let saved = match written {
            // A connection can break after the commit has gone through.
            Err(_)
                if self
                    .store
                    .game(game.id)
                    .await
                    .is_ok_and(|stored| stored.as_ref() == Some(&game)) =>
            {
                Saved::Yes
            }
            written => written?,
        };
        if saved == Saved::Yes {
            self.set_clock(game.place(), game.table.deadline);
            **slot = Some(game).filter(|game| !game.table.game.is_over());
        }
        Ok(saved)
    }

    async fn refresh(&self, slot: &mut LockedTable<'_>, place: Place, now: Time) -> Result<()> {
        if slot.is_none() {
            **slot = self.store.game_at(place).await?;
        }
        if slot.take_if(|game| game.table.has_expired(now)).is_some() {
            self.store.discard_game(place).await?;
        }
        self.set_clock(place, slot.as_ref().and_then(|game| game.table.deadline));
        Ok(())
    }

    pub(super) fn set_clock(&self, place: Place, deadline: Option<Time>) {
        let Place::Channel(channel) = place else { return };
        if let Some(deadline) = deadline {
            self.deadlines.insert(channel, deadline);
        } else {
            self.deadlines.remove(&channel);
        }
    }
}

fn addressed(game: Option<&StoredGame>, target: Option<GameRef>) -> Result<&StoredGame, Refusal> {
    match target {
        Some(target) => game.filter(|game| game.id == target.id).ok_or(Refusal::GameOver),
        None => game.ok_or(Refusal::NoGame),
    }
}
