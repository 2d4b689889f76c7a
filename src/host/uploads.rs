//! Taking in a new list.

use std::sync::Arc;

use super::{
    Caller, Error,
    chance::Chance,
    library::Library,
    queue::FairQueue,
    servers::{Server, Servers},
};
use crate::{
    board::Board,
    ids::{GuildId, ListVersion},
    pages::{self, lists::Kept},
    refusal::Refusal,
    store::{Naming, Store},
    words::{
        Alphabet, Kind, ListId, ListInfo, ListName,
        import::{self, Import, ImportOptions},
    },
};

pub struct Uploads {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
    pub(super) chance: Arc<Chance>,
    pub(super) library: Arc<Library>,
    /// One import or export at a time, as each has its file in memory.
    pub(super) files: Arc<FairQueue>,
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
    /// The report, whether or not the file could be used. It is fetched only once its turn
    /// has come.
    pub async fn upload(
        &self,
        caller: &Caller,
        upload: Upload,
        file_name: String,
        fetch: impl Future<Output = Result<Vec<u8>, Refusal>>,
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
        let turn = self.files.turn(Some(guild)).await;
        let bytes = fetch.await?;
        let is_light = import::is_light(&bytes);
        let read = move || import::read(&bytes, &file_name, &options);
        let outcome = if is_light {
            turn.run(read).await?
        } else {
            self.library.large_turn(guild).await.run(read).await?
        };
        let import = match outcome {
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
        let kept_by_games = self.store.bytes_kept_by_games(guild, name, caller.now).await?;
        self.servers.enter(caller).await?.catalogue().check_room(&info, kept_by_games)?;
        self.store.write_version(guild, &info, &import.entries, caller.now).await?;

        let edit = |server: &mut Server| {
            if is_default {
                server.settings.default_lists.set(info.kind, name);
            }
            Ok(server.catalogue().own_list(name).is_some())
        };
        let naming = Naming { name, version: Some(version) };
        let replaces_another = self.servers.change(caller, Some(naming), edit).await?;
        Ok(Kept { name, import, replaces_another, is_default })
    }
}
