//! What admins do: managing lists and settings. Every answer is for the caller alone.

use anyhow::Context;
use rand::RngExt;

use super::{Caller, Error, Host, in_background, server::Server};
use crate::{
    pages::{self, OptionStyle},
    refusal::Refusal,
    store::ListInfo,
    voice::{Locale, markdown::escape, say},
    words::{
        Alphabet, Kind, ListId, ListName, builtin, export,
        import::{self, Import},
    },
};

const MAX_LISTS: usize = 25;
const MAX_LIST_BYTES: usize = 50 << 20;
const MIN_TURN_SECONDS: i64 = 10;
pub const MAX_TURN_SECONDS: i64 = 3600;

/// What an admin said about a file or a pasted text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Upload {
    pub name: Option<ListName>,
    pub kind: Option<Kind>,
    pub alphabet: Option<Alphabet>,
    pub column: Option<String>,
    pub becomes_default: bool,
}

impl Host {
    /// The report, whether or not the file could be used.
    pub async fn upload(
        &self,
        caller: &Caller,
        upload: Upload,
        file_name: String,
        bytes: Vec<u8>,
    ) -> Result<String, Error> {
        caller.check_admin()?;
        let locale = caller.locale;
        let options = import::Options {
            kind: upload.kind,
            alphabet: upload.alphabet,
            column: upload.column,
            usual_kind: Kind::Words,
            usual_alphabet: Alphabet::of(self.server(caller.guild).await?.locale(caller)),
        };
        let usual_name = ListName::from_file_name(&file_name);
        let _turn = self.importing.acquire().await.context("imports have stopped")?;
        let import = match in_background(move || import::read(&bytes, &file_name, &options)).await?
        {
            Ok(import) => import,
            Err(error) => return Ok(pages::upload_failure(locale, &error)),
        };
        let name =
            upload.name.or_else(|| ListName::new(import.name.as_deref()?)).unwrap_or(usual_name);
        let is_replaced =
            self.keep_list(caller, name.as_str(), &import, upload.becomes_default).await?;

        let id = if is_replaced { "list-replaced" } else { "list-saved" };
        let mut lines = vec![say!(locale, id, name = escape(name.as_str()))];
        lines.push(pages::import_report(locale, &import, OptionStyle::SlashCommand));
        lines.extend(
            upload.becomes_default.then(|| now_default(locale, name.as_str(), import.kind)),
        );
        Ok(lines.join("\n"))
    }

    pub async fn describe_lists(&self, caller: &Caller) -> Result<String, Error> {
        caller.check_admin()?;
        let (server, locale) = (self.server(caller.guild).await?, caller.locale);
        let mut lines = vec![format!("### {}", say!(locale, "lists-title"))];
        lines.extend(server.lists.iter().map(|list| {
            let size = pages::size(locale, list.kind, list.entries);
            format!("- **{}** · {size} · {}", escape(list.id.name()), list.alphabet.name)
        }));
        lines.extend(server.lists.is_empty().then(|| say!(locale, "lists-none")));
        let [words, phrases] =
            Kind::ALL.map(|kind| escape(server.default_list(caller, kind).id.name()));
        lines.push(say!(locale, "lists-defaults", words = words, phrases = phrases));
        let names: Vec<&str> = builtin::ALL.iter().map(|list| list.name).collect();
        lines.push(format!("-# {}", say!(locale, "lists-built-in", names = names.join(", "))));
        lines.push(format!("-# {}", say!(locale, "lists-way-back")));
        Ok(lines.join("\n"))
    }

    pub async fn use_list(&self, caller: &Caller, name: &str) -> Result<String, Error> {
        caller.check_admin()?;
        let (_slot, mut server) = self.take_server(caller.guild).await?;
        let answer = if ListName::fold(name) == ListName::BUILT_IN {
            (server.settings.words_list, server.settings.phrases_list) = (None, None);
            say!(caller.locale, "list-defaults-reset")
        } else {
            let list = server.choose(caller, Some(name), Kind::Words)?;
            server.settings.set_default_list(list.kind, list.id.name());
            now_default(caller.locale, list.id.name(), list.kind)
        };
        self.store.save_settings(caller.guild, &server.settings).await?;
        Ok(answer)
    }

    /// The list's name, and its file.
    pub async fn export_list(
        &self,
        caller: &Caller,
        name: &str,
    ) -> Result<(String, Vec<u8>), Error> {
        caller.check_admin()?;
        let id = self.server(caller.guild).await?.choose(caller, Some(name), Kind::Words)?.id;
        let list = self.list(&id).await?;
        let label =
            export::Label { kind: list.kind, alphabet: list.alphabet, name: id.name().to_owned() };
        let file = in_background(move || export::to_csv(&label, &list.entries)).await?;
        Ok((id.name().to_owned(), file.context("cannot write an export")?))
    }

