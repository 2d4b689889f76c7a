//! Implements `ghostword servers` and `ghostword erase-server`.

use anyhow::{Context, Result, ensure};

use crate::{
    i18n::{Locale, number, say},
    runtime::block_on,
    store::{ServerUsage, Store},
    terminal::Console,
};

/// Prints a table of the servers and conversations in a database, the largest first.
pub fn print_servers(console: &Console, database_url: &str) -> Result<()> {
    let locale = console.locale;
    let print_row = |[id, last_use, size, kind]: [String; 4]| {
        console.print_verbatim(&format!("{id:<20}  {last_use:<16}  {size:>12}  {kind}"))
    };
    let servers = read_servers(database_url, locale)?;
    let headings = ["servers-id", "servers-last-use", "servers-size", "servers-kind"];
    print_row(headings.map(|id| say!(locale, id)))?;
    servers.iter().try_for_each(|server| print_row(row_cells(server, locale)))
}

/// Erases the server or conversation that Discord knows by `id`. It asks first, unless the host has
/// already confirmed.
pub fn erase_server(
    console: &Console,
    database_url: &str,
    id: u64,
    is_confirmed: bool,
) -> Result<()> {
    let locale = console.locale;
    let mut servers = read_servers(database_url, locale)?;
    // An old server's first channel has the server's own id, so two may match.
    servers.retain(|server| server.guild.discord_id() == id);
    let server =
        servers.first().with_context(|| say!(locale, "erase-unknown", id = id.to_string()))?;
    if !is_confirmed {
        let [id, date, size, _] = row_cells(server, locale);
        let question = say!(locale, "erase-ask", id = id, date = date, size = size);
        let answer = console.ask(&question)?.unwrap_or_default();
        ensure!(console.parse_yes_no(&answer) == Some(true), say!(locale, "erase-cancelled"));
    }
    let guilds: Vec<_> = servers.iter().map(|server| server.guild).collect();
    block_on(Store::erase_servers(database_url, &guilds))?;
    console.print_verbatim(&say!(locale, "erase-done", id = id.to_string()))
}

fn read_servers(database_url: &str, locale: Locale) -> Result<Vec<ServerUsage>> {
    block_on(Store::server_usage(database_url))?.with_context(|| say!(locale, "database-missing"))
}

/// Returns the cells of a server's row: its id, the date of its last use in UTC, its size and its
/// kind.
fn row_cells(server: &ServerUsage, locale: Locale) -> [String; 4] {
    let last_use = server.used_at.map_or("-".to_owned(), |time| time.utc_day().date().to_string());
    let size = format!("{} KiB", number(locale, server.bytes.div_ceil(1024)));
    let kind = if server.guild.is_conversation() {
        say!(locale, "servers-conversation")
    } else if server.has_removed_bot {
        say!(locale, "servers-removed")
    } else {
        say!(locale, "servers-server")
    };
    [server.guild.discord_id().to_string(), last_use, size, kind]
}
