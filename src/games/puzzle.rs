//! A secret seen through the letters guessed so far: what both games are made of.

use crate::{
    board::{KeyCap, KeyPurpose, KeyState},
    canvas::tiles::{Tile, wrap},
    refusal::{Reason, Refusal},
    voice::{Locale, Wording, markdown::escape, say},
    words::{Alphabet, Entry, Key, Letters, Pattern, WordList, solver, tidy},
};

/// The most tiles on a line of text, so that a phone does not break it inside a word.
const TILES_A_LINE: usize = 19;

#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub alphabet: Alphabet,
    pub entry: &'a Entry,
    pub guessed: Letters,
    /// Whether someone gave the whole answer.
    pub is_answered: bool,
}

impl<'a> Puzzle<'a> {
    pub fn new(alphabet: Alphabet, entry: &'a Entry) -> Self {
        Self { alphabet, entry, guessed: Letters::default(), is_answered: false }
    }

    /// The key that a typed guess means, if it is one letter of this alphabet.
    pub fn read_letter(&self, typed: &str) -> Result<Key, Refusal> {
        let typed = tidy(typed);
        if typed.chars().count() > 1 {
            return Err(PuzzleRefusal::NotOneLetter.into());
        }
        let mut keys = self.alphabet.keys_of(&typed);
        // ß is played as SS, so it is a guess of S.
        keys.dedup();
        match keys[..] {
            [key] if typed.is_ascii() || self.takes_accents() => Ok(key),
            _ => Err(PuzzleRefusal::NotALetter(self.alphabet).into()),
        }
    }

    pub fn check_unused(&self, key: Key) -> Result<(), Refusal> {
        if self.guessed.contains(key) {
            return Err(PuzzleRefusal::AlreadyGuessed(self.alphabet.letter(key)).into());
        }
        Ok(())
    }

    /// A text as answers are compared: the capitals on its keys, and nothing else.
    pub fn reduce(&self, text: &str) -> String {
        self.alphabet.keys_of(&tidy(text)).iter().map(|&key| self.alphabet.letter(key)).collect()
    }

    pub fn answer(&self) -> String {
        self.reduce(&self.entry.text)
    }

    pub fn occurrences(&self, letter: char) -> usize {
        let wanted = self.alphabet.key(letter);
        let spelled = Alphabet::spell(&self.entry.text);
        spelled.chars().filter(|&character| self.alphabet.key(character) == wanted).count()
    }

    pub fn hidden(&self) -> Letters {
        let letters = self.alphabet.set_of(&Alphabet::spell(&self.entry.text));
        letters.without(self.guessed)
    }

    pub fn is_solved(&self) -> bool {
        self.is_answered || self.hidden().is_empty()
    }

    pub fn pattern(&self) -> Pattern {
        Pattern::of(self.alphabet, &self.entry.text, self.guessed)
    }

    /// `fresh` is the letter just guessed, and `conceded` shows what was never found.
    pub fn tiles(&self, fresh: Option<char>, conceded: bool) -> Vec<Tile> {
        let fresh = fresh.and_then(|letter| self.alphabet.key(letter));
        let tile = |character| match self.alphabet.key(character) {
            None if character == ' ' => Tile::Space,
            None => Tile::Mark(character),
            Some(key) if Some(key) == fresh => Tile::Fresh(character),
            Some(key) if self.guessed.contains(key) => Tile::Found(character),
            Some(_) if self.is_answered => Tile::Fresh(character),
            Some(_) if conceded => Tile::Conceded(character),
            Some(_) => Tile::Hidden,
        };
        Alphabet::spell(&self.entry.text).chars().map(tile).collect()
    }

    /// The tiles as a code span, or for a phrase as a code block broken between words.
    pub fn revealed(&self) -> String {
        let tiles = self.tiles(None, false);
        if !tiles.contains(&Tile::Space) {
            return format!("## `{}`", spaced(&tiles));
        }
        let longest = tiles.split(|&tile| tile == Tile::Space).map(<[Tile]>::len).max();
        let rows = wrap(&tiles, TILES_A_LINE.max(longest.unwrap_or(0)), &Tile::Space);
        format!("```\n{}\n```", rows.into_iter().map(spaced).collect::<Vec<_>>().join("\n"))
    }

    pub fn summary(&self, icon: char) -> String {
        format!("-# {icon} `{}`", spaced(&self.tiles(None, false)))
    }

    /// The letters in the order guessed, hits apart from misses.
    pub fn guessed_line(
        &self,
        locale: Locale,
        letters: impl Iterator<Item = char>,
    ) -> Option<String> {
        let (hits, misses) = self.hits_and_misses(letters);
        let part = |id, letters: Vec<String>, mark| {
            (!letters.is_empty())
                .then(|| say!(locale, id, letters = format!("{mark}{}{mark}", letters.join(" "))))
        };
        let parts = [part("letters-hit", hits, "**"), part("letters-missed", misses, "~~")];
        parts.into_iter().flatten().reduce(|hits, misses| format!("{hits} · {misses}"))
    }

    /// For alt text: the tiles one by one, and the letters that missed.
    pub fn spoken(
        &self,
        locale: Locale,
        letters: impl Iterator<Item = char>,
        is_over: bool,
    ) -> String {
        let blank = say!(locale, "alt-blank");
        let spoken = |tile| match tile {
            Tile::Hidden => blank.clone(),
            Tile::Space => say!(locale, "alt-space"),
            Tile::Found(shown) | Tile::Fresh(shown) | Tile::Conceded(shown) | Tile::Mark(shown) => {
                shown.to_string()
            }
        };
        let tiles: Vec<String> = self.tiles(None, is_over).into_iter().map(spoken).collect();
        let (_, misses) = self.hits_and_misses(letters);
        if misses.is_empty() {
            return format!("{}.", tiles.join(", "));
        }
        format!("{}. {}", tiles.join(", "), say!(locale, "alt-misses", letters = misses.join(", ")))
    }

