//! What admins do with the lists that their server has.

use std::sync::Arc;

use anyhow::Context;

use super::{
    Caller, Error,
    library::{Effort, Library},
    queue::{FairQueue, Permit},
    servers::{Server, Servers},
};
use crate::{
    board::Board,
    pages,
    store::Naming,
    voice::{markdown::escape, say},
    words::{
        DefaultLists, ListName, ListRefusal, WordList,
        export::{self, ExportLabel},
    },
};

pub struct ListAdmin {
    pub(super) servers: Arc<Servers>,
    pub(super) library: Arc<Library>,
    pub(super) files: Arc<FairQueue>,
}

pub struct Export {
    pub name: String,
    file: Vec<u8>,
    /// The next import or export waits until this file has left memory.
    _permit: Permit,
}

impl AsRef<[u8]> for Export {
    fn as_ref(&self) -> &[u8] {
        &self.file
    }
}

impl ListAdmin {
    pub async fn overview(&self, caller: &Caller) -> Result<Board, Error> {
        caller.require_admin()?;
        let server = self.servers.enter(caller).await?;
        Ok(pages::lists::overview(caller.locale, &server.catalogue()))
    }

    pub async fn make_default(&self, caller: &Caller, name: &str) -> Result<Board, Error> {
        let edit = |server: &mut Server| {
            if ListName::fold(name) == ListName::BUILT_IN {
                server.settings.default_lists = DefaultLists::default();
                return Ok(say!(caller.locale, "list-defaults-reset"));
            }
            let list = server.catalogue().named(name)?;
            server.settings.default_lists.set(list.kind, list.id.name());
            Ok(pages::lists::now_default(caller.locale, list.id.name(), list.kind))
        };
        Ok(self.servers.change(caller, None, edit).await?.into())
    }

    pub async fn export(&self, caller: &Caller, name: &str) -> Result<Export, Error> {
        caller.require_admin()?;
        let turn = self.files.turn(caller.guild).await;
        let list = self.servers.enter(caller).await?.catalogue().named(name)?;
        let name = list.id.name().to_owned();
        let label = ExportLabel { kind: list.kind, alphabet: list.alphabet, name: name.clone() };
        let write = move |list: &WordList| export::to_csv(&label, &list.entries);
        let file = self.library.consult(caller.guild, &list.id, Effort::Study, write).await?;
        Ok(Export { name, file: file.context("cannot write an export")?, _permit: turn.permit() })
    }

    pub async fn delete(&self, caller: &Caller, name: &str) -> Result<Board, Error> {
        let name = ListName::fold(name);
        let edit = |server: &mut Server| {
            if server.catalogue().named(&name)?.id.version().is_none() {
                return Err(ListRefusal::BuiltIn(name.clone()).into());
            }
            server.settings.default_lists.forget(&name);
            server.settings.routines.forget_list(&name);
            Ok(())
        };
        self.servers.change(caller, Some(Naming { name: &name, version: None }), edit).await?;
        Ok(say!(caller.locale, "list-deleted", name = escape(&name)).into())
    }

    /// The names that hold what has been typed so far. Anyone may ask.
    pub async fn suggest(
        &self,
        caller: &Caller,
        typed: &str,
        own_only: bool,
    ) -> Result<Vec<String>, Error> {
        let server = self.servers.enter(caller).await?;
        let lists = server.catalogue();
        let names = if own_only { lists.own_names() } else { lists.names() };
        let typed = ListName::fold(typed);
        Ok(names.into_iter().filter(|name| name.contains(&typed)).map(str::to_owned).collect())
    }
}
