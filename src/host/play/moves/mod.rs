//! Applies actions to games in play, and shows their boards.

mod overdue;
mod typed;

use tracing::warn;

use super::{decks, lobbies, outcome::MoveOutcome, practice, races};
use crate::{
    calendar::Time,
    games::Occasion,
    host::{
        Caller, Error, FollowUp, GameRef, Host, View,
        error::HostRefusal,
        state::{exclusions::Exclusions, tables::LockedTable, word_lists::Cost},
    },
    ids::ChannelId,
    refusal::Refusal,
    store::{AnswerToken, SaveOutcome, StoredGame},
    table::{Action, DailyTerms, TableRefusal, daily_closing_time},
    words::{DrawRequest, Entry, WordList},
};

/// Applies an action, saves the game and returns its view. `target` is the game whose button was
/// pressed; a typed command has none, and is routed to the board it is meant for, or else to the
/// channel's lobby. Fails with `Error::Duplicate` if this request has already been applied.
pub async fn act(
    host: &Host,
    caller: &Caller,
    target: Option<GameRef>,
    action: Action,
) -> Result<View, Error> {
    let outcome = match (target, &action) {
        (Some(game), _) => act_on(host, caller, game.occasion, target, action.clone()).await,
        (None, Action::Play(attempt))
            if attempt.is_in_every_game() && may_be_private(host, caller) =>
        {
            Box::pin(typed::route_typed_move(host, caller, action.clone())).await
        }
        (None, _) => act_on(host, caller, Occasion::Shared, None, action.clone()).await,
    };
    match outcome {
        Err(error) if let Some(HostRefusal::NoGame) = error.reason() => {
            Box::pin(lobbies::act_on_command(host, caller, action)).await
        }
        Err(error)
            if let (Some(TableRefusal::GameOver), Some(game)) = (error.reason(), target)
                && caller.guild.lacks_bot() =>
        {
            Box::pin(overdue::unshown_ending(host, caller, game)).await?.ok_or(error)
        }
        outcome => outcome,
    }
}

/// Locks the caller's game of the given `occasion`, and applies the action. In a conversation that
/// lacks the bot, it first acts on a deadline that has passed, as no job does there.
pub(in crate::host) async fn act_on(
    host: &Host,
    caller: &Caller,
    occasion: Occasion,
    target: Option<GameRef>,
    action: Action,
) -> Result<View, Error> {
    let mut slot = host.tables.lock_for(caller, occasion).await?;
    let mut timeout = None;
    if slot.as_ref().is_some_and(|game| overdue::is_due(game, caller, target)) {
        timeout = Box::pin(overdue::time_out(host, caller, &mut slot)).await?.map(Box::new);
    }
    if let Some(ending) = timeout.take_if(|timeout| timeout.view.is_over) {
        return Ok(ending.view);
    }
    let outcome = apply(host, caller, slot, occasion, target, action).await;
    match timeout {
        Some(timeout) => timeout.combine_with(outcome, caller),
        None => outcome,
    }
}

/// Applies an action to a copy of the game in `slot`, and saves it. Retries if another process
/// saves first. Refuses if there is no such game, or if `target` names another.
async fn apply(
    host: &Host,
    caller: &Caller,
    mut slot: LockedTable<'_>,
    occasion: Occasion,
    target: Option<GameRef>,
    action: Action,
) -> Result<View, Error> {
    let place = caller.place(occasion);
    let daily_terms = daily_terms_unless_closed(host, caller, occasion).await?;
    for _ in 0..SaveOutcome::MAX_ATTEMPTS {
        if slot.as_ref().is_some_and(|game| game.has_applied(caller.request)) {
            return Err(Error::Duplicate);
        }
        // Boxed, here and below, so that the rarer paths do not enlarge the future of every
        // move.
        let race = match occasion.race() {
            Some(race) => Some(Box::new(Box::pin(races::find_running(host, caller, race)).await?)),
            None => None,
        };
        let current = require_target_game(slot.as_ref(), target)?;
        let id = current.id;
        let cost = Cost::of_move(&current.table.game);
        let exclusions = load_exclusions(host, caller, current, &action).await?;
        let later_secrets =
            if action == Action::Join && current.table.becomes_a_match_with(caller.player.id) {
                Box::pin(deal_later_rounds(host, caller, current)).await?
            } else {
                Vec::new()
            };
        let mover = caller.clone();
        let action = action.clone();
        let mut rng = host.rng.fork();
        let excluded = exclusions.clone();
        let apply = move |mut game: StoredGame, list: &WordList| {
            excluded.with_pool(list, |pool| {
                let previous_turn = game.table.to_move();
                game.table.set_daily_terms(daily_terms);
                game.table.apply_action(&mover.player, &action, pool, mover.now, &mut rng)?;
                game.table.add_upcoming(later_secrets);
                game.record_applied(mover.request);
                Ok::<_, Refusal>(MoveOutcome::new(game, pool, previous_turn, &mut rng))
            })
        };
        let mut current = current.clone();
        if let Some(stored) = &race {
            stored.race.update_racer(&mut current.table);
        }
        let change = host.tables.with_list(current, &mut slot, cost, apply).await??;
        let table = &change.game.table;
        let is_finished = table.is_finished();
        let practised_list = (is_finished && table.is_practice()).then(|| table.setup.list.clone());
        // A button press updates a board whose message id is known, so it needs no token.
        let answer = caller.answer_token.as_ref().filter(|_| target.is_none());
        if let Some(mut view) = commit(host, &mut slot, change, exclusions, answer).await? {
            drop(slot);
            if is_finished && occasion != Occasion::Shared {
                host.boards_in_use.close(caller, occasion).await;
            } else {
                host.boards_in_use.record_use(caller, occasion).await;
            }
            if let Some(list) = practised_list {
                Box::pin(practice::add_ending(host, caller, &list, &mut view)).await?;
            }
            return Ok(view);
        }
        // The conflicting save may have been this same request. Look the game up by id, because
        // that move may have ended it and freed its place.
        if host.tables.read_uncached(id).await?.is_some_and(|game| game.has_applied(caller.request))
        {
            return Err(Error::Duplicate);
        }
        host.tables.refresh(&mut slot, place, caller.now).await?;
    }
    Err(Error::conflict())
}

