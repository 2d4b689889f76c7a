//! The steps of starting any game: choosing its list, saying which secrets to draw from the list,
//! and creating its first round.

use super::{
    Game, GameOptions, MatchLength, Mode, StartOptions, WrittenWord,
    ghost::{self, GhostSettings},
    limits,
    wheel::{self, Wheel},
};
use crate::{
    i18n::{Locale, say},
    ids::PlayerId,
    refusal::Refusal,
    words::{Catalogue, DrawRequest, Entry, ListRequest, ResolvedList, Tier, WordList},
};

impl StartOptions {
    /// Creates options with `minutes` unset and `is_joinable` off.
    pub(super) fn new(
        mode: Mode,
        list: ListRequest,
        length: Option<MatchLength>,
        options: GameOptions,
    ) -> Self {
        Self { mode, length, minutes: None, is_joinable: false, list, options }
    }

    /// Returns the options of a daily game, which is one solo round of Ghost Word. `tier` is the
    /// difficulty that its word was drawn at.
    pub fn daily(tier: Option<Tier>) -> Self {
        let settings =
            GhostSettings { difficulty: tier.map(Into::into), ..GhostSettings::default() };
        ghost::start_options(Mode::Solo, ListRequest::Default, None, settings)
    }

    /// Returns the options of a practice run of `count` words, which show their clues.
    pub fn practice(count: usize) -> Self {
        let settings = GhostSettings { shows_clues: true, ..GhostSettings::default() };
        ghost::start_options(
            Mode::Solo,
            ListRequest::Default,
            Some(MatchLength::Rounds(count)),
            settings,
        )
    }

    /// Returns the options of the game that autoplay keeps waiting in a channel.
    pub fn autoplay() -> Self {
        ghost::start_options(Mode::Open, ListRequest::Default, None, GhostSettings::default())
    }

    /// Returns the translated name of the game, or the word for a marathon if it is one.
    pub fn title(&self, locale: Locale) -> String {
        match self.options {
            _ if self.length == Some(MatchLength::Marathon) => say!(locale, "marathon"),
            GameOptions::Ghost(_) => say!(locale, "game-ghost"),
            GameOptions::Wheel => say!(locale, "game-wheel"),
        }
    }

    /// Returns the words that players wrote for a challenge or a party, which the boards will show.
    /// Any other game has none.
    pub fn written_words(&self) -> Vec<&WrittenWord> {
        match &self.options {
            GameOptions::Ghost(options) => options.written_words(),
            GameOptions::Wheel => Vec::new(),
        }
    }

    /// Removes the toss-ups from a show. Does nothing to any other game.
    pub fn leave_out_toss_ups(&mut self) {
        if let Some(MatchLength::Show(show)) = &mut self.length {
            show.has_toss_ups = false;
        }
    }

    /// Resolves the list to play on: the requested one, or else the default for this game. Refuses
    /// an unknown name.
    pub fn choose_list(&self, lists: &Catalogue) -> Result<ResolvedList, Refusal> {
        match &self.options {
            GameOptions::Ghost(options) => options.choose_list(&self.list, lists),
            GameOptions::Wheel => lists.resolve(&self.list, wheel::DEFAULT_KIND),
        }
    }

    /// Says which secrets to draw from the chosen list, in the order of play. Also validates the
    /// options, so that an invalid combination is refused before anything is dealt.
    pub fn draws(&self) -> Result<Vec<DrawRequest>, Refusal> {
        let max_rounds = match self.options {
            GameOptions::Ghost(_) if self.mode == Mode::Race => ghost::MAX_RACE_ROUNDS,
            GameOptions::Ghost(_) => ghost::MAX_ROUNDS,
            GameOptions::Wheel => wheel::MAX_ROUNDS,
        };
        limits::check(self, max_rounds)?;
        match &self.options {
            GameOptions::Ghost(options) => options.draws(self.mode, self.length),
            GameOptions::Wheel => wheel::draws(self.mode, self.length),
        }
    }

    /// Creates the first round. `secrets` are the entries dealt for [`Self::draws`], and may be
    /// empty only if players wrote the words. Refuses a written word that cannot be played.
    pub fn first_round(
        &self,
        list: &WordList,
        secrets: &[Entry],
        starter: PlayerId,
    ) -> Result<Game, Refusal> {
        Ok(match &self.options {
            GameOptions::Ghost(options) => {
                Game::Ghost(options.first_round(list, secrets, starter)?)
            }
            GameOptions::Wheel => {
                let wheel = Wheel::first_round(self.mode, list, secrets[0].clone(), starter);
                Game::Wheel(wheel.with_first_stage(self.length))
            }
        })
    }

    /// Creates the rounds that follow the first at a party. Any other match has none, as it creates
    /// each round when the last one ends.
    pub fn later_party_rounds(&self, list: &WordList) -> Result<Vec<Game>, Refusal> {
        match &self.options {
            GameOptions::Ghost(options) => {
                Ok(options.later_party_rounds(list)?.into_iter().map(Game::Ghost).collect())
            }
            GameOptions::Wheel => Ok(Vec::new()),
        }
    }
}
