//! Starts a game of Ghost Word, on secrets from a list or on those that players wrote.

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Ghost, GhostRefusal, written::list_for_written_word};
use crate::{
    games::{GameOptions, MatchLength, MatchProgress, Mode, StartOptions, WrittenWord},
    ids::PlayerId,
    refusal::Refusal,
    words::{
        Alphabet, Catalogue, DrawRequest, Entry, ListKind, ListRequest, ResolvedList, Tier,
        WordList,
    },
};

pub const MAX_ROUNDS: usize = 20;
pub const MAX_RACE_ROUNDS: usize = 50;
/// How long a race on a player's own word lasts.
const CHALLENGE_RACE_MINUTES: i64 = 24 * 60;
/// The stages of a marathon in order, each a difficulty and its number of words. All later rounds
/// are played against the poltergeist.
const MARATHON_STAGES: [(Difficulty, usize); 3] =
    [(Difficulty::Easy, 3), (Difficulty::Normal, 5), (Difficulty::Hard, 4)];

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Difficulty {
    Easy,
    Normal,
    Hard,
    Poltergeist,
}

/// Where a new game's secret comes from: drawn from a list, or written by players.
#[derive(Clone, Debug)]
pub enum GhostOptions {
    FromList(GhostSettings),
    Challenge(WrittenWord),
    /// A party's words with their setters, in the order of play. There is at least one.
    Party(Vec<(PlayerId, WrittenWord)>),
}

/// The settings of a game whose secrets are drawn from a list.
#[derive(Clone, Copy, Debug, Default)]
pub struct GhostSettings {
    /// The requested difficulty. In a marathon, this is the difficulty of the first word.
    pub difficulty: Option<Difficulty>,
    pub shows_clues: bool,
    /// Whether the race is a test. A test shows its clues whatever `shows_clues` says.
    pub is_test: bool,
}

/// Returns the options for starting a game on secrets from a list. Nothing is validated yet.
pub fn start_options(
    mode: Mode,
    list: ListRequest,
    length: Option<MatchLength>,
    settings: GhostSettings,
) -> StartOptions {
    // Team games and races are always matches, so that they end with a podium even after one word.
    let length =
        length.or(matches!(mode, Mode::Teams | Mode::Race).then_some(MatchLength::Rounds(1)));
    let options = GameOptions::Ghost(GhostOptions::FromList(settings));
    StartOptions::new(mode, list, length, options)
}

/// Returns the options for starting a marathon, whose words get harder until one is lost.
pub fn marathon_start_options(mode: Mode, list: ListRequest) -> StartOptions {
    let settings =
        GhostSettings { difficulty: Some(Difficulty::in_marathon(1)), ..GhostSettings::default() };
    start_options(mode, list, Some(MatchLength::Marathon), settings)
}

/// Returns the options for starting a game on a secret that a player wrote. The secret is validated
/// later, by [`Ghost::challenge`].
pub fn challenge_start_options(mode: Mode, word: WrittenWord) -> StartOptions {
    let options = GameOptions::Ghost(GhostOptions::Challenge(word));
    let minutes = (mode == Mode::Race).then_some(CHALLENGE_RACE_MINUTES);
    StartOptions { minutes, ..StartOptions::new(mode, ListRequest::Default, None, options) }
}

/// Returns the options for starting a party on these words, of which there must be at least one.
pub fn party_start_options(words: Vec<(PlayerId, WrittenWord)>) -> StartOptions {
    let length = Some(MatchLength::Rounds(words.len()));
    let options = GameOptions::Ghost(GhostOptions::Party(words));
    StartOptions::new(Mode::Turns, ListRequest::Default, length, options)
}

impl Difficulty {
    /// Returns the difficulty of a marathon's round, counting rounds from 1.
    fn in_marathon(round: usize) -> Self {
        let mut words =
            MARATHON_STAGES.iter().flat_map(|&(difficulty, count)| repeat_n(difficulty, count));
        words.nth(round - 1).unwrap_or(Self::Poltergeist)
    }

    /// Returns the third of the list that this difficulty draws from, or `None` for the
    /// poltergeist.
    pub(super) fn tier(self) -> Option<Tier> {
        match self {
            Self::Easy => Some(Tier::Easy),
            Self::Normal => Some(Tier::Normal),
            Self::Hard => Some(Tier::Hard),
            Self::Poltergeist => None,
        }
    }

    /// Describes how to draw the secrets for `count` rounds at this difficulty.
    fn draw_request(self, count: usize) -> DrawRequest {
        match self {
            // The poltergeist uses the drawn word only for its length, and uses up the word that it
            // ends on instead. Its later rounds are therefore drawn one at a time, as each starts.
            Self::Poltergeist => DrawRequest { marks_as_played: false, ..DrawRequest::any(1) },
            _ => DrawRequest { tier: self.tier(), ..DrawRequest::any(count) },
        }
    }
}

impl From<Tier> for Difficulty {
    fn from(tier: Tier) -> Self {
        match tier {
            Tier::Easy => Self::Easy,
            Tier::Normal => Self::Normal,
            Tier::Hard => Self::Hard,
        }
    }
}

