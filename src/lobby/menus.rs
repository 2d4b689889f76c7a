//! Builds the menus of a lobby. Only those that apply to the chosen game are shown.

use std::collections::BTreeMap;

use strum::VariantArray;

use super::{Choice, Choices, Lobby, Pace};
use crate::{
    games::{LobbyGame, Mode},
    i18n::say,
    ids::PlayerId,
    page::{Menu, MenuEntry},
    player::NameFilter,
    table::TurnLimit,
    words::{Catalogue, ListKind},
};

/// The name of the command that every menu of a lobby runs.
pub const CHOOSE: &str = "lobby-choose";

/// What a lobby's message needs to know about its server and its channel.
pub struct LobbyContext<'a> {
    pub lists: Catalogue<'a>,
    pub default_turn_limit: TurnLimit,
    /// Whether players may set their own words.
    pub allows_parties: bool,
    pub filter: NameFilter,
    /// The number of matches that each player has won in the channel this evening.
    pub wins: BTreeMap<PlayerId, i64>,
}

impl Lobby {
    pub(super) fn menus(&self, context: &LobbyContext) -> Vec<Menu> {
        let Choices { game, mode, .. } = self.choices;
        let mut menus = vec![self.game_entries(context)];
        menus.extend((game.modes().len() > 1).then(|| self.mode_entries()));
        menus.extend(game.list_kind().map(|kind| self.list_entries(kind, &context.lists)));
        menus.extend((!game.lengths().is_empty()).then(|| self.length_entries()));
        menus.extend(mode.has_turns().then(|| self.pace_entries(context)));
        menus.into_iter().map(|entries| Menu { command: CHOOSE, entries }).collect()
    }

    /// Returns the name of the list that the game would play, if it plays one.
    pub(super) fn list_name(&self, lists: &Catalogue) -> Option<String> {
        let default = lists.default_list(self.choices.game.list_kind()?);
        Some(self.choices.list.clone().unwrap_or_else(|| default.id.name().to_owned()))
    }

    pub(super) fn mode_name(&self, mode: Mode) -> String {
        say!(self.locale, &format!("mode-{}", <&str>::from(mode)))
    }

    /// Says how long a turn lasts at this pace.
    pub(super) fn describe_pace(&self, pace: Pace, context: &LobbyContext) -> String {
        match pace.turn_limit(context.default_turn_limit) {
            TurnLimit::Unlimited => say!(self.locale, "pace-unlimited"),
            TurnLimit::A_DAY => say!(self.locale, "pace-a-day"),
            TurnLimit::Seconds(seconds) => say!(self.locale, "pace-seconds", count = seconds.get()),
        }
    }

    fn game_entries(&self, context: &LobbyContext) -> Vec<MenuEntry> {
        let is_offered = |&&game: &&LobbyGame| game != LobbyGame::Party || context.allows_parties;
        let entry = |&game: &LobbyGame| MenuEntry {
            label: game.name(self.locale),
            description: Some(game.description(self.locale)),
            argument: Choice::Game(game).to_string(),
            is_chosen: game == self.choices.game,
        };
        LobbyGame::VARIANTS.iter().filter(is_offered).map(entry).collect()
    }

    fn mode_entries(&self) -> Vec<MenuEntry> {
        let entry = |&mode: &Mode| MenuEntry {
            label: self.mode_name(mode),
            description: Some(say!(self.locale, &format!("lobby-about-{}", <&str>::from(mode)))),
            argument: Choice::Mode(mode).to_string(),
            is_chosen: mode == self.choices.mode,
        };
        self.choices.game.modes().iter().map(entry).collect()
    }

    /// Lists the default list, the server's own, and the built-in ones of its language, each with
    /// those of the game's `kind` first. If they are too many, the chosen one is always kept.
    fn list_entries(&self, kind: ListKind, lists: &Catalogue) -> Vec<MenuEntry> {
        let mut own: Vec<_> = lists.own.iter().collect();
        own.sort_by_key(|list| list.kind != kind);
        let mut built_in: Vec<_> =
            lists.built_in().filter(|list| list.alphabet() == lists.alphabet).collect();
        built_in.sort_by_key(|list| list.kind != kind);

        let default = lists.default_list(kind).id;
        let mut names = vec![default.name()];
        let others = own.iter().map(|list| list.id.name()).chain(built_in.iter().map(|it| it.name));
        names.extend(others.filter(|&name| name != default.name()));
        names.truncate(Menu::MAX_ENTRIES);
        let chosen = self.choices.list.as_deref().unwrap_or(default.name());
        if !names.contains(&chosen) {
            names.truncate(Menu::MAX_ENTRIES - 1);
            names.push(chosen);
        }
        let entry = |name: &str| MenuEntry {
            label: say!(self.locale, "board-list", name = name),
            description: None,
            argument: Choice::List(name.to_owned()).to_string(),
            is_chosen: name == chosen,
        };
        names.into_iter().map(entry).collect()
    }

    /// Lists the game's lengths, and the chosen one if an earlier match had another.
    fn length_entries(&self) -> Vec<MenuEntry> {
        let Choices { game, rounds: chosen, .. } = self.choices;
        let mut lengths = [game.lengths(), &[chosen]].concat();
        lengths.sort_unstable();
        lengths.dedup();
        let entry = |rounds: usize| MenuEntry {
            label: game.length_label(rounds, self.locale),
            description: None,
            argument: Choice::Rounds(rounds).to_string(),
            is_chosen: rounds == chosen,
        };
        lengths.into_iter().map(entry).collect()
    }

    fn pace_entries(&self, context: &LobbyContext) -> Vec<MenuEntry> {
        let entry = |&pace: &Pace| MenuEntry {
            label: say!(self.locale, &format!("pace-{}", <&str>::from(pace))),
            description: Some(self.describe_pace(pace, context)),
            argument: Choice::Pace(pace).to_string(),
            is_chosen: pace == self.choices.pace,
        };
        Pace::VARIANTS.iter().map(entry).collect()
    }
}
