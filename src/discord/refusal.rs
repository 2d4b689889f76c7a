//! What is refused before a request reaches the host, or after.

use crate::{
    refusal::Reason,
    voice::{Wording, markdown::quote},
    words::tidy,
};

pub enum DiscordRefusal {
    TooFast,
    /// A command or button that this version does not have.
    Outdated,
    DownloadFailed,
    ExportTooLarge {
        mebibytes: usize,
    },
    NoSuchZone(String),
    /// These two have the names of the permissions.
    CannotPost(String),
    MayNotOpenThread(String),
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
            Self::NoSuchZone(typed) => {
                Wording::new("refuse-no-such-zone").text("name", quote(&tidy(&typed)))
            }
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
