//! Gives each racer their private board: their first, the one they left, or the next.

use super::{outcome, races};
use crate::{
    games::Occasion,
    host::{Caller, Error, Host, Post, View, error::HostRefusal, state::word_lists::Cost},
    ids::{GameId, RaceId},
    store::{SaveOutcome, StoredGame, StoredRace},
    table::TableRefusal,
    words::{Pool, WordList},
};

const MAX_RACERS: usize = 500;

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

/// Returns the caller's board in a race, creating and saving their first or next game if
/// needed. Returns the podium instead if the race has ended.
pub async fn open_board(
    host: &Host,
    caller: &Caller,
    id: RaceId,
    wanted: WantedBoard,
) -> Result<RacerView, Error> {
    let occasion = Occasion::Race { race: id };
    let mut slot = host.tables.lock_for(caller, occasion).await?;
    let race_lock = races::lock_race(host, id).await;
    let race = races::find(host, caller, id).await?;
    if race.ended_at.is_some() {
        drop(race_lock);
        return Ok(RacerView::Podium(races::podium(host, &race, caller.player.id).await?));
    } else if !race.is_running(caller.now) {
        return Err(HostRefusal::RaceOver.into());
    }

    let mut latest = match slot.clone() {
        Some(game) if game.has_applied(caller.request) => return Err(Error::Duplicate),
        Some(game) => game,
        None => first_game(host, caller, &race).await?,
    };
    race.race.update_racer(&mut latest.table);
    let is_first = slot.is_none();
    let (racer, mut rng) = (caller.clone(), host.rng.fork());
    let deal = move |list: &WordList| {
        let next = match wanted {
            WantedBoard::Latest => None,
            WantedBoard::Next => {
                outcome::next_private_round(&latest, Pool::all_of(list), &racer, &mut rng)
            }
        };
        let is_new = is_first || next.is_some();
        let game = next.unwrap_or(latest);
        (View::of(&game, list, None), game, is_new)
    };
    let (view, mut game, is_new) =
        host.word_lists.with_list(caller.guild, &race.race.setup.list, Cost::Light, deal).await?;
    let is_finished = game.table.is_finished();
    if is_new {
        // A conflict can only come from another process that is handling the same press.
        if host.tables.commit(&mut slot, &mut game, None, None).await? == SaveOutcome::Conflict {
            return Err(Error::Duplicate);
        }
    }
    drop(race_lock);
    if !is_finished {
        host.boards_in_use.record_use(caller, occasion).await;
    }
    Ok(RacerView::Board(view))
}

/// Builds the caller's first game in a race, without saving it. Refuses if they set its word or
/// are excluded, the race is full, or all its words are blocked.
async fn first_game(host: &Host, caller: &Caller, race: &StoredRace) -> Result<StoredGame, Error> {
    if race.race.setter() == Some(caller.player.id) {
        return Err(TableRefusal::SetterCannotPlay.into());
    } else if host.store.is_excluded_from(race.id, caller.player.id).await? {
        return Err(HostRefusal::OutOfRace.into());
    } else if host.store.count_racers(race.id).await? >= MAX_RACERS {
        return Err(HostRefusal::RaceFull { limit: MAX_RACERS }.into());
    }
    let table = race.race.table_for(race.id, &caller.player, caller.locale, caller.now);
    let table = table.ok_or(HostRefusal::RaceBlocked)?;
    let mut game = StoredGame::new(GameId(host.rng.new_id()), race.guild, caller.channel, table);
    game.record_applied(caller.request);
    Ok(game)
}
