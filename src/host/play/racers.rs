//! Gives each racer their private board: their first, the one they left, or the next.

use std::sync::Arc;

use super::races::Races;
use crate::{
    games::Occasion,
    host::{
        Caller, Error, Post, View,
        error::HostRefusal,
        shared_rng::{SharedRng, new_id},
        state::{
            private_boards::BoardsInUse,
            tables::Tables,
            word_lists::{Cost, WordLists},
        },
    },
    ids::{GameId, RaceId},
    store::{SaveOutcome, Store, StoredGame, StoredRace},
    words::{Pool, WordList},
};

const MAX_RACERS: usize = 500;

pub struct Racers {
    pub(in crate::host) store: Arc<Store>,
    pub(in crate::host) tables: Arc<Tables>,
    pub(in crate::host) word_lists: Arc<WordLists>,
    pub(in crate::host) races: Arc<Races>,
    pub(in crate::host) in_use: Arc<BoardsInUse>,
    pub(in crate::host) rng: Arc<SharedRng>,
}

/// Which of their boards a racer is asking for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum WantedBoard {
    /// The board as the racer left it, or their first if they have not started.
    Latest,
    /// The next word if the latest is finished, and otherwise the latest board.
    Next,
}

/// The private response to a racer who asks for a board.
pub enum RacerView {
    Board(View),
    /// The final podium, for someone who asks after the race has ended.
    Podium(Post),
}

impl Racers {
    /// Returns the caller's board in a race, creating and saving their first or next game if
    /// needed. Returns the podium instead if the race has ended.
    pub async fn open_board(
        &self,
        caller: &Caller,
        id: RaceId,
        wanted: WantedBoard,
    ) -> Result<RacerView, Error> {
        let occasion = Occasion::Race { race: id };
        let mut slot = self.tables.lock(caller.place(occasion)?, caller.now).await?;
        let race_lock = self.races.lock_race(id).await;
        let race = self.races.find(caller, id).await?;
        if race.ended_at.is_some() {
            drop(race_lock);
            return Ok(RacerView::Podium(self.races.podium(&race).await?));
        } else if !race.is_running(caller.now) {
            return Err(HostRefusal::RaceOver.into());
        }

        let mut latest = match slot.clone() {
            Some(game) if game.has_applied(caller.request) => return Err(Error::Duplicate),
            Some(game) => game,
            None => self.first_game(caller, &race).await?,
        };
        race.race.update_racer(&mut latest.table);
        let is_first = slot.is_none();
        let Caller { now, request, .. } = *caller;
        let mut rng = self.rng.fork();
        let deal = move |list: &WordList| {
            let next = match wanted {
                WantedBoard::Latest => None,
                WantedBoard::Next => latest.table.next_round(Pool::all_of(list), now, &mut rng),
            };
            let next = next.map(|table| latest.next_round(GameId(new_id(&mut rng)), table));
            let is_new = is_first || next.is_some();
            let mut game = next.unwrap_or(latest);
            game.record_applied(request);
            (View::of(&game, list, None), game, is_new)
        };
        let (view, mut game, is_new) = self
            .word_lists
            .with_list(caller.guild, &race.race.setup.list, Cost::Light, deal)
            .await?;
        let is_finished = game.table.is_finished();
        if is_new {
            // A conflict can only come from another process that is handling the same press.
            if self.tables.commit(&mut slot, &mut game, None, None).await? == SaveOutcome::Conflict
            {
                return Err(Error::Duplicate);
            }
        }
        drop(race_lock);
        if !is_finished {
            self.in_use.record_use(caller, occasion).await;
        }
        Ok(RacerView::Board(view))
    }

    /// Builds the caller's first game in a race, without saving it. Refuses if they are excluded,
    /// the race is full, or all its words are blocked.
    async fn first_game(&self, caller: &Caller, race: &StoredRace) -> Result<StoredGame, Error> {
        if self.store.is_excluded_from(race.id, caller.player.id).await? {
            return Err(HostRefusal::OutOfRace.into());
        } else if self.store.count_racers(race.id).await? >= MAX_RACERS {
            return Err(HostRefusal::RaceFull { limit: MAX_RACERS }.into());
        }
        let table = race.race.table_for(race.id, &caller.player, caller.locale, caller.now);
        let table = table.ok_or(HostRefusal::RaceBlocked)?;
        Ok(StoredGame {
            id: GameId(self.rng.new_id()),
            place: caller.place(table.setup.occasion)?,
            guild: caller.guild,
            channel: caller.channel,
            table,
            applied_requests: Vec::new(),
        })
    }
}
