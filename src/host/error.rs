//! Defines the ways in which a request to the host can fail.

use crate::{
    i18n::Wording,
    refusal::{Reason, Refusal},
    words::ListRefusal,
};

/// Why the host did not carry out a request: a refusal, a duplicate or a fault.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("refused: {0:?}")]
    Refused(Refusal),
    /// Another process has already applied this same request, and will respond to it.
    #[error("already applied")]
    Duplicate,
    #[error(transparent)]
    Fault(#[from] anyhow::Error),
}

impl Error {
    /// Returns the reason if this is a refusal of the type `R`.
    pub(super) fn reason<R: Reason>(&self) -> Option<&R> {
        let Self::Refused(refusal) = self else { return None };
        refusal.reason()
    }

    /// Returns whether this says that a word list cannot be read, and never will be.
    pub(super) fn is_damaged_list(&self) -> bool {
        matches!(self.reason(), Some(ListRefusal::Damaged(_)))
    }

    /// Returns the fault for a save that was given up because of conflicts with another process.
    pub(super) fn conflict() -> Self {
        anyhow::anyhow!("another process keeps changing the same thing").into()
    }
}

/// Returns whether a start was refused only because its channel already has a game or a lobby.
pub fn is_busy(refusal: &Refusal) -> bool {
    matches!(
        refusal.reason(),
        Some(HostRefusal::ChannelBusy | HostRefusal::ChannelStalled | HostRefusal::LobbyOpen)
    )
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl<R: Reason> From<R> for Error {
    fn from(reason: R) -> Self {
        Self::Refused(reason.into())
    }
}

/// The reasons for which the host itself refuses a request, as opposed to a game's rules.
#[derive(Clone)]
pub enum HostRefusal {
    NoGame,
    GameGone,
    GameDamaged,
    ChannelBusy,
    /// The channel has a game, but it has stalled and anyone may end it.
    ChannelStalled,
    LobbyOpen,
    /// The channel's game or lobby was started while the server had the app, and the caller is
    /// using the app through their own installation.
    ServersOwnGame,
    NeedsServer,
    AdminsOnly,
    ModeratorsOnly,
    Banned,
    MayNotWrite,
    MayNotCreateThreads,
    ChallengesOff,
    AlreadyShared,
    DailyClosed,
    /// The player has played today's word and then asked to be forgotten, which erased that game.
    DailyAlreadyPlayed,
    /// A typed move could be meant for the shared game or for a private board.
    WhichBoard,
    NothingToRemove,
    RaceOver,
    RaceFull {
        limit: usize,
    },
    TooManyRaces {
        limit: usize,
    },
    TooManyOwnRaces {
        limit: usize,
    },
    /// The player was kicked from the race, their boards in it were erased, or its report has shown
    /// them its words.
    OutOfRace,
    /// Every word of the race has been blocked.
    RaceBlocked,
    /// `Play again` has already started a new race from this one.
    RaceRepeated,
    /// Only the race's starter or a moderator may end it early.
    MayNotFinish,
    /// Only the race's starter or an admin may give it more time.
    MayNotExtend,
    /// The race is running or is a test, and the caller is not its starter, an admin or a racer.
    NoReportForYou,
    /// Only its starter or an admin may start a test again.
    MayNotRepeatTest,
    PracticeGone,
    TooManyThreads {
        limit: i64,
        minutes: u64,
    },
    /// A reminder was asked for in a server that has no recap. Reminders are pings in the recap.
    NoRecap,
    TooManyReminders {
        limit: usize,
    },
}

impl Reason for HostRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::NoGame => Wording::new("refuse-no-game"),
            Self::GameGone => Wording::new("refuse-game-gone"),
            Self::GameDamaged => Wording::new("refuse-game-damaged"),
            Self::ChannelBusy => Wording::new("refuse-channel-busy"),
            Self::ChannelStalled => Wording::new("refuse-channel-stalled"),
            Self::LobbyOpen => Wording::new("refuse-lobby-open"),
            Self::ServersOwnGame => Wording::new("refuse-servers-own-game"),
            Self::NeedsServer => Wording::new("refuse-needs-server"),
            Self::AdminsOnly => Wording::new("refuse-admins-only"),
            Self::ModeratorsOnly => Wording::new("refuse-moderators-only"),
            Self::Banned => Wording::new("refuse-banned"),
            Self::MayNotWrite => Wording::new("refuse-may-not-write"),
            Self::MayNotCreateThreads => Wording::new("refuse-may-not-create-threads"),
            Self::ChallengesOff => Wording::new("refuse-challenges-off"),
            Self::AlreadyShared => Wording::new("refuse-already-shared"),
            Self::DailyClosed => Wording::new("refuse-daily-closed"),
            Self::DailyAlreadyPlayed => Wording::new("refuse-daily-already-played"),
            Self::WhichBoard => Wording::new("refuse-which-board"),
            Self::NothingToRemove => Wording::new("refuse-nothing-to-remove"),
            Self::RaceOver => Wording::new("refuse-race-over"),
            Self::RaceFull { limit } => Wording::new("refuse-race-full").number("limit", limit),
            Self::TooManyRaces { limit } => {
                Wording::new("refuse-too-many-races").number("limit", limit)
            }
            Self::TooManyOwnRaces { limit } => {
                Wording::new("refuse-too-many-own-races").number("limit", limit)
            }
            Self::OutOfRace => Wording::new("refuse-out-of-race"),
            Self::RaceBlocked => Wording::new("refuse-race-blocked"),
            Self::RaceRepeated => Wording::new("refuse-race-repeated"),
            Self::MayNotFinish => Wording::new("refuse-may-not-finish"),
            Self::MayNotExtend => Wording::new("refuse-may-not-extend"),
            Self::NoReportForYou => Wording::new("refuse-no-report-for-you"),
            Self::MayNotRepeatTest => Wording::new("refuse-may-not-repeat-test"),
            Self::PracticeGone => Wording::new("refuse-practice-gone"),
            Self::TooManyThreads { limit, minutes } => Wording::new("refuse-too-many-threads")
                .number("limit", limit)
                .number("minutes", minutes),
            Self::NoRecap => Wording::new("refuse-no-recap"),
            Self::TooManyReminders { limit } => {
                Wording::new("refuse-too-many-reminders").number("limit", limit)
            }
        }
    }
}
