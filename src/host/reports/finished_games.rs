//! Serves list statistics and the pages of finished games, and erases a player's data on request.

use crate::{
    games::GamePage,
    host::{
        Caller, Error, GameRef, Host, admin::expulsions, error::HostRefusal,
        state::word_lists::Cost,
    },
    ids::GameId,
    page::{Page, Viewer},
    pages,
    words::{ListKind, ListRequest, ResolvedList, WordList},
};

/// Returns the statistics page of the list that `request` selects, and who may see it. That is only
/// the caller if the list is hidden.
pub async fn stats(
    host: &Host,
    caller: &Caller,
    request: &ListRequest,
) -> Result<(Page, Viewer), Error> {
    let server = host.servers.load_for_caller(caller).await?;
    let ResolvedList { id, is_hidden, .. } =
        server.catalogue_for(caller).resolve(request, ListKind::Words)?;
    let viewer = if is_hidden { Viewer::Only(caller.player.id) } else { Viewer::Everyone };
    let locale = server.locale();
    let name = id.name().to_owned();
    let page = move |list: &WordList| pages::stats(locale, &name, list);
    Ok((host.word_lists.with_list(caller.guild, &id, Cost::Light, page).await?, viewer))
}

/// Returns one of a finished game's pages, in the language of whoever will see it. A game can be
/// shared with everyone only once, and this records that it has been. Refuses if the game is gone
/// or has no such page.
pub async fn game_page(
    host: &Host,
    caller: &Caller,
    target: GameRef,
    page: GamePage,
    viewer: Viewer,
) -> Result<Page, Error> {
    let table = host.tables.find_finished(caller, target).await?.table;
    let locale = match viewer {
        Viewer::Everyone => host.servers.load_for_caller(caller).await?.locale(),
        Viewer::Only(_) => caller.locale,
    };
    let id = table.setup.list.clone();
    let page = move |list: &WordList| table.page(page, list, locale);
    let page = host.word_lists.with_list(caller.guild, &id, Cost::Heavy, page).await?;
    let page = page.ok_or(HostRefusal::GameGone)?;
    if viewer == Viewer::Everyone {
        claim_share(host, caller, target.id).await?;
    }
    Ok(page)
}

/// Erases the caller's data in every server and conversation, except any bans, and takes them out
/// of all games in play. Their direct message with the bot is theirs alone, and is erased whole.
pub async fn forget(host: &Host, caller: &Caller) -> Result<(), Error> {
    let _permit = host.forget_queue.acquire(caller.guild).await;
    // Loading a direct message records whose it is.
    host.servers.load_for_caller(caller).await?;
    expulsions::forget(host, caller.player.id, caller.now).await?;
    for direct_message in host.store.direct_messages_of(caller.player.id).await? {
        host.servers.erase(direct_message).await?;
    }
    host.store.forget(caller.player.id, caller.now).await?;
    // Repeat this, as `Play again` on a finished game may have seated them again meanwhile.
    expulsions::forget(host, caller.player.id, caller.now).await
}

/// Records that this request shares a game publicly. Fails if the caller may not write in the
/// channel, or the game has already been shared.
async fn claim_share(host: &Host, caller: &Caller, game: GameId) -> Result<(), Error> {
    caller.check_may_write()?;
    if host.store.claim_share(game, caller.request).await? {
        Ok(())
    } else if host.store.was_shared_by(game, caller.request).await? {
        Err(Error::Duplicate)
    } else {
        Err(HostRefusal::AlreadyShared.into())
    }
}