impl GhostOptions {
    pub fn written_words(&self) -> Vec<&WrittenWord> {
        match self {
            Self::FromList(_) => Vec::new(),
            Self::Challenge(word) => vec![word],
            Self::Party(words) => words.iter().map(|(_, word)| word).collect(),
        }
    }

    /// Resolves the requested list, or refuses an unknown name. A challenge and a party ignore
    /// `requested`, and use one of the server's default lists.
    pub fn choose_list(
        &self,
        requested: &ListRequest,
        lists: &Catalogue,
    ) -> Result<ResolvedList, Refusal> {
        match self {
            Self::FromList(_) => lists.resolve(requested, ListKind::Words),
            Self::Challenge(word) => Ok(list_for_written_word(word, lists)),
            Self::Party(_) => Ok(lists.default_list(ListKind::Words)),
        }
    }

    /// Says which secrets to draw, in the order of play. Words that players wrote need none.
    /// Refuses the poltergeist in a race or with clues, and a test in any mode but a race.
    pub fn draws(
        &self,
        mode: Mode,
        length: Option<MatchLength>,
    ) -> Result<Vec<DrawRequest>, Refusal> {
        let Self::FromList(GhostSettings { difficulty, shows_clues, is_test }) = *self else {
            return Ok(Vec::new());
        };
        let count = length.map_or(1, MatchLength::max_rounds);
        match difficulty {
            _ if is_test && mode != Mode::Race => Err(GhostRefusal::TestNeedsRace.into()),
            _ if length == Some(MatchLength::Marathon) => Ok(MARATHON_STAGES
                .iter()
                .map(|&(difficulty, count)| difficulty.draw_request(count))
                .collect()),
            Some(Difficulty::Poltergeist) if mode == Mode::Race => {
                Err(GhostRefusal::PoltergeistCannotRace.into())
            }
            Some(Difficulty::Poltergeist) if shows_clues => {
                Err(GhostRefusal::PoltergeistHasNoClue.into())
            }
            Some(difficulty) => Ok(vec![difficulty.draw_request(count)]),
            None => Ok(vec![DrawRequest::any(count)]),
        }
    }

    /// Creates the first round on `secrets[0]`, or else on the first written word, which is refused
    /// if it cannot be played. The setter of a challenge is `starter`.
    pub fn first_round(
        &self,
        list: &WordList,
        secrets: &[Entry],
        starter: PlayerId,
    ) -> Result<Ghost, Refusal> {
        match self {
            Self::FromList(settings) => {
                let ghost =
                    Ghost::new(list.alphabet, list.kind, secrets[0].clone(), settings.difficulty);
                let GhostSettings { shows_clues, is_test, .. } = *settings;
                Ok(Ghost { shows_clue: shows_clues || is_test, is_test, ..ghost })
            }
            Self::Challenge(word) => Ghost::challenge(list.alphabet, starter, word),
            Self::Party(words) => Ghost::party_round(list, words[0].0, &words[0].1),
        }
    }

    /// Creates the rounds of a party that follow its first.
    pub fn later_party_rounds(&self, list: &WordList) -> Result<Vec<Ghost>, Refusal> {
        let Self::Party(words) = self else { return Ok(Vec::new()) };
        words.iter().skip(1).map(|(setter, word)| Ghost::party_round(list, *setter, word)).collect()
    }
}

impl Ghost {
    pub(in crate::games) fn replay_options(
        &self,
        mode: Mode,
        list: ListRequest,
        length: Option<MatchLength>,
    ) -> StartOptions {
        if length == Some(MatchLength::Marathon) {
            return marathon_start_options(mode, list);
        }
        start_options(
            mode,
            list,
            length,
            GhostSettings {
                difficulty: self.difficulty,
                shows_clues: self.shows_clue,
                is_test: self.is_test,
            },
        )
    }

    /// Creates a game like this one on `secret`, as the current round of `progress`. In a marathon,
    /// the round's number sets the difficulty.
    pub(in crate::games) fn next_round(&self, progress: MatchProgress, secret: Entry) -> Self {
        let difficulty = match progress.length {
            MatchLength::Rounds(_) | MatchLength::Show(_) => self.difficulty,
            MatchLength::Marathon => Some(Difficulty::in_marathon(progress.round())),
        };
        let mut next = Self::new(self.alphabet, self.kind, secret, difficulty);
        next.shows_clue = self.shows_clue;
        next.is_test = self.is_test;
        next.setter = self.setter;
        // The poltergeist avoids earlier answers. A repeated secret means that the list is used up,
        // and then every word is allowed again.
        if next.is_poltergeist() && !progress.has_used_answer(&next.secret.text) {
            next.spent = progress.earlier.iter().map(|round| round.answer.clone()).collect();
        }
        next
    }

    pub(super) fn new(
        alphabet: Alphabet,
        kind: ListKind,
        secret: Entry,
        difficulty: Option<Difficulty>,
    ) -> Self {
        Self {
            alphabet,
            kind,
            secret,
            difficulty,
            setter: None,
            setter_bonus: None,
            shows_clue: false,
            is_test: false,
            spent: Vec::new(),
            moves: Vec::new(),
            shown_answers: Vec::new(),
            dodges: (difficulty == Some(Difficulty::Poltergeist)).then_some(0),
            abandoned: false,
        }
    }
}
