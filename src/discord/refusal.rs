//! Defines the refusals that come from the Discord layer rather than from the host.

use crate::{
    i18n::{Wording, markdown::truncate_and_escape},
    refusal::Reason,
    words::normalize_text,
};

/// A reason for turning a request down that only the Discord layer can know.
#[derive(Clone)]
pub enum DiscordRefusal {
    /// The player has exceeded the flood limit.
    TooFast,
    /// The command, button or form is unknown to this version, or malformed.
    Outdated,
    DownloadFailed,
    ExportTooLarge {
        mebibytes: usize,
    },
    NoSuchZone(String),
    /// The bot lacks permissions for posting in the channel. Holds their names.
    CannotPost(String),
    /// The bot lacks permissions for opening a thread. Holds their names.
    MayNotOpenThread(String),
    /// The channel cannot have threads, or opening one or posting in it is not possible at present.
    NoThreads,
}

impl Reason for DiscordRefusal {
    fn wording(self) -> Wording {
        match self {
            Self::TooFast => Wording::new("refuse-too-fast"),
            Self::Outdated => Wording::new("refuse-outdated"),
            Self::DownloadFailed => Wording::new("refuse-download-failed"),
            Self::ExportTooLarge { mebibytes } => {
                Wording::new("refuse-export-too-large").number("limit", mebibytes)
            }
            Self::NoSuchZone(typed) => Wording::new("refuse-no-such-zone")
                .text("name", truncate_and_escape(&normalize_text(&typed))),
            Self::CannotPost(names) => {
                Wording::new("refuse-setup-permission").text("permissions", names)
            }
            Self::MayNotOpenThread(names) => {
                Wording::new("refuse-thread-permission").text("permissions", names)
            }
            Self::NoThreads => Wording::new("refuse-no-threads"),
        }
    }
}
