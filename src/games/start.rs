//! The steps of starting any game: choosing its list, saying which secrets to draw from the list,
//! and creating its first round.

use super::{
    FEWEST_ENTRIES_FOR_POINTS, Game, GameOptions, Length, Mode, Start,
    ghost::{self, Wishes},
    limits,
    wheel::{self, Wheel},
};
use crate::{
    ids::PlayerId,
    refusal::Refusal,
    voice::{Locale, say},
    words::{Catalogue, Draw, Entry, Kind, ListChoice, ListWish, WordList},
};

impl Start {
    pub fn daily() -> Self {
        ghost::start(Mode::Solo, ListWish::Default, None, Wishes::default())
    }

    /// Chooses the list for a server's daily word. That is the server's default list, unless it is
    /// so short that the word would be obvious, in which case it is the built-in default.
    pub fn daily_list(lists: &Catalogue) -> ListChoice {
        let default = lists.default_list(Kind::Words);
        let own = lists.own.iter().find(|list| list.id == default.id);
        if own.is_some_and(|list| list.entries < FEWEST_ENTRIES_FOR_POINTS) {
            return lists.builtin_default(Kind::Words);
        }
        default
    }

    /// Returns the options of the game that autoplay keeps waiting in a channel.
    pub fn autoplay() -> Self {
        ghost::start(Mode::Open, ListWish::Default, None, Wishes::default())
    }

    pub fn title(&self, locale: Locale) -> String {
        match self.options {
            _ if self.length == Some(Length::Marathon) => say!(locale, "marathon"),
            GameOptions::Ghost(_) => say!(locale, "game-ghost"),
            GameOptions::Wheel => say!(locale, "game-wheel"),
        }
    }

    /// Returns whether the game needs other players, and so cannot be played in a direct message.
    pub fn needs_company(&self) -> bool {
        !matches!(self.mode, Mode::Open | Mode::Solo) || self.written().is_some()
    }

    /// Returns the secret and the clue that a player wrote for a challenge, which the board will
    /// show. Returns `None` for any other game.
    pub fn written(&self) -> Option<[&str; 2]> {
        match &self.options {
            GameOptions::Ghost(options) => options.written(),
            GameOptions::Wheel => None,
        }
    }

    pub fn choose_list(&self, lists: &Catalogue) -> Result<ListChoice, Refusal> {
        match &self.options {
            GameOptions::Ghost(options) => options.choose_list(&self.list, lists),
            GameOptions::Wheel => lists.choose(&self.list, wheel::USUAL_KIND),
        }
    }

    /// Says which secrets to draw from the chosen list, in the order of play. Also validates the
    /// options, so that an invalid combination is refused before anything is dealt.
    pub fn draws(&self) -> Result<Vec<Draw>, Refusal> {
        let most_rounds = match self.options {
            GameOptions::Ghost(_) => ghost::MAX_ROUNDS,
            GameOptions::Wheel => wheel::MAX_ROUNDS,
        };
        limits::check(self, most_rounds)?;
        match &self.options {
            GameOptions::Ghost(options) => options.draws(self.mode, self.length),
            GameOptions::Wheel => wheel::draws(self.mode, self.length),
        }
    }

    /// Creates the first round. `secrets` are the entries dealt for [`Self::draws`].
    pub fn begin(
        &self,
        list: &WordList,
        secrets: &[Entry],
        starter: PlayerId,
    ) -> Result<Game, Refusal> {
        Ok(match &self.options {
            GameOptions::Ghost(options) => Game::Ghost(options.begin(list, secrets, starter)?),
            GameOptions::Wheel => {
                Game::Wheel(Wheel::begin(self.mode, list, secrets[0].clone(), starter))
            }
        })
    }
}
