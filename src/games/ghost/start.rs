//! Starts a game of Ghost Word, on a secret from a list or on one that a player typed (a
//! challenge).

use std::iter::repeat_n;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Ghost, GhostRefusal};
use crate::{
    games::{GameOptions, Length, Mode, Progress, Start},
    ids::PlayerId,
    refusal::Refusal,
    words::{Alphabet, Catalogue, Draw, Entry, Kind, ListChoice, ListWish, Tier, WordList, tidy},
};

pub const MAX_ROUNDS: usize = 20;
/// The stages of a marathon in order, each a difficulty and its number of words. All later rounds
/// are played against the poltergeist.
const MARATHON: [(Difficulty, usize); 3] =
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
    Drawn(Wishes),
    Challenge { secret: String, clue: String },
}

/// The settings of a game whose secrets are drawn from a list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wishes {
    /// The requested difficulty. In a marathon, this is the difficulty of the first word.
    pub difficulty: Option<Difficulty>,
    pub shows_clues: bool,
}

pub fn start(mode: Mode, list: ListWish, length: Option<Length>, wishes: Wishes) -> Start {
    // Team games and races are always matches, so that they end with a podium even after one word.
    let length = length.or(matches!(mode, Mode::Teams | Mode::Race).then_some(Length::Rounds(1)));
    let options = GameOptions::Ghost(GhostOptions::Drawn(wishes));
    Start { mode, length, minutes: None, list, options }
}

pub fn marathon(mode: Mode, list: ListWish) -> Start {
    let wishes = Wishes { difficulty: Some(Difficulty::in_marathon(1)), shows_clues: false };
    start(mode, list, Some(Length::Marathon), wishes)
}

pub fn challenge(mode: Mode, secret: &str, clue: &str) -> Start {
    let options = GhostOptions::Challenge { secret: secret.to_owned(), clue: clue.to_owned() };
    let options = GameOptions::Ghost(options);
    Start { mode, length: None, minutes: None, list: ListWish::Default, options }
}

impl Difficulty {
    /// Returns the difficulty of a marathon's round, counting rounds from 1.
    fn in_marathon(round: usize) -> Self {
        let mut words =
            MARATHON.iter().flat_map(|&(difficulty, count)| repeat_n(difficulty, count));
        words.nth(round - 1).unwrap_or(Self::Poltergeist)
    }

    pub(super) fn tier(self) -> Option<Tier> {
        match self {
            Self::Easy => Some(Tier::Easy),
            Self::Normal => Some(Tier::Normal),
            Self::Hard => Some(Tier::Hard),
            Self::Poltergeist => None,
        }
    }

    /// Describes how to draw the secrets for `count` rounds at this difficulty.
    fn draw(self, count: usize) -> Draw {
        match self {
            // The poltergeist uses the drawn word only for its length, and uses up the word that it
            // ends on instead. Its later rounds are therefore drawn one at a time, as each starts.
            Self::Poltergeist => Draw { uses_up: false, ..Draw::any(1) },
            _ => Draw { tier: self.tier(), ..Draw::any(count) },
        }
    }
}

impl GhostOptions {
    pub fn written(&self) -> Option<[&str; 2]> {
        let Self::Challenge { secret, clue } = self else { return None };
        Some([secret, clue])
    }

    pub fn choose_list(&self, wish: &ListWish, lists: &Catalogue) -> Result<ListChoice, Refusal> {
        match self {
            Self::Drawn(_) => lists.choose(wish, Kind::Words),
            Self::Challenge { secret, .. } => Ok(list_for_challenge(kind_of(secret), lists)),
        }
    }

    pub fn draws(&self, mode: Mode, length: Option<Length>) -> Result<Vec<Draw>, Refusal> {
        let Self::Drawn(Wishes { difficulty, shows_clues }) = *self else { return Ok(Vec::new()) };
        let count = length.map_or(1, Length::most_rounds);
        match difficulty {
            _ if length == Some(Length::Marathon) => {
                Ok(MARATHON.iter().map(|&(difficulty, count)| difficulty.draw(count)).collect())
            }
            Some(Difficulty::Poltergeist) if mode == Mode::Race => {
                Err(GhostRefusal::PoltergeistCannotRace.into())
            }
            Some(Difficulty::Poltergeist) if shows_clues => {
                Err(GhostRefusal::PoltergeistHasNoClue.into())
            }
            Some(difficulty) => Ok(vec![difficulty.draw(count)]),
            None => Ok(vec![Draw::any(count)]),
        }
    }

    pub fn begin(
        &self,
        list: &WordList,
        secrets: &[Entry],
        starter: PlayerId,
    ) -> Result<Ghost, Refusal> {
        match self {
            Self::Drawn(wishes) => {
                let ghost =
                    Ghost::new(list.alphabet, list.kind, secrets[0].clone(), wishes.difficulty);
                Ok(Ghost { shows_clue: wishes.shows_clues, ..ghost })
            }
            Self::Challenge { secret, clue } => {
                Ghost::challenge(list.alphabet, starter, secret, clue)
            }
        }
    }
}

impl Ghost {
    pub(in crate::games) fn again(
        &self,
        mode: Mode,
        list: ListWish,
        length: Option<Length>,
    ) -> Start {
        if length == Some(Length::Marathon) {
            return marathon(mode, list);
        }
        start(
            mode,
            list,
            length,
            Wishes { difficulty: self.difficulty, shows_clues: self.shows_clue },
        )
    }

    pub(in crate::games) fn next_round(&self, progress: Progress, secret: Entry) -> Self {
        let difficulty = match progress.length {
            Length::Rounds(_) => self.difficulty,
            Length::Marathon => Some(Difficulty::in_marathon(progress.round())),
        };
        let mut next = Self::new(self.alphabet, self.kind, secret, difficulty);
        next.shows_clue = self.shows_clue;
        // The poltergeist avoids earlier answers. A repeated secret means that the list is used up,
        // and then every word is allowed again.
        if next.is_poltergeist() && !progress.has_had(&next.secret.text) {
            next.spent = progress.earlier.iter().map(|round| round.answer.clone()).collect();
        }
        next
    }

    pub(super) fn new(
        alphabet: Alphabet,
        kind: Kind,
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

    pub(super) fn challenge(
        alphabet: Alphabet,
        setter: PlayerId,
        secret: &str,
        clue: &str,
    ) -> Result<Self, Refusal> {
        let kind = kind_of(secret);
        let secret = tidy(secret);
        kind.check(alphabet, &secret).map_err(|flaw| GhostRefusal::Unplayable(flaw, alphabet))?;
        let text = kind.played(alphabet, &secret).into_owned();
        let clue = tidy(clue).chars().take(Entry::MAX_CLUE).collect();
        let secret = Entry { text, clue, ..Entry::default() };
        Ok(Self { setter: Some(setter), ..Self::new(alphabet, kind, secret, None) })
    }
}

fn kind_of(secret: &str) -> Kind {
    if tidy(secret).chars().all(char::is_alphabetic) { Kind::Words } else { Kind::Phrases }
}

/// Chooses the list in which a challenge counts matching entries. That is the server's default list
/// of the given kind, unless its alphabet differs from that of the default word list, which is then
/// used instead.
fn list_for_challenge(kind: Kind, lists: &Catalogue) -> ListChoice {
    let (words, same_kind) = (lists.default_list(Kind::Words), lists.default_list(kind));
    let list = if same_kind.alphabet == words.alphabet { same_kind } else { words };
    ListChoice { kind, ..list }
}
