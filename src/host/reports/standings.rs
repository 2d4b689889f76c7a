//! Builds a server's leaderboards and its players' profiles.

use crate::{
    host::{Caller, Error, Host},
    page::Page,
    pages::{self, leaderboard},
    player::Player,
    standings::{DailyResults, LeaderboardScope, Period, PlayerRecord},
};

/// Returns the page of a leaderboard that begins at the line `first`, counted from 0, or the first
/// page if there is no such line any more. Its buttons run `command`. It first records the results
/// of the server's expired games.
pub async fn leaderboard(
    host: &Host,
    caller: &Caller,
    scope: LeaderboardScope,
    mut first: usize,
    command: &'static str,
) -> Result<Page, Error> {
    let guild = caller.guild;
    let server = host.servers.load_for_caller(caller).await?;
    let today = server.today(caller.now);
    host.store.expire_games_of(guild, caller.now).await?;
    let read = |first| {
        host.store.ranking(
            guild,
            scope,
            today,
            leaderboard::line_range(first),
            Some(caller.player.id),
        )
    };
    let mut ranking = read(first).await?;
    if ranking.standings.is_empty() && first > 0 {
        first = 0;
        ranking = read(first).await?;
    }
    let holds_todays_word =
        Period::RUNNING.contains(&scope.period) && scope.games.include_the_daily_word();
    let daily = if holds_todays_word && first == 0 {
        host.store.daily_results(guild, today).await?
    } else {
        DailyResults::default()
    };
    let filter = host.restrictions.name_filter(caller.guild);
    Ok(leaderboard::page(server.locale(), scope, first, command, &ranking, &daily, &filter))
}

/// Returns a player's profile page. It first records the results of the server's expired games.
pub async fn profile(host: &Host, caller: &Caller, player: &Player) -> Result<Page, Error> {
    let guild = caller.guild;
    let server = host.servers.load_for_caller(caller).await?;
    let today = server.today(caller.now);
    host.store.expire_games_of(guild, caller.now).await?;
    let results = host.store.results_of(guild, player.id).await?;
    let calendar = server.settings.calendar.clone().with_outages(host.store.outages().await?);
    let record = PlayerRecord::from_results(&results, &calendar, today);
    let ranking = host
        .store
        .ranking(guild, LeaderboardScope::default(), today, 0..0, Some(player.id))
        .await?;
    let filter = host.restrictions.name_filter(caller.guild);
    Ok(pages::profile(server.locale(), player, &record, &ranking, &filter))
}
