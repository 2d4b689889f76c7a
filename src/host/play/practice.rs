//! Starts and resumes a player's practice, deals its next word, and says how much they know at its
//! end.

use super::{
    decks,
    new_games::{self, StartPlan},
    outcome, starts,
};
use crate::{
    games::{Occasion, StartOptions},
    host::{
        Caller, Error, Host, View,
        error::HostRefusal,
        state::{exclusions::Exclusions, servers::Server, tables::LockedTable, word_lists::Cost},
    },
    i18n::{markdown::escape, say},
    progress::{choose_practice_words, count_known},
    store::{SaveOutcome, StoredGame},
    table::{IDLE_TIMEOUT, PreparedStart, Seating, TableSetup},
    words::{Entry, ListId, ListKind, ListRequest, WordList},
};

/// What happens to a run that the player has not finished.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum UnfinishedRun {
    /// It is resumed, unless another list is named, it has been left for a day, its list has been
    /// hidden, or its word has been blocked or reserved.
    Resume,
    Replace,
}

/// Returns the board of the caller's practice on a list: that of their unfinished run, or the first
/// of a new one. Refuses a list that they may not see, or that has no word to give.
pub async fn start(
    host: &Host,
    caller: &Caller,
    request: ListRequest,
    unfinished: UnfinishedRun,
) -> Result<View, Error> {
    let mut slot = lock_run(host, caller).await?;
    let server = host.servers.load_for_caller(caller).await?;
    let list = server.catalogue_for(caller).resolve(&request, ListKind::Words)?.id;
    let exclusions = decks::blocked_and_reserved(host, caller.guild, &server, caller.now).await?;
    let may_resume = |run: &StoredGame| {
        unfinished == UnfinishedRun::Resume
            && (request == ListRequest::Default || run.table.setup.list.name() == list.name())
            && !run.table.is_finished()
            && !is_hidden_since(run, caller, &server)
            && caller.now < run.table.touched_at + IDLE_TIMEOUT
    };
    if let Some(run) = slot.clone().filter(may_resume) {
        let excluded = exclusions.clone();
        let resume = move |run: StoredGame, list: &WordList| {
            let is_allowed =
                excluded.with_pool(list, |pool| pool.allows(&run.table.game.secret().text));
            is_allowed.then(|| View::unchanged(run, list))
        };
        if let Some(view) = host.tables.with_list(run, &mut slot, Cost::Light, resume).await? {
            host.boards_in_use.record_use(caller, Occasion::Practice).await;
            return Ok(view);
        }
    }

    let secrets = choose_words(host, caller, &list, exclusions).await?;
    if let Some(abandoned) = slot.take_if(|run| !run.table.game.is_over()) {
        host.store.expire_game(abandoned).await?;
    }
    let options = StartOptions::practice(secrets.len());
    let plan = StartPlan::for_caller(caller, options.clone(), Seating::alone(&caller.player), None);
    let setup = TableSetup {
        locale: caller.locale,
        occasion: Occasion::Practice,
        gives_points: false,
        ..new_games::shared_setup(&server, &plan, list)
    };
    let prepared = PreparedStart { options, secrets, setup, marathon_record: 0 };
    starts::build_and_save(host, caller, &server, &mut slot, plan, prepared).await
}

/// Returns the board of the caller's next word, or of the present one if that is not finished. A
/// word that has been blocked or reserved since the run began is passed over.
pub async fn next_word(host: &Host, caller: &Caller) -> Result<View, Error> {
    let mut slot = lock_run(host, caller).await?;
    let server = host.servers.load_for_caller(caller).await?;
    let latest = slot.clone().filter(|run| !is_hidden_since(run, caller, &server));
    let latest = latest.ok_or(HostRefusal::PracticeGone)?;
    let exclusions = decks::blocked_and_reserved(host, caller.guild, &server, caller.now).await?;
    let (mover, mut rng) = (caller.clone(), host.rng.fork());
    let deal = move |mut latest: StoredGame, list: &WordList| {
        let next = exclusions.with_pool(list, |pool| {
            latest.table.drop_unavailable_words(pool);
            outcome::next_private_round(&latest, pool, &mover, &mut rng)
        });
        (View::of(next.as_ref().unwrap_or(&latest), list, None), latest, next)
    };
    let (mut view, latest, next) =
        host.tables.with_list(latest, &mut slot, Cost::Light, deal).await?;
    if let Some(mut next) = next {
        // A conflict can only come from another process that is handling the same press.
        if host.tables.commit(&mut slot, &mut next, None, None).await? == SaveOutcome::Conflict {
            return Err(Error::Duplicate);
        }
    } else if latest.table.is_finished() {
        host.boards_in_use.close(caller, Occasion::Practice).await;
        add_ending(host, caller, &latest.table.setup.list, &mut view).await?;
        return Ok(view);
    }
    host.boards_in_use.record_use(caller, Occasion::Practice).await;
    Ok(view)
}

/// Adds to the last board of a run how many of the list's entries the caller now knows.
pub(super) async fn add_ending(
    host: &Host,
    caller: &Caller,
    id: &ListId,
    view: &mut View,
) -> Result<(), Error> {
    let results = host.store.entry_results_of(caller.guild, id, caller.player.id).await?;
    let count = move |list: &WordList| (count_known(list, &results), list.secret_count());
    let (known, total) = host.word_lists.with_list(caller.guild, id, Cost::Heavy, count).await?;
    let name = escape(id.name());
    view.board.add_line(say!(
        view.locale,
        "practice-done",
        known = known,
        total = total,
        name = name
    ));
    Ok(())
}

/// Returns whether a run's list has been hidden from its player since the run began.
fn is_hidden_since(run: &StoredGame, caller: &Caller, server: &Server) -> bool {
    let list = &run.table.setup.list;
    !caller.is_admin && list.version().is_some() && server.hides_list(list.name())
}

/// Locks the caller's practice. Fails if this same request has already changed it.
async fn lock_run<'a>(host: &'a Host, caller: &Caller) -> Result<LockedTable<'a>, Error> {
    let slot = host.tables.lock_for(caller, Occasion::Practice).await?;
    if slot.as_ref().is_some_and(|run| run.has_applied(caller.request)) {
        return Err(Error::Duplicate);
    }
    Ok(slot)
}

/// Chooses the words of a new run, based on the caller's earlier results on the list. It leaves the
/// server's deck as it is.
async fn choose_words(
    host: &Host,
    caller: &Caller,
    id: &ListId,
    exclusions: Exclusions,
) -> Result<Vec<Entry>, Error> {
    let results = host.store.entry_results_of(caller.guild, id, caller.player.id).await?;
    let (name, mut rng) = (id.name().to_owned(), host.rng.fork());
    let choose = move |list: &WordList| {
        let words =
            exclusions.with_pool(list, |pool| choose_practice_words(pool, &results, &mut rng));
        decks::refuse_if_empty(words, list, &exclusions, &name)
    };
    Ok(host.word_lists.with_list(caller.guild, id, Cost::Heavy, choose).await??)
}