    /// The category and, if wanted, the clue.
    pub fn notes(&self, locale: Locale, with_clue: bool, is_over: bool) -> Vec<String> {
        let shown = |note: &str| (!note.is_empty()).then(|| escape(&self.disguise(note, is_over)));
        let category =
            shown(&self.entry.category).map(|text| say!(locale, "category", category = text));
        let clue = shown(&self.entry.clue).map(|text| say!(locale, "clue", clue = text));
        category.into_iter().chain(clue.filter(|_| with_clue)).collect()
    }

    /// A category or clue with the secret left out of it, until the game is over.
    pub fn disguise(&self, note: &str, is_over: bool) -> String {
        if is_over {
            return note.to_owned();
        }
        let answer = self.answer();
        let words: Vec<&str> = note.split_inclusive(|c: char| !c.is_alphabetic()).collect();
        let mut shown = String::new();
        let mut rest = &words[..];
        while let Some(word) = rest.first() {
            let spelling = self.words_that_spell(&answer, rest);
            match spelling.and_then(<[&str]>::last) {
                Some(last) => shown.extend(["…", last.trim_start_matches(char::is_alphabetic)]),
                None => shown.push_str(word),
            }
            rest = &rest[spelling.map_or(1, <[&str]>::len)..];
        }
        shown
    }

    pub fn keys(&self, wanted: Letters, purpose: KeyPurpose) -> Vec<KeyCap> {
        let present = self.alphabet.set_of(&Alphabet::spell(&self.entry.text));
        let cap = |(key, letter): (Key, char)| {
            let state = if !self.guessed.contains(key) {
                KeyState::Open
            } else if present.contains(key) {
                KeyState::Hit
            } else {
                KeyState::Miss
            };
            KeyCap { letter, state, purpose }
        };
        self.alphabet.keyboard().filter(|&(key, _)| wanted.contains(key)).map(cap).collect()
    }

    /// Whether the list holds the secret. If not, its odds say nothing about this game.
    pub fn is_in(&self, list: &WordList) -> bool {
        list.spelled_like(&self.entry.text).count() > 0
    }

    pub fn advise(&self, list: &WordList) -> Result<Hint, Refusal> {
        if !self.is_in(list) {
            return self.advise_by_frequency(self.alphabet.all_letters());
        }
        let advice = solver::advise(list, &self.pattern()).ok_or(PuzzleRefusal::NothingToHint)?;
        let percent = (advice.odds * 100.0).round() as u8;
        Ok(Hint { letter: self.alphabet.letter(advice.key), percent: Some(percent) })
    }

    pub fn advise_by_frequency(&self, allowed: Letters) -> Result<Hint, Refusal> {
        let open = allowed.without(self.guessed);
        let key = self.alphabet.commonest(open).ok_or(PuzzleRefusal::NothingToHint)?;
        Ok(Hint { letter: self.alphabet.letter(key), percent: None })
    }

    fn hits_and_misses(&self, letters: impl Iterator<Item = char>) -> (Vec<String>, Vec<String>) {
        let (mut hits, mut misses) = (Vec::new(), Vec::new());
        for letter in letters {
            let group = if self.occurrences(letter) > 0 { &mut hits } else { &mut misses };
            group.push(letter.to_string());
        }
        (hits, misses)
    }

    /// The first few words, if together they spell the answer.
    fn words_that_spell<'w>(&self, answer: &str, words: &'w [&'w str]) -> Option<&'w [&'w str]> {
        let mut spelled = String::new();
        for (place, word) in words.iter().enumerate() {
            spelled += &self.reduce(word);
            if spelled.is_empty() || !answer.starts_with(&spelled) {
                return None;
            } else if spelled == answer {
                return Some(&words[..=place]);
            }
        }
        None
    }

    /// English words have no accents, but an English phrase may.
    fn takes_accents(&self) -> bool {
        self.alphabet.takes_accents()
            || self.entry.text.chars().any(|c| c.is_alphabetic() && !c.is_ascii())
    }
}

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

/// Advice as it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Hint {
    pub letter: char,
    /// Its odds; none if it went by frequency.
    pub percent: Option<u8>,
}

fn spaced(tiles: &[Tile]) -> String {
    let character = |tile: &Tile| match *tile {
        Tile::Hidden | Tile::Conceded(_) => '_',
        Tile::Space => ' ',
        Tile::Found(shown) | Tile::Fresh(shown) | Tile::Mark(shown) => shown,
    };
    tiles.iter().flat_map(|tile| [' ', character(tile)]).skip(1).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle<'a>(code: &str, entry: &'a Entry, guessed: &str) -> Puzzle<'a> {
        let alphabet: Alphabet = code.parse().unwrap();
        Puzzle { alphabet, entry, guessed: alphabet.set_of(guessed), is_answered: false }
    }

    fn entry(text: &str) -> Entry {
        Entry { text: text.into(), ..Entry::default() }
    }

    #[test]
    fn revealed_letters_keep_their_case_and_spelling() {
        let revealed = |code, text, guessed| puzzle(code, &entry(text), guessed).revealed();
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
        let notes = |is_over| puzzle("en", &entry, "").notes(Locale::En, true, is_over);
        assert_eq!(notes(false), [r"Clue: Cold\: …, or ice"]);
        assert_eq!(notes(true), [r"Clue: Cold\: ice cream, or ice"]);
    }
}
