//! A puzzle is a secret together with the letters guessed so far. Both games are built on it.

mod display;

use crate::{
    i18n::Wording,
    refusal::{Reason, Refusal},
    words::{
        Alphabet, Entry, Key, LetterSet, Odds, Pattern, SecretSource, WordList, normalize_text,
    },
};

/// A secret together with the letters guessed so far. It is a view that a game derives from its
/// moves, and is never stored.
#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub alphabet: Alphabet,
    pub entry: &'a Entry,
    /// The letters that have been guessed, both hits and misses.
    pub guessed: LetterSet,
    /// Whether someone has correctly given the whole answer.
    pub is_answered: bool,
    /// The positions of the tiles that a toss-up has turned one by one, in the order of turning.
    pub turned: &'a [usize],
}

impl<'a> Puzzle<'a> {
    pub fn new(alphabet: Alphabet, entry: &'a Entry) -> Self {
        Self { alphabet, entry, guessed: LetterSet::default(), is_answered: false, turned: &[] }
    }

    /// Parses a typed guess into a key of the alphabet, and refuses anything but one of its
    /// letters.
    pub fn read_letter(&self, typed: &str) -> Result<Key, Refusal> {
        let typed = normalize_text(typed);
        if typed.chars().count() > 1 {
            return Err(PuzzleRefusal::NotOneLetter.into());
        }
        let mut keys = self.alphabet.keys_of(&typed);
        // ß is played as SS, so it counts as a guess of S.
        keys.dedup();
        match keys[..] {
            [key] if typed.is_ascii() || self.accepts_accents() => Ok(key),
            _ => Err(PuzzleRefusal::NotALetter(self.alphabet).into()),
        }
    }

    /// Refuses a letter that has already been guessed.
    pub fn check_unused(&self, key: Key) -> Result<(), Refusal> {
        if self.guessed.contains(key) {
            return Err(PuzzleRefusal::AlreadyGuessed(self.alphabet.letter(key)).into());
        }
        Ok(())
    }

    /// Normalises a text for comparing answers: each letter becomes the capital on its keyboard
    /// key, and every other character is dropped.
    pub fn normalise(&self, text: &str) -> String {
        self.alphabet
            .keys_of(&normalize_text(text))
            .iter()
            .map(|&key| self.alphabet.letter(key))
            .collect()
    }

    /// Returns the secret, normalised by [`Self::normalise`].
    pub fn normalised_answer(&self) -> String {
        self.normalise(&self.entry.text)
    }

    /// Counts the secret's tiles that guessing `letter` reveals, including accented forms that
    /// share its key and letters inside ligatures.
    pub fn occurrences(&self, letter: char) -> usize {
        let wanted = self.alphabet.key(letter);
        let spelled = self.alphabet.expand_ligatures(&self.entry.text);
        spelled.chars().filter(|&character| self.alphabet.key(character) == wanted).count()
    }

    /// Returns the letters of the secret that have not been guessed.
    pub fn hidden_letters(&self) -> LetterSet {
        self.secret_letters().without(self.guessed)
    }

    pub fn is_solved(&self) -> bool {
        self.is_answered || self.hidden_letters().is_empty()
    }

    /// Returns what the guessed letters show of the secret, for matching against a list. It ignores
    /// `is_answered`.
    pub fn pattern(&self) -> Pattern {
        Pattern::from_secret(self.alphabet, &self.entry.text, self.guessed)
    }

    /// Returns whether the list contains the secret, ignoring case and accents. If it does not,
    /// odds computed from the list say nothing about this game.
    pub fn is_in(&self, list: &WordList) -> bool {
        list.spelled_like(&self.entry.text).count() > 0
    }

    /// Returns a hint that names the unguessed letter most likely to be in the secret. If the list
    /// lacks the secret, the hint names the language's commonest unguessed letter, without odds.
    /// Refuses if there is no letter to name.
    pub fn best_hint(&self, list: &WordList, source: SecretSource) -> Result<Hint, Refusal> {
        if !self.is_in(list) {
            let open = self.alphabet.all_letters().without(self.guessed);
            let key = self.alphabet.most_frequent(open).ok_or(PuzzleRefusal::NothingToHint)?;
            return Ok(Hint { letter: self.alphabet.letter(key), percent: None });
        }
        let advice = Odds::new(list, &self.pattern(), source).best();
        let advice = advice.ok_or(PuzzleRefusal::NothingToHint)?;
        // Never round up to 100% for a letter that may miss.
        let most = if advice.odds < 1.0 { 99 } else { 100 };
        let percent = ((advice.odds * 100.0).round() as u8).min(most);
        Ok(Hint { letter: self.alphabet.letter(advice.key), percent: Some(percent) })
    }

