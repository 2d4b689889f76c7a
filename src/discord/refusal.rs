//! What is refused before a request reaches the host, or after.

use crate::{refusal::Reason, voice::Wording};

pub enum DiscordRefusal {
    TooFast,
    /// A command or button that this version does not have.
    Outdated,
    DownloadFailed,
    ExportTooLarge {
        mebibytes: usize,
    },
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
        }
    }
}
