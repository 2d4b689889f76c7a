//! Deciding who is shown in a server, and under which name.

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
    ids::PlayerId,
    voice::{Locale, say},
    words::{Alphabet, Blocklist, screen::screen},
};

const MOST_NAMES_REMEMBERED: usize = 10_000;
/// Someone with no name that can be shown is known by the last four digits of their id.
const NUMBERS_FOR_THE_NAMELESS: u64 = 10_000;

static NOTHING_BARRED: LazyLock<Arc<Barred>> = LazyLock::new(Arc::default);

/// The players that a server has banned, and the words that it has blocked.
#[derive(Default)]
pub struct Barred {
    pub players: HashSet<PlayerId>,
    pub words: Blocklist,
    /// Whether each name has passed the screen, which is too slow to run on every board.
    verdicts: DashMap<(String, &'static str), bool>,
}

/// Shows people by one server's rules. By default it has no bans and no blocked words, and still
/// screens their names.
#[derive(Clone)]
pub struct NameFilter(Option<Arc<Barred>>);

impl Barred {
    pub fn new(players: HashSet<PlayerId>, words: Blocklist) -> Self {
        Self { players, words, verdicts: DashMap::new() }
    }

    /// What a direct message has, and most servers.
    pub fn nothing() -> Arc<Self> {
        Arc::clone(&NOTHING_BARRED)
    }

    fn passes(&self, name: &str, locale: Locale) -> bool {
        let key = (name.to_owned(), locale.code());
        if let Some(verdict) = self.verdicts.get(&key) {
            return *verdict;
        }
        if self.verdicts.len() >= MOST_NAMES_REMEMBERED {
            self.verdicts.clear();
        }
        let passes = screen(name, &[Alphabet::of(locale)], &self.words).is_ok();
        self.verdicts.insert(key, passes);
        passes
    }
}

impl NameFilter {
    /// Screens nothing, for a terminal, where people read only the names that they have typed.
    pub const OFF: Self = Self(None);

    pub fn of(barred: Arc<Barred>) -> Self {
        Self(Some(barred))
    }

    /// Whether someone may stand in a ranking: they are neither banned nor forgotten.
    pub fn ranks(&self, player: PlayerId) -> bool {
        let is_banned = self.0.as_ref().is_some_and(|barred| barred.players.contains(&player));
        !is_banned && !player.is_no_one()
    }

    /// Names the people who appear in one message. Those who share a name get their usernames
    /// beside it.
    pub fn names<'a>(
        &self,
        players: impl IntoIterator<Item = &'a Player>,
        locale: Locale,
    ) -> Names {
        let chosen: BTreeMap<PlayerId, (&Player, String)> = players
            .into_iter()
            .map(|player| (player.id, (player, self.choose_name(player, locale))))
            .collect();
        // Case, accents and emoji do not tell two names apart well enough.
        let mut bearers: HashMap<String, usize> = HashMap::new();
        for (_, name) in chosen.values() {
            *bearers.entry(Blocklist::fold(name)).or_default() += 1;
        }
        let show = |(id, (player, name)): (PlayerId, (&Player, String))| {
            let is_shared = bearers[&Blocklist::fold(&name)] > 1;
            let shown = ShownName {
                tag: is_shared
                    .then(|| self.fallback_name(player, locale))
                    .filter(|tag| *tag != name),
                instead_in_pictures: (!self.may_draw(&name, locale))
                    .then(|| self.fallback_name(player, locale)),
                is_ranked: self.ranks(id),
                name,
            };
            (id, shown)
        };
        Names(chosen.into_iter().map(show).collect())
    }

    fn choose_name(&self, player: &Player, locale: Locale) -> String {
        if self.accepts(&player.name, locale) {
            player.name.clone()
        } else {
            self.fallback_name(player, locale)
        }
    }

    /// What someone is called when their name will not do: their username, or else a number.
    fn fallback_name(&self, player: &Player, locale: Locale) -> String {
        if self.accepts(&player.username, locale) && self.may_draw(&player.username, locale) {
            return player.username.clone();
        }
        let number = (player.id.0 % NUMBERS_FOR_THE_NAMELESS).to_string();
        say!(locale, "player-number", number = number)
    }

    /// A picture leaves out the symbols that the font lacks, so what is left must pass the screen too.
    fn may_draw(&self, name: &str, locale: Locale) -> bool {
        font::can_draw(name) && (name.is_ascii() || self.accepts(&font::drawable(name), locale))
    }

    fn accepts(&self, name: &str, locale: Locale) -> bool {
        !name.is_empty() && self.0.as_ref().is_none_or(|barred| barred.passes(name, locale))
    }
}

impl Default for NameFilter {
    fn default() -> Self {
        Self::of(Barred::nothing())
    }
}

/// A game carries its filter but does not store it, so two games that differ only in that are equal.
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
