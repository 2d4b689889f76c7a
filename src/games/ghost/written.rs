//! The rules for a secret that a player wrote, for a challenge or at a party.

use super::{Ghost, GhostRefusal, MAX_MISSES};
use crate::{
    games::{WrittenWord, score::WITHHELD_SECRET},
    ids::PlayerId,
    refusal::Refusal,
    words::{
        Alphabet, Catalogue, Entry, ListKind, ResolvedList, WordList, builtin, normalize_text,
    },
};

/// The points that a setter at a party earns for a word that no one found. Only a word in the
/// dictionary earns them, or gibberish would be the best strategy.
const UNFOUND_WORD_BONUS: i64 = 3;

impl Ghost {
    /// Creates a game on a secret that `setter` wrote, or refuses one that would not be a valid
    /// entry in `alphabet`. The clue is cut to `Entry::MAX_CLUE` characters.
    pub(in crate::games) fn challenge(
        alphabet: Alphabet,
        setter: PlayerId,
        word: &WrittenWord,
    ) -> Result<Self, Refusal> {
        let kind = kind_of(word);
        let secret = normalize_text(&word.secret);
        kind.validate(alphabet, &secret)
            .map_err(|error| GhostRefusal::Unplayable(error, alphabet))?;
        let text = kind.played_text(alphabet, &secret).into_owned();
        let clue = normalize_text(&word.clue).chars().take(Entry::MAX_CLUE).collect();
        let secret = Entry { text, clue, ..Entry::default() };
        Ok(Self { setter: Some(setter), ..Self::new(alphabet, kind, secret, None) })
    }

    /// Creates a round of a party, which is a challenge that earns its setter points. The
    /// dictionary is `list` together with the built-in one of its language.
    pub(super) fn party_round(
        list: &WordList,
        setter: PlayerId,
        word: &WrittenWord,
    ) -> Result<Self, Refusal> {
        let round = Self::challenge(list.alphabet, setter, word)?;
        let lower_case = list.alphabet.lower_case(&normalize_text(&word.secret));
        let is_in_dictionary = round.puzzle().is_in(list)
            || builtin::main_for(list.alphabet)
                .is_some_and(|main| main.has_in_dictionary(&lower_case));
        let bonus = if is_in_dictionary { UNFOUND_WORD_BONUS } else { 0 };
        Ok(Self { setter_bonus: Some(bonus), ..round })
    }

    pub(in crate::games) fn setter(&self) -> Option<PlayerId> {
        self.setter
    }

    pub(in crate::games) fn is_party_round(&self) -> bool {
        self.setter_bonus.is_some()
    }

    pub(in crate::games) fn is_secret_withheld(&self) -> bool {
        self.abandoned && self.setter.is_some()
    }

    /// Ends the game, and erases its secret, its clue and its moves.
    pub(in crate::games) fn erase_secret(&mut self) {
        self.secret = Entry { text: WITHHELD_SECRET.to_owned(), ..Entry::default() };
        self.moves.clear();
        self.shown_answers.clear();
        self.abandoned = true;
    }

    /// Returns the setter of a party's word with their points: one for each miss, and their bonus
    /// if the word was lost. Returns `None` outside a party.
    pub(super) fn setter_points(&self) -> Option<(PlayerId, i64)> {
        let (setter, bonus) = self.setter.zip(self.setter_bonus)?;
        let bonus = if self.misses() >= MAX_MISSES { bonus } else { 0 };
        Some((setter, self.misses() as i64 + bonus))
    }
}

/// Chooses the list in which a challenge counts matching entries. That is the server's default list
/// of the word's kind, unless its alphabet differs from that of the default word list, which is
/// then used instead.
pub fn list_for_written_word(word: &WrittenWord, lists: &Catalogue) -> ResolvedList {
    let kind = kind_of(word);
    let (words, same_kind) = (lists.default_list(ListKind::Words), lists.default_list(kind));
    let list = if same_kind.alphabet == words.alphabet { same_kind } else { words };
    ResolvedList { kind, ..list }
}

/// Classifies a secret as a word if it has only letters, and otherwise as a phrase.
fn kind_of(word: &WrittenWord) -> ListKind {
    if normalize_text(&word.secret).chars().all(char::is_alphabetic) {
        ListKind::Words
    } else {
        ListKind::Phrases
    }
}
