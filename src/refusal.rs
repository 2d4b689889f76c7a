//! Why a request was turned down. A refusal changes nothing and says what to do instead.

use crate::{
    games::{
        PlayerId,
        wheel::{MAX_ROUNDS, VOWEL_PRICE},
    },
    pages,
    table::MAX_SEATS,
    voice::{Locale, markdown::escape, say},
    words::{Alphabet, Flaw, ListName},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotOneLetter,
    NotALetter(Alphabet),
    AlreadyGuessed(char),
    WrongLength {
        letters: usize,
    },
    AlreadyAnswered,
    EmptyAnswer,
    NothingToHint,
    NoWheelHere,
    Unplayable(Flaw, Alphabet),

    SpinFirst,
    ConsonantDue,
    NotAConsonant,
    NotAVowel(Alphabet),
    CannotAffordVowel {
        earnings: u32,
    },
    NoVowelsLeft,
    NoConsonantsLeft,
    RoundsNeedTurns,
    RoundsOutOfRange,

    NoGame,
    GameOver,
    GameGone,
    ChannelBusy {
        is_stalled: bool,
    },
    NotYourTurn(PlayerId),
    NotYourGame(PlayerId),
    /// With the player to move, if anyone is seated.
    NotSeated(Option<PlayerId>),
    NoSeatToLeave,
    AlreadySeated,
    TableFull,
    NoSeatsHere,
    SetterCannotPlay,
    Resting {
        seconds: i64,
    },
    MayNotQuit {
        minutes: i64,
    },

    NeedsServer,
    AdminsOnly,
    TooFast,
    Outdated,
    TurnSecondsOutOfRange,
    NoSuchList(String),
    BuiltInList(String),
    BadListName,
    TooManyLists {
        limit: usize,
    },
    ListsTooLarge {
        mebibytes: usize,
    },
    DownloadFailed,
    ExportTooLarge {
        mebibytes: usize,
    },
}

impl Refusal {
    /// Its message's id, which also labels it in the metrics.
    pub fn id(&self) -> &'static str {
        match self {
            Self::NotOneLetter => "refuse-not-one-letter",
            Self::NotALetter(_) => "refuse-not-a-letter",
            Self::AlreadyGuessed(_) => "refuse-already-guessed",
            Self::WrongLength { .. } => "refuse-wrong-length",
            Self::AlreadyAnswered => "refuse-already-answered",
            Self::EmptyAnswer => "refuse-empty-answer",
            Self::NothingToHint => "refuse-nothing-to-hint",
            Self::NoWheelHere => "refuse-no-wheel-here",
            Self::Unplayable(..) => "refuse-unplayable",
            Self::SpinFirst => "refuse-spin-first",
            Self::ConsonantDue => "refuse-consonant-due",
            Self::NotAConsonant => "refuse-not-a-consonant",
            Self::NotAVowel(_) => "refuse-not-a-vowel",
            Self::CannotAffordVowel { .. } => "refuse-cannot-afford-vowel",
            Self::NoVowelsLeft => "refuse-no-vowels-left",
            Self::NoConsonantsLeft => "refuse-no-consonants-left",
            Self::RoundsNeedTurns => "refuse-rounds-need-turns",
            Self::RoundsOutOfRange => "refuse-rounds-out-of-range",
            Self::NoGame => "refuse-no-game",
            Self::GameOver => "refuse-game-over",
            Self::GameGone => "refuse-game-gone",
            Self::ChannelBusy { is_stalled: false } => "refuse-channel-busy",
            Self::ChannelBusy { is_stalled: true } => "refuse-channel-stalled",
            Self::NotYourTurn(_) => "refuse-not-your-turn",
            Self::NotYourGame(_) => "refuse-not-your-game",
            Self::NotSeated(Some(_)) => "refuse-not-seated",
            Self::NotSeated(None) => "refuse-no-one-seated",
            Self::NoSeatToLeave => "refuse-no-seat-to-leave",
            Self::AlreadySeated => "refuse-already-seated",
            Self::TableFull => "refuse-table-full",
            Self::NoSeatsHere => "refuse-no-seats-here",
            Self::SetterCannotPlay => "refuse-setter-cannot-play",
            Self::Resting { .. } => "refuse-resting",
            Self::MayNotQuit { .. } => "refuse-may-not-quit",
            Self::NeedsServer => "refuse-needs-server",
            Self::AdminsOnly => "refuse-admins-only",
            Self::TooFast => "refuse-too-fast",
            Self::Outdated => "refuse-outdated",
            Self::TurnSecondsOutOfRange => "refuse-turn-seconds",
            Self::NoSuchList(_) => "refuse-no-such-list",
            Self::BuiltInList(_) => "refuse-built-in-list",
            Self::BadListName => "refuse-bad-list-name",
            Self::TooManyLists { .. } => "refuse-too-many-lists",
            Self::ListsTooLarge { .. } => "refuse-lists-too-large",
            Self::DownloadFailed => "refuse-download-failed",
            Self::ExportTooLarge { .. } => "refuse-export-too-large",
        }
    }

    pub fn explain(&self, locale: Locale) -> String {
        let id = self.id();
        match self {
            Self::NotALetter(alphabet) => say!(locale, id, letters = alphabet.letters),
            Self::NotAVowel(alphabet) => say!(locale, id, letters = alphabet.vowels),
            Self::AlreadyGuessed(letter) => say!(locale, id, letter = letter.to_string()),
            Self::WrongLength { letters } => say!(locale, id, count = letters),
            Self::Unplayable(flaw, alphabet) => {
                say!(locale, id, reason = pages::flaw(locale, *flaw), letters = alphabet.letters)
            }
            Self::CannotAffordVowel { earnings } => {
                say!(locale, id, price = VOWEL_PRICE, amount = earnings)
            }
            Self::NotYourTurn(player)
            | Self::NotYourGame(player)
            | Self::NotSeated(Some(player)) => {
                say!(locale, id, player = player.mention())
            }
            Self::Resting { seconds: count } | Self::MayNotQuit { minutes: count } => {
                say!(locale, id, count = count)
            }
            Self::NoSuchList(name) | Self::BuiltInList(name) => {
                say!(locale, id, name = escape(&name.chars().take(50).collect::<String>()))
            }
            Self::RoundsOutOfRange => say!(locale, id, limit = MAX_ROUNDS),
            Self::TableFull => say!(locale, id, limit = MAX_SEATS),
            Self::BadListName => say!(locale, id, limit = ListName::MAX_LENGTH),
            Self::TooManyLists { limit }
            | Self::ListsTooLarge { mebibytes: limit }
            | Self::ExportTooLarge { mebibytes: limit } => say!(locale, id, limit = limit),
            _ => say!(locale, id),
        }
    }
}
