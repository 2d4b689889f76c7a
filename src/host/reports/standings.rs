//! Builds a server's leaderboards and its players' profiles.

use crate::{
    games::GameKind,
    host::{Caller, Error, Host},
    page::Page,
    pages::{self, leaderboard},
    player::Player,
    standings::{DailyResults, LeaderboardScope, Period, PlayerRecord},
};

pub struct LeaderboardPage {
    pub board: Page,
    /// The page number, counting from 0.
    pub number: usize,
    pub is_last: bool,
}

/// Returns page `number` of a leaderboard, or the first page if that one no longer exists. It
/// first records the results of the server's expired games.
pub async fn leaderboard(
    host: &Host,
    caller: &Caller,
    scope: LeaderboardScope,
    mut number: usize,
) -> Result<LeaderboardPage, Error> {
    let guild = caller.require_server()?;
    let server = host.servers.load_for_caller(caller).await?;
    let today = server.today(caller.now);
    host.store.expire_games_of(guild, caller.now).await?;
    let read = |number| {
        host.store.ranking(
            guild,
            scope,
            today,
            leaderboard::line_range(number),
            Some(caller.player.id),
        )
    };
    let mut ranking = read(number).await?;
    if ranking.standings.is_empty() && number > 0 {
        number = 0;
        ranking = read(number).await?;
    }
    let holds_todays_word = Period::RUNNING.contains(&scope.period)
        && scope.game.is_none_or(|game| game == GameKind::DAILY);
    let daily = if holds_todays_word && number == 0 {
        host.store.daily_results(guild, today).await?
    } else {
        DailyResults::default()
    };
    let filter = host.restrictions.name_filter(caller.guild);
    let board = leaderboard::page(server.locale(), scope, number, &ranking, &daily, &filter);
    Ok(LeaderboardPage { board, number, is_last: number + 1 >= leaderboard::count_pages(&ranking) })
}

/// Returns a player's profile page. It first records the results of the server's expired games.
pub async fn profile(host: &Host, caller: &Caller, player: &Player) -> Result<Page, Error> {
    let guild = caller.require_server()?;
    let server = host.servers.load_for_caller(caller).await?;
    let today = server.today(caller.now);
    host.store.expire_games_of(guild, caller.now).await?;
    let results = host.store.results_of(guild, player.id).await?;
    let record = PlayerRecord::from_results(&results, &server.settings.calendar, today);
    let ranking = host
        .store
        .ranking(guild, LeaderboardScope::default(), today, 0..0, Some(player.id))
        .await?;
    let filter = host.restrictions.name_filter(caller.guild);
    Ok(pages::profile(server.locale(), player, &record, &ranking, &filter))
}
