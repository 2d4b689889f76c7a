//! Deals the secrets of a new game or race and builds it, without saving it.

use super::decks;
use crate::{
    calendar::Time,
    games::{MatchLength, Mode, Occasion, StartOptions, WrittenWord},
    host::{
        Caller, Error, Host, View,
        state::{
            servers::{Audience, Server},
            word_lists::Cost,
        },
    },
    ids::{ChannelId, GameId, GuildId, RaceId},
    player::Player,
    refusal::Refusal,
    store::{StoredGame, StoredRace},
    table::{PreparedStart, Seating, TableSetup, TurnLimit},
    words::{Alphabet, ListId, WordList},
};

/// Says what game is to be started, where, when and for whom.
pub struct StartPlan {
    pub options: StartOptions,
    /// Who plays from the start. `None` makes a game that waits for whoever moves first.
    pub seating: Option<Seating>,
    pub guild: GuildId,
    pub channel: ChannelId,
    /// The parent of `channel`, if that is a thread.
    pub parent: Option<ChannelId>,
    pub now: Time,
    /// Whether an admin is starting a race. It may be dealt words that a running race has reserved,
    /// so that a second group can race on the same words.
    pub is_admins_race: bool,
    /// Who has chosen the list, which decides whether it may be a hidden one.
    pub audience: Audience,
    /// Whether the secrets stay in the deck, because the game will not be saved.
    pub is_dry_run: bool,
    /// The turn limit that the game's lobby chose, or `None` if it comes from no lobby.
    pub lobby_turn_limit: Option<TurnLimit>,
}

impl StartPlan {
    /// Plans a start in the caller's channel, and adapts the options to what is possible there.
    pub fn for_caller(
        caller: &Caller,
        mut options: StartOptions,
        seating: Seating,
        lobby_turn_limit: Option<TurnLimit>,
    ) -> Self {
        // A toss-up needs the bot to turn its tiles, and everyone to be there at once.
        if !caller.bot_may_post || lobby_turn_limit == Some(TurnLimit::A_DAY) {
            options.leave_out_toss_ups();
        }
        // A lobby offers everyone the same lists, whoever presses its `Start`.
        let is_from_lobby = lobby_turn_limit.is_some();
        Self {
            audience: if is_from_lobby { Audience::Everyone } else { Audience::of(caller) },
            is_admins_race: caller.is_admin && options.mode == Mode::Race,
            options,
            seating: Some(seating),
            guild: caller.guild,
            channel: caller.channel,
            parent: caller.parent,
            now: caller.now,
            is_dry_run: false,
            lobby_turn_limit,
        }
    }
}

/// Refuses a word that a player wrote in `alphabet` if the server allows no challenges, or if the
/// word or its clue is not fit to be shown there.
pub fn screen_written_word(
    host: &Host,
    server: &Server,
    guild: GuildId,
    alphabet: Alphabet,
    word: &WrittenWord,
) -> Result<(), Refusal> {
    server.check_allows_challenges()?;
    let alphabets = [alphabet, Alphabet::for_locale(server.locale())];
    word.screen(&alphabets, &host.restrictions.for_server(guild).words)
}

/// Chooses the list, screens any text that a player wrote, and deals the secrets. All secrets of a
/// match are dealt here, so that each round can start as soon as the last one ends.
pub async fn deal(host: &Host, server: &Server, plan: &StartPlan) -> Result<PreparedStart, Error> {
    let StartPlan { options, guild, channel, .. } = plan;
    let list = options.choose_list(&server.catalogue_in(*channel, plan.parent, plan.audience))?;
    for word in options.written_words() {
        screen_written_word(host, server, *guild, list.alphabet, word)?;
    }

    let draws = options.draws()?;
    let reserved = decks::reserved_words(host, *guild, server, plan.now).await?;
    let reserved = if plan.is_admins_race { reserved.daily_only() } else { reserved.all() };
    let mut secrets = Vec::new();
    for mut draw in draws {
        draw.marks_as_played &= !plan.is_dry_run;
        secrets.extend(decks::deal(host, *guild, &list.id, draw, reserved.clone()).await?);
    }

    let marathon_record = match options.length {
        Some(MatchLength::Marathon) => {
            host.store.marathon_record(*guild, *channel, &list.id).await?
        }
        Some(MatchLength::Rounds(_) | MatchLength::Show(_)) | None => 0,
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
        turn_limit: plan.lobby_turn_limit.unwrap_or_else(|| server.turn_limit()),
        gives_points: true,
        occasion: Occasion::Shared,
        is_from_lobby: plan.lobby_turn_limit.is_some(),
        is_joinable: plan.options.is_joinable,
        is_admins_race: plan.is_admins_race,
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
    let daily_terms = prepared.setup.occasion.day().map(|day| server.daily_terms(day));
    let build = move |list: &WordList| {
        let mut table = prepared.into_table(list, seating.as_ref(), now)?;
        table.set_daily_terms(daily_terms);
        table.filter = filter;
        let game = StoredGame::new(id, guild, channel, table);
        let view = View { is_first: true, ..View::of(&game, list, None) };
        Ok((game, view))
    };
    host.word_lists.with_list(guild, &list, Cost::Light, build).await?
}

/// Builds a race on its dealt secrets in the caller's channel, with `starter` as its starter.
pub async fn build_race(
    host: &Host,
    caller: &Caller,
    starter: &Player,
    prepared: PreparedStart,
) -> Result<StoredRace, Error> {
    let (guild, player, now) = (caller.guild, starter.clone(), caller.now);
    let list = prepared.setup.list.clone();
    let build = move |list: &WordList| prepared.into_race(list, &player, now);
    let race = host.word_lists.with_list(guild, &list, Cost::Light, build).await??;
    let id = RaceId(host.rng.new_id());
    Ok(StoredRace { id, guild, channel: caller.channel, starter: starter.id, race, ended_at: None })
}