/// Returns whether a move that the caller types could be meant for a private board.
pub fn may_be_private(host: &Host, caller: &Caller) -> bool {
    !host.boards_in_use.recent_boards(caller).is_empty()
}

/// Refuses a move early if the cached game already rules it out. This runs before a form opens,
/// which cannot be deferred, so it passes if the game is not quickly found in memory.
pub async fn precheck(host: &Host, caller: &Caller, target: GameRef) -> Result<(), Refusal> {
    let check = |game: &StoredGame| {
        if overdue::is_due(game, caller, Some(target)) {
            return Ok(());
        }
        let mut table = require_target_game(Some(game), Some(target))?.table.clone();
        table.adjust_for_clock_rollback(caller.now);
        table.check_may_move(caller.player.id, caller.now)
    };
    host.tables.peek(caller.place(target.occasion), check).await.unwrap_or(Ok(()))
}

/// Returns the view of the shared game in the caller's channel. Refuses if there is none.
pub async fn show(host: &Host, caller: &Caller) -> Result<View, Error> {
    let mut slot = host.tables.lock_for(caller, Occasion::Shared).await?;
    let game = require_target_game(slot.as_ref(), None)?.clone();
    host.tables.with_list(game, &mut slot, Cost::Light, View::unchanged).await
}

/// Acts on the deadline of a channel's game, as by skipping a turn or turning a tile, or ends its
/// idle match. Does nothing if someone has moved in the meantime.
pub(in crate::host) async fn time_out_if_overdue(
    host: &Host,
    channel: ChannelId,
    now: Time,
) -> Result<(), Error> {
    let mut slot = host.tables.lock_in_background(channel, now).await?;
    let Some(mut game) = slot.clone() else { return Ok(()) };
    if game.table.end_if_idle(now) || game.table.time_out_if_overdue(now, &mut host.rng.fork()) {
        // A conflict is fine: another process has saved either the same change or a move.
        let _saved = commit_background_change(host, &mut slot, game).await?;
    }
    Ok(())
}

/// Saves a change to a shared game that is not a player's move, such as a skip or a freed seat. If
/// that ends a round, it wakes the next round's job, which posts its first board.
pub(in crate::host) async fn commit_background_change(
    host: &Host,
    slot: &mut LockedTable<'_>,
    game: StoredGame,
) -> Result<SaveOutcome, Error> {
    let Some(view) = commit_change(host, slot, game).await? else {
        return Ok(SaveOutcome::Conflict);
    };
    wake_next_round(host, &view).await?;
    Ok(SaveOutcome::Saved)
}

