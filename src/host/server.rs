//! A server's settings and lists, and which list a name or a default means there.

use anyhow::Result;

use super::{Caller, Host, slots::Locked};
use crate::{
    refusal::Refusal,
    store::{ListInfo, Settings},
    voice::Locale,
    words::{
        Alphabet, Kind, ListId, ListName,
        builtin::{self, Builtin},
    },
};

const USUAL_TURN_SECONDS: u32 = 60;

#[derive(Clone, Default)]
pub struct Server {
    pub settings: Settings,
    pub lists: Vec<ListInfo>,
}

/// A list, as far as can be told without loading it.
#[derive(Clone)]
pub struct Choice {
    pub id: ListId,
    pub kind: Kind,
    pub alphabet: Alphabet,
    /// Whether it is English only because the server's language has no list.
    pub is_stand_in: bool,
}

impl Host {
    /// A direct message has the defaults.
    pub(super) async fn server(&self, guild: u64) -> Result<Server> {
        if guild == 0 {
            return Ok(Server::default());
        }
        let (mut slot, server) = self.take_server(guild).await?;
        Ok(slot.insert(server).clone())
    }

    /// For changing a server: the next reader loads it afresh.
    pub(super) async fn take_server(
        &self,
        guild: u64,
    ) -> Result<(Locked<'_, u64, Server>, Server)> {
        let mut slot = self.servers.lock(guild).await;
        let server = match slot.take() {
            Some(server) => server,
            None => Server {
                settings: self.store.enter_guild(guild).await?,
                lists: self.store.lists(guild).await?,
            },
        };
        Ok((slot, server))
    }
}

impl Server {
    pub fn locale(&self, caller: &Caller) -> Locale {
        self.settings.locale.unwrap_or(caller.server_locale)
    }

    pub fn turn_seconds(&self) -> u32 {
        self.settings.turn_seconds.unwrap_or(USUAL_TURN_SECONDS)
    }

    pub fn own_list(&self, name: &str) -> Option<&ListInfo> {
        self.lists.iter().find(|list| list.id.name() == name)
    }

    /// The list of that name, or with none the default of a kind.
    pub fn choose(
        &self,
        caller: &Caller,
        name: Option<&str>,
        kind: Kind,
    ) -> Result<Choice, Refusal> {
        match name.map(ListName::fold).as_deref() {
            None => Ok(self.default_list(caller, kind)),
            Some(ListName::BUILT_IN) => Ok(self.builtin_default(caller, kind)),
            Some(name) => self.find(name).ok_or_else(|| Refusal::NoSuchList(name.to_owned())),
        }
    }

    pub fn default_list(&self, caller: &Caller, kind: Kind) -> Choice {
        let chosen = self.settings.default_list(kind).and_then(|name| self.find(name));
        chosen
            .filter(|list| list.kind == kind)
            .unwrap_or_else(|| self.builtin_default(caller, kind))
    }

    /// A server's own list hides a built-in one of the same name.
    fn find(&self, name: &str) -> Option<Choice> {
        let own = |list: &ListInfo| Choice {
            id: list.id.clone(),
            kind: list.kind,
            alphabet: list.alphabet,
            is_stand_in: false,
        };
        self.own_list(name).map(own).or_else(|| builtin::named(name).map(Choice::from))
    }

    fn builtin_default(&self, caller: &Caller, kind: Kind) -> Choice {
        let alphabet = Alphabet::of(self.locale(caller));
        let list = Choice::from(builtin::default_for(alphabet, kind));
        Choice { is_stand_in: list.alphabet != alphabet, ..list }
    }
}

impl Choice {
    pub fn of_builtin(id: &ListId) -> Option<Self> {
        let ListId::Builtin(name) = id else { return None };
        builtin::named(name).map(Self::from)
    }
}

impl From<&Builtin> for Choice {
    fn from(list: &Builtin) -> Self {
        Self {
            id: ListId::Builtin(list.name.to_owned()),
            kind: list.kind,
            alphabet: list.alphabet(),
            is_stand_in: false,
        }
    }
}
