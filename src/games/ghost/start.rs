//! Starts a game of Ghost Word, on a secret from a list or on one that a player typed (a
//! challenge).

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Ghost, GhostRefusal};
use crate::{
    games::{GameOptions, MatchLength, MatchProgress, Mode, StartOptions},
    ids::PlayerId,
    refusal::Refusal,
    words::{
        Alphabet, Catalogue, DrawRequest, Entry, ListKind, ListRequest, ResolvedList, Tier,
        WordList, normalize_text,
    },
};

pub const MAX_ROUNDS: usize = 20;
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

/// Where a new game's secret comes from: drawn from a list, or written by a player.
#[derive(Clone, Debug)]
pub enum GhostOptions {
    FromList(GhostSettings),
    Challenge { secret: String, clue: String },
}

/// The settings of a game whose secrets are drawn from a list.
#[derive(Clone, Copy, Debug, Default)]
pub struct GhostSettings {
    /// The requested difficulty. In a marathon, this is the difficulty of the first word.
    pub difficulty: Option<Difficulty>,
    pub shows_clues: bool,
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
    StartOptions { mode, length, minutes: None, list, options }
}

/// Returns the options for starting a marathon, whose words get harder until one is lost.
pub fn marathon_start_options(mode: Mode, list: ListRequest) -> StartOptions {
    let settings =
        GhostSettings { difficulty: Some(Difficulty::in_marathon(1)), shows_clues: false };
    start_options(mode, list, Some(MatchLength::Marathon), settings)
}

/// Returns the options for starting a game on a secret that a player wrote. The secret is validated
/// later, by [`Ghost::challenge`].
pub fn challenge_start_options(mode: Mode, secret: &str, clue: &str) -> StartOptions {
    let options = GhostOptions::Challenge { secret: secret.to_owned(), clue: clue.to_owned() };
    let options = GameOptions::Ghost(options);
    StartOptions { mode, length: None, minutes: None, list: ListRequest::Default, options }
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

impl GhostOptions {
    /// Returns a challenge's secret and clue, or `None` if the secret comes from a list.
    pub fn challenge_texts(&self) -> Option<[&str; 2]> {
        let Self::Challenge { secret, clue } = self else { return None };
        Some([secret, clue])
    }

    /// Resolves the requested list, or refuses an unknown name. A challenge ignores `requested`,
    /// and uses one of the server's default lists.
    pub fn choose_list(
        &self,
        requested: &ListRequest,
        lists: &Catalogue,
    ) -> Result<ResolvedList, Refusal> {
        match self {
            Self::FromList(_) => lists.resolve(requested, ListKind::Words),
            Self::Challenge { secret, .. } => Ok(list_for_challenge(kind_of(secret), lists)),
        }
    }

    /// Says which secrets to draw, in the order of play. A challenge needs none. Refuses the
    /// poltergeist in a race or with clues.
    pub fn draws(
        &self,
        mode: Mode,
        length: Option<MatchLength>,
    ) -> Result<Vec<DrawRequest>, Refusal> {
        let Self::FromList(GhostSettings { difficulty, shows_clues }) = *self else {
            return Ok(Vec::new());
        };
        let count = length.map_or(1, MatchLength::max_rounds);
        match difficulty {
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

    /// Creates the first round on `secrets[0]`, or for a challenge on the secret that `starter`
    /// wrote, which is refused if it cannot be played.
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
                Ok(Ghost { shows_clue: settings.shows_clues, ..ghost })
            }
            Self::Challenge { secret, clue } => {
                Ghost::challenge(list.alphabet, starter, secret, clue)
            }
        }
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
            GhostSettings { difficulty: self.difficulty, shows_clues: self.shows_clue },
        )
    }

    /// Creates a game like this one on `secret`, as the current round of `progress`. In a marathon,
    /// the round's number sets the difficulty.
    pub(in crate::games) fn next_round(&self, progress: MatchProgress, secret: Entry) -> Self {
        let difficulty = match progress.length {
            MatchLength::Rounds(_) => self.difficulty,
            MatchLength::Marathon => Some(Difficulty::in_marathon(progress.round())),
        };
        let mut next = Self::new(self.alphabet, self.kind, secret, difficulty);
        next.shows_clue = self.shows_clue;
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
            shows_clue: false,
            spent: Vec::new(),
            moves: Vec::new(),
            shown_answers: Vec::new(),
            dodges: (difficulty == Some(Difficulty::Poltergeist)).then_some(0),
            abandoned: false,
        }
    }

    /// Creates a game on a secret that `setter` wrote, or refuses one that would not be a valid
    /// entry in `alphabet`. The clue is cut to `Entry::MAX_CLUE` characters.
    pub(super) fn challenge(
        alphabet: Alphabet,
        setter: PlayerId,
        secret: &str,
        clue: &str,
    ) -> Result<Self, Refusal> {
        let kind = kind_of(secret);
        let secret = normalize_text(secret);
        kind.validate(alphabet, &secret)
            .map_err(|error| GhostRefusal::Unplayable(error, alphabet))?;
        let text = kind.played_text(alphabet, &secret).into_owned();
        let clue = normalize_text(clue).chars().take(Entry::MAX_CLUE).collect();
        let secret = Entry { text, clue, ..Entry::default() };
        Ok(Self { setter: Some(setter), ..Self::new(alphabet, kind, secret, None) })
    }
}

/// Classifies a secret as a word if it has only letters, and otherwise as a phrase.
fn kind_of(secret: &str) -> ListKind {
    if normalize_text(secret).chars().all(char::is_alphabetic) {
        ListKind::Words
    } else {
        ListKind::Phrases
    }
}

/// Chooses the list in which a challenge counts matching entries. That is the server's default list
/// of the given kind, unless its alphabet differs from that of the default word list, which is then
/// used instead.
fn list_for_challenge(kind: ListKind, lists: &Catalogue) -> ResolvedList {
    let (words, same_kind) = (lists.default_list(ListKind::Words), lists.default_list(kind));
    let list = if same_kind.alphabet == words.alphabet { same_kind } else { words };
    ResolvedList { kind, ..list }
}
