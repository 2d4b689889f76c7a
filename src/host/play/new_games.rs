//! Deals the secrets of a new game or race and builds it, without saving it.

use super::decks;
use crate::{
    calendar::Time,
    games::{MatchLength, Occasion, StartOptions},
    host::{
        Caller, Error, Host, View,
        state::{servers::Server, word_lists::Cost},
    },
    ids::{ChannelId, GameId, GuildId, RaceId},
    store::{StoredGame, StoredRace},
    table::{PreparedStart, Seating, TableSetup},
    words::{Alphabet, ListId, WordList, screen::screen_text},
};

/// Says what game is to be started, where, when and for whom.
pub struct StartPlan {
    pub options: StartOptions,
    /// Who plays from the start. `None` makes a game that waits for whoever moves first.
    pub seating: Option<Seating>,
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// The parent of `channel`, if that is a thread.
    pub parent: Option<ChannelId>,
    pub now: Time,
    /// Whether the game may get words that a running race has, as when an admin gives a second
    /// group the same race.
    pub may_repeat_a_race: bool,
    /// Whether the secrets stay in the deck, because the game will not be saved.
    pub is_dry_run: bool,
}

/// Chooses the list, screens any text that a player wrote, and deals the secrets. All secrets of a
/// match are dealt here, so that each round can start as soon as the last one ends.
pub async fn deal(host: &Host, server: &Server, plan: &StartPlan) -> Result<PreparedStart, Error> {
    let StartPlan { options, guild, channel, .. } = plan;
    let list = options.choose_list(&server.catalogue_in(*channel, plan.parent))?;
    if let Some(texts) = options.challenge_texts() {
        server.check_allows_challenges()?;
        let alphabets = [list.alphabet, Alphabet::for_locale(server.locale())];
        let restrictions = host.restrictions.for_server(*guild);
        texts.iter().try_for_each(|text| screen_text(text, &alphabets, &restrictions.words))?;
    }

    let draws = options.draws()?;
    let reserved = decks::reserved_words(host, *guild, server, plan.now).await?;
    let reserved = if plan.may_repeat_a_race { reserved.daily_only() } else { reserved.all() };
    let mut secrets = Vec::new();
    for mut draw in draws {
        draw.marks_as_played &= !plan.is_dry_run;
        secrets.extend(decks::deal(host, *guild, &list.id, draw, reserved.clone()).await?);
    }

    let marathon_record = match options.length {
        Some(MatchLength::Marathon) => host.store.marathon_record(*channel, &list.id).await?,
        Some(MatchLength::Rounds(_)) | None => 0,
    };
    let setup = shared_setup(server, plan, list.id);
    Ok(PreparedStart { options: options.clone(), secrets, setup, marathon_record })
}

/// Returns the setup of a channel's shared game in this server.
pub fn shared_setup(server: &Server, plan: &StartPlan, list: ListId) -> TableSetup {
    TableSetup {
        mode: plan.options.mode,
        list,
        locale: server.locale(),
        turn_limit: server.turn_limit(),
        // A direct message has no leaderboard.
        gives_points: plan.guild.is_some(),
        occasion: Occasion::Shared,
    }
}

/// Builds a game on its dealt secrets. Returns it with its first view.
pub async fn build_game(
    host: &Host,
    server: &Server,
    plan: StartPlan,
    prepared: PreparedStart,
) -> Result<(StoredGame, View), Error> {
    let StartPlan { seating, guild, channel, now, .. } = plan;
    let id = GameId(host.rng.new_id());
    let list = prepared.setup.list.clone();
    let filter = host.restrictions.name_filter(guild);
    let day_ends_at = prepared.setup.occasion.day().map(|day| server.settings.calendar.end(day));
    let build = move |list: &WordList| {
        let mut table = prepared.into_table(list, seating.as_ref(), now)?;
        table.day_ends_at = day_ends_at;
        table.filter = filter;
        let game = StoredGame::new(id, guild, channel, table)?;
        let view = View { is_first: true, ..View::of(&game, list, None) };
        Ok((game, view))
    };
    host.word_lists.with_list(guild, &list, Cost::Light, build).await?
}

/// Builds a race of the caller's on its dealt secrets.
pub async fn build_race(
    host: &Host,
    caller: &Caller,
    prepared: PreparedStart,
) -> Result<StoredRace, Error> {
    let (guild, starter, now) = (caller.require_server()?, caller.player.id, caller.now);
    let list = prepared.setup.list.clone();
    let build = move |list: &WordList| prepared.into_race(list, starter, now);
    let race = host.word_lists.with_list(Some(guild), &list, Cost::Light, build).await??;
    let id = RaceId(host.rng.new_id());
    Ok(StoredRace { id, guild, channel: caller.channel, starter, race, ended_at: None })
}