    /// Returns the distinct letters of the secret, whether guessed or not.
    fn secret_letters(&self) -> LetterSet {
        self.alphabet.letter_set(&self.alphabet.expand_ligatures(&self.entry.text))
    }

    /// Returns whether an accented letter is accepted as a guess. The English alphabet has no
    /// accents, but an English phrase may contain some.
    fn accepts_accents(&self) -> bool {
        self.alphabet.has_non_ascii_letters()
            || self.entry.text.chars().any(|c| c.is_alphabetic() && !c.is_ascii())
    }
}

/// The reasons for which either game refuses a letter or a hint.
#[derive(Clone)]
pub enum PuzzleRefusal {
    NotOneLetter,
    NotALetter(Alphabet),
    AlreadyGuessed(char),
    NothingToHint,
}

impl Reason for PuzzleRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::NotOneLetter => Wording::new("refuse-not-one-letter"),
            Self::NotALetter(alphabet) => {
                Wording::new("refuse-not-a-letter").text("letters", alphabet.letters)
            }
            Self::AlreadyGuessed(letter) => {
                Wording::new("refuse-already-guessed").text("letter", letter)
            }
            Self::NothingToHint => Wording::new("refuse-nothing-to-hint"),
        }
    }
}

/// A hint, as it was given to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Hint {
    pub letter: char,
    /// The probability that the letter is in the secret, from 0 to 100, or `None` if the letter was
    /// suggested only because it is common in the language.
    pub percent: Option<u8>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::i18n::Locale;

    fn puzzle<'a>(code: &str, entry: &'a Entry, guessed: &str) -> Puzzle<'a> {
        let alphabet: Alphabet = code.parse().unwrap();
        Puzzle { guessed: alphabet.letter_set(guessed), ..Puzzle::new(alphabet, entry) }
    }

    fn entry(text: &str) -> Entry {
        Entry { text: text.into(), ..Entry::default() }
    }

    #[test]
    fn revealed_letters_keep_their_case_and_spelling() {
        let revealed =
            |code, text, guessed| puzzle(code, &entry(text), guessed).revealed_markdown();
        assert_eq!(
            revealed("en", "Hi jo, how are you?", "H"),
            "```\nH _   _ _ ,   h _ _   _ _ _   _ _ _ ?\n```"
        );
        assert_eq!(revealed("fr", "ÉTÉ", "E"), "## `É _ É`");
        assert_eq!(revealed("de", "Fuß", "S"), "## `_ _ s s`");
    }

    #[test]
    fn guesses_are_read_in_the_lists_alphabet() {
        let read = |code, typed| {
            let word = entry("A");
            let puzzle = puzzle(code, &word, "");
            puzzle.read_letter(typed).map(|key| puzzle.alphabet.letter(key))
        };
        assert_eq!(read("en", " e "), Ok('E'));
        assert_eq!(read("es", "n\u{303}"), Ok('Ñ'));
        assert_eq!(read("de", "ß"), Ok('S'));
        assert_eq!((read("tr", "i"), read("tr", "I")), (Ok('İ'), Ok('I')));
        assert_eq!(read("en", "ab"), Err(PuzzleRefusal::NotOneLetter.into()));
        for typed in ["7", "", "é", "я"] {
            assert_eq!(read("en", typed), Err(PuzzleRefusal::NotALetter(Alphabet::ENGLISH).into()));
        }
    }

    #[test]
    fn a_clue_does_not_give_the_secret_away() {
        let entry = Entry { clue: "Cold: ice cream, or ice".into(), ..entry("Ice cream") };
        let notes =
            |is_over| puzzle("en", &entry, "").category_and_clue_lines(Locale::En, true, is_over);
        assert_eq!(notes(false), [r"Clue: Cold\: …, or ice"]);
        assert_eq!(notes(true), [r"Clue: Cold\: ice cream, or ice"]);
    }
}
