//! Taking in a new list.

use std::sync::Arc;

use anyhow::Context;
use tokio::sync::Semaphore;

use super::{Caller, Error, background::in_background, chance::Chance, servers::Servers};
use crate::{
    board::Board,
    ids::{GuildId, ListVersion},
    pages::{self, lists::Kept},
    store::Store,
    words::{
        Alphabet, Kind, ListId, ListInfo, ListName,
        import::{self, Import, ImportOptions},
    },
};

pub struct Uploads {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
    pub(super) chance: Arc<Chance>,
    /// Imports take many times their file's size in memory, so they run one at a time.
    pub(super) turn: Semaphore,
}

/// What an admin said about a file or a pasted text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Upload {
    pub name: Option<ListName>,
    pub kind: Option<Kind>,
    pub alphabet: Option<Alphabet>,
    pub column: Option<String>,
    pub becomes_default: bool,
}

impl Uploads {
    /// The report, whether or not the file could be used.
    pub async fn upload(
        &self,
        caller: &Caller,
        upload: Upload,
        file_name: String,
        bytes: Vec<u8>,
    ) -> Result<Board, Error> {
        let guild = caller.require_admin()?;
        let options = ImportOptions {
            kind: upload.kind,
            alphabet: upload.alphabet,
            column: upload.column,
            usual_kind: Kind::Words,
            usual_alphabet: self.servers.enter(caller).await?.catalogue().alphabet,
        };
        let usual_name = ListName::from_file_name(&file_name);
        let _turn = self.turn.acquire().await.context("imports have stopped")?;
        let import = match in_background(move || import::read(&bytes, &file_name, &options)).await?
        {
            Ok(import) => import,
            Err(error) => return Ok(pages::upload_failure(caller.locale, &error).into()),
        };
        let exported_name = import.name.as_deref().and_then(ListName::new);
        let name = upload.name.or(exported_name).unwrap_or(usual_name);
        let kept = self.keep(guild, caller, name.as_str(), &import, upload.becomes_default).await?;
        Ok(pages::lists::kept(caller.locale, &kept))
    }

    /// The server is locked only for the last step, so that games can start while a large list is
    /// written.
    async fn keep<'a>(
        &self,
        guild: GuildId,
        caller: &Caller,
        name: &'a str,
        import: &'a Import,
        is_default: bool,
    ) -> Result<Kept<'a>, Error> {
        let version = ListVersion(self.chance.new_id());
        let info = ListInfo {
            id: ListId::Stored { name: name.to_owned(), version },
            kind: import.kind,
            alphabet: import.alphabet,
            entries: import.entries.count(),
            bytes: import.entries.as_lines().len(),
        };
        // Imports run one at a time, so the room cannot shrink before the list is named.
        self.servers.enter(caller).await?.catalogue().check_room(&info)?;
        self.store.write_version(guild, &info, &import.entries, caller.now).await?;

        let (_lock, mut server) = self.servers.enter_to_change(guild, caller).await?;
        if is_default {
            server.settings.default_lists.set(info.kind, name);
        }
        self.store.name_version(guild, name, Some(version), &server.settings, caller.now).await?;
        let replaces_another = server.catalogue().own_list(name).is_some();
        Ok(Kept { name, import, replaces_another, is_default })
    }
}
