//! What admins do with the lists that their server has.

use std::sync::Arc;

use anyhow::Context;

use super::{Caller, Error, background::in_background, library::Library, servers::Servers};
use crate::{
    board::Board,
    pages,
    store::Store,
    voice::{markdown::escape, say},
    words::{
        DefaultLists, ListId, ListName, ListRefusal,
        export::{self, ExportLabel},
    },
};

pub struct ListAdmin {
    pub(super) store: Arc<Store>,
    pub(super) servers: Arc<Servers>,
    pub(super) library: Arc<Library>,
}

pub struct Export {
    pub name: String,
    pub file: Vec<u8>,
}

impl ListAdmin {
    pub async fn overview(&self, caller: &Caller) -> Result<Board, Error> {
        caller.require_admin()?;
        let server = self.servers.enter(caller).await?;
        Ok(pages::lists::overview(caller.locale, &server.catalogue()))
    }

    pub async fn make_default(&self, caller: &Caller, name: &str) -> Result<Board, Error> {
        let guild = caller.require_admin()?;
        let (_lock, mut server) = self.servers.enter_to_change(guild, caller).await?;
        let answer = if ListName::fold(name) == ListName::BUILT_IN {
            server.settings.default_lists = DefaultLists::default();
            say!(caller.locale, "list-defaults-reset")
        } else {
            let list = server.catalogue().named(name)?;
            server.settings.default_lists.set(list.kind, list.id.name());
            pages::lists::now_default(caller.locale, list.id.name(), list.kind)
        };
        self.store.save_settings(guild, &server.settings).await?;
        Ok(answer.into())
    }

    pub async fn export(&self, caller: &Caller, name: &str) -> Result<Export, Error> {
        caller.require_admin()?;
        let id = self.servers.enter(caller).await?.catalogue().named(name)?.id;
        let list = self.library.list(&id).await?;
        let name = id.name().to_owned();
        let label = ExportLabel { kind: list.kind, alphabet: list.alphabet, name: name.clone() };
        let file = in_background(move || export::to_csv(&label, &list.entries)).await?;
        Ok(Export { name, file: file.context("cannot write an export")? })
    }

    pub async fn delete(&self, caller: &Caller, name: &str) -> Result<Board, Error> {
        let guild = caller.require_admin()?;
        let (_lock, mut server) = self.servers.enter_to_change(guild, caller).await?;
        let ListId::Stored { name, .. } = server.catalogue().named(name)?.id else {
            return Err(ListRefusal::BuiltIn(ListName::fold(name)).into());
        };
        server.settings.default_lists.forget(&name);
        self.store.name_version(guild, &name, None, &server.settings, caller.now).await?;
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
