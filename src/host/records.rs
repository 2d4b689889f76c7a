//! The pages that anyone may ask for, in the server's language.

use super::{Caller, Error, Host};
use crate::{
    games::{Board, GameKind, Player},
    pages,
    standings::{Period, Record},
    words::Kind,
};

impl Host {
    pub async fn stats(&self, caller: &Caller, list: Option<&str>) -> Result<Board, Error> {
        let server = self.server(caller.guild).await?;
        let id = server.choose(caller, list, Kind::Words)?.id;
        Ok(pages::stats(server.locale(caller), id.name(), &*self.list(&id).await?))
    }

    pub async fn leaderboard(
        &self,
        caller: &Caller,
        game: Option<GameKind>,
        period: Period,
    ) -> Result<Board, Error> {
        caller.check_in_server()?;
        let (locale, today) = (self.server(caller.guild).await?.locale(caller), caller.now.day());
        let standings = self.store.standings(caller.guild, game, period, today).await?;
        let daily = match game {
            Some(GameKind::Wheel) => Vec::new(),
            _ => self.store.daily_results(caller.guild, today).await?,
        };
        Ok(pages::leaderboard(locale, game, period, &standings, &daily))
    }

    pub async fn profile(&self, caller: &Caller, player: &Player) -> Result<Board, Error> {
        caller.check_in_server()?;
        let locale = self.server(caller.guild).await?.locale(caller);
        let results = self.store.results_of(caller.guild, player.id).await?;
        Ok(pages::profile(locale, player, &Record::of(&results, caller.now.day())))
    }

    pub async fn forget(&self, caller: &Caller) -> Result<(), Error> {
        Ok(self.store.forget(caller.player.id).await?)
    }
}
