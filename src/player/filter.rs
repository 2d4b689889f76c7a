//! Decides under which name each player is shown in a server, and who may appear in rankings.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    fmt,
    sync::{Arc, LazyLock},
};

use dashmap::DashMap;

use super::{
    Player,
    names::{Names, ShownName},
};
use crate::{
    canvas::font,
    i18n::{Locale, say},
    ids::PlayerId,
    words::{Alphabet, Blocklist, screen::screen_text},
};

/// The number of cached name checks at which the cache is cleared.
const MAX_CACHED_NAMES: usize = 10_000;
/// The modulus that gives the last four digits of a player's id. They identify a player who has no
/// name that can be shown.
const FALLBACK_NUMBER_MODULUS: u64 = 10_000;

static NO_RESTRICTIONS: LazyLock<Arc<Restrictions>> = LazyLock::new(Arc::default);

/// The players that a server has banned, and the words that it has blocked.
#[derive(Default)]
pub struct Restrictions {
    pub players: HashSet<PlayerId>,
    pub words: Blocklist,
    /// A cache of whether a name passed [`screen_text`], keyed by name and locale code. The check
    /// is too slow to repeat for every board.
    screen_cache: DashMap<(String, &'static str), bool>,
}

/// Applies one server's bans and blocked words to how players are shown. The default filter has
/// neither, but still rejects names with offensive words or links.
#[derive(Clone)]
pub struct NameFilter(Option<Arc<Restrictions>>);

impl Restrictions {
    pub fn new(players: HashSet<PlayerId>, words: Blocklist) -> Self {
        Self { players, words, screen_cache: DashMap::new() }
    }

    /// Returns the shared instance with no bans and no blocked words, which applies in direct
    /// messages and most servers.
    pub fn none() -> Arc<Self> {
        Arc::clone(&NO_RESTRICTIONS)
    }

    /// Returns whether a name is free of offensive words, links and blocked words, and caches the
    /// result.
    fn allows_name(&self, name: &str, locale: Locale) -> bool {
        let key = (name.to_owned(), locale.code());
        if let Some(verdict) = self.screen_cache.get(&key) {
            return *verdict;
        }
        if self.screen_cache.len() >= MAX_CACHED_NAMES {
            self.screen_cache.clear();
        }
        let passes = screen_text(name, &[Alphabet::for_locale(locale)], &self.words).is_ok();
        self.screen_cache.insert(key, passes);
        passes
    }
}

impl NameFilter {
    /// A filter that checks nothing. It is for the terminal, where people see only the names that
    /// they typed themselves.
    pub const OFF: Self = Self(None);

    pub fn of(restrictions: Arc<Restrictions>) -> Self {
        Self(Some(restrictions))
    }

    /// Returns whether a player may appear in rankings: they are not banned, and have not asked to
    /// be forgotten.
    pub fn is_ranked(&self, player: PlayerId) -> bool {
        let is_banned =
            self.0.as_ref().is_some_and(|restrictions| restrictions.players.contains(&player));
        !is_banned && !player.is_forgotten()
    }

    /// Chooses how to show each player who appears in one message. Players who share a name get
    /// their username, or else a number, beside it.
    pub fn names<'a>(
        &self,
        players: impl IntoIterator<Item = &'a Player>,
        locale: Locale,
    ) -> Names {
        let chosen: BTreeMap<PlayerId, (&Player, String)> = players
            .into_iter()
            .map(|player| (player.id, (player, self.choose_name(player, locale))))
            .collect();
        // Names that differ only in case, accents or emoji are easily confused, so they count as
        // the same name.
        let mut bearers: HashMap<String, usize> = HashMap::new();
        for (_, name) in chosen.values() {
            *bearers.entry(Blocklist::normalize(name)).or_default() += 1;
        }
        let show = |(id, (player, name)): (PlayerId, (&Player, String))| {
            let is_shared = bearers[&Blocklist::normalize(&name)] > 1;
            let shown = ShownName {
                tag: is_shared
                    .then(|| self.fallback_name(player, locale))
                    .filter(|tag| *tag != name),
                picture_fallback: (!self.may_draw(&name, locale))
                    .then(|| self.fallback_name(player, locale)),
                is_ranked: self.is_ranked(id),
                name,
            };
            (id, shown)
        };
        Names(chosen.into_iter().map(show).collect())
    }

    /// Returns the player's display name if it is acceptable, or else their fallback name.
    fn choose_name(&self, player: &Player, locale: Locale) -> String {
        if self.accepts(&player.name, locale) {
            player.name.clone()
        } else {
            self.fallback_name(player, locale)
        }
    }

    /// Returns the name to use when a player's display name cannot be: their username if it is
    /// acceptable and can be drawn, or else a label such as "Player 1234".
    fn fallback_name(&self, player: &Player, locale: Locale) -> String {
        if self.accepts(&player.username, locale) && self.may_draw(&player.username, locale) {
            return player.username.clone();
        }
        let number = (player.id.0 % FALLBACK_NUMBER_MODULUS).to_string();
        say!(locale, "player-number", number = number)
    }

    /// Returns whether a name may be drawn in a picture. Pictures omit the symbols that the font
    /// lacks, so the remaining text must be acceptable too.
    fn may_draw(&self, name: &str, locale: Locale) -> bool {
        font::can_draw(name)
            && (name.is_ascii() || self.accepts(&font::drawable_text(name), locale))
    }

    /// Returns whether a name is not empty and, unless the filter is off, has no offensive word,
    /// link or blocked word.
    fn accepts(&self, name: &str, locale: Locale) -> bool {
        !name.is_empty()
            && self.0.as_ref().is_none_or(|restrictions| restrictions.allows_name(name, locale))
    }
}

impl Default for NameFilter {
    fn default() -> Self {
        Self::of(Restrictions::none())
    }
}

/// All filters compare equal. A game holds a filter but does not store it, so the filter must not
/// affect whether two games are equal.
impl PartialEq for NameFilter {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for NameFilter {}

impl fmt::Debug for NameFilter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("NameFilter")
    }
}
