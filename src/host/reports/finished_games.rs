//! Serves list statistics and the pages and reports of finished games, and erases a player's data
//! on request.

use std::sync::Arc;

use anyhow::Context;

use crate::{
    games::GamePage,
    host::{
        Caller, Error, GameRef,
        admin::evictions::Evictions,
        error::HostRefusal,
        play::races::Races,
        state::{
            servers::Servers,
            tables::Tables,
            word_lists::{Cost, WordLists},
        },
        sync::fair_queue::FairQueue,
    },
    ids::GameId,
    page::{Page, Viewer},
    pages,
    store::Store,
    words::{ListKind, ListRequest, WordList},
};

pub struct GameHistory {
    pub(in crate::host) store: Arc<Store>,
    pub(in crate::host) tables: Arc<Tables>,
    pub(in crate::host) servers: Arc<Servers>,
    pub(in crate::host) word_lists: Arc<WordLists>,
    pub(in crate::host) races: Arc<Races>,
    pub(in crate::host) evictions: Arc<Evictions>,
    /// The queue that runs erasures one at a time, because each scans all stored games.
    pub(in crate::host) erasures: FairQueue,
}

/// The report of a finished match or race, prepared for one reader.
pub struct ReportPage {
    pub page: Page,
    /// The report as a CSV file, which only the starter and admins get.
    pub csv: Option<Vec<u8>>,
}

impl GameHistory {
    /// Returns the statistics page of the list that `request` selects.
    pub async fn stats(&self, caller: &Caller, request: &ListRequest) -> Result<Page, Error> {
        let server = self.servers.load_for_caller(caller).await?;
        let id = server
            .catalogue_in(caller.channel, caller.parent)
            .resolve(request, ListKind::Words)?
            .id;
        let locale = server.locale();
        let name = id.name().to_owned();
        let page = move |list: &WordList| pages::stats(locale, &name, list);
        self.word_lists.with_list(caller.guild, &id, Cost::Light, page).await
    }

    /// Returns one of a finished game's pages, in the language of whoever will see it. A game can
    /// be shared with everyone only once, and this records that it has been.
    pub async fn game_page(
        &self,
        caller: &Caller,
        target: GameRef,
        page: GamePage,
        viewer: Viewer,
    ) -> Result<Page, Error> {
        let table = self.tables.find_finished(caller, target).await?.table;
        let locale = match viewer {
            Viewer::Everyone => self.servers.load_for_caller(caller).await?.locale(),
            Viewer::Only(_) => caller.locale,
        };
        let id = table.setup.list.clone();
        let page = move |list: &WordList| table.page(page, list, locale);
        let page = self.word_lists.with_list(caller.guild, &id, Cost::Heavy, page).await?;
        let page = page.ok_or(HostRefusal::GameGone)?;
        if viewer == Viewer::Everyone {
            self.claim_share(caller, target.id).await?;
        }
        Ok(page)
    }

    /// Lets a game be shared again, after the page that was to be shown to everyone failed to send.
    pub async fn release_share(&self, game: GameId) -> anyhow::Result<()> {
        self.store.release_share(game).await
    }

    pub async fn report(&self, caller: &Caller, target: GameRef) -> Result<ReportPage, Error> {
        let report = match target.occasion.race() {
            Some(race) => self.races.report(caller, race).await?,
            None => {
                let game = self.tables.find_finished(caller, target).await?;
                game.table.report().ok_or(HostRefusal::GameGone)?
            }
        };
        let gets_sheet = caller.is_admin || caller.player.id == report.starter;
        let sheet = gets_sheet
            .then(|| report.to_csv(caller.locale))
            .transpose()
            .context("cannot write a report")?;
        Ok(ReportPage { page: report.page(caller.locale, Some(caller.player.id)), csv: sheet })
    }

    /// Erases the caller's data in every server, and takes them out of all games in play.
    pub async fn forget(&self, caller: &Caller) -> Result<(), Error> {
        let _turn = self.erasures.acquire(caller.guild).await;
        // Marathon records in a direct message belong to the caller alone, and can be found only by
        // their channel.
        if caller.guild.is_none() {
            self.store.erase_channel(caller.channel).await?;
        }
        self.evictions.forget(caller.player.id, caller.now).await?;
        self.store.forget(caller.player.id, caller.now).await?;
        // Repeat this, as `Play again` on a finished game may have seated them again meanwhile.
        self.evictions.forget(caller.player.id, caller.now).await
    }

    /// Removes erased data from SQLite's files as well. It may have to wait for other database
    /// work.
    pub async fn purge_forgotten(&self) {
        self.store.purge_forgotten().await;
    }

    /// Records that this request shares a game publicly. Fails if the caller may not write in the
    /// channel, or the game has already been shared.
    async fn claim_share(&self, caller: &Caller, game: GameId) -> Result<(), Error> {
        caller.check_may_write()?;
        if self.store.claim_share(game, caller.request).await? {
            Ok(())
        } else if self.store.was_shared_by(game, caller.request).await? {
            Err(Error::Duplicate)
        } else {
            Err(HostRefusal::AlreadyShared.into())
        }
    }
}