/// Saves a change to a shared game that is not a player's move, with any next round. Returns its
/// view, or `None` if another process saved first.
async fn commit_change(
    host: &Host,
    slot: &mut LockedTable<'_>,
    game: StoredGame,
) -> Result<Option<View>, Error> {
    let cost = Cost::of_move(&game.table.game);
    let mut exclusions = Exclusions::blocked_only(host.restrictions.for_server(game.guild));
    if game.table.has_next_round() {
        let server = host.servers.read_uncached(game.guild).await?;
        let now = game.table.touched_at;
        exclusions = decks::blocked_and_reserved(host, game.guild, &server, now).await?;
    }
    let (excluded, mut rng) = (exclusions.clone(), host.rng.fork());
    let apply = move |mut game: StoredGame, list: &WordList| {
        excluded.with_pool(list, |pool| {
            game.table.update_remaining_rounds(pool);
            MoveOutcome::new(game, pool, None, &mut rng)
        })
    };
    let change = host.word_lists.with_game_list(game, cost, apply).await?;
    commit(host, slot, change, exclusions, None).await
}

/// Wakes the job of the round that follows a view, if one does. Call it if the view will not be
/// shown in response to a request, which would post that round's first board too.
pub(in crate::host) async fn wake_next_round(host: &Host, view: &View) -> Result<(), Error> {
    if let Some(FollowUp::Round(next)) = view.follow_up.as_deref() {
        host.store.wake_job(next.job).await?;
    }
    Ok(())
}

/// Deals the secrets that a solo game needs for its later rounds once it becomes a group's match.
async fn deal_later_rounds(
    host: &Host,
    caller: &Caller,
    game: &StoredGame,
) -> Result<Vec<Entry>, Error> {
    let server = host.servers.load_for_caller(caller).await?;
    let reserved = decks::reserved_words(host, caller.guild, &server, caller.now).await?.all();
    let draw = DrawRequest::any(game.table.game.length_for_a_group().max_rounds() - 1);
    decks::deal(host, caller.guild, &game.table.setup.list, draw, reserved).await
}

/// Saves the result of an action and returns its view, or `None` if another process saved
/// first.
async fn commit(
    host: &Host,
    slot: &mut LockedTable<'_>,
    outcome: MoveOutcome,
    exclusions: Exclusions,
    answer: Option<&AnswerToken>,
) -> Result<Option<View>, Error> {
    let MoveOutcome { mut game, next, mut view } = outcome;
    if host.tables.commit(slot, &mut game, next, answer).await? == SaveOutcome::Conflict {
        return Ok(None);
    }
    // Whether the daily limit withheld any points is known only once the results are saved.
    view.board.add_lines(game.table.points_withheld_line());
    if game.table.game.is_over() && game.table.game.swaps_secret() {
        Box::pin(mark_secret_drawn(host, &game, exclusions)).await;
    }
    Ok(Some(view))
}

/// Marks the secret on which a game ended as drawn in the server's deck. The move is already
/// saved, so a failure is only logged: the secret may then come up again sooner.
async fn mark_secret_drawn(host: &Host, game: &StoredGame, exclusions: Exclusions) {
    let secret = game.table.game.secret().text.clone();
    let list = &game.table.setup.list;
    if let Err(fault) = decks::mark_drawn(host, game.guild, list, secret, exclusions).await {
        warn!("cannot count a word as drawn: {fault:#}");
    }
}

/// Collects the words that a move must neither quote nor pick as a secret. It reads the store only
/// if `Table::may_show_another_secret` says that the move could do either.
async fn load_exclusions(
    host: &Host,
    caller: &Caller,
    game: &StoredGame,
    action: &Action,
) -> Result<Exclusions, Error> {
    let mut exclusions = Exclusions::blocked_only(host.restrictions.for_server(caller.guild));
    if game.table.may_show_another_secret(action) {
        let server = Box::pin(host.servers.load_for_caller(caller)).await?;
        exclusions =
            Box::pin(decks::blocked_and_reserved(host, caller.guild, &server, caller.now)).await?;
    }
    if game.table.game.swaps_secret() {
        let list = &game.table.setup.list;
        exclusions.deck = Box::pin(decks::current_deck(host, caller.guild, list)).await?;
    }
    Ok(exclusions)
}

/// Returns a daily game's terms, or `None` for any other game. Refuses if that day's word has
/// closed. Both are computed for each move, because the server's settings may have changed since
/// the game began.
pub(in crate::host) async fn daily_terms_unless_closed(
    host: &Host,
    caller: &Caller,
    occasion: Occasion,
) -> Result<Option<DailyTerms>, Error> {
    let Some(day) = occasion.day() else { return Ok(None) };
    let server = Box::pin(host.servers.load_for_caller(caller)).await?;
    if caller.now >= daily_closing_time(&server.settings.calendar, day) {
        return Err(HostRefusal::DailyClosed.into());
    }
    Ok(Some(server.daily_terms(day)))
}

/// Builds a game's view as it stands, loading its list if needed.
pub(in crate::host) async fn view(host: &Host, game: StoredGame) -> Result<View, Error> {
    host.word_lists.with_game_list(game, Cost::Light, View::unchanged).await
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