    pub async fn delete_list(&self, caller: &Caller, name: &str) -> Result<String, Error> {
        caller.check_admin()?;
        let (_slot, mut server) = self.take_server(caller.guild).await?;
        let ListId::Stored { name, .. } = server.choose(caller, Some(name), Kind::Words)?.id else {
            return Err(Refusal::BuiltInList(ListName::fold(name)).into());
        };
        server.settings.forget_list(&name);
        self.store.name_version(caller.guild, &name, None, &server.settings, caller.now).await?;
        Ok(say!(caller.locale, "list-deleted", name = escape(&name)))
    }

    /// Changes whatever is given, and shows the result.
    pub async fn settings(
        &self,
        caller: &Caller,
        locale: Option<Locale>,
        turn_seconds: Option<i64>,
    ) -> Result<String, Error> {
        caller.check_admin()?;
        if turn_seconds.is_some_and(|seconds| {
            seconds != 0 && !(MIN_TURN_SECONDS..=MAX_TURN_SECONDS).contains(&seconds)
        }) {
            return Err(Refusal::TurnSecondsOutOfRange.into());
        }
        let (_slot, mut server) = self.take_server(caller.guild).await?;
        let is_changed = locale.is_some() || turn_seconds.is_some();
        if is_changed {
            let settings = &mut server.settings;
            settings.locale = locale.or(settings.locale);
            settings.turn_seconds =
                turn_seconds.map(|seconds| seconds as u32).or(settings.turn_seconds);
            self.store.save_settings(caller.guild, settings).await?;
        }
        Ok(describe_settings(caller, &server, is_changed))
    }

    /// The names that hold what has been typed so far, the server's own first.
    pub async fn suggest_lists(
        &self,
        caller: &Caller,
        typed: &str,
        own_only: bool,
    ) -> Result<Vec<String>, Error> {
        let (server, typed) = (self.server(caller.guild).await?, ListName::fold(typed));
        let built_in = builtin::ALL
            .iter()
            .map(|list| list.name)
            .filter(|name| server.own_list(name).is_none());
        let others = [ListName::BUILT_IN].into_iter().chain(built_in).filter(|_| !own_only);
        let mut names: Vec<&str> = server.lists.iter().map(|list| list.id.name()).collect();
        names.extend(others.collect::<Vec<_>>());
        Ok(names.into_iter().filter(|name| name.contains(&typed)).map(str::to_owned).collect())
    }

    /// Returns whether it took the place of another. The server is locked only for the last
    /// step, so that games can start while a large list is written.
    async fn keep_list(
        &self,
        caller: &Caller,
        name: &str,
        import: &Import,
        becomes_default: bool,
    ) -> Result<bool, Error> {
        let version = self.rng().random_range(1..i64::MAX);
        let info = ListInfo {
            id: ListId::Stored { name: name.to_owned(), version },
            kind: import.kind,
            alphabet: import.alphabet,
            entries: import.entries.count(),
            bytes: import.entries.as_lines().len(),
        };
        // Imports run one at a time, so the room cannot shrink before the list is named.
        check_room(&self.server(caller.guild).await?, &info)?;
        self.store.write_version(caller.guild, &info, &import.entries, caller.now).await?;

        let (_slot, mut server) = self.take_server(caller.guild).await?;
        if becomes_default {
            server.settings.set_default_list(info.kind, name);
        }
        self.store
            .name_version(caller.guild, name, Some(version), &server.settings, caller.now)
            .await?;
        Ok(server.own_list(name).is_some())
    }
}

pub(super) fn check_room(server: &Server, new: &ListInfo) -> Result<(), Refusal> {
    let others = || server.lists.iter().filter(|list| list.id.name() != new.id.name());
    if others().count() >= MAX_LISTS {
        Err(Refusal::TooManyLists { limit: MAX_LISTS })
    } else if others().chain([new]).map(|list| list.bytes).sum::<usize>() > MAX_LIST_BYTES {
        Err(Refusal::ListsTooLarge { mebibytes: MAX_LIST_BYTES >> 20 })
    } else {
        Ok(())
    }
}

fn now_default(locale: Locale, name: &str, kind: Kind) -> String {
    say!(locale, &format!("list-default-{}", kind.code()), name = escape(name))
}

fn describe_settings(caller: &Caller, server: &Server, is_changed: bool) -> String {
    let locale = caller.locale;
    let mut lines = vec![
        format!("### {}", say!(locale, "settings-title")),
        say!(locale, "settings-language", language = server.locale(caller).translation().name),
        match server.turn_seconds() {
            0 => say!(locale, "settings-turn-unlimited"),
            seconds => say!(locale, "settings-turn", seconds = seconds),
        },
    ];
    let is_stand_in = server.default_list(caller, Kind::Words).is_stand_in;
    lines.extend(is_stand_in.then(|| say!(locale, "settings-english-stands-in")));
    lines.extend(is_changed.then(|| say!(locale, "settings-changed")));
    lines.join("\n")
}
