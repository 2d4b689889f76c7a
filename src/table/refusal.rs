//! Lists the reasons for which a table refuses an action, whichever game is being played.

use crate::{games::Team, i18n::Wording, ids::PlayerId, refusal::Reason};

/// The longest wait that is given in minutes. A longer one is given in hours.
const MAX_WAIT_IN_MINUTES: i64 = 120;

/// The reasons for which a table refuses an action, whichever game is being played.
#[derive(Clone)]
pub enum TableRefusal {
    GameOver,
    /// The action was meant for an earlier round of the match.
    RoundOver,
    /// A player in a race or a practice run has finished a word, and must press `Next` first.
    PressNext,
    /// The typed answer was the secret of an earlier round.
    EarlierAnswer,
    NotYourTurn(PlayerId),
    NotYourTeamsTurn {
        to_move: Team,
        own: Team,
    },
    NoTeam,
    NotYourGame(PlayerId),
    /// The player has no seat. Holds the player to move, if anyone is seated.
    NotSeated(Option<PlayerId>),
    /// The player has no seat in a round that every seated player may solve.
    NeedsSeat,
    NoSeatToLeave,
    /// The target of a kick is not in this game, has been kicked already, or owns the game.
    NotPlayingHere(PlayerId),
    Kicked,
    AlreadySeated,
    TableFull {
        limit: usize,
    },
    /// The game's mode has no turns, so there are no seats to take or leave.
    NoSeatsHere,
    SetterCannotPlay,
    /// The player's cooldown after a miss has `seconds` left to run.
    OnCooldown {
        seconds: i64,
    },
    /// The player may not end the game until it stalls, in `minutes`.
    MayNotQuit {
        minutes: i64,
    },
    TurnLimitOutOfRange,
    /// No one has acted on this autoplay game yet, so there is nothing to end.
    NotStartedYet,
    /// The race cannot be extended, because it has reached the maximum of `days`.
    NoMoreTime {
        days: u64,
    },
}

impl Reason for TableRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::GameOver => Wording::new("refuse-game-over"),
            Self::RoundOver => Wording::new("refuse-round-over"),
            Self::PressNext => Wording::new("refuse-press-next"),
            Self::EarlierAnswer => Wording::new("refuse-earlier-answer"),
            Self::NotYourTeamsTurn { to_move, own } => Wording::new("refuse-not-your-teams-turn")
                .nested("team", to_move.name())
                .nested("own", own.name()),
            Self::NoTeam => Wording::new("refuse-no-team"),
            Self::NotYourTurn(player) => {
                Wording::new("refuse-not-your-turn").text("player", player.mention())
            }
            Self::NotYourGame(player) => {
                Wording::new("refuse-not-your-game").text("player", player.mention())
            }
            Self::NotSeated(Some(player)) => {
                Wording::new("refuse-not-seated").text("player", player.mention())
            }
            Self::NotSeated(None) => Wording::new("refuse-no-one-seated"),
            Self::NeedsSeat => Wording::new("refuse-not-in-seats"),
            Self::NoSeatToLeave => Wording::new("refuse-no-seat-to-leave"),
            Self::NotPlayingHere(player) => {
                Wording::new("refuse-not-playing-here").text("player", player.mention())
            }
            Self::Kicked => Wording::new("refuse-kicked"),
            Self::AlreadySeated => Wording::new("refuse-already-seated"),
            Self::TableFull { limit } => Wording::new("refuse-table-full").number("limit", limit),
            Self::NoSeatsHere => Wording::new("refuse-no-seats-here"),
            Self::SetterCannotPlay => Wording::new("refuse-setter-cannot-play"),
            Self::OnCooldown { seconds } => Wording::new("refuse-resting").number("count", seconds),
            Self::MayNotQuit { minutes } if minutes > MAX_WAIT_IN_MINUTES => {
                Wording::new("refuse-may-not-quit-hours").number("count", (minutes + 59) / 60)
            }
            Self::MayNotQuit { minutes } => {
                Wording::new("refuse-may-not-quit").number("count", minutes)
            }
            Self::TurnLimitOutOfRange => Wording::new("refuse-turn-seconds"),
            Self::NoMoreTime { days } => Wording::new("refuse-no-more-time").number("limit", days),
            Self::NotStartedYet => Wording::new("refuse-waiting"),
        }
    }
}
