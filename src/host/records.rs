//! The pages that anyone may ask for: of lists, of finished games, and of results.

use std::sync::Arc;

use super::{
    Caller, Error, GameRef, background::in_background, error::HostRefusal, library::Library,
    servers::Servers, tables::Tables,
};
use crate::{
    board::{Board, Viewer},
    games::{GameKind, Page},
    pages,
    player::Player,
    standings::{Period, Record},
    store::Store,
    words::{Kind, ListWish},
};

pub struct Records {
    pub(super) store: Arc<Store>,
    pub(super) tables: Arc<Tables>,
    pub(super) servers: Arc<Servers>,
    pub(super) library: Arc<Library>,
}

impl Records {
    pub async fn stats(&self, caller: &Caller, wish: &ListWish) -> Result<Board, Error> {
        let server = self.servers.enter(caller).await?;
        let id = server.catalogue().choose(wish, Kind::Words)?.id;
        let list = self.library.list(&id).await?;
        Ok(pages::stats(server.locale(), id.name(), &list))
    }

    /// One of a finished game's pages, in the language of those who will see it.
    pub async fn game_page(
        &self,
        caller: &Caller,
        target: GameRef,
        page: Page,
        viewer: Viewer,
    ) -> Result<Board, Error> {
        let table = self.tables.finished(caller, target).await?.table;
        let list = self.library.list(&table.setup.list).await?;
        let locale = match viewer {
            Viewer::Everyone => self.servers.enter(caller).await?.locale(),
            Viewer::Only(_) => caller.locale,
        };
        let page = in_background(move || table.page(page, &list, locale)).await?;
        Ok(page.ok_or(HostRefusal::GameGone)?)
    }

    pub async fn leaderboard(
        &self,
        caller: &Caller,
        game: Option<GameKind>,
        period: Period,
    ) -> Result<Board, Error> {
        let guild = caller.require_server()?;
        let locale = self.servers.enter(caller).await?.locale();
        let today = caller.now.day();
        let standings = self.store.standings(guild, game, period, today).await?;
        let daily = if game.is_none_or(|game| game == GameKind::DAILY) {
            self.store.daily_results(guild, today).await?
        } else {
            Vec::new()
        };
        Ok(pages::leaderboard(locale, game, period, &standings, &daily))
    }

    pub async fn profile(&self, caller: &Caller, player: &Player) -> Result<Board, Error> {
        let guild = caller.require_server()?;
        let locale = self.servers.enter(caller).await?.locale();
        let results = self.store.results_of(guild, player.id).await?;
        Ok(pages::profile(locale, player, &Record::of(&results, caller.now.day())))
    }

    pub async fn forget(&self, caller: &Caller) -> Result<(), Error> {
        Ok(self.store.forget(caller.player.id).await?)
    }
}
